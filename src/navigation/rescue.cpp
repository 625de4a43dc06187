#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

/// A direction of thrust, in the vertical plane of the ship's motion.
struct Pitch {
  double forward;
  double up;
};

/// From straight up to level, 15 degrees apart. Thrusting up stops a fall soonest; thrusting forward makes an
/// orbit, which can save a ship whose engine is weaker than gravity.
constexpr std::array<Pitch, 7> pull_up_pitches{{{0, 1},
                                                {0.25881904510252074, 0.9659258262890683},
                                                {0.5, 0.8660254037844386},
                                                {0.7071067811865476, 0.7071067811865476},
                                                {0.8660254037844386, 0.5},
                                                {0.9659258262890683, 0.25881904510252074},
                                                {1, 0}}};

Vec3 pitch_direction(const OrbitState& state, Pitch pitch, Vec3 plane_normal) {
  constexpr double vertical_sine_squared = 1e-18;  // Within 1e-9 radians of vertical, any side will do.

  const Vec3 up = unit(state.position);
  const Vec3 horizontal = across(state.velocity, up);
  const bool has_forward =
      dot(horizontal, horizontal) > vertical_sine_squared * dot(state.velocity, state.velocity);
  return (has_forward ? unit(horizontal) : any_across(up, plane_normal)) * pitch.forward + up * pitch.up;
}

/// `hover_acceleration` is the gravity that the engine may be counted on to hold, or 0.
bool stays_above(const OrbitState& state, double mu, double min_radius, double hover_acceleration) {
  const double radius_squared = dot(state.position, state.position);
  if (radius_squared < min_radius * min_radius) return false;
  const bool rising = dot(state.position, state.velocity) >= 0;
  if (rising && hover_acceleration * radius_squared > mu) return true;
  const double twice_energy = dot(state.velocity, state.velocity) - 2 * mu / std::sqrt(radius_squared);
  if (rising && twice_energy >= 0) return true;
  // At min_radius, its angular momentum would need a horizontal speed of h / min_radius. It cannot get there
  // if that is more than the whole speed that its energy would give it.
  const Vec3 momentum_over_radius = cross(state.position, state.velocity) / min_radius;
  return dot(momentum_over_radius, momentum_over_radius) >= twice_energy + 2 * mu / min_radius;
}

double hover_acceleration(const ShipModel& ship, Safety safety) {
  constexpr double max_hover_throttle = 0.9;  // The rest is kept for climbing and steering.
  return safety == Safety::hover ? ship.acceleration * max_hover_throttle : 0;
}

struct PullUp {
  double time_to_safety = max_double;
  /// The least radius reached. For a crash it is a score below the ground's radius, higher for a later crash.
  double min_radius = 0;
};

/// Simulates turning to a pitch and then burning at it, by leapfrog steps. `state` is relative to the planet.
PullUp simulate_pull_up(const ShipModel& ship, OrbitState state, const Planet& planet, Pitch pitch,
                        Safety safety) {
  // This runs every tick for a ship on a falling path, so the steps are few and coarse. One step covers at
  // most a tenth of the radius, and its thrust changes the speed by at most a sixteenth.
  constexpr int max_steps = 80;
  constexpr double steps_per_radius = 10;
  constexpr double steps_per_speed = 16;

  const double mu = planet.mu;
  const double safe_radius = rescue_radius(planet, ship);
  const double ground_radius = planet.radius + ship.radius;
  const double turn_time =
      ship.turn_time * angle_between(ship.heading, pitch_direction(state, pitch, ship.plane_normal)) / pi;

  double min_radius = length(state.position);
  double time = 0;
  for (int step = 0; step < max_steps && min_radius >= ground_radius; ++step) {
    if (stays_above(state, mu, safe_radius, hover_acceleration(ship, safety))) return {time, min_radius};
    const double radius = length(state.position);
    const double speed_scale = length(state.velocity) + std::sqrt(mu / radius);
    const bool turning = time < turn_time;
    const double dt =
        std::min(radius / speed_scale / steps_per_radius,
                 turning ? turn_time - time : speed_scale / ship.acceleration / steps_per_speed);
    state.position += state.velocity * (dt / 2);
    const double mid_radius = length(state.position);
    const Vec3 thrust =
        turning ? Vec3{} : pitch_direction(state, pitch, ship.plane_normal) * ship.acceleration;
    state.velocity += (thrust - state.position * (mu / mid_radius / mid_radius / mid_radius)) * dt;
    state.position += state.velocity * (dt / 2);
    time = dt == turn_time - time ? turn_time : time + dt;
    min_radius = std::min(min_radius, length(state.position));
  }
  if (min_radius < ground_radius) {
    // A score that rises from 0 towards the ground's radius as the crash gets later.
    min_radius = ground_radius * time / (time + ship.turn_time + dynamical_time(mu, ground_radius));
  }
  return {max_double, min_radius};
}

