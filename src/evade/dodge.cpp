// A plan is one turn held for a while and then another. Each is played out against a model of the threats,
// and the plan in hand competes with the new ones so that the evader does not dither.
#include <algorithm>
#include <array>

#include "evade/threats.h"
#include "math/memory.h"
#include "skua/vector.h"

namespace skua {
namespace evade_detail {

constexpr std::size_t most_feared = 3;

struct Plan {
  Vec3 first_axis;  ///< Unit, or zero to hold the course.
  Vec3 second_axis;
  double switch_time = 0;
};

struct DodgeState {
  static constexpr uint64_t current_tag = 0x646f646765000001;
  uint64_t tag = current_tag;
  Plan plan;
  double next_think = 0;
  int32_t threat = -1;
  Status status = Status::ok;
};

struct Outcome {
  double score;  ///< From -1 to 0 for a hit, later being higher; above 0 for an escape.
  [[nodiscard]] bool escapes() const { return score > 0; }
};

/// A unit direction turned towards a unit side by a small angle. The series is close enough for a forecast.
inline Vec3 nudged(Vec3 direction, Vec3 side, double angle) {
  const Vec3 turned = direction + side * (angle + angle * angle * angle / 3);
  return turned / std::sqrt(dot(turned, turned));
}

/// A threat that leads the evader, in a frame where the evader's start is the origin.
struct Hunter {
  Vec3 position;
  Vec3 heading;
  double speed = 0;
  double turn_rate = 0;
  double reach = 0;
  double life = 0;

  [[nodiscard]] double time_to_go(Vec3 offset, Vec3 prey_velocity) const {
    const double range = std::sqrt(dot(offset, offset));
    return range * range /
           std::max({dot(offset, heading * speed - prey_velocity), range * speed / 2, 1e-300});
  }

  void fly(Vec3 aim, double dt) {
    const Vec3 sideways = across(aim, heading);
    const double aside = std::sqrt(dot(sideways, sideways));
    const double ahead = dot(aim, heading);
    const Vec3 before = heading;
    if (aside > 0)
      heading =
          nudged(heading, sideways / aside, aside < ahead * turn_rate * dt ? aside / ahead : turn_rate * dt);
    position += (before + heading) * (speed * dt / 2);
  }
};

class Rehearsal {
 public:
  Rehearsal(const Evader& evader, const Threat* threats, const std::array<Warning, most_feared>& feared)
      : evader_(evader), speed_(length(evader.velocity)), fastest_turn_(evader.turn_rate) {
    for (const Warning& warning : feared) {
      if (warning.threat < 0) continue;
      const Threat& threat = threats[warning.threat];
      hunters_[count_++] = {
          threat.position - evader.position, unit(threat.velocity),
          length(threat.velocity),           threat.turn_rate,
          evader.radius + threat.radius,     threat.time_left > 0 ? threat.time_left : max_input};
      fastest_turn_ = std::max(fastest_turn_, threat.turn_rate);
    }
    // Long enough to see a first pass through even when the evader runs from it.
    horizon_ = std::min(feared[0].time * 2 + 2 / evader.turn_rate, 10 / evader.turn_rate);
  }

  [[nodiscard]] Outcome play(const Plan& plan) const {
    constexpr int most_steps = 96;
    auto hunters = hunters_;
    Vec3 position;
    Vec3 course = unit(evader_.velocity);
    double nearest = max_double;
    double time = 0;
    for (int step = 0; step < most_steps && time < horizon_; ++step) {
      const bool first = time < plan.switch_time;
      std::array<double, most_feared> times{};
      double dt = first ? std::min(0.25 / fastest_turn_, plan.switch_time - time + 1e-3 / fastest_turn_)
                        : 0.25 / fastest_turn_;
      for (std::size_t i = 0; i < count_; ++i) {
        times[i] = hunters[i].time_to_go(position - hunters[i].position, course * speed_);
        dt = std::min(dt, std::max(times[i] / 5, 0.04 / fastest_turn_));
      }
      const Vec3 turned =
          nudged(course, cross(first ? plan.first_axis : plan.second_axis, course), evader_.turn_rate * dt);
      const Vec3 moved = (course + turned) * (speed_ * dt / 2);
      for (std::size_t i = 0; i < count_; ++i) {
        Hunter& hunter = hunters[i];
        if (time > hunter.life) continue;
        const Vec3 before = position - hunter.position;
        hunter.fly(before + (course + turned) * (speed_ * times[i] / 2), dt);
        const Vec3 change = position + moved - hunter.position - before;
        const double share =
            std::clamp(-dot(before, change) / std::max(dot(change, change), 1e-300), 0.0, 1.0);
        const Vec3 gap = before + change * share;
        // A threat that is not closing says nothing about this plan.
        if (share > 0) nearest = std::min(nearest, std::sqrt(dot(gap, gap)) - hunter.reach);
      }
      position += moved;
      course = turned;
      time += dt;
      if (!(nearest > 0)) return {std::min(time / horizon_, 1.0) - 1};
    }
    return {nearest};
  }

