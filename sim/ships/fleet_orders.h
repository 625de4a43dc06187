// The orders for formations, and the everyday steering orders, as a scenario gives them.
#pragma once

#include "sim/ships/fleet.h"
#include "skua/formation.h"
#include "skua/steering.h"

namespace skua::sim {

Order formation_order(BodyIndex leader, const FormationSettings& formation, const ApproachSettings& approach);
Order wander_order(Vec3 centre, const WanderSettings& settings);
Order patrol_order(std::vector<Vec3> points, const PatrolSettings& settings);
/// It flocks with the ships of its own team.
Order flock_order(const FlockSettings& settings);
Order circle_order(BodyIndex target, const CircleSettings& settings);

}  // namespace skua::sim
