// A projectile that has an engine and a tank, and keeps its velocity when it turns.
#pragma once

#include <algorithm>

#include "sim/body.h"
#include "skua/powered.h"
#include "skua/vector.h"

namespace skua::sim {

struct Engine {
  double acceleration = 0;
  double burn_time = 0;  ///< Seconds at full throttle.
  PoweredSettings guidance;
};

class EngineState {
 public:
  explicit EngineState(const Engine& engine)
      : engine_(engine), fuel_(engine.acceleration * engine.burn_time) {}

  void forget_target() { memory_ = {}; }

  Manoeuvre home(const Chaser& chaser, const HomingTarget& target, const HomingSettings& homing,
                 double step) {
    // To a Craft, a turn rate of 0 is no limit.
    const Craft craft{.position = chaser.position,
                      .velocity = chaser.velocity,
                      .heading = chaser.heading,
                      .acceleration = engine_.acceleration,
                      .turn_rate = std::max(chaser.turn_rate, 1e-20),
                      .turn_acceleration = homing.turn_acceleration,
                      .angular_velocity = chaser.angular_velocity,
                      .plane_normal = homing.plane_normal,
                      .command_delay = homing.command_delay};
    return home_powered(craft, target, fuel_, memory_, step, engine_.guidance);
  }

  /// Moves a body for one step. `power` is its true thrust over what it was told.
  void fly(Body& body, double throttle, double power, double step) {
    const double burnt = std::min(throttle * engine_.acceleration * step, fuel_);
    fuel_ -= burnt;
    const Vec3 change = body.heading * (burnt * power);
    body.position += (body.velocity + change / 2) * step;
    body.velocity += change;
  }

 private:
  Engine engine_;
  double fuel_;
  PoweredMemory memory_;
};

}  // namespace skua::sim
