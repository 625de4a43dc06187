#include <algorithm>
#include <cmath>

#include "io/curves/curves.h"
#include "io/scenario/scenario.h"
#include "io/scenario/scripts.h"
#include "io/ships/layout.h"
#include "io/text/csv.h"
#include "io/text/limits.h"
#include "io/text/line_reader.h"
#include "io/text/text_file.h"
#include "skua/vector.h"
#include "tests/fuzz/targets.h"
#include "tools/editing/editing.h"
#include "tools/run.h"
#include "tools/salvo/salvo.h"
#include "tools/ship.h"
#include "tools/solve.h"

namespace skua::test {
namespace {

/// Files that an input names are looked for beside this one.
constexpr const char* input_name = SKUA_SOURCE_DIR "/scenarios/input";

bool leaves_the_folder(const io::Value& value) {
  return value.text.starts_with('/') || value.text.starts_with('\\') ||
         value.text.find("..") != std::string::npos ||
         std::any_of(value.items.begin(), value.items.end(), leaves_the_folder);
}

io::Value document_of(std::string_view bytes) {
  io::Value document = io::parse_document(io::decode_text(bytes, input_name), input_name);
  if (leaves_the_folder(document)) throw io::Error({}, "the fuzzer reads no files but the scenarios");
  return document;
}

void insist_on_finite(const io::Value& report) {
  insist(std::isfinite(report.number), "every number reported is finite");
  for (const io::Value& item : report.items) insist_on_finite(item);
}

void check_report(const io::Value& report) {
  insist_on_finite(report);
  insist(!io::to_json(report).empty(), "a report can be written");
}

void fuzz_text(std::string_view bytes) {
  const std::string text = io::decode_text(bytes, input_name);
  insist(text.find('\r') == std::string::npos, "line ends are made alike");
  const std::string json = io::to_json(io::Value::table({{"text", text}}));
  insist(io::parse_json(json, "").items.at(0).text == text, "decoded text survives JSON");
}

void fuzz_csv(std::string_view bytes) {
  const auto rows = io::parse_csv(io::decode_text(bytes, input_name), input_name,
                                  {{{"t", "time"}}, {{"x"}}, {{"y"}}, {{"z"}, false}});
  insist(!rows.empty(), "there is a row");
  for (const io::CsvRow& row : rows) {
    insist(row.numbers.size() == 4, "a row has every column");
    insist_on_finite(row.numbers);
  }
  const auto track = io::parse_track(io::decode_text(bytes, input_name), input_name);
  for (std::size_t i = 1; i < track.size(); ++i)
    insist(track[i].time > track[i - 1].time, "time runs forwards");
}

void fuzz_curve(std::string_view bytes) {
  const sim::OwnedCurve curve = io::parse_curve(io::decode_text(bytes, input_name), input_name);
  for (const double at : {-1e9, -0.3, 0.0, 0.4, 1.0, 7.7}) insist_on_finite(evaluate_curve(curve.view(), at));
}

void fuzz_scenario(std::string_view bytes) {
  const sim::Scenario scenario = io::read_scenario(document_of(bytes), input_name);
  if (scenario.bodies.size() > 40) return;
  sim::World world(scenario);
  tools::FlightPlot plot(world);
  for (int step = 0; step < 4 && !world.finished(); ++step) {
    world.advance();
    plot.sample(world);
    for (const sim::Body& body : world.bodies()) insist_on_finite(std::vector{body.position, body.velocity});
  }
  check_report(tools::run_report(world));
  insist(!(tools::run_table(world) + tools::trace_rows(world) + plot.svg(world)).empty(),
         "a run can be shown");
}

void fuzz_layout(std::string_view bytes) {
  const io::Value document = document_of(bytes);
  io::Table root(document, input_name);
  const sim::Hull hull = io::read_hull(root);
  check_report(tools::ship_report(hull));
  insist(!tools::ship_svg(hull).empty(), "a layout can be drawn");
}

void fuzz_salvo(std::string_view bytes) {
  const io::Value document = document_of(bytes);
  io::Table root(document, input_name);
  io::Engagement engagement = io::read_engagement(root);
  engagement.settings.sample_count = 16;
  const tools::Salvo salvo = tools::make_salvo(engagement);
  check_report(tools::salvo_report(engagement, salvo));
  insist(!(tools::salvo_text(engagement, salvo) + tools::salvo_svg(engagement, salvo)).empty(),
         "a salvo can be shown");
}

void solve_line(std::string_view line) {
  if (leaves_the_folder(io::parse_json(line, ""))) return;
  const io::Value reply = tools::solve(line);
  insist(reply.find("status") != nullptr, "a reply has a status");
  check_report(reply);
}

void fuzz_solve(std::string_view bytes) {
  if (bytes.empty()) return;
  std::string stream_bytes(bytes);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
      fmemopen(stream_bytes.data(), bytes.size(), "r"), std::fclose);
  io::LineReader lines(stream.get());
  for (int count = 0; count < 3; ++count) {
    const std::optional<std::string> line = lines.next();
    if (line) feed(solve_line, *line);
  }
}

/// Equal but for the order of keys.
bool is_same(const io::Value& a, const io::Value& b) {
  const bool same_number = a.number == b.number || (std::isnan(a.number) && std::isnan(b.number));
  bool same = a.kind == b.kind && same_number && a.text == b.text && a.items.size() == b.items.size();
  for (std::size_t i = 0; same && i < a.items.size(); ++i) {
    const io::Value* other = a.kind == io::Value::Kind::table ? b.find(a.keys[i]) : &b.items[i];
    same = other != nullptr && is_same(a.items[i], *other);
  }
  return same;
}

bool is_within_limits(const io::Value& value, int depth) {
  return depth < io::limits::nesting && std::fabs(value.number) <= io::limits::magnitude &&
         std::all_of(value.items.begin(), value.items.end(),
                     [&](const io::Value& item) { return is_within_limits(item, depth + 1); });
}

/// Drops, changes or adds to values, as a person would in the playground.
void edit(io::Value& value, Random& random) {
  for (io::Value& item : value.items) edit(item, random);
  if (random_share(random) > 0.2) return;
  if (value.kind == io::Value::Kind::number) value.number = std::floor(value.number / 2) + 0.5;
  if (value.kind == io::Value::Kind::text) value.text += "#\"'\n";
  if (value.kind == io::Value::Kind::list && !value.items.empty()) value.push(value.items.front());
  if (value.kind != io::Value::Kind::table) return;
  if (!value.keys.empty() && random_share(random) < 0.5) value.erase(std::string(value.keys.front()));
  value.set("added", random_share(random) < 0.5 ? io::Value(1) : io::Value::table({{"x", 1}}));
}

/// A scenario, and after a form feed the text of every file that it names.
void fuzz_editing(std::string_view bytes) {
  const std::size_t split = std::min(bytes.find('\f'), bytes.size());
  const std::string text = io::decode_text(bytes.substr(0, split), input_name);
  io::Value document = io::parse_toml(text, input_name);
  if (split < bytes.size()) {
    tools::embed_files(document, input_name, {{"file", io::decode_text(bytes.substr(split + 1), "file")}});
  }
  Random random{bytes.size()};
  edit(document, random);
  try {
    const io::Value read_back = io::parse_toml(tools::rewrite(text, document), input_name);
    insist(is_same(read_back, document), "a rewritten scenario says what was asked");
  } catch (const io::Error& refusal) {
    insist(!is_within_limits(document, 1), refusal.what());
  }
}

const bool readers_added = add_fuzz_target("text", fuzz_text) && add_fuzz_target("csv", fuzz_csv) &&
                           add_fuzz_target("curve", fuzz_curve) &&
                           add_fuzz_target("scenario", fuzz_scenario) &&
                           add_fuzz_target("layout", fuzz_layout) && add_fuzz_target("salvo", fuzz_salvo) &&
                           add_fuzz_target("solve", fuzz_solve) && add_fuzz_target("editing", fuzz_editing);

}  // namespace
}  // namespace skua::test
