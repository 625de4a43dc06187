// The autopilot among planets: orders that use gravity, and keep_aloft() to make other orders safe near it.
//
// Each tick, set the ship's gravity, call one order, and apply the Manoeuvre that it returns. An order
// searches for a few burns over several ticks while the ship coasts, flies them, and plans again until it is
// met.
//
// The status is `ok` on the way, and `arrived` says that the order is met. It is `limited` while the ship
// pulls up to avoid the ground, and `unreachable` if the order cannot be met. `collision_warning` says that
// no pull-up was found that would save the ship. Functions take up to 16 planets.
//
// To learn what an order would cost, call it once with a spare memory and a `work` of a million, and do not
// apply the result. Its `delta_v` and `time_to_go` are the estimate.
#pragma once

#include <cstdint>

#include "skua/orbit.h"
#include "skua/pilot.h"

namespace skua {

/// The acceleration from the planets' gravity and air over one tick, for Craft::gravity. It is taken at the
/// middle of the tick, so that an orbit flown with move_craft() neither gains nor loses energy over time. A
/// physics engine moves a body by its new velocity, and needs planet_pull() instead. Zero if an argument is
/// invalid.
Vec3 gravity_for(const Craft& craft, const Planet* planets, int32_t planet_count, double dt);
Vec2 gravity_for_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count, double dt);

/// An order's plan and progress. Keep one for each ship; zero is fresh. It starts a new plan when the order
/// or its planet changes by more than the tolerance, but not when a station's or a slingshot goal's position
/// does: zero it to switch to another.
struct OrbitMemory {
  uint64_t opaque[512] = {};
};

struct OrbitSettings {
  double hurry = 0;          ///< From 0, the least fuel, to 1, the least time.
  double headroom = 0;       ///< Extra height for paths to keep above ground and air; 0 or more.
  double tolerance = 0.002;  ///< The relative error allowed in an orbit; above 0, up to 0.1.
  /// The most search effort in a tick, above 0. One unit is about one trial orbit. A ship with time in hand
  /// uses a fraction of it.
  int32_t work = 1000;
};

/// An orbit to reach. In 2D, `normal` is zero, +z or -z, and `periapsis_direction` has z = 0.
struct OrbitGoal {
  int32_t planet = 0;   ///< An index into the planets. Its `mu` must be positive.
  double radius = 0;    ///< Of a circle, or an ellipse's least distance from the centre; above 0.
  double apoapsis = 0;  ///< An ellipse's greatest distance, at least `radius`; 0 for a circle.
  Vec3 normal = {};     ///< The orbit's axis, along position x velocity; zero for the present plane.
  Vec3 periapsis_direction = {};  ///< Of an ellipse; zero for whichever is cheapest.
};

/// Takes the ship into an orbit and keeps it there. It may start from a fall, a fly-by, or an orbit round
/// this planet or another. An orbit that would touch the ground or the air is `unreachable`, and so is one
/// too wide for a moon to hold.
Manoeuvre enter_orbit(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                      OrbitMemory& memory, double dt, const OrbitSettings& settings = {});
Manoeuvre2D enter_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitGoal& goal, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings = {});

/// As enter_orbit(), but saves fuel by braking in the planet's air. `max_deceleration` limits the drag, in
/// units a second squared (0 for no limit); a lower limit takes more passes. The engine does whatever the air
/// cannot.
Manoeuvre aerobrake(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                    double max_deceleration, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings = {});
Manoeuvre2D aerobrake_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const OrbitGoal& goal, double max_deceleration, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings = {});

/// How to leave a planet. In 2D, z is 0.
struct DepartureGoal {
  int32_t planet = 0;   ///< An index into the planets. Its `mu` must be positive.
  double speed = 0;     ///< Relative to the planet once far away, 0 or more. It aims for at least a little.
  Vec3 direction = {};  ///< To be moving in once far away; zero for any.
};

/// Escapes from a planet. `arrived` is set once the ship is coasting on the escape path, and stays set.
Manoeuvre leave_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                      const DepartureGoal& departure, OrbitMemory& memory, double dt,
                      const OrbitSettings& settings = {});
Manoeuvre2D leave_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const DepartureGoal& departure, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings = {});

/// A target that coasts round a planet, and how near to it to stop. Update it every tick. In 2D, z is 0.
struct StationGoal {
  int32_t planet = 0;   ///< An index into the planets. Its `mu` must be positive.
  Vec3 position = {};   ///< In the world.
  Vec3 velocity = {};   ///< In the world, units a second.
  double radius = 0;    ///< Of its hull, 0 or more.
  double distance = 1;  ///< To arrive within, between centres; above 0. Raised if the hulls would touch.
  double speed = 0.5;   ///< To arrive under, relative to it; above 0. Raised if coasting there is faster.
};

/// A rendezvous in orbit. The ship matches the station's orbit, timed to arrive beside it, and then stays
/// just ahead or behind without touching.
Manoeuvre meet_in_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const StationGoal& station, OrbitMemory& memory, double dt,
                        const OrbitSettings& settings = {});
