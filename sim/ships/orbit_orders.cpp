#include "sim/ships/orbit_orders.h"

#include "sim/scenario.h"
#include "sim/ships/orders.h"
#include "sim/ships/planets.h"
#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

void draw_plan(const World& world, const Vessel& vessel, BodyIndex planet, const OrbitMemory& memory,
               std::vector<Mark>& marks) {
  constexpr int32_t point_count = 240;
  const NearbyPlanets planets(world, vessel.craft.position, planet);
  Mark path{vessel.ship.body, "path", std::vector<Vec3>(point_count), std::vector<double>(point_count)};
  const OrbitPlan plan =
      preview_orbit(vessel.craft, planets.data(), planets.count(), memory, path.points.data(), point_count);
  if (plan.status == Status::invalid) return;
  Mark burns{vessel.ship.body, "burns"};
  for (int32_t i = 0; i < plan.burn_count; ++i) {
    burns.points.insert(burns.points.end(), {plan.burns[i].position, plan.burns[i].change});
    burns.numbers.push_back(plan.burns[i].time);
  }
  marks.push_back(std::move(path));
  marks.push_back(std::move(burns));
}

/// Runs a library order for one step. `fly` takes the nearby planets and the index of the order's planet.
template <typename Fly>
Manoeuvre run_library_order(World& world, Vessel& vessel, BodyIndex planet, const OrbitMemory& memory,
                            const Fly& fly) {
  const NearbyPlanets planets(world, vessel.craft.position, planet);
  const int32_t index = planets.index_of(planet);
  if (index < 0) return coast_order()(world, vessel);
  vessel.keeps_aloft = false;
  vessel.draw = [planet, plan_memory = &memory](const World& now, const Vessel& drawn,
                                                std::vector<Mark>& marks) {
    draw_plan(now, drawn, planet, *plan_memory, marks);
  };
  return fly(planets, index);
}

/// Makes an Order, with its own memory, from a library order whose goal names one planet.
template <typename Goal, typename Fly>
Order planet_order(BodyIndex planet, Goal goal, Fly fly) {
  return [=, memory = OrbitMemory{}](World& world, Vessel& vessel) mutable {
    vessel.ignored = planet;
    return run_library_order(world, vessel, planet, memory, [&](const NearbyPlanets& planets, int32_t index) {
      goal.planet = index;
      return fly(world, vessel, planets, goal, memory);
    });
  };
}

/// The planet that a body is coasting round, clear of the ground; or `no_body`.
BodyIndex find_orbited_planet(const World& world, BodyIndex index) {
  const Body& body = world.body(index);
  if (!body.alive || body.kind == BodyKind::planet) return no_body;
  const NearbyPlanets planets(world, body.position);
  const int32_t strongest = planets.strongest_at(body.position);
  if (strongest < 0) return no_body;
  const skua::Planet& planet = planets.data()[strongest];
  const OrbitElements orbit =
      orbit_elements({body.position - planet.position, body.velocity - planet.velocity}, planet.mu);
  // A scripted body feels no force, so it is in orbit only while its acceleration matches gravity.
  constexpr double max_mismatch = 0.02;  // As a fraction of gravity.
  const Vec3 pull = gravity_at(world, body.position, body.velocity);
  const bool in_free_fall = body.kind == BodyKind::ship || world.time() == 0 ||
                            length(body.acceleration - pull) < max_mismatch * length(pull);
  return in_free_fall && orbit.closed && orbit.periapsis > planet.radius ? planets.body_at(strongest)
                                                                         : no_body;
}

}  // namespace

Order orbit_order(BodyIndex planet, const OrbitGoal& goal, const OrbitSettings& settings) {
  return planet_order(planet, goal,
                      [=](World& world, Vessel& vessel, const NearbyPlanets& planets,
                          const OrbitGoal& current, OrbitMemory& memory) {
                        return enter_orbit(vessel.craft, planets.data(), planets.count(), current, memory,
                                           world.step(), settings);
                      });
}

Order aerobrake_order(BodyIndex planet, const OrbitGoal& goal, double max_deceleration,
                      const OrbitSettings& settings) {
  return planet_order(planet, goal,
                      [=](World& world, Vessel& vessel, const NearbyPlanets& planets,
                          const OrbitGoal& current, OrbitMemory& memory) {
                        return aerobrake(vessel.craft, planets.data(), planets.count(), current,
                                         max_deceleration, memory, world.step(), settings);
                      });
}

