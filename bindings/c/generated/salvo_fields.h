// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/salvo.h>
#include <skua/salvo.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaWarship>(80, 80));
static_assert(sizeof(SkuaWarship) == sizeof(Warship));
static_assert(offsetof(SkuaWarship, angle) == offsetof(Warship, angle));
static_assert(offsetof(SkuaWarship, speed) == offsetof(Warship, speed));
static_assert(offsetof(SkuaWarship, max_speed) == offsetof(Warship, max_speed));
static_assert(offsetof(SkuaWarship, acceleration) == offsetof(Warship, acceleration));
static_assert(offsetof(SkuaWarship, deceleration) == offsetof(Warship, deceleration));
static_assert(offsetof(SkuaWarship, turn_rate) == offsetof(Warship, turn_rate));
static_assert(offsetof(SkuaWarship, length) == offsetof(Warship, length));
static_assert(offsetof(SkuaWarship, beam) == offsetof(Warship, beam));
template <>
struct Fields<SkuaWarship> {
  using Cpp = Warship;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.angle, to.angle);
    cross_over(from.speed, to.speed);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.deceleration, to.deceleration);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.length, to.length);
    cross_over(from.beam, to.beam);
  }
};

static_assert(has_size<SkuaHelm>(16, 16));
template <>
struct Fields<SkuaHelm> {
  using Cpp = Helm;
  static void copy(const auto& from, auto& to) {
    cross_over(from.rudder, to.rudder);
    cross_over(from.throttle, to.throttle);
  }
};

static_assert(has_size<SkuaRunningTorpedo>(48, 48));
static_assert(sizeof(SkuaRunningTorpedo) == sizeof(RunningTorpedo));
static_assert(offsetof(SkuaRunningTorpedo, angle) == offsetof(RunningTorpedo, angle));
static_assert(offsetof(SkuaRunningTorpedo, speed) == offsetof(RunningTorpedo, speed));
static_assert(offsetof(SkuaRunningTorpedo, range) == offsetof(RunningTorpedo, range));
static_assert(offsetof(SkuaRunningTorpedo, arming_distance) == offsetof(RunningTorpedo, arming_distance));
template <>
struct Fields<SkuaRunningTorpedo> {
  using Cpp = RunningTorpedo;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.angle, to.angle);
    cross_over(from.speed, to.speed);
    cross_over(from.range, to.range);
    cross_over(from.arming_distance, to.arming_distance);
  }
};

static_assert(has_size<SkuaIsland>(24, 24));
static_assert(sizeof(SkuaIsland) == sizeof(Island));
static_assert(offsetof(SkuaIsland, radius) == offsetof(Island, radius));
template <>
struct Fields<SkuaIsland> {
  using Cpp = Island;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaBearingArc>(16, 16));
template <>
struct Fields<SkuaBearingArc> {
  using Cpp = BearingArc;
  static void copy(const auto& from, auto& to) {
    cross_over(from.start, to.start);
    cross_over(from.width, to.width);
  }
};

static_assert(has_size<SkuaLauncher>(120, 120));
static_assert(sizeof(SkuaLauncher) == sizeof(Launcher));
static_assert(offsetof(SkuaLauncher, speed) == offsetof(Launcher, speed));
static_assert(offsetof(SkuaLauncher, range) == offsetof(Launcher, range));
static_assert(offsetof(SkuaLauncher, torpedoes) == offsetof(Launcher, torpedoes));
static_assert(offsetof(SkuaLauncher, arc_count) == offsetof(Launcher, arc_count));
static_assert(offsetof(SkuaLauncher, arcs) == offsetof(Launcher, arcs));
static_assert(offsetof(SkuaLauncher, arming_distance) == offsetof(Launcher, arming_distance));
static_assert(offsetof(SkuaLauncher, fan) == offsetof(Launcher, fan));
template <>
struct Fields<SkuaLauncher> {
  using Cpp = Launcher;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.speed, to.speed);
    cross_over(from.range, to.range);
    cross_over(from.torpedoes, to.torpedoes);
    cross_over(from.arc_count, to.arc_count);
    cross_over(from.arcs, to.arcs);
    cross_over(from.arming_distance, to.arming_distance);
    cross_over(from.fan, to.fan);
  }
};

