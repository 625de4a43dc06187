#pragma once

#include "sim/targets/script.h"

namespace skua::sim {

/// Moves one body along its script.
class ScriptPlayer {
 public:
  ScriptPlayer(const Script& script, World& world);

  [[nodiscard]] const Script& script() const { return *script_; }
  /// Takes the body's state now as the start of its motion.
  void start(World& world);
  /// The turn, as axis times rate, that a dodge holds through the next step.
  void steer(Vec3 angular_velocity) { angular_velocity_ = angular_velocity; }
  [[nodiscard]] Vec3 axis() const { return axis_; }
  void move(World& world);

 private:
  void follow_track(World& world, Body& body);
  void fly_turns(Body& body, double duration);
  void change_turn(const Body& body);
  [[nodiscard]] Vec3 angular_velocity(const Body& body, double duration);

  const Script* script_;
  Random random_;
  double age_ = 0;
  Vec3 axis_;
  Vec3 angular_velocity_;
  double next_change_ = 0;
  std::size_t changes_ = 0;
  double middle_height_ = 0;
  double climb_ = 0;
};

}  // namespace skua::sim
