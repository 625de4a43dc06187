// Loads and stores `lane_count` rows of a game's columns. Included once inside each SIMD width's namespace.
// Packed floats move a vector at a time; any other layout is gathered or scattered cell by cell.

/// Whether each row is exactly this many aligned floats, with no gap before the next row.
SKUA_INLINE bool is_packed(const Column& column, int64_t numbers) {
  return cells::is_float(column) && column.stride == numbers * 4 &&
         (reinterpret_cast<uintptr_t>(column.data) | static_cast<uintptr_t>(column.axis_stride)) % 4 == 0;
}

SKUA_INLINE bool is_packed_xyz(const Column& column) {
  return is_packed(column, 3) && cells::axis_stride(column) == 4 && column.axis_count != 2;
}

SKUA_INLINE float* floats_at(const Column& column, int64_t row, int axis = 0) {
  return reinterpret_cast<float*>(cells::address(column, row, axis));
}

template <typename Number>
SKUA_INLINE FloatW gather_cells(const char* first, int64_t stride) {
  LaneArray array;
  for (int32_t i = 0; i < lane_count; ++i)
    array.lanes[i] = static_cast<float>(cells::load<Number>(first + i * stride));
  return array.load();
}

inline void gather_axis(const Column& column, int64_t row, int axis, FloatW& result) {
  const char* first = cells::address(column, row, axis);
  result = cells::is_float(column) ? gather_cells<float>(first, column.stride)
                                   : gather_cells<double>(first, column.stride);
}

SKUA_INLINE FloatW load_numbers(const Column& column, int64_t row, int axis = 0) {
  if (!cells::has_axis(column, axis)) return 0.0F;
  if (is_packed(column, 1)) return load_wide(floats_at(column, row, axis));
  if (column.stride == 0) return static_cast<float>(cells::read(column, 0, axis));
  FloatW result;
  gather_axis(column, row, axis, result);
  return result;
}

SKUA_INLINE Vec3W load_vectors(const Column& column, int64_t row) {
  if (column.data == nullptr) return zero_vector();
  if (!is_packed_xyz(column)) {
    return {load_numbers(column, row, 0), load_numbers(column, row, 1), load_numbers(column, row, 2)};
  }
  Vec3W result;
  hn::LoadInterleaved3(FloatTag(), floats_at(column, row), result.x.low, result.y.low, result.z.low);
  hn::LoadInterleaved3(FloatTag(), floats_at(column, row + vector_width), result.x.high, result.y.high,
                       result.z.high);
  return result;
}

inline void gather_difference(const Column& to, const Column& from, int64_t row, int axis, FloatW& result) {
  LaneArray array;
  if (cells::has_axis(to, axis) && cells::has_axis(from, axis) && !cells::is_float(to) &&
      !cells::is_float(from)) {
    const char* ends = cells::address(to, row, axis);
    const char* starts = cells::address(from, row, axis);
    for (int32_t i = 0; i < lane_count; ++i) {
      array.lanes[i] = static_cast<float>(cells::load<double>(ends + i * to.stride) -
                                          cells::load<double>(starts + i * from.stride));
    }
  } else {
    for (int32_t i = 0; i < lane_count; ++i) {
      array.lanes[i] = static_cast<float>(cells::read(to, row + i, axis) - cells::read(from, row + i, axis));
    }
  }
  result = array.load();
}

/// Doubles are subtracted before they are converted to floats. For floats that makes no difference to any
/// bit.
SKUA_INLINE Vec3W load_offsets(const Column& to, const Column& from, int64_t row) {
  if (cells::is_float(to) && cells::is_float(from)) return load_vectors(to, row) - load_vectors(from, row);
  Vec3W result;
  gather_difference(to, from, row, 0, result.x);
  gather_difference(to, from, row, 1, result.y);
  gather_difference(to, from, row, 2, result.z);
  return result;
}

inline void scatter_axis(const LaneArray& array, const Column& column, int64_t row, int axis) {
  char* first = cells::address(column, row, axis);
  const int64_t stride = column.stride;
  if (cells::is_float(column)) {
    for (int32_t i = 0; i < lane_count; ++i) cells::store<float>(array.lanes[i], first + i * stride);
  } else {
    for (int32_t i = 0; i < lane_count; ++i) cells::store<double>(array.lanes[i], first + i * stride);
  }
}

SKUA_INLINE void store_numbers(FloatW numbers, const Column& column, int64_t row, int axis = 0) {
  if (!cells::has_axis(column, axis)) return;
  if (is_packed(column, 1)) {
    store_wide(numbers, floats_at(column, row, axis));
  } else {
    scatter_axis(LaneArray(numbers), column, row, axis);
  }
}

