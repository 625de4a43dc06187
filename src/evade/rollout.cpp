// The evader and its pursuers are stepped together, with shorter steps near a pass. Within a step all move in
// straight lines, and the miss is their closest approach, so a fast pursuer cannot tunnel through the evader.
#include "evade/rollout.h"

#include <algorithm>
#include <cassert>

#include "evade/threats.h"
#include "math/closest_approach.h"
#include "skua/vector.h"

namespace skua::evade_detail {
namespace {

// A step is measured by how many radians the most agile body can turn in it. Shorter is more exact, and
// slower.
constexpr double max_step_angle = 0.25;
constexpr double min_step_angle = 0.04;

/// Turns a unit direction towards a unit side by a small angle, using tan(x) ~ x + x^3 / 3.
inline Vec3 turn_slightly(Vec3 direction, Vec3 side, double angle) {
  const Vec3 turned = direction + side * (angle + angle * angle * angle / 3);
  return turned / std::sqrt(dot(turned, turned));
}

/// Range over closing speed. The closing speed is taken as at least half of the pursuer's own speed, so that
/// it never aims very far ahead.
inline double pursuer_time_to_go(const Pursuer& pursuer, Vec3 evader_position, Vec3 evader_velocity) {
  constexpr double min_divisor = 1e-300;
  const Vec3 offset = evader_position - pursuer.position;
  const double range = std::sqrt(dot(offset, offset));
  const double closing_times_range = dot(offset, pursuer.heading * pursuer.speed - evader_velocity);
  return range * range / std::max({closing_times_range, range * pursuer.speed / 2, min_divisor});
}

/// Turns a pursuer towards an offset from it, as far as its turn rate allows, and moves it on.
inline void advance_pursuer(Pursuer& pursuer, Vec3 aim, double dt) {
  const Vec3 old_heading = pursuer.heading;
  const Vec3 sideways = across(aim, old_heading);
  const double lateral = std::sqrt(dot(sideways, sideways));
  const double axial = dot(aim, old_heading);
  if (lateral > 0) {
    const bool reaches_aim = lateral < axial * pursuer.turn_rate * dt;
    pursuer.heading = turn_slightly(old_heading, sideways / lateral,
                                    reaches_aim ? lateral / axial : pursuer.turn_rate * dt);
  }
  pursuer.position += (old_heading + pursuer.heading) * (pursuer.speed * dt / 2);
}

/// The longest step from a time. One that would cross the plan's switch ends just after it.
inline double longest_step(const DodgePlan& plan, double time, double max_turn_rate) {
  constexpr double overshoot_angle = 1e-3;  // Radians; makes sure that rounding does not leave it short.
  const double step = max_step_angle / max_turn_rate;
  if (!(time < plan.switch_time)) return step;
  return std::min(step, plan.switch_time - time + overshoot_angle / max_turn_rate);
}

}  // namespace

Rollout::Rollout(const Evader& evader, const Threat* threats, const UrgentThreats& urgent)
    : course_(unit(evader.velocity)),
      speed_(length(evader.velocity)),
      turn_rate_(evader.turn_rate),
      max_turn_rate_(evader.turn_rate) {
  assert(turn_rate_ > 0 && urgent[0].threat >= 0);
  for (const Warning& warning : urgent) {
    if (warning.threat < 0) continue;
    const Threat& threat = threats[warning.threat];
    pursuers_[pursuer_count_++] = {.position = threat.position - evader.position,
                                   .heading = unit(threat.velocity),
                                   .speed = length(threat.velocity),
                                   .turn_rate = threat.turn_rate,
                                   .hit_radius = evader.radius + threat.radius,
                                   .lifetime = lifetime_of(threat)};
    max_turn_rate_ = std::max(max_turn_rate_, threat.turn_rate);
  }
  // Long enough to see the first pass through, even if the evader turns and runs from it.
  constexpr double hit_time_ratio = 2;
  constexpr double extra_angle = 2;  // Radians of the evader's turn.
  constexpr double max_angle = 10;
  horizon_ = std::min(urgent[0].time * hit_time_ratio + extra_angle / turn_rate_, max_angle / turn_rate_);
}

double Rollout::score(const DodgePlan& plan) const {
  constexpr int max_steps = 96;
  constexpr double steps_to_pass = 5;  // A step is at most a fifth of any pursuer's time to go.
  auto pursuers = pursuers_;
  Vec3 position;
  Vec3 course = course_;
  double least_gap = max_double;
  double time = 0;
  for (int step = 0; step < max_steps && time < horizon_; ++step) {
    std::array<double, max_pursuers> times_to_go{};
    double dt = longest_step(plan, time, max_turn_rate_);
    for (std::size_t i = 0; i < pursuer_count_; ++i) {
      times_to_go[i] = pursuer_time_to_go(pursuers[i], position, course * speed_);
      dt = std::min(dt, std::max(times_to_go[i] / steps_to_pass, min_step_angle / max_turn_rate_));
    }
    const Vec3 axis = time < plan.switch_time ? plan.first_axis : plan.second_axis;
    const Vec3 next_course = turn_slightly(course, cross(axis, course), turn_rate_ * dt);
    const Vec3 next_position = position + (course + next_course) * (speed_ * dt / 2);

    for (std::size_t i = 0; i < pursuer_count_; ++i) {
      Pursuer& pursuer = pursuers[i];
      if (time > pursuer.lifetime) continue;
      const Vec3 offset = position - pursuer.position;
      const Vec3 lead = (course + next_course) * (speed_ * times_to_go[i] / 2);
      advance_pursuer(pursuer, offset + lead, dt);
      const auto nearest = closest_approach(offset, next_position - pursuer.position - offset, 1);
      // A pursuer that is not closing says nothing about this plan.
      if (nearest.time > 0)
        least_gap = std::min(least_gap, std::sqrt(dot(nearest.offset, nearest.offset)) - pursuer.hit_radius);
    }
    position = next_position;
    course = next_course;
    time += dt;
    if (!(least_gap > 0)) return std::min(time / horizon_, 1.0) - 1;
  }
  return least_gap;
}

}  // namespace skua::evade_detail
