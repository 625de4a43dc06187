#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

constexpr int pitch_count = 7;

/// From straight up, through 15 degrees at a time, to level.
Vec2 pitch_at(int index) {
  constexpr std::array sines{
      0.0, 0.25881904510252074, 0.5, 0.7071067811865476, 0.8660254037844386, 0.9659258262890683, 1.0};
  return {sines[static_cast<std::size_t>(index)], sines[static_cast<std::size_t>(pitch_count - 1 - index)]};
}

Vec3 pitched(const OrbitState& state, Vec2 pitch, Vec3 plane) {
  const Vec3 up = unit(state.position);
  const Vec3 level = across(state.velocity, up);
  const bool moves_level = dot(level, level) > 1e-18 * dot(state.velocity, state.velocity);
  return (moves_level ? unit(level) : any_across(up, plane)) * pitch.x + up * pitch.y;
}

bool is_safe_at(const OrbitState& state, double mu, double floor, double lift) {
  const double squared = dot(state.position, state.position);
  if (squared < floor * floor) return false;
  const bool rising = dot(state.position, state.velocity) >= 0;
  if (rising && lift * squared > mu) return true;
  const double twice_energy = dot(state.velocity, state.velocity) - 2 * mu / std::sqrt(squared);
  if (rising && twice_energy >= 0) return true;
  // It has too much spin to come down to the floor with the energy that it has.
  const Vec3 spin = cross(state.position, state.velocity) / floor;
  return dot(spin, spin) >= twice_energy + 2 * mu / floor;
}

double lift_for(const Vessel& vessel, Safety safety) {
  return safety == Safety::hover ? vessel.acceleration * 0.9 : 0;
}

struct Attempt {
  double time = max_double;  ///< Until it is safe.
  double lowest = 0;
};

/// Turns, then burns at one pitch above the horizon.
Attempt attempt(const Vessel& vessel, OrbitState state, const Planet& planet, Vec2 pitch, Safety safety) {
  const double mu = planet.mu;
  const double floor = guard_floor(planet, vessel);
  const double ground = planet.radius + vessel.radius;
  constexpr int most_steps = 80;
  const double turn =
      vessel.turn_time * angle_between(vessel.heading, pitched(state, pitch, vessel.plane)) / pi;
  Attempt result{max_double, length(state.position)};

  double time = 0;
  for (int step = 0; step < most_steps && result.lowest >= ground; ++step) {
    if (is_safe_at(state, mu, floor, lift_for(vessel, safety))) return {time, result.lowest};
    const double radius = length(state.position);
    const double speed = length(state.velocity) + std::sqrt(mu / radius);
    const bool turning = time < turn;
    const double dt = std::min(radius / speed / 10, turning ? turn - time : speed / vessel.acceleration / 16);
    state.position += state.velocity * (dt / 2);
    const double midway = length(state.position);
    const Vec3 thrust = turning ? Vec3{} : pitched(state, pitch, vessel.plane) * vessel.acceleration;
    state.velocity += (thrust - state.position * (mu / midway / midway / midway)) * dt;
    state.position += state.velocity * (dt / 2);
    time = dt == turn - time ? turn : time + dt;
    result.lowest = std::min(result.lowest, length(state.position));
  }
  // With no way out, the best is to stay up longest.
  if (result.lowest < ground)
    result.lowest = ground * time / (time + vessel.turn_time + dynamical_time(mu, ground));
  return result;
}

OrbitState about(const Vessel& vessel, const Planet& planet) {
  return vessel.state - OrbitState{planet.position, planet.velocity};
}

}  // namespace

bool is_safe(const Vessel& vessel, const Planet& planet, Safety safety) {
  return is_safe_at(about(vessel, planet), planet.mu, guard_floor(planet, vessel), lift_for(vessel, safety));
}

Rescue rescue_from(const Vessel& vessel, const Planet& planet, Safety safety) {
  const OrbitState state = about(vessel, planet);
  Attempt best;
  Vec2 chosen = pitch_at(0);
  for (int i = 0; i < pitch_count; ++i) {
    const Attempt tried = attempt(vessel, state, planet, pitch_at(i), safety);
    const bool both_clear = std::min(tried.lowest, best.lowest) >= guard_floor(planet, vessel);
    if (both_clear && tried.time != best.time ? tried.time < best.time : tried.lowest > best.lowest) {
      best = tried;
      chosen = pitch_at(i);
    }
  }
  return {unit(pitched(state, chosen, vessel.plane), vessel.heading),
          best.lowest >= planet.radius + vessel.radius};
}

int32_t last_chance(const Vessel& vessel, std::span<const Planet> planets, Vec3 thrust, double dt,
                    Safety safety) {
  for (std::size_t i = 0; i < planets.size(); ++i) {
    const Planet& planet = planets[i];
    if (planet.radius == 0) continue;
    OrbitState state = about(vessel, planet);
    const double radius = length(state.position);
    const double floor = guard_floor(planet, vessel);
    const Vec3 change = (thrust - state.position * (planet.mu / radius / radius / radius)) * dt;
    state = {state.position + (state.velocity + change / 2) * dt, state.velocity + change};
    if (is_safe_at(state, planet.mu, floor, 0)) continue;
    bool escapes = false;
    for (int pitch = 0; pitch < pitch_count && !escapes; ++pitch) {
      escapes = attempt(vessel, state, planet, pitch_at(pitch), safety).lowest >= floor;
    }
    if (!escapes) return static_cast<int32_t>(i);
  }
  return -1;
}

}  // namespace skua::navigation_detail
