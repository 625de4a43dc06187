#include "skua/avoid.h"

#include "tests/determinism/workload.h"
#include "tests/support/draws.h"

namespace skua::test {

const bool avoid_workload = add_workload("avoid", [](Hash& hash) {
  Draws draws(1);
  for (int i = 0; i < 200; ++i) {
    const Avoider ship{{}, draws.vector(5, 40), draws.direction(), 2, 10, 1.5};
    std::array<Obstacle, 3> rocks;
    for (Obstacle& rock : rocks) rock = {ship.velocity * 3 + draws.vector(0, 30), draws.vector(0, 5), {}, 12};
    AvoidMemory memory;
    const Avoidance made = avoid(ship, rocks.data(), 3, memory, 0.05);
    hash.add(made.status, made.change, made.time, avoid_range(ship, 5, 12));
  }
});

}  // namespace skua::test
