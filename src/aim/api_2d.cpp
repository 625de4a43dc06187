// The 2D functions, as the 3D ones in the plane z = 0. preview_shot_2d is in preview.cpp.
#include "aim/convert_2d.h"
#include "math/validate.h"

namespace skua {

AimResult2D aim_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                   const AimSettings2D& settings) {
  return to_2d(aim(to_3d(shooter), shot, to_3d(target), to_3d(settings)));
}

AimResult2D aim_charge_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                          double elevation, const AimSettings2D& settings) {
  return to_2d(aim_charge(to_3d(shooter), shot, to_3d(target), elevation, to_3d(settings)));
}

TurretStep2D slew_turret_2d(const Turret2D& turret, Vec2 direction, double dt) {
  if (!is_valid(turret.hull_angle)) return {};
  const TurretStep step = slew_turret({.forward = vec3(direction_at(turret.hull_angle)),
                                       .yaw = turret.yaw,
                                       .yaw_rate = turret.yaw_rate,
                                       .min_yaw = turret.min_yaw,
                                       .max_yaw = turret.max_yaw,
                                       .angle_tolerance = turret.angle_tolerance},
                                      vec3(direction), dt);
  return {step.status, step.yaw, vec2(step.direction), step.on_target, step.time_to_go};
}

AimResult2D aim_gunner_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                          GunnerMemory& memory, double dt, const GunnerSettings& gunner,
                          const AimSettings2D& settings) {
  GunnerSettings planar = gunner;
  planar.plane_normal = {0, 0, 1};
  return to_2d(aim_gunner(to_3d(shooter), shot, to_3d(target), memory, dt, planar, to_3d(settings)));
}

}  // namespace skua
