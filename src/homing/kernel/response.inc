// Learns how the game responds to the law's commands: how late they take effect, and how much of them.
//
// Both are read off the step response. After the law asks for its hardest turn, the heading's change along
// that turn, over the change asked for, is about 0 until the command takes effect, and then is the fraction
// that the chaser can really do. A gentler command is no use for this, as the commands before it still show
// through.

/// A response above this fraction of the command means that it has taken effect.
constexpr float answered_fraction = 0.25F;
/// Steps. A longer wait is not a delay: something else has overridden the law, as terrain avoidance does.
constexpr float max_delay_steps = 24;
/// The delay in steps, until one has been measured.
constexpr float assumed_steps = 2;

SKUA_INLINE void update_delay(MaskW was_hardest, MaskW answered, Response& response, const Params& params) {
  constexpr float decay = 0.9F;  // for each shorter sample; one is too short if the turn had already begun
  const MaskW has_sample =
      answered && response.wait >= 0.0F && response.wait < max(response.last_dt, params.dt) * max_delay_steps;
  // A brief override looks just like a delay, so one sample may at most double the estimate.
  const FloatW sample = min(response.wait, max(response.delay, response.last_dt * assumed_steps) * 2.0F);
  response.delay = select(has_sample, max(sample + tiny, response.delay * decay), response.delay);
  const FloatW longer_wait = max(response.wait, 0.0F) + response.last_dt;
  response.wait = select(was_hardest, select(answered, -1.0F, longer_wait), 0.0F);
}

SKUA_INLINE void update_response(const Chase& chase, FloatW turn_time, Response& response,
                                 const Params& params) {
  const FloatW asked_squared = dot(response.last_turn, response.last_turn);
  const MaskW was_hardest = asked_squared > 0.0F;
  // The heading moves by sin(a) towards the side in a turn through a, and a = s + s³ / 6 undoes that sine.
  const FloatW sine_ratio =
      safe_divide(dot(chase.heading - response.last_heading, response.last_turn), asked_squared);
  const FloatW fraction = sine_ratio * (1.0F + sine_ratio * sine_ratio * asked_squared * (1.0F / 6));
  const MaskW answered = was_hardest && fraction > answered_fraction;
  update_delay(was_hardest, answered, response, params);

  // A turn that is still building up looks weak, so a loss is believed slowly and its absence at once.
  constexpr float max_step_angle_squared = 0.25F;  // beyond half a radian a step, that series is too rough
  const FloatW loss = max(1.0F - fraction, 0.0F);
  const FloatW slowly = response.last_dt / (response.last_dt + tuning::turn_loss_time * turn_time);
  const FloatW weight = select(loss < response.turn_loss, 0.5F, slowly);
  response.turn_loss = select(answered && asked_squared < max_step_angle_squared,
                              flush_to_zero(lerp(response.turn_loss, loss, weight)), response.turn_loss);
}

/// Seconds until a command takes effect: as the game says, or as learnt, or a guess until then.
SKUA_INLINE FloatW command_delay(const Response& response, const Params& params) {
  if (params.settings.command_delay > 0) return to_float(params.settings.command_delay);
  return select(response.delay > 0.0F, response.delay, params.dt * assumed_steps);
}

/// Notes this step's command, to compare with the heading in the next.
SKUA_INLINE void record_command(const Chase& chase, const Motion& motion, Response& response,
                                const Params& params) {
  const MaskW is_hardest = motion.status > status_ok;
  response.last_heading = chase.heading;
  response.last_turn = motion.side * select(is_hardest, motion.rate * params.dt, 0.0F);
  response.last_dt = params.dt;
}
