// Works out how much time has passed between two sightings of a target.
//
// A game that moves the target and then calls Skua passes the step just gone as dt. One that calls Skua first
// passes the step to come, so the time since the last sighting is the last call's dt. With even frames that
// makes no difference. With uneven ones, the distance that the target has moved along its velocity says which
// it is.
#pragma once

#include <algorithm>

#include "skua/vector.h"

namespace skua {

/// Stored in a caller's memory.
struct StepClock {
  Vec3 last_position;
  double last_dt = 0;
  double dt_at_move = 0;       ///< The dt of the call in which the position last changed.
  double time_since_move = 0;  ///< The sum of dt over the calls since then.
  double dt_is_past = 0;  ///< Evidence: above 0 if dt is the step just gone, below if it is the one to come.

  void start(Vec3 position, double dt) {
    last_position = position;
    last_dt = dt_at_move = dt;
    time_since_move = 0;
  }

  /// Returns the seconds since the last call. Pass a zero velocity if a change of position is not due to
  /// travel.
  double advance(Vec3 position, Vec3 velocity, double dt) {
    time_since_move += dt;
    if (position != last_position) {
      weigh_evidence(position - last_position, velocity, dt);
      time_since_move = 0;
      dt_at_move = dt;
    }
    const double elapsed = dt_is_past < 0 && last_dt > 0 ? last_dt : dt;
    last_position = position;
    last_dt = dt;
    return elapsed;
  }

 private:
  /// The two readings of the time since the position last changed differ by dt - dt_at_move.
  void weigh_evidence(Vec3 moved, Vec3 velocity, double dt) {
    constexpr double evidence_decay = 0.98;  // for each piece; slow, as a game keeps to one order
    const double difference = dt - dt_at_move;
    const double travel_time = dot(moved, velocity) / dot(velocity, velocity);
    const double evidence = (travel_time - (time_since_move - difference / 2)) * difference;
    if (!(std::fabs(evidence) > 0)) return;
    dt_is_past =
        dt_is_past * evidence_decay + std::clamp(evidence, -difference * difference, difference * difference);
  }
};

}  // namespace skua
