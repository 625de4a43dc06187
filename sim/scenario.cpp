#include "sim/scenario.h"

#include <algorithm>
#include <set>

#include "skua/vector.h"

namespace skua::sim {
namespace {

/// Whether a motion keeps a body that starts in a plane within it, unless it is a track.
bool keeps_to_plane(const Motion& motion, Vec3 normal, Vec3 up) {
  if (motion.kind == Motion::Kind::straight) return dot(motion.acceleration, normal) == 0;
  const auto is_level = [](const HelmOrder& order) { return order.climb == 0; };
  return motion.flat && motion.kind != Motion::Kind::swing &&
         cross(unit(motion.axis, up), normal) == Vec3{} &&
         std::all_of(motion.orders.begin(), motion.orders.end(), is_level);
}

bool is_flat_across(const Scenario& scenario, Vec3 normal) {
  std::optional<double> height;
  const auto is_in_plane = [&](Vec3 point) {
    if (!height) height = dot(point, normal);
    return dot(point, normal) == *height;
  };
  // A position that is counted from another body, or that a track overrides, must only be level.
  std::vector<bool> is_offset(scenario.bodies.size());
  for (const Projectile& spec : scenario.projectiles) is_offset[spec.body] = spec.shooter != no_body;
  std::set<const void*> tracks_seen;
  for (const Script& script : scenario.scripts) {
    const auto& track = script.motion.track;
    is_offset[script.body] = track || script.dropped_by != no_body;
    if (!track && !keeps_to_plane(script.motion, normal, unit(scenario.up, {0, 0, 1}))) return false;
    if (track && tracks_seen.insert(track.get()).second &&
        !std::all_of(track->begin(), track->end(),
                     [&](const TrackPoint& row) { return is_in_plane(row.position); })) {
      return false;
    }
  }
  for (BodyIndex i = 0; i < scenario.bodies.size(); ++i) {
    const Body& body = scenario.bodies[i];
    const bool placed = is_offset[i] ? dot(body.position, normal) == 0 : is_in_plane(body.position);
    if (!placed || dot(body.velocity, normal) != 0 || dot(body.heading, normal) != 0) return false;
  }
  return true;
}

}  // namespace

Vec3 find_plane_normal(const Scenario& scenario) {
  for (const Vec3 normal : {scenario.up, Vec3{0, 0, 1}}) {
    if (normal != Vec3{} && is_flat_across(scenario, normal)) return normal;
  }
  return {};
}

double work_a_step(const Scenario& scenario) {
  const auto size = [](const auto& items) { return static_cast<double>(items.size()); };
  double work = size(scenario.bodies) + size(scenario.fleet.ships) * size(scenario.fleet.planets);
  const double walls = size(scenario.scenery.walls);
  work += walls;
  for (const Projectile& spec : scenario.projectiles) work += walls * (1 + spec.ray_count);
  for (const Ship& ship : scenario.fleet.ships) {
    work += walls * (1 + ship.ray_count);
    if (ship.hull) work += size(ship.hull->thrusters) + size(ship.hull->failures);
    if (!ship.gun) continue;
    // Each of its rounds is tested against every body, and seen by every pilot.
    constexpr double planning_work = 10;
    const double flight = std::min(ship.gun->shot.lifetime, scenario.duration);
    const double rounds = flight / std::max(ship.gun->reload, scenario.step) + 1;
    work += planning_work + (rounds + size(scenario.fleet.ships)) * size(scenario.bodies);
  }
  for (const Script& script : scenario.scripts) {
    if (script.motion.kind == Motion::Kind::dodge) work += size(scenario.projectiles);
  }
  const double in_sight = size(scenario.bodies) - size(scenario.projectiles);
  for (const Projectile& spec : scenario.projectiles) {
    if (spec.seeker && spec.seeker->range == 0)
      work += in_sight * scenario.step / std::max(spec.seeker->scan_interval, scenario.step);
  }
  return work;
}

}  // namespace skua::sim
