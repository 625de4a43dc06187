// The 2D functions, as the 3D ones in the plane z = 0.
#include "skua/evade.h"

namespace skua {

static Evader to_3d(const Evader2D& evader) {
  return {vec3(evader.position), vec3(evader.velocity), evader.turn_rate, evader.radius};
}

static Dodge2D to_2d(const Dodge& result) {
  return {result.status, result.angular_velocity.z, vec2(result.velocity), result.threat};
}

Warning first_threat_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count) {
  return first_threat(to_3d(evader), threats, threat_count);
}

Dodge2D dodge_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory,
                 double dt, const DodgeSettings& settings) {
  DodgeSettings in_xy_plane = settings;
  in_xy_plane.plane_normal = {0, 0, 1};
  return to_2d(dodge(to_3d(evader), threats, threat_count, memory, dt, in_xy_plane));
}

}  // namespace skua
