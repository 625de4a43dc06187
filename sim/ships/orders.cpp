#include "sim/ships/orders.h"

#include "sim/scenario.h"
#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

/// Whether keep_clear() should avoid an order's target. Most orders either mean to touch it, or avoid it
/// themselves.
enum class TargetIs { ignored, obstacle };

/// An order with a body as its target. The ship coasts once that body is dead.
template <typename Fly>
Order order_on(BodyIndex other, TargetIs role, Fly fly) {
  return [=](World& world, Vessel& vessel) mutable {
    if (!world.body(other).alive) return idle(world, vessel);
    if (role == TargetIs::ignored) vessel.ignored = other;
    vessel.destination = vessel.goal(world, other);
    vessel.stays_at_destination = true;
    return fly(world, vessel, vessel.goal(world, other));
  };
}

}  // namespace

Manoeuvre idle(const World& world, const Vessel& vessel) {
  Manoeuvre result = make_burn(vessel.craft, {}, world.step());
  result.arrived = false;
  return result;
}

Order intercept_order(BodyIndex target, const ApproachSettings& settings) {
  return order_on(target, TargetIs::ignored, [=](World& world, Vessel& vessel, const Goal& goal) {
    vessel.stays_at_destination = false;
    return intercept(vessel.craft, goal, vessel.memory, world.step(), settings);
  });
}

Order rendezvous_order(BodyIndex target, const ApproachSettings& settings) {
  return order_on(target, TargetIs::ignored, [=](World& world, Vessel& vessel, const Goal& goal) {
    return rendezvous(vessel.craft, goal, vessel.memory, world.step(), settings);
  });
}

Order arrive_order(Vec3 point, const ApproachSettings& settings) {
  return [=](World& world, Vessel& vessel) {
    vessel.destination = {point};
    vessel.stays_at_destination = true;
    return arrive(vessel.craft, point, vessel.memory, world.step(),
                  vessel.traffic.formations.paced(vessel.ship.body, settings));
  };
}

Order follow_order(BodyIndex leader, Vec3 offset, FormationAxes axes, const ApproachSettings& settings) {
  return order_on(
      leader, TargetIs::ignored,
      [=, forward = Vec3{}, last_step = 0.0](World& world, Vessel& vessel, const Goal& goal) mutable {
        const Body& body = world.body(leader);
        const Vec3 last_forward = forward;
        const Vec3 fallback = unit(last_forward, unit(body.heading, {1, 0, 0}));
        forward = unit(axes == FormationAxes::course ? body.velocity : body.heading, fallback);
        const Vec3 spin = last_forward == Vec3{} ? Vec3{} : turn_between(last_forward, forward) / last_step;
        last_step = world.step();
        const Quat frame = attitude_for({1, 0, 0}, forward, unit(world.scenario().up, {0, 0, 1}));
        const bool turns = axes != FormationAxes::world;
        return follow(vessel.craft, goal, offset, turns ? frame : Quat{}, turns ? spin : Vec3{},
                      vessel.memory, world.step(), settings);
      });
}

Order route_order(std::vector<Vec3> points, const RouteSettings& settings) {
  return [points = std::move(points), settings, next = 0](World& world, Vessel& vessel) mutable {
    RouteSettings paced = settings;
    paced.approach = vessel.traffic.formations.paced(vessel.ship.body, settings.approach);
    const Manoeuvre result = fly_route(vessel.craft, points.data(), static_cast<int32_t>(points.size()),
                                       vessel.memory, world.step(), paced);
    if (result.index != next && next >= 0)
      world.report({world.time(), "waypoint", vessel.ship.body, no_body, std::to_string(next + 1)});
    next = result.index;
    if (next >= 0 && next < std::ssize(points)) vessel.destination = {points[static_cast<std::size_t>(next)]};
    vessel.stays_at_destination = settings.stop && !settings.loop && next + 1 == std::ssize(points);
    vessel.order_marks.push_back({vessel.ship.body, "waypoints", points, {static_cast<double>(next)}});
    return result;
  };
}

Order flee_order(BodyIndex pursuer, const FleeSettings& settings) {
  return order_on(pursuer, TargetIs::ignored, [=](World& world, Vessel& vessel, const Goal& goal) {
    vessel.destination.reset();
    return flee(vessel.craft, goal, vessel.memory, world.step(), settings);
  });
}

Order dock_order(BodyIndex station, Vec3 berth, Vec3 axis, const DockSettings& settings) {
  return order_on(station, TargetIs::ignored,
                  [=, docked = false](World& world, Vessel& vessel, const Goal& goal) mutable {
                    const Quat turn = spun_by(world.body(station), world.time());
                    DockSettings spinning = settings;
                    spinning.angular_velocity = world.body(station).spin;
                    Manoeuvre result = docked
                                           ? idle(world, vessel)
                                           : dock(vessel.craft, goal, rotate(turn, berth), rotate(turn, axis),
                                                  vessel.memory, world.step(), spinning);
                    if (result.arrived && !docked) vessel.latch(world, station);
                    docked = result.arrived = docked || result.arrived;
                    if (docked) result.phase = PilotPhase::docking;
                    return result;
                  });
}

