// Generated from the C++ headers by ./dev bindings. Do not edit.
// The autopilot among planets: orders that use gravity, and keep_aloft() to make other orders safe near it.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_NAVIGATION_H
#define SKUA_C_NAVIGATION_H

#include <skua/c/orbit.h>
#include <skua/c/pilot.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What an order is doing.
typedef int32_t SkuaOrbitPhase;
enum {
  SKUA_ORBIT_PHASE_PLANNING = 0,  ///< Coasting while it searches for a plan.
  SKUA_ORBIT_PHASE_COASTING = 1,  ///< Waiting for a burn, passing through air, or waiting to plan again.
  SKUA_ORBIT_PHASE_BURNING = 2,  ///< Making a burn.
  SKUA_ORBIT_PHASE_DONE = 3,  ///< The order is met.
  SKUA_ORBIT_PHASE_RESCUING = 4,  ///< Pulling up to avoid the ground.
};

/// An order's plan and progress. Keep one for each ship; zero is fresh. It starts a new plan when the order
/// or its planet changes by more than the tolerance, but not when a station's or a slingshot goal's position
/// does: zero it to switch to another.
typedef struct SkuaOrbitMemory {
  uint64_t opaque[512];
} SkuaOrbitMemory;

typedef struct SkuaOrbitSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double hurry;  ///< From 0, the least fuel, to 1, the least time.
  double headroom;  ///< Extra height for paths to keep above ground and air; 0 or more.
  double tolerance;  ///< The relative error allowed in an orbit; above 0, up to 0.1.
  /// The most search effort in a tick, above 0. One unit is about one trial orbit. A ship with time in hand
  /// uses a fraction of it.
  int32_t work;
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
  int32_t planet;  ///< An index into the planets. Its `mu` must be positive.
  uint8_t padding0[4];
  double radius;  ///< Of a circle, or an ellipse's least distance from the centre; above 0.
  double apoapsis;  ///< An ellipse's greatest distance, at least `radius`; 0 for a circle.
  SkuaVec3 normal;  ///< The orbit's axis, along position x velocity; zero for the present plane.
  SkuaVec3 periapsis_direction;  ///< Of an ellipse; zero for whichever is cheapest.
} SkuaOrbitGoal;
SKUA_API SkuaOrbitGoal skua_orbit_goal_defaults(void);

/// How to leave a planet. In 2D, z is 0.
typedef struct SkuaDepartureGoal {
  int32_t planet;  ///< An index into the planets. Its `mu` must be positive.
  uint8_t padding0[4];
  double speed;  ///< Relative to the planet once far away, 0 or more. It aims for at least a little.
  SkuaVec3 direction;  ///< To be moving in once far away; zero for any.
} SkuaDepartureGoal;
SKUA_API SkuaDepartureGoal skua_departure_goal_defaults(void);

/// A target that coasts round a planet, and how near to it to stop. Update it every tick. In 2D, z is 0.
typedef struct SkuaStationGoal {
  int32_t planet;  ///< An index into the planets. Its `mu` must be positive.
  uint8_t padding0[4];
  SkuaVec3 position;  ///< In the world.
  SkuaVec3 velocity;  ///< In the world, units a second.
  double radius;  ///< Of its hull, 0 or more.
  double distance;  ///< To arrive within, between centres; above 0. Raised if the hulls would touch.
  double speed;  ///< To arrive under, relative to it; above 0. Raised if coasting there is faster.
} SkuaStationGoal;
SKUA_API SkuaStationGoal skua_station_goal_defaults(void);

/// A point to pass by a deadline. Update it every tick if it moves. In 2D, z is 0, and the angular velocity
/// is along z.
typedef struct SkuaSlingshotGoal {
  int32_t planet;  ///< The index of the planet to fly by. Its `mu` must be positive.
  uint8_t padding0[4];
  SkuaVec3 position;  ///< In the world, now.
  SkuaVec3 velocity;  ///< Units a second.
  SkuaVec3 angular_velocity;  ///< How its velocity turns: axis times radians a second.
  double distance;  ///< How near to pass; above 0.
  double deadline;  ///< Seconds from when the order was first given; above 0.
} SkuaSlingshotGoal;
SKUA_API SkuaSlingshotGoal skua_slingshot_goal_defaults(void);

