// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/pilot.h>
#include <skua/pilot.h>

#include "attitude_fields.h"
#include "avoid_fields.h"
#include "math_fields.h"
#include "shape_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaCraft>(384, 384));
template <>
struct Fields<SkuaCraft> {
  using Cpp = Craft;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.heading, to.heading);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.turn_acceleration, to.turn_acceleration);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.reverse_acceleration, to.reverse_acceleration);
    cross_over(from.side_acceleration, to.side_acceleration);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.drag, to.drag);
    cross_over(from.light_speed, to.light_speed);
    cross_over(from.radius, to.radius);
    cross_over(from.gravity, to.gravity);
    cross_over(from.up, to.up);
    cross_over(from.plane_normal, to.plane_normal);
    cross_over(from.nose, to.nose);
    cross_over(from.turn_lag, to.turn_lag);
    cross_over(from.world_size, to.world_size);
    cross_over(from.engine_lag, to.engine_lag);
    cross_over(from.command_delay, to.command_delay);
    cross_over(from.turn_coupling, to.turn_coupling);
    cross_over(from.delta_v, to.delta_v);
  }
};

static_assert(has_size<SkuaCraft2D>(224, 224));
template <>
struct Fields<SkuaCraft2D> {
  using Cpp = Craft2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angle, to.angle);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.turn_acceleration, to.turn_acceleration);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.reverse_acceleration, to.reverse_acceleration);
    cross_over(from.side_acceleration, to.side_acceleration);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.drag, to.drag);
    cross_over(from.light_speed, to.light_speed);
    cross_over(from.radius, to.radius);
    cross_over(from.gravity, to.gravity);
    cross_over(from.nose_angle, to.nose_angle);
    cross_over(from.turn_lag, to.turn_lag);
    cross_over(from.world_size, to.world_size);
    cross_over(from.engine_lag, to.engine_lag);
    cross_over(from.command_delay, to.command_delay);
    cross_over(from.turn_coupling, to.turn_coupling);
    cross_over(from.delta_v, to.delta_v);
  }
};

static_assert(has_size<SkuaGoal>(80, 80));
template <>
struct Fields<SkuaGoal> {
  using Cpp = Goal;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaGoal2D>(56, 56));
template <>
struct Fields<SkuaGoal2D> {
  using Cpp = Goal2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaManoeuvre>(320, 320));
template <>
struct Fields<SkuaManoeuvre> {
  using Cpp = Manoeuvre;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.phase, to.phase);
    cross_over(from.arrived, to.arrived);
    cross_over(from.facing, to.facing);
    cross_over(from.up, to.up);
    cross_over(from.heading, to.heading);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.throttle, to.throttle);
    cross_over(from.thrust, to.thrust);
    cross_over(from.time_to_go, to.time_to_go);
    cross_over(from.first_burn, to.first_burn);
    cross_over(from.second_burn, to.second_burn);
    cross_over(from.index, to.index);
    cross_over(from.obstacle, to.obstacle);
    cross_over(from.collision_warning, to.collision_warning);
    cross_over(from.stuck, to.stuck);
    cross_over(from.command_delay, to.command_delay);
    cross_over(from.thrust_gain, to.thrust_gain);
    cross_over(from.turn_gain, to.turn_gain);
    cross_over(from.hold_time, to.hold_time);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.delta_v, to.delta_v);
  }
};

static_assert(has_size<SkuaManoeuvre2D>(224, 224));
template <>
struct Fields<SkuaManoeuvre2D> {
  using Cpp = Manoeuvre2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.phase, to.phase);
    cross_over(from.arrived, to.arrived);
    cross_over(from.facing_angle, to.facing_angle);
    cross_over(from.angle, to.angle);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.throttle, to.throttle);
    cross_over(from.thrust, to.thrust);
    cross_over(from.time_to_go, to.time_to_go);
    cross_over(from.first_burn, to.first_burn);
    cross_over(from.second_burn, to.second_burn);
    cross_over(from.index, to.index);
    cross_over(from.obstacle, to.obstacle);
    cross_over(from.collision_warning, to.collision_warning);
    cross_over(from.stuck, to.stuck);
    cross_over(from.command_delay, to.command_delay);
    cross_over(from.thrust_gain, to.thrust_gain);
    cross_over(from.turn_gain, to.turn_gain);
    cross_over(from.hold_time, to.hold_time);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.delta_v, to.delta_v);
  }
};

