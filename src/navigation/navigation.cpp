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

/// `steer(input, state)` is one of the functions in orders.h.
template <typename Steer>
Manoeuvre run_order(const Craft& craft, const Planet* planets, int32_t planet_count, int32_t planet_index,
                    OrbitMemory& memory, double dt, const OrbitSettings& settings, const Steer& steer) {
  if (drift(craft, dt).status == Status::invalid || !is_valid_planet_list(planets, planet_count) ||
      planet_index < 0 || planet_index >= planet_count || !is_valid_orbit_settings(settings)) {
    return invalid_manoeuvre(craft);
  }
  const Planet& planet = planets[planet_index];
  if (!all_positive(planet.mu, length(craft.position - planet.position))) return invalid_manoeuvre(craft);

  auto state = load_state<NavigatorState>(memory);
  Prediction prediction(craft, {planets, static_cast<std::size_t>(planet_count)}, dt, state);
  const OrderInput input = prediction.input(planet_index, settings);
  const Steering steering = steer(input, state);

  Manoeuvre manoeuvre =
      turn_and_burn(prediction.craft(), steering.facing, steering.throttle, dt, input.ship.hold_time);
  manoeuvre.status = status_of(steering);
  manoeuvre.phase = pilot_phase_of(steering, craft.velocity - planet.velocity);
  manoeuvre.arrived = steering.arrived;
  manoeuvre.time_to_go = steering.time_to_go;
  manoeuvre.collision_warning = steering.will_crash;
  report_burns(state, input.ship.acceleration, manoeuvre);
  if (is_valid_manoeuvre(manoeuvre)) manoeuvre = prediction.issue(manoeuvre);
  store_state(state, memory);
  return checked_manoeuvre(craft, manoeuvre);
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
  if (!is_valid_orbit_goal(goal) || !is_valid_orbit_settings(settings)) return invalid_manoeuvre(craft);
  if (const auto approach = approach_planet(craft, planets, planet_count, goal, memory, dt, settings))
    return *approach;
  return run_order(
      craft, planets, planet_count, goal.planet, memory, dt, settings,
      [&](const OrderInput& input, NavigatorState& state) { return steer_to_orbit(input, goal, state); });
}

Manoeuvre aerobrake(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                    double max_deceleration, OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  if (!is_valid_orbit_goal(goal) || !all_non_negative(max_deceleration) ||
      !is_valid_orbit_settings(settings)) {
    return invalid_manoeuvre(craft);
  }
  if (const auto approach = approach_planet(craft, planets, planet_count, goal, memory, dt, settings))
    return *approach;
  return run_order(craft, planets, planet_count, goal.planet, memory, dt, settings,
                   [&](const OrderInput& input, NavigatorState& state) {
                     return steer_aerobrake(input, goal, max_deceleration, state);
                   });
}

Manoeuvre leave_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                      const DepartureGoal& departure, OrbitMemory& memory, double dt,
                      const OrbitSettings& settings) {
  using namespace navigation_detail;
  if (!is_valid_departure(departure)) return invalid_manoeuvre(craft);
  return run_order(craft, planets, planet_count, departure.planet, memory, dt, settings,
                   [&](const OrderInput& input, NavigatorState& state) {
                     return steer_to_leave(input, departure, state);
                   });
}

Manoeuvre meet_in_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const StationGoal& station, OrbitMemory& memory, double dt,
                        const OrbitSettings& settings) {
  using namespace navigation_detail;
  constexpr double min_contact_distances = 1.25;  // Leaves a gap to hold in without touching.

  if (!is_valid_station(station)) return invalid_manoeuvre(craft);
  StationGoal goal = station;
  goal.distance = std::max(station.distance, min_contact_distances * (station.radius + craft.radius));
  return run_order(
      craft, planets, planet_count, goal.planet, memory, dt, settings,
      [&](const OrderInput& input, NavigatorState& state) { return steer_to_meet(input, goal, state); });
}

Manoeuvre slingshot(const Craft& craft, const Planet* planets, int32_t planet_count,
                    const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings) {
  using namespace navigation_detail;
  if (!is_valid_slingshot_goal(goal)) return invalid_manoeuvre(craft);
  return run_order(
      craft, planets, planet_count, goal.planet, memory, dt, settings,
      [&](const OrderInput& input, NavigatorState& state) { return steer_slingshot(input, goal, state); });
}

}  // namespace skua
