// Landing on a planet has three phases:
//
//   in_orbit    a Navigator plans and flies the burn out of orbit, and coasts to the point of ignition
//   braking     one long burn takes off the orbital speed, and ends at a gate above the site (braking.h)
//   descending  the ship turns upright and comes down (descent.h)
//
// A ship that is already slow and near the site, or that has no time to plan, starts with the last.
#include "navigation/braking.h"
#include "navigation/orders.h"
#include "navigation/planet_tree.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

/// A search's preference among braking burns: those within the limits, and then the cheapest.
bool is_better_braking(const Braking& a, const Braking& b) {
  return a.violation != b.violation ? a.violation < b.violation : a.delta_v < b.delta_v;
}

/// Searches for the burn out of orbit and the point of ignition.
class DeorbitOrder final : public Navigator {
 public:
  DeorbitOrder(const OrderInput& input, const Surface& surface, const BrakingLimits& limits,
               NavigatorState& state)
      : Navigator(input, state), surface_(surface), limits_(limits) {}

 private:
  enum Family : int64_t { coast_only, low_pass, this_lap, later_lap };

  [[nodiscard]] bool is_met(bool /*was_met*/) const override { return false; }
  [[nodiscard]] bool is_landing() const override { return true; }
  /// A second plan is made on the way down, where there is no time to spare.
  [[nodiscard]] double patient_ticks() const override {
    return state_.order_age == 0 ? usual_patient_ticks : 0;
  }

  /// How long the planet's spin takes to carry the site under the orbit, if it is worth waiting for.
  [[nodiscard]] double max_wait() const {
    constexpr double max_laps = 20;
    constexpr double min_sine = 0.05;  // Of the site's angle from the orbit's plane.
    const Conic orbit = conic_through(state_.start);
    const bool is_off_plane = std::fabs(dot(orbit.normal, surface_.site_at(-state_.clock))) > min_sine;
    if (!orbit.closed() || !is_off_plane || !planes_differ(orbit.normal, unit(surface_.spin))) return 0;
    return std::min(2 * pi / length(surface_.spin), max_laps * orbit.period());
  }

  [[nodiscard]] FamilySearches families() const override {
    constexpr FamilySearch coast{
        .parameter_count = 2, .sample_count = 300, .trial_count = 750, .work_per_trial = 4};
    constexpr FamilySearch burn{
        .parameter_count = 5, .sample_count = 500, .trial_count = 2500, .work_per_trial = 6};
    constexpr FamilySearch wait_and_burn{
        .parameter_count = 6, .sample_count = 1500, .trial_count = 6000, .work_per_trial = 6};
    return {coast, burn, burn, max_wait() > 0 ? wait_and_burn : FamilySearch{}};
  }

  /// Adds the coast from the route's last burn to the ignition, and the braking burn.
  Route with_braking(Route route, const ConicProblem& problem, const OrbitState& ignition, double time,
                     double parameter) {
    constexpr ParameterRange duration_range{0.6, 1};  // In the times that a steady deceleration would take.
    constexpr double below_ends = 0.999;

    const Impulse start = route.count > 0 ? route.last() : Impulse{.after = problem.start};
    const double lowest =
        conic_through(start.after).min_radius_between(start.after, ignition, time - start.time);
    // The coast is a conic, so it must end before the air begins.
    const double floor = std::max(surface_.planet.radius + surface_.planet.air_height,
                                  surface_.radius + limits_.gate.height / 2);
    const double allowed =
        below_ends * std::max(floor, std::min(length(ignition.position), problem.min_radius));
    route.violation +=
        std::max(1 - lowest / std::min(allowed, std::max(floor, length(start.after.position))), 0.0);
    if (route.count > 0)
      route.violation +=
          std::max(start.time + problem.burn_time(start) / 2 + problem.turn_time - time, 0.0) / time_scale_;

    const GroundMotion motion = surface_.motion(ignition, {}, time - state_.clock, problem.plane_normal);
    const double distance = length(Vec2{length(motion.to_site), motion.height - limits_.gate.height});
    const double duration =
        duration_range.at(parameter) * 2 * distance / (length(motion.velocity) + limits_.gate.sink);
    const Braking braking = predict_braking(surface_, ignition.position, motion, limits_, duration);
    route.violation += braking.violation;
    route.later = Cost{braking.delta_v, duration} + limits_.gate.descent;
    route.cost += route.later.delta_v + problem.time_cost * (time - route.end_time + route.later.time);
    route.end_time = time;
    route.on_conics = 1;
    return route;
  }

