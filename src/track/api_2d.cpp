// The 2D function, as the 3D one in the plane z = 0.
#include "skua/track.h"

namespace skua {

Track2D track_2d(const Sighting2D& sighting, TrackMemory& memory, double dt, const TrackSettings& settings) {
  const Track estimate =
      track({vec3(sighting.position), vec3(sighting.velocity), sighting.age, sighting.no_velocity}, memory,
            dt, settings);
  return {estimate.status,         estimate.restarted,          vec2(estimate.position),
          vec2(estimate.velocity), vec2(estimate.acceleration), estimate.position_error,
          estimate.velocity_error};
}

}  // namespace skua
