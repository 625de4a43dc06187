#include "avoid/search.h"

#include <algorithm>

#include "skua/vector.h"

namespace skua::avoid_detail {
namespace {

/// The normal of the ship's plane. If it has none but the encounter lies in a coordinate plane, it stays
/// there.
Vec3 search_plane(const Avoider& ship, const Obstacle& threat) {
  if (ship.plane_normal != Vec3{}) return unit(ship.plane_normal);
  const std::array vectors{ship.velocity, ship.heading, ship.first_burn.change,
                           threat.position - ship.position, threat.velocity};
  for (const Vec3 axis : {Vec3{0, 0, 1}, Vec3{0, 1, 0}, Vec3{1, 0, 0}}) {
    if (std::all_of(vectors.begin(), vectors.end(), [&](Vec3 v) { return dot(v, axis) == 0; })) return axis;
  }
  return {};
}

/// The change of speed in a sidestep, kept well within the ship's top speed.
double sample_scale(const Avoider& ship, const Forecast& forecast) {
  constexpr double top_speed_share = 0.6;
  const double speed = ship.acceleration * forecast.sidestep_time();
  return ship.max_speed > 0 ? std::min(speed, ship.max_speed * top_speed_share) : speed;
}

}  // namespace

Burn burn_for(const Avoider& ship, Vec3 change, double lag) {
  const double size = length(change);
  if (!(size > 0 && ship.acceleration > 0)) return {};
  // A thrust that rises steadily over the lag does as much as one that starts halfway through it.
  const double start = ship.flip_time * angle_between(unit(ship.heading), change) / pi + lag / 2;
  return {start, size / ship.acceleration, change};
}

BurnSearch::BurnSearch(const Avoider& ship, const Forecast& forecast, const Obstacle& threat,
                       const Margins& margins)
    : ship_(ship),
      forecast_(forecast),
      lag_(margins.lag),
      sees_only_rocks_(forecast.sees_only_rocks()),
      threat_velocity_(threat.velocity),
      heading_(unit(ship.heading)),
      plane_normal_(search_plane(ship, threat)),
      sidestep_speed_(sample_scale(ship, forecast)),
      ahead_(unit(across(ship.velocity - threat.velocity, plane_normal_), heading_)),
      right_(-any_across(ahead_, plane_normal_)),
      preferred_change_(ship.first_burn.change),
      preferred_side_(right_) {
  constexpr double max_sidesteps = 3;  // A long burn is cut short, to be comparable with the samples.
  // The side matters less when braking, and past something that keeps still. Always keeping right would send
  // a ship round and round a parked fleet.
  constexpr double braking_side_share = 0.3;
  constexpr double still_side_share = 0.46;
  if (!(sidestep_speed_ > 0)) return;
  if (ship.first_burn.duration > 0 && ship.second_burn.duration > 0) {
    // Rocks alone are predictable enough for the plan's own pace, which makes for fewer, longer burns.
    // But a ship that responds late cannot thread them at that pace.
    if (!sees_only_rocks_ || lag_ > 0) prefer_way_to_goal(margins.impatience);
  } else if (ship.first_burn.duration > 0) {
    preferred_side_ = preferred_side_ * braking_side_share;
  }
  preferred_side_ =
      preferred_side_ * std::min(still_side_share + length(threat.velocity) / sidestep_speed_, 1.0);
  preferred_change_ =
      unit(preferred_change_) * std::min(length(preferred_change_), max_sidesteps * sidestep_speed_);
}

/// A plan of two burns ends at a goal. Its first burn assumes a clear way, and is too bold for a crowd. So
/// the ship prefers to head for the goal no faster than it could stop from, after a pause. An impatient ship
/// aims further to the right, which turns a jam into a roundabout.
void BurnSearch::prefer_way_to_goal(double impatience) {
  constexpr double pause_dodges = 0.5;
  constexpr double braking_share = 0.58;  // Of its acceleration.
  constexpr double max_tangent = 0.39;    // Of the angle that it aims to the right by.
  constexpr double fade_radii = 22;  // Within this many of its radii from the goal, it aims ever straighter.
  constexpr double min_sidesteps = 0.1;  // Keeps it creeping in.
  const Burn& first = ship_.first_burn;
  const Burn& second = ship_.second_burn;
  const double end = std::max(first.start + first.duration, second.start + second.duration);
  // These are in the frame that the ship ends at rest in.
  const Vec3 stop = first.change + second.change;
  const Vec3 to_goal = displacement_by(first, end) + displacement_by(second, end) - stop * end;
  const double distance = length(to_goal);
  // In heavy traffic the gaps close without warning, so it slows to a speed that it can dodge at. A very fast
  // ship sees the traffic from far off, and keeps a share of its speed.
  constexpr int heavy_traffic = 4;
  constexpr double traffic_sidesteps = 1.7;
  constexpr double kept_speed_share = 0.4;
  double top_speed = std::max(length(second.change), length(stop));
  if (forecast_.crossing_count() >= heavy_traffic)
    top_speed = std::clamp(traffic_sidesteps * sidestep_speed_, top_speed * kept_speed_share, top_speed);

  // distance = speed * pause + speed^2 / (2 braking), solved for the speed.
  const double pause = pause_dodges * forecast_.dodge_time();
  const double braking = ship_.acceleration * braking_share;
  const double safe_speed = std::sqrt(braking * (braking * pause * pause + 2 * distance)) - braking * pause;
  const double creep = std::min(distance / (2 * pause), min_sidesteps * sidestep_speed_);
  const double remoteness = distance < fade_radii * ship_.radius ? distance / (fade_radii * ship_.radius) : 1;
  preferred_side_ = -any_across(unit(to_goal), plane_normal_) * remoteness;
  const Vec3 way = unit(unit(to_goal) + preferred_side_ * (max_tangent * impatience));
  preferred_change_ = stop + way_past_ship(way * distance) * std::min(top_speed, std::max(safe_speed, creep));
}

/// The unit direction to a point, or along the tangent past a ship that stands in the way. Two ships that
/// each made straight for their goals would stay nose to nose, and one would push the other along before it.
Vec3 BurnSearch::way_past_ship(Vec3 to_point) const {
  const auto [offset, width] = forecast_.ship_in_way(to_point);
  if (width == 0) return unit(to_point);
  const Vec3 towards = unit(offset);
  const Vec3 side =
      unit(across(across(to_point, towards), plane_normal_), -any_across(towards, plane_normal_));
  const double sine = std::min(width / length(offset), 1.0);
  return towards * std::sqrt(1 - sine * sine) + side * sine;
}

/// The terms are in units of a sidestep's speed.
inline double BurnSearch::penalty_for(Vec3 change, const Burn& burn, bool is_under_way) const {
  // Every ship prefers its right, so two that meet head-on pass each other. Below 1, so that a needless move
  // to the right is still penalised.
  constexpr double side_weight = 0.34;
  constexpr double squared_weight = 4.3;  // Two small departures are better than one large one.
  // The cost of having to turn right round first. It is higher among rocks, where the ship is fast: a dodge
  // that keeps choosing a new direction there spends its time turning, and never burns.
  constexpr double flip_weight_in_crowd = 0.064;
  constexpr double flip_weight_among_rocks = 0.5;
  const double flip_weight = sees_only_rocks_ ? flip_weight_among_rocks : flip_weight_in_crowd;
  constexpr double under_way_bonus = 0.023;     // Hysteresis, for the dodge that it is already making.
  constexpr double under_way_discount = 0.076;  // Of its departure.
  constexpr double weight = 0.009;  // Small, so that the penalty mainly decides between safe burns.
  if (!(sidestep_speed_ > 0)) return 0;
  const double departure = length(change - preferred_change_) / sidestep_speed_;
  const double flips = ship_.flip_time > 0 ? burn.start / ship_.flip_time : 0;
  const double bonus = is_under_way ? under_way_bonus + under_way_discount * departure : 0;
  return weight * (departure + squared_weight * departure * departure + flip_weight * flips - bonus -
                   side_weight * dot(change, preferred_side_) / sidestep_speed_);
}

void BurnSearch::try_change(Vec3 change, bool is_under_way) {
  const Vec3 velocity = ship_.velocity + change;
  if (ship_.max_speed > 0 && length(velocity) > ship_.max_speed)
    change = unit(velocity) * ship_.max_speed - ship_.velocity;
  if (!(penalty_for(change, {}, is_under_way) < best_score_)) return;  // Even with no turn.
  const Burn burn = burn_for(ship_, change, lag_);
  const double penalty = penalty_for(change, burn, is_under_way);
  if (!(penalty < best_score_)) return;
  const Risk risk = forecast_.quick_risk_of(burn, dodge_margin_scale, best_score_ - penalty);
  if (!(risk.cost + penalty < best_score_)) return;
  best_score_ = risk.cost + penalty;
  best_change_ = burn.change;
  best_risk_ = risk;
}

// Small changes come first. They have low penalties, so a safe one rules out the rest cheaply.
void BurnSearch::try_all(uint32_t seed) {
  constexpr std::array preferred_shares{1.0, 0.5, 0.2};
  constexpr std::array sizes_in_sidesteps{0.15, 0.5, 1.0, 2.5};
  try_change({});
  for (const double share : preferred_shares) try_change(preferred_change_ * share);
  for (const double sidesteps : sizes_in_sidesteps) {
    const double size = sidesteps * sidestep_speed_;
    try_change(heading_ * size);  // Needs no turn.
    try_change(ahead_ * -size);   // Brakes.
    try_ring(size);
  }
  try_change(threat_velocity_ - ship_.velocity);
  try_change(-ship_.velocity);
  try_near_best(seed);
}

/// To each side: straight out, diagonally forwards, diagonally backwards, and on top of the preferred change.
void BurnSearch::try_ring(double size) {
  constexpr double diagonal = 0.7;  // About 1 / sqrt(2).
  const Vec3 up = cross(ahead_, right_);
  const std::array sides{right_, -right_, up, -up};
  for (const Vec3 side : std::span(sides).first(plane_normal_ == Vec3{} ? 4 : 2)) {
    try_change(side * size);
    try_change((side + ahead_) * (size * diagonal));
    try_change((side - ahead_) * (size * diagonal));
    try_change(preferred_change_ + side * size);
  }
}

/// Random hill climbing, which finds the narrow gaps that the pattern misses. Most of its steps are small.
void BurnSearch::try_near_best(uint32_t seed) {
  constexpr int step_count = 8;
  constexpr double max_sidesteps = 0.5;
  const Vec3 up = plane_normal_ == Vec3{} ? cross(ahead_, right_) : Vec3{};
  Random random{seed};
  for (int i = 0; i < step_count; ++i) {
    Vec3 step;
    for (const Vec3 axis : {ahead_, right_, up}) step += axis * (2 * random_share(random) - 1);
    const double share = random_share(random);
    try_change(best_change_ + step * (share * share * max_sidesteps * sidestep_speed_));
  }
}

}  // namespace skua::avoid_detail
