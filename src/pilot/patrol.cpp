// patrol(): a looped route, which may be folded back on itself, with a wait at each point.
#include "pilot/route.h"
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

Manoeuvre fly_with_pauses(const Craft& craft, const Waypoints& route, PilotMemory& memory, double dt,
                          const PatrolSettings& settings) {
  if (!is_valid_craft(craft, dt) || !is_valid_approach(settings.approach)) return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  // Even steps fly to a point, and odd steps wait there.
  const uint64_t step_count = 2 * static_cast<uint64_t>(route.count);
  if (tick.state.step % 2 == 1 && tick.step_time() >= settings.pause)
    tick.start_step((tick.state.step + uint64_t{1}) % step_count);
  const uint64_t index = tick.state.step % step_count / 2;
  if (!is_valid(route.at(index))) return invalid_manoeuvre(craft);
  Manoeuvre result = tick.fly(leg_to_stop({.position = route.at(index)}, 0, settings.approach));
  if (result.arrived && tick.state.step % 2 == 0) tick.start_step(2 * index + 1);
  result.index = static_cast<int32_t>(index);
  return tick.finish(result);
}

}  // namespace

Manoeuvre fly_patrol(const Craft& craft, Waypoints route, PilotMemory& memory, double dt,
                     const PatrolSettings& settings) {
  constexpr int32_t max_points = 1 << 29;  // So that a step's number fits its 32 bits.
  if (!route.has_points() || route.count > max_points || !all_non_negative(settings.pause))
    return invalid_manoeuvre(craft);
  if (!settings.loop && route.count > 2) {
    route.is_folded = true;
    route.count = 2 * route.count - 2;
  }
  Manoeuvre result = settings.pause > 0 ? fly_with_pauses(craft, route, memory, dt, settings)
                                        : fly_waypoints(craft, route, memory, dt,
                                                        {.approach = settings.approach, .loop = true});
  if (result.index >= 0)
    result.index = static_cast<int32_t>(route.index_of(static_cast<uint64_t>(result.index)));
  return result;
}

}  // namespace pilot_detail

Manoeuvre patrol(const Craft& craft, const Vec3* points, int32_t point_count, PilotMemory& memory, double dt,
                 const PatrolSettings& settings) {
  return pilot_detail::fly_patrol(craft, {.points_3d = points, .count = point_count}, memory, dt, settings);
}

}  // namespace skua
