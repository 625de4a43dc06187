#include "sim/ships/orbit_orders.h"

#include <algorithm>
#include <utility>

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
  // Its acceleration is the mean over the last step, in which gravity turned by this many radians.
  const double turn =
      length(body.velocity - planet.velocity) * world.step() / length(body.position - planet.position);
  const auto matches = [&](Vec3 pull) {
    return length(body.acceleration - pull) < (max_mismatch + turn) * length(pull);
  };
  // Its script may leave out the other planets.
  const Vec3 own_pull = planet_pull({body.position, body.velocity}, &planet, 1) +
                        cross(planet.angular_velocity, planet.velocity);
  const bool in_free_fall = body.kind == BodyKind::ship || world.time() == 0 || matches(own_pull) ||
                            matches(gravity_at(world, body.position, body.velocity));
  return in_free_fall && orbit.closed && orbit.periapsis > planet.radius ? planets.body_at(strongest)
                                                                         : no_body;
}

bool has_gravity(const World& world, BodyIndex body) {
  const auto& planets = world.scenario().fleet.planets;
  return std::any_of(planets.begin(), planets.end(),
                     [&](const Planet& planet) { return planet.body == body && planet.mu > 0; });
}

/// Sets the ship down on the planet, straight below where it is.
void stand_on(World& world, Vessel& vessel, BodyIndex planet) {
  const Goal ground = vessel.goal(world, planet);
  const Vec3 up = unit(vessel.craft.position - ground.position);
  vessel.set_down(world, planet, ground.position + up * (ground.radius + vessel.craft.radius), up);
}

/// A ship that a scenario puts on the ground stands on it, unless it is given a speed of its own.
void stand_if_touching(World& world, Vessel& vessel, BodyIndex planet) {
  constexpr double max_height =
      1e-4;                           // As a fraction of the radius: a position may be written in few digits.
  constexpr double max_speed = 0.01;  // As a fraction of the circular speed.
  const Goal ground = vessel.goal(world, planet);
  const Vec3 offset = vessel.craft.position - ground.position;
  const Vec3 ground_velocity = ground.velocity + cross(world.body(planet).spin, offset);
  const bool is_still = vessel.craft.velocity == Vec3{} ||
                        length(vessel.craft.velocity - ground_velocity) <
                            max_speed * std::sqrt(length(vessel.craft.gravity) * length(offset));
  if (is_still && length(offset) <= (ground.radius + vessel.craft.radius) * (1 + max_height)) {
    stand_on(world, vessel, planet);
    vessel.craft.position =
        ground.position + unit(offset) * std::max(length(offset), ground.radius + vessel.craft.radius);
  }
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

Order launch_order(BodyIndex planet, const OrbitGoal& goal, const OrbitSettings& settings) {
  return planet_order(planet, goal,
                      [=, is_new = true](World& world, Vessel& vessel, const NearbyPlanets& planets,
                                         const OrbitGoal& current, OrbitMemory& memory) mutable {
                        if (std::exchange(is_new, false) && !vessel.is_grounded())
                          stand_if_touching(world, vessel, planet);
                        return launch(vessel.craft, planets.data(), planets.count(), current, memory,
                                      world.step(), settings);
                      });
}

Order planet_landing_order(BodyIndex planet, const LandingSite& site, const LandingSettings& settings) {
  return planet_order(
      planet, site,
      [=, is_new = true, has_landed = false](World& world, Vessel& vessel, const NearbyPlanets& planets,
                                             LandingSite current, OrbitMemory& memory) mutable {
        if (std::exchange(is_new, false) && !vessel.is_grounded()) stand_if_touching(world, vessel, planet);
        if (has_landed) return at_rest(vessel);
        const Body& ground = world.body(planet);
        current.direction = rotate(spun_by(ground, world.time()), site.direction);
        current.angular_velocity = ground.spin;
        const Manoeuvre result = land_on_planet(vessel.craft, planets.data(), planets.count(), current,
                                                memory, world.step(), settings);
        has_landed = result.arrived;
        if (is_down(result) && (has_landed || !vessel.is_grounded())) stand_on(world, vessel, planet);
        return result;
      });
}

Order meeting_order(BodyIndex target, const ApproachSettings& approach, const OrbitSettings& settings) {
  return [=, in_open_space = rendezvous_order(target, approach), memory = std::vector<OrbitMemory>()](
             World& world, Vessel& vessel) mutable {
    const bool hovers = has_gravity(world, target);
    const BodyIndex planet = hovers                                   ? target
                             : world.scenario().fleet.planets.empty() ? no_body
                                                                      : find_orbited_planet(world, target);
    // An OrbitMemory is large, so it exists only while the target is in orbit.
    memory.resize(planet == no_body ? 0 : 1);
    if (planet == no_body) return in_open_space(world, vessel);
    vessel.ignored = target;
    return run_library_order(world, vessel, planet, memory[0],
                             [&](const NearbyPlanets& planets, int32_t index) {
                               if (hovers) {
                                 return meet_planet(vessel.craft, planets.data(), planets.count(), index,
                                                    memory[0], world.step(), approach);
                               }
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
