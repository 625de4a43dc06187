// Searches for the earliest intercept: the first root in time of a DubinsPath's shortfall.
//
// The method is a safeguarded Newton iteration. It starts from a time that is certainly too early, limits
// each step so as not to jump over a root, and bisects once a step leaves the bracket that it has found.
//
// The shortfall is discontinuous: while the aim point is inside the turning circle, the path is a long loop.
// If the bracket closes on that jump and not on a root, the direct path would arrive too early. The chaser
// must then turn away first, just as for a point that stays inside.

struct Intercept {
  FloatW time;
  FloatW mode;        ///< As in InterceptPlan.
  FloatW hull_point;  ///< Likewise.
  FloatW difficulty;  ///< In turn times: the costs of its turn and its closing speed.
};

/// The search ends when it knows the time to within this.
SKUA_INLINE FloatW search_tolerance(FloatW radius, FloatW time) {
  // Coarse on purpose: every later tick refines the answer by one more Newton step.
  constexpr float of_radius = 0.04F;
  constexpr float of_time = 0.005F;
  return min(radius, time) * of_radius + time * of_time;
}

/// The longest step that the search takes forwards from an aim point outside the turning circle.
SKUA_INLINE FloatW max_search_step(const DubinsPath& path, FloatW radius, FloatW time) {
  constexpr float time_growth =
      0.25F;  // of the time so far, so that a distant intercept is reached in few steps
  const FloatW clear_of_circle = length(path.aim.position) - 2.0F * radius;
  return max(radius * tuning::search_step_outside, max(clear_of_circle, time * time_growth));
}

inline Intercept earliest_intercept(const Chase& chase, const InterceptProblem& problem, FloatW radius,
                                    FloatW hull_point, const Params& params) {
  constexpr int max_iterations = 24;
  const FloatW head_on_closing_speed = 1.0F + length(chase.target_velocity);
  FloatW time = length(chase.offset + chase.half_axis * hull_point) / head_on_closing_speed;
  FloatW lower = 0.0F;  // the latest time known to be too early
  FloatW upper = huge;  // the earliest time known to be late enough
  FloatW least_shortfall = huge;
  Intercept best{time, mode_outrun, hull_point, 0.0F};
  MaskW searching = chase.valid > 0.0F;
  for (int i = 0; i < max_iterations && any(searching); ++i) {
    const DubinsPath path = path_to_target(chase, problem, radius, hull_point, time, params);
    const MaskW inside = path.depth > max_graze_depth(chase, problem, time * tuning::search_graze_time_scale);
    const FloatW shortfall = select(inside, loop_length(path.end, radius) - time, path.shortfall);
    const MaskW too_early = shortfall > 0.0F;
    lower = select(too_early, time, lower);
    upper = select(too_early, upper, time);

    const FloatW step = newton_step(shortfall, path);
    const FloatW tolerance = search_tolerance(radius, time);
    const MaskW converged = !inside && abs(step) < tolerance;
    const MaskW must_loop = !converged && ((inside && !too_early) || upper - lower < tolerance * 2.0F);

    // Until the search ends one of those two ways, the best answer is the nearest miss.
    const MaskW nearest_yet = searching && !inside && (converged || shortfall < least_shortfall);
    least_shortfall = select(nearest_yet, shortfall, least_shortfall);
    best.time = select(nearest_yet, time, best.time);
    best.time = select(searching && must_loop, upper, best.time);
    best.mode = select(searching && must_loop, mode_turning_away, best.mode);
    best.time = select(searching && converged, time + step, best.time);
    best.mode = select(searching && converged, mode_intercepting, best.mode);
    best.difficulty = select(searching, path.turn * tuning::turn_cost + path.closing * tuning::closing_cost,
                             best.difficulty);
    searching = searching && !converged && !must_loop;

    const FloatW next = time + select(inside, radius * tuning::search_step_inside,
                                      min(step, max_search_step(path, radius, time)));
    const FloatW bisected = (lower + min(upper, time * 2.0F)) * 0.5F;
    time = select(next > lower && next < upper, next, bisected);
  }
  return best;
}

/// Ranks the intercepts of different points on a hull, in seconds. tuning.h explains each term.
SKUA_INLINE FloatW cost_of(const Intercept& intercept, const Chase& chase, const InterceptProblem& problem) {
  const FloatW towards_bow = safe_divide(intercept.hull_point * dot(chase.half_axis, chase.target_velocity),
                                         length(chase.target_velocity));
  const FloatW difficulty =
      select(intercept.mode == mode_intercepting, intercept.difficulty, tuning::turning_away_cost);
  const FloatW cost =
      intercept.time + problem.turn_time * difficulty +
      length(chase.half_axis) * intercept.hull_point * intercept.hull_point * tuning::hull_end_cost;
  return select(intercept.mode == mode_outrun, huge, cost - towards_bow * tuning::bow_bonus);
}

SKUA_INLINE MaskW has_long_hull(const Chase& chase) { return dot(chase.half_axis, chase.half_axis) > 0.0F; }

/// The earliest intercept of the target's centre or, for a long hull, the cheapest of five points along it.
SKUA_INLINE Intercept best_intercept(const Chase& chase, const InterceptProblem& problem, FloatW radius,
                                     const Params& params) {
  Intercept best = earliest_intercept(chase, problem, radius, 0.0F, params);
  const MaskW has_hull = has_long_hull(chase);
  if (!any(has_hull)) return best;
  for (const float fraction : {-0.5F, 0.5F, -1.0F, 1.0F}) {
    const Intercept other =
        earliest_intercept(chase, problem, radius, fraction * tuning::outermost_hull_point, params);
    const MaskW cheaper = has_hull && cost_of(other, chase, problem) < cost_of(best, chase, problem);
    best = {select(cheaper, other.time, best.time), select(cheaper, other.mode, best.mode),
            select(cheaper, other.hull_point, best.hull_point),
            select(cheaper, other.difficulty, best.difficulty)};
  }
  return best;
}
