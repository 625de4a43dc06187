#include "aim/motion.h"

#include <algorithm>

#include "math/constant_turn.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua::aim_detail {

DragFactors drag_factors(double drag, double time) {
  constexpr double max_series_exponent = 0.1;  // below this the closed form cancels, and nine terms are exact
  const double exponent = drag * time;
  if (exponent == 0) return {1, time, time * time / 2};
  if (exponent > max_series_exponent) {
    const double decay = exp(-exponent);
    const double first_integral = (1 - decay) / drag;
    return {decay, first_integral, (time - first_integral) / drag};
  }
  // With x = k t, the Taylor series is E2 = t² / 2 (1 - x/3 (1 - x/4 (1 - ...))). The other two follow from
  // it.
  static constexpr double reciprocals[] = {1.0 / 11, 1.0 / 10, 1.0 / 9, 1.0 / 8, 1.0 / 7,
                                           1.0 / 6,  1.0 / 5,  1.0 / 4, 1.0 / 3};
  double series = 1;
  for (const double reciprocal : reciprocals) series = 1 - exponent * reciprocal * series;
  const double mean_decay = 1 - exponent * series / 2;
  return {1 - exponent * mean_decay, time * mean_decay, time * time * series / 2};
}

Reach reach_after(const Shooter& shooter, const Shot& shot, const DragFactors& drag, double time) {
  Reach reach{shooter.muzzle_forward + shot.speed * drag.first_integral, shot.speed * drag.decay};
  if (shot.acceleration == 0) return reach;
  // The motor adds speed during its burn, and that speed then decays while the shot coasts.
  const bool burnt_out = shot.burn_time > 0 && time > shot.burn_time;
  const DragFactors burn = burnt_out ? drag_factors(shot.drag, shot.burn_time) : drag;
  const DragFactors coast = burnt_out ? drag_factors(shot.drag, time - shot.burn_time) : DragFactors{};
  reach.distance += shot.acceleration * (burn.second_integral + burn.first_integral * coast.first_integral);
  reach.speed += shot.acceleration * burn.first_integral * coast.decay;
  return reach;
}

TargetMotion predict_target(const AimTarget& target, double time) {
  TargetMotion motion{(target.velocity + target.acceleration * (time / 2)) * time,
                      target.velocity + target.acceleration * time};
  if (target.angular_velocity == Vec3{}) return motion;
  const ConstantTurn turn = constant_turn(target.velocity, target.angular_velocity, time);
  motion.displacement = (target.velocity - turn.start + turn.mean + target.acceleration * (time / 2)) * time;
  motion.velocity += turn.end - turn.start;
  motion.circling_velocity = turn.end;
  return motion;
}

double max_flight_time(const Shot& shot) {
  const double lifetime = shot.lifetime > 0 ? shot.lifetime : max_double;
  if (shot.range == 0) return lifetime;
  if (shot.acceleration == 0) return std::min(lifetime, shot.range / shot.speed);
  // Under constant acceleration, v² = u² + 2 a range, and the time is the range over the mean speed.
  const double final_speed = std::sqrt(shot.speed * shot.speed + 2 * shot.acceleration * shot.range);
  double time = 2 * shot.range / (shot.speed + final_speed);
  if (shot.burn_time > 0 && time > shot.burn_time) {
    const double burnout_speed = shot.speed + shot.acceleration * shot.burn_time;
    time = shot.burn_time + (shot.range - (shot.speed + burnout_speed) / 2 * shot.burn_time) / burnout_speed;
  }
  return std::min(lifetime, time);
}

Vec3 muzzle_offset(const Shooter& shooter, Vec3 direction) {
  const Vec3 along = direction * shooter.muzzle_forward;
  if (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) return along;
  const Vec3 side = any_across(direction, unit(shooter.up));
  return along + side * shooter.muzzle_side + cross(direction, side) * shooter.muzzle_up;
}

void set_direction(const Shooter& shooter, const Shot& shot, Vec3 direction, AimResult& result) {
  result.direction = direction;
  result.muzzle = shooter.position + muzzle_offset(shooter, direction);
  result.velocity = is_beam(shot) ? Vec3{} : shooter.velocity * shot.inherit_share + direction * shot.speed;
}

bool is_valid_gun(const Shooter& shooter, const Shot& shot, const AimSettings& settings) {
  const bool moves =
      is_beam(shot) || all_positive(shot.speed) || (shot.speed >= 0 && all_positive(shot.acceleration));
  const bool has_up =
      (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) || all_positive(length(shooter.up));
  return moves && has_up && shot.inherit_share <= 1 && is_valid_enum(settings.trajectory, Trajectory::high) &&
         all_valid(shooter.position, shooter.velocity, shooter.muzzle_side, shooter.muzzle_up, shooter.up,
                   settings.gravity) &&
         all_non_negative(shooter.muzzle_forward, shot.range, shot.lifetime, shot.inherit_share, shot.drag,
                          shot.acceleration, shot.burn_time, settings.step, settings.quadratic_drag);
}

bool is_valid_target(const AimTarget& target) {
  return all_valid(target.position, target.velocity, target.acceleration, target.angular_velocity);
}

}  // namespace skua::aim_detail
