// The braking phase of a leg.
//
// Along its course, the ship takes the constant deceleration that stops it in the room that is left:
// room = v^2 / (2 a + drag v), so a = v (v / room - drag) / 2. Across its course, it uses zero-effort-miss
// guidance: acceleration = gain * miss / time_to_go^2.
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// Radians from the braking direction within which the engine may always fire.
constexpr double min_braking_cone = 0.1;

/// The end of the leg, measured along and across the ship's present course.
struct BrakeGeometry {
  Vec3 course;          ///< Unit: the direction of the relative velocity.
  double ahead;         ///< The distance to the end along the course.
  Vec3 miss;            ///< The offset to the end across the course.
  double deceleration;  ///< As planned, with some thrust in reserve.
  double room;          ///< The distance in which to stop: `ahead`, and more if the end speed is above 0.
  double needed;        ///< The distance in which the planned deceleration stops the ship.
};

BrakeGeometry brake_geometry(const LegModel& model, ThrustMode mode) {
  const Vec3 course = model.relative.velocity / model.speed;
  const double ahead = dot(model.relative.offset, course);
  const double deceleration = model.deceleration(course, mode, braking_share * model.ship.trusted_thrust);
  return {.course = course,
          .ahead = ahead,
          .miss = model.relative.offset - course * ahead,
          .deceleration = deceleration,
          .room = ahead + model.braking_distance(model.leg.end_speed, deceleration),
          .needed = model.braking_distance(model.speed, deceleration)};
}

/// The conditions for braking rather than planning another burn.
struct BrakeLimits {
  double tolerance_share;  ///< Of the leg's tolerance: the error that is allowed in any direction.
  double miss_slope;       ///< The sideways miss that can be steered out, per unit of braking distance.
  double max_room;         ///< As a multiple of the distance needed. With more, another burn is quicker.
  double max_overshoot;    ///< The shortest possible stop, as a multiple of the room.
};

// The gap between these is hysteresis: giving up on braking costs two turns.
constexpr BrakeLimits to_start_braking{
    .tolerance_share = 0.4, .miss_slope = 0.08, .max_room = 1, .max_overshoot = 1.02};
constexpr BrakeLimits to_keep_braking{
    .tolerance_share = 0.8, .miss_slope = 0.3, .max_room = 1.1, .max_overshoot = 1.2};

/// How much further on the ship stops if it first coasts for a time.
double cost_of_delay(const LegModel& model, double time, Vec3 course, double deceleration) {
  const double coast = model.coast_factor(time);
  const double forward_gravity = std::max(dot(model.relative.gravity, course), 0.0);
  const double later_speed =
      std::max(model.speed * (1 - model.craft.drag * coast) + forward_gravity * coast, 0.0);
  return model.speed * coast + forward_gravity * time * coast / 2 +
         model.braking_distance(later_speed, deceleration) -
         model.braking_distance(model.speed, deceleration);
}

/// Seconds to turn forwards, make the shortest of burns, and turn back to brake.
double time_for_another_burn(const LegModel& model, Vec3 course, Vec3 brake_facing, double spool_time,
                             ThrustMode mode) {
  const Vec3 gravity = model.relative.gravity;
  const Vec3 boost_facing =
      unit(course * net_acceleration(course, model.boost_thrust(mode), gravity) - gravity, course);
  return model.time_to_face(boost_facing, mode) + model.time_to_turn(boost_facing, brake_facing, mode) +
         2 * (model.ship.dt + spool_time);
}

/// The timing of a braking burn, in seconds.
struct BrakeTimes {
  double turn;   ///< To face the right way.
  double spool;  ///< To allow for the engine's lag.
};

