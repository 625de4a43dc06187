// The 2D functions, as the 3D ones in the plane z = 0.
#include "skua/evade.h"

namespace skua {
namespace evade_detail {

inline Evader in_space(const Evader2D& evader) {
  return {vec3(evader.position), vec3(evader.velocity), evader.turn_rate, evader.radius};
}

}  // namespace evade_detail

Warning first_threat_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count) {
  return first_threat(evade_detail::in_space(evader), threats, threat_count);
}

Dodge2D dodge_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory,
                 double dt, const DodgeSettings& settings) {
  DodgeSettings flat = settings;
  flat.plane_normal = {0, 0, 1};
  const Dodge made = dodge(evade_detail::in_space(evader), threats, threat_count, memory, dt, flat);
  return {made.status, made.angular_velocity.z, vec2(made.velocity), made.threat};
}

}  // namespace skua
