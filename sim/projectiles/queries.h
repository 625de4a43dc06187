#pragma once

#include <optional>
#include <vector>

#include "sim/body_grid.h"
#include "sim/projectiles/projectile_state.h"

namespace skua::sim {

/// The queries that a game would make of its physics engine for a projectile: contacts, terrain and impacts.
class WorldQueries {
 public:
  explicit WorldQueries(const World& world);

  void before_deciding(const World& world);
  void after_moving(const World& world);

  /// The contacts that a seeker needs in this tick.
  const std::vector<Contact>& contacts_for(const World& world, const ProjectileState& flight,
                                           const Chaser& chaser);
  Terrain terrain_for(const World& world, const ProjectileState& flight, const Chaser& chaser);
  /// The ground, and the walls as the projectile knows them.
  Level level_for(const World& world, ProjectileState& flight, const Chaser& chaser, Vec3 aim_point) const;

  struct Impact {
    double time;               ///< Into the step.
    BodyIndex other;           ///< no_body for a surface.
    bool is_hit;               ///< Otherwise a crash.
    const char* surface = "";  ///< What kind, for people.
  };
  /// The first thing that a projectile touched in the step just moved.
  std::optional<Impact> first_impact(const World& world, ProjectileState& flight);

 private:
  bool in_sight(const World& world, Vec3 from, Vec3 to);

  std::vector<BodyIndex> targets_;
  std::vector<BodyIndex> obstacles_;
  double max_seeker_range_ = 0;
  double max_step_distance_ = 0;
  bool has_seekers_ = false;
  BodyGrid scan_grid_;
  BodyGrid impact_grid_;
  BodyGrid obstacle_grid_;
  std::vector<Contact> contacts_;
  std::vector<Sphere> spheres_;
  std::vector<Shape> walls_;
};

}  // namespace skua::sim
