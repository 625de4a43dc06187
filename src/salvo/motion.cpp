#include "salvo/motion.h"

#include "math/closest_approach.h"
#include "salvo/validate.h"

namespace skua {
namespace salvo_detail {

Clock clock_for(TurnOrder turn_order, double run_time) {
  // A hull does not rotate within a step, so more steps follow a turning ship more closely, and cost more.
  constexpr int32_t real_time_steps = 32;

  if (turn_order == TurnOrder::real_time) {
    if (run_time == 0) return {turn_order, 1, 1};
    return {turn_order, all_positive(run_time) ? real_time_steps : 0, run_time / real_time_steps};
  }
  if (!(run_time <= max_steps)) return {turn_order, 0};
  return {turn_order, std::max(static_cast<int32_t>(std::ceil(run_time)), 1)};
}

Clock clock_for(const Battle& battle) {
  double run_time = 0;
  for (const Launcher& launcher : as_span(battle.launchers, battle.launcher_count)) {
    run_time = std::max(run_time, launcher.range / launcher.speed);
  }
  for (const RunningTorpedo& torpedo : as_span(battle.running, battle.running_count)) {
    run_time = std::max(run_time, torpedo.range / torpedo.speed);
  }
  return clock_for(battle.turn_order, run_time);
}

bool runs_aground(Vec2 from, Vec2 to, std::span<const Island> islands) {
  const Vec2 movement = to - from;
  return std::any_of(islands.begin(), islands.end(), [&](const Island& island) {
    const Vec2 offset = from - island.position;
    const bool approaching = dot(offset, movement) < 0;
    if (!approaching) return false;
    const Vec2 nearest = closest_approach(offset, movement, 1).offset;
    return dot(nearest, nearest) < island.radius * island.radius;
  });
}

}  // namespace salvo_detail

Warship sail_warship(const Warship& ship, const Helm& helm, TurnOrder turn_order, double dt) {
  using namespace salvo_detail;
  if (!is_valid_warship(ship) || !is_valid_turn_order(turn_order) || !all_valid(helm.rudder, helm.throttle) ||
      !all_non_negative(dt)) {
    return {};
  }
  const Helm clamped{std::clamp(helm.rudder, -1.0, 1.0), std::clamp(helm.throttle, -1.0, 1.0)};
  const Pose pose = ShipStepper(ship, {turn_order, 1, dt}).step(pose_of(ship), clamped);
  Warship after = ship;
  after.position = pose.position;
  after.angle = wrap_angle(ship.angle + clamped.rudder * ship.turn_rate * dt);
  after.speed = pose.speed;
  after.max_speed = top_speed(ship);
  return after;
}

SalvoClock salvo_clock(const Battle& battle) {
  if (!salvo_detail::is_valid_battle(battle)) return {};
  const salvo_detail::Clock clock = salvo_detail::clock_for(battle);
  return {Status::ok, clock.steps, clock.dt};
}

}  // namespace skua
