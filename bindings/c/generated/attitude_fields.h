// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/attitude.h>
#include <skua/attitude.h>

#include "envelope_fields.h"
#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaRigidBody>(136, 136));
template <>
struct Fields<SkuaRigidBody> {
  using Cpp = RigidBody;
  static void copy(const auto& from, auto& to) {
    cross_over(from.mass, to.mass);
    cross_over(from.inertia, to.inertia);
    cross_over(from.inertia_products, to.inertia_products);
    cross_over(from.attitude, to.attitude);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaRigidBody2D>(48, 48));
template <>
struct Fields<SkuaRigidBody2D> {
  using Cpp = RigidBody2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.mass, to.mass);
    cross_over(from.inertia, to.inertia);
    cross_over(from.angle, to.angle);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaEffort>(56, 56));
template <>
struct Fields<SkuaEffort> {
  using Cpp = Effort;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.force, to.force);
    cross_over(from.torque, to.torque);
  }
};

static_assert(has_size<SkuaEffort2D>(32, 32));
template <>
struct Fields<SkuaEffort2D> {
  using Cpp = Effort2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.force, to.force);
    cross_over(from.torque, to.torque);
  }
};

static_assert(has_size<SkuaTurnSettings>(40, 40));
template <>
struct Fields<SkuaTurnSettings> {
  using Cpp = TurnSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.controller, to.controller);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.angle_gain, to.angle_gain);
    cross_over(from.turn_rate_gain, to.turn_rate_gain);
    cross_over(from.command_delay, to.command_delay);
  }
};

static_assert(has_size<SkuaStickSettings>(48, 48));
template <>
struct Fields<SkuaStickSettings> {
  using Cpp = StickSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.mode, to.mode);
    cross_over(from.controller, to.controller);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.speed_gain, to.speed_gain);
    cross_over(from.turn_rate_gain, to.turn_rate_gain);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
