// The default law: predictive guidance along a Dubins path.
//
// It looks for the first time T at which the shortest turn-limited path to the target's predicted position is
// as long as the distance that the chaser flies in T, and turns towards that position. If the position is
// inside the turning circle it turns away until there is room, which is why it never orbits.
//
// T changes little between ticks, so most ticks only refine it by one step of Newton's method
// (`automatic_command`). The full search (`search_and_command`) runs at launch, when that step fails, and now
// and then in case an earlier intercept has opened up.

/// Gives up as much of the command as it takes to keep the target inside the seeker's cone.
SKUA_INLINE void keep_target_in_cone(const Chase& chase, TurnCommand& command, const Params& params) {
  // It is enough to see the end of a long hull that lies further ahead.
  const Vec3W forward_end =
      chase.offset + chase.half_axis * select(dot(chase.half_axis, chase.heading) < 0.0F, -1.0F, 1.0F);
  const LocalPoint target = to_local(forward_end, chase.heading, params);
  const FloatW spare_angle = to_float(params.settings.cone) * tuning::usable_cone_fraction - angle_to(target);

  // The least turn rate towards the target. It is negative, so allows turning away, while there is angle to
  // spare.
  const FloatW min_rate = min(-spare_angle * tuning::cone_gain, 1.0F) * chase.turn_rate;
  const MaskW losing_sight = dot(command.side, target.side) * command.rate < min_rate;
  const Vec3W remainder = across(command.side * command.rate, target.side);
  const FloatW spare_rate = sqrt(max(chase.turn_rate * chase.turn_rate - min_rate * min_rate, 0.0F));
  const Vec3W heading_rate = target.side * min_rate + clamp_length(remainder, spare_rate);
  const FloatW rate = length(heading_rate);
  command.side = select(losing_sight, heading_rate * safe_divide(1.0F, rate), command.side);
  command.rate = select(losing_sight, rate, command.rate);
}

/// Turns towards the end of a path, or as hard as possible away from it.
SKUA_INLINE TurnCommand follow_path(const Chase& chase, const DubinsPath& path, FloatW time_to_go,
                                    FloatW mode, const Params& params) {
  const MaskW away = mode == mode_turning_away;
  // An arc passes through a point if it turns through twice the angle to it. That is the faster rate only
  // when the hit is less than two steps away.
  const FloatW inv_time = max(params.inv_dt, safe_divide(2.0F, time_to_go));
  const FloatW rate = select(away, huge, rate_to_face(path.end, chase, inv_time, params));
  TurnCommand command =
      clamped_command(chase, path.end.side * select(away, -1.0F, 1.0F), rate, path.aim.position, time_to_go);
  if (params.settings.cone > 0) keep_target_in_cone(chase, command, params);
  command.status = select(mode == mode_outrun, status_unreachable, command.status);
  return command;
}

struct AutomaticResult {
  TurnCommand command;
  MaskW needs_search;  ///< The caller must discard the command in these lanes, and call search_and_command.
};

/// Advances the last tick's plan by dt and one Newton step. A plan that no longer holds gets `mode_none`.
SKUA_INLINE AutomaticResult refine_plan(const Chase& chase, const InterceptProblem& problem,
                                        InterceptPlan& plan, const Params& params) {
  // The step is trusted within this region. One over twice as long means that the root has gone.
  constexpr float trust_of_time = 0.3F;
  constexpr float trust_of_radius = 0.1F;

  const FloatW time = max(plan.time_to_go - params.dt, 0.0F);
  const DubinsPath path = path_to_target(chase, problem, problem.radius, plan.hull_point, time, params);
  const MaskW intercepting = plan.mode == mode_intercepting;
  const FloatW step = newton_step(path.shortfall, path);
  const FloatW max_step = time * trust_of_time + problem.radius * trust_of_radius;
  const MaskW holds = path.depth < max_graze_depth(chase, problem, time) && abs(step) < max_step * 2.0F;
  plan.time_to_go = time + select(intercepting, clamp(step, -min(max_step, time), max_step), 0.0F);

  // A long wait that was set while the chaser could hardly turn is cut short once it can.
  const FloatW max_wait = select(intercepting, huge, problem.turn_time * tuning::short_search_interval);
  plan.time_to_search = min(plan.time_to_search - params.dt, max_wait);

  const TurnCommand command = follow_path(chase, path, time, plan.mode, params);
  plan.mode = select(intercepting && !holds, mode_none, plan.mode);
  return {command, (plan.mode == mode_none || plan.time_to_search <= 0.0F) && chase.valid > 0.0F};
}

