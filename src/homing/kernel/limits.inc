// The projectile's limits on turn rate, angular acceleration and speed, and the motion that they leave of a
// law's command.

/// The turn rate that closes an angle in 1 / inv_time seconds, or less if a torque limit could not stop it.
///
/// Turning at w for dt more seconds and then braking at a covers w dt + w² / 2a. Setting that equal to the
/// angle gives w = sqrt(2 a angle + (a dt)²) - a dt, written below in the form that does not cancel.
SKUA_INLINE FloatW rate_to_close(FloatW angle, FloatW inv_time, FloatW dt, const Params& params) {
  const FloatW rate = angle * inv_time;
  if (!(params.settings.turn_acceleration > 0)) return rate;
  const float braking = to_float(params.settings.turn_acceleration);
  const FloatW step_change = braking * dt;
  const FloatW stopping_rate_squared = 2.0F * braking * angle;
  return min(rate, safe_divide(stopping_rate_squared,
                               sqrt(stopping_rate_squared + step_change * step_change) + step_change));
}

/// rate_to_close for the angle to a point. That angle is nearly always either small, where atan(s) is s - s³
/// / 3, or so large that the turn saturates. Neither needs an arctangent.
SKUA_INLINE FloatW rate_to_face(const LocalPoint& point, const Chase& chase, FloatW inv_time, FloatW dt,
                                const Params& params) {
  constexpr float max_small_slope = 0.05F;  // the series is then within about 1e-6 of the angle
  if (params.settings.turn_acceleration > 0) return rate_to_close(angle_to(point), inv_time, dt, params);
  const FloatW slope = safe_divide(point.lateral, point.forward);
  const MaskW small = point.lateral < point.forward * max_small_slope;
  // lateral / (|forward| + lateral) is a lower bound on the angle.
  const MaskW saturated = point.lateral * inv_time > (abs(point.forward) + point.lateral) * chase.turn_rate;
  const FloatW rate = select(saturated, huge, (slope * inv_time) * (1.0F - slope * slope * (1.0F / 3)));
  const MaskW needs_atan = !(small || saturated);
  return any(needs_atan) ? select(needs_atan, angle_to(point) * inv_time, rate) : rate;
}

/// A command whose rate is clamped to the turn rate, with the status `limited` if it had to be.
SKUA_INLINE TurnCommand clamped_command(const Chase& chase, Vec3W side, FloatW rate, Vec3W aim,
                                        FloatW time_to_go) {
  return {side, min(rate, chase.turn_rate), aim, time_to_go,
          select(rate > chase.turn_rate, status_limited, status_ok)};
}

/// The `acceleration` or `deceleration` setting in scaled units. A setting of 0 means at once.
SKUA_INLINE FloatW scaled_acceleration(double setting, const Chase& chase) {
  constexpr float slowest = 1e-9F;
  constexpr float instant = 1e9F;
  return setting > 0 ? max(to_float(setting) / chase.top_speed, slowest) : FloatW(instant);
}

/// Seconds for a body turned by torque to reach its turn rate; 0 for any other.
SKUA_INLINE FloatW spin_up_time(const Chase& chase, const Params& params) {
  const double limit = params.settings.turn_acceleration;
  return limit > 0 ? safe_divide(chase.turn_rate, to_float(limit)) : FloatW(0.0F);
}

SKUA_INLINE bool can_brake(const Params& params) {
  return params.settings.min_speed > 0 && params.settings.max_speed > 0;
}

/// The speed after this step. A chaser that can brake slows until the aim point is well outside its turning
/// circle, whose radius is speed / turn_rate. Any other speeds up.
SKUA_INLINE FloatW next_speed(const Chase& chase, Vec3W aim, const Params& params) {
  const HomingSettings& settings = params.settings;
  const FloatW fastest = to_float(settings.max_speed) / chase.top_speed;
  FloatW wanted = fastest;
  if (can_brake(params)) {
    constexpr float radius_fraction =
        0.7F;  // of the circle through the aim point; the rest is for corrections
    const FloatW forward = dot(aim, chase.heading);
    // A circle tangent to the heading passes through the aim point if its radius is distance² / (2 lateral).
    const FloatW radius = safe_divide(dot(aim, aim), 2.0F * length(aim - chase.heading * forward));
    const FloatW slow_enough = select(forward > 0.0F, radius_fraction * radius * chase.turn_rate, 0.0F);
    wanted = clamp(slow_enough, to_float(settings.min_speed) / chase.top_speed, fastest);
  }
  return clamp(wanted, chase.speed - scaled_acceleration(settings.deceleration, chase) * params.dt,
               chase.speed + scaled_acceleration(settings.acceleration, chase) * params.dt);
}