static_assert(has_size<SkuaSalvoTarget>(144, 144));
static_assert(sizeof(SkuaSalvoTarget) == sizeof(SalvoTarget));
static_assert(offsetof(SkuaSalvoTarget, captain) == offsetof(SalvoTarget, captain));
static_assert(offsetof(SkuaSalvoTarget, threat) == offsetof(SalvoTarget, threat));
static_assert(offsetof(SkuaSalvoTarget, type) == offsetof(SalvoTarget, type));
static_assert(offsetof(SkuaSalvoTarget, engines_damaged) == offsetof(SalvoTarget, engines_damaged));
static_assert(offsetof(SkuaSalvoTarget, steering_damaged) == offsetof(SalvoTarget, steering_damaged));
static_assert(offsetof(SkuaSalvoTarget, displacement) == offsetof(SalvoTarget, displacement));
static_assert(offsetof(SkuaSalvoTarget, buoyancy) == offsetof(SalvoTarget, buoyancy));
static_assert(offsetof(SkuaSalvoTarget, value) == offsetof(SalvoTarget, value));
static_assert(offsetof(SkuaSalvoTarget, steady_share) == offsetof(SalvoTarget, steady_share));
static_assert(offsetof(SkuaSalvoTarget, sight) == offsetof(SalvoTarget, sight));
static_assert(offsetof(SkuaSalvoTarget, leg_time) == offsetof(SalvoTarget, leg_time));
template <>
struct Fields<SkuaSalvoTarget> {
  using Cpp = SalvoTarget;
  static void copy(const auto& from, auto& to) {
    cross_over(from.ship, to.ship);
    cross_over(from.captain, to.captain);
    cross_over(from.threat, to.threat);
    cross_over(from.type, to.type);
    cross_over(from.engines_damaged, to.engines_damaged);
    cross_over(from.steering_damaged, to.steering_damaged);
    cross_over(from.displacement, to.displacement);
    cross_over(from.buoyancy, to.buoyancy);
    cross_over(from.value, to.value);
    cross_over(from.steady_share, to.steady_share);
    cross_over(from.sight, to.sight);
    cross_over(from.leg_time, to.leg_time);
  }
};

static_assert(has_size<SkuaVoyagePoint>(32, 32));
template <>
struct Fields<SkuaVoyagePoint> {
  using Cpp = VoyagePoint;
  static void copy(const auto& from, auto& to) {
    cross_over(from.time, to.time);
    cross_over(from.position, to.position);
    cross_over(from.angle, to.angle);
  }
};

static_assert(has_size<SkuaVoyage>(528, 528));
static_assert(sizeof(SkuaVoyage) == sizeof(Voyage));
static_assert(offsetof(SkuaVoyage, point_count) == offsetof(Voyage, point_count));
static_assert(offsetof(SkuaVoyage, weight) == offsetof(Voyage, weight));
static_assert(offsetof(SkuaVoyage, points) == offsetof(Voyage, points));
template <>
struct Fields<SkuaVoyage> {
  using Cpp = Voyage;
  static void copy(const auto& from, auto& to) {
    cross_over(from.target, to.target);
    cross_over(from.point_count, to.point_count);
    cross_over(from.weight, to.weight);
    cross_over(from.points, to.points);
  }
};

static_assert(has_size<SkuaBattle>(96, 72));
template <>
struct Fields<SkuaBattle> {
  using Cpp = Battle;
  static void copy(const auto& from, auto& to) {
    cross_over(from.launchers, to.launchers);
    cross_over(from.launcher_count, to.launcher_count);
    cross_over(from.targets, to.targets);
    cross_over(from.target_count, to.target_count);
    cross_over(from.islands, to.islands);
    cross_over(from.island_count, to.island_count);
    cross_over(from.friends, to.friends);
    cross_over(from.friend_count, to.friend_count);
    cross_over(from.running, to.running);
    cross_over(from.running_count, to.running_count);
    cross_over(from.voyages, to.voyages);
    cross_over(from.voyage_count, to.voyage_count);
    cross_over(from.turn_order, to.turn_order);
  }
};

