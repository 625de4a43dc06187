// Generated from the C++ headers by ./dev bindings. Do not edit.
// Animation curves: one number as a function of another, through a list of keys.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_CURVE_H
#define SKUA_C_CURVE_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a curve runs from one key to the next.
typedef int32_t SkuaCurveShape;
enum {
  SKUA_CURVE_SHAPE_LINEAR = 0,  ///< A straight line.
  SKUA_CURVE_SHAPE_SMOOTH = 1,  ///< A cubic that follows the keys' slopes, as in Unity and Godot.
  SKUA_CURVE_SHAPE_WEIGHTED = 2,  ///< As smooth, with handles of the keys' own lengths, as in Unity.
  SKUA_CURVE_SHAPE_STEP = 3,  ///< Holds this key's value until the next key.
};

/// What a curve does beyond its first or last key.
typedef int32_t SkuaCurveWrap;
enum {
  SKUA_CURVE_WRAP_CLAMP = 0,  ///< Holds the end value.
  SKUA_CURVE_WRAP_LOOP = 1,  ///< Starts again.
  SKUA_CURVE_WRAP_PING_PONG = 2,  ///< Runs back and forth.
};

/// A point that a curve passes through.
typedef struct SkuaCurveKey {
  double at;  ///< The input; not less than that of the key before.
  double value;  ///< The output there.
  SkuaCurveShape shape;  ///< Of the segment from this key to the next.
  uint8_t padding0[4];
  double in_slope;  ///< Output per unit of input, arriving.
  double out_slope;  ///< Output per unit of input, leaving.
  double in_weight;  ///< For `weighted`: the arriving handle's length, 0 to 1 of its segment.
  double out_weight;  ///< The leaving handle's length, likewise. Both are 1/3 for `smooth`.
} SkuaCurveKey;
SKUA_API SkuaCurveKey skua_curve_key_defaults(void);

/// A view of keys that the caller keeps.
typedef struct SkuaCurve {
  const SkuaCurveKey* keys;  ///< In order of input.
  int32_t key_count;  ///< 0 or more.
  SkuaCurveWrap before;  ///< For an input below the first key.
  SkuaCurveWrap after;  ///< For an input above the last key.
  uint8_t padding0[4];
} SkuaCurve;
SKUA_API SkuaCurve skua_curve_defaults(void);

/// The curve's output for an input. Always finite: 0 for a curve with no keys or where its keys are not
/// numbers. An input that is not a number counts as the first key's.
SKUA_API double skua_evaluate_curve(const SkuaCurve* curve, double at);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
