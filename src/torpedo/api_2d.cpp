// The 2D functions, as the 3D ones in the plane z = 0. preview_homing_2d is in preview.cpp.
#include "homing/convert_2d.h"
#include "skua/seeker.h"
#include "skua/torpedo.h"

namespace skua {

Seeking2D seek_2d(const Chaser2D& chaser, const Launch& launch, const Contact* contacts,
                  int32_t contact_count, SeekerMemory& memory, double dt, const SeekerSettings& settings) {
  SeekerSettings planar = settings;
  planar.circle_axis = {0, 0, 1};
  const Seeking found = seek(to_3d(chaser), launch, contacts, contact_count, memory, dt, planar);
  return {found.status,     found.phase,     found.changed,       found.armed,
          found.scans_next, found.target_id, to_2d(found.target), found.angular_velocity.z,
          found.fuse_time};
}

Felt2D apply_feel_2d(const Chaser2D& chaser, const HomingTarget2D& target, FeelMemory& memory, double dt,
                     const FeelSettings& settings) {
  const Felt felt = apply_feel(to_3d(chaser), to_3d(target), memory, dt, with_xy_plane(settings));
  const Chaser& scaled = felt.chaser;
  return {felt.status,
          {vec2(scaled.position), is_valid(chaser.angle) ? chaser.angle : 0, scaled.speed, scaled.turn_rate,
           vec2(scaled.velocity), scaled.angular_velocity.z},
          to_2d(felt.target)};
}

Steer2D keep_clear_of_terrain_2d(const Chaser2D& chaser, const Steer2D& steer, const Terrain& terrain,
                                 double dt, const HomingSettings& settings) {
  return to_2d(keep_clear_of_terrain(to_3d(chaser), to_3d(steer), terrain, dt, with_xy_plane(settings)));
}

Steer2D keep_clear_of_level_2d(const Chaser2D& chaser, const Steer2D& steer, const Level& level, double dt,
                               const HomingSettings& settings) {
  return to_2d(keep_clear_of_level(to_3d(chaser), to_3d(steer), level, dt, with_xy_plane(settings)));
}

Steer2D circle_target_2d(const Chaser2D& chaser, const HomingTarget2D& target, double range, double dt,
                         const HomingSettings& settings) {
  return to_2d(circle_target(to_3d(chaser), to_3d(target), range, dt, with_xy_plane(settings)));
}

Steer2D arrive_together_2d(const Chaser2D& chaser, const HomingTarget2D& target, const Steer2D& steer,
                           const VolleySlot& slot, double time_to_go, double dt,
                           const HomingSettings& settings) {
  return to_2d(arrive_together(to_3d(chaser), to_3d(target), to_3d(steer), slot, time_to_go, dt,
                               with_xy_plane(settings)));
}

double volley_angle_2d(double middle, const VolleySlot& slot) {
  return angle_of(vec2(volley_heading(vec3(direction_at(middle)), slot, {.plane_normal = {0, 0, 1}})));
}

}  // namespace skua
