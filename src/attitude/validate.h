// Checks on a rigid body and its limits.
#pragma once

#include "skua/attitude.h"

namespace skua {

/// The quaternion is valid and long enough to normalise.
bool is_valid_attitude(Quat attitude);

/// Its numbers are in range, and its inertia tensor is positive definite.
bool is_valid_body(const RigidBody& body);

/// Checks the envelopes and the lags, which are all that attitude control reads.
bool is_valid_limits(const ShipLimits& limits);

}  // namespace skua
