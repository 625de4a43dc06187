// What every order shares: the state in a PilotMemory, and the steps before and after the order's own logic.
#pragma once

#include "pilot/leg.h"

namespace skua::pilot_detail {

struct PilotState {
  static constexpr uint64_t current_tag = 0x70696c6f74000001;
  uint64_t tag = current_tag;
  Leg leg;  ///< The one flown on the last tick, for preview_flight().
  LegState leg_state;
  double dt = 0;              ///< Of the last tick, for preview_flight().
  double time_to_go = 0;      ///< Likewise.
  uint64_t step = 0;          ///< The order's progress: a waypoint's index, a DockStep or a BroadsideStep.
  uint64_t chosen_face = 0;   ///< For face_dangers(): the index of the face in use plus 1, or 0 for none.
  uint64_t uses_classic = 0;  ///< 1 if the leg is flown by PilotMethod::classic.
  AvoidMemory avoidance;      ///< For keeping clear of the order's own goal.
};

/// The memory's state. A corrupt `leg_state` is reset.
PilotState load_pilot_state(const PilotMemory& memory);

/// One tick of a leg, by the state's method, with `arrived` and `status` filled in.
Manoeuvre fly_leg(const ShipModel& ship, const Leg& leg, PilotState& state);

/// One tick of an order. It loads the memory when it is made, and finish() stores it.
class Tick {
 public:
  /// The craft must be valid.
  Tick(const Craft& craft, PilotMemory& memory, double dt);

  /// Flies a leg, and records it for preview_flight().
  Manoeuvre fly(const Leg& leg, PilotMethod method = PilotMethod::planned);

  /// The order's manoeuvre, or a detour if that would come within `clearance` of the body's hull.
  Manoeuvre keep_clear_of(const Goal& body, double clearance, const Manoeuvre& order);

  /// Moves on to a step of the order, whose leg starts afresh.
  void start_step(uint64_t step);

  /// Stores the memory, and returns the manoeuvre made safe for the caller.
  Manoeuvre finish(const Manoeuvre& manoeuvre);

  ShipModel ship;
  PilotState state;

 private:
  PilotMemory& memory_;
};

}  // namespace skua::pilot_detail
