// track, against targets whose true paths are known in closed form.
#include "skua/track.h"

#include <gtest/gtest.h>

#include <functional>

#include "tests/support/draws.h"

namespace skua::test {
namespace {

constexpr double tick = 1.0 / 60;

/// A circle of radius 50 at 40 units a second.
Sighting circling(double time) {
  const Vec3 out = vec3(direction_at(0.8 * time));
  return {out * 50, cross({0, 0, 40}, out)};
}

struct Errors {
  double position = 0;  ///< Root mean square.
  double velocity = 0;
  double acceleration = 0;
  double claimed_position = 0;
  int restarts = 0;
};

enum class Frames { even, dt_is_next, dt_is_last };

/// Tracks the circling target for 12 s as `seen` reports it, and measures the last 10.
Errors errors_of(const std::function<Sighting(double)>& seen, Frames frames = Frames::even,
                 const TrackSettings& settings = {}) {
  Draws draws(5);
  TrackMemory memory;
  Errors sum;
  double count = 0;
  double last_step = tick;
  for (double time = 0; time < 12; time += last_step) {
    const double next_step = frames == Frames::even ? tick : draws.between(0.4, 2) * tick;
    const Track estimate =
        track(seen(time), memory, frames == Frames::dt_is_last ? last_step : next_step, settings);
    last_step = next_step;
    EXPECT_EQ(estimate.status, Status::ok);
    sum.restarts += estimate.restarted ? 1 : 0;
    if (time < 2) continue;
    const auto square = [](Vec3 v) { return dot(v, v); };
    const Sighting truth = circling(time);
    sum.position += square(estimate.position - truth.position);
    sum.velocity += square(estimate.velocity - truth.velocity);
    sum.acceleration += square(estimate.acceleration - truth.position * -0.64);
    sum.claimed_position += estimate.position_error * estimate.position_error;
    ++count;
  }
  for (double* part : {&sum.position, &sum.velocity, &sum.acceleration, &sum.claimed_position})
    *part = std::sqrt(*part / count);
  return sum;
}

TEST(Track, FollowsASuddenChangeOfVelocityFromPositionsWithoutOvershooting) {
  for (const Vec3 after : {Vec3{0, 30, 0}, Vec3{-30, 0, 0}, Vec3{70, 0, 0}}) {
    TrackMemory memory;
    Vec3 position;
    for (int i = 0; i < 600; ++i) {
      const Vec3 velocity = i < 570 ? Vec3{30, 0, 0} : after;
      position += velocity * tick;
      const Track estimate = track({.position = position, .no_velocity = true}, memory, tick);
      if (i == 0) continue;
      EXPECT_LT(length(estimate.velocity - velocity), 0.01) << "tick " << i;
    }
  }
}

/// Snapshots about ten times a second, each taken in a tick, that arrive after a latency.
struct Network {
  double latency = 0;
  std::vector<double> sent{0};

