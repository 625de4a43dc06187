// Everything that decides a run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/body.h"
#include "sim/conditions.h"
#include "sim/duels.h"
#include "sim/level/level.h"
#include "sim/projectiles/projectile.h"
#include "sim/ships/fleet.h"
#include "sim/targets/script.h"

namespace skua::sim {

struct Scenario {
  std::string title;
  std::string description;
  double step = 0.02;
  double duration = 0;
  uint64_t seed = 1;
  Vec3 wrap;          ///< The world's size; 0 on an axis that does not wrap.
  Vec3 up;            ///< Unit, or zero when no axis means up.
  Vec3 plane_normal;  ///< As find_plane_normal gives it.
  std::optional<double> floor;
  std::optional<double> ceiling;
  Conditions conditions;
  Scenery scenery;

  std::vector<Body> bodies;  ///< As they start.
  std::vector<Script> scripts;
  std::vector<Projectile> projectiles;
  Fleet fleet;
  std::optional<DuelRanges> ranges;  ///< A single run ignores them.
};

/// `up`, or else z, if every body starts in one plane across it and no script leaves that plane; otherwise
/// zero.
Vec3 find_plane_normal(const Scenario& scenario);

/// How many things a step looks at: bodies, thrusters, and the pairs that no grid can thin out.
double work_a_step(const Scenario& scenario);

}  // namespace skua::sim
