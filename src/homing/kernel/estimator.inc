// Estimates the target's turn and acceleration from its velocity, with exponential moving averages.
//
// Two velocities v0 and v1, an interval h apart, give one sample of each:
//
//   turn = (v0 x v1) / (h speed²)        acceleration = (v1 - v0) . (v0 + v1) / 2 / (h speed)
//
// A fast filter smooths the samples, a slow filter gives their mean, and a slower one still gives the
// variance about that mean. From the variances, forecast.inc judges how predictable the target is.

/// In the chaser's top speeds. A faster target is taken as a glitch: one such sample would swamp the filters.
constexpr float max_target_speed = 20.0F;

/// Recorded paths and networks update a velocity less often than the game ticks. So a change is spread over
/// the time since the last change, and an unchanged velocity is no sample until it has lasted a while.
struct SampleTiming {
  MaskW has_sample;
  FloatW interval;  ///< Seconds since the last sample.
};

SKUA_INLINE SampleTiming advance_sample_clock(Vec3W velocity, Vec3W last_velocity, FloatW speed_squared,
                                              TargetEstimate& target, const Params& params) {
  constexpr float rounding_squared = 1e-12F;  // a relative change under 1e-6 is float rounding
  const Vec3W change = velocity - last_velocity;
  const FloatW interval = target.time_since_update + params.dt;
  const MaskW restart = target.age == 0.0F || speed_squared > max_target_speed * max_target_speed;
  const MaskW changed = dot(change, change) > dot(velocity, velocity) * rounding_squared;
  const MaskW has_sample = !restart && (changed || interval > tuning::max_velocity_hold_time);
  target.time_since_update = select(has_sample || restart, 0.0F, interval);
  return {has_sample, interval};
}

/// Times the legs of a weave. A leg ends when the turn reverses; its duration and rate then predict the next.
SKUA_INLINE void update_weave_legs(Vec3W turn_sample, FloatW elapsed, TargetEstimate& target) {
  constexpr float min_opposite_cosine = 0.95F;  // a weave's two axes are within 18 degrees of opposite
  const MaskW reversed = dot(target.turn, target.leg_turn) < 0.0F;
  if (any(reversed)) {
    const FloatW angle = length(target.leg_turn);
    const FloatW duration = max(target.leg_time, tiny);
    const MaskW opposite =
        dot(turn_sample, target.leg_turn) < -min_opposite_cosine * angle * length(turn_sample);
    const MaskW could_be_weave = opposite && duration > tuning::min_leg_time;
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

SKUA_INLINE void update_estimate(const Chase& chase, FloatW turn_time, HomingState& state,
                                 const Params& params) {
  TargetEstimate& target = state.target;
  const Vec3W velocity = chase.target_velocity;
  const Vec3W last_velocity = state.last_target_velocity * chase.inv_top_speed;
  const FloatW speed_squared = (dot(velocity, velocity) + dot(last_velocity, last_velocity)) * 0.5F;
  const SampleTiming timing = advance_sample_clock(velocity, last_velocity, speed_squared, target, params);
  const FloatW elapsed = select(timing.has_sample, timing.interval, 0.0F);

  const FloatW inv_interval = safe_divide(1.0F, timing.interval);
  const Vec3W mean_velocity = (velocity + last_velocity) * 0.5F;
  const Vec3W turn_sample = cross(last_velocity, velocity) * safe_divide(inv_interval, speed_squared);
  const FloatW acceleration_sample =
      dot(velocity - last_velocity, mean_velocity) * safe_divide(inv_interval, sqrt(speed_squared));

  // A filter with time constant T weighs a sample by h / (h + T). While the estimate is younger than that,
  // the weight is h / age: a plain average, with no bias towards the zero that it started from.
  const FloatW age = max(target.age + elapsed, tiny);
  const FloatW fast = elapsed / min(timing.interval + tuning::fast_filter_time, age);
  const FloatW slow = elapsed / min(timing.interval + tuning::slow_filter_time, age);
  const FloatW slowest = elapsed / min(timing.interval + tuning::variance_window * turn_time, age);

  target.turn = moving_average(target.turn, turn_sample, fast);
  target.acceleration = moving_average(target.acceleration, acceleration_sample, fast);
  target.mean_turn = moving_average(target.mean_turn, target.turn, slow);
  target.mean_acceleration = moving_average(target.mean_acceleration, target.acceleration, slow);

  const Vec3W turn_deviation = target.turn - target.mean_turn;
  const FloatW acceleration_deviation = target.acceleration - target.mean_acceleration;
  target.turn_variance = moving_average(target.turn_variance, dot(turn_deviation, turn_deviation), slowest);
  target.turn_mean_square = moving_average(target.turn_mean_square, dot(target.turn, target.turn), slowest);
  target.acceleration_variance =
      moving_average(target.acceleration_variance, acceleration_deviation * acceleration_deviation, slowest);
  target.speed_mean_square = moving_average(target.speed_mean_square, speed_squared, slowest);

  target.age = age;
  state.last_target_velocity =
      select(target.time_since_update == 0.0F, velocity * chase.top_speed, state.last_target_velocity);
  update_weave_legs(turn_sample, elapsed, target);
}