/// A planned burn. In 2D, z is 0.
typedef struct SkuaOrbitBurn {
  double time;  ///< Seconds from now to the middle of the burn; 0 once that has passed.
  SkuaVec3 position;  ///< In the world.
  SkuaVec3 change;  ///< The change of velocity still to be made.
} SkuaOrbitBurn;
SKUA_API SkuaOrbitBurn skua_orbit_burn_defaults(void);

typedef struct SkuaOrbitPlan {
  SkuaStatus status;  ///< `limited` while there is no plan.
  SkuaOrbitPhase phase;  ///< What the order is doing.
  double time_to_go;  ///< Seconds to the plan's end.
  double delta_v;  ///< The total change of speed still to make.
  int32_t burn_count;  ///< 0 to 8.
  uint8_t padding0[4];
  SkuaOrbitBurn burns[8];  ///< In order of time.
} SkuaOrbitPlan;
SKUA_API SkuaOrbitPlan skua_orbit_plan_defaults(void);

/// What keep_aloft() is in the middle of. Keep one for each ship; zero is fresh.
typedef struct SkuaAloftMemory {
  uint64_t opaque[8];
} SkuaAloftMemory;

typedef struct SkuaAloftSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double headroom;  ///< Extra height to keep when flying round a planet; 0 or more.
  bool stop;  ///< The order stops at its goal, so the engine must be able to hover there.
  uint8_t padding1[7];
} SkuaAloftSettings;
SKUA_API void skua_aloft_settings_init(SkuaAloftSettings* value, uint32_t size);
static inline SkuaAloftSettings skua_aloft_settings_defaults(void) {
  SkuaAloftSettings value;
  skua_aloft_settings_init(&value, sizeof value);
  return value;
}

/// The acceleration from the planets' gravity and air over one tick, for Craft::gravity. It is taken at the
/// middle of the tick, so that an orbit flown with move_craft() neither gains nor loses energy over time. A
/// physics engine moves a body by its new velocity, and needs planet_pull() instead. Zero if an argument is
/// invalid.
SKUA_API SkuaVec3 skua_gravity_for(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, double dt);

/// In 2D. The acceleration from the planets' gravity and air over one tick, for Craft::gravity. It is taken
/// at the middle of the tick, so that an orbit flown with move_craft() neither gains nor loses energy over
/// time. A physics engine moves a body by its new velocity, and needs planet_pull() instead. Zero if an
/// argument is invalid.
SKUA_API SkuaVec2 skua_gravity_for_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, double dt);

/// Takes the ship into an orbit and keeps it there. It may start from a fall, a fly-by, or an orbit round
/// this planet or another. An orbit that would touch the ground or the air is `unreachable`, and so is one
/// too wide for a moon to hold.
SKUA_API SkuaManoeuvre skua_enter_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In 2D. Takes the ship into an orbit and keeps it there. It may start from a fall, a fly-by, or an orbit
/// round this planet or another. An orbit that would touch the ground or the air is `unreachable`, and so is
/// one too wide for a moon to hold.
SKUA_API SkuaManoeuvre2D skua_enter_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// As enter_orbit(), but saves fuel by braking in the planet's air. `max_deceleration` limits the drag, in
/// units a second squared (0 for no limit); a lower limit takes more passes. The engine does whatever the air
/// cannot.
SKUA_API SkuaManoeuvre skua_aerobrake(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, double max_deceleration, SkuaOrbitMemory* memory,
    double dt, const SkuaOrbitSettings* settings);

/// In 2D. As enter_orbit(), but saves fuel by braking in the planet's air. `max_deceleration` limits the
/// drag, in units a second squared (0 for no limit); a lower limit takes more passes. The engine does
/// whatever the air cannot.
SKUA_API SkuaManoeuvre2D skua_aerobrake_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, double max_deceleration, SkuaOrbitMemory* memory,
    double dt, const SkuaOrbitSettings* settings);

/// Escapes from a planet. `arrived` is set once the ship is coasting on the escape path, and stays set.
SKUA_API SkuaManoeuvre skua_leave_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaDepartureGoal* departure, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In 2D. Escapes from a planet. `arrived` is set once the ship is coasting on the escape path, and stays
/// set.
SKUA_API SkuaManoeuvre2D skua_leave_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaDepartureGoal* departure, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// A rendezvous in orbit. The ship matches the station's orbit, timed to arrive beside it, and then stays
/// just ahead or behind without touching.
SKUA_API SkuaManoeuvre skua_meet_in_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaStationGoal* station, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In 2D. A rendezvous in orbit. The ship matches the station's orbit, timed to arrive beside it, and then
/// stays just ahead or behind without touching.
SKUA_API SkuaManoeuvre2D skua_meet_in_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaStationGoal* station, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// rendezvous() with a planet: the ship comes down and hovers, half way between the ground and the settings'
/// `distance` from the centre. If the engine could not hold it there, the status is `unreachable` and the
/// ship stays in orbit. `planet` is an index into the planets, and its `mu` must be positive.
SKUA_API SkuaManoeuvre skua_meet_planet(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, int32_t planet, SkuaOrbitMemory* memory, double dt,
    const SkuaApproachSettings* settings);

