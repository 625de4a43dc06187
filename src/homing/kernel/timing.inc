// Works out how old the inputs are: the time since the last call, and the age of a snapshot that the game
// holds.

/// The time since the last call. That is dt if the game has just moved the target by dt, and the last call's
/// dt if it is about to. With uneven frames, the angle that a turning target has turned through says which.
SKUA_INLINE FloatW time_since_last_call(const Chase& chase, HomingState& state, const Params& params) {
  constexpr float evidence_decay = 0.99F;  // for each tick
  const FloatW last_dt = state.response.last_dt;
  const FloatW difference = params.dt - last_dt;
  const MaskW uneven = !(difference == 0.0F) && last_dt > 0.0F && FloatW(params.dt) > 0.0F;
  if (!any(uneven)) return params.dt;
  const Vec3W velocity = chase.target_velocity;
  const Vec3W last_velocity = state.last_target_velocity * chase.inv_top_speed;
  // A velocity that has turned further than in the mean of the two steps favours the longer one.
  const Vec3W turning = cross(state.target.turn, last_velocity);
  const FloatW extra_turn = dot(velocity - last_velocity - turning * (last_dt + difference * 0.5F), turning);
  const FloatW vote = select(extra_turn > 0.0F, difference, select(extra_turn < 0.0F, -difference, 0.0F));
  FloatW& dt_is_past = state.noise.dt_is_past;
  dt_is_past = select(uneven, flush_to_zero(dt_is_past * evidence_decay + vote), dt_is_past);
  return select(uneven && dt_is_past <= 0.0F, last_dt, params.dt);
}

/// Moves a target whose position is a held snapshot on to the present. It is held if it has a velocity, and
/// yet the offset to it has changed by no more than the chaser's own movement.
SKUA_INLINE void extrapolate_held_snapshot(Chase& chase, FloatW elapsed, HomingState& state) {
  constexpr float max_moved_squared = 0.05F;  // as a fraction of what its velocity says, squared
  constexpr float max_age = 0.35F;            // seconds; a target that is still for longer is stuck, not held
  HeldSnapshot& snapshot = state.snapshot;
  const Vec3W own_velocity =
      (chase.heading + state.response.last_heading) * (chase.speed * 0.5F) + chase.slip;
  const Vec3W moved = chase.offset - snapshot.last_offset * chase.inv_top_speed + own_velocity * elapsed;
  const Vec3W expected = chase.target_velocity * elapsed;
  const MaskW held = dot(moved, moved) < dot(expected, expected) * max_moved_squared;
  snapshot.last_offset = chase.offset * chase.top_speed;
  snapshot.age = select(held, snapshot.age + elapsed, 0.0F);
  const MaskW extrapolates = held && snapshot.age < max_age;
  chase.offset = select(extrapolates, chase.offset + chase.target_velocity * snapshot.age, chase.offset);
}
