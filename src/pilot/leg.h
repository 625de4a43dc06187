// A leg is the unit that every travel order is made of: fly to a point, which may be moving, and get there at
// no more than a given speed. leg.cpp says how one is flown.
#pragma once

#include <array>
#include <cassert>

#include "pilot/ship_model.h"

namespace skua::pilot_detail {

/// The end speed of a leg that need not slow down.
inline constexpr double any_speed = max_input;

/// Speeds are relative to the goal.
struct Leg {
  Goal goal;
  double standoff = 0;         ///< The leg ends this far short of the goal.
  double tolerance = 0;        ///< The distance from that end that counts as arrived; 0 for no leg.
  double speed_tolerance = 0;  ///< The speed that counts as stopped.
  double max_speed = 0;        ///< On the way; 0 for no limit.
  double end_speed = 0;        ///< The most at the end: 0 to stop, or up to any_speed.
  Vec3 heading;                ///< Of the nose at the end; unit, or zero for any.

  [[nodiscard]] bool stops() const { return end_speed == 0; }
  [[nodiscard]] bool has_heading() const { return heading != Vec3{}; }
};

/// A leg that stops near a goal. The ship must end in the shell between `min_distance` from the goal's centre
/// and the settings' distance, so the leg ends in the middle of that shell.
Leg leg_to_stop(const Goal& goal, double min_distance, const ApproachSettings& settings);

/// A point at a fixed offset from a body, in axes that turn at a steady angular velocity.
inline Goal attached_point(const Goal& body, Vec3 offset, Vec3 angular_velocity) {
  const Vec3 velocity = cross(angular_velocity, offset);
  return {body.position + offset, body.velocity + velocity,
          body.acceleration + cross(angular_velocity, velocity)};
}

/// Which thrusters speed the ship up and slow it down.
enum class ThrustMode : uint16_t {
  flip,     ///< The main engine for both, with a turn between.
  reverse,  ///< The main engine, then the reverse thrusters.
  strafe,   ///< Whichever thrusters point the right way, with no turn.
};
inline constexpr std::size_t thrust_mode_count = 3;

enum class LegStage : uint16_t {
  boosting,  ///< Turning for the first burn, or making it.
  cruising,  ///< Coasting at the speed limit.
  braking,   ///< Committed to the braking burn.
  settling,  ///< Near the end, cancelling the last of its speed.
  resting,   ///< Stopped, with the engine off.
  hovering,  ///< Holding itself up against gravity, and moving on its side thrusters.
};

/// The durations of a plan, in seconds. A `burn` of 0 means that there is no plan.
struct Timing {
  double first_turn = 0;
  double burn = 0;
  double second_turn = 0;
};

/// What a leg remembers from tick to tick.
struct LegState {
  LegStage stage = LegStage::boosting;
  ThrustMode mode = ThrustMode::flip;
  uint32_t brake_is_lit = 0;  ///< 1 if the engine was firing on the last tick of the braking stage.
  std::array<Timing, thrust_mode_count> timings{};  ///< The last plan in each mode, as a warm start.

  Timing& timing_for(ThrustMode thrust_mode) {
    assert(is_valid_enum(thrust_mode, ThrustMode::strafe));
    return timings[static_cast<std::size_t>(thrust_mode)];
  }
};

/// The ship's motion in the frame of the leg's goal.
struct RelativeMotion {
  Vec3 offset;    ///< From the ship to the leg's end.
  Vec3 velocity;  ///< Of the ship.
  /// Effective gravity: the ship's acceleration in this frame with its engine off, apart from the drag on
  /// `velocity`. It is real gravity, less the goal's acceleration and the drag on the goal's velocity.
  Vec3 gravity;
};

RelativeMotion relative_motion(const ShipModel& ship, const Leg& leg);

/// Whether the ship comes within the leg's tolerance of its end during this tick.
bool passes_end(const ShipModel& ship, const Leg& leg);

/// The highest speed along a unit direction, relative to the goal, that the ship and the leg allow. It is 0
/// or less if they allow none, and max_input if there is no limit.
double speed_limit(const ShipModel& ship, const Leg& leg, Vec3 direction);

/// The speed from which a ship can coast for `delay` seconds and then brake to rest within a distance.
double stopping_speed(double distance, double delay, double deceleration, double drag);

/// Whether a ship that hovers can turn to a unit facing, and stay in place throughout on its side thrusters.
bool can_hover_facing(const Craft& craft, Vec3 gravity, Vec3 facing);

/// This tick's controls, by PilotMethod::planned.
Manoeuvre fly_planned(const ShipModel& ship, const Leg& leg, LegState& state);

/// This tick's controls, by PilotMethod::classic.
Manoeuvre fly_classic(const ShipModel& ship, const Leg& leg, LegState& state);

}  // namespace skua::pilot_detail
