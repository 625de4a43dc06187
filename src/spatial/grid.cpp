// A spatial hash grid, built by counting sort. Each cell is hashed to a bucket, and the points are stored in
// bucket order. The caller's scratch holds, all as doubles:
//
//   Header | for each bucket, the index after its last entry | for each entry, x, y, z, the point's index and
//   its cell's key
//
// find_near trusts none of it, since the caller may pass any array.
#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <optional>

#include "math/validate.h"
#include "skua/spatial.h"
#include "skua/vector.h"
#include "spatial/wrap.h"

namespace skua {
namespace grid_detail {

constexpr int32_t max_points = 1 << 26;  // keeps the scratch count within an int32_t
constexpr int32_t entry_size = 5;

// Cell coordinates and counts stay within these, so that they are exact both as doubles and as integers.
constexpr double max_cell = 0x1p50;
constexpr double max_cell_count = 0x1p40;

/// One axis of the grid. Cells that wrap are stretched a little so that a whole number fits.
struct Axis {
  double world_size = 0;
  double cell_size = 1;
  double cell_count = 0;       ///< 0 when the axis does not wrap.
  double lowest = max_double;  ///< Of the cells that hold a point.
  double highest = -max_double;

  [[nodiscard]] double cell_at(double value) const {
    return std::clamp(std::floor(value / cell_size), -max_cell, max_cell);
  }
  [[nodiscard]] int64_t wrap(double cell) const {
    const auto whole = static_cast<int64_t>(cell);
    const auto count = static_cast<int64_t>(cell_count);
    if (count <= 0 || (whole >= 0 && whole < count)) return whole;
    return (whole % count + count) % count;
  }
};

struct Header {
  double tag = current_tag;
  double bucket_count = 0;
  double entry_count = 0;
  std::array<Axis, 3> axes;

  static constexpr double current_tag = 0x67726965;
};
constexpr int32_t header_size = sizeof(Header) / sizeof(double);

using Cell = std::array<int64_t, 3>;

inline Axis make_axis(double cell_size, double world_size) {
  if (world_size == 0) return {.cell_size = cell_size};
  const double count = std::clamp(std::floor(world_size / cell_size), 1.0, max_cell_count);
  return {world_size, world_size / count, count};
}

inline Cell cell_of(const Header& header, Vec3 point) {
  const auto& [x, y, z] = header.axes;
  return {x.wrap(x.cell_at(point.x)), y.wrap(y.cell_at(point.y)), z.wrap(z.cell_at(point.z))};
}

/// Fibonacci hashing.
inline uint64_t hash_of(const Cell& cell) {
  uint64_t mixed = 0;
  for (const int64_t part : cell) mixed = (mixed + static_cast<uint64_t>(part)) * 0x9e3779b97f4a7c15U;
  return mixed;
}

/// The hash's top 32 bits are scaled to the bucket count, which avoids a division.
inline int32_t bucket_of(const Header& header, uint64_t hash) {
  return static_cast<int32_t>((hash >> 32U) * static_cast<uint64_t>(header.bucket_count) >> 32U);
}

/// As much of a hash as a double holds exactly. It tells apart the cells that share a bucket.
inline double key_of(uint64_t hash) { return static_cast<double>(static_cast<int64_t>(hash >> 11U)); }

/// The cells of an axis that a search must visit.
struct Span {
  double first;
  double count;
};

inline Span span_of(const Axis& axis, double centre, double radius) {
  const double first = std::max(axis.cell_at(centre - radius), axis.cell_count > 0 ? -max_cell : axis.lowest);
  const double last = std::min(axis.cell_at(centre + radius), axis.cell_count > 0 ? max_cell : axis.highest);
  const double count = std::max(last - first + 1, 0.0);
  return {first, axis.cell_count > 0 ? std::min(count, axis.cell_count) : count};
}

inline bool is_valid_header(const Header& header, int32_t grid_count) {
  const auto is_valid_axis = [](const Axis& axis) {
    return axis.cell_size > 0 && is_valid(axis.cell_size) && axis.cell_count >= 0 &&
           axis.cell_count <= max_cell_count;
  };
  return header.tag == Header::current_tag && header.bucket_count >= 1 && header.entry_count >= 0 &&
         header_size + header.bucket_count + header.entry_count * entry_size <= grid_count &&
         std::all_of(header.axes.begin(), header.axes.end(), is_valid_axis);
}

/// One call of find_near.
struct Query {
  const Header& header;
  const double* ends;
  const double* entries;
  Vec3 centre;
  double radius;
  int32_t* found;
  int32_t capacity;
  int32_t total = 0;

