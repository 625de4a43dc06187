// Drawing many dogfights from one scenario, and playing them out.
#pragma once

#include <optional>

#include "sim/scenario.h"

namespace skua::sim {

/// The place in the fleet of the ship whose wins are counted: the first with a gun. There is none if the
/// scenario has a projectile's duel, or that ship has no enemy with hit points.
std::optional<std::size_t> dogfighter(const Scenario& scenario);

/// One of a seeded series of fights. Every ship gets a random heading and course, and the distances between
/// ships are scaled together by up to 30%.
Scenario draw_dogfight(const Scenario& scenario, uint64_t seed, int32_t index);

/// The time at which the dogfighter, still alive, has seen its last enemy with hit points destroyed.
std::optional<double> time_of_win(const Scenario& scenario);

}  // namespace skua::sim
