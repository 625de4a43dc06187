// Missiles in mid-chase of turning targets. Each case flies them, so that searches come as often as in a
// game, and times the steering alone.
#include "skua/homing.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "tests/support/draws.h"

namespace skua::homing_bench {

constexpr float dt = 0.02F;
constexpr float speed = 100;
constexpr float radius = 2;

struct Swarm {
  std::vector<glm::vec3> position, heading, target_position, target_velocity;
  std::vector<glm::quat> target_turn;
  std::vector<float> turn_rate;
  std::vector<int> ticks_left;
  std::vector<HomingMemory> memory;
  test::Draws draws{1};

  explicit Swarm(std::size_t count)
      : position(count),
        heading(count),
        target_position(count),
        target_velocity(count),
        target_turn(count),
        turn_rate(count),
        ticks_left(count),
        memory(count) {
    for (std::size_t i = 0; i < count; ++i) launch(i);
  }

  void launch(std::size_t i) {
    position[i] = {};
    heading[i] = to<glm::vec3>(draws.direction());
    turn_rate[i] = static_cast<float>(degrees(draws.between(30, 90)));
    target_position[i] = to<glm::vec3>(draws.vector(30, 500));
    target_velocity[i] = to<glm::vec3>(draws.vector(30, 80));
    const auto axis = glm::normalize(glm::cross(target_velocity[i], to<glm::vec3>(draws.direction())));
    target_turn[i] = glm::angleAxis(static_cast<float>(degrees(draws.between(20, 90))) * dt, axis);
    ticks_left[i] = 750;
    memory[i] = {};
  }

  /// A third of the targets circle and the rest weave. A missile that hits or expires is launched anew.
  void move() {
    for (std::size_t i = 0; i < position.size(); ++i) {
      if (i % 3 != 0 && ticks_left[i] % static_cast<int>(50 + i % 100) == 0) {
        target_turn[i] = glm::conjugate(target_turn[i]);
      }
      target_velocity[i] = target_turn[i] * target_velocity[i];
      target_position[i] += target_velocity[i] * dt;
      position[i] += heading[i] * (speed * dt);
      if (--ticks_left[i] == 0 || glm::distance(position[i], target_position[i]) < radius * 1.5F) launch(i);
    }
  }
};

void steer_batch(Swarm& swarm, HomingLaw law = HomingLaw::automatic, int32_t max_lanes = 0) {
  home_batch({.position = column(swarm.position.data()),
              .heading = column(swarm.heading.data()),
              .speed = column(&speed, 0),
              .turn_rate = column(swarm.turn_rate.data()),
              .target_position = column(swarm.target_position.data()),
              .target_velocity = column(swarm.target_velocity.data()),
              .target_radius = column(&radius, 0),
              .max_lanes = max_lanes},
             {.heading = column(swarm.heading.data())}, swarm.memory.data(),
             static_cast<int32_t>(swarm.memory.size()), dt, {.law = law});
}

void steer_singly(Swarm& swarm) {
  const HomingSettings settings;
  for (std::size_t i = 0; i < swarm.memory.size(); ++i) {
    const Steer steer = home({vec3(swarm.position[i]), vec3(swarm.heading[i]), speed, swarm.turn_rate[i]},
                             {vec3(swarm.target_position[i]), vec3(swarm.target_velocity[i]), radius},
                             swarm.memory[i], dt, settings);
    swarm.heading[i] = to<glm::vec3>(steer.heading);
  }
}

/// Pursuit as a careful programmer writes it: angle, clamp, rotate. It turns in the plane of the heading and
/// the target, so it needs no axis and no quaternion.
void steer_by_hand(Swarm& swarm) {
  for (std::size_t i = 0; i < swarm.memory.size(); ++i) {
    glm::vec3& heading = swarm.heading[i];
    const glm::vec3 wanted = glm::normalize(swarm.target_position[i] - swarm.position[i]);
    const float cosine = glm::clamp(glm::dot(heading, wanted), -1.0F, 1.0F);
    const float max_turn = swarm.turn_rate[i] * dt;
    if (std::acos(cosine) <= max_turn) {
      heading = wanted;
      continue;
    }
    const glm::vec3 sideways = wanted - heading * cosine;
    const float sine = glm::length(sideways);
    if (sine < 1e-6F) continue;
    heading = heading * std::cos(max_turn) + sideways * (std::sin(max_turn) / sine);
    heading *= 1.5F - 0.5F * glm::dot(heading, heading);  // Keeps it unit, with no square root.
  }
}

/// The thread's own time, which other programs do not add to.
template <typename Work>
double seconds_of(const Work& work) {
  timespec start{};
  timespec end{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
  work();
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
  return static_cast<double>(end.tv_sec - start.tv_sec) +
         static_cast<double>(end.tv_nsec - start.tv_nsec) * 1e-9;
}

template <typename Steering>
void time_chase(benchmark::State& state, std::size_t count, const Steering& steer) {
  Swarm swarm(count);
  for (int tick = 0; tick < 100; ++tick) {
    steer(swarm);
    swarm.move();
  }
  double total = 0;
  double worst = 0;
  for ([[maybe_unused]] auto tick : state) {
    const double seconds = seconds_of([&] { steer(swarm); });
    total += seconds;
    worst = std::max(worst, seconds);
    swarm.move();
  }
  const auto missiles = static_cast<double>(count);
  const double items = missiles * static_cast<double>(state.iterations());
  state.counters["items_per_second"] = items / total;
  state.counters["ns_each"] = total / items * 1e9;
  state.counters["worst_ns_each"] = worst / missiles * 1e9;
}

void time_launch(benchmark::State& state) {
  const Swarm launched(10'000);
  double total = 0;
  for ([[maybe_unused]] auto tick : state) {
    Swarm swarm = launched;
    total += seconds_of([&] { steer_batch(swarm); });
  }
  const double items = 10'000 * static_cast<double>(state.iterations());
  state.counters["items_per_second"] = items / total;
  state.counters["ns_each"] = total / items * 1e9;
}

template <typename Steering>
void add_chase(const char* name, std::size_t count, Steering steer) {
  benchmark::RegisterBenchmark(name, [=](benchmark::State& state) {
    time_chase(state, count, steer);
  })->Iterations(static_cast<int64_t>(std::max<std::size_t>(10'000'000 / count, 300)));
}

const bool added = [] {
  const auto batch = [](Swarm& swarm) { steer_batch(swarm); };
  add_chase("homing/handwritten", 10'000, steer_by_hand);
  add_chase("homing/single", 10'000, steer_singly);
  add_chase("homing/batch", 10'000, batch);
  add_chase("homing/batch_pursuit", 10'000, [](Swarm& swarm) { steer_batch(swarm, HomingLaw::pursuit); });
  add_chase("homing/lanes/8", 10'000, [](Swarm& swarm) { steer_batch(swarm, HomingLaw::automatic, 8); });
  add_chase("homing/lanes/4", 10'000, [](Swarm& swarm) { steer_batch(swarm, HomingLaw::automatic, 4); });
  add_chase("homing/count/1000", 1'000, batch);
  add_chase("homing/count/100000", 100'000, batch);
  benchmark::RegisterBenchmark("homing/launch", time_launch);
  return true;
}();

}  // namespace skua::homing_bench
