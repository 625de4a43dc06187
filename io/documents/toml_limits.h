#pragma once

#include <string>
#include <string_view>

namespace skua::io {

/// Throws if TOML text has too many values, or a dotted key with too many parts. Checks no other syntax.
void check_toml_limits(std::string_view text, const std::string& file);

}  // namespace skua::io
