// Generated from the C++ headers by ./dev bindings. Do not edit.
// Thrust allocation: finds the throttles that give a wanted force and torque, for any arrangement of
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_THRUST_H
#define SKUA_C_THRUST_H

#include <skua/c/envelope.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The first three modes meet any request that the ship can, and differ in what they give when it cannot. The
/// last two are simple classic methods, which may miss either way.
typedef int32_t SkuaAllocationMode;
enum {
  /// As much of the torque as possible, then the largest fraction of the force. If no fraction of the force
  /// is possible, it gives the nearest force that is, so that a damaged ship still moves and does not spin.
  SKUA_ALLOCATION_MODE_ATTITUDE_FIRST = 0,
  /// The largest fraction of the whole request, with no stray force or torque.
  SKUA_ALLOCATION_MODE_SCALED = 1,
  SKUA_ALLOCATION_MODE_NEAREST = 2,  ///< The least squared error in force and in torque / lever.
  /// Throttle = direction . force + torque axis . torque. Pass stick values, up to about 1.
  SKUA_ALLOCATION_MODE_DOT = 3,
  SKUA_ALLOCATION_MODE_PINV = 4,  ///< Corrects the error by the pseudo-inverse and clamps, up to 100 times.
};

/// How to choose among throttles that give the same force and torque.
typedef int32_t SkuaSharing;
enum {
  /// Within 0.05% of the least fuel. Equally good thrusters get equal throttles.
  SKUA_SHARING_LEAST_FUEL = 0,
  SKUA_SHARING_EVEN = 1,  ///< Many thrusters at low power: the least sum of fuel times throttle.
};

/// Why the iteration of AllocationMode::pinv stopped.
typedef int32_t SkuaPinvEnding;
enum {
  SKUA_PINV_ENDING_NONE = 0,  ///< Another mode was used.
  SKUA_PINV_ENDING_CONVERGED = 1,  ///< The summed error fell under 1e-4.
  SKUA_PINV_ENDING_UNCHANGING = 2,  ///< The summed change of throttle fell under 1e-6.
  SKUA_PINV_ENDING_UNCONVERGED = 3,  ///< Neither happened in 100 rounds.
};

typedef struct SkuaThruster {
  SkuaVec3 position;  ///< Where its force acts.
  SkuaVec3 direction;  ///< Of the force on the ship; any length but 0.
  double max;  ///< The force at throttle 1; 0 or more.
  double min;  ///< The lowest throttle, -1 to 0. Below 0, it can fire in reverse.
  double health;  ///< The fraction of its force that is left, 0 to 1; 0 if destroyed.
  double cost;  ///< Fuel used per second for each unit of force; 0 or more.
  double gimbal;  ///< Radians that it can swivel, 0 to pi/2. Must be 0 if it reverses.
  SkuaVec3 hinge;  ///< The axis that it swivels about; zero to swivel in a cone.
  double spool_time;  ///< Seconds from throttle 0 to 1, or back; 0 for instant.
  bool on_off;  ///< It fires only in full pulses. It cannot also have a spool time.
  uint8_t padding0[7];
} SkuaThruster;
SKUA_API SkuaThruster skua_thruster_defaults(void);

/// A Thruster in a flat game.
typedef struct SkuaThruster2D {
  SkuaVec2 position;  ///< Where its force acts.
  SkuaVec2 direction;  ///< Of the force on the ship; any length but 0.
  double max;  ///< The force at throttle 1; 0 or more.
  double min;  ///< The lowest throttle, -1 to 0. Below 0, it can fire in reverse.
  double health;  ///< The fraction of its force that is left, 0 to 1; 0 if destroyed.
  double cost;  ///< Fuel used per second for each unit of force; 0 or more.
  double gimbal;  ///< Radians that it can swivel each way, 0 to pi/2. Must be 0 if it reverses.
  double spool_time;  ///< Seconds from throttle 0 to 1, or back; 0 for instant.
  bool on_off;  ///< It fires only in full pulses. It cannot also have a spool time.
  uint8_t padding0[7];
} SkuaThruster2D;
SKUA_API SkuaThruster2D skua_thruster_2d_defaults(void);

/// A ship's thrusters, which the caller owns. Any of it may change between ticks.
typedef struct SkuaLayout {
  const SkuaThruster* thrusters;  ///< In any order.
  int32_t thruster_count;  ///< 0 to 100,000.
  uint8_t padding0[4];
  SkuaVec3 centre;  ///< The centre of mass.
} SkuaLayout;
SKUA_API SkuaLayout skua_layout_defaults(void);

