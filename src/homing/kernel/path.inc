// The shortest turn-limited path to where the target will be at one time.

struct Problem {
  Forecast forecast;
  Real turn_time;   ///< To turn one radian.
  Real radius;      ///< Of the turning circle.
  Real boost_time;  ///< Until it is at full speed.
};

SKUA_INLINE Real distance_flown(const Chase& chase, Real boost_time, Real time) {
  const Real boosting = lesser(time, boost_time);
  return time - (1.0F - chase.pace) * boosting * (1.0F - over(boosting * 0.5F, boost_time));
}

SKUA_INLINE Real turn_time_of(const Chase& chase) { return 1.0F / greater(chase.turn_rate, 1e-6F); }

SKUA_INLINE Problem problem_of(const Chase& chase, Real turn_time, const Forecast& forecast,
                               const Rules& rules) {
  const HomingSettings& settings = rules.settings;
  Problem problem{forecast, turn_time, turn_time, 0.0F};
  if (settings.max_speed > 0) {
    problem.boost_time = (1.0F - chase.pace) / pace_change(settings.acceleration, chase);
    problem.radius = distance_flown(chase, problem.boost_time, turn_time);
  }
  if (can_brake(rules)) {
    const Real braked = chase.pace - pace_change(settings.deceleration, chase) * turn_time * 0.5F;
    problem.radius =
        lesser(problem.radius, greater(braked, narrowed(settings.min_speed) / chase.full_speed) * turn_time);
  }
  return problem;
}

/// The seconds' worth of a sideways slip that the chaser still drifts within a time.
SKUA_INLINE Real drift_time(Real time, const Rules& rules) {
  const Real decay = time * narrowed(rules.settings.sideways_drag);
  return time * (1.0F + decay * (1.0F / 6)) / (1.0F + decay * (2.0F / 3 + decay * (1.0F / 6)));
}

/// The seconds that a body takes to spin up to its turn rate.
SKUA_INLINE Real spin_up_time(const Chase& chase, const Rules& rules) {
  const double limit = rules.settings.turn_acceleration;
  return limit > 0 ? over(chase.turn_rate, narrowed(limit)) : 0.0F;
}

/// The shortest path to where the target will be at one time: a turn at the limit, then a straight line.
struct Path {
  Sighting aim;
  Bearing bearing;
  Real turn;       ///< Radians.
  Real depth;      ///< How far inside the turning circle the aim lies, when it does.
  Real shortfall;  ///< The path's length less the distance flown.
  Real closing;    ///< How fast the shortfall shrinks as the time is put later.
};

SKUA_INLINE Path path_at(const Chase& chase, const Problem& problem, Real radius, Real spot, Real time,
                         const Rules& rules) {
  Sighting aim = sighting_at(problem.forecast, chase.offset, time);
  const Mask off_centre = !(spot == 0.0F);
  if (any(off_centre)) {
    aim.place = select(off_centre, aim.place + half_axis_at(aim, problem.forecast, chase.half_axis) * spot,
                       aim.place);
  }
  // A slipping body flies as one that does not, but sets out later and from further along its velocity.
  Lanes3 point = aim.place;
  Real delay = 0.0F;
  const Mask slips = chase.slips > 0.0F;
  if (any(slips)) {
    const Real drift = drift_time(time, rules);
    delay = select(slips, lesser(drift, time * tuning::longest_delay) * chase.pace, 0.0F);
    point = select(slips, point - chase.slip * drift - chase.heading * delay, point);
  }
  const Bearing bearing = bearing_of(point, chase.heading, rules);
  const Real x = bearing.ahead;
  const Real y = bearing.aside;
  const Real tangent_squared = x * x + y * (y - 2.0F * radius);
  const Real tangent = root(greater(tangent_squared, 0.0F));
  const Lanes2 exit{(radius - y) * radius + x * tangent, x * radius - (radius - y) * tangent};
  const Real angle = angle_of(exit.x, magnitude(exit.y));
  const Real turn = select(exit.y < 0.0F && x < 0.0F, 2 * half_turn - angle, angle);
  const Real recession =
      over(dot(aim.velocity, chase.heading) * exit.x + dot(aim.velocity, bearing.side) * exit.y,
           radius * radius + tangent * tangent);
  Path path{aim,
            bearing,
            turn,
            tangent_squared * (-0.5F / radius),
            turn * radius + tangent + delay - time,
            1.0F - recession};
  if (rules.settings.max_speed > 0) {
    // A tighter circle is flown at a lower speed, and takes as long.
    const Real turning = can_brake(rules)
                             ? distance_flown(chase, problem.boost_time, turn * problem.turn_time)
                             : turn * radius;
    path.shortfall = turning + tangent + delay - distance_flown(chase, problem.boost_time, time);
    path.closing = path.closing - (1.0F - chase.pace) * greater(1.0F - over(time, problem.boost_time), 0.0F);
  }
  return path;
}

/// How far inside the turning circle an aim may lie and still be worth flying at.
SKUA_INLINE Real graze_allowed(const Chase& chase, const Problem& problem, Real time) {
  const Real soon = lesser(time, problem.turn_time);
  return chase.target_radius * tuning::graze + problem.radius * tuning::least_graze +
         problem.forecast.doubt * (soon + problem.turn_time * tuning::last_hope) * soon * tuning::hope;
}

/// Within a tenth, the length of the path that turns away and loops back to a point inside the circle.
SKUA_INLINE Real loop_length(const Bearing& bearing, Real radius) {
  return radius * (2 * half_turn) - bearing.aside * bearing.aside * (half_turn / 4) / radius +
         bearing.ahead * 0.3F;
}
