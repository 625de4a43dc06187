// What every order shares: the state in a PilotMemory, and the steps before and after the order's own logic.
#pragma once

#include "avoid/margins.h"
#include "pilot/leg.h"
#include "pilot/response.h"

namespace skua::pilot_detail {

/// What follow() has seen of its leader. Vectors are in the formation's axes, as fractions of the ship's own
/// acceleration.
struct LeaderHistory {
  FloatVec3 mean_effort;  ///< The recent mean of what it takes to stay in the slot.
  FloatVec3 forward;      ///< The mean direction of the leader's thrust, which is taken to be its nose.
  float unrest = 0;       ///< A fading peak of the effort's distance from its mean.
  uint32_t is_started = 0;
};

struct PilotState {
  static constexpr uint64_t current_tag = 0x70696c6f74000014;
  uint64_t tag = current_tag;
  Leg leg;  ///< The last one flown, for preview_flight() and to see how its goal has moved.
  LegState leg_state;
  float time_to_go = 0;   ///< On the last tick, for preview_flight().
  float goal_jitter = 0;  ///< The goal's mean change of velocity in a tick, apart from its acceleration.
  /// The order's progress: a waypoint's index, a DockStep, a BroadsideStep, or for face_dangers() the index
  /// of the face in use plus 1.
  uint32_t step = 0;
  uint16_t mouth_phase =
      0;  ///< For dock(): where it expects to meet a turning corridor. See dock_turning.cpp.
  uint16_t uses_classic = 0;           ///< 1 if the leg is flown by PilotMethod::classic.
  avoid_detail::AvoidState avoidance;  ///< For keeping clear of the order's own goal.
  double step_time = 0;                ///< Seconds since the order's present step began.
  LeaderHistory leader;
  Response response;
};

/// The memory's state. A corrupt `leg_state` is reset.
PilotState load_pilot_state(const PilotMemory& memory);

/// One tick of a leg, by the state's method, with `arrived` and `status` filled in.
Manoeuvre fly_leg(const ShipModel& ship, const Leg& leg, PilotState& state);

/// One tick of an order. It loads the memory when it is made, and finish() stores it.
///
/// If commands are late, `ship` is the ship as it will be when this tick's command acts. The methods take
/// goals as they are now, and move them on to that time.
class Tick {
 public:
  /// The craft must be valid, and must outlive the tick. Pass `goal_is_solid` if to overshoot is to collide.
  Tick(const Craft& craft, PilotMemory& memory, double dt, bool goal_is_solid = false);
  Tick(const Tick&) = delete;
  Tick& operator=(const Tick&) = delete;

  /// A goal at the time of `ship`.
  [[nodiscard]] Goal ahead(const Goal& goal) const { return delay_ > 0 ? goal_after(goal, delay_) : goal; }

  /// The ship as it is now, for judging whether it has arrived.
  [[nodiscard]] ShipModel present() const { return {craft_, ship.step}; }
  [[nodiscard]] double delay() const { return delay_; }
  [[nodiscard]] bool is_late() const { return delay_ > 0; }

  /// Flies a leg, and records it for preview_flight().
  Manoeuvre fly(const Leg& leg, PilotMethod method = PilotMethod::planned);

  /// Sets `arrived` on a manoeuvre, by whether the ship meets a leg's tolerances now.
  [[nodiscard]] Manoeuvre judge(const Leg& leg, Manoeuvre manoeuvre) const;

  /// The order's manoeuvre, or a detour if that would come within `clearance` of the body's hull.
  Manoeuvre keep_clear_of(const Goal& present_body, double clearance, const Manoeuvre& order);

  /// Seconds since the order began, or since start_step().
  [[nodiscard]] double step_time() const { return all_non_negative(state.step_time) ? state.step_time : 0; }

  /// Moves on to a step of the order, whose leg starts afresh.
  void start_step(uint64_t step);

  /// Stores the memory, and returns the manoeuvre made safe for the caller.
  Manoeuvre finish(const Manoeuvre& manoeuvre);

  PilotState state;

 private:
  void observe_goal(const Goal& goal);

  const Craft& craft_;
  PilotMemory& memory_;
  bool had_leg_;
  Craft predicted_;
  double delay_;  ///< Seconds.

 public:
  ShipModel ship;  ///< Of `predicted_`, so it comes after that.
};

}  // namespace skua::pilot_detail
