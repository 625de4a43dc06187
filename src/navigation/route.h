// A plan as a few burns, each taken to be instant, and the families of plans that are searched.
#pragma once

#include <algorithm>

#include "navigation/search.h"
#include "orbit/convert_2d.h"

namespace skua::navigation_detail {

using namespace orbit_detail;

/// What the planner needs to know of a ship.
struct Vessel {
  OrbitState state;
  Vec3 heading;
  double acceleration = 0;
  double turn_time = 0;  ///< For a half turn.
  double radius = 0;
  Vec3 plane;  ///< Of a flat game, or zero.
  double engine_lag = 0;
};

struct Impulse {
  double time = 0;  ///< Of its middle, from the start of planning.
  Vec3 change;      ///< Of velocity.
  /// On a conic route, the state that it leads to, about the planet. On a route among several planets only
  /// the position counts: the place in the world that the ship is to pass at `aim_time`.
  OrbitState after;
  double aim_time = 0;  ///< 0 on a conic route.
};

struct Route {
  std::array<Impulse, 8> burns{};
  int64_t count = 0;
  int64_t on_conics = 0;  ///< 1 if no air and no other planet has a part in it.
  double end_time = 0;
  double cost = 0;  ///< Fuel, plus the price of time and of awkwardness.
  double flaw = 0;  ///< Above 0 if it cannot be flown: roughly by what share.

  void add(const Impulse& burn) { burns[static_cast<std::size_t>(count++)] = burn; }
  [[nodiscard]] const Impulse& at(int64_t index) const { return burns[static_cast<std::size_t>(index)]; }
};

inline constexpr Route no_route{.flaw = 1e3};

/// The start of a plan about one planet, and what plans are judged by. States are from the planet's centre.
struct Setting {
  OrbitState start;
  double mu = 0;
  Vec3 plane;
  double floor = 0;  ///< The least distance from the centre that a path may have.
  double lead = 0;   ///< No burn starts sooner: the plan must be finished, and the ship turned.
  double acceleration = 0;
  double turn_time = 0;
  double hurry = 0;
  double time_price = 0;  ///< Fuel that a second is worth.

  /// A longer burn at this distance would stray too far from the place that it is meant for.
  [[nodiscard]] double longest_burn(double distance) const {
    return dynamical_time(mu, distance) * (1 + 2 * hurry);
  }

  [[nodiscard]] double burn_time(const Impulse& burn) const {
    return std::min(length(burn.change) / acceleration, longest_burn(length(burn.after.position)));
  }
};

/// The orbit to be reached. Without a periapsis direction, any will do.
struct Shape {
  Vec3 normal;
  Vec3 periapsis_direction;
  double semi_latus_rectum = 0;
  double eccentricity = 0;
};

/// Two burns onto a shape, anywhere on the way round. Four genes.
Route two_burn_route(const Setting& setting, const Shape& shape, const Genes& genes);

/// Two burns onto a shape in another plane, on opposite ends of the line where the planes cross. Four genes.
Route node_route(const Setting& setting, const Shape& shape, const Genes& genes);

/// Splits a route's last burn, which is onto the target's orbit, round some laps that bring the target there.
Route with_phasing(const Setting& setting, const Route& route, const OrbitState& target);

/// Where a meeting is to end: a little ahead of the target or behind, on its own orbit.
struct Berth {
  OrbitState target;
  double standoff = 0;     ///< Ahead if above 0.
  double keep_out = 0;     ///< The distance from the target that the way there must keep; 0 not to check.
  double speed_limit = 0;  ///< Against the target, on the way; 0 for none.
  bool near = false;
  bool brief = false;  ///< Too short a flight for gravity to bend it far from the straight way.

  [[nodiscard]] OrbitState at(double mu, double time) const;
  [[nodiscard]] Berth other_side() const { return {target, -standoff, keep_out, speed_limit, near, brief}; }
};

/// Two burns straight to a berth. Three genes.
Route meeting_route(const Setting& setting, const Berth& berth, const Genes& genes);

/// One burn to leave with a speed to spare, in a direction if that is not zero. One gene.
Route escape_route(const Setting& setting, double speed, Vec3 direction, const Genes& genes);

/// One burn against the motion, as soon as can be, that brings the apoapsis down to about a distance.
Route capture_route(const Setting& setting, double apoapsis);

/// Adds up the cost and the flaws of a conic route.
Route judged(const Setting& setting, Route route);

/// One trim that sets the depth of the next pass through the air. One gene, from the deepest to the top.
struct AirPass {
  Route route;
  bool too_deep = false;
  double braking = 0;       ///< The peak.
  double inverse_axis = 0;  ///< Of the orbit that it leaves on.
};
AirPass air_pass(const Setting& setting, const Planet& planet, double apoapsis, double braking_limit,
                 const Genes& genes);

/// The start of a plan among several planets, in the world.
struct Tour {
  OrbitState start;
  const GravityField* sky = nullptr;
  const Planet* swing = nullptr;  ///< The planet to fly by.
  const Planet* sun = nullptr;    ///< The other that pulls hardest, or null.
  OrbitState goal;
  Vec3 goal_turn;
  double deadline = 0;
  double least_height = 1;  ///< In a planet's radii, from its centre.
  double lead = 0;
  double acceleration = 0;
  double time_price = 0;
};

inline constexpr int32_t most_route_steps = 400;

/// The cost of a fly-by if it were two conics about the sun with a bend between: cheap enough to try by the
/// thousand, but only a guide. The route has no burns. Three genes.
Route flyby_sketch(const Tour& tour, const Genes& genes);

/// A burn towards a planet and another after passing it, close to a sketch if one is given. Six genes.
Route flyby_route(const Tour& tour, const Genes* sketch, const Genes& genes);

/// One burn straight for the goal. Two genes.
Route direct_route(const Tour& tour, const Genes& genes);

}  // namespace skua::navigation_detail
