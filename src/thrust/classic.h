// The two allocation methods that games usually write for themselves. Both work in the game's own units, keep
// gimbals centred, and write each firing's throttle and force.
#pragma once

#include "skua/thrust.h"
#include "thrust/vec6.h"

namespace skua::thrust_detail {

/// AllocationMode::dot: each throttle is direction . force + torque axis . torque.
void allocate_by_dot(const Layout& layout, const Vec6& wanted, const Vec6& row_mask, Firing* firings,
                     double dt);

struct PinvResult {
  PinvEnding ending = PinvEnding::unconverged;
  int32_t rounds = 0;
};

/// AllocationMode::pinv. It uses seven doubles of scratch for each thruster.
PinvResult allocate_by_pinv(const Layout& layout, const Vec6& wanted, const Vec6& row_mask, Firing* firings,
                            double* scratch, double dt);

}  // namespace skua::thrust_detail
