// Homing for a missile in space: it has an engine, a turn rate and a tank, and no wings to turn with.
#pragma once

#include <cstdint>

#include "skua/homing.h"
#include "skua/pilot.h"

namespace skua {

struct PoweredSettings {
  /// It boosts until its closing speed is this many times the fuel that is left; 0 or more. More arrives
  /// sooner, with less to steer by.
  double boost = 0.55;
};

/// What a powered missile has learnt about its target. Zero is fresh; reset it when the target changes.
struct PoweredMemory {
  uint64_t opaque[32] = {};  ///< Private.
};

/// Steers a missile for a step of dt seconds, above 0. `fuel` is the change of speed that is left in its
/// tank, 0 or more: take `throttle` times its acceleration times dt from it after each step. The craft's
/// `delta_v` is not used. It makes a short boost, and spreads the rest over the time to go. The status is
/// unreachable once it cannot hit, and `arrived` is true if it passes within the target's radius in this
/// step.
Manoeuvre home_powered(const Craft& craft, const HomingTarget& target, double fuel, PoweredMemory& memory,
                       double dt, const PoweredSettings& settings = {});
Manoeuvre2D home_powered_2d(const Craft2D& craft, const HomingTarget2D& target, double fuel,
                            PoweredMemory& memory, double dt, const PoweredSettings& settings = {});

/// Describes a powered missile to seek() and apply_feel(). For an invalid craft, they reject the result.
Chaser chaser_of(const Craft& craft);
Chaser2D chaser_of_2d(const Craft2D& craft);

}  // namespace skua
