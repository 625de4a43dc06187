// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/homing.h>
#include <skua/homing.h>

#include "batch_fields.h"
#include "curve_fields.h"
#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaChaser>(112, 112));
template <>
struct Fields<SkuaChaser> {
  using Cpp = Chaser;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.heading, to.heading);
    cross_over(from.speed, to.speed);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaHomingTarget>(80, 80));
template <>
struct Fields<SkuaHomingTarget> {
  using Cpp = HomingTarget;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.half_axis, to.half_axis);
  }
};

static_assert(has_size<SkuaHomingSettings>(208, 208));
template <>
struct Fields<SkuaHomingSettings> {
  using Cpp = HomingSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.law, to.law);
    cross_over(from.plane_normal, to.plane_normal);
    cross_over(from.world_up, to.world_up);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.min_speed, to.min_speed);
    cross_over(from.deceleration, to.deceleration);
    cross_over(from.turn_acceleration, to.turn_acceleration);
    cross_over(from.angular_drag, to.angular_drag);
    cross_over(from.sideways_drag, to.sideways_drag);
    cross_over(from.cone, to.cone);
    cross_over(from.softness, to.softness);
    cross_over(from.least_closing, to.least_closing);
    cross_over(from.terminal_distance, to.terminal_distance);
    cross_over(from.filter_time, to.filter_time);
    cross_over(from.gain, to.gain);
    cross_over(from.turn_early, to.turn_early);
    cross_over(from.tracking_distance, to.tracking_distance);
    cross_over(from.turning, to.turning);
    cross_over(from.command_delay, to.command_delay);
  }
};

static_assert(has_size<SkuaHomingMemory>(192, 192));
static_assert(sizeof(SkuaHomingMemory) == sizeof(HomingMemory));
template <>
struct Fields<SkuaHomingMemory> {
  using Cpp = HomingMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaSteer>(168, 168));
template <>
struct Fields<SkuaSteer> {
  using Cpp = Steer;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.heading, to.heading);
    cross_over(from.speed, to.speed);
    cross_over(from.displacement, to.displacement);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.angular_acceleration, to.angular_acceleration);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.aim_point, to.aim_point);
    cross_over(from.time_to_go, to.time_to_go);
  }
};

static_assert(has_size<SkuaChaser2D>(64, 64));
template <>
struct Fields<SkuaChaser2D> {
  using Cpp = Chaser2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.angle, to.angle);
    cross_over(from.speed, to.speed);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaHomingTarget2D>(56, 56));
template <>
struct Fields<SkuaHomingTarget2D> {
  using Cpp = HomingTarget2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.half_axis, to.half_axis);
  }
};

static_assert(has_size<SkuaSteer2D>(112, 112));
template <>
struct Fields<SkuaSteer2D> {
  using Cpp = Steer2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.angle, to.angle);
    cross_over(from.heading, to.heading);
    cross_over(from.speed, to.speed);
    cross_over(from.displacement, to.displacement);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.angular_acceleration, to.angular_acceleration);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.aim_point, to.aim_point);
    cross_over(from.time_to_go, to.time_to_go);
  }
};

static_assert(has_size<SkuaHomingInputs>(336, 336));
template <>
struct Fields<SkuaHomingInputs> {
  using Cpp = HomingInputs;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.heading, to.heading);
    cross_over(from.speed, to.speed);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.target_position, to.target_position);
    cross_over(from.target_velocity, to.target_velocity);
    cross_over(from.target_radius, to.target_radius);
    cross_over(from.target_half_axis, to.target_half_axis);
    cross_over(from.max_lanes, to.max_lanes);
  }
};

static_assert(has_size<SkuaHomingOutputs>(296, 296));
template <>
struct Fields<SkuaHomingOutputs> {
  using Cpp = HomingOutputs;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.heading, to.heading);
    cross_over(from.speed, to.speed);
    cross_over(from.displacement, to.displacement);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.angular_acceleration, to.angular_acceleration);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.aim_point, to.aim_point);
    cross_over(from.time_to_go, to.time_to_go);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
