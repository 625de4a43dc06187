// Four scattered wingmen form a wedge on a leader, who flies no faster than they can follow.
#include <skua/formation.h>
#include <skua/pilot.h>
#include <skua/vector.h>

#include <array>
#include <cstdio>
#include <vector>

namespace {

struct Ship {
  skua::Craft2D craft{.acceleration = 30, .turn_rate = skua::degrees(180), .max_speed = 60, .radius = 3};
  skua::PilotMemory pilot;
};

}  // namespace

int main() {
  constexpr double dt = 1.0 / 30;
  constexpr int count = 4;
  Ship leader;
  std::array<Ship, count> ships;
  for (int i = 0; i < count; ++i) ships[i].craft.position = {-100, 90.0 * i - 120};
  // [setup]
  std::array<skua::Wingman, count> wingmen;  // keep these from tick to tick
  skua::FormationMemory memory;
  const int scratch_count = skua::formation_scratch_count(count);
  std::vector<double> scratch(scratch_count);
  // [/setup]

  for (int tick = 0; tick * dt < 60; ++tick) {
    const skua::Craft2D lead = leader.craft;
    // [tick]
    for (int i = 0; i < count; ++i) {
      wingmen[i].position = skua::vec3(ships[i].craft.position);
      wingmen[i].velocity = skua::vec3(ships[i].craft.velocity);
      wingmen[i].acceleration = ships[i].craft.acceleration;
      wingmen[i].max_speed = ships[i].craft.max_speed;
    }
    const skua::Formation2D wedge =
        skua::arrange_formation_2d(lead.position, lead.velocity, lead.angle, wingmen.data(), count,
                                   scratch.data(), scratch_count, memory, dt, {.spacing = 25});
    for (int i = 0; i < count; ++i) {
      const auto move =
          skua::follow_2d(ships[i].craft, {lead.position, lead.velocity}, skua::vec2(wingmen[i].offset),
                          wedge.frame_angle, wedge.frame_angular_velocity, ships[i].pilot, dt);
      ships[i].craft = skua::move_craft_2d(ships[i].craft, move, dt);
    }
    const auto move = skua::arrive_2d(lead, {5000, 0}, leader.pilot, dt, {.closing_speed = wedge.pace});
    // [/tick]
    leader.craft = skua::move_craft_2d(lead, move, dt);
    if (wedge.status == skua::Status::ok) {
      std::printf("In formation after %.1f s\n", tick * dt);
      return 0;
    }
  }
  return 1;
}
