#pragma once

#include <string>

#include "tests/calls/dice.h"
#include "tests/calls/scene.h"

namespace skua::test::calls {

/// Makes some part of a scene hard, and says how; or says nothing, if the scene has no such part.
std::string spoil(Scene& scene, Dice& dice);

}  // namespace skua::test::calls
