// Checks on the ships and manoeuvres that go into and come out of every order.
#pragma once

#include "math/validate.h"
#include "skua/pilot.h"

namespace skua {

/// Every field of the ship is in range, and `dt` is above 0.
bool is_valid_craft(const Craft& craft, double dt);

/// Every number of the manoeuvre is valid, and its status and phase are members of their enums.
bool is_valid_manoeuvre(const Manoeuvre& manoeuvre);

bool is_valid_goal(const Goal& goal);
bool is_valid_approach(const ApproachSettings& settings);

/// The result for bad input: no thrust and no turn.
Manoeuvre invalid_manoeuvre(const Craft& craft);

/// The result of move_craft() for bad input: the same ship, with 0 for each number that is not finite.
Craft invalid_craft(Craft craft);
Craft2D invalid_craft(Craft2D craft);

/// Extreme inputs can overflow on the way to a result. This replaces a time or a planned burn that has
/// overflowed, and returns invalid_manoeuvre() if one of the controls has.
Manoeuvre sanitise_manoeuvre(const Craft& craft, Manoeuvre manoeuvre);

}  // namespace skua
