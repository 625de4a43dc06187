// Generated from the C++ headers by ./dev bindings. Do not edit.
// The autopilot among planets: orders that use gravity, and a guard for those that do not.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_NAVIGATION_H
#define SKUA_C_NAVIGATION_H

#include <skua/c/orbit.h>
#include <skua/c/pilot.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t SkuaOrbitPhase;
enum {
  SKUA_ORBIT_PHASE_PLANNING = 0,  ///< Coasting while the plan is worked out.
  SKUA_ORBIT_PHASE_COASTING = 1,  ///< Waiting for a burn, or for the air.
  SKUA_ORBIT_PHASE_BURNING = 2,  ///< In a burn.
  SKUA_ORBIT_PHASE_DONE = 3,  ///< The order is met.
  SKUA_ORBIT_PHASE_RESCUING = 4,  ///< The order is set aside to stay off the ground.
};

/// One for each ship; zero is fresh. A changed order starts afresh by itself, but a changed target does not.
typedef struct SkuaOrbitMemory {
  uint64_t opaque[512];
} SkuaOrbitMemory;

typedef struct SkuaOrbitSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double hurry;  ///< 0 spends time to save fuel, and 1 spends fuel to save time.
  double headroom;  ///< Added to the height that paths keep above ground and air; 0 or more.
  double tolerance;  ///< How near to an asked orbit is near enough, as a share; above 0, up to 0.1.
  int32_t work;  ///< Planning in one tick, above 0. A unit is about one conic tried.
  uint8_t padding1[4];
} SkuaOrbitSettings;
SKUA_API void skua_orbit_settings_init(SkuaOrbitSettings* value, uint32_t size);
static inline SkuaOrbitSettings skua_orbit_settings_defaults(void) {
  SkuaOrbitSettings value;
  skua_orbit_settings_init(&value, sizeof value);
  return value;
}

/// An orbit to reach. In 2D, `normal` is zero, +z or -z, and `periapsis_direction` has z = 0.
typedef struct SkuaOrbitGoal {
  int32_t planet;  ///< An index into the planets.
  uint8_t padding0[4];
  double radius;  ///< From the centre, above 0: of a circle, or an ellipse's periapsis.
  double apoapsis;  ///< Not below the radius; 0 for a circle.
  SkuaVec3 normal;  ///< From which the motion is to look anticlockwise; zero for the present plane.
  SkuaVec3 periapsis_direction;  ///< Of an ellipse; zero for whichever is cheapest.
} SkuaOrbitGoal;
SKUA_API SkuaOrbitGoal skua_orbit_goal_defaults(void);

/// How to leave a planet. In 2D, z is 0.
typedef struct SkuaDepartureGoal {
  int32_t planet;  ///< An index into the planets.
  uint8_t padding0[4];
  double speed;  ///< To have left when far from it, 0 or more; a little is always kept.
  SkuaVec3 direction;  ///< Of that speed; zero for any.
} SkuaDepartureGoal;
SKUA_API SkuaDepartureGoal skua_departure_goal_defaults(void);

/// Something that coasts round a planet, and how near to it to get. In 2D, z is 0.
typedef struct SkuaStationGoal {
  int32_t planet;  ///< An index into the planets.
  uint8_t padding0[4];
  SkuaVec3 position;  ///< In the world.
  SkuaVec3 velocity;  ///< In the world.
  double radius;  ///< 0 or more.
  double distance;  ///< Near enough, centre to centre; above 0. Hulls that would touch get more.
  double speed;  ///< Slow enough, relative to it; above 0. Raised to what coasting beside it takes.
} SkuaStationGoal;
SKUA_API SkuaStationGoal skua_station_goal_defaults(void);

/// A place to pass by a deadline. In 2D, z is 0, and the angular velocity is along z.
typedef struct SkuaSlingshotGoal {
  int32_t planet;  ///< The index of the planet to swing round.
  uint8_t padding0[4];
  SkuaVec3 position;  ///< Now.
  SkuaVec3 velocity;  ///< If it moves.
  SkuaVec3 angular_velocity;  ///< How its velocity turns: axis times radians a second.
  double distance;  ///< Near enough; above 0.
  double deadline;  ///< Seconds from when the order was first given; above 0.
} SkuaSlingshotGoal;
SKUA_API SkuaSlingshotGoal skua_slingshot_goal_defaults(void);

/// A planned burn. In 2D, z is 0.
typedef struct SkuaOrbitBurn {
  double time;  ///< Of its middle, seconds from now; 0 once that has passed.
  SkuaVec3 position;  ///< In the world.
  SkuaVec3 change;  ///< Of velocity, still to make.
} SkuaOrbitBurn;
SKUA_API SkuaOrbitBurn skua_orbit_burn_defaults(void);

typedef struct SkuaOrbitPlan {
  SkuaStatus status;  ///< `limited` while there is no plan.
  SkuaOrbitPhase phase;  ///< What the last order is doing.
  double time_to_go;  ///< Seconds to the plan's end.
  double delta_v;  ///< The changes of velocity to come, added up.
  int32_t burn_count;  ///< 0 to 8.
  uint8_t padding0[4];
  SkuaOrbitBurn burns[8];  ///< In order of time.
} SkuaOrbitPlan;
SKUA_API SkuaOrbitPlan skua_orbit_plan_defaults(void);

