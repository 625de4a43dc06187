// Conics round a planet only hold where its gravity dominates. This brings a ship there from further away.
#pragma once

#include <optional>

#include "navigation/route.h"
#include "skua/navigation.h"

namespace skua::navigation_detail {

/// The acceleration that disturbs an orbit round `planet`: the pull of the other planets on a ship, less the
/// planet's own acceleration. `planet` must be an element of `planets`.
Vec3 perturbation_at(std::span<const Planet> planets, const Planet& planet, const OrbitState& state);

/// This tick's manoeuvre towards the goal's planet. None once the ship is near enough to plan its orbit, or
/// if the planets are invalid.
std::optional<Manoeuvre> approach_planet(const Craft& craft, const Planet* planets, int32_t planet_count,
                                         const OrbitGoal& goal, OrbitMemory& memory, double dt,
                                         const OrbitSettings& settings);

}  // namespace skua::navigation_detail
