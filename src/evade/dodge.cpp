// dodge(): receding-horizon planning over a small set of manoeuvres. At each planning interval, it simulates
// steady turns, reversals and late breaks against the most urgent threats (rollout.cpp), and flies the one
// that they miss by most. The plan in use competes too, so the evader does not dither.
#include <algorithm>
#include <span>

#include "evade/rollout.h"
#include "evade/threats.h"
#include "math/memory.h"
#include "skua/vector.h"

namespace skua {
namespace evade_detail {
namespace {

struct DodgeState {
  static constexpr uint64_t current_tag = 0x646f646765000001;
  uint64_t tag = current_tag;
  DodgePlan plan;
  double time_to_replan = 0;   ///< Seconds.
  int32_t threat = -1;         ///< As in Dodge, from the last planning.
  Status status = Status::ok;  ///< Likewise.
};

bool is_valid_dodge_state(const DodgeState& state) {
  return all_valid(state.plan.first_axis, state.plan.second_axis, state.plan.switch_time,
                   state.time_to_replan) &&
         is_valid_enum(state.status, Status::unreachable) && state.threat >= -1;
}

UrgentThreats most_urgent_threats(const Evader& evader, const Threat* threats, int32_t threat_count) {
  UrgentThreats urgent;
  urgent.fill({Status::invalid});
  for (int32_t i = 0; i < threat_count; ++i) {
    Warning warning = assess_threat(evader, threats[i], i);
    for (Warning& kept : urgent) {
      if (is_more_urgent(warning, kept)) std::swap(warning, kept);
    }
  }
  return urgent;
}

/// The axes of the turns to try. The first two turn each way in the plane of the game, or else of the
/// encounter. The last two turn out of that plane.
std::array<Vec3, 4> turn_axes(const Evader& evader, const Threat& threat, Vec3 plane_normal) {
  const Vec3 course = unit(evader.velocity);
  const Vec3 encounter_normal =
      unit(cross(course, unit(threat.position - evader.position)), cross(course, any_across(course)));
  const Vec3 axis = unit(plane_normal, encounter_normal);
  return {axis, -axis, cross(course, axis), -cross(course, axis)};
}

struct ScoredPlan {
  DodgePlan plan;
  double score;  ///< As from Rollout::score().
};

ScoredPlan best_plan(const Rollout& rollout, const DodgePlan& current, std::span<const Vec3> axes,
                     double latest_switch) {
  constexpr double hysteresis = 0.02;  // A plan must score 2% more to replace the best so far.
  constexpr std::array switch_shares{0.2, 0.45, 0.7, 1.0};  // Of the latest switch time.
  constexpr double break_share = 0.8;                       // A break from straight flight must start sooner.
  constexpr std::array refinements{0.85, 1.15};             // Of the best plan's switch time.
  ScoredPlan best{current, rollout.score(current)};
  const auto try_plan = [&](const DodgePlan& plan) {
    const double score = rollout.score(plan);
    if (score > best.score + std::fabs(best.score) * hysteresis) best = {plan, score};
  };
  for (const Vec3 axis : axes) {
    try_plan({axis, axis});  // A steady turn.
    for (const double share : switch_shares) {
      try_plan({axis, -axis, latest_switch * share});             // A reversal.
      try_plan({{}, axis, latest_switch * share * break_share});  // A late break.
    }
  }
  const DodgePlan coarse = best.plan;
  for (const double factor : refinements)
    try_plan({coarse.first_axis, coarse.second_axis, coarse.switch_time * factor});
  return best;
}

/// The state after planning afresh.
DodgeState replan(const Evader& evader, const Threat* threats, int32_t threat_count, Vec3 plane_normal,
                  const DodgePlan& current) {
  // Radians: about a full circle, after which a turn only repeats itself.
  constexpr double max_first_turn = 6;
  const UrgentThreats urgent = most_urgent_threats(evader, threats, threat_count);
  const Warning& first = urgent[0];
  const bool will_be_hit = first.status == Status::ok;
  if (!will_be_hit) return {};
  if (!all_positive(evader.turn_rate, length(evader.velocity)))
    return {.threat = first.threat, .status = Status::limited};

  const std::array axes = turn_axes(evader, threats[first.threat], plane_normal);
  const ScoredPlan best = best_plan(Rollout(evader, threats, urgent), current,
                                    std::span(axes).first(plane_normal == Vec3{} ? 4 : 2),
                                    std::min(first.time, max_first_turn / evader.turn_rate));
  return {.plan = best.plan, .threat = first.threat, .status = best.score > 0 ? Status::ok : Status::limited};
}

}  // namespace
}  // namespace evade_detail

Dodge dodge(const Evader& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory, double dt,
            const DodgeSettings& settings) {
  using namespace evade_detail;
  if (!is_valid_evader(evader) || !is_valid_array(threats, threat_count) ||
      !all_non_negative(dt, settings.plan_interval) || !is_valid(settings.plane_normal)) {
    return {.status = Status::invalid, .velocity = is_valid(evader.velocity) ? evader.velocity : Vec3{}};
  }
  auto state = load_state<DodgeState>(memory);
  if (!is_valid_dodge_state(state)) state = {};

  // Replanning and the plan's switch each happen on the tick that starts nearest to their time.
  state.time_to_replan = std::min(state.time_to_replan, settings.plan_interval);
  if (state.time_to_replan <= dt / 2 || state.threat >= threat_count) {
    state = replan(evader, threats, threat_count, settings.plane_normal, state.plan);
    state.time_to_replan = settings.plan_interval;
  }
  const Vec3 axis = state.plan.switch_time > dt / 2 ? state.plan.first_axis : state.plan.second_axis;
  state.plan.switch_time = std::max(state.plan.switch_time - dt, 0.0);
  state.time_to_replan -= dt;
  store_state(state, memory);

  const Vec3 angular_velocity = unit(axis) * evader.turn_rate;
  return {state.status, angular_velocity, rotate(rotation(angular_velocity * dt), evader.velocity),
          state.threat};
}

}  // namespace skua
