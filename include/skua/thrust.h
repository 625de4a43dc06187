// Thrust allocation: finds the throttles that give a wanted force and torque, for any arrangement of
// thrusters.
//
// Everything is in the ship's own axes. A thruster's torque is (position - centre) x force.
#pragma once

#include <cstdint>

#include "skua/envelope.h"
#include "skua/math.h"

namespace skua {

struct Thruster {
  Vec3 position = {};     ///< Where its force acts.
  Vec3 direction = {};    ///< Of the force on the ship; any length but 0.
  double max = 0;         ///< The force at throttle 1; 0 or more.
  double min = 0;         ///< The lowest throttle, -1 to 0. Below 0, it can fire in reverse.
  double health = 1;      ///< The fraction of its force that is left, 0 to 1; 0 if destroyed.
  double cost = 1;        ///< Fuel used per second for each unit of force; 0 or more.
  double gimbal = 0;      ///< Radians that it can swivel, 0 to pi/2. Must be 0 if it reverses.
  Vec3 hinge = {};        ///< The axis that it swivels about; zero to swivel in a cone.
  double spool_time = 0;  ///< Seconds from throttle 0 to 1, or back; 0 for instant.
  bool on_off = false;    ///< It fires only in full pulses. It cannot also have a spool time.
};

/// A Thruster in a flat game.
struct Thruster2D {
  Vec2 position = {};     ///< Where its force acts.
  Vec2 direction = {};    ///< Of the force on the ship; any length but 0.
  double max = 0;         ///< The force at throttle 1; 0 or more.
  double min = 0;         ///< The lowest throttle, -1 to 0. Below 0, it can fire in reverse.
  double health = 1;      ///< The fraction of its force that is left, 0 to 1; 0 if destroyed.
  double cost = 1;        ///< Fuel used per second for each unit of force; 0 or more.
  double gimbal = 0;      ///< Radians that it can swivel each way, 0 to pi/2. Must be 0 if it reverses.
  double spool_time = 0;  ///< Seconds from throttle 0 to 1, or back; 0 for instant.
  bool on_off = false;    ///< It fires only in full pulses. It cannot also have a spool time.
};

/// A ship's thrusters, which the caller owns. Any of it may change between ticks.
struct Layout {
  const Thruster* thrusters = nullptr;  ///< In any order.
  int32_t thruster_count = 0;           ///< 0 to 100,000.
  Vec3 centre = {};                     ///< The centre of mass.
};

/// A Layout in a flat game.
struct Layout2D {
  const Thruster2D* thrusters = nullptr;  ///< In any order.
  int32_t thruster_count = 0;             ///< 0 to 100,000.
  Vec2 centre = {};                       ///< The centre of mass.
};

/// What one thruster does on this tick. Pass it back on the next tick, since spooling and pulses carry on
/// from it. Start with zeros.
struct Firing {
  double throttle = 0;  ///< From the thruster's `min` to 1.
  Vec3 force = {};      ///< Apply this at the thruster's position. It includes damage and swivel.
  double owed = 0;      ///< For pulses: throttle times seconds that is still to be delivered.
};

/// A Firing in a flat game.
struct Firing2D {
  double throttle = 0;  ///< From the thruster's `min` to 1.
  Vec2 force = {};      ///< Apply this at the thruster's position. It includes damage and swivel.
  double owed = 0;      ///< For pulses: throttle times seconds that is still to be delivered.
};

/// The first three modes meet any request that the ship can, and differ in what they give when it cannot. The
/// last two are simple classic methods, which may miss either way.
enum class AllocationMode : int32_t {
  /// As much of the torque as possible, then the largest fraction of the force. If no fraction of the force
  /// is possible, it gives the nearest force that is, so that a damaged ship still moves and does not spin.
  attitude_first,
  scaled,   ///< The largest fraction of the whole request, with no stray force or torque.
  nearest,  ///< The least squared error in force and in torque / lever.
  dot,      ///< Throttle = direction . force + torque axis . torque. Pass stick values, up to about 1.
  pinv,     ///< Corrects the error by the pseudo-inverse and clamps, up to 100 times.
};

/// How to choose among throttles that give the same force and torque.
enum class Sharing : int32_t {
  least_fuel,  ///< Within 0.05% of the least fuel. Equally good thrusters get equal throttles.
  even,        ///< Many thrusters at low power: the least sum of fuel times throttle.
};

/// Why the iteration of AllocationMode::pinv stopped.
enum class PinvEnding : int32_t {
  none,         ///< Another mode was used.
  converged,    ///< The summed error fell under 1e-4.
  unchanging,   ///< The summed change of throttle fell under 1e-6.
  unconverged,  ///< Neither happened in 100 rounds.
};

struct AllocationSettings {
  AllocationMode mode = AllocationMode::attitude_first;  ///< What to give if the request is too much.
  Sharing sharing = Sharing::least_fuel;                 ///< Not used by `dot` and `pinv`.
  /// For `nearest`: the length that a torque error is divided by, to compare it with a force error. 0 for the
  /// root mean square of the thrusters' distances from the centre.
  double lever = 0;
  bool ignore_force[3] = {};   ///< For x, y and z: any force along that axis is acceptable.
  bool ignore_torque[3] = {};  ///< Likewise for torque. A 2D ship turns about z.
};

/// What the thrusters give in total. On-off thrusters count at their mean throttle.
struct Allocation {
  Status status = Status::ok;  ///< ok within 0.002% of the request; unreachable if none of it is given.
  Vec3 force = {};             ///< The total force.
  Vec3 torque = {};            ///< The total torque about the centre of mass.
  double scale = 0;            ///< The fraction of the request that is given, 0 to 1.
  double fuel = 0;             ///< Used per second: the sum of force times cost.
  int32_t rounds = 0;          ///< The solver's iterations, which are the same on every machine.
  PinvEnding ending = PinvEnding::none;  ///< For `pinv`.
};

/// An Allocation in a flat game.
struct Allocation2D {
  Status status = Status::ok;  ///< ok within 0.002% of the request; unreachable if none of it is given.
  Vec2 force = {};             ///< The total force.
  double torque = 0;           ///< About the centre of mass; positive from +x towards +y.
  double scale = 0;            ///< The fraction of the request that is given, 0 to 1.
  double fuel = 0;             ///< Used per second: the sum of force times cost.
  int32_t rounds = 0;          ///< The solver's iterations, which are the same on every machine.
  PinvEnding ending = PinvEnding::none;  ///< For `pinv`.
};

/// A warm start for the solver. Keep one for each ship; zero is fresh. It makes the next call quicker, and
/// changes its answer only by rounding.
struct AllocationMemory {
  uint64_t opaque[48] = {};
};

/// The result of most_thrust().
struct MostThrust {
  Status status = Status::ok;  ///< unreachable if the ship can give none of it.
  double multiple = 0;         ///< Of the force and torque that were passed in.
};

/// The number of doubles of scratch that the functions below need; 0 for an invalid list. It depends only on
/// the number of thrusters and on their `min`, `gimbal`, `hinge` and `spool_time`. Ships may share scratch,
/// one call at a time.
int32_t thrust_scratch_count(const Layout& layout);
int32_t thrust_scratch_count_2d(const Layout2D& layout);

/// Finds the throttles for a force and a torque, and writes one firing for each thruster. A dt of 0 gives the
/// steady answer, with no spooling or pulses. If an argument is invalid, every thruster is turned off.
Allocation allocate(const Layout& layout, Vec3 force, Vec3 torque, Firing* firings, int32_t firing_count,
                    double* scratch, int32_t scratch_count, AllocationMemory& memory, double dt,
                    const AllocationSettings& settings = {});
Allocation2D allocate_2d(const Layout2D& layout, Vec2 force, double torque, Firing2D* firings,
                         int32_t firing_count, double* scratch, int32_t scratch_count,
                         AllocationMemory& memory, double dt, const AllocationSettings& settings = {});

/// How many doubles prepare_layout() needs; 0 for an invalid list. It depends on the same things as scratch.
int32_t prepared_layout_count(const Layout& layout);
int32_t prepared_layout_count_2d(const Layout2D& layout);

/// Checks a layout and copies it into `prepared`, in the solver's own form. Call it again when the layout
/// changes. The contents are private, and may be moved or copied but not saved for another version.
Status prepare_layout(const Layout& layout, double* prepared, int32_t prepared_count);
Status prepare_layout_2d(const Layout2D& layout, double* prepared, int32_t prepared_count);

/// As allocate(), with the same bits, and quicker. It works in `prepared` and needs no scratch. Ships with
/// the same layout may share that, one call at a time. Invalid unless prepare_layout() succeeded.
Allocation allocate_prepared(double* prepared, int32_t prepared_count, Vec3 force, Vec3 torque,
                             Firing* firings, int32_t firing_count, AllocationMemory& memory, double dt,
                             const AllocationSettings& settings = {});
Allocation2D allocate_prepared_2d(double* prepared, int32_t prepared_count, Vec2 force, double torque,
                                  Firing2D* firings, int32_t firing_count, AllocationMemory& memory,
                                  double dt, const AllocationSettings& settings = {});

/// The largest multiple of a force and a torque that the ship can give, with no stray force or torque. They
/// must not both be zero.
MostThrust most_thrust(const Layout& layout, Vec3 force, Vec3 torque, double* scratch, int32_t scratch_count);
MostThrust most_thrust_2d(const Layout2D& layout, Vec2 force, double torque, double* scratch,
                          int32_t scratch_count);

/// Measures the ship's limits, for attitude control and the autopilot. It costs about as much as two hundred
/// calls to allocate(), so call it only when the layout changes. In 2D, only the six motions in the plane can
/// count as lacking.
ShipLimits measure_limits(const Layout& layout, double* scratch, int32_t scratch_count);
ShipLimits measure_limits_2d(const Layout2D& layout, double* scratch, int32_t scratch_count);

}  // namespace skua