  double newest_at(double time) {
    if (time >= sent.back() + 0.095) sent.push_back(time);
    double newest = 0;
    for (const double when : sent) newest = when + latency <= time ? when : newest;
    return newest;
  }
};

TEST(Track, PassesExactSightingsThroughAndFindsTheAcceleration) {
  for (const Frames frames : {Frames::even, Frames::dt_is_next, Frames::dt_is_last}) {
    const Errors errors = errors_of(circling, frames);
    EXPECT_LT(errors.position, 1e-3);
    EXPECT_LT(errors.velocity, 1e-2);
    EXPECT_LT(errors.acceleration, 0.3);  // of 32
    EXPECT_EQ(errors.restarts, 1);
  }
}

TEST(Track, ExtrapolatesHeldSnapshots) {
  for (const Frames frames : {Frames::even, Frames::dt_is_next, Frames::dt_is_last}) {
    Network network;
    const Errors errors = errors_of([&](double time) { return circling(network.newest_at(time)); }, frames);
    EXPECT_LT(errors.position, 0.02);  // the snapshots themselves are out by about 2
    EXPECT_LT(errors.velocity, 0.1);
  }
}

TEST(Track, UsesASnapshotsAge) {
  Network network{0.2};
  const Errors errors = errors_of([&](double time) {
    const double sent = network.newest_at(time);
    return Sighting{circling(sent).position, circling(sent).velocity, time - sent};
  });
  EXPECT_LT(errors.position, 0.05);  // against 10
  EXPECT_LT(errors.velocity, 0.3);
}

TEST(Track, FindsTheLatencyOfCarriedSnapshots) {
  for (const double latency : {0.04, 0.15}) {
    Network network{latency};
    const Errors errors = errors_of([&](double time) {
      const double sent = network.newest_at(time);
      return Sighting{circling(sent).position + circling(sent).velocity * (time - sent),
                      circling(sent).velocity};
    });
    EXPECT_LT(errors.velocity, 0.3) << latency;  // against 3 and 6
    EXPECT_LT(errors.position, 0.05) << latency;
  }
}

TEST(Track, IgnoresASnapshotThatArrivesOutOfOrder) {
  TrackMemory memory;
  for (int i = 0; i <= 60; ++i) track(circling(i * tick), memory, tick);
  const Sighting stale = circling(0.5);
  const Track estimate = track({stale.position, stale.velocity, 0.5 + tick}, memory, tick);
  EXPECT_LT(length(estimate.position - circling(1 + tick).position), 0.01);
}

TEST(Track, MeasuresNoiseAndSaysHowWellItKnowsThePosition) {
  for (const double noise : {0.01, 1.0}) {
    for (const bool told : {false, true}) {
      Random random{3};
      const auto scatter = [&] {
        return Vec3{random_normal(random), random_normal(random), random_normal(random)};
      };
      const double size = noise * std::sqrt(3);
      const Errors errors = errors_of(
          [&](double time) {
            return Sighting{circling(time).position + scatter() * noise,
                            circling(time).velocity + scatter() * (2 * noise)};
          },
          Frames::even, told ? TrackSettings{size, 2 * size} : TrackSettings{});
      EXPECT_LT(errors.position, 0.25 * size);
      EXPECT_LT(errors.velocity, 0.6 * 2 * size);
      EXPECT_NEAR(errors.claimed_position / errors.position, 1, 0.5);
      EXPECT_EQ(errors.restarts, 1);
    }
  }
}

TEST(Track, NeedsNoVelocity) {
  const auto position_only = [](Vec3 position) { return Sighting{position, {NAN, 0, 0}, 0, true}; };
  EXPECT_LT(errors_of([&](double time) { return position_only(circling(time).position); }, Frames::dt_is_next)
                .velocity,
            0.2);
  Network network;
  EXPECT_LT(errors_of([&](double time) {
              return position_only(circling(network.newest_at(time)).position);
            }).velocity,
            0.3);
  Draws draws(2);
  // Differencing these positions would give an error of 25.
  EXPECT_LT(errors_of([&](double time) {
              return position_only(circling(time).position + draws.vector(0.3, 0.3));
            }).velocity,
            2.5);
}

TEST(Track, RecoversAtOnceFromATeleport) {
  Draws draws(1);
  TrackMemory memory;
  for (int i = 0; i < 240; ++i) {
    const Sighting truth = i < 120 ? circling(i * tick) : Sighting{{500, 0.1 * i, 0}, {0, 6, 0}};
    const Track estimate =
        track({truth.position + draws.vector(0, 1), truth.velocity + draws.vector(0, 1)}, memory, tick);
    EXPECT_EQ(estimate.restarted, i == 0 || i == 120) << i;
    EXPECT_LT(length(estimate.position - truth.position), 1.2) << i;
    EXPECT_LT(length(estimate.velocity - truth.velocity), 2.5) << i;
  }
}

TEST(Track, FollowsAPositionThatDriftsFromItsVelocity) {
  TrackMemory memory;
  Track estimate;
  for (int i = 0; i <= 600; ++i) estimate = track({{10 * i * tick, 0, 0}, {}}, memory, tick);
  EXPECT_NEAR(estimate.position.x, 100, 0.5);
}

TEST(Track, StopsExtrapolatingWhenSnapshotsStop) {
  TrackMemory memory;
  Track estimate;
  for (int i = 0; i < 300; ++i) estimate = track(circling(std::min(i - i % 6, 60) * tick), memory, tick);
  EXPECT_EQ(estimate.status, Status::limited);
  EXPECT_EQ(estimate.position, circling(60 * tick).position);
  estimate = track(circling(5), memory, tick);
  EXPECT_EQ(estimate.status, Status::ok);
  EXPECT_LT(length(estimate.position - circling(5).position), 0.1);
}

TEST(Track, KeepsItsEstimateThroughABadSightingAndAPause) {
  TrackMemory memory;
  Track good;
  for (int i = 0; i < 30; ++i) good = track(circling(i * tick), memory, tick);
  const Track bad = track({{NAN, 0, 0}}, memory, tick);
  EXPECT_EQ(bad.status, Status::invalid);
  EXPECT_EQ(bad.position, good.position);
  EXPECT_EQ(track(circling(29 * tick), memory, 0).position, good.position);
}

TEST(Track, IsTheSameAtAnyScale) {
  const auto last_position = [](double unit, double second) {
    Draws draws(4);
    TrackMemory memory;
    Track estimate;
    for (int i = 0; i < 200; ++i) {
      const Sighting truth = circling(i * tick);
      estimate = track({(truth.position + draws.vector(0, 1)) * unit,
                        (truth.velocity + draws.vector(0, 2)) * (unit / second)},
                       memory, tick * second);
    }
    return estimate.position / unit;
  };
  EXPECT_LT(length(last_position(1, 1) - last_position(1e6, 100)), 1e-6);
}

TEST(Track, ABatchGivesTheBitsOfSingleCalls) {
  constexpr int32_t count = 5;
  Draws draws(6);
  TrackMemory together[count];
  TrackMemory alone[count];
  for (int i = 0; i < 20; ++i) {
    Sighting seen[count];
    Track estimates[count];
    for (Sighting& each : seen)
      each = {circling(i * tick).position + draws.vector(0, 1), draws.vector(0, 1), 0.01};
    ASSERT_EQ(track_batch({column(&seen->position, sizeof *seen), column(&seen->velocity, sizeof *seen),
                           column(&seen->age, sizeof *seen)},
                          {.position = column(&estimates->position, sizeof *estimates),
                           .velocity = column(&estimates->velocity, sizeof *estimates)},
                          together, count, tick),
              Status::ok);
    for (int32_t row = 0; row < count; ++row) {
      const Track single = track(seen[row], alone[row], tick);
      EXPECT_EQ(estimates[row].position, single.position);
      EXPECT_EQ(estimates[row].velocity, single.velocity);
    }
  }
  EXPECT_EQ(track_batch({}, {}, together, count, tick), Status::invalid);
}

}  // namespace
}  // namespace skua::test
