// A player's missile with some character, and an enemy that sees it coming and gets out of its way.
#include <skua/evade.h>
#include <skua/torpedo.h>
#include <skua/vector.h>

#include <algorithm>
#include <cstdio>

namespace {

double nearest_pass(bool dodges) {
  constexpr double dt = 0.01;
  skua::Chaser missile{.heading = {1, 0, 0}, .speed = 100, .turn_rate = skua::degrees(45)};
  skua::Evader enemy{
      .position = {400, 0, 0}, .velocity = {-40, 45, 0}, .turn_rate = skua::degrees(80), .radius = 2};
  skua::FeelMemory feel;
  skua::HomingMemory homing;
  skua::DodgeMemory plan;
  double nearest = 400;
  for (int tick = 0; tick < 600; ++tick) {
    const skua::HomingTarget target{enemy.position, enemy.velocity, enemy.radius};
    // [feel]
    const skua::Felt felt = skua::apply_feel(missile, target, feel, dt,
                                             {.seed = 1, .reaction_delay = 0.2, .weave = skua::degrees(8)});
    const skua::Steer steer = skua::home(felt.chaser, felt.target, homing, dt);
    // [/feel]
    if (dodges) {
      // [dodge]
      const skua::Threat threat{missile.position, missile.heading * missile.speed, missile.turn_rate};
      enemy.velocity = skua::dodge(enemy, &threat, 1, plan, dt).velocity;
      // [/dodge]
    }
    missile.heading = steer.heading;
    missile.position += steer.displacement;
    enemy.position += enemy.velocity * dt;
    nearest = std::min(nearest, length(enemy.position - missile.position));
  }
  return nearest;
}

}  // namespace

int main() {
  const double holding = nearest_pass(false);
  const double dodging = nearest_pass(true);
  std::printf("The missile passes within %.1f of an enemy that holds its course, %.1f of one that dodges\n",
              holding, dodging);
  return holding < 2 && dodging > 2 ? 0 : 1;
}
