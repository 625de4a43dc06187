// measure_limits(), for a 3D or a 2D ship.
#pragma once

#include "skua/thrust.h"
#include "thrust/vec6.h"

namespace skua::thrust_detail {

/// `needed_rows` is a row mask of the axes that the ship is expected to have. Only those can be reported as
/// lacking.
ShipLimits measure_ship(const Layout& layout, const Vec6& needed_rows, double* scratch,
                        int32_t scratch_count);

}  // namespace skua::thrust_detail
