// The last part of every landing, and of a hover: feedback guidance over level ground. It works from any
// state, so it is also what a landing falls back on.
#pragma once

#include "pilot/ship_model.h"
#include "skua/landing.h"

namespace skua::navigation_detail {

/// The ship relative to the site, in world axes.
struct GroundMotion {
  Vec3 up;            ///< Unit.
  double height = 0;  ///< Of the ship's centre, above where it will stand or hover.
  Vec3 to_site;       ///< Level.
  Vec3 velocity;
  Vec3 pull;                ///< The acceleration with the engine off.
  double gravity = 0;       ///< At the site; above 0.
  double mean_gravity = 0;  ///< Over a fall from here to there; above 0.
  Vec3 up_rate;             ///< How `up` changes in a second, as the ship goes round a planet.
};

struct DescentGoal {
  LandingSettings settings;
  bool hovers = false;     ///< It stops at height 0, wherever it is, and does not touch down.
  double top_speed = 0;    ///< Over the ground; 0 for no limit.
  double safe_height = 0;  ///< The least at which to cross open ground.
  bool is_tested = false;  ///< The engine has shown its thrust.
};

/// It has no padding.
struct DescentState {
  double cruise_height = 0;  ///< The height to keep outside the glide slope; 0 before the first tick.
  int64_t is_trimming = 0;   ///< 1 during a burn that corrects a free fall.
  int64_t is_diverted = 0;   ///< 1 if it has given the site up, and is coming down where it is.
  int64_t has_landed = 0;
};

bool is_valid_landing(const LandingSettings& settings);

/// Whether an engine has enough to spare over gravity to land with.
inline bool can_land(double acceleration, double gravity) {
  constexpr double min_thrust_to_weight = 1.03;
  return acceleration > min_thrust_to_weight * gravity;
}

/// Braking is planned on this thrust. The rest is kept for errors and for steering.
inline double planned_thrust(double acceleration, double gravity) {
  constexpr double spare_share = 0.9;
  return gravity + spare_share * (acceleration - gravity);
}

/// The steady speed at which the last of the height is lost.
double touchdown_speed(const pilot_detail::ShipModel& ship, const LandingSettings& settings);

/// This tick's controls, with their status and their estimates.
Manoeuvre descend(const pilot_detail::ShipModel& ship, const GroundMotion& motion, const DescentGoal& goal,
                  DescentState& state);

/// Sets `arrived` and the phase by the real ship, and cuts the engine once it is down.
Manoeuvre judge_touchdown(Manoeuvre manoeuvre, const Craft& craft, const GroundMotion& motion,
                          const LandingSettings& settings, double dt, DescentState& state);

/// Turns towards `thrust` and gives what it can of it. It always gives `least_lift` upwards, if the engine
/// can.
Manoeuvre hold_up_and_steer(const pilot_detail::ShipModel& ship, Vec3 up, Vec3 facing, Vec3 thrust,
                            double least_lift);

}  // namespace skua::navigation_detail
