// Flies one ship on one order, and keeps the score.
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

  /// Until a while after it arrives, or until the limit.
  Flight& fly(const Order& order, double limit, double linger = 0) {
    while (time < limit && time <= arrival + linger) step(order);
    return *this;
  }
};

inline Flight::Order stopping(const ApproachSettings& settings = {.distance = 5, .speed = 1}) {
  return [=](Flight& f) { return rendezvous(f.craft, f.goal, f.memory, f.dt, settings); };
}

inline Flight::Order ramming(const ApproachSettings& settings = {.distance = 5}) {
  return [=](Flight& f) { return intercept(f.craft, f.goal, f.memory, f.dt, settings); };
}

/// A ship up to `reach` from a drifting goal. Half of the draws are flat.
inline Flight draw_flight(Draws& draws, double reach = 4000, double pace = 150) {
  const bool flat = draws.chance(0.5);
  Flight flight{{draws.vector(reach / 20, reach, flat), draws.vector(0, pace, flat), draws.direction(flat),
                 draws.between(10, 100), degrees(draws.between(30, 180))}};
  flight.craft.plane_normal = {0, 0, flat ? 1.0 : 0.0};
  flight.goal.velocity = draws.vector(0, pace / 3, flat);
  return flight;
}

}  // namespace skua::test