  /// A Lambert transfer to a point of ignition short of the site. The parameters are the time of the burn,
  /// the time of the coast, the point's distance and height, the braking burn's time, and the laps to wait.
  Route burn_then_brake(const ConicProblem& problem, const Parameters& parameters) {
    constexpr ParameterRange coast_range{0.01, 1.1};  // In the times of Hohmann's transfer.
    constexpr double lap_range = 1.2;  // More than a lap, so that the best place is never only at its edge.
    constexpr double reach_margin = 2.5;    // The point is within this many braking distances of the site.
    constexpr double burn_penalty = 0.005;  // As a fraction: a coast that is nearly as cheap needs no burn.

    const double time = departure_time(problem, lap_range * parameters[0]);
    const OrbitState from = problem.coast_to(time);
    const double radius = length(from.position);
    const double coast_time = coast_range.at(parameters[1]) * hohmann(mu_, radius, surface_.radius).time;

    const double speed_squared =
        dot(from.velocity, from.velocity) + 2 * mu_ * (1 / surface_.radius - 1 / radius);
    const double reach = reach_margin * speed_squared / (2 * limits_.thrust);
    const double lowest = std::max(surface_.radius + limits_.gate.height / 2,
                                   surface_.planet.radius + surface_.planet.air_height);
    const Vec3 site = surface_.site_at(time + coast_time - state_.clock);
    const Vec3 back = unit(turn_between(site, from.position / radius, problem.plane_normal));
    const Vec3 point = rotate(rotation(back * (reach * parameters[2] / surface_.radius)), site) *
                       (lowest + reach * parameters[3] * parameters[3]);

    const Transfer path = transfer({mu_, from.position, point, coast_time, cross(from.position, point)});
    if (path.status != Status::ok) return no_route;
    Route route;
    route.add({time, path.departures[0] - from.velocity, {from.position, path.departures[0]}});
    route = with_braking(score_route(problem, route), problem, {point, path.arrivals[0]}, time + coast_time,
                         parameters[4]);
    route.cost *= 1 + burn_penalty;
    return route;
  }

  /// The cheapest way down is usually a low, late burn at nearly full thrust. That is a small corner of the
  /// whole search space, so it is also searched alone.
  static Parameters near_full_thrust(const Parameters& parameters) {
    constexpr ParameterRange distance{0.38, 0.27};
    constexpr ParameterRange height{0, 0.3};
    constexpr ParameterRange duration{0.3, 0.25};
    return {parameters[0], parameters[1], distance.at(parameters[2]), height.at(parameters[3]),
            duration.at(parameters[4])};
  }

  Route try_route(const Parameters& parameters) override {
    if (!problem_) problem_ = with_tides(conic_problem(length(state_.start.position), max_double));
    if (state_.family == low_pass) return burn_then_brake(*problem_, near_full_thrust(parameters));
    if (state_.family == this_lap) return burn_then_brake(*problem_, parameters);
    if (state_.family == later_lap)
      return burn_then_brake(after_waiting(*problem_, max_wait(), parameters[5]), parameters);
    const double time = departure_time(*problem_, parameters[0]);
    return with_braking({}, *problem_, problem_->coast_to(time), time, parameters[1]);
  }

  bool accept_route() override {
    const Route& route = state_.route;
    if (route.violation > 0) return true;
    const Impulse start = route.count > 0 ? route.last() : Impulse{.after = state_.start};
    const double time = route.end_time - state_.clock;
    LandingState& landing = state_.landing;
    landing.ignition = propagate(start.after, mu_, route.end_time - start.time);
    landing.braking_time = route.later.time - limits_.gate.descent.time;
    const GroundMotion motion = surface_.motion(landing.ignition, {}, time, input_.ship.plane_normal);
    landing.facing =
        unit(predict_braking(surface_, landing.ignition.position, motion, limits_, landing.braking_time)
                 .first_thrust);
    landing.touchdown = surface_.site_at(time + route.later.time) * surface_.radius;
    return true;
  }

