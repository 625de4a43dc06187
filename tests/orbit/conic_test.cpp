#include <array>

#include "skua/orbit.h"
#include "tests/support/allocations.h"
#include "tests/support/expect.h"
#include "tests/support/replies.h"

namespace skua::test {
namespace {

/// Two states of one conic and the time between them, from the textbook's separate formulas for each kind.
struct KnownArc {
  double mu = 0;
  double eccentricity = 0;
  double periapsis = 0;
  OrbitState from;
  OrbitState to;
  double time_past_periapsis = 0;
  double time = 0;
  Vec3 normal;
  int32_t revolutions = 0;
};

KnownArc draw_arc(Draws& draws) {
  const double mu = std::pow(10, draws.between(-10, 20));
  const double size = std::pow(10, draws.between(-5, 12));
  const Quat frame = draws.attitude();
  const double e = std::array{0.0, draws.between(0, 0.99), 1.0,
                              draws.between(1.01, 6)}[static_cast<std::size_t>(draws.below(4))];
  const double speed_unit = std::sqrt(mu / size);
  const double minor = std::sqrt(std::fabs(1 - e * e));
  const auto at = [&](double u) {
    const auto placed = [&](Vec2 position, Vec2 tangent, double radius, double time) {
      return std::pair{OrbitState{rotate(frame, vec3(position)) * size,
                                  rotate(frame, vec3(tangent)) * (speed_unit / radius)},
                       time * size / speed_unit};
    };
    if (e == 1) return placed({(1 - u * u) / 2, u}, {-u, 1}, (1 + u * u) / 2, (u + u * u * u / 3) / 2);
    if (e < 1) {
      return placed({std::cos(u) - e, minor * std::sin(u)}, {-std::sin(u), minor * std::cos(u)},
                    1 - e * std::cos(u), u - e * std::sin(u));
    }
    return placed({e - std::cosh(u), minor * std::sinh(u)}, {-std::sinh(u), minor * std::cosh(u)},
                  e * std::cosh(u) - 1, e * std::sinh(u) - u);
  };
  const int32_t revolutions = e < 1 ? draws.below(4) : 0;
  const double first = draws.between(-3, 3);
  const auto [from, start] = at(first);
  const auto [to, end] = at(first + draws.between(0.01, e < 1 ? 6.27 : 4) + 2 * pi * revolutions);
  return {mu,
          e,
          size * (e == 1 ? 0.5 : std::fabs(1 - e)),
          from,
          to,
          start,
          end - start,
          rotate(frame, {0, 0, 1}),
          revolutions};
}

testing::AssertionResult is_near_state(const OrbitState& actual, const OrbitState& expected,
                                       double relative_tolerance) {
  auto result = is_near(actual.position, expected.position, relative_tolerance * length(expected.position));
  return result ? is_near(actual.velocity, expected.velocity, relative_tolerance * length(expected.velocity))
                : result;
}

TEST(Coast, FollowsEveryConicForwardsAndBack) {
  for_all(2000, [](Draws& draws) {
    const KnownArc arc = draw_arc(draws);
    EXPECT_TRUE(is_near_state(coast(arc.from, arc.mu, arc.time).state, arc.to, 1e-7));
    EXPECT_TRUE(is_near_state(coast(arc.to, arc.mu, -arc.time).state, arc.from, 1e-7));
  });
}

TEST(Coast, FallsStraightDown) {
  const double halfway = std::sqrt(1e9 / 2e7) * (0.5 + pi / 4);
  EXPECT_TRUE(is_near_state(coast({{1000, 0, 0}}, 1e7, halfway).state, {{500, 0, 0}, {-std::sqrt(2e4), 0, 0}},
                            1e-12));
  const OrbitElements elements = orbit_elements({{1000, 0, 0}}, 1e7);
  EXPECT_EQ(elements.status, Status::limited);
  EXPECT_EQ(elements.periapsis, 0);
  EXPECT_NEAR(elements.apoapsis, 1000, 1e-9);
  EXPECT_EQ(elements.normal, (Vec3{0, 0, 1}));
}

TEST(Elements, DescribeEveryConicAndGiveTheStateBack) {
  for_all(2000, [](Draws& draws) {
    const KnownArc arc = draw_arc(draws);
    const OrbitElements elements = orbit_elements(arc.from, arc.mu);
    EXPECT_NEAR(elements.eccentricity, arc.eccentricity, 1e-11);
    EXPECT_NEAR(elements.periapsis / arc.periapsis, 1, 1e-11);
    EXPECT_TRUE(is_near(elements.normal, arc.normal, 1e-11));
    EXPECT_NEAR(elements.time_past_periapsis, arc.eccentricity == 0 ? 0 : arc.time_past_periapsis,
                1e-8 * arc.time);
    EXPECT_TRUE(is_near_state(orbit_state(elements, arc.mu).state, arc.from, 1e-10));
  });
}

TEST(Elements, HaveTheClassicalAnglesAndWorkIn2D) {
  const Quat frame = rotation({0, 0, 0.7}) * rotation({0.4, 0, 0}) * rotation({0, 0, -2});
  const OrbitElements tilted = orbit_elements({rotate(frame, {1000, 0, 0}), rotate(frame, {0, 120, 0})}, 1e7);
  EXPECT_TRUE(is_near({tilted.node, tilted.inclination, tilted.periapsis_angle}, {0.7, 0.4, -2}, 1e-12));
  const OrbitElements2D flat = orbit_elements_2d({{0, 1000}, {100, 0}}, 1e7);
  EXPECT_TRUE(flat.clockwise && flat.closed);
  EXPECT_TRUE(is_near({flat.eccentricity, flat.periapsis_angle, flat.period}, {0, pi / 2, 20 * pi}, 1e-12));
  EXPECT_TRUE(is_near(vec3(orbit_state_2d(flat, 1e7).state.velocity), {100, 0, 0}, 1e-12));
  EXPECT_EQ(orbit_state({.periapsis = 1, .eccentricity = 2, .anomaly = 3}, 1).status, Status::invalid);
}

TEST(Transfer, FindsKnownConics) {
  for_all(3000, [](Draws& draws) {
    const KnownArc arc = draw_arc(draws);
    const Transfer paths =
        transfer({arc.mu, arc.from.position, arc.to.position, arc.time, arc.normal, arc.revolutions});
    ASSERT_EQ(paths.path_count, arc.revolutions > 0 ? 2 : 1);
    const auto error = [&](int i) { return length(paths.departures[i] - arc.from.velocity); };
    const int best = paths.path_count == 2 && error(1) < error(0) ? 1 : 0;
    EXPECT_TRUE(is_near_state({paths.departures[best], paths.arrivals[best]},
                              {arc.from.velocity, arc.to.velocity}, 1e-7));
  });
}

TEST(Transfer, EachPathArrivesHoweverShortOrLongTheTime) {
  for_all(2000, [](Draws& draws) {
    const TransferRequest request{1e7,
                                  draws.vector(500, 3000),
                                  draws.vector(500, 3000),
                                  std::pow(10, draws.between(-1, 4)),
                                  draws.direction(),
                                  draws.below(3)};
    const Transfer paths = transfer(request);
    ASSERT_GT(paths.path_count, 0);
    EXPECT_EQ(paths.status == Status::unreachable, paths.time > request.time);
    for (int i = 0; i < paths.path_count; ++i) {
      const OrbitState start{request.from, paths.departures[i]};
      EXPECT_GE(dot(cross(start.position, start.velocity), request.normal), 0);
      // A path that nearly hits the centre magnifies rounding too much to check.
      if (orbit_elements(start, 1e7).periapsis < 1) continue;
      EXPECT_TRUE(is_near(coast(start, 1e7, paths.time).state.position, request.to, 1e-3));
    }
  });
}

TEST(Transfer, TheNormalPicksThePlaneOfAHalfOrWholeRevolution) {
  const double hohmann = pi * std::sqrt(1500.0 * 1500 * 1500 / 1e7);
  const double speed = std::sqrt(1e7 * (2.0 / 1000 - 1.0 / 1500));
  EXPECT_TRUE(is_near(transfer({1e7, {1000, 0, 0}, {-2000, 0, 0}, hohmann, {0, 1, 0}}).departures[0],
                      {0, 0, -speed}, 1e-9));
  EXPECT_TRUE(is_near(vec3(transfer_2d({1e7, {1000, 0}, {-2000, 0}, hohmann, true}).departures[0]),
                      {0, -speed, 0}, 1e-9));
  EXPECT_TRUE(is_near(transfer({1e7, {1000, 0, 0}, {1000, 0, 0}, 20 * pi, {0, 0, 1}, 1}).departures[1],
                      {0, 100, 0}, 1e-9));
}

TEST(Transfer, TheOperationsAnswerAndNameTheKeyAtFault) {
  const io::Value reply = tools::solve(
      R"({"op": "transfer", "mu": 1, "from": [1, 0], "to": [0, 1], "time": 1.5707963267948966})");
  EXPECT_TRUE(
      is_near(as_vec3(item_of(item_of(reply, "solutions").items.at(0), "arrival")), {-1, 0, 0}, 1e-12));
  EXPECT_NE(error_of(R"({"op": "transfer", "mu": 1, "from": [0, 0], "to": [0, 1], "time": 1})").find("from"),
            std::string::npos);
  EXPECT_NEAR(
      item_of(tools::solve(R"({"op": "coast", "mu": 1, "position": [1, 0], "velocity": [0, 1]})"), "period")
          .number,
      2 * pi, 1e-12);
}

TEST(Prediction, AgreesWithTheConicAboutAMovingPlanet) {
  for_all(50, [](Draws& draws) {
    const Planet planet{draws.vector(0, 1e4), 1e7, 100, draws.vector(0, 200)};
    const Quat frame = draws.attitude();
    const OrbitState relative{rotate(frame, {1000, 0, 0}), rotate(frame, {0, draws.between(60, 180), 0})};
    std::array<Vec3, 3> points;
    const OrbitState start{relative.position + planet.position, relative.velocity + planet.velocity};
    EXPECT_EQ(predict_coast(start, &planet, 1, 100, points.data(), 3).status, Status::ok);
    EXPECT_TRUE(is_near(points[1] - planet.position - planet.velocity * 50,
                        coast(relative, 1e7, 50).state.position, 0.02));
  });
}

TEST(Prediction, StopsAtTheGroundOfAPlanetThatCirclesIntoTheWay) {
  const std::array<Planet2D, 2> planets{{{{5000, 0}, 0, 10}, {{100, 0}, 0, 10, {0, 100}, 1}}};
  const Coast2D end = predict_coast_2d({{-100, 0}}, planets.data(), 2, 10, nullptr, 0);
  EXPECT_EQ(end.status, Status::limited);
  EXPECT_EQ(end.planet, 1);
  EXPECT_NEAR(end.time, pi - 0.1, 0.01);
}

TEST(Prediction, NoPointLiesUnderground) {
  const Planet2D planet{{600, 0}, 0, 500};
  std::array<Vec2, 5> points{};
  const Coast2D end = predict_coast_2d({{}, {100, 0}}, &planet, 1, 4.1, points.data(), 5);
  EXPECT_NEAR(end.time, 1, 1e-9);
  for (std::size_t i = 1; i < points.size(); ++i) EXPECT_NEAR(points[i].x, 100, 1e-9);
}

TEST(Prediction, AirSlowsAGrazingShipByItsColumnDensity) {
  const Planet2D planet{{}, 0, 1e4, {}, 0, 200, 10, 1e-3};
  const double column = 1e-3 * std::exp(-2) * std::sqrt(2 * pi * 10020 * 10);
  EXPECT_NEAR(predict_coast_2d({{-3000, 10020}, {100, 0}}, &planet, 1, 70, nullptr, 0).state.velocity.x,
              100 * std::exp(-column), 0.02);
  EXPECT_NEAR(planet_pull_2d({{0, 10020}, {100, 0}}, &planet, 1).x, -10 * std::exp(-2), 1e-12);
}

TEST(Arcade, ALevelShipCirclesAtItsOwnSpeedAndTheLowerOneOvertakes) {
  const ArcadeOrbit2D orbit{{50, 0}, 100};
  const OrbitState2D high = arcade_drift_2d(orbit, to_arcade_2d(orbit, {{250, 0}, {0, 10}}), 10 * pi);
  EXPECT_TRUE(is_near(vec3(from_arcade_2d(orbit, high).position), {50, 200, 0}, 1e-9));
  EXPECT_TRUE(is_near(vec3(from_arcade_2d(orbit, high).velocity), {-10, 0, 0}, 1e-9));
  EXPECT_NEAR(arcade_drift_2d(orbit, {{0, 0}, {10, 0}}, 15 * pi).position.x, -50 * pi, 1e-9);
  const OrbitState2D seen = arcade_target_2d(orbit, {{300, 0}}, {{-300, 100}, {10, 0}});
  EXPECT_NEAR(seen.position.x, 200 * pi - 300, 1e-9);
  EXPECT_EQ(seen.velocity.x, 5);
}

TEST(Arcade, AClimbIsTheSameAtAnyFrameRateAndInAnyPlane) {
  for_all(50, [](Draws& draws) {
    const ArcadeOrbit orbit{draws.vector(0, 100), 100, draws.direction()};
    const OrbitState world{draws.vector(300, 400), draws.vector(1, 10)};
    OrbitState strip = to_arcade(orbit, world);
    EXPECT_TRUE(is_near_state(from_arcade(orbit, strip), world, 1e-12));
    const OrbitState at_once = arcade_drift(orbit, strip, 0.5);
    for (int i = 0; i < 50; ++i) strip = arcade_drift(orbit, strip, 0.01);
    EXPECT_TRUE(is_near_state(strip, at_once, 1e-10));
  });
}

TEST(Orbit, HostileInputGivesFiniteAnswersWithoutAllocating) {
  for_all(4000, [](Draws& draws) {
    const auto any = [&](double ordinary) { return draws.hostile(ordinary); };
    const auto vector = [&](double size) { return draws.hostile(draws.vector(0, size)); };
    const OrbitState state{vector(2000), vector(200)};
    const Planet planet{vector(100), any(1e7), any(100), vector(10), vector(0.1), any(50), any(0), any(0.01)};
    const TransferRequest request{planet.mu, state.position, vector(2000),
                                  any(60),   vector(1),      draws.below(3)};
    const ArcadeOrbit arcade{planet.position, planet.radius, request.normal};
    const double duration = draws.chance(0.1) ? request.time : 0.1;
    OrbitElements elements;
    Transfer paths;
    std::array<OrbitState, 8> states;
    EXPECT_EQ(allocations_during([&] {
                elements = orbit_elements(state, planet.mu);
                paths = transfer(request);
                states = {coast(state, planet.mu, request.time).state,
                          orbit_state(elements, planet.mu).state,
                          predict_coast(state, &planet, 1, duration, nullptr, 0).state,
                          OrbitState{planet_pull(state, &planet, 1)},
                          to_arcade(arcade, state),
                          from_arcade(arcade, state),
                          arcade_drift(arcade, state, request.time),
                          arcade_target(arcade, state, {request.to, state.velocity})};
              }),
              0U);
    for (const OrbitState& each : states)
      EXPECT_TRUE(is_finite(each.position) && is_finite(each.velocity)) << &each - states.data();
    EXPECT_TRUE(is_finite({elements.period, elements.anomaly, elements.time_past_periapsis}));
    EXPECT_TRUE(is_finite(elements.normal) && is_finite(paths.departures[0]) && is_finite(paths.arrivals[1]));
  });
}

}  // namespace
}  // namespace skua::test
