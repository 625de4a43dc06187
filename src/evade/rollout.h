// Scores an evader's plan by simulating it against a simple model of the threats.
#pragma once

#include <array>

#include "evade/airspace.h"
#include "evade/threat_law.h"
#include "skua/evade.h"

namespace skua::evade_detail {

/// How many threats a rollout simulates. More would be safer in a crowd, and slower.
inline constexpr std::size_t max_pursuers = 3;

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

/// A threat as a rollout models it: it keeps its speed, and steers by its law.
struct Pursuer {
  Vec3 position;  ///< Relative to where the evader starts.
  Vec3 heading;   ///< Unit.
  double speed = 0;
  double turn_rate = 0;
  double hit_radius = 0;  ///< The sum of its radius and the evader's.
  double lifetime = 0;    ///< Seconds.
  ThreatLaw law;
};

class Rollout {
 public:
  /// The evader's speed and turn rate must be above 0, and there must be at least one urgent threat. The law
  /// is that of the first.
  Rollout(const Evader& evader, const Threat* threats, const UrgentThreats& urgent, ThreatLaw first_law,
          const Airspace& airspace);

  /// Higher is better. Above 0, the evader escapes and this is the narrowest miss. From -1 to 0 it is hit,
  /// and a later or more glancing hit scores more.
  [[nodiscard]] double score(const DodgePlan& plan) const;

 private:
  Airspace airspace_;
  Vec3 course_;  ///< Unit: the evader's direction at the start.
  double speed_;
  double turn_rate_;
  double max_turn_rate_;  ///< Of the evader and all the pursuers. It sets the step.
  double horizon_;        ///< Seconds.
  std::array<Pursuer, max_pursuers> pursuers_{};
  std::size_t pursuer_count_ = 0;
};

}  // namespace skua::evade_detail
