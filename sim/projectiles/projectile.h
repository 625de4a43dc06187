#pragma once

#include <memory>
#include <optional>

#include "sim/owned_curve.h"
#include "sim/projectiles/engine.h"
#include "sim/world.h"
#include "skua/seeker.h"
#include "skua/torpedo.h"

namespace skua::sim {

/// The keys that a projectile's settings point into.
struct ProjectileCurves {
  OwnedCurve turning;
  OwnedCurve turn_by_distance;
  OwnedCurve turn_by_age;
  OwnedCurve speed_by_distance;
  OwnedCurve speed_by_age;
};

struct Volley {
  VolleySlot slot;
  double arrival = 0;  ///< Seconds after launch; 0 for as soon as it can.
};

struct Projectile {
  BodyIndex body = no_body;
  BodyIndex target = no_body;  ///< Locked on from launch; a seeker may have none.
  BodyIndex shooter = no_body;
  double speed = 0;
  double turn_rate = 0;
  double launch = 0;    ///< Seconds.
  double lifetime = 0;  ///< Seconds after launch; 0 for no end.
  double rest = 0;      ///< After a hit it waits this long and attacks again; 0 ends it.
  bool slips = false;   ///< Its velocity follows its heading through sideways drag.
  bool keeps_clear = true;
  bool shares_targets = false;  ///< Its seeker is given its target by assign_targets.
  double clearance = 0;
  bool skims = false;
  int32_t ray_count = 0;  ///< For each step, if it knows the walls only by rays.
  double circle_range = 0;
  double circle_time = 0;  ///< Seconds after launch for which it circles its target.
  HomingSettings homing;
  std::optional<SeekerSettings> seeker;
  std::optional<FeelSettings> feel;
  std::optional<Volley> volley;
  std::optional<Engine> engine;  ///< With one, it slips, and its law is home_powered.
  std::shared_ptr<const ProjectileCurves> curves;
};

/// Mixes a table's seed with the scenario's, so that each projectile in each run has its own.
uint64_t own_seed(const World& world, const Projectile& spec, uint64_t seed);

const char* seeker_phase_name(SeekerPhase state);

std::unique_ptr<System> make_projectile_system(World& world);

}  // namespace skua::sim
