// The autopilot among planets: orders that use gravity, and a guard for those that do not.
//
// Each tick, set the ship's gravity, call an order, and apply its Manoeuvre. An order
// plans a few burns, a slice of the work in each tick, while the ship coasts. It flies them, and plans again
// until it is met. No order lets the ship hit the ground while its engine can prevent it.
#pragma once

#include <cstdint>

#include "skua/orbit.h"
#include "skua/pilot.h"

namespace skua {

/// The pull of up to 16 planets over a tick, for Craft::gravity. It is taken half-way through the tick, which
/// makes move_craft() keep an orbit's energy for ever. A physics engine moves by the new velocity, and so
/// needs planet_pull() instead. Zero if an argument is invalid.
Vec3 gravity_for(const Craft& craft, const Planet* planets, int32_t planet_count, double dt);
Vec2 gravity_for_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count, double dt);

/// One for each ship; zero is fresh. A changed order starts afresh by itself, but a changed target does not.
struct OrbitMemory {
  uint64_t opaque[512] = {};
};

struct OrbitSettings {
  double hurry = 0;          ///< 0 spends time to save fuel, and 1 spends fuel to save time.
  double headroom = 0;       ///< Added to the height that paths keep above ground and air; 0 or more.
  double tolerance = 0.002;  ///< How near to an asked orbit is near enough, as a share; above 0, up to 0.1.
  int32_t work = 1000;       ///< Planning in one tick, above 0. A unit is about one conic tried.
};

/// An orbit to reach. In 2D, `normal` is zero, +z or -z, and `periapsis_direction` has z = 0.
struct OrbitGoal {
  int32_t planet = 0;   ///< An index into the planets.
  double radius = 0;    ///< From the centre, above 0: of a circle, or an ellipse's periapsis.
  double apoapsis = 0;  ///< Not below the radius; 0 for a circle.
  Vec3 normal = {};     ///< From which the motion is to look anticlockwise; zero for the present plane.
  Vec3 periapsis_direction = {};  ///< Of an ellipse; zero for whichever is cheapest.
};

/// Enters or changes an orbit, from a fall, a fly-by or an orbit of this planet or another, and keeps it.
Manoeuvre enter_orbit(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                      OrbitMemory& memory, double dt, const OrbitSettings& settings = {});
Manoeuvre2D enter_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitGoal& goal, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings = {});

/// Reaches an orbit by letting the air do the braking, in as many passes as `max_deceleration` needs (0 for
/// no limit). The engine does what the air cannot.
Manoeuvre aerobrake(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                    double max_deceleration, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings = {});
Manoeuvre2D aerobrake_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const OrbitGoal& goal, double max_deceleration, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings = {});

/// How to leave a planet. In 2D, z is 0.
struct DepartureGoal {
  int32_t planet = 0;   ///< An index into the planets.
  double speed = 0;     ///< To have left when far from it, 0 or more; a little is always kept.
  Vec3 direction = {};  ///< Of that speed; zero for any.
};

/// Has arrived once the ship is coasting away for good.
Manoeuvre leave_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                      const DepartureGoal& departure, OrbitMemory& memory, double dt,
                      const OrbitSettings& settings = {});
Manoeuvre2D leave_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const DepartureGoal& departure, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings = {});

/// Something that coasts round a planet, and how near to it to get. In 2D, z is 0.
struct StationGoal {
  int32_t planet = 0;   ///< An index into the planets.
  Vec3 position = {};   ///< In the world.
  Vec3 velocity = {};   ///< In the world.
  double radius = 0;    ///< 0 or more.
  double distance = 1;  ///< Near enough, centre to centre; above 0. Hulls that would touch get more.
  double speed = 0.5;   ///< Slow enough, relative to it; above 0. Raised to what coasting beside it takes.
};

/// Matches planes and orbits, waits out the phase, and stays just ahead or behind without touching.
Manoeuvre meet_in_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const StationGoal& station, OrbitMemory& memory, double dt,
                        const OrbitSettings& settings = {});
Manoeuvre2D meet_in_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                             const StationGoal& station, OrbitMemory& memory, double dt,
                             const OrbitSettings& settings = {});

/// A place to pass by a deadline. In 2D, z is 0, and the angular velocity is along z.
struct SlingshotGoal {
  int32_t planet = 0;          ///< The index of the planet to swing round.
  Vec3 position = {};          ///< Now.
  Vec3 velocity = {};          ///< If it moves.
  Vec3 angular_velocity = {};  ///< How its velocity turns: axis times radians a second.
  double distance = 1;         ///< Near enough; above 0.
  double deadline = 0;         ///< Seconds from when the order was first given; above 0.
};

/// Borrows speed from a moving planet, or goes straight there if that is cheaper. It does not stop at the
/// goal.
Manoeuvre slingshot(const Craft& craft, const Planet* planets, int32_t planet_count,
                    const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings = {});
Manoeuvre2D slingshot_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings = {});

enum class OrbitPhase : int32_t {
  planning,  ///< Coasting while the plan is worked out.
  coasting,  ///< Waiting for a burn, or for the air.
  burning,   ///< In a burn.
  done,      ///< The order is met.
  rescuing,  ///< The order is set aside to stay off the ground.
};

/// A planned burn. In 2D, z is 0.
struct OrbitBurn {
  double time = 0;     ///< Of its middle, seconds from now; 0 once that has passed.
  Vec3 position = {};  ///< In the world.
  Vec3 change = {};    ///< Of velocity, still to make.
};

struct OrbitPlan {
  Status status = Status::invalid;                        ///< `limited` while there is no plan.
  OrbitPhase phase = OrbitPhase::planning;                ///< What the last order is doing.
  double time_to_go = 0;                                  ///< Seconds to the plan's end.
  double delta_v = 0;                                     ///< The changes of velocity to come, added up.
  int32_t burn_count = 0;                                 ///< 0 to 8.
  OrbitBurn burns[8] = {{}, {}, {}, {}, {}, {}, {}, {}};  ///< In order of time.
};

/// The plan in a memory, for drawing. `points`, which may be empty, gets the path at even times to its end;
/// with no plan, that of a lap's coasting. A path round one planet is drawn where that planet is now.
OrbitPlan preview_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const OrbitMemory& memory, Vec3* points, int32_t point_count);
OrbitPlan preview_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitMemory& memory, Vec2* points, int32_t point_count);

/// One for each ship; zero is fresh.
struct AloftMemory {
  uint64_t opaque[8] = {};
};

struct AloftSettings {
  double headroom = 0;  ///< Added to the height kept when going round a planet; 0 or more.
  bool stop = true;     ///< The order stays at its goal, so the engine must be able to hold the ship there.
};

/// Lets any open-space order run among planets. It passes the order's manoeuvre on, unless a planet hides the
/// goal, the engine is too weak to fight gravity here, or the ship must pull up; the status is then
/// `limited`. It is `unreachable`, and the ship is put in a safe orbit, if the engine could not hold it at
/// the goal or the goal is underground. For an order that goes nowhere, pass the ship's own position and
/// `stop = false`.
Manoeuvre keep_aloft(const Craft& craft, const Manoeuvre& order, const Goal& goal, const Planet* planets,
                     int32_t planet_count, AloftMemory& memory, double dt,
                     const AloftSettings& settings = {});
Manoeuvre2D keep_aloft_2d(const Craft2D& craft, const Manoeuvre2D& order, const Goal2D& goal,
                          const Planet2D* planets, int32_t planet_count, AloftMemory& memory, double dt,
                          const AloftSettings& settings = {});

}  // namespace skua