  const Surface& surface_;
  const BrakingLimits& limits_;
  std::optional<ConicProblem> problem_;  ///< Filled by the first trial of the tick.
};

/// One tick of a landing, once the ship is at the planet.
class Landing {
 public:
  Landing(const OrderInput& input, const Surface& surface, const LandingSettings& settings,
          NavigatorState& state)
      : input_(input),
        surface_(surface),
        settings_(settings),
        state_(state),
        landing_(state.landing),
        ship_(*input.craft, input.dt, input.ship.hold_time),
        relative_(input.ship.state - state_of(input.planet())),
        motion_(surface.motion(relative_, pull_near(input), 0, input.ship.plane_normal)),
        limits_(braking_limits(ship_, surface, settings)) {}

  Steering steer() {
    if (landing_.phase == LandingPhase::in_orbit) check_orbit();
    if (landing_.phase == LandingPhase::in_orbit) {
      Steering steering = DeorbitOrder(input_, surface_, limits_, state_).steer();
      if (is_coasting_in() && steering.throttle == 0) steering.facing = landing_.facing;
      // With no route, and no orbit to wait in, the ship can only come down as best it can.
      if (state_.stage != Stage::rescuing || state_.rescue_planet != input_.planet_index) return steering;
      landing_.phase = LandingPhase::descending;
    }
    const Manoeuvre controls = landing_.phase == LandingPhase::braking ? brake() : come_down();
    return steering_of(controls, surface_.site_at(controls.time_to_go) * surface_.radius, state_);
  }

 private:
  [[nodiscard]] bool is_coasting_in() const {
    return state_.stage == Stage::flying && state_.next_burn >= state_.route.count;
  }

  /// Seconds to plan, turn, burn and turn again.
  [[nodiscard]] double time_to_plan() const {
    constexpr double planning_work = 35000;
    constexpr double turns = 2.5;
    return planning_work / settings_.work * input_.dt + turns * input_.ship.turn_time;
  }

  [[nodiscard]] bool needs_no_plan() const {
    // As fractions of the circular speed and of the radius.
    constexpr double max_speed = 0.3;
    constexpr double max_distance = 0.25;
    if (is_safe(input_.ship, input_.planet(), Safety::orbit)) return false;
    const bool is_near =
        length(across(motion_.velocity, motion_.up)) < max_speed * surface_.circular_speed() &&
        length(motion_.to_site) < max_distance * surface_.radius;
    const double lowest = surface_.radius + limits_.gate.height;
    return is_near || motion_.height < limits_.gate.height ||
           length(propagate(relative_, surface_.planet.mu, time_to_plan()).position) < lowest;
  }

  /// Moves on to the next phase when that is due.
  void check_orbit() {
    // As fractions of the braking distance and of the thrust. With more, the way down is planned again.
    constexpr double first_max_miss = 0.01;
    constexpr double max_thrust_error = 0.02;
    // Other planets' tides spoil every plan a little. So each new plan is allowed more, and the ship comes
    // down.
    constexpr double miss_growth = 3;
    const double max_miss = std::max(landing_.allowed_miss, first_max_miss);

    if (state_.stage == Stage::fresh && needs_no_plan()) landing_.phase = LandingPhase::descending;
    if (!is_coasting_in()) return;
    // An error along the path only moves the time of ignition.
    const OrbitState expected =
        propagate(relative_, surface_.planet.mu, state_.route.end_time - state_.clock);
    const Vec3 miss = landing_.ignition.position - expected.position;
    const double speed = length(expected.velocity);
    const double lateness = dot(miss, expected.velocity) / speed / speed;
    if (std::fabs(lateness) < landing_.braking_time) state_.route.end_time += lateness;

    const double time_left = state_.route.end_time - state_.clock;
    const bool is_off =
        length(across(miss, unit(expected.velocity))) > max_miss * speed * landing_.braking_time / 2 ||
        std::fabs(lateness) >= landing_.braking_time ||
        input_.ship.acceleration < (1 - max_thrust_error) * state_.assumptions.acceleration;
    if (is_off && time_left > time_to_plan()) {
      state_.stage = Stage::fresh;
      landing_.allowed_miss = std::min(miss_growth * max_miss, 1.0);
    } else if (!(time_left > input_.dt)) {
      landing_.phase = LandingPhase::braking;
      landing_.braking_time += time_left;
    }
  }

