#include "thrust/layout.h"

#include <limits>

namespace skua {
namespace thrust_detail {
namespace {

/// A gimbal that spools has a second fan, for the thrust that it cannot shed in one tick.
std::size_t fan_count_of(const Thruster& thruster) {
  if (!(thruster.gimbal > 0)) return 0;
  return thruster.spool_time > 0 ? 2 : 1;
}

std::size_t column_count_of(const Thruster& thruster) {
  if (!(thruster.gimbal > 0)) return thruster.min < 0 ? 2 : 1;
  const int rings = ring_count(thruster);
  int per_fan = 2;  // Idling, and the centre.
  for (int ring = 1; ring <= rings; ++ring) per_fan += spoke_count(thruster, ring, rings);
  return static_cast<std::size_t>(per_fan) * fan_count_of(thruster);
}

bool has_valid_ratings(const Thruster& thruster) {
  return thruster.max >= 0 && thruster.cost >= 0 && thruster.min >= -1 && thruster.min <= 0 &&
         all_fractions(thruster.health);
}

bool is_valid_gimbal(const Thruster& thruster) {
  constexpr double min_hinge_sine = 1e-6;  // A hinge along the thrust would not swivel it.
  if (!(thruster.gimbal > 0 && thruster.gimbal <= pi / 2 && thruster.min == 0 && is_valid(thruster.hinge)))
    return false;
  return thruster.hinge == Vec3{} ||
         length(cross(unit(thruster.hinge), unit(thruster.direction))) > min_hinge_sine;
}

/// For a thruster that swivels or spools.
bool has_valid_mechanism(const Thruster& thruster) {
  return all_non_negative(thruster.spool_time) && !(thruster.on_off && thruster.spool_time > 0) &&
         (thruster.gimbal == 0 || is_valid_gimbal(thruster)) &&
         is_valid_squared_length(dot(thruster.direction, thruster.direction));
}

}  // namespace

int ring_count(const Thruster& thruster) {
  // Close enough that the fan's convex hull is within 0.1% of a hinge's arc, and 1% of a cone.
  constexpr double hinge_spacing = degrees(4);
  constexpr double cone_spacing = degrees(8);
  const double spacing = thruster.hinge == Vec3{} ? cone_spacing : hinge_spacing;
  return static_cast<int>(std::ceil(std::min(thruster.gimbal, pi / 2) / spacing));
}

// Each count is a multiple of four, which keeps a cone symmetric. The rim sets the reach sideways, so it is
// dense.
int spoke_count(const Thruster& thruster, int ring, int rings) {
  constexpr int min_rim_spokes = 32;
  constexpr int max_spokes = 40;
  if (thruster.hinge != Vec3{}) return 2;
  return std::clamp(4 * (ring + 1), ring == rings ? min_rim_spokes : 0, max_spokes);
}

std::optional<LayoutSummary> summarise_layout(const Layout& layout) {
  if (!is_valid_thruster_list(layout.thrusters, layout.thruster_count)) return std::nullopt;
  std::size_t column_count = 1;
  std::size_t fan_count = 0;
  bool spools = false;
  double squared_arms = 0;
  double highest_cost = 0;
  double strongest = 0;
  double total_force = 0;
  const Vec3 centre = layout.centre;
  for (const Thruster& thruster : thrusters_of(layout)) {
    if (!has_valid_ratings(thruster)) return std::nullopt;
    const Vec3 arm = thruster.position - centre;
    squared_arms += dot(arm, arm);
    highest_cost = std::max(highest_cost, thruster.cost);
    strongest = std::max(strongest, max_force(thruster));
    total_force += max_force(thruster);
    if (thruster.gimbal == 0 && thruster.spool_time == 0) {
      column_count += thruster.min < 0 ? 2 : 1;
      continue;
    }
    if (!has_valid_mechanism(thruster)) return std::nullopt;
    column_count += column_count_of(thruster);
    fan_count += fan_count_of(thruster);
    spools = spools || thruster.spool_time > 0;
  }
  // Any position, force or cost that is not a valid number shows in these sums.
  constexpr double max_squared_arms = max_input * max_input;
  if (!(squared_arms <= max_squared_arms) || !all_valid(centre, total_force, highest_cost))
    return std::nullopt;

  constexpr double min_squared_arms = 1e-200;  // Below this, every thruster is at the centre.
  Units units;
  units.force = all_positive(strongest) ? strongest : 1;
  units.length = squared_arms > min_squared_arms ? std::sqrt(squared_arms / layout.thruster_count) : 1;
  units.inverse_force = 1 / units.force;
  units.inverse_length = 1 / units.length;
  units.inverse_cost = all_positive(highest_cost) ? 1 / highest_cost : 0;
  // No arm is longer than sqrt(count) units, so no wrench is longer than 1 + sqrt(count) per unit of force.
  constexpr double one_with_margin = 1.5;
  const double max_wrench = std::max(total_force * units.inverse_force, 1.0) *
                            (one_with_margin + std::sqrt(static_cast<double>(layout.thruster_count)));
  return LayoutSummary{units, max_wrench, column_count, fan_count, spools};
}

int64_t scratch_for(std::size_t column_count, std::size_t fan_count) {
  constexpr int64_t column_doubles = (sizeof(Column) + 2 * sizeof(Ramp)) / sizeof(double);
  // A fan holds a pointer, so its size varies by platform. The count of scratch must not.
  constexpr int64_t fan_doubles = 9;
  static_assert(sizeof(Fan) <= fan_doubles * sizeof(double));
  return static_cast<int64_t>(column_count) * column_doubles + static_cast<int64_t>(fan_count) * fan_doubles;
}

int64_t scratch_for(const Thruster& thruster) {
  return scratch_for(column_count_of(thruster), fan_count_of(thruster));
}

int32_t total_scratch(int64_t for_thrusters) {
  return static_cast<int32_t>(
      std::min<int64_t>(for_thrusters + scratch_for(1, 0), std::numeric_limits<int32_t>::max()));
}

}  // namespace thrust_detail

int32_t thrust_scratch_count(const Layout& layout) {
  using namespace thrust_detail;
  if (!is_valid_thruster_list(layout.thrusters, layout.thruster_count)) return 0;
  int64_t count = 0;
  for (const Thruster& thruster : thrusters_of(layout)) count += scratch_for(thruster);
  return total_scratch(count);
}

}  // namespace skua
