// Generated from the C++ headers by ./dev bindings. Do not edit.
// Tracking: turns late, stale or noisy reports of a target into a clean estimate of where it is now.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_TRACK_H
#define SKUA_C_TRACK_H

#include <skua/c/batch.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What the game knows of a target in this tick. Pass the same values again until newer ones arrive.
typedef struct SkuaSighting {
  SkuaVec3 position;  ///< In the game's units.
  SkuaVec3 velocity;  ///< Units a second.
  double age;  ///< Seconds since these values were true, if the game knows; otherwise 0.
  bool no_velocity;  ///< The game knows only the position, and `velocity` is ignored.
  uint8_t padding0[71];
} SkuaSighting;
SKUA_API SkuaSighting skua_sighting_defaults(void);

/// What the game knows of its sightings' errors. The defaults work both out from the sightings.
typedef struct SkuaTrackSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double position_noise;  ///< A sighting's root-mean-square distance from the truth; 0 to measure it.
  double velocity_noise;  ///< The same for its velocity, units a second; 0 to measure it.
} SkuaTrackSettings;
SKUA_API void skua_track_settings_init(SkuaTrackSettings* value, uint32_t size);
static inline SkuaTrackSettings skua_track_settings_defaults(void) {
  SkuaTrackSettings value;
  skua_track_settings_init(&value, sizeof value);
  return value;
}

/// One for each target that is tracked. Zero is fresh.
typedef struct SkuaTrackMemory {
  uint64_t opaque[96];  ///< Private.
} SkuaTrackMemory;

/// The estimate of a target now.
typedef struct SkuaTrack {
  SkuaStatus status;  ///< `limited` if snapshots have stopped coming: this is then the last one.
  bool restarted;  ///< The first sighting, or a teleport: reset any memory that hunts this target.
  uint8_t padding0[3];
  SkuaVec3 position;  ///< In the game's units.
  SkuaVec3 velocity;  ///< Units a second.
  SkuaVec3 acceleration;  ///< Units/s².
  double position_error;  ///< The expected root-mean-square distance from the true position.
  double velocity_error;  ///< The same for the velocity, units a second.
  uint8_t padding1[96];
} SkuaTrack;
SKUA_API SkuaTrack skua_track_defaults(void);

/// What the game knows of a target in 2D.
typedef struct SkuaSighting2D {
  SkuaVec2 position;  ///< In the game's units.
  SkuaVec2 velocity;  ///< Units a second.
  double age;  ///< Seconds since these values were true, if the game knows; otherwise 0.
  bool no_velocity;  ///< The game knows only the position, and `velocity` is ignored.
  uint8_t padding0[55];
} SkuaSighting2D;
SKUA_API SkuaSighting2D skua_sighting_2d_defaults(void);

/// The estimate of a target in 2D.
typedef struct SkuaTrack2D {
  SkuaStatus status;  ///< As in Track.
  bool restarted;  ///< As in Track.
  uint8_t padding0[3];
  SkuaVec2 position;  ///< In the game's units.
  SkuaVec2 velocity;  ///< Units a second.
  SkuaVec2 acceleration;  ///< Units/s².
  double position_error;  ///< The expected root-mean-square distance from the true position.
  double velocity_error;  ///< The same for the velocity, units a second.
  uint8_t padding1[56];
} SkuaTrack2D;
SKUA_API SkuaTrack2D skua_track_2d_defaults(void);

/// The fields of Sighting for many targets.
typedef struct SkuaTrackInputs {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaColumn position;  ///< Vectors; required.
  SkuaColumn velocity;  ///< Vectors. Leave it out if the game knows only positions.
  SkuaColumn age;  ///< Numbers.
} SkuaTrackInputs;
SKUA_API void skua_track_inputs_init(SkuaTrackInputs* value, uint32_t size);
static inline SkuaTrackInputs skua_track_inputs_defaults(void) {
  SkuaTrackInputs value;
  skua_track_inputs_init(&value, sizeof value);
  return value;
}

/// The fields of Track that the game wants. Each may be the same column as an input.
typedef struct SkuaTrackOutputs {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaColumn status;  ///< Numbers: each Status's value.
  SkuaColumn restarted;  ///< Numbers: 1 or 0.
  SkuaColumn position;  ///< Vectors.
  SkuaColumn velocity;  ///< Vectors.
  SkuaColumn acceleration;  ///< Vectors.
  SkuaColumn position_error;  ///< Numbers.
  SkuaColumn velocity_error;  ///< Numbers.
} SkuaTrackOutputs;
SKUA_API void skua_track_outputs_init(SkuaTrackOutputs* value, uint32_t size);
static inline SkuaTrackOutputs skua_track_outputs_defaults(void) {
  SkuaTrackOutputs value;
  skua_track_outputs_init(&value, sizeof value);
  return value;
}

/// Updates a target's track. Call it once a tick for each target, whether or not anything new has arrived. dt
/// may be the step just gone or the one to come. If an argument is invalid, the result holds the last
/// estimate.
SKUA_API SkuaTrack skua_track(const SkuaSighting* sighting, SkuaTrackMemory* memory, double dt,
    const SkuaTrackSettings* settings);

/// `track` in 2D.
SKUA_API SkuaTrack2D skua_track_2d(const SkuaSighting2D* sighting, SkuaTrackMemory* memory, double dt,
    const SkuaTrackSettings* settings);

/// `track` for `memory_count` targets, with the same bits as single calls. Returns invalid if any target was;
/// if the positions are missing, nothing is written.
SKUA_API SkuaStatus skua_track_batch(const SkuaTrackInputs* inputs, const SkuaTrackOutputs* outputs,
    SkuaTrackMemory* memories, int32_t memory_count, double dt, const SkuaTrackSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
