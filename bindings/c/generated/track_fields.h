// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/track.h>
#include <skua/track.h>

#include "batch_fields.h"
#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaSighting>(128, 128));
template <>
struct Fields<SkuaSighting> {
  using Cpp = Sighting;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.age, to.age);
    cross_over(from.no_velocity, to.no_velocity);
  }
};

static_assert(has_size<SkuaTrackSettings>(24, 24));
template <>
struct Fields<SkuaTrackSettings> {
  using Cpp = TrackSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position_noise, to.position_noise);
    cross_over(from.velocity_noise, to.velocity_noise);
  }
};

static_assert(has_size<SkuaTrackMemory>(768, 768));
static_assert(sizeof(SkuaTrackMemory) == sizeof(TrackMemory));
template <>
struct Fields<SkuaTrackMemory> {
  using Cpp = TrackMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaTrack>(192, 192));
template <>
struct Fields<SkuaTrack> {
  using Cpp = Track;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.restarted, to.restarted);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.position_error, to.position_error);
    cross_over(from.velocity_error, to.velocity_error);
  }
};

static_assert(has_size<SkuaSighting2D>(96, 96));
template <>
struct Fields<SkuaSighting2D> {
  using Cpp = Sighting2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.age, to.age);
    cross_over(from.no_velocity, to.no_velocity);
  }
};

static_assert(has_size<SkuaTrack2D>(128, 128));
template <>
struct Fields<SkuaTrack2D> {
  using Cpp = Track2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.restarted, to.restarted);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.position_error, to.position_error);
    cross_over(from.velocity_error, to.velocity_error);
  }
};

static_assert(has_size<SkuaTrackInputs>(104, 104));
template <>
struct Fields<SkuaTrackInputs> {
  using Cpp = TrackInputs;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.age, to.age);
  }
};

static_assert(has_size<SkuaTrackOutputs>(232, 232));
template <>
struct Fields<SkuaTrackOutputs> {
  using Cpp = TrackOutputs;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.restarted, to.restarted);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.position_error, to.position_error);
    cross_over(from.velocity_error, to.velocity_error);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
