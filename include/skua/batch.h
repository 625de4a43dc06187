// Views of a game's own arrays, for functions that process many objects in one call.
#pragma once

#include <cstdint>

namespace skua {

/// How a column's numbers are stored.
enum class NumberType : int32_t {
  float64,  ///< double
  float32,  ///< float
};

/// A strided array with one number or vector for each object. An input whose `data` is null reads as zeros,
/// and an output whose `data` is null is not written.
struct Column {
  void* data = nullptr;     ///< The first object's number, or its x.
  int64_t stride = 0;       ///< Bytes from one object to the next; 0 gives them all the same value.
  int64_t axis_stride = 0;  ///< Bytes from a vector's x to its y, and y to z; 0 when they are adjacent.
  NumberType type = NumberType::float64;  ///< Of each number.
  int32_t axis_count = 0;                 ///< 2 for vectors with no z; 0 otherwise.
};

/// A column from the address of the first object's number or vector: any type with members x, y and perhaps
/// z, all floats or all doubles. For a field of a struct, pass the struct's size as the stride.
template <typename Item>
Column column(const Item* first, int64_t stride = sizeof(Item)) {
  if constexpr (requires { first->x; }) {
    Column result = column(&first->x, stride);
    result.axis_count = requires { first->z; }
    ? 0 : 2;
    return result;
  } else {
    static_assert(Item{1} / 2 > 0 && (sizeof(Item) == 4 || sizeof(Item) == 8),
                  "a column holds floats or doubles");
    return {const_cast<Item*>(first), stride, 0,
            sizeof(Item) == 4 ? NumberType::float32 : NumberType::float64};
  }
}

/// The SIMD width, in floats, that batches use on this machine: 1, 4, 8 or 16.
int32_t batch_lanes();

}  // namespace skua
