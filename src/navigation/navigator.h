// The state machine that every orbit order shares:
//
//   fresh -> planning -> flying -> fresh -> ... -> holding
//
// It searches for a route over several ticks (planning.cpp), flies the burns (burn_guidance.cpp), and plans
// again until the order is met. At any stage, a ship about to hit the ground pulls up instead (rescue.h).
// Each order derives from Navigator, and supplies its test for success and its families of routes.
#pragma once

#include <optional>

#include "navigation/conic_routes.h"
#include "navigation/navigator_state.h"
#include "navigation/ship_model.h"

namespace skua::navigation_detail {

/// How one family of routes is searched. More trials find cheaper routes, but delay the first burn.
struct FamilySearch {
  std::size_t parameter_count = 0;
  int64_t sample_count = 0;    ///< How many of the trials sample the space evenly.
  int64_t trial_count = 0;     ///< In all; 0 to leave the family out.
  int64_t work_per_trial = 1;  ///< In the unit of OrbitSettings::work.
  bool bisect = false;         ///< Find the one parameter by bisection on was_too_low(), not by least cost.
  bool iterate = false;        ///< There are no parameters: each trial improves on the one before.
};
using FamilySearches = std::array<FamilySearch, max_families>;

/// Two seconds at 60 Hz, which is about as long as a player will wait to see a plan.
inline constexpr double usual_patient_ticks = 120;

/// One tick's arguments, checked.
struct OrderInput {
  ShipModel ship;
  std::span<const Planet> planets;
  int32_t planet_index = 0;
  double dt = 0;
  OrbitSettings settings;
  double delay = 0;              ///< Seconds. The ship and the planets are as they will be this much later.
  const Craft* craft = nullptr;  ///< The whole of that ship, for an order that works out its own controls.
  Cost later;                    ///< Of the orders that follow this one in a voyage.

  /// The same tick, for a part of the voyage that is flown round another planet.
  [[nodiscard]] OrderInput round(int64_t index) const {
    OrderInput other = *this;
    other.planet_index = static_cast<int32_t>(index);
    return other;
  }
  [[nodiscard]] const Planet& planet() const { return planets[static_cast<std::size_t>(planet_index)]; }
};

/// One tick's decision.
struct Steering {
  OrbitPhase phase = OrbitPhase::coasting;
  Vec3 facing;  ///< Zero to stop turning.
  double throttle = 0;
  Cost to_go;
  bool arrived = false;
  bool reachable = true;
  bool will_crash = false;  ///< No burn keeps the ship off the ground.
  std::optional<Manoeuvre>
      controls;  ///< If set, it takes the place of the phase, the facing and the throttle.
};

/// Starts the state afresh if this is a new order. It fills in the key's planet and hurry.
void take_order(const OrderInput& input, OrderKey key, NavigatorState& state);

/// A Navigator lives for one tick. Everything that lasts is in the NavigatorState.
class Navigator {
 public:
  Navigator(const OrderInput& input, NavigatorState& state);
  Navigator(const Navigator&) = delete;
  Navigator& operator=(const Navigator&) = delete;

  /// Call take_order() first.
  Steering steer();

 protected:
  ~Navigator() = default;

  // What an order supplies, in the order of use.

