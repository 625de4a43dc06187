#include "playground/engine/session.h"

#include "sim/ships/vessel.h"

namespace skua::playground {

Session::Session(sim::Scenario scenario)
    : scenario_(std::move(scenario)), orders_begun_(scenario_.fleet.ships.size()) {
  for (std::size_t ship = 0; ship < orders_begun_.size(); ++ship)
    add_orders(ship, std::exchange(scenario_.fleet.ships[ship].orders, {}));
  restart();
}

void Session::restart() {
  orders_begun_.assign(orders_begun_.size(), 0);
  world_ = std::make_unique<sim::World>(scenario_);
  step_count_ = world_->step_count();
}

bool Session::amend(const sim::Scenario& edited) {
  // With uneven frames, the length of the last step depends on the duration.
  if (edited.bodies.size() != scenario_.bodies.size() || edited.conditions.frame_jitter > 0) return false;
  for (std::size_t ship = 0; ship < orders_begun_.size(); ++ship) {
    scenario_.fleet.ships[ship].orders.resize(orders_begun_[ship]);
    add_orders(ship, edited.fleet.ships[ship].orders);
  }
  for (std::size_t i = 0; i < scenario_.scripts.size(); ++i)
    scenario_.scripts[i].motion.orders = edited.scripts[i].motion.orders;
  scenario_.duration = edited.duration;
  step_count_ = sim::World(edited).step_count();
  return true;
}

/// Adds those that the ship lacks, each made to note that it has begun.
void Session::add_orders(std::size_t ship, const std::vector<sim::TimedOrder>& orders) {
  std::vector<sim::TimedOrder>& own = scenario_.fleet.ships[ship].orders;
  while (own.size() < orders.size()) {
    sim::TimedOrder& added = own.emplace_back(orders[own.size()]);
    added.order = [begun = &orders_begun_[ship], count = own.size(), order = added.order](
                      sim::World& world, sim::Vessel& vessel) {
      *begun = count;
      return order(world, vessel);
    };
  }
}

}  // namespace skua::playground
