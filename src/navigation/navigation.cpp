// The public orders: each checks its arguments, runs one tick of its Navigator, and returns that as a
// Manoeuvre.
#include "skua/navigation.h"

#include "math/memory.h"
#include "navigation/approach.h"
#include "navigation/orders.h"
#include "navigation/prediction.h"

namespace skua {
namespace navigation_detail {
namespace {

/// A distance that is asked for inside a hull is raised to this multiple of it, which leaves a gap to hold
/// in.
constexpr double min_contact_distances = 1.25;

bool is_valid_site(const LandingSite& site) {
  return is_valid_direction(site.direction) && is_valid(site.angular_velocity) &&
         all_non_negative(site.height);
}

bool is_valid_orbit_goal(const OrbitGoal& goal) {
  return all_positive(goal.radius) && all_valid(goal.apoapsis, goal.normal, goal.periapsis_direction) &&
         (goal.apoapsis == 0 || goal.apoapsis >= goal.radius);
}

bool is_valid_departure(const DepartureGoal& departure) {
  return all_non_negative(departure.speed) && is_valid(departure.direction);
}

bool is_valid_station(const StationGoal& station) {
  return all_valid(station.position, station.velocity) && all_non_negative(station.radius) &&
         all_positive(station.distance, station.speed);
}

bool is_valid_slingshot_goal(const SlingshotGoal& goal) {
  return all_valid(goal.position, goal.velocity, goal.angular_velocity) &&
         all_positive(goal.distance, goal.deadline);
}

bool is_valid_orbit_settings(const OrbitSettings& settings) {
  constexpr double max_tolerance = 0.1;
  return all_fractions(settings.hurry) && all_non_negative(settings.headroom) &&
         all_positive(settings.tolerance) && settings.tolerance <= max_tolerance && settings.work > 0;
}

/// Reports the route's next two burns, skipping corrections whose delta-v is not known yet.
void report_burns(const NavigatorState& state, double acceleration, Manoeuvre& manoeuvre) {
  if (state.stage != Stage::flying) return;
  const std::array slots{&manoeuvre.first_burn, &manoeuvre.second_burn};
  std::size_t filled = 0;
  for (int64_t i = state.next_burn; i < state.route.count && filled < slots.size(); ++i) {
    const Vec3 delta_v = state.delta_v_to_go(i);
    const double duration = length(delta_v) / acceleration;
    const double start = std::max(state.route.at(i).time - duration / 2 - state.clock, 0.0);
    if (duration > 0) *slots[filled++] = {start, duration, delta_v};
  }
  // With no burn left, the route's end is when the ship must next act.
  if (filled == 0) manoeuvre.first_burn.start = std::max(state.route.end_time - state.clock, 0.0);
}

Status status_of(const Steering& steering) {
  if (!steering.reachable) return Status::unreachable;
  return steering.phase == OrbitPhase::rescuing ? Status::limited : Status::ok;
}

PilotPhase pilot_phase_of(const Steering& steering, Vec3 relative_velocity) {
  if (steering.phase == OrbitPhase::rescuing) return PilotPhase::avoiding;
  if (steering.phase == OrbitPhase::burning) {
    return dot(steering.facing, relative_velocity) < 0 ? PilotPhase::braking : PilotPhase::boosting;
  }
  return steering.arrived ? PilotPhase::holding : PilotPhase::coasting;
}

/// The arguments that every order takes.
struct OrderCall {
  const Craft& craft;
  const Planet* planets;
  int32_t planet_count;
  int32_t planet_index;
  OrbitMemory& memory;
  double dt;
  const OrbitSettings& settings;

