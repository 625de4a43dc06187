// A ship finds its way out of a U-shaped bay: first told of the walls, and then finding them with rays.
#include <skua/pilot.h>
#include <skua/vector.h>

#include <array>
#include <cstdio>

namespace {

constexpr double dt = 1.0 / 30;
constexpr skua::Vec2 goal{400, 0};
constexpr skua::Craft2D start{
    .acceleration = 25, .turn_rate = skua::degrees(120), .max_speed = 60, .radius = 4};

constexpr std::array<skua::Vec2, 8> bay{
    {{-80, 60}, {80, 60}, {80, -60}, {-80, -60}, {-80, -70}, {90, -70}, {90, 70}, {-80, 70}}};

/// Stands in for a physics engine's ray cast.
void cast_ray(skua::Probe& probe) {
  const skua::Vec2 from = skua::vec2(probe.from);
  const skua::Vec2 ray = skua::vec2(probe.to) - from;
  double nearest = 1;
  for (std::size_t i = 0; i < bay.size(); ++i) {
    const skua::Vec2 edge = bay[(i + 1) % bay.size()] - bay[i];
    if (cross(ray, edge) == 0) continue;
    const double along_ray = cross(bay[i] - from, edge) / cross(ray, edge);
    const double along_edge = cross(bay[i] - from, ray) / cross(ray, edge);
    if (along_ray < 0 || along_ray > nearest || along_edge < 0 || along_edge > 1) continue;
    nearest = along_ray;
    probe.hit = true;
    probe.point = skua::vec3(from + ray * along_ray);
    probe.normal = {edge.y, -edge.x, 0};
    if (dot(skua::vec2(probe.normal), ray) > 0) probe.normal = -probe.normal;
  }
}

bool hits_wall(skua::Vec2 from, skua::Vec2 to) {
  skua::Probe path{skua::vec3(from), skua::vec3(to)};
  cast_ray(path);
  return path.hit;
}

bool escape(bool by_rays) {
  skua::Craft2D ship = start;
  skua::PilotMemory pilot;
  skua::AvoidMemory avoidance;
  // [rays]
  std::array<skua::Probe, 4> probes;  // keep all three from tick to tick
  std::array<skua::Shape, 48> shapes;
  skua::ProbeMemory probing;
  // [/rays]
  if (!by_rays) skua::polygon_walls(bay.data(), bay.size(), {}, shapes.data(), shapes.size());

  for (int tick = 0; tick * dt < 120; ++tick) {
    if (by_rays) {
      // [probe]
      skua::probe_level(skua::vec3(ship.position), skua::vec3(ship.velocity),
                        skua::vec3(goal - ship.position), probes.data(), probes.size(), shapes.data(),
                        shapes.size(), probing, dt,
                        {.radius = ship.radius, .range = 300, .plane_normal = {0, 0, 1}});
      for (skua::Probe& probe : probes) cast_ray(probe);  // yours: sets hit, point and normal
      // [/probe]
    }
    const skua::Vec2 before = ship.position;
    // [tick]
    auto move = skua::arrive_2d(ship, goal, pilot, dt, {.distance = 5});
    move = skua::keep_clear_of_shapes_2d(ship, move, nullptr, 0, shapes.data(), shapes.size(), avoidance, dt);
    ship = skua::move_craft_2d(ship, move, dt);
    // [/tick]
    if (hits_wall(before, ship.position)) return false;
    if (move.arrived) {
      std::printf("%s, it arrives after %.1f s\n", by_rays ? "By rays" : "Told of the walls", tick * dt);
      return true;
    }
  }
  return false;
}

}  // namespace

int main() { return escape(false) && escape(true) ? 0 : 1; }
