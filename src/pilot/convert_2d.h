// The autopilot's 2D structs as 3D ones in the plane z = 0, and back.
#pragma once

#include "skua/pilot.h"

namespace skua {

// Invalid numbers stay invalid, for the 3D functions to reject.
Craft to_3d(const Craft2D& craft);
Goal to_3d(const Goal2D& goal);
Manoeuvre to_3d(const Manoeuvre2D& manoeuvre);

Manoeuvre2D to_2d(const Manoeuvre& manoeuvre);

}  // namespace skua
