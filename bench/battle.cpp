// A whole battle's frame: 1,000 fighters that duel in pairs and keep clear of each other, and 10,000 missiles
// that chase them. It includes the game's own work of moving things and finding neighbours.
#include <benchmark/benchmark.h>

#include <chrono>
#include <thread>

#include "bench/crowd.h"
#include "skua/combat.h"
#include "skua/homing.h"

namespace skua::battle_bench {
namespace {

constexpr double dt = 1.0 / 60;
constexpr std::size_t ship_count = 1000;
constexpr std::size_t missiles_per_ship = 10;
constexpr Shot gun{.speed = 300, .lifetime = 1.5};
constexpr double missile_speed = 100;
constexpr double missile_turn_rate = degrees(60);

struct Fighter {
  CombatMemory memory;
  std::array<Threat, 4> shots;  ///< Its latest.
  std::size_t fired = 0;
  double reload = 0;
};

struct Missile {
  Vec3 position, heading, target_position, target_velocity;
};

class Battle {
 public:
  Battle()
      : crowd_(ship_count, 300),
        fighters_(ship_count),
        missiles_(ship_count * missiles_per_ship),
        homing_(missiles_.size()) {
    test::Draws draws(3);
    for (std::size_t i = 0; i < ship_count; i += 2)
      craft(i + 1).position = craft(i).position + draws.vector(200, 400, true);
    for (std::size_t i = 0; i < missiles_.size(); ++i) {
      missiles_[i] = {craft(i / missiles_per_ship).position + draws.vector(50, 600, true),
                      draws.direction(true)};
    }
  }

  /// Each thread takes its own pairs of ships, and the missiles that chase them.
  void run_frame(std::size_t thread_count) {
    crowd_.sort_into_grid();
    const auto first_of = [&](std::size_t part) { return ship_count / 2 * part / thread_count * 2; };
    std::vector<std::thread> others;
    for (std::size_t part = 1; part < thread_count; ++part)
      others.emplace_back([&, part] { run_part(first_of(part), first_of(part + 1)); });
    run_part(0, first_of(1));
    for (std::thread& other : others) other.join();
  }

 private:
  Craft& craft(std::size_t index) { return crowd_.ships[index].craft; }

  void run_part(std::size_t begin, std::size_t end) {
    bench::Crowd::Neighbours neighbours{};
    for (std::size_t i = begin; i < end; ++i) fight(i, neighbours);
    chase(begin * missiles_per_ship, end * missiles_per_ship);
  }

  void fight(std::size_t index, bench::Crowd::Neighbours& neighbours) {
    const Craft& self = craft(index);
    const Craft& enemy = craft(index ^ 1U);
    Fighter& fighter = fighters_[index];
    const Fighter& rival = fighters_[index ^ 1U];
    const Attack order = attack(
        self, gun, {enemy.position, enemy.velocity, enemy.heading, enemy.radius}, rival.shots.data(),
        static_cast<int32_t>(std::min(rival.fired, rival.shots.size())), fighter.memory, dt, {.seed = index});
    fighter.reload -= dt;
    if (order.fire && fighter.reload <= 0) {
      fighter.shots[fighter.fired++ % fighter.shots.size()] = {self.position,
                                                               self.velocity + self.heading * gun.speed};
      fighter.reload = gun.lifetime / static_cast<double>(fighter.shots.size());
    }
    for (Threat& shot : fighter.shots) shot.position += shot.velocity * dt;
    crowd_.fly(index, order.manoeuvre, neighbours, dt);
  }

  /// A missile that hits is launched again from far behind.
  void chase(std::size_t begin, std::size_t end) {
    constexpr double radius = bench::Crowd::radius;
    for (std::size_t i = begin; i < end; ++i) {
      Missile& missile = missiles_[i];
      const Craft& target = craft(i / missiles_per_ship);
      missile.position += missile.heading * (missile_speed * dt);
      missile.target_position = wrap_near(target.position, missile.position, crowd_.world);
      missile.target_velocity = target.velocity;
      if (length(missile.target_position - missile.position) > radius) continue;
      missile.position -= missile.heading * 600;
      homing_[i] = {};
    }
    Missile& first = missiles_[begin];
    constexpr int64_t stride = sizeof(Missile);
    home_batch({.position = column(&first.position, stride),
                .heading = column(&first.heading, stride),
                .speed = column(&missile_speed, 0),
                .turn_rate = column(&missile_turn_rate, 0),
                .target_position = column(&first.target_position, stride),
                .target_velocity = column(&first.target_velocity, stride),
                .target_radius = column(&radius, 0)},
               {.heading = column(&first.heading, stride)}, &homing_[begin],
               static_cast<int32_t>(end - begin), dt);
  }

  bench::Crowd crowd_;
  std::vector<Fighter> fighters_;
  std::vector<Missile> missiles_;
  std::vector<HomingMemory> homing_;
};

/// The argument is the number of threads. Times are by the wall clock.
void frames(benchmark::State& state) {
  const auto thread_count = static_cast<std::size_t>(state.range(0));
  Battle battle;
  for (int frame = 0; frame < 60; ++frame) battle.run_frame(thread_count);
  const auto start = std::chrono::steady_clock::now();
  for ([[maybe_unused]] auto each : state) battle.run_frame(thread_count);
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  state.counters["frame_share"] = spent.count() / (dt * static_cast<double>(state.iterations()));
}
BENCHMARK(frames)->Name("battle/threads")->Arg(1)->Arg(2)->Iterations(240)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace skua::battle_bench
