// The settings and the time step of one call, validated once and converted to the kernel's floats.
#pragma once

#include <algorithm>

#include "lanes/scalar.h"
#include "skua/homing.h"
#include "skua/vector.h"

namespace skua::homing_detail {

/// Speeds, and the settings' sum, may not exceed this, so that the kernel's products fit in a float.
constexpr double max_magnitude = 1e20;

/// Seconds. No step or flight may be longer, and a step shorter than its reciprocal counts as no time.
constexpr double max_time = 1e9;

/// A double beyond the range of floats becomes infinite, which the kernel then reports as invalid.
SKUA_INLINE float to_float(double value) { return static_cast<float>(value); }

struct Params {
  const HomingSettings& settings;
  bool valid;
  float dt;
  float inv_dt;      ///< 0 when dt is 0.
  float up[3] = {};  ///< Unit if `has_up`: the plane's normal if `planar`, and otherwise the world's up.
  bool has_up = false;
  bool planar = false;  ///< Every turn must stay in one plane.

  SKUA_INLINE Params(const HomingSettings& given, double step)
      : settings(given), valid(is_valid_settings(given) && step >= 0 && step <= max_time) {
    dt = valid && step > 1 / max_time ? to_float(step) : 0;
    inv_dt = dt > 0 ? 1 / dt : 0;
    planar = valid && !(given.plane_normal == Vec3{});
    if (planar || (valid && !(given.world_up == Vec3{}))) {
      const Vec3 axis = unit(planar ? given.plane_normal : given.world_up, {0, 0, 1});
      up[0] = to_float(axis.x);
      up[1] = to_float(axis.y);
      up[2] = to_float(axis.z);
      has_up = true;
    }
  }

  /// For the `curve` law: the fraction of the angle to the target that it turns in this step.
  [[nodiscard]] float curve_turn_fraction(float closeness) const;

 private:
  SKUA_INLINE static double sum_abs(Vec3 v) { return std::fabs(v.x) + std::fabs(v.y) + std::fabs(v.z); }

  /// One comparison of a sum catches every NaN and overflow; this runs in every single call.
  SKUA_INLINE static bool is_valid_settings(const HomingSettings& s) {
    const bool none_negative = s.max_speed >= 0 && s.acceleration >= 0 && s.min_speed >= 0 &&
                               s.deceleration >= 0 && s.turn_acceleration >= 0 && s.angular_drag >= 0 &&
                               s.sideways_drag >= 0 && s.cone >= 0 && s.command_delay >= 0;
    const double total = s.max_speed + s.acceleration + s.min_speed + s.deceleration + s.turn_acceleration +
                         s.angular_drag + s.sideways_drag + s.cone + s.command_delay + sum_abs(s.world_up) +
                         sum_abs(s.plane_normal);
    return none_negative && total <= max_magnitude &&
           (s.law == HomingLaw::automatic || is_valid_classic_settings(s));
  }
  static bool is_valid_classic_settings(const HomingSettings& s);
};

}  // namespace skua::homing_detail
