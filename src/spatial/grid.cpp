// A hashed grid, sorted by counting. The scratch holds a header, the end of each bucket, then the entries.
#include <algorithm>
#include <array>
#include <cstring>

#include "math/validate.h"
#include "skua/spatial.h"
#include "skua/vector.h"

namespace skua {
namespace grid_detail {

constexpr int32_t most_points = 1 << 26;
constexpr int32_t entry_size = 4;  // x, y, z and the point's index

/// One axis of the grid. Cells that wrap are stretched a little so that a whole number fits.
struct Axis {
  double world_size = 0;
  double cell_size = 1;
  double cell_count = 0;  ///< 0 when the axis does not wrap.
  double lowest = max_double;
  double highest = -max_double;

  [[nodiscard]] double cell_at(double value) const {
    return std::clamp(std::floor(value / cell_size), -0x1p50, 0x1p50);
  }
  [[nodiscard]] int64_t folded(double cell) const {
    const auto whole = static_cast<int64_t>(cell);
    const auto count = static_cast<int64_t>(cell_count);
    return count > 0 ? (whole % count + count) % count : whole;
  }
};

struct Header {
  double tag = current_tag;
  double bucket_count = 0;
  double entry_count = 0;
  std::array<Axis, 3> axes;

  static constexpr double current_tag = 0x67726964;
};
constexpr int32_t header_size = sizeof(Header) / sizeof(double);

using Cell = std::array<int64_t, 3>;

inline Axis make_axis(double cell_size, double world_size) {
  if (world_size == 0) return {.cell_size = cell_size};
  const double count = std::clamp(std::floor(world_size / cell_size), 1.0, 0x1p40);
  return {world_size, world_size / count, count};
}

inline Cell cell_of(const Header& header, Vec3 point) {
  const auto& [x, y, z] = header.axes;
  return {x.folded(x.cell_at(point.x)), y.folded(y.cell_at(point.y)), z.folded(z.cell_at(point.z))};
}

inline int32_t bucket_of(const Header& header, const Cell& cell) {
  uint64_t mixed = 0;
  for (const int64_t part : cell) mixed = (mixed + static_cast<uint64_t>(part)) * 0x9e3779b97f4a7c15U;
  return static_cast<int32_t>((mixed >> 32U) * static_cast<uint64_t>(header.bucket_count) >> 32U);
}

/// The cells of an axis that a search must visit.
struct Span {
  double first;
  double count;
};

inline Span span_of(const Axis& axis, double centre, double radius) {
  const double first = std::max(axis.cell_at(centre - radius), axis.cell_count > 0 ? -0x1p50 : axis.lowest);
  const double last = std::min(axis.cell_at(centre + radius), axis.cell_count > 0 ? 0x1p50 : axis.highest);
  const double count = std::max(last - first + 1, 0.0);
  return {first, axis.cell_count > 0 ? std::min(count, axis.cell_count) : count};
}

inline bool is_whole(const Header& header, int32_t grid_count) {
  const auto is_sane = [](const Axis& axis) {
    return axis.cell_size > 0 && is_valid(axis.cell_size) && axis.cell_count >= 0 &&
           axis.cell_count <= 0x1p40;
  };
  return header.tag == Header::current_tag && header.bucket_count >= 1 && header.entry_count >= 0 &&
         header_size + header.bucket_count + header.entry_count * entry_size <= grid_count &&
         std::all_of(header.axes.begin(), header.axes.end(), is_sane);
}

struct Search {
  const Header& header;
  const double* ends;
  const double* entries;
  Vec3 centre;
  double radius;
  int32_t* found;
  int32_t room;
  int32_t total = 0;