SKUA_INLINE void store_vectors(Vec3W vectors, const Column& column, int64_t row) {
  if (column.data == nullptr) return;
  if (is_packed_xyz(column)) {
    hn::StoreInterleaved3(vectors.x.low, vectors.y.low, vectors.z.low, FloatTag(), floats_at(column, row));
    hn::StoreInterleaved3(vectors.x.high, vectors.y.high, vectors.z.high, FloatTag(),
                          floats_at(column, row + vector_width));
  } else {
    store_numbers(vectors.x, column, row, 0);
    store_numbers(vectors.y, column, row, 1);
    store_numbers(vectors.z, column, row, 2);
  }
}

// Array of structs to struct of arrays, and back, four float fields at a time. Each 128-bit block of a vector
// is loaded with four floats of one struct, and 4x4 transposes then put one field in each vector.

template <typename Tag>
SKUA_INLINE hn::Vec<Tag> load_blocks(Tag tag, const char* first, int64_t block_stride) {
  constexpr auto blocks = static_cast<int64_t>(hn::MaxLanes(Tag()) / 4);
  if constexpr (blocks == 1) {
    return hn::BitCast(tag,
                       hn::LoadU(hn::Repartition<uint8_t, Tag>(), reinterpret_cast<const uint8_t*>(first)));
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_blocks(half, first + block_stride * (blocks / 2), block_stride),
                       load_blocks(half, first, block_stride));
  }
}

template <typename Tag>
SKUA_INLINE void store_blocks(hn::Vec<Tag> vector, Tag /*tag*/, char* first, int64_t block_stride) {
  constexpr auto blocks = static_cast<int64_t>(hn::MaxLanes(Tag()) / 4);
  if constexpr (blocks == 1) {
    const hn::Repartition<uint8_t, Tag> bytes;
    hn::StoreU(hn::BitCast(bytes, vector), bytes, reinterpret_cast<uint8_t*>(first));
  } else {
    const hn::Half<Tag> half;
    store_blocks(hn::LowerHalf(half, vector), half, first, block_stride);
    store_blocks(hn::UpperHalf(half, vector), half, first + block_stride * (blocks / 2), block_stride);
  }
}

SKUA_INLINE void transpose_blocks(Vector& a, Vector& b, Vector& c, Vector& d) {
  const FloatTag tag;
  const auto ac_low = hn::InterleaveLower(tag, a, c);
  const auto ac_high = hn::InterleaveUpper(tag, a, c);
  const auto bd_low = hn::InterleaveLower(tag, b, d);
  const auto bd_high = hn::InterleaveUpper(tag, b, d);
  a = hn::InterleaveLower(tag, ac_low, bd_low);
  b = hn::InterleaveUpper(tag, ac_low, bd_low);
  c = hn::InterleaveLower(tag, ac_high, bd_high);
  d = hn::InterleaveUpper(tag, ac_high, bd_high);
}

SKUA_INLINE void load_quad(const char* first, int64_t stride, Vector& a, Vector& b, Vector& c, Vector& d) {
  a = load_blocks(FloatTag(), first, stride * 4);
  b = load_blocks(FloatTag(), first + stride, stride * 4);
  c = load_blocks(FloatTag(), first + stride * 2, stride * 4);
  d = load_blocks(FloatTag(), first + stride * 3, stride * 4);
  transpose_blocks(a, b, c, d);
}

SKUA_INLINE void store_quad(char* first, int64_t stride, Vector a, Vector b, Vector c, Vector d) {
  transpose_blocks(a, b, c, d);
  store_blocks(a, FloatTag(), first, stride * 4);
  store_blocks(b, FloatTag(), first + stride, stride * 4);
  store_blocks(c, FloatTag(), first + stride * 2, stride * 4);
  store_blocks(d, FloatTag(), first + stride * 3, stride * 4);
}

SKUA_INLINE void load_fields(const char* first, int64_t stride, FloatW& a, FloatW& b, FloatW& c, FloatW& d) {
  load_quad(first, stride, a.low, b.low, c.low, d.low);
  load_quad(first + stride * vector_width, stride, a.high, b.high, c.high, d.high);
}

SKUA_INLINE void store_fields(char* first, int64_t stride, FloatW a, FloatW b, FloatW c, FloatW d) {
  store_quad(first, stride, a.low, b.low, c.low, d.low);
  store_quad(first + stride * vector_width, stride, a.high, b.high, c.high, d.high);
}

/// A struct made only of FloatW fields, which can also be read as an array of them or as fields[field][lane].
/// Only GCC and Clang compile this file, and both allow type punning through a union.
template <typename Record>
union LaneTable {
  static constexpr std::size_t field_count = sizeof(Record) / sizeof(FloatW);

  Record record;
  FloatW wide[field_count];
  float fields[field_count][lane_count];

  // NEON's vectors have constructors of their own, so a union of them gets none by default.
  LaneTable() {}
  SKUA_INLINE explicit LaneTable(const Record& whole) : record(whole) {}

  SKUA_INLINE void copy_lane(int32_t to, const LaneTable& source, int32_t from) {
    for (std::size_t i = 0; i < field_count; ++i) fields[i][to] = source.fields[i][from];
  }
};
