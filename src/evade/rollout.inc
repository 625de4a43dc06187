// The rollout kernel, on wide floats (see lanes/scalar.h), with one plan in each lane. It is included once
// for each SIMD width, and a lane's result does not depend on the other lanes, so every width gives the same
// bits.
//
// The evader and its pursuers are stepped together, with shorter steps near a pass. Within a step all move in
// straight lines, and the miss is their closest approach, so a fast pursuer cannot tunnel through the evader.
#include "lanes/geometry.inc"

// A step is measured by how many radians the most agile body can turn in it. Shorter is more exact, and
// slower.
constexpr float max_step_angle = 0.25F;
constexpr float min_step_angle = 0.04F;

SKUA_INLINE Vec3W to_wide(const Rollouts::Vector& v) { return {v[0], v[1], v[2]}; }

/// For an angle of one step.
SKUA_INLINE FloatW small_tangent(FloatW angle) { return angle + angle * angle * angle * (1.0F / 3); }

/// Turns a unit direction by a small angle. `side` is across it, and as long as that angle's tangent. The
/// series for 1 / sqrt(1 + e) restores its length.
SKUA_INLINE Vec3W turn_slightly(Vec3W direction, Vec3W side) {
  const Vec3W turned = direction + side;
  const FloatW e = dot(turned, turned) - 1.0F;
  return turned * ((1.0F - e * 0.5F) + e * e * (0.375F - e * 0.3125F));
}

struct PursuerW {
  Vec3W offset;  ///< To the evader.
  Vec3W heading;
  FloatW time_to_go;
  FloatW least_distance_squared;
};

/// Range over closing speed. The closing speed is taken as at least half of the pursuer's own speed, so that
/// it never aims very far ahead.
SKUA_INLINE FloatW pursuer_time_to_go(const PursuerW& now, float speed, Vec3W evader_velocity) {
  constexpr float longest = 1e6F;  // For one that is not moving.
  const FloatW range_squared = dot(now.offset, now.offset);
  const FloatW closing_times_range = dot(now.offset, now.heading * speed - evader_velocity);
  return min(safe_divide(range_squared, max(closing_times_range, sqrt(range_squared) * (speed / 2))),
             longest);
}

/// A pursuer's turn in a step, as turn_slightly() takes it. `velocity` is the evader's mean over the step.
SKUA_INLINE Vec3W pursuer_turn(const Rollouts::Pursuer& pursuer, const PursuerW& now, Vec3W velocity,
                               FloatW dt) {
  const Vec3W drift = velocity - now.heading * pursuer.speed;
  const Vec3W aim = now.offset + (pursuer.law == ThreatLaw::Kind::lead
                                      ? velocity * now.time_to_go
                                      : drift * select(dt < now.time_to_go * 0.5F, dt, 0.0F));
  // The tangent of the angle to the aim is lateral / axial. It turns by that, or by as much as it can.
  const FloatW most = small_tangent(dt * pursuer.turn_rate);
  const Vec3W lateral = across(aim, now.heading);
  const Vec3W to_aim = lateral * safe_divide(most, max(length(lateral), dot(aim, now.heading) * most));
  if (pursuer.law != ThreatLaw::Kind::navigation) return to_aim;

  // Proportional navigation, on the rate of the line of sight in the middle of the step.
  const Vec3W middle = now.offset + drift * (dt * 0.5F);
  const Vec3W turn = cross(cross(middle, drift), now.heading) * (dt * pursuer.gain);
  const Vec3W by_law = turn * safe_divide(most, max(length(turn), dot(middle, middle) * most));
  return select(dot(now.offset, now.heading) > 0.0F, by_law, to_aim);
}

/// The longest step from a time. One that would cross a change in the plan ends just after it.
SKUA_INLINE FloatW longest_rollout_step(FloatW time, FloatW start_time, FloatW switch_time) {
  constexpr float overshoot_angle = 1e-3F;  // Makes sure that rounding does not leave it short.
  const FloatW to_change = select(time < start_time, start_time, switch_time) - time + overshoot_angle;
  return select(time < switch_time, min(to_change, max_step_angle), max_step_angle);
}

/// As in Airspace.
SKUA_INLINE FloatW steepest_sine(const Rollouts::Limits& limits, FloatW room) {
  const FloatW cosine = 1.0F - min(abs(room) * limits.curvature, 1.0F);
  const FloatW sine = min(sqrt(1.0F - cosine * cosine), limits.max_sine);
  return select(room < 0.0F, -sine, sine);
}

/// The course that is as near to `turned` as the limits allow, and within an angle of `course`.
SKUA_INLINE Vec3W keep_within(const Rollouts::Limits& limits, Vec3W course, Vec3W turned, FloatW risen,
                              FloatW angle) {
  constexpr float min_level = 1e-4F;  // With less, it is vertical to within rounding.
  const Vec3W up = to_wide(limits.up);
  const FloatW sine = dot(turned, up);
  const FloatW limited = clamp(sine, -steepest_sine(limits, risen + limits.room_below),
                               steepest_sine(limits, limits.room_above - risen));
  const MaskW is_limited = !(limited == sine);
  if (!any(is_limited)) return turned;
  const Vec3W level = turned - up * sine;
  const FloatW level_length = length(level);
  const Vec3W forward =
      select(level_length > min_level, level * safe_divide(1.0F, level_length), to_wide(limits.level));
  const Vec3W allowed = forward * sqrt(1.0F - limited * limited) + up * limited;
  const Vec3W side = across(allowed, course);
  const FloatW side_length = length(side);
  const Vec3W hardest = turn_slightly(course, side * safe_divide(small_tangent(angle), side_length));
  return select(is_limited, select(side_length > angle, hardest, allowed), turned);
}