  [[nodiscard]] bool is_valid() const {
    return drift(craft, dt).status != Status::invalid && is_valid_planet_list(planets, planet_count) &&
           planet_index >= 0 && planet_index < planet_count && is_valid_orbit_settings(settings) &&
           all_positive(planet().mu, length(craft.position - planet().position));
  }
  [[nodiscard]] const Planet& planet() const { return planets[planet_index]; }
  [[nodiscard]] std::span<const Planet> all_planets() const {
    return {planets, static_cast<std::size_t>(planet_count)};
  }
};

/// The call must be valid. `steer(input, state)` is made of the functions in orders.h.
template <typename Steer>
Manoeuvre run_order(const OrderCall& call, const Steer& steer) {
  auto state = load_state<NavigatorState>(call.memory);
  Prediction prediction(call.craft, call.all_planets(), call.dt, state);
  const OrderInput input = prediction.input(call.planet_index, call.settings);
  const Steering steering = steer(input, state);

  Manoeuvre manoeuvre;
  if (steering.controls) {
    manoeuvre = *steering.controls;
  } else {
    manoeuvre =
        turn_and_burn(prediction.craft(), steering.facing, steering.throttle, call.dt, input.ship.hold_time);
    manoeuvre.phase = pilot_phase_of(steering, call.craft.velocity - call.planet().velocity);
    report_burns(state, input.ship.acceleration, manoeuvre);
  }
  manoeuvre.status = status_of(steering);
  manoeuvre.arrived = steering.arrived;
  manoeuvre.time_to_go = steering.to_go.time;
  manoeuvre.delta_v = steering.to_go.delta_v;
  manoeuvre.collision_warning = steering.will_crash;
  if (is_valid_manoeuvre(manoeuvre)) manoeuvre = prediction.issue(manoeuvre);
  store_state(state, call.memory);
  return checked_manoeuvre(call.craft, manoeuvre);
}

/// As run_order(), for an order that may start at another planet. `arrival` is the orbit to make for.
template <typename Steer>
Manoeuvre run_voyage(const OrderCall& call, const OrbitGoal& arrival, const Steer& steer) {
  if (const auto approach = approach_planet(call.craft, call.all_planets(), arrival, call.memory, call.dt,
                                            call.settings.headroom))
    return *approach;
  return run_order(call, steer);
}

/// Flies `steer` once any transfer has brought the ship to the planet.
template <typename Steer>
auto after_transfer(const OrbitGoal& arrival, Steer steer) {
  return [=](const OrderInput& input, NavigatorState& state) {
    const std::optional<Steering> transfer = steer_between_planets(input, arrival, state);
    return transfer ? *transfer : steer(input, state);
  };
}

/// The orbit that a ship from another planet should make for, to meet a station.
OrbitGoal orbit_of(const StationGoal& station, const Planet& planet) {
  const OrbitState relative = OrbitState{station.position, station.velocity} - state_of(planet);
  const Conic orbit = conic_of(relative, planet.mu);
  const bool is_orbit = orbit.closed() && orbit.periapsis() > planet.radius;
  return {.planet = station.planet,
          .radius = is_orbit ? orbit.periapsis() : length(relative.position),
          .normal = orbit.normal};
}

}  // namespace
}  // namespace navigation_detail

Vec3 gravity_for(const Craft& craft, const Planet* planets, int32_t planet_count, double dt) {
  using namespace orbit_detail;
  const OrbitState state{craft.position, craft.velocity};
  if (!is_valid_state(state) || !all_non_negative(dt) || !is_valid_planet_list(planets, planet_count))
    return {};
  const Vec3 acceleration = GravityField(planets, planet_count).mean_acceleration(state, dt);
  return is_valid(acceleration) ? acceleration : Vec3{};
}

Manoeuvre enter_orbit(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                      OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  const OrderCall call{craft, planets, planet_count, goal.planet, memory, dt, settings};
  if (!call.is_valid() || !is_valid_orbit_goal(goal)) return invalid_manoeuvre(craft);
  return run_voyage(call, goal, after_transfer(goal, [&](const OrderInput& input, NavigatorState& state) {
                      return steer_to_orbit(input, goal, state);
                    }));
}

Manoeuvre aerobrake(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                    double max_deceleration, OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  const OrderCall call{craft, planets, planet_count, goal.planet, memory, dt, settings};
  if (!call.is_valid() || !is_valid_orbit_goal(goal) || !all_non_negative(max_deceleration))
    return invalid_manoeuvre(craft);
  return run_voyage(call, goal, after_transfer(goal, [&](const OrderInput& input, NavigatorState& state) {
                      return steer_aerobrake(input, goal, max_deceleration, state);
                    }));
}

Manoeuvre leave_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                      const DepartureGoal& departure, OrbitMemory& memory, double dt,
                      const OrbitSettings& settings) {
  using namespace navigation_detail;
  const OrderCall call{craft, planets, planet_count, departure.planet, memory, dt, settings};
  if (!call.is_valid() || !is_valid_departure(departure)) return invalid_manoeuvre(craft);
  return run_order(call, [&](const OrderInput& input, NavigatorState& state) {
    return steer_to_leave(input, departure, state);
  });
}

