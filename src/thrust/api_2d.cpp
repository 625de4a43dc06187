// The 2D functions. Each copies the layout into the front of the scratch as a 3D one, and calls its 3D twin.
#include <new>

#include "thrust/convert_2d.h"
#include "thrust/layout.h"
#include "thrust/measure.h"

namespace skua {
namespace thrust_detail {
namespace {

/// A 3D copy of a layout, room for its firings, and the scratch that is left.
struct LayoutCopy {
  Layout layout;
  Firing* firings = nullptr;
  double* scratch = nullptr;
  int32_t scratch_count = 0;
};

/// For invalid arguments the copy has no scratch, which the 3D functions reject.
LayoutCopy copy_layout(const Layout2D& layout, double* scratch, int32_t scratch_count) {
  if (scratch == nullptr || !is_valid_thruster_list(layout.thrusters, layout.thruster_count)) return {};
  const int32_t used = layout.thruster_count * copy_doubles;
  if (scratch_count < used) return {};
  const auto count = static_cast<std::size_t>(layout.thruster_count);
  auto* thrusters = new (scratch) Thruster[count];
  for (std::size_t i = 0; i < count; ++i) thrusters[i] = to_3d(layout.thrusters[i]);
  return {.layout = {thrusters, layout.thruster_count, vec3(layout.centre)},
          .firings = new (thrusters + count) Firing[count],
          .scratch = scratch + used,
          .scratch_count = scratch_count - used};
}

}  // namespace
}  // namespace thrust_detail

int32_t thrust_scratch_count_2d(const Layout2D& layout) {
  using namespace thrust_detail;
  if (!is_valid_thruster_list(layout.thrusters, layout.thruster_count)) return 0;
  int64_t count = 0;
  for (int32_t i = 0; i < layout.thruster_count; ++i)
    count += copy_doubles + scratch_for(to_3d(layout.thrusters[i]));
  return total_scratch(count);
}

Allocation2D allocate_2d(const Layout2D& layout, Vec2 force, double torque, Firing2D* firings,
                         int32_t firing_count, double* scratch, int32_t scratch_count,
                         AllocationMemory& memory, double dt, const AllocationSettings& settings) {
  const auto copy = thrust_detail::copy_layout(layout, scratch, scratch_count);
  return thrust_detail::allocate_in_3d(
      firings, firing_count, copy.firings, copy.layout.thruster_count, [&](int32_t count) {
        return allocate(copy.layout, vec3(force), {0, 0, torque}, copy.firings, count, copy.scratch,
                        copy.scratch_count, memory, dt, settings);
      });
}

MostThrust most_thrust_2d(const Layout2D& layout, Vec2 force, double torque, double* scratch,
                          int32_t scratch_count) {
  const auto copy = thrust_detail::copy_layout(layout, scratch, scratch_count);
  return most_thrust(copy.layout, vec3(force), {0, 0, torque}, copy.scratch, copy.scratch_count);
}

ShipLimits measure_limits_2d(const Layout2D& layout, double* scratch, int32_t scratch_count) {
  constexpr thrust_detail::Vec6 rows_in_plane{1, 1, 0, 0, 0, 1};
  const auto copy = thrust_detail::copy_layout(layout, scratch, scratch_count);
  return thrust_detail::measure_ship(copy.layout, rows_in_plane, copy.scratch, copy.scratch_count);
}

}  // namespace skua
