// Where each place of a formation is.
#pragma once

#include "skua/formation.h"

namespace skua::formation_detail {

/// The offset from the leader of one of `count` places, as (forward, left, up).
Vec3 place_offset(FormationShape shape, double spacing, int32_t index, int32_t count);

}  // namespace skua::formation_detail
