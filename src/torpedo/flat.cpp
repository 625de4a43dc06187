// The 2D functions, as the 3D ones in the plane z = 0.
#include "homing/flat.h"

#include "skua/seeker.h"
#include "skua/torpedo.h"

namespace skua {

Seeking2D seek_2d(const Chaser2D& chaser, const Launch& launch, const Contact* contacts,
                  int32_t contact_count, SeekerMemory& memory, double dt, const SeekerSettings& settings) {
  using namespace homing_detail;
  SeekerSettings flat = settings;
  flat.circle_axis = {0, 0, 1};
  const Seeking found = seek(in_space(chaser), launch, contacts, contact_count, memory, dt, flat);
  return {found.status,     found.phase,     found.changed,          found.armed,
          found.scans_next, found.target_id, in_plane(found.target), found.angular_velocity.z,
          found.fuse_time};
}

Felt2D apply_feel_2d(const Chaser2D& chaser, const HomingTarget2D& target, FeelMemory& memory, double dt,
                     const FeelSettings& settings) {
  using namespace homing_detail;
  const Felt felt = apply_feel(in_space(chaser), in_space(target), memory, dt, kept_flat(settings));
  const Chaser& scaled = felt.chaser;
  return {felt.status,
          {vec2(scaled.position), is_valid(chaser.angle) ? chaser.angle : 0, scaled.speed, scaled.turn_rate,
           vec2(scaled.velocity), scaled.angular_velocity.z},
          in_plane(felt.target)};
}

Steer2D keep_clear_of_terrain_2d(const Chaser2D& chaser, const Steer2D& steer, const Terrain& terrain,
                                 double dt, const HomingSettings& settings) {
  using namespace homing_detail;
  return in_plane(keep_clear_of_terrain(in_space(chaser), in_space(steer), terrain, dt, kept_flat(settings)));
}

Steer2D arrive_together_2d(const Chaser2D& chaser, const HomingTarget2D& target, const Steer2D& steer,
                           const VolleySlot& slot, double time_to_go, double dt,
                           const HomingSettings& settings) {
  using namespace homing_detail;
  return in_plane(arrive_together(in_space(chaser), in_space(target), in_space(steer), slot, time_to_go, dt,
                                  kept_flat(settings)));
}

double volley_angle_2d(double middle, const VolleySlot& slot) {
  return angle_of(vec2(volley_heading(vec3(direction_at(middle)), slot, {.plane_normal = {0, 0, 1}})));
}

}  // namespace skua
