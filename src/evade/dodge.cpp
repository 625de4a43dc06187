// dodge(): receding-horizon planning. A plan is a wait, a hard turn and a reversal. At each planning
// interval, it simulates the plan in use, small changes to it, and some quite new ones against the most
// urgent threats (rollout.inc), and flies the one that they miss by most. The new ones come from a
// low-discrepancy sequence, so over a missile's flight they cover every timing.
#include <algorithm>
#include <cstring>
#include <span>

#include "evade/rollout.h"
#include "evade/threats.h"
#include "math/memory.h"
#include "skua/vector.h"

namespace skua {
namespace evade_detail {
namespace {

enum class Schedule : uint64_t { fresh, waiting, regular };

struct DodgeState {
  static constexpr uint64_t current_tag = 0x646f646765000003;
  uint64_t tag = current_tag;
  Schedule schedule = Schedule::fresh;
  DodgePlan plan;
  LawObserver observer;
  double time_to_replan = 0;   ///< Seconds.
  double time_to_hit = 0;      ///< Seconds, if it held its course.
  double time_to_decoy = 0;    ///< Seconds until it may call for another.
  int32_t threat = -1;         ///< As in Dodge, from the last planning.
  Status status = Status::ok;  ///< Likewise.
  uint32_t plans_drawn = 0;
  uint32_t wants_decoy = 0;
};

bool is_valid_dodge_state(const DodgeState& state) {
  return all_valid(state.plan.axis, state.plan.start_time, state.plan.switch_time, state.time_to_replan,
                   state.time_to_hit, state.time_to_decoy) &&
         state.observer.is_valid() && is_valid_enum(state.status, Status::unreachable) && state.threat >= -1;
}

bool is_valid_dodge_settings(const DodgeSettings& settings) {
  return all_non_negative(settings.plan_interval, settings.max_pitch, settings.decoy_time) &&
         all_valid(settings.plane_normal, settings.world_up, settings.floor, settings.ceiling);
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

/// The axes of the turns to try. The first two turn each way in the plane of the game, or level if it has
/// limits, or else in the plane of the encounter. The last two turn out of that plane.
std::array<Vec3, 4> turn_axes(const Evader& evader, const Threat& threat, Vec3 plane_normal,
                              const Airspace& airspace) {
  const Vec3 course = unit(evader.velocity);
  const Vec3 encounter_normal =
      unit(cross(course, unit(threat.position - evader.position)), cross(course, any_across(course)));
  const Vec3 level_normal =
      airspace.has_limits ? unit(across(airspace.up, course), encounter_normal) : encounter_normal;
  const Vec3 axis = unit(plane_normal, level_normal);
  return {axis, -axis, cross(course, axis), -cross(course, axis)};
}

/// The plans to score, in order of preference.
class Candidates {
 public:
  void add(Vec3 axis, double start_time, double switch_time) {
    plans[count_++] = {axis, std::max(start_time, 0.0), std::max({switch_time, start_time, 0.0})};
  }

  /// The plan with its start and its switch moved, each way.
  void add_refinements(const DodgePlan& plan, double step) {
    for (const double change : {step, -step}) {
      if (plan.switch_time > 0) add(plan.axis, plan.start_time, plan.switch_time + change);
      if (plan.start_time > 0) add(plan.axis, plan.start_time + change, plan.switch_time + change);
    }
  }

  /// Fills up with the next plans of the R2 sequence (Roberts, 2018), which spreads points evenly over a
  /// square.
  void add_new_plans(std::span<const Vec3> axes, double time_to_hit, double turn_rate, uint32_t& drawn) {
    constexpr double max_first_turn = 6;  // Radians: about a full circle, after which a turn repeats itself.
    constexpr double lateness = 1.3;      // A turn away can put the hit off by about this factor.
    const auto fraction = [](double x) { return x - static_cast<double>(static_cast<int64_t>(x)); };
    for (; count_ < plan_count; ++drawn) {
      const auto round = static_cast<uint32_t>(drawn / axes.size());
      const double first = fraction(round * 0.7548776662466927);
      const double second = fraction(0.5 + round * 0.5698402909980532);
      // Squared, so that more of them start at once.
      const double start = time_to_hit * first * first;
      const double turning = std::min(time_to_hit * lateness - start, max_first_turn / turn_rate) * second;
      add(axes[drawn % axes.size()], start, start + turning);
    }
  }

  DodgePlans plans;

 private:
  std::size_t count_ = 0;
};

std::size_t best_plan(const PlanColumn& scores) {
  constexpr float hysteresis = 0.02F;  // A plan must score 2% more to replace the best so far.
  std::size_t best = 0;
  for (std::size_t i = 1; i < plan_count; ++i) {
    if (scores[i] > scores[best] + std::fabs(scores[best]) * hysteresis) best = i;
  }
  return best;
}

void choose_plan(const Evader& evader, const Threat* threats, const UrgentThreats& urgent,
                 const DodgeSettings& settings, const Airspace& airspace, double dt, DodgeState& state) {
  constexpr double refining_angle = 0.15;  // Radians of the evader's turn.
  const Threat& threat = threats[urgent[0].threat];
  const ThreatLaw law = state.observer.recognises(threat, dt) ? state.observer.law() : ThreatLaw{};
  const std::array all_axes = turn_axes(evader, threat, settings.plane_normal, airspace);
  const std::span axes = std::span(all_axes).first(settings.plane_normal == Vec3{} ? 4 : 2);
  const DodgePlan current{unit(state.plan.axis), state.plan.start_time, state.plan.switch_time};

  Candidates candidates;
  candidates.add(current.axis, current.start_time, current.switch_time);
  candidates.add_refinements(current, refining_angle / evader.turn_rate);
  if (current.axis == Vec3{} || state.status != Status::ok) {
    for (const Vec3 axis : axes) candidates.add(-axis, 0, 0);  // A steady turn.
  }
  candidates.add_new_plans(axes, urgent[0].time, evader.turn_rate, state.plans_drawn);

  const PlanColumn scores = score_plans(candidates.plans, evader, threats, urgent, law, airspace);
  const std::size_t best = best_plan(scores);
  state.plan = candidates.plans[best];
  state.status = scores[best] > 0 ? Status::ok : Status::limited;
}

/// From 0 to 1, and as good as random. Two evaders are never in the same place, so they get different ones.
double phase_of(const Evader& evader) {
  Random random;
  for (const Vec3 v : {evader.position, evader.velocity}) {
    for (const double number : {v.x + 0.0, v.y + 0.0, v.z + 0.0}) {  // Adding 0 makes -0 the same as 0.
      uint64_t bits = 0;
      std::memcpy(&bits, &number, sizeof bits);
      random = {static_cast<uint64_t>(random_share(random) * 0x1p53) ^ bits};
    }
  }
  return random_share(random);
}

// Evaders that are made on one tick would all plan on the same ticks. So each puts off its first plan by its
// own share of the interval, as if it had been flying for a while already. It waits less for a hit that is
// near, and the interval after that plan is varied to make up for it.
void replan(const Evader& evader, const Threat* threats, int32_t threat_count, const DodgeSettings& settings,
            const Airspace& airspace, double dt, DodgeState& state) {
  constexpr double max_wait_share = 0.1;  // Of the time to the hit.
  const UrgentThreats urgent = most_urgent_threats(evader, threats, threat_count);
  const Warning& first = urgent[0];
  const bool will_be_hit = first.status == Status::ok;
  state.threat = will_be_hit ? first.threat : -1;
  state.time_to_hit = first.time;
  state.time_to_replan = settings.plan_interval;

  if (state.schedule == Schedule::fresh && dt > 0) {
    state.schedule = Schedule::waiting;
    const double longest = will_be_hit ? max_wait_share * first.time : max_input;
    const double wait = phase_of(evader) * std::min(settings.plan_interval, longest);
    if (wait > dt) {
      state.time_to_replan = wait - dt / 2;
      return;
    }
  }
  if (state.schedule == Schedule::waiting) {
    state.schedule = Schedule::regular;
    state.time_to_replan *= phase_of(evader) + 1.0 / 2;
  }
  if (will_be_hit && all_positive(evader.turn_rate, length(evader.velocity))) {
    choose_plan(evader, threats, urgent, settings, airspace, dt, state);
  } else {
    state.plan = {};
    state.status = will_be_hit ? Status::limited : Status::ok;
  }
}

/// The plan's turn, or as near to it as the airspace allows.
Vec3 turn_within(const Airspace& airspace, const Evader& evader, Vec3 axis, double dt) {
  const Vec3 wanted = unit(axis) * evader.turn_rate;
  if (!airspace.has_limits || !all_positive(dt, length(evader.velocity))) return wanted;
  const Vec3 course = unit(evader.velocity);
  const Vec3 turned = rotate(rotation(wanted * dt), course);
  const Vec3 allowed = airspace.allowed(turned, evader.velocity * dt);
  if (allowed == turned) return wanted;
  const Vec3 turn = turn_between(course, allowed);
  return unit(turn) * std::min(length(turn) / dt, evader.turn_rate);
}

void update_decoy(DodgeState& state, const Threat* threats, double decoy_time, double dt) {
  const bool is_cornered =
      state.status == Status::limited && state.threat >= 0 && threats[state.threat].turn_rate > 0;
  state.time_to_decoy = std::min(state.time_to_decoy, decoy_time);
  state.wants_decoy =
      is_cornered && dt > 0 && state.time_to_hit < decoy_time && state.time_to_decoy <= 0 ? 1 : 0;
  state.time_to_decoy = state.wants_decoy != 0 ? decoy_time : std::max(state.time_to_decoy - dt, 0.0);
  state.time_to_hit = std::max(state.time_to_hit - dt, 0.0);
}

}  // namespace
}  // namespace evade_detail

Dodge dodge(const Evader& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory, double dt,
            const DodgeSettings& settings) {
  using namespace evade_detail;
  if (!is_valid_evader(evader) || !is_valid_array(threats, threat_count) || !all_non_negative(dt) ||
      !is_valid_dodge_settings(settings)) {
    return {.status = Status::invalid, .velocity = is_valid(evader.velocity) ? evader.velocity : Vec3{}};
  }
  auto state = load_state<DodgeState>(memory);
  if (!is_valid_dodge_state(state)) state = {};
  const Airspace airspace(evader, settings);

  // Replanning and the plan's changes each happen on the tick that starts nearest to their time.
  state.time_to_replan = std::min(state.time_to_replan, 2 * settings.plan_interval);
  if (state.time_to_replan <= dt / 2 || state.threat >= threat_count) {
    replan(evader, threats, threat_count, settings, airspace, dt, state);
  }
  if (state.threat >= 0 && is_valid_threat(threats[state.threat]))
    state.observer.observe(evader, threats[state.threat], dt);
  const Vec3 angular_velocity = turn_within(airspace, evader, state.plan.axis_at(dt / 2), dt);
  state.plan.start_time = std::max(state.plan.start_time - dt, 0.0);
  state.plan.switch_time = std::max(state.plan.switch_time - dt, 0.0);
  state.time_to_replan -= dt;
  update_decoy(state, threats, settings.decoy_time, dt);
  store_state(state, memory);
  return {state.status, angular_velocity, rotate(rotation(angular_velocity * dt), evader.velocity),
          state.threat};
}

bool should_drop_decoy(const DodgeMemory& memory) {
  return load_state<evade_detail::DodgeState>(memory).wants_decoy == 1;
}

}  // namespace skua
