#include "io/ships/orbit_keys.h"
#include "io/ships/order.h"
#include "sim/ships/orbit_orders.h"
#include "sim/ships/orders.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

ApproachSettings read_chase(Table& keys) {
  ApproachSettings settings = read_approach(keys);
  keys.read("method", settings.method,
            Choices<PilotMethod>{{"planned", PilotMethod::planned}, {"classic", PilotMethod::classic}});
  return settings;
}

sim::Order read_intercept(const OrderKeys& given) {
  const sim::BodyIndex target = given.other();
  return sim::intercept_order(target, read_chase(given.keys));
}

sim::Order read_rendezvous(const OrderKeys& given) {
  const sim::BodyIndex target = given.other();
  const ApproachSettings approach = read_chase(given.keys);
  return sim::meeting_order(target, approach, read_orbit_settings(given.keys));
}

sim::Order read_arrive(const OrderKeys& given) {
  const Vec3 point = given.keys.vector("point");
  return sim::arrive_order(point, read_chase(given.keys));
}

sim::Order read_follow(const OrderKeys& given) {
  using Axes = sim::FormationAxes;
  const sim::BodyIndex leader = given.other();
  const Vec3 offset = given.keys.vector("offset");
  Axes axes = Axes::course;
  given.keys.read(
      "axes", axes,
      Choices<Axes>{{"course", Axes::course}, {"heading", Axes::heading}, {"world", Axes::world}});
  return sim::follow_order(leader, offset, axes, read_approach(given.keys));
}

sim::Order read_waypoints(const OrderKeys& given) {
  Table& keys = given.keys;
  std::vector<Vec3> points = keys.vectors("points");
  if (points.empty()) keys.fail("points", "needs at least one point");
  RouteSettings settings{read_approach(keys)};
  keys.read("loop", settings.loop);
  keys.read("stop", settings.stop);
  if (keys.read("corridor", settings.corridor, positive) &&
      settings.corridor <= 2 * given.scenario.bodies[given.ship.body].radius)
    keys.fail("corridor", "must be wider than the ship");
  return sim::route_order(std::move(points), settings);
}

sim::Order read_flee(const OrderKeys& given) {
  FleeSettings settings;
  given.keys.read("distance", settings.distance, not_negative);
  return sim::flee_order(given.other(), settings);
}

sim::Order read_dock(const OrderKeys& given) {
  Table& keys = given.keys;
  const sim::BodyIndex station = given.other();
  const Vec3 axis = keys.direction("axis");
  DockSettings settings;
  keys.read("corridor", settings.corridor, not_negative);
  keys.read("speed", settings.speed, positive);
  keys.read("distance", settings.distance, positive);
  keys.read_angle("angle_tolerance", settings.angle_tolerance, {1e-3, 180});
  keys.read("closing_speed", settings.closing_speed, not_negative);
  keys.read("clearance", settings.clearance, not_negative);
  Vec3 berth = axis * (given.scenario.bodies[station].radius + given.scenario.bodies[given.ship.body].radius);
  keys.read("berth", berth);
  return sim::dock_order(station, berth, axis, settings);
}

const bool travel_added = add_order("intercept", read_intercept) &&
                          add_order("rendezvous", read_rendezvous) && add_order("arrive", read_arrive) &&
                          add_order("follow", read_follow) && add_order("waypoints", read_waypoints) &&
                          add_order("flee", read_flee) && add_order("dock", read_dock) &&
                          add_order("coast", [](const OrderKeys&) { return sim::coast_order(); });

}  // namespace
}  // namespace skua::io
