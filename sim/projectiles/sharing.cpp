#include "sim/projectiles/sharing.h"

#include <algorithm>
#include <map>
#include <vector>

#include "skua/assign.h"

namespace skua::sim {
namespace {

using Sharers = std::vector<ProjectileState*>;

/// The team's enemies, but for decoys and the ships that fired. An id is a body's index plus 1.
std::vector<AssignTarget> enemies_of(const World& world, int32_t team, const Sharers& sharers) {
  const Vec3 origin = world.body(sharers.front()->spec->body).position;
  std::vector<AssignTarget> targets;
  for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
    const Body& body = world.body(index);
    const bool is_prey = body.kind == BodyKind::target || body.kind == BodyKind::ship;
    if (!is_prey || !body.alive || body.signature == 0 || (team != 0 && body.team == team)) continue;
    const auto fired = [&](const ProjectileState* flight) { return flight->spec->shooter == index; };
    if (std::any_of(sharers.begin(), sharers.end(), fired)) continue;
    const Body& seen = world.seen(index);
    targets.push_back({.id = static_cast<uint32_t>(index + 1),
                       .position = world.near(seen.position, origin),
                       .velocity = seen.velocity,
                       .hit_points = static_cast<double>(std::max(body.hit_points, 1))});
  }
  return targets;
}

void share_within_team(const World& world, int32_t team, const Sharers& sharers) {
  const Vec3 origin = world.body(sharers.front()->spec->body).position;
  std::vector<Attacker> attackers;
  std::vector<Assignment> assignments;
  for (const ProjectileState* flight : sharers) {
    const Body& body = world.body(flight->spec->body);
    const SeekerSettings seeker = flight->spec->seeker.value_or(SeekerSettings{});
    attackers.push_back(
        {.position = world.near(body.position, origin),
         .heading = body.heading,
         .turn_rate = flight->spec->turn_rate,
         .speed = std::max({flight->speed, flight->spec->homing.max_speed, length(body.velocity)}),
         .range = seeker.range,
         .arc_axis = body.heading,
         .cone = seeker.cone > 0 ? seeker.cone : pi});
    assignments.push_back({.target_id = static_cast<uint32_t>(flight->given_target + 1)});
  }
  const std::vector<AssignTarget> targets = enemies_of(world, team, sharers);
  const auto count = static_cast<int32_t>(attackers.size());
  const auto target_count = static_cast<int32_t>(targets.size());
  const int32_t scratch_count = assign_scratch_count(count, target_count);
  std::vector<double> scratch(static_cast<std::size_t>(scratch_count));
  const AssignResult result = assign_targets(attackers.data(), count, targets.data(), target_count,
                                             assignments.data(), count, scratch.data(), scratch_count);
  if (result.status == Status::invalid) return;
  for (std::size_t i = 0; i < sharers.size(); ++i) {
    const uint32_t id = assignments[i].target_id;
    sharers[i]->given_target = id != 0 ? id - 1 : no_body;
  }
}

}  // namespace

void share_targets(const World& world, std::span<ProjectileState> flights) {
  std::map<int32_t, Sharers> teams;
  for (ProjectileState& flight : flights) {
    const Body& body = world.body(flight.spec->body);
    if (flight.spec->shares_targets && body.alive) teams[body.team].push_back(&flight);
  }
  for (const auto& [team, sharers] : teams) share_within_team(world, team, sharers);
}

}  // namespace skua::sim