/// A Layout in a flat game.
typedef struct SkuaLayout2D {
  const SkuaThruster2D* thrusters;  ///< In any order.
  int32_t thruster_count;  ///< 0 to 100,000.
  uint8_t padding0[4];
  SkuaVec2 centre;  ///< The centre of mass.
} SkuaLayout2D;
SKUA_API SkuaLayout2D skua_layout_2d_defaults(void);

/// What one thruster does on this tick. Pass it back on the next tick, since spooling and pulses carry on
/// from it. Start with zeros.
typedef struct SkuaFiring {
  double throttle;  ///< From the thruster's `min` to 1.
  SkuaVec3 force;  ///< Apply this at the thruster's position. It includes damage and swivel.
  double owed;  ///< For pulses: throttle times seconds that is still to be delivered.
} SkuaFiring;
SKUA_API SkuaFiring skua_firing_defaults(void);

/// A Firing in a flat game.
typedef struct SkuaFiring2D {
  double throttle;  ///< From the thruster's `min` to 1.
  SkuaVec2 force;  ///< Apply this at the thruster's position. It includes damage and swivel.
  double owed;  ///< For pulses: throttle times seconds that is still to be delivered.
} SkuaFiring2D;
SKUA_API SkuaFiring2D skua_firing_2d_defaults(void);

typedef struct SkuaAllocationSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaAllocationMode mode;  ///< What to give if the request is too much.
  SkuaSharing sharing;  ///< Not used by `dot` and `pinv`.
  uint8_t padding0[4];
  /// For `nearest`: the length that a torque error is divided by, to compare it with a force error. 0 for the
  /// root mean square of the thrusters' distances from the centre.
  double lever;
  bool ignore_force[3];  ///< For x, y and z: any force along that axis is acceptable.
  bool ignore_torque[3];  ///< Likewise for torque. A 2D ship turns about z.
  uint8_t padding1[2];
} SkuaAllocationSettings;
SKUA_API void skua_allocation_settings_init(SkuaAllocationSettings* value, uint32_t size);
static inline SkuaAllocationSettings skua_allocation_settings_defaults(void) {
  SkuaAllocationSettings value;
  skua_allocation_settings_init(&value, sizeof value);
  return value;
}

/// What the thrusters give in total. On-off thrusters count at their mean throttle.
typedef struct SkuaAllocation {
  SkuaStatus status;  ///< ok within 0.002% of the request; unreachable if none of it is given.
  uint8_t padding0[4];
  SkuaVec3 force;  ///< The total force.
  SkuaVec3 torque;  ///< The total torque about the centre of mass.
  double scale;  ///< The fraction of the request that is given, 0 to 1.
  double fuel;  ///< Used per second: the sum of force times cost.
  int32_t rounds;  ///< The solver's iterations, which are the same on every machine.
  SkuaPinvEnding ending;  ///< For `pinv`.
} SkuaAllocation;
SKUA_API SkuaAllocation skua_allocation_defaults(void);

/// An Allocation in a flat game.
typedef struct SkuaAllocation2D {
  SkuaStatus status;  ///< ok within 0.002% of the request; unreachable if none of it is given.
  uint8_t padding0[4];
  SkuaVec2 force;  ///< The total force.
  double torque;  ///< About the centre of mass; positive from +x towards +y.
  double scale;  ///< The fraction of the request that is given, 0 to 1.
  double fuel;  ///< Used per second: the sum of force times cost.
  int32_t rounds;  ///< The solver's iterations, which are the same on every machine.
  SkuaPinvEnding ending;  ///< For `pinv`.
} SkuaAllocation2D;
SKUA_API SkuaAllocation2D skua_allocation_2d_defaults(void);

/// A warm start for the solver. Keep one for each ship; zero is fresh. It makes the next call quicker, and
/// changes its answer only by rounding.
typedef struct SkuaAllocationMemory {
  uint64_t opaque[48];
} SkuaAllocationMemory;

/// The result of most_thrust().
typedef struct SkuaMostThrust {
  SkuaStatus status;  ///< unreachable if the ship can give none of it.
  uint8_t padding0[4];
  double multiple;  ///< Of the force and torque that were passed in.
} SkuaMostThrust;
SKUA_API SkuaMostThrust skua_most_thrust_defaults(void);

/// The number of doubles of scratch that the functions below need; 0 for an invalid list. It depends only on
/// the number of thrusters and on their `min`, `gimbal`, `hinge` and `spool_time`. Ships may share scratch,
/// one call at a time.
SKUA_API int32_t skua_thrust_scratch_count(const SkuaLayout* layout);

