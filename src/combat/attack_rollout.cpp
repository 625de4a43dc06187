// A plan costs the hits that the ship expects to take, less those that it expects to give, plus a value for
// where it ends up.
//
// The enemy is taken to lead the ship's velocity but not its acceleration, as most players and bots do. Its
// shot then misses by the ship's swerve during the flight, across the line of fire. The ship's own shots
// lead the forecast, and miss by the doubt in that. So the best plans thrust across the line of sight while
// the gun bears, which is what crossing speed allows: the gun then points well away from the enemy.
#include "combat/attack_rollout.h"

#include "combat/attack_tuning.h"
#include "math/closest_approach.h"

namespace skua::attack_detail {
namespace {

/// A smooth step from 1 to 0, which is 1/2 where the ratio of a miss to its margin is 1.
double within(double squared_ratio) { return 1 / (1 + squared_ratio * squared_ratio); }

/// The ship through one step: its state at the start, and its steady acceleration.
struct PathPiece {
  Vec3 position;
  Vec3 velocity;
  Vec3 acceleration;
  double start;
};

class Rollout {
 public:
  explicit Rollout(const Fight& fight)
      : fight_(fight),
        craft_(fight.craft),
        steps_a_second_(1 / fight.step()),
        max_flight_(fight.gun.max_flight_time()),
        heading_(craft_.heading),
        heading_rate_(cross(craft_.angular_velocity, craft_.heading)) {
    path_[0] = {{}, craft_.velocity, {}, 0};
  }

  double cost_of(const Actions& actions) {
    double cost = 0;
    const Action* before = &fight_.current;
    for (std::size_t i = 0; i < fight_.step_count; ++i) {
      fly_step(i, actions[i]);
      if (actions[i].throttle != before->throttle) cost += throttle_change_cost;
      if (actions[i].aims != before->aims || actions[i].direction != before->direction)
        cost += turn_change_cost;
      before = &actions[i];
    }
    double weight = 1 / fight_.horizon;
    for (std::size_t i = 0; i < fight_.step_count; ++i) {
      cost +=
          (caution * fight_.priorities.defence * danger_at(i) - fight_.priorities.offence * offence_at(i)) *
          weight * length_of(i);
      weight *= step_discount;
    }
    return cost + fight_.awareness * shot_cost * shots_taken() + final_cost();
  }

 private:
  [[nodiscard]] double length_of(std::size_t step) const {
    return step == 0 ? fight_.first_step : fight_.step();
  }

  /// The heading that points the gun along a direction. In 3D, the ship is taken to roll as needed.
  [[nodiscard]] Vec3 heading_for(Vec3 direction) const {
    const Vec3 gun = fight_.gun_axes;
    if (gun.x == 1) return direction;
    if (craft_.plane_normal != Vec3{})
      return direction * gun.x - cross(craft_.plane_normal, direction) * gun.y;
    const Vec3 outward = unit(across(heading_, direction), any_across(direction));
    return direction * gun.x + outward * length(Vec2{gun.y, gun.z});
  }

  /// Turns towards a nearly unit facing, and returns the square of the angle that is left.
  double turn_to(Vec3 facing, double step) {
    constexpr double braking_share = 0.8;  // The coarse steps would overshoot with the whole.
    const double along = dot(facing, heading_);
    Vec3 side = facing - heading_ * along;
    double sine = std::sqrt(dot(side, side));
    if (!(sine > 1e-9)) {
      side = any_across(heading_, craft_.plane_normal) * 1e-9;
      sine = 1e-9;
    }
    // Within 15% of the angle up to a right angle, and growing beyond it.
    const double angle = sine + (1 - along) * (along > 0 ? sine * 0.5 : 1 - along * 0.5);
    double rate = std::min(angle / step, craft_.turn_rate);
    Vec3 turn;
    if (const double most = craft_.turn_acceleration; most > 0) {
      if (rate * rate > 2 * braking_share * most * angle) rate = std::sqrt(2 * braking_share * most * angle);
      Vec3 change = side * (rate / sine) - heading_rate_;
      const double squared = dot(change, change);
      // A change that takes the whole step has half of its effect in it. A small one has nearly all.
      double effect = 1;
      if (squared > most * most * step * step) {
        change = change * (most * step / std::sqrt(squared));
        effect = 0.5;
      }
      turn = (heading_rate_ + change * effect) * step;
      heading_rate_ += change;
    } else {
      turn = side * (rate * step / sine);
    }
    // The series of the cosine and the sine, which keep the heading's length to within 1e-3 for half a
    // radian.
    const double squared = std::min(dot(turn, turn), 1.0);
    heading_ = heading_ * (1 - squared / 2) + turn * (1 - squared / 6);
    heading_ = heading_ * (1.5 - dot(heading_, heading_) / 2);
    heading_rate_ = across(heading_rate_, heading_);
    const Vec3 left = facing - heading_;
    return dot(left, left);
  }

