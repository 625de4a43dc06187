// Generated from the C++ headers by ./dev bindings. Do not edit.
// Thrusters: the throttles that give a force and a torque, wherever a player has bolted the engines.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_THRUST_H
#define SKUA_C_THRUST_H

#include <skua/c/envelope.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What to give when the request is more than the ship has.
typedef int32_t SkuaAllocationMode;
enum {
  /// The torque, or its largest share; then the largest share of the force. Where no share can be had
  /// cleanly, the nearest that can, so that a crippled ship still moves and does not spin.
  SKUA_ALLOCATION_MODE_ATTITUDE_FIRST = 0,
  /// The largest share of the whole request, with no other force or torque.
  SKUA_ALLOCATION_MODE_SCALED = 1,
  SKUA_ALLOCATION_MODE_NEAREST = 2,  ///< The least squared error in force and torque / lever.
  /// Classic: direction . force + torque axis . torque. Ask as a stick does, to about 1.
  SKUA_ALLOCATION_MODE_DOT = 3,
  /// Classic: add the pseudo-inverse of the error and clamp, up to 100 times.
  SKUA_ALLOCATION_MODE_PINV = 4,
};

/// How to choose among throttles that give the same force and torque.
typedef int32_t SkuaSharing;
enum {
  SKUA_SHARING_LEAST_FUEL = 0,  ///< Within 0.05% of the least; equally good thrusters get equal throttles.
  SKUA_SHARING_EVEN = 1,  ///< Many thrusters at low power: the least sum of fuel times throttle.
};

/// How the loop of `pinv` ended.
typedef int32_t SkuaPinvEnding;
enum {
  SKUA_PINV_ENDING_NONE = 0,  ///< Another mode ran.
  SKUA_PINV_ENDING_CONVERGED = 1,  ///< The summed error fell under 1e-4.
  SKUA_PINV_ENDING_UNCHANGING = 2,  ///< The summed change of throttle fell under 1e-6.
  SKUA_PINV_ENDING_UNCONVERGED = 3,  ///< Neither, in 100 rounds.
};

typedef struct SkuaThruster {
  SkuaVec3 position;  ///< Where it pushes.
  SkuaVec3 direction;  ///< Of the force on the ship; any length but 0.
  double max;  ///< The force at throttle 1; 0 or more.
  double min;  ///< The lowest throttle, -1 to 0; below 0 it reverses.
  double health;  ///< The share of its force that is left, 0 to 1; 0 when it is shot off.
  double cost;  ///< Fuel per unit of force and second; 0 or more.
  double gimbal;  ///< How far it swivels from `direction`, 0 to pi/2; 0 if it reverses.
  SkuaVec3 hinge;  ///< The axis that it swivels about; zero for every way, in a cone.
  double spool_time;  ///< Seconds from throttle 0 to 1, or back; 0 for at once.
  bool on_off;  ///< It fires fully or not at all, in pulses; it then has no spool time.
  uint8_t padding0[7];
} SkuaThruster;
SKUA_API SkuaThruster skua_thruster_defaults(void);

typedef struct SkuaThruster2D {
  SkuaVec2 position;  ///< Where it pushes.
  SkuaVec2 direction;  ///< Of the force on the ship; any length but 0.
  double max;  ///< The force at throttle 1; 0 or more.
  double min;  ///< The lowest throttle, -1 to 0; below 0 it reverses.
  double health;  ///< The share of its force that is left, 0 to 1; 0 when it is shot off.
  double cost;  ///< Fuel per unit of force and second; 0 or more.
  double gimbal;  ///< How far it swivels each way, 0 to pi/2; 0 if it reverses.
  double spool_time;  ///< Seconds from throttle 0 to 1, or back; 0 for at once.
  bool on_off;  ///< It fires fully or not at all, in pulses; it then has no spool time.
  uint8_t padding0[7];
} SkuaThruster2D;
SKUA_API SkuaThruster2D skua_thruster_2d_defaults(void);

/// A view of thrusters that the caller keeps. Any of it may change between ticks.
typedef struct SkuaLayout {
  const SkuaThruster* thrusters;  ///< In any order.
  int32_t thruster_count;  ///< 0 to 100,000.
  uint8_t padding0[4];
  SkuaVec3 centre;  ///< Of mass.
} SkuaLayout;
SKUA_API SkuaLayout skua_layout_defaults(void);

typedef struct SkuaLayout2D {
  const SkuaThruster2D* thrusters;  ///< In any order.
  int32_t thruster_count;  ///< 0 to 100,000.
  uint8_t padding0[4];
  SkuaVec2 centre;  ///< Of mass.
} SkuaLayout2D;
SKUA_API SkuaLayout2D skua_layout_2d_defaults(void);

/// What one thruster does this tick. Keep it until the next: spooling and pulses go on from it.
typedef struct SkuaFiring {
  double throttle;  ///< From the thruster's `min` to 1.
  SkuaVec3 force;  ///< To apply at the thruster's position: after throttle, damage and swivel.
  double owed;  ///< Throttle times seconds that pulses have yet to deliver.
} SkuaFiring;
SKUA_API SkuaFiring skua_firing_defaults(void);

typedef struct SkuaFiring2D {
  double throttle;  ///< From the thruster's `min` to 1.
  SkuaVec2 force;  ///< To apply at the thruster's position: after throttle, damage and swivel.
  double owed;  ///< Throttle times seconds that pulses have yet to deliver.
} SkuaFiring2D;
SKUA_API SkuaFiring2D skua_firing_2d_defaults(void);

