#include "io/curves/curves.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "io/curves/engines.h"
#include "io/text/csv.h"
#include "io/text/text_file.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

/// Curves that share a name become "name#1", "name#2" and so on.
void number_duplicates(std::vector<FoundCurve>& curves, std::string FoundCurve::*name) {
  std::map<std::string, int> totals;
  std::map<std::string, int> seen;
  for (const FoundCurve& curve : curves) ++totals[curve.*name];
  for (FoundCurve& curve : curves) {
    const int number = ++seen[curve.*name];
    if (totals[curve.*name] > 1) curve.*name += "#" + std::to_string(number);
  }
}

FoundCurve pick_curve(std::vector<FoundCurve> curves, const std::string& file,
                      const std::optional<std::string>& name) {
  if (curves.empty()) throw Error({file}, "contains no curve");
  for (FoundCurve& curve : curves) {
    if (curve.key.empty()) curve.key = curve.name;
  }
  number_duplicates(curves, &FoundCurve::key);
  for (const FoundCurve& curve : curves) {
    if (curve.key == name) return curve;
  }
  if (curves.size() > 1) std::erase_if(curves, [](const FoundCurve& curve) { return !curve.is_listed; });
  if (!name && curves.size() == 1) return curves[0];
  number_duplicates(curves, &FoundCurve::name);
  constexpr std::size_t max_listed = 100;
  std::vector<std::string> listed;
  for (const FoundCurve& curve : curves) {
    if (curve.name == name) return curve;
    if (listed.size() < max_listed) {
      listed.push_back(in_quotes(curve.name) + " (line " + std::to_string(curve.line_index + 1) + ")");
    }
  }
  // An animation's attribute needs its object's path only if several objects have it.
  const auto has_attribute = [&](const FoundCurve& curve) {
    return name && curve.name.ends_with(":" + *name);
  };
  if (std::count_if(curves.begin(), curves.end(), has_attribute) == 1)
    return *std::find_if(curves.begin(), curves.end(), has_attribute);
  if (curves.size() > max_listed)
    listed.push_back("and " + std::to_string(curves.size() - max_listed) + " more");
  throw Error({file, 0, "name"},
              (name ? "there is no curve " + in_quotes(*name) : "the file has several curves") +
                  "; choose from " + joined(listed));
}

sim::OwnedCurve read_csv_curve(std::string_view text, const std::string& file) {
  const auto rows = parse_csv(text, file,
                              {{{"at", "x", "t", "time", "input", "distance", "age", "closeness"}},
                               {{"value", "y", "output", "share", "scale"}},
                               {{"in_slope", "inslope"}, false},
                               {{"out_slope", "outslope"}, false}});
  const bool smooth = std::any_of(
      rows.begin(), rows.end(), [](const CsvRow& row) { return row.numbers[2] != 0 || row.numbers[3] != 0; });
  sim::OwnedCurve curve;
  for (const auto& [line, numbers] : rows) {
    add_curve_key(
        curve,
        {numbers[0], numbers[1], smooth ? CurveShape::smooth : CurveShape::linear, numbers[2], numbers[3]},
        {file, line, "at"});
  }
  return curve;
}

CurveKey read_key_table(Table& table) {
  CurveKey key{table.number("at"),    table.number("value"), CurveShape::linear, 0, 0,
               default_handle_weight, default_handle_weight};
  bool sloped = table.read("slope", key.in_slope);
  key.out_slope = key.in_slope;
  sloped = table.read("in_slope", key.in_slope) || sloped;
  sloped = table.read("out_slope", key.out_slope) || sloped;
  bool weighted = table.read("in_weight", key.in_weight, share);
  weighted = table.read("out_weight", key.out_weight, share) || weighted;
  if (sloped || weighted) key.shape = CurveShape::smooth;
  table.read("shape", key.shape,
             Choices<CurveShape>{
                 {"linear", CurveShape::linear}, {"smooth", CurveShape::smooth}, {"step", CurveShape::step}});
  return key;
}

