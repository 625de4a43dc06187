#include "homing/params.h"

#include "math/validate.h"

namespace skua::homing_detail {

// The artist's curve gives the fraction f turned in a fixed reference step. Turning f each reference step
// leaves (1 - f)^(dt / reference_step) of the angle after dt, which makes the law independent of frame rate.
float Params::curve_turn_fraction(float closeness) const {
  constexpr double reference_step = 0.02;  // seconds
  // With no curve given, f rises with the eighth power of closeness from a gentle turn to the whole angle.
  constexpr double far_fraction = 0.02;
  const double squared = closeness * closeness;
  const double by_default = far_fraction + (1 - far_fraction) * (squared * squared) * (squared * squared);
  const double fraction =
      settings.turning.key_count > 0 ? evaluate_curve(settings.turning, closeness) : by_default;
  return fraction > 0 ? to_float(1 - exp(log(1 - fraction) * (dt / reference_step))) : 0;
}

bool Params::is_valid_classic_settings(const HomingSettings& s) {
  constexpr double max_setting = 1e30;  // fits in a float
  const auto in_range = [](auto... values) { return ((values >= 0 && values <= max_setting) && ...); };
  return is_valid_enum(s.law, HomingLaw::curve) &&
         in_range(s.softness, s.least_closing, s.terminal_distance, s.filter_time, s.gain,
                  s.tracking_distance) &&
         is_valid_array(s.turning.keys, s.turning.key_count);
}

}  // namespace skua::homing_detail
