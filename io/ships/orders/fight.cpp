#include "io/ships/guns.h"
#include "io/ships/order.h"
#include "sim/ships/orders.h"

namespace skua::io {
namespace {

sim::Order read_attack(const OrderKeys& given) {
  if (!given.ship.gun) given.keys.fail("kind", "an attack needs the ship to have a gun");
  return sim::attack_order(given.keys.has("target") ? given.other() : sim::no_body);
}

sim::Order read_broadside(const OrderKeys& given) {
  Table& keys = given.keys;
  const sim::BodyIndex enemy = given.other();
  BroadsideSettings settings{keys.number("range", positive)};
  keys.read("tolerance", settings.tolerance, {0.001, 0.999});
  std::vector<WeaponArc> arcs;
  for (Table& each : keys.tables("arcs", limits::list_entries)) {
    arcs.push_back({read_ship_direction(each)});
    each.read_angle("cone", arcs.back().cone, {1e-3, 180});
  }
  if (arcs.empty()) arcs = {{{0, 1, 0}}, {{0, -1, 0}}};
  return sim::broadside_order(enemy, std::move(arcs), settings);
}

sim::Order read_face(const OrderKeys& given) {
  Table& keys = given.keys;
  std::vector<sim::BodyIndex> dangers;
  if (const Value* names = keys.find("dangers")) {
    if (names->kind != Value::Kind::list || names->items.empty())
      keys.fail("dangers", "must be a list of names");
    if (names->items.size() > limits::list_entries)
      keys.fail("dangers", "is " + limits::over(limits::list_entries, "entries"));
    for (const Value& name : names->items) dangers.push_back(given.roster.named(name.text, keys, "dangers"));
  } else {
    dangers.push_back(given.other());
  }
  std::vector<Face> faces;
  for (Table& each : keys.tables("faces", limits::list_entries)) {
    faces.push_back({read_ship_direction(each)});
    each.read("strength", faces.back().strength, not_negative);
  }
  if (faces.empty()) faces.emplace_back();
  return sim::face_order(std::move(dangers), std::move(faces));
}

const bool fight_added = add_order("attack", read_attack) && add_order("broadside", read_broadside) &&
                         add_order("face", read_face);

}  // namespace
}  // namespace skua::io
