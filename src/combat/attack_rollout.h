// Flies a plan in a coarse model of the fight, and says what it costs.
#pragma once

#include <array>

#include "combat/attack_gunnery.h"

namespace skua::attack_detail {

inline constexpr std::size_t max_plan_steps = 6;

/// What the ship does for one step of a plan. It has no padding, and is stored in a caller's memory.
struct Action {
  /// Unit. The heading to turn to. While the gun is aimed, it is the way to push with side thrusters.
  Vec3 direction;
  int32_t throttle = 1;  ///< 1, 0, or -1 for reverse.
  int32_t aims = 1;      ///< 1 to keep the gun on its lead.

  bool operator==(const Action& other) const {
    return direction == other.direction && throttle == other.throttle && aims == other.aims;
  }
};

using Actions = std::array<Action, max_plan_steps>;

/// What the ship wants beyond the plan's end, by its style and by where it is.
struct Priorities {
  double offence = 1;       ///< The gain for hitting.
  double defence = 1;       ///< Multiplies the cost of being in an enemy's sights.
  double range = 0;         ///< The distance that it likes to fight at.
  double max_crossing = 0;  ///< The most speed across the line of sight that is of use.
  double travel = 0;        ///< From 0 in position to 1 out of it, where only `velocity` matters.
  Vec3 velocity;            ///< The one that takes it into position.
  Vec3 burn;                ///< Towards that velocity; of length 1 if the engine must point there, or less.
};

/// An enemy at the end of a step. Positions here are measured from where the ship starts.
struct EnemyPoint {
  Vec3 position;
  Vec3 velocity;
  Vec3 acceleration;
  double readiness;  ///< 0 to 1: whether it can have turned its guns on the ship by then.
};

using EnemyPath = std::array<EnemyPoint, max_plan_steps>;

/// A shot that could hit, and the step in which it passes.
struct PassingShot {
  Vec3 position;
  Vec3 velocity;
  double radius;  ///< Its own and the ship's.
  double time;    ///< Of its closest approach, if the ship holds its course.
  double time_left;
};

/// Everything that a plan's cost depends on. It is set up once for all the plans that are compared.
struct Fight {
  static constexpr std::size_t max_enemies = 3;
  static constexpr std::size_t max_shots = 8;

  Craft craft;  ///< With a unit heading, a turn rate above 0, and a unit or zero plane normal.
  GunModel gun;
  Vec3 gun_axes;  ///< The gun's unit direction, as (heading, left, up).
  Priorities priorities;
  double target_size;
  double doubt;
  double awareness;   ///< 0 to 1: how much the pilot minds being shot at.
  double horizon;     ///< Seconds in a whole plan.
  double first_step;  ///< Seconds: what is left of the step that is under way.
  std::size_t step_count;
  Action current;                              ///< What the ship has been doing.
  std::array<EnemyPath, max_enemies> enemies;  ///< The target first.
  std::size_t enemy_count;
  std::array<PassingShot, max_shots> shots;
  std::size_t shot_count;

  [[nodiscard]] double step() const { return horizon / max_plan_steps; }
};

/// The acceleration that an action asks of the engines, at a unit heading.
inline Vec3 thrust_of(const Action& action, const Craft& craft, Vec3 heading) {
  const double axial =
      action.throttle * (action.throttle > 0 ? craft.acceleration : craft.reverse_acceleration);
  if (craft.side_acceleration == 0) return heading * axial;
  return heading * axial + across(action.direction, heading) * craft.side_acceleration;
}

/// Lower is better. It is NaN if the numbers overflow.
double plan_cost(const Fight& fight, const Actions& actions);

}  // namespace skua::attack_detail
