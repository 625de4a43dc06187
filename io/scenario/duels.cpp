#include "io/scenario/duels.h"

#include "io/scenario/scripts.h"
#include "io/text/text_file.h"
#include "io/text/words.h"
#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

std::optional<sim::Span> read_span(Table& keys, std::string_view key, Range range, double scale = 1) {
  const Value* value = keys.find(key);
  if (value == nullptr) return std::nullopt;
  const auto ends =
      value->kind == Value::Kind::list ? keys.numbers(key, range) : std::vector(2, keys.number(key, range));
  if (ends.size() != 2 || ends[0] > ends[1]) keys.fail(key, "must be one number, or [min, max]");
  return sim::Span{ends[0] * scale, ends[1] * scale};
}

std::vector<std::string> read_strings(Table& keys, std::string_view key) {
  const Value* value = keys.find(key);
  if (value == nullptr) return {};
  if (value->kind != Value::Kind::list) return {keys.text(key)};
  std::vector<std::string> words;
  for (const Value& item : value->items) {
    if (item.kind != Value::Kind::text) keys.fail(key, "must be a list of quoted strings");
    words.push_back(item.text);
  }
  return words;
}

/// Returns nothing for "still".
std::optional<sim::Motion> motion_named(const std::string& word, const Table& keys,
                                        const sim::DuelRanges& ranges, const sim::Scenario& scenario) {
  using Kind = sim::Motion::Kind;
  if (word == "still") return std::nullopt;
  std::vector<std::string> known{"still"};
  for (const auto& [name, kind] : motion_kinds()) {
    if (kind == Kind::helm) continue;
    known.push_back(name);
    if (name != word) continue;
    if (kind != Kind::straight && !ranges.target_turn_rate)
      keys.fail("target_turn_rate", "is needed for a " + word);
    if (!ranges.target_speed && scenario.bodies[sim::duel_target(scenario)].velocity == Vec3{}) {
      keys.fail("target_speed", "is needed, since the target has no velocity");
    }
    // A swing's depth is the distance that the projectile flies in half a second.
    return sim::Motion{
        .kind = kind, .depth = scenario.projectiles[0].speed / 2, .slope = degrees(default_swing_slope)};
  }
  keys.fail("motions", in_quotes(word) + " is not known" + suggestion(word, known));
}

}  // namespace

sim::DuelRanges read_duel_ranges(Table& keys, const sim::Scenario& scenario) {
  if (sim::duel_target(scenario) == sim::no_body) keys.fail({}, "a range needs a projectile and a target");
  sim::DuelRanges ranges;
  keys.read("duels", ranges.duels, {1, 1e6});
  ranges.distance = read_span(keys, "distance", not_negative);
  ranges.launch_angle = read_span(keys, "launch_angle", {0, 180}, degrees(1));
  ranges.course_angle = read_span(keys, "course_angle", {0, 180}, degrees(1));
  ranges.target_speed = read_span(keys, "target_speed", not_negative);
  ranges.target_turn_rate = read_span(keys, "target_turn_rate", not_negative, degrees(1));
  ranges.period = read_span(keys, "period", positive);
  if (keys.has("flat_share")) ranges.flat_share = keys.number("flat_share", share);
  keys.read("turn_rate_scatter", ranges.turn_rate_scatter, share);
  for (const std::string& word : read_strings(keys, "motions")) {
    ranges.motions.push_back(motion_named(word, keys, ranges, scenario));
  }
  for (const std::string& path : read_strings(keys, "tracks")) {
    ranges.motions.emplace_back(read_track(keys, "tracks", path_beside(keys.place().file, path)));
  }
  return ranges;
}

}  // namespace skua::io
