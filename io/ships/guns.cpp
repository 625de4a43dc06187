#include "io/ships/guns.h"

#include "skua/vector.h"

namespace skua::io {
namespace {

sim::Gun read_fixed_gun(Table& keys) {
  sim::Gun gun;
  gun.shot.speed = keys.number("speed", positive);
  gun.shot.lifetime = keys.number("lifetime", positive);
  keys.read("inherit_share", gun.shot.inherit_share, share);
  keys.read("reload", gun.reload, not_negative);
  keys.read("ammunition", gun.ammunition, {1});
  const bool has_bearing = keys.has("bearing");
  if (keys.has("direction") || has_bearing) gun.direction = read_ship_direction(keys);
  return gun;
}

}  // namespace

const Choices<CombatStyle>& combat_styles() {
  static const Choices<CombatStyle> all{{"duellist", CombatStyle::duellist},
                                        {"hit_and_run", CombatStyle::hit_and_run},
                                        {"keep_range", CombatStyle::keep_range},
                                        {"break_off", CombatStyle::break_off}};
  return all;
}

Vec3 read_ship_direction(Table& keys) {
  if (keys.has("direction") && keys.has("bearing"))
    keys.fail("bearing", "give a bearing or a direction, not both");
  return keys.has("direction") ? keys.direction("direction")
                               : vec3(direction_at(keys.angle("bearing", {-360, 360})));
}

void read_gun_and_pilot(Table& keys, sim::Ship& ship) {
  if (auto gun = keys.optional_table("gun")) ship.gun = read_fixed_gun(*gun);
  keys.read("skill", ship.pilot.skill, share);
  keys.read("style", ship.pilot.style, combat_styles());
  keys.read("range", ship.pilot.range, positive);
  keys.read("break_off_health", ship.pilot.break_off_health, share);
  keys.read("min_hit_chance", ship.pilot.min_hit_chance, share);
}

}  // namespace skua::io