/// Nothing if the ship is off course, has time for another burn, or cannot stop in time.
std::optional<BrakeTimes> check_braking(const LegModel& model, const BrakeGeometry& path,
                                        const LegState& state) {
  const ThrustMode mode = state.mode;
  const bool is_braking = state.stage == LegStage::braking;
  const BrakeLimits& limits = is_braking ? to_keep_braking : to_start_braking;
  const double allowed_error = model.leg.tolerance * limits.tolerance_share;
  const double max_miss = allowed_error + std::min(path.needed, path.ahead) * limits.miss_slope;
  if (path.ahead <= 0 || length(path.miss) > max_miss) return std::nullopt;

  const Vec3 facing = model.brake_facing(path.course * -path.deceleration - model.relative.gravity, mode);
  const double spool = model.ship.spool_time(model.speed - model.leg.end_speed, model.brake_thrust(mode));
  const double another_burn = time_for_another_burn(model, path.course, facing, spool, mode);
  const double max_room = path.needed * limits.max_room +
                          cost_of_delay(model, another_burn, path.course, path.deceleration) +
                          (is_braking ? model.speed * model.ship.dt : 0);
  if (path.room > max_room) return std::nullopt;

  // Near the facing the engine can fire at once, however long the last of the turn takes.
  const bool can_fire = state.brake_is_lit != 0 && is_braking;
  const bool is_lined_up = fast_angle_between(model.ship.heading, facing) < min_braking_cone;
  const double turn = can_fire || is_lined_up ? 0 : model.time_to_face(facing, mode);
  const double full_deceleration = model.deceleration(path.course, mode, 1);
  const double shortest_stop = model.braking_distance(model.speed, full_deceleration) +
                               cost_of_delay(model, turn, path.course, full_deceleration);
  if (shortest_stop > path.room * limits.max_overshoot + allowed_error) return std::nullopt;
  return BrakeTimes{turn, spool};
}

/// The constant deceleration that uses up the room exactly, but never more than stops the ship at once.
double exact_deceleration(const LegModel& model, double room, double spool_time) {
  // An engine that lags must ease off before the end. So it aims short by the distance that it covers in a
  // tenth of its spool time, or by half of the room if that is less.
  constexpr double aim_short_divisor = 10;
  const double speed = model.speed;
  const double distance = std::max(room - speed * spool_time / aim_short_divisor, room / 2);
  const double min_time = model.ship.dt + (model.leg.stops() ? spool_time : 0);
  return std::min(speed * (speed / distance - model.craft.drag) / 2, speed / min_time);
}

/// Whether to keep the engine off for now, when the planned deceleration is not needed for `wait` seconds.
bool should_wait(const LegModel& model, double wait, double spool_time) {
  constexpr double fall_divisor = 20;  // A hovering ship waits only if gravity adds under 5% to its speed.
  const bool can_fall = !model.hovers || model.gravity_strength * wait < model.speed / fall_divisor;
  return wait > model.ship.dt + spool_time && can_fall;
}

/// The fraction of the side thrusters' acceleration that steering counts on while the ship brakes.
constexpr double side_thrust_share = 0.3;

/// The sideways acceleration that steers out the miss.
Vec3 lateral_correction(const LegModel& model, Vec3 miss, double deceleration, double time_left,
                        ThrustMode mode) {
  constexpr double gain = 5;               // Above 2, which would just remove the miss, to remove it early.
  constexpr double dead_zone_divisor = 5;  // A miss within a fifth of the tolerance is left alone.
  constexpr double max_tilt = 0.4;         // Lateral over axial thrust. More would weaken the braking.
  const Vec3 excess_miss = miss - clamp_length(miss, model.leg.tolerance / dead_zone_divisor);
  // Near the end there is no time for a large tilt.
  const double tilt =
      mode == ThrustMode::strafe ? max_tilt : std::min(time_left / model.ship.flip_time, max_tilt);
  return clamp_length(excess_miss * (gain / (time_left * time_left)),
                      std::max(deceleration, model.gravity_strength) * tilt +
                          model.craft.side_acceleration * side_thrust_share);
}