/// In 2D. rendezvous() with a planet: the ship comes down and hovers, half way between the ground and the
/// settings' `distance` from the centre. If the engine could not hold it there, the status is `unreachable`
/// and the ship stays in orbit. `planet` is an index into the planets, and its `mu` must be positive.
SKUA_API SkuaManoeuvre2D skua_meet_planet_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, int32_t planet, SkuaOrbitMemory* memory, double dt,
    const SkuaApproachSettings* settings);

/// Flies to a point with a gravity assist from a moving planet, or straight there if that takes less fuel.
/// The ship passes the point without stopping, and `arrived` then stays set.
SKUA_API SkuaManoeuvre skua_slingshot(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaSlingshotGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In 2D. Flies to a point with a gravity assist from a moving planet, or straight there if that takes less
/// fuel. The ship passes the point without stopping, and `arrived` then stays set.
SKUA_API SkuaManoeuvre2D skua_slingshot_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaSlingshotGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// Reads the plan in a memory, for drawing. `points`, which may be empty, receives the path at even times. It
/// runs to the plan's end, plus one lap of the orbit that the plan ends in; with no plan, it is one lap of
/// coasting. A path round a single planet is drawn where that planet is now.
SKUA_API SkuaOrbitPlan skua_preview_orbit(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitMemory* memory, SkuaVec3* points, int32_t point_count);

/// In 2D. Reads the plan in a memory, for drawing. `points`, which may be empty, receives the path at even
/// times. It runs to the plan's end, plus one lap of the orbit that the plan ends in; with no plan, it is one
/// lap of coasting. A path round a single planet is drawn where that planet is now.
SKUA_API SkuaOrbitPlan skua_preview_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitMemory* memory, SkuaVec2* points, int32_t point_count);

/// For time warp: the longest `dt` that is safe for the next tick, given any order's manoeuvre for the last
/// one. It ends before the ship must turn for its next burn, and covers only a little of an orbit. It is 0
/// while the ship is burning, planning or docking, or if an argument is invalid: use the game's normal step
/// then. The planets may be empty.
SKUA_API double skua_longest_step(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaPlanet* planets, int32_t planet_count);

/// In 2D. For time warp: the longest `dt` that is safe for the next tick, given any order's manoeuvre for the
/// last one. It ends before the ship must turn for its next burn, and covers only a little of an orbit. It is
/// 0 while the ship is burning, planning or docking, or if an argument is invalid: use the game's normal step
/// then. The planets may be empty.
SKUA_API double skua_longest_step_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaPlanet2D* planets, int32_t planet_count);

/// Makes an order from skua/pilot.h safe among planets. Pass it that order's manoeuvre and goal, and apply
/// what it returns. That is the same manoeuvre, unless a planet blocks the way, gravity here is too strong
/// for the engine, or the ship must pull up; the status is then `limited`. If the goal is underground or the
/// engine could not hover there, the status is `unreachable` and the ship is put in a safe orbit. For an
/// order with no goal, pass the ship's own position and `stop = false`.
SKUA_API SkuaManoeuvre skua_keep_aloft(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaGoal* goal, const SkuaPlanet* planets, int32_t planet_count, SkuaAloftMemory* memory,
    double dt, const SkuaAloftSettings* settings);

/// In 2D. Makes an order from skua/pilot.h safe among planets. Pass it that order's manoeuvre and goal, and
/// apply what it returns. That is the same manoeuvre, unless a planet blocks the way, gravity here is too
/// strong for the engine, or the ship must pull up; the status is then `limited`. If the goal is underground
/// or the engine could not hover there, the status is `unreachable` and the ship is put in a safe orbit. For
/// an order with no goal, pass the ship's own position and `stop = false`.
SKUA_API SkuaManoeuvre2D skua_keep_aloft_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaGoal2D* goal, const SkuaPlanet2D* planets, int32_t planet_count, SkuaAloftMemory* memory,
    double dt, const SkuaAloftSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
