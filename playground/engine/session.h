// A run that the page watches and adds input to.
#pragma once

#include <memory>
#include <vector>

#include "sim/scenario.h"

namespace skua::playground {

class Session {
 public:
  explicit Session(sim::Scenario scenario);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  void restart();
  /// Takes the duration, and the orders that are still to come, from an edited copy of the scenario. The run
  /// then goes on as that copy's would. False, with nothing changed, if it has to be run from the start.
  bool amend(const sim::Scenario& edited);

  [[nodiscard]] sim::World& world() { return *world_; }
  [[nodiscard]] int64_t step_count() const { return step_count_; }
  /// For each ship, how many of its orders have begun.
  [[nodiscard]] const std::vector<std::size_t>& orders_begun() const { return orders_begun_; }

 private:
  void add_orders(std::size_t ship, const std::vector<sim::TimedOrder>& orders);

  sim::Scenario scenario_;
  std::vector<std::size_t> orders_begun_;
  std::unique_ptr<sim::World> world_;
  int64_t step_count_ = 0;
};

}  // namespace skua::playground
