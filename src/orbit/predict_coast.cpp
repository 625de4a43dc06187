// A coasting path among several planets, sampled for drawing, and where it meets the ground.
#include <algorithm>

#include "math/points.h"
#include "orbit/convert_2d.h"

namespace skua {
namespace orbit_detail {
namespace {

/// Radians a step: about 160 steps for a circular lap. Finer steps are more accurate, but cover fewer laps.
constexpr double coast_step_angle = 0.04;
constexpr int32_t max_coast_steps = 4096;  ///< About 26 circular laps. It bounds the work of one call.

/// Moves a trajectory that ended underground back along a straight line to where it went in.
void back_up_to_surface(const GravityField& field, const OrbitState& relative, double radius,
                        Propagation& trajectory) {
  const Vec3 direction = unit(relative.velocity);
  const double lateral = length(across(relative.position, direction));
  const double half_chord = std::sqrt(radius - lateral) * std::sqrt(radius + lateral);
  const double distance_inside = dot(relative.position, direction) + half_chord;
  const double time_inside = std::min(distance_inside / length(relative.velocity), trajectory.time);
  const OrbitState& end = trajectory.state;
  const OrbitState entry{end.position - end.velocity * time_inside,
                         end.velocity - field.acceleration(end, trajectory.time) * time_inside};
  if (!is_finite(entry)) return;
  trajectory = {.state = entry, .time = trajectory.time - time_inside, .hit_planet = trajectory.hit_planet};
}

/// As GravityField::advance, but a trajectory that hits a planet ends on its surface.
bool advance_or_land(const GravityField& field, Propagation& trajectory, double end_time) {
  if (trajectory.hit_planet >= 0) return false;
  const bool reached_end = field.advance(trajectory, end_time, max_coast_steps);
  const std::span<const Planet> planets = field.planets();
  for (std::size_t i = 0; i < planets.size() && trajectory.time > 0; ++i) {
    const OrbitState relative = trajectory.state - planet_at(planets[i], trajectory.time);
    if (length(relative.position) < planets[i].radius) {
      trajectory.hit_planet = static_cast<int32_t>(i);
      back_up_to_surface(field, relative, planets[i].radius, trajectory);
      return false;
    }
  }
  return reached_end;
}

/// `Point` is Vec2 or Vec3. The 2D function cannot call the 3D one, which would need an array of Vec3.
template <typename Point>
Coast sample_coast(const OrbitState& state, const Planet* planets, int32_t planet_count, double duration,
                   Point* points, int32_t point_count) {
  if (!is_valid_state(state) || !is_valid_planet_list(planets, planet_count) || !all_non_negative(duration) ||
      !is_valid_array(points, point_count)) {
    return {};
  }
  const GravityField field(planets, planet_count, coast_step_angle);
  Propagation trajectory{state};
  for (int32_t i = 0; i < point_count; ++i) {
    const double time = point_count > 1 ? duration * (i / (point_count - 1.0)) : duration;
    // The step that is cut short to land on a point does not count towards the limit.
    if (advance_or_land(field, trajectory, time) && i > 0) --trajectory.steps;
    points[i] = as_point<Point>(trajectory.state.position);
  }
  const bool reached_end = advance_or_land(field, trajectory, duration);
  return {reached_end ? Status::ok : Status::limited, trajectory.state, trajectory.time,
          trajectory.hit_planet};
}

}  // namespace
}  // namespace orbit_detail

Coast predict_coast(const OrbitState& state, const Planet* planets, int32_t planet_count, double duration,
                    Vec3* points, int32_t point_count) {
  return orbit_detail::sample_coast(state, planets, planet_count, duration, points, point_count);
}

Coast2D predict_coast_2d(const OrbitState2D& state, const Planet2D* planets, int32_t planet_count,
                         double duration, Vec2* points, int32_t point_count) {
  const orbit_detail::PlanetList list = to_3d(planets, planet_count);
  return to_2d(orbit_detail::sample_coast(to_3d(state), list.planets.data(), list.count, duration, points,
                                          point_count));
}

}  // namespace skua
