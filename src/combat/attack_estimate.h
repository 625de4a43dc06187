// Learns how an opponent flies, and forecasts its path.
#pragma once

#include "math/step_clock.h"
#include "skua/combat.h"

namespace skua::attack_detail {

/// An opponent's motion. Its acceleration is heading * thrust + drift, within its top speed.
struct EnemyMotion {
  Vec3 position;
  Vec3 velocity;
  Vec3 heading;       ///< Unit, or zero if not known.
  Vec3 heading_rate;  ///< The heading's change in a second.
  Vec3 drift;         ///< The acceleration that its engine does not explain: gravity, drag, side thrusters.
  double thrust = 0;
  double max_speed = 0;  ///< 0 for no limit.
  Vec3 lead;  ///< Where it would point to fire on the ship; zero if not known. A turn that gets there ends.
  Vec3 lead_rate;  ///< The lead's change in a second.
};

/// Stored in a caller's memory.
struct EnemyEstimate {
  EnemyMotion motion;
  StepClock clock;
  Vec3 last_acceleration;
  double jitter = 0;  ///< The mean change of its acceleration from tick to tick.
  /// The mean error of a forecast, as the steady acceleration that would have made it.
  double doubt = 0;
  Vec3 expected_position;  ///< A forecast that is waiting to be checked,
  Vec3 expected_velocity;
  double expected_in = 0;  ///< for this many seconds from now.
  uint64_t sightings = 0;
};

/// Adds a sighting, and returns the seconds since the last. Until it has seen better, it takes the opponent
/// to be like the `own` ship. `check_time` is a typical flight of a shot, over which the doubt is measured.
double observe_enemy(EnemyEstimate& estimate, const Opponent& seen, const Craft& own, double check_time,
                     double horizon, double dt);

/// One step of a forecast. The enemy's turn fades over the `horizon`.
void advance_enemy(EnemyMotion& enemy, double step, double horizon);

/// A forecast over a shot's flight, in a few steps.
EnemyMotion enemy_after(EnemyMotion enemy, double time, double horizon);

}  // namespace skua::attack_detail