  /// Several cells can share a bucket; the key keeps a point from being found once for each.
  void scan(double begin, double end, std::optional<double> key) {
    if (!(begin >= 0 && begin <= end && end <= header.entry_count)) return;
    const auto& [x, y, z] = header.axes;
    for (auto i = static_cast<std::ptrdiff_t>(begin); i < static_cast<std::ptrdiff_t>(end); ++i) {
      const double* entry = entries + i * entry_size;
      const Vec3 offset{wrapped_offset(entry[0] - centre.x, x.world_size),
                        wrapped_offset(entry[1] - centre.y, y.world_size),
                        wrapped_offset(entry[2] - centre.z, z.world_size)};
      if (!(entry[3] >= 0 && entry[3] < max_points) || (key && entry[4] != *key)) continue;
      // Whether a point is near cannot be predicted, so there is no branch on it.
      const bool is_near = dot(offset, offset) <= radius * radius;
      int32_t unused = 0;
      *(is_near && total < capacity ? found + total : &unused) = static_cast<int32_t>(entry[3]);
      total += static_cast<int32_t>(is_near);
    }
  }

  void visit(const Cell& cell) {
    const uint64_t hash = hash_of(cell);
    const int32_t bucket = bucket_of(header, hash);
    scan(bucket > 0 ? ends[bucket - 1] : 0, ends[bucket], key_of(hash));
  }
};

}  // namespace grid_detail

int32_t grid_scratch_count(int32_t point_count) {
  using namespace grid_detail;
  return header_size + 1 + std::clamp(point_count, 0, max_points) * (2 + entry_size);
}

Status build_grid(const Vec3* points, int32_t point_count, double cell_size, Vec3 world_size, double* scratch,
                  int32_t scratch_count) {
  using namespace grid_detail;
  if (scratch == nullptr || scratch_count < 1) return Status::invalid;
  scratch[0] = 0;  // clears the tag, so that a failed build leaves no usable grid
  if (point_count > max_points || !is_valid_array(points, point_count) ||
      scratch_count < grid_scratch_count(point_count) || !all_positive(cell_size) ||
      !all_non_negative(world_size.x, world_size.y, world_size.z)) {
    return Status::invalid;
  }
  const int32_t bucket_count = 2 * point_count + 1;
  Header header{.bucket_count = static_cast<double>(bucket_count),
                .axes = {make_axis(cell_size, world_size.x), make_axis(cell_size, world_size.y),
                         make_axis(cell_size, world_size.z)}};

  // Count the points in each bucket.
  double* cursors = scratch + header_size;
  std::fill_n(cursors, bucket_count, 0.0);
  for (int32_t i = 0; i < point_count; ++i) {
    if (!is_valid(points[i])) continue;
    const Cell cell = cell_of(header, points[i]);
    ++cursors[bucket_of(header, hash_of(cell))];
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
      header.axes[axis].lowest = std::min(header.axes[axis].lowest, static_cast<double>(cell[axis]));
      header.axes[axis].highest = std::max(header.axes[axis].highest, static_cast<double>(cell[axis]));
    }
  }
  // Turn the counts into each bucket's first index.
  for (int32_t bucket = 0; bucket < bucket_count; ++bucket) {
    header.entry_count += cursors[bucket];
    cursors[bucket] = header.entry_count - cursors[bucket];
  }
  // Place the points, which leaves each cursor at its bucket's end.
  for (int32_t i = 0; i < point_count; ++i) {
    if (!is_valid(points[i])) continue;
    const uint64_t hash = hash_of(cell_of(header, points[i]));
    const auto slot = static_cast<std::ptrdiff_t>(cursors[bucket_of(header, hash)]++);
    assert(slot < point_count);
    const std::array entry{points[i].x, points[i].y, points[i].z, static_cast<double>(i), key_of(hash)};
    std::copy(entry.begin(), entry.end(), cursors + bucket_count + slot * entry_size);
  }
  std::memcpy(scratch, &header, sizeof header);
  return header.entry_count == point_count ? Status::ok : Status::limited;
}

int32_t find_near(const double* grid, int32_t grid_count, Vec3 position, double radius, int32_t* found,
                  int32_t found_count) {
  using namespace grid_detail;
  if (grid == nullptr || grid_count < header_size || !is_valid(position) || !(radius >= 0)) return 0;
  Header header;
  std::memcpy(static_cast<void*>(&header), grid, sizeof header);
  if (!is_valid_header(header, grid_count)) return 0;
  const double* ends = grid + header_size;
  const double* entries = ends + static_cast<int32_t>(header.bucket_count);
  Query query{header, ends, entries, position, radius, found, found != nullptr ? found_count : 0};
  const auto& axes = header.axes;
  const Span x = span_of(axes[0], position.x, radius);
  const Span y = span_of(axes[1], position.y, radius);
  const Span z = span_of(axes[2], position.z, radius);
  const double cell_count = x.count * y.count * z.count;
  // With more cells to visit than there are points, testing every point is quicker.
  if (!(cell_count <= header.entry_count)) {
    query.scan(0, header.entry_count, std::nullopt);
  } else if (cell_count > 0) {
    for (int32_t i = 0; i < x.count; ++i) {
      for (int32_t j = 0; j < y.count; ++j) {
        for (int32_t k = 0; k < z.count; ++k) {
          query.visit({axes[0].wrap(x.first + i), axes[1].wrap(y.first + j), axes[2].wrap(z.first + k)});
        }
      }
    }
  }
  return query.total;
}

}  // namespace skua
