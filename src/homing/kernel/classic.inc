// The laws that games have long used.

SKUA_INLINE Lanes3 relative_velocity(const Chase& chase) {
  return chase.target_velocity - chase.heading * chase.pace - chase.slip;
}

/// Of the floors tried on seeded duels, these gave each law its best hit rate.
SKUA_INLINE float least_closing(const HomingSettings& settings) {
  if (settings.least_closing > 0) return narrowed(settings.least_closing);
  return settings.law == HomingLaw::zem || settings.law == HomingLaw::intercept ? 1.0F : 0.5F;
}

/// The range over the closing speed, which is held above a floor so that the time stays finite and positive.
SKUA_INLINE Real classic_time_to_go(const Chase& chase, const Rules& rules) {
  const Real range_squared = dot(chase.offset, chase.offset);
  const Real slowest = root(range_squared) * least_closing(rules.settings);
  return over(range_squared, greater(-dot(chase.offset, relative_velocity(chase)), slowest));
}

SKUA_INLINE Wish wish_to_face(const Chase& chase, Lanes3 aim, Real time_to_go, const Rules& rules) {
  const Bearing bearing = bearing_of(aim, chase.heading, rules);
  const Real angle = angle_of(bearing.ahead, bearing.aside);
  Real rate = rate_to_close(angle, rules.per_step, rules);
  if (rules.settings.softness > 0)
    rate = lesser(rate, over(angle * chase.turn_rate, narrowed(rules.settings.softness)));
  return wish_to_turn(chase, bearing.side, rate, aim, time_to_go);
}

SKUA_INLINE Wish wish_to_spin(const Chase& chase, Lanes3 spin, Lanes3 aim, Real time_to_go,
                              const Rules& rules) {
  const Lanes3 allowed = rules.flat ? up_of(rules) * dot(spin, up_of(rules)) : spin;
  const Lanes3 swerve = cross(allowed, chase.heading);
  const Real rate = size_of(swerve);
  // A rate that has overflowed would leave a side of no length. The NaN that it leaves instead is refused.
  return wish_to_turn(chase, swerve * (over(1.0F, rate) + rate * 0.0F), rate, aim, time_to_go);
}

SKUA_INLINE Lanes3 terminal_lead(const Chase& chase, Real time_to_go, Mind& mind, const Rules& rules) {
  const HomingSettings& settings = rules.settings;
  const Lanes3 velocity = chase.target_velocity * chase.full_speed;
  const Real per_length = chase.per_length;
  const Lanes3 seen = (velocity - mind.last_velocity) * per_length;
  const Mask believed = mind.held > 0.0F && dot(seen, seen) < tuning::wildest_speed * tuning::wildest_speed;
  const Lanes3 change = select(believed, seen, zero_vector());
  const float share = narrowed(1 - exp(-rules.dt / std::max(settings.filter_time, 1e-30)));
  mind.turn = flushed(towards(mind.turn, change * rules.per_step, share));
  mind.last_velocity = velocity;
  mind.held = 1.0F;
  const Real terminal =
      settings.terminal_distance > 0 ? narrowed(settings.terminal_distance) * per_length : 1.0F;
  return mind.turn *
         select(dot(chase.offset, chase.offset) < terminal * terminal, time_to_go * time_to_go * 0.5F, 0.0F);
}

/// Yaws with the bearing and pitches for the target's depth. With no up, it turns with the line of sight.
SKUA_INLINE Lanes3 proportional_spin(const Chase& chase, const Rules& rules) {
  const float gain = narrowed(rules.settings.gain);
  const Lanes3 swirl = cross(chase.offset, relative_velocity(chase));
  if (!rules.has_up) return swirl * over(gain, dot(chase.offset, chase.offset));
  const Lanes3 up = up_of(rules);
  const Lanes3 level_offset = across(chase.offset, up);
  const Lanes3 level_axis = cross(chase.heading, up);
  const Real level_heading = size_of(level_axis);
  const Real pitch_error = angle_of(dot(chase.heading, up), level_heading) -
                           angle_of(dot(chase.offset, up), size_of(level_offset));
  constexpr float pitch_effort = 10;
  const Real pitch_rate = pitch_error * lesser(chase.turn_rate * pitch_effort, rules.per_step);
  return up * over(gain * dot(swirl, up), dot(level_offset, level_offset)) +
         level_axis * over(within(pitch_rate, -chase.turn_rate, chase.turn_rate), level_heading);
}

SKUA_INLINE Lanes3 zero_effort_spin(const Chase& chase, Real time_to_go, const Rules& rules) {
  const Lanes3 miss = chase.offset + relative_velocity(chase) * time_to_go;
  const Real divisor = rules.settings.turn_early ? time_to_go : time_to_go * time_to_go;
  return cross(chase.heading, miss) * lesser(over(narrowed(rules.settings.gain), divisor * chase.pace), 1e8F);
}

SKUA_INLINE Wish turning_curve_wish(const Chase& chase, Real time_to_go, const Rules& rules) {
  const double tracking_distance = rules.settings.tracking_distance;
  const Real tracking = tracking_distance > 0 ? narrowed(tracking_distance) / chase.full_speed : 3.0F;
  const Real gap = greater(size_of(chase.offset) - chase.target_radius, 0.0F);
  const Real ratio = lesser(over(gap, tracking - chase.target_radius), 1.0F);
  const Real share =
      each_lane(1.0F - ratio * ratio, [&](float closeness) { return rules.turning_share(closeness); });
  const Bearing bearing = bearing_of(chase.offset, chase.heading, rules);
  const Real rate = rate_to_close(angle_of(bearing.ahead, bearing.aside), share * rules.per_step, rules);
  return {bearing.side, rate, chase.offset, time_to_go, status_ok};
}

SKUA_INLINE Wish classic_wish(const Chase& chase, Mind& mind, const Rules& rules) {
  const HomingLaw law = rules.settings.law;
  const Real time_to_go = classic_time_to_go(chase, rules);
  if (law == HomingLaw::curve) return turning_curve_wish(chase, time_to_go, rules);
  Lanes3 aim = chase.offset;
  if (law != HomingLaw::pursuit) aim = aim + chase.target_velocity * time_to_go;
  if (law == HomingLaw::intercept) aim = aim + terminal_lead(chase, time_to_go, mind, rules);
  if (law != HomingLaw::pn && law != HomingLaw::zem) return wish_to_face(chase, aim, time_to_go, rules);
  const Lanes3 spin =
      law == HomingLaw::pn ? proportional_spin(chase, rules) : zero_effort_spin(chase, time_to_go, rules);
  return wish_to_spin(chase, spin, aim, time_to_go, rules);
}
