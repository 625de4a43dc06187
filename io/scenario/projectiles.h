#pragma once

#include "io/scenario/roster.h"
#include "sim/scenario.h"

namespace skua::io {

void read_projectiles(Roster& roster, sim::Scenario& scenario);

/// The names of the homing laws, the default first.
const Choices<HomingLaw>& homing_laws();

}  // namespace skua::io
