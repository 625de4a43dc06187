// Animation curves: one number as a function of another, through a list of keys.
#pragma once

#include <cstdint>

namespace skua {

/// How a curve runs from one key to the next.
enum class CurveShape : int32_t {
  linear,    ///< A straight line.
  smooth,    ///< A cubic that follows the keys' slopes, as in Unity and Godot.
  weighted,  ///< As smooth, with handles of the keys' own lengths, as in Unity.
  step,      ///< Holds this key's value until the next key.
};

/// What a curve does beyond its first or last key.
enum class CurveWrap : int32_t {
  clamp,      ///< Holds the end value.
  loop,       ///< Starts again.
  ping_pong,  ///< Runs back and forth.
};

/// A point that a curve passes through.
struct CurveKey {
  double at = 0;                          ///< The input; not less than that of the key before.
  double value = 0;                       ///< The output there.
  CurveShape shape = CurveShape::linear;  ///< Of the segment from this key to the next.
  double in_slope = 0;                    ///< Output per unit of input, arriving.
  double out_slope = 0;                   ///< Output per unit of input, leaving.
  double in_weight = 0;   ///< For `weighted`: the arriving handle's length, 0 to 1 of its segment.
  double out_weight = 0;  ///< The leaving handle's length, likewise. Both are 1/3 for `smooth`.
};

/// A view of keys that the caller keeps.
struct Curve {
  const CurveKey* keys = nullptr;       ///< In order of input.
  int32_t key_count = 0;                ///< 0 or more.
  CurveWrap before = CurveWrap::clamp;  ///< For an input below the first key.
  CurveWrap after = CurveWrap::clamp;   ///< For an input above the last key.
};

/// The curve's output for an input. Always finite: 0 for a curve with no keys or where its keys are not
/// numbers. An input that is not a number counts as the first key's.
double evaluate_curve(const Curve& curve, double at);

}  // namespace skua
