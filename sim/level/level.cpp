#include "sim/level/level.h"

#include "sim/level/geometry.h"

namespace skua::sim {
namespace {

using Polylines = std::vector<std::vector<Vec3>>;

/// Its section through its axis, as level as can be.
void outline_capsule(const Shape& shape, Polylines& lines) {
  constexpr int arc_steps = 8;
  const Vec3 axis = unit(shape.half_axis, {1, 0, 0});
  const Vec3 side = unit(cross(Vec3{0, 0, 1}, axis), {1, 0, 0});
  std::vector<Vec3>& line = lines.emplace_back();
  for (const double end : {1, -1}) {
    for (int step = 0; step <= arc_steps; ++step) {
      const Vec2 round = direction_at(pi * step / arc_steps - pi / 2) * shape.radius;
      line.push_back(shape.position + (shape.half_axis + axis * round.x + side * round.y) * end);
    }
  }
  line.push_back(line.front());
}

/// Its edges, without the rounding of any radius.
void outline_box(const Shape& shape, Polylines& lines) {
  const Vec3 size = shape.half_size + Vec3{1, 1, 1} * shape.radius;
  const auto corner = [&](double x, double y, double z) {
    return shape.position + rotate(shape.attitude, {x * size.x, y * size.y, z * size.z});
  };
  for (const double z : {-1, 1}) {
    lines.push_back(
        {corner(-1, -1, z), corner(1, -1, z), corner(1, 1, z), corner(-1, 1, z), corner(-1, -1, z)});
    for (const double x : {-1, 1}) lines.push_back({corner(x, z, -1), corner(x, z, 1)});
  }
}

void outline_ground(const Ground& ground, Polylines& lines) {
  const auto columns = static_cast<std::size_t>(ground.columns);
  const std::size_t first_row = lines.size();
  for (std::size_t row = 0; row < ground.heights.size() / columns; ++row) {
    std::vector<Vec3>& line = lines.emplace_back();
    for (std::size_t column = 0; column < columns; ++column) {
      line.push_back(ground.origin + Vec3{ground.spacing * static_cast<double>(column),
                                          ground.spacing * static_cast<double>(row),
                                          ground.heights[row * columns + column]});
    }
  }
  const std::size_t end_row = lines.size();
  for (std::size_t column = 0; column < columns && end_row > first_row + 1; ++column) {
    std::vector<Vec3> line;
    for (std::size_t row = first_row; row < end_row; ++row) line.push_back(lines[row][column]);
    lines.push_back(std::move(line));
  }
}

}  // namespace

double Ground::height_at(Vec3 point) const {
  const int32_t rows = static_cast<int32_t>(heights.size()) / columns;
  const double x = std::clamp((point.x - origin.x) / spacing, 0.0, columns - 1.0);
  const double y = std::clamp((point.y - origin.y) / spacing, 0.0, rows - 1.0);
  const auto column = static_cast<int32_t>(x);
  const auto row = static_cast<int32_t>(y);
  const auto in_row = [&](int32_t line) {
    const double* values = &heights[static_cast<std::size_t>(line) * static_cast<std::size_t>(columns)];
    return values[column] + (values[std::min(column + 1, columns - 1)] - values[column]) * (x - column);
  };
  return origin.z + in_row(row) + (in_row(std::min(row + 1, rows - 1)) - in_row(row)) * (y - row);
}

std::vector<Shape> Scenery::walls_at(double time) const {
  std::vector<Shape> now = walls;
  for (Shape& wall : now) {
    if (wall.velocity != Vec3{} || wall.angular_velocity != Vec3{}) wall = moved_by(wall, time);
  }
  return now;
}

Level Scenery::level_with(const std::vector<Shape>& shapes) const {
  Level level{.shapes = shapes.data(), .shape_count = static_cast<int32_t>(shapes.size())};
  if (!ground) return level;
  level.heights = ground->heights.data();
  level.height_count = static_cast<int32_t>(ground->heights.size());
  level.columns = ground->columns;
  level.origin = ground->origin;
  level.column_step = {ground->spacing, 0, 0};
  level.row_step = {0, ground->spacing, 0};
  return level;
}

Polylines Scenery::outlines(double time, double plane_size) const {
  Polylines lines;
  for (const Shape& wall : walls_at(time)) {
    if (wall.kind == ShapeKind::capsule) outline_capsule(wall, lines);
    if (wall.kind == ShapeKind::box) outline_box(wall, lines);
    if (wall.kind != ShapeKind::plane) continue;
    outline_box({.position = wall.position,
                 .half_size = {plane_size, plane_size, 0},
                 .attitude = rotation(turn_between({0, 0, 1}, unit(wall.normal)))},
                lines);
  }
  if (ground) outline_ground(*ground, lines);
  return lines;
}

std::optional<double> share_to_wall(const std::vector<Shape>& walls, Vec3 from, Vec3 to, double radius) {
  Probe probe{.from = from, .to = to};
  cast(probe, walls, radius);
  if (!probe.hit) return std::nullopt;
  const double distance = length(probe.point + probe.normal * radius - from);
  return distance < length(to - from) ? distance / length(to - from) : 1;
}

const std::vector<Shape>& WallSensor::sense(const std::vector<Shape>& walls, int32_t ray_count, Vec3 position,
                                            Vec3 velocity, Vec3 wanted, double dt,
                                            const ProbeSettings& settings) {
  constexpr int32_t patch_count = 48;
  if (ray_count == 0) return walls;
  probes_.resize(static_cast<std::size_t>(ray_count));
  patches_.resize(patch_count);
  probe_level(position, velocity, wanted, probes_.data(), ray_count, patches_.data(), patch_count, memory_,
              dt, settings);
  for (Probe& probe : probes_) cast(probe, walls);
  return patches_;
}

}  // namespace skua::sim
