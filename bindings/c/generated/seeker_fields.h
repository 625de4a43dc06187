// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/seeker.h>
#include <skua/seeker.h>

#include "homing_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaContact>(104, 104));
static_assert(sizeof(SkuaContact) == sizeof(Contact));
static_assert(offsetof(SkuaContact, team) == offsetof(Contact, team));
static_assert(offsetof(SkuaContact, position) == offsetof(Contact, position));
static_assert(offsetof(SkuaContact, velocity) == offsetof(Contact, velocity));
static_assert(offsetof(SkuaContact, radius) == offsetof(Contact, radius));
static_assert(offsetof(SkuaContact, half_axis) == offsetof(Contact, half_axis));
static_assert(offsetof(SkuaContact, signature) == offsetof(Contact, signature));
static_assert(offsetof(SkuaContact, visible) == offsetof(Contact, visible));
template <>
struct Fields<SkuaContact> {
  using Cpp = Contact;
  static void copy(const auto& from, auto& to) {
    cross_over(from.id, to.id);
    cross_over(from.team, to.team);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.half_axis, to.half_axis);
    cross_over(from.signature, to.signature);
    cross_over(from.visible, to.visible);
  }
};

static_assert(has_size<SkuaLaunch>(12, 12));
template <>
struct Fields<SkuaLaunch> {
  using Cpp = Launch;
  static void copy(const auto& from, auto& to) {
    cross_over(from.shooter_id, to.shooter_id);
    cross_over(from.team, to.team);
    cross_over(from.target_id, to.target_id);
  }
};

static_assert(has_size<SkuaSeekerSettings>(176, 176));
template <>
struct Fields<SkuaSeekerSettings> {
  using Cpp = SeekerSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.arming_time, to.arming_time);
    cross_over(from.transit_time, to.transit_time);
    cross_over(from.lifetime, to.lifetime);
    cross_over(from.scan_interval, to.scan_interval);
    cross_over(from.range, to.range);
    cross_over(from.cone, to.cone);
    cross_over(from.choice, to.choice);
    cross_over(from.loyalty, to.loyalty);
    cross_over(from.coast_time, to.coast_time);
    cross_over(from.fuse_radius, to.fuse_radius);
    cross_over(from.circle_axis, to.circle_axis);
    cross_over(from.hold_lock, to.hold_lock);
    cross_over(from.search, to.search);
    cross_over(from.snake_angle, to.snake_angle);
    cross_over(from.snake_period, to.snake_period);
    cross_over(from.spiral_spacing, to.spiral_spacing);
    cross_over(from.decoy_signature, to.decoy_signature);
    cross_over(from.fooled_chance, to.fooled_chance);
    cross_over(from.see_through_chance, to.see_through_chance);
    cross_over(from.seed, to.seed);
  }
};

static_assert(has_size<SkuaSeekerMemory>(320, 320));
static_assert(sizeof(SkuaSeekerMemory) == sizeof(SeekerMemory));
template <>
struct Fields<SkuaSeekerMemory> {
  using Cpp = SeekerMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaSeeking>(128, 128));
template <>
struct Fields<SkuaSeeking> {
  using Cpp = Seeking;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.phase, to.phase);
    cross_over(from.changed, to.changed);
    cross_over(from.armed, to.armed);
    cross_over(from.scans_next, to.scans_next);
    cross_over(from.target_id, to.target_id);
    cross_over(from.target, to.target);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.fuse_time, to.fuse_time);
  }
};

static_assert(has_size<SkuaSeeking2D>(88, 88));
template <>
struct Fields<SkuaSeeking2D> {
  using Cpp = Seeking2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.phase, to.phase);
    cross_over(from.changed, to.changed);
    cross_over(from.armed, to.armed);
    cross_over(from.scans_next, to.scans_next);
    cross_over(from.target_id, to.target_id);
    cross_over(from.target, to.target);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.fuse_time, to.fuse_time);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
