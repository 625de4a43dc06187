// Four beam turrets stop a salvo of twelve missiles by sharing them out. Each taking the nearest, they do
// not.
#include <skua/assign.h>
#include <skua/vector.h>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr double dt = 1.0 / 60;
constexpr int32_t gun_count = 4;

void take_nearest(const std::vector<skua::AssignTarget>& missiles,
                  std::vector<skua::Assignment>& assignments) {
  const auto nearest = std::min_element(missiles.begin(), missiles.end(), [](const auto& a, const auto& b) {
    return length(a.position) < length(b.position);
  });
  for (skua::Assignment& assignment : assignments)
    assignment.target = static_cast<int32_t>(nearest - missiles.begin());
}

void turn_and_fire(skua::Attacker& gun, skua::AssignTarget& missile) {
  const skua::Vec3 turn = skua::turn_between(gun.heading, unit(missile.position - gun.position));
  gun.heading = rotate(skua::rotation(unit(turn) * std::min(length(turn), gun.turn_rate * dt)), gun.heading);
  if (length(turn) > gun.turn_rate * dt || gun.ready_time > 0) return;
  missile.hit_points = 0;
  gun.ready_time = 1;
}

/// Returns how many missiles reach the ship, which is at the origin.
int defend(bool shares) {
  std::vector<skua::Attacker> guns(gun_count, {.turn_rate = 2});
  std::vector<skua::AssignTarget> missiles;
  for (uint32_t id = 1; id <= 12; ++id) {
    const skua::Vec3 from = skua::vec3(skua::direction_at(id * 2.4));
    missiles.push_back({.id = id, .position = from * (600 + id * 20), .velocity = from * -150});
  }
  std::vector<skua::Assignment> assignments(gun_count);
  int leaked = 0;
  while (!missiles.empty()) {
    // [assign]
    for (skua::AssignTarget& missile : missiles)
      missile.time_left = length(missile.position) / length(missile.velocity);
    const auto count = static_cast<int32_t>(missiles.size());
    const int32_t scratch_count = skua::assign_scratch_count(gun_count, count);
    std::vector<double> scratch(scratch_count);
    skua::assign_targets(guns.data(), gun_count, missiles.data(), count, assignments.data(), gun_count,
                         scratch.data(), scratch_count);
    // [/assign]
    if (!shares) take_nearest(missiles, assignments);
    for (int32_t i = 0; i < gun_count; ++i) {
      guns[i].ready_time = std::max(guns[i].ready_time - dt, 0.0);
      if (assignments[i].target >= 0) turn_and_fire(guns[i], missiles[assignments[i].target]);
    }
    for (skua::AssignTarget& missile : missiles) missile.position += missile.velocity * dt;
    std::erase_if(missiles, [](const auto& missile) { return missile.hit_points == 0; });
    leaked += static_cast<int>(
        std::erase_if(missiles, [](const auto& missile) { return length(missile.position) < 10; }));
  }
  return leaked;
}

}  // namespace

int main() {
  const int sharing = defend(true);
  const int nearest = defend(false);
  std::printf("Of 12 missiles, %d get through when the turrets share, and %d when each takes the nearest\n",
              sharing, nearest);
  return sharing == 0 && nearest > 0 ? 0 : 1;
}
