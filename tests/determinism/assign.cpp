#include "skua/assign.h"

#include <array>
#include <vector>

#include "skua/powered.h"
#include "tests/determinism/workload.h"
#include "tests/support/draws.h"

namespace skua::test {

const bool assign_workload = add_workload("assign", [](Hash& hash) {
  constexpr int32_t count = 20;
  Draws draws(1);
  std::array<Attacker, count> guns;
  std::array<AssignTarget, count> targets;
  std::array<Assignment, count> assignments;
  for (Attacker& gun : guns)
    gun = {draws.vector(0, 100), draws.direction(), 2, 300, 700, 0, 1, draws.between(0.5, 1)};
  uint32_t id = 0;
  for (AssignTarget& target : targets)
    target = {++id, draws.vector(200, 800), draws.vector(0, 100), draws.between(1, 3)};
  const int32_t scratch_count = assign_scratch_count(count, count);
  std::vector<double> scratch(scratch_count);
  for (int tick = 0; tick < 20; ++tick) {
    hash.add(assign_targets(guns.data(), count, targets.data(), count, assignments.data(), count,
                            scratch.data(), scratch_count)
                 .expected_worth);
    for (const Assignment& assignment : assignments) hash.add(assignment.time);
    for (AssignTarget& target : targets) target.position += target.velocity * 0.2;
  }
});

const bool powered_workload = add_workload("powered", [](Hash& hash) {
  Craft missile{.heading = {0, 1, 0.2}, .acceleration = 150, .turn_rate = 3};
  HomingTarget target{{1200, 100, 300}, {0, 120, 0}, 10};
  PoweredMemory memory;
  double fuel = 600;
  for (int tick = 0; tick < 250; ++tick) {
    const Manoeuvre controls = home_powered(missile, target, fuel, memory, 0.02);
    fuel = std::max(fuel - length(controls.thrust) * 0.02, 0.0);
    missile = move_craft(missile, controls, 0.02);
    target.velocity = rotate(rotation({0.01, 0, tick < 100 ? 0.01 : -0.01}), target.velocity);
    target.position += target.velocity * 0.02;
    hash.add(missile.position, controls.time_to_go);
  }
});

}  // namespace skua::test
