// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
#pragma once

#include <span>

#include "skua/powered.h"
#include "skua/seeker.h"
#include "skua/torpedo.h"

namespace skua::json_detail {

inline constexpr const char* curve_shape_names[] = {"linear", "smooth", "weighted", "step"};
constexpr std::span<const char* const> names_of(CurveShape) { return curve_shape_names; }
inline constexpr const char* curve_wrap_names[] = {"clamp", "loop", "pingPong"};
constexpr std::span<const char* const> names_of(CurveWrap) { return curve_wrap_names; }
inline constexpr const char* homing_law_names[] = {"automatic", "pursuit", "lead", "intercept", "pn", "zem", "curve"};
constexpr std::span<const char* const> names_of(HomingLaw) { return homing_law_names; }
inline constexpr const char* seeker_choice_names[] = {"nearest", "central", "strongest"};
constexpr std::span<const char* const> names_of(SeekerChoice) { return seeker_choice_names; }
inline constexpr const char* search_pattern_names[] = {"circle", "snake", "spiral"};
constexpr std::span<const char* const> names_of(SearchPattern) { return search_pattern_names; }

void visit_fields(Vec3& value, auto&& visit) {
  visit("x", value.x);
  visit("y", value.y);
  visit("z", value.z);
}

void visit_fields(CurveKey& value, auto&& visit) {
  visit("at", value.at);
  visit("value", value.value);
  visit("shape", value.shape);
  visit("inSlope", value.in_slope);
  visit("outSlope", value.out_slope);
  visit("inWeight", value.in_weight);
  visit("outWeight", value.out_weight);
}

void visit_fields(HomingSettings& value, auto&& visit) {
  visit("law", value.law);
  visit("planeNormal", value.plane_normal);
  visit("worldUp", value.world_up);
  visit("maxSpeed", value.max_speed);
  visit("acceleration", value.acceleration);
  visit("minSpeed", value.min_speed);
  visit("deceleration", value.deceleration);
  visit("turnAcceleration", value.turn_acceleration);
  visit("angularDrag", value.angular_drag);
  visit("sidewaysDrag", value.sideways_drag);
  visit("cone", value.cone);
  visit("softness", value.softness);
  visit("leastClosing", value.least_closing);
  visit("terminalDistance", value.terminal_distance);
  visit("filterTime", value.filter_time);
  visit("gain", value.gain);
  visit("turnEarly", value.turn_early);
  visit("trackingDistance", value.tracking_distance);
  visit("turning", value.turning);
  visit("commandDelay", value.command_delay);
}

void visit_fields(SeekerSettings& value, auto&& visit) {
  visit("armingTime", value.arming_time);
  visit("transitTime", value.transit_time);
  visit("lifetime", value.lifetime);
  visit("scanInterval", value.scan_interval);
  visit("range", value.range);
  visit("cone", value.cone);
  visit("choice", value.choice);
  visit("loyalty", value.loyalty);
  visit("coastTime", value.coast_time);
  visit("fuseRadius", value.fuse_radius);
  visit("circleAxis", value.circle_axis);
  visit("holdLock", value.hold_lock);
  visit("search", value.search);
  visit("snakeAngle", value.snake_angle);
  visit("snakePeriod", value.snake_period);
  visit("spiralSpacing", value.spiral_spacing);
  visit("decoySignature", value.decoy_signature);
  visit("fooledChance", value.fooled_chance);
  visit("seeThroughChance", value.see_through_chance);
  visit("seed", value.seed);
}

void visit_fields(FeelSettings& value, auto&& visit) {
  visit("seed", value.seed);
  visit("reactionDelay", value.reaction_delay);
  visit("reactionSpread", value.reaction_spread);
  visit("leadShare", value.lead_share);
  visit("errorDistance", value.error_distance);
  visit("errorTime", value.error_time);
  visit("weave", value.weave);
  visit("weavePeriod", value.weave_period);
  visit("planeNormal", value.plane_normal);
  visit("turnByDistance", value.turn_by_distance);
  visit("turnByAge", value.turn_by_age);
  visit("speedByDistance", value.speed_by_distance);
  visit("speedByAge", value.speed_by_age);
}

void visit_fields(PoweredSettings& value, auto&& visit) {
  visit("boost", value.boost);
}

}  // namespace skua::json_detail