bool is_down(const Manoeuvre& landing) {
  return landing.arrived || (landing.phase == PilotPhase::docking && landing.status == Status::unreachable &&
                             landing.thrust == Vec3{});
}

Manoeuvre at_rest(const Vessel& vessel) {
  return {.phase = PilotPhase::docking,
          .arrived = true,
          .facing = vessel.craft.heading,
          .heading = vessel.craft.heading};
}

Order landing_order(BodyIndex deck, std::optional<Vec3> offset, const LandingSettings& settings) {
  return [=, has_landed = false, last_height = 0.0](World& world, Vessel& vessel) mutable {
    if (deck != no_body && !world.body(deck).alive) return idle(world, vessel);
    vessel.ignored = deck;
    vessel.keeps_aloft = false;
    if (has_landed) return at_rest(vessel);
    const Vec3 up = unit(-vessel.craft.gravity);
    Goal pad{offset.value_or(Vec3{})};
    if (deck != no_body) {
      const Vec3 spin = world.body(deck).spin;
      const Goal body = vessel.goal(world, deck);
      const Vec3 arm = offset ? rotate(spun_by(world.body(deck), world.time()), *offset) : up * body.radius;
      const Vec3 sweep = offset ? cross(spin, arm) : Vec3{};
      pad = {body.position + arm, body.velocity + sweep, body.acceleration + cross(spin, sweep)};
    }
    const Manoeuvre result = land(vessel.craft, pad, vessel.memory, world.step(), settings);
    const double height = dot(vessel.craft.position - pad.position, up) - vessel.craft.radius;
    has_landed = result.arrived;
    const bool stays_down = is_down(result) && (has_landed || deck == no_body);
    if (stays_down) vessel.set_down(world, deck, vessel.craft.position - up * height, up);
    // Level ground is not a body, so nothing else would notice the ship going through it.
    if (deck == no_body && !stays_down && height < 0 && last_height > 0 &&
        result.phase != PilotPhase::docking)
      world.report({world.time(), "crash", vessel.ship.body, no_body});
    last_height = height;
    return result;
  };
}

Order broadside_order(BodyIndex enemy, std::vector<WeaponArc> arcs, const BroadsideSettings& settings) {
  return order_on(enemy, TargetIs::obstacle,
                  [arcs = std::move(arcs), settings](World& world, Vessel& vessel, const Goal& goal) {
                    return broadside(vessel.craft, goal, arcs.data(), static_cast<int32_t>(arcs.size()),
                                     vessel.memory, world.step(), settings);
                  });
}

Order face_order(std::vector<BodyIndex> threats, std::vector<Face> faces) {
  return [threats = std::move(threats), faces = std::move(faces)](World& world, Vessel& vessel) {
    std::vector<Danger> dangers;
    for (const BodyIndex threat : threats) {
      const Vec3 position = vessel.goal(world, threat).position;
      if (world.body(threat).alive)
        dangers.push_back({position, 1 / length(position - vessel.craft.position)});
    }
    return face_dangers(vessel.craft, faces.data(), static_cast<int32_t>(faces.size()), dangers.data(),
                        static_cast<int32_t>(dangers.size()), vessel.memory, world.step());
  };
}

Order coast_order() { return idle; }

Order stick_order(const Stick& stick) {
  return [=](World& world, Vessel& vessel) { return vessel.follow_stick_input(stick, world.step()); };
}

Order attitude_order(Vec3 heading, Vec3 up, const TurnSettings& settings) {
  return [=](World& world, Vessel& vessel) {
    Manoeuvre result = idle(world, vessel);
    if (!vessel.thruster_body) return result;
    const RigidBody& body = vessel.thruster_body->hull.body;
    const ShipLimits& limits = vessel.thruster_body->limits;
    const Quat goal = attitude_for(vessel.ship.nose, heading, up);
    const Effort effort =
        up == Vec3{} ? point_along(body, limits, vessel.ship.nose, heading, {}, world.step(), settings)
                     : turn_to(body, limits, goal, {}, world.step(), settings);
    const double error = up == Vec3{} ? angle_between(rotate(body.attitude, vessel.ship.nose), heading)
                                      : 2 * length(vec3(inverse(goal) * body.attitude));
    vessel.avoids = false;
    vessel.effort = effort;
    result.status = effort.status;
    result.phase = PilotPhase::holding;
    constexpr double arrived_angle = degrees(1);
    constexpr double arrived_turn_rate = degrees(2);  // Per second.
    result.arrived = error < arrived_angle && length(body.angular_velocity) < arrived_turn_rate;
    return result;
  };
}

}  // namespace skua::sim
