// The settings and the step, checked once and narrowed to the floats that the kernel works in.
#pragma once

#include <algorithm>

#include "lanes/one_lane.h"
#include "skua/homing.h"
#include "skua/vector.h"

namespace skua::homing_detail {

/// A double beyond the range of floats becomes infinite, which the kernel then refuses.
SKUA_INLINE float narrowed(double value) { return static_cast<float>(value); }

struct Rules {
  const HomingSettings& settings;
  bool sound;
  float dt;
  float per_step;  ///< 0 for a step of no time.
  float up[3] = {};
  bool has_up = false;
  bool flat = false;  ///< `up` is then the plane's normal.

  SKUA_INLINE Rules(const HomingSettings& given, double step)
      : settings(given), sound(are_sound(given) && step >= 0 && step <= 1e9) {
    dt = sound && step > 1e-9 ? narrowed(step) : 0;
    per_step = dt > 0 ? 1 / dt : 0;
    flat = sound && !(given.plane_normal == Vec3{});
    if (flat || (sound && !(given.world_up == Vec3{}))) {
      const Vec3 axis = unit(flat ? given.plane_normal : given.world_up, {0, 0, 1});
      up[0] = narrowed(axis.x);
      up[1] = narrowed(axis.y);
      up[2] = narrowed(axis.z);
      has_up = true;
    }
  }

  /// The share of the angle left that the curve law turns in this step.
  [[nodiscard]] float turning_share(float closeness) const;

 private:
  SKUA_INLINE static double sum_of_sizes(Vec3 v) { return std::fabs(v.x) + std::fabs(v.y) + std::fabs(v.z); }
  SKUA_INLINE static bool are_sound(const HomingSettings& s) {
    const bool all_non_negative = s.max_speed >= 0 && s.acceleration >= 0 && s.min_speed >= 0 &&
                                  s.deceleration >= 0 && s.turn_acceleration >= 0 && s.angular_drag >= 0 &&
                                  s.sideways_drag >= 0 && s.cone >= 0;
    const double total = s.max_speed + s.acceleration + s.min_speed + s.deceleration + s.turn_acceleration +
                         s.angular_drag + s.sideways_drag + s.cone + sum_of_sizes(s.world_up) +
                         sum_of_sizes(s.plane_normal);
    return all_non_negative && total <= 1e20 &&
           (s.law == HomingLaw::automatic || are_sound_for_classic_laws(s));
  }
  static bool are_sound_for_classic_laws(const HomingSettings& s);
};

}  // namespace skua::homing_detail
