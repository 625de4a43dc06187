#include "io/scenario/scripts.h"

#include "io/text/csv.h"
#include "io/text/text_file.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

using sim::Motion;
using TrackCache = std::unordered_map<std::string, Motion>;  // By path, so that a shared file is read once.

constexpr double default_helm_slope = 60;  // Degrees, at full climb.

std::vector<sim::HelmOrder> read_helm_orders(Table& keys) {
  std::vector<sim::HelmOrder> orders;
  if (!keys.has("orders")) return orders;
  for (const auto& row : keys.rows("orders", 2, 3)) {
    const Place place = keys.place("orders", orders.size());
    if (row[0] < (orders.empty() ? 0 : orders.back().time)) throw Error(place, "time runs backwards");
    if (std::abs(row[1]) > 1 || std::abs(row[2]) > 1)
      throw Error(place, "turn and climb must be from -1 to 1");
    orders.push_back({row[0], row[1], row[2]});
  }
  return orders;
}

void read_turning(Table& keys, const sim::Body& body, Motion& motion) {
  using Kind = Motion::Kind;
  const Kind kind = motion.kind;
  const bool has_signed_rate = kind == Kind::circle || kind == Kind::zigzag || kind == Kind::swing;
  motion.turn_rate = keys.angle("turn_rate", has_signed_rate ? Range{} : not_negative);
  const bool has_axis = keys.read_direction("axis", motion.axis);
  if (kind == Kind::zigzag || kind == Kind::jink) keys.read("period", motion.period, positive);
  if (kind == Kind::jink) keys.read("seed", motion.seed);
  if (kind == Kind::jink || kind == Kind::dodge) {
    motion.flat = has_axis || (body.position.z == 0 && body.velocity.z == 0);
    keys.read("flat", motion.flat);
  }
  if (kind == Kind::dodge) keys.read("plan_interval", motion.plan_interval, not_negative);
  if (kind == Kind::dodge) keys.read_angle("slope", motion.slope, {0, 90});
  if (kind == Kind::swing) motion.depth = keys.number("depth", positive);
  if (kind == Kind::swing || kind == Kind::helm) {
    motion.slope = degrees(kind == Kind::swing ? default_swing_slope : default_helm_slope);
    keys.read_angle("slope", motion.slope, {0, 85});
  }
  if (kind == Kind::helm) motion.orders = read_helm_orders(keys);
}

void add_track_row(const std::vector<double>& row, const Place& place, std::vector<sim::TrackPoint>& track) {
  const sim::TrackPoint point{row[0], {row[1], row[2], row[3]}};
  if (!track.empty() && point.time == track.back().time && point.position == track.back().position) return;
  if (!track.empty() && point.time <= track.back().time) {
    throw Error(place, "time must rise from row to row, but " + number_text(point.time) + " follows " +
                           number_text(track.back().time));
  }
  track.push_back(point);
}

Motion read_tracked_motion(Table& keys, TrackCache& tracks) {
  for (const char* other : {"position", "velocity", "acceleration", "motion"}) {
    if (keys.has(other)) keys.fail(other, "cannot be given with a track");
  }
  if (keys.find("track")->kind == Value::Kind::list) {
    const auto rows = keys.rows("track", 3, 4);
    std::vector<sim::TrackPoint> written;
    for (std::size_t i = 0; i < rows.size(); ++i) add_track_row(rows[i], keys.place("track", i), written);
    if (written.empty()) keys.fail("track", "has no rows");
    return sim::motion_along(std::move(written));
  }
  Motion& motion = tracks[keys.path("track")];
  if (!motion.track) motion = read_track(keys, "track", keys.path("track"));
  return motion;
}

Motion read_motion(Table& keys, const sim::Body& body, TrackCache& tracks) {
  if (keys.has("track")) return read_tracked_motion(keys, tracks);
  Motion motion;
  std::optional<Table> turning = keys.optional_table("motion");
  if (turning) motion.kind = turning->choice("kind", motion_kinds());
  const bool accelerates = keys.read("acceleration", motion.acceleration);
  if (motion.kind == Motion::Kind::straight) return motion;
  if (accelerates) keys.fail("acceleration", "cannot be given with a turning motion");
  if (body.velocity == Vec3{}) keys.fail("motion", "a turning motion needs a velocity");
  read_turning(*turning, body, motion);
  return motion;
}

}  // namespace

const Choices<Motion::Kind>& motion_kinds() {
  using Kind = Motion::Kind;
  static const Choices<Kind> kinds{
      {"straight", Kind::straight}, {"circle", Kind::circle}, {"zigzag", Kind::zigzag}, {"jink", Kind::jink},
      {"swing", Kind::swing},       {"helm", Kind::helm},     {"dodge", Kind::dodge}};
  return kinds;
}

std::vector<sim::TrackPoint> parse_track(std::string_view text, const std::string& file) {
  std::vector<sim::TrackPoint> track;
  for (const CsvRow& row : parse_csv(text, file, {{{"t", "time"}}, {{"x"}}, {{"y"}}, {{"z"}, false}})) {
    add_track_row(row.numbers, {file, row.line, "t"}, track);
  }
  return track;
}

Motion read_track(Table& keys, std::string_view key, const std::string& file) {
  std::vector<sim::TrackPoint> track = parse_track(keys.named_text(key, file), file);
  keys.count_named_entries(key, track.size());
  return sim::motion_along(std::move(track));
}

void read_scripts(Roster& roster, sim::Scenario& scenario) {
  using Kind = sim::BodyKind;
  TrackCache tracks;
  for (const Kind kind : {Kind::target, Kind::decoy, Kind::obstacle, Kind::planet}) {
    for (auto& [body, keys] : roster.of_kind(kind)) {
      sim::Script script{.body = body, .motion = read_motion(keys, scenario.bodies[body], tracks)};
      keys.read_angular_velocity("angular_velocity", scenario.bodies[body].spin);
      if (kind != Kind::planet) {
        keys.read("appears", script.appears, not_negative);
        keys.read("lifetime", script.lifetime, positive);
        keys.read("hit_points", scenario.bodies[body].hit_points, {1});
        if (keys.has("dropped_by")) script.dropped_by = roster.named_by(keys, "dropped_by");
        if (keys.read("on_call", script.on_call) && script.on_call && script.dropped_by == sim::no_body)
          keys.fail("on_call", "needs dropped_by, the dodger that calls for it");
      }
      scenario.scripts.push_back(std::move(script));
    }
  }
}

}  // namespace skua::io
