// Paths are polylines over a time horizon, and are tested segment by segment for their closest approach. An
// obstacle costs the largest, over the segments, of
//
//   depth^2 * (1.05 - time / horizon)^3,
//
// where the depth goes from 0 at the edge of the margin to 1 at contact, and on to 2 at the obstacle's
// centre. So a deep intrusion costs more than several shallow ones, and a near one much more than a distant
// one.
#include "avoid/forecast.h"

#include <algorithm>
#include <cassert>

#include "math/closest_approach.h"

namespace skua::avoid_detail {
namespace {

/// Seconds of thrust for a sidestep: a move sideways, from rest, by both radii and the clearance.
double time_to_sidestep(const Avoider& ship, double obstacle_radius, const AvoidSettings& settings) {
  const double width = ship.radius + obstacle_radius + clearance_for(ship, obstacle_radius, settings);
  return ship.acceleration > 0 ? std::sqrt(2 * width / ship.acceleration) : 0;
}

/// Two points cannot collide, so an obstacle of radius 0 is skipped by a ship of radius 0.
inline bool is_valid_obstacle(const Avoider& ship, const Obstacle& obstacle) {
  return all_valid(obstacle.position, obstacle.velocity, obstacle.acceleration) &&
         all_non_negative(obstacle.radius, obstacle.agility) && obstacle.radius + ship.radius > 0;
}

/// The broad phase: whether the two could come within twice the clearance, however they accelerate.
bool could_come_near(const Avoider& ship, const Obstacle& obstacle, double horizon,
                     const AvoidSettings& settings) {
  const Vec3 from = obstacle.position - ship.position;
  const Vec3 to = from + (obstacle.velocity - ship.velocity) * horizon;
  const Vec3 nearest = closest_approach(from, to - from, 1).offset;
  const double reach = ship.radius + obstacle.radius + 2 * clearance_for(ship, obstacle.radius, settings) +
                       (ship.acceleration + length(obstacle.acceleration)) * horizon * horizon / 2;
  return dot(nearest, nearest) < reach * reach;
}

}  // namespace

// Time to turn and sidestep, with some to spare. A crowd may leave no way through, so time to slow down is
// added. A longer horizon reacts sooner, but to more obstacles that would never have mattered.
double horizon_for(const Avoider& ship, double obstacle_radius, double relative_speed,
                   const AvoidSettings& settings) {
  constexpr double flips = 2;
  constexpr double sidesteps = 3;
  constexpr double max_braking_ratio = 3;  // Of the time to dodge.
  const double dodge_time =
      flips * ship.flip_time + sidesteps * time_to_sidestep(ship, obstacle_radius, settings);
  const double braking_time = ship.acceleration > 0 ? std::min(relative_speed / (2 * ship.acceleration),
                                                               max_braking_ratio * dodge_time)
                                                    : 0;
  return (dodge_time + braking_time) * settings.foresight;
}

Forecast::Forecast(const Avoider& ship, std::span<const Obstacle> obstacles, double dt,
                   const Margins& margins)
    : ship_(ship) {
  constexpr double spare_ticks = 3;  // So that even a very agile ship sees past the present tick.
  const AvoidSettings& settings = margins.settings;
  double largest_radius = 0;
  for (const Obstacle& obstacle : obstacles) {
    if (!is_valid_obstacle(ship, obstacle)) continue;
    const double horizon =
        horizon_for(ship, obstacle.radius, length(obstacle.velocity - ship.velocity), settings) +
        spare_ticks * dt;
    if (!could_come_near(ship, obstacle, horizon, settings)) continue;
    largest_radius = std::max(largest_radius, obstacle.radius);
    horizon_ = std::max(horizon_, horizon);
  }
  if (horizon_ == 0) return;
  sidestep_time_ = time_to_sidestep(ship, largest_radius, settings);

  // Times go as k (k + 4), so the segments are shortest at the start, where an error in the path matters
  // most.
  constexpr std::size_t linear_term = 4;
  for (std::size_t k = 0; k <= segment_count; ++k) {
    times_[k] = horizon_ * static_cast<double>(k * (k + linear_term)) /
                (segment_count * (segment_count + linear_term));
  }
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    if (is_valid_obstacle(ship, obstacles[i]) && could_come_near(ship, obstacles[i], horizon_, settings))
      add_hazard(obstacles[i], static_cast<int32_t>(i), margins);
  }
}

/// The clearance, plus allowances for the other ship's swerves and for this one's lag. Both scale with the
/// relative speed, so that slow ships can still pass close by.
inline double Forecast::margin_for(const Obstacle& obstacle, const Margins& margins) const {
  const double relative_speed = length(obstacle.velocity - ship_.velocity);
  const double max_drift = relative_speed * max_drift_share;
  // Another ship may swerve while this one turns. This is its mean speed over that time.
  const double swerve_speed = obstacle.agility > 0 ? std::clamp(obstacle.agility * ship_.flip_time / 2,
                                                                relative_speed * min_drift_share, max_drift)
                                                   : 0;
  // A sidestep that starts late leaves the ship short by its sideways speed times the lag.
  const double lag_error = std::min(max_drift, ship_.acceleration * sidestep_time_) * margins.lag;
  return clearance_for(ship_, obstacle.radius, margins.settings) + swerve_speed * ship_.flip_time + lag_error;
}

