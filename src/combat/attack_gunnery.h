// Where a fixed gun must point, how likely a shot is to hit, and whether it could hit a friend.
#pragma once

#include "combat/attack_estimate.h"

namespace skua::attack_detail {

/// A gun as the planner sees it: straight shots at a steady speed.
struct GunModel {
  double speed;  ///< The mean over the flight.
  double reach;  ///< As far as a shot flies, or as far as it is of any use.
  double inherit_share;

  [[nodiscard]] double max_flight_time() const { return reach / speed; }
};

bool is_valid_gun(const Shot& gun);

/// `size` is the radius of the target, and above 0.
GunModel model_of(const Shot& gun, const Craft& craft, double size);

/// Seconds for a shot to meet a target at an offset, with a steady velocity relative to the shot's launch
/// frame. |offset + velocity t| = speed t gives t = |offset|^2 / (sqrt(c^2 + (speed^2 - v^2) |offset|^2) -
/// c), with c = offset . velocity. It is at most `max_time`, which is also the answer if they never meet.
inline double flight_time(Vec3 offset, Vec3 velocity, double speed, double max_time) {
  const double squared = dot(offset, offset);
  const double opening = dot(offset, velocity);
  const double discriminant = opening * opening + (speed * speed - dot(velocity, velocity)) * squared;
  const double divisor = discriminant > 0 ? std::sqrt(discriminant) - opening : 0;
  return divisor * max_time > squared ? squared / divisor : max_time;
}

struct FiringSolution {
  Vec3 direction;   ///< Unit, for the gun.
  Vec3 rate;        ///< Its change in a second, if the ship does not accelerate.
  double time;      ///< Of flight.
  double distance;  ///< That the shot flies from the ship: a miss is this times the gun's error in radians.
  bool is_in_reach;
};

FiringSolution solve_firing(const Craft& craft, const Shot& gun, const GunModel& model,
                            const EnemyMotion& enemy, double size, Vec3 shot_gravity, double horizon);

/// The chance that a shot along a unit `barrel` hits a target of radius `size`, whose forecast has a `doubt`.
double hit_chance(const FiringSolution& solution, Vec3 barrel, double size, double doubt);

/// Whether a shot along `barrel` could hit one of the friends within `duration` seconds.
bool endangers_friend(const Craft& craft, const Shot& gun, Vec3 barrel, double duration, Vec3 shot_gravity,
                      const Obstacle* friends, int32_t friend_count);

}  // namespace skua::attack_detail
