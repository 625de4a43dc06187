#pragma once

#include <string>
#include <vector>

namespace skua::io {

/// Rows of cells, the first being the header.
using TextRows = std::vector<std::vector<std::string>>;

/// The rows lined up for a terminal. A column that holds numbers is right-aligned.
std::string text_table(const TextRows& rows);

}  // namespace skua::io
