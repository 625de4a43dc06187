// Godot 3 and 4 save a Curve's points as `_data = [Vector2(x, y), left, right, left mode, right mode, ...]`.
// The modes only tell the editor how to move the tangents, which are saved as they stand.
#include <algorithm>

#include "io/curves/engines.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

/// The value of `name=value` or `name="value"` in a section's header.
std::string_view godot_attribute(std::string_view header, const std::string& name) {
  const std::size_t at = header.find(" " + name + "=");
  if (at == std::string_view::npos) return {};
  std::string_view rest = header.substr(at + name.size() + 2);
  const bool quoted = rest.starts_with('"');
  if (quoted) rest.remove_prefix(1);
  return rest.substr(0, rest.find_first_of(quoted ? "\"" : " ]"));
}

constexpr std::size_t numbers_per_point = 6;

/// A tangent in linear mode is infinite beside a vertical segment, and not a number between two points in one
/// place. Such a segment has no width, so its tangents do not matter.
double godot_number(std::string_view word, std::size_t index, const Place& place) {
  const bool is_tangent = index % numbers_per_point == 2 || index % numbers_per_point == 3;
  const bool is_undefined = word == "inf" || word == "inf_neg" || word == "-inf" || word == "nan";
  return is_tangent && is_undefined ? 0 : curve_number(word, place);
}

/// The numbers of the list that opens on a line, and may continue on later lines.
std::vector<double> godot_numbers(Lines lines, std::size_t index, const std::string& file) {
  std::vector<double> numbers;
  constexpr std::string_view separators = " \t,()[";
  for (std::size_t i = index; i < lines.size(); ++i) {
    const Place place{file, static_cast<int>(i + 1), "_data"};
    const std::size_t end = lines[i].find(']');
    const std::string_view text = lines[i].substr(0, end);
    std::size_t at = i == index ? text.find('=') + 1 : 0;
    while ((at = text.find_first_not_of(separators, at)) != std::string_view::npos) {
      const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
      if (word != "Vector2") numbers.push_back(godot_number(word, numbers.size(), place));
      at += word.size();
    }
    if (end != std::string_view::npos) return numbers;
  }
  throw Error({file, static_cast<int>(index + 1), "_data"}, "the list is never closed");
}

}  // namespace

std::vector<FoundCurve> find_godot_curves(Lines lines) {
  std::vector<FoundCurve> found;
  bool is_curve_file = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trimmed(lines[i]);
    if (!line.starts_with('[')) continue;
    const bool is_curve = godot_attribute(line, "type") == "Curve";
    if (line.starts_with("[gd_resource")) is_curve_file = is_curve;
    if (line.starts_with("[sub_resource") && is_curve)
      found.push_back({std::string(godot_attribute(line, "id")), i});
    if (line == "[resource]" && is_curve_file) found.push_back({"resource", i});
  }
  return found;
}

sim::OwnedCurve read_godot_curve(Lines lines, const FoundCurve& found, const std::string& file) {
  sim::OwnedCurve curve;
  for (std::size_t i = found.line_index + 1; i < lines.size() && !trimmed(lines[i]).starts_with('['); ++i) {
    if (trimmed(lines[i].substr(0, lines[i].find('='))) != "_data") continue;
    const Place place{file, static_cast<int>(i + 1), "_data"};
    const std::vector<double> numbers = godot_numbers(lines, i, file);
    if (numbers.size() % numbers_per_point != 0)
      throw Error(place, "each point needs a position, two tangents and two modes");
    for (std::size_t at = 0; at < numbers.size(); at += numbers_per_point) {
      add_curve_key(
          curve, {numbers[at], numbers[at + 1], CurveShape::smooth, numbers[at + 2], numbers[at + 3]}, place);
    }
    break;
  }
  return curve;
}

}  // namespace skua::io
