// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/orbit.h>
#include <skua/orbit.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaOrbitState>(48, 48));
template <>
struct Fields<SkuaOrbitState> {
  using Cpp = OrbitState;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
  }
};

static_assert(has_size<SkuaOrbitElements>(144, 144));
template <>
struct Fields<SkuaOrbitElements> {
  using Cpp = OrbitElements;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.periapsis, to.periapsis);
    cross_over(from.eccentricity, to.eccentricity);
    cross_over(from.anomaly, to.anomaly);
    cross_over(from.normal, to.normal);
    cross_over(from.periapsis_direction, to.periapsis_direction);
    cross_over(from.closed, to.closed);
    cross_over(from.apoapsis, to.apoapsis);
    cross_over(from.period, to.period);
    cross_over(from.energy, to.energy);
    cross_over(from.time_past_periapsis, to.time_past_periapsis);
    cross_over(from.inclination, to.inclination);
    cross_over(from.node, to.node);
    cross_over(from.periapsis_angle, to.periapsis_angle);
  }
};

static_assert(has_size<SkuaCoast>(72, 72));
template <>
struct Fields<SkuaCoast> {
  using Cpp = Coast;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.state, to.state);
    cross_over(from.time, to.time);
    cross_over(from.planet, to.planet);
  }
};

static_assert(has_size<SkuaTransferRequest>(96, 96));
template <>
struct Fields<SkuaTransferRequest> {
  using Cpp = TransferRequest;
  static void copy(const auto& from, auto& to) {
    cross_over(from.mu, to.mu);
    cross_over(from.from, to.from);
    cross_over(from.to, to.to);
    cross_over(from.time, to.time);
    cross_over(from.normal, to.normal);
    cross_over(from.revolutions, to.revolutions);
  }
};

static_assert(has_size<SkuaTransfer>(112, 112));
template <>
struct Fields<SkuaTransfer> {
  using Cpp = Transfer;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.path_count, to.path_count);
    cross_over(from.time, to.time);
    cross_over(from.departures, to.departures);
    cross_over(from.arrivals, to.arrivals);
  }
};

static_assert(has_size<SkuaPlanet>(112, 112));
static_assert(sizeof(SkuaPlanet) == sizeof(Planet));
static_assert(offsetof(SkuaPlanet, mu) == offsetof(Planet, mu));
static_assert(offsetof(SkuaPlanet, radius) == offsetof(Planet, radius));
static_assert(offsetof(SkuaPlanet, velocity) == offsetof(Planet, velocity));
static_assert(offsetof(SkuaPlanet, angular_velocity) == offsetof(Planet, angular_velocity));
static_assert(offsetof(SkuaPlanet, air_height) == offsetof(Planet, air_height));
static_assert(offsetof(SkuaPlanet, air_scale) == offsetof(Planet, air_scale));
static_assert(offsetof(SkuaPlanet, air_drag) == offsetof(Planet, air_drag));
template <>
struct Fields<SkuaPlanet> {
  using Cpp = Planet;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.mu, to.mu);
    cross_over(from.radius, to.radius);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.air_height, to.air_height);
    cross_over(from.air_scale, to.air_scale);
    cross_over(from.air_drag, to.air_drag);
  }
};

static_assert(has_size<SkuaArcadeOrbit>(56, 56));
template <>
struct Fields<SkuaArcadeOrbit> {
  using Cpp = ArcadeOrbit;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.radius, to.radius);
    cross_over(from.normal, to.normal);
  }
};

static_assert(has_size<SkuaOrbitState2D>(32, 32));
template <>
struct Fields<SkuaOrbitState2D> {
  using Cpp = OrbitState2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
  }
};

static_assert(has_size<SkuaOrbitElements2D>(80, 80));
template <>
struct Fields<SkuaOrbitElements2D> {
  using Cpp = OrbitElements2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.periapsis, to.periapsis);
    cross_over(from.eccentricity, to.eccentricity);
    cross_over(from.anomaly, to.anomaly);
    cross_over(from.periapsis_angle, to.periapsis_angle);
    cross_over(from.clockwise, to.clockwise);
    cross_over(from.closed, to.closed);
    cross_over(from.apoapsis, to.apoapsis);
    cross_over(from.period, to.period);
    cross_over(from.energy, to.energy);
    cross_over(from.time_past_periapsis, to.time_past_periapsis);
  }
};

static_assert(has_size<SkuaCoast2D>(56, 56));
template <>
struct Fields<SkuaCoast2D> {
  using Cpp = Coast2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.state, to.state);
    cross_over(from.time, to.time);
    cross_over(from.planet, to.planet);
  }
};

static_assert(has_size<SkuaTransferRequest2D>(56, 56));
template <>
struct Fields<SkuaTransferRequest2D> {
  using Cpp = TransferRequest2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.mu, to.mu);
    cross_over(from.from, to.from);
    cross_over(from.to, to.to);
    cross_over(from.time, to.time);
    cross_over(from.clockwise, to.clockwise);
    cross_over(from.revolutions, to.revolutions);
  }
};

static_assert(has_size<SkuaTransfer2D>(80, 80));
template <>
struct Fields<SkuaTransfer2D> {
  using Cpp = Transfer2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.path_count, to.path_count);
    cross_over(from.time, to.time);
    cross_over(from.departures, to.departures);
    cross_over(from.arrivals, to.arrivals);
  }
};

static_assert(has_size<SkuaPlanet2D>(80, 80));
static_assert(sizeof(SkuaPlanet2D) == sizeof(Planet2D));
static_assert(offsetof(SkuaPlanet2D, mu) == offsetof(Planet2D, mu));
static_assert(offsetof(SkuaPlanet2D, radius) == offsetof(Planet2D, radius));
static_assert(offsetof(SkuaPlanet2D, velocity) == offsetof(Planet2D, velocity));
static_assert(offsetof(SkuaPlanet2D, angular_velocity) == offsetof(Planet2D, angular_velocity));
static_assert(offsetof(SkuaPlanet2D, air_height) == offsetof(Planet2D, air_height));
static_assert(offsetof(SkuaPlanet2D, air_scale) == offsetof(Planet2D, air_scale));
static_assert(offsetof(SkuaPlanet2D, air_drag) == offsetof(Planet2D, air_drag));
template <>
struct Fields<SkuaPlanet2D> {
  using Cpp = Planet2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.mu, to.mu);
    cross_over(from.radius, to.radius);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.air_height, to.air_height);
    cross_over(from.air_scale, to.air_scale);
    cross_over(from.air_drag, to.air_drag);
  }
};

static_assert(has_size<SkuaArcadeOrbit2D>(24, 24));
template <>
struct Fields<SkuaArcadeOrbit2D> {
  using Cpp = ArcadeOrbit2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.radius, to.radius);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
