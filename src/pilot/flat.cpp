// The 2D functions, as the 3D ones in the plane z = 0.
#include "pilot/route.h"

namespace skua {
namespace pilot_detail {
namespace {

/// An angle that is not a number is passed on, for the 3D functions to refuse.
Vec3 way_at(double angle) { return is_valid(angle) ? vec3(direction_at(angle)) : Vec3{angle, 0, 0}; }

Craft lift(const Craft2D& c) {
  return {vec3(c.position),
          vec3(c.velocity),
          way_at(c.angle),
          c.acceleration,
          c.turn_rate,
          c.turn_acceleration,
          {0, 0, c.angular_velocity},
          c.reverse_acceleration,
          c.side_acceleration,
          c.max_speed,
          c.drag,
          c.light_speed,
          c.radius,
          vec3(c.gravity),
          {0, 0, 1},
          {0, 0, 1},
          c.nose_angle == 0 ? Vec3{1, 0, 0} : way_at(c.nose_angle),
          c.turn_lag,
          vec3(c.world_size),
          c.engine_lag};
}

Goal lift(const Goal2D& goal) {
  return {vec3(goal.position), vec3(goal.velocity), vec3(goal.acceleration), goal.radius};
}

ApproachSettings lift(ApproachSettings settings) {
  settings.heading.z = 0;
  return settings;
}

Manoeuvre lift(const Manoeuvre2D& m) {
  return {m.status,
          m.phase,
          m.arrived,
          way_at(m.facing_angle),
          {},
          way_at(m.angle),
          {0, 0, m.angular_velocity},
          m.throttle,
          vec3(m.thrust),
          m.time_to_go,
          m.first_burn,
          m.second_burn,
          m.index,
          m.obstacle,
          m.collision_warning};
}

RigidBody lift(const RigidBody2D& body) {
  return {body.mass,
          {body.inertia, body.inertia, body.inertia},
          {},
          is_valid(body.angle) ? rotation({0, 0, body.angle}) : Quat{0, 0, 0, 0},
          vec3(body.velocity),
          {0, 0, body.angular_velocity}};
}

Manoeuvre2D flatten(const Manoeuvre& m) {
  return {m.status,
          m.phase,
          m.arrived,
          angle_of(vec2(m.facing)),
          angle_of(vec2(m.heading)),
          m.angular_velocity.z,
          m.throttle,
          vec2(m.thrust),
          m.time_to_go,
          m.first_burn,
          m.second_burn,
          m.index,
          m.obstacle,
          m.collision_warning};
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre2D intercept_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                         const ApproachSettings& settings) {
  using namespace pilot_detail;
  return flatten(intercept(lift(craft), lift(goal), memory, dt, lift(settings)));
}

Manoeuvre2D rendezvous_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                          const ApproachSettings& settings) {
  using namespace pilot_detail;
  return flatten(rendezvous(lift(craft), lift(goal), memory, dt, lift(settings)));
}

Manoeuvre2D arrive_2d(const Craft2D& craft, Vec2 point, PilotMemory& memory, double dt,
                      const ApproachSettings& settings) {
  using namespace pilot_detail;
  return flatten(arrive(lift(craft), vec3(point), memory, dt, lift(settings)));
}

Manoeuvre2D follow_2d(const Craft2D& craft, const Goal2D& leader, Vec2 offset, double frame_angle,
                      double frame_angular_velocity, PilotMemory& memory, double dt,
                      const ApproachSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid(frame_angle)) return flatten(refusal(lift(craft)));
  return flatten(follow(lift(craft), lift(leader), vec3(offset), rotation({0, 0, frame_angle}),
                        {0, 0, frame_angular_velocity}, memory, dt, lift(settings)));
}

Manoeuvre2D fly_route_2d(const Craft2D& craft, const Vec2* points, int32_t point_count, PilotMemory& memory,
                         double dt, const RouteSettings& settings) {
  using namespace pilot_detail;
  return flatten(fly_points(lift(craft), {.flat = points, .count = point_count}, memory, dt,
                            {lift(settings.approach), settings.loop, settings.stop}));
}

Manoeuvre2D flee_2d(const Craft2D& craft, const Goal2D& pursuer, PilotMemory& memory, double dt,
                    const FleeSettings& settings) {
  using namespace pilot_detail;
  return flatten(flee(lift(craft), lift(pursuer), memory, dt, settings));
}

Manoeuvre2D dock_2d(const Craft2D& craft, const Goal2D& station, Vec2 berth, Vec2 axis, PilotMemory& memory,
                    double dt, const DockSettings& settings) {
  using namespace pilot_detail;
  return flatten(dock(lift(craft), lift(station), vec3(berth), vec3(axis), memory, dt, settings));
}

Manoeuvre2D broadside_2d(const Craft2D& craft, const Goal2D& enemy, const WeaponArc* arcs, int32_t arc_count,
                         PilotMemory& memory, double dt, const BroadsideSettings& settings) {
  using namespace pilot_detail;
  return flatten(broadside(lift(craft), lift(enemy), arcs, arc_count, memory, dt, settings));
}

Manoeuvre2D face_dangers_2d(const Craft2D& craft, const Face* faces, int32_t face_count,
                            const Danger* dangers, int32_t danger_count, PilotMemory& memory, double dt) {
  using namespace pilot_detail;
  return flatten(face_dangers(lift(craft), faces, face_count, dangers, danger_count, memory, dt));
}

Manoeuvre2D make_burn_2d(const Craft2D& craft, Vec2 change, double dt) {
  using namespace pilot_detail;
  return flatten(make_burn(lift(craft), vec3(change), dt));
}

Manoeuvre2D keep_clear_2d(const Craft2D& craft, const Manoeuvre2D& order, const Obstacle* obstacles,
                          int32_t obstacle_count, AvoidMemory& memory, double dt,
                          const AvoidSettings& settings) {
  using namespace pilot_detail;
  return flatten(keep_clear(lift(craft), lift(order), obstacles, obstacle_count, memory, dt, settings));
}

double keep_clear_range_2d(const Craft2D& craft, const Manoeuvre2D& order, double obstacle_speed,
                           double obstacle_radius, const AvoidSettings& settings) {
  using namespace pilot_detail;
  return keep_clear_range(lift(craft), lift(order), obstacle_speed, obstacle_radius, settings);
}

Preview preview_flight_2d(const Craft2D& craft, const PilotMemory& memory, PathPoint* points,
                          int32_t point_count) {
  return preview_flight(pilot_detail::lift(craft), memory, points, point_count);
}

Craft2D move_craft_2d(const Craft2D& craft, const Manoeuvre2D& manoeuvre, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(lift(craft), dt)) return finite_part_of(craft);
  const Craft moved = move_craft(lift(craft), lift(manoeuvre), dt);
  Craft2D next = craft;
  next.position = vec2(moved.position);
  next.velocity = vec2(moved.velocity);
  next.angle = angle_of(vec2(moved.heading));
  next.angular_velocity = moved.angular_velocity.z;
  return next;
}

Craft2D craft_of_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 position, Vec2 nose) {
  const Craft c = craft_of(pilot_detail::lift(body), limits, vec3(position), vec3(nose));
  // A negative acceleration makes every order answer that the craft is invalid.
  if (c.heading == Vec3{}) return {.acceleration = -1};
  return {.position = position,
          .velocity = body.velocity,
          .angle = angle_of(vec2(c.heading)),
          .acceleration = c.acceleration,
          .turn_acceleration = c.turn_acceleration,
          .angular_velocity = body.angular_velocity,
          .reverse_acceleration = c.reverse_acceleration,
          .side_acceleration = c.side_acceleration,
          .nose_angle = angle_of(vec2(c.nose)),
          .turn_lag = c.turn_lag,
          .engine_lag = c.engine_lag};
}

Effort2D effort_for_2d(const RigidBody2D& body, const ShipLimits& limits, const Craft2D& craft,
                       const Manoeuvre2D& manoeuvre, double dt) {
  using namespace pilot_detail;
  const Effort effort = effort_for(lift(body), limits, lift(craft), lift(manoeuvre), dt);
  return {effort.status, vec2(effort.force), effort.torque.z};
}

}  // namespace skua
