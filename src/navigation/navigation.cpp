#include "skua/navigation.h"

#include "math/memory.h"
#include "navigation/approach.h"
#include "navigation/bridge.h"
#include "navigation/orders.h"

namespace skua {
namespace navigation_detail {
namespace {

bool is_valid_goal(const OrbitGoal& goal) {
  return all_positive(goal.radius) && all_valid(goal.apoapsis, goal.normal, goal.periapsis_direction) &&
         (goal.apoapsis == 0 || goal.apoapsis >= goal.radius);
}

bool is_valid_settings(const OrbitSettings& settings) {
  return all_non_negative(settings.hurry, settings.headroom) && settings.hurry <= 1 &&
         all_positive(settings.tolerance) && settings.tolerance <= 0.1 && settings.work > 0;
}

void show_burns(const NavigatorState& state, double acceleration, Manoeuvre& manoeuvre) {
  if (state.stage != NavigatorState::Stage::flying) return;
  const std::array slots{&manoeuvre.first_burn, &manoeuvre.second_burn};
  std::size_t shown = 0;
  for (int64_t i = state.next; i < state.route.count && shown < slots.size(); ++i) {
    const Vec3 change = state.change_of(i);
    const double duration = length(change) / acceleration;
    if (duration > 0)
      *slots[shown++] = {std::max(state.route.at(i).time - duration / 2 - state.clock, 0.0), duration,
                         change};
  }
}

template <typename Steer>
Manoeuvre navigate(const Craft& craft, const Planet* planets, int32_t planet_count, int32_t planet,
                   OrbitMemory& memory, double dt, const OrbitSettings& settings, const Steer& steer) {
  if (drift(craft, dt).status == Status::invalid || !is_valid_planet_list(planets, planet_count) ||
      planet < 0 || planet >= planet_count || !is_valid_settings(settings) ||
      !all_positive(planets[planet].mu, length(craft.position - planets[planet].position))) {
    return refusal(craft);
  }
  const Tick tick{
      vessel_of(craft, dt), {planets, static_cast<std::size_t>(planet_count)}, planet, dt, settings};
  auto state = load_state<NavigatorState>(memory);
  const Steering steering = steer(tick, state);
  store_state(state, memory);

  Manoeuvre manoeuvre =
      steering.facing == Vec3{} ? drift(craft, dt) : drive(craft, steering.facing, steering.throttle, dt);
  const bool rescuing = steering.phase == OrbitPhase::rescuing;
  manoeuvre.status = !steering.reachable ? Status::unreachable : rescuing ? Status::limited : Status::ok;
  manoeuvre.arrived = steering.arrived;
  manoeuvre.time_to_go = steering.time_to_go;
  manoeuvre.phase = steering.arrived ? PilotPhase::holding : PilotPhase::coasting;
  if (steering.phase == OrbitPhase::burning) {
    const bool slows = dot(steering.facing, craft.velocity - planets[planet].velocity) < 0;
    manoeuvre.phase = slows ? PilotPhase::braking : PilotPhase::boosting;
  }
  if (rescuing) manoeuvre.phase = PilotPhase::avoiding;
  manoeuvre.collision_warning = steering.doomed;
  show_burns(state, craft.acceleration, manoeuvre);
  return checked(craft, manoeuvre);
}

}  // namespace
}  // namespace navigation_detail

Vec3 gravity_for(const Craft& craft, const Planet* planets, int32_t planet_count, double dt) {
  using namespace orbit_detail;
  if (!all_valid(craft.position, craft.velocity) || !all_non_negative(dt) ||
      !is_valid_planet_list(planets, planet_count))
    return {};
  const Vec3 pull =
      GravityField(planets, planet_count, 0).mean_acceleration({craft.position, craft.velocity}, dt);
  return is_valid(pull) ? pull : Vec3{};
}

Manoeuvre enter_orbit(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                      OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  if (!is_valid_goal(goal) || !is_valid_settings(settings)) return refusal(craft);
  if (const auto on_the_way = approach(craft, planets, planet_count, goal, memory, dt, settings))
    return *on_the_way;
  return navigate(craft, planets, planet_count, goal.planet, memory, dt, settings,
                  [&](const Tick& tick, NavigatorState& state) { return steer_to_orbit(tick, goal, state); });
}

Manoeuvre aerobrake(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                    double max_deceleration, OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  if (!is_valid_goal(goal) || !all_non_negative(max_deceleration) || !is_valid_settings(settings))
    return refusal(craft);
  if (const auto on_the_way = approach(craft, planets, planet_count, goal, memory, dt, settings))
    return *on_the_way;
  return navigate(craft, planets, planet_count, goal.planet, memory, dt, settings,
                  [&](const Tick& tick, NavigatorState& state) {
                    return steer_aerobrake(tick, goal, max_deceleration, state);
                  });
}

Manoeuvre leave_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                      const DepartureGoal& departure, OrbitMemory& memory, double dt,
                      const OrbitSettings& settings) {
  using namespace navigation_detail;
  const bool sound = all_non_negative(departure.speed) && is_valid(departure.direction);
  if (!sound) return refusal(craft);
  return navigate(
      craft, planets, planet_count, departure.planet, memory, dt, settings,
      [&](const Tick& tick, NavigatorState& state) { return steer_to_leave(tick, departure, state); });
}

Manoeuvre meet_in_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const StationGoal& station, OrbitMemory& memory, double dt,
                        const OrbitSettings& settings) {
  using namespace navigation_detail;
  const bool sound = all_valid(station.position, station.velocity) && all_non_negative(station.radius) &&
                     all_positive(station.distance, station.speed);
  if (!sound) return refusal(craft);
  StationGoal roomy = station;
  roomy.distance = std::max(station.distance, 1.25 * (station.radius + craft.radius));
  return navigate(craft, planets, planet_count, station.planet, memory, dt, settings,
                  [&](const Tick& tick, NavigatorState& state) { return steer_to_meet(tick, roomy, state); });
}

Manoeuvre slingshot(const Craft& craft, const Planet* planets, int32_t planet_count,
                    const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                    const OrbitSettings& settings) {
  using namespace navigation_detail;
  const bool sound = all_valid(goal.position, goal.velocity, goal.angular_velocity) &&
                     all_positive(goal.distance, goal.deadline);
  if (!sound) return refusal(craft);
  return navigate(
      craft, planets, planet_count, goal.planet, memory, dt, settings,
      [&](const Tick& tick, NavigatorState& state) { return steer_slingshot(tick, goal, state); });
}

}  // namespace skua
