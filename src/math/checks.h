// What counts as a usable argument.
#pragma once

#include <cmath>
#include <limits>

#include "skua/math.h"

namespace skua {

/// Beyond this a product of three inputs could overflow, and no game's numbers come near it.
inline constexpr double largest_input = 1e100;

/// Stands for "never" and "no limit" in results, which stay finite.
inline constexpr double largest_double = std::numeric_limits<double>::max();

/// A clock in a memory counts no step as longer than this, or ordinary steps would never move it again.
inline constexpr double longest_step = 1e9;

inline bool is_sound(double value) { return std::fabs(value) <= largest_input; }
inline bool is_sound(Vec2 v) { return is_sound(v.x) && is_sound(v.y); }
inline bool is_sound(Vec3 v) { return is_sound(v.x) && is_sound(v.y) && is_sound(v.z); }
inline bool is_sound(Quat q) { return is_sound(vec3(q)) && is_sound(q.w); }
inline bool is_sound(Status status) { return status >= Status::ok && status <= Status::invalid; }

template <typename... Values>
bool all_sound(const Values&... values) {
  return (is_sound(values) && ...);
}

template <typename... Values>
bool all_positive(const Values&... values) {
  return ((values >= 1 / largest_input && values <= largest_input) && ...);
}

template <typename... Values>
bool none_negative(const Values&... values) {
  return ((values >= 0 && values <= largest_input) && ...);
}

}  // namespace skua