  /// Several cells can share a bucket; `only` keeps a point from being found once for each.
  void scan(double begin, double end, const Cell* only) {
    if (!(begin >= 0 && begin <= end && end <= header.entry_count)) return;
    const Vec3 world_size{header.axes[0].world_size, header.axes[1].world_size, header.axes[2].world_size};
    for (auto i = static_cast<std::ptrdiff_t>(begin); i < static_cast<std::ptrdiff_t>(end); ++i) {
      const double* entry = entries + i * entry_size;
      const Vec3 point{entry[0], entry[1], entry[2]};
      if (!is_valid(point) || !(entry[3] >= 0 && entry[3] < most_points)) continue;
      const Vec3 offset = (world_size == Vec3{} ? point : wrap_near(point, centre, world_size)) - centre;
      if (dot(offset, offset) > radius * radius || (only != nullptr && cell_of(header, point) != *only))
        continue;
      if (total < room) found[total] = static_cast<int32_t>(entry[3]);
      ++total;
    }
  }

  void visit(const Cell& cell) {
    const int32_t bucket = bucket_of(header, cell);
    scan(bucket > 0 ? ends[bucket - 1] : 0, ends[bucket], &cell);
  }
};

}  // namespace grid_detail

int32_t grid_scratch_count(int32_t point_count) {
  using namespace grid_detail;
  return header_size + 1 + std::clamp(point_count, 0, most_points) * (2 + entry_size);
}

Status build_grid(const Vec3* points, int32_t point_count, double cell_size, Vec3 world_size, double* scratch,
                  int32_t scratch_count) {
  using namespace grid_detail;
  if (scratch == nullptr || scratch_count < 1) return Status::invalid;
  scratch[0] = 0;
  if (point_count < 0 || point_count > most_points || (points == nullptr && point_count > 0) ||
      scratch_count < grid_scratch_count(point_count) || !all_positive(cell_size) ||
      !all_non_negative(world_size.x, world_size.y, world_size.z)) {
    return Status::invalid;
  }
  const int32_t bucket_count = 2 * point_count + 1;
  Header header{.bucket_count = static_cast<double>(bucket_count),
                .axes = {make_axis(cell_size, world_size.x), make_axis(cell_size, world_size.y),
                         make_axis(cell_size, world_size.z)}};
  double* cursors = scratch + header_size;
  std::fill_n(cursors, bucket_count, 0.0);
  for (int32_t i = 0; i < point_count; ++i) {
    if (!is_valid(points[i])) continue;
    const Cell cell = cell_of(header, points[i]);
    ++cursors[bucket_of(header, cell)];
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
      header.axes[axis].lowest = std::min(header.axes[axis].lowest, static_cast<double>(cell[axis]));
      header.axes[axis].highest = std::max(header.axes[axis].highest, static_cast<double>(cell[axis]));
    }
  }
  for (int32_t bucket = 0; bucket < bucket_count; ++bucket) {
    header.entry_count += cursors[bucket];
    cursors[bucket] = header.entry_count - cursors[bucket];
  }
  for (int32_t i = 0; i < point_count; ++i) {
    if (!is_valid(points[i])) continue;
    const auto slot = static_cast<std::ptrdiff_t>(cursors[bucket_of(header, cell_of(header, points[i]))]++);
    const std::array entry{points[i].x, points[i].y, points[i].z, static_cast<double>(i)};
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
  if (!is_whole(header, grid_count)) return 0;
  const double* ends = grid + header_size;
  const double* entries = ends + static_cast<int32_t>(header.bucket_count);
  Search search{header, ends, entries, position, radius, found, found != nullptr ? found_count : 0};
  const auto& axes = header.axes;
  const Span x = span_of(axes[0], position.x, radius);
  const Span y = span_of(axes[1], position.y, radius);
  const Span z = span_of(axes[2], position.z, radius);
  const double cell_count = x.count * y.count * z.count;
  if (!(cell_count <= header.entry_count)) {
    search.scan(0, header.entry_count, nullptr);
  } else if (cell_count > 0) {
    for (int32_t i = 0; i < x.count; ++i) {
      for (int32_t j = 0; j < y.count; ++j) {
        for (int32_t k = 0; k < z.count; ++k) {
          search.visit(
              {axes[0].folded(x.first + i), axes[1].folded(y.first + j), axes[2].folded(z.first + k)});
        }
      }
    }
  }
  return search.total;
}

}  // namespace skua
