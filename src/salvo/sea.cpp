#include "salvo/sea.h"

#include "math/validate.h"
#include "salvo/usable.h"

namespace skua {
namespace salvo_detail {

Clock clock_for(TurnOrder turn_order, double longest_run) {
  constexpr int32_t real_time_steps = 32;
  if (turn_order == TurnOrder::real_time) {
    if (longest_run == 0) return {turn_order, 1, 1};
    return {turn_order, all_positive(longest_run) ? real_time_steps : 0, longest_run / real_time_steps};
  }
  return {turn_order,
          longest_run <= most_turns ? std::max(static_cast<int32_t>(std::ceil(longest_run)), 1) : 0};
}

Clock clock_for(const Battle& battle) {
  double longest = 0;
  for (const Launcher& launcher : view(battle.launchers, battle.launcher_count)) {
    longest = std::max(longest, launcher.range / launcher.speed);
  }
  for (const RunningTorpedo& torpedo : view(battle.running, battle.running_count)) {
    longest = std::max(longest, torpedo.range / torpedo.speed);
  }
  return clock_for(battle.turn_order, longest);
}

Run run_of(const RunningTorpedo& torpedo, std::span<const Island> islands, double dt) {
  Run run{torpedo.position, direction_at(torpedo.angle), torpedo.speed * dt, torpedo.arming_distance,
          torpedo.range};
  for (const Island& island : islands) {
    const Vec2 offset = island.position - run.start;
    const double aside = cross(run.course, offset);
    if (std::fabs(aside) >= island.radius) continue;
    const double half_chord = std::sqrt(island.radius * island.radius - aside * aside);
    const double along = dot(run.course, offset);
    if (along + half_chord > 0) run.range = std::clamp(along - half_chord, 0.0, run.range);
  }
  return run;
}

// Seen from the hull, the torpedo runs straight; its stretch is clipped to the hull's two slabs.
double strike(const Run& run, int32_t step, const Berth& berth, const Hull& hull) {
  const double begun = run.stride * step;
  const Vec2 offset = run.start + run.course * begun - berth.centre;
  const Vec2 way = run.course - berth.drift / run.stride;
  double enter = std::max(run.arming - begun, 0.0);
  double leave = std::min(run.range - begun, run.stride);
  const auto clip = [&](double from, double slope, double half) {
    if (slope == 0) return std::fabs(from) <= half;
    const double near = (-std::copysign(half, slope) - from) / slope;
    const double far = (std::copysign(half, slope) - from) / slope;
    enter = std::max(enter, near);
    leave = std::min(leave, far);
    return near <= far;
  };
  const bool crosses = clip(dot(berth.ahead, offset), dot(berth.ahead, way), hull.half_length) &&
                       clip(cross(berth.ahead, offset), cross(berth.ahead, way), hull.half_beam);
  return crosses && enter <= leave && begun < run.range ? begun + enter : no_hit;
}

double first_strike(const Run& run, std::span<const Berth> voyage, const Hull& hull) {
  double middle = run.stride / 2;
  int32_t step = 0;
  for (const Berth& berth : voyage) {
    const Vec2 offset = berth.centre - run.start;
    const double reach = hull.radius + std::fabs(berth.drift.x) + std::fabs(berth.drift.y);
    const double apart = std::max(std::fabs(cross(run.course, offset)),
                                  std::fabs(dot(run.course, offset) - middle) - run.stride / 2);
    if (apart <= reach) {
      if (const double distance = strike(run, step, berth, hull); distance != no_hit) return distance;
    }
    middle += run.stride;
    ++step;
  }
  return no_hit;
}

bool is_aground(Vec2 from, Vec2 to, std::span<const Island> islands) {
  const Vec2 way = to - from;
  return std::any_of(islands.begin(), islands.end(), [&](const Island& island) {
    const Vec2 offset = island.position - from;
    const double along = dot(offset, way);
    if (!(along > 0)) return false;
    const Vec2 nearest = offset - way * std::min(along / dot(way, way), 1.0);
    return dot(nearest, nearest) < island.radius * island.radius;
  });
}

double nearest_bearing(const Launcher& launcher, double angle) {
  double least_change = launcher.arc_count > 0 ? 2 * pi : 0;
  for (const BearingArc& arc : view(launcher.arcs, launcher.arc_count)) {
    const double half = arc.width / 2;
    const double from_middle = wrap_angle(angle - (arc.start + half));
    const double change = std::clamp(from_middle, -half, half) - from_middle;
    if (std::fabs(change) < std::fabs(least_change)) least_change = change;
  }
  return angle + least_change;
}

bool endangers_friend(const Battle& battle, const Clock& clock, const RunningTorpedo& torpedo,
                      double clearance) {
  if (battle.friend_count == 0) return false;
  Run run = run_of(torpedo, view(battle.islands, battle.island_count), clock.dt);
  run.arming = 0;
  for (const Warship& ship : view(battle.friends, battle.friend_count)) {
    Pose pose = pose_of(ship);
    const Vec2 aboard = run.start - pose.position;
    const bool fires_it = std::fabs(dot(pose.ahead, aboard)) <= ship.length / 2 * 1.001 &&
                          std::fabs(cross(pose.ahead, aboard)) <= ship.beam / 2 * 1.001;
    if (fires_it) continue;
    const Hull hull = hull_of(ship, clearance);
    Helmsman helmsman(ship, clock);
    for (int32_t step = 0; step < clock.steps; ++step) {
      const Pose next = helmsman.step(pose, {});
      if (strike(run, step, berth_between(pose, next, clock.turn_order), hull) != no_hit) return true;
      pose = next;
    }
  }
  return false;
}

bool is_safe_volley(const Battle& battle, const Clock& clock, const Launcher& launcher, double angle,
                    double clearance) {
  for (int32_t i = 0; i < volley_size(launcher); ++i) {
    if (endangers_friend(battle, clock, fired(launcher, angle + fan_offset(launcher, i)), clearance)) {
      return false;
    }
  }
  return true;
}

}  // namespace salvo_detail

Warship sail_warship(const Warship& ship, const Helm& helm, TurnOrder turn_order, double dt) {
  using namespace salvo_detail;
  if (!is_usable(ship) || !is_usable(turn_order) || !all_valid(helm.rudder, helm.throttle) ||
      !all_non_negative(dt)) {
    return {};
  }
  const Helm held{std::clamp(helm.rudder, -1.0, 1.0), std::clamp(helm.throttle, -1.0, 1.0)};
  const Pose pose = Helmsman(ship, {turn_order, 1, dt}).step(pose_of(ship), held);
  Warship after = ship;
  after.position = pose.position;
  after.angle = wrap_angle(ship.angle + held.rudder * ship.turn_rate * dt);
  after.speed = pose.speed;
  after.max_speed = max_speed(ship);
  return after;
}

TorpedoTurn run_torpedo(const RunningTorpedo& torpedo, const Warship& before, const Warship& after,
                        const Island* islands, int32_t island_count, TurnOrder turn_order, double dt) {
  using namespace salvo_detail;
  if (!is_usable(torpedo) || !is_usable(before) || !is_usable(after) || !are_usable(islands, island_count) ||
      !is_usable(turn_order) || !all_positive(dt)) {
    return {};
  }
  const Run run = run_of(torpedo, view(islands, island_count), dt);
  const double struck =
      strike(run, 0, berth_between(pose_of(before), pose_of(after), turn_order), hull_of(before));
  const bool hit = struck != no_hit;
  const double distance = hit ? struck : std::min(run.stride, run.range);
  const bool spent = hit || distance == run.range;
  return {Status::ok, hit, distance,
          RunningTorpedo{run.start + run.course * distance, torpedo.angle, torpedo.speed,
                         spent ? 0 : torpedo.range - distance,
                         std::max(torpedo.arming_distance - distance, 0.0)}};
}

SalvoClock salvo_clock(const Battle& battle) {
  if (!salvo_detail::is_usable(battle)) return {};
  const salvo_detail::Clock clock = salvo_detail::clock_for(battle);
  return {Status::ok, clock.steps, clock.dt};
}

}  // namespace skua
