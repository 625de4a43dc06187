// Paths are polylines over a time horizon, and are tested segment by segment for their closest approach. An
// obstacle costs the largest, over the segments, of
//
//   (potential(gap) - 0.75 potential(present gap)) * urgency(time) * severity(speed).
//
// The potential is 0 at the edge of the margin, and rises steeply towards contact. So a deep intrusion costs
// more than several shallow ones. Most of the present potential is taken off, so that a ship that is already
// inside a margin, as in a car park, may still move along it.
//
// The weights here and in search.cpp come from a numerical search over fleets that cross rings and park in
// blocks, scored on contacts and on the time to settle.
#include "avoid/forecast.h"

#include <algorithm>

#include "math/closest_approach.h"
#include "math/shortlist.h"

namespace skua::avoid_detail {
namespace {

using shape_detail::nearest_pass;
using shape_detail::separation;

/// A quadratic over the margin, plus a cubic barrier over the clearance. Both go on rising for `size` inside
/// the obstacle, so that a graze is better than a square hit.
class Potential {
 public:
  Potential(double margin, double clearance, double size)
      : margin_(margin), clearance_(clearance), size_(size) {}

  [[nodiscard]] double at(double gap) const {
    constexpr double barrier_weight = 2.2;
    if (gap >= margin_) return 0;
    const double depth = gap < 0 ? 1 + std::min(-gap / size_, 1.0) : 1 - gap / margin_;
    if (gap >= clearance_) return depth * depth;
    const double barrier = gap < 0 ? depth : 1 - gap / clearance_;
    return depth * depth + barrier_weight * barrier * barrier * barrier;
  }