sim::OwnedCurve read_inline_keys(Table& table, std::string_view key) {
  sim::OwnedCurve curve;
  const Value& list = *table.find(key);
  if (!list.items.empty() && list.items[0].kind == Value::Kind::table) {
    for (Table& each : table.tables(key)) add_curve_key(curve, read_key_table(each), each.place("at"));
  } else {
    const auto rows = table.rows(key, 2, 4);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::size_t given = list.items[i].items.size();
      const auto& row = rows[i];
      add_curve_key(curve,
                    {row[0], row[1], given > 2 ? CurveShape::smooth : CurveShape::linear, row[2],
                     row[given == 4 ? 3 : 2], default_handle_weight, default_handle_weight},
                    table.place(key, i));
    }
  }
  if (curve.keys.empty()) table.fail(key, "a curve needs at least one key");
  for (std::size_t i = 0; i + 1 < curve.keys.size(); ++i) {
    CurveKey& from = curve.keys[i];
    const bool weighted =
        from.out_weight != default_handle_weight || curve.keys[i + 1].in_weight != default_handle_weight;
    if (from.shape == CurveShape::smooth && weighted) from.shape = CurveShape::weighted;
  }
  return curve;
}

/// A Godot 3 resource id is a number, which users will write as one.
std::optional<std::string> read_curve_name(Table& table) {
  const Value* name = table.find("name");
  if (name == nullptr) return {};
  return name->kind == Value::Kind::number ? number_text(name->number) : table.text("name");
}

sim::OwnedCurve read_curve_file(Table& table, std::string_view key, const std::optional<std::string>& name) {
  const std::string file = table.path(key);
  sim::OwnedCurve curve = parse_curve(table.named_text(key, file), file, name);
  table.count_named_entries(key, curve.keys.size());
  return curve;
}

}  // namespace

double curve_number(std::string_view text, const Place& place) {
  const std::optional<double> number = parse_number(text);
  if (!number || std::fabs(*number) > limits::magnitude) {
    throw Error(place, in_quotes(text) + " is not a number, or is too large");
  }
  return *number;
}

void add_curve_key(sim::OwnedCurve& curve, const CurveKey& key, const Place& place) {
  if (!curve.keys.empty() && key.at < curve.keys.back().at) {
    throw Error(place, "keys must be in rising order, but " + number_text(key.at) + " follows " +
                           number_text(curve.keys.back().at));
  }
  if (curve.keys.size() == limits::curve_keys)
    throw Error(place, "the curve is " + limits::over(limits::curve_keys, "keys"));
  curve.keys.push_back(key);
}

sim::OwnedCurve parse_curve(std::string_view text, const std::string& file,
                            const std::optional<std::string>& name) {
  const bool is_godot =
      text.find("[gd_") != std::string_view::npos || text.find("[sub_resource") != std::string_view::npos;
  const bool is_unity = text.starts_with("%YAML") || text.find("m_Curve:") != std::string_view::npos;
  if (text.starts_with("RSRC") || text.starts_with("RSCC")) {
    throw Error({file}, "is a binary Godot resource; save it as .tres");
  }
  if (!is_godot && !is_unity) {
    if (name) throw Error({file, 0, "name"}, "only Unity's and Godot's files have named curves");
    return read_csv_curve(text, file);
  }
  const std::vector<std::string_view> lines = lines_of(text);
  const FoundCurve found =
      pick_curve(is_unity ? find_unity_curves(lines) : find_godot_curves(lines), file, name);
  sim::OwnedCurve curve =
      is_unity ? read_unity_curve(lines, found, file) : read_godot_curve(lines, found, file);
  if (curve.keys.empty()) {
    throw Error({file, static_cast<int>(found.line_index + 1), found.name}, "this curve has no keys");
  }
  return curve;
}

sim::OwnedCurve read_curve_table(Table& table) {
  const std::initializer_list<bool> sources{table.has("file"), table.has("keys"), table.has("text")};
  if (std::count(sources.begin(), sources.end(), true) != 1) {
    table.fail("file", "a curve needs exactly one of file, keys and text");
  }
  sim::OwnedCurve curve;
  if (table.has("keys")) {
    curve = read_inline_keys(table, "keys");
  } else if (table.has("text")) {
    curve = parse_curve(decode_text(table.text("text"), "text"), "text", read_curve_name(table));
  } else {
    curve = read_curve_file(table, "file", read_curve_name(table));
  }
  const Choices<CurveWrap> wraps{
      {"clamp", CurveWrap::clamp}, {"loop", CurveWrap::loop}, {"ping_pong", CurveWrap::ping_pong}};
  table.read("before", curve.before, wraps);
  table.read("after", curve.after, wraps);
  return curve;
}

sim::OwnedCurve read_curve(Table& table, std::string_view key) {
  const Value* value = table.find(key);
  if (value != nullptr && value->kind == Value::Kind::list) return read_inline_keys(table, key);
  if (value != nullptr && value->kind == Value::Kind::text) return read_curve_file(table, key, {});
  Table curve_table = table.table(key);
  return read_curve_table(curve_table);
}

}  // namespace skua::io