static_assert(has_size<SkuaPilotMemory>(640, 640));
static_assert(sizeof(SkuaPilotMemory) == sizeof(PilotMemory));
template <>
struct Fields<SkuaPilotMemory> {
  using Cpp = PilotMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaApproachSettings>(128, 128));
template <>
struct Fields<SkuaApproachSettings> {
  using Cpp = ApproachSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.distance, to.distance);
    cross_over(from.speed, to.speed);
    cross_over(from.closing_speed, to.closing_speed);
    cross_over(from.clearance, to.clearance);
    cross_over(from.heading, to.heading);
    cross_over(from.method, to.method);
  }
};

static_assert(has_size<SkuaRouteSettings>(152, 152));
template <>
struct Fields<SkuaRouteSettings> {
  using Cpp = RouteSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.approach, to.approach);
    cross_over(from.loop, to.loop);
    cross_over(from.stop, to.stop);
    cross_over(from.corridor, to.corridor);
  }
};

static_assert(has_size<SkuaFleeSettings>(16, 16));
template <>
struct Fields<SkuaFleeSettings> {
  using Cpp = FleeSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.distance, to.distance);
  }
};

static_assert(has_size<SkuaDockSettings>(80, 80));
template <>
struct Fields<SkuaDockSettings> {
  using Cpp = DockSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.corridor, to.corridor);
    cross_over(from.speed, to.speed);
    cross_over(from.distance, to.distance);
    cross_over(from.angle_tolerance, to.angle_tolerance);
    cross_over(from.closing_speed, to.closing_speed);
    cross_over(from.clearance, to.clearance);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaWeaponArc>(32, 32));
static_assert(sizeof(SkuaWeaponArc) == sizeof(WeaponArc));
static_assert(offsetof(SkuaWeaponArc, cone) == offsetof(WeaponArc, cone));
template <>
struct Fields<SkuaWeaponArc> {
  using Cpp = WeaponArc;
  static void copy(const auto& from, auto& to) {
    cross_over(from.direction, to.direction);
    cross_over(from.cone, to.cone);
  }
};

static_assert(has_size<SkuaBroadsideSettings>(24, 24));
template <>
struct Fields<SkuaBroadsideSettings> {
  using Cpp = BroadsideSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.range, to.range);
    cross_over(from.tolerance, to.tolerance);
  }
};

static_assert(has_size<SkuaFace>(32, 32));
static_assert(sizeof(SkuaFace) == sizeof(Face));
static_assert(offsetof(SkuaFace, strength) == offsetof(Face, strength));
template <>
struct Fields<SkuaFace> {
  using Cpp = Face;
  static void copy(const auto& from, auto& to) {
    cross_over(from.direction, to.direction);
    cross_over(from.strength, to.strength);
  }
};

static_assert(has_size<SkuaDanger>(32, 32));
static_assert(sizeof(SkuaDanger) == sizeof(Danger));
static_assert(offsetof(SkuaDanger, weight) == offsetof(Danger, weight));
template <>
struct Fields<SkuaDanger> {
  using Cpp = Danger;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.weight, to.weight);
  }
};

static_assert(has_size<SkuaPathPoint>(40, 40));
static_assert(sizeof(SkuaPathPoint) == sizeof(PathPoint));
static_assert(offsetof(SkuaPathPoint, position) == offsetof(PathPoint, position));
static_assert(offsetof(SkuaPathPoint, throttle) == offsetof(PathPoint, throttle));
template <>
struct Fields<SkuaPathPoint> {
  using Cpp = PathPoint;
  static void copy(const auto& from, auto& to) {
    cross_over(from.time, to.time);
    cross_over(from.position, to.position);
    cross_over(from.throttle, to.throttle);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
