// Conversions between the 2D thrust structs and the 3D ones in the plane z = 0.
#pragma once

#include <algorithm>

#include "skua/thrust.h"

namespace skua {

inline Thruster to_3d(const Thruster2D& thruster) {
  return {.position = vec3(thruster.position),
          .direction = vec3(thruster.direction),
          .max = thruster.max,
          .min = thruster.min,
          .health = thruster.health,
          .cost = thruster.cost,
          .gimbal = thruster.gimbal,
          .hinge = {0, 0, 1},
          .spool_time = thruster.spool_time,
          .on_off = thruster.on_off};
}

inline Firing2D to_2d(const Firing& firing) { return {firing.throttle, vec2(firing.force), firing.owed}; }

inline Allocation2D to_2d(const Allocation& allocation) {
  return {.status = allocation.status,
          .force = vec2(allocation.force),
          .torque = allocation.torque.z,
          .scale = allocation.scale,
          .fuel = allocation.fuel,
          .rounds = allocation.rounds,
          .ending = allocation.ending};
}

namespace thrust_detail {

/// The doubles of scratch that the 3D copy of one thruster and its firing take.
inline constexpr int32_t copy_doubles =
    (sizeof(Thruster) + sizeof(Firing) + sizeof(double) - 1) / sizeof(double);

/// Copies 2D firings into `copies`, calls allocate(their count) to update those, and copies them back.
template <typename Allocate>
Allocation2D allocate_in_3d(Firing2D* firings, int32_t firing_count, Firing* copies, int32_t copy_count,
                            const Allocate& allocate) {
  const int32_t writable_count = firings != nullptr ? std::max(firing_count, 0) : 0;
  const int32_t count = std::min(writable_count, copy_count);
  for (int32_t i = 0; i < count; ++i) copies[i] = {firings[i].throttle, {}, firings[i].owed};
  const Allocation result = allocate(count);
  if (result.status == Status::invalid) std::fill_n(firings, writable_count, Firing2D{});
  for (int32_t i = 0; i < count; ++i) firings[i] = to_2d(copies[i]);
  return to_2d(result);
}

}  // namespace thrust_detail
}  // namespace skua
