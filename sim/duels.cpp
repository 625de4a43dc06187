#include "sim/duels.h"

#include <algorithm>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

template <typename SomeScenario>
auto* script_of(SomeScenario& scenario, BodyIndex body) {
  const auto found = std::find_if(scenario.scripts.begin(), scenario.scripts.end(),
                                  [body](const Script& script) { return script.body == body; });
  return found != scenario.scripts.end() ? &*found : nullptr;
}

/// How a scenario's duel begins.
struct DuelStart {
  Vec3 muzzle;
  Vec3 sight;  ///< Unit, towards the target.
  double distance;
  Vec3 heading;
  Vec3 up;
};

DuelStart duel_start(const Scenario& scenario) {
  const Projectile& spec = scenario.projectiles[0];
  const Body& shot = scenario.bodies[spec.body];
  const Body& target = scenario.bodies[duel_target(scenario)];
  const Script* script = script_of(scenario, duel_target(scenario));
  const Vec3 muzzle =
      shot.position + (spec.shooter != no_body ? scenario.bodies[spec.shooter].position : Vec3{});
  const Vec3 start =
      script != nullptr && script->motion.track ? track_position(*script->motion.track, 0) : target.position;
  const Vec3 offset = wrap_near(start, muzzle, scenario.wrap) - muzzle;
  const Vec3 up = unit(scenario.plane_normal, unit(scenario.up, {0, 0, 1}));
  const Vec3 sight = unit(offset, any_across(up));
  return {muzzle, sight, length(offset), unit(shot.heading, sight), up};
}

class DuelDraws {
 public:
  DuelDraws(uint64_t seed, int32_t index)
      : random_{seed * 0x9e3779b97f4a7c15U + (static_cast<uint64_t>(index) << 32U)} {}

  double share() { return random_share(random_); }

  /// Always uses up a number, so that giving one range does not change the others' draws.
  double uniform(const std::optional<Span>& span, double otherwise) {
    const double drawn = share();
    return span ? span->low + (span->high - span->low) * drawn : otherwise;
  }

  /// A direction at an angle off an axis, spread evenly over a plane's circle or over the sphere.
  Vec3 off_axis(Vec3 axis, Span angles, double place, const std::optional<Vec3>& plane_normal) {
    const double roll = 2 * pi * share();
    const Vec3 side = any_across(axis, plane_normal.value_or(Vec3{}));
    if (plane_normal) {
      const double angle = angles.low + (angles.high - angles.low) * std::fabs(2 * place - 1);
      return axis * cos(angle) + side * (place < 0.5 ? -sin(angle) : sin(angle));
    }
    const double along = cos(angles.low) + (cos(angles.high) - cos(angles.low)) * place;
    return axis * along +
           (side * cos(roll) + cross(axis, side) * sin(roll)) * std::sqrt(std::max(1 - along * along, 0.0));
  }

 private:
  Random random_;
};

/// A excerpt of a recording, moved to start at a point and perhaps scaled to a given speed.
std::shared_ptr<const std::vector<TrackPoint>> track_excerpt(const Motion& recording, double duration,
                                                             double place, Vec3 start,
                                                             std::optional<double> speed) {
  const std::vector<TrackPoint>& track = *recording.track;
  const double begin =
      track.front().time + std::max(track.back().time - track.front().time - duration, 0.0) * place;
  const double scale = speed && recording.high_speed > 0 ? *speed / recording.high_speed : 1;
  const Vec3 origin = track_position(track, begin);
  auto excerpt = std::make_shared<std::vector<TrackPoint>>(1, TrackPoint{0, start});
  const auto is_past = [begin](const TrackPoint& point) { return point.time <= begin; };
  for (auto point = std::partition_point(track.begin(), track.end(), is_past); point != track.end();
       ++point) {
    excerpt->push_back({point->time - begin, start + (point->position - origin) * scale});
    if (point->time > begin + duration) break;
  }
  return excerpt;
}

/// Brings a drawn target back inside the world, and levels its course if that would take it out during the
/// duel.
void keep_within_floor_and_ceiling(const Scenario& scenario, Body& target) {
  if (!scenario.floor && !scenario.ceiling) return;
  const auto beyond = [&](Vec3 position) {
    const double height = dot(position, scenario.up);
    const double under = scenario.ceiling ? std::min(height, *scenario.ceiling - target.radius) : height;
    return height - (scenario.floor ? std::max(under, *scenario.floor + target.radius) : under);
  };
  target.position -= scenario.up * beyond(target.position);
  if (beyond(target.position + target.velocity * scenario.duration) != 0)
    target.velocity =
        unit(across(target.velocity, scenario.up), any_across(scenario.up)) * length(target.velocity);
}

