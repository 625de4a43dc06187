// The 2D functions, as the 3D ones in the plane z = 0.
#include "attitude/convert_2d.h"
#include "pilot/convert_2d.h"
#include "pilot/route.h"
#include "pilot/validate.h"

namespace skua {
namespace pilot_detail {
namespace {

ApproachSettings in_xy_plane(ApproachSettings settings) {
  settings.heading.z = 0;
  return settings;
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre2D intercept_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                         const ApproachSettings& settings) {
  return to_2d(intercept(to_3d(craft), to_3d(goal), memory, dt, pilot_detail::in_xy_plane(settings)));
}

Manoeuvre2D rendezvous_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                          const ApproachSettings& settings) {
  return to_2d(rendezvous(to_3d(craft), to_3d(goal), memory, dt, pilot_detail::in_xy_plane(settings)));
}

Manoeuvre2D arrive_2d(const Craft2D& craft, Vec2 point, PilotMemory& memory, double dt,
                      const ApproachSettings& settings) {
  return to_2d(arrive(to_3d(craft), vec3(point), memory, dt, pilot_detail::in_xy_plane(settings)));
}

Manoeuvre2D follow_2d(const Craft2D& craft, const Goal2D& leader, Vec2 offset, double frame_angle,
                      double frame_angular_velocity, PilotMemory& memory, double dt,
                      const ApproachSettings& settings) {
  return to_2d(follow(to_3d(craft), to_3d(leader), vec3(offset), attitude_from_angle(frame_angle),
                      {0, 0, frame_angular_velocity}, memory, dt, pilot_detail::in_xy_plane(settings)));
}

Manoeuvre2D fly_route_2d(const Craft2D& craft, const Vec2* points, int32_t point_count, PilotMemory& memory,
                         double dt, const RouteSettings& settings) {
  return to_2d(pilot_detail::fly_waypoints(
      to_3d(craft), {.points_2d = points, .count = point_count}, memory, dt,
      {pilot_detail::in_xy_plane(settings.approach), settings.loop, settings.stop, settings.corridor}));
}

Manoeuvre2D flee_2d(const Craft2D& craft, const Goal2D& pursuer, PilotMemory& memory, double dt,
                    const FleeSettings& settings) {
  return to_2d(flee(to_3d(craft), to_3d(pursuer), memory, dt, settings));
}

Manoeuvre2D dock_2d(const Craft2D& craft, const Goal2D& station, Vec2 berth, Vec2 axis, PilotMemory& memory,
                    double dt, const DockSettings& settings) {
  DockSettings in_plane = settings;
  in_plane.angular_velocity = {0, 0, settings.angular_velocity.z};
  return to_2d(dock(to_3d(craft), to_3d(station), vec3(berth), vec3(axis), memory, dt, in_plane));
}

Manoeuvre2D broadside_2d(const Craft2D& craft, const Goal2D& enemy, const WeaponArc* arcs, int32_t arc_count,
                         PilotMemory& memory, double dt, const BroadsideSettings& settings) {
  return to_2d(broadside(to_3d(craft), to_3d(enemy), arcs, arc_count, memory, dt, settings));
}

Manoeuvre2D face_dangers_2d(const Craft2D& craft, const Face* faces, int32_t face_count,
                            const Danger* dangers, int32_t danger_count, PilotMemory& memory, double dt) {
  return to_2d(face_dangers(to_3d(craft), faces, face_count, dangers, danger_count, memory, dt));
}

Manoeuvre2D make_burn_2d(const Craft2D& craft, Vec2 change, double dt) {
  return to_2d(make_burn(to_3d(craft), vec3(change), dt));
}

Manoeuvre2D keep_clear_2d(const Craft2D& craft, const Manoeuvre2D& order, const Obstacle* obstacles,
                          int32_t obstacle_count, AvoidMemory& memory, double dt,
                          const AvoidSettings& settings) {
  return to_2d(keep_clear(to_3d(craft), to_3d(order), obstacles, obstacle_count, memory, dt, settings));
}

Manoeuvre2D keep_clear_of_shapes_2d(const Craft2D& craft, const Manoeuvre2D& order, const Obstacle* obstacles,
                                    int32_t obstacle_count, const Shape* shapes, int32_t shape_count,
                                    AvoidMemory& memory, double dt, const AvoidSettings& settings) {
  return to_2d(keep_clear_of_shapes(to_3d(craft), to_3d(order), obstacles, obstacle_count, shapes,
                                    shape_count, memory, dt, settings));
}

double keep_clear_range_2d(const Craft2D& craft, const Manoeuvre2D& order, double obstacle_speed,
                           double obstacle_radius, const AvoidSettings& settings) {
  return keep_clear_range(to_3d(craft), to_3d(order), obstacle_speed, obstacle_radius, settings);
}

Preview preview_flight_2d(const Craft2D& craft, const PilotMemory& memory, PathPoint* points,
                          int32_t point_count) {
  return preview_flight(to_3d(craft), memory, points, point_count);
}

Craft2D move_craft_2d(const Craft2D& craft, const Manoeuvre2D& manoeuvre, double dt) {
  if (!is_valid_craft(to_3d(craft), dt)) return invalid_craft(craft);
  const Craft moved = move_craft(to_3d(craft), to_3d(manoeuvre), dt);
  Craft2D next = craft;
  next.position = vec2(moved.position);
  next.velocity = vec2(moved.velocity);
  next.angle = angle_of(vec2(moved.heading));
  next.angular_velocity = moved.angular_velocity.z;
  next.delta_v = moved.delta_v;
  return next;
}

Craft2D craft_of_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 position, Vec2 nose) {
  const Craft craft = craft_of(to_3d(body), limits, vec3(position), vec3(nose));
  // A negative acceleration makes every order answer that the craft is invalid.
  if (craft.heading == Vec3{}) return {.acceleration = -1};
  return {.position = position,
          .velocity = body.velocity,
          .angle = angle_of(vec2(craft.heading)),
          .acceleration = craft.acceleration,
          .turn_acceleration = craft.turn_acceleration,
          .angular_velocity = body.angular_velocity,
          .reverse_acceleration = craft.reverse_acceleration,
          .side_acceleration = craft.side_acceleration,
          .nose_angle = angle_of(vec2(craft.nose)),
          .turn_lag = craft.turn_lag,
          .engine_lag = craft.engine_lag,
          .turn_coupling = craft.turn_coupling};
}

Effort2D effort_for_2d(const RigidBody2D& body, const ShipLimits& limits, const Craft2D& craft,
                       const Manoeuvre2D& manoeuvre, double dt) {
  return to_2d(effort_for(to_3d(body), limits, to_3d(craft), to_3d(manoeuvre), dt));
}

}  // namespace skua
