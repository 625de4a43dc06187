// Whether a torpedo, a point on a straight track, hits a hull, an oriented box.
#pragma once

#include "salvo/motion.h"

namespace skua::salvo_detail {

struct HullBox {
  double half_length = 0;
  double half_beam = 0;
  double radius = 0;  ///< Of its bounding circle.
};

inline HullBox hull_of(const Warship& ship, double margin = 0) {
  const Vec2 half_size{ship.length / 2 + margin, ship.beam / 2 + margin};
  return {half_size.x, half_size.y, length(half_size)};
}

/// A torpedo's whole run, from now.
struct TorpedoTrack {
  Vec2 start;
  Vec2 direction;          ///< Unit.
  double step_length = 0;  ///< The distance that it runs in one step.
  double arming_distance = 0;
  double range = 0;  ///< Cut short at the first island.
};

TorpedoTrack track_of(const RunningTorpedo& torpedo, std::span<const Island> islands, double dt);

/// One step of a track, relative to a hull that may be moving: the points `offset + direction * s`, where s
/// is the distance that the torpedo has run within the step.
struct RelativeSegment {
  double distance_before = 0;  ///< Run in the earlier steps.
  Vec2 offset;                 ///< From the hull's centre.
  Vec2 direction;              ///< Of unit length only if the hull stands still.
  double armed_from = 0;       ///< The range of s in which it is armed and still running; may be empty.
  double armed_to = 0;
};

inline RelativeSegment relative_segment(const TorpedoTrack& track, int32_t step,
                                        const HullPlacement& placement) {
  const double distance_before = track.step_length * step;
  return {.distance_before = distance_before,
          .offset = track.start + track.direction * distance_before - placement.centre,
          .direction = track.direction - placement.translation / track.step_length,
          .armed_from = std::max(track.arming_distance - distance_before, 0.0),
          .armed_to = std::min(track.range - distance_before, track.step_length)};
}

inline constexpr double no_hit = -1;

/// The distance along its track at which a torpedo hits a hull within one step, or `no_hit`.
double hit_distance(const TorpedoTrack& track, int32_t step, const HullPlacement& placement,
                    const HullBox& hull);

/// The same over a whole voyage, which has a placement for each step.
double first_hit_distance(const TorpedoTrack& track, std::span<const HullPlacement> voyage,
                          const HullBox& hull);

}  // namespace skua::salvo_detail
