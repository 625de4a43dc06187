// What a layout of thrusters can do.
#pragma once

#include <string>

#include "io/documents/value.h"
#include "sim/ships/hull.h"

namespace skua::tools {

/// The maximum force and torque on each axis, those that the ship lacks, the strongest burn, and the outline
/// of the forces in each coordinate plane.
io::Value ship_report(const sim::Hull& hull);

/// The motions and the strongest burn as text.
std::string ship_table(const sim::Hull& hull);

/// The thrusters, and beside them the forces that the ship can give without turning.
std::string ship_svg(const sim::Hull& hull);

}  // namespace skua::tools
