// track: an adaptive Kalman filter (kalman.h). snapshots.h picks out the new measurements, noise.h says how
// far to trust them, and this file adapts the process noise and detects teleports.
//
// No one process noise suits both a drifting station and a jinking fighter, so it is set by manoeuvre
// detection. While the model fits, the innovations (measured less predicted) are white, and their moving
// average stays small. When that average outgrows its expected size, the process noise is raised at once to
// explain the excess. It then decays again, so that the filter averages over ever more measurements.
#include "skua/track.h"

#include <algorithm>

#include "math/memory.h"
#include "math/validate.h"
#include "track/kalman.h"
#include "track/noise.h"
#include "track/snapshots.h"

namespace skua {
namespace track_detail {
namespace {

/// The weight of each innovation in its moving average: a manoeuvre shows within a few measurements.
constexpr double bias_weight = 0.25;
/// A squared bias this many times its expected value is a manoeuvre. Noise alone rarely reaches it.
constexpr double manoeuvre_threshold = 5.5;
/// Scales the process noise that a manoeuvre calls for: more follows it sooner, but lets more noise through.
constexpr double manoeuvre_gain = 0.3;
/// A further factor without velocities: a position error builds up over several measurements, so needs less
/// jerk.
constexpr double position_only_gain = 0.01;
/// What is left of the process noise after each measurement that shows no manoeuvre.
constexpr double jerk_decay = 0.8;
/// Measurements. The process noise never falls so low that the filter averages over more than about this
/// many.
constexpr double max_window = 40;

/// In standard deviations. A jump larger than this, and than the target could have moved, is a teleport.
constexpr double teleport_deviations = 6;
/// Measurements. Until then the noise is too little known to tell a teleport, and the filter follows closely
/// anyway.
constexpr double settling_count = 8;

struct TrackState {
  static constexpr uint64_t current_tag = 0x747261636b000001;
  uint64_t tag = current_tag;
  double count = 0;  ///< Of measurements since the track started.
  KalmanFilter filter;
  NoiseEstimate noise;
  SnapshotClock clock;
  Vec3 position_bias;  ///< Moving averages of the innovations.
  Vec3 velocity_bias;
  double position_mean_square = 0;  ///< Of its innovations.
  double jerk_density = 0;
};

struct Variances {
  double position;
  double velocity;
};

Variances variances_of(const TrackState& state, const TrackSettings& settings) {
  const auto given_or = [](double noise, const VarianceEstimate& measured) {
    return noise > 0 ? noise * noise : measured.variance();
  };
  return {given_or(settings.position_noise, state.noise.position),
          given_or(settings.velocity_noise, state.noise.velocity)};
}

/// Starts the filter at a sighting. What is known of the noise and of the snapshots' timing is kept.
void restart(TrackState& state, const Sighting& sighting, double dt, const TrackSettings& settings) {
  const Variances noise = variances_of(state, settings);
  state.count = 1;
  state.filter = {{sighting.position, sighting.velocity, {}}, {{noise.position}, {0, noise.velocity}}};
  state.noise.add(sighting.position, &sighting.velocity, 0, 0);
  state.clock.start(sighting, dt);
  state.position_bias = state.velocity_bias = {};
  state.jerk_density = 0;
}

/// Updates a moving average of innovations, and returns how far its square exceeds the threshold, or 0.
double excess_bias(Vec3& bias, Vec3 innovation, double innovation_variance) {
  bias += (innovation - bias) * bias_weight;
  const double expected = innovation_variance * bias_weight / (2 - bias_weight);
  return std::max(dot(bias, bias) - manoeuvre_threshold * expected, 0.0);
}

bool is_teleport(const TrackState& state, const KalmanFilter& predicted, const Measurement& measured,
                 bool has_velocity, double position_variance) {
  // A target whose new velocity is not given may have turned right round, and sped up by this factor.
  constexpr double max_speed_gain = 3;
  const double old_speed = length(predicted.state[velocity_index]);
  const double new_speed = has_velocity ? length(measured.velocity) : old_speed * max_speed_gain;
  const double reach = (old_speed + new_speed) * measured.interval;
  const double expected = predicted.covariance[position_index][position_index] + position_variance;
  const double deviation = std::sqrt(std::max(expected, state.position_mean_square));
  return state.count >= settling_count && length(measured.position - predicted.state[position_index]) >
                                              reach + teleport_deviations * deviation;
}

/// Raises or lowers the process noise, and adds it to the predicted covariance.
void add_process_noise(TrackState& state, const Measurement& measured, bool has_velocity, Variances noise) {
  KalmanFilter& filter = state.filter;
  const double h = measured.interval;
  const double position_excess =
      excess_bias(state.position_bias, measured.position - filter.state[position_index],
                  filter.covariance[position_index][position_index] + noise.position);
  // As a variance of velocity, what the jerk must explain, and what it must at least keep up with.
  double excess = position_excess * position_only_gain / (h * h);
  double floor = noise.position / (h * h * max_window * max_window);
  if (has_velocity) {
    excess = excess_bias(state.velocity_bias, measured.velocity - filter.state[velocity_index],
                         filter.covariance[velocity_index][velocity_index] + noise.velocity);
    floor = noise.velocity;
    // A position that drifts from its velocity, as on a moving platform, is no manoeuvre: just follow it.
    filter.covariance[position_index][position_index] += position_excess;
  }
  floor /= max_window * max_window * max_window * max_window;
  state.jerk_density =
      std::max(state.jerk_density * jerk_decay, (excess * manoeuvre_gain + floor) / (h * h * h));
  filter.add_jerk_noise(state.jerk_density, h);
}

/// If the noise has turned out to be much larger than was thought, the filter has been following it. This
/// adds the covariance of a state that is taken from finite differences of such measurements.
void allow_for_new_noise(KalmanFilter& filter, Variances before, Variances now, double h, bool has_velocity) {
  const auto surprise = [](double old, double variance) { return variance > 2 * old ? variance - old : 0; };
  const double position = surprise(before.position, now.position);
  const double velocity = has_velocity ? surprise(before.velocity, now.velocity) : 2 * position / (h * h);
  filter.covariance[position_index][position_index] += position;
  filter.covariance[velocity_index][velocity_index] += velocity;
  filter.covariance[acceleration_index][acceleration_index] += 2 * velocity / (h * h);
}

/// Whether the last two positions show a sudden change of velocity, such as a bounce or a character's turn.
/// The filter would explain that by a huge acceleration, and then overshoot to and fro for several
/// measurements.
bool is_velocity_step(const TrackState& state, const KalmanFilter& predicted, double position_variance,
                      double h) {
  constexpr double min_step = 0.3;  // of the speed, in one measurement; a smooth manoeuvre is far slower
  const Vec3 measured = state.noise.last_velocity;
  const Vec3 expected = predicted.state[velocity_index];
  const double deviation = std::sqrt(2 * position_variance) / h;
  return length(measured - expected) >
         min_step * std::max(length(measured), length(expected)) + teleport_deviations * deviation;
}

/// Returns false, and changes nothing, for a teleport.
bool take_measurement(TrackState& state, const Measurement& measured, bool has_velocity,
                      const TrackSettings& settings) {
  const Variances noise_before = variances_of(state, settings);
  KalmanFilter predicted = state.filter;
  predicted.predict(measured.interval);
  if (is_teleport(state, predicted, measured, has_velocity, noise_before.position)) return false;

  const Vec3 innovation = measured.position - predicted.state[position_index];
  state.position_mean_square +=
      (dot(innovation, innovation) - state.position_mean_square) / std::max(state.count, 1.0);
  state.noise.add(measured.position, has_velocity ? &measured.velocity : nullptr, measured.interval,
                  state.count);
  const Variances noise = variances_of(state, settings);
  if (!has_velocity &&
      (state.count == 1 || is_velocity_step(state, predicted, noise.position, measured.interval))) {
    // The last two positions give the velocity.
    const double rate = 1 / measured.interval;
    const double r = noise.position;
    state.filter = {{measured.position, state.noise.last_velocity, {}},
                    {{r, r * rate}, {r * rate, 2 * r * rate * rate}}};
    state.position_bias = {};
  } else {
    allow_for_new_noise(state.filter, noise_before, noise, measured.interval, has_velocity);
    state.filter.predict(measured.interval);
    add_process_noise(state, measured, has_velocity, noise);
    if (has_velocity) state.filter.update(velocity_index, measured.velocity, noise.velocity);
    state.filter.update(position_index, measured.position, noise.position);
  }
  state.count = std::min(state.count + 1, settling_count);
  return true;
}

Track estimate_now(const TrackState& state) {
  KalmanFilter now = state.filter;
  if (state.clock.age > 0) {
    now.predict(state.clock.age);
    now.add_jerk_noise(state.jerk_density, state.clock.age);
  }
  return {.position = now.state[position_index],
          .velocity = now.state[velocity_index],
          .acceleration = now.state[acceleration_index],
          .position_error = std::sqrt(std::max(now.covariance[position_index][position_index], 0.0)),
          .velocity_error = std::sqrt(std::max(now.covariance[velocity_index][velocity_index], 0.0))};
}

bool is_valid_track(const Track& estimate) {
  return all_valid(estimate.position, estimate.velocity, estimate.acceleration, estimate.position_error,
                   estimate.velocity_error);
}

}  // namespace
}  // namespace track_detail

Track track(const Sighting& sighting, TrackMemory& memory, double dt, const TrackSettings& settings) {
  using namespace track_detail;
  auto state = load_state<TrackState>(memory);
  Sighting seen = sighting;
  if (seen.no_velocity) seen.velocity = {};
  if (!all_valid(seen.position, seen.velocity) ||
      !all_non_negative(seen.age, dt, settings.position_noise, settings.velocity_noise)) {
    Track last = estimate_now(state);
    if (!is_valid_track(last)) last = {};
    last.status = Status::invalid;
    return last;
  }
  dt = std::min(dt, max_clock_step);

  bool restarted = !(state.count >= 1);
  if (!restarted && dt > 0) {
    const auto measured = state.clock.advance(seen, dt, state.filter.state[velocity_index]);
    restarted = measured && !take_measurement(state, *measured, !seen.no_velocity, settings);
  }
  if (restarted) restart(state, seen, dt, settings);

  Track estimate = estimate_now(state);
  if (state.clock.has_stalled()) {
    // Without a velocity, a position that no longer changes is simply a target that has stopped.
    estimate = {.status = seen.no_velocity ? Status::ok : Status::limited,
                .position = seen.position,
                .velocity = seen.velocity,
                .position_error = length(seen.velocity) * state.clock.wait};
  }
  if (!is_valid_track(estimate)) {
    // Extreme numbers have overflowed the filter.
    estimate = {.position = seen.position, .velocity = seen.velocity};
    state = {};
    restarted = true;
  }
  estimate.restarted = restarted;
  if (dt > 0) store_state(state, memory);
  return estimate;
}

}  // namespace skua
