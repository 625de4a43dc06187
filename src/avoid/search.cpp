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

}  // namespace

BurnSearch::BurnSearch(const Avoider& ship, const Forecast& forecast, const Obstacle& threat)
    : ship_(ship),
      forecast_(forecast),
      heading_(unit(ship.heading)),
      plane_normal_(search_plane(ship, threat)),
      sidestep_speed_(ship.acceleration * forecast.sidestep_time()),
      ahead_(unit(across(ship.velocity - threat.velocity, plane_normal_), heading_)),
      right_(-any_across(ahead_, plane_normal_)) {
  constexpr double max_planned_sidesteps = 3;  // A long burn is cut short, to be comparable with the samples.
  const Vec3 planned = ship.first_burn.change;
  planned_change_ = unit(planned) * std::min(length(planned), max_planned_sidesteps * sidestep_speed_);
}

/// The burn that makes a change of velocity as soon as the ship has turned to it.
inline Burn BurnSearch::burn_for(Vec3 change) const {
  const double size = length(change);
  if (!(size > 0 && ship_.acceleration > 0)) return {};
  return {ship_.flip_time * angle_between(heading_, change) / pi, size / ship_.acceleration, change};
}

inline double BurnSearch::penalty_for(Vec3 change, const Burn& burn, double bonus) const {
  // Every ship prefers its right, so two that meet head-on pass each other. Below 1, so that a needless move
  // to the right is still penalised.
  constexpr double right_bias = 0.8;
  constexpr double turn_weight = 0.5;  // A whole flip counts as half of a sidestep.
  constexpr double weight = 5e-3;      // Small, so that the penalty mainly decides between safe burns.
  const double departure =
      sidestep_speed_ > 0
          ? (length(change - planned_change_) - right_bias * dot(change, right_)) / sidestep_speed_
          : 0;
  const double turn_share = ship_.flip_time > 0 ? burn.start / ship_.flip_time : 0;
  return (departure + turn_share * turn_weight - bonus) * weight;
}

void BurnSearch::try_change(Vec3 change, double bonus) {
  constexpr double margin_scale = 1.1;  // A dodge aims wider than the plan has to be, so that it ends clear.
  const Vec3 velocity = ship_.velocity + change;
  if (ship_.max_speed > 0 && length(velocity) > ship_.max_speed)
    change = unit(velocity) * ship_.max_speed - ship_.velocity;
  const Burn burn = burn_for(change);
  const double penalty = penalty_for(change, burn, bonus);
  if (!(penalty < best_score_)) return;
  const Risk risk = forecast_.risk_of(burn, {}, margin_scale, best_score_ - penalty);
  if (!(risk.cost + penalty < best_score_)) return;
  best_score_ = risk.cost + penalty;
  best_change_ = burn.change;
  best_risk_ = risk;
}

// Small changes come first. They have low penalties, so a safe one rules out the rest cheaply.
void BurnSearch::try_all() {
  constexpr std::array shares_of_plan{1.0, 0.5, 0.2};
  constexpr std::array sizes_in_sidesteps{0.15, 0.5, 1.0, 2.5};
  try_change({});
  for (const double share : shares_of_plan) try_change(planned_change_ * share);
  for (const double sidesteps : sizes_in_sidesteps) {
    const double size = sidesteps * sidestep_speed_;
    try_change(heading_ * size);  // Needs no turn.
    try_change(ahead_ * -size);   // Brakes.
    try_ring(size);
  }
}

/// To each side: straight out, diagonally forwards, diagonally backwards, and on top of the planned burn.
void BurnSearch::try_ring(double size) {
  constexpr double diagonal = 0.7;  // About 1 / sqrt(2).
  const Vec3 up = cross(ahead_, right_);
  const std::array sides{right_, -right_, up, -up};
  for (const Vec3 side : std::span(sides).first(plane_normal_ == Vec3{} ? 4 : 2)) {
    try_change(side * size);
    try_change((side + ahead_) * (size * diagonal));
    try_change((side - ahead_) * (size * diagonal));
    try_change(planned_change_ + side * size);
  }
}

}  // namespace skua::avoid_detail