 private:
  double margin_;
  double clearance_;
  double size_;
};

constexpr double swerve_flips = 0.8;  ///< For how long another ship may thrust unforeseen.
/// For how many lags a ship may drift off its plan: as its thrust builds up, and again as it dies away.
constexpr double drift_lags = 2;
/// Another ship's thrust is mostly a brief dodge of its own, so only this part of it is taken to go on.
constexpr double lasting_share = 0.1;

/// A cubic that fades out at the horizon, with a hyperbola that doubles it for what is about to happen.
double urgency_at(double time, double horizon) {
  constexpr double initial_urgency = 1.05;  // Above 1, so that an intrusion at the horizon still has a cost.
  constexpr double imminent_share = 0.05;   // Of the horizon.
  const double share = time / horizon;
  const double fade = std::max(initial_urgency - share, 0.0);
  return fade * fade * fade * (1 + imminent_share / (imminent_share + share));
}

}  // namespace

// Time to turn and sidestep, with some to spare. A crowd may leave no way through, so time to slow down is
// added. A longer horizon reacts sooner, but to more obstacles that would never have mattered.
double horizon_for(const Avoider& ship, double obstacle_radius, double relative_speed,
                   const AvoidSettings& settings) {
  constexpr double flips = 2;
  constexpr double sidesteps = 3;
  constexpr double braking_share = 0.5;    // The obstacle, or a turn, does the rest.
  constexpr double max_braking_ratio = 3;  // Of the time to dodge.
  // A ship with little inertia is held back by its top speed instead. It looks this many of both radii ahead.
  constexpr double min_radii = 4;
  const double dodge_time =
      flips * ship.flip_time + sidesteps * time_to_sidestep(ship, obstacle_radius, settings);
  const double braking_time =
      ship.acceleration > 0
          ? std::min(braking_share * relative_speed / ship.acceleration, max_braking_ratio * dodge_time)
          : 0;
  const double passing_time =
      ship.max_speed > 0 ? std::min(min_radii * (ship.radius + obstacle_radius) / ship.max_speed, max_input)
                         : 0;
  return std::max(dodge_time + braking_time, passing_time) * settings.foresight;
}

Forecast::Forecast(const Avoider& ship, const Obstacles& obstacles, double dt, const Margins& margins)
    : ship_(ship), obstacles_(obstacles), margins_(margins) {
  choose_horizon(dt);
  // Times go as k (k + 4), so the segments are shortest at the start, where an error in the path matters
  // most. An obstacle's acceleration is taken to last twice as long as this ship needs to turn or to
  // sidestep.
  constexpr std::size_t linear_term = 4;
  constexpr double acceleration_time_ratio = 2;
  acceleration_time_ = acceleration_time_ratio * std::max(ship_.flip_time, sidestep_time_);
  const double time_unit = horizon_ / (segment_count * (segment_count + linear_term));
  for (std::size_t k = 0; k <= segment_count; ++k) {
    times_[k] = time_unit * static_cast<double>(k * (k + linear_term));
    const double accelerating = std::min(times_[k], acceleration_time_);
    acceleration_factors_[k] = accelerating * (times_[k] - accelerating / 2);
  }

  // Other ships change course, so their far future counts for less. Of two ships, the one that looks further
  // ahead gives way first. So a parked ship, or one with right of way, looks less far.
  constexpr double ship_share = 0.75;
  constexpr double parked_share = 0.72;
  constexpr double parked_speed_share = 0.3;  // Of a sidestep's speed.
  constexpr double right_of_way_cut = 0.7;
  const bool is_parked = ship_.second_burn.duration == 0 &&
                         length(ship_.velocity) < ship_.acceleration * sidestep_time_ * parked_speed_share;
  ship_horizon_ = horizon_ * ship_share * (is_parked ? parked_share : 1) *
                  (1 - right_of_way_cut * margins_.settings.right_of_way);
}

/// The radius that the ship must go round. It is quicker to brake for a long wall than to go round it, so a
/// shape counts as no larger than a quarter of the distance to brake in.
inline double Forecast::size_to_pass(const Obstacle& obstacle, const Shape* shape) const {
  if (shape == nullptr) return obstacle.radius;
  const Vec3 velocity = obstacle.velocity - ship_.velocity;
  const double braking_distance =
      ship_.acceleration > 0 ? dot(velocity, velocity) / (2 * ship_.acceleration) : 0;
  const double least_size = std::max(ship_.radius, margins_.settings.clearance);
  return std::min(obstacle.radius, std::max(braking_distance / 4, least_size));
}

/// The horizon suits the largest and the fastest of the obstacles that could come near.
void Forecast::choose_horizon(double dt) {
  constexpr double spare_ticks = 3;  // So that even a very agile ship sees past the present tick.
  const AvoidSettings& settings = margins_.settings;
  double largest = -1;
  double fastest_squared = 0;
  const auto may_be_record = [&](const Obstacle& sphere) {
    const Vec3 velocity = sphere.velocity - ship_.velocity;
    return sphere.radius > largest || dot(velocity, velocity) > fastest_squared;
  };
  obstacles_.for_each(
      ship_.radius, may_be_record, [&](const Obstacle& obstacle, const Shape* shape, int32_t /*index*/) {
        const Vec3 velocity = obstacle.velocity - ship_.velocity;
        const double size = size_to_pass(obstacle, shape);
        const double horizon = horizon_for(ship_, size, length(velocity), settings) + spare_ticks * dt;
        const Vec3 nearest = closest_approach(obstacle.position - ship_.position, velocity, horizon).offset;
        const double reach = ship_.radius + obstacle.radius + 2 * clearance_for(ship_, size, settings) +
                             (ship_.acceleration + length(obstacle.acceleration)) * horizon * horizon / 2;
        if (!(dot(nearest, nearest) < reach * reach)) return;
        largest = std::max(largest, size);
        fastest_squared = std::max(fastest_squared, dot(velocity, velocity));
      });
  if (largest < 0) return;
  horizon_ = horizon_for(ship_, largest, std::sqrt(fastest_squared), settings) + spare_ticks * dt;
  sidestep_time_ = time_to_sidestep(ship_, largest, settings);
}

inline Forecast::Path Forecast::path_of(const Burn& first, const Burn& second) const {
  Path path;
  for (std::size_t k = 0; k <= segment_count; ++k)
    path.points[k] = displacement_by(first, times_[k]) + displacement_by(second, times_[k]);
  path.mean_velocity = path.points.back() / horizon_;
  double deviation_squared = 0;
  for (std::size_t k = 1; k < segment_count; ++k) {
    const Vec3 error = path.points[k] - path.mean_velocity * times_[k];
    deviation_squared = std::max(deviation_squared, dot(error, error));
  }
  path.deviation = std::sqrt(deviation_squared);
  path.top_speed = std::max(length(first.change), length(first.change + second.change));
  if (second.start < first.start + first.duration) path.top_speed += length(second.change);
  return path;
}

/// The clearance, plus how far the obstacle could swerve during a flip, and the ship drift during its lag.
inline double Forecast::margin_for(const Hazard& hazard, double relative_speed) const {
  const double max_drift = relative_speed * max_drift_share;
  return hazard.clearance + std::min(hazard.swerve_speed, max_drift) * ship_.flip_time +
         std::min(ship_.acceleration * sidestep_time_, max_drift) * margins_.lag * drift_lags;
}

inline Forecast::Hazard Forecast::hazard_for(const Obstacle& obstacle, const Shape* shape,
                                             int32_t index) const {
  constexpr double max_clearance_cut =
      0.46;  // From another ship, which keeps its own clearance and so moves.
  const double push = std::max(margins_.impatience, margins_.settings.right_of_way);
  const double clearance = clearance_for(ship_, size_to_pass(obstacle, shape), margins_.settings);
  const Vec3 lasting = obstacle.acceleration * (obstacle.agility > 0 ? lasting_share : 1);
  const double acceleration = lasting == Vec3{} ? 0 : length(lasting);
  return {.offset = obstacle.position - ship_.position,
          .velocity = obstacle.velocity - ship_.velocity,
          .acceleration = lasting,
          .shape = shape,
          .radius = ship_.radius + obstacle.radius,
          .clearance = obstacle.agility > 0 ? clearance * (1 - max_clearance_cut * push) : clearance,
          .swerve_speed = obstacle.agility * ship_.flip_time * swerve_flips,
          .reach = acceleration * acceleration_factors_.back(),
          .top_speed = length(obstacle.velocity - ship_.velocity) + acceleration * acceleration_time_,
          .index = index};
}

inline double Forecast::present_gap(const Hazard& hazard) const {
  return hazard.shape == nullptr ? length(hazard.offset) - hazard.radius
                                 : separation(*hazard.shape, -hazard.offset).distance - ship_.radius;
}

/// The gap at the closest approach, if the ship adds `drift` to its velocity, plus the distance that a
/// sidestep could have added by then; or the present gap if that is less. The lowest is the most urgent.
inline double Forecast::slack_of(const Obstacle& obstacle, const Shape* shape, Vec3 drift) const {
  const double sidestep_speed = ship_.acceleration * sidestep_time_ / 2;
  const Vec3 offset = obstacle.position - ship_.position;
  const Vec3 velocity = obstacle.velocity - ship_.velocity - drift;
  if (shape != nullptr) {
    const auto pass = nearest_pass(*shape, -offset, velocity * -horizon_);
    return std::min(pass.distance + sidestep_speed * pass.share * horizon_,
                    separation(*shape, -offset).distance) -
           ship_.radius;
  }
  const auto nearest = closest_approach(offset, velocity, horizon_);
  return std::min(length(nearest.offset) + sidestep_speed * nearest.time, length(offset)) - ship_.radius -
         obstacle.radius;
}

// Two ships that each count on the other's present course can both turn into the same gap. So near another
// ship, as in buffered Voronoi cells, a ship may close only as fast as it could stop within the gap.
void Forecast::limit_closing(const Hazard& ship) {
  constexpr double near_clearances = 1.9;
  constexpr double kept_clearances = 0.3;  // The part of the gap that it never counts on.
  constexpr double stopping_dodges = 1.1;  // The time that it may take to stop.
  const double clearance = clearance_for(ship_, 0, margins_.settings);
  const double gap = present_gap(ship);
  if (!(clearance > 0 && gap < near_clearances * clearance)) return;
  const Vec3 direction = unit(ship.offset);
  const double time = stopping_dodges * dodge_time();
  const double retreat = std::max(dot(direction, ship.velocity + ship_.velocity), 0.0);
  limits_[limit_count_++] = {direction, retreat + (gap - kept_clearances * clearance) / time,
                             (1 - gap / (near_clearances * clearance)) * time / clearance};
}

// Two ships on a collision course may both dodge the same way, each to pass ahead of the other. They agree on
// the side by which they would miss if they coasted. So, as in reciprocal velocity obstacles, each may use up
// only half of any room that there is on that side, and neither may cross to the other.
void Forecast::limit_crossing(const Hazard& ship) {
  constexpr double max_dodges = 1.5;  // Any earlier, there is still time to change sides.
  constexpr double max_room_radii = 2;
  constexpr double base_weight = 0.5;
  constexpr double collision_weight = 8;  // Added for a dead hit, where it must outweigh the hit's own cost.
  const double max_time = max_dodges * dodge_time();
  const auto nearest = closest_approach(ship.offset, ship.velocity, max_time);
  const double miss = length(nearest.offset);
  const double room = std::max(miss - ship.radius - ship.clearance, 0.0);
  if (nearest.time == 0 || nearest.time == max_time || room > max_room_radii * ship.radius) return;
  // Slow ships can stop instead, and may need to change sides to get by.
  const double speed_share = std::min(length(ship.velocity) / (ship_.acceleration * sidestep_time_), 1.0);
  const double weight = (base_weight + collision_weight * std::max(1 - miss / ship.radius, 0.0)) *
                        speed_share * speed_share * (1 - nearest.time / max_time);
  const Vec3 direction = unit(nearest.offset);
  limits_[limit_count_++] = {direction, dot(direction, ship_.velocity) + room / (2 * nearest.time),
                             weight * nearest.time / ship.radius};
}

void Forecast::shortlist() {
  // The ship is taken to make a part of its first burn, between keeping its plan and dropping it.
  constexpr double burn_share = 0.25;
  const Vec3 drift = displacement_by(ship_.first_burn, horizon_) * (burn_share / horizon_);
  Shortlist<int32_t, max_hazards> urgent;
  const auto any = [](const Obstacle& /*sphere*/) { return true; };
  obstacles_.for_each(ship_.radius, any, [&](const Obstacle& obstacle, const Shape* shape, int32_t index) {
    urgent.offer(index, slack_of(obstacle, shape, drift));
  });
  for (const int32_t index : std::span(urgent.items).first(urgent.count))
    hazards_[hazard_count_++] = hazard_for(obstacles_.sphere_at(index), obstacles_.shape_at(index), index);
  for (const Hazard& hazard : std::span(hazards_).first(hazard_count_)) {
    if (hazard.swerve_speed == 0 || ship_.acceleration == 0) continue;
    limit_closing(hazard);
    limit_crossing(hazard);
  }
}

int Forecast::crossing_count() const {
  constexpr double close_radii = 5;
  const auto hazards = std::span(hazards_).first(hazard_count_);
  return static_cast<int>(std::count_if(hazards.begin(), hazards.end(), [&](const Hazard& hazard) {
    const auto nearest = closest_approach(hazard.offset, hazard.velocity, horizon_);
    return hazard.swerve_speed > 0 && hazard.top_speed > ship_.acceleration * sidestep_time_ &&
           nearest.time > 0 && length(nearest.offset) < close_radii * hazard.radius;
  }));
}

bool Forecast::sees_only_rocks() const {
  const auto hazards = std::span(hazards_).first(hazard_count_);
  return std::all_of(hazards.begin(), hazards.end(), [](const Hazard& hazard) {
    return hazard.swerve_speed == 0 && hazard.shape == nullptr;
  });
}

std::pair<Vec3, double> Forecast::ship_in_way(Vec3 to_point) const {
  constexpr double near_clearances = 3;
  const Vec3 way = unit(to_point);
  std::pair<Vec3, double> nearest{{}, 0};
  double least_along = length(to_point);
  for (const Hazard& hazard : std::span(hazards_).first(hazard_count_)) {
    const double along = dot(hazard.offset, way);
    const double width = hazard.radius + hazard.clearance;
    if (hazard.swerve_speed == 0 || along <= 0 || along >= least_along ||
        along > hazard.radius + near_clearances * hazard.clearance ||
        length(hazard.offset - way * along) > width)
      continue;
    nearest = {hazard.offset, width};
    least_along = along;
  }
  return nearest;
}

/// `from` and `to` are the shape's offsets from the ship at the ends of the segment. A shape that spins is
/// held still, and the ship is turned the other way.
Forecast::Pass Forecast::pass_of_shape(std::size_t segment, const Shape& shape, Vec3 from, Vec3 to) const {
  const Vec3 spin = shape.angular_velocity;
  const Vec3 start = spin == Vec3{} ? -from : rotate(rotation(spin * -times_[segment]), -from);
  const Vec3 end = spin == Vec3{} ? -to : rotate(rotation(spin * -times_[segment + 1]), -to);
  const auto pass = nearest_pass(shape, start, end - start);
  return {pass.share, pass.distance - ship_.radius, length(end - start)};
}

/// Most obstacles are ruled out by one test of the straightened paths.
inline bool Forecast::may_come_near(const Hazard& hazard, const Path& path, double safe_distance) const {
  const Vec3 straight =
      closest_approach(hazard.offset, hazard.velocity - path.mean_velocity, horizon_).offset;
  const double bound = safe_distance + path.deviation + hazard.reach;
  return dot(straight, straight) < bound * bound;
}

/// The formula at the top of the file. It also notes any contact in `risk`.
inline double Forecast::cost_of(std::size_t segment, const Pass& pass, const Hazard& hazard,
                                double margin_scale, Risk& risk) const {
  constexpr double present_credit = 0.75;
  constexpr double severity_per_sidestep = 0.7;  // A fast collision costs more, so a trapped ship brakes.
  const double duration = times_[segment + 1] - times_[segment];
  const double speed = pass.distance / duration;
  const double margin = margin_for(hazard, speed) * margin_scale;
  if (!(pass.gap < margin)) return 0;
  const bool is_ship = hazard.swerve_speed > 0;
  const double time = times_[segment] + duration * pass.share;
  // A later contact is not reported if the other ship may yet avoid it, or this one could still brake for a
  // wall.
  const bool can_brake = hazard.shape != nullptr && 2 * ship_.acceleration * (time - ship_.flip_time) > speed;
  const bool makes_contact = pass.gap < 0 && !can_brake && (!is_ship || time <= dodge_time());
  if (makes_contact && (risk.contact_time < 0 || time < risk.contact_time)) risk.contact_time = time;

  const Potential potential(margin, hazard.clearance,
                            hazard.shape == nullptr ? hazard.radius : ship_.radius + margin);
  const double rise = potential.at(pass.gap) - present_credit * potential.at(present_gap(hazard));
  const double sidestep_speed = ship_.acceleration * sidestep_time_;
  const double severity = sidestep_speed > 0 ? 1 + severity_per_sidestep * speed / sidestep_speed : 1;
  return rise * severity * urgency_at(time, is_ship ? ship_horizon_ : horizon_);
}

inline void Forecast::add_risk(const Hazard& hazard, const Path& path, double margin_scale,
                               Risk& risk) const {
  const double safe_distance =
      hazard.radius + margin_for(hazard, hazard.top_speed + path.top_speed) * margin_scale;
  if (!may_come_near(hazard, path, safe_distance)) return;

  const double end_time = hazard.swerve_speed > 0 ? ship_horizon_ : horizon_;
  double cost = 0;
  Vec3 to = hazard.offset;
  for (std::size_t k = 0; k < segment_count && times_[k] < end_time; ++k) {
    const Vec3 from = to;
    to = hazard.offset + hazard.velocity * times_[k + 1] - path.points[k + 1];
    if (hazard.reach > 0) to += hazard.acceleration * acceleration_factors_[k + 1];
    // Moving apart costs nothing, however near they are.
    if (hazard.shape != nullptr) {
      const Pass pass = pass_of_shape(k, *hazard.shape, from, to);
      if (pass.share > 0) cost = std::max(cost, cost_of(k, pass, hazard, margin_scale, risk));
      continue;
    }
    const Vec3 step = to - from;
    const double closing = -dot(from, step);
    if (!(closing > 0)) continue;
    const double step_squared = dot(step, step);
    const double share = closing < step_squared ? closing / step_squared : 1;
    const double miss_squared = dot(from, from) - share * (2 * closing - share * step_squared);
    if (!(miss_squared < safe_distance * safe_distance)) continue;
    const Pass pass{share, std::sqrt(std::max(miss_squared, 0.0)) - hazard.radius, std::sqrt(step_squared)};
    cost = std::max(cost, cost_of(k, pass, hazard, margin_scale, risk));
  }
  risk.cost += cost;
  if (cost > risk.worst_cost) {
    risk.worst_cost = cost;
    risk.obstacle = hazard.index;
  }
}

Risk Forecast::risk_of(const Burn& first, const Burn& second, double margin_scale) const {
  Risk risk;
  if (horizon_ == 0) return risk;
  const Path path = path_of(first, second);
  // As may_come_near(), with the widest margin that any speed gives, and so with no square root.
  const double swerve_factor = ship_.flip_time * ship_.flip_time * swerve_flips;
  const double drift = ship_.acceleration * sidestep_time_ * margins_.lag * drift_lags;
  const Vec3 mean_velocity = ship_.velocity + path.mean_velocity;
  const auto may_matter = [&](const Obstacle& sphere) {
    const Vec3 push = sphere.acceleration;
    const double margin =
        clearance_for(ship_, sphere.radius, margins_.settings) + sphere.agility * swerve_factor + drift;
    const double bound =
        ship_.radius + sphere.radius + margin * margin_scale + path.deviation +
        (std::fabs(push.x) + std::fabs(push.y) + std::fabs(push.z)) * acceleration_factors_.back();
    const Vec3 miss =
        closest_approach(sphere.position - ship_.position, sphere.velocity - mean_velocity, horizon_).offset;
    return dot(miss, miss) < bound * bound;
  };
  obstacles_.for_each(ship_.radius, may_matter,
                      [&](const Obstacle& obstacle, const Shape* shape, int32_t index) {
                        add_risk(hazard_for(obstacle, shape, index), path, margin_scale, risk);
                      });
  return risk;
}

Risk Forecast::quick_risk_of(const Burn& burn, double margin_scale, double max_cost) const {
  Risk risk;
  const Vec3 velocity = ship_.velocity + burn.change;
  for (const SpeedLimit& limit : std::span(limits_).first(limit_count_))
    risk.cost += std::max(dot(limit.direction, velocity) - limit.max_speed, 0.0) * limit.cost_per_speed;
  if (risk.cost >= max_cost) return risk;
  const Path path = path_of(burn, {});
  for (std::size_t i = 0; i < hazard_count_ && risk.cost < max_cost; ++i)
    add_risk(hazards_[i], path, margin_scale, risk);
  return risk;
}

}  // namespace skua::avoid_detail
