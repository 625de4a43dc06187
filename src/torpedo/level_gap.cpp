#include "torpedo/level_gap.h"

#include <algorithm>
#include <span>

#include "math/closest_approach.h"
#include "math/validate.h"
#include "shape/distance.h"

namespace skua::torpedo_detail {
namespace {

/// The vector whose dot product is 1 with `step`, and 0 with `other` and with `up`; zero if there is none.
Vec3 dual_of(Vec3 step, Vec3 other, Vec3 up) {
  const Vec3 own = across(across(step, up), unit(across(other, up)));
  return all_positive(dot(own, own)) ? own / dot(own, own) : Vec3{};
}

/// A coordinate on a grid, as the line below it and the share of the way to the next.
struct GridPlace {
  int32_t low;
  int32_t high;
  double share;
};

GridPlace grid_place(double coordinate, int32_t line_count) {
  const double clamped = coordinate > 0 ? std::min(coordinate, line_count - 1.0) : 0;
  const auto low = static_cast<int32_t>(clamped);
  return {low, std::min(low + 1, line_count - 1), clamped - low};
}

}  // namespace

bool is_valid_level(const Level& level, const HomingSettings& settings) {
  if (!is_valid_array(level.shapes, level.shape_count) ||
      !is_valid_array(level.heights, level.height_count) ||
      !all_non_negative(level.clearance, settings.max_speed, settings.command_delay) ||
      !all_valid(level.origin, level.column_step, level.row_step, settings.world_up, settings.plane_normal))
    return false;
  if ((level.skim || level.height_count > 0) && !is_valid_direction(settings.world_up)) return false;
  return level.height_count == 0 || (level.columns > 0 && level.height_count % level.columns == 0);
}

LevelGap::LevelGap(const Level& level, Vec3 up)
    : level_(level),
      up_(up),
      per_column_(dual_of(level.column_step, level.row_step, up)),
      per_row_(dual_of(level.row_step, level.column_step, up)) {}

/// By bilinear interpolation. Beyond the grid, its edge goes on. A cell with an invalid height is a hole.
double LevelGap::height_above_ground(Vec3 point) const {
  const Vec3 offset = point - level_.origin;
  const GridPlace column = grid_place(dot(offset, per_column_), level_.columns);
  const GridPlace row = grid_place(dot(offset, per_row_), level_.height_count / level_.columns);
  const auto height_in = [&](int32_t line) {
    const double* heights = level_.heights + static_cast<std::ptrdiff_t>(line) * level_.columns;
    return heights[column.low] + (heights[column.high] - heights[column.low]) * column.share;
  };
  const double ground = height_in(row.low) * (1 - row.share) + height_in(row.high) * row.share;
  return is_valid(ground) ? dot(offset, up_) - ground : max_input;
}

double LevelGap::along(const Point& from, const Point& to, double max_gap) const {
  using namespace shape_detail;
  constexpr double max_samples = 32;  // Of the ground, which is otherwise sampled twice in each cell.
  double gap = max_gap;
  for (const Shape& shape : std::span(level_.shapes, static_cast<std::size_t>(level_.shape_count))) {
    const Vec3 start = from.position - shape.position - shape.velocity * from.time;
    const Vec3 step = to.position - from.position - shape.velocity * (to.time - from.time);
    const Vec3 nearest = closest_approach(start, step, 1).offset;
    const double reach = bounding_radius(shape) + std::max(gap, 0.0);
    if (!(dot(nearest, nearest) < reach * reach) || !is_valid_shape(shape)) continue;
    const Quat back = rotation(shape.angular_velocity * (-(from.time + to.time) / 2));
    gap = std::min(gap, nearest_pass(shape, rotate(back, start), rotate(back, step)).distance);
  }
  if (level_.height_count == 0) return gap;
  const Vec3 step = to.position - from.position;
  const double cells = std::fabs(dot(step, per_column_)) + std::fabs(dot(step, per_row_));
  const int samples = 1 + static_cast<int>(2 * cells < max_samples ? 2 * cells : max_samples);
  for (int i = 1; i <= samples; ++i)
    gap = std::min(gap, height_above_ground(from.position + step * (static_cast<double>(i) / samples)));
  return gap;
}

}  // namespace skua::torpedo_detail
