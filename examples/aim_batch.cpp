// A field of turrets leads one bomber, in a single call.
#include <skua/aim.h>
#include <skua/vector.h>

#include <cstdio>
#include <vector>

struct Float3 {
  float x, y, z;
};

struct Turret {
  Float3 position;
  Float3 direction;
  float flight_time;
};

int main() {
  std::vector<Turret> turrets;
  turrets.reserve(1000);
  for (int i = 0; i < 1000; ++i)
    turrets.push_back({{static_cast<float>(i), static_cast<float>(i % 40), 0}, {}, 0});
  const skua::Vec3 position{500, -200, 300};
  const skua::Vec3 velocity{0, 80, 0};

  // [batch]
  const skua::AimInputs inputs{.position = skua::column(&turrets[0].position, sizeof(Turret)),
                               .target_position = skua::column(&position, 0),  // a stride of 0: one for all
                               .target_velocity = skua::column(&velocity, 0)};
  const skua::AimOutputs outputs{.direction = skua::column(&turrets[0].direction, sizeof(Turret)),
                                 .time = skua::column(&turrets[0].flight_time, sizeof(Turret))};
  skua::aim_batch(inputs, outputs, static_cast<int32_t>(turrets.size()), {.speed = 400});
  // [/batch]

  int hits = 0;
  for (const Turret& turret : turrets) {
    const skua::Vec3 shot =
        skua::vec3(turret.position) + skua::vec3(turret.direction) * (400.0 * turret.flight_time);
    hits += length(shot - (position + velocity * turret.flight_time)) < 0.01 ? 1 : 0;
  }
  std::printf("%d of %zu shots hit\n", hits, turrets.size());
  return hits == 1000 ? 0 : 1;
}
