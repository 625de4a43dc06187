// What follows from a layout alone: whether it is valid, the solver's units, and how much scratch it needs.
#pragma once

#include <optional>
#include <span>

#include "math/validate.h"
#include "skua/thrust.h"
#include "thrust/solver.h"

namespace skua::thrust_detail {

inline bool is_valid_thruster_list(const void* thrusters, int32_t count) {
  constexpr int32_t max_thrusters = 100000;
  return is_valid_array(thrusters, count) && count <= max_thrusters;
}

/// Whether a direction with this squared length can be normalised without overflow or underflow.
inline bool is_valid_squared_length(double squared_length) {
  return squared_length > 1e-250 && squared_length < 1e250;
}

inline std::span<const Thruster> thrusters_of(const Layout& layout) {
  return {layout.thrusters, static_cast<std::size_t>(layout.thruster_count)};
}

/// The force at throttle 1, after damage.
inline double max_force(const Thruster& thruster) { return thruster.max * thruster.health; }

/// Last tick's throttle, made safe to compute with.
inline double last_throttle(const Thruster& thruster, const Firing& firing) {
  return is_valid(firing.throttle) ? std::clamp(firing.throttle, thruster.min, 1.0) : 0;
}

// A gimbal is modelled as a fan of fixed directions: its centre, and rings of spokes about that.
int ring_count(const Thruster& thruster);
/// Rings count from 1. A hinge has two spokes in each.
int spoke_count(const Thruster& thruster, int ring, int rings);

/// The solver's units. In them, nothing that it sees depends on the units of the game.
struct Units {
  double force = 0;  ///< That of the strongest thruster.
  double length =
      0;  ///< The root mean square of the thrusters' lever arms. The unit of torque is force * length.
  double inverse_force = 0;
  double inverse_length = 0;
  double inverse_cost = 0;  ///< Of the most costly thruster; 0 if all are free.
};

struct LayoutSummary {
  Units units;
  double max_wrench = 0;         ///< In those units: more than the norm of any wrench that the ship can give.
  std::size_t column_count = 1;  ///< At most. It includes one for the request.
  std::size_t fan_count = 0;     ///< At most.
  bool spools = false;           ///< Whether any thruster has a spool time.
};

/// Nothing if the layout is invalid. For speed, the directions of plain thrusters are left for the caller to
/// check.
std::optional<LayoutSummary> summarise_layout(const Layout& layout);

/// The doubles of scratch that some columns and fans take.
int64_t scratch_for(std::size_t column_count, std::size_t fan_count);
int64_t scratch_for(const Thruster& thruster);

/// A count of scratch as the public functions return it, with the request's column added.
int32_t total_scratch(int64_t for_thrusters);

}  // namespace skua::thrust_detail