/// One for each ship; zero is fresh.
typedef struct SkuaAloftMemory {
  uint64_t opaque[8];
} SkuaAloftMemory;

typedef struct SkuaAloftSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double headroom;  ///< Added to the height kept when going round a planet; 0 or more.
  bool stop;  ///< The order stays at its goal, so the engine must be able to hold the ship there.
  uint8_t padding1[7];
} SkuaAloftSettings;
SKUA_API void skua_aloft_settings_init(SkuaAloftSettings* value, uint32_t size);
static inline SkuaAloftSettings skua_aloft_settings_defaults(void) {
  SkuaAloftSettings value;
  skua_aloft_settings_init(&value, sizeof value);
  return value;
}

/// The pull of up to 16 planets over a tick, for Craft::gravity. It is taken half-way through the tick, which
/// makes move_craft() keep an orbit's energy for ever. A physics engine moves by the new velocity, and so
/// needs planet_pull() instead. Zero if an argument is invalid.
SKUA_API SkuaVec3 skua_gravity_for(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, double dt);

/// In a flat game. The pull of up to 16 planets over a tick, for Craft::gravity. It is taken half-way through
/// the tick, which makes move_craft() keep an orbit's energy for ever. A physics engine moves by the new
/// velocity, and so needs planet_pull() instead. Zero if an argument is invalid.
SKUA_API SkuaVec2 skua_gravity_for_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, double dt);

/// Enters or changes an orbit, from a fall, a fly-by or an orbit of this planet or another, and keeps it.
SKUA_API SkuaManoeuvre skua_enter_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In a flat game. Enters or changes an orbit, from a fall, a fly-by or an orbit of this planet or another,
/// and keeps it.
SKUA_API SkuaManoeuvre2D skua_enter_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// Reaches an orbit by letting the air do the braking, in as many passes as `max_deceleration` needs (0 for
/// no limit). The engine does what the air cannot.
SKUA_API SkuaManoeuvre skua_aerobrake(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, double max_deceleration, SkuaOrbitMemory* memory,
    double dt, const SkuaOrbitSettings* settings);

/// In a flat game. Reaches an orbit by letting the air do the braking, in as many passes as
/// `max_deceleration` needs (0 for no limit). The engine does what the air cannot.
SKUA_API SkuaManoeuvre2D skua_aerobrake_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, double max_deceleration, SkuaOrbitMemory* memory,
    double dt, const SkuaOrbitSettings* settings);

/// Has arrived once the ship is coasting away for good.
SKUA_API SkuaManoeuvre skua_leave_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaDepartureGoal* departure, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In a flat game. Has arrived once the ship is coasting away for good.
SKUA_API SkuaManoeuvre2D skua_leave_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaDepartureGoal* departure, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// Matches planes and orbits, waits out the phase, and stays just ahead or behind without touching.
SKUA_API SkuaManoeuvre skua_meet_in_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaStationGoal* station, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In a flat game. Matches planes and orbits, waits out the phase, and stays just ahead or behind without
/// touching.
SKUA_API SkuaManoeuvre2D skua_meet_in_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaStationGoal* station, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// Borrows speed from a moving planet, or goes straight there if that is cheaper. It does not stop at the
/// goal.
SKUA_API SkuaManoeuvre skua_slingshot(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaSlingshotGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In a flat game. Borrows speed from a moving planet, or goes straight there if that is cheaper. It does not
/// stop at the goal.
SKUA_API SkuaManoeuvre2D skua_slingshot_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaSlingshotGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// The plan in a memory, for drawing. `points`, which may be empty, gets the path at even times to its end;
/// with no plan, that of a lap's coasting. A path round one planet is drawn where that planet is now.
SKUA_API SkuaOrbitPlan skua_preview_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitMemory* memory, SkuaVec3* points, int32_t point_count);

/// In a flat game. The plan in a memory, for drawing. `points`, which may be empty, gets the path at even
/// times to its end; with no plan, that of a lap's coasting. A path round one planet is drawn where that
/// planet is now.
SKUA_API SkuaOrbitPlan skua_preview_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitMemory* memory, SkuaVec2* points, int32_t point_count);

/// Lets any open-space order run among planets. It passes the order's manoeuvre on, unless a planet hides the
/// goal, the engine is too weak to fight gravity here, or the ship must pull up; the status is then
/// `limited`. It is `unreachable`, and the ship is put in a safe orbit, if the engine could not hold it at
/// the goal or the goal is underground. For an order that goes nowhere, pass the ship's own position and
/// `stop = false`.
SKUA_API SkuaManoeuvre skua_keep_aloft(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaGoal* goal, const SkuaPlanet* planets, int32_t planet_count, SkuaAloftMemory* memory,
    double dt, const SkuaAloftSettings* settings);

/// In a flat game. Lets any open-space order run among planets. It passes the order's manoeuvre on, unless a
/// planet hides the goal, the engine is too weak to fight gravity here, or the ship must pull up; the status
/// is then `limited`. It is `unreachable`, and the ship is put in a safe orbit, if the engine could not hold
/// it at the goal or the goal is underground. For an order that goes nowhere, pass the ship's own position
/// and `stop = false`.
SKUA_API SkuaManoeuvre2D skua_keep_aloft_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaGoal2D* goal, const SkuaPlanet2D* planets, int32_t planet_count, SkuaAloftMemory* memory,
    double dt, const SkuaAloftSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
