// A turret tracks a circling drone, fires when it is on target, and the shell is flown to see that it hits.
#include <skua/aim.h>
#include <skua/vector.h>

#include <cstdio>

namespace {

constexpr double dt = 0.01;

void move(skua::AimTarget& drone) {
  const skua::Vec3 before = drone.velocity;
  drone.velocity = skua::rotate(skua::rotation(drone.angular_velocity * dt), before);
  drone.position += (before + drone.velocity) * (dt / 2);
}

}  // namespace

int main() {
  // [setup]
  const skua::Shooter gun{.position = {0, 2, 0}, .muzzle_forward = 3, .up = {0, 1, 0}};
  const skua::Shot shell{.speed = 120, .range = 900};
  const skua::AimSettings world{.gravity = {0, -9.8, 0}};
  skua::Turret turret{.forward = {0, 0, 1}, .up = {0, 1, 0}, .yaw_rate = skua::degrees(60)};
  skua::AimTarget drone{.position = {300, 80, 50}, .velocity = {0, 0, 30}, .angular_velocity = {0, 0.2, 0}};
  // [/setup]

  for (int tick = 0; tick < 1000; ++tick, move(drone)) {
    // [tick]
    const skua::AimResult lead = skua::aim(gun, shell, drone, world);
    const skua::TurretStep step = skua::slew_turret(turret, lead.direction, dt);
    turret.yaw = step.yaw;
    turret.pitch = step.pitch;
    const bool fire = lead.status == skua::Status::ok && step.on_target;
    // [/tick]
    if (!fire) continue;

    skua::Vec3 position = gun.position + step.direction * gun.muzzle_forward;
    skua::Vec3 velocity = step.direction * shell.speed;
    for (int flown = 0; flown < 1000; ++flown, move(drone)) {
      if (skua::length(position - drone.position) < 3) {
        std::printf("fired at %.2f s, hit %.2f s later\n", tick * dt, flown * dt);
        return 0;
      }
      position += (velocity + world.gravity * (dt / 2)) * dt;
      velocity += world.gravity * dt;
    }
    break;
  }
  std::puts("missed");
  return 1;
}
