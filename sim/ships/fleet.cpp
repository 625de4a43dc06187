#include "sim/ships/fleet.h"

#include <algorithm>
#include <set>

#include "sim/scenario.h"
#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

double bounding_radius(const Body& body) { return std::max(body.radius, body.length / 2); }

/// The broad phase: the bodies that a ship can collide with, and a grid to find those near it.
class Colliders {
 public:
  void gather(const World& world) {
    bodies_.clear();
    planets_.clear();
    points_.clear();
    max_speed = max_radius = 0;
    for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
      const Body& body = world.body(index);
      if (!body.alive || body.kind == BodyKind::projectile || body.kind == BodyKind::decoy) continue;
      (body.kind == BodyKind::planet ? planets_ : bodies_).push_back(index);
      if (body.kind == BodyKind::planet) continue;
      points_.push_back(body.position);
      max_speed = std::max(max_speed, length(body.velocity));
      max_radius = std::max(max_radius, bounding_radius(body));
    }
    has_grid_ = false;
  }

  /// The bodies that the ship could touch: every planet, and at least the others that are within a range.
  const std::vector<BodyIndex>& near(const World& world, BodyIndex ship, double range) {
    constexpr std::size_t max_without_grid = 200;  // For so few, testing them all is simple and cheap.
    const Body& body = world.body(ship);
    near_ = planets_;
    if (max_radius > 0 && bodies_.size() <= max_without_grid) {
      near_.insert(near_.end(), bodies_.begin(), bodies_.end());
    } else if (max_radius > 0) {
      const auto count = static_cast<int32_t>(points_.size());
      grid_.resize(static_cast<std::size_t>(grid_scratch_count(count)));
      found_.resize(points_.size());
      const auto size = static_cast<int32_t>(grid_.size());
      if (!has_grid_) build_grid(points_.data(), count, range, world.scenario().wrap, grid_.data(), size);
      has_grid_ = true;
      const int32_t found = find_near(grid_.data(), size, body.position, range, found_.data(), count);
      for (int32_t i = 0; i < found; ++i)
        near_.push_back(bodies_[static_cast<std::size_t>(found_[static_cast<std::size_t>(i)])]);
    }
    std::erase_if(
        near_, [&](BodyIndex other) { return other == ship || body.radius + world.body(other).radius == 0; });
    return near_;
  }

  // Over all the bodies but planets.
  double max_speed = 0;
  double max_radius = 0;

 private:
  std::vector<BodyIndex> bodies_;
  std::vector<BodyIndex> planets_;
  std::vector<Vec3> points_;
  std::vector<double> grid_;
  bool has_grid_ = false;
  std::vector<int32_t> found_;
  std::vector<BodyIndex> near_;
};

bool is_flat(const World& world) {
  const Vec3 normal = unit(world.scenario().up, {0, 0, 1});
  return std::all_of(world.bodies().begin(), world.bodies().end(), [&](const Body& body) {
    return dot(body.position - world.body(0).position, normal) == 0 && dot(body.velocity, normal) == 0;
  });
}

class ShipSystem : public System {
 public:
  explicit ShipSystem(World& world) {
    for (const Ship& ship : world.scenario().fleet.ships) vessels_.emplace_back(ship, world, gunfire_);
  }

  void decide(World& world) override {
    if (vessels_.empty()) return;
    const bool flat = is_flat(world);
    colliders_.gather(world);
    for (Vessel& vessel : vessels_) {
      if (!world.body(vessel.ship.body).alive) continue;
      vessel.decide(world, flat);
      if (!vessel.avoids) continue;
      const double range = keep_clear_range(vessel.craft, vessel.manoeuvre, colliders_.max_speed,
                                            colliders_.max_radius, vessel.ship.avoidance);
      std::vector<BodyIndex> others = colliders_.near(world, vessel.ship.body, range);
      // Planets are left to keep_aloft(), which knows how their gravity bends a path.
      std::erase_if(others, [&](BodyIndex other) {
        return other == vessel.ignored || world.body(other).kind == BodyKind::planet;
      });
      if (!others.empty() || vessel.manoeuvre.collision_warning) vessel.keep_clear_of(world, others);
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
    colliders_.gather(world);
    // Two bodies can close at twice the top speed. That is doubled, as they may have slowed during the step.
    const double range = 2 * colliders_.max_radius + 4 * colliders_.max_speed * world.step();
    const Contacts before = std::exchange(contacts_, {});
    for (const Vessel& vessel : vessels_) {
      const BodyIndex ship = vessel.ship.body;
      if (!world.body(ship).alive) continue;
      const Capsule own = world.sweep(ship, world.body(ship).step_start);
      for (const BodyIndex other : colliders_.near(world, ship, range)) {
        const Capsule swept = world.sweep(other, own.position);
        const double contact_distance =
            bounding_radius(world.body(ship)) + bounding_radius(world.body(other));
        if (length(swept.position - own.position) >
            contact_distance + length(swept.velocity - own.velocity) * world.step())
          continue;
        const Touch touch = first_touch(own, swept, world.step());
        if (touch.status != Status::ok) continue;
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

  Gunfire gunfire_;
  std::vector<Vessel> vessels_;
  Colliders colliders_;
  Contacts contacts_;
};

}  // namespace

std::unique_ptr<System> make_ship_system(World& world) { return std::make_unique<ShipSystem>(world); }

}  // namespace skua::sim
