#include "io/curves/curves.h"
#include "io/scenario/scripts.h"
#include "io/text/words.h"
#include "tools/editing/editing.h"

namespace skua::tools {
namespace {

/// A curve as the inline table that io::read_curve_table reads.
io::Value curve_value(const sim::OwnedCurve& curve) {
  constexpr const char* shapes[] = {"linear", "smooth", "smooth", "step"};
  constexpr const char* wraps[] = {"clamp", "loop", "ping_pong"};
  io::Value keys = io::Value::list();
  bool segment_is_weighted = false;
  for (const CurveKey& key : curve.keys) {
    io::Value entry = io::Value::table({{"at", key.at},
                                        {"value", key.value},
                                        {"shape", shapes[static_cast<int>(key.shape)]},
                                        {"in_slope", key.in_slope},
                                        {"out_slope", key.out_slope}});
    if (segment_is_weighted) entry.set("in_weight", key.in_weight);
    segment_is_weighted = key.shape == CurveShape::weighted;
    if (segment_is_weighted) entry.set("out_weight", key.out_weight);
    keys.push(std::move(entry));
  }
  return io::Value::table({{"keys", keys},
                           {"before", wraps[static_cast<int>(curve.before)]},
                           {"after", wraps[static_cast<int>(curve.after)]}});
}

class FileEmbedder {
 public:
  FileEmbedder(const std::string& file, const Attachments& attachments)
      : file_(file), attachments_(attachments) {}

  void visit(io::Value& value) const {
    for (io::Value& item : value.items) visit(item);
    for (std::size_t i = 0; i < value.keys.size(); ++i) {
      const std::string& key = value.keys[i];
      io::Value& item = value.items[i];
      if (key == "track" && item.kind == io::Value::Kind::text) item = track_rows(item);
      if (key == "turning" || key.ends_with("_by_age") || key.ends_with("_by_distance")) embed_curve(item);
    }
    const io::Value* path = value.find("layout");
    if (path == nullptr || path->kind != io::Value::Kind::text) return;
    const io::Value layout = io::parse_document(text_of(*path), path->text);
    value.erase("layout");
    for (const char* key : {"mass", "inertia", "centre", "thrusters"}) {
      if (const io::Value* given = layout.find(key)) value.set(key, *given);
    }
  }

 private:
  [[nodiscard]] const std::string& text_of(const io::Value& path) const {
    const auto found = attachments_.find(path.text.substr(path.text.find_last_of("/\\") + 1));
    if (found == attachments_.end()) {
      throw io::Error({file_, path.line},
                      "needs the file " + io::in_quotes(path.text) + "; open it together with the scenario");
    }
    return found->second;
  }

  [[nodiscard]] io::Value track_rows(const io::Value& path) const {
    io::Value rows = io::Value::list();
    for (const sim::TrackPoint& point : io::parse_track(text_of(path), path.text)) {
      rows.push(std::vector{point.time, point.position.x, point.position.y, point.position.z});
    }
    return rows;
  }

  void embed_curve(io::Value& given) const {
    const io::Value* path = given.kind == io::Value::Kind::text ? &given : given.find("file");
    if (path == nullptr) return;
    const io::Value* name = given.find("name");
    io::Value curve = curve_value(io::parse_curve(
        text_of(*path), path->text, name != nullptr ? std::optional(name->text) : std::nullopt));
    for (const char* end : {"before", "after"}) {
      if (const io::Value* wrap = given.find(end)) curve.set(end, *wrap);
    }
    given = curve;
  }

  const std::string& file_;
  const Attachments& attachments_;
};

}  // namespace

void embed_files(io::Value& document, const std::string& file, const Attachments& attachments) {
  FileEmbedder(file, attachments).visit(document);
}

}  // namespace skua::tools
