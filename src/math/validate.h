// Checks on the numbers that a caller passes in. Each one is false for NaN and for infinity.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "skua/vector.h"

namespace skua {

/// The largest size that an input may have. A product of three such inputs still fits in a double.
inline constexpr double max_input = 1e100;

/// Means "never" or "no limit" in a result, because results are never infinite.
inline constexpr double max_double = std::numeric_limits<double>::max();

/// A clock in a memory advances by at most this many seconds in one step. After a much larger step, an
/// ordinary dt would be lost in rounding and the clock would stop.
inline constexpr double max_clock_step = 1e9;

inline bool is_valid(double value) { return std::fabs(value) <= max_input; }
inline bool is_valid(Vec2 v) { return is_valid(v.x) && is_valid(v.y); }
inline bool is_valid(Vec3 v) { return is_valid(v.x) && is_valid(v.y) && is_valid(v.z); }
inline bool is_valid(Quat q) { return is_valid(vec3(q)) && is_valid(q.w); }
inline bool is_valid(Status status) { return status >= Status::ok && status <= Status::invalid; }

template <typename... Values>
bool all_valid(const Values&... values) {
  return (is_valid(values) && ...);
}

/// Each value is valid and safe to divide by.
template <typename... Values>
bool all_positive(const Values&... values) {
  return ((values >= 1 / max_input && values <= max_input) && ...);
}

template <typename... Values>
bool all_non_negative(const Values&... values) {
  return ((values >= 0 && values <= max_input) && ...);
}

/// The vector is valid and long enough to normalise.
inline bool is_valid_direction(Vec3 v) { return is_valid(v) && all_positive(length(v)); }

/// Each value is from 0 to 1.
template <typename... Values>
bool all_fractions(const Values&... values) {
  return ((values >= 0 && values <= 1) && ...);
}

/// A caller's list: the count is not negative, and the pointer is null only if the list is empty.
inline bool is_valid_array(const void* items, int32_t count) {
  return count == 0 || (count > 0 && items != nullptr);
}

/// The value is a member of an enum that counts from 0 to `last`. C callers can pass any integer.
template <typename Enum>
bool is_valid_enum(Enum value, Enum last) {
  return value >= Enum{} && value <= last;
}

}  // namespace skua
