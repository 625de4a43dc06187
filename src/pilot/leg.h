// The core that every order shares: flying one leg, to a point that moves.
#pragma once

#include <array>

#include "pilot/airframe.h"

namespace skua::pilot_detail {

/// Ways to speed up and slow down.
enum Drive : uint64_t {
  flip,     ///< The main engine both ways, turning round between.
  reverse,  ///< The main engine, then the reverse thrusters.
  sidle,    ///< Whichever thrusters point the right way, with no turn.
  drive_count,
};

enum class Stage : uint64_t { boosting, cruising, braking, settling, resting };

struct Leg {
  Goal goal;
  double standoff = 0;   ///< The leg ends this far short of the goal.
  double tolerance = 0;  ///< How far from that end is near enough; 0 for no leg.
  double slow = 0;       ///< The relative speed that counts as stopped.
  double cap = 0;        ///< On the relative speed; 0 for none.
  double end_speed = 0;  ///< The most to pass the end at: 0 to stop, max_input for any.
  Vec3 heading;          ///< Of the nose at the end; unit or zero.
};

/// The durations of a plan, from which the next tick's search starts.
struct Timing {
  double first_turn = 0;
  double burn = 0;
  double second_turn = 0;
};

struct LegState {
  Stage stage = Stage::boosting;
  Drive drive = flip;
  std::array<Timing, drive_count> timings{};
};

struct PilotState {
  static constexpr uint64_t current_tag = 0x70696c6f74000001;
  uint64_t tag = current_tag;
  Leg leg;
  LegState flight;
  double dt = 0;
  double time_to_go = 0;
  uint64_t step = 0;    ///< The order's own progress: a waypoint, or a stage of docking.
  uint64_t choice = 0;  ///< One more than the arc or face in use.
  uint64_t classic = 0;
  AvoidMemory avoidance;
};

/// The leg from the goal's point of view.
struct Relative {
  Vec3 offset;    ///< To the leg's end.
  Vec3 velocity;  ///< The ship's.
  Vec3 pull;      ///< Its acceleration with the engine off, apart from drag on this velocity.
};

Relative relative_to(const Airframe& frame, const Leg& leg);

/// The most speed along a unit direction, relative to the goal, that the limits allow; 0 or less if they
/// allow none.
double speed_limit(const Airframe& frame, const Leg& leg, Vec3 direction);

/// The speed from which a ship coasts for `delay` seconds and then brakes to rest within a distance.
double stopping_speed(double distance, double delay, double braking, double drag);

Manoeuvre fly_leg(const Airframe& frame, const Leg& leg, LegState& state);

/// A full burn that meets the goal at the earliest time. False if that would end too fast for the leg.
bool ram(const Airframe& frame, const Leg& leg, const Relative& relative, Manoeuvre& result);

/// The classic arrival-time iteration.
Manoeuvre fly_classic(const Airframe& frame, const Leg& leg, LegState& state);

}  // namespace skua::pilot_detail
