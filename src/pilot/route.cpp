#include "pilot/route.h"

#include "skua/spatial.h"

namespace skua {
namespace pilot_detail {
namespace {

constexpr uint64_t corners_ahead = 6;

// A corner is taken at the speed whose sideways part can be shed along the next stretch, and from which the
// corners after it can still be slowed for.
double corner_speed(const Airframe& frame, const Route& route, uint64_t step, const RouteSettings& settings) {
  const Craft& craft = frame.craft;
  const auto last = static_cast<uint64_t>(route.count - 1);
  const uint64_t end = settings.loop ? step + corners_ahead : std::min(step + corners_ahead, last);
  const auto stretch_to = [&](uint64_t point) {
    const Vec3 from = point == step ? craft.position : route.at(point - 1);
    return wrap_near(route.at(point), from, craft.world_size) - from;
  };
  const double thrust = craft.acceleration;
  const double crawl = stopping_speed(settings.approach.distance, frame.flip_time / 4, thrust, 0);
  double speed = !settings.loop && end == last && !settings.stop ? max_input : 0;
  for (uint64_t point = end; point > step; --point) {
    const Vec3 stretch = stretch_to(point);
    const double distance = length(stretch);
    const double cosine = dot(unit(stretch_to(point - 1)), unit(stretch));
    const double sine = std::sqrt(std::max(1 - cosine * cosine, 1e-12));
    const double turning =
        stopping_speed(distance, frame.flip_time / 2, thrust / (4 * sine), 0) * (1 + cosine) / 2;
    const double slowing = speed == max_input
                               ? speed
                               : std::max(speed, stopping_speed(distance + speed * speed / (2 * thrust),
                                                                frame.flip_time, thrust * 0.9, 0));
    speed = std::max(std::min(turning, slowing), crawl);
  }
  return speed;
}

}  // namespace

Manoeuvre fly_points(const Craft& craft, const Route& route, PilotMemory& memory, double dt,
                     const RouteSettings& settings) {
  const ApproachSettings& approach = settings.approach;
  if (!is_valid_craft(craft, dt) || !is_valid_approach(approach) || route.count < 1 ||
      (route.solid == nullptr && route.flat == nullptr)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const auto count = static_cast<uint64_t>(route.count);
  const bool loops = settings.loop && count > 1;
  const bool stops = settings.stop || settings.loop;
  const auto is_stop = [&](uint64_t step) { return !loops && stops && step + 1 >= count; };
  Leg leg{.tolerance = approach.distance, .slow = approach.speed, .cap = approach.closing_speed};
  uint64_t step = loops ? tick.state.step % count : std::min(tick.state.step, count - (stops ? 1 : 0));
  leg.goal.position = route.at(step);
  if (step < count && !is_stop(step) && passes_end(tick.frame, leg)) {
    step = loops ? (step + 1) % count : step + 1;
    tick.move_on(step);
    leg.goal.position = route.at(step);
  }
  for (uint64_t ahead = 0; ahead <= corners_ahead; ++ahead) {
    if (!is_valid(route.at(step + ahead))) return invalid_manoeuvre(craft);
  }
  if (step == count) {
    Manoeuvre done = tick.frame.coast();
    done.arrived = true;
    return tick.finish(done);
  }
  const bool is_last = !loops && step + 1 == count;
  if (is_last) leg.heading = unit(approach.heading);
  leg.end_speed = is_stop(step) ? 0 : corner_speed(tick.frame, route, step, settings);
  Manoeuvre result = tick.fly(leg);
  result.arrived = result.arrived && is_last;
  result.index = static_cast<int32_t>(step);
  return tick.finish(result);
}

}  // namespace pilot_detail

Manoeuvre fly_route(const Craft& craft, const Vec3* points, int32_t point_count, PilotMemory& memory,
                    double dt, const RouteSettings& settings) {
  return pilot_detail::fly_points(craft, {.solid = points, .count = point_count}, memory, dt, settings);
}

}  // namespace skua
