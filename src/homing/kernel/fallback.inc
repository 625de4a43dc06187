// When the default law sets its forecast aside, and flies a plain lead course instead.
//
// A lead course needs only the target's present velocity, and a chaser can hold it as long as it can
// accelerate about as hard as the target does. Predicting the turn then only saves time, and if the target
// changes its turn the chaser has committed the wrong way and may not recover. So a turn is acted on only
// once the target has shown it to last.

SKUA_INLINE FloatW lead_time_to_go(const Chase& chase) {
  return classic_time_to_go(
      chase, select(has_long_hull(chase), tuning::lead_min_closing_on_hull, tuning::lead_min_closing));
}

/// Whether the target has not yet kept turning one way for long.
SKUA_INLINE MaskW is_turn_unproven(const InterceptProblem& problem, const TargetEstimate& target,
                                   FloatW lag) {
  return target.leg_time < tuning::proving_time * problem.turn_time + tuning::proving_time_for_lag * lag;
}

/// A turning target that the chaser can follow, and whose turn is unproven.
SKUA_INLINE MaskW is_safer_to_follow(const InterceptProblem& problem, const TargetEstimate& target,
                                     FloatW lag) {
  constexpr float min_turn_squared =
      1e-3F;  // of the chaser's turn rate; a target that turns less flies straight
  constexpr float max_speed_fade = 0.3F;  // per turn time; the forecast does better on so erratic a speed
  const FloatW turn_time = problem.turn_time;
  const FloatW turn_squared = target.turn_mean_square * turn_time * turn_time;
  const MaskW can_follow = turn_squared * target.speed_mean_square <
                           tuning::max_followed_acceleration * tuning::max_followed_acceleration;
  return can_follow && is_turn_unproven(problem, target, lag) && turn_squared > min_turn_squared &&
         !(problem.forecast.weave_leg_time > 0.0F) &&
         problem.forecast.speed_fade * turn_time < max_speed_fade;
}

/// A target that may well turn back within reach. A loop takes so long that even a small chance of a hit on
/// this pass is then worth more.
SKUA_INLINE MaskW is_worth_a_try(const InterceptProblem& problem, const TargetEstimate& target) {
  const Forecast& forecast = problem.forecast;
  const FloatW trust_time = tuning::turn_trust_time * problem.turn_time;
  const FloatW untrusted_turn = forecast.turn_rate * length(forecast.forward) * trust_time;
  const FloatW uncertain_acceleration = forecast.uncertainty + untrusted_turn / (trust_time + target.age);
  return uncertain_acceleration * problem.turn_time > tuning::min_uncertainty_to_try;
}

/// Whether a lead course is free of the risk of orbiting. For a target behind the chaser, its lead point must
/// be outside the turning circle: distance² > 2 radius lateral. A proven turn may bring it back inside.
SKUA_INLINE MaskW cannot_orbit(const Chase& chase, const InterceptProblem& problem,
                               const TargetEstimate& target, FloatW lead_time) {
  const MaskW ahead = dot(chase.offset, chase.heading) > 0.0F;
  if (!any(!ahead)) return ahead;
  const Vec3W point = chase.offset + problem.forecast.forward * lead_time;
  const MaskW outside = dot(point, point) > 2.0F * problem.radius * length(cross(point, chase.heading));
  return ahead || (outside && is_turn_unproven(problem, target, 0.0F));
}

/// Whether to fly a lead course in place of a plan with the given time to go.
SKUA_INLINE MaskW prefers_lead(const Chase& chase, const InterceptProblem& problem, FloatW time_to_go,
                               const HomingState& state, const Params& params) {
  const FloatW lead_time = lead_time_to_go(chase);
  const FloatW detour = time_to_go - lead_time;
  const MaskW loops =
      state.plan.mode == mode_turning_away || detour > tuning::loop_detour * problem.turn_time;
  const FloatW lag = spin_up_time(chase, params);
  const MaskW saves_little =
      detour > -(tuning::max_time_given_up * problem.turn_time + tuning::time_given_up_for_lag * lag);
  return cannot_orbit(chase, problem, state.target, lead_time) &&
         ((saves_little && is_safer_to_follow(problem, state.target, lag)) ||
          (loops && is_worth_a_try(problem, state.target)));
}

/// The lead course's aim point. It allows for the turn only over a time too short for that to change.
SKUA_INLINE Vec3W lead_point(const Chase& chase, const InterceptProblem& problem, FloatW time_to_go) {
  const Forecast& forecast = problem.forecast;
  const FloatW turning = min(time_to_go, tuning::lead_turn_horizon * problem.turn_time);
  return chase.offset + forecast.forward * (time_to_go / (1.0F + forecast.speed_fade * time_to_go)) +
         forecast.side * (forecast.turn_rate * turning * turning * 0.5F);
}
