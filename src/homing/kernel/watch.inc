// What the chaser learns from the target's velocity, tick by tick.

/// The layout of HomingMemory, in groups of four floats. All zeros is fresh.
struct Mind {
  Lanes3 last_velocity;  ///< In the game's units, since the chaser's own speed may change.
  Real tag;

  Lanes3 turn;  ///< The target's angular velocity; for the intercept law, its acceleration.
  Real held;    ///< Seconds since its velocity last changed.

  Lanes3 usual_turn;
  Real age;

  Lanes3 leg_swing;  ///< The turn summed since it last reversed.
  Real leg_age;

  Real last_leg;       ///< Seconds that the leg before lasted; negative if it did not suggest a weave.
  Real last_leg_rate;  ///< Negative once two legs have matched in length, which proves the weave alone.
  Real surge;          ///< Its gain of speed a second.
  Real usual_surge;

  Real turn_unrest;  ///< Mean squares: of the quick estimate less the slow one, and of the quick one.
  Real turn_energy;
  Real surge_unrest;
  Real speed_energy;

  Real time_to_go;
  Real next_search;  ///< Seconds.
  Real mode;
  Real spot;  ///< Where on a long hull it aims, from -1 to 1.
};

constexpr int32_t mind_quads = 7;

/// Differs for each law and each layout.
SKUA_INLINE float tag_of(HomingLaw law) { return 7310100.0F + static_cast<float>(law); }

/// How many groups of the memory a law uses.
constexpr int32_t quads_used(HomingLaw law) {
  return law == HomingLaw::automatic ? mind_quads : law == HomingLaw::intercept ? 2 : 0;
}

/// Tracks and networks update a velocity less often than the game ticks. A change is therefore spread over
/// the time since the last one, and an unchanged velocity means nothing until it has lasted.
struct Update {
  Mask arrived;
  Real span;
};

SKUA_INLINE Update update_of(Lanes3 velocity, Lanes3 before, Real energy, Mind& mind, const Rules& rules) {
  const Lanes3 change = velocity - before;
  const Real span = mind.held + rules.dt;
  // One wild velocity would outweigh all that came after it.
  const Mask first_sight = mind.age == 0.0F || energy > tuning::wildest_speed * tuning::wildest_speed;
  const Mask arrived =
      !first_sight && (dot(change, change) > dot(velocity, velocity) * 1e-12F || span > tuning::longest_hold);
  mind.held = select(arrived || first_sight, 0.0F, span);
  return {arrived, span};
}

SKUA_INLINE void watch_for_reversal(Lanes3 measured_turn, Real span, Mind& mind) {
  const Mask reversed = dot(mind.turn, mind.leg_swing) < 0.0F;
  if (any(reversed)) {
    const Real swing = size_of(mind.leg_swing);
    const Real length = greater(mind.leg_age, tiny);
    const Mask opposite = dot(measured_turn, mind.leg_swing) < -0.95F * swing * size_of(measured_turn);
    const Mask as_long_as_last =
        magnitude(length - magnitude(mind.last_leg)) < length * tuning::weave_length_match;
    const Mask lasted = length > tuning::shortest_leg;
    mind.last_leg = select(reversed, select(opposite && lasted, length, -length), mind.last_leg);
    mind.last_leg_rate =
        select(reversed, select(as_long_as_last, -swing, swing) / length, mind.last_leg_rate);
    mind.leg_swing = select(reversed, zero_vector(), mind.leg_swing);
    mind.leg_age = select(reversed, 0.0F, mind.leg_age);
  }
  mind.leg_swing = flushed(mind.leg_swing + mind.turn * span);
  mind.leg_age = mind.leg_age + span;
}

template <typename Value>
SKUA_INLINE Value learnt(Value estimate, Value sample, Real share) {
  return flushed(towards(estimate, sample, share));
}

SKUA_INLINE void watch(const Chase& chase, Real turn_time, Mind& mind, const Rules& rules) {
  const Lanes3 now = chase.target_velocity;
  const Lanes3 before = mind.last_velocity * chase.per_length;
  const Real energy = (dot(now, now) + dot(before, before)) * 0.5F;
  const Update update = update_of(now, before, energy, mind, rules);
  const Real span = select(update.arrived, update.span, 0.0F);
  const Real per_span = over(1.0F, update.span);
  const Lanes3 mean = (now + before) * 0.5F;
  const Lanes3 turn = cross(before, now) * over(per_span, energy);
  const Real surge = dot(now - before, mean) * over(per_span, root(energy));

  const Real age = mind.age + span;
  const Real quick = span / lesser(update.span + tuning::quick_filter, greater(age, tiny));
  const Real slow = span / lesser(update.span + tuning::slow_filter, greater(age, tiny));
  const Real lasting = span / lesser(update.span + tuning::memory_span * turn_time, greater(age, tiny));
  mind.turn = learnt(mind.turn, turn, quick);
  mind.surge = learnt(mind.surge, surge, quick);
  mind.usual_turn = learnt(mind.usual_turn, mind.turn, slow);
  mind.usual_surge = learnt(mind.usual_surge, mind.surge, slow);
  const Lanes3 turn_surprise = mind.turn - mind.usual_turn;
  const Real surge_surprise = mind.surge - mind.usual_surge;
  mind.turn_unrest = learnt(mind.turn_unrest, dot(turn_surprise, turn_surprise), lasting);
  mind.turn_energy = learnt(mind.turn_energy, dot(mind.turn, mind.turn), lasting);
  mind.surge_unrest = learnt(mind.surge_unrest, surge_surprise * surge_surprise, lasting);
  mind.speed_energy = learnt(mind.speed_energy, energy, lasting);
  mind.age = greater(age, tiny);
  mind.last_velocity = select(mind.held == 0.0F, now * chase.full_speed, mind.last_velocity);
  watch_for_reversal(turn, span, mind);
}
