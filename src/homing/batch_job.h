#pragma once

#include "homing/params.h"

namespace skua::homing_detail {

/// The arguments of one call of home_batch.
struct BatchJob {
  const HomingInputs& in;
  const HomingOutputs& out;
  HomingMemory* memories;
  Params params;
  bool any_invalid = false;

  void write_row(int32_t row, const Steer& steer);
};

/// Steers the first rows, as many as fill SIMD vectors of at most `max_lanes` (0 for any). Returns how many.
int32_t steer_simd_rows(BatchJob& job, int32_t count, int32_t max_lanes);

}  // namespace skua::homing_detail
