// A ray cast against a box by the slab method. In the hull's frame the box is the overlap of two slabs, one
// along the hull and one across it. Each slab holds the ray for an interval of distance, and the torpedo hits
// if both intervals overlap the one in which it is armed.
#include "salvo/hit_test.h"

#include "salvo/validate.h"

namespace skua {
namespace salvo_detail {

TorpedoTrack track_of(const RunningTorpedo& torpedo, std::span<const Island> islands, double dt) {
  TorpedoTrack track{torpedo.position, direction_at(torpedo.angle), torpedo.speed * dt,
                     torpedo.arming_distance, torpedo.range};
  for (const Island& island : islands) {
    const Vec2 centre = to_local(track.direction, island.position - track.start);
    if (std::fabs(centre.y) >= island.radius) continue;
    const double half_chord = std::sqrt(island.radius * island.radius - centre.y * centre.y);
    if (centre.x + half_chord > 0) track.range = std::clamp(centre.x - half_chord, 0.0, track.range);
  }
  return track;
}

double hit_distance(const TorpedoTrack& track, int32_t step, const HullPlacement& placement,
                    const HullBox& hull) {
  const RelativeSegment segment = relative_segment(track, step, placement);
  double enter = segment.armed_from;
  double leave = segment.armed_to;
  const auto clip_to_slab = [&](double origin, double slope, double half_width) {
    if (slope == 0) return std::fabs(origin) <= half_width;
    const double slab_enter = (-std::copysign(half_width, slope) - origin) / slope;
    const double slab_leave = (std::copysign(half_width, slope) - origin) / slope;
    enter = std::max(enter, slab_enter);
    leave = std::min(leave, slab_leave);
    return slab_enter <= slab_leave;
  };
  const Vec2 origin = to_local(placement.heading, segment.offset);
  const Vec2 direction = to_local(placement.heading, segment.direction);
  const bool crosses_slabs = clip_to_slab(origin.x, direction.x, hull.half_length) &&
                             clip_to_slab(origin.y, direction.y, hull.half_beam);
  const bool still_running = segment.distance_before < track.range;
  return crosses_slabs && enter <= leave && still_running ? segment.distance_before + enter : no_hit;
}

double first_hit_distance(const TorpedoTrack& track, std::span<const HullPlacement> voyage,
                          const HullBox& hull) {
  double step_midpoint = track.step_length / 2;
  int32_t step = 0;
  for (const HullPlacement& placement : voyage) {
    // Broad phase: in most steps the hull's bounding circle is nowhere near the torpedo.
    const Vec2 centre = to_local(track.direction, placement.centre - track.start);
    const double swept_radius =
        hull.radius + std::fabs(placement.translation.x) + std::fabs(placement.translation.y);
    const double separation =
        std::max(std::fabs(centre.y), std::fabs(centre.x - step_midpoint) - track.step_length / 2);
    if (separation <= swept_radius) {
      if (const double distance = hit_distance(track, step, placement, hull); distance != no_hit)
        return distance;
    }
    step_midpoint += track.step_length;
    ++step;
  }
  return no_hit;
}

}  // namespace salvo_detail

TorpedoTurn run_torpedo(const RunningTorpedo& torpedo, const Warship& before, const Warship& after,
                        const Island* islands, int32_t island_count, TurnOrder turn_order, double dt) {
  using namespace salvo_detail;
  if (!is_valid_torpedo(torpedo) || !is_valid_warship(before) || !is_valid_warship(after) ||
      !is_valid_list(islands, island_count, is_valid_island) || !is_valid_turn_order(turn_order) ||
      !all_positive(dt)) {
    return {};
  }
  const TorpedoTrack track = track_of(torpedo, as_span(islands, island_count), dt);
  const HullPlacement placement = placement_between(pose_of(before), pose_of(after), turn_order);
  const double distance_to_hit = hit_distance(track, 0, placement, hull_of(before));
  const bool hit = distance_to_hit != no_hit;
  const double distance = hit ? distance_to_hit : std::min(track.step_length, track.range);
  const bool spent = hit || distance == track.range;

  RunningTorpedo moved = torpedo;
  moved.position = track.start + track.direction * distance;
  moved.range = spent ? 0 : torpedo.range - distance;
  moved.arming_distance = std::max(torpedo.arming_distance - distance, 0.0);
  return {Status::ok, hit, distance, moved};
}

}  // namespace skua
