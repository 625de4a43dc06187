// The shortest path to a point for a chaser with a limited turn rate: a Dubins path whose final heading is
// free. It is a turn at the limit and then a straight line.
//
// In the turning plane the chaser is at the origin, facing +x, and the point is (x, y) with y >= 0. The
// turning circle has radius R and centre (0, R). The straight line is the tangent from the point, so by
// Pythagoras
//
//   L² = x² + (y - R)² - R² = x² + y (y - 2R)
//
// which is negative for a point inside the circle. After a turn through the angle a, the point is at
// centre + R (sin a, -cos a) + L (cos a, sin a). Solving those two equations for the final heading gives
//
//   (cos a, sin a) = ((R - y) R + x L,  x R - (R - y) L) / (R² + L²)
//
// and the path's length is R a + L. When the point moves, that length changes at the point's velocity along
// the final heading, which is the derivative that Newton's method needs.

/// What stays the same while one tick tries different intercept times.
struct InterceptProblem {
  Forecast forecast;
  FloatW turn_time;   ///< Seconds to turn one radian.
  FloatW radius;      ///< Of the turning circle.
  FloatW boost_time;  ///< Seconds until the chaser is at its top speed.
};

/// Seconds to turn one radian, at the rate that the chaser has turned out to have.
SKUA_INLINE FloatW turn_time_of(const Chase& chase, const Response& response) {
  constexpr float min_turn_rate = 1e-6F;  // radians a second; gives a chaser that cannot turn a finite circle
  return 1.0F / max(chase.turn_rate * (1.0F - response.turn_loss), min_turn_rate);
}

/// The distance flown in some time, while the speed rises evenly to 1 over `boost_time`.
SKUA_INLINE FloatW distance_flown(const Chase& chase, FloatW boost_time, FloatW time) {
  const FloatW boosting = min(time, boost_time);
  return time - (1.0F - chase.speed) * boosting * (1.0F - safe_divide(boosting * 0.5F, boost_time));
}

/// For a chaser whose speed changes, the turning radius is taken as the distance flown in the next radian.
SKUA_INLINE InterceptProblem make_problem(const Chase& chase, FloatW turn_time, const Forecast& forecast,
                                          const Params& params) {
  const HomingSettings& settings = params.settings;
  InterceptProblem problem{forecast, turn_time, turn_time, 0.0F};
  if (settings.max_speed > 0) {
    problem.boost_time = (1.0F - chase.speed) / scaled_acceleration(settings.acceleration, chase);
    problem.radius = distance_flown(chase, problem.boost_time, turn_time);
  }
  if (can_brake(params)) {
    const FloatW mean_speed =
        chase.speed - scaled_acceleration(settings.deceleration, chase) * turn_time * 0.5F;
    problem.radius =
        min(problem.radius, max(mean_speed, to_float(settings.min_speed) / chase.top_speed) * turn_time);
  }
  return problem;
}

/// How far a unit of slip carries the chaser in some time under sideways drag k: (1 - exp(-k t)) / k, as a
/// Padé approximant, which has the same limit 1 / k.
SKUA_INLINE FloatW slip_distance(FloatW time, const Params& params) {
  const FloatW decay = time * to_float(params.settings.sideways_drag);
  return time * (1.0F + decay * (1.0F / 6)) / (1.0F + decay * (2.0F / 3 + decay * (1.0F / 6)));
}

/// The path to where the target is predicted to be at one time.
struct DubinsPath {
  PredictedTarget aim;
  LocalPoint end;    ///< The point to fly to: the aim, corrected for slip.
  FloatW turn;       ///< Radians.
  FloatW depth;      ///< How far inside the turning circle the end is, to first order; negative outside.
  FloatW shortfall;  ///< The path's length less the distance flown by that time. 0 is an intercept.
  FloatW closing;    ///< How much the shortfall shrinks for each second that the time is put later.
};

