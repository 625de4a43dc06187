// Finds the curves in the text files of game engines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/error.h"
#include "sim/owned_curve.h"

namespace skua::io {

using Lines = std::span<const std::string_view>;

/// The length of a Bézier handle, as a fraction of its segment, at which the segment is a cubic Hermite
/// spline.
inline constexpr double default_handle_weight = 1.0 / 3;

/// Curves are found first and read on demand, so that one unreadable curve does not make the whole file an
/// error.
struct FoundCurve {
  std::string name;
  std::size_t line_index = 0;
  /// The key that holds it, if `name` is not that. It is accepted as a name too.
  std::string key;
  /// False for a curve that its file does not use, or that repeats another. It can be chosen only by its key.
  bool is_listed = true;
  /// Of a Unity MinMaxCurve: the lines of its multiplier, and of the constant that replaces it.
  std::optional<std::size_t> multiplier_line;
  std::optional<std::size_t> constant_line;
  /// An old MinMaxCurve keeps its constant in its first key.
  bool is_first_key_only = false;
};

std::vector<FoundCurve> find_unity_curves(Lines lines);
sim::OwnedCurve read_unity_curve(Lines lines, const FoundCurve& found, const std::string& file);

std::vector<FoundCurve> find_godot_curves(Lines lines);
sim::OwnedCurve read_godot_curve(Lines lines, const FoundCurve& found, const std::string& file);

/// Parses a number, or throws io::Error at `place`.
double curve_number(std::string_view text, const Place& place);

/// Adds a key, or refuses one that is out of order.
void add_curve_key(sim::OwnedCurve& curve, const CurveKey& key, const Place& place);

}  // namespace skua::io
