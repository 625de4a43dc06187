// The last part of a leg under gravity, for a ship with side thrusters. Turning the engine away would let it
// fall, so it keeps one facing and flies like a lander. The engine and gravity move it along that facing, and
// the side thrusters move it across. If those are weak, it tilts as well.
//
// Each of the two axes has its own cascaded controller. The outer loop asks for the speed from which the ship
// can still stop at the end, and the inner loop closes on that speed within a response time:
//
//   thrust = (stopping_speed(offset) - velocity) / response + drag velocity - gravity.
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// Stops are planned on this fraction of the spare thrust. The rest covers the lag of the inner loop.
constexpr double stopping_share = 0.75;

/// The tangent of the greatest tilt, about 27 degrees. More is quicker sideways, but slower to undo.
constexpr double max_tilt = 0.5;

/// The outer loop is this many times slower than the inner one, which makes the pair about critically damped.
constexpr double outer_loop_ratio = 3;

/// The accelerations that a ship has left in one facing, after holding itself against gravity.
struct Stance {
  Vec3 facing;
  double forward;
  double backward;
  double sideways;
  double by_tilting;  ///< Sideways too, but only after a turn.
};

Stance stance_along(const LegModel& model, Vec3 facing, bool may_tilt) {
  const Craft& craft = model.craft;
  const double load = -dot(model.relative.gravity, facing);
  const double spare_across = std::sqrt(std::max(craft.acceleration * craft.acceleration - load * load, 0.0));
  return {.facing = facing,
          .forward = std::max(craft.acceleration - load, 1 / max_input),
          .backward = std::max(craft.reverse_acceleration + load, 1 / max_input),
          .sideways = std::max(craft.side_acceleration - length(across(model.relative.gravity, facing)), 0.0),
          .by_tilting = may_tilt ? std::min(load * max_tilt, spare_across / 2) : 0};
}

Stance upright_stance(const LegModel& model) {
  return stance_along(model, unit(-model.relative.gravity, model.ship.heading), true);
}

bool is_at_end(const LegModel& model) {
  return length(model.relative.offset) <= model.leg.tolerance && model.speed <= model.leg.speed_tolerance;
}

/// Upright on the way. Once there, or on a leg that does not stop, the leg's heading if it can hover so.
Stance choose_stance(const LegModel& model) {
  const Leg& leg = model.leg;
  if (!leg.has_heading()) return upright_stance(model);
  const Vec3 facing = model.ship.pose_for(nose_side, leg.heading).facing;
  if ((is_at_end(model) || !leg.stops()) && can_hover_facing(model.craft, model.relative.gravity, facing))
    return stance_along(model, facing, false);
  return upright_stance(model);
}

/// Seconds: the response time of the inner loop, for thrusters that need no turn.
double thruster_response(const LegModel& model) {
  constexpr double ticks = 3;
  return ticks * model.ship.dt + model.craft.engine_lag;
}

double sideways_speed(const LegModel& model, const Stance& stance, double distance) {
  const double thrusters = stance.sideways * stopping_share;
  const double both = thrusters + stance.by_tilting * stopping_share;
  const auto speed_for = [&](double response, double deceleration) {
    return deceleration > 0 ? stopping_speed(distance, outer_loop_ratio * response, deceleration, 0) : 0;
  };
  return std::max(speed_for(thruster_response(model), thrusters), speed_for(model.response_time, both));
}

/// Towards the end, on one of the two axes.
struct AxisMotion {
  double distance;
  double speed;
  double acceleration;  ///< The most that it has.
};

/// The speed at which one axis covers the same fraction of its distance each second as the other soon can.
/// Held to that, the stronger axis waits for the weaker, and the path is nearly straight.
double speed_in_step(const LegModel& model, const AxisMotion& axis, const AxisMotion& other) {
  const double other_speed = std::max(other.speed, 0.0) + other.acceleration * model.response_time / 2;
  return other.distance > model.leg.tolerance
             ? axis.distance * other_speed / (other.distance - model.leg.tolerance / 2)
             : max_input;
}

/// The brakes that the stance counts on do not work until the ship has turned to within a tilt of it.
double speed_in_turn(const LegModel& model, const Stance& stance) {
  const double angle = fast_angle_between(model.ship.heading, stance.facing) - max_tilt;
  return angle > 0 ? length(model.relative.offset) / model.ship.turn_time(angle) : max_input;
}

