// Many agents that all start on one tick. Each case times their calls in each tick, and compares the worst
// tick with the mean.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <vector>

#include "skua/combat.h"
#include "skua/seeker.h"
#include "tests/navigation/voyage.h"
#include "tests/support/ships.h"

namespace skua::spike_bench {
namespace {

using test::Draws;

constexpr double dt = 1.0 / 60;

double thread_microseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// An Agent is made from Draws. Its think() is timed, and its move() says whether it still has work to do.
/// The run ends after two seconds, or when none has. Runs are identical, so a tick's fastest time is its own
/// cost.
template <typename Agent>
void start_together(benchmark::State& state) {
  constexpr std::size_t max_ticks = 120;
  std::vector<double> fastest;
  for ([[maybe_unused]] auto run : state) {
    Draws draws(1);
    std::vector<Agent> agents;
    for (int64_t i = 0; i < state.range(0); ++i) agents.emplace_back(draws);
    bool any_work = true;
    for (std::size_t tick = 0; tick < max_ticks && any_work; ++tick) {
      const double start = thread_microseconds();
      for (Agent& agent : agents) agent.think();
      const double taken = thread_microseconds() - start;
      if (tick == fastest.size()) fastest.push_back(taken);
      fastest[tick] = std::min(fastest[tick], taken);
      any_work = false;
      for (Agent& agent : agents) any_work = agent.move() || any_work;
    }
  }
  const auto worst = std::max_element(fastest.begin(), fastest.end());
  const double mean =
      std::accumulate(fastest.begin(), fastest.end(), 0.0) / static_cast<double>(fastest.size());
  state.counters["worst_us"] = *worst;
  state.counters["mean_us"] = mean;
  state.counters["ratio"] = *worst / mean;
  state.counters["worst_tick"] = static_cast<double>(worst - fastest.begin());
}

struct Missile {
  Chaser chaser;
  HomingTarget target;
  HomingMemory memory;
  Steer steer;

  explicit Missile(Draws& draws)
      : chaser{{}, draws.direction(), 100, draws.between(0.5, 1.5)},
        target{draws.vector(300, 600), draws.vector(30, 80), 2} {}
  void think() { steer = home(chaser, target, memory, dt); }
  bool move() {
    chaser.heading = steer.heading;
    chaser.position += steer.displacement;
    target.position += target.velocity * dt;
    target.velocity = rotate(rotation({0, 0, dt / 2}), target.velocity);
    return true;
  }
};

/// It is given all of its 20 contacts only when it scans.
struct Seeker : Missile {
  std::vector<Contact> contacts;
  SeekerMemory seeker;
  SeekerSettings settings;
  Seeking seeking{.scans_next = true};

  explicit Seeker(Draws& draws)
      : Missile(draws), settings{.seed = static_cast<uint64_t>(draws.below(1 << 30))} {
    for (uint32_t id = 1; id <= 20; ++id) contacts.push_back({.id = id, .position = draws.vector(300, 600)});
  }
  void think() {
    const std::size_t first = seeking.scans_next || seeking.target_id == 0 ? 0 : seeking.target_id - 1;
    seeking = seek(chaser, {}, &contacts[first], seeking.scans_next ? 20 : 1, seeker, dt, settings);
    steer = home(chaser, seeking.target, memory, dt);
  }
};

struct Dodger {
  Evader evader;
  Threat threat;
  DodgeMemory memory;

  explicit Dodger(Draws& draws)
      : evader{{}, draws.vector(30, 80), 1, 2}, threat{draws.vector(200, 600), {}, 1} {
    threat.velocity = unit(threat.position) * -100;
  }
  void think() { evader.velocity = dodge(evader, &threat, 1, memory, dt).velocity; }
  bool move() {
    threat.velocity = unit(evader.position - threat.position) * 100;
    threat.position += threat.velocity * dt;
    evader.position += evader.velocity * dt;
    return true;
  }
};

struct Ship {
  Craft craft;
  Goal goal;
  Manoeuvre order;

  explicit Ship(Draws& draws)
      : craft{draws.vector(300, 1500), draws.vector(0, 60), draws.direction(), draws.between(10, 60), 2},
        goal{{}, draws.vector(0, 20), {}, 20} {}
  bool move() {
    craft = move_craft(craft, order, dt);
    goal.position += goal.velocity * dt;
    return true;
  }
};

struct Meeter : Ship {
  using Ship::Ship;
  PilotMemory memory;
  void think() { order = rendezvous(craft, goal, memory, dt, {.distance = 30}); }
};

/// A rock lies half way to its goal.
struct Avoider : Meeter {
  Obstacle rock;
  AvoidMemory avoidance;

  explicit Avoider(Draws& draws) : Meeter(draws), rock{.position = craft.position / 2, .radius = 60} {}
  void think() {
    Meeter::think();
    order = keep_clear(craft, order, &rock, 1, avoidance, dt);
  }
};

struct Docker : Meeter {
  using Meeter::Meeter;
  void think() { order = dock(craft, goal, {20, 0, 0}, {1, 0, 0}, memory, dt); }
};

struct Rocket : Ship {
  using Ship::Ship;
  PoweredMemory memory;
  void think() { order = home_powered(craft, {goal.position, goal.velocity, 2}, 300, memory, dt); }
};

struct Fighter : Ship {
  CombatMemory memory;
  AttackSettings settings;

