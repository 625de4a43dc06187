// The burn that starts a hop between planets. It is found in two searches.
//
// The first uses patched conics. The coast round the hub is a Lambert transfer, or half an ellipse down to
// the hub itself, and a moon is left on the hyperbola whose excess velocity makes up the difference. That
// finds the launch window, however many laps away it is.
//
// A game's planets are heavy for their distances, so patched conics can miss by a wide margin. Shortly before
// the window, the second search varies that burn's time and size under the gravity of all the planets.
#include "navigation/planet_tree.h"
#include "navigation/transfer.h"

namespace skua::navigation_detail {
namespace {

/// The axes of a ship's own orbit, in which a burn stays much the same if it is made a little earlier or
/// later.
struct OrbitAxes {
  Vec3 forward;
  Vec3 normal;
  Vec3 outward;

  OrbitAxes(const OrbitState& state, Vec3 orbit_normal)
      : forward(unit(state.velocity)), normal(orbit_normal), outward(cross(forward, normal)) {}
  [[nodiscard]] Vec3 to_local(Vec3 v) const { return {dot(v, forward), dot(v, normal), dot(v, outward)}; }
  [[nodiscard]] Vec3 to_world(Vec3 v) const { return forward * v.x + normal * v.y + outward * v.z; }
};

class DepartureOrder final : public Navigator {
 public:
  DepartureOrder(const OrderInput& input, const HopPlan& hop, NavigatorState& state)
      : Navigator(input, state), hop_(hop), moon_(hop.ends_at_hub() ? hop.from : hop.to) {}

 private:
  enum Family : int64_t { patched_conics, all_gravity };

  /// What the second search varies, and by how much either way.
  struct Variation {
    Route estimate;
    Vec3 local_burn;
    double time_range = 0;
    Vec3 burn_range;
  };

  [[nodiscard]] bool is_met(bool /*was_met*/) const override { return false; }
  [[nodiscard]] bool is_estimating() const override { return state_.family == patched_conics; }
  [[nodiscard]] bool replans_after_burn(double /*duration*/) const override { return false; }

  [[nodiscard]] FamilySearches families() const override {
    constexpr FamilySearch window{
        .parameter_count = 3, .sample_count = 1000, .trial_count = 3000, .work_per_trial = 5};
    constexpr FamilySearch keep_estimate{.trial_count = 1, .iterate = true};
    const FamilySearch refine{.parameter_count = 4,
                              .sample_count = 160,
                              .trial_count = 900,
                              .work_per_trial = encounter_work(input_.planets)};
    const bool is_kept =
        hop_.only_escapes || (state_.family == all_gravity && is_far_off(estimate(state_.estimate)));
    return {window, is_kept ? keep_estimate : refine};
  }

  /// A planet relative to the hub, at a time on the route's clock.
  [[nodiscard]] OrbitState round_hub(const Planet& planet, double time) const {
    return planet_at(planet, time - state_.clock) - planet_at(hop_.hub, time - state_.clock);
  }

  [[nodiscard]] double radius_of(const Planet& planet) const {
    return length(planet.position - hop_.hub.position);
  }
  [[nodiscard]] double period_of(const Planet& planet) const {
    return 2 * pi * dynamical_time(hop_.hub.mu, radius_of(planet));
  }
  [[nodiscard]] double parking_lap() const { return conic_of(state_.start, mu_).period(); }

  [[nodiscard]] ConicProblem departure_problem() const {
    ConicProblem problem = conic_problem(length(state_.start.position), max_double);
    problem.time_cost = time_cost(hop_.hub.mu / radius_of(moon_) / radius_of(moon_));
    return problem;
  }

  /// Every line-up of the two ends comes within this time, and so does a crossing of the two planes.
  [[nodiscard]] double max_wait() const {
    constexpr double max_periods = 6;  // For two orbits that are nearly alike.
    // A window that the ship has waited for is kept. A search of all the laps could easily miss it.
    constexpr double due_laps = 4;
    const double time_to_window = state_.transfer.departure_time - (state_.order_age - state_.clock);
    if (state_.transfer.departure_time > 0 && time_to_window < state_.lead_time + due_laps * parking_lap())
      return std::max(time_to_window - state_.lead_time, 0.0);
    const double period = period_of(moon_);
    if (hop_.ends_at_hub()) return period / 2;
    const double own_period = hop_.leaves_a_moon() ? period_of(hop_.from) : parking_lap();
    return std::clamp(synodic_period(own_period, period), period / 2, max_periods * period);
  }

  /// Whether the ship's orbit round a moon is too wide to wait in for free.
  [[nodiscard]] bool is_loosely_held() const {
    return hop_.leaves_a_moon() &&
           conic_of(state_.start, mu_).apoapsis() > widest_orbit * hill_radius(hop_.from, hop_.hub);
  }

  /// The coast round the hub.
  struct HubCoast {
    Vec3 departure;  ///< The velocity at its start.
    Cost cost;       ///< Its time, and the burn at its end.
    double violation = 0;
  };