Order leave_order(BodyIndex planet, const DepartureGoal& departure, const OrbitSettings& settings) {
  return planet_order(planet, departure,
                      [=](World& world, Vessel& vessel, const NearbyPlanets& planets,
                          const DepartureGoal& current, OrbitMemory& memory) {
                        return leave_orbit(vessel.craft, planets.data(), planets.count(), current, memory,
                                           world.step(), settings);
                      });
}

Order slingshot_order(BodyIndex planet, BodyIndex target, const SlingshotGoal& goal,
                      const OrbitSettings& settings) {
  return planet_order(planet, goal,
                      [=](World& world, Vessel& vessel, const NearbyPlanets& planets, SlingshotGoal current,
                          OrbitMemory& memory) {
                        vessel.ignored = target;
                        if (target != no_body) {
                          const Goal target_state = vessel.goal(world, target);
                          current.position = target_state.position;
                          current.velocity = target_state.velocity;
                          current.angular_velocity = path_angular_velocity(world.body(target));
                        }
                        return slingshot(vessel.craft, planets.data(), planets.count(), current, memory,
                                         world.step(), settings);
                      });
}

Order meeting_order(BodyIndex target, const ApproachSettings& approach, const OrbitSettings& settings) {
  return [=, in_open_space = rendezvous_order(target, approach), memory = std::vector<OrbitMemory>()](
             World& world, Vessel& vessel) mutable {
    const BodyIndex planet =
        world.scenario().fleet.planets.empty() ? no_body : find_orbited_planet(world, target);
    // An OrbitMemory is large, so it exists only while the target is in orbit.
    memory.resize(planet == no_body ? 0 : 1);
    if (planet == no_body) return in_open_space(world, vessel);
    vessel.ignored = target;
    return run_library_order(world, vessel, planet, memory[0],
                             [&](const NearbyPlanets& planets, int32_t index) {
                               const Goal target_state = vessel.goal(world, target);
                               const double radius = target_state.radius + approach.clearance;
                               const StationGoal station{index,  target_state.position, target_state.velocity,
                                                         radius, approach.distance,     approach.speed};
                               return meet_in_orbit(vessel.craft, planets.data(), planets.count(), station,
                                                    memory[0], world.step(), settings);
                             });
  };
}

Order arcade_order(const Planet& planet, BodyIndex target, bool stops, const ApproachSettings& approach) {
  return [=, memory = PilotMemory{}](World& world, Vessel& vessel) mutable {
    if (!world.body(target).alive) return coast_order()(world, vessel);
    const ArcadeOrbit orbit = arcade_orbit_of(world, planet, vessel.craft.position);
    const OrbitState on_strip = to_arcade(orbit, {vessel.craft.position, vessel.craft.velocity});
    const auto onto_strip = [&](Vec3 v) { return to_arcade(orbit, {vessel.craft.position, v}).velocity; };
    const auto into_world = [&](Vec3 v) { return from_arcade(orbit, {on_strip.position, v}).velocity; };

    // The strip is the world's mirror image, so angular velocities change sign.
    Craft craft = vessel.craft;
    craft.position = on_strip.position;
    craft.velocity = on_strip.velocity;
    craft.heading = onto_strip(craft.heading);
    craft.up = onto_strip(craft.up);
    craft.plane_normal = onto_strip(craft.plane_normal);
    craft.angular_velocity = -onto_strip(craft.angular_velocity);
    craft.gravity = craft.world_size = {};
    const Goal target_state = vessel.goal(world, target);
    const OrbitState target_on_strip =
        arcade_target(orbit, on_strip, to_arcade(orbit, {target_state.position, target_state.velocity}));
    Manoeuvre result = (stops ? rendezvous : intercept)(
        craft, {target_on_strip.position, target_on_strip.velocity, {}, target_state.radius}, memory,
        world.step(), approach);
    for (Vec3* v : {&result.facing, &result.up, &result.heading, &result.thrust, &result.angular_velocity})
      *v = into_world(*v);
    result.angular_velocity = -result.angular_velocity;
    vessel.ignored = target;
    vessel.keeps_aloft = vessel.avoids = false;
    return result;
  };
}

}  // namespace skua::sim
