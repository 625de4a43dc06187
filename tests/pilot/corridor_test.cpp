#include <vector>

#include "tests/avoid/fleet.h"

namespace skua::test {
namespace {

std::vector<Vec3> draw_route(Draws& draws, bool flat, bool has_hairpins) {
  std::vector<Vec3> points{{}};
  Vec3 way = draws.direction(flat);
  for (int i = 0; i < 6; ++i) {
    way = unit(draws.direction(flat) + (has_hairpins ? Vec3{} : way));
    points.push_back(points.back() + way * draws.between(60, 500));
  }
  return points;
}

double distance_from(const std::vector<Vec3>& points, Vec3 position) {
  double distance = never;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Shape segment{.position = (points[i] + points[i - 1]) / 2,
                        .half_axis = (points[i] - points[i - 1]) / 2};
    distance = std::min(distance, distance_to(segment, position));
  }
  return distance;
}

Flight::Order route_order(const std::vector<Vec3>& points, const RouteSettings& settings) {
  return [=](Flight& f) {
    return fly_route(f.craft, points.data(), static_cast<int32_t>(points.size()), f.memory, f.dt, settings);
  };
}

TEST(Corridor, TheHullStaysInsideAndItBeatsStoppingAtEachCorner) {
  for_all(40, [](Draws& draws) {
    const bool flat = draws.chance(0.5);
    const bool has_hairpins = draws.chance(0.5);
    const std::vector<Vec3> points = draw_route(draws, flat, has_hairpins);
    const double corridor = draws.between(20, 100);
    const Flight start{{.heading = draws.direction(flat),
                        .acceleration = draws.between(10, 100),
                        .turn_rate = degrees(draws.between(60, 360)),
                        .max_speed = draws.chance(0.5) ? 0 : draws.between(40, 100),
                        .radius = 4,
                        .plane_normal = {0, 0, flat ? 1.0 : 0.0}}};
    Flight flight = start;
    const Flight::Order order =
        route_order(points, {.approach = {.distance = 3, .speed = 1}, .corridor = corridor});
    double strayed = 0;
    while (flight.time < 200 && flight.arrival == never) {
      flight.step(order);
      strayed = std::max(strayed, distance_from(points, flight.craft.position));
    }
    Flight stopping = start;
    for (const Vec3 point : points) {
      stopping.arrival = never;
      stopping.memory = {};
      stopping.fly(
          [&](Flight& f) { return arrive(f.craft, point, f.memory, f.dt, {.distance = 3, .speed = 1}); },
          200);
    }
    EXPECT_LT(strayed + 4, corridor / 2);
    EXPECT_LT(flight.arrival, stopping.time * (has_hairpins ? 1.2 : 1));
  });
}

TEST(Corridor, KeepClearLetsAShipFlyItBetweenRealWalls) {
  const std::vector<Vec3> points{{}, {400, 0, 0}, {400, 300, 0}, {100, 300, 0}};
  const std::vector<Vec2> corners{{-40, -30}, {430, -30}, {430, 330}, {60, 330},
                                  {60, 270},  {370, 270}, {370, 30},  {-40, 30}};
  Fleet fleet;
  fleet.add(freighter, {}, points.back());
  fleet.shapes.resize(8);
  polygon_walls(corners.data(), 8, {}, fleet.shapes.data(), 8);
  const auto order = [&](Member& ship, const std::vector<Obstacle>& /*others*/) {
    return fly_route(ship.craft, points.data(), 4, ship.pilot, fleet.dt, {.corridor = 44});
  };
  while (fleet.time < 35 && !fleet.has_settled()) fleet.step(order, fleet.shapes);
  EXPECT_TRUE(fleet.has_settled());
  EXPECT_GT(fleet.least_gap, 0);
}

TEST(Corridor, ALoopStaysInsideLapAfterLap) {
  std::vector<Vec3> points{{}, {300, 0, 0}, {300, 200, 0}, {0, 200, 0}};
  const Flight::Order order = route_order(points, {.loop = true, .corridor = 40});
  points.push_back(points.front());
  Flight flight{freighter};
  int laps = 0;
  while (flight.time < 120) {
    const int32_t before = flight.last.index;
    flight.step(order);
    laps += before == 3 && flight.last.index == 0 ? 1 : 0;
    ASSERT_LT(distance_from(points, flight.craft.position), 16);
  }
  EXPECT_GE(laps, 3);
}

}  // namespace
}  // namespace skua::test
