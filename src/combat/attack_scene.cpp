#include "combat/attack_scene.h"

#include "math/closest_approach.h"
#include "math/shortlist.h"
#include "pilot/ship_model.h"
#include "skua/spatial.h"

namespace skua::attack_detail {
namespace {

Vec3 near_point(Vec3 point, const Craft& craft) {
  return craft.world_size == Vec3{} ? point : wrap_near(point, craft.position, craft.world_size);
}

/// The opponent that is where the last target should be by now, or -1.
int32_t find_last_target(const Craft& craft, const OpponentList& opponents, const EnemyMotion& last,
                         double dt) {
  constexpr double max_slip_ticks = 20;  // Of travel; a network's corrections stay within it.
  int32_t found = -1;
  double least = max_double;
  for (int32_t i = 0; i < opponents.count; ++i) {
    const Opponent each = opponents[i];
    if (!is_valid_opponent(each)) continue;
    const Vec3 expected = last.position + last.velocity * dt;
    const double slip = length(wrap_near(each.position, expected, craft.world_size) - expected);
    if (slip >= least || slip > 2 * each.radius + length(each.velocity) * dt * max_slip_ticks) continue;
    least = slip;
    found = i;
  }
  return found;
}

/// The enemy is taken to turn as fast as the ship can, and to have a gun like the ship's.
EnemyPath forecast(const Fight& fight, EnemyMotion enemy) {
  const Craft& craft = fight.craft;
  enemy.position -= craft.position;
  const Vec3 velocity = craft.velocity - enemy.velocity;
  const double flight = flight_time(-enemy.position, velocity, fight.gun.speed, fight.gun.max_flight_time());
  const Vec3 lead = unit(velocity * flight - enemy.position);
  const double angle = enemy.heading == Vec3{} ? 0 : pilot_detail::fast_angle_between(enemy.heading, lead);
  const double turn_time = angle / craft.turn_rate;

  EnemyPath path{};
  double time = 0;
  for (std::size_t i = 0; i < fight.step_count; ++i) {
    const double step = i == 0 ? fight.first_step : fight.step();
    const Vec3 before = enemy.velocity;
    advance_enemy(enemy, step, fight.horizon);
    time += step;
    path[i] = {enemy.position, enemy.velocity, (enemy.velocity - before) / step,
               std::clamp((time - turn_time) / fight.step() + 0.5, 0.0, 1.0)};
  }
  return path;
}

}  // namespace

Opponent near_copy(Opponent opponent, const Craft& craft) {
  opponent.position = near_point(opponent.position, craft);
  return opponent;
}

// An opponent's cost is its distance in reaches plus the turn to it in flips.
TargetChoice choose_target(const Craft& craft, const OpponentList& opponents, int32_t wanted,
                           const EnemyEstimate& last, double reach, double dt) {
  constexpr double loyalty = 0.8;  // Off the last target's cost: damage that is spread about kills nothing.
  const int32_t last_index = last.sightings > 0 ? find_last_target(craft, opponents, last.motion, dt) : -1;
  if (wanted >= 0 && wanted < opponents.count && is_valid_opponent(opponents[wanted]))
    return {wanted, wanted != last_index};
  int32_t best = -1;
  double least = 0;
  for (int32_t i = 0; i < opponents.count; ++i) {
    const Opponent each = opponents[i];
    if (!is_valid_opponent(each)) continue;
    const Vec3 offset = near_point(each.position, craft) - craft.position;
    const double cost = length(offset) / reach +
                        pilot_detail::fast_angle_between(unit(craft.heading), unit(offset)) / pi -
                        (i == last_index ? loyalty : 0);
    if (best >= 0 && !(cost < least)) continue;
    best = i;
    least = cost;
  }
  return {best, best != last_index};
}

void forecast_enemies(Fight& fight, const EnemyMotion& target, const OpponentList& opponents,
                      int32_t target_index) {
  constexpr double max_reaches = 2;  // One that is further away cannot fire within the plan.
  Shortlist<Opponent, Fight::max_enemies - 1> others;
  for (int32_t i = 0; i < opponents.count; ++i) {
    if (i == target_index || !is_valid_opponent(opponents[i])) continue;
    const Opponent other = near_copy(opponents[i], fight.craft);
    const double distance = length(other.position - fight.craft.position);
    if (distance < max_reaches * fight.gun.reach) others.offer(other, distance);
  }
  fight.enemies[0] = forecast(fight, target);
  for (std::size_t i = 0; i < others.count; ++i) {
    const Opponent& other = others.items[i];
    fight.enemies[i + 1] = forecast(fight, {other.position, other.velocity, unit(other.heading)});
  }
  fight.enemy_count = others.count + 1;
}

void gather_shots(Fight& fight, const Threat* shots, int32_t shot_count, double delay, double attention) {
  constexpr double max_margin = 2.5;  // In radii; a shot that must pass further away costs nothing.
  const Craft& craft = fight.craft;
  const double agility = craft.acceleration + craft.side_acceleration + length(craft.gravity);
  Shortlist<PassingShot, Fight::max_shots> soonest;
  for (int32_t i = 0; i < shot_count; ++i) {
    const Threat& shot = shots[i];
    if (!all_valid(shot.position, shot.velocity) ||
        !all_non_negative(shot.radius, shot.time_left, shot.turn_rate))
      continue;
    const double time_left = shot.time_left > 0 ? shot.time_left - delay : 2 * fight.horizon;
    if (time_left <= 0) continue;
    const Vec3 position = near_point(shot.position, craft) + shot.velocity * delay - craft.position;
    const auto pass = closest_approach(position, shot.velocity - craft.velocity, time_left);
    const double radius = shot.radius + craft.radius;
    if (pass.time > 0 && pass.time <= attention && radius > 0 &&
        length(pass.offset) < max_margin * radius + agility * pass.time * pass.time / 2) {
      soonest.offer({position, shot.velocity, radius, pass.time, time_left}, pass.time);
    }
  }
  fight.shots = soonest.items;
  fight.shot_count = soonest.count;
}

}  // namespace skua::attack_detail