/// In a world with a floor or a ceiling, a turn about any axis but its up would take the target out of it. A
/// dodger minds those limits itself.
void choose_turn_axis(Motion& motion, Vec3 any_axis, bool flat, Vec3 up, const Scenario& scenario) {
  const bool is_bounded = scenario.floor || scenario.ceiling;
  const double side = any_axis.x < 0 ? -1 : 1;
  motion.axis = flat || motion.kind == Motion::Kind::swing ? up * side : any_axis;
  if (is_bounded && !flat) motion.axis = scenario.up * side;
  motion.flat = flat || (is_bounded && motion.kind != Motion::Kind::dodge);
}

Span span_around(double value, double spread, double limit) {
  return {std::max(value - spread, 0.0), std::min(value + spread, limit)};
}

}  // namespace

BodyIndex duel_target(const Scenario& scenario) {
  if (scenario.projectiles.empty()) return no_body;
  const Projectile& spec = scenario.projectiles[0];
  for (BodyIndex i = 0; spec.target == no_body && i < scenario.bodies.size(); ++i) {
    if (scenario.bodies[i].kind == BodyKind::target && i != spec.shooter) return i;
  }
  return spec.target;
}

DuelRanges scatter_about(const Scenario& scenario) {
  const DuelStart launch = duel_start(scenario);
  const Vec3 velocity = scenario.bodies[duel_target(scenario)].velocity;
  DuelRanges ranges;
  ranges.distance = {launch.distance * 0.7, launch.distance * 1.3};  // as Trials::description says
  ranges.launch_angle = span_around(angle_between(launch.heading, launch.sight), degrees(30), pi);
  if (velocity == Vec3{}) return ranges;
  ranges.course_angle = span_around(angle_between(velocity, launch.sight), degrees(30), pi);
  ranges.target_speed = {length(velocity) * 0.8, length(velocity) * 1.2};
  return ranges;
}

Scenario draw_duel(const Scenario& scenario, const DuelRanges& ranges, uint64_t seed, int32_t index) {
  const DuelStart launch = duel_start(scenario);
  const BodyIndex target_index = duel_target(scenario);
  DuelDraws draws(seed, index);
  Scenario duel = scenario;
  duel.seed = static_cast<uint64_t>(draws.share() * 0x1p53);
  for (std::size_t i = 1; i < duel.projectiles.size(); ++i)
    duel.bodies[duel.projectiles[i].body].alive = false;
  duel.projectiles.resize(1);

  const bool flat = draws.share() < ranges.flat_share.value_or(scenario.plane_normal != Vec3{} ? 1 : 0);
  const std::optional<Vec3> plane = flat ? std::optional(launch.up) : std::nullopt;
  Projectile& spec = duel.projectiles[0];
  spec.turn_rate *= 1 + ranges.turn_rate_scatter * (2 * draws.share() - 1);
  duel.plane_normal = plane.value_or(Vec3{});
  if (!flat) spec.homing.plane_normal = {};
  if (spec.feel && !flat) spec.feel->plane_normal = {};
  const double launch_place = draws.share();
  const Vec3 heading =
      draws.off_axis(launch.sight, ranges.launch_angle.value_or(Span{}), launch_place, plane);
  duel.bodies[spec.body].heading = ranges.launch_angle ? heading : launch.heading;

  Body& target = duel.bodies[target_index];
  target.position = launch.muzzle + launch.sight * draws.uniform(ranges.distance, launch.distance);
  // Courses go round by the golden ratio, so that any count of duels covers them evenly.
  const double course_place = std::fmod(index * 0.6180339887498949 + DuelDraws(seed, -1).share(), 1.0);
  const Vec3 course = draws.off_axis(launch.sight, ranges.course_angle.value_or(Span{}), course_place, plane);
  const double speed = draws.uniform(ranges.target_speed, length(target.velocity));
  target.velocity = (ranges.course_angle ? course : unit(target.velocity, course)) * speed;

  keep_within_floor_and_ceiling(scenario, target);

  Script* script = script_of(duel, target_index);
  if (script == nullptr) return duel;
  Motion& motion = script->motion;
  const bool new_motion = !ranges.motions.empty();
  if (new_motion) {
    const auto& chosen = ranges.motions[static_cast<std::size_t>(index) % ranges.motions.size()];
    motion = chosen.value_or(Motion{});
    if (!chosen) target.velocity = {};
    const Vec3 any_axis = draws.off_axis(unit(target.velocity, course), {pi / 2, pi / 2}, 0, std::nullopt);
    choose_turn_axis(motion, any_axis, flat, launch.up, scenario);
  }
  motion.turn_rate = draws.uniform(ranges.target_turn_rate, motion.turn_rate);
  motion.period = draws.uniform(ranges.period, motion.period);
  if (motion.track) {
    motion.track = track_excerpt(motion, duel.duration, new_motion ? draws.share() : 0, target.position,
                                 ranges.target_speed ? std::optional(speed) : std::nullopt);
  }
  return duel;
}

}  // namespace skua::sim
