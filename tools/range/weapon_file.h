// Saves a scenario's first projectile in a form that a game loads.
#pragma once

#include <string>

#include "sim/scenario.h"

namespace skua::tools {

/// For skua/json/weapon.h, and its twins in C# and JavaScript.
std::string weapon_json(const sim::Scenario& scenario);

/// A SkuaWeapon resource for the Godot add-on. Throws io::Error, naming `file`, for a curve that repeats.
std::string weapon_godot_resource(const sim::Scenario& scenario, const std::string& file);

}  // namespace skua::tools