  /// If the burn as it stands breaks a limit, tries one that is a little longer and one a little shorter.
  void adjust_duration() {
    constexpr double change = 0.005;
    constexpr double reserve_share = 0.7;  // Of the thrust that the plan kept back.
    constexpr double slope_share = 0.7;  // Of the glide slope. Keeping to all of it would drag the burn out.
    BrakingLimits limits = limits_;
    limits.slope *= slope_share;
    limits.thrust += reserve_share * (ship_.craft.acceleration - limits.thrust);
    const double present = landing_.braking_time;
    Braking best = predict_braking(surface_, relative_.position, motion_, limits, present);
    if (best.violation == 0) return;
    for (const double duration : {present * (1 - change), present * (1 + change)}) {
      const Braking other = predict_braking(surface_, relative_.position, motion_, limits, duration);
      if (!is_better_braking(other, best)) continue;
      best = other;
      landing_.braking_time = duration;
    }
  }

  Manoeuvre brake() {
    // The gains grow without bound as the time runs out. So for the last few ticks, or the time of this tilt,
    // the ship only steers its velocity.
    constexpr double open_loop_ticks = 2.5;
    constexpr double open_loop_tilt = 0.5;

    const Gate& gate = limits_.gate;
    const Vec3 change = motion_.up * -gate.sink - motion_.velocity;
    const bool is_ending =
        landing_.braking_time <
        std::max(open_loop_ticks * ship_.dt + ship_.craft.engine_lag, ship_.turn_time(open_loop_tilt));
    if (!is_ending) adjust_duration();
    const double time = landing_.braking_time;
    const Vec3 wanted = (is_ending ? change / std::max(time, ship_.dt)
                                   : braking_acceleration(motion_, gate, time, input_.dt / 2)) -
                        motion_.pull;
    // If the engine cannot give it all, staying up comes first.
    const double engine = ship_.craft.acceleration;
    const double lift = std::clamp(dot(wanted, motion_.up), -engine, engine);
    const Vec3 thrust =
        motion_.up * lift +
        pilot_detail::clamp_length(across(wanted, motion_.up), std::sqrt(engine * engine - lift * lift));

    constexpr double firing_cone = 0.3;  // Radians.
    Manoeuvre result = ship_.steer(unit(thrust, ship_.heading), thrust, firing_cone);
    result.phase = PilotPhase::braking;
    result.time_to_go = time + gate.descent.time;
    result.delta_v = length(thrust) * time + gate.descent.delta_v;
    result.first_burn = {0, time, change};
    landing_.braking_time -= input_.dt;
    if (!(landing_.braking_time > input_.dt / 2)) landing_.phase = LandingPhase::descending;
    return result;
  }

  Manoeuvre come_down() {
    // For a long way over the ground, as fractions of the circular speed, the way to go and the radius.
    constexpr double top_speed = 0.7;
    constexpr double max_safe_height = 0.02;
    const DescentGoal goal{
        .settings = settings_,
        .top_speed = top_speed * surface_.circular_speed(),
        .safe_height = std::min(limits_.slope * length(motion_.to_site), max_safe_height * surface_.radius),
        .is_tested = input_.ship.is_tested};
    return descend(ship_, motion_, goal, landing_.descent);
  }

  const OrderInput& input_;
  const Surface& surface_;
  const LandingSettings& settings_;
  NavigatorState& state_;
  LandingState& landing_;
  pilot_detail::ShipModel ship_;
  OrbitState relative_;
  GroundMotion motion_;
  BrakingLimits limits_;
};

