// Collision avoidance for a ship that must turn before it can accelerate.
//
// If the ship flies by skua/pilot.h, use keep_clear() there, which calls this.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// A sphere to keep clear of.
struct Obstacle {
  Vec3 position = {};  ///< Of its centre.
  Vec3 velocity = {};  ///< Length per second.
  /// Its present acceleration. This is assumed to last about twice as long as the ship needs to turn round or
  /// to move aside.
  Vec3 acceleration = {};
  double radius = 0;   ///< 0 or more.
  double agility = 0;  ///< The acceleration that it could suddenly use; 0 for a rock.
};

/// A planned period of thrust.
struct Burn {
  double start = 0;     ///< Seconds from now; 0 or more.
  double duration = 0;  ///< Seconds; 0 for no burn.
  Vec3 change = {};     ///< The ship's change of velocity over the burn, after gravity and drag.
};

/// The ship that is to keep clear, and its plan.
struct Avoider {
  Vec3 position = {};        ///< Of its centre.
  Vec3 velocity = {};        ///< Length per second.
  Vec3 heading = {1, 0, 0};  ///< The direction of its thrust; any length but 0.
  double radius = 0;         ///< Of its bounding sphere; 0 or more.
  double acceleration = 0;   ///< What it has left after cancelling gravity and drag; 0 or more.
  double flip_time = 0;      ///< Seconds to turn 180 degrees; 0 or more.
  double max_speed = 0;      ///< 0 for no limit.
  Vec3 plane_normal = {};    ///< Of a flat game; zero in a 3D game.
  Burn first_burn = {};      ///< The next burn that it would make with nothing in the way.
  Burn second_burn = {};     ///< The one after that.
};

struct AvoidSettings {
  /// The gap to keep between hulls; 0 for the ship's own radius plus a twentieth of the obstacle's.
  double clearance = 0;
  /// Scales the time that it looks ahead, which depends on how agile the ship is; above 0.
  double foresight = 1;
  /// From 0 to 1. Of two ships, the one with the higher holds its course for longer, so the other gives way.
  double right_of_way = 0;
  /// For keep_clear(): the seconds of avoiding without progress after which it is `stuck`; 0 to suit the
  /// ship.
  double stuck_time = 0;
};

struct Avoidance {
  /// ok: the plan is clear. limited: make `change` instead. unreachable: no burn was found that avoids a
  /// collision, and `change` is the best attempt.
  Status status = Status::ok;
  Vec3 change = {};       ///< The change of velocity to make now; zero if the status is ok.
  int32_t obstacle = -1;  ///< The index of the most dangerous obstacle, or -1.
  double time = 0;        ///< Seconds to the collision, if the status is unreachable.
};

/// What avoidance remembers between ticks. Keep one for each ship, and zero it for each new order.
struct AvoidMemory {
  uint64_t opaque[12] = {};
};

/// Checks the ship's planned burns against the obstacles. If they come too near, it searches for a safe
/// change of velocity that is close to the plan. Ships that all call it prefer to pass on the same side.
/// Invalid obstacles are skipped. `dt` must be above 0.
Avoidance avoid(const Avoider& ship, const Obstacle* obstacles, int32_t obstacle_count, AvoidMemory& memory,
                double dt, const AvoidSettings& settings = {});

/// The distance within which an obstacle of at most this speed and radius can matter to avoid(). Use it as
/// the radius for find_near(). It is 0 for an invalid argument.
double avoid_range(const Avoider& ship, double obstacle_speed, double obstacle_radius,
                   const AvoidSettings& settings = {});

}  // namespace skua
