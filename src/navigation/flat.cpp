// The 2D twins: the same orders in the plane z = 0.

#include "orbit/convert_2d.h"
#include "skua/navigation.h"

namespace skua {
namespace navigation_detail {
namespace {

/// An angle that is not a number is passed on, to be refused.
Vec3 way_at(double angle) { return is_valid(angle) ? vec3(direction_at(angle)) : Vec3{angle, 0, 0}; }

/// All of a ship that these orders look at.
Craft lift(const Craft2D& flat) {
  return {.position = vec3(flat.position),
          .velocity = vec3(flat.velocity),
          .heading = way_at(flat.angle),
          .acceleration = flat.acceleration,
          .turn_rate = flat.turn_rate,
          .turn_acceleration = flat.turn_acceleration,
          .angular_velocity = {0, 0, flat.angular_velocity},
          .max_speed = flat.max_speed,
          .drag = flat.drag,
          .radius = flat.radius,
          .plane_normal = {0, 0, 1},
          .turn_lag = flat.turn_lag,
          .engine_lag = flat.engine_lag};
}

Manoeuvre lift(const Manoeuvre2D& flat) {
  return {.status = flat.status,
          .phase = flat.phase,
          .facing = way_at(flat.facing_angle),
          .heading = way_at(flat.angle),
          .angular_velocity = {0, 0, flat.angular_velocity},
          .throttle = flat.throttle,
          .thrust = vec3(flat.thrust),
          .time_to_go = flat.time_to_go,
          .first_burn = flat.first_burn,
          .second_burn = flat.second_burn};
}

Manoeuvre2D flatten(const Manoeuvre& solid) {
  return {.status = solid.status,
          .phase = solid.phase,
          .arrived = solid.arrived,
          .facing_angle = angle_of(vec2(solid.facing)),
          .angle = angle_of(vec2(solid.heading)),
          .angular_velocity = solid.angular_velocity.z,
          .throttle = solid.throttle,
          .thrust = vec2(solid.thrust),
          .time_to_go = solid.time_to_go,
          .first_burn = solid.first_burn,
          .second_burn = solid.second_burn,
          .obstacle = solid.obstacle,
          .collision_warning = solid.collision_warning};
}

Vec3 level(Vec3 v) { return {v.x, v.y, 0}; }

OrbitGoal level(const OrbitGoal& goal) {
  return {goal.planet, goal.radius, goal.apoapsis, {0, 0, goal.normal.z}, level(goal.periapsis_direction)};
}

}  // namespace
}  // namespace navigation_detail

Vec2 gravity_for_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count, double dt) {
  const auto flat = to_3d(planets, planet_count);
  return vec2(gravity_for({vec3(craft.position), vec3(craft.velocity)}, flat.planets.data(), flat.count, dt));
}

Manoeuvre2D enter_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitGoal& goal, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto flat = to_3d(planets, planet_count);
  return flatten(
      enter_orbit(lift(craft), flat.planets.data(), flat.count, level(goal), memory, dt, settings));
}

Manoeuvre2D aerobrake_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const OrbitGoal& goal, double max_deceleration, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto flat = to_3d(planets, planet_count);
  return flatten(aerobrake(lift(craft), flat.planets.data(), flat.count, level(goal), max_deceleration,
                           memory, dt, settings));
}

Manoeuvre2D leave_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const DepartureGoal& departure, OrbitMemory& memory, double dt,
                           const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto flat = to_3d(planets, planet_count);
  const DepartureGoal in_plane{departure.planet, departure.speed, level(departure.direction)};
  return flatten(leave_orbit(lift(craft), flat.planets.data(), flat.count, in_plane, memory, dt, settings));
}

Manoeuvre2D meet_in_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                             const StationGoal& station, OrbitMemory& memory, double dt,
                             const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto flat = to_3d(planets, planet_count);
  StationGoal in_plane = station;
  in_plane.position.z = in_plane.velocity.z = 0;
  return flatten(meet_in_orbit(lift(craft), flat.planets.data(), flat.count, in_plane, memory, dt, settings));
}

Manoeuvre2D slingshot_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                         const SlingshotGoal& goal, OrbitMemory& memory, double dt,
                         const OrbitSettings& settings) {
  using namespace navigation_detail;
  const auto flat = to_3d(planets, planet_count);
  const SlingshotGoal in_plane{goal.planet,          level(goal.position),
                               level(goal.velocity), {0, 0, goal.angular_velocity.z},
                               goal.distance,        goal.deadline};
  return flatten(slingshot(lift(craft), flat.planets.data(), flat.count, in_plane, memory, dt, settings));
}

Manoeuvre2D keep_aloft_2d(const Craft2D& craft, const Manoeuvre2D& order, const Goal2D& goal,
                          const Planet2D* planets, int32_t planet_count, AloftMemory& memory, double dt,
                          const AloftSettings& settings) {
  using namespace navigation_detail;
  const auto flat = to_3d(planets, planet_count);
  const Goal place{vec3(goal.position), vec3(goal.velocity), vec3(goal.acceleration), goal.radius};
  // The guard changes the status of any manoeuvre that it replaces. One that it passes keeps its very angles.
  Manoeuvre lifted = lift(order);
  if (is_valid(order.status)) lifted.status = Status::ok;
  const Manoeuvre guarded =
      keep_aloft(lift(craft), lifted, place, flat.planets.data(), flat.count, memory, dt, settings);
  return guarded.status == Status::ok ? order : flatten(guarded);
}

}  // namespace skua
