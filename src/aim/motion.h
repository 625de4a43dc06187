// How shots and targets move, in closed form.
//
// Under linear drag k, a body with velocity v and constant acceleration a obeys v' = a - k v. After a time t:
//
//   velocity     = v exp(-k t) + a E1        where E1 = (1 - exp(-k t)) / k
//   displacement = v E1        + a E2        where E2 = (t - E1) / k
//
// and with no drag E1 = t and E2 = t² / 2. This is linear, so a shot's displacement is the sum of two parts:
// one from gravity and the inherited velocity, and one along the barrel from the muzzle speed and the motor.
// Only the second depends on the aim, and only in direction. Every place that a shot could be at time t
// therefore lies on one sphere, with the first part as its centre and the length of the second as its radius.
#pragma once

#include "math/validate.h"
#include "skua/aim.h"

namespace skua::aim_detail {

/// The factors of the formulas above, for one drag and one time.
struct DragFactors {
  double decay = 1;            ///< exp(-k t).
  double first_integral = 0;   ///< E1.
  double second_integral = 0;  ///< E2.
};
DragFactors drag_factors(double drag, double time);

/// A shot's progress along its barrel's line, from the gun's pivot.
struct Reach {
  double distance = 0;
  double speed = 0;
};
Reach reach_after(const Shooter& shooter, const Shot& shot, const DragFactors& drag, double time);

struct TargetMotion {
  Vec3 displacement;
  Vec3 velocity;
  Vec3 circling_velocity;  ///< The part of that velocity which rotates with the target's turn.
};
TargetMotion predict_target(const AimTarget& target, double time);

inline bool is_beam(const Shot& shot) { return shot.instant || shot.speed > max_input; }

/// The flight time that the shot's range and lifetime allow.
double max_flight_time(const Shot& shot);

/// From the pivot to the muzzle, with the barrel along a unit direction.
Vec3 muzzle_offset(const Shooter& shooter, Vec3 direction);

/// Sets a result's direction, and the muzzle and velocity that follow from it.
void set_direction(const Shooter& shooter, const Shot& shot, Vec3 direction, AimResult& result);

bool is_valid_gun(const Shooter& shooter, const Shot& shot, const AimSettings& settings);
bool is_valid_target(const AimTarget& target);

}  // namespace skua::aim_detail
