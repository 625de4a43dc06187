// Generated from the C++ headers by ./dev bindings. Do not edit.
// The basic types that every header uses, and maths functions that give the same bits on every machine.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_MATH_H
#define SKUA_C_MATH_H

#include <stdbool.h>
#include <stdint.h>

#ifndef SKUA_API
#if defined(__GNUC__) && !defined(_WIN32)
#define SKUA_API __attribute__((visibility("default")))
#else
#define SKUA_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// The outcome of a call. Whatever the status, every number in the result is finite.
typedef int32_t SkuaStatus;
enum {
  SKUA_STATUS_OK = 0,  ///< The request is met.
  SKUA_STATUS_LIMITED = 1,  ///< It is met as far as the limits allow.
  SKUA_STATUS_UNREACHABLE = 2,  ///< It cannot be met; the result holds the best attempt.
  SKUA_STATUS_INVALID = 3,  ///< An argument is out of range or not a number.
};

/// A point or direction in a 2D game. Angles in 2D run from +x towards +y.
typedef struct SkuaVec2 {
  double x;
  double y;
} SkuaVec2;
SKUA_API SkuaVec2 skua_vec2_defaults(void);

/// A point or direction. No axis means "up", and either handedness works.
typedef struct SkuaVec3 {
  double x;
  double y;
  double z;
} SkuaVec3;
SKUA_API SkuaVec3 skua_vec3_defaults(void);

/// An orientation: the unit quaternion that rotates the body's axes into the world's.
typedef struct SkuaQuat {
  double x;
  double y;
  double z;
  double w;
} SkuaQuat;
SKUA_API SkuaQuat skua_quat_defaults(void);

/// A seeded stream of random numbers. Any value is a good seed.
typedef struct SkuaRandom {
  uint64_t state;
} SkuaRandom;
SKUA_API SkuaRandom skua_random_defaults(void);

/// What a preview wrote into the caller's points.
typedef struct SkuaPreview {
  SkuaStatus status;  ///< Each preview says when it is ok and when limited.
  int32_t point_count;  ///< How many were written, from the first.
} SkuaPreview;
SKUA_API SkuaPreview skua_preview_defaults(void);

/// The status as one lower-case word.
SKUA_API const char* skua_status_name(SkuaStatus status);

/// Sine of an angle in radians: within 3e-16 up to a million radians, 0 for one that is not finite.
SKUA_API double skua_sin(double angle);

/// Cosine of an angle in radians: within 3e-16 up to a million radians, 1 for one that is not finite.
SKUA_API double skua_cos(double angle);

/// The angle of the point (x, y), from -pi to pi; 0 at the origin or for a NaN.
SKUA_API double skua_atan2(double y, double x);

/// e to the power x, clamped to the largest finite double; 0 for a NaN.
SKUA_API double skua_exp(double x);

/// The natural logarithm. x is clamped between the least positive normal double and the largest.
SKUA_API double skua_log(double x);

/// The next number of the stream, uniform from 0 up to but not including 1.
SKUA_API double skua_random_share(SkuaRandom* random);

/// The next number of the stream, normally distributed with mean 0 and standard deviation 1.
SKUA_API double skua_random_normal(SkuaRandom* random);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