/// The turn and the speed for this step. The functions at the end of this file derive the other fields of
/// Steer from it, so that a batch computes only the columns that the game asked for.
struct Motion {
  FloatW status;
  Vec3W heading;  ///< After the step.
  Vec3W side;
  FloatW rate;
  Vec2W chord;  ///< Of the step's arc, for each unit flown, along the old heading and along `side`.
  FloatW speed;
  Vec3W aim;  ///< From the chaser, in the game's units.
  FloatW time_to_go;
};

SKUA_INLINE MaskW is_invalid(const Motion& motion) { return motion.status == status_invalid; }

SKUA_INLINE Motion fly_straight_where(MaskW invalid, const Motion& motion, const Chase& chase) {
  return {select(invalid, status_invalid, motion.status),   select(invalid, chase.heading, motion.heading),
          select(invalid, zero_vector(), motion.side),      select(invalid, 0.0F, motion.rate),
          select(invalid, Vec2W{1.0F, 0.0F}, motion.chord), select(invalid, chase.speed, motion.speed),
          select(invalid, zero_vector(), motion.aim),       select(invalid, 0.0F, motion.time_to_go)};
}

/// Angular drag is modelled implicitly, as Box2D does it: w' = (w + a dt) / (1 + drag dt). This is that
/// divisor.
SKUA_INLINE float angular_drag_divisor(const Params& params) {
  return 1 + to_float(params.settings.angular_drag) * params.dt;
}

/// The angular acceleration that reaches an angular velocity in one step: that formula, solved for a.
SKUA_INLINE Vec3W angular_acceleration_to(Vec3W angular_velocity, const Chase& chase, const Params& params) {
  return (angular_velocity * angular_drag_divisor(params) - across(chase.angular_velocity, chase.heading)) *
         params.inv_dt;
}

SKUA_INLINE Motion apply_limits(const Chase& chase, const TurnCommand& command, const Params& params) {
  const HomingSettings& settings = params.settings;
  const Vec3W heading = chase.heading;
  Vec3W side = command.side;
  FloatW rate = command.rate;
  if (settings.turn_acceleration > 0) {
    const Vec3W angular_acceleration =
        clamp_length(angular_acceleration_to(cross(heading, side) * rate, chase, params),
                     to_float(settings.turn_acceleration));
    const Vec3W heading_rate = cross(chase.angular_velocity + angular_acceleration * params.dt, heading) *
                               (1 / angular_drag_divisor(params));
    rate = length(heading_rate);
    side = heading_rate * safe_divide(1.0F, rate);
  }
  const UnitArc arc = unit_arc_for_step(rate * params.dt);
  const Motion motion{command.status,
                      heading * arc.direction.x + side * arc.direction.y,
                      side,
                      rate,
                      arc.chord,
                      settings.max_speed > 0 ? next_speed(chase, command.aim, params) : chase.speed,
                      command.aim * chase.top_speed,
                      command.time_to_go};

  // If the inputs are valid and this sum is finite, so is everything that is derived from the motion.
  constexpr float near_float_max = 3e38F;
  const FloatW sum =
      dot(side, side) + rate + abs(motion.aim.x) + abs(motion.aim.y) + abs(motion.aim.z) + motion.time_to_go;
  const MaskW invalid = !(sum < near_float_max && chase.valid > 0.0F);
  return any(invalid) ? fly_straight_where(invalid, motion, chase) : motion;
}

// The fields of Steer, in the game's units.

SKUA_INLINE FloatW speed_of(const Motion& motion, const Chase& chase) {
  const FloatW speed = motion.speed * chase.top_speed;
  return select(speed > 0.0F && speed <= to_float(homing_detail::max_magnitude), speed, 0.0F);
}

SKUA_INLINE Vec3W displacement_of(const Motion& motion, const Chase& chase, const Params& params) {
  return (chase.heading * motion.chord.x + motion.side * motion.chord.y) *
         (speed_of(motion, chase) * params.dt);
}

SKUA_INLINE Vec3W angular_velocity_of(const Motion& motion, const Chase& chase) {
  return cross(chase.heading, motion.side) * motion.rate;
}

SKUA_INLINE Vec3W angular_acceleration_of(const Motion& motion, const Chase& chase, const Params& params) {
  const Vec3W needed = angular_acceleration_to(angular_velocity_of(motion, chase), chase, params);
  // Rounding in the difference of two angular velocities must not take the torque over its limit.
  const double limit = params.settings.turn_acceleration;
  return select(is_invalid(motion), zero_vector(),
                limit > 0 ? clamp_length(needed, to_float(limit)) : needed);
}

SKUA_INLINE Vec3W acceleration_of(const Motion& motion, const Chase& chase, const Params& params) {
  const Vec3W change = motion.heading * motion.speed - chase.heading * chase.speed - chase.slip;
  return select(is_invalid(motion), zero_vector(), change * (chase.top_speed * params.inv_dt));
}
