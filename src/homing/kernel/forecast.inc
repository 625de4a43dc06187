// Predicts the target's position: a constant-turn model with a limited horizon.
//
// The target keeps its present turn for as long as its turns tend to last. After that it flies straight or,
// if it has been weaving, turns back the other way.
//
// An erratic target is unlikely to get as far as its velocity says. Its expected progress after t seconds is
// therefore t / (1 + fade t) seconds' worth, which levels off at 1 / fade, and its expected speed is the
// derivative of that, 1 / (1 + fade t)² of the present one.

/// How long the target's turn and acceleration are expected to last, from their recent variance. It changes
/// slowly, so a tick may use the value from before its own sample.
struct Predictability {
  FloatW turn_duration;          ///< Seconds.
  FloatW acceleration_duration;  ///< Seconds.
  FloatW speed_fade;             ///< Per second: the fade due to an erratic speed.
  FloatW course_fade;            ///< Per second: the fade due to erratic turns, after the present one.
  FloatW uncertainty;            ///< The standard deviation of its acceleration, in all directions together.
};

SKUA_INLINE Predictability predictability_of(const TargetEstimate& target, FloatW turn_time) {
  // Both are rates, per second, at which the target changes what it is doing.
  const FloatW speed_change_rate = sqrt(safe_divide(target.acceleration_variance, target.speed_mean_square));
  const FloatW turn_change_rate =
      safe_divide(target.turn_variance, target.turn_mean_square * turn_time) * tuning::turn_change_gain;
  // 1 / duration = 1 / max_horizon + change rate. Only watching for longer earns a longer horizon.
  const FloatW max_horizon = tuning::initial_horizon * turn_time + tuning::horizon_growth * target.age;
  return {max_horizon / (1.0F + max_horizon * (turn_change_rate + speed_change_rate)),
          max_horizon / (1.0F + max_horizon * speed_change_rate * tuning::acceleration_change_gain),
          speed_change_rate * tuning::speed_fade_gain, sqrt(target.turn_variance) * tuning::course_fade_gain,
          sqrt(target.turn_variance * target.speed_mean_square + target.acceleration_variance)};
}

/// The target's expected path. It lies in the plane of `forward` and `side`, which both have the target's
/// speed as their length, so a coordinate in that plane is in seconds of travel.
struct Forecast {
  Vec3W forward;  ///< The target's velocity.
  Vec3W side;     ///< That, rotated by a right angle towards the centre of its turn.
  FloatW turn_rate;
  FloatW circle_time;            ///< Seconds for a whole circle at that rate.
  FloatW turn_duration;          ///< Seconds until the turn ends.
  FloatW weave_leg_time;         ///< Seconds from one reversal to the next; 0 if it is not weaving.
  FloatW acceleration;           ///< As a fraction of its speed, per second.
  FloatW acceleration_duration;  ///< Seconds.
  FloatW speed_fade;             ///< These three are as in Predictability.
  FloatW course_fade;
  FloatW uncertainty;
};

SKUA_INLINE Forecast make_forecast(const Chase& chase, const Predictability& predictability, FloatW turn_time,
                                   const HomingState& state) {
  const TargetEstimate& target = state.target;
  const Vec3W forward = filtered_velocity(chase.target_velocity, state.noise);
  const FloatW measured_rate = length(target.turn);

  // It is weaving if this leg looks like the last, and is not overdue. Early in a leg the filter is still
  // crossing over from the last one, so the rates are not compared and the last leg's rate is used.
  const MaskW settling = target.leg_time < tuning::leg_settling_fraction * target.last_leg_time;
  const MaskW durations_matched = target.last_leg_rate < 0.0F;
  const MaskW rates_match =
      abs(measured_rate - target.last_leg_rate) <
      target.last_leg_rate *
          (tuning::weave_rate_tolerance + tuning::weave_noise_tolerance * sqrt(state.noise.variance));
  const MaskW weaving = (settling || durations_matched || rates_match) &&
                        target.leg_time < target.last_leg_time * (1 + tuning::weave_overrun);
  const FloatW turn_rate = select(weaving && settling, abs(target.last_leg_rate), measured_rate);
  const FloatW circle_time = safe_divide(2 * pi_f, turn_rate);
  const FloatW rest_of_leg = target.last_leg_time - target.leg_time - tuning::fast_filter_time * turn_time;

  // Braking ends when the target stops. Speeding up ends, at the latest, when it has gained ten times its
  // speed.
  constexpr float inv_max_speed_gain = 0.1F;
  const FloatW acceleration = safe_divide(target.mean_acceleration, length(forward));
  const FloatW max_acceleration_time =
      safe_divide(1.0F, max(-acceleration, acceleration * inv_max_speed_gain));
  return {forward,
          cross(target.turn, forward) * safe_divide(1.0F, measured_rate),
          turn_rate,
          circle_time,
          max(select(weaving, rest_of_leg, predictability.turn_duration), 0.0F),
          select(weaving, min(target.last_leg_time, circle_time), 0.0F),
          acceleration,
          min(predictability.acceleration_duration, max_acceleration_time),
          predictability.speed_fade,
          predictability.course_fade,
          predictability.uncertainty * select(weaving, tuning::weave_uncertainty_scale, 1.0F)};
}

