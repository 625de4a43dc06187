#include "sim/body_grid.h"

#include <algorithm>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

constexpr std::size_t few_bodies = 4;  ///< Up to this many are quicker to test one by one.

}  // namespace

void BodyGrid::rebuild(const World& world, const std::vector<BodyIndex>& among, double usual_radius) {
  members_.clear();
  points_.swap(earlier_points_);
  points_.clear();
  largest_reach_ = 0;
  for (const BodyIndex index : among) {
    const Body& body = world.body(index);
    if (!body.alive) continue;
    members_.push_back(index);
    points_.push_back(body.position);
    const double step_distance =
        (length(body.velocity) + length(body.acceleration) * world.step()) * world.step();
    largest_reach_ = std::max(largest_reach_, std::max(body.radius, body.length / 2) + step_distance);
  }
  // Bodies rarely move between the end of one step and the start of the next, and most obstacles never do.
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

const std::vector<BodyIndex>& BodyGrid::near(Vec3 centre, double radius) {
  if (members_.size() <= few_bodies) return members_;
  const int32_t count =
      find_near(grid_.data(), static_cast<int32_t>(grid_.size()), centre, radius + largest_reach_,
                found_.data(), static_cast<int32_t>(found_.size()));
  result_.resize(static_cast<std::size_t>(count));
  for (std::size_t i = 0; i < result_.size(); ++i) result_[i] = members_[static_cast<std::size_t>(found_[i])];
  return result_;
}

}  // namespace skua::sim
