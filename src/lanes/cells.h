// Reads and writes single cells of a Column. Cells are copied with memcpy, since a game's stride may leave
// them unaligned.
#pragma once

#include <algorithm>
#include <cstring>
#include <limits>

#include "lanes/scalar.h"
#include "skua/batch.h"
#include "skua/math.h"

namespace skua::cells {

SKUA_INLINE bool is_float(const Column& column) { return column.type == NumberType::float32; }
SKUA_INLINE int64_t number_size(const Column& column) {
  return is_float(column) ? sizeof(float) : sizeof(double);
}
SKUA_INLINE int64_t axis_stride(const Column& column) {
  return column.axis_stride != 0 ? column.axis_stride : number_size(column);
}
SKUA_INLINE bool has_axis(const Column& column, int axis) {
  return column.data != nullptr && (axis < 2 || column.axis_count != 2);
}
SKUA_INLINE char* address(const Column& column, int64_t row, int axis = 0) {
  return static_cast<char*>(column.data) + row * column.stride + axis * axis_stride(column);
}

inline bool is_valid_column(const Column& column) {
  constexpr int64_t max_stride = int64_t{1} << 31;
  const auto in_range = [](int64_t stride) { return stride > -max_stride && stride < max_stride; };
  return (is_float(column) || column.type == NumberType::float64) && in_range(column.stride) &&
         (column.axis_count == 0 || column.axis_count == 2 || column.axis_count == 3);
}

template <typename... Columns>
bool are_valid_columns(const Columns&... columns) {
  return (is_valid_column(columns) && ...);
}

template <typename Number>
SKUA_INLINE Number load(const char* from) {
  Number number;
  std::memcpy(&number, from, sizeof number);
  return number;
}

template <typename Number>
SKUA_INLINE void store(Number number, char* to) {
  std::memcpy(to, &number, sizeof number);
}

SKUA_INLINE double read(const Column& column, int64_t row, int axis = 0) {
  if (!has_axis(column, axis)) return 0;
  const char* from = address(column, row, axis);
  return is_float(column) ? load<float>(from) : load<double>(from);
}

SKUA_INLINE Vec3 read_vector(const Column& column, int64_t row) {
  return {read(column, row, 0), read(column, row, 1), read(column, row, 2)};
}

/// A column of floats gets the largest float in place of a number beyond that.
SKUA_INLINE void write(const Column& column, int64_t row, double number, int axis = 0) {
  if (!has_axis(column, axis)) return;
  constexpr double max_float = std::numeric_limits<float>::max();
  char* to = address(column, row, axis);
  is_float(column) ? store(static_cast<float>(std::clamp(number, -max_float, max_float)), to)
                   : store(number, to);
}

SKUA_INLINE void write(const Column& column, int64_t row, Vec3 vector) {
  write(column, row, vector.x, 0);
  write(column, row, vector.y, 1);
  write(column, row, vector.z, 2);
}

}  // namespace skua::cells
