// Ships, and the planets that pull them.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "sim/ships/guns.h"
#include "sim/ships/hull.h"
#include "sim/world.h"
#include "skua/combat.h"
#include "skua/navigation.h"

namespace skua::sim {

class Vessel;

/// Chooses a ship's manoeuvre for one step. Each run calls its own copy, so it may keep state in itself.
using Order = std::function<Manoeuvre(World& world, Vessel& vessel)>;

struct TimedOrder {
  Order order;
  std::optional<double> at;  ///< Its start time. If unset, it starts when the order before it has arrived.
};

/// A player's input, in the ship's own axes. Each component is from -1 to 1.
struct Stick {
  Vec3 move;
  Vec3 turn;
  StickSettings settings;
};

/// What a player may change between steps.
struct Controls {
  std::optional<Stick> stick;  ///< While set, it flies a ship that has thrusters.
  Order order;                 ///< Starts at the next step, and replaces all of the scenario's orders.
};

struct Ship {
  BodyIndex body = no_body;
  Craft craft;  ///< Its limits, up, spin and constant gravity. With a hull, the thrusters set the limits.
  std::optional<bool> flat;  ///< If unset, it is flat for as long as every body stays in one plane.
  std::optional<Hull> hull;
  Vec3 nose{1, 0, 0};  ///< In the hull's axes.
  std::vector<TimedOrder> orders;
  bool avoids = true;
  AvoidSettings avoidance;
  int32_t ray_count = 0;               ///< For each step, if it knows the walls only by rays.
  std::shared_ptr<Controls> controls;  ///< Null unless a player is flying it.
  std::optional<Gun> gun;
  AttackSettings pilot;  ///< For its attack orders, which fill in the seed, the gun and the health.
};

/// A planet's motion is a script, like a target's.
struct Planet {
  BodyIndex body = no_body;
  double mu = 0;
  double air_height = 0;
  double air_scale = 0;
  double air_drag = 0;
  Vec3 arcade_normal;  ///< If not zero, it has no gravity, and ships circle it in an arcade orbit.
};

struct Fleet {
  std::vector<Ship> ships;
  std::vector<Planet> planets;
};

/// A ship's acceleration from the planets' gravity and air drag. Inside a planet, gravity falls to 0 at the
/// centre.
Vec3 gravity_at(const World& world, Vec3 point, Vec3 velocity);

/// Marks for each ship: "state"; "path", with a throttle for each point in `numbers`; and for one with
/// thrusters, "attitude" (a quaternion's x, y, z and w in `numbers`) and "thrusters" (throttles in `numbers`,
/// and for each its position and its force in `points`, in the world).
std::unique_ptr<System> make_ship_system(World& world);

}  // namespace skua::sim
