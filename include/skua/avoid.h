// Keeping clear of ships and obstacles, for a ship that must turn before it can push.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// A sphere to keep clear of.
struct Obstacle {
  Vec3 position = {};      ///< Of its centre.
  Vec3 velocity = {};      ///< Per second.
  Vec3 acceleration = {};  ///< Now; it is taken to last about as long as the ship takes to turn round.
  double radius = 0;       ///< 0 or more.
  double agility = 0;      ///< The acceleration that it may suddenly use: a ship's own, 0 for a rock.
};

/// A planned stretch of thrust.
struct Burn {
  double start = 0;     ///< Seconds from now; 0 or more.
  double duration = 0;  ///< Seconds; 0 for no burn.
  Vec3 change = {};     ///< Of the ship's velocity over it, net of gravity and drag.
};

/// The ship that keeps clear.
struct Avoider {
  Vec3 position = {};        ///< Of its centre.
  Vec3 velocity = {};        ///< Per second.
  Vec3 heading = {1, 0, 0};  ///< The way that its engine pushes; any length but 0.
  double radius = 0;         ///< 0 or more.
  double acceleration = 0;   ///< That it has to spare; 0 or more.
  double flip_time = 0;      ///< Seconds to turn right round; 0 or more.
  double max_speed = 0;      ///< 0 for no limit.
  Vec3 plane_normal = {};    ///< Of the plane that it keeps to; zero in 3D.
  Burn first_burn = {};      ///< What it would do with nothing in the way.
  Burn second_burn = {};     ///< And after that.
};

struct AvoidSettings {
  /// The gap to keep between hulls; 0 for the ship's own radius plus a twentieth of the obstacle's.
  double clearance = 0;
  double foresight =
      1;  ///< How far to look ahead, as a multiple of what the ship's agility calls for; above 0.
};

struct Avoidance {
  /// ok: the plan is clear. limited: make the burn below instead. unreachable: no burn found avoids contact.
  Status status = Status::ok;
  Vec3 change = {};       ///< The change of velocity to make now, unless the status is ok.
  int32_t obstacle = -1;  ///< The index of the most pressing obstacle, or -1.
  double time = 0;        ///< Seconds, when unreachable.
};

/// One for each ship; zero is fresh.
struct AvoidMemory {
  uint64_t opaque[12] = {};
};

/// Checks the ship's plan against the obstacles and, if it comes too near, finds the least change that does
/// not. Ships that all call it pass each other on the same side. Obstacles that are not numbers are skipped.
Avoidance avoid(const Avoider& ship, const Obstacle* obstacles, int32_t obstacle_count, AvoidMemory& memory,
                double dt, const AvoidSettings& settings = {});

/// How far away an obstacle of at most this speed and radius can matter: the radius for find_near().
double avoid_range(const Avoider& ship, double obstacle_speed, double obstacle_radius,
                   const AvoidSettings& settings = {});

}  // namespace skua