  explicit Fighter(Draws& draws)
      : Ship(draws), settings{.seed = static_cast<uint64_t>(draws.below(1 << 30))} {}
  void think() {
    const Opponent enemy{goal.position, goal.velocity, goal.velocity, 5};
    order = attack(craft, {.speed = 400, .lifetime = 2}, enemy, nullptr, 0, memory, dt, settings).manoeuvre;
  }
};

/// Thirty-two thrusters, under a stick that swings.
struct Allocator {
  test::BuiltShip ship;
  test::Wrench wanted;

  explicit Allocator(Draws& draws)
      : ship(test::draw_thrusters(draws, 32, false, false)), wanted{draws.vector(1, 8), draws.vector(1, 8)} {
    ship.prepare();
  }
  void think() { ship.ask_prepared(wanted, {}, dt); }
  bool move() {
    wanted = {rotate(rotation({0, 0, dt}), wanted.force), rotate(rotation({2 * dt, 0, 0}), wanted.torque)};
    return true;
  }
};

struct Gunner : Missile {
  using Missile::Missile;
  GunnerMemory gunner;
  void think() {
    benchmark::DoNotOptimize(aim_gunner({}, {.speed = 400}, {target.position, target.velocity}, gunner, dt));
  }
};

/// It works until it has its first plan.
struct Orbiter {
  std::vector<Planet> planets{test::planet_with(6000, 10)};
  Craft craft;
  double phase;
  OrbitMemory memory;
  Manoeuvre order;

  explicit Orbiter(Draws& draws) : phase(draws.between(0, 2 * pi)) {
    const double radius = draws.between(7000, 9000);
    craft = test::craft_round(planets[0], radius, draws.between(0, 2 * pi), 25);
  }
  void think() { order = enter_orbit(craft, planets.data(), 1, {0, 12000}, memory, dt); }
  bool move() {
    craft.gravity = gravity_for(craft, planets.data(), 1, dt);
    craft = move_craft(craft, order, dt);
    return order.time_to_go == 0;
  }
};

struct StationMeeter : Orbiter {
  using Orbiter::Orbiter;
  OrbitState station{test::craft_round(planets[0], 12000, phase, 0).position,
                     test::craft_round(planets[0], 12000, phase, 0).velocity};
  void think() {
    order =
        meet_in_orbit(craft, planets.data(), 1, {0, station.position, station.velocity, 10, 30}, memory, dt);
  }
  bool move() {
    station = coast(station, planets[0].mu, dt).state;
    return Orbiter::move();
  }
};

struct Lander : Orbiter {
  using Orbiter::Orbiter;
  void think() {
    order = land_on_planet(craft, planets.data(), 1, {0, vec3(direction_at(phase))}, memory, dt);
  }
};

struct MoonShip : Orbiter {
  explicit MoonShip(Draws& draws) : Orbiter(draws) { planets.push_back(moon()); }
  [[nodiscard]] Planet moon() const {
    return test::moon_round(planets[0], 9e4, phase, test::planet_with(1000, 2));
  }
  void think() { order = enter_orbit(craft, planets.data(), 2, {1, 1400}, memory, dt); }
  bool move() {
    phase += planets[1].angular_velocity.z * dt;
    planets[1] = moon();
    return Orbiter::move();
  }
};

BENCHMARK(start_together<Missile>)->Name("spike/home")->Arg(1000)->Iterations(5);
BENCHMARK(start_together<Seeker>)->Name("spike/seek")->Arg(1000)->Iterations(5);
BENCHMARK(start_together<Rocket>)->Name("spike/home_powered")->Arg(1000)->Iterations(3);
BENCHMARK(start_together<Dodger>)->Name("spike/dodge")->Arg(1000)->Iterations(5);
BENCHMARK(start_together<Meeter>)->Name("spike/rendezvous")->Arg(1000)->Iterations(3);
BENCHMARK(start_together<Avoider>)->Name("spike/keep_clear")->Arg(1000)->Iterations(3);
BENCHMARK(start_together<Docker>)->Name("spike/dock")->Arg(1000)->Iterations(3);
BENCHMARK(start_together<Fighter>)->Name("spike/attack")->Arg(1000)->Iterations(2);
BENCHMARK(start_together<Gunner>)->Name("spike/aim_gunner")->Arg(1000)->Iterations(3);
BENCHMARK(start_together<Allocator>)->Name("spike/allocate")->Arg(1000)->Iterations(3);
BENCHMARK(start_together<Orbiter>)->Name("spike/enter_orbit")->Arg(1000)->Iterations(1);
// These searches are longer, so fewer ships fly them.
BENCHMARK(start_together<StationMeeter>)->Name("spike/meet_in_orbit")->Arg(100)->Iterations(1);
BENCHMARK(start_together<Lander>)->Name("spike/land_on_planet")->Arg(100)->Iterations(1);
BENCHMARK(start_together<MoonShip>)->Name("spike/to_a_moon")->Arg(100)->Iterations(1);

}  // namespace
}  // namespace skua::spike_bench
