// The attack order: describes the world to attack_among(), and passes on its trigger.
#include "sim/scenario.h"
#include "sim/ships/orders.h"
#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

class AttackOrder {
 public:
  explicit AttackOrder(BodyIndex target) : target_(target) {}

  Manoeuvre operator()(World& world, Vessel& vessel) {
    const Ship& ship = vessel.ship;
    AttackSettings settings = ship.pilot;
    settings.seed = pilot_seed(world, ship.body);
    settings.gun_direction = ship.gun->direction;
    const int32_t full_health = world.scenario().bodies[ship.body].hit_points;
    if (full_health > 0)
      settings.health = static_cast<double>(world.body(ship.body).hit_points) / full_health;
    settings.target = look_around(world, vessel);

    const Attack result =
        attack_among(vessel.craft, ship.gun->shot, opponents_.data(), static_cast<int32_t>(opponents_.size()),
                     friends_.data(), static_cast<int32_t>(friends_.size()), shots_.data(),
                     static_cast<int32_t>(shots_.size()), memory_, world.step(), settings);
    vessel.fires = result.fire;
    // The order is met when there is nothing left to attack, so that the next one can start.
    Manoeuvre manoeuvre = result.manoeuvre;
    manoeuvre.arrived = target_ != no_body ? !world.body(target_).alive : opponents_.empty();
    if (opponents_.empty()) manoeuvre.status = Status::ok;
    return manoeuvre;
  }

 private:
  /// Fills the lists, and returns the place of the order's own target among the opponents, or -1.
  int32_t look_around(const World& world, const Vessel& vessel) {
    const BodyIndex self = vessel.ship.body;
    opponents_.clear();
    friends_.clear();
    shots_.clear();
    int32_t place = -1;
    for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
      const Body& body = world.body(index);
      const bool is_vehicle = body.kind == BodyKind::ship || body.kind == BodyKind::target;
      if (!body.alive || index == self || !(is_vehicle || index == target_)) continue;
      const Goal seen = vessel.goal(world, index);
      if (index == target_) place = static_cast<int32_t>(opponents_.size());
      if (index == target_ || is_enemy(world.bodies(), self, index)) {
        opponents_.push_back({seen.position, seen.velocity, body.heading, seen.radius});
      } else {
        friends_.push_back({seen.position, seen.velocity, seen.acceleration,
                            std::max(seen.radius, body.length / 2), agility_of(world, index, vessel)});
      }
    }
    for (const Round& round : vessel.gunfire.rounds()) {
      if (round.shooter != self) shots_.push_back({round.position, round.velocity, 0, 0, round.time_left});
    }
    return place;
  }

  /// A ship of thrusters is taken to be like this one.
  static double agility_of(const World& world, BodyIndex body, const Vessel& vessel) {
    for (const Ship& ship : world.scenario().fleet.ships) {
      if (ship.body == body)
        return ship.hull ? vessel.craft.acceleration : ship.craft.acceleration + ship.craft.side_acceleration;
    }
    return 0;
  }

  BodyIndex target_;
  CombatMemory memory_;
  std::vector<Opponent> opponents_;
  std::vector<Obstacle> friends_;
  std::vector<Threat> shots_;
};

}  // namespace

uint64_t pilot_seed(const World& world, BodyIndex ship) {
  return world.scenario().seed * 0x9e3779b97f4a7c15U + world.random_stream(ship);
}

Order attack_order(BodyIndex target) { return AttackOrder(target); }

}  // namespace skua::sim
