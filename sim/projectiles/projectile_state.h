// What the simulator keeps for each projectile while it flies.
#pragma once

#include <memory>

#include "sim/conditions.h"
#include "sim/level/level.h"
#include "sim/projectiles/projectile.h"

namespace skua::sim {

/// The part of a Steer that the simulator applies.
struct ProjectileCommand {
  Vec3 angular_velocity;
  Vec3 angular_acceleration;
  double throttle = 0;
};

struct ProjectileState {
  const Projectile* spec = nullptr;
  bool launched = false;
  double speed = 0;  ///< Before any curve scales it.
  Vec3 angular_velocity;
  double rests_until = 0;
  bool touching = false;  ///< Still against what it last hit, which does not count again.
  int32_t hits = 0;
  Seeking seeking{.scans_next = true};
  BodyIndex given_target = no_body;  ///< What its seeker is told to hunt.
  SeekerMemory seeker_memory;
  std::unique_ptr<FeelMemory> feel_memory;
  std::unique_ptr<EngineState> engine;
  WallSensor wall_sensor;
  double throttle = 0;
  CommandDelay<ProjectileCommand> commands;

  bool guided = false;  ///< Whether its law steers it in this step.
  Vec3 start_heading;

  [[nodiscard]] bool rests(const World& world) const { return world.time() + world.step() / 2 < rests_until; }
  [[nodiscard]] BodyIndex target() const {
    if (!spec->seeker) return spec->target;
    return seeking.target_id != 0 ? seeking.target_id - 1 : no_body;  // a contact's id is its index plus 1
  }
};

}  // namespace skua::sim