/// The scores of score_plans().
inline FloatW score_lanes(const Rollouts& rollouts, const Vec3W& axis, const FloatW& start_time,
                          const FloatW& switch_time) {
  constexpr int max_steps = 96;
  constexpr float pass_share = 0.2F;     // A step is at most this share of any pursuer's time to go.
  constexpr float max_look_ahead = 100;  // Steps. How glancing a hit is shows only at its closest point.

  const std::size_t count = rollouts.pursuer_count;
  std::array<PursuerW, max_pursuers> pursuers;
  for (std::size_t i = 0; i < count; ++i)
    pursuers[i] = {to_wide(rollouts.pursuers[i].offset), to_wide(rollouts.pursuers[i].heading), 0.0F, huge};
  Vec3W course = to_wide(rollouts.course);
  FloatW risen = 0.0F;
  FloatW time = 0.0F;
  FloatW hit_score = huge;
  MaskW is_flying = time < rollouts.horizon;

  for (int step = 0; step < max_steps && any(is_flying); ++step) {
    FloatW dt = longest_rollout_step(time, start_time, switch_time);
    for (std::size_t i = 0; i < count; ++i) {
      pursuers[i].time_to_go =
          pursuer_time_to_go(pursuers[i], rollouts.pursuers[i].speed, course * rollouts.speed);
      dt = min(dt, max(pursuers[i].time_to_go * pass_share, min_step_angle));
    }
    const FloatW angle = dt * rollouts.turn_rate;
    const FloatW way = select(time < start_time, 0.0F, select(time < switch_time, 1.0F, -1.0F));
    Vec3W next_course = turn_slightly(course, cross(axis, course) * (way * small_tangent(angle)));
    if (rollouts.limits.apply) next_course = keep_within(rollouts.limits, course, next_course, risen, angle);
    const Vec3W velocity = (course + next_course) * (rollouts.speed / 2);

    for (std::size_t i = 0; i < count; ++i) {
      const Rollouts::Pursuer& pursuer = rollouts.pursuers[i];
      PursuerW& now = pursuers[i];
      const Vec3W heading = turn_slightly(now.heading, pursuer_turn(pursuer, now, velocity, dt));
      const Vec3W change = (velocity - (now.heading + heading) * (pursuer.speed / 2)) * dt;
      const FloatW steps_to_nearest = safe_divide(-dot(now.offset, change), dot(change, change));
      const Vec3W gap = now.offset + change * clamp(steps_to_nearest, 0.0F, 1.0F);
      // A pursuer that is not closing says nothing about this plan.
      const MaskW counts = is_flying && steps_to_nearest > 0.0F && time <= pursuer.lifetime;
      const FloatW distance_squared = select(counts, dot(gap, gap), huge);
      now.least_distance_squared = min(now.least_distance_squared, distance_squared);
      if (const MaskW is_hit = distance_squared <= pursuer.hit_radius * pursuer.hit_radius; any(is_hit)) {
        const FloatW nearest = length(now.offset + change * clamp(steps_to_nearest, 0.0F, max_look_ahead));
        const FloatW glance = min(safe_divide(nearest, pursuer.hit_radius), 1.0F);
        hit_score =
            select(is_hit, (glance + min((time + dt) / rollouts.horizon, 1.0F)) * 0.5F - 1.0F, hit_score);
        is_flying = is_flying && !is_hit;
      }
      now.offset = now.offset + change;
      now.heading = heading;
    }
    if (rollouts.limits.apply) risen = risen + dot(velocity, to_wide(rollouts.limits.up)) * dt;
    course = next_course;
    time = time + dt;
    is_flying = is_flying && time < rollouts.horizon;
  }

  FloatW least_gap = huge;
  for (std::size_t i = 0; i < count; ++i)
    least_gap = min(least_gap, sqrt(pursuers[i].least_distance_squared) - rollouts.pursuers[i].hit_radius);
  return select(hit_score <= 0.0F, hit_score, least_gap);
}

inline PlanColumn score_all_lanes(const Rollouts& rollouts) {
  static_assert(plan_count % lane_count == 0);
  PlanColumn scores;
  for (std::size_t i = 0; i < plan_count; i += lane_count) {
    const Vec3W axis{load_wide(&rollouts.axis[0][i]), load_wide(&rollouts.axis[1][i]),
                     load_wide(&rollouts.axis[2][i])};
    store_wide(
        score_lanes(rollouts, axis, load_wide(&rollouts.start_time[i]), load_wide(&rollouts.switch_time[i])),
        &scores[i]);
  }
  return scores;
}