/// Takes whole circles off a time spent turning, to bring the angle within unit_arc's range.
SKUA_INLINE FloatW without_whole_circles(FloatW time, const Forecast& forecast) {
  const MaskW circles = time > forecast.circle_time;
  if (!any(circles)) return time;
  const FloatW count = round_to_integer(time * forecast.turn_rate * (0.5F / pi_f));
  return select(circles, time - forecast.circle_time * count, time);
}

/// The path for some seconds of travel after the present turn ends, scaled to length 1.
SKUA_INLINE UnitArc path_after_turn(FloatW travel, const Forecast& forecast) {
  const FloatW fading = 1.0F / (1.0F + forecast.course_fade * travel);
  const UnitArc straight{{fading, 0.0F}, {fading * fading, 0.0F}};
  const MaskW weaving = forecast.weave_leg_time > 0.0F && travel > 0.0F;
  if (!any(weaving)) return straight;
  // Every whole leg of a weave has the same chord, so beyond the next leg the target moves along that chord.
  const UnitArc next_leg = unit_arc(-forecast.turn_rate * min(travel, forecast.weave_leg_time));
  const Vec2W direction = select(travel < forecast.weave_leg_time, next_leg.direction, next_leg.chord);
  return {select(weaving, next_leg.chord, straight.chord), select(weaving, direction, straight.direction)};
}

struct PredictedTarget {
  Vec3W position;  ///< From the chaser's present position.
  Vec3W velocity;
  Vec2W course;  ///< The direction of that velocity in the forecast's plane; not of length 1.
};

SKUA_INLINE PredictedTarget predict(const Forecast& forecast, Vec3W start, FloatW time) {
  // How far it gets along its path, in seconds of travel at its present speed, and how fast it then goes.
  const FloatW fading = 1.0F / (1.0F + forecast.speed_fade * time);
  const FloatW faded_time = time * fading;
  const FloatW accelerating = min(faded_time, forecast.acceleration_duration);
  const FloatW travel =
      faded_time + forecast.acceleration * accelerating * (faded_time - accelerating * 0.5F);
  const FloatW speed_factor = fading * fading * (1.0F + forecast.acceleration * accelerating);

  // The path's two parts: the present turn, and what follows it.
  const FloatW after_turn = max(travel - forecast.turn_duration, 0.0F);
  const FloatW in_turn = without_whole_circles(travel - after_turn, forecast);
  const UnitArc first = unit_arc(forecast.turn_rate * in_turn);
  const UnitArc second = path_after_turn(after_turn, forecast);

  const Vec2W position = first.chord * in_turn + rotate(first.direction, second.chord) * after_turn;
  const Vec2W course = rotate(first.direction, second.direction);
  const Vec2W velocity = course * speed_factor;
  return {start + forecast.forward * position.x + forecast.side * position.y,
          forecast.forward * velocity.x + forecast.side * velocity.y, course};
}

/// A hull's half axis at the predicted time. Its part along the target's velocity turns with the course.
SKUA_INLINE Vec3W predict_half_axis(const PredictedTarget& target, const Forecast& forecast,
                                    Vec3W half_axis) {
  const Vec2W course =
      target.course *
      safe_divide(1.0F, sqrt(target.course.x * target.course.x + target.course.y * target.course.y));
  const FloatW along = safe_divide(dot(half_axis, forecast.forward), dot(forecast.forward, forecast.forward));
  return half_axis + (forecast.forward * (course.x - 1.0F) + forecast.side * course.y) * along;
}
