// Sharing out targets: which of many guns or missiles should take which of many targets. In 2D, z is 0.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// A gun, or a missile that is in flight or on its rail.
struct Attacker {
  Vec3 position = {};        ///< Of the gun or the missile.
  Vec3 heading = {1, 0, 0};  ///< Where it points now; any length but 0.
  double turn_rate = 0;      ///< Radians a second; 0 if it need not turn.
  double speed = 0;          ///< Of its shot or of itself; 0 for a beam that arrives at once.
  double range = 0;          ///< The furthest point at which it can hit; 0 for no limit.
  double ready_time = 0;     ///< Seconds until it can fire; 0 or more.
  double damage = 1;         ///< Of one hit; above 0.
  double hit_chance = 1;     ///< 0 to 1.
  Vec3 arc_axis = {};        ///< The middle of the directions in which it can fire; zero for all round.
  double cone = pi;          ///< How far from that axis it can fire, radians.
};

/// Something to destroy.
struct AssignTarget {
  uint32_t id = 0;             ///< The game's own, not 0, and the same from tick to tick.
  Vec3 position = {};          ///< Now.
  Vec3 velocity = {};          ///< Units a second.
  double worth = 1;            ///< Of destroying it, compared with the others; 0 or more.
  double hit_points = 1;       ///< That it has left; above 0.
  double incoming_damage = 0;  ///< Expected from shots already on their way that are not among the attackers.
  double time_left = 0;        ///< Seconds until it strikes or escapes, and a hit is too late; 0 for never.
};

/// One attacker's target. Keep the list and pass it back on the next tick; start with defaults.
struct Assignment {
  uint32_t target_id = 0;  ///< 0 for none: hold fire.
  int32_t target = -1;     ///< Its index among the targets, or -1.
  double time = 0;         ///< Seconds until the hit, with the wait and the turn.
  int32_t rest = 0;        ///< Private: calls until it next looks for a better target.
};

struct AssignSettings {
  /// Seconds; above 0. A hit that takes this long is worth an eighth less than one now.
  double patience = 3;
  /// An attacker leaves its target only for a gain of this fraction of its value; 0 or more.
  double loyalty = 0.1;
};

struct AssignResult {
  Status status = Status::invalid;  ///< limited if a target that is worth something is left with no attacker.
  double expected_worth = 0;        ///< That these attackers are expected to destroy.
};

/// The number of doubles of scratch that assign_targets() needs; 0 if there are over a million pairs.
int32_t assign_scratch_count(int32_t attacker_count, int32_t target_count);

/// Shares the attackers out so as to destroy the most worth, soon, with no overkill. There must be an
/// assignment for each attacker. Invalid attackers and targets are passed over. Call it every tick: it
/// improves on the assignments that it is given, and changes few of them. In a big fight, attackers take
/// turns to look for a better target, except those that are new or have lost theirs.
AssignResult assign_targets(const Attacker* attackers, int32_t attacker_count, const AssignTarget* targets,
                            int32_t target_count, Assignment* assignments, int32_t assignment_count,
                            double* scratch, int32_t scratch_count, const AssignSettings& settings = {});

}  // namespace skua
