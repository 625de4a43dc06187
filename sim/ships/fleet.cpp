#include "sim/ships/fleet.h"

#include <algorithm>
#include <set>

#include "sim/scenario.h"
#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

/// A long step's straight line cuts under the curve that a ship really flies, by enough to graze the ground.
/// This follows the parabola of their mean relative acceleration instead.
bool curves_clear(const Capsule& ship, const Capsule& planet, Vec3 acceleration, double step) {
  constexpr int pieces = 32;
  const auto position_at = [&](double time) {
    return ship.position + (ship.velocity - planet.velocity - acceleration * ((step - time) / 2)) * time;
  };
  for (int i = 0; i < pieces; ++i) {
    const Vec3 from = position_at(step * i / pieces);
    const Capsule piece{from, position_at(step * (i + 1) / pieces) - from, ship.radius, ship.half_axis};
    if (first_touch(piece, {planet.position, {}, planet.radius}, 1).status == Status::ok) return false;
  }
  return true;
}

bool is_flat(const World& world) {
  const Vec3 normal = unit(world.scenario().up, {0, 0, 1});
  return std::all_of(world.bodies().begin(), world.bodies().end(), [&](const Body& body) {
    return dot(body.position - world.body(0).position, normal) == 0 && dot(body.velocity, normal) == 0;
  });
}

class ShipSystem : public System {
 public:
  explicit ShipSystem(World& world) {
    for (const Ship& ship : world.scenario().fleet.ships)
      vessels_.emplace_back(ship, world, gunfire_, traffic_);
  }

  void decide(World& world) override {
    if (vessels_.empty()) return;
    const bool flat = is_flat(world);
    traffic_.colliders.gather(world);
    traffic_.formations.arrange(world);
    traffic_.walls = world.scenario().scenery.walls_at(world.time());
    for (Vessel& vessel : vessels_) {
      if (!world.body(vessel.ship.body).alive) continue;
      vessel.decide(world, flat);
      if (!vessel.avoids) continue;
      const double range = keep_clear_range(vessel.craft, vessel.manoeuvre, traffic_.colliders.max_speed,
                                            traffic_.colliders.max_radius, vessel.ship.avoidance);
      std::vector<BodyIndex> others = traffic_.colliders.near(world, vessel.ship.body, range);
      // Planets are left to keep_aloft(), which knows how their gravity bends a path.
      std::erase_if(others, [&](BodyIndex other) {
        return other == vessel.ignored || world.body(other).kind == BodyKind::planet;
      });
      if (!others.empty() || !traffic_.walls.empty() || vessel.manoeuvre.collision_warning)
        vessel.keep_clear_of(world, others);
    }
    // Guns fire once every pilot has decided, so that none sees a shot before it is fired.
    for (const Vessel& vessel : vessels_) {
      const Ship& ship = vessel.ship;
      if (vessel.fires && ship.gun && world.body(ship.body).alive)
        gunfire_.fire(world, ship.body, *ship.gun, vessel.craft.up);
    }
  }

  void move(World& world) override {
    for (Vessel& vessel : vessels_) {
      if (world.body(vessel.ship.body).alive) vessel.move(world);
    }
  }

  /// A crash is reported as a contact begins. Ships pass through what they hit, and fly on.
  void settle(World& world) override {
    if (vessels_.empty()) return;
    gunfire_.settle(world);
    traffic_.colliders.gather(world);
    // Two bodies can close at twice the top speed. That is doubled, as they may have slowed during the step.
    const double range = 2 * traffic_.colliders.max_radius + 4 * traffic_.colliders.max_speed * world.step();
    const Contacts before = std::exchange(contacts_, {});
    for (const Vessel& vessel : vessels_) {
      const BodyIndex ship = vessel.ship.body;
      if (!world.body(ship).alive) continue;
      settle_with_walls(world, ship, before);
      const Capsule own = world.sweep(ship, world.body(ship).step_start);
      for (const BodyIndex other : traffic_.colliders.near(world, ship, range)) {
        const Capsule swept = world.sweep(other, own.position);
        const double contact_distance =
            bounding_radius(world.body(ship)) + bounding_radius(world.body(other));
        if (length(swept.position - own.position) >
            contact_distance + length(swept.velocity - own.velocity) * world.step())
          continue;
        const Touch touch = first_touch(own, swept, world.step());
        if (touch.status != Status::ok) continue;
        const Vec3 acceleration = world.body(ship).acceleration - world.body(other).acceleration;
        if (world.body(other).kind == BodyKind::planet && touch.time > 0 &&
            curves_clear(own, swept, acceleration, world.step()))
          continue;
        contacts_.emplace(ship, other);
        const bool is_docking = vessel.manoeuvre.phase == PilotPhase::docking && vessel.ignored == other;
        if (!is_docking && !before.contains({ship, other}))
          world.report({world.time() + touch.time, "crash", ship, other});
      }
    }
  }

  void mark(const World& world, std::vector<Mark>& marks) const override {
    for (const Vessel& vessel : vessels_) {
      if (world.body(vessel.ship.body).alive) vessel.mark(world, marks);
      if (vessel.ship.gun) gunfire_.mark(vessel.ship.body, marks);
    }
  }

  void total(const World& /*world*/, std::vector<Total>& totals) const override {
    for (const Vessel& vessel : vessels_) {
      vessel.total(totals);
      if (vessel.ship.gun) gunfire_.total(vessel.ship.body, totals);
    }
  }

 private:
  using Contacts = std::set<std::pair<BodyIndex, BodyIndex>>;

  void settle_with_walls(World& world, BodyIndex ship, const Contacts& before) {
    const Body& body = world.body(ship);
    const auto share = share_to_wall(traffic_.walls, body.step_start, body.position, bounding_radius(body));
    if (!share) return;
    contacts_.emplace(ship, no_body);
    if (!before.contains({ship, no_body}))
      world.report({world.time() + world.step() * *share, "crash", ship, no_body, "wall"});
  }

  Gunfire gunfire_;
  Traffic traffic_;
  std::vector<Vessel> vessels_;
  Contacts contacts_;
};

}  // namespace

std::unique_ptr<System> make_ship_system(World& world) { return std::make_unique<ShipSystem>(world); }

}  // namespace skua::sim
