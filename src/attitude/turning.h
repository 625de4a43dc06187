// What the pilot needs to know of how a body turns.
#pragma once

#include "skua/attitude.h"

namespace skua {

/// The angular acceleration that the body can both start and stop with about an axis of its own; 0 if none.
double turn_acceleration(const RigidBody& body, const ShipLimits& limits, Vec3 axis);

}  // namespace skua
