// Scores an evader's plan by simulating it against a simple model of the threats.
#pragma once

#include <array>

#include "skua/evade.h"

namespace skua::evade_detail {

/// How many threats a rollout simulates. More would be safer in a crowd, and slower.
inline constexpr std::size_t max_pursuers = 3;

/// The most urgent threats, in order. Unused places have a `threat` of -1.
using UrgentThreats = std::array<Warning, max_pursuers>;

/// A turn at the full rate about one axis, and then about another. An axis is unit, or zero to fly straight.
struct DodgePlan {
  Vec3 first_axis;
  Vec3 second_axis;
  double switch_time = 0;  ///< Seconds from now.
};

/// A threat as a rollout models it: it keeps its speed, and turns as hard as it can to lead the evader.
struct Pursuer {
  Vec3 position;  ///< Relative to where the evader starts.
  Vec3 heading;   ///< Unit.
  double speed = 0;
  double turn_rate = 0;
  double hit_radius = 0;  ///< The sum of its radius and the evader's.
  double lifetime = 0;    ///< Seconds.
};

class Rollout {
 public:
  /// The evader's speed and turn rate must be above 0, and there must be at least one urgent threat.
  Rollout(const Evader& evader, const Threat* threats, const UrgentThreats& urgent);

  /// Higher is better. Above 0, the evader escapes and this is the narrowest miss. From -1 to 0 it is hit,
  /// and a later hit scores more.
  [[nodiscard]] double score(const DodgePlan& plan) const;

 private:
  Vec3 course_;  ///< Unit: the evader's direction at the start.
  double speed_;
  double turn_rate_;
  double max_turn_rate_;  ///< Of the evader and all the pursuers. It sets the step.
  double horizon_;        ///< Seconds.
  std::array<Pursuer, max_pursuers> pursuers_{};
  std::size_t pursuer_count_ = 0;
};

}  // namespace skua::evade_detail
