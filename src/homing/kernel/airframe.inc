// What the projectile's limits make of a wish.

/// The fastest turn through an angle that neither passes it in this step nor is too fast to stop on it.
SKUA_INLINE Real rate_to_close(Real angle, Real per_time, const Rules& rules) {
  const Real rate = angle * per_time;
  if (!(rules.settings.turn_acceleration > 0)) return rate;
  const float braking = narrowed(rules.settings.turn_acceleration);
  const float lag = braking * rules.dt;
  return lesser(rate, over(2.0F * braking * angle, root(2.0F * braking * angle + lag * lag) + lag));
}

/// rate_to_close for the angle to a point. Nearly always that is tiny or well beyond one step's turn, and
/// then no arctangent is needed.
SKUA_INLINE Real rate_to_face(const Bearing& point, const Chase& chase, Real per_time, const Rules& rules) {
  if (rules.settings.turn_acceleration > 0)
    return rate_to_close(angle_of(point.ahead, point.aside), per_time, rules);
  const Real slope = over(point.aside, point.ahead);
  const Mask slight = point.aside < point.ahead * 0.05F;
  const Mask beyond = point.aside * per_time > (magnitude(point.ahead) + point.aside) * chase.turn_rate;
  const Real rate = select(beyond, 1e30F, (slope * per_time) * (1.0F - slope * slope * (1.0F / 3)));
  const Mask between = !(slight || beyond);
  return any(between) ? select(between, angle_of(point.ahead, point.aside) * per_time, rate) : rate;
}

SKUA_INLINE Wish wish_to_turn(const Chase& chase, Lanes3 side, Real rate, Lanes3 aim, Real time_to_go) {
  return {side, lesser(rate, chase.turn_rate), aim, time_to_go,
          select(rate > chase.turn_rate, status_limited, status_ok)};
}

/// A change of speed a second, as a share of full speed; the settings' 0 means at once.
SKUA_INLINE Real pace_change(double setting, const Chase& chase) {
  return setting > 0 ? greater(narrowed(setting) / chase.full_speed, 1e-9F) : Real(1e9F);
}

SKUA_INLINE bool can_brake(const Rules& rules) {
  return rules.settings.min_speed > 0 && rules.settings.max_speed > 0;
}

/// Slows so that the aim point lies well outside the turning circle, and otherwise speeds up.
SKUA_INLINE Real next_pace(const Chase& chase, Lanes3 aim, const Rules& rules) {
  const HomingSettings& settings = rules.settings;
  const Real top = narrowed(settings.max_speed) / chase.full_speed;
  Real wanted = top;
  if (can_brake(rules)) {
    constexpr float share_of_circle = 0.7F;
    const Real ahead = dot(aim, chase.heading);
    const Real circle_through_aim = over(dot(aim, aim), 2.0F * size_of(aim - chase.heading * ahead));
    const Real tight_enough =
        select(ahead > 0.0F, share_of_circle * circle_through_aim * chase.turn_rate, 0.0F);
    wanted = within(tight_enough, narrowed(settings.min_speed) / chase.full_speed, top);
  }
  return within(wanted, chase.pace - pace_change(settings.deceleration, chase) * rules.dt,
                chase.pace + pace_change(settings.acceleration, chase) * rules.dt);
}

/// The turn and speed for the step. The rest of Steer is worked out from it only when it is wanted.
struct Command {
  Real status;
  Lanes3 heading;
  Lanes3 side;
  Real rate;
  Lanes2 chord;
  Real pace;
  Lanes3 aim;  ///< From the chaser, in the game's units.
  Real time_to_go;
};

SKUA_INLINE Mask has_failed(const Command& command) { return command.status == status_invalid; }

SKUA_INLINE Command flying_straight_where(Mask failed, const Command& command, const Chase& chase) {
  return {select(failed, status_invalid, command.status),    select(failed, chase.heading, command.heading),
          select(failed, zero_vector(), command.side),       select(failed, 0.0F, command.rate),
          select(failed, Lanes2{1.0F, 0.0F}, command.chord), select(failed, chase.pace, command.pace),
          select(failed, zero_vector(), command.aim),        select(failed, 0.0F, command.time_to_go)};
}

/// Drag is taken at the end of the step, as physics engines take it.
SKUA_INLINE float spin_loss(const Rules& rules) {
  return 1 + narrowed(rules.settings.angular_drag) * rules.dt;
}

SKUA_INLINE Lanes3 spin_change_to(Lanes3 spin, const Chase& chase, const Rules& rules) {
  return (spin * spin_loss(rules) - across(chase.spin, chase.heading)) * rules.per_step;
}

SKUA_INLINE Command command_for(const Chase& chase, const Wish& wish, const Rules& rules) {
  const HomingSettings& settings = rules.settings;
  const Lanes3 heading = chase.heading;
  Lanes3 side = wish.side;
  Real rate = wish.rate;
  if (settings.turn_acceleration > 0) {
    const Lanes3 change = no_longer_than(spin_change_to(cross(heading, side) * rate, chase, rules),
                                         narrowed(settings.turn_acceleration));
    const Lanes3 swerve = cross(chase.spin + change * rules.dt, heading) * (1 / spin_loss(rules));
    rate = size_of(swerve);
    side = swerve * over(1.0F, rate);
  }
  const Bend bend = step_bend_of(rate * rules.dt);
  const Command command{wish.status,
                        heading * bend.end.x + side * bend.end.y,
                        side,
                        rate,
                        bend.chord,
                        settings.max_speed > 0 ? next_pace(chase, wish.aim, rules) : chase.pace,
                        wish.aim * chase.full_speed,
                        wish.time_to_go};
  // With sound arguments, whatever else follows from these is finite too.
  const Real everything = dot(side, side) + rate + magnitude(command.aim.x) + magnitude(command.aim.y) +
                          magnitude(command.aim.z) + command.time_to_go;
  const Mask failed = !(everything < 3e38F && chase.sound > 0.0F);
  return any(failed) ? flying_straight_where(failed, command, chase) : command;
}

SKUA_INLINE Real speed_of(const Command& command, const Chase& chase) {
  const Real speed = command.pace * chase.full_speed;
  return select(speed > 0.0F && speed <= 1e20F, speed, 0.0F);
}

SKUA_INLINE Lanes3 displacement_of(const Command& command, const Chase& chase, const Rules& rules) {
  return (chase.heading * command.chord.x + command.side * command.chord.y) *
         (speed_of(command, chase) * rules.dt);
}

SKUA_INLINE Lanes3 spin_of(const Command& command, const Chase& chase) {
  return cross(chase.heading, command.side) * command.rate;
}

SKUA_INLINE Lanes3 spin_change_of(const Command& command, const Chase& chase, const Rules& rules) {
  const Lanes3 change = spin_change_to(spin_of(command, chase), chase, rules);
  // Rounding in the difference of two spins must not take the torque over its limit.
  const double limit = rules.settings.turn_acceleration;
  return select(has_failed(command), zero_vector(),
                limit > 0 ? no_longer_than(change, narrowed(limit)) : change);
}

SKUA_INLINE Lanes3 acceleration_of(const Command& command, const Chase& chase, const Rules& rules) {
  const Lanes3 change = command.heading * command.pace - chase.heading * chase.pace - chase.slip;
  return select(has_failed(command), zero_vector(), change * (chase.full_speed * rules.per_step));
}