  [[nodiscard]] HubCoast fall_to_hub(const OrbitState& start) const {
    const double radius = length(start.position);
    const Hohmann ellipse = hohmann(hop_.hub.mu, radius, hop_.aim.periapsis);
    const double major_axis = radius + hop_.aim.periapsis;
    const double speed = std::sqrt(2 * hop_.hub.mu * hop_.aim.periapsis / radius / major_axis);
    return {unit(across(start.velocity, start.position / radius)) * speed,
            {hop_.aim.capture_delta_v(-hop_.hub.mu / major_axis), ellipse.time}};
  }

  [[nodiscard]] HubCoast cross_to_planet(const OrbitState& start, double time, double parameter) const {
    constexpr ParameterRange flight_range{0.1, 1.8};  // In the times of Hohmann's transfer.
    constexpr double min_hub_radii = 1.02;

    const double mu = hop_.hub.mu;
    const double flight_time =
        flight_range.at(parameter) * hohmann(mu, length(start.position), radius_of(hop_.to)).time;
    const OrbitState end = round_hub(hop_.to, time + flight_time);
    const Transfer path = transfer({mu, start.position, end.position, flight_time,
                                    conic_of(start, mu, input_.ship.plane_normal).normal});
    if (path.status != Status::ok) return {.violation = no_route.violation};

    const OrbitState leaving{start.position, path.departures[0]};
    const double lowest =
        conic_of(leaving, mu).min_radius_between(leaving, {end.position, path.arrivals[0]}, flight_time);
    const double floor =
        std::min(hop_.hub.radius * min_hub_radii + hop_.hub.air_height, length(start.position));
    const Vec3 excess = path.arrivals[0] - end.velocity;
    return {path.departures[0],
            {hop_.aim.capture_delta_v(dot(excess, excess) / 2), flight_time},
            lowest < floor ? 1 - lowest / floor : 0};
  }

  /// The parameters are the place in the lap, the time of flight, and how many laps to wait.
  [[nodiscard]] Route estimate(const Parameters& parameters) const {
    constexpr double wait_price = 0.1;  // The share of the fuel that is worth a whole orbit of the moon's.
    constexpr double lap_range = 1.3;   // More than a lap, so that the best place is never only at its edge.
    constexpr double min_excess_share = 0.3;  // Of the circular speed at the Hill radius: enough to get away.

    const ConicProblem problem = after_waiting(departure_problem(), max_wait(), parameters[2]);
    const Parameters place{lap_range * parameters[0]};
    const double time = departure_time(problem, place[0]);
    const OrbitState start = hop_.leaves_a_moon() ? round_hub(hop_.from, time) : problem.coast_to(time);
    const HubCoast coast =
        hop_.ends_at_hub() ? fall_to_hub(start) : cross_to_planet(start, time, parameters[1]);
    if (coast.violation >= no_route.violation) return no_route;

    const Vec3 change = coast.departure - start.velocity;
    Route route;
    if (hop_.leaves_a_moon()) {
      const double min_excess = min_excess_share * std::sqrt(mu_ / hill_radius(hop_.from, hop_.hub));
      route = escape_route(problem, std::max(length(change), min_excess), unit(change, unit(start.velocity)),
                           place);
    } else {
      route.add({time, change, {start.position, coast.departure}});
    }
    route.violation += coast.violation;
    route = with_coast(score_route(problem, route), coast.cost, problem);
    if (is_loosely_held()) route.cost += (with_tides(problem).time_cost - problem.time_cost) * time;
    route.cost *= 1 + wait_price * problem.wait / period_of(moon_);
    return route;
  }

  static Route with_coast(Route route, const Cost& coast, const ConicProblem& problem) {
    route.later = coast;
    route.cost += coast.delta_v + problem.time_cost * coast.time;
    route.on_conics = 0;
    return route;
  }

  /// A departure that is too far off to refine yet is planned again at this time.
  [[nodiscard]] double time_to_refine(const Route& route) const {
    return route.at(0).time - state_.lead_time - parking_lap();
  }
  [[nodiscard]] bool is_far_off(const Route& route) const {
    return route.count == 0 || time_to_refine(route) > parking_lap() / 2;
  }

