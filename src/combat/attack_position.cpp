// A plan is shorter than it takes to turn round and change the range. So a ship that is out of position is
// given a velocity to reach, as in an arrival: the fastest at which it can still flip and brake in the gap.
//
// Speeds are measured in sqrt(acceleration * reach), the speed of a circle one reach wide. A ship whose top
// speed is no more than about that never strays far, and with a nose gun it needs none of this.
#include "combat/attack_position.h"

#include "combat/attack_tuning.h"

namespace skua::attack_detail {
namespace {

/// The speed v with gap = v flip_time + v^2 / (2 braking), with the sign of the gap.
double arrival_speed(const pilot_detail::ShipModel& ship, double gap) {
  constexpr double braking_share = 0.7;  // The rest allows for the enemy's own moves.
  const double braking = braking_share * ship.craft.acceleration;
  const double wait = braking * ship.flip_time;
  return std::copysign(std::sqrt(wait * wait + 2 * braking * std::fabs(gap)) - wait, gap);
}

/// 0 up to a tolerance, and 1 from twice that.
double beyond(double error, double tolerance) { return std::clamp(error / tolerance - 1, 0.0, 1.0); }

/// To turn its tail on an enemy that keeps up is only to be shot without reply.
bool can_outrun(const Craft& craft, const EnemyMotion& enemy, Vec3 sight) {
  constexpr double max_chase_share = 0.5;  // Of the ship's own thrust and top speed.
  const double chase_thrust = -dot(enemy.heading, sight) * enemy.thrust;
  const double chase_speed = -dot(enemy.velocity, sight);
  return chase_thrust < max_chase_share * craft.acceleration &&
         (craft.max_speed == 0 || chase_speed < max_chase_share * craft.max_speed);
}

}  // namespace

Priorities priorities_of(const AttackSettings& settings, bool is_retreating,
                         const pilot_detail::ShipModel& ship, const EnemyMotion& enemy, const Fight& fight) {
  // In reaches, or for the tolerance of keep_range, in its range.
  constexpr double default_kept_range = 0.7;
  constexpr double max_duelling_range = 0.75;
  constexpr double range_tolerance = 0.12;
  // In circling speeds.
  constexpr double max_tame_speed = 2;
  constexpr double pass_speed = 0.5;
  constexpr double raid_speed = 0.8;
  constexpr double speed_tolerance = 0.12;
  constexpr double wild_crossing = 0.4;

  const Craft& craft = ship.craft;
  const double reach = fight.gun.reach;
  const bool keeps_range = settings.style == CombatStyle::keep_range;
  const double kept = settings.range > 0 ? settings.range : default_kept_range * reach;
  Priorities wants{.range = keeps_range ? kept : duelling_range * reach};
  if (craft.acceleration == 0) return wants;

  const double circling = std::sqrt(craft.acceleration * reach);
  const bool is_tame = craft.max_speed > 0 && craft.max_speed < max_tame_speed * circling;
  // Crossing speed only helps a ship whose engine pushes the way that it shoots. Any other would fly out of
  // reach.
  const double forward = std::max(fight.gun_axes.x, 0.0);
  wants.max_crossing =
      forward * forward * (is_tame ? max_useful_crossing * fight.gun.speed : wild_crossing * circling);
  if (is_tame && forward == 1 && !keeps_range && !is_retreating) return wants;

  const Vec3 offset = enemy.position - craft.position;
  const double distance = length(offset);
  const Vec3 sight = unit(offset, ship.heading);
  const double opening = dot(enemy.velocity - craft.velocity, sight);
  double closing = arrival_speed(ship, distance - wants.range);
  if (is_retreating) {
    constexpr double retreat_defence = 4;  // With nothing to shoot at, it can afford to weave.
    wants.offence = 0;
    wants.defence = retreat_defence;
    wants.travel = 1;
    // A raider with no top speed must not run so fast that it cannot come back.
    const bool runs_flat_out = is_tame || settings.style == CombatStyle::break_off;
    closing = -raid_speed * circling - (runs_flat_out ? std::max(opening, 0.0) : 0);
  } else if (keeps_range) {
    const double coming = distance + opening * ship.flip_time;
    wants.travel = beyond(std::fabs(coming - kept), range_tolerance * kept);
    if (coming < kept && !can_outrun(craft, enemy, sight)) wants.travel = 0;
    if (coming < kept) wants.offence = 1 - wants.travel;
  } else {
    const double farthest = distance + std::max(opening, 0.0) * ship.flip_time;
    wants.travel = beyond(farthest - max_duelling_range * reach, range_tolerance * reach);
    closing += pass_speed * circling * forward;
  }
  wants.velocity = enemy.velocity + sight * closing;
  if (craft.max_speed > 0) wants.velocity = pilot_detail::clamp_length(wants.velocity, craft.max_speed);
  const Vec3 change = wants.velocity - craft.velocity;
  if (!ship.strafes_well())
    wants.burn = unit(change) * (wants.travel * beyond(length(change), speed_tolerance * circling));
  return wants;
}

}  // namespace skua::attack_detail
