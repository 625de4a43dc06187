// A lopsided ship flies straight in Box2D, before and after it loses a thruster.
#include <box2d/box2d.h>
#include <skua/thrust.h>

#include <algorithm>
#include <vector>

#include "straight_run.h"

namespace {

Run fly(const std::vector<skua::Thruster2D>& thrusters, skua::AllocationMode mode) {
  b2World world({0, 0});
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  b2Body* body = world.CreateBody(&definition);
  b2PolygonShape hull;
  hull.SetAsBox(3, 2);
  body->CreateFixture(&hull, 10);

  // [setup]
  const auto count = static_cast<int32_t>(thrusters.size());
  const skua::Layout2D layout{thrusters.data(), count, skua::vec2(body->GetLocalCenter())};
  const int32_t scratch_count = skua::thrust_scratch_count_2d(layout);
  std::vector<double> scratch(scratch_count);
  std::vector<skua::Firing2D> firings(count);
  skua::AllocationMemory memory;
  // [/setup]

  // The engines' whole force, or a full stick for `dot`, which takes stick values.
  const skua::Vec2 forward{mode == skua::AllocationMode::dot ? 1.0 : 2400.0, 0};
  Run run;
  for (int step = 0; step < ticks; ++step) {
    // [tick]
    skua::allocate_2d(layout, forward, 0, firings.data(), count, scratch.data(), scratch_count, memory, tick,
                      {.mode = mode});
    for (int32_t i = 0; i < count; ++i) {
      body->ApplyForce(body->GetWorldVector(skua::to<b2Vec2>(firings[i].force)),
                       body->GetWorldPoint(skua::to<b2Vec2>(thrusters[i].position)), true);
    }
    // [/tick]
    world.Step(tick, 8, 3);
    run.worst_turn = std::max<double>(run.worst_turn, std::fabs(body->GetAngle()));
  }
  run.forward_force = body->GetLinearVelocity().x * body->GetMass() / (ticks * tick);
  return run;
}

bool trial(const char* title, const std::vector<skua::Thruster2D>& thrusters) {
  std::vector<skua::Thruster> thrusters_3d;
  thrusters_3d.reserve(thrusters.size());
  for (const auto& t : thrusters)
    thrusters_3d.push_back({skua::vec3(t.position), skua::vec3(t.direction), t.max, t.min, t.health});
  return compare_modes(title, {thrusters_3d.data(), static_cast<int32_t>(thrusters_3d.size())},
                       [&](skua::AllocationMode mode) { return fly(thrusters, mode); });
}

}  // namespace

int main() {
  // [layout]
  std::vector<skua::Thruster2D> thrusters{
      {.position = {-3, 1.5}, .direction = {1, 0}, .max = 1600},  // three unequal engines
      {.position = {-3, -1}, .direction = {1, 0}, .max = 500},
      {.position = {-3, -2}, .direction = {1, 0}, .max = 300},
      {.position = {3, 0}, .direction = {0, 1}, .max = 150, .min = -1},  // two jets that reverse
      {.position = {-2, 0}, .direction = {0, 1}, .max = 150, .min = -1},
  };
  // [/layout]
  const bool whole = trial("Whole", thrusters);
  thrusters[1].health = 0;
  const bool damaged = trial("With one engine shot off", thrusters);
  return whole && damaged ? 0 : 1;
}
