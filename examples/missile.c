// A missile hits a turning target, in C99.
#include <skua.h>
#include <stdio.h>

int main(void) {
  const double dt = 1.0 / 60;
  // [setup]
  SkuaChaser missile = skua_chaser_defaults();
  missile.heading.x = 1;
  missile.speed = 60;
  missile.turn_rate = 1.5;  // radians a second
  SkuaHomingSettings settings = skua_homing_settings_defaults();
  settings.max_speed = 80;
  settings.acceleration = 10;
  SkuaHomingMemory memory = {{0}};  // zero is fresh; copy it to roll back
  // [/setup]
  SkuaHomingTarget target = {.position = {200, 150, 40}, .radius = 2};

  for (int tick = 0; tick < 600; ++tick) {
    target.velocity = (SkuaVec3){25 * skua_cos(0.6 * tick * dt), 25 * skua_sin(0.6 * tick * dt), 0};
    // [tick]
    const SkuaSteer steer = skua_home(&missile, &target, &memory, dt, &settings);
    const SkuaVec3 step = steer.displacement;
    const SkuaCapsule nose = {.position = missile.position,
                              .velocity = {step.x / dt, step.y / dt, step.z / dt}};
    const SkuaCapsule hull = {
        .position = target.position, .velocity = target.velocity, .radius = target.radius};
    const SkuaTouch touch = skua_first_touch(&nose, &hull, dt);
    missile.position =
        (SkuaVec3){nose.position.x + step.x, nose.position.y + step.y, nose.position.z + step.z};
    missile.heading = steer.heading;
    missile.speed = steer.speed;
    // [/tick]
    if (touch.status == SKUA_STATUS_OK) {
      printf("hit after %.3f s\n", tick * dt + touch.time);
      return 0;
    }
    target.position.x += target.velocity.x * dt;
    target.position.y += target.velocity.y * dt;
  }
  puts("missed");
  return 1;
}
