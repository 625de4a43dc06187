// The kinds of order that a scenario may give a ship.
#pragma once

#include "io/scenario/roster.h"
#include "sim/scenario.h"
#include "sim/ships/vessel.h"

namespace skua::io {

/// An order's table, and what it may refer to. The scenario's bodies, scripts and planets have all been read.
struct OrderKeys {
  Table& keys;
  const Roster& roster;
  const sim::Scenario& scenario;
  const sim::Ship& ship;

  /// The body that a key names, which is not the ship itself.
  [[nodiscard]] sim::BodyIndex other(std::string_view key = "target") const;
};

using OrderReader = sim::Order (*)(const OrderKeys& given);

/// Each file in io/ships/orders adds its own: `const bool dock_added = add_order("dock", read_dock);`
bool add_order(const char* kind, OrderReader reader);

/// Reads `kind`, and then that kind's keys.
sim::Order read_order(const OrderKeys& given);

/// Reads `distance`, `speed`, `closing_speed`, `clearance` and `heading`.
ApproachSettings read_approach(Table& keys);

}  // namespace skua::io
