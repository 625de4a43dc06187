#include "sim/ships/fleet_orders.h"

#include "sim/scenario.h"
#include "sim/ships/orders.h"
#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {

Order formation_order(BodyIndex leader, const FormationSettings& formation,
                      const ApproachSettings& approach) {
  return [=](World& world, Vessel& vessel) {
    if (!world.body(leader).alive) return idle(world, vessel);
    FormationSettings settings = formation;
    settings.world_up = unit(world.scenario().up, {0, 0, 1});
    if (settings.shape == FormationShape::sphere && vessel.craft.plane_normal != Vec3{})
      settings.shape = FormationShape::ring;
    const auto place = vessel.traffic.formations.join(leader, vessel.ship.body, vessel.craft, settings);
    Manoeuvre result = idle(world, vessel);
    if (!place) return result;
    result.status = place->formation.status;
    if (result.status == Status::invalid) return result;
    return follow(vessel.craft, vessel.goal(world, leader), place->offset, place->formation.frame,
                  place->formation.frame_angular_velocity, vessel.memory, world.step(), approach);
  };
}

Order wander_order(Vec3 centre, const WanderSettings& settings) {
  return [=](World& world, Vessel& vessel) {
    WanderSettings own = settings;
    own.seed = world.scenario().seed * 0x9e3779b97f4a7c15U + (settings.seed << 24U) + vessel.ship.body;
    return wander(vessel.craft, centre, vessel.memory, world.step(), own);
  };
}

Order patrol_order(std::vector<Vec3> points, const PatrolSettings& settings) {
  return [points = std::move(points), settings](World& world, Vessel& vessel) {
    PatrolSettings paced = settings;
    paced.approach = vessel.traffic.formations.paced(vessel.ship.body, settings.approach);
    const Manoeuvre result = patrol(vessel.craft, points.data(), static_cast<int32_t>(points.size()),
                                    vessel.memory, world.step(), paced);
    vessel.order_marks.push_back(
        {vessel.ship.body, "waypoints", points, {static_cast<double>(result.index)}});
    return result;
  };
}

Order flock_order(const FlockSettings& settings) {
  return [=](World& world, Vessel& vessel) {
    constexpr double sight_spacings = 4;
    const double sight = sight_spacings * settings.spacing;
    const BodyIndex own = vessel.ship.body;
    std::vector<Obstacle> mates;
    for (const BodyIndex other : vessel.traffic.colliders.near(world, own, sight)) {
      const Goal seen = vessel.goal(world, other);
      if (world.body(other).kind == BodyKind::ship && world.body(other).team == world.body(own).team &&
          length(seen.position - vessel.craft.position) < sight)
        mates.push_back({seen.position, seen.velocity});
    }
    return flock(vessel.craft, mates.data(), static_cast<int32_t>(mates.size()), vessel.memory, world.step(),
                 settings);
  };
}

Order circle_order(BodyIndex target, const CircleSettings& settings) {
  return [=](World& world, Vessel& vessel) {
    if (!world.body(target).alive) return idle(world, vessel);
    return circle(vessel.craft, vessel.goal(world, target), vessel.memory, world.step(), settings);
  };
}

}  // namespace skua::sim
