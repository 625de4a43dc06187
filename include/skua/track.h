// Tracking: turns late, stale or noisy reports of a target into a clean estimate of where it is now.
#pragma once

#include <cstdint>

#include "skua/batch.h"
#include "skua/math.h"

namespace skua {

/// What the game knows of a target in this tick. Pass the same values again until newer ones arrive.
struct Sighting {
  Vec3 position = {};        ///< In the game's units.
  Vec3 velocity = {};        ///< Units a second.
  double age = 0;            ///< Seconds since these values were true, if the game knows; otherwise 0.
  bool no_velocity = false;  ///< The game knows only the position, and `velocity` is ignored.
};

/// What the game knows of its sightings' errors. The defaults work both out from the sightings.
struct TrackSettings {
  double position_noise = 0;  ///< A sighting's root-mean-square distance from the truth; 0 to measure it.
  double velocity_noise = 0;  ///< The same for its velocity, units a second; 0 to measure it.
};

/// One for each target that is tracked. Zero is fresh.
struct TrackMemory {
  uint64_t opaque[96] = {};  ///< Private.
};

/// The estimate of a target now.
struct Track {
  Status status = Status::ok;  ///< `limited` if snapshots have stopped coming: this is then the last one.
  bool restarted = false;     ///< The first sighting, or a teleport: reset any memory that hunts this target.
  Vec3 position = {};         ///< In the game's units.
  Vec3 velocity = {};         ///< Units a second.
  Vec3 acceleration = {};     ///< Units/s².
  double position_error = 0;  ///< The expected root-mean-square distance from the true position.
  double velocity_error = 0;  ///< The same for the velocity, units a second.
};

/// Updates a target's track. Call it once a tick for each target, whether or not anything new has arrived. dt
/// may be the step just gone or the one to come. If an argument is invalid, the result holds the last
/// estimate.
Track track(const Sighting& sighting, TrackMemory& memory, double dt, const TrackSettings& settings = {});

/// What the game knows of a target in 2D.
struct Sighting2D {
  Vec2 position = {};        ///< In the game's units.
  Vec2 velocity = {};        ///< Units a second.
  double age = 0;            ///< Seconds since these values were true, if the game knows; otherwise 0.
  bool no_velocity = false;  ///< The game knows only the position, and `velocity` is ignored.
};

/// The estimate of a target in 2D.
struct Track2D {
  Status status = Status::ok;  ///< As in Track.
  bool restarted = false;      ///< As in Track.
  Vec2 position = {};          ///< In the game's units.
  Vec2 velocity = {};          ///< Units a second.
  Vec2 acceleration = {};      ///< Units/s².
  double position_error = 0;   ///< The expected root-mean-square distance from the true position.
  double velocity_error = 0;   ///< The same for the velocity, units a second.
};

/// `track` in 2D.
Track2D track_2d(const Sighting2D& sighting, TrackMemory& memory, double dt,
                 const TrackSettings& settings = {});

/// The fields of Sighting for many targets.
struct TrackInputs {
  Column position = {};  ///< Vectors; required.
  Column velocity = {};  ///< Vectors. Leave it out if the game knows only positions.
  Column age = {};       ///< Numbers.
};

/// The fields of Track that the game wants. Each may be the same column as an input.
struct TrackOutputs {
  Column status = {};          ///< Numbers: each Status's value.
  Column restarted = {};       ///< Numbers: 1 or 0.
  Column position = {};        ///< Vectors.
  Column velocity = {};        ///< Vectors.
  Column acceleration = {};    ///< Vectors.
  Column position_error = {};  ///< Numbers.
  Column velocity_error = {};  ///< Numbers.
};

/// `track` for `memory_count` targets, with the same bits as single calls. Returns invalid if any target was;
/// if the positions are missing, nothing is written.
Status track_batch(const TrackInputs& inputs, const TrackOutputs& outputs, TrackMemory* memories,
                   int32_t memory_count, double dt, const TrackSettings& settings = {});

}  // namespace skua
