// The basic types that every header uses, and maths functions that give the same bits on every machine.
#pragma once

#include <cstdint>

#ifdef Status
#error "Xlib defines Status as a macro, which hides skua::Status. See 'Xlib' in Skua's docs/install.md."
#endif

namespace skua {

/// The outcome of a call. Whatever the status, every number in the result is finite.
enum class Status : int32_t {
  ok,           ///< The request is met.
  limited,      ///< It is met as far as the limits allow.
  unreachable,  ///< It cannot be met; the result holds the best attempt.
  invalid,      ///< An argument is out of range or not a number.
};

/// A point or direction in a 2D game. Angles in 2D run from +x towards +y.
struct Vec2 {
  double x = 0;
  double y = 0;
};

/// A point or direction. No axis means "up", and either handedness works.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;
};

/// An orientation: the unit quaternion that rotates the body's axes into the world's.
struct Quat {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;
};

/// A seeded stream of random numbers. Any value is a good seed.
struct Random {
  uint64_t state = 0;
};

/// What a preview wrote into the caller's points.
struct Preview {
  Status status = Status::ok;  ///< Each preview says when it is ok and when limited.
  int32_t point_count = 0;     ///< How many were written, from the first.
};

inline constexpr double pi = 3.141592653589793;

/// Converts degrees to the radians that every function takes.
static constexpr double degrees(double angle) { return angle * (pi / 180); }

/// Converts radians to degrees.
static constexpr double in_degrees(double angle) { return angle * (180 / pi); }

/// Copies any vector type with members x and y.
template <typename Other>
constexpr Vec2 vec2(const Other& v) {
  return {static_cast<double>(v.x), static_cast<double>(v.y)};
}

/// Copies any vector type with members x, y and perhaps z.
template <typename Other>
constexpr Vec3 vec3(const Other& v) {
  if constexpr (requires { v.z; }) {
    return {static_cast<double>(v.x), static_cast<double>(v.y), static_cast<double>(v.z)};
  } else {
    return {static_cast<double>(v.x), static_cast<double>(v.y), 0};
  }
}

/// Copies a vector into the game's own type.
template <typename Other>
constexpr Other to(const Vec2& v) {
  Other result{};
  result.x = static_cast<decltype(result.x)>(v.x);
  result.y = static_cast<decltype(result.y)>(v.y);
  return result;
}

/// Copies a vector into the game's own type.
template <typename Other>
constexpr Other to(const Vec3& v) {
  auto result = to<Other>(Vec2{v.x, v.y});
  result.z = static_cast<decltype(result.z)>(v.z);
  return result;
}

/// The status as one lower-case word.
const char* status_name(Status status);

/// Sine of an angle in radians: within 3e-16 up to a million radians, 0 for one that is not finite.
double sin(double angle);

/// Cosine of an angle in radians: within 3e-16 up to a million radians, 1 for one that is not finite.
double cos(double angle);

/// The angle of the point (x, y), from -pi to pi; 0 at the origin or for a NaN.
double atan2(double y, double x);

/// e to the power x, clamped to the largest finite double; 0 for a NaN.
double exp(double x);

/// The natural logarithm. x is clamped between the least positive normal double and the largest.
double log(double x);

/// The next number of the stream, uniform from 0 up to but not including 1.
double random_share(Random& random);

/// The next number of the stream, normally distributed with mean 0 and standard deviation 1.
double random_normal(Random& random);

}  // namespace skua