/// About what the way down from a circular orbit takes.
Cost landing_cost(const Surface& surface, double orbit_radius, double acceleration) {
  const Hohmann down = hohmann(surface.planet.mu, orbit_radius, surface.radius);
  const double speed =
      (surface.circular_speed() + down.second_burn) * gravity_loss_factor(surface.gravity() / acceleration);
  return {down.first_burn + speed, 2 * down.time + speed / acceleration};
}

/// Whether the ship should first enter an orbit: it is passing the planet by, or going too far out to plan on
/// conics.
bool must_park(const OrderInput& input, const NavigatorState& state) {
  const bool is_here = state.order.planet == input.planet_index;
  if (is_here && state.order.kind == OrderKind::land) return false;
  if (is_here && state.order.kind == OrderKind::orbit) return state.stage != Stage::holding;
  const double apoapsis = conic_of(input.ship.state - state_of(input.planet()), input.planet().mu).apoapsis();
  return apoapsis >= widest_orbit * PlanetTree(input.planets).reach_of(input.planet_index) &&
         is_safe(input.ship, input.planet(), Safety::orbit);
}

}  // namespace

Vec3 pull_near(const OrderInput& input) {
  return GravityField(input.planets).mean_acceleration(input.ship.state, input.dt) -
         acceleration_of(input.planet()) - input.ship.state.velocity * input.craft->drag;
}

Steering steering_of(const Manoeuvre& controls, Vec3 end, NavigatorState& state) {
  const Cost to_go{controls.delta_v, controls.time_to_go};
  state.stage = Stage::flying;
  state.route = {.end_time = state.clock, .later = to_go};
  state.next_burn = 0;
  state.landing.touchdown = end;
  return {.phase = OrbitPhase::burning,
          .to_go = to_go,
          .reachable = controls.status != Status::unreachable,
          .controls = controls};
}

OrbitGoal parking_orbit(const Planet& planet, int32_t index, double ground_radius) {
  constexpr double height_ratio = 1.2;  // Over the ground or the top of the air.
  return {.planet = index,
          .radius = height_ratio * std::max(ground_radius, planet.radius + planet.air_height)};
}

Steering steer_to_land(const OrderInput& input, const LandingSite& site, const LandingSettings& settings,
                       const Craft& real_craft, const Planet& real_planet, NavigatorState& state) {
  const Surface now(real_planet, real_planet.radius + site.height + real_craft.radius, site.direction,
                    site.angular_velocity);
  Surface surface = now;
  surface.site = now.site_at(input.delay);

  const bool is_coming_down = state.order.kind == OrderKind::land && state.order.planet == site.planet &&
                              state.landing.phase != LandingPhase::in_orbit;
  if (!is_coming_down) {
    if (!can_land(input.ship.acceleration, surface.gravity())) return steer_refusal(input, state);
    const OrbitGoal parking = parking_orbit(real_planet, site.planet, now.radius);
    OrderInput first_part = input;
    first_part.later = landing_cost(surface, parking.radius, input.ship.acceleration);
    std::optional<Steering> steering = steer_between_planets(first_part, parking, state);
    if (!steering && must_park(input, state)) steering = steer_to_orbit(first_part, parking, state);
    if (steering) {
      steering->arrived = false;
      return *steering;
    }
  }
  take_order(input, {.kind = OrderKind::land, .sizes = {now.radius}}, state);
  Steering steering = Landing(input, surface, settings, state).steer();
  if (!steering.controls) return steering;

  const OrbitState relative = OrbitState{real_craft.position, real_craft.velocity} - state_of(real_planet);
  const Manoeuvre judged =
      judge_touchdown(*steering.controls, real_craft, now.motion(relative, {}, 0, input.ship.plane_normal),
                      settings, input.dt, state.landing.descent);
  steering = steering_of(judged, state.landing.touchdown, state);
  steering.arrived = judged.arrived;
  if (judged.arrived) state.stage = Stage::holding;
  return steering;
}

}  // namespace skua::navigation_detail
