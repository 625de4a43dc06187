#include <algorithm>

#include "sim/arc.h"
#include "sim/projectiles/flight.h"
#include "sim/scenario.h"

namespace skua::sim {
namespace {

constexpr double everywhere = 1e300;
constexpr std::size_t few_bodies = 4;  ///< So many bodies need no grid.

/// When in the step a projectile's arc first touches a body. A sharp turn is tried piece by piece.
std::optional<double> time_of_touch(const World& world, const Flight& flight, BodyIndex other) {
  constexpr double longest_turn_a_piece = 0.02;
  const Body& body = world.body(flight.spec->body);
  const double step = world.step();
  const Capsule hull = world.sweep(other, body.step_start);
  const double stride = length(body.velocity) * step;
  const double reach =
      stride + length(hull.velocity) * step + length(hull.half_axis) + hull.radius + body.radius;
  if (length(hull.position - body.step_start) > reach * 1.01) return std::nullopt;
  const double turn = flight.spec->slips ? 0 : length(flight.spin) * step;
  const int pieces = 1 + static_cast<int>(std::min(turn / longest_turn_a_piece, 31.0));
  const double span = step / pieces;
  Vec3 from = body.step_start;
  for (int piece = 1; piece <= pieces; ++piece) {
    const double start = span * (piece - 1);
    const Vec3 to = piece == pieces
                        ? body.position
                        : body.step_start + arc_of(flight.start_heading, flight.spin * (start + span)).chord *
                                                (stride * piece / pieces);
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
  const double held =
      std::clamp(after, scenario.floor.value_or(-everywhere), scenario.ceiling.value_or(everywhere));
  // One that starts outside, as a torpedo dropped from the air does, may fly in.
  const bool crossed = held != after && (before - held) * (after - held) <= 0;
  return crossed ? std::optional(world.step() * (held - before) / (after - before)) : std::nullopt;
}

bool is_enemy(const Projectile& spec, const Body& own, const Body& other, BodyIndex index) {
  return index != spec.shooter && (own.team == 0 || own.team != other.team);
}

}  // namespace

void Neighbourhood::rebuild(const World& world, const std::vector<BodyIndex>& among, double usual_radius) {
  members_.clear();
  points_.swap(earlier_points_);
  points_.clear();
  largest_reach_ = 0;
  for (const BodyIndex index : among) {
    const Body& body = world.body(index);
    if (!body.alive) continue;
    members_.push_back(index);
    points_.push_back(body.position);
    const double stride = (length(body.velocity) + length(body.acceleration) * world.step()) * world.step();
    largest_reach_ = std::max(largest_reach_, std::max(body.radius, body.length / 2) + stride);
  }
  // Seldom has anything moved between the end of one step and the start of the next, and rocks never do.
  const auto is_same = [](Vec3 a, Vec3 b) { return a == b; };
  if (points_.size() <= few_bodies ||
      std::equal(points_.begin(), points_.end(), earlier_points_.begin(), earlier_points_.end(), is_same))
    return;
  const auto count = static_cast<int32_t>(points_.size());
  grid_.resize(static_cast<std::size_t>(grid_scratch_count(count)));
  found_.resize(points_.size());
  build_grid(points_.data(), count, std::clamp(2 * (usual_radius + largest_reach_), 1e-90, 1e90),
             world.scenario().wrap, grid_.data(), static_cast<int32_t>(grid_.size()));
}

const std::vector<BodyIndex>& Neighbourhood::near(Vec3 centre, double radius) {
  if (members_.size() <= few_bodies) return members_;
  const int32_t count =
      find_near(grid_.data(), static_cast<int32_t>(grid_.size()), centre, radius + largest_reach_,
                found_.data(), static_cast<int32_t>(found_.size()));
  result_.resize(static_cast<std::size_t>(count));
  for (std::size_t i = 0; i < result_.size(); ++i) result_[i] = members_[static_cast<std::size_t>(found_[i])];
  return result_;
}

Surroundings::Surroundings(const World& world) {
  for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
    const BodyKind kind = world.body(index).kind;
    if (kind == BodyKind::target || kind == BodyKind::decoy || kind == BodyKind::ship)
      huntable_.push_back(index);
    if (kind == BodyKind::obstacle) obstacles_.push_back(index);
  }
  for (const Projectile& spec : world.scenario().projectiles) {
    longest_stride_ = std::max(longest_stride_, std::max(spec.speed, spec.homing.max_speed) * world.step());
    has_seekers_ = has_seekers_ || spec.seeker;
    if (spec.seeker) longest_range_ = std::max(longest_range_, spec.seeker->range);
  }
}

void Surroundings::before_deciding(const World& world) {
  if (has_seekers_) for_scans_.rebuild(world, huntable_, longest_range_ / 2);
  if (has_seekers_) for_touches_.rebuild(world, huntable_, longest_stride_ * 4);
  if (!obstacles_.empty()) of_obstacles_.rebuild(world, obstacles_, longest_stride_ * 4);
}

void Surroundings::after_moving(const World& world) {
  if (has_seekers_) for_touches_.rebuild(world, huntable_, longest_stride_ * 4);
  if (!obstacles_.empty()) of_obstacles_.rebuild(world, obstacles_, longest_stride_ * 4);
}

bool Surroundings::in_sight(const World& world, Vec3 from, Vec3 to) {
  const auto& near = of_obstacles_.near((from + to) / 2, length(to - from) / 2);
  return std::none_of(near.begin(), near.end(), [&](BodyIndex index) {
    const Body& obstacle = world.body(index);
    return first_touch({from, to - from}, {world.near(obstacle.position, from), {}, obstacle.radius}, 1)
               .status == Status::ok;
  });
}

const std::vector<Contact>& Surroundings::contacts_for(const World& world, const Flight& flight,
                                                       const Chaser& chaser) {
  const SeekerSettings& seeker = *flight.spec->seeker;
  const BodyIndex target = flight.seeking.target_id != 0 ? flight.target() : flight.spec->target;
  contacts_.clear();
  const auto add = [&](BodyIndex index) {
    const Body& body = world.body(index);
    const Vec3 position = world.near(body.position, chaser.position);
    contacts_.push_back({static_cast<uint32_t>(index + 1), body.team, position, body.velocity,
                         body.radius + world.body(flight.spec->body).radius, half_axis_of(body),
                         body.signature, obstacles_.empty() || in_sight(world, chaser.position, position)});
  };
  if (target != no_body && world.body(target).alive) add(target);
  if (!flight.seeking.scans_next && seeker.fuse_radius == 0) return contacts_;
  const double fuse_reach = seeker.fuse_radius + chaser.speed * world.step();
  const double scan_reach = seeker.range > 0 ? std::max(seeker.range, fuse_reach) : everywhere;
  for (const BodyIndex index : flight.seeking.scans_next ? for_scans_.near(chaser.position, scan_reach)
                                                         : for_touches_.near(chaser.position, fuse_reach)) {
    if (index != target) add(index);
  }
  return contacts_;
}

Terrain Surroundings::terrain_for(const World& world, const Flight& flight, const Chaser& chaser) {
  const Scenario& scenario = world.scenario();
  spheres_.clear();
  const double look_ahead =
      chaser.turn_rate > 0 ? 8 * chaser.speed / chaser.turn_rate + flight.spec->clearance : 0;
  for (const BodyIndex index : of_obstacles_.near(chaser.position, look_ahead)) {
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

std::optional<Surroundings::Strike> Surroundings::first_strike(const World& world, Flight& flight) {
  const Projectile& spec = *flight.spec;
  const Body& body = world.body(spec.body);
  std::optional<Strike> first;
  const auto consider = [&](std::optional<double> time, BodyIndex other, bool is_hit) {
    if (time && (!first || *time < first->time)) first = Strike{*time, other, is_hit};
  };
  const double reach = length(body.position - body.step_start) + body.radius;
  if (!spec.seeker && world.body(spec.target).shown)
    consider(time_of_touch(world, flight, spec.target), spec.target, true);
  if (spec.seeker && flight.seeking.armed) {
    for (const BodyIndex index : for_touches_.near(body.position, reach)) {
      if (is_enemy(spec, body, world.body(index), index))
        consider(time_of_touch(world, flight, index), index, true);
    }
  }
  flight.touching = flight.touching && first;
  if (flight.touching) first.reset();
  for (const BodyIndex index : of_obstacles_.near(body.position, reach)) {
    consider(time_of_touch(world, flight, index), index, false);
  }
  consider(time_out_of_bounds(world, body), no_body, false);
  return first;
}

}  // namespace skua::sim
