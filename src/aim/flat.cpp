// The 2D twins: the same problems in the plane z = 0.
#include "aim/motion.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

Shooter to_3d(const Shooter2D& shooter) {
  return {vec3(shooter.position), vec3(shooter.velocity), shooter.muzzle_forward, shooter.muzzle_side};
}

AimTarget to_3d(const AimTarget2D& target) {
  return {vec3(target.position), vec3(target.velocity), vec3(target.acceleration),
          Vec3{0, 0, target.angular_velocity}};
}

AimSettings to_3d(const AimSettings2D& settings) { return {vec3(settings.gravity), settings.trajectory}; }

AimResult2D to_2d(const AimResult& result) {
  return {result.status, result.reason,      vec2(result.direction), angle_of(vec2(result.direction)),
          result.time,   vec2(result.point), vec2(result.muzzle),    vec2(result.velocity)};
}

}  // namespace
}  // namespace aim_detail

AimResult2D aim_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                   const AimSettings2D& settings) {
  using namespace aim_detail;
  return to_2d(aim(to_3d(shooter), shot, to_3d(target), to_3d(settings)));
}

Preview preview_shot_2d(const Shooter2D& shooter, const Shot& shot, Vec2 direction, double duration,
                        Vec2* points, int32_t point_count, const AimSettings2D& settings) {
  using namespace aim_detail;
  if (point_count < 0 || (points == nullptr && point_count > 0)) return {Status::invalid};
  const Shooter gun = to_3d(shooter);
  const Status status = preview_status(gun, shot, vec3(direction), duration, to_3d(settings));
  for (int32_t i = 0; i < point_count; ++i) {
    points[i] =
        status == Status::invalid
            ? Vec2{}
            : vec2(preview_point(gun, shot, vec3(direction), duration, i, point_count, to_3d(settings)));
  }
  return {status, status == Status::invalid ? 0 : point_count};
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
  using namespace aim_detail;
  GunnerSettings flat = gunner;
  flat.plane_normal = {0, 0, 1};
  return to_2d(aim_gunner(to_3d(shooter), shot, to_3d(target), memory, dt, flat, to_3d(settings)));
}

}  // namespace skua