  [[nodiscard]] Variation make_variation() const {
    // Patched conics are as good as the Hill spheres are small for their distances. At this ratio or above,
    // the ranges are their widest: in radians of the parking orbit, and as fractions of the energy and the
    // speed.
    constexpr double widest_ratio = 0.07;
    constexpr double widest_angle = 0.7;
    constexpr double widest_energy = 0.6;
    constexpr double widest_sideways = 0.1;

    Variation variation{estimate(state_.estimate)};
    const Impulse& burn = variation.estimate.at(0);
    const OrbitState before{burn.after.position, burn.after.velocity - burn.delta_v};
    const Vec3 normal = conic_through(state_.start).normal;
    variation.local_burn = OrbitAxes(before, normal).to_local(burn.delta_v);

    double ratio = hill_radius(moon_, hop_.hub) / radius_of(moon_);
    double energy = hop_.hub.mu / radius_of(moon_);
    if (hop_.leaves_a_moon()) {
      const double reach = hill_radius(hop_.from, hop_.hub);
      ratio = std::max(ratio, reach / radius_of(hop_.from));
      energy = mu_ * (2 / reach - conic_of(burn.after, mu_).inverse_axis);
    }
    const double scale = std::min(ratio / widest_ratio, 1.0);
    const double speed = length(burn.after.velocity);
    const double sideways = scale * widest_sideways * std::fabs(energy) / speed;
    const bool is_tilted = planes_differ(normal, conic_of(round_hub(moon_, 0), hop_.hub.mu).normal) ||
                           (hop_.aim.normal != Vec3{} && planes_differ(normal, hop_.aim.normal));
    variation.time_range = scale * widest_angle * length(before.position) / length(before.velocity);
    variation.burn_range = {scale * widest_energy * std::fabs(energy) / speed, is_tilted ? sideways : 0,
                            sideways};
    return variation;
  }

  /// Integrates the parking orbit once, up to the earliest burn that will be tried.
  void park_until(double time) {
    constexpr double step_angle = 0.1;
    Propagation ship{input_.ship.state};
    GravityField(input_.planets, step_angle).advance(ship, time - state_.clock, max_route_steps);
    state_.target = ship.state - planet_at(hop_.from, ship.time);
    state_.transfer.parked_time = state_.clock + ship.time;
  }

  [[nodiscard]] OrbitState parked_at(double time) const {
    return propagate(state_.target, mu_, time - state_.transfer.parked_time);
  }

  Route vary(const Parameters& parameters) {
    // A miss is priced as the burn that would close this many times its size in the time of the flight.
    constexpr double miss_price = 20;
    constexpr double min_radius_ratio = 1.03;
    constexpr double below_start = 0.98;

    if (!variation_) variation_ = make_variation();
    const auto& [nominal, local_burn, time_range, burn_range] = *variation_;
    if (state_.optimiser.trial_count() == 0) park_until(nominal.at(0).time - time_range);
    const auto either_way = [&](std::size_t index) { return 2 * parameters[index] - 1; };
    const ConicProblem problem = departure_problem();
    const double time = std::max(nominal.at(0).time + time_range * either_way(0),
                                 problem.lead_time + problem.burn_time(nominal.at(0)) / 2);
    const OrbitState before = parked_at(time);
    const Vec3 change =
        OrbitAxes(before, conic_through(before).normal)
            .to_world(local_burn + Vec3{burn_range.x * either_way(1), burn_range.y * either_way(2),
                                        burn_range.z * either_way(3)});
    const OrbitState after{before.position, before.velocity + change};

    const double start = time - state_.clock;
    const Encounter pass = find_encounter(input_.planets, after + planet_at(hop_.from, start), start,
                                          start + encounter_time_margin * nominal.later.time, hop_.aim);
    const double miss = length(pass.miss) + std::max(pass.distance - hop_.aim.conic_radius, 0.0);
    const double lowest =
        std::min(min_radius_ratio, below_start * length(before.position) / hop_.from.radius);
    Route route{.end_time = time,
                .cost = length(change) + problem.time_cost * time + miss_price * miss / nominal.later.time,
                .violation = nominal.violation + std::max(1 - pass.min_radius_ratio / lowest, 0.0)};
    route.add({time, change, after});
    return with_coast(route, {pass.capture_delta_v, std::max(pass.time - start, nominal.later.time / 2)},
                      problem);
  }

  Route try_route(const Parameters& parameters) override {
    if (state_.family == patched_conics) return estimate(parameters);
    if (!variation_ && families()[all_gravity].iterate) return estimate(state_.estimate);
    return vary(parameters);
  }

  bool accept_route() override {
    const double start = state_.order_age - state_.clock;
    state_.transfer.departure_time = state_.route.violation == 0 ? start + state_.route.end_time : 0;
    state_.transfer.arrival_time =
        state_.order_age - state_.clock + state_.route.end_time + state_.route.later.time;
    return true;
  }

  // Other planets make a parking orbit drift, which the second search allows for. Only the energy is checked.
  [[nodiscard]] bool is_off_route() const override {
    constexpr double max_energy_error = 0.15;
    if (is_far_off(state_.route) && state_.clock >= time_to_refine(state_.route)) return true;
    const double error = conic_of(relative_, mu_).inverse_axis - conic_of(state_.start, mu_).inverse_axis;
    return !(std::fabs(error) * length(state_.start.position) < max_energy_error);
  }

  const HopPlan& hop_;
  const Planet& moon_;  ///< The end of the hop that goes round the hub; the far end if both do.
  std::optional<Variation> variation_;  ///< Filled by the first trial of the tick.
};

}  // namespace

Steering steer_departure(const OrderInput& input, const HopPlan& hop, NavigatorState& state) {
  return DepartureOrder(input, hop, state).steer();
}

}  // namespace skua::navigation_detail
