// An ace and a novice fight in the same kind of ship. The game moves the ships and the shots.
#include <skua/combat.h>
#include <skua/vector.h>

#include <cstdio>
#include <vector>

namespace {

constexpr double dt = 1.0 / 60;
const skua::Shot gun{.speed = 600, .lifetime = 1};

struct Fighter {
  skua::Craft ship;
  double skill = 1;
  int hit_points = 10;
  double reload = 0;
  skua::CombatMemory memory;
  std::vector<skua::Threat> shots;  // Those that it has fired.
};

void fly(Fighter& self, const Fighter& other) {
  skua::Craft& ship = self.ship;
  const std::vector<skua::Threat>& incoming = other.shots;
  self.reload -= dt;
  // [attack]
  const skua::Opponent enemy{other.ship.position, other.ship.velocity, other.ship.heading, other.ship.radius};
  const skua::Attack attack =
      skua::attack(ship, gun, enemy, incoming.data(), static_cast<int32_t>(incoming.size()), self.memory, dt,
                   {.skill = self.skill});
  if (attack.fire && self.reload <= 0) {
    self.shots.push_back({ship.position, ship.velocity + ship.heading * gun.speed, 0, 0, gun.lifetime});
    self.reload = 0.2;
  }
  ship = skua::move_craft(ship, attack.manoeuvre, dt);
  // [/attack]
}

void move_shots(std::vector<skua::Threat>& shots, Fighter& target) {
  constexpr int pieces = 4;  // Keeps a shot from stepping over its target.
  for (skua::Threat& shot : shots) {
    for (int piece = 0; piece < pieces && shot.time_left > 0; ++piece) {
      shot.position += shot.velocity * (dt / pieces);
      shot.time_left -= dt / pieces;
      if (length(shot.position - target.ship.position) > target.ship.radius) continue;
      --target.hit_points;
      shot.time_left = 0;
    }
  }
  std::erase_if(shots, [](const skua::Threat& shot) { return shot.time_left <= 0; });
}

}  // namespace

int main() {
  const skua::Craft kind{
      .acceleration = 100, .turn_rate = skua::degrees(150), .max_speed = 250, .radius = 10};
  Fighter ace{kind, 1};
  Fighter novice{kind, 0.1};
  novice.ship.position = {900, 400, 200};
  novice.ship.velocity = {0, -120, 0};
  for (int tick = 0; tick < 3600 && ace.hit_points > 0 && novice.hit_points > 0; ++tick) {
    fly(ace, novice);
    fly(novice, ace);
    move_shots(ace.shots, novice);
    move_shots(novice.shots, ace);
  }
  std::printf("The ace has %d hit points left, and the novice %d\n", ace.hit_points, novice.hit_points);
  return ace.hit_points > 0 && novice.hit_points <= 0 ? 0 : 1;
}
