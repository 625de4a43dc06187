// Apollo's polynomial guidance (E-guidance). The acceleration is linear in time, and its two ends follow from
// the offset r to the gate, the velocity v now, the velocity w at the gate and the time T:
//
//   a(0) = 6 r / T² - (4 v + 2 w) / T,    a(T) = -6 r / T² + (2 v + 4 w) / T.
//
// It is worked out as if the ground were flat, with distance along it and height as the coordinates. The
// curve of the planet and its spin then show as extra accelerations, which the thrust makes up for like
// gravity.
#include "navigation/braking.h"

namespace skua::navigation_detail {

Surface::Surface(const Planet& moving, double standing_radius, Vec3 direction, Vec3 angular_velocity)
    : planet(moving), radius(standing_radius), site(unit(direction)), spin(angular_velocity) {
  planet.position = planet.velocity = planet.angular_velocity = {};
}

GroundMotion Surface::motion(const OrbitState& ship, Vec3 pull, double time, Vec3 plane_normal) const {
  const double distance = length(ship.position);
  const Vec3 up = ship.position / distance;
  const Vec3 velocity = ship.velocity - cross(spin, ship.position);
  const Vec3 level = across(velocity, up);
  const Vec3 from_spin = cross(spin, velocity * 2 + cross(spin, ship.position));
  const Vec3 from_curve = (up * dot(level, level) - level * dot(velocity, up)) / distance;
  // The way to the site is measured at half the ship's height, which is about its mean on the way down.
  return {.up = up,
          .height = distance - radius,
          .to_site = cross(turn_between(up, site_at(time), plane_normal), up) * ((distance + radius) / 2),
          .velocity = velocity,
          .pull = pull - from_spin + from_curve,
          .gravity = gravity(),
          .mean_gravity = planet.mu / radius / std::max(distance, radius),
          .up_rate = across(ship.velocity, up) / distance};
}

BrakingLimits braking_limits(const pilot_detail::ShipModel& ship, const Surface& surface,
                             const LandingSettings& settings) {
  constexpr double height_margin = 1.1;
  constexpr double spare_ticks = 3;
  constexpr double turn_share = 0.7;  // Of the ship's rate of turn.

  const double gravity = surface.gravity();
  const double thrust = planned_thrust(ship.craft.acceleration, gravity);
  // The burn ends leaning so far that it only just bears the ship's weight.
  const double tilt = atan2(std::sqrt(std::max(thrust * thrust - gravity * gravity, 0.0)), gravity);
  const double fall_time = ship.turn_time(tilt) + ship.craft.engine_lag + ship.dt;
  const double sink = touchdown_speed(ship, settings);
  const double speed = sink + gravity * fall_time;
  const double burn_time = (speed - sink) / (thrust - gravity);
  const double height =
      height_margin * (sink + speed) / 2 * (fall_time + burn_time) + spare_ticks * sink * ship.dt;
  const double time = height_margin * (fall_time + burn_time) + spare_ticks * ship.dt;
  return {{height, sink, {gravity * time, time}},
          thrust,
          turn_share * pi / ship.flip_time,
          sin(settings.glide_slope) / cos(settings.glide_slope)};
}

Vec3 braking_acceleration(const GroundMotion& motion, const Gate& gate, double duration, double elapsed) {
  const Vec3 mean_velocity = (motion.to_site + motion.up * (gate.height - motion.height)) / duration;
  const Vec3 end_velocity = motion.up * -gate.sink;
  const Vec3 first = (mean_velocity * 6 - motion.velocity * 4 - end_velocity * 2) / duration;
  const Vec3 last = (motion.velocity * 2 + end_velocity * 4 - mean_velocity * 6) / duration;
  return first + (last - first) * (elapsed / duration);
}

Braking predict_braking(const Surface& surface, Vec3 position, const GroundMotion& motion,
                        const BrakingLimits& limits, double duration) {
  constexpr int intervals = 6;        // Even, for Simpson's rule.
  constexpr double max_floor = 0.02;  // In the planet's radii: above this, the glide slope no longer applies.

  const Vec3 first = braking_acceleration(motion, limits.gate, duration, 0);
  const Vec3 jerk = (braking_acceleration(motion, limits.gate, duration, duration) - first) / duration;
  const Vec3 ground_velocity = cross(surface.spin, position);
  const GravityField field(&surface.planet, 1);
  const double step = duration / intervals;

  const auto moved_by = [&](double time) {
    return (motion.velocity + (first / 2 + jerk * (time / 6)) * time) * time;
  };
  const auto floor_violation = [&](double time) {
    const Vec3 moved = moved_by(time);
    const double cone = limits.slope * length(motion.to_site - across(moved, motion.up));
    const double floor = std::max(limits.gate.height / 2, std::min(cone, max_floor * surface.radius));
    return std::max(floor - motion.height - dot(moved, motion.up), 0.0) / (max_floor * surface.radius);
  };

  Braking result;
  Vec3 last_thrust;
  for (int i = 0; i <= intervals; ++i) {
    const double time = step * i;
    const Vec3 velocity = motion.velocity + (first + jerk * (time / 2)) * time;
    const double height = motion.height + dot(moved_by(time), motion.up);
    const double radius = surface.radius + std::max(height, 0.0);
    const Vec3 level = across(velocity, motion.up) + ground_velocity;
    const Vec3 pull = field.acceleration({motion.up * radius, velocity + ground_velocity}, 0) +
                      (motion.up * dot(level, level) - level * dot(velocity, motion.up)) / radius;
    const Vec3 thrust = first + jerk * time - pull;

    const int simpson_weight = i == 0 || i == intervals ? 1 : 2 + 2 * (i % 2);
    result.delta_v += length(thrust) * simpson_weight * step / 3;
    const double turn = i == 0 ? 0 : pilot_detail::fast_angle_between(unit(last_thrust), unit(thrust));
    result.violation += std::max(length(thrust) / limits.thrust - 1, 0.0) +
                        std::max(turn - limits.turn_rate * step, 0.0) + (i == 0 ? 0 : floor_violation(time));
    if (i == 0) result.first_thrust = thrust;
    last_thrust = thrust;
  }
  // The path flattens out towards its end, where it comes nearest to the glide slope.
  for (const double share_left : {0.11, 0.07, 0.04})
    result.violation += floor_violation(duration * (1 - share_left));
  if (!(result.violation < no_route.violation)) result.violation = no_route.violation / 2;
  return result;
}

}  // namespace skua::navigation_detail
