// The rules of the sea: how ships and torpedoes move, and when they meet.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "skua/salvo.h"
#include "skua/vector.h"

namespace skua::salvo_detail {

inline constexpr int32_t most_turns = 256;
inline constexpr int32_t most_in_fan = 16;

template <typename Item>
std::span<Item> view(Item* items, int32_t count) {
  return {items, static_cast<std::size_t>(count)};
}

inline Vec2 turned(Vec2 v, Vec2 by) { return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x}; }
inline Vec2 to_port(Vec2 v) { return {-v.y, v.x}; }
inline double max_speed(const Warship& ship) { return ship.max_speed > 0 ? ship.max_speed : ship.speed; }

struct Clock {
  TurnOrder turn_order = TurnOrder::torpedoes_first;
  int32_t steps = 0;
  double dt = 1;
};

/// A clock for a longest run of this many turns; it has no steps if that is too long.
Clock clock_for(TurnOrder turn_order, double longest_run);
Clock clock_for(const Battle& battle);

struct Pose {
  Vec2 position;
  Vec2 ahead;
  double speed = 0;
};

inline Pose pose_of(const Warship& ship) { return {ship.position, direction_at(ship.angle), ship.speed}; }

/// Steps a ship. It keeps the sine and cosine of the last rudder, which is usually held.
class Helmsman {
 public:
  Helmsman(const Warship& ship, const Clock& clock) : ship_(ship), clock_(clock) {}

  Pose step(const Pose& pose, const Helm& helm) {
    if (helm.rudder != rudder_) half_turn_ = direction_at(helm.rudder * ship_.turn_rate * clock_.dt / 2);
    rudder_ = helm.rudder;
    const double change = helm.throttle * (helm.throttle > 0 ? ship_.acceleration : ship_.deceleration);
    const double speed = std::clamp(pose.speed + change * clock_.dt, 0.0, max_speed(ship_));
    const Vec2 midway = turned(pose.ahead, half_turn_);
    const Vec2 ahead = turned(midway, half_turn_);
    const Vec2 velocity =
        clock_.turn_order == TurnOrder::real_time ? midway * ((pose.speed + speed) / 2) : ahead * speed;
    return {pose.position + velocity * clock_.dt, ahead, speed};
  }

 private:
  const Warship& ship_;
  Clock clock_;
  double rudder_ = 0;
  Vec2 half_turn_{1, 0};
};

/// Half a hull's length and beam, and the radius of the circle round it.
struct Hull {
  double half_length = 0;
  double half_beam = 0;
  double radius = 0;
};

inline Hull hull_of(const Warship& ship, double margin = 0) {
  const Vec2 half{ship.length / 2 + margin, ship.beam / 2 + margin};
  return {half.x, half.y, length(half)};
}

/// Where a hull lies while the torpedoes run one step. Only in real time does it drift meanwhile.
struct Berth {
  Vec2 centre;
  Vec2 ahead;
  Vec2 drift;
};

inline Berth berth_between(const Pose& before, const Pose& after, TurnOrder turn_order) {
  if (turn_order == TurnOrder::torpedoes_first) return {before.position, before.ahead};
  if (turn_order == TurnOrder::ship_first) return {after.position, after.ahead};
  return {before.position, unit(before.ahead + after.ahead, after.ahead), after.position - before.position};
}

/// A torpedo's whole track, cut short where it meets land.
struct Run {
  Vec2 start;
  Vec2 course;
  double stride = 0;  ///< The distance of one step.
  double arming = 0;
  double range = 0;
};

Run run_of(const RunningTorpedo& torpedo, std::span<const Island> islands, double dt);

inline RunningTorpedo fired(const Launcher& launcher, double angle) {
  return {launcher.position, angle, launcher.speed, launcher.range, launcher.arming_distance};
}

inline constexpr double no_hit = -1;

/// The distance along its track at which a torpedo meets a hull within one step, or `no_hit`.
double strike(const Run& run, int32_t step, const Berth& berth, const Hull& hull);

/// The same over a whole voyage.
double first_strike(const Run& run, std::span<const Berth> voyage, const Hull& hull);

bool is_aground(Vec2 from, Vec2 to, std::span<const Island> islands);

/// The bearing in the launcher's arcs that is nearest to an angle.
double nearest_bearing(const Launcher& launcher, double angle);

/// How many torpedoes leave together, and how far each is from the bearing of the mount.
inline int32_t volley_size(const Launcher& launcher) { return launcher.fan > 0 ? launcher.torpedoes : 1; }
inline double fan_offset(const Launcher& launcher, int32_t index) {
  return launcher.fan * (index - (volley_size(launcher) - 1) / 2.0);
}

bool endangers_friend(const Battle& battle, const Clock& clock, const RunningTorpedo& torpedo,
                      double clearance);

/// Whether all that a mount fires on one bearing keeps clear of friends.
bool is_safe_volley(const Battle& battle, const Clock& clock, const Launcher& launcher, double angle,
                    double clearance);

}  // namespace skua::salvo_detail
