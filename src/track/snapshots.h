// Works out which sightings are new, and when each was true.
//
// Between network snapshots a game either holds the last one, or carries it forward in a straight line (dead
// reckoning). Both leave the velocity unchanged, and the position unchanged or moved by exactly velocity x
// time.
//
// A carried snapshot also gives away its latency. If the velocity went evenly from v0 to v1 between two
// snapshots, their two straight lines meet at the time half-way between them. So when the second arrives, the
// position jumps by
//
//   (v1 - v0) (latency + interval / 2)
#pragma once

#include <optional>

#include "math/step_clock.h"
#include "skua/track.h"

namespace skua::track_detail {

/// The target's state at one past moment.
struct Measurement {
  Vec3 position;
  Vec3 velocity;
  double interval = 0;  ///< Seconds since the measurement before; above 0.
};

struct SnapshotClock {
  StepClock steps;
  Vec3 last_velocity;         ///< Of the last tick's sighting.
  double age = 0;             ///< Seconds since the latest measurement was true.
  double wait = 0;            ///< Seconds since a sighting last held anything new.
  double usual_interval = 0;  ///< The mean of that wait; 0 until it is known.
  double still_carrying = 0;  ///< Above 0 while the game seems to carry its snapshots forward.
  double held_ticks = 0;      ///< For how many ticks the latest snapshot has been held.

  void start(const Sighting& sighting, double dt);

  /// Moves on by one tick. Gives a measurement if the sighting holds a new one.
  std::optional<Measurement> advance(const Sighting& sighting, double dt, Vec3 expected_velocity);

  /// A moving target's snapshot has been held for so long that it should no longer be extrapolated.
  [[nodiscard]] bool has_stalled() const;

 private:
  void learn_interval();
  [[nodiscard]] double carried_latency(const Sighting& sighting, Vec3 carried_position) const;
  [[nodiscard]] double timeout() const;
};

}  // namespace skua::track_detail
