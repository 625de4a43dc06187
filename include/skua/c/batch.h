// Generated from the C++ headers by ./dev bindings. Do not edit.
// Views of a game's own arrays, for functions that process many objects in one call.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_BATCH_H
#define SKUA_C_BATCH_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a column's numbers are stored.
typedef int32_t SkuaNumberType;
enum {
  SKUA_NUMBER_TYPE_FLOAT64 = 0,  ///< double
  SKUA_NUMBER_TYPE_FLOAT32 = 1,  ///< float
};

/// A strided array with one number or vector for each object. An input whose `data` is null reads as zeros,
/// and an output whose `data` is null is not written.
typedef struct SkuaColumn {
  void* data;  ///< The first object's number, or its x.
  int64_t stride;  ///< Bytes from one object to the next; 0 gives them all the same value.
  int64_t axis_stride;  ///< Bytes from a vector's x to its y, and y to z; 0 when they are adjacent.
  SkuaNumberType type;  ///< Of each number.
  int32_t axis_count;  ///< 2 for vectors with no z; 0 otherwise.
} SkuaColumn;
SKUA_API SkuaColumn skua_column_defaults(void);

/// The SIMD width, in floats, that batches use on this machine: 1, 4, 8 or 16.
SKUA_API int32_t skua_batch_lanes(void);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
