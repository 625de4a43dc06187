// Unity's files are not valid YAML, so they are scanned by indentation for the AnimationCurve's `m_Curve`.
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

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

/// A YAML mapping: the key that holds it, and the lines of its keys that say what a curve inside it means.
struct Mapping {
  std::string_view key;
  std::map<std::string_view, std::size_t> lines;
};

std::string_view value_in(Lines lines, const Mapping& mapping, std::string_view key) {
  const auto found = mapping.lines.find(key);
  return found == mapping.lines.end() ? "" : split_unity_line(lines[found->second]).value;
}

/// A MinMaxCurve always saves a `maxCurve` and a `minCurve`. Its mode says whether they count: 0 is a
/// constant, 1 a curve, 2 is between two curves, and 3 between two constants. `scalar` is the constant, or
/// the upper one, or else it multiplies the curves.
void describe_min_max_curve(Lines lines, const Mapping& holder, FoundCurve& curve) {
  const std::string_view mode = value_in(lines, holder, "minMaxState");
  const bool is_min = curve.key == "minCurve";
  const bool is_pair = mode == "2" || mode == "3";
  curve.name = std::string(holder.key) + (is_pair ? (is_min ? ".min" : ".max") : "");
  curve.is_listed = is_pair || !is_min;
  const bool is_constant = curve.is_listed && (mode == "0" || mode == "3");
  if (is_constant && holder.lines.contains("minScalar")) {
    curve.constant_line = holder.lines.at(is_min ? "minScalar" : "scalar");
  } else {
    curve.multiplier_line = holder.lines.at("scalar");
    curve.is_first_key_only = is_constant;
  }
}

/// An animation clip names each curve by the object's path and the attribute that it drives. It saves most of
/// them twice, once for the editor.
void describe_clip_curve(Lines lines, const Mapping& holder, FoundCurve& curve, std::set<std::string>& seen) {
  const std::string path(value_in(lines, holder, "path"));
  curve.name = (path.empty() ? "" : path + ":") + std::string(value_in(lines, holder, "attribute"));
  const std::string identity = curve.name + " " + std::string(value_in(lines, holder, "classID"));
  curve.is_listed = seen.insert(identity).second || holder.key != "m_EditorCurves";
}

struct OpenKey {
  UnityLine line;
  std::size_t holder;    ///< The mapping that this key is in.
  std::size_t contents;  ///< The mapping under it, or its list's latest item.
};

void describe_curves(Lines lines, const std::vector<Mapping>& mappings,
                     const std::vector<std::size_t>& holders, std::vector<FoundCurve>& curves) {
  std::set<std::string> clip_curves;
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Mapping& holder = mappings[holders[i]];
    FoundCurve& curve = curves[i];
    const bool is_min_max = holder.lines.contains("minMaxState") && holder.lines.contains("scalar");
    if (is_min_max && (curve.key == "maxCurve" || curve.key == "minCurve"))
      describe_min_max_curve(lines, holder, curve);
    if (curve.key == "curve" && holder.lines.contains("attribute"))
      describe_clip_curve(lines, holder, curve, clip_curves);
  }
}

double number_on(Lines lines, std::size_t index, const std::string& file) {
  const UnityLine line = split_unity_line(lines[index]);
  return curve_number(line.value, {file, static_cast<int>(index + 1), std::string(line.key)});
}

sim::OwnedCurve read_keys(Lines lines, const FoundCurve& found, const std::string& file) {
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

}  // namespace

std::vector<FoundCurve> find_unity_curves(Lines lines) {
  static const std::set<std::string_view> telling_keys{"minMaxState", "scalar", "minScalar",
                                                       "attribute",   "path",   "classID"};
  std::vector<FoundCurve> found;
  std::vector<std::size_t> holders;
  std::vector<Mapping> mappings(1);
  std::vector<OpenKey> enclosing;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const UnityLine line = split_unity_line(lines[i]);
    if (line.key.empty()) continue;
    while (!enclosing.empty() && enclosing.back().line.indent >= line.indent) enclosing.pop_back();
    if (!enclosing.empty() && (line.starts_item || enclosing.back().contents == 0)) {
      enclosing.back().contents = mappings.size();
      mappings.push_back({enclosing.back().line.key});
    }
    const std::size_t mapping = enclosing.empty() ? 0 : enclosing.back().contents;
    if (telling_keys.contains(line.key)) mappings[mapping].lines[line.key] = i;
    // A script's own field may be called m_Curve too; the curve's is followed by keys, or is an empty list.
    const bool has_keys = i + 1 < lines.size() && split_unity_line(lines[i + 1]).starts_item;
    if (line.key == "m_Curve" && (line.value == "[]" || (line.value.empty() && has_keys))) {
      const std::string key(enclosing.empty() ? line.key : enclosing.back().line.key);
      found.push_back({key, i, key});
      holders.push_back(enclosing.empty() ? 0 : enclosing.back().holder);
    }
    if (line.value.empty()) enclosing.push_back({line, mapping, 0});
  }
  describe_curves(lines, mappings, holders, found);
  return found;
}

sim::OwnedCurve read_unity_curve(Lines lines, const FoundCurve& found, const std::string& file) {
  if (found.constant_line) return {{{.value = number_on(lines, *found.constant_line, file)}}};
  sim::OwnedCurve curve = read_keys(lines, found, file);
  if (found.is_first_key_only && !curve.keys.empty()) curve.keys.resize(1);
  const double multiplier = found.multiplier_line ? number_on(lines, *found.multiplier_line, file) : 1;
  for (CurveKey& key : curve.keys) {
    for (double* part : {&key.value, &key.in_slope, &key.out_slope}) *part *= multiplier;
  }
  return curve;
}

}  // namespace skua::io
