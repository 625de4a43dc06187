// land(): the descent of descent.h, under a uniform gravity, in the frame of the pad.
#include "math/memory.h"
#include "navigation/descent.h"
#include "pilot/response.h"

namespace skua {
namespace navigation_detail {
namespace {

struct PadState {
  static constexpr uint64_t current_tag = 0x6c616e6400000001;
  uint64_t tag = current_tag;
  DescentState descent;
  pilot_detail::Response response;
};

GroundMotion motion_over_pad(const pilot_detail::ShipModel& ship, const Goal& pad) {
  const Craft& craft = ship.craft;
  const double gravity = length(craft.gravity);
  const Vec3 up = craft.gravity / -gravity;
  const Vec3 offset = ship.offset_to(pad.position);
  return {.up = up,
          .height = -dot(offset, up) - craft.radius,
          .to_site = across(offset, up),
          .velocity = craft.velocity - pad.velocity,
          .pull = craft.gravity - pad.acceleration - craft.velocity * craft.drag,
          .gravity = gravity,
          .mean_gravity = gravity};
}

/// Whether drag lets the ship keep up with the pad, and stand upright enough to land while it does.
bool can_keep_up(const Craft& craft, const Goal& pad, const LandingSettings& settings) {
  constexpr double tolerance_share = 0.7;  // As in the descent.
  const double lean =
      std::max(length(across(pad.velocity, unit(craft.gravity))) * craft.drag - craft.side_acceleration, 0.0);
  return atan2(lean, length(craft.gravity)) <= tolerance_share * settings.angle_tolerance &&
         (craft.max_speed == 0 || length(pad.velocity) < craft.max_speed);
}

}  // namespace
}  // namespace navigation_detail

Manoeuvre land(const Craft& craft, const Goal& pad, PilotMemory& memory, double dt,
               const LandingSettings& settings) {
  using namespace navigation_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_direction(craft.gravity) || !is_valid_goal(pad) ||
      !is_valid_landing(settings))
    return invalid_manoeuvre(craft);
  auto state = load_state<PadState>(memory);
  pilot_detail::observe_response(state.response, craft, dt);
  const Craft predicted = pilot_detail::predict_craft(state.response, craft);
  const pilot_detail::ShipModel ship(predicted, dt, state.response.clock.long_step());
  const Goal later = pilot_detail::goal_after(pad, pilot_detail::command_delay(state.response, craft));

  const DescentGoal goal{
      .settings = settings, .safe_height = 2 * craft.radius, .is_tested = state.response.thrust.is_known()};
  Manoeuvre result = descend(ship, motion_over_pad(ship, later), goal, state.descent);
  if (!can_keep_up(craft, pad, settings)) result.status = Status::unreachable;
  result = judge_touchdown(result, craft, motion_over_pad({craft, dt}, pad), settings, dt, state.descent);
  result = sanitise_manoeuvre(craft, result);
  if (result.status == Status::invalid) return result;
  result = pilot_detail::issue_command(state.response, craft, predicted, result, dt);
  store_state(state, memory);
  return sanitise_manoeuvre(craft, result);
}

}  // namespace skua