  /// `was_met` allows a looser test, so that the ship does not keep starting and stopping at the limit.
  [[nodiscard]] virtual bool is_met(bool was_met) const = 0;
  /// Whether no route could meet the order.
  [[nodiscard]] virtual bool is_impossible() const { return false; }
  /// A correction that needs no plan, for an order that is nearly met. It takes over from any route.
  [[nodiscard]] virtual std::optional<Steering> trim() const { return {}; }
  /// Records what the search starts from. Returns a time to coast before planning instead, if there is one.
  virtual std::optional<double> prepare_search() { return {}; }
  [[nodiscard]] virtual FamilySearches families() const = 0;
  /// The most ticks to spread a search over, at the default `work`. It takes more if `work` allows no fewer.
  [[nodiscard]] virtual double patient_ticks() const { return usual_patient_ticks; }
  /// The scored route of the current family for a point of its search space.
  virtual Route try_route(const Parameters& parameters) = 0;
  /// For a family that is bisected: whether the parameter last tried was too low.
  [[nodiscard]] virtual bool was_too_low() const { return false; }
  /// Whether the current family gives only an estimate, which cannot be flown.
  [[nodiscard]] virtual bool is_estimating() const { return false; }
  /// A last check of the best route. Returns false to plan again.
  virtual bool accept_route() { return true; }
  /// Whether the world has drifted too far from what the route expects.
  [[nodiscard]] virtual bool is_off_route() const;
  /// Whether to plan again after a burn of this length, rather than fly the rest of the route.
  [[nodiscard]] virtual bool replans_after_burn(double duration) const;
  /// A burn that has less than this left to make is over.
  [[nodiscard]] virtual double negligible_delta_v() const;
  /// Whether the ship is meant to come down to this order's planet, and so must not pull up from it.
  [[nodiscard]] virtual bool is_landing() const { return false; }

  // What an order can use.

  /// The problem for routes round the planet, to a goal at about `goal_radius`. The height limit is lowered
  /// if need be to let in an orbit with `goal_periapsis`.
  [[nodiscard]] ConicProblem conic_problem(double goal_radius, double goal_periapsis) const;
  /// Round a moon, each second of coasting also costs the correction of what its parent's tide does in it.
  [[nodiscard]] ConicProblem with_tides(ConicProblem problem) const;
  /// The delta-v that one second is worth, where gravity has this strength.
  [[nodiscard]] double time_cost(double gravity) const;
  /// The least distance from the planet's centre at which the ship is clear of the ground and the air.
  [[nodiscard]] double clear_radius() const;
  /// The relative error in the apsides that the game's integrator and the other planets cause by themselves,
  /// in an orbit of this size.
  [[nodiscard]] double orbit_noise(double periapsis, double apoapsis) const;
  [[nodiscard]] Conic conic_through(const OrbitState& state) const {
    return conic_of(state, mu_, input_.ship.plane_normal);
  }

  const OrderInput& input_;
  NavigatorState& state_;
  OrbitState relative_;  ///< The ship's state now, relative to the planet.
  double mu_;
  double time_scale_;  ///< The dynamical time at the ship's distance from the planet.

 private:
  // navigator.cpp
  Steering follow_order();
  Steering give_up();
  Steering pull_up();
  void set_stage_or_rescue(Stage stage);
  [[nodiscard]] const Planet& rescue_planet() const;

  // planning.cpp
  [[nodiscard]] bool is_plan_outdated() const;
  [[nodiscard]] int64_t whole_work() const;
  [[nodiscard]] int64_t choose_slice() const;
  [[nodiscard]] int64_t trials_per_tick(const FamilySearch& family) const;
  void start_planning();
  void continue_planning();
  [[nodiscard]] Route within_tank(Route route) const;
  void run_trials(const FamilySearch& family);
  void finish_family();
  void finish_planning();

  // burn_guidance.cpp
  Steering fly_route();
  Steering fly_conic_burn(const Impulse& burn);
  [[nodiscard]] Vec3 velocity_to_gain(const Impulse& burn) const;
  Steering fly_fixed_burn(const Impulse& burn);
  Steering fly_targeted_burn(const Impulse& burn);
  [[nodiscard]] Vec3 predict_miss(const Impulse& burn, Vec3 delta_v) const;
  void refine_targeting(const Impulse& burn);
  Steering thrust_along(Vec3 delta_v, double max_pointing_error, double max_change = max_input);
  void finish_burn();
  Steering abort_burn();
};

/// Whether two unit normals differ by enough for a plane change to be searched.
inline bool planes_differ(Vec3 normal, Vec3 other) {
  constexpr double min_sine = 1e-6;  // Below this, the line where the planes cross is mostly rounding.
  return length(cross(normal, other)) > min_sine;
}

}  // namespace skua::navigation_detail
