// The thrust is a recursive least-squares fit of the measured acceleration a to thrust * b. Below the top
// speed, b is the heading. At the top speed the game discards the push along the velocity, so b is the part
// of the heading across it. Each sighting moves the thrust by a share of
//
//   (a - drift - thrust * b) . b / (b . b),
//
// so a ship that flies straight at its top speed, where b is 0, keeps the thrust that it last showed.
#include "combat/attack_estimate.h"

#include "combat/attack_tuning.h"
#include "pilot/ship_model.h"
#include "skua/spatial.h"

namespace skua::attack_detail {
namespace {

/// Speeds within this fraction of each other are the same, to a game that keeps them in floats.
constexpr double speed_resolution = 1e-5;

void start_estimate(EnemyEstimate& estimate, const Opponent& seen, const Craft& own, double dt) {
  constexpr double first_doubt_share = 0.3;  // Of the ship's own acceleration; typical of a dogfight.
  estimate = {};
  estimate.motion = {seen.position, seen.velocity, unit(seen.heading)};
  if (length(seen.velocity) <= own.max_speed * (1 + speed_resolution))
    estimate.motion.max_speed = own.max_speed;
  estimate.doubt = own.acceleration * first_doubt_share;
  estimate.clock.start(seen.position, dt);
  estimate.sightings = 1;
}

/// A speed that holds while the velocity turns is a top speed. One that passes the top speed disproves it.
void learn_max_speed(EnemyMotion& motion, Vec3 velocity) {
  constexpr double min_turn_ratio = 1000;  // Of the change of velocity to the change of speed.
  const double speed = length(velocity);
  const double gain = speed - length(motion.velocity);
  if (speed > motion.max_speed * (1 + speed_resolution)) motion.max_speed = 0;
  if (length(velocity - motion.velocity) > std::fabs(gain) * min_turn_ratio + speed * speed_resolution)
    motion.max_speed = std::max(motion.max_speed, speed);
}

void learn_thrust(EnemyEstimate& estimate, const Opponent& seen, double agility, double horizon,
                  double elapsed) {
  // Time constants in horizons. A clean signal is followed at once, and a noisy one is averaged.
  constexpr double clean_time = 0.015;
  constexpr double noisy_time = 0.4;
  constexpr double drift_time = 0.12;
  constexpr double jitter_time = 1;
  constexpr double min_leverage = 0.01;  // Of b . b; below it, a sighting says little about the thrust.
  EnemyMotion& motion = estimate.motion;
  const Vec3 heading = unit(seen.heading);
  const Vec3 measured = (seen.velocity - motion.velocity) / elapsed;
  const auto share = [&](double time) { return elapsed / (elapsed + time * horizon); };
  estimate.jitter += (length(measured - estimate.last_acceleration) - estimate.jitter) * share(jitter_time);
  estimate.last_acceleration = measured;
  const double noise = estimate.jitter / (estimate.jitter + agility);
  const double smoothing = noisy_time * noise * noise;

  const bool is_capped = motion.max_speed > 0 && dot(heading, seen.velocity) > 0 &&
                         length(seen.velocity) > motion.max_speed * (1 - speed_resolution);
  const Vec3 basis = is_capped ? across(heading, unit(seen.velocity)) : heading;
  const double error = dot(measured - motion.drift - basis * motion.thrust, basis);
  motion.thrust += error / (dot(basis, basis) + min_leverage) * share(clean_time + smoothing);
  // Only the drift across the engine can be told from thrust.
  const Vec3 unexplained = across(measured, unit(basis));
  motion.drift += (unexplained - motion.drift) * share(drift_time + smoothing);
  motion.heading_rate +=
      ((heading - motion.heading) / elapsed - motion.heading_rate) * share(clean_time + smoothing);
}

/// Checks the waiting forecast once it is due, and makes another.
void learn_doubt(EnemyEstimate& estimate, double check_time, double horizon, double elapsed) {
  constexpr double sample_share = 0.15;  // Remembers the last few seconds of a fight.
  const EnemyMotion& motion = estimate.motion;
  const bool is_waiting = estimate.expected_in > 0;
  estimate.expected_in = std::min(estimate.expected_in, check_time) - elapsed;
  if (estimate.expected_in > 0) return;
  if (is_waiting) {
    const Vec3 expected = estimate.expected_position - estimate.expected_velocity * estimate.expected_in;
    const double time = check_time - estimate.expected_in;
    estimate.doubt +=
        (2 * length(motion.position - expected) / (time * time) - estimate.doubt) * sample_share;
  }
  const EnemyMotion later = enemy_after(motion, check_time, horizon);
  estimate.expected_position = later.position;
  estimate.expected_velocity = later.velocity;
  estimate.expected_in = check_time;
}

bool is_sound(const EnemyEstimate& estimate) {
  const EnemyMotion& motion = estimate.motion;
  return all_valid(motion.position, motion.velocity, motion.heading, motion.heading_rate, motion.drift,
                   motion.thrust, estimate.last_acceleration, estimate.expected_position,
                   estimate.expected_velocity, estimate.expected_in) &&
         all_non_negative(motion.max_speed, estimate.jitter, estimate.doubt);
}

}  // namespace

double observe_enemy(EnemyEstimate& estimate, const Opponent& seen, const Craft& own, double check_time,
                     double horizon, double dt) {
  // A change of velocity of more than this many horizons of the ship's own thrust is a jump, not flying.
  constexpr double max_jump = 10;
  if (estimate.sightings == 0) {
    start_estimate(estimate, seen, own, dt);
    return dt;
  }
  EnemyMotion& motion = estimate.motion;
  const double elapsed = estimate.clock.advance(seen.position, seen.velocity, dt);
  const double agility = std::max(own.acceleration, seen.radius / (horizon * horizon)) + 1 / max_input;
  const bool jumps = length(seen.velocity - motion.velocity) > max_jump * agility * horizon;
  learn_max_speed(motion, seen.velocity);
  learn_thrust(estimate, seen, agility, horizon, elapsed);
  // In a world that wraps, the position may jump by the world's size.
  if (own.world_size != Vec3{}) {
    const Vec3 moved = seen.position - motion.position;
    estimate.expected_position += moved - wrap_near(moved, {}, own.world_size);
  }
  motion.position = seen.position;
  motion.velocity = seen.velocity;
  motion.heading = unit(seen.heading);
  learn_doubt(estimate, check_time, horizon, elapsed);
  estimate.doubt = std::min(estimate.doubt, max_jump * agility);
  if (!jumps && is_sound(estimate) && all_positive(elapsed)) return elapsed;
  start_estimate(estimate, seen, own, dt);
  return dt;
}

void advance_enemy(EnemyMotion& enemy, double step, double horizon) {
  constexpr double min_lead_cosine = 0.5;  // No step turns further than this.
  constexpr double max_overshoot = 0.3;  // Of a step's turn: an enemy that is just past its lead comes back.
  const double kept = 1 / (1 + step / (turn_persistence * horizon));
  Vec3 turn = enemy.heading_rate * (step * (1 + kept) / 2);
  const double squared = dot(turn, turn);
  const double to_lead = dot(enemy.lead, turn);  // Over `squared`, the fraction of this turn that reaches it.
  if (dot(enemy.lead, enemy.heading) > min_lead_cosine && to_lead < squared &&
      to_lead > -max_overshoot * squared) {
    turn = turn * (to_lead / squared);
    enemy.heading_rate = enemy.lead_rate;
  }
  enemy.lead += enemy.lead_rate * step;
  const Vec3 heading = unit(enemy.heading + turn);
  Vec3 velocity = enemy.velocity + ((enemy.heading + heading) * (enemy.thrust / 2) + enemy.drift) * step;
  if (enemy.max_speed > 0) velocity = pilot_detail::clamp_length(velocity, enemy.max_speed);
  enemy.position += (enemy.velocity + velocity) * (step / 2);
  enemy.velocity = velocity;
  enemy.heading = heading;
  enemy.heading_rate = across(enemy.heading_rate, heading) * kept;
}

EnemyMotion enemy_after(EnemyMotion enemy, double time, double horizon) {
  constexpr int steps = 4;
  for (int i = 0; i < steps; ++i) advance_enemy(enemy, time / steps, horizon);
  return enemy;
}

}  // namespace skua::attack_detail
