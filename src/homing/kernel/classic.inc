// The classic guidance laws. With R the offset to the target, V the target's velocity less the chaser's, and
// the time to go t = |R|² / -(R . V):
//
//   pursuit    turn towards R
//   lead       turn towards R + target_velocity t
//   intercept  the same, plus target_acceleration t² / 2 once the target is close
//   pn         proportional navigation: turn at gain times the line of sight's rate, (R x V) / |R|²
//   zem        zero-effort miss: accelerate sideways by gain (R + V t) / t²
//   curve      turn a fraction of the angle to R, read from an artist's curve

/// The floor on the closing speed, in top speeds.
SKUA_INLINE float min_closing_speed(const HomingSettings& settings) {
  // Of the floors tried on seeded duels, these gave each law its best hit rate.
  constexpr float for_zem_and_intercept = 1.0F;
  constexpr float for_others = 0.5F;
  if (settings.least_closing > 0) return to_float(settings.least_closing);
  return settings.law == HomingLaw::zem || settings.law == HomingLaw::intercept ? for_zem_and_intercept
                                                                                : for_others;
}

SKUA_INLINE TurnCommand command_towards(const Chase& chase, Vec3W aim, FloatW time_to_go,
                                        const Params& params) {
  const LocalPoint point = to_local(aim, chase.heading, params);
  const FloatW angle = angle_to(point);
  FloatW rate = rate_to_close(angle, params.inv_dt, params.dt, params);
  if (params.settings.softness > 0)
    rate = min(rate, safe_divide(angle * chase.turn_rate, to_float(params.settings.softness)));
  return clamped_command(chase, point.side, rate, aim, time_to_go);
}

SKUA_INLINE TurnCommand command_from_angular_velocity(const Chase& chase, Vec3W angular_velocity, Vec3W aim,
                                                      FloatW time_to_go, const Params& params) {
  const Vec3W allowed =
      params.planar ? up_axis(params) * dot(angular_velocity, up_axis(params)) : angular_velocity;
  const Vec3W heading_rate = cross(allowed, chase.heading);
  const FloatW rate = length(heading_rate);
  // An infinite rate would give a side of length 0. Adding rate * 0 makes it NaN, which is reported as
  // invalid.
  return clamped_command(chase, heading_rate * (safe_divide(1.0F, rate) + rate * 0.0F), rate, aim,
                         time_to_go);
}

/// For `intercept`: low-pass filters the target's acceleration, and gives the extra lead that it calls for.
SKUA_INLINE Vec3W acceleration_lead(const Chase& chase, FloatW time_to_go, HomingState& state,
                                    const Params& params) {
  constexpr float default_terminal_time = 1.0F;  // seconds of flight
  const HomingSettings& settings = params.settings;
  Vec3W& acceleration = state.target.turn;
  FloatW& has_last_velocity = state.target.time_since_update;

  const Vec3W velocity = chase.target_velocity * chase.top_speed;
  const Vec3W change = (velocity - state.last_target_velocity) * chase.inv_top_speed;
  const MaskW plausible =
      has_last_velocity > 0.0F && dot(change, change) < max_target_speed * max_target_speed;
  const float weight = to_float(1 - exp(-params.dt / std::max(settings.filter_time, 1e-30)));
  acceleration =
      moving_average(acceleration, select(plausible, change, zero_vector()) * params.inv_dt, weight);
  state.last_target_velocity = velocity;
  has_last_velocity = 1.0F;

  const FloatW terminal = settings.terminal_distance > 0
                              ? to_float(settings.terminal_distance) * chase.inv_top_speed
                              : FloatW(default_terminal_time);
  const MaskW close = dot(chase.offset, chase.offset) < terminal * terminal;
  return acceleration * select(close, time_to_go * time_to_go * 0.5F, 0.0F);
}

/// The angular velocity for `pn`. Given an up axis it navigates in yaw only, and pitches straight at the
/// target.
SKUA_INLINE Vec3W proportional_navigation(const Chase& chase, const Params& params) {
  constexpr float pitch_gain = 10;  // turn rates for each radian of error, as in the law's original
  const float gain = to_float(params.settings.gain);
  const Vec3W r_cross_v = cross(chase.offset, relative_velocity(chase));
  if (!params.has_up) return r_cross_v * safe_divide(gain, dot(chase.offset, chase.offset));

  const Vec3W up = up_axis(params);
  const Vec3W level_offset = across(chase.offset, up);
  const Vec3W pitch_axis = cross(chase.heading, up);
  const FloatW pitch_axis_length = length(pitch_axis);
  const FloatW pitch_error = atan2_upper(pitch_axis_length, dot(chase.heading, up)) -
                             atan2_upper(length(level_offset), dot(chase.offset, up));
  const FloatW pitch_rate = pitch_error * min(chase.turn_rate * pitch_gain, params.inv_dt);
  return up * safe_divide(gain * dot(r_cross_v, up), dot(level_offset, level_offset)) +
         pitch_axis * safe_divide(clamp(pitch_rate, -chase.turn_rate, chase.turn_rate), pitch_axis_length);
}

/// The angular velocity for `zem`: its sideways acceleration over the speed.
SKUA_INLINE Vec3W zero_effort_miss(const Chase& chase, FloatW time_to_go, const Params& params) {
  constexpr float max_scale = 1e8F;  // keeps the result finite as the time to go reaches 0
  const Vec3W miss = chase.offset + relative_velocity(chase) * time_to_go;
  const FloatW divisor = params.settings.turn_early ? time_to_go : time_to_go * time_to_go;
  return cross(chase.heading, miss) *
         min(safe_divide(to_float(params.settings.gain), divisor * chase.speed), max_scale);
}

/// The `curve` law. It is not clamped to the turn rate.
SKUA_INLINE TurnCommand turning_curve_command(const Chase& chase, FloatW time_to_go, const Params& params) {
  constexpr float default_tracking_time = 3.0F;  // seconds of flight
  const double tracking_distance = params.settings.tracking_distance;
  const FloatW tracking =
      tracking_distance > 0 ? to_float(tracking_distance) / chase.top_speed : FloatW(default_tracking_time);
  const FloatW gap = max(length(chase.offset) - chase.target_radius, 0.0F);
  const FloatW ratio = min(safe_divide(gap, tracking - chase.target_radius), 1.0F);
  const FloatW fraction =
      map_lanes(1.0F - ratio * ratio, [&](float closeness) { return params.curve_turn_fraction(closeness); });
  const LocalPoint point = to_local(chase.offset, chase.heading, params);
  const FloatW rate = rate_to_close(angle_to(point), fraction * params.inv_dt, params.dt, params);
  return {point.side, rate, chase.offset, time_to_go, status_ok};
}

SKUA_INLINE TurnCommand classic_command(const Chase& chase, HomingState& state, const Params& params) {
  const HomingLaw law = params.settings.law;
  const FloatW time_to_go = classic_time_to_go(chase, min_closing_speed(params.settings));
  if (law == HomingLaw::curve) return turning_curve_command(chase, time_to_go, params);

  Vec3W aim = chase.offset;
  if (law != HomingLaw::pursuit) aim = aim + chase.target_velocity * time_to_go;
  if (law == HomingLaw::intercept) aim = aim + acceleration_lead(chase, time_to_go, state, params);
  if (law != HomingLaw::pn && law != HomingLaw::zem) return command_towards(chase, aim, time_to_go, params);

  const Vec3W angular_velocity = law == HomingLaw::pn ? proportional_navigation(chase, params)
                                                      : zero_effort_miss(chase, time_to_go, params);
  return command_from_angular_velocity(chase, angular_velocity, aim, time_to_go, params);
}
