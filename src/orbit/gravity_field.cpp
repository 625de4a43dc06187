// Inverse-square gravity and an exponential atmosphere, integrated by the classical fourth-order Runge-Kutta
// method. The step length follows the shortest time scale of any planet, so steps are short near the ground
// and in the air, and long in open space.
#include "orbit/gravity_field.h"

#include <algorithm>

#include "math/constant_turn.h"

namespace skua {
namespace orbit_detail {
namespace {

/// The height over which the air thins by a factor of e.
double scale_height(const Planet& planet) {
  constexpr double default_scale_heights = 6;  // Leaves e^-6 of the density, 0.25%, where the air ends.
  return planet.air_scale > 0 ? planet.air_scale : planet.air_height / default_scale_heights;
}

/// k in: deceleration = k speed².
double drag_coefficient(const Planet& planet, double distance) {
  const double altitude = std::max(distance - planet.radius, 0.0);
  return altitude < planet.air_height ? planet.air_drag * exp(-altitude / scale_height(planet)) : 0;
}

/// One planet's gravity and drag, averaged over `dt`, on a ship whose state is relative to it.
Vec3 acceleration_from(const Planet& planet, const OrbitState& relative, double distance, double dt = 0) {
  // Underground, gravity fades to nothing at the centre, as in a uniform ball.
  const double radius = std::max(distance, planet.radius);
  const Vec3 gravity = radius > 0 ? relative.position / radius * (-planet.mu / radius / radius) : Vec3{};
  if (planet.air_height == 0) return gravity;
  // dv/dt = -k v² gives v(dt) = v / (1 + k v dt), so the mean deceleration is k v² / (1 + k v dt).
  const Vec3 air_velocity = relative.velocity + gravity * (dt / 2);
  const double drag_rate = drag_coefficient(planet, distance) * length(air_velocity);
  return gravity - air_velocity * (drag_rate / (1 + drag_rate * dt));
}

/// The longest step that one planet allows, in seconds.
double max_step_near(const Planet& planet, double distance, double speed, double step_angle) {
  // In air, these take the place of one radian. Smaller values cost steps and gain accuracy.
  constexpr double scale_heights_crossed = 8;
  constexpr double drag_time_constants = 2;

  double time_scale =
      std::min(distance / speed, planet.mu > 0 ? dynamical_time(planet.mu, distance) : max_double);
  if (planet.air_height > 0) {
    // From outside, one step may go as far as the top of the air.
    const double height_above_air = distance - planet.radius - planet.air_height;
    const double density_time = scale_heights_crossed * scale_height(planet) / speed;
    time_scale = std::min(time_scale, std::max(height_above_air / speed / step_angle, density_time));
    if (height_above_air < 0) {
      time_scale = std::min(time_scale, drag_time_constants / (drag_coefficient(planet, distance) * speed));
    }
  }
  return step_angle * time_scale;
}

}  // namespace

bool is_valid_planet_list(const Planet* planets, int32_t planet_count) {
  if (!is_valid_array(planets, planet_count) || planet_count > max_planets) return false;
  return std::all_of(planets, planets + planet_count, [](const Planet& planet) {
    return all_valid(planet.position, planet.velocity, planet.angular_velocity) &&
           all_non_negative(planet.mu, planet.radius, planet.air_height, planet.air_scale, planet.air_drag);
  });
}

OrbitState predict_turning(const OrbitState& state, Vec3 angular_velocity, double time) {
  if (time == 0 || angular_velocity == Vec3{})
    return {state.position + state.velocity * time, state.velocity};
  const ConstantTurn turn = constant_turn(state.velocity, angular_velocity, time);
  const Vec3 along_axis = state.velocity - turn.start;
  return {state.position + (along_axis + turn.mean) * time, along_axis + turn.end};
}

Vec3 GravityField::acceleration(const OrbitState& state, double time) const {
  Vec3 sum;
  for (const Planet& planet : planets_) {
    const OrbitState relative = state - planet_at(planet, time);
    sum += acceleration_from(planet, relative, length(relative.position));
  }
  return sum;
}

Vec3 GravityField::mean_acceleration(const OrbitState& state, double dt) const {
  const OrbitState midpoint{state.position + state.velocity * (dt / 2), state.velocity};
  Vec3 sum;
  for (const Planet& planet : planets_) {
    const OrbitState relative = midpoint - planet_at(planet, dt / 2);
    sum += acceleration_from(planet, relative, length(relative.position), dt);
  }
  return sum;
}

bool GravityField::step(Propagation& trajectory, double end_time, Vec3 thrust) const {
  const OrbitState start = trajectory.state;
  const double time = trajectory.time;

  // One pass over the planets gives the first acceleration, the step length and the trajectory's extremes.
  double dt = end_time - time;
  Vec3 acceleration1 = thrust;
  for (std::size_t i = 0; i < planets_.size(); ++i) {
    const Planet& planet = planets_[i];
    const OrbitState relative = start - planet_at(planet, time);
    const double distance = length(relative.position);
    const double speed = length(relative.velocity);
    acceleration1 += acceleration_from(planet, relative, distance);
    if (planet.radius > 0)
      trajectory.min_radius_ratio = std::min(trajectory.min_radius_ratio, distance / planet.radius);
    if (distance < planet.radius) trajectory.hit_planet = static_cast<int32_t>(i);
    trajectory.peak_drag = std::max(trajectory.peak_drag, drag_coefficient(planet, distance) * speed * speed);
    dt = std::min(dt, max_step_near(planet, distance, speed, step_angle_));
  }
  if (trajectory.hit_planet >= 0) return false;

  const auto euler_step = [&](Vec3 velocity, Vec3 velocity_rate, double duration) {
    return OrbitState{start.position + velocity * duration, start.velocity + velocity_rate * duration};
  };
  const OrbitState stage2 = euler_step(start.velocity, acceleration1, dt / 2);
  const Vec3 acceleration2 = thrust + acceleration(stage2, time + dt / 2);
  const OrbitState stage3 = euler_step(stage2.velocity, acceleration2, dt / 2);
  const Vec3 acceleration3 = thrust + acceleration(stage3, time + dt / 2);
  const OrbitState stage4 = euler_step(stage3.velocity, acceleration3, dt);
  const Vec3 acceleration4 = thrust + acceleration(stage4, time + dt);
  const OrbitState next =
      euler_step((start.velocity + (stage2.velocity + stage3.velocity) * 2 + stage4.velocity) / 6,
                 (acceleration1 + (acceleration2 + acceleration3) * 2 + acceleration4) / 6, dt);
  ++trajectory.steps;
  if (!is_finite(next)) return false;
  trajectory.state = next;
  // The last step must land on `end_time` exactly, whatever the rounding.
  trajectory.time = dt == end_time - time ? end_time : time + dt;
  return true;
}

bool GravityField::advance(Propagation& trajectory, double end_time, int32_t max_steps, Vec3 thrust) const {
  while (trajectory.time < end_time) {
    if (trajectory.steps >= max_steps || !step(trajectory, end_time, thrust)) return false;
  }
  return trajectory.hit_planet < 0;
}

}  // namespace orbit_detail

Vec3 planet_pull(const OrbitState& state, const Planet* planets, int32_t planet_count) {
  using namespace orbit_detail;
  if (!is_valid_state(state) || !is_valid_planet_list(planets, planet_count)) return {};
  const Vec3 acceleration = GravityField(planets, planet_count).acceleration(state, 0);
  return length(acceleration) < max_double ? acceleration : Vec3{};
}

}  // namespace skua