typedef struct SkuaAllocationSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaAllocationMode mode;  ///< What to give when not all can be had.
  SkuaSharing sharing;  ///< Not for `dot` and `pinv`.
  uint8_t padding0[4];
  double lever;  ///< The length that weighs torque against force in `nearest`; 0 for the ship's RMS arm.
  bool ignore_force[3];  ///< Along x, y and z: any force will do there.
  bool ignore_torque[3];  ///< About x, y and z: any torque will do there. In 2D, z is the one.
  uint8_t padding1[2];
} SkuaAllocationSettings;
SKUA_API void skua_allocation_settings_init(SkuaAllocationSettings* value, uint32_t size);
static inline SkuaAllocationSettings skua_allocation_settings_defaults(void) {
  SkuaAllocationSettings value;
  skua_allocation_settings_init(&value, sizeof value);
  return value;
}

/// Pulsed thrusters count at their average here.
typedef struct SkuaAllocation {
  SkuaStatus status;  ///< ok within 0.002% of the request; unreachable if none of it can be had.
  uint8_t padding0[4];
  SkuaVec3 force;  ///< What the thrusters give.
  SkuaVec3 torque;  ///< Likewise, about the centre.
  double scale;  ///< The share of the request that is given, 0 to 1.
  double fuel;  ///< Per second: the sum of force times cost.
  int32_t rounds;  ///< Of the solver: a count of work that is the same on every machine.
  SkuaPinvEnding ending;  ///< For `pinv`.
} SkuaAllocation;
SKUA_API SkuaAllocation skua_allocation_defaults(void);

typedef struct SkuaAllocation2D {
  SkuaStatus status;  ///< ok within 0.002% of the request; unreachable if none of it can be had.
  uint8_t padding0[4];
  SkuaVec2 force;  ///< What the thrusters give.
  double torque;  ///< Likewise, about the centre, from +x towards +y.
  double scale;  ///< The share of the request that is given, 0 to 1.
  double fuel;  ///< Per second: the sum of force times cost.
  int32_t rounds;  ///< Of the solver: a count of work that is the same on every machine.
  SkuaPinvEnding ending;  ///< For `pinv`.
} SkuaAllocation2D;
SKUA_API SkuaAllocation2D skua_allocation_2d_defaults(void);

/// One for each ship; zero is fresh. It makes the next answer quicker, never different.
typedef struct SkuaAllocationMemory {
  uint64_t opaque[48];
} SkuaAllocationMemory;

/// The most of a motion that a ship can give.
typedef struct SkuaMostThrust {
  SkuaStatus status;  ///< unreachable if it can give none.
  uint8_t padding0[4];
  double multiple;  ///< Of the force and torque that were asked about.
} SkuaMostThrust;
SKUA_API SkuaMostThrust skua_most_thrust_defaults(void);

/// The doubles of scratch that the functions below need. It depends only on the count of thrusters and on
/// their `min`, `gimbal`, `hinge` and `spool_time`. Ships may share scratch.
SKUA_API int32_t skua_thrust_scratch_count(const SkuaLayout* layout);

/// In a flat game. The doubles of scratch that the functions below need. It depends only on the count of
/// thrusters and on their `min`, `gimbal`, `hinge` and `spool_time`. Ships may share scratch.
SKUA_API int32_t skua_thrust_scratch_count_2d(const SkuaLayout2D* layout);

/// Sets a firing for each thruster. A dt of 0 asks for the steady answer, without spooling or pulses. When
/// invalid, every thruster is off.
SKUA_API SkuaAllocation skua_allocate(const SkuaLayout* layout, SkuaVec3 force, SkuaVec3 torque,
    SkuaFiring* firings, int32_t firing_count, double* scratch, int32_t scratch_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings);

/// In a flat game. Sets a firing for each thruster. A dt of 0 asks for the steady answer, without spooling or
/// pulses. When invalid, every thruster is off.
SKUA_API SkuaAllocation2D skua_allocate_2d(const SkuaLayout2D* layout, SkuaVec2 force, double torque,
    SkuaFiring2D* firings, int32_t firing_count, double* scratch, int32_t scratch_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings);

/// The largest multiple of a force and torque that the ship can give with nothing else.
SKUA_API SkuaMostThrust skua_most_thrust(const SkuaLayout* layout, SkuaVec3 force, SkuaVec3 torque,
    double* scratch, int32_t scratch_count);

/// In a flat game. The largest multiple of a force and torque that the ship can give with nothing else.
SKUA_API SkuaMostThrust skua_most_thrust_2d(const SkuaLayout2D* layout, SkuaVec2 force, double torque,
    double* scratch, int32_t scratch_count);

/// What the ship can do. It costs about a hundred allocations: call it when the layout changes. In 2D only
/// the six flat motions count as lacking.
SKUA_API SkuaShipLimits skua_measure_limits(const SkuaLayout* layout, double* scratch,
    int32_t scratch_count);

/// In a flat game. What the ship can do. It costs about a hundred allocations: call it when the layout
/// changes. In 2D only the six flat motions count as lacking.
SKUA_API SkuaShipLimits skua_measure_limits_2d(const SkuaLayout2D* layout, double* scratch,
    int32_t scratch_count);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
