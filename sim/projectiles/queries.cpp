#include "sim/projectiles/queries.h"

#include <algorithm>

#include "sim/arc.h"
#include "sim/scenario.h"

namespace skua::sim {
namespace {

constexpr double unbounded = 1e300;

/// In steps of the fastest projectile's flight: the usual radius of a search for impacts.
constexpr double impact_search_steps = 4;
/// In turning radii. keep_clear_of_terrain ignores any sphere beyond this.
constexpr double terrain_look_ahead = 8;

/// When in the step a projectile's arc first touches a body. A sharp turn is swept as several straight
/// pieces.
std::optional<double> time_of_touch(const World& world, const ProjectileState& flight, BodyIndex other) {
  constexpr double max_piece_turn = 0.02;  // radians
  constexpr double max_extra_pieces = 31;
  constexpr double reach_margin = 1.01;  // covers rounding in the early rejection
  const Body& body = world.body(flight.spec->body);
  const double step = world.step();
  const Capsule hull = world.sweep(other, body.step_start);
  // Most steps are far from a touch. The sum of a vector's parts bounds its length, with no square root.
  const auto at_most = [](Vec3 v) { return std::fabs(v.x) + std::fabs(v.y) + std::fabs(v.z); };
  const double reach = (at_most(body.velocity) + at_most(hull.velocity)) * step + at_most(hull.half_axis) +
                       hull.radius + body.radius;
  const Vec3 offset = hull.position - body.step_start;
  if (std::max({std::fabs(offset.x), std::fabs(offset.y), std::fabs(offset.z)}) > reach * reach_margin)
    return std::nullopt;
  const double step_distance = length(body.velocity) * step;
  const double turn = flight.spec->slips ? 0 : length(flight.angular_velocity) * step;
  const int pieces = 1 + static_cast<int>(std::min(turn / max_piece_turn, max_extra_pieces));
  const double span = step / pieces;
  Vec3 from = body.step_start;
  for (int piece = 1; piece <= pieces; ++piece) {
    const double start = span * (piece - 1);
    const Vec3 to =
        piece == pieces
            ? body.position
            : body.step_start + arc_of(flight.start_heading, flight.angular_velocity * (start + span)).chord *
                                    (step_distance * piece / pieces);
    Capsule moved = hull;
    moved.position += hull.velocity * start;
    const Touch touch = first_touch({from, (to - from) / span, body.radius}, moved, span);
    if (touch.status == Status::ok) return start + touch.time;
    from = to;
  }
  return std::nullopt;
}

std::optional<double> time_out_of_bounds(const World& world, const Body& body) {
  const Scenario& scenario = world.scenario();
  const double before = dot(body.step_start, scenario.up);
  const double after = dot(body.position, scenario.up);
  const double clamped =
      std::clamp(after, scenario.floor.value_or(-unbounded), scenario.ceiling.value_or(unbounded));
  // One that starts outside, as a torpedo dropped from the air does, may fly in.
  const bool crossed = clamped != after && (before - clamped) * (after - clamped) <= 0;
  return crossed ? std::optional(world.step() * (clamped - before) / (after - before)) : std::nullopt;
}

std::optional<double> time_to_ground(const World& world, const Body& body) {
  const std::optional<Ground>& ground = world.scenario().scenery.ground;
  if (!ground) return std::nullopt;
  const double before = body.step_start.z - ground->height_at(body.step_start);
  const double after = body.position.z - ground->height_at(body.position);
  if (!(after < 0)) return std::nullopt;
  return before > 0 ? world.step() * before / (before - after) : 0;
}

bool is_enemy(const Projectile& spec, const Body& own, const Body& other, BodyIndex index) {
  return index != spec.shooter && (own.team == 0 || own.team != other.team);
}

}  // namespace

WorldQueries::WorldQueries(const World& world) {
  for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
    const BodyKind kind = world.body(index).kind;
    if (kind == BodyKind::target || kind == BodyKind::decoy || kind == BodyKind::ship)
      targets_.push_back(index);
    if (kind == BodyKind::obstacle) obstacles_.push_back(index);
  }
  for (const Projectile& spec : world.scenario().projectiles) {
    max_step_distance_ =
        std::max(max_step_distance_, std::max(spec.speed, spec.homing.max_speed) * world.step());
    has_seekers_ = has_seekers_ || spec.seeker;
    if (spec.seeker) max_seeker_range_ = std::max(max_seeker_range_, spec.seeker->range);
  }
}

void WorldQueries::before_deciding(const World& world) {
  walls_ = world.scenario().scenery.walls_at(world.time());
  if (has_seekers_) scan_grid_.rebuild(world, targets_, max_seeker_range_ / 2);
  if (has_seekers_) impact_grid_.rebuild(world, targets_, max_step_distance_ * impact_search_steps);
  if (!obstacles_.empty())
    obstacle_grid_.rebuild(world, obstacles_, max_step_distance_ * impact_search_steps);
}

void WorldQueries::after_moving(const World& world) {
  if (has_seekers_) impact_grid_.rebuild(world, targets_, max_step_distance_ * impact_search_steps);
  if (!obstacles_.empty())
    obstacle_grid_.rebuild(world, obstacles_, max_step_distance_ * impact_search_steps);
}

