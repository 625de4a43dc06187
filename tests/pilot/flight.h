// Flies one ship on one order, and records how it went.
#pragma once

#include <functional>

#include "skua/pilot.h"
#include "tests/support/expect.h"

namespace skua::test {

inline constexpr double never = 1e9;

struct Flight {
  Craft craft;
  Goal goal;
  double dt = 0.05;
  PilotMemory memory;
  Manoeuvre last;
  double time = 0;
  double arrival = never;     ///< The first time that the order was met.
  double last_unmet = 0;      ///< The last time that it was not.
  double first_estimate = 0;  ///< The arrival time that the pilot gave at the start.
  double turned = 0;          ///< Radians.
  double delta_v = 0;
  double nearest = never;      ///< To the goal's centre.
  double fastest_closing = 0;  ///< Relative speed.

  using Order = std::function<Manoeuvre(Flight&)>;

  [[nodiscard]] bool is_flat() const { return craft.plane_normal != Vec3{}; }

  void step(const Order& order) {
    last = order(*this);
    if (time == 0) first_estimate = last.time_to_go;
    if (last.arrived) arrival = std::min(arrival, time);
    if (!last.arrived) last_unmet = time;
    turned += angle_between(craft.heading, last.heading);
    delta_v += length(last.thrust) * dt;
    craft = move_craft(craft, last, dt);
    goal.position += (goal.velocity + goal.acceleration * (dt / 2)) * dt;
    goal.velocity += goal.acceleration * dt;
    nearest = std::min(nearest, length(goal.position - craft.position));
    fastest_closing = std::max(fastest_closing, length(goal.velocity - craft.velocity));
    time += dt;
  }

  /// Flies until `extra_time` seconds after it arrives, or until the time limit.
  Flight& fly(const Order& order, double limit, double extra_time = 0) {
    while (time < limit && time <= arrival + extra_time) step(order);
    return *this;
  }
};

inline Flight::Order rendezvous_order(const ApproachSettings& settings = {.distance = 5, .speed = 1}) {
  return [=](Flight& f) { return rendezvous(f.craft, f.goal, f.memory, f.dt, settings); };
}

inline Flight::Order intercept_order(const ApproachSettings& settings = {.distance = 5}) {
  return [=](Flight& f) { return intercept(f.craft, f.goal, f.memory, f.dt, settings); };
}

/// A ship up to `max_distance` from a drifting goal. Half of the draws are flat.
inline Flight draw_flight(Draws& draws, double max_distance = 4000, double max_speed = 150) {
  const bool flat = draws.chance(0.5);
  Flight flight{{draws.vector(max_distance / 20, max_distance, flat), draws.vector(0, max_speed, flat),
                 draws.direction(flat), draws.between(10, 100), degrees(draws.between(30, 180))}};
  flight.craft.plane_normal = {0, 0, flat ? 1.0 : 0.0};
  flight.goal.velocity = draws.vector(0, max_speed / 3, flat);
  return flight;
}

}  // namespace skua::test
