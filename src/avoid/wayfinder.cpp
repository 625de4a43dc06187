#include "avoid/wayfinder.h"

#include <algorithm>

namespace skua::avoid_detail {
namespace {

/// Dodge times for which a ship may be held up before it gets impatient, and until it is wholly so.
constexpr double patient_dodges = 1;
constexpr double impatient_dodges = 3.7;

bool is_valid_way(const WayState& state) {
  return all_valid(state.detour.carrot, double{state.detour.turned}) &&
         all_non_negative(double{state.least_distance}, double{state.held_time});
}

}  // namespace

Wayfinder::Wayfinder(const Avoider& ship, double time_to_go, const AvoidSettings& settings)
    : ship_(ship),
      settings_(settings),
      to_goal_(ship.velocity * time_to_go + displacement_by(ship.first_burn, time_to_go) +
               displacement_by(ship.second_burn, time_to_go)),
      dodge_time_(ship.flip_time + time_to_sidestep(ship, ship.radius, settings)) {
  if (!is_valid(to_goal_) || ship.acceleration == 0) to_goal_ = {};
}

std::optional<Vec3> Wayfinder::find_detour(const Obstacles& obstacles, WayState& state) const {
  constexpr double wall_speed_share = 0.1;  // Of the speed that it gains in a dodge. Slower things are walls.
  if (to_goal_ == Vec3{} || !is_valid_way(state)) state = {};
  // A ship that is making progress leaves obstacles to its dodges.
  if (!state.detour.is_active() && state.held_time == 0) return std::nullopt;

  // A ship with no size still needs a scale for its steps.
  constexpr double min_clearance_share = 1e-3;  // Of the sight.
  const double speed = std::max(length(ship_.velocity), ship_.acceleration * dodge_time_ / 2);
  const double sight = speed * horizon_for(ship_, ship_.radius, speed, settings_);
  const Journey journey{
      .position = ship_.position,
      .to_goal = to_goal_,
      .plane_normal = unit(ship_.plane_normal),
      .radius = ship_.radius,
      .clearance = std::max(clearance_for(ship_, 0, settings_), sight * min_clearance_share),
      .sight = sight};
  if (!all_positive(journey.clearance)) return std::nullopt;
  const Walls walls(obstacles, wall_speed_share * ship_.acceleration * dodge_time_);
  double least_distance = state.least_distance;
  if (!state.detour.is_active())
    start_detour(journey, obstacles, walls, impatience(state) == 1, state.detour, least_distance);
  state.least_distance = to_float(least_distance);
  if (!state.detour.is_active()) return std::nullopt;
  const Vec3 point = follow_wall(journey, walls, least_distance, state.detour);
  if (!is_valid(point)) state.detour = {};
  return state.detour.is_active() ? std::optional(point) : std::nullopt;
}

void Wayfinder::note_progress(bool is_avoiding, double dt, WayState& state) const {
  constexpr double progress_radii = 2;       // A smaller gain is only jostling.
  constexpr double relief_dodges = 0.23;     // The held time that each such gain takes off.
  constexpr double max_held_dodges = 6;      // After progress, a longer wait is forgotten.
  constexpr double clear_relief_rate = 0.5;  // Seconds taken off for each second with a clear way.
  const double distance = length(to_goal_);
  double held_time = state.held_time;
  if (distance < state.least_distance - progress_radii * ship_.radius) {
    state.least_distance = to_float(distance);
    held_time = std::min(held_time, max_held_dodges * dodge_time_) - relief_dodges * dodge_time_;
  }
  held_time += is_avoiding ? dt : -clear_relief_rate * dt;
  // With a clear way, it forgets its best, since the goal may have moved.
  if (state.least_distance == 0 || (held_time <= 0 && !is_avoiding))
    state.least_distance = to_float(distance);
  state.held_time =
      distance > 0 ? to_float(std::clamp(held_time, 0.0, 2 * stuck_time() + max_held_dodges * dodge_time_))
                   : 0;
}

double Wayfinder::impatience(const WayState& state) const {
  const double dodges = state.held_time / dodge_time_;
  return dodges > patient_dodges
             ? std::min((dodges - patient_dodges) / (impatient_dodges - patient_dodges), 1.0)
             : 0;
}

/// By default, well over the time to back out of a bay that is as deep as the ship looks ahead.
double Wayfinder::stuck_time() const {
  constexpr double stuck_horizons = 5;
  return settings_.stuck_time > 0 ? settings_.stuck_time
                                  : stuck_horizons * horizon_for(ship_, ship_.radius, 0, settings_);
}

}  // namespace skua::avoid_detail
