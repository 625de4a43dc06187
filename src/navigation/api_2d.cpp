// The 2D functions, as the 3D ones in the plane z = 0.
#include "orbit/convert_2d.h"
#include "pilot/convert_2d.h"
#include "skua/landing.h"

namespace skua {
namespace navigation_detail {
namespace {

// Goals keep their 3D structs in a flat game. These drop the parts that leave the plane.
Vec3 in_xy_plane(Vec3 v) { return {v.x, v.y, 0}; }
Vec3 about_z(Vec3 axis) { return {0, 0, axis.z}; }

OrbitGoal in_xy_plane(OrbitGoal goal) {
  goal.normal = about_z(goal.normal);
  goal.periapsis_direction = in_xy_plane(goal.periapsis_direction);
  return goal;
}

DepartureGoal in_xy_plane(DepartureGoal goal) {
  goal.direction = in_xy_plane(goal.direction);
  return goal;
}

StationGoal in_xy_plane(StationGoal goal) {
  goal.position = in_xy_plane(goal.position);
  goal.velocity = in_xy_plane(goal.velocity);
  return goal;
}

SlingshotGoal in_xy_plane(SlingshotGoal goal) {
  goal.position = in_xy_plane(goal.position);
  goal.velocity = in_xy_plane(goal.velocity);
  goal.angular_velocity = about_z(goal.angular_velocity);
  return goal;
}

LandingSite in_xy_plane(LandingSite site) {
  site.direction = in_xy_plane(site.direction);
  site.angular_velocity = about_z(site.angular_velocity);
  return site;
}

}  // namespace
}  // namespace navigation_detail

Vec2 gravity_for_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count, double dt) {
  const auto list = to_3d(planets, planet_count);
  return vec2(gravity_for({vec3(craft.position), vec3(craft.velocity)}, list.planets.data(), list.count, dt));
}

Manoeuvre2D enter_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitGoal& goal, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(
      enter_orbit(to_3d(craft), list.planets.data(), list.count, in_xy_plane(goal), memory, dt, settings));
}

Manoeuvre2D aerobrake_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const OrbitGoal& goal, double max_deceleration, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(aerobrake(to_3d(craft), list.planets.data(), list.count, in_xy_plane(goal), max_deceleration,
                         memory, dt, settings));
}

Manoeuvre2D leave_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const DepartureGoal& departure, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(leave_orbit(to_3d(craft), list.planets.data(), list.count, in_xy_plane(departure), memory, dt,
                           settings));
}

Manoeuvre2D meet_in_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                             const StationGoal& station, OrbitMemory& memory, double dt,
                             const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(meet_in_orbit(to_3d(craft), list.planets.data(), list.count, in_xy_plane(station), memory, dt,
                             settings));
}

Manoeuvre2D slingshot_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(
      slingshot(to_3d(craft), list.planets.data(), list.count, in_xy_plane(goal), memory, dt, settings));
}

Manoeuvre2D meet_planet_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           int32_t planet, OrbitMemory& memory, double dt, const ApproachSettings& settings) {
  const auto list = to_3d(planets, planet_count);
  ApproachSettings in_plane = settings;
  in_plane.heading = navigation_detail::in_xy_plane(settings.heading);
  return to_2d(meet_planet(to_3d(craft), list.planets.data(), list.count, planet, memory, dt, in_plane));
}

Manoeuvre2D land_2d(const Craft2D& craft, const Goal2D& pad, PilotMemory& memory, double dt,
                    const LandingSettings& settings) {
  return to_2d(land(to_3d(craft), to_3d(pad), memory, dt, settings));
}

Manoeuvre2D land_on_planet_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                              const LandingSite& site, OrbitMemory& memory, double dt,
                              const LandingSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(
      land_on_planet(to_3d(craft), list.planets.data(), list.count, in_xy_plane(site), memory, dt, settings));
}

Manoeuvre2D launch_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                      const OrbitGoal& goal, OrbitMemory& memory, double dt, const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto list = to_3d(planets, planet_count);
  return to_2d(
      launch(to_3d(craft), list.planets.data(), list.count, in_xy_plane(goal), memory, dt, settings));
}

double longest_step_2d(const Craft2D& craft, const Manoeuvre2D& order, const Planet2D* planets,
                       int32_t planet_count) {
  const auto list = to_3d(planets, planet_count);
  return longest_step(to_3d(craft), to_3d(order), list.planets.data(), list.count);
}

Manoeuvre2D keep_aloft_2d(const Craft2D& craft, const Manoeuvre2D& order, const Goal2D& goal,
                          const Planet2D* planets, int32_t planet_count, AloftMemory& memory, double dt,
                          const AloftSettings& settings) {
  const auto list = to_3d(planets, planet_count);
  // An order that keep_aloft() leaves alone must keep its exact angles, which a round trip through vectors
  // would not. So it goes in with the status ok, which keep_aloft() changes whenever it changes anything.
  Manoeuvre order_3d = to_3d(order);
  if (is_valid(order.status)) order_3d.status = Status::ok;
  const Manoeuvre result =
      keep_aloft(to_3d(craft), order_3d, to_3d(goal), list.planets.data(), list.count, memory, dt, settings);
  return result.status == Status::ok ? order : to_2d(result);
}

}  // namespace skua
