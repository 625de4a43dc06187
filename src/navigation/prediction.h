// Orbit orders in a real game. They learn the ship's delay and true thrust as the pilot does
// (pilot/response.h), and plan for the ship and the planets as they will be when this tick's command acts.
#pragma once

#include <array>

#include "navigation/navigator.h"

namespace skua::navigation_detail {

/// It lives for one tick.
class Prediction {
 public:
  /// Learns from the last tick, and corrects the state's clocks and its burn for what really happened in it.
  /// The arguments must be valid, and must outlive the prediction.
  Prediction(const Craft& craft, std::span<const Planet> planets, double dt, NavigatorState& state);
  Prediction(const Prediction&) = delete;
  Prediction& operator=(const Prediction&) = delete;

  [[nodiscard]] const Craft& craft() const { return predicted_; }
  [[nodiscard]] OrderInput input(int32_t planet_index, const OrbitSettings& settings) const;

  /// Takes a valid manoeuvre for craft(), records it, and returns the one for the game's ship.
  Manoeuvre issue(const Manoeuvre& manoeuvre);

 private:
  void catch_up(double elapsed, double counted);

  const Craft& craft_;
  std::span<const Planet> planets_;  ///< At the predicted time.
  double dt_;
  NavigatorState& state_;
  double delay_ = 0;  ///< Seconds.
  Craft predicted_;
  std::array<Planet, max_planets> moved_planets_;
};

}  // namespace skua::navigation_detail
