#include "io/ships/orbit_keys.h"

namespace skua::io {

sim::Planet read_planet(Table& keys, sim::BodyIndex index, const sim::Body& body) {
  sim::Planet planet{index};
  bool arcade = false;
  keys.read("arcade", arcade);
  if (arcade) {
    if (body.radius < positive.low) keys.fail("radius", "an arcade planet needs a radius above 0");
    if (keys.has("mu")) keys.fail("mu", "cannot be given for an arcade planet, which has no gravity");
    planet.arcade_normal = {0, 0, 1};
    keys.read_direction("normal", planet.arcade_normal);
    return planet;
  }
  planet.mu = keys.number("mu", not_negative);
  if (auto air = keys.optional_table("air")) {
    planet.air_height = air->number("height", positive);
    planet.air_drag = air->number("drag", not_negative);
    air->read("scale", planet.air_scale, positive);
  }
  return planet;
}

void read_hurry_and_work(Table& keys, double& hurry, int32_t& work) {
  if (const Value* given = keys.find("hurry"))
    hurry = given->kind == Value::Kind::boolean ? given->number : keys.number("hurry", share);
  keys.read("work", work, {1});
}

OrbitSettings read_orbit_settings(Table& keys) {
  OrbitSettings settings;
  read_hurry_and_work(keys, settings.hurry, settings.work);
  keys.read("headroom", settings.headroom, not_negative);
  keys.read("tolerance", settings.tolerance, {1e-6, 0.1});
  return settings;
}

}  // namespace skua::io
