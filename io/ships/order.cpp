#include "io/ships/order.h"

#include <algorithm>

namespace skua::io {
namespace {

Choices<OrderReader>& order_kinds() {
  static Choices<OrderReader> all;
  return all;
}

}  // namespace

sim::BodyIndex OrderKeys::other(std::string_view key) const {
  const sim::BodyIndex body = roster.named_by(keys, key);
  if (body == ship.body) keys.fail(key, "must not name the ship itself");
  return body;
}

bool add_order(const char* kind, OrderReader reader) {
  order_kinds().emplace_back(kind, reader);
  std::sort(order_kinds().begin(), order_kinds().end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  return true;
}

sim::Order read_order(const OrderKeys& given) { return given.keys.choice("kind", order_kinds())(given); }

ApproachSettings read_approach(Table& keys) {
  ApproachSettings settings;
  keys.read("distance", settings.distance, positive);
  keys.read("speed", settings.speed, positive);
  keys.read("closing_speed", settings.closing_speed, not_negative);
  keys.read("clearance", settings.clearance, not_negative);
  keys.read_direction("heading", settings.heading);
  return settings;
}

}  // namespace skua::io
