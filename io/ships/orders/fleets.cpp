#include "io/ships/order.h"
#include "sim/ships/fleet_orders.h"

namespace skua::io {
namespace {

sim::Order read_formation(const OrderKeys& given) {
  const sim::BodyIndex leader = given.other();
  FormationSettings settings;
  given.keys.read("shape", settings.shape,
                  Choices<FormationShape>{{"wedge", FormationShape::wedge},
                                          {"line", FormationShape::line},
                                          {"column", FormationShape::column},
                                          {"ring", FormationShape::ring},
                                          {"sphere", FormationShape::sphere}});
  given.keys.read("spacing", settings.spacing, positive);
  return sim::formation_order(leader, settings, read_approach(given.keys));
}

sim::Order read_wander(const OrderKeys& given) {
  Vec3 centre = given.scenario.bodies[given.ship.body].position;
  given.keys.read("point", centre);
  WanderSettings settings;
  given.keys.read("range", settings.range, positive);
  given.keys.read("speed", settings.speed, not_negative);
  given.keys.read("seed", settings.seed);
  return sim::wander_order(centre, settings);
}

sim::Order read_patrol(const OrderKeys& given) {
  Table& keys = given.keys;
  std::vector<Vec3> points = keys.vectors("points");
  if (points.empty()) keys.fail("points", "needs at least one point");
  PatrolSettings settings{read_approach(keys)};
  keys.read("pause", settings.pause, not_negative);
  keys.read("loop", settings.loop);
  return sim::patrol_order(std::move(points), settings);
}

sim::Order read_flock(const OrderKeys& given) {
  if (given.scenario.bodies[given.ship.body].radius == 0)
    given.keys.fail("kind", "a ship in a flock needs a radius, so that the others can see it");
  FlockSettings settings;
  given.keys.read("spacing", settings.spacing, positive);
  given.keys.read("speed", settings.speed, not_negative);
  given.keys.read_direction("heading", settings.heading);
  return sim::flock_order(settings);
}

sim::Order read_circle(const OrderKeys& given) {
  const sim::BodyIndex target = given.other();
  CircleSettings settings{.range = given.keys.number("range", positive)};
  given.keys.read("speed", settings.speed, not_negative);
  given.keys.read_direction("axis", settings.axis);
  return sim::circle_order(target, settings);
}

const bool fleets_added = add_order("formation", read_formation) && add_order("wander", read_wander) &&
                          add_order("patrol", read_patrol) && add_order("flock", read_flock) &&
                          add_order("circle", read_circle);

}  // namespace
}  // namespace skua::io
