// Turns the default law's plan into a turn command: a proportional controller on the angle to the aim point,
// whose gain allows for noise and for late commands.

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

/// The time in which the law tries to close an error in its heading, less the allowance for late commands.
///
/// Closing it in one step would pass every tremor of the aim point on to the turn. But near the hit it must
/// be quick: an arc passes through a point if it turns through twice the angle to it, which is a time of half
/// the time to go.
SKUA_INLINE FloatW steering_time(FloatW time_to_go, FloatW turn_time, const VelocityNoise& noise,
                                 const Params& params) {
  const FloatW calm = min(turn_time * tuning::steering_time, params.dt * tuning::steering_steps) +
                      turn_time * tuning::steering_noise_gain * sqrt(noise.variance);
  return min(max(min(calm, time_to_go * tuning::final_steering_fraction), params.dt), time_to_go * 0.5F);
}

/// A body turned by torque is asked to reach its turn rate over the lag, and not in one step: a correction
/// that comes late would otherwise be made again in every step until it showed.
SKUA_INLINE void soften_for_torque(const Chase& chase, FloatW lag, TurnCommand& command,
                                   const Params& params) {
  const Vec3W heading_rate = lerp(cross(chase.angular_velocity, chase.heading), command.side * command.rate,
                                  safe_divide(params.dt, params.dt + lag));
  command.rate = length(heading_rate);
  command.side = heading_rate * safe_divide(1.0F, command.rate);
}

/// Turns towards the end of a path, or as hard as possible away from it, or else flies the lead course.
SKUA_INLINE TurnCommand follow_path(const Chase& chase, const InterceptProblem& problem,
                                    const DubinsPath& path, FloatW time_to_go, const HomingState& state,
                                    const Params& params) {
  // A loop that closes its error in a time T, through a delay D, does not overshoot if T is at least e times
  // D.
  const FloatW lag = command_delay(state.response, params) * tuning::delay_margin;
  const FloatW mode = state.plan.mode;
  const MaskW leads = prefers_lead(chase, problem, time_to_go, state, params);
  LocalPoint end = path.end;
  Vec3W aim = path.aim.position;
  if (any(leads)) {
    time_to_go = select(leads, lead_time_to_go(chase), time_to_go);
    aim = select(leads, lead_point(chase, problem, time_to_go), aim);
    const LocalPoint lead = to_local(aim, chase.heading, params);
    end = {select(leads, lead.forward, end.forward), select(leads, lead.lateral, end.lateral),
           select(leads, lead.side, end.side)};
  }
  const FloatW inv_time =
      safe_divide(1.0F, steering_time(time_to_go, problem.turn_time, state.noise, params) + lag);
  const MaskW away = mode == mode_turning_away && !leads;
  const FloatW rate = select(away, huge, rate_to_face(end, chase, inv_time, params.dt + lag, params));
  TurnCommand command = clamped_command(chase, end.side * select(away, -1.0F, 1.0F), rate, aim, time_to_go);
  if (params.settings.cone > 0) keep_target_in_cone(chase, command, params);
  if (params.settings.turn_acceleration > 0 && params.dt > 0) soften_for_torque(chase, lag, command, params);
  command.status = select(mode == mode_outrun, status_unreachable, command.status);
  return command;
}
