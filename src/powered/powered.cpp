// home_powered(): augmented proportional navigation, in its zero-effort-miss form, within a fuel budget.
//
// If neither body thrusts any more, the missile passes the target after a time t, at an offset Z across the
// line of sight: the zero-effort miss. The thrust across that line that removes Z with the least effort is
//
//   lateral = N Z / t^2,    with N = 3.
//
// A missile must turn to point its one engine, and a turn through a right angle is slow. So it keeps the
// engine on, facing the target, and steers by small tilts. To have that until the end, it spends fuel / t
// each second. Before that it boosts, since a shorter flight gives the target less time to change course.
//
// A jinking target will undo many of the corrections that it causes. So a missile that is short of fuel
// ignores a miss that is small beside what the target could still do.
#include "skua/powered.h"

#include <algorithm>

#include "homing/convert_2d.h"
#include "math/closest_approach.h"
#include "math/memory.h"
#include "pilot/convert_2d.h"
#include "pilot/validate.h"
#include "skua/spatial.h"

namespace skua {
namespace powered_detail {
namespace {

// These were tuned on jinking ships, with tanks of 2.5 to 7 seconds. A turn time is that of turn_time_of().

/// N above.
constexpr double navigation_gain = 3;
/// Turn times. Smooths the target's acceleration, which is the difference of its velocities.
constexpr double filter_time = 0.1;
/// Turn times for which the target is expected to keep its acceleration.
constexpr double acceleration_duration = 5;
/// Turn times added to t, so that the thrust that is asked for stays finite at the pass.
constexpr double final_softening = 0.2;
/// Scales the miss that is ignored.
constexpr double dead_zone_gain = 0.25;
/// The fraction of fuel / t that is spent when no correction needs more. The rest is kept for those.
constexpr double spread_share = 0.55;
/// The least thrust towards the target, over the lateral thrust. It keeps the tilt under 61 degrees.
constexpr double min_forward_share = 0.55;
/// The cosines of the angles off the wanted thrust at which the engine starts, and is at its full setting.
constexpr double start_cosine = 0.5;
constexpr double full_cosine = 0.9;

struct PoweredState {
  static constexpr uint64_t current_tag = 0x706f776572000001;
  uint64_t tag = current_tag;
  double age = 0;        ///< Seconds; 0 before the first call.
  Vec3 target_velocity;  ///< Smoothed.
  double mean_square_acceleration = 0;
};

double safe_divide(double value, double divisor) {
  return std::min(value / std::max(divisor, 1 / max_input), max_input);
}

/// Seconds for a turn of one radian from rest to rest: the unit of the missile's reactions.
double turn_time_of(const Craft& craft, double dt) {
  constexpr double min_ticks = 3;
  const double by_rate = craft.turn_rate > 0 ? safe_divide(1, craft.turn_rate) : 0;
  const double by_torque = craft.turn_acceleration > 0 ? 2 / std::sqrt(craft.turn_acceleration) : 0;
  return std::max({by_rate, by_torque, min_ticks * dt}) + craft.turn_lag + craft.command_delay;
}

/// Moves a first-order filter towards the target's velocity. Returns its rate, the smoothed acceleration.
Vec3 observe_target(PoweredState& state, Vec3 velocity, const Craft& craft, double turn_time, double dt) {
  // A change of more than this many times what the missile itself could make is a teleport or a glitch.
  constexpr double max_acceleration_ratio = 20;
  Vec3 acceleration = (velocity - state.target_velocity) / (filter_time * turn_time + dt);
  if (!all_positive(state.age) || !all_non_negative(state.mean_square_acceleration) ||
      !(length(acceleration) <= max_acceleration_ratio * craft.acceleration)) {
    state = {.target_velocity = velocity};
    acceleration = {};
  }
  const double step = std::min(dt, max_clock_step);
  state.age += step;
  state.target_velocity += acceleration * dt;
  state.mean_square_acceleration +=
      (dot(acceleration, acceleration) - state.mean_square_acceleration) * (step / state.age);
  return acceleration;
}

struct Engagement {
  Vec3 line;  ///< Unit, to the target.
  double range;
  double closing_speed;
  Vec3 drift;  ///< The target's relative velocity across the line.
  Vec3 target_acceleration;
  double target_agility;  ///< Its root-mean-square acceleration.
  double fuel;
  double turn_time;
};

/// Seconds to close the range, if the engine adds at most `mean_gain` to the mean closing speed. At full
/// thrust, range = closing t + acceleration t^2 / 2.
double time_to_close(const Engagement& now, double acceleration, double mean_gain) {
  const double closing = now.closing_speed;
  const double end_speed = std::sqrt(closing * closing + 2 * acceleration * now.range);
  const double at_full_thrust = closing > 0 ? safe_divide(2 * now.range, closing + end_speed)
                                            : safe_divide(end_speed - closing, acceleration);
  return std::max(at_full_thrust, closing + mean_gain > 0 ? safe_divide(now.range, closing + mean_gain) : 0);
}

Vec3 zero_effort_miss(const Craft& craft, const Engagement& now, double time) {
  const double duration = acceleration_duration * now.turn_time;
  const Vec3 acceleration = now.target_acceleration * (duration / (duration + time)) - craft.gravity +
                            craft.velocity * (craft.drag / (1 + craft.drag * time));
  return (now.drift + across(acceleration, now.line) * (time / 2)) * time;
}

Vec3 lateral_thrust(const Craft& craft, const Engagement& now, double time) {
  constexpr double max_share = 0.95;  // Of the engine; the rest keeps the missile closing.
  const Vec3 miss = zero_effort_miss(craft, now, time);
  // The target can move about agility t^2, at a cost in fuel to follow it of about agility t.
  const double speed_change = now.target_agility * time;
  const double dead_zone =
      dead_zone_gain * speed_change * time * std::sqrt(safe_divide(speed_change, now.fuel));
  const double ratio = safe_divide(dead_zone, length(miss));
  const double softened = time + final_softening * now.turn_time;
  const double size = safe_divide(navigation_gain * length(miss) / (1 + ratio * ratio), softened * softened);
  return unit(miss) * std::min(size, craft.acceleration * max_share);
}

Vec3 wanted_thrust(const Craft& craft, const Engagement& now, double boost) {
  // Corrections count on an early arrival, as it is safer to make them early. The budget counts on a late
  // one.
  constexpr double early_gain = 0.75;  // Of the fuel, added to the mean closing speed.
  constexpr double late_gain = 0.22;
  constexpr double reserve_time = 0.5;  // Turn times, for which fuel is kept beyond that.
  const double time = time_to_close(now, craft.acceleration, now.fuel * early_gain);
  const double spread =
      safe_divide(now.fuel * spread_share, time_to_close(now, craft.acceleration, now.fuel * late_gain) +
                                               reserve_time * now.turn_time);
  const double boosting = (boost * now.fuel - now.closing_speed) / now.turn_time;
  const double budget = std::min(std::max(spread, boosting), craft.acceleration);
  const Vec3 lateral = lateral_thrust(craft, now, time);
  const double forward = std::sqrt(std::max(budget * budget - dot(lateral, lateral), 0.0));
  return lateral + now.line * std::max(forward, length(lateral) * min_forward_share);
}

/// Whether the fuel cannot even put the missile on a collision course with a target that flies straight on.
/// The relative velocity must come within the cone that the target fills.
bool is_out_of_reach(const Engagement& now, double radius) {
  if (now.range <= radius) return false;
  const double sine = radius / now.range;
  const double cosine = std::sqrt(1 - sine * sine);
  const double drift = length(now.drift);
  const bool is_behind_apex = now.closing_speed * cosine + drift * sine <= 0;
  const double needed = is_behind_apex ? length(now.drift + now.line * now.closing_speed)
                                       : drift * cosine - now.closing_speed * sine;
  return needed > now.fuel;
}

}  // namespace
}  // namespace powered_detail

Manoeuvre home_powered(const Craft& craft, const HomingTarget& target, double fuel, PoweredMemory& memory,
                       double dt, const PoweredSettings& settings) {
  using namespace powered_detail;
  if (!is_valid_craft(craft, dt) || !all_valid(target.position, target.velocity, target.half_axis) ||
      !all_non_negative(target.radius, fuel, settings.boost)) {
    return invalid_manoeuvre(craft);
  }
  const double turn_time = turn_time_of(craft, dt);
  auto state = load_state<PoweredState>(memory);
  const Vec3 acceleration = observe_target(state, target.velocity, craft, turn_time, dt);
  store_state(state, memory);

  const Vec3 offset = wrap_near(target.position, craft.position, craft.world_size) - craft.position;
  const Vec3 velocity = target.velocity - craft.velocity;
  const Vec3 line = unit(offset, unit(craft.heading));
  const Engagement now{line,
                       length(offset),
                       -dot(velocity, line),
                       across(velocity, line),
                       acceleration,
                       std::sqrt(state.mean_square_acceleration),
                       craft.acceleration > 0 ? fuel : 0,
                       turn_time};
  const Vec3 thrust = wanted_thrust(craft, now, settings.boost);
  const Vec3 facing = unit(thrust, line);

  // make_burn() works out the turn. The throttle is this function's own.
  Manoeuvre result = make_burn(craft, facing, dt);
  if (result.status == Status::invalid) return result;
  const double lined_up =
      std::clamp((dot(result.heading, facing) - start_cosine) / (full_cosine - start_cosine), 0.0, 1.0);
  const double push = std::min({length(thrust) * lined_up, craft.acceleration, fuel / dt});
  result.throttle = craft.acceleration > 0 ? push / craft.acceleration : 0;
  result.thrust = result.heading * push;
  result.phase = push > 0 ? PilotPhase::boosting : PilotPhase::coasting;
  result.arrived = length(closest_approach(offset, velocity, dt).offset) <= target.radius;
  const bool cannot_hit = !result.arrived && craft.gravity == Vec3{} && is_out_of_reach(now, target.radius);
  result.status = cannot_hit ? Status::unreachable : Status::ok;
  // About half of the fuel goes on closing, spread evenly, so a quarter of it is added to the mean speed.
  result.time_to_go = cannot_hit ? 0 : time_to_close(now, craft.acceleration, now.fuel / 4);
  result.first_burn = {0, result.time_to_go, facing * std::min(push * result.time_to_go, fuel)};
  return sanitise_manoeuvre(craft, result);
}

Manoeuvre2D home_powered_2d(const Craft2D& craft, const HomingTarget2D& target, double fuel,
                            PoweredMemory& memory, double dt, const PoweredSettings& settings) {
  return to_2d(home_powered(to_3d(craft), to_3d(target), fuel, memory, dt, settings));
}

Chaser chaser_of(const Craft& craft) {
  if (!is_valid_craft(craft, 1)) return {};
  // A Chaser must be moving, and must have a limit to its turn.
  constexpr double min_speed = 1e-9;
  constexpr double max_rate = 1e9;
  return {.position = craft.position,
          .heading = craft.heading,
          .speed = std::max(length(craft.velocity), min_speed),
          .turn_rate = craft.turn_rate > 0 ? craft.turn_rate : max_rate,
          .velocity = craft.velocity,
          .angular_velocity = craft.angular_velocity};
}

Chaser2D chaser_of_2d(const Craft2D& craft) {
  const Chaser chaser = chaser_of(to_3d(craft));
  if (chaser.heading == Vec3{}) return {.turn_rate = -1};
  return {craft.position,   craft.angle,    chaser.speed,
          chaser.turn_rate, craft.velocity, craft.angular_velocity};
}

}  // namespace skua