bool WorldQueries::in_sight(const World& world, Vec3 from, Vec3 to) {
  const auto& near = obstacle_grid_.near((from + to) / 2, length(to - from) / 2);
  return std::none_of(near.begin(), near.end(), [&](BodyIndex index) {
    const Body& obstacle = world.body(index);
    return first_touch({from, to - from}, {world.near(obstacle.position, from), {}, obstacle.radius}, 1)
               .status == Status::ok;
  });
}

const std::vector<Contact>& WorldQueries::contacts_for(const World& world, const ProjectileState& flight,
                                                       const Chaser& chaser) {
  const SeekerSettings& seeker = *flight.spec->seeker;
  const BodyIndex target = flight.seeking.target_id != 0 ? flight.target() : flight.spec->target;
  contacts_.clear();
  const auto add = [&](BodyIndex index) {
    const Body& body = world.seen(index);
    const Vec3 position = world.near(body.position, chaser.position);
    contacts_.push_back({static_cast<uint32_t>(index + 1), body.team, position, body.velocity,
                         body.radius + world.body(flight.spec->body).radius, half_axis_of(body),
                         body.signature, obstacles_.empty() || in_sight(world, chaser.position, position)});
  };
  if (target != no_body && world.body(target).alive) add(target);
  const BodyIndex held = seeker.hold_lock ? flight.given_target : no_body;
  if (held != no_body && held != target && world.body(held).alive) add(held);
  if (!flight.seeking.scans_next && seeker.fuse_radius == 0) return contacts_;
  const double fuse_reach = seeker.fuse_radius + chaser.speed * world.step();
  const double scan_reach = seeker.range > 0 ? std::max(seeker.range, fuse_reach) : unbounded;
  for (const BodyIndex index : flight.seeking.scans_next ? scan_grid_.near(chaser.position, scan_reach)
                                                         : impact_grid_.near(chaser.position, fuse_reach)) {
    if (index != target && index != held) add(index);
  }
  return contacts_;
}

Terrain WorldQueries::terrain_for(const World& world, const ProjectileState& flight, const Chaser& chaser) {
  const Scenario& scenario = world.scenario();
  spheres_.clear();
  const double look_ahead =
      chaser.turn_rate > 0 ? terrain_look_ahead * chaser.speed / chaser.turn_rate + flight.spec->clearance
                           : 0;
  for (const BodyIndex index : obstacle_grid_.near(chaser.position, look_ahead)) {
    const Body& obstacle = world.body(index);
    spheres_.push_back(
        {world.near(obstacle.position, chaser.position), std::max(obstacle.radius, obstacle.length / 2)});
  }
  return {scenario.floor.has_value(),
          scenario.ceiling.has_value(),
          scenario.floor.value_or(0),
          scenario.ceiling.value_or(0),
          flight.spec->clearance + world.body(flight.spec->body).radius,
          spheres_.data(),
          static_cast<int32_t>(spheres_.size())};
}

Level WorldQueries::level_for(const World& world, ProjectileState& flight, const Chaser& chaser,
                              Vec3 aim_point) const {
  constexpr double ray_radii = 6;  // Turning radii: enough for an escape's turn and its straight run.
  const Projectile& spec = *flight.spec;
  const double radius = world.body(spec.body).radius;
  const double range = chaser.turn_rate > 0 ? ray_radii * chaser.speed / chaser.turn_rate : 0;
  Level level = world.scenario().scenery.level_with(flight.wall_sensor.sense(
      walls_, spec.ray_count, chaser.position, chaser.heading, aim_point - chaser.position, world.step(),
      {radius, range, spec.homing.plane_normal}));
  level.clearance = spec.clearance + radius;
  level.skim = spec.skims;
  return level;
}

std::optional<WorldQueries::Impact> WorldQueries::first_impact(const World& world, ProjectileState& flight) {
  const Projectile& spec = *flight.spec;
  const Body& body = world.body(spec.body);
  std::optional<Impact> first;
  const auto consider = [&](std::optional<double> time, BodyIndex other, bool is_hit,
                            const char* surface = "") {
    if (time && (!first || *time < first->time)) first = Impact{*time, other, is_hit, surface};
  };
  const double reach = length(body.position - body.step_start) + body.radius;
  if (!spec.seeker && world.body(spec.target).shown)
    consider(time_of_touch(world, flight, spec.target), spec.target, true);
  if (spec.seeker && flight.seeking.armed) {
    for (const BodyIndex index : impact_grid_.near(body.position, reach)) {
      if (is_enemy(spec, body, world.body(index), index))
        consider(time_of_touch(world, flight, index), index, true);
    }
  }
  flight.touching = flight.touching && first;
  if (flight.touching) first.reset();
  for (const BodyIndex index : obstacle_grid_.near(body.position, reach)) {
    consider(time_of_touch(world, flight, index), index, false);
  }
  consider(time_out_of_bounds(world, body), no_body, false, "floor or ceiling");
  consider(time_to_ground(world, body), no_body, false, "ground");
  if (walls_.empty()) return first;
  if (const auto share = share_to_wall(walls_, body.step_start, body.position, body.radius))
    consider(*share * world.step(), no_body, false, "wall");
  return first;
}

}  // namespace skua::sim