  void fly_step(std::size_t i, const Action& action) {
    constexpr double max_lead_flights = 1.5;
    const double step = length_of(i);
    PathPiece& piece = path_[i];
    const EnemyPoint& enemy = fight_.enemies[0][i];
    const Vec3 offset = enemy.position - piece.position - piece.velocity * step;
    const Vec3 velocity = enemy.velocity - piece.velocity * fight_.gun.inherit_share;
    const double time = flight_time(offset, velocity, fight_.gun.speed, max_lead_flights * max_flight_);
    flight_times_[i] = time;

    const Vec3 before = heading_;
    bearing_[i] = 0;
    if (action.aims != 0) {
      const Vec3 lead = offset + (velocity + enemy.acceleration * (time / 2)) * time;
      const double left = turn_to(heading_for(lead * (1 / std::sqrt(dot(lead, lead) + 1e-200))), step);
      bearing_[i] = 1 / (1 + left * (1 / (half_bearing_angle * half_bearing_angle)));
    } else {
      turn_to(action.direction, step);
    }
    const Vec3 thrust = thrust_of(action, craft_, (before + heading_) * 0.5);
    Vec3 next = piece.velocity + (thrust + craft_.gravity) * step;
    if (craft_.drag > 0) next = next * (1 / (1 + craft_.drag * step));
    const double squared = dot(next, next);
    if (craft_.max_speed > 0 && squared > craft_.max_speed * craft_.max_speed)
      next = next * (craft_.max_speed / std::sqrt(squared));
    piece.acceleration = (next - piece.velocity) * (1 / step);
    path_[i + 1] = {piece.position + (piece.velocity + next) * (step / 2), next, piece.acceleration,
                    piece.start + step};
  }

  [[nodiscard]] const PathPiece& piece_at(double time) const {
    const double index = (time - fight_.first_step) * steps_a_second_ + 1;
    const auto last = static_cast<double>(fight_.step_count);
    return path_[static_cast<std::size_t>(static_cast<int>(index > 0 ? std::min(index, last) : 0))];
  }

  [[nodiscard]] Vec3 position_at(double time) const {
    const PathPiece& piece = piece_at(time);
    const double since = time - piece.start;
    return piece.position + (piece.velocity + piece.acceleration * (since / 2)) * since;
  }

  /// 1 within reach, fading to 0 just beyond it.
  [[nodiscard]] double in_reach(double flight) const {
    constexpr double sharpness = 5;
    return std::clamp(0.5 + sharpness * (half_reach - flight / max_flight_), 0.0, 1.0);
  }

  [[nodiscard]] double offence_at(std::size_t i) const {
    if (bearing_[i] == 0) return 0;
    const double time = flight_times_[i];
    const double miss = planning_doubt * fight_.doubt * time * time / (2 * fight_.target_size);
    return bearing_[i] * in_reach(time) / (1 + miss * miss);
  }

