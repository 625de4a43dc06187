// A small tower defence. Creeps walk a winding road; a cannon leads them, and a battery launches homing
// missiles at whichever is furthest along.
#include <skua/aim.h>
#include <skua/homing.h>
#include <skua/spatial.h>
#include <skua/vector.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

constexpr double dt = 1.0 / 30;
constexpr double creep_radius = 4;
constexpr std::array<skua::Vec3, 5> road{{{-300, 90}, {-60, 90}, {-60, -90}, {140, -90}, {140, 200}}};

struct Creep {
  skua::Vec3 position = road[0];
  skua::Vec3 velocity;
  std::size_t next_corner = 1;
  int health = 3;

  [[nodiscard]] bool is_walking() const { return health > 0 && next_corner < road.size(); }
  void walk() {
    velocity = unit(road[next_corner] - position) * 30;
    position += velocity * dt;
    if (length(road[next_corner] - position) < 1) ++next_corner;
  }
};

struct Projectile {
  skua::Vec3 position;
  skua::Vec3 velocity;
  double life = 0;
  bool homes = false;
  const Creep* target = nullptr;
  skua::HomingMemory memory;
};

struct Game {
  std::array<Creep, 20> creeps;
  std::vector<Projectile> projectiles;
  skua::Turret turret{.yaw_rate = skua::degrees(120)};
  double cannon_reload = 0;
  double battery_reload = 0;
  int fired = 0;
  int hits = 0;

  [[nodiscard]] const Creep* leader() const {
    const auto* found =
        std::find_if(creeps.begin(), creeps.end(), [](const Creep& creep) { return creep.is_walking(); });
    return found != creeps.end() ? found : nullptr;
  }

  void run_cannon(const Creep& creep) {
    const skua::Shot shell{.speed = 260, .range = 220};
    const skua::AimResult lead = skua::aim({}, shell, {creep.position, creep.velocity});
    const skua::TurretStep step = skua::slew_turret(turret, lead.direction, dt);
    turret.yaw = step.yaw;
    if ((cannon_reload -= dt) > 0 || lead.status != skua::Status::ok || !step.on_target) return;
    projectiles.push_back({{}, step.direction * shell.speed, shell.range / shell.speed});
    cannon_reload = 0.9;
    ++fired;
  }

  void run_battery() {
    if ((battery_reload -= dt) > 0) return;
    projectiles.push_back({.position = {60, 40}, .velocity = {0, 110}, .life = 8, .homes = true});
    battery_reload = 1.5;
    ++fired;
  }

  void guide(Projectile& missile) const {
    if (missile.target != leader()) missile.memory = {};
    missile.target = leader();
    if (missile.target == nullptr) return;
    const skua::Steer steer =
        skua::home({missile.position, missile.velocity, 110, skua::degrees(150)},
                   {missile.target->position, missile.target->velocity, creep_radius}, missile.memory, dt);
    missile.velocity = steer.heading * steer.speed;
  }

  void fly(Projectile& projectile) {
    if (projectile.homes) guide(projectile);
    for (Creep& creep : creeps) {
      const skua::Touch touch = skua::first_touch({projectile.position, projectile.velocity},
                                                  {creep.position, creep.velocity, creep_radius}, dt);
      if (touch.status != skua::Status::ok || !creep.is_walking() || projectile.life <= 0) continue;
      --creep.health;
      ++hits;
      projectile.life = 0;
    }
    projectile.position += projectile.velocity * dt;
    projectile.life -= dt;
  }
};

}  // namespace

int main() {
  constexpr int ticks_between_creeps = 60;
  Game game;
  for (int tick = 0; game.leader() != nullptr; ++tick) {
    game.run_cannon(*game.leader());
    game.run_battery();
    for (Projectile& projectile : game.projectiles) game.fly(projectile);
    std::erase_if(game.projectiles, [](const Projectile& projectile) { return projectile.life <= 0; });
    for (std::size_t i = 0; i < game.creeps.size(); ++i) {
      if (game.creeps[i].is_walking() && tick >= static_cast<int>(i) * ticks_between_creeps)
        game.creeps[i].walk();
    }
  }
  const auto got_through = std::count_if(game.creeps.begin(), game.creeps.end(),
                                         [](const Creep& creep) { return creep.health > 0; });
  std::printf("%d of %d shots hit, and %td creeps got through\n", game.hits, game.fired, got_through);
  return got_through == 0 && game.hits > game.fired * 3 / 4 ? 0 : 1;
}
