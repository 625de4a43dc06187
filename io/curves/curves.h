// Curves from a scenario's own keys, a CSV, or the file that an artist saved in Unity or Godot.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/documents/table.h"
#include "sim/owned_curve.h"

namespace skua::io {

/// The curve under a key: a list of keys, a file's name, or a table as for `read_curve_table`.
sim::OwnedCurve read_curve(Table& table, std::string_view key);

/// A table with `keys`, or `file`, or `text` (a file's contents); `name` picks one of a file's curves, and
/// `before` and `after` set the wrap modes.
sim::OwnedCurve read_curve_table(Table& table);

/// One curve of a file's decoded text, whose format is recognised from its contents. The file's name is for
/// errors.
sim::OwnedCurve parse_curve(std::string_view text, const std::string& file,
                            const std::optional<std::string>& name = {});

}  // namespace skua::io