Vec3 wanted_velocity(const LegModel& model, const Stance& stance) {
  const Vec3 offset = model.relative.offset;
  if (!model.leg.stops()) {
    // It closes on the line through the end as well as flying along it, so that it does not cut the corner.
    const Vec3 lateral = across(offset, model.leg.heading);
    const double limit = speed_limit(model.ship, model.leg, unit(offset));
    const Vec3 closing = unit(lateral) * std::min(sideways_speed(model, stance, length(lateral)), limit / 4);
    return unit(unit(offset) * limit + closing) * limit;
  }
  const double ahead = dot(offset, stance.facing);
  const Vec3 lateral = offset - stance.facing * ahead;
  const double braking = (ahead > 0 ? stance.backward : stance.forward) * stopping_share;
  const double axial_speed =
      stopping_speed(std::fabs(ahead), outer_loop_ratio * thruster_response(model), braking, 0);
  const AxisMotion along{std::fabs(ahead),
                         dot(model.relative.velocity, stance.facing) * std::copysign(1.0, ahead),
                         ahead > 0 ? stance.forward : stance.backward};
  const AxisMotion sideways{length(lateral), dot(model.relative.velocity, unit(lateral)),
                            stance.sideways + stance.by_tilting};
  const Vec3 velocity =
      stance.facing * std::copysign(std::min(axial_speed, speed_in_step(model, along, sideways)), ahead) +
      unit(lateral) *
          std::min(sideways_speed(model, stance, sideways.distance), speed_in_step(model, sideways, along));
  return clamp_length(velocity, std::clamp(speed_limit(model.ship, model.leg, unit(velocity)), 0.0,
                                           speed_in_turn(model, stance)));
}

/// Seconds for bang-bang control to stop `distance` ahead, from a speed towards that point. The ship speeds
/// up at a and brakes at b, so its peak speed w has distance = (w^2 - speed^2) / 2a + w^2 / 2b.
double axis_time(double distance, double speed, double a, double b, double drag) {
  const bool overshoots = speed * std::fabs(speed) / (2 * (speed > 0 ? b : a)) > distance;
  if (overshoots) {
    distance = -distance;
    speed = -speed;
    std::swap(a, b);
  }
  const double peak = std::sqrt(std::max((2 * a * distance + speed * speed) * b / (a + b), 0.0));
  return (peak - speed) / a + peak / b + std::fabs(distance) * drag / a;
}

/// Seconds to stop at the end of the leg.
double time_in_stance(const LegModel& model, const Stance& stance) {
  // The ship is taken to fall for the first half of its turn into the stance.
  const RelativeMotion& now = model.relative;
  const double fall = model.ship.time_to_face(stance.facing) / 2;
  const Vec3 offset = now.offset - (now.velocity + now.gravity * (fall / 2)) * model.coast_factor(fall);
  const Vec3 velocity = now.velocity + now.gravity * fall;

  const double drag = model.craft.drag;
  const double axial = axis_time(dot(offset, stance.facing), dot(velocity, stance.facing),
                                 stance.forward * stopping_share, stance.backward * stopping_share, drag);
  const Vec3 lateral = across(offset, stance.facing);
  const Vec3 lateral_velocity = across(velocity, stance.facing);
  const Vec3 towards = unit(lateral, unit(lateral_velocity));
  const auto sideways_time = [&](double spare) {
    const double acceleration = std::max(spare * stopping_share, 1 / max_input);
    return axis_time(length(lateral), dot(lateral_velocity, towards), acceleration, acceleration, drag) +
           length(across(lateral_velocity, towards)) / acceleration;
  };
  const double sideways =
      std::min(sideways_time(stance.sideways),
               sideways_time(stance.sideways + stance.by_tilting) + outer_loop_ratio * model.response_time);
  const double limit = std::max(speed_limit(model.ship, model.leg, unit(offset)), 1 / max_input);
  return fall + std::max({axial, sideways, length(offset) / limit});
}

/// A rough time for the leg by flips and the main engine, which does not depend on a plan having converged.
double time_by_flips(const LegModel& model, double flips) {
  const double spare = std::max(model.craft.acceleration - model.gravity_strength, 1 / max_input);
  const Vec3 offset = model.relative.offset;
  const double limit = std::max(speed_limit(model.ship, model.leg, unit(offset)), 1 / max_input);
  const double burns =
      axis_time(length(offset), dot(model.relative.velocity, unit(offset)), spare, spare, model.craft.drag);
  return flips * model.ship.flip_time + std::max(burns, length(offset) / limit);
}