/// `hull_point` is as in InterceptPlan.
SKUA_INLINE DubinsPath path_to_target(const Chase& chase, const InterceptProblem& problem, FloatW radius,
                                      FloatW hull_point, FloatW time, const Params& params) {
  PredictedTarget aim = predict(problem.forecast, chase.offset, time);
  const MaskW off_centre = !(hull_point == 0.0F);
  if (any(off_centre)) {
    const Vec3W half_axis = predict_half_axis(aim, problem.forecast, chase.half_axis);
    aim.position = select(off_centre, aim.position + half_axis * hull_point, aim.position);
  }

  // A slipping body's velocity lags its heading. It is planned as one that does not slip, but that starts its
  // turn later and from further along its present velocity.
  Vec3W point = aim.position;
  FloatW slip_delay = 0.0F;
  const MaskW slips = chase.velocity_squared > 0.0F;
  if (any(slips)) {
    const FloatW drift = slip_distance(time, params);
    slip_delay = select(slips, min(drift, time * tuning::max_slip_delay_fraction) * chase.speed, 0.0F);
    point = select(slips, point - chase.slip * drift - chase.heading * slip_delay, point);
  }

  // The formulas at the top of this file. `exit` is the final heading times R² + L².
  const LocalPoint end = to_local(point, chase.heading, params);
  const FloatW x = end.forward;
  const FloatW y = end.lateral;
  const FloatW tangent_squared = x * x + y * (y - 2.0F * radius);
  const FloatW tangent = sqrt(max(tangent_squared, 0.0F));
  const Vec2W exit{(radius - y) * radius + x * tangent, x * radius - (radius - y) * tangent};
  const FloatW angle = atan2_upper(abs(exit.y), exit.x);
  const FloatW turn = select(exit.y < 0.0F && x < 0.0F, 2 * pi_f - angle, angle);
  const FloatW lengthening_rate =
      safe_divide(dot(aim.velocity, chase.heading) * exit.x + dot(aim.velocity, end.side) * exit.y,
                  radius * radius + tangent * tangent);
  DubinsPath path{aim,
                  end,
                  turn,
                  tangent_squared * (-0.5F / radius),
                  turn * radius + tangent + slip_delay - time,
                  1.0F - lengthening_rate};

  // A chaser that is still speeding up flies less than `time`. One that brakes for a tighter circle takes
  // just as long to turn, so its arc is charged as the distance that it would have flown in that time.
  if (params.settings.max_speed > 0) {
    const FloatW arc = can_brake(params) ? distance_flown(chase, problem.boost_time, turn * problem.turn_time)
                                         : turn * radius;
    path.shortfall = arc + tangent + slip_delay - distance_flown(chase, problem.boost_time, time);
    path.closing =
        path.closing - (1.0F - chase.speed) * max(1.0F - safe_divide(time, problem.boost_time), 0.0F);
  }
  return path;
}

/// Newton's step on the time, towards a shortfall of 0.
SKUA_INLINE FloatW newton_step(FloatW shortfall, const DubinsPath& path) {
  constexpr float min_closing = 0.05F;  // keeps the step bounded, and forwards, while the target pulls away
  return shortfall / max(path.closing, min_closing);
}

/// How far inside the turning circle an aim point may be and still be worth flying at: the hardest turn may
/// graze the target, and an unpredictable target may move back out.
SKUA_INLINE FloatW max_graze_depth(const Chase& chase, const InterceptProblem& problem, FloatW time) {
  const FloatW near_time = min(time, problem.turn_time);
  return chase.target_radius * tuning::graze_target_fraction + problem.radius * tuning::min_graze +
         problem.forecast.uncertainty * (near_time + problem.turn_time * tuning::graze_extra_time) *
             near_time * tuning::graze_uncertainty_gain;
}

/// The length of the path to a point inside the turning circle, which turns away and then loops back. It is a
/// fit, good to about a tenth: a whole circle for a point beside the chaser, down to half of one at the far
/// side.
SKUA_INLINE FloatW loop_length(const LocalPoint& point, FloatW radius) {
  constexpr float forward_weight = 0.3F;  // fitted
  return radius * (2 * pi_f) - point.lateral * point.lateral * (pi_f / 4) / radius +
         point.forward * forward_weight;
}
