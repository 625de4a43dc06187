// A route is one leg to each waypoint. A leg's end speed comes from a backward pass over the next few
// corners, as in a racing line's speed profile: each corner is taken slowly enough to make its turn, and
// slowly enough to brake for the corner after it.
#include "pilot/route.h"

#include "pilot/corridor.h"
#include "pilot/tick.h"
#include "skua/spatial.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The speed at which a ship can turn from one segment onto the next. Its sideways speed after the corner is
/// speed * sine, which it must remove early in the next segment.
double turning_speed(const ShipModel& ship, Vec3 incoming, Vec3 outgoing) {
  constexpr double turn_flips = 0.5;          // It turns side on first.
  constexpr double thrust_divisor = 4;        // It counts on a quarter of its thrust. More would swing wider.
  constexpr double min_sine_squared = 1e-12;  // Keeps a straight corner's speed finite.
  const double cosine = dot(unit(incoming), unit(outgoing));
  const double sine = std::sqrt(std::max(1 - cosine * cosine, min_sine_squared));
  const double speed = stopping_speed(length(outgoing), ship.flip_time * turn_flips,
                                      ship.craft.acceleration / (thrust_divisor * sine), 0);
  // The sine is small for a hairpin too, so the speed is faded to 0 as the corner nears 180 degrees.
  return speed * (1 + cosine) / 2;
}

/// The speed from which a ship can flip and slow to `end_speed` within a distance.
double entry_speed(const ShipModel& ship, double distance, double end_speed) {
  constexpr double thrust_share = 0.9;  // The rest is for steering.
  if (end_speed == any_speed) return any_speed;
  const double acceleration = ship.craft.acceleration;
  const double overrun = end_speed * end_speed / (2 * acceleration);
  return std::max(end_speed,
                  stopping_speed(distance + overrun, ship.flip_time, acceleration * thrust_share, 0));
}

/// The fastest that the ship may pass the waypoint at `index`.
double corner_speed(const ShipModel& ship, const Waypoints& route, uint64_t index,
                    const RouteSettings& settings) {
  const Craft& craft = ship.craft;
  const auto segment_to = [&](uint64_t point) {
    const Vec3 from = point == index ? craft.position : route.at(point - 1);
    return wrap_near(route.at(point), from, craft.world_size) - from;
  };
  // No corner needs a speed below that from which a short turn and a burn stop within the tolerance.
  constexpr double short_turn_flips = 0.25;
  const double min_speed =
      stopping_speed(settings.approach.distance, ship.flip_time * short_turn_flips, craft.acceleration, 0);

  const auto last = static_cast<uint64_t>(route.count - 1);
  const uint64_t horizon = settings.loop ? index + corners_ahead : std::min(index + corners_ahead, last);
  const bool ends_at_speed = !settings.loop && horizon == last && !settings.stop;
  double speed = ends_at_speed ? any_speed : 0;
  for (uint64_t point = horizon; point > index; --point) {
    const Vec3 segment = segment_to(point);
    const double limit = std::min(turning_speed(ship, segment_to(point - 1), segment),
                                  entry_speed(ship, length(segment), speed));
    speed = std::max(limit, min_speed);
  }
  return speed;
}

RouteEnd route_end(const Waypoints& route, const RouteSettings& settings) {
  if (settings.loop) return route.count > 1 ? RouteEnd::loops : RouteEnd::stops;
  return settings.stop ? RouteEnd::stops : RouteEnd::passes;
}

/// The index of the waypoint to fly to, moving on if the ship passes one in this tick. It is the count of
/// points once a route that does not stop has been flown.
uint64_t advance_waypoint(Tick& tick, const Waypoints& route, RouteEnd end, double tolerance) {
  const auto count = static_cast<uint64_t>(route.count);
  const uint64_t final_index = end == RouteEnd::stops ? count - 1 : count;
  const uint64_t index =
      end == RouteEnd::loops ? tick.state.step % count : std::min(uint64_t{tick.state.step}, final_index);
  if (index == final_index || !passes_end(tick.ship, {.goal = {route.at(index)}, .tolerance = tolerance}))
    return index;
  tick.start_step(end == RouteEnd::loops ? (index + 1) % count : index + 1);
  return tick.state.step;
}

/// Only the points in use are checked, so that a tick's cost does not grow with the route.
bool are_valid_points(const Waypoints& route, uint64_t first, uint64_t count) {
  for (uint64_t index = first; index < first + count; ++index) {
    if (!is_valid(route.at(index))) return false;
  }
  return true;
}

}  // namespace

Manoeuvre fly_waypoints(const Craft& craft, const Waypoints& route, PilotMemory& memory, double dt,
                        const RouteSettings& settings) {
  const ApproachSettings& approach = settings.approach;
  if (!is_valid_craft(craft, dt) || !is_valid_approach(approach) || !route.has_points() ||
      !all_non_negative(settings.corridor)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const auto count = static_cast<uint64_t>(route.count);
  const RouteEnd end = route_end(route, settings);
  if (settings.corridor > 0) {
    const uint64_t previous = std::clamp(uint64_t{tick.state.step / 2}, uint64_t{1}, count) - 1;
    if (!are_valid_points(route, previous, corners_ahead + 3)) return invalid_manoeuvre(craft);
    return tick.finish(fly_corridor(tick, route, end, settings));
  }
  const uint64_t index = advance_waypoint(tick, route, end, approach.distance);
  if (!are_valid_points(route, index, corners_ahead + 1)) return invalid_manoeuvre(craft);
  if (index == count) {
    Manoeuvre finished = tick.ship.coast();
    finished.arrived = true;
    return tick.finish(finished);
  }

  const bool is_last = end != RouteEnd::loops && index + 1 == count;
  const bool stops_here = is_last && end == RouteEnd::stops;
  Manoeuvre result = tick.fly({.goal = {route.at(index)},
                               .tolerance = approach.distance,
                               .speed_tolerance = approach.speed,
                               .max_speed = approach.closing_speed,
                               .end_speed = stops_here ? 0 : corner_speed(tick.ship, route, index, settings),
                               .heading = is_last ? unit(approach.heading) : Vec3{}});
  result.arrived = result.arrived && is_last;
  result.index = static_cast<int32_t>(index);
  return tick.finish(result);
}

}  // namespace pilot_detail

Manoeuvre fly_route(const Craft& craft, const Vec3* points, int32_t point_count, PilotMemory& memory,
                    double dt, const RouteSettings& settings) {
  return pilot_detail::fly_waypoints(craft, {.points_3d = points, .count = point_count}, memory, dt,
                                     settings);
}

}  // namespace skua
