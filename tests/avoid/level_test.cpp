#include <array>

#include "tests/avoid/fleet.h"

namespace skua::test {
namespace {

std::vector<Shape> walls_of(const std::vector<Vec2>& corners) {
  std::vector<Shape> walls(corners.size());
  const auto count = static_cast<int32_t>(corners.size());
  EXPECT_EQ(polygon_walls(corners.data(), count, {}, walls.data(), count), count);
  return walls;
}

/// A U that is open towards -x, round the origin.
std::vector<Shape> bay(double half_width, double depth) {
  const double outer = half_width + 15;
  return walls_of({{-depth, half_width},
                   {80, half_width},
                   {80, -half_width},
                   {-depth, -half_width},
                   {-depth, -outer},
                   {95, -outer},
                   {95, outer},
                   {-depth, outer}});
}

Shape draw_shape(Draws& draws, Vec3 position, bool flat) {
  Shape shape{.position = position, .velocity = draws.vector(0, 3, flat)};
  if (draws.chance(0.5)) {
    shape.radius = draws.between(0, 15);
    shape.half_axis = draws.vector(20, 90, flat);
    return shape;
  }
  shape.kind = ShapeKind::box;
  shape.half_size = {draws.between(5, 70), draws.between(5, 70), draws.between(5, 70)};
  shape.attitude = flat ? rotation({0, 0, draws.between(0, pi)}) : draws.attitude();
  return shape;
}

TEST(Level, AShipFliesPastDriftingBoxesAndCapsulesAboveAPlane) {
  for_all(12, [](Draws& draws) {
    const bool flat = draws.chance(0.5);
    Craft craft = draws.chance(0.7) ? freighter : drone;
    craft.max_speed = 60;
    if (!flat) craft.plane_normal = {};
    Fleet fleet;
    fleet.add(craft, {}, {1300, 0, 0}, draws.direction(flat));
    fleet.shapes.push_back({.kind = ShapeKind::plane, .position = {0, -120, 0}, .normal = {0, 2, 0}});
    for (const double x : {350, 650, 950}) {
      const Vec3 position = Vec3{x, 0, 0} + draws.vector(0, 40, flat);
      fleet.shapes.push_back(draw_shape(draws, position, flat));
    }
    EXPECT_TRUE(fleet.settles_within(90));
    EXPECT_GT(fleet.least_gap, 0);
  });
}

TEST(Level, AParkedShipDodgesTheArmOfAWheel) {
  Fleet fleet;
  fleet.add(freighter, {0, 80, 0}, {0, 80, 0});
  fleet.shapes = {{.angular_velocity = {0, 0, 0.15}, .radius = 5, .half_axis = {100, 0, 0}}};
  while (fleet.time < 40) fleet.step(fleet.to_goals(), fleet.shapes);
  EXPECT_GT(fleet.least_gap, 0);
}

TEST(Level, AShipFindsItsWayOutOfABay) {
  Worst worst;
  for_all(12, [&](Draws& draws) {
    Fleet fleet;
    Craft craft = draws.chance(0.7) ? freighter : drone;
    craft.max_speed = 60;
    const Vec3 goal{450, draws.between(-100, 100), 0};
    fleet.add(craft, {}, goal, draws.direction(true));
    const double half_width = draws.between(30, 200);
    fleet.shapes = bay(half_width, draws.between(50, 250));
    EXPECT_TRUE(fleet.settles_within(80));
    worst.note(fleet);
  });
  worst.expect_no_contact("A ship leaves a bay up to 400 wide");
}

TEST(Level, AShipLeavesABoxThatIsOpenOnlyBehindIt) {
  Fleet fleet;
  Craft craft = freighter;
  craft.plane_normal = {};
  fleet.add(craft, {}, {400, 30, 20});
  fleet.shapes = {{.kind = ShapeKind::box, .position = {80, 0, 0}, .half_size = {2, 80, 80}}};
  for (const double side : {-80, 80}) {
    fleet.shapes.push_back({.kind = ShapeKind::box, .position = {0, side, 0}, .half_size = {80, 2, 80}});
    fleet.shapes.push_back({.kind = ShapeKind::box, .position = {0, 0, side}, .half_size = {80, 80, 2}});
  }
  EXPECT_TRUE(fleet.settles_within(60));
  EXPECT_GT(fleet.least_gap, 0);
}

TEST(Level, AShipThatIsShutInSaysSoAndOneWithAWayOutDoesNot) {
  Fleet shut;
  shut.add(freighter, {}, {400, 0, 0});
  shut.ships[0].settings.stuck_time = 12;
  shut.shapes = walls_of({{-90, -70}, {90, -70}, {90, 70}, {-90, 70}});
  EXPECT_FALSE(shut.settles_within(60));
  EXPECT_GT(shut.ships[0].stuck_at, 11.9);
  EXPECT_LT(shut.ships[0].stuck_at, 20);
  EXPECT_TRUE(shut.ships[0].last.stuck);
  EXPECT_GT(shut.least_gap, 0);

  Fleet open;
  open.add(freighter, {}, {400, 0, 0});
  open.shapes = bay(70, 90);
  EXPECT_TRUE(open.settles_within(60));
  EXPECT_EQ(open.ships[0].stuck_at, never);
}

/// Flies a fleet of one ship, which knows only what four rays a tick have found.
bool settles_by_rays(Fleet& fleet, double limit) {
  std::array<Probe, 4> probes;
  std::vector<Shape> seen(48);
  ProbeMemory memory;
  while (fleet.time < limit && !fleet.has_settled()) {
    const Craft& craft = fleet.ships[0].craft;
    probe_level(craft.position, craft.velocity, fleet.ships[0].goal - craft.position, probes.data(), 4,
                seen.data(), 48, memory, fleet.dt,
                {.radius = craft.radius, .range = 350, .plane_normal = craft.plane_normal});
    for (Probe& probe : probes) cast(probe, fleet.shapes);
    fleet.step(fleet.to_goals(), seen);
  }
  return fleet.has_settled();
}

TEST(Level, FourRaysATickAreEnoughToLeaveABay) {
  Worst worst;
  for_all(4, [&](Draws& draws) {
    Fleet fleet;
    fleet.add(freighter, {}, {450, draws.between(-100, 100), 0}, draws.direction(true));
    fleet.shapes = bay(draws.between(50, 120), 120);
    EXPECT_TRUE(settles_by_rays(fleet, 90));
    worst.note(fleet);
  });
  worst.expect_no_contact("A freighter leaves a bay up to 240 wide, by four rays");
}

TEST(Level, RaysFindTheWayOutOfATroughAndRoundAnAsteroidIn3D) {
  for_all(4, [](Draws& draws) {
    Fleet fleet;
    Craft craft = freighter;
    craft.plane_normal = {};
    fleet.add(craft, {}, Vec3{500, 0, 0} + draws.vector(0, 30), draws.direction());
    fleet.shapes = {{.kind = ShapeKind::box, .position = {60, 0, 0}, .half_size = {3, 60, 60}},
                    {.kind = ShapeKind::box, .position = {10, 60, 0}, .half_size = {50, 3, 60}},
                    {.kind = ShapeKind::box, .position = {10, -60, 0}, .half_size = {50, 3, 60}},
                    {.position = {330, 0, 0}, .radius = 80}};
    EXPECT_TRUE(settles_by_rays(fleet, 90));
    EXPECT_GT(fleet.least_gap, 0);
  });
}

TEST(Level, RaysLeaveADoorwayOpen) {
  for_all(4, [](Draws& draws) {
    Fleet fleet;
    fleet.add(freighter, {-200, draws.between(-25, 25), 0}, {200, draws.between(-25, 25), 0},
              draws.direction(true));
    fleet.shapes = {{.position = {0, 3025, 0}, .half_axis = {0, 3000, 0}},
                    {.position = {0, -3025, 0}, .half_axis = {0, 3000, 0}}};
    EXPECT_TRUE(settles_by_rays(fleet, 90));
    EXPECT_GT(fleet.least_gap, 0);
  });
}

TEST(Level, InvalidShapesArePassedOverAndTheRestKeepTheirNumbers) {
  Craft craft = freighter;
  craft.velocity = {60, 0, 0};
  const Obstacle rock{.position = {0, 900, 0}, .radius = 5};
  const std::array shapes{Shape{.position = {50, 0, 0}, .radius = std::nan("")},
                          Shape{.kind = ShapeKind::plane, .position = {50, 0, 0}},
                          Shape{.kind = ShapeKind::plane, .position = {200, 0, 0}, .normal = {-1, 0, 0}}};
  AvoidMemory memory;
  EXPECT_EQ(keep_clear_of_shapes(craft, {}, &rock, 1, shapes.data(), 2, memory, 0.05).status, Status::ok);
  EXPECT_EQ(keep_clear_of_shapes(craft, {}, &rock, 1, shapes.data(), 3, memory, 0.05).obstacle, 3);
}

}  // namespace
}  // namespace skua::test
