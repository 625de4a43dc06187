// A ship's engine and steering as a game's physics would drive them, for commands that come late or have
// another effect than the library expects.
#pragma once

#include "skua/pilot.h"

namespace skua::sim {

/// What a game takes from a Manoeuvre. The default does nothing.
struct ActuatorCommand {
  Vec3 facing;                ///< For a ship with no turn_acceleration; zero to keep its heading.
  Vec3 angular_acceleration;  ///< For a ship with one.
  Vec3 up;
  double throttle = 0;
  Vec3 side_thrust;  ///< In world axes.
};

ActuatorCommand command_for(const Craft& craft, const Manoeuvre& manoeuvre, double dt);

/// The turn and thrust that a command gives, for move_craft(). The ship's limits are multiplied by `power`.
Manoeuvre actuate(const Craft& craft, const ActuatorCommand& command, double power, double dt);

}  // namespace skua::sim
