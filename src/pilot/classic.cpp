// PilotMethod::classic, the arrival-time iteration of "Space Navigation" (2008): guess when the ship arrives,
// find where the goal is by then, work out how long getting there takes, and guess again.
#include "pilot/leg.h"

namespace skua::pilot_detail {
namespace {

/// The method's simple model of a ship: a steady acceleration from rest, up to a top speed.
struct StraightRun {
  double acceleration;
  double top_speed;  ///< max_input for none.

  [[nodiscard]] double time_to_cover(double distance) const {
    const bool reaches_top_speed = distance > top_speed * top_speed / (2 * acceleration);
    if (reaches_top_speed) return distance / top_speed + top_speed / (2 * acceleration);
    return std::sqrt(2 * distance / acceleration);
  }
};

/// ShipModel::steer(), with an engine that is simply off outside the firing cone.
Manoeuvre steer_on_off(const ShipModel& ship, Vec3 facing, Vec3 thrust, double firing_cone) {
  const Manoeuvre result = ship.steer(facing, thrust, firing_cone);
  return fast_angle_between(result.heading, facing) > firing_cone ? ship.steer(facing, thrust, 0) : result;
}

double top_speed_of(const Craft& craft) {
  const double cap = craft.max_speed > 0 ? craft.max_speed : max_input;
  return craft.drag > 0 ? std::min(cap, craft.acceleration / craft.drag) : cap;
}

/// Matching velocities starts when the goal is no further than turning round and burning would carry the
/// ship.
bool should_match_velocity(const ShipModel& ship, const Leg& leg, const RelativeMotion& now,
                           double acceleration, LegStage stage) {
  constexpr double finished_divisor = 10;  // Once begun, it goes on down to a tenth of the speed tolerance.
  const double speed = length(now.velocity);
  if (stage == LegStage::braking && speed > leg.speed_tolerance / finished_divisor) return true;
  const double turn_time = ship.time_to_face(unit(-now.velocity, ship.heading));
  const Vec3 final_offset = now.offset - now.velocity * (turn_time + speed / (2 * acceleration) + ship.dt);
  const bool overshoots = dot(final_offset, now.velocity) <= 0 && dot(now.offset, now.velocity) > 0;
  return overshoots || length(final_offset) < leg.tolerance / 2;
}

Manoeuvre match_velocity(const ShipModel& ship, const Leg& leg, Vec3 velocity, double acceleration) {
  constexpr double stopped_divisor = 100;  // It coasts below a hundredth of the speed tolerance.
  constexpr double firing_cone = 0.1;      // Radians; narrow, since nothing corrects a sideways error.
  const double speed = length(velocity);
  const Vec3 retrograde = unit(-velocity, ship.heading);
  Manoeuvre result =
      speed > leg.speed_tolerance / stopped_divisor
          ? steer_on_off(ship, retrograde, clamp_length(-velocity / ship.dt, ship.craft.acceleration),
                         firing_cone)
          : ship.coast();
  result.phase = PilotPhase::braking;
  result.time_to_go = ship.time_to_face(retrograde) + speed / acceleration;
  return result;
}

struct ArrivalEstimate {
  Status status;  ///< unreachable if the iteration diverges.
  double time;    ///< Seconds.
  Vec3 aim;       ///< The offset that the burn must cover.
};

ArrivalEstimate estimate_arrival(const ShipModel& ship, const Leg& leg, const RelativeMotion& now,
                                 const StraightRun& run) {
  constexpr int max_iterations = 30;
  constexpr double relaxation = 0.5;
  constexpr double tolerance_divisor = 100;  // It has converged within 1%.
  constexpr double divergence_ratio = 100;   // It has diverged at this multiple of a rough estimate.
  // Under a speed limit, thrust soon replaces the ship's present velocity. So that counts for only half of
  // the time to reach the limit, and for at least this many seconds.
  constexpr double min_drift_time = 3;
  const bool has_top_speed = run.top_speed < max_input;
  const double drift_time =
      has_top_speed ? std::max(min_drift_time, run.top_speed / run.acceleration / 2) : max_input;

  double time = run.time_to_cover(length(now.offset));
  const double max_time =
      divergence_ratio * (time + ship.flip_time + length(now.velocity) / run.acceleration);
  Vec3 aim;
  for (int iteration = 0; iteration < max_iterations; ++iteration) {
    aim = now.offset + leg.goal.velocity * time - ship.craft.velocity * std::min(time, drift_time);
    if (!has_top_speed) aim -= now.gravity * (time * time / 2);
    const double needed = ship.time_to_face(unit(aim, ship.heading)) + run.time_to_cover(length(aim));
    if (std::fabs(needed - time) < time / tolerance_divisor) break;
    time += (needed - time) * relaxation;
    if (time > max_time) return {Status::unreachable, time, now.offset};
  }
  return {Status::ok, time, aim};
}

}  // namespace

Manoeuvre fly_classic(const ShipModel& ship, const Leg& leg, LegState& state) {
  constexpr double firing_cone = 0.3;  // Radians; wide, since the next tick's aim corrects a sideways error.
  const Craft& craft = ship.craft;
  const double acceleration = craft.acceleration / lorentz_factor(craft, craft.velocity);
  if (acceleration == 0) return ship.coast();
  const RelativeMotion now = relative_motion(ship, leg);
  if (leg.stops() && should_match_velocity(ship, leg, now, acceleration, state.stage)) {
    state.stage = LegStage::braking;
    return match_velocity(ship, leg, now.velocity, acceleration);
  }
  state.stage = LegStage::boosting;
  const ArrivalEstimate arrival = estimate_arrival(ship, leg, now, {acceleration, top_speed_of(craft)});
  const Vec3 facing = unit(arrival.aim, ship.heading);
  Manoeuvre result = steer_on_off(ship, facing, facing * craft.acceleration, firing_cone);
  result.status = arrival.status;
  result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
  result.time_to_go = arrival.time;
  return result;
}

}  // namespace skua::pilot_detail