Manoeuvre meet_in_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const StationGoal& station, OrbitMemory& memory, double dt,
                        const OrbitSettings& settings) {
  using namespace navigation_detail;
  const OrderCall call{craft, planets, planet_count, station.planet, memory, dt, settings};
  if (!call.is_valid() || !is_valid_station(station)) return invalid_manoeuvre(craft);
  StationGoal goal = station;
  // The gap to hold in must be at least a twentieth of the distance at which the hulls touch.
  constexpr double thinnest_shell = 1.05;
  const double contact = station.radius + craft.radius;
  if (station.distance < thinnest_shell * contact) goal.distance = min_contact_distances * contact;
  return run_order(call, after_transfer(orbit_of(goal, call.planet()),
                                        [&](const OrderInput& input, NavigatorState& state) {
                                          return steer_to_meet(input, goal, state);
                                        }));
}

Manoeuvre meet_planet(const Craft& craft, const Planet* planets, int32_t planet_count, int32_t planet,
                      OrbitMemory& memory, double dt, const ApproachSettings& settings) {
  using namespace navigation_detail;
  const OrbitSettings defaults;
  const OrderCall call{craft, planets, planet_count, planet, memory, dt, defaults};
  if (!call.is_valid() || !is_valid_approach(settings)) return invalid_manoeuvre(craft);
  const double inner = call.planet().radius + craft.radius + settings.clearance;
  const Shell shell{inner, settings.distance > inner ? settings.distance : min_contact_distances * inner};

  std::optional<Manoeuvre> result =
      fly_to_hover(craft, call.all_planets(), planet, shell, settings, memory, dt);
  if (!result) {
    result = run_order(call, [&](const OrderInput& input, NavigatorState& state) {
      return steer_to_hover(input, shell, settings.speed, state);
    });
  }
  result->arrived = result->status <= Status::limited &&
                    length(craft.position - call.planet().position) <= shell.outer &&
                    length(craft.velocity - call.planet().velocity) <= settings.speed;
  return *result;
}

Manoeuvre slingshot(const Craft& craft, const Planet* planets, int32_t planet_count,
                    const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings) {
  using namespace navigation_detail;
  const OrderCall call{craft, planets, planet_count, goal.planet, memory, dt, settings};
  if (!call.is_valid() || !is_valid_slingshot_goal(goal)) return invalid_manoeuvre(craft);
  return run_order(call, [&](const OrderInput& input, NavigatorState& state) {
    return steer_slingshot(input, goal, state);
  });
}

Manoeuvre land_on_planet(const Craft& craft, const Planet* planets, int32_t planet_count,
                         const LandingSite& site, OrbitMemory& memory, double dt,
                         const LandingSettings& settings) {
  using namespace navigation_detail;
  const OrbitSettings planning{.hurry = settings.hurry, .work = settings.work};
  const OrderCall call{craft, planets, planet_count, site.planet, memory, dt, planning};
  if (!call.is_valid() || !is_valid_site(site) || !all_positive(call.planet().radius) ||
      !is_valid_landing(settings))
    return invalid_manoeuvre(craft);
  const OrbitGoal parking =
      parking_orbit(call.planet(), site.planet, call.planet().radius + site.height + craft.radius);
  return run_voyage(call, parking, [&](const OrderInput& input, NavigatorState& state) {
    return steer_to_land(input, site, settings, craft, call.planet(), state);
  });
}

Manoeuvre launch(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                 OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  const OrderCall call{craft, planets, planet_count, goal.planet, memory, dt, settings};
  if (!call.is_valid() || !is_valid_orbit_goal(goal)) return invalid_manoeuvre(craft);
  return run_order(call, [&](const OrderInput& input, NavigatorState& state) {
    std::optional<Steering> steering = steer_ascent(input, goal, state);
    if (!steering) steering = steer_between_planets(input, goal, state);
    return steering ? *steering : steer_to_orbit(input, goal, state);
  });
}

}  // namespace skua
