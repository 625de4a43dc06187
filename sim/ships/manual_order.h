// A ship flown by a player's keys.
#pragma once

#include "sim/ships/fleet.h"

namespace skua::sim {

struct ManualControls {
  double turn = 0;      ///< A share of the turn rate, about the ship's up.
  double throttle = 0;  ///< From -1 to 1.
  bool fire = false;
};

Order manual_order(const ManualControls& controls);

}  // namespace skua::sim
