// Unity's files are not valid YAML, so they are scanned by indentation for the AnimationCurve's `m_Curve`.
#include <algorithm>
#include <cmath>
#include <limits>

#include "io/curves/engines.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

/// A line as "key: value". The dash of a list's item counts as indentation.
struct UnityLine {
  std::size_t indent = 0;
  bool starts_item = false;
  std::string_view key;
  std::string_view value;
};

UnityLine split_unity_line(std::string_view line) {
  const std::size_t indent = std::min(line.find_first_not_of(" -"), line.size());
  const std::size_t colon = line.find(':', indent);
  if (colon == std::string_view::npos) return {indent};
  return {indent, line.substr(0, indent).find('-') != std::string_view::npos,
          line.substr(indent, colon - indent), trimmed(line.substr(colon + 1))};
}

struct UnityKey {
  CurveKey key;
  int line = 0;
  bool has_time = false;
  bool has_value = false;
  bool in_weighted = false;
  bool out_weighted = false;
};

void read_unity_field(const UnityLine& line, const Place& place, UnityKey& into) {
  const auto slope = [&] {
    const bool stepped = line.value == "Infinity" || line.value == "-Infinity";
    return stepped ? std::numeric_limits<double>::infinity() : curve_number(line.value, place);
  };
  if (line.key == "time") {
    into.key.at = curve_number(line.value, place);
    into.has_time = true;
  } else if (line.key == "value") {
    if (line.value.starts_with('{'))
      throw Error(place, "this curve holds vectors, but a curve of single numbers is needed");
    into.key.value = curve_number(line.value, place);
    into.has_value = true;
  } else if (line.key == "inSlope") {
    into.key.in_slope = slope();
  } else if (line.key == "outSlope") {
    into.key.out_slope = slope();
  } else if (line.key == "inWeight") {
    into.key.in_weight = curve_number(line.value, place);
  } else if (line.key == "outWeight") {
    into.key.out_weight = curve_number(line.value, place);
  } else if (line.key == "weightedMode") {
    const double mode = curve_number(line.value, place);
    into.in_weighted = mode == 1 || mode == 3;
    into.out_weighted = mode == 2 || mode == 3;
  }
}

/// Unity saves an internal numbering, which differs from the WrapMode that scripts see.
CurveWrap unity_wrap(std::string_view value) {
  return value == "0" ? CurveWrap::ping_pong : value == "1" ? CurveWrap::loop : CurveWrap::clamp;
}

/// The key that starts the segment between two Unity keys. An infinite tangent at either end makes it a step.
CurveKey segment_key(const UnityKey& from, const UnityKey& to) {
  CurveKey key = from.key;
  key.shape = from.out_weighted || to.in_weighted ? CurveShape::weighted : CurveShape::smooth;
  if (std::isinf(key.out_slope) || std::isinf(to.key.in_slope)) key.shape = CurveShape::step;
  if (std::isinf(key.in_slope)) key.in_slope = 0;
  if (std::isinf(key.out_slope)) key.out_slope = 0;
  if (!from.in_weighted) key.in_weight = default_handle_weight;
  if (!from.out_weighted) key.out_weight = default_handle_weight;
  return key;
}

}  // namespace

std::vector<FoundCurve> find_unity_curves(Lines lines) {
  std::vector<FoundCurve> found;
  std::vector<UnityLine> enclosing;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const UnityLine line = split_unity_line(lines[i]);
    if (line.key.empty()) continue;
    while (!enclosing.empty() && enclosing.back().indent >= line.indent) enclosing.pop_back();
    // A script's own field may be called m_Curve too; the curve's is followed by keys, or is an empty list.
    const bool has_keys = i + 1 < lines.size() && split_unity_line(lines[i + 1]).starts_item;
    if (line.key == "m_Curve" && (line.value == "[]" || (line.value.empty() && has_keys))) {
      found.push_back({std::string(enclosing.empty() ? line.key : enclosing.back().key), i});
    }
    if (line.value.empty()) enclosing.push_back(line);
  }
  return found;
}

sim::OwnedCurve read_unity_curve(Lines lines, const FoundCurve& found, const std::string& file) {
  const std::size_t indent = split_unity_line(lines[found.line_index]).indent;
  sim::OwnedCurve curve;
  std::vector<UnityKey> keys;
  for (std::size_t i = found.line_index + 1; i < lines.size(); ++i) {
    if (trimmed(lines[i]).empty()) continue;
    const UnityLine line = split_unity_line(lines[i]);
    if (line.indent < indent || (line.indent == indent && !line.key.ends_with("Infinity"))) break;
    const Place place{file, static_cast<int>(i + 1), std::string(line.key)};
    if (line.indent == indent) {
      (line.key == "m_PreInfinity" ? curve.before : curve.after) = unity_wrap(line.value);
      continue;
    }
    if (line.starts_item || keys.empty()) keys.push_back({.line = place.line});
    read_unity_field(line, place, keys.back());
  }
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Place place{file, keys[i].line, found.name};
    if (!keys[i].has_time || !keys[i].has_value) throw Error(place, "this key needs a time and a value");
    add_curve_key(curve, segment_key(keys[i], keys[std::min(i + 1, keys.size() - 1)]), place);
  }
  return curve;
}

}  // namespace skua::io
