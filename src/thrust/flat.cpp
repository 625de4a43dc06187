// The 2D functions: the layout is copied into the front of the scratch as a 3D one.
#include <limits>
#include <new>

#include "thrust/rig.h"

namespace skua {
namespace thrust_detail {
namespace {

constexpr int32_t lifted_doubles = (sizeof(Thruster) + sizeof(Firing) + sizeof(double) - 1) / sizeof(double);

Thruster lift(const Thruster2D& flat) {
  return {vec3(flat.position), vec3(flat.direction), flat.max,  flat.min,        flat.health,
          flat.cost,           flat.gimbal,          {0, 0, 1}, flat.spool_time, flat.on_off};
}

/// With unsound arguments it has no scratch, which the 3D functions refuse.
struct Lifted {
  Layout layout;
  Firing* firings = nullptr;
  double* scratch = nullptr;
  int32_t scratch_count = 0;

  Lifted(const Layout2D& flat, double* room, int32_t room_count) {
    if (room == nullptr || !is_valid_layout(flat.thrusters, flat.thruster_count)) return;
    const int32_t taken = flat.thruster_count * lifted_doubles;
    if (room_count < taken) return;
    const auto count = static_cast<std::size_t>(flat.thruster_count);
    auto* thrusters = new (room) Thruster[count];
    std::transform(flat.thrusters, flat.thrusters + count, thrusters, lift);
    layout = {thrusters, flat.thruster_count, vec3(flat.centre)};
    firings = new (thrusters + count) Firing[count];
    scratch = room + taken;
    scratch_count = room_count - taken;
  }
};

}  // namespace
}  // namespace thrust_detail

int32_t thrust_scratch_count_2d(const Layout2D& layout) {
  using namespace thrust_detail;
  if (!is_valid_layout(layout.thrusters, layout.thruster_count)) return 0;
  int64_t count = base_scratch;
  for (int32_t i = 0; i < layout.thruster_count; ++i)
    count += lifted_doubles + scratch_for(lift(layout.thrusters[i]));
  return static_cast<int32_t>(std::min<int64_t>(count, std::numeric_limits<int32_t>::max()));
}

Allocation2D allocate_2d(const Layout2D& layout, Vec2 force, double torque, Firing2D* firings,
                         int32_t firing_count, double* scratch, int32_t scratch_count,
                         AllocationMemory& memory, double dt, const AllocationSettings& settings) {
  const thrust_detail::Lifted lifted(layout, scratch, scratch_count);
  const int32_t given = firings != nullptr ? std::max(firing_count, 0) : 0;
  const int32_t count = std::min(given, lifted.layout.thruster_count);
  for (int32_t i = 0; i < count; ++i) lifted.firings[i] = {firings[i].throttle, {}, firings[i].owed};
  const Allocation result = allocate(lifted.layout, vec3(force), {0, 0, torque}, lifted.firings, count,
                                     lifted.scratch, lifted.scratch_count, memory, dt, settings);
  if (result.status == Status::invalid) std::fill_n(firings, given, Firing2D{});
  for (int32_t i = 0; i < count; ++i) {
    firings[i] = {lifted.firings[i].throttle, vec2(lifted.firings[i].force), lifted.firings[i].owed};
  }
  return {result.status, vec2(result.force), result.torque.z, result.scale,
          result.fuel,   result.rounds,      result.ending};
}

MostThrust most_thrust_2d(const Layout2D& layout, Vec2 force, double torque, double* scratch,
                          int32_t scratch_count) {
  const thrust_detail::Lifted lifted(layout, scratch, scratch_count);
  return most_thrust(lifted.layout, vec3(force), {0, 0, torque}, lifted.scratch, lifted.scratch_count);
}

ShipLimits measure_limits_2d(const Layout2D& layout, double* scratch, int32_t scratch_count) {
  const thrust_detail::Lifted lifted(layout, scratch, scratch_count);
  return thrust_detail::measure(lifted.layout, {1, 1, 0, 0, 0, 1}, lifted.scratch, lifted.scratch_count);
}

}  // namespace skua
