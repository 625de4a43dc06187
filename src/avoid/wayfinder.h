// Watches a ship's progress towards its goal: when to follow a wall, when to push, and when to give up.
#pragma once

#include <optional>

#include "avoid/detour.h"
#include "avoid/margins.h"

namespace skua::avoid_detail {

struct WayState {
  DetourState detour;
  float least_distance = 0;  ///< The nearest that the ship has been to its goal; 0 if not known.
  float held_time = 0;       ///< Seconds of avoiding without getting nearer than that.
};

class Wayfinder {
 public:
  /// The goal is where the ship's planned burns take it in `time_to_go` seconds; 0 if it has none. The
  /// arguments must be valid, and must outlive the wayfinder.
  Wayfinder(const Avoider& ship, double time_to_go, const AvoidSettings& settings);

  /// The point to fly to in place of the goal, while the ship is following a wall.
  std::optional<Vec3> find_detour(const Obstacles& obstacles, WayState& state) const;

  /// Call it at the end of each tick.
  void note_progress(bool is_avoiding, double dt, WayState& state) const;

  /// As in Margins.
  [[nodiscard]] double impatience(const WayState& state) const;
  [[nodiscard]] bool is_stuck(const WayState& state) const { return state.held_time > stuck_time(); }

 private:
  [[nodiscard]] double stuck_time() const;

  const Avoider& ship_;
  const AvoidSettings& settings_;
  Vec3 to_goal_;       ///< Zero if there is no goal.
  double dodge_time_;  ///< Seconds to turn round and sidestep a like ship. Patience is measured in these.
};

}  // namespace skua::avoid_detail
