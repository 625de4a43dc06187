// The shooting method, for the shots of flight.h and for a barrel at a fixed elevation.
//
// For one time of flight, a trial shot gives the three factors, and they give the launch that comes nearest
// to the target then. Repeating that settles on a launch and on the gap that it leaves. A hit is a time with
// no gap: a geometric series of times brackets it, and the Illinois method closes in.
#pragma once

#include "aim/flight.h"

namespace skua::aim_detail {

struct Solution {
  MissReason reason = MissReason::none;
  double time = 0;
  Vec3 offset;       ///< From the pivot to the point to lay the gun on.
  double speed = 0;  ///< At the muzzle; only from `shoot_for_speed`.
};

/// The target must be further off than the muzzle. `cause` is the reason to give if there is no hit.
Solution shoot_for_direction(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                             const AimSettings& settings, MissReason cause);

/// Gravity must not be zero, and the shot's `speed` is the greatest allowed.
/// The solution's `offset` is the barrel's unit direction.
Solution shoot_for_speed(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                         const AimSettings& settings, double elevation);

}  // namespace skua::aim_detail
