// Estimates the target's velocity, turn and acceleration from its reported velocity, with an alpha-beta
// filter.
//
// The last estimate v0 and a new velocity v1, an interval h later, give one sample of each rate:
//
//   turn = (v0 x v1) / (h speed²)        acceleration = (v1 - v0) . (v0 + v1) / 2 / (h speed)
//
// The innovation is v1 less the velocity that the estimate predicted. The new velocity is the prediction plus
// alpha times the innovation, and each rate moves towards its sample by beta = alpha² / (2 - alpha). That is
// close to a least-squares line through the last n samples, for alpha = 4 / (n + 2.5). With clean velocities
// alpha is 1; with noisy ones the window grows as the fourth root of the noise's variance, as a Kalman
// filter's would.
//
// A slow moving average then gives each rate's mean, and a slower one the variance about that mean. From the
// variances, forecast.inc judges how predictable the target is.

/// In the chaser's top speeds. A faster target is taken as a glitch: one such sample would swamp the filters.
constexpr float max_target_speed = 20.0F;

/// Recorded paths and networks update a velocity less often than the game ticks. So a change is spread over
/// the time since the last change, and an unchanged velocity is no sample until it has lasted a while.
struct SampleTiming {
  MaskW restart;
  MaskW has_sample;
  FloatW interval;  ///< Seconds since the last sample.
};

SKUA_INLINE SampleTiming advance_sample_clock(Vec3W velocity, Vec3W last_velocity, FloatW elapsed,
                                              TargetEstimate& target) {
  constexpr float rounding_squared = 1e-12F;  // a relative change under 1e-6 is float rounding
  constexpr float max_hold_time = 0.11F;      // seconds; enough for ten snapshots a second
  const Vec3W change = velocity - last_velocity;
  const FloatW speed_squared = dot(velocity, velocity);
  const FloatW interval = target.time_since_update + elapsed;
  const MaskW restart = target.age == 0.0F || speed_squared + dot(last_velocity, last_velocity) >
                                                  2 * max_target_speed * max_target_speed;
  const MaskW changed = dot(change, change) > speed_squared * rounding_squared;
  const MaskW has_sample = !restart && (changed || interval > max_hold_time);
  target.time_since_update = select(has_sample || restart, 0.0F, interval);
  return {restart, has_sample, interval};
}

/// Times the legs of a weave. A leg ends when the turn reverses; its duration and rate then predict the next.
SKUA_INLINE void update_weave_legs(Vec3W turn_sample, FloatW elapsed, FloatW turn_time,
                                   TargetEstimate& target) {
  constexpr float min_opposite_cosine = 0.95F;  // a weave's two axes are within 18 degrees of opposite
  const MaskW reversed = dot(target.turn, target.leg_turn) < 0.0F;
  if (any(reversed)) {
    const FloatW angle = length(target.leg_turn);
    const FloatW duration = max(target.leg_time, tiny);
    const MaskW opposite =
        dot(turn_sample, target.leg_turn) < -min_opposite_cosine * angle * length(turn_sample);
    const MaskW could_be_weave = opposite && duration > tuning::min_leg_time * turn_time;
    const MaskW same_duration =
        abs(duration - abs(target.last_leg_time)) < duration * tuning::weave_time_tolerance;
    target.last_leg_time =
        select(reversed, select(could_be_weave, duration, -duration), target.last_leg_time);
    target.last_leg_rate =
        select(reversed, select(same_duration, -angle, angle) / duration, target.last_leg_rate);
    target.leg_turn = select(reversed, zero_vector(), target.leg_turn);
    target.leg_time = select(reversed, 0.0F, target.leg_time);
  }
  target.leg_turn = flush_to_zero(target.leg_turn + target.turn * elapsed);
  target.leg_time = target.leg_time + elapsed;
}

template <typename Value>
SKUA_INLINE Value moving_average(Value average, Value sample, FloatW weight) {
  return flush_to_zero(lerp(average, sample, weight));
}

/// A filter with time constant T weighs a sample by h / (h + T). While the estimate is younger than that, the
/// weight is h / age: a plain average, with no bias towards the zero that it started from.
SKUA_INLINE FloatW filter_weight(const SampleTiming& timing, FloatW time_constant, FloatW age) {
  return select(timing.has_sample, timing.interval, 0.0F) / min(timing.interval + time_constant, age);
}

/// Updates the noise's variance, and returns alpha.
SKUA_INLINE FloatW update_noise(Vec3W innovation, const SampleTiming& timing, FloatW age, FloatW turn_time,
                                VelocityNoise& noise) {
  constexpr float noise_window = 20;  // samples
  // Noise makes every innovation large and unlike the last. A manoeuvre makes only one large, or a run of
  // like ones.
  const Vec3W change = innovation - noise.last_innovation;
  const FloatW sample =
      min(min(dot(innovation, innovation), dot(noise.last_innovation, noise.last_innovation)),
          dot(change, change));
  const FloatW weight = max(timing.interval / age, 1 / noise_window);
  noise.variance = select(timing.has_sample, moving_average(noise.variance, sample, weight), noise.variance);

  const FloatW window =
      tuning::noise_window_gain * turn_time * sqrt(sqrt(noise.variance * timing.interval / turn_time));
  return min(safe_divide(4.0F * timing.interval, min(window, age) + 2.5F * timing.interval), 1.0F);
}