/// Whether the ship could stop short of the end in a stance that it has yet to turn to.
bool can_stop_in(const LegModel& model, const Stance& stance) {
  const Vec3 velocity = model.relative.velocity;
  if (model.speed <= model.leg.speed_tolerance) return true;
  const double axial_speed = dot(velocity, stance.facing);
  const double axial_time = std::fabs(axial_speed) / (axial_speed > 0 ? stance.backward : stance.forward);
  const double sideways_time = length(across(velocity, stance.facing)) /
                               std::max(stance.sideways + stance.by_tilting / 2, 1 / max_input);
  const double time =
      std::max(axial_time, sideways_time) / (2 * stopping_share) + model.ship.time_to_face(stance.facing) / 2;
  return model.speed * time <= dot(model.relative.offset, velocity) / model.speed + model.leg.tolerance / 2;
}

bool should_hover(const LegModel& model, const Stance& stance, double time, const LegState& state) {
  // The flips that it saves: one to speed up, and one to brake. The gap between these is hysteresis.
  constexpr double flips_to_start = 2;
  constexpr double flips_to_keep = 4;
  if (state.stage == LegStage::hovering)
    return is_at_end(model) || time < time_by_flips(model, flips_to_keep) * 2;
  if (state.mode == ThrustMode::strafe || !(time < time_by_flips(model, flips_to_start))) return false;
  return state.stage != LegStage::braking || can_stop_in(model, stance);
}

Manoeuvre hover(const LegModel& model, const Stance& stance) {
  const RelativeMotion& now = model.relative;
  const Vec3 error = wanted_velocity(model, stance) - now.velocity;
  const Vec3 holding = now.velocity * model.craft.drag - now.gravity;

  // It tilts for what the side thrusters cannot do within the time that a tilt takes.
  const Vec3 slow = across(error / model.response_time + now.velocity * model.craft.drag, stance.facing);
  const Vec3 by_tilting = clamp_length(slow - clamp_length(slow, stance.sideways), stance.by_tilting);
  Pose pose{unit(stance.facing * model.gravity_strength + by_tilting, stance.facing)};
  if (stance.by_tilting == 0 && model.leg.has_heading())
    pose.up = model.ship.pose_for(nose_side, model.leg.heading).up;

  const Vec3 fast = error / thruster_response(model) + holding;
  const double axial = dot(fast, stance.facing);
  const Vec3 lateral = clamp_length(fast - stance.facing * axial, model.craft.side_acceleration) + by_tilting;
  const Vec3 thrust =
      stance.facing * std::clamp(axial, -model.craft.reverse_acceleration, model.craft.acceleration) +
      lateral;
  // Far from its facing, the engine would push the ship in directions in which the stance is slow to stop it.
  constexpr double firing_cone = 0.3;  // Radians.
  return model.ship.steer_to_pose(pose, thrust, firing_cone);
}

}  // namespace

bool can_hover_facing(const Craft& craft, Vec3 gravity, Vec3 facing) {
  constexpr double margin = 1.2;  // Leaves some thrust to steer with.
  const double load = -dot(gravity, facing);
  // To face below the horizon, it must turn through a facing in which the side thrusters bear it all.
  const double side_load = load >= 0 ? length(across(gravity, facing)) : length(gravity);
  return craft.side_acceleration > margin * side_load && craft.reverse_acceleration >= margin * -load &&
         craft.acceleration > load;
}

std::optional<Manoeuvre> try_hover(const LegModel& model, LegState& state) {
  const bool stops = model.leg.stops();
  if (!(model.craft.side_acceleration > 0) || model.craft.light_speed > 0) return std::nullopt;
  // dock() sets the stage itself, to hold a heading against even a slight gravity, or to fly its corridor.
  const bool is_hovering = state.stage == LegStage::hovering && (model.gravity_strength > 0 || !stops);
  if (!(stops ? model.hovers || is_hovering : is_hovering && model.leg.max_speed > 0)) return std::nullopt;
  const Stance stance = choose_stance(model);
  const Vec3 offset = model.relative.offset;
  const double time =
      stops ? time_in_stance(model, upright_stance(model)) : length(offset) / model.leg.max_speed;
  if (stops && !should_hover(model, stance, time, state)) return std::nullopt;

  state.stage = LegStage::hovering;
  state.timings = {};
  Manoeuvre result = hover(model, stance);
  const Vec3 velocity = model.relative.velocity;
  const bool is_there = stops && is_at_end(model);
  result.phase = is_there
                     ? PilotPhase::holding
                     : (dot(result.thrust + model.relative.gravity, velocity) < 0 ? PilotPhase::braking
                                                                                  : PilotPhase::boosting);
  result.time_to_go = time;
  if (stops) {
    // For keep_clear(): two equal burns that end at rest on the goal.
    const double half = std::max(time / 2, model.ship.dt);
    const Vec3 peak = offset / half - velocity / 2;
    result.first_burn = {0, half, peak - velocity};
    result.second_burn = {half, half, -peak};
  }
  return result;
}

}  // namespace skua::pilot_detail
