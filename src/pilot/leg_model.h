// What the phases of a planned leg share: this tick's state, and the kinematics of coasting and braking.
#pragma once

#include <optional>

#include "pilot/leg.h"

namespace skua::pilot_detail {

/// Braking is planned on this fraction of the thrust. The rest is kept for steering and for errors.
inline constexpr double braking_share = 0.96;

/// A ship that must pass the end on a given heading ends its burns this many flip times before it gets there.
/// That leaves time to trim its course, and then to turn.
inline constexpr double final_turn_flips = 1.5;

/// The acceleration along a unit direction, from gravity and from a thrust that must also cancel the gravity
/// across that direction.
inline double net_acceleration(Vec3 direction, double thrust, Vec3 gravity) {
  constexpr double floor_divisor = 50;  // At least 2% of the thrust, so that times and distances stay finite.
  const Vec3 lateral = across(gravity, direction);
  const double axial_thrust = std::sqrt(std::max(thrust * thrust - dot(lateral, lateral), 0.0));
  return std::max(dot(gravity, direction) + axial_thrust, thrust / floor_divisor);
}

/// One tick's view of a leg. The ship must have some acceleration.
struct LegModel {
  LegModel(const ShipModel& ship_model, const Leg& flown_leg);

  [[nodiscard]] bool can_use(ThrustMode mode) const {
    if (mode == ThrustMode::strafe) return ship.strafe_acceleration > min_thrust_to_weight * gravity_strength;
    if (mode == ThrustMode::reverse)
      return craft.reverse_acceleration > min_thrust_to_weight * gravity_strength;
    return true;
  }
  [[nodiscard]] double boost_thrust(ThrustMode mode) const {
    return mode == ThrustMode::strafe ? ship.strafe_acceleration : craft.acceleration;
  }
  [[nodiscard]] double brake_thrust(ThrustMode mode) const {
    return mode == ThrustMode::reverse ? craft.reverse_acceleration : boost_thrust(mode);
  }

  /// The deceleration of a ship that moves along a unit course, on a fraction of its braking thrust.
  [[nodiscard]] double deceleration(Vec3 course, ThrustMode mode, double share = braking_share) const {
    return net_acceleration(-course, brake_thrust(mode) * share / braking_inertia, relative.gravity);
  }
  /// The way to face so that the braking thrusters push along `thrust`.
  [[nodiscard]] Vec3 brake_facing(Vec3 thrust, ThrustMode mode) const {
    return unit(mode == ThrustMode::reverse ? -thrust : thrust, ship.heading);
  }
  [[nodiscard]] double time_to_face(Vec3 facing, ThrustMode mode) const {
    return mode == ThrustMode::strafe ? 0 : ship.time_to_face(facing);
  }
  [[nodiscard]] double time_to_turn(Vec3 from, Vec3 to, ThrustMode mode) const {
    return mode == ThrustMode::strafe ? 0 : ship.turn_time(fast_angle_between(from, to));
  }

  /// v^2 / (2 a), where a includes the drag at half of the starting speed.
  [[nodiscard]] double braking_distance(double from_speed, double braking) const {
    return from_speed * from_speed / (2 * braking + craft.drag * from_speed);
  }
  /// A coasting ship moves by its velocity times this. It is (1 - e^-x) / drag, where x = drag * time and e^x
  /// is taken as 1 + x + x^2 / 2. With no drag it is `time`.
  [[nodiscard]] double coast_factor(double time) const {
    const double x = craft.drag * time;
    return time * (1 + x / 2) / (1 + x + x * x / 2);
  }

  /// Applies a thrust without turning for it. The ship turns to the leg's heading, if that has one.
  [[nodiscard]] Manoeuvre strafe(Vec3 thrust) const {
    return ship.strafe(leg.has_heading() ? ship.pose_for(nose_side, leg.heading) : Pose{ship.coast().facing},
                       thrust);
  }

  const ShipModel& ship;
  const Craft& craft;
  const Leg& leg;
  RelativeMotion relative;
  double speed;             ///< The length of relative.velocity.
  double gravity_strength;  ///< The length of relative.gravity.
  /// Gravity is too strong to coast through, so the engine never rests and the ship steers by tilting it.
  bool hovers;
  double response_time;  ///< Seconds over which a small error of velocity is corrected.

  // These differ from their Newtonian values only for a ship with a light speed.
  Vec3 momentum;               ///< Per unit mass, less the goal's: the impulse that stopping must remove.
  double lorentz = 1;          ///< The ship's Lorentz factor.
  double braking_inertia = 1;  ///< How many times further it needs to stop than a Newtonian ship would.

 private:
  void allow_for_light_speed();
};

/// A turn, a burn, a second turn and a braking burn. Velocities are relative to the goal.
struct Plan {
  Vec3 impulse;                 ///< The first burn's thrust times its duration.
  Vec3 cruise_velocity;         ///< At the end of the first burn.
  double brake_start = 0;       ///< Seconds from now.
  double brake_time = 0;        ///< Seconds.
  bool at_speed_limit = false;  ///< The speed limit, and not the room to brake, sets the cruising speed.

  [[nodiscard]] double total_time() const { return brake_start + brake_time; }
  /// A first burn that only slows the ship is made by the reverse thrusters, in their mode, with no flip.
  [[nodiscard]] bool reverses(ThrustMode mode) const {
    return mode == ThrustMode::reverse && dot(impulse, cruise_velocity) < 0;
  }
};

/// Plans in each mode that the ship can use. Returns the quickest plan, and sets `state.mode` to its mode.
Plan choose_plan(const LegModel& model, LegState& state);

/// Seconds. A first burn that would be shorter than this is throttled down to last this long.
double min_burn_time(const LegModel& model, const Plan& plan, ThrustMode mode);

// The phases. Each try_ function returns nothing, and leaves the state alone, if it is not its turn.
Manoeuvre boost(const LegModel& model, const Plan& plan, LegState& state);
std::optional<Manoeuvre> try_brake(const LegModel& model, LegState& state);
std::optional<Manoeuvre> try_hover(const LegModel& model, LegState& state);
std::optional<Manoeuvre> try_settle(const LegModel& model, LegState& state);
std::optional<Manoeuvre> try_pass(const LegModel& model, const LegState& state);

}  // namespace skua::pilot_detail
