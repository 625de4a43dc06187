#include "aim/flight.h"

#include <algorithm>
#include <cmath>

#include "skua/vector.h"

namespace skua::aim_detail {
namespace {

/// a + b scale.
FlightFactors add_scaled(const FlightFactors& a, const FlightFactors& b, double scale) {
  return {a.launch + b.launch * scale, a.gravity + b.gravity * scale, a.motor + b.motor * scale};
}

}  // namespace

Vec3 Flight::combine(const FlightFactors& factors) const {
  return velocity_ * factors.launch + settings_.gravity * factors.gravity + thrust_ * factors.motor;
}

double Flight::drag_rate(const FlightFactors& rates) const {
  if (settings_.quadratic_drag == 0) return shot_.drag;
  return shot_.drag + settings_.quadratic_drag * length(combine(rates));
}

double Flight::burn_left() const {
  return shot_.burn_time > 0 ? std::max(shot_.burn_time - time_, 0.0) : max_double;
}

// Semi-implicit Euler, as game engines have it. Drag can stop a shot, but never reverses it.
void Flight::tick() {
  const double dt = settings_.step;
  rates_.gravity += dt;
  rates_.motor += std::min(dt, burn_left());
  rates_ = add_scaled({}, rates_, std::max(1 - drag_rate(rates_) * dt, 0.0));
  factors_ = add_scaled(factors_, rates_, dt);
  time_ += dt;
}

// The classical fourth-order method.
void Flight::runge_kutta_step(double dt) {
  const FlightFactors forcing{.gravity = 1, .motor = burn_left() > 0 ? 1.0 : 0.0};
  constexpr double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  constexpr double next_stage_times[] = {0.5, 0.5, 1, 0};
  const FlightFactors start = rates_;
  FlightFactors stage = start;
  for (int i = 0; i < 4; ++i) {
    const FlightFactors slope = add_scaled(forcing, stage, -drag_rate(stage));
    factors_ = add_scaled(factors_, stage, weights[i] * dt);
    rates_ = add_scaled(rates_, slope, weights[i] * dt);
    stage = add_scaled(start, slope, next_stage_times[i] * dt);
  }
  time_ += dt;
}

bool Flight::fly_to(double time) {
  constexpr double max_ticks = 65536;   // 18 minutes at 60 ticks a second
  constexpr int min_smooth_steps = 16;  // follow the bend of a lob
  constexpr int max_smooth_steps = 1024;
  constexpr double max_speed_loss = 0.1;  // the fraction that drag may take in one smooth step

  if (settings_.step > 0) {
    if (!(time <= max_ticks * settings_.step)) return false;
    for (; time_ < time; ++steps_taken_) tick();
    overshoot_ = time_ - time;
  } else {
    const double longest_step = (time - time_) / min_smooth_steps;
    // The drag rate at terminal speed, which a slow shot may reach within a step.
    const double terminal_rate =
        std::sqrt(settings_.quadratic_drag * (length(settings_.gravity) + shot_.acceleration));
    for (int i = 0; time_ < time; ++i, ++steps_taken_) {
      if (i == max_smooth_steps) return false;
      const double dt = std::min(longest_step, max_speed_loss / (drag_rate(rates_) + terminal_rate));
      const double span = burn_left() > 0 ? std::min(time - time_, burn_left()) : time - time_;
      runge_kutta_step(dt > 0 ? std::min(dt, span) : span);
    }
  }
  return all_valid(factors_.launch, factors_.gravity, factors_.motor, displacement());
}

// Within a tick the shot moves in a straight line.
FlightFactors Flight::factors() const { return add_scaled(factors_, rates_, -overshoot_); }

}  // namespace skua::aim_detail
