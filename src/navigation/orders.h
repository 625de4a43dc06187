// Each order for one tick, on arguments that have been checked.
#pragma once

#include "navigation/navigator.h"
#include "skua/landing.h"

namespace skua::navigation_detail {

Steering steer_to_orbit(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state);
Steering steer_aerobrake(const OrderInput& input, const OrbitGoal& goal, double max_deceleration,
                         NavigatorState& state);
Steering steer_to_leave(const OrderInput& input, const DepartureGoal& departure, NavigatorState& state);
Steering steer_to_meet(const OrderInput& input, const StationGoal& station, NavigatorState& state);
Steering steer_slingshot(const OrderInput& input, const SlingshotGoal& goal, NavigatorState& state);

/// Takes the ship to the input's planet, on course for the `arrival` orbit. Nothing once it is near enough to
/// plan that orbit, or if no transfer leads there.
std::optional<Steering> steer_between_planets(const OrderInput& input, const OrbitGoal& arrival,
                                              NavigatorState& state);

/// The status is unreachable. The ship coasts, once it is in a safe orbit or if it is on the ground.
Steering steer_refusal(const OrderInput& input, NavigatorState& state);

/// The ship's acceleration relative to the input's planet through this tick, with its engine off.
Vec3 pull_near(const OrderInput& input);

/// For the last phases of a landing or a hover. It records what preview_orbit() draws: a path that ends at
/// `end`, which is from the planet's centre.
Steering steering_of(const Manoeuvre& controls, Vec3 end, NavigatorState& state);

/// The fuel of a level burn between rest and orbital speed, over that speed, for an engine that must also
/// bear the ship's weight. It is the series for the mean of 1 / sqrt(1 - (x (1 - u²))²) over u from 0 to 1,
/// where x is the weight over the thrust, plus a term for a shallow climb or descent.
inline double gravity_loss_factor(double x) {
  constexpr double climb = 0.08;
  return 1 + x * (climb + x * (4.0 / 15 + x * x * 16.0 / 105));
}

/// `real_craft` and `real_planet` are as they are now, whatever the delay.
Steering steer_to_land(const OrderInput& input, const LandingSite& site, const LandingSettings& settings,
                       const Craft& real_craft, const Planet& real_planet, NavigatorState& state);
/// The orbit that a ship from another planet enters before it lands.
OrbitGoal parking_orbit(const Planet& planet, int32_t index, double ground_radius);

/// Nothing once the ship has climbed far enough for steer_to_orbit().
std::optional<Steering> steer_ascent(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state);

/// The distances from a planet's centre that a hover must lie between.
struct Shell {
  double inner = 0;
  double outer = 0;

  [[nodiscard]] double middle() const { return (inner + outer) / 2; }
};
bool can_hover(double acceleration, const Planet& planet, double radius);
Steering steer_to_hover(const OrderInput& input, const Shell& shell, double speed, NavigatorState& state);

}  // namespace skua::navigation_detail
