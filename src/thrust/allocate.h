// What allocate() and allocate_prepared() share.
#pragma once

#include "thrust/allocator.h"

namespace skua::thrust_detail {

/// The arguments of one call, other than the layout and its working space.
struct Request {
  Vec3 force;
  Vec3 torque;
  Firing* firings;
  int32_t firing_count;
  AllocationMemory& memory;
  double dt;
  const AllocationSettings& settings;

  [[nodiscard]] bool is_valid_for(const Layout& layout) const;
  /// Turns every thruster off, and returns an invalid allocation.
  [[nodiscard]] Allocation refuse() const;
};

/// The request must be valid. AllocationMode::pinv overwrites the allocator's scratch, which is given again.
Allocation answer(const Request& request, const Layout& layout, Allocator& allocator, double* scratch);

}  // namespace skua::thrust_detail
