#include "io/scenario/level.h"

#include "skua/vector.h"

namespace skua::io {
namespace {

using WallReader = std::vector<Shape> (*)(Table& keys);

Shape shape_of(ShapeKind kind, Table& keys) {
  Shape shape{.kind = kind};
  keys.read("velocity", shape.velocity);
  if (kind != ShapeKind::plane) keys.read("radius", shape.radius, not_negative);
  if (kind != ShapeKind::plane) keys.read_angular_velocity("angular_velocity", shape.angular_velocity);
  return shape;
}

std::vector<Shape> read_capsule(Table& keys) {
  Shape shape = shape_of(ShapeKind::capsule, keys);
  const Vec3 from = keys.vector("from");
  const Vec3 to = keys.vector("to");
  if (from == to && shape.radius == 0) keys.fail("to", "must differ from `from`, unless there is a radius");
  shape.position = (from + to) / 2;
  shape.half_axis = (to - from) / 2;
  return {shape};
}

std::vector<Shape> read_box(Table& keys) {
  Shape shape = shape_of(ShapeKind::box, keys);
  keys.read("position", shape.position);
  const Vec3 size = keys.vector("size");
  if (size.x < 0 || size.y < 0 || size.z < 0 || size == Vec3{})
    keys.fail("size", "cannot be negative, or all 0");
  shape.half_size = size / 2;
  Vec3 turn;
  keys.read_angular_velocity("rotation", turn);
  shape.attitude = rotation(turn);
  return {shape};
}

std::vector<Shape> read_plane(Table& keys) {
  Shape shape = shape_of(ShapeKind::plane, keys);
  keys.read("position", shape.position);
  shape.normal = keys.direction("normal");
  return {shape};
}

std::vector<Shape> read_polygon(Table& keys) {
  std::vector<Vec2> corners;
  for (const std::vector<double>& row : keys.rows("points", 2, 2)) corners.push_back({row[0], row[1]});
  if (corners.size() < 3) keys.fail("points", "needs at least three corners");
  Vec2 velocity;
  keys.read("velocity", velocity);
  std::vector<Shape> edges(corners.size());
  const auto count = static_cast<int32_t>(corners.size());
  polygon_walls(corners.data(), count, velocity, edges.data(), count);
  return edges;
}

sim::Ground read_ground(Table& keys) {
  sim::Ground ground{.spacing = keys.number("spacing", positive)};
  keys.read("origin", ground.origin);
  const Value* heights = keys.find("heights");
  const bool has_first_row = heights != nullptr && !heights->items.empty();
  const std::size_t columns =
      std::max<std::size_t>(has_first_row ? heights->items.front().items.size() : 1, 1);
  for (const std::vector<double>& row : keys.rows("heights", columns, columns))
    ground.heights.insert(ground.heights.end(), row.begin(), row.end());
  if (ground.heights.empty()) keys.fail("heights", "needs at least one row");
  ground.columns = static_cast<int32_t>(columns);
  return ground;
}

}  // namespace

void read_scenery(Table& root, sim::Scenario& scenario) {
  const Choices<WallReader> kinds{
      {"box", read_box}, {"capsule", read_capsule}, {"plane", read_plane}, {"polygon", read_polygon}};
  std::vector<Shape>& walls = scenario.scenery.walls;
  for (Table& keys : root.tables("wall")) {
    const std::vector<Shape> shapes = keys.choice("kind", kinds)(keys);
    walls.insert(walls.end(), shapes.begin(), shapes.end());
  }
  if (auto ground = root.optional_table("ground")) {
    if (scenario.up != Vec3{0, 0, 1}) root.fail("ground", "needs the world's up to be [0, 0, 1]");
    scenario.scenery.ground = read_ground(*ground);
  }
  if (!scenario.scenery.is_empty() && scenario.wrap != Vec3{})
    root.fail(walls.empty() ? "ground" : "wall", "cannot be given in a world that wraps");
}

int32_t read_ray_count(Table& keys) {
  constexpr double max_rays = 64;
  int32_t count = 0;
  keys.read("rays", count, {0, max_rays});
  return count;
}

}  // namespace skua::io
