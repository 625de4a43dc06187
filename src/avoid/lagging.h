// Keeping clear, for a ship whose burns cannot be timed exactly.
#pragma once

#include "skua/avoid.h"

namespace skua::avoid_detail {

/// avoid(), with room left for thrusters that take `lag` seconds to answer.
Avoidance avoid_lagging(const Avoider& ship, double lag, const Obstacle* obstacles, int32_t obstacle_count,
                        AvoidMemory& memory, double dt, const AvoidSettings& settings);

}  // namespace skua::avoid_detail
