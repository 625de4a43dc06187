// The game's clock, as one ship has seen it. The time between two calls is not always the dt of either: a
// physics engine may take fixed steps, and so none, one or several in a frame. It is measured by dead
// reckoning in reverse, as the distance that the ship has moved, or the angle that it has turned, over its
// mean rate.
#pragma once

#include "math/packed.h"
#include "skua/pilot.h"

namespace skua::pilot_detail {

/// The time since the last call.
struct Interval {
  double seconds = 0;      ///< 0 on the first call, or if the ship has not been moved since.
  bool is_sure = false;    ///< If not, it is a guess that nothing should be learned from.
  bool has_reset = false;  ///< Earlier intervals have just been found to be wrong.
};

/// It is fresh when value-initialised, and has no padding.
struct GameClock {
  // The ship at the last call.
  Vec3 velocity;
  double progress = 0;        ///< Its position . `velocity`.
  FloatVec3 turn_state;       ///< Its angular velocity; its heading, if it has no turn_acceleration.
  PackedVec3 heading;         ///< Unit.
  uint8_t has_own_steps = 0;  ///< 1 if the ship is moved in steps that are not dt.
  uint8_t is_stalled = 0;     ///< 1 if it had not been moved since the call before.

  // In seconds.
  float last_dt = 0;    ///< 0 before the first call.
  float mean_tick = 0;  ///< A tick is an interval in which the ship was moved.
  float deviation = 0;  ///< The mean distance of a tick from mean_tick.

  float dt_is_past = 0;  ///< A vote from -1 to 1. Above 0, dt is the tick just gone and not the one to come.
  float mismatch = 0;    ///< The recent share of intervals that were neither.

  [[nodiscard]] bool is_valid() const;

  /// Call it first on each tick, and record() once the ship's last state is no longer needed.
  Interval measure(const Craft& craft, double dt);
  void record(const Craft& craft, double dt, const Interval& interval);

  /// Seconds that a command may well be held for. It is 0 if that is always dt.
  [[nodiscard]] double long_step() const;
};

/// The acceleration that a ship's thrust is measured against.
inline double thrust_scale(const Craft& craft) {
  return std::max({craft.acceleration, craft.reverse_acceleration, craft.side_acceleration, 1 / max_input});
}

}  // namespace skua::pilot_detail
