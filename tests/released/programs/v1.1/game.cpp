// A game written against 1.1, with a call from each header that it added. Never edited.
#include <skua/assign.h>
#include <skua/combat.h>
#include <skua/formation.h>
#include <skua/landing.h>
#include <skua/powered.h>
#include <skua/shape.h>
#include <skua/steering.h>
#include <skua/track.h>

#include <cstdio>
#include <vector>

namespace {

constexpr double dt = 0.02;
constexpr skua::Craft ship{.position = {0, 0, 100}, .acceleration = 30, .turn_rate = 2, .radius = 2};

bool lands() {
  skua::Craft lander = ship;
  lander.gravity = {0, 0, -5};
  skua::PilotMemory memory;
  for (int tick = 0; tick < 3000; ++tick) {
    const skua::Manoeuvre move = skua::land(lander, {.position = {50, 0, 0}}, memory, dt, {.speed = 3});
    if (move.arrived) return true;
    lander = skua::move_craft(lander, move, dt);
  }
  return false;
}

bool shares_out() {
  const skua::Attacker gun{.speed = 100};
  const skua::AssignTarget target{.id = 7, .position = {50, 0, 0}};
  skua::Assignment assignment;
  const int count = skua::assign_scratch_count(1, 1);
  std::vector<double> scratch(count);
  skua::assign_targets(&gun, 1, &target, 1, &assignment, 1, scratch.data(), count);
  return assignment.target_id == 7;
}

bool forms_up() {
  skua::Wingman wingman;
  skua::FormationMemory memory;
  const int count = skua::formation_scratch_count(1);
  std::vector<double> scratch(count);
  skua::arrange_formation({}, {}, {1, 0, 0}, &wingman, 1, scratch.data(), count, memory, dt,
                          {.shape = skua::FormationShape::column, .spacing = 20});
  return wingman.offset.x == -20;
}

bool takes_orders() {
  skua::TrackMemory tracking;
  skua::CombatMemory combat;
  skua::PoweredMemory powered;
  skua::PilotMemory pilot;
  skua::AvoidMemory avoidance;
  const skua::Track enemy = skua::track({.position = {200, 0, 100}}, tracking, dt);
  const skua::Shape ground{.kind = skua::ShapeKind::plane, .normal = {0, 0, 1}};
  const skua::Attack attack = skua::attack(ship, {.speed = 300}, {enemy.position, enemy.velocity, {}, 5},
                                           nullptr, 0, combat, dt, {.skill = 0.5});
  const skua::Manoeuvre order = skua::wander(ship, {}, pilot, dt, {.seed = 3});
  return attack.status != skua::Status::invalid &&
         skua::home_powered(ship, {enemy.position}, 100, powered, dt).throttle > 0 &&
         skua::keep_clear_of_shapes(ship, order, nullptr, 0, &ground, 1, avoidance, dt).status !=
             skua::Status::invalid;
}

}  // namespace

int main() {
  if (!(lands() && shares_out() && forms_up() && takes_orders())) return 1;
  std::puts("A C++ game written against 1.1 runs.");
}