Manoeuvre2D meet_in_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                             const StationGoal& station, OrbitMemory& memory, double dt,
                             const OrbitSettings& settings = {});

/// rendezvous() with a planet: the ship comes down and hovers, half way between the ground and the settings'
/// `distance` from the centre. If the engine could not hold it there, the status is `unreachable` and the
/// ship stays in orbit. `planet` is an index into the planets, and its `mu` must be positive.
Manoeuvre meet_planet(const Craft& craft, const Planet* planets, int32_t planet_count, int32_t planet,
                      OrbitMemory& memory, double dt, const ApproachSettings& settings = {});
Manoeuvre2D meet_planet_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           int32_t planet, OrbitMemory& memory, double dt,
                           const ApproachSettings& settings = {});

/// A point to pass by a deadline. Update it every tick if it moves. In 2D, z is 0, and the angular velocity
/// is along z.
struct SlingshotGoal {
  int32_t planet = 0;          ///< The index of the planet to fly by. Its `mu` must be positive.
  Vec3 position = {};          ///< In the world, now.
  Vec3 velocity = {};          ///< Units a second.
  Vec3 angular_velocity = {};  ///< How its velocity turns: axis times radians a second.
  double distance = 1;         ///< How near to pass; above 0.
  double deadline = 0;         ///< Seconds from when the order was first given; above 0.
};

/// Flies to a point with a gravity assist from a moving planet, or straight there if that takes less fuel.
/// The ship passes the point without stopping, and `arrived` then stays set.
Manoeuvre slingshot(const Craft& craft, const Planet* planets, int32_t planet_count,
                    const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings = {});
Manoeuvre2D slingshot_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings = {});

/// What an order is doing.
enum class OrbitPhase : int32_t {
  planning,  ///< Coasting while it searches for a plan.
  coasting,  ///< Waiting for a burn, passing through air, or waiting to plan again.
  burning,   ///< Making a burn.
  done,      ///< The order is met.
  rescuing,  ///< Pulling up to avoid the ground.
};

/// A planned burn. In 2D, z is 0.
struct OrbitBurn {
  double time = 0;     ///< Seconds from now to the middle of the burn; 0 once that has passed.
  Vec3 position = {};  ///< In the world.
  Vec3 change = {};    ///< The change of velocity still to be made.
};

struct OrbitPlan {
  Status status = Status::invalid;                        ///< `limited` while there is no plan.
  OrbitPhase phase = OrbitPhase::planning;                ///< What the order is doing.
  double time_to_go = 0;                                  ///< Seconds to the plan's end.
  double delta_v = 0;                                     ///< The total change of speed still to make.
  int32_t burn_count = 0;                                 ///< 0 to 8.
  OrbitBurn burns[8] = {{}, {}, {}, {}, {}, {}, {}, {}};  ///< In order of time.
};

/// Reads the plan in a memory, for drawing. `points`, which may be empty, receives the path at even times. It
/// runs to the plan's end, plus one lap of the orbit that the plan ends in; with no plan, it is one lap of
/// coasting. A path round a single planet is drawn where that planet is now.
OrbitPlan preview_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const OrbitMemory& memory, Vec3* points, int32_t point_count);
OrbitPlan preview_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitMemory& memory, Vec2* points, int32_t point_count);

/// For time warp: the longest `dt` that is safe for the next tick, given any order's manoeuvre for the last
/// one. It ends before the ship must turn for its next burn, and covers only a little of an orbit. It is 0
/// while the ship is burning, planning or docking, or if an argument is invalid: use the game's normal step
/// then. The planets may be empty.
double longest_step(const Craft& craft, const Manoeuvre& order, const Planet* planets, int32_t planet_count);
double longest_step_2d(const Craft2D& craft, const Manoeuvre2D& order, const Planet2D* planets,
                       int32_t planet_count);

/// What keep_aloft() is in the middle of. Keep one for each ship; zero is fresh.
struct AloftMemory {
  uint64_t opaque[8] = {};
};

struct AloftSettings {
  double headroom = 0;  ///< Extra height to keep when flying round a planet; 0 or more.
  bool stop = true;     ///< The order stops at its goal, so the engine must be able to hover there.
};

/// Makes an order from skua/pilot.h safe among planets. Pass it that order's manoeuvre and goal, and apply
/// what it returns. That is the same manoeuvre, unless a planet blocks the way, gravity here is too strong
/// for the engine, or the ship must pull up; the status is then `limited`. If the goal is underground or the
/// engine could not hover there, the status is `unreachable` and the ship is put in a safe orbit. For an
/// order with no goal, pass the ship's own position and `stop = false`.
Manoeuvre keep_aloft(const Craft& craft, const Manoeuvre& order, const Goal& goal, const Planet* planets,
                     int32_t planet_count, AloftMemory& memory, double dt,
                     const AloftSettings& settings = {});
Manoeuvre2D keep_aloft_2d(const Craft2D& craft, const Manoeuvre2D& order, const Goal2D& goal,
                          const Planet2D* planets, int32_t planet_count, AloftMemory& memory, double dt,
                          const AloftSettings& settings = {});

}  // namespace skua
