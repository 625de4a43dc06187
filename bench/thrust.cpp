#include <benchmark/benchmark.h>

#include <Eigen/Dense>
#include <algorithm>
#include <chrono>

#include "tests/support/linear_program.h"
#include "tests/support/ships.h"

namespace skua::thrust_bench {
namespace {

using test::BuiltShip;
using test::Wrench;

constexpr AllocationSettings scaled{.mode = AllocationMode::scaled};
constexpr std::size_t ticks = 1200;
constexpr double step = 1.0 / 60;

BuiltShip built_ship(int64_t count) {
  test::Draws draws(7);
  std::vector<Thruster> thrusters = test::draw_thrusters(draws, static_cast<int>(count), false, false);
  for (Thruster& thruster : thrusters) {
    thruster.max = draws.between(1, 3);
    thruster.min = 0;
  }
  return BuiltShip(thrusters);
}

/// Twenty seconds of a stick that swings on all six axes, with periods of 2 to 7 s. Its size swings
/// from half the ship's limit to one and a half, so that half of the ticks are beyond it.
std::vector<Wrench> smooth_requests(BuiltShip& ship) {
  std::vector<Wrench> requests;
  for (std::size_t tick = 0; tick < ticks; ++tick) {
    const auto wave = [&](double cycles, double phase) {
      return sin(2 * pi * cycles * static_cast<double>(tick) / ticks + phase);
    };
    const Wrench direction{{wave(3, 0), wave(5, 1), wave(4, 2)}, {wave(7, 3), wave(9, 4), wave(6, 5)}};
    const double size = ship.most(direction) * (1 + 0.5 * wave(4, 0.1));
    requests.push_back({direction.force * size, direction.torque * size});
  }
  return requests;
}

template <typename Tick>
void fly(benchmark::State& state, BuiltShip& ship, const Tick& tick) {
  const std::vector<Wrench> requests = smooth_requests(ship);
  std::size_t next = 0;
  for ([[maybe_unused]] auto each : state) {
    benchmark::DoNotOptimize(tick(requests[next]));
    next = (next + 1) % ticks;
  }
  state.SetItemsProcessed(state.iterations());
}

enum class Start { cold, warm, warm_but_unprepared };

void run_allocate(benchmark::State& state, const AllocationSettings& settings, Start start) {
  BuiltShip ship = built_ship(state.range(0));
  ship.prepare();
  double rounds = 0;
  fly(state, ship, [&](const Wrench& wanted) {
    if (start == Start::cold) ship.memory = {};
    if (start == Start::warm_but_unprepared) return rounds += ship.ask(wanted, settings, step).rounds;
    return rounds += ship.ask_prepared(wanted, settings, step).rounds;
  });
  state.counters["rounds"] = {rounds, benchmark::Counter::kAvgIterations};
}

/// The slowest tick of the flight. Each tick is timed as the best of many laps, to leave out interruptions.
void worst_tick(benchmark::State& state) {
  BuiltShip ship = built_ship(state.range(0));
  const std::vector<Wrench> requests = smooth_requests(ship);
  ship.prepare();
  std::vector<double> best(ticks, 1);
  for ([[maybe_unused]] auto each : state) {
    for (int lap = 0; lap < 20; ++lap) {
      for (std::size_t tick = 0; tick < ticks; ++tick) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(ship.ask_prepared(requests[tick], scaled, step));
        best[tick] = std::min(
            best[tick], std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
      }
    }
    state.SetIterationTime(*std::max_element(best.begin(), best.end()));
  }
}

/// Share and fuel in one solve, from the last basis, by the dual method.
void glpk(benchmark::State& state) {
  BuiltShip ship = built_ship(state.range(0));
  test::ThrustProgram program(ship.layout());
  program.weigh(1, 1e6);
  program.options().meth = GLP_DUALP;
  fly(state, ship, [&](const Wrench& wanted) { return program.solve(wanted.force, wanted.torque); });
}

/// The mode as it is defined: the largest share, then the least fuel for it. Each stage keeps its own basis.
void glpk_in_two_stages(benchmark::State& state) {
  BuiltShip ship = built_ship(state.range(0));
  test::ThrustProgram share(ship.layout());
  test::ThrustProgram fuel(ship.layout());
  share.options().meth = fuel.options().meth = GLP_DUALP;
  fly(state, ship, [&](const Wrench& wanted) {
    return fuel.least_fuel(wanted.force, wanted.torque,
                           share.largest_share(wanted.force, wanted.torque) * (1 - 1e-9));
  });
}

void pinv_on_eigen(benchmark::State& state) {
  using Vec6 = Eigen::Matrix<double, 6, 1>;
  const auto wrench_of = [](Vec3 force, Vec3 torque) {
    return Vec6{force.x, force.y, force.z, torque.x, torque.y, torque.z};
  };
  BuiltShip ship = built_ship(state.range(0));
  Eigen::Matrix<double, 6, Eigen::Dynamic> wrenches(6, ship.count());
  Eigen::Index column = 0;
  for (const Thruster& thruster : ship.thrusters) {
    const Vec3 force = thruster.direction * thruster.max;
    wrenches.col(column++) = wrench_of(force, cross(thruster.position, force));
  }
  const Eigen::Matrix<double, 6, 6> gram = wrenches.lazyProduct(wrenches.transpose());
  const Eigen::Matrix<double, Eigen::Dynamic, 6> inverse =
      wrenches.transpose().lazyProduct(gram.inverse().eval());
  Eigen::VectorXd throttles(ship.count());
  Eigen::VectorXd next(ship.count());
  fly(state, ship, [&](const Wrench& wanted) {
    const Vec6 target = wrench_of(wanted.force, wanted.torque);
    throttles.setZero();
    for (int round = 0; round < 100; ++round) {
      const Vec6 error = target - wrenches.lazyProduct(throttles);
      if (error.lpNorm<1>() < 1e-4) break;
      next = (throttles + inverse.lazyProduct(error)).cwiseMax(0).cwiseMin(1);
      const double change = (next - throttles).lpNorm<1>();
      throttles.swap(next);
      if (change < 1e-6) break;
    }
    return throttles[0];
  });
}

void limits(benchmark::State& state) {
  BuiltShip ship = built_ship(state.range(0));
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(ship.limits());
}

void warm(benchmark::State& state) { run_allocate(state, scaled, Start::warm); }
void unprepared(benchmark::State& state) { run_allocate(state, scaled, Start::warm_but_unprepared); }
void cold(benchmark::State& state) { run_allocate(state, scaled, Start::cold); }
void attitude_first(benchmark::State& state) { run_allocate(state, {}, Start::warm); }
void nearest(benchmark::State& state) { run_allocate(state, {.mode = AllocationMode::nearest}, Start::warm); }

BENCHMARK(warm)->Name("allocate/warm")->Arg(32)->Arg(320);
BENCHMARK(unprepared)->Name("allocate/unprepared")->Arg(32);
BENCHMARK(cold)->Name("allocate/cold")->Arg(32)->Arg(320);
BENCHMARK(worst_tick)->Name("allocate/worst_tick")->Arg(32)->UseManualTime()->Iterations(1);
BENCHMARK(attitude_first)->Name("allocate/attitude_first")->Arg(32);
BENCHMARK(nearest)->Name("allocate/nearest")->Arg(32);
BENCHMARK(glpk)->Name("allocate/glpk")->Arg(32);
BENCHMARK(glpk_in_two_stages)->Name("allocate/glpk_two_stages")->Arg(32);
BENCHMARK(pinv_on_eigen)->Name("allocate/pinv")->Arg(32);
BENCHMARK(limits)->Name("allocate/measure_limits")->Arg(32);

}  // namespace
}  // namespace skua::thrust_bench