/// Of two pull-ups that both keep clear, the quicker is better. Otherwise the higher is.
bool is_better(const PullUp& pull_up, const PullUp& other, double safe_radius) {
  const bool both_clear = std::min(pull_up.min_radius, other.min_radius) >= safe_radius;
  if (both_clear && pull_up.time_to_safety != other.time_to_safety)
    return pull_up.time_to_safety < other.time_to_safety;
  return pull_up.min_radius > other.min_radius;
}

}  // namespace

bool is_on_ground(const ShipModel& ship, const Planet& planet) {
  constexpr double max_climb = 1e-3;  // As a fraction of the circular speed.
  constexpr double max_speed = 0.5;   // Likewise: the ground may be spinning.
  const OrbitState relative = ship.state - state_of(planet);
  const double radius = length(relative.position);
  const double circular_speed = std::sqrt(planet.mu / radius);
  return radius < rescue_radius(planet, ship) && length(relative.velocity) < max_speed * circular_speed &&
         std::fabs(dot(relative.velocity, relative.position / radius)) <= max_climb * circular_speed;
}

bool is_safe(const ShipModel& ship, const Planet& planet, Safety safety) {
  return stays_above(ship.state - state_of(planet), planet.mu, rescue_radius(planet, ship),
                     hover_acceleration(ship, safety));
}

int64_t dominant_planet(std::span<const Planet> planets, Vec3 position) {
  const auto gravity_of = [&](const Planet& planet) {
    const Vec3 offset = planet.position - position;
    return planet.mu / dot(offset, offset);
  };
  const auto is_weaker = [&](const Planet& a, const Planet& b) { return gravity_of(a) < gravity_of(b); };
  return std::max_element(planets.begin(), planets.end(), is_weaker) - planets.begin();
}

Rescue plan_rescue(const ShipModel& ship, const Planet& planet, Safety safety) {
  const OrbitState state = ship.state - state_of(planet);
  PullUp best;
  Pitch best_pitch = pull_up_pitches[0];
  for (const Pitch pitch : pull_up_pitches) {
    const PullUp pull_up = simulate_pull_up(ship, state, planet, pitch, safety);
    if (is_better(pull_up, best, rescue_radius(planet, ship))) {
      best = pull_up;
      best_pitch = pitch;
    }
  }
  return {.facing = unit(pitch_direction(state, best_pitch, ship.plane_normal), ship.heading),
          .survives = best.min_radius >= planet.radius + ship.radius};
}

int32_t find_imminent_impact(const ShipModel& ship, std::span<const Planet> planets, Vec3 thrust, double dt,
                             Safety safety, double max_delta_v) {
  constexpr double untested_share = 0.75;      // Of its stated thrust and turn.
  constexpr double max_straight_angle = 0.05;  // Radians of orbit over which gravity is taken as constant.
  const double tick = std::max(dt, ship.hold_time);
  const double look_ahead =
      2 * tick + std::max(ship.command_delay, ship.is_tested ? 0 : untested_delay_ticks * tick);
  if (length(thrust) * look_ahead > max_delta_v) thrust = unit(thrust) * (max_delta_v / look_ahead);
  ShipModel trusted = ship;
  if (!ship.is_tested) {
    trusted.acceleration *= untested_share;
    trusted.turn_time /= untested_share;
  }
  for (std::size_t i = 0; i < planets.size(); ++i) {
    const Planet& planet = planets[i];
    if (planet.radius == 0) continue;
    const OrbitState now = ship.state - state_of(planet);
    const double radius = length(now.position);
    const Vec3 delta_v = (thrust - now.position * (planet.mu / radius / radius / radius)) * look_ahead;
    OrbitState later{now.position + (now.velocity + delta_v / 2) * look_ahead, now.velocity + delta_v};
    if (planet.mu > 0 && length(later.position - now.position) > max_straight_angle * radius) {
      const OrbitState coasted = propagate(now, planet.mu, look_ahead / 2);
      later =
          propagate({coasted.position, coasted.velocity + thrust * look_ahead}, planet.mu, look_ahead / 2);
    }

    const double safe_radius = rescue_radius(planet, ship);
    if (stays_above(later, planet.mu, safe_radius, 0)) continue;
    const bool can_pull_up = std::any_of(pull_up_pitches.begin(), pull_up_pitches.end(), [&](Pitch pitch) {
      return simulate_pull_up(trusted, later, planet, pitch, safety).min_radius >= safe_radius;
    });
    if (!can_pull_up) return static_cast<int32_t>(i);
  }
  return -1;
}

}  // namespace skua::navigation_detail