/// In 2D. The number of doubles of scratch that the functions below need; 0 for an invalid list. It depends
/// only on the number of thrusters and on their `min`, `gimbal`, `hinge` and `spool_time`. Ships may share
/// scratch, one call at a time.
SKUA_API int32_t skua_thrust_scratch_count_2d(const SkuaLayout2D* layout);

/// Finds the throttles for a force and a torque, and writes one firing for each thruster. A dt of 0 gives the
/// steady answer, with no spooling or pulses. If an argument is invalid, every thruster is turned off.
SKUA_API SkuaAllocation skua_allocate(const SkuaLayout* layout, SkuaVec3 force, SkuaVec3 torque,
    SkuaFiring* firings, int32_t firing_count, double* scratch, int32_t scratch_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings);

/// In 2D. Finds the throttles for a force and a torque, and writes one firing for each thruster. A dt of 0
/// gives the steady answer, with no spooling or pulses. If an argument is invalid, every thruster is turned
/// off.
SKUA_API SkuaAllocation2D skua_allocate_2d(const SkuaLayout2D* layout, SkuaVec2 force, double torque,
    SkuaFiring2D* firings, int32_t firing_count, double* scratch, int32_t scratch_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings);

/// How many doubles prepare_layout() needs; 0 for an invalid list. It depends on the same things as scratch.
SKUA_API int32_t skua_prepared_layout_count(const SkuaLayout* layout);

/// In 2D. How many doubles prepare_layout() needs; 0 for an invalid list. It depends on the same things as
/// scratch.
SKUA_API int32_t skua_prepared_layout_count_2d(const SkuaLayout2D* layout);

/// Checks a layout and copies it into `prepared`, in the solver's own form. Call it again when the layout
/// changes. The contents are private, and may be moved or copied but not saved for another version.
SKUA_API SkuaStatus skua_prepare_layout(const SkuaLayout* layout, double* prepared,
    int32_t prepared_count);

/// In 2D. Checks a layout and copies it into `prepared`, in the solver's own form. Call it again when the
/// layout changes. The contents are private, and may be moved or copied but not saved for another version.
SKUA_API SkuaStatus skua_prepare_layout_2d(const SkuaLayout2D* layout, double* prepared,
    int32_t prepared_count);

/// As allocate(), with the same bits, and quicker. It works in `prepared` and needs no scratch. Ships with
/// the same layout may share that, one call at a time. Invalid unless prepare_layout() succeeded.
SKUA_API SkuaAllocation skua_allocate_prepared(double* prepared, int32_t prepared_count, SkuaVec3 force,
    SkuaVec3 torque, SkuaFiring* firings, int32_t firing_count, SkuaAllocationMemory* memory, double dt,
    const SkuaAllocationSettings* settings);

/// In 2D. As allocate(), with the same bits, and quicker. It works in `prepared` and needs no scratch. Ships
/// with the same layout may share that, one call at a time. Invalid unless prepare_layout() succeeded.
SKUA_API SkuaAllocation2D skua_allocate_prepared_2d(double* prepared, int32_t prepared_count,
    SkuaVec2 force, double torque, SkuaFiring2D* firings, int32_t firing_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings);

/// The largest multiple of a force and a torque that the ship can give, with no stray force or torque. They
/// must not both be zero.
SKUA_API SkuaMostThrust skua_most_thrust(const SkuaLayout* layout, SkuaVec3 force, SkuaVec3 torque,
    double* scratch, int32_t scratch_count);

/// In 2D. The largest multiple of a force and a torque that the ship can give, with no stray force or torque.
/// They must not both be zero.
SKUA_API SkuaMostThrust skua_most_thrust_2d(const SkuaLayout2D* layout, SkuaVec2 force, double torque,
    double* scratch, int32_t scratch_count);

/// Measures the ship's limits, for attitude control and the autopilot. It costs about as much as two hundred
/// calls to allocate(), so call it only when the layout changes. In 2D, only the six motions in the plane can
/// count as lacking.
SKUA_API SkuaShipLimits skua_measure_limits(const SkuaLayout* layout, double* scratch,
    int32_t scratch_count);

/// In 2D. Measures the ship's limits, for attitude control and the autopilot. It costs about as much as two
/// hundred calls to allocate(), so call it only when the layout changes. In 2D, only the six motions in the
/// plane can count as lacking.
SKUA_API SkuaShipLimits skua_measure_limits_2d(const SkuaLayout2D* layout, double* scratch,
    int32_t scratch_count);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
