// Only settings that differ from their defaults are written. The scenario's up and plane are left out, as the
// game has axes of its own.
#include "tools/range/weapon_file.h"

#include <cctype>

#include "io/documents/value.h"
#include "io/text/error.h"
#include "io/text/words.h"
#include "skua/json/weapon.h"

namespace skua::tools {
namespace {

TunedWeapon weapon_of(const sim::Scenario& scenario) {
  const sim::Projectile& spec = scenario.projectiles.at(0);
  const sim::Engine engine = spec.engine.value_or(sim::Engine{});
  return {spec.speed,      spec.turn_rate,      scenario.bodies[spec.body].radius,
          spec.lifetime,   engine.acceleration, engine.burn_time,
          engine.guidance, spec.homing,         spec.seeker,
          spec.feel};
}

/// Calls `visit` with the name and the value of each field that is to be saved.
template <typename Struct>
void visit_saved_fields(Struct value, auto&& visit) {
  Struct defaults;
  json_detail::visit_fields(value, [&]<typename Field>(const char* name, const Field& field) {
    bool is_saved = !std::is_same_v<Field, Vec3>;
    if constexpr (std::is_same_v<Field, Curve>) {
      is_saved = field.key_count > 0;
    } else if constexpr (requires { field.has_value(); }) {
      is_saved = field.has_value();
    } else if constexpr (std::is_scalar_v<Field> && !std::is_same_v<Struct, TunedWeapon>) {
      json_detail::visit_fields(defaults,
                                [&]<typename Other>(std::string_view other_name, const Other& other) {
                                  if constexpr (std::is_same_v<Other, Field>)
                                    is_saved = is_saved && (other_name != name || other != field);
                                });
    }
    if (is_saved) visit(name, field);
  });
}

template <typename Field>
io::Value json_of(const Field& field) {
  if constexpr (std::is_arithmetic_v<Field>) {
    return field;
  } else if constexpr (std::is_enum_v<Field>) {
    return json_detail::names_of(field)[static_cast<std::size_t>(field)];
  } else if constexpr (std::is_same_v<Field, Curve>) {
    io::Value keys = io::Value::list();
    for (int32_t i = 0; i < field.key_count; ++i) keys.push(json_of(field.keys[i]));
    return io::Value::table(
        {{"keys", keys}, {"before", json_of(field.before)}, {"after", json_of(field.after)}});
  } else if constexpr (requires { field.has_value(); }) {
    return json_of(*field);
  } else {
    io::Value table = io::Value::table();
    visit_saved_fields(field, [&](const char* name, const auto& inner) { table.set(name, json_of(inner)); });
    return table;
  }
}

/// Godot's Curve has only cubic segments with even handles, so a step or a weighted segment is made of
/// several.
std::vector<CurveKey> as_smooth_keys(const Curve& curve) {
  constexpr int weighted_pieces = 32;
  constexpr double step_width = 1e-4;  // of its segment; far enough apart to stay distinct as floats
  std::vector<CurveKey> keys{{curve.keys[0].at, curve.keys[0].value}};
  const auto line_to = [&](double at, double value) {
    const double slope = at > keys.back().at ? (value - keys.back().value) / (at - keys.back().at) : 0;
    keys.back().out_slope = slope;
    keys.push_back({.at = at, .value = value, .in_slope = slope});
  };
  for (int32_t i = 1; i < curve.key_count; ++i) {
    const CurveKey& from = curve.keys[i - 1];
    const CurveKey& to = curve.keys[i];
    if (from.shape == CurveShape::step) line_to(to.at - (to.at - from.at) * step_width, from.value);
    for (int piece = 1; from.shape == CurveShape::weighted && piece < weighted_pieces; ++piece) {
      const double at = from.at + (to.at - from.at) * piece / weighted_pieces;
      line_to(at, evaluate_curve(curve, at));
    }
    line_to(to.at, to.value);
    if (from.shape == CurveShape::smooth) {
      keys[keys.size() - 2].out_slope = from.out_slope;
      keys.back().in_slope = to.in_slope;
    } else if (from.shape == CurveShape::step) {
      keys[keys.size() - 2].out_slope = keys.back().in_slope = 0;
    }
  }
  return keys;
}

class GodotResource {
 public:
  GodotResource(const TunedWeapon& weapon, std::string file) : file_(std::move(file)) {
    const std::string properties = properties_of(weapon);
    text_ += "\n[resource]\nscript = ExtResource(\"weapon\")\n" + properties;
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  /// Godot reads a number with no point or exponent as an int, which a Curve rejects as a tangent.
  static std::string real(double number) {
    const std::string text = io::number_text(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
  }

  static std::string snake_case(std::string_view name) {
    std::string result;
    for (const char letter : name) {
      if (std::isupper(letter) != 0) result += '_';
      result += static_cast<char>(std::tolower(letter));
    }
    return result;
  }

  std::string properties_of(const auto& settings) {
    std::string lines;
    visit_saved_fields(settings, [&](const char* name, const auto& field) {
      lines += snake_case(name) + " = " + value_of(snake_case(name), field) + "\n";
    });
    return lines;
  }

  std::string curve_properties(const std::string& name, const Curve& curve) {
    if (curve.before != CurveWrap::clamp || curve.after != CurveWrap::clamp)
      throw io::Error({file_, 0, name}, "Godot's Curve cannot loop or ping-pong; save the weapon as .json");
    const std::vector<CurveKey> keys = as_smooth_keys(curve);
    std::vector<std::string> points;
    double lowest = 0;
    double highest = 1;
    for (const CurveKey& key : keys) {
      points.push_back("Vector2(" + real(key.at) + ", " + real(key.value) + "), " + real(key.in_slope) +
                       ", " + real(key.out_slope) + ", 0, 0");
      lowest = std::min(lowest, key.value);
      highest = std::max(highest, key.value);
    }
    const std::vector<std::string> limits{real(lowest), real(highest), real(std::min(keys.front().at, 0.0)),
                                          real(std::max(keys.back().at, 1.0))};
    return "_limits = [" + io::joined(limits) + "]\n_data = [" + io::joined(points) +
           "]\npoint_count = " + std::to_string(keys.size()) + "\n";
  }

  std::string add_sub_resource(const std::string& type, const std::string& id,
                               const std::string& properties) {
    text_ += "\n[sub_resource type=\"" + type + "\" id=\"" + id + "\"]\n" + properties;
    return "SubResource(\"" + id + "\")";
  }

  template <typename Field>
  std::string value_of(const std::string& name, const Field& field) {
    if constexpr (std::is_same_v<Field, bool>) {
      return field ? "true" : "false";
    } else if constexpr (std::is_same_v<Field, double>) {
      return real(field);
    } else if constexpr (std::is_scalar_v<Field>) {
      return std::to_string(static_cast<int64_t>(field));
    } else if constexpr (std::is_same_v<Field, Curve>) {
      return add_sub_resource("Curve", name, curve_properties(name, field));
    } else if constexpr (requires { field.has_value(); }) {
      return value_of(name, *field);
    } else {
      // The field `homing` holds a SkuaHomingSettings, and so on.
      const std::string type =
          "Skua" + (static_cast<char>(std::toupper(name[0])) + name.substr(1)) + "Settings";
      return add_sub_resource(type, name, properties_of(field));
    }
  }

  std::string file_;
  std::string text_ =
      "[gd_resource type=\"Resource\" script_class=\"SkuaWeapon\" format=3]\n\n"
      "[ext_resource type=\"Script\" path=\"res://addons/skua/weapon.gd\" id=\"weapon\"]\n";
};

}  // namespace

std::string weapon_json(const sim::Scenario& scenario) {
  return io::to_json(json_of(weapon_of(scenario))) + "\n";
}

std::string weapon_godot_resource(const sim::Scenario& scenario, const std::string& file) {
  return GodotResource(weapon_of(scenario), file).text();
}

}  // namespace skua::tools