/// The least, over the path, of the gap plus the distance that a sidestep could have added by then. The ship
/// is taken to make half of its first burn, as a compromise between keeping to its plan and dropping it.
inline double Forecast::slack_of(const Hazard& hazard) const {
  double slack = max_double;
  Vec3 from = hazard.path[0] - displacement_by(ship_.first_burn, times_[0]) / 2;
  for (std::size_t k = 1; k <= segment_count; ++k) {
    const Vec3 to = hazard.path[k] - displacement_by(ship_.first_burn, times_[k]) / 2;
    const double gap = length(closest_approach(from, to - from, 1).offset) - hazard.contact_distance;
    slack = std::min(slack, gap + ship_.acceleration * sidestep_time_ * times_[k] / 2);
    from = to;
  }
  return slack;
}

/// Insertion sort. When the list is full, the least urgent hazard is dropped.
inline void Forecast::insert_by_slack(const Hazard& hazard) {
  assert(hazard_count_ <= max_hazards);
  if (hazard_count_ == max_hazards && !(hazard.slack < hazards_.back().slack)) return;
  hazard_count_ = std::min(hazard_count_ + 1, max_hazards);
  std::size_t place = hazard_count_ - 1;
  for (; place > 0 && hazard.slack < hazards_[place - 1].slack; --place)
    hazards_[place] = hazards_[place - 1];
  hazards_[place] = hazard;
}

void Forecast::add_hazard(const Obstacle& obstacle, int32_t index, const Margins& margins) {
  // The obstacle's acceleration is taken to last twice as long as this ship needs to turn or to sidestep.
  constexpr double acceleration_time_ratio = 2;
  const double duration = acceleration_time_ratio * std::max(ship_.flip_time, sidestep_time_);
  const Burn obstacle_burn{0, duration, obstacle.acceleration * duration};
  const Vec3 offset = obstacle.position - ship_.position;
  const Vec3 velocity = obstacle.velocity - ship_.velocity;

  Hazard hazard;
  for (std::size_t k = 0; k <= segment_count; ++k)
    hazard.path[k] = offset + velocity * times_[k] + displacement_by(obstacle_burn, times_[k]);
  hazard.contact_distance = ship_.radius + obstacle.radius;
  hazard.margin = margin_for(obstacle, margins);
  hazard.certain_until = obstacle.agility > 0 ? ship_.flip_time + sidestep_time_ : horizon_;
  hazard.slack = slack_of(hazard);
  hazard.index = index;
  insert_by_slack(hazard);
}

inline void Forecast::add_risk(const Hazard& hazard, const Path& ship_path, double margin_scale,
                               Risk& risk) const {
  constexpr double initial_urgency = 1.05;  // Above 1, so that an intrusion at the horizon still has a cost.
  const double margin = hazard.margin * margin_scale;
  const double safe_distance = hazard.contact_distance + margin;
  double cost = 0;
  for (std::size_t k = 0; k < segment_count; ++k) {
    const Vec3 from = hazard.path[k] - ship_path[k];
    const Vec3 step = hazard.path[k + 1] - ship_path[k + 1] - from;
    if (dot(from, step) >= 0) continue;  // Moving apart costs nothing, however near they are.
    const auto nearest = closest_approach(from, step, 1);
    if (!(dot(nearest.offset, nearest.offset) < safe_distance * safe_distance)) continue;

    const double distance = length(nearest.offset);
    const double time = times_[k] + (times_[k + 1] - times_[k]) * nearest.time;
    const double depth = std::min((safe_distance - distance) / margin, 1.0) +
                         std::max(1 - distance / hazard.contact_distance, 0.0);
    const double urgency = initial_urgency - time / horizon_;
    cost = std::max(cost, depth * depth * urgency * urgency * urgency);
    const bool makes_contact = distance < hazard.contact_distance && time <= hazard.certain_until;
    if (makes_contact && (risk.contact_time < 0 || time < risk.contact_time)) risk.contact_time = time;
  }
  risk.cost += cost;
  if (cost > risk.worst_cost) {
    risk.worst_cost = cost;
    risk.obstacle = hazard.index;
  }
}

Risk Forecast::risk_of(const Burn& first, const Burn& second, double margin_scale, double max_cost) const {
  if (hazard_count_ == 0) return {};
  Path ship_path;
  for (std::size_t k = 0; k <= segment_count; ++k)
    ship_path[k] = displacement_by(first, times_[k]) + displacement_by(second, times_[k]);
  Risk risk;
  for (std::size_t i = 0; i < hazard_count_ && risk.cost < max_cost; ++i)
    add_risk(hazards_[i], ship_path, margin_scale, risk);
  return risk;
}

}  // namespace skua::avoid_detail
