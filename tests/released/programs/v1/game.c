// A game compiled against 1.0. It declares what it uses itself, as its binary would have it. Never edited.
#include <stdint.h>
#include <stdio.h>

typedef struct {
  double x, y;
} Vec2;

typedef struct {
  Vec2 position;
  double angle, speed, turn_rate;
  Vec2 velocity;
  double angular_velocity;
} Chaser;

typedef struct {
  Vec2 position, velocity;
  double radius;
  Vec2 half_axis;
} Target;

typedef struct {
  uint32_t size;
  int32_t law;
  double plane_normal[3], world_up[3], max_speed, acceleration, others[16];
} Settings;

typedef struct {
  int32_t status;
  double angle;
  Vec2 heading;
  double speed;
  Vec2 displacement;
  double angular_velocity, angular_acceleration;
  Vec2 acceleration, aim_point;
  double time_to_go;
} Steer;

void skua_homing_settings_init(Settings* value, uint32_t size);
Chaser skua_chaser_2d_defaults(void);
Steer skua_home_2d(const Chaser* chaser, const Target* target, uint64_t* memory, double dt,
                   const Settings* settings);

int main(void) {
  const uint64_t untouched = 0x5555555555555555;
  struct {
    Settings settings;
    uint64_t after_settings, memory[24], after_memory;
  } kept = {.after_settings = untouched, .after_memory = untouched};
  skua_homing_settings_init(&kept.settings, sizeof kept.settings);
  kept.settings.max_speed = 60;
  kept.settings.acceleration = 30;
  Chaser missile = skua_chaser_2d_defaults();
  missile.turn_rate = 1.5;
  const Target target = {.position = {-100, 80}, .radius = 2};
  for (int tick = 0; tick < 500; ++tick) {
    const Steer steer = skua_home_2d(&missile, &target, kept.memory, 0.02, &kept.settings);
    missile.angle = steer.angle;
    missile.speed = steer.speed;
    missile.position =
        (Vec2){missile.position.x + steer.displacement.x, missile.position.y + steer.displacement.y};
    const Vec2 gap = {missile.position.x - target.position.x, missile.position.y - target.position.y};
    if (gap.x * gap.x + gap.y * gap.y > 4) continue;
    puts("The missile of a C binary hits.");
    return kept.after_settings != untouched || kept.after_memory != untouched;
  }
  return 1;
}