 private:
  const Evader& evader_;
  double speed_;
  double fastest_turn_;
  double horizon_;
  std::array<Hunter, most_feared> hunters_{};
  std::size_t count_ = 0;
};

inline std::array<Warning, most_feared> most_feared_of(const Evader& evader, const Threat* threats,
                                                       int32_t count) {
  std::array<Warning, most_feared> feared;
  feared.fill({Status::invalid});
  for (int32_t i = 0; i < count; ++i) {
    Warning warning = warning_of(evader, threats[i], i);
    for (Warning& kept : feared) {
      if (matters_more(warning, kept)) std::swap(warning, kept);
    }
  }
  return feared;
}

/// The axes of the turns worth trying: both ways in the plane of the encounter, and in 3D out of it too.
inline std::size_t turn_axes(const Evader& evader, const Threat& threat, Vec3 plane_normal,
                             std::array<Vec3, 4>& axes) {
  const Vec3 course = unit(evader.velocity);
  const Vec3 encounter =
      unit(cross(course, unit(threat.position - evader.position)), cross(course, any_across(course)));
  const Vec3 axis = unit(plane_normal, encounter);
  axes = {axis, -axis, cross(course, axis), -cross(course, axis)};
  return plane_normal == Vec3{} ? 4 : 2;
}

inline void think(const Evader& evader, const Threat* threats, int32_t count, Vec3 plane_normal,
                  DodgeState& state) {
  const auto feared = most_feared_of(evader, threats, count);
  const bool in_danger = feared[0].status == Status::ok;
  state.threat = in_danger ? feared[0].threat : -1;
  state.status = in_danger ? Status::limited : Status::ok;
  if (!in_danger || !all_positive(evader.turn_rate, length(evader.velocity))) {
    state.plan = {};
    return;
  }
  const Rehearsal rehearsal(evader, threats, feared);
  Outcome best = rehearsal.play(state.plan);
  const auto consider = [&](const Plan& plan) {
    const Outcome outcome = rehearsal.play(plan);
    if (!(outcome.score > best.score + std::fabs(best.score) * 0.02)) return;
    best = outcome;
    state.plan = plan;
  };
  std::array<Vec3, 4> axes;
  const std::size_t axis_count = turn_axes(evader, threats[feared[0].threat], plane_normal, axes);
  const double span = std::min(feared[0].time, 6 / evader.turn_rate);
  for (std::size_t i = 0; i < axis_count; ++i) {
    consider({axes[i], axes[i]});
    for (const double share : {0.2, 0.45, 0.7, 1.0}) {
      consider({axes[i], -axes[i], span * share});
      consider({{}, axes[i], span * share * 0.8});
    }
  }
  const Plan found = state.plan;
  for (const double stretch : {0.85, 1.15})
    consider({found.first_axis, found.second_axis, found.switch_time * stretch});
  if (best.escapes()) state.status = Status::ok;
}

}  // namespace evade_detail

Dodge dodge(const Evader& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory, double dt,
            const DodgeSettings& settings) {
  using namespace evade_detail;
  if (!is_usable(evader, threats, threat_count) || !all_non_negative(dt, settings.plan_interval) ||
      !is_valid(settings.plane_normal)) {
    return {.status = Status::invalid, .velocity = is_valid(evader.velocity) ? evader.velocity : Vec3{}};
  }
  auto state = load_state<DodgeState>(memory);
  if (!all_valid(state.plan.first_axis, state.plan.second_axis, state.plan.switch_time, state.next_think,
                 state.status) ||
      state.status == Status::invalid || state.threat < -1)
    state = {};
  state.next_think = std::min(state.next_think, settings.plan_interval);
  if (state.next_think <= dt / 2 || state.threat >= threat_count) {
    think(evader, threats, threat_count, settings.plane_normal, state);
    state.next_think = settings.plan_interval;
  }
  const Vec3 axis = state.plan.switch_time > dt / 2 ? state.plan.first_axis : state.plan.second_axis;
  state.plan.switch_time = std::max(state.plan.switch_time - dt, 0.0);
  state.next_think -= dt;
  store_state(state, memory);
  const Vec3 spin = unit(axis) * evader.turn_rate;
  return {state.status, spin, rotate(rotation(spin * dt), evader.velocity), state.threat};
}

}  // namespace skua
