// A flight plan as a few impulses: burns that are taken to be instantaneous.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "navigation/optimiser.h"
#include "orbit/gravity_field.h"

namespace skua::navigation_detail {

using namespace orbit_detail;

/// A burn is of one of three kinds. A conic burn is steered onto a planned orbit round one planet. A targeted
/// burn, on a route among several planets, is corrected until the ship will pass a given point at a given
/// time. A fixed burn is made just as it was planned.
struct Impulse {
  double time = 0;  ///< Of the middle of the real burn, in seconds from the start of planning.
  Vec3 delta_v;
  /// For a conic burn, the state just after it, relative to the planet. For a targeted burn only the position
  /// is used: the point in the world to pass at `target_time`.
  OrbitState after;
  double target_time = 0;  ///< 0 unless it is targeted.
  int64_t is_fixed = 0;

  [[nodiscard]] bool is_targeted() const { return target_time > 0; }
};

/// What a part of a voyage is expected to take.
struct Cost {
  double delta_v = 0;
  double time = 0;  ///< Seconds.

  Cost operator+(const Cost& other) const { return {delta_v + other.delta_v, time + other.time}; }
};

/// Stored in an OrbitMemory, so its flag is as wide as its other fields.
struct Route {
  std::array<Impulse, 8> burns{};
  int64_t count = 0;
  int64_t on_conics = 0;  ///< 1 if it is made of conics round one planet, with no air.
  double end_time = 0;    ///< Seconds from the start of planning.
  double cost = 0;        ///< Delta-v, plus the cost of time and any penalties, in the same unit.
  double violation = 0;   ///< Above 0 if it breaks a constraint: roughly by what fraction.
  Cost later;             ///< Of what the order must still do after `end_time`.

  void add(const Impulse& burn) {
    assert(count < std::ssize(burns));
    burns[static_cast<std::size_t>(count++)] = burn;
  }
  [[nodiscard]] const Impulse& at(int64_t index) const { return burns[static_cast<std::size_t>(index)]; }
  [[nodiscard]] const Impulse& last() const {
    assert(count > 0);
    return at(count - 1);
  }
};

/// For parameters that give no route at all. Its violation ranks it below any route that merely breaks a
/// limit.
inline constexpr Route no_route{.violation = 1e3};

/// A burn that is due before the ship is ready is flown late, and needs correcting. Its cost rises by this
/// many times its delta-v, times its lateness as a fraction of the time needed to plan, turn and burn.
inline constexpr double late_burn_penalty = 4;

/// The most integration steps for one trial route, which bounds the work of a tick.
inline constexpr int32_t max_route_steps = 400;

}  // namespace skua::navigation_detail