  /// The chance of being hit by shots that the enemies fire at the end of a step.
  [[nodiscard]] double danger_at(std::size_t i) const {
    const PathPiece& ship = path_[i + 1];
    const double radius = craft_.radius > 0 ? craft_.radius : fight_.target_size;
    const double margin = future_shot_margin * radius;
    const double lag = enemy_aim_lag * fight_.horizon;
    double danger = 0;
    for (std::size_t index = 0; index < fight_.enemy_count; ++index) {
      const EnemyPoint& enemy = fight_.enemies[index][i];
      const Vec3 offset = enemy.position - ship.position;
      const Vec3 velocity = enemy.velocity - ship.velocity;
      const double squared = dot(offset, offset);
      const double time =
          index == 0 ? flight_times_[i] : flight_time(offset, velocity, fight_.gun.speed, 2 * max_flight_);
      const double exposure = enemy.readiness * in_reach(time);
      if (exposure == 0) continue;
      const Vec3 swerve = position_at(ship.start + time) - ship.position - ship.velocity * time;
      const Vec3 swerve_across = cross(swerve, offset);
      const Vec3 crossing = cross(velocity, offset);
      const double miss = dot(swerve_across, swerve_across) + dot(crossing, crossing) * lag * lag;
      danger += fight_.awareness * exposure * within(miss / (squared * margin * margin + 1e-200));
    }
    return danger;
  }

  [[nodiscard]] double shots_taken() const {
    double hits = 0;
    for (std::size_t i = 0; i < fight_.shot_count; ++i) {
      const PassingShot& shot = fight_.shots[i];
      // The ship's path is taken as straight near the time at which the shot would have passed.
      const PathPiece& piece = piece_at(shot.time);
      const Vec3 velocity = shot.velocity - piece.velocity - piece.acceleration * (shot.time - piece.start);
      const Vec3 offset = shot.position + shot.velocity * shot.time - position_at(shot.time);
      const Vec3 miss = closest_approach(offset - velocity * shot.time, velocity, shot.time_left).offset;
      const double margin = shot_margin * shot.radius;
      const double ratio = dot(miss, miss) / (margin * margin);
      hits += within(ratio * ratio);
    }
    return hits;
  }

  /// For the range that the ship is heading for, its speed across the line of sight, and where it faces.
  [[nodiscard]] double final_cost() const {
    const PathPiece& ship = path_[fight_.step_count];
    const EnemyPoint& enemy = fight_.enemies[0][fight_.step_count - 1];
    const Vec3 offset = enemy.position - ship.position;
    const Vec3 velocity = enemy.velocity - ship.velocity;
    const double distance = std::sqrt(dot(offset, offset)) + 1e-100;
    const Vec3 sight = offset * (1 / distance);
    const double opening = dot(velocity, sight);
    const double crossing = std::sqrt(std::max(dot(velocity, velocity) - opening * opening, 0.0));
    const double lookahead = range_lookahead * fight_.horizon;
    const double range = length(Vec2{distance + opening * lookahead, crossing * lookahead});
    const Priorities& wants = fight_.priorities;
    const double nearness = std::min(crossing_range * fight_.gun.reach / distance, 1.0);
    const double fighting =
        range_cost * std::fabs(range - wants.range) / fight_.gun.reach -
        crossing_gain * nearness * nearness * std::min(crossing, wants.max_crossing) / fight_.gun.speed;
    const Vec3 facing =
        heading_for(sight) * (1 - std::sqrt(dot(wants.burn, wants.burn))) + wants.burn * burn_facing_weight;
    double cost = (1 - wants.travel) * fighting - facing_gain * dot(facing, heading_);
    if (wants.travel > 0) {
      cost += wants.travel * velocity_cost * length(wants.velocity - ship.velocity) /
              (craft_.acceleration * fight_.horizon);
    }
    return cost;
  }

  const Fight& fight_;
  const Craft& craft_;
  double steps_a_second_;
  double max_flight_;
  Vec3 heading_;
  Vec3 heading_rate_;
  std::array<PathPiece, max_plan_steps + 1> path_;
  std::array<double, max_plan_steps> flight_times_{};
  std::array<double, max_plan_steps> bearing_{};
};

}  // namespace

double plan_cost(const Fight& fight, const Actions& actions) { return Rollout(fight).cost_of(actions); }

}  // namespace skua::attack_detail
