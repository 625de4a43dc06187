// A ship prepares its layout once, and again when it loses an engine.
#include <skua/thrust.h>

#include <cmath>
#include <cstdio>
#include <vector>

int main() {
  std::vector<skua::Thruster> thrusters;
  for (const double y : {-1, 0, 1})
    thrusters.push_back({.position = {-3, y, 0}, .direction = {1, 0, 0}, .max = 100});
  const auto count = static_cast<int32_t>(thrusters.size());
  const skua::Layout layout{thrusters.data(), count};
  std::vector<skua::Firing> firings(thrusters.size());
  skua::AllocationMemory memory;
  const double dt = 1.0 / 60;

  // [prepare]
  const int32_t prepared_count = skua::prepared_layout_count(layout);
  std::vector<double> prepared(prepared_count);
  skua::prepare_layout(layout, prepared.data(), prepared_count);
  // [/prepare]

  const auto full_ahead = [&] {
    const skua::Vec3 force{1000, 0, 0};
    const skua::Vec3 torque{};
    // [tick]
    const skua::Allocation given = skua::allocate_prepared(prepared.data(), prepared_count, force, torque,
                                                           firings.data(), count, memory, dt);
    // [/tick]
    return given.force.x;
  };
  const double whole = full_ahead();
  thrusters[0].health = 0;
  skua::prepare_layout(layout, prepared.data(), prepared_count);
  const double damaged = full_ahead();
  std::printf("It pushes straight with %.0f, and with %.0f when a side engine is lost\n", whole, damaged);
  return std::fabs(whole - 300) < 0.01 && std::fabs(damaged - 100) < 0.01 ? 0 : 1;
}
