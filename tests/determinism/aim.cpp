#include <array>

#include "tests/aim/problems.h"
#include "tests/determinism/workload.h"

namespace skua::test {

const bool aim_workload = add_workload("aim", [](Hash& hash) {
  Draws draws(1);
  const GunnerSettings gunner{7, 0.3, 0.5, 0.8, 0.02, 0.5, 0.1};
  GunnerMemory memory;
  GunnerMemory flat_memory;
  hash.add(aim_2d({}, {60}, {{100.1, 20.3}, {-11.9, 30.7}}).time);
  for (int i = 0; i < 500; ++i) {
    const auto [shooter, shot, target, settings] = draw_aim_problem(draws);
    const AimResult result = aim(shooter, shot, target, settings);
    hash.add(result.status, result.direction, result.time, result.point, result.muzzle, result.velocity);
    hash.add(aim_gunner(shooter, shot, target, memory, 0.02, gunner, settings).direction);
    Vec3 end;
    preview_shot(shooter, shot, result.direction, 2, &end, 1, settings);
    const TurretStep step =
        slew_turret({.yaw_rate = 2, .pitch_rate = 1, .max_yaw = 2}, result.direction, 0.5);
    hash.add(end, step.status, step.direction, step.time_to_go);

    const AimTarget2D flat{vec2(target.position), vec2(target.velocity), {}, target.angular_velocity.z};
    const Vec2 direction = aim_gunner_2d({}, shot, flat, flat_memory, 0.02, gunner).direction;
    Vec2 flat_end;
    preview_shot_2d({}, shot, direction, 2, &flat_end, 1);
    hash.add(aim_2d({}, shot, flat).angle, flat_end, slew_turret_2d({1, 0, 2}, direction, 0.5).yaw);
  }
  std::array<Vec3, 41> places;
  for (Vec3& place : places) place = draws.vector(0, 100);
  aim_batch({.position = column(places.data()),
             .target_position = column(&places[1]),
             .target_velocity = column(places.data())},
            {.direction = column(places.data())}, 40, {150});
  for (const Vec3 direction : places) hash.add(direction);
  for (int i = 0; i < 40; ++i) {
    auto [shooter, shot, target, settings] = draw_aim_problem(draws);
    settings.step = i % 2 == 0 ? 0.02 : 0;
    settings.quadratic_drag = 0.001;
    hash.add(aim(shooter, shot, target, settings).direction,
             aim_charge(shooter, shot, target, 1, settings).velocity);
  }
});

}  // namespace skua::test
