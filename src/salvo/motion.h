// How ships move, step by step. A step is one turn, or in real time a fixed fraction of the torpedoes' run.
#pragma once

#include <algorithm>
#include <cmath>

#include "salvo/spans.h"
#include "skua/salvo.h"
#include "skua/vector.h"

namespace skua::salvo_detail {

/// The most steps in a battle, which bounds the work and the arrays on the stack.
inline constexpr int32_t max_steps = 256;

struct Clock {
  TurnOrder turn_order = TurnOrder::torpedoes_first;
  int32_t steps = 0;  ///< Until the last torpedo is spent; 0 if that takes too long to simulate.
  double dt = 1;
};

/// `run_time` is the longest that any torpedo runs, in turns.
Clock clock_for(TurnOrder turn_order, double run_time);
Clock clock_for(const Battle& battle);

/// v turned through the angle of a unit vector.
inline Vec2 rotate_by(Vec2 v, Vec2 turn) {
  return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
inline Vec2 left_perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// v in the frame whose x axis is a unit heading.
inline Vec2 to_local(Vec2 heading, Vec2 v) { return {dot(heading, v), cross(heading, v)}; }

/// The angle from a unit reference direction to v, from -pi to pi.
inline double angle_from(Vec2 reference, Vec2 v) { return angle_of(to_local(reference, v)); }

inline double top_speed(const Warship& ship) { return ship.max_speed > 0 ? ship.max_speed : ship.speed; }

/// A ship that is stopped and cannot gather way. Its rudder does nothing, so it is certain to stay as it
/// lies.
inline bool cannot_move(const Warship& ship) {
  return ship.speed == 0 && (ship.max_speed == 0 || ship.acceleration == 0);
}

struct Pose {
  Vec2 position;
  Vec2 heading;  ///< Unit.
  double speed = 0;
};

inline Pose pose_of(const Warship& ship) { return {ship.position, direction_at(ship.angle), ship.speed}; }

/// Advances a ship by one step. It caches the sine and cosine of the last rudder, which is usually held.
class ShipStepper {
 public:
  ShipStepper(const Warship& ship, const Clock& clock) : ship_(ship), clock_(clock) {}

  Pose step(const Pose& pose, const Helm& helm) {
    if (helm.rudder != rudder_) half_step_turn_ = direction_at(helm.rudder * ship_.turn_rate * clock_.dt / 2);
    rudder_ = helm.rudder;
    const double acceleration = helm.throttle * (helm.throttle > 0 ? ship_.acceleration : ship_.deceleration);
    const double speed = std::clamp(pose.speed + acceleration * clock_.dt, 0.0, top_speed(ship_));
    const Vec2 mid_heading = rotate_by(pose.heading, half_step_turn_);
    const Vec2 heading = rotate_by(mid_heading, half_step_turn_);
    // Real time uses the midpoint rule. In a turn-based game the ship changes speed, turns, and then moves.
    const Vec2 velocity = clock_.turn_order == TurnOrder::real_time ? mid_heading * ((pose.speed + speed) / 2)
                                                                    : heading * speed;
    return {pose.position + velocity * clock_.dt, heading, speed};
  }

 private:
  const Warship& ship_;
  Clock clock_;
  double rudder_ = 0;
  Vec2 half_step_turn_{1, 0};
};

/// Where a hull is while the torpedoes run one step.
struct HullPlacement {
  Vec2 centre;
  Vec2 heading;      ///< Unit.
  Vec2 translation;  ///< During the step. Zero unless in real time.
};

inline HullPlacement placement_between(const Pose& before, const Pose& after, TurnOrder turn_order) {
  if (turn_order == TurnOrder::torpedoes_first) return {before.position, before.heading};
  if (turn_order == TurnOrder::ship_first) return {after.position, after.heading};
  return {before.position, unit(before.heading + after.heading, after.heading),
          after.position - before.position};
}

/// Whether a ship's centre enters an island on a move. A ship that is already on one may move off it.
bool runs_aground(Vec2 from, Vec2 to, std::span<const Island> islands);

inline std::span<const Island> islands_of(const Battle& battle) {
  return as_span(battle.islands, battle.island_count);
}

}  // namespace skua::salvo_detail