/// As in ShipModel::burn(), for a burn that lasts `time_left` seconds.
double braking_cone(const LegModel& model, double time_left) {
  // Radians. A hovering ship gets a wider cone, because it falls while its engine is off.
  constexpr double max_cone = 0.5;
  constexpr double max_hover_cone = 1;
  const double cone = std::sqrt(2 * max_side_error_share * pi * time_left / model.ship.flip_time);
  return std::clamp(cone, min_braking_cone, model.hovers ? max_hover_cone : max_cone);
}

Manoeuvre brake(const LegModel& model, const BrakeGeometry& path, const BrakeTimes& times,
                const LegState& state) {
  // A burn that has begun is throttled down rather than stopped, unless it has this many times the room it
  // needs.
  constexpr double max_lit_room = 1.5;
  const ThrustMode mode = state.mode;
  const double end_speed = model.leg.end_speed;
  const double wait = std::max(path.room - path.needed, 0.0) / model.speed;
  const double burn_distance = std::min(path.needed - path.room + path.ahead, path.ahead);
  const double duration = 2 * burn_distance / (model.speed + end_speed);
  const bool keeps_burning = state.brake_is_lit != 0 && path.room < path.needed * max_lit_room;
  const bool waits = !keeps_burning && should_wait(model, wait, times.spool);
  const double time_left = std::max(duration, model.ship.dt) + (waits ? 0 : wait);

  // A ship that waits still works out the thrust, so that it faces the right way when the burn starts.
  const double deceleration = waits ? path.deceleration : exact_deceleration(model, path.room, times.spool);
  const Vec3 lateral = lateral_correction(model, path.miss, deceleration, time_left, mode);
  const Vec3 thrust =
      (lateral - unit(model.momentum) * deceleration) * model.braking_inertia - model.relative.gravity;
  const Vec3 applied = waits ? Vec3{} : thrust;
  // The engine tilts only for the part of the correction that side thrusters cannot give.
  const Vec3 engine_thrust =
      thrust - clamp_length(lateral, model.craft.side_acceleration * side_thrust_share);
  const double cone = braking_cone(model, time_left);
  Manoeuvre result = mode == ThrustMode::strafe
                         ? model.strafe(applied)
                         : model.ship.steer(model.brake_facing(engine_thrust, mode), applied, cone);

  // A ship that has tilted to steer has no turn left to wait for.
  const bool can_fire = fast_angle_between(model.ship.heading, result.facing) < cone;
  const double start = can_fire ? wait : std::max(wait, times.turn);
  result.phase = PilotPhase::braking;
  // A burn that starts late is made harder, as far as the engine allows, and so ends sooner.
  const double shortest = (model.speed - end_speed) /
                          (model.deceleration(path.course, mode, 1) + model.craft.drag * model.speed / 2);
  const double late_duration = 2 * (path.ahead - model.speed * start) / (model.speed + end_speed);
  const double burn_time = std::min(duration, std::max(late_duration, shortest));
  result.time_to_go = start + burn_time;
  result.first_burn = {start, burn_time, path.course * (end_speed - model.speed) + path.miss / time_left};
  result.second_burn = {result.time_to_go, model.ship.dt, path.miss / -time_left};
  return result;
}

}  // namespace

std::optional<Manoeuvre> try_brake(const LegModel& model, LegState& state) {
  if (!(model.speed > model.leg.end_speed)) return std::nullopt;
  const BrakeGeometry path = brake_geometry(model, state.mode);
  const std::optional<BrakeTimes> times = check_braking(model, path, state);
  if (!times) return std::nullopt;
  if (state.stage != LegStage::braking) state.brake_is_lit = 0;
  state.stage = LegStage::braking;
  state.timings = {};
  const Manoeuvre result = brake(model, path, *times, state);
  state.brake_is_lit = result.thrust != Vec3{} ? 1 : 0;
  return result;
}

}  // namespace skua::pilot_detail
