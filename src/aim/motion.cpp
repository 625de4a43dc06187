#include "aim/motion.h"

#include <algorithm>

#include "math/validate.h"
#include "skua/vector.h"

namespace skua::aim_detail {

Drag drag_after(double drag, double time) {
  const double decay = drag * time;
  if (decay == 0) return {1, time, time * time / 2};
  if (decay > 0.1) {
    const double fade = exp(-decay);
    const double coasted = (1 - fade) / drag;
    return {fade, coasted, (time - coasted) / drag};
  }
  // The closed form cancels under light drag, so sum its series.
  static constexpr double reciprocals[] = {1.0 / 11, 1.0 / 10, 1.0 / 9, 1.0 / 8, 1.0 / 7,
                                           1.0 / 6,  1.0 / 5,  1.0 / 4, 1.0 / 3};
  double series = 1;
  for (const double reciprocal : reciprocals) series = 1 - decay * reciprocal * series;
  const double kept = 1 - decay * series / 2;
  return {1 - decay * kept, time * kept, time * time * series / 2};
}

Reach reach_after(const Shooter& shooter, const Shot& shot, const Drag& drag, double time) {
  Reach reach{shooter.muzzle_forward + shot.speed * drag.coasted, shot.speed * drag.fade};
  if (shot.acceleration == 0) return reach;
  const bool burnt_out = shot.burn_time > 0 && time > shot.burn_time;
  const Drag burn = burnt_out ? drag_after(shot.drag, shot.burn_time) : drag;
  const Drag since = burnt_out ? drag_after(shot.drag, time - shot.burn_time) : Drag{};
  reach.distance += shot.acceleration * (burn.pushed + burn.coasted * since.coasted);
  reach.speed += shot.acceleration * burn.coasted * since.fade;
  return reach;
}

Travel travel_after(const AimTarget& target, double time) {
  Travel travel{(target.velocity + target.acceleration * (time / 2)) * time,
                target.velocity + target.acceleration * time};
  if (target.angular_velocity == Vec3{}) return travel;
  const Vec3 axis = unit(target.angular_velocity);
  const Vec3 ahead = across(target.velocity, axis);
  const Vec3 inward = cross(axis, ahead);
  // The chord of the arc points half-way round it.
  const double half = length(target.angular_velocity) * time / 2;
  const double sine = sin(half);
  const double cosine = cos(half);
  const Vec3 chord = (ahead * cosine + inward * sine) * (half > 0 ? sine / half : 1);
  travel.circling_velocity = ahead * (1 - 2 * sine * sine) + inward * (2 * sine * cosine);
  travel.moved = (target.velocity - ahead + chord + target.acceleration * (time / 2)) * time;
  travel.velocity += travel.circling_velocity - ahead;
  return travel;
}

double longest_flight(const Shot& shot) {
  const double lifetime = shot.lifetime > 0 ? shot.lifetime : max_double;
  if (shot.range == 0) return lifetime;
  if (shot.acceleration == 0) return std::min(lifetime, shot.range / shot.speed);
  const double last_speed = std::sqrt(shot.speed * shot.speed + 2 * shot.acceleration * shot.range);
  double time = 2 * shot.range / (shot.speed + last_speed);
  if (shot.burn_time > 0 && time > shot.burn_time) {
    const double max_speed = shot.speed + shot.acceleration * shot.burn_time;
    time = shot.burn_time + (shot.range - (shot.speed + max_speed) / 2 * shot.burn_time) / max_speed;
  }
  return std::min(lifetime, time);
}

Vec3 muzzle_offset(const Shooter& shooter, Vec3 direction) {
  const Vec3 along = direction * shooter.muzzle_forward;
  if (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) return along;
  const Vec3 side = any_across(direction, unit(shooter.up));
  return along + side * shooter.muzzle_side + cross(direction, side) * shooter.muzzle_up;
}

void point_barrel(const Shooter& shooter, const Shot& shot, Vec3 direction, AimResult& result) {
  result.direction = direction;
  result.muzzle = shooter.position + muzzle_offset(shooter, direction);
  result.velocity = is_beam(shot) ? Vec3{} : shooter.velocity * shot.inherit_share + direction * shot.speed;
}

bool is_usable(const Shooter& shooter, const Shot& shot, const AimSettings& settings) {
  const bool moves =
      is_beam(shot) || all_positive(shot.speed) || (shot.speed >= 0 && all_positive(shot.acceleration));
  const bool has_up =
      (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) || all_positive(length(shooter.up));
  return moves && has_up && shot.inherit_share <= 1 &&
         (settings.trajectory == Trajectory::low || settings.trajectory == Trajectory::high) &&
         all_valid(shooter.position, shooter.velocity, shooter.muzzle_side, shooter.muzzle_up, shooter.up,
                   settings.gravity) &&
         all_non_negative(shooter.muzzle_forward, shot.range, shot.lifetime, shot.inherit_share, shot.drag,
                          shot.acceleration, shot.burn_time);
}

bool is_usable(const AimTarget& target) {
  return all_valid(target.position, target.velocity, target.acceleration, target.angular_velocity);
}

}  // namespace skua::aim_detail
