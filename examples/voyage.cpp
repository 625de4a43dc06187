// A lander lifts off from the Moon, and comes down again on its far side, under time warp and with a tank.
#include <skua/landing.h>
#include <skua/vector.h>

#include <algorithm>
#include <cstdio>

namespace {

constexpr double frame = 0.05;

/// A drop ship lands on a deck that is under way.
bool lands_on_a_deck() {
  constexpr double dt = frame;
  // [deck]
  skua::Craft ship{.position = {-300, 400, 0}, .heading = {0, 1, 0}, .acceleration = 20};
  ship.turn_rate = skua::degrees(60);
  ship.gravity = {0, -9.8, 0};
  skua::Goal deck{.velocity = {8, 0, 0}};
  const skua::LandingSettings limits{.max_tilt = skua::degrees(25), .glide_slope = skua::degrees(20)};
  skua::PilotMemory memory;
  // [/deck]
  for (int tick = 0; tick < 2000 && ship.position.y >= 0; ++tick) {
    // [land]
    const skua::Manoeuvre order = skua::land(ship, deck, memory, dt, limits);
    ship = skua::move_craft(ship, order, dt);
    // [/land]
    deck.position += deck.velocity * dt;
    if (order.arrived) return true;
  }
  return false;
}

}  // namespace

int main() {
  // [setup]
  const skua::Planet moon{.mu = 4.905e12, .radius = 1.737e6};
  skua::Craft lander{.position = {1.737e6 + 3, 0, 0}, .acceleration = 4, .turn_rate = 0.5, .radius = 3};
  lander.delta_v = 4200;
  const skua::OrbitGoal orbit{.radius = 1.85e6, .normal = {0, 0, 1}};
  const skua::LandingSite site{.direction = {-1, 0, 0}};
  skua::OrbitMemory memory;
  // [/setup]

  // [quote]
  skua::OrbitMemory spare;
  const skua::Manoeuvre quote = skua::launch(lander, &moon, 1, orbit, spare, frame, {.work = 1'000'000});
  std::printf("The launch will take %.0f m/s and %.0f s\n", quote.delta_v, quote.time_to_go);
  // [/quote]

  skua::Manoeuvre order;
  bool has_orbited = false;
  for (int tick = 0; tick < 100'000; ++tick) {
    // [tick]
    const double dt = std::max(frame, skua::longest_step(lander, order, &moon, 1));
    lander.gravity = skua::gravity_for(lander, &moon, 1, dt);
    order = has_orbited ? skua::land_on_planet(lander, &moon, 1, site, memory, dt)
                        : skua::launch(lander, &moon, 1, orbit, memory, dt);
    lander = skua::move_craft(lander, order, dt);
    // [/tick]
    if (!order.arrived) continue;
    if (has_orbited) {
      std::printf("Down again after %d ticks, with %.0f m/s left\n", tick, lander.delta_v);
      return skua::length(lander.velocity) < 2 && lands_on_a_deck() ? 0 : 1;
    }
    has_orbited = true;
    order = {};
  }
  return 1;
}
