// Torpedoes fired on every bearing at once would form a circle that grows from the launcher. In one step it
// sweeps a ring, and the bearings that hit are those of the part of the hull within that ring. Their extremes
// are at the hull's corners, or where its sides cross the ring's edges.
//
// Positions in this file are relative to the launcher.
#include "salvo/bearings.h"

#include <array>

namespace skua::salvo_detail {
namespace {

/// Tracks the most clockwise and most anticlockwise of some points, which must span less than half a turn.
class AngularBounds {
 public:
  void add(Vec2 point) {
    if (empty_ || cross(right_, point) < 0) right_ = point;
    if (empty_ || cross(left_, point) > 0) left_ = point;
    empty_ = false;
  }

  [[nodiscard]] BearingInterval interval(Vec2 reference, double distance) const {
    if (empty_) return {};
    const double low = angle_from(reference, right_);
    return {low, low + atan2(std::fabs(cross(right_, left_)), dot(right_, left_)), distance};
  }

 private:
  Vec2 right_;
  Vec2 left_;
  bool empty_ = true;
};

/// Anticlockwise, from the left of the bow.
std::array<Vec2, 4> corners_of(Vec2 centre, Vec2 heading, const HullBox& hull) {
  const Vec2 forward = heading * hull.half_length;
  const Vec2 left = left_perpendicular(heading) * hull.half_beam;
  return {centre + forward + left, centre - forward + left, centre - forward - left, centre + forward - left};
}

bool contains_launcher(Vec2 centre, Vec2 heading, const HullBox& hull) {
  return std::fabs(dot(heading, centre)) <= hull.half_length &&
         std::fabs(cross(heading, centre)) <= hull.half_beam;
}

/// Adds the points at which the hull's sides cross a circle round the launcher.
void add_circle_crossings(const std::array<Vec2, 4>& corners, Vec2 heading, const HullBox& hull,
                          double radius, AngularBounds& bounds) {
  Vec2 side_direction = -heading;
  for (std::size_t i = 0; i < corners.size(); ++i, side_direction = left_perpendicular(side_direction)) {
    const Vec2 corner = to_local(side_direction, corners[i]);
    if (std::fabs(corner.y) > radius) continue;
    const double half_chord = std::sqrt(radius * radius - corner.y * corner.y);
    const double side_length = 2 * (i % 2 == 0 ? hull.half_length : hull.half_beam);
    for (const double along : {-half_chord - corner.x, half_chord - corner.x}) {
      if (along >= 0 && along <= side_length) bounds.add(corners[i] + side_direction * along);
    }
  }
}

/// The distances that a torpedo covers in one step.
struct Ring {
  double inner;
  double width;

  [[nodiscard]] double outer() const { return inner + width; }
};

BearingInterval stationary_hit_bearings(const Launcher& launcher, Vec2 reference, Ring ring,
                                        const HullPlacement& placement, const HullBox& hull) {
  const Vec2 centre = placement.centre - launcher.position;
  const double inner = std::max(ring.inner, launcher.arming_distance);
  const double outer = std::min(ring.outer(), launcher.range);
  const double distance_squared = dot(centre, centre);
  const double min_distance = std::max(inner - hull.radius, 0.0);
  const double max_distance = outer + hull.radius;
  if (inner >= outer || distance_squared > max_distance * max_distance ||
      distance_squared < min_distance * min_distance)
    return {};
  if (contains_launcher(centre, placement.heading, hull))
    return inner == 0 ? BearingInterval{-pi, pi} : BearingInterval{};

  const double distance = std::sqrt(distance_squared);
  const auto corners = corners_of(centre, placement.heading, hull);
  AngularBounds bounds;
  for (const Vec2 corner : corners) {
    if (dot(corner, corner) >= inner * inner && dot(corner, corner) <= outer * outer) bounds.add(corner);
  }
  for (const double radius : {inner, outer}) {
    if (std::fabs(distance - radius) < hull.radius)
      add_circle_crossings(corners, placement.heading, hull, radius, bounds);
  }
  return bounds.interval(reference, distance);
}

/// The whole hit is counted in the step in which the circle passes the hull's centre. Each corner is moved to
/// where it is when the circle passes it, which may be a little before or after that step.
BearingInterval moving_hit_bearings(const Launcher& launcher, Vec2 reference, Ring ring,
                                    const HullPlacement& placement, const HullBox& hull) {
  // Each is a Newton step that uses the centre's closing speed as the slope.
  constexpr int lead_iterations = 2;
  // If the torpedo hardly gains on the ship, the lead is cut off at a step plus the time to run this many
  // radii.
  constexpr double max_lead_radii = 4;

  const Vec2 start = placement.centre - launcher.position;
  const Vec2 end = start + placement.translation;
  const bool outside_before = dot(start, start) > ring.inner * ring.inner;
  const bool outside_after = dot(end, end) > ring.outer() * ring.outer();
  if (outside_before == outside_after) return {};
  const double gap_before = length(start) - ring.inner;
  const double closing_per_step = gap_before - (length(end) - ring.outer());
  const double distance = ring.inner + ring.width * gap_before / closing_per_step;
  if (!(distance >= launcher.arming_distance && distance <= launcher.range)) return {};

  const double max_lead = 1 + max_lead_radii * hull.radius / ring.width;
  AngularBounds bounds;
  for (const Vec2 corner : corners_of(start, placement.heading, hull)) {
    double lead = 0;  // In steps.
    for (int i = 0; i < lead_iterations; ++i) {
      const double gap = length(corner + placement.translation * lead) - (ring.inner + ring.width * lead);
      lead = std::clamp(lead + gap / closing_per_step, -max_lead, max_lead);
    }
    bounds.add(corner + placement.translation * lead);
  }
  return bounds.interval(reference, distance);
}

}  // namespace

BearingInterval hull_bearings(Vec2 origin, Vec2 reference, const HullPlacement& placement,
                              const HullBox& hull) {
  const Vec2 centre = placement.centre - origin;
  if (contains_launcher(centre, placement.heading, hull)) return {-pi, pi};
  AngularBounds bounds;
  for (const Vec2 corner : corners_of(centre, placement.heading, hull)) bounds.add(corner);
  return bounds.interval(reference, length(centre));
}

BearingInterval hit_bearings(const Launcher& launcher, Vec2 reference, const Clock& clock, int32_t step,
                             const HullPlacement& placement, const HullBox& hull) {
  const double step_length = launcher.speed * clock.dt;
  const Ring ring{step_length * step, step_length};
  if (clock.turn_order == TurnOrder::real_time)
    return moving_hit_bearings(launcher, reference, ring, placement, hull);
  return stationary_hit_bearings(launcher, reference, ring, placement, hull);
}

BearingInterval island_bearings(Vec2 origin, Vec2 reference, const Island& island) {
  const Vec2 centre = island.position - origin;
  const double distance = length(centre);
  if (distance < island.radius) return {-2 * pi, 2 * pi, -1};
  const double tangent_length = std::sqrt((distance - island.radius) * (distance + island.radius));
  const double middle = angle_from(reference, centre);
  const double half_width = atan2(island.radius, tangent_length);
  return {middle - half_width, middle + half_width, tangent_length};
}

}  // namespace skua::salvo_detail
