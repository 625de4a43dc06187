// preview_flight(): simulates the last tick's leg on copies of the ship and its memory.
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

/// Moves the goal to the copy of it that the ship is flying to, so that the path needs no wrapping.
void unwrap_world(Craft& craft, Leg& leg, double dt) {
  const Leg to_centre{.goal = leg.goal, .end_speed = leg.end_speed};
  leg.goal.position = craft.position + relative_motion(ShipModel(craft, dt), to_centre).offset;
  craft.world_size = {};
}

}  // namespace
}  // namespace pilot_detail

Preview preview_flight(const Craft& craft, const PilotMemory& memory, PathPoint* points,
                       int32_t point_count) {
  using namespace pilot_detail;
  constexpr int32_t max_ticks = 600;   // Bounds the work: a longer flight is simulated in longer steps.
  constexpr double time_margin = 1.5;  // The flight may take this many times as long as planned.
  if (points == nullptr || point_count < 2 || !is_valid_craft(craft, 1)) return {Status::invalid};
  PilotState state = load_pilot_state(memory);
  Leg leg = state.leg;
  const double last_dt = state.response.clock.last_dt;
  const bool has_leg =
      is_valid_goal(leg.goal) && all_positive(last_dt, leg.tolerance, double{state.time_to_go});
  if (!has_leg) return {Status::limited};

  const double duration = state.time_to_go * time_margin;
  const double dt = std::max(last_dt, duration / max_ticks);
  const auto last_tick = static_cast<int32_t>(std::ceil(duration / dt));
  const int32_t ticks_per_point = last_tick / (point_count - 1) + 1;
  Craft flown = craft;
  unwrap_world(flown, leg, dt);
  int32_t count = 0;
  for (int32_t tick = 0; count < point_count; ++tick) {
    const Manoeuvre manoeuvre = sanitise_manoeuvre(flown, fly_leg(ShipModel(flown, dt), leg, state));
    const bool ends = manoeuvre.arrived || manoeuvre.status == Status::invalid || tick == last_tick;
    if (ends || tick % ticks_per_point == 0)
      points[count++] = {tick * dt, flown.position, manoeuvre.throttle};
    if (ends) return {manoeuvre.arrived ? Status::ok : Status::limited, count};
    flown = move_craft(flown, manoeuvre, dt);
    leg.goal = goal_after(leg.goal, dt);
  }
  return {Status::limited, count};
}

}  // namespace skua
