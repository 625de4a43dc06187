#include "salvo/silhouette.h"

#include <array>

namespace skua::salvo_detail {
namespace {

/// The rightmost and leftmost of points that lie within half a turn of each other.
class Extremes {
 public:
  void add(Vec2 point) {
    if (empty_ || cross(right_, point) < 0) right_ = point;
    if (empty_ || cross(left_, point) > 0) left_ = point;
    empty_ = false;
  }

  [[nodiscard]] Silhouette from(Vec2 reference, double distance) const {
    if (empty_) return {};
    const double low = atan2(cross(reference, right_), dot(reference, right_));
    return {low, low + atan2(std::fabs(cross(right_, left_)), dot(right_, left_)), distance};
  }

 private:
  Vec2 right_;
  Vec2 left_;
  bool empty_ = true;
};

std::array<Vec2, 4> corners(Vec2 centre, Vec2 ahead, const Hull& hull) {
  const Vec2 along = ahead * hull.half_length;
  const Vec2 aside = to_port(ahead) * hull.half_beam;
  return {centre + along + aside, centre - along + aside, centre - along - aside, centre + along - aside};
}

bool is_aboard(Vec2 centre, Vec2 ahead, const Hull& hull) {
  return std::fabs(dot(ahead, centre)) <= hull.half_length &&
         std::fabs(cross(ahead, centre)) <= hull.half_beam;
}

/// Adds the points at which a hull's sides cross a circle about the eye.
void add_crossings(const std::array<Vec2, 4>& points, Vec2 ahead, const Hull& hull, double radius,
                   Extremes& extremes) {
  Vec2 way = -ahead;
  for (std::size_t i = 0; i < 4; ++i, way = to_port(way)) {
    const double aside = cross(way, points[i]);
    if (std::fabs(aside) > radius) continue;
    const double half_chord = std::sqrt(radius * radius - aside * aside);
    const double side = 2 * (i % 2 == 0 ? hull.half_length : hull.half_beam);
    for (const double along : {-half_chord - dot(way, points[i]), half_chord - dot(way, points[i])}) {
      if (along >= 0 && along <= side) extremes.add(points[i] + way * along);
    }
  }
}

/// The part of a still hull within the ring that the torpedo crosses in its step.
Silhouette still_silhouette(Vec2 centre, Vec2 ahead, const Hull& hull, double near, double far,
                            Vec2 reference) {
  const double squared = dot(centre, centre);
  const double inner = std::max(near - hull.radius, 0.0);
  if (near >= far || squared > (far + hull.radius) * (far + hull.radius) || squared < inner * inner)
    return {};
  const double distance = std::sqrt(squared);
  if (is_aboard(centre, ahead, hull)) return near == 0 ? Silhouette{-pi, pi} : Silhouette{};

  const auto points = corners(centre, ahead, hull);
  Extremes extremes;
  for (const Vec2 point : points) {
    if (dot(point, point) >= near * near && dot(point, point) <= far * far) extremes.add(point);
  }
  for (const double radius : {near, far}) {
    if (std::fabs(distance - radius) < hull.radius) add_crossings(points, ahead, hull, radius, extremes);
  }
  return extremes.from(reference, distance);
}

/// In the step in which the ring of torpedoes passes her centre, each corner is led to where the ring meets
/// it.
Silhouette moving_silhouette(const Launcher& launcher, Vec2 centre, const Berth& berth, const Hull& hull,
                             double stride, double begun, Vec2 reference) {
  const Vec2 end = centre + berth.drift;
  const bool outside_before = dot(centre, centre) > begun * begun;
  const bool outside_after = dot(end, end) > (begun + stride) * (begun + stride);
  if (outside_before == outside_after) return {};
  const double before = length(centre) - begun;
  const double closing = before - (length(end) - (begun + stride));
  const double distance = begun + stride * before / closing;
  if (!(distance >= launcher.arming_distance && distance <= launcher.range)) return {};

  const double longest = 1 + 4 * hull.radius / stride;
  Extremes extremes;
  for (const Vec2 point : corners(centre, berth.ahead, hull)) {
    double share = 0;
    for (int pass = 0; pass < 2; ++pass) {
      const double gap = length(point + berth.drift * share) - (begun + stride * share);
      share = std::clamp(share + gap / closing, -longest, longest);
    }
    extremes.add(point + berth.drift * share);
  }
  return extremes.from(reference, distance);
}

}  // namespace

Silhouette outline(Vec2 eye, Vec2 reference, const Berth& berth, const Hull& hull) {
  const Vec2 centre = berth.centre - eye;
  if (is_aboard(centre, berth.ahead, hull)) return {-pi, pi};
  Extremes extremes;
  for (const Vec2 point : corners(centre, berth.ahead, hull)) extremes.add(point);
  return extremes.from(reference, length(centre));
}

Silhouette silhouette(const Launcher& launcher, Vec2 reference, const Clock& clock, int32_t step,
                      const Berth& berth, const Hull& hull) {
  const Vec2 centre = berth.centre - launcher.position;
  const double stride = launcher.speed * clock.dt;
  const double begun = stride * step;
  if (clock.turn_order == TurnOrder::real_time) {
    return moving_silhouette(launcher, centre, berth, hull, stride, begun, reference);
  }
  return still_silhouette(centre, berth.ahead, hull, std::max(begun, launcher.arming_distance),
                          std::min(begun + stride, launcher.range), reference);
}

Silhouette shadow(Vec2 eye, Vec2 reference, const Island& island) {
  const Vec2 offset = island.position - eye;
  const double distance = length(offset);
  if (distance < island.radius) return {-2 * pi, 2 * pi, -1};
  const double tangent = std::sqrt((distance - island.radius) * (distance + island.radius));
  const double middle = atan2(cross(reference, offset), dot(reference, offset));
  const double half = atan2(island.radius, tangent);
  return {middle - half, middle + half, tangent};
}

}  // namespace skua::salvo_detail
