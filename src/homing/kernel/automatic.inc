// The default law: predictive guidance along a Dubins path.
//
// It looks for the first time T at which the shortest turn-limited path to the target's predicted position is
// as long as the distance that the chaser flies in T, and turns towards that position. If the position is
// inside the turning circle it turns away until there is room, which is why it never orbits.
//
// T changes little between ticks, so most ticks only refine it by one step of Newton's method
// (`automatic_command`). The full search (`search_and_command`) runs at launch, when that step fails, and now
// and then in case an earlier intercept has opened up.

struct AutomaticResult {
  TurnCommand command;
  MaskW needs_search;  ///< The caller must discard the command in these lanes, and call search_and_command.
};

/// Advances the last tick's plan by the time elapsed and one Newton step. A plan that no longer holds gets
/// `mode_none`.
SKUA_INLINE AutomaticResult refine_plan(const Chase& chase, const InterceptProblem& problem, FloatW elapsed,
                                        HomingState& state, const Params& params) {
  // The step is trusted within this region. One over twice as long means that the root has gone.
  constexpr float trust_of_time = 0.3F;
  constexpr float trust_of_radius = 0.1F;

  InterceptPlan& plan = state.plan;
  const FloatW time = max(plan.time_to_go - elapsed, 0.0F);
  const DubinsPath path = path_to_target(chase, problem, problem.radius, plan.hull_point, time, params);
  const MaskW intercepting = plan.mode == mode_intercepting;
  const FloatW step = newton_step(path.shortfall, path);
  const FloatW max_step = time * trust_of_time + problem.radius * trust_of_radius;
  const MaskW holds = path.depth < max_graze_depth(chase, problem, time) && abs(step) < max_step * 2.0F;
  plan.time_to_go = time + select(intercepting, clamp(step, -min(max_step, time), max_step), 0.0F);

  // A long wait that was set while the chaser could hardly turn is cut short once it can.
  const FloatW max_wait = select(intercepting, huge, problem.turn_time * tuning::short_search_interval);
  plan.time_to_search = min(plan.time_to_search - params.dt, max_wait);

  const TurnCommand command = follow_path(chase, problem, path, time, state, params);
  plan.mode = select(intercepting && !holds, mode_none, plan.mode);
  return {command, (plan.mode == mode_none || plan.time_to_search <= 0.0F) && chase.valid > 0.0F};
}

/// The part of the law that runs in every tick. It may correct the chase's offset.
SKUA_INLINE AutomaticResult automatic_command(Chase& chase, HomingState& state, const Params& params) {
  const FloatW turn_time = turn_time_of(chase, state.response);
  // Taken before the update, so that the processor can work on both at once.
  const Predictability predictability = predictability_of(state.target, turn_time);
  update_response(chase, turn_time, state.response, params);
  const FloatW elapsed = time_since_last_call(chase, state, params);
  extrapolate_held_snapshot(chase, elapsed, state);
  update_estimate(chase, elapsed, turn_time, state);
  const Forecast forecast = make_forecast(chase, predictability, turn_time, state);
  return refine_plan(chase, make_problem(chase, turn_time, forecast, params), elapsed, state, params);
}

/// The search plans on a slightly larger circle than the chaser can fly, to keep some turn rate for
/// corrections.
SKUA_INLINE FloatW planning_radius(const Chase& chase, const InterceptProblem& problem,
                                   const HomingState& state, const Params& params) {
  const FloatW margin =
      select(state.plan.mode == mode_turning_away, tuning::radius_margin_turning_away,
             tuning::radius_margin) +
      min(problem.forecast.uncertainty * problem.turn_time, 1.0F) * tuning::radius_margin_for_uncertainty +
      min(spin_up_time(chase, params) * chase.turn_rate, 1.0F) * tuning::radius_margin_for_lag +
      min(command_delay(state.response, params) * chase.turn_rate, 1.0F) * tuning::radius_margin_for_delay;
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
  const FloatW turn_time = turn_time_of(chase, state.response);
  const Forecast forecast =
      make_forecast(chase, predictability_of(state.target, turn_time), turn_time, state);
  const InterceptProblem problem = make_problem(chase, turn_time, forecast, params);
  const Intercept found =
      best_intercept(chase, problem, planning_radius(chase, problem, state, params), params);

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
  return follow_path(chase, problem, path, plan.time_to_go, state, params);
}
