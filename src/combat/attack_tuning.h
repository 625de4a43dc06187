// The weights with which a fighter values a plan. They were searched for together, for the most wins against
// hand-written bots over a range of ships and guns. A cost of 1 is a whole horizon of certain hits.
#pragma once

namespace skua::attack_detail {

// The horizon is this many flips plus this many of a shot's longest flights. A longer one wins less.
inline constexpr double horizon_flips = 0.26;
inline constexpr double horizon_flights = 0.48;

/// The cost of being hit, over the gain of hitting.
inline constexpr double caution = 0.33;
/// The cost of flying into a shot that is already on its way.
inline constexpr double shot_cost = 0.35;
/// In hull radii: a shot that is to pass this near counts as half a hit. It allows for the plan's coarse
/// steps.
inline constexpr double shot_margin = 1.1;
/// The same for a shot that the enemy has yet to fire.
inline constexpr double future_shot_margin = 1.2;
/// In horizons: how far the enemy's aim is taken to trail behind a crossing target.
inline constexpr double enemy_aim_lag = 0.005;
/// The fraction of its weight that a step keeps from the one before, since later ones are less sure.
inline constexpr double step_discount = 0.87;
/// Radians: a gun that ends a step this far from its lead counts as half on target.
inline constexpr double half_bearing_angle = 0.06;
/// The fraction of the doubt about the enemy's path that counts when choosing where to fight from.
inline constexpr double planning_doubt = 0.75;

/// The gain for ending a plan with a speed across the line of sight, for each shot speed.
inline constexpr double crossing_gain = 0.5;
/// In reaches: beyond this distance that gain fades, with the square.
inline constexpr double crossing_range = 4;
/// In shot speeds: crossing any faster gains no more.
inline constexpr double max_useful_crossing = 0.5;
/// The gain for ending it with the gun towards the enemy, or the engine the way it must go, for each unit of
/// the cosine.
inline constexpr double facing_gain = 0.1;
/// The fraction of the gun's reach that a duellist likes to be at.
inline constexpr double duelling_range = 0.17;
/// The cost of ending a whole reach away from that.
inline constexpr double range_cost = 0.19;
/// In horizons: how far beyond the plan's end the range is projected.
inline constexpr double range_lookahead = 0.24;

/// Out of position: the cost of ending a whole horizon's burn away from the velocity that is wanted.
inline constexpr double velocity_cost = 0.2;

/// Pointing the engine for that burn is worth this many times as much as pointing the gun.
inline constexpr double burn_facing_weight = 2;

/// The cost of switching the engine, and of starting a new turn. They keep the flying calm.
inline constexpr double throttle_change_cost = 0.001;
inline constexpr double turn_change_cost = 0.03;

/// In horizons: how often the best pilot reviews its plan.
inline constexpr double best_review_time = 0.08;

/// While the gun is swinging on to its lead, the pilot waits for this fraction of the chance that it will
/// have there.
inline constexpr double trigger_patience = 0.85;
/// In longest flights: where a shot counts as half in reach. Above 1, the gun is ready when the enemy
/// arrives.
inline constexpr double half_reach = 1.1;

/// In horizons: how long the enemy's present turn is expected to last.
inline constexpr double turn_persistence = 1;

}  // namespace skua::attack_detail
