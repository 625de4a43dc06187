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
  const Wells wells(world, vessel.craft.position, planet);
  Mark path{vessel.ship.body, "path", std::vector<Vec3>(point_count), std::vector<double>(point_count)};
  const OrbitPlan plan =
      preview_orbit(vessel.craft, wells.data(), wells.count(), memory, path.points.data(), point_count);
  if (plan.status == Status::invalid) return;
  Mark burns{vessel.ship.body, "burns"};
  for (int32_t i = 0; i < plan.burn_count; ++i) {
    burns.points.insert(burns.points.end(), {plan.burns[i].position, plan.burns[i].change});
    burns.numbers.push_back(plan.burns[i].time);
  }
  marks.push_back(std::move(path));
  marks.push_back(std::move(burns));
}

/// Runs a library order for one step. `fly` takes the planets and the index of the one that it is about.
template <typename Fly>
Manoeuvre navigate(World& world, Vessel& vessel, BodyIndex planet, const OrbitMemory& memory,
                   const Fly& fly) {
  const Wells wells(world, vessel.craft.position, planet);
  const int32_t index = wells.index_of(planet);
  if (index < 0) return coast_order()(world, vessel);
  vessel.guarded = false;
  vessel.draw = [planet, kept = &memory](const World& now, const Vessel& drawn, std::vector<Mark>& marks) {
    draw_plan(now, drawn, planet, *kept, marks);
  };
  return fly(wells, index);
}

/// An order with a goal that names one planet.
template <typename Goal, typename Fly>
Order about_planet(BodyIndex planet, Goal goal, Fly fly) {
  return [=, memory = OrbitMemory{}](World& world, Vessel& vessel) mutable {
    vessel.ignored = planet;
    return navigate(world, vessel, planet, memory, [&](const Wells& wells, int32_t index) {
      goal.planet = index;
      return fly(world, vessel, wells, goal, memory);
    });
  };
}

/// The planet that a body is coasting round, clear of the ground; or `no_body`.
BodyIndex orbited_by(const World& world, BodyIndex index) {
  const Body& body = world.body(index);
  if (!body.alive || body.kind == BodyKind::planet) return no_body;
  const Wells wells(world, body.position);
  const int32_t strongest = wells.strongest_at(body.position);
  if (strongest < 0) return no_body;
  const skua::Planet& planet = wells.data()[strongest];
  const OrbitElements orbit =
      orbit_elements({body.position - planet.position, body.velocity - planet.velocity}, planet.mu);
  // A script feels no force, so it orbits only if it happens to move as gravity would have it.
  const Vec3 pull = gravity_at(world, body.position, body.velocity);
  const bool falls = body.kind == BodyKind::ship || world.time() == 0 ||
                     length(body.acceleration - pull) < 0.02 * length(pull);
  return falls && orbit.closed && orbit.periapsis > planet.radius ? wells.body_at(strongest) : no_body;
}

}  // namespace

Order orbit_order(BodyIndex planet, const OrbitGoal& goal, const OrbitSettings& settings) {
  return about_planet(
      planet, goal,
      [=](World& world, Vessel& vessel, const Wells& wells, const OrbitGoal& now, OrbitMemory& memory) {
        return enter_orbit(vessel.craft, wells.data(), wells.count(), now, memory, world.step(), settings);
      });
}

Order aerobrake_order(BodyIndex planet, const OrbitGoal& goal, double max_deceleration,
                      const OrbitSettings& settings) {
  return about_planet(
      planet, goal,
      [=](World& world, Vessel& vessel, const Wells& wells, const OrbitGoal& now, OrbitMemory& memory) {
        return aerobrake(vessel.craft, wells.data(), wells.count(), now, max_deceleration, memory,
                         world.step(), settings);
      });
}

Order leave_order(BodyIndex planet, const DepartureGoal& departure, const OrbitSettings& settings) {
  return about_planet(
      planet, departure,
      [=](World& world, Vessel& vessel, const Wells& wells, const DepartureGoal& now, OrbitMemory& memory) {
        return leave_orbit(vessel.craft, wells.data(), wells.count(), now, memory, world.step(), settings);
      });
}

Order slingshot_order(BodyIndex planet, BodyIndex target, const SlingshotGoal& goal,
                      const OrbitSettings& settings) {
  return about_planet(
      planet, goal,
      [=](World& world, Vessel& vessel, const Wells& wells, SlingshotGoal now, OrbitMemory& memory) {
        vessel.ignored = target;
        if (target != no_body) {
          const Goal seen = vessel.goal(world, target);
          now.position = seen.position;
          now.velocity = seen.velocity;
          now.angular_velocity = turn_of(world.body(target));
        }
        return slingshot(vessel.craft, wells.data(), wells.count(), now, memory, world.step(), settings);
      });
}

Order meeting_order(BodyIndex target, const ApproachSettings& approach, const OrbitSettings& settings) {
  return [=, in_open_space = rendezvous_order(target, approach), memory = std::vector<OrbitMemory>()](
             World& world, Vessel& vessel) mutable {
    const BodyIndex planet = world.scenario().fleet.planets.empty() ? no_body : orbited_by(world, target);
    // Most ships never need an orbit's memory, and one that leaves off starts afresh.
    memory.resize(planet == no_body ? 0 : 1);
    if (planet == no_body) return in_open_space(world, vessel);
    vessel.ignored = target;
    return navigate(world, vessel, planet, memory[0], [&](const Wells& wells, int32_t index) {
      const Goal seen = vessel.goal(world, target);
      const double radius = seen.radius + approach.clearance;
      const StationGoal station{index,  seen.position,     seen.velocity,
                                radius, approach.distance, approach.speed};
      return meet_in_orbit(vessel.craft, wells.data(), wells.count(), station, memory[0], world.step(),
                           settings);
    });
  };
}

Order arcade_order(const Planet& planet, BodyIndex target, bool stops, const ApproachSettings& approach) {
  return [=, memory = PilotMemory{}](World& world, Vessel& vessel) mutable {
    if (!world.body(target).alive) return coast_order()(world, vessel);
    const ArcadeOrbit orbit = arcade_orbit_of(world, planet, vessel.craft.position);
    const OrbitState own = to_arcade(orbit, {vessel.craft.position, vessel.craft.velocity});
    const auto onto_strip = [&](Vec3 v) { return to_arcade(orbit, {vessel.craft.position, v}).velocity; };
    const auto into_world = [&](Vec3 v) { return from_arcade(orbit, {own.position, v}).velocity; };

    // The strip is the world's mirror image, so spins change sign.
    Craft craft = vessel.craft;
    craft.position = own.position;
    craft.velocity = own.velocity;
    craft.heading = onto_strip(craft.heading);
    craft.up = onto_strip(craft.up);
    craft.plane_normal = onto_strip(craft.plane_normal);
    craft.angular_velocity = -onto_strip(craft.angular_velocity);
    craft.gravity = craft.world_size = {};
    const Goal seen = vessel.goal(world, target);
    const OrbitState other = arcade_target(orbit, own, to_arcade(orbit, {seen.position, seen.velocity}));
    Manoeuvre result = (stops ? rendezvous : intercept)(
        craft, {other.position, other.velocity, {}, seen.radius}, memory, world.step(), approach);
    for (Vec3* v : {&result.facing, &result.up, &result.heading, &result.thrust, &result.angular_velocity})
      *v = into_world(*v);
    result.angular_velocity = -result.angular_velocity;
    vessel.ignored = target;
    vessel.guarded = vessel.avoids = false;
    return result;
  };
}

}  // namespace skua::sim
