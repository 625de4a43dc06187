// A turret holds its aim while the hull turns under it.
#include <skua/aim.h>
#include <skua/vector.h>

#include <cmath>
#include <cstdio>

int main() {
  constexpr double dt = 0.02;
  const double hull_rate = skua::degrees(30);
  double hull_angle = 0;
  skua::Turret2D turret{.yaw_rate = skua::degrees(90)};
  const skua::AimResult2D lead = skua::aim_2d({}, {.speed = 200}, {.position = {300, 400}});

  for (int tick = 0; tick < 200; ++tick) {
    // [tick]
    hull_angle += hull_rate * dt;  // first the hull, and then the turret
    turret.hull_angle = hull_angle;
    const skua::TurretStep2D step = skua::slew_turret_2d(turret, lead.direction, dt);
    turret.yaw = step.yaw;
    // [/tick]
  }
  const double error = std::fabs(skua::wrap_angle(hull_angle + turret.yaw - lead.angle));
  std::printf("the barrel is %.3f degrees off\n", error / skua::degrees(1));
  return error < 1e-9 ? 0 : 1;
}