/// How far to believe that an innovation is a change of turn, from 0 to 1. A velocity that jumps once, as
/// when a new snapshot corrects an extrapolated one, is no turn; a real change shows again in the next
/// sample.
SKUA_INLINE FloatW confirmation(Vec3W innovation, FloatW speed_squared, const SampleTiming& timing,
                                FloatW age, FloatW turn_time, const VelocityNoise& noise) {
  constexpr float max_wait = 0.04F;  // turn times; the next sample is not worth waiting longer for
  const FloatW repeated = dot(innovation, noise.last_innovation) + noise.variance * tuning::confirming_noise;
  // The first sample is believed at once, unless it is a jump of a third of the speed, as from a standing
  // start.
  constexpr float min_jump_squared = 0.1F;
  const MaskW is_doubtful =
      age > timing.interval || dot(innovation, innovation) > speed_squared * min_jump_squared;
  const MaskW can_wait = timing.interval < max_wait * turn_time && is_doubtful;
  return select(can_wait, clamp(safe_divide(repeated + tiny, dot(innovation, innovation)), 0.0F, 1.0F), 1.0F);
}

/// The target's velocity with its noise filtered out.
SKUA_INLINE Vec3W filtered_velocity(Vec3W reported, const VelocityNoise& noise) {
  return reported - noise.last_innovation * noise.rejected;
}

SKUA_INLINE void update_variances(FloatW speed_squared, FloatW weight, TargetEstimate& target) {
  const Vec3W turn_deviation = target.turn - target.mean_turn;
  const FloatW acceleration_deviation = target.acceleration - target.mean_acceleration;
  target.turn_variance = moving_average(target.turn_variance, dot(turn_deviation, turn_deviation), weight);
  target.turn_mean_square = moving_average(target.turn_mean_square, dot(target.turn, target.turn), weight);
  target.acceleration_variance =
      moving_average(target.acceleration_variance, acceleration_deviation * acceleration_deviation, weight);
  target.speed_mean_square = moving_average(target.speed_mean_square, speed_squared, weight);
}

SKUA_INLINE void update_estimate(const Chase& chase, FloatW since_last_call, FloatW turn_time,
                                 HomingState& state) {
  TargetEstimate& target = state.target;
  VelocityNoise& noise = state.noise;
  const Vec3W velocity = chase.target_velocity;
  const Vec3W last_reported = state.last_target_velocity * chase.inv_top_speed;
  const SampleTiming timing = advance_sample_clock(velocity, last_reported, since_last_call, target);
  const FloatW elapsed = select(timing.has_sample, timing.interval, 0.0F);
  const FloatW age = max(target.age + elapsed, tiny);

  const Vec3W last = filtered_velocity(last_reported, noise);
  const FloatW speed_squared = (dot(velocity, velocity) + dot(last, last)) * 0.5F;
  const FloatW inv_speed = safe_divide(1.0F, sqrt(speed_squared));
  const FloatW inv_interval = safe_divide(1.0F, timing.interval);
  const Vec3W mean_direction = (velocity + last) * (0.5F * inv_speed);
  const Vec3W turn_sample = cross(last, velocity) * safe_divide(inv_interval, speed_squared);
  const FloatW acceleration_sample = dot(velocity - last, mean_direction) * inv_interval;

  const Vec3W predicted_change =
      cross(target.turn, (velocity + last) * 0.5F) + mean_direction * target.acceleration;
  const Vec3W innovation = velocity - last - predicted_change * timing.interval;
  const FloatW confirmed = confirmation(innovation, speed_squared, timing, age, turn_time, noise);
  const FloatW alpha = update_noise(innovation, timing, age, turn_time, noise);
  noise.last_innovation = select(timing.has_sample, innovation, noise.last_innovation);
  noise.rejected = select(timing.has_sample, 1.0F - alpha, select(timing.restart, 0.0F, noise.rejected));

  const FloatW beta =
      min(filter_weight(timing, tuning::fast_filter_time * turn_time, age), alpha * alpha / (2.0F - alpha)) *
      confirmed;
  const FloatW slow = filter_weight(timing, tuning::slow_filter_time * turn_time, age);
  target.turn = moving_average(target.turn, turn_sample, beta);
  target.acceleration = moving_average(target.acceleration, acceleration_sample, beta);
  target.mean_turn = moving_average(target.mean_turn, target.turn, slow);
  target.mean_acceleration = moving_average(target.mean_acceleration, target.acceleration, slow);
  update_variances(speed_squared, filter_weight(timing, tuning::variance_window * turn_time, age), target);

  target.age = age;
  state.last_target_velocity =
      select(target.time_since_update == 0.0F, velocity * chase.top_speed, state.last_target_velocity);
  update_weave_legs(select(alpha < 1.0F, target.turn, turn_sample), elapsed, turn_time, target);
}