static_assert(has_size<SkuaDoctrineTables>(128, 128));
template <>
struct Fields<SkuaDoctrineTables> {
  using Cpp = DoctrineTables;
  static void copy(const auto& from, auto& to) {
    cross_over(from.displacements, to.displacements);
    cross_over(from.base_counts, to.base_counts);
    cross_over(from.type_mobility, to.type_mobility);
    cross_over(from.damaged_engines, to.damaged_engines);
    cross_over(from.damaged_steering, to.damaged_steering);
    cross_over(from.low_buoyancy, to.low_buoyancy);
  }
};

static_assert(has_size<SkuaSalvoSettings>(192, 192));
template <>
struct Fields<SkuaSalvoSettings> {
  using Cpp = SalvoSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.seed, to.seed);
    cross_over(from.method, to.method);
    cross_over(from.count, to.count);
    cross_over(from.chance, to.chance);
    cross_over(from.hits, to.hits);
    cross_over(from.skill, to.skill);
    cross_over(from.clearance, to.clearance);
    cross_over(from.sample_count, to.sample_count);
    cross_over(from.doctrine, to.doctrine);
    cross_over(from.tables, to.tables);
  }
};

static_assert(has_size<SkuaSalvoShot>(24, 24));
static_assert(sizeof(SkuaSalvoShot) == sizeof(SalvoShot));
static_assert(offsetof(SkuaSalvoShot, target) == offsetof(SalvoShot, target));
static_assert(offsetof(SkuaSalvoShot, angle) == offsetof(SalvoShot, angle));
static_assert(offsetof(SkuaSalvoShot, sector) == offsetof(SalvoShot, sector));
template <>
struct Fields<SkuaSalvoShot> {
  using Cpp = SalvoShot;
  static void copy(const auto& from, auto& to) {
    cross_over(from.launcher, to.launcher);
    cross_over(from.target, to.target);
    cross_over(from.angle, to.angle);
    cross_over(from.sector, to.sector);
  }
};

static_assert(has_size<SkuaSalvoOdds>(24, 24));
static_assert(sizeof(SkuaSalvoOdds) == sizeof(SalvoOdds));
static_assert(offsetof(SkuaSalvoOdds, chance) == offsetof(SalvoOdds, chance));
static_assert(offsetof(SkuaSalvoOdds, expected_hits) == offsetof(SalvoOdds, expected_hits));
template <>
struct Fields<SkuaSalvoOdds> {
  using Cpp = SalvoOdds;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.chance, to.chance);
    cross_over(from.expected_hits, to.expected_hits);
  }
};

static_assert(has_size<SkuaSalvoPlan>(40, 40));
template <>
struct Fields<SkuaSalvoPlan> {
  using Cpp = SalvoPlan;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.reason, to.reason);
    cross_over(from.shot_count, to.shot_count);
    cross_over(from.chance, to.chance);
    cross_over(from.expected_hits, to.expected_hits);
    cross_over(from.best_chance, to.best_chance);
  }
};

static_assert(has_size<SkuaSalvoSectors>(112, 112));
template <>
struct Fields<SkuaSalvoSectors> {
  using Cpp = SalvoSectors;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.reason, to.reason);
    cross_over(from.triangle_angle, to.triangle_angle);
    cross_over(from.time, to.time);
    cross_over(from.turn, to.turn);
    cross_over(from.point, to.point);
    cross_over(from.sectors, to.sectors);
  }
};

static_assert(has_size<SkuaTorpedoTurn>(64, 64));
template <>
struct Fields<SkuaTorpedoTurn> {
  using Cpp = TorpedoTurn;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.hit, to.hit);
    cross_over(from.distance, to.distance);
    cross_over(from.torpedo, to.torpedo);
  }
};

static_assert(has_size<SkuaSalvoClock>(16, 16));
template <>
struct Fields<SkuaSalvoClock> {
  using Cpp = SalvoClock;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.step_count, to.step_count);
    cross_over(from.dt, to.dt);
  }
};

static_assert(has_size<SkuaCombSettings>(16, 16));
template <>
struct Fields<SkuaCombSettings> {
  using Cpp = CombSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.turn_order, to.turn_order);
    cross_over(from.doubt, to.doubt);
  }
};

static_assert(has_size<SkuaCombResult>(48, 48));
template <>
struct Fields<SkuaCombResult> {
  using Cpp = CombResult;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.helm, to.helm);
    cross_over(from.hold_time, to.hold_time);
    cross_over(from.survival, to.survival);
    cross_over(from.hits, to.hits);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
