// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/aim.h>
#include <skua/aim.h>

#include "batch_fields.h"
#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaShooter>(96, 96));
template <>
struct Fields<SkuaShooter> {
  using Cpp = Shooter;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.muzzle_forward, to.muzzle_forward);
    cross_over(from.muzzle_side, to.muzzle_side);
    cross_over(from.muzzle_up, to.muzzle_up);
    cross_over(from.up, to.up);
  }
};

static_assert(has_size<SkuaShot>(64, 64));
template <>
struct Fields<SkuaShot> {
  using Cpp = Shot;
  static void copy(const auto& from, auto& to) {
    cross_over(from.speed, to.speed);
    cross_over(from.range, to.range);
    cross_over(from.lifetime, to.lifetime);
    cross_over(from.inherit_share, to.inherit_share);
    cross_over(from.drag, to.drag);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.burn_time, to.burn_time);
    cross_over(from.instant, to.instant);
  }
};

static_assert(has_size<SkuaAimTarget>(96, 96));
template <>
struct Fields<SkuaAimTarget> {
  using Cpp = AimTarget;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaAimSettings>(56, 56));
template <>
struct Fields<SkuaAimSettings> {
  using Cpp = AimSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.gravity, to.gravity);
    cross_over(from.trajectory, to.trajectory);
    cross_over(from.step, to.step);
    cross_over(from.quadratic_drag, to.quadratic_drag);
  }
};

static_assert(has_size<SkuaAimResult>(112, 112));
template <>
struct Fields<SkuaAimResult> {
  using Cpp = AimResult;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.reason, to.reason);
    cross_over(from.direction, to.direction);
    cross_over(from.time, to.time);
    cross_over(from.point, to.point);
    cross_over(from.muzzle, to.muzzle);
    cross_over(from.velocity, to.velocity);
  }
};

static_assert(has_size<SkuaAimInputs>(232, 232));
template <>
struct Fields<SkuaAimInputs> {
  using Cpp = AimInputs;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.muzzle_forward, to.muzzle_forward);
    cross_over(from.speed, to.speed);
    cross_over(from.target_position, to.target_position);
    cross_over(from.target_velocity, to.target_velocity);
    cross_over(from.target_acceleration, to.target_acceleration);
  }
};

static_assert(has_size<SkuaAimOutputs>(136, 136));
template <>
struct Fields<SkuaAimOutputs> {
  using Cpp = AimOutputs;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.direction, to.direction);
    cross_over(from.time, to.time);
    cross_over(from.point, to.point);
  }
};

static_assert(has_size<SkuaTurret>(120, 120));
template <>
struct Fields<SkuaTurret> {
  using Cpp = Turret;
  static void copy(const auto& from, auto& to) {
    cross_over(from.forward, to.forward);
    cross_over(from.up, to.up);
    cross_over(from.yaw, to.yaw);
    cross_over(from.pitch, to.pitch);
    cross_over(from.yaw_rate, to.yaw_rate);
    cross_over(from.pitch_rate, to.pitch_rate);
    cross_over(from.min_yaw, to.min_yaw);
    cross_over(from.max_yaw, to.max_yaw);
    cross_over(from.min_pitch, to.min_pitch);
    cross_over(from.max_pitch, to.max_pitch);
    cross_over(from.angle_tolerance, to.angle_tolerance);
  }
};

static_assert(has_size<SkuaTurretStep>(64, 64));
template <>
struct Fields<SkuaTurretStep> {
  using Cpp = TurretStep;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.yaw, to.yaw);
    cross_over(from.pitch, to.pitch);
    cross_over(from.direction, to.direction);
    cross_over(from.on_target, to.on_target);
    cross_over(from.time_to_go, to.time_to_go);
  }
};

static_assert(has_size<SkuaGunnerSettings>(104, 104));
template <>
struct Fields<SkuaGunnerSettings> {
  using Cpp = GunnerSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.seed, to.seed);
    cross_over(from.reaction_delay, to.reaction_delay);
    cross_over(from.reaction_spread, to.reaction_spread);
    cross_over(from.lead_share, to.lead_share);
    cross_over(from.error_angle, to.error_angle);
    cross_over(from.error_time, to.error_time);
    cross_over(from.weave, to.weave);
    cross_over(from.weave_period, to.weave_period);
    cross_over(from.plane_normal, to.plane_normal);
    cross_over(from.command_delay, to.command_delay);
  }
};

static_assert(has_size<SkuaGunnerMemory>(1024, 1024));
static_assert(sizeof(SkuaGunnerMemory) == sizeof(GunnerMemory));
template <>
struct Fields<SkuaGunnerMemory> {
  using Cpp = GunnerMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaShooter2D>(48, 48));
template <>
struct Fields<SkuaShooter2D> {
  using Cpp = Shooter2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.muzzle_forward, to.muzzle_forward);
    cross_over(from.muzzle_side, to.muzzle_side);
  }
};

static_assert(has_size<SkuaAimTarget2D>(56, 56));
template <>
struct Fields<SkuaAimTarget2D> {
  using Cpp = AimTarget2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaAimSettings2D>(48, 48));
template <>
struct Fields<SkuaAimSettings2D> {
  using Cpp = AimSettings2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.gravity, to.gravity);
    cross_over(from.trajectory, to.trajectory);
    cross_over(from.step, to.step);
    cross_over(from.quadratic_drag, to.quadratic_drag);
  }
};

static_assert(has_size<SkuaAimResult2D>(88, 88));
template <>
struct Fields<SkuaAimResult2D> {
  using Cpp = AimResult2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.reason, to.reason);
    cross_over(from.direction, to.direction);
    cross_over(from.angle, to.angle);
    cross_over(from.time, to.time);
    cross_over(from.point, to.point);
    cross_over(from.muzzle, to.muzzle);
    cross_over(from.velocity, to.velocity);
  }
};

static_assert(has_size<SkuaTurret2D>(48, 48));
template <>
struct Fields<SkuaTurret2D> {
  using Cpp = Turret2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.hull_angle, to.hull_angle);
    cross_over(from.yaw, to.yaw);
    cross_over(from.yaw_rate, to.yaw_rate);
    cross_over(from.min_yaw, to.min_yaw);
    cross_over(from.max_yaw, to.max_yaw);
    cross_over(from.angle_tolerance, to.angle_tolerance);
  }
};

static_assert(has_size<SkuaTurretStep2D>(48, 48));
template <>
struct Fields<SkuaTurretStep2D> {
  using Cpp = TurretStep2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.yaw, to.yaw);
    cross_over(from.direction, to.direction);
    cross_over(from.on_target, to.on_target);
    cross_over(from.time_to_go, to.time_to_go);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
