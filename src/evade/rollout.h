// Scores an evader's plans by simulating them against a simple model of the threats.
#pragma once

#include <array>

#include "evade/airspace.h"
#include "evade/threat_law.h"
#include "skua/evade.h"

namespace skua::evade_detail {

/// How many threats a rollout simulates. More would be safer in a crowd, and slower.
inline constexpr std::size_t max_pursuers = 3;

/// How many plans are scored at once. They fill a whole number of FloatWs of each width that is used.
inline constexpr std::size_t plan_count = 16;

/// The most urgent threats, in order. Unused places have a `threat` of -1.
using UrgentThreats = std::array<Warning, max_pursuers>;

/// A wait, a turn at the full rate, and then a turn the other way.
struct DodgePlan {
  Vec3 axis;               ///< Of the first turn. Unit, or zero to fly straight.
  double start_time = 0;   ///< Seconds from now.
  double switch_time = 0;  ///< Likewise; not before the start.

  [[nodiscard]] Vec3 axis_at(double time) const {
    if (time < start_time) return {};
    return time < switch_time ? axis : -axis;
  }
};

using DodgePlans = std::array<DodgePlan, plan_count>;
using PlanColumn = std::array<float, plan_count>;

/// Higher is better. Above 0, the evader escapes, and the score is in proportion to the narrowest miss. From
/// -1 to 0 it is hit, and a later or more glancing hit scores more.
///
/// The evader's speed and turn rate must be above 0, and there must be at least one urgent threat. The law is
/// that of the first.
PlanColumn score_plans(const DodgePlans& plans, const Evader& evader, const Threat* threats,
                       const UrgentThreats& urgent, ThreatLaw first_law, const Airspace& airspace);

/// What the kernel (rollout.inc) is given. Its units make the greatest turn rate and the greatest speed 1, so
/// floats are enough at any scale.
struct Rollouts {
  using Vector = std::array<float, 3>;

  /// A threat keeps its speed, and steers by its law.
  struct Pursuer {
    Vector offset{};   ///< To the evader.
    Vector heading{};  ///< Unit.
    float speed = 0;
    float turn_rate = 0;
    float hit_radius = 0;  ///< The sum of its radius and the evader's.
    float lifetime = 0;
    ThreatLaw::Kind law = ThreatLaw::Kind::lead;
    float gain = 0;
  };

  /// As in Airspace.
  struct Limits {
    bool apply = false;
    Vector up{};
    Vector level{};  ///< Any direction across `up`.
    float room_above = 0;
    float room_below = 0;
    float max_sine = 0;
    float curvature = 0;
  };

  Vector course{};  ///< Unit: the evader's direction at the start.
  float speed = 0;
  float turn_rate = 0;
  float horizon = 0;
  Limits limits;
  std::array<Pursuer, max_pursuers> pursuers{};
  std::size_t pursuer_count = 0;

  std::array<PlanColumn, 3> axis{};
  PlanColumn start_time{};
  PlanColumn switch_time{};
};

/// Runs the kernel on the widest vectors that the processor has.
PlanColumn run_rollouts(const Rollouts& rollouts);

}  // namespace skua::evade_detail
