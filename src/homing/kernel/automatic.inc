// The default law. It looks for the first time at which the shortest turn-limited path to the forecast place
// is as long as the distance flown. That time is carried from tick to tick by one step of Newton's method; a
// search from the start runs only at launch, when the step fails, and now and then for a sooner answer.

/// Near the edge of the seeker's cone, gives up as much of the turn as keeps the target from slipping out.
SKUA_INLINE void keep_in_sight(const Chase& chase, Wish& wish, const Rules& rules) {
  const Lanes3 front =
      chase.offset + chase.half_axis * select(dot(chase.half_axis, chase.heading) < 0.0F, -1.0F, 1.0F);
  const Bearing target = bearing_of(front, chase.heading, rules);
  const Real spare =
      narrowed(rules.settings.cone) * tuning::share_of_cone - angle_of(target.ahead, target.aside);
  const Real least = lesser(-spare * tuning::sight_gain, 1.0F) * chase.turn_rate;
  const Real towards_target = dot(wish.side, target.side) * wish.rate;
  const Mask slipping_out = towards_target < least;
  const Lanes3 rest = across(wish.side * wish.rate, target.side);
  const Real room = root(greater(chase.turn_rate * chase.turn_rate - least * least, 0.0F));
  const Lanes3 swerve = target.side * least + no_longer_than(rest, room);
  const Real rate = size_of(swerve);
  wish.side = select(slipping_out, swerve * over(1.0F, rate), wish.side);
  wish.rate = select(slipping_out, rate, wish.rate);
}

SKUA_INLINE Wish wish_along(const Chase& chase, const Path& path, Real time, Real mode, const Rules& rules) {
  const Bearing& bearing = path.bearing;
  const Mask away = mode == mode_turning_away;
  const Real per_time = greater(rules.per_step, over(2.0F, time));
  const Real rate = select(away, 1e30F, rate_to_face(bearing, chase, per_time, rules));
  Wish wish = wish_to_turn(chase, bearing.side * select(away, -1.0F, 1.0F), rate, path.aim.place, time);
  if (rules.settings.cone > 0) keep_in_sight(chase, wish, rules);
  wish.status = select(mode == mode_outrun, status_unreachable, wish.status);
  return wish;
}

struct Tracked {
  Wish wish;
  Mask needs_search;
};

/// Moves the last tick's answer on. A lane that needs a search keeps the mode "meeting" only if that answer
/// still holds.
SKUA_INLINE Tracked track(const Chase& chase, const Problem& problem, Mind& mind, const Rules& rules) {
  const Real time = greater(mind.time_to_go - rules.dt, 0.0F);
  const Path path = path_at(chase, problem, problem.radius, mind.spot, time, rules);
  const Mask meeting = mind.mode == mode_meeting;
  const Real newton = path.shortfall / greater(path.closing, 0.05F);
  const Real reach = time * 0.3F + problem.radius * 0.1F;
  const Mask holds = path.depth < graze_allowed(chase, problem, time) && magnitude(newton) < reach * 2.0F;
  const Real correction = select(meeting, within(newton, -lesser(reach, time), reach), 0.0F);
  mind.time_to_go = time + correction;
  // A wait that was set when the chaser could hardly turn is cut short once it can.
  mind.next_search = lesser(mind.next_search - rules.dt,
                            select(meeting, 1e30F, problem.turn_time * tuning::look_again_away));
  const Wish wish = wish_along(chase, path, time, mind.mode, rules);
  mind.mode = select(meeting && !holds, 0.0F, mind.mode);
  return {wish, (mind.mode == 0.0F || mind.next_search <= 0.0F) && chase.sound > 0.0F};
}

SKUA_INLINE Tracked automatic_wish(const Chase& chase, Mind& mind, const Rules& rules) {
  const Real turn_time = turn_time_of(chase);
  const Temper temper = temper_of(mind, turn_time);
  watch(chase, turn_time, mind, rules);
  return track(chase, problem_of(chase, turn_time, forecast_of(chase, temper, mind), rules), mind, rules);
}

/// The wider search. It plans on a circle a little too large, so that there is turn to spare at the end.
inline Wish searched_wish(const Chase& chase, Mind& mind, const Rules& rules) {
  const Real turn_time = turn_time_of(chase);
  const Problem problem =
      problem_of(chase, turn_time, forecast_of(chase, temper_of(mind, turn_time), mind), rules);
  const Real room = select(mind.mode == mode_turning_away, tuning::room_to_turn_in, tuning::room_at_launch) +
                    lesser(problem.forecast.doubt * problem.turn_time, 1.0F) * tuning::room_for_doubt +
                    lesser(spin_up_time(chase, rules) * chase.turn_rate, 1.0F) * tuning::room_for_lag;
  const Mask has_hull = dot(chase.half_axis, chase.half_axis) > 0.0F;
  const Meeting found = first_meeting_on_hull(chase, problem, problem.radius * (1.0F + room), rules);
  const Mask sooner =
      found.mode == mode_meeting && (found.time < mind.time_to_go - problem.radius * 0.2F || has_hull);
  const Mask replace = sooner || !(mind.mode == mode_meeting);
  // Beyond the longest flight that is accepted, the next tick's forecast could overflow.
  mind.time_to_go = select(replace, lesser(found.time, 1e9F), mind.time_to_go);
  mind.mode = select(replace, found.mode, mind.mode);
  mind.spot = select(replace, found.spot, mind.spot);
  mind.next_search = select(
      mind.mode == mode_meeting && !has_hull,
      greater(mind.time_to_go * tuning::look_again_share, problem.turn_time * tuning::look_again_least),
      lesser(problem.turn_time, mind.time_to_go + rules.dt * 10) * tuning::look_again_away);
  return wish_along(chase, path_at(chase, problem, problem.radius, mind.spot, mind.time_to_go, rules),
                    mind.time_to_go, mind.mode, rules);
}
