// Reads the weapon that `skua tune --save` writes as JSON. It takes a value that nlohmann::json has parsed,
// and includes nothing of that library, so Skua does not depend on it.
#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "skua/json/fields.h"

namespace skua {

/// One kind of missile. A copy shares the keys that its curves point to.
struct TunedWeapon {
  double speed = 0;      ///< For Chaser::speed.
  double turn_rate = 0;  ///< For Chaser::turn_rate, in radians a second.
  double radius = 0;     ///< Its own. Add it to HomingTarget::radius.
  double lifetime = 0;   ///< Seconds; 0 for no limit.
  double thrust = 0;  ///< Above 0 for a missile with an engine: its Craft::acceleration, for home_powered().
  double burn_time = 0;  ///< Its fuel is its thrust times this.
  PoweredSettings powered;
  HomingSettings homing;
  std::optional<SeekerSettings> seeker;
  std::optional<FeelSettings> feel;
  std::shared_ptr<const void> curve_keys;  ///< Private.
};

namespace json_detail {

void visit_fields(TunedWeapon& value, auto&& visit) {
  visit("speed", value.speed);
  visit("turnRate", value.turn_rate);
  visit("radius", value.radius);
  visit("lifetime", value.lifetime);
  visit("thrust", value.thrust);
  visit("burnTime", value.burn_time);
  visit("powered", value.powered);
  visit("homing", value.homing);
  visit("seeker", value.seeker);
  visit("feel", value.feel);
}

/// A Curve as JSON has it.
struct CurveFields {
  std::vector<CurveKey> keys;
  CurveWrap before = CurveWrap::clamp;
  CurveWrap after = CurveWrap::clamp;
};

void visit_fields(CurveFields& value, auto&& visit) {
  visit("keys", value.keys);
  visit("before", value.before);
  visit("after", value.after);
}

using Curves = std::list<CurveFields>;

inline void require(bool holds, const std::string& path, const char* cause) {
  if (!holds) throw std::invalid_argument(path + " " + cause);
}

template <typename Json, typename Value>
void read(const Json& json, const std::string& path, Value& value, Curves& curves) {
  if constexpr (std::is_same_v<Value, bool>) {
    require(json.is_boolean(), path, "must be true or false");
    json.get_to(value);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    require(std::is_integral_v<Value> ? json.is_number_unsigned() : json.is_number(), path,
            "must be a number");
    json.get_to(value);
  } else if constexpr (std::is_enum_v<Value>) {
    const auto names = names_of(value);
    const auto found =
        std::find_if(names.begin(), names.end(), [&](const char* name) { return json == name; });
    require(found != names.end(), path, "is not a known choice");
    value = static_cast<Value>(found - names.begin());
  } else if constexpr (std::is_same_v<Value, Curve>) {
    CurveFields& curve = curves.emplace_back();
    read(json, path, curve, curves);
    value = {curve.keys.data(), static_cast<int32_t>(curve.keys.size()), curve.before, curve.after};
  } else if constexpr (requires { value.emplace_back(); }) {
    require(json.is_array(), path, "must be a list");
    for (const Json& item : json) read(item, path, value.emplace_back(), curves);
  } else if constexpr (requires { value.emplace(); }) {
    read(json, path, value.emplace(), curves);
  } else {
    require(json.is_object(), path, "must be an object");
    for (const auto& entry : json.items()) {
      bool is_known = false;
      visit_fields(value, [&](const char* name, auto& field) {
        if (entry.key() != name) return;
        is_known = true;
        read(entry.value(), path + "." + name, field, curves);
      });
      require(is_known, path + "." + entry.key(), "is not a known key");
    }
  }
}

}  // namespace json_detail

/// Keys that are left out keep their defaults. Throws std::invalid_argument, naming the key, for one that is
/// unknown or of the wrong type.
template <typename Json>
TunedWeapon read_weapon(const Json& json) {
  const auto curves = std::make_shared<json_detail::Curves>();
  TunedWeapon weapon;
  json_detail::read(json, "weapon", weapon, *curves);
  weapon.curve_keys = curves;
  return weapon;
}

}  // namespace skua
