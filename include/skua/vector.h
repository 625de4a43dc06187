// Vector arithmetic for a game that has none of its own.
//
// Every function is static: a game's copy is compiled with the game's flags and can never be linked in
// place of the library's.
#pragma once

#include <cmath>

#include "skua/math.h"

namespace skua {

static constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
static constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
static constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
static constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
static constexpr Vec2 operator/(Vec2 a, double scale) { return {a.x / scale, a.y / scale}; }
static constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
static constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
static constexpr bool operator==(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }
static constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

static constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
static constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
static constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
static constexpr Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
static constexpr Vec3 operator/(Vec3 a, double scale) { return {a.x / scale, a.y / scale, a.z / scale}; }
static constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
static constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
static constexpr bool operator==(Vec3 a, Vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Exact even where the squared length would overflow or underflow.
static inline double length(Vec3 v) {
  const double squared = dot(v, v);
  if (squared > 1e-280 && squared < 1e280) return std::sqrt(squared);
  const double scale = squared > 1 ? 0x1p-600 : 0x1p600;
  return std::sqrt(dot(v * scale, v * scale)) / scale;
}
static inline double length(Vec2 v) { return length(Vec3{v.x, v.y, 0}); }

/// v normalised, or the fallback if v is zero or not finite.
static inline Vec3 unit(Vec3 v, Vec3 fallback = {}) {
  const double size = length(v);
  return size > 1e-305 && size < 1e308 ? v / size : fallback;
}
static inline Vec2 unit(Vec2 v, Vec2 fallback = {}) { return vec2(unit(vec3(v), vec3(fallback))); }

/// The part of v perpendicular to a unit axis.
static constexpr Vec3 across(Vec3 v, Vec3 axis) { return v - axis * dot(v, axis); }

/// A unit vector perpendicular to a unit direction. It stays in the plane with the given normal; without
/// one, in the coordinate plane that holds the direction, XY before XZ.
static inline Vec3 any_across(Vec3 direction, Vec3 normal = {}) {
  const Vec3 in_xy = unit(cross({0, 0, 1}, direction), {1, 0, 0});
  const Vec3 in_xz = unit(cross({0, 1, 0}, direction), in_xy);
  const Vec3 in_yz = unit(cross({1, 0, 0}, direction), in_xy);
  const Vec3 usual = direction.z == 0 ? in_xy : direction.y == 0 ? in_xz : direction.x == 0 ? in_yz : in_xy;
  // For a direction along the normal, the cross product is rounding noise and may point anywhere.
  const Vec3 level = unit(cross(normal, direction), usual);
  return std::fabs(dot(level, unit(direction))) < 1e-9 ? level : usual;
}

/// The angle between two vectors, from 0 to pi.
static inline double angle_between(Vec3 a, Vec3 b) {
  const Vec3 first = unit(a);
  const Vec3 second = unit(b);
  return atan2(length(cross(first, second)), dot(first, second));
}

/// The unit vector at an angle from +x towards +y.
static inline Vec2 direction_at(double angle) { return {cos(angle), sin(angle)}; }
static inline double angle_of(Vec2 v) { return atan2(v.y, v.x); }

/// The same direction as an angle from -pi to pi.
static inline double wrap_angle(double angle) { return std::remainder(angle, 2 * pi); }

/// Applies b, then a.
static constexpr Quat operator*(Quat a, Quat b) {
  const Vec3 v = vec3(b) * a.w + vec3(a) * b.w + cross(vec3(a), vec3(b));
  return {v.x, v.y, v.z, a.w * b.w - dot(vec3(a), vec3(b))};
}
static constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }
static constexpr Vec3 rotate(Quat q, Vec3 v) {
  const Vec3 twice = cross(vec3(q), v) * 2;
  return v + twice * q.w + cross(vec3(q), twice);
}

/// The rotation about a vector by an angle equal to its length.
static inline Quat rotation(Vec3 turn) {
  const double half = length(turn) / 2;
  const Vec3 v = unit(turn) * sin(half);
  return {v.x, v.y, v.z, cos(half)};
}

/// The turn that takes one unit vector to another by the shortest way, as axis times angle. Opposite
/// vectors turn within the plane with the given normal.
static inline Vec3 turn_between(Vec3 from, Vec3 to, Vec3 normal = {}) {
  const Vec3 axis = cross(from, to);
  const bool opposite = dot(from, to) < 0 && dot(axis, axis) < 1e-24;
  return (opposite ? cross(from, any_across(from, normal)) : unit(axis)) * angle_between(from, to);
}

}  // namespace skua
