#include "combat/attack_gunnery.h"

#include <array>

#include "math/closest_approach.h"
#include "math/validate.h"
#include "skua/spatial.h"

namespace skua::attack_detail {
namespace {

bool is_hitscan(const Shot& gun) { return gun.instant || gun.speed > max_input; }

/// The logistic approximation to the normal distribution function, good to 0.01.
double normal_below(double deviations) {
  constexpr double logistic_scale = 1.702;
  return 1 / (1 + exp(-logistic_scale * deviations));
}

}  // namespace

bool is_valid_gun(const Shot& gun) {
  return all_non_negative(gun.range, gun.lifetime, gun.drag, gun.acceleration, gun.burn_time) &&
         all_fractions(gun.inherit_share) && gun.speed >= 0 &&
         (is_hitscan(gun) || all_positive(gun.speed) || all_positive(gun.acceleration));
}

GunModel model_of(const Shot& gun, const Craft& craft, double size) {
  // A shot is of little use once a ship like this one could move by this many radii during its flight,
  constexpr double max_dodge_radii = 8;
  // or the target is this many radii away, where it is a third of a degree across.
  constexpr double max_range_radii = 300;
  constexpr double hitscan_flight_time = 1e-3;  // Seconds; too short for anything to move.
  const double max_range =
      gun.range > 0 ? std::min(gun.range, max_range_radii * size) : max_range_radii * size;
  if (is_hitscan(gun)) return {max_range / hitscan_flight_time, max_range, 1};

  double time = gun.speed > 0 ? max_range / gun.speed : std::sqrt(2 * max_range / gun.acceleration);
  if (gun.lifetime > 0) time = std::min(time, gun.lifetime);
  if (craft.acceleration > 0)
    time = std::min(time, std::sqrt(2 * max_dodge_radii * size / craft.acceleration));
  const double burn = gun.burn_time > 0 ? std::min(gun.burn_time, time) : time;
  // Drag leaves (1 - e^-x) / x of the mean speed, with x = drag * time. This is its Pade approximation.
  const double kept = 1 / (1 + gun.drag * time / 2);
  const double speed = (gun.speed + gun.acceleration * burn * (1 - burn / (2 * time))) * kept;
  return {speed, std::min(speed * time, max_range), gun.inherit_share * kept};
}

// aim() leads a steady acceleration. It is given the one that ends where the forecast does, after about the
// shot's flight time.
FiringSolution solve_firing(const Craft& craft, const Shot& gun, const GunModel& model,
                            const EnemyMotion& enemy, double size, Vec3 shot_gravity, double horizon) {
  constexpr double max_lead_flights = 1.5;  // Further out, the lead only has to be roughly right.
  const Vec3 offset = enemy.position - craft.position;
  const Vec3 velocity = enemy.velocity - craft.velocity * model.inherit_share;
  const double max_time = max_lead_flights * model.max_flight_time();
  const double time = std::max(flight_time(offset, velocity, model.speed, max_time), 1 / max_input);
  const EnemyMotion later = enemy_after(enemy, time, horizon);
  const Vec3 swerve = later.position - enemy.position - enemy.velocity * time;
  const Vec3 lead = offset + velocity * time + swerve;

  FiringSolution solution{unit(lead, unit(craft.heading)), {}, time, length(lead), false};
  if (time < max_time) {
    // A shot has only to reach the near side of the hull, and the first shot of a pass often decides it.
    constexpr double hull_share = 0.8;
    const double spare_time = hull_share * size / (model.speed + length(velocity));
    Shot stretched = gun;
    if (gun.lifetime > 0) stretched.lifetime += spare_time;
    if (gun.range > 0) stretched.range += spare_time * model.speed;
    const AimResult exact = aim({.velocity = craft.velocity}, stretched,
                                {offset, enemy.velocity, swerve * (2 / time) / time}, {shot_gravity});
    solution.is_in_reach = exact.status == Status::ok;
    if (solution.is_in_reach) solution.direction = exact.direction;
    if (solution.is_in_reach) solution.time = exact.time;
  }
  // The lead L = (the enemy at t + T) - (the ship at t) - (its velocity) T has length speed * T. So with u
  // the enemy's relative velocity at the hit, L' = u (1 + T') and T' = (u . direction) / (speed - u .
  // direction).
  const Vec3 at_hit = later.velocity - craft.velocity;
  const double closing = std::max(model.speed - dot(at_hit, solution.direction), model.speed / 2);
  if (solution.distance > 0)
    solution.rate = across(at_hit, solution.direction) * (model.speed / closing / solution.distance);
  return solution;
}

// The target's error across the line of fire is taken as normal, with a deviation of doubt * time^2 / 2.
double hit_chance(const FiringSolution& solution, Vec3 barrel, double size, double doubt) {
  constexpr double min_deviation = 0.1;  // In radii: no forecast is perfect.
  if (!solution.is_in_reach || dot(barrel, solution.direction) <= 0) return 0;
  const double miss = length(barrel - solution.direction) * solution.distance;
  const double deviation = doubt * solution.time * solution.time / 2 + min_deviation * size;
  const double chance = normal_below((size - miss) / deviation) - normal_below((-size - miss) / deviation);
  return all_fractions(chance) ? chance : 0;
}

// A shot that misses flies on, so its whole path is checked, as straight pieces. A friend could be anywhere
// within a t^2 / 2 of its straight course, where a is the larger of its agility and its acceleration.
bool endangers_friend(const Craft& craft, const Shot& gun, Vec3 barrel, double duration, Vec3 shot_gravity,
                      const Obstacle* friends, int32_t friend_count) {
  constexpr int pieces = 8;
  constexpr double hull_margin = 1.25;  // In radii; it covers the bend within a piece.
  if (friend_count == 0) return false;
  // The path is traced without the gun's limits, so that its points stay evenly spaced in time.
  Shot traced = gun;
  traced.lifetime = 0;
  traced.range = is_hitscan(gun) ? (gun.range > 0 ? gun.range : max_input) : 0;
  std::array<Vec3, pieces + 1> path;
  const Preview preview = preview_shot({.velocity = craft.velocity}, traced, barrel, duration, path.data(),
                                       pieces + 1, {shot_gravity});
  if (preview.point_count <= pieces) return true;
  const double step = is_hitscan(gun) ? 0 : duration / pieces;
  for (int32_t i = 0; i < friend_count; ++i) {
    const Obstacle& other = friends[i];
    if (!all_valid(other.position, other.velocity, other.acceleration) ||
        !all_non_negative(other.radius, other.agility)) {
      continue;
    }
    const Vec3 offset = wrap_near(other.position, craft.position, craft.world_size) - craft.position;
    const double swerve = std::max(other.agility, length(other.acceleration)) / 2;
    for (std::size_t piece = 0; piece < pieces; ++piece) {
      const double start = static_cast<double>(piece) * step;
      const auto nearest = closest_approach(path[piece] - offset - other.velocity * start,
                                            path[piece + 1] - path[piece] - other.velocity * step, 1);
      const double time = start + step;
      if (length(nearest.offset) <= other.radius * hull_margin + swerve * time * time) return true;
    }
  }
  return false;
}

}  // namespace skua::attack_detail