/// The part of the law that runs in every tick.
SKUA_INLINE AutomaticResult automatic_command(const Chase& chase, HomingState& state, const Params& params) {
  const FloatW turn_time = turn_time_of(chase);
  // Taken before the update, so that the processor can work on both at once.
  const Predictability predictability = predictability_of(state.target, turn_time);
  update_estimate(chase, turn_time, state, params);
  const Forecast forecast = make_forecast(chase, predictability, state.target);
  return refine_plan(chase, make_problem(chase, turn_time, forecast, params), state.plan, params);
}

/// The search plans on a slightly larger circle than the chaser can fly, to keep some turn rate for
/// corrections.
SKUA_INLINE FloatW planning_radius(const Chase& chase, const InterceptProblem& problem, FloatW mode,
                                   const Params& params) {
  const double turn_acceleration = params.settings.turn_acceleration;
  const FloatW spin_up_time =
      turn_acceleration > 0 ? safe_divide(chase.turn_rate, to_float(turn_acceleration)) : FloatW(0.0F);
  const FloatW margin =
      select(mode == mode_turning_away, tuning::radius_margin_turning_away, tuning::radius_margin) +
      min(problem.forecast.uncertainty * problem.turn_time, 1.0F) * tuning::radius_margin_for_uncertainty +
      min(spin_up_time * chase.turn_rate, 1.0F) * tuning::radius_margin_for_lag;
  return problem.radius * (1.0F + margin);
}

/// Seconds until the next search.
SKUA_INLINE FloatW search_interval(const Chase& chase, const InterceptPlan& plan, FloatW turn_time,
                                   const Params& params) {
  constexpr float spare_steps = 10;  // keeps the interval from shrinking to nothing with the time to go
  const FloatW long_interval =
      max(plan.time_to_go * tuning::search_interval_fraction, turn_time * tuning::min_search_interval);
  const FloatW short_interval =
      min(turn_time, plan.time_to_go + params.dt * spare_steps) * tuning::short_search_interval;
  return select(plan.mode == mode_intercepting && !has_long_hull(chase), long_interval, short_interval);
}

/// The part of the law that runs when `automatic_command` asks for it.
inline TurnCommand search_and_command(const Chase& chase, HomingState& state, const Params& params) {
  // Turn times. A plan that still holds is kept unless the new one is this much earlier, to avoid dithering.
  constexpr float min_time_gain = 0.2F;

  InterceptPlan& plan = state.plan;
  const FloatW turn_time = turn_time_of(chase);
  const Forecast forecast = make_forecast(chase, predictability_of(state.target, turn_time), state.target);
  const InterceptProblem problem = make_problem(chase, turn_time, forecast, params);
  const Intercept found =
      best_intercept(chase, problem, planning_radius(chase, problem, plan.mode, params), params);

  const MaskW earlier = found.time < plan.time_to_go - problem.radius * min_time_gain;
  const MaskW better = found.mode == mode_intercepting && (earlier || has_long_hull(chase));
  const MaskW replace = better || !(plan.mode == mode_intercepting);
  // Beyond max_time, the next tick's forecast could overflow.
  plan.time_to_go = select(replace, min(found.time, to_float(homing_detail::max_time)), plan.time_to_go);
  plan.mode = select(replace, found.mode, plan.mode);
  plan.hull_point = select(replace, found.hull_point, plan.hull_point);
  plan.time_to_search = search_interval(chase, plan, turn_time, params);

  const DubinsPath path =
      path_to_target(chase, problem, problem.radius, plan.hull_point, plan.time_to_go, params);
  return follow_path(chase, path, plan.time_to_go, plan.mode, params);
}
