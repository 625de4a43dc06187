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

/// Moves a pursuer by proportional navigation. `sight_rate` is that of the line of sight, in the middle of
/// the step.
inline void advance_navigator(Pursuer& pursuer, Vec3 sight_rate, double dt) {
  const Vec3 old_heading = pursuer.heading;
  const Vec3 turn = cross(sight_rate, old_heading) * pursuer.law.gain;
  const double rate = std::sqrt(dot(turn, turn));
  if (rate > 0)
    pursuer.heading = turn_slightly(old_heading, turn / rate, std::min(rate, pursuer.turn_rate) * dt);
  pursuer.position += (old_heading + pursuer.heading) * (pursuer.speed * dt / 2);
}

/// `offset` is to the evader at the start of the step, and `velocity` is the evader's mean over it.
inline void steer_pursuer(Pursuer& pursuer, Vec3 offset, Vec3 velocity, double time_to_go, double dt) {
  constexpr double min_divisor = 1e-300;
  const Vec3 drift = velocity - pursuer.heading * pursuer.speed;
  if (pursuer.law.kind == ThreatLaw::Kind::navigation && dot(offset, pursuer.heading) > 0) {
    const Vec3 middle = offset + drift * (dt / 2);
    advance_navigator(pursuer, cross(middle, drift) / std::max(dot(middle, middle), min_divisor), dt);
  } else if (pursuer.law.kind == ThreatLaw::Kind::lead) {
    advance_pursuer(pursuer, offset + velocity * time_to_go, dt);
  } else {
    advance_pursuer(pursuer, dt < time_to_go / 2 ? offset + drift * dt : offset, dt);
  }
}

/// The longest step from a time. One that would cross a change in the plan ends just after it.
inline double longest_step(const DodgePlan& plan, double time, double max_turn_rate) {
  constexpr double overshoot_angle = 1e-3;  // Radians; makes sure that rounding does not leave it short.
  const double step = max_step_angle / max_turn_rate;
  if (!(time < plan.switch_time)) return step;
  const double next_change = time < plan.start_time ? plan.start_time : plan.switch_time;
  return std::min(step, next_change - time + overshoot_angle / max_turn_rate);
}

/// The course after a turn by an angle about an axis, or as near to that as the airspace allows.
inline Vec3 next_course_of(Vec3 course, Vec3 position, Vec3 axis, double angle, const Airspace& airspace) {
  const Vec3 turned = turn_slightly(course, cross(axis, course), angle);
  if (!airspace.has_limits()) return turned;
  const Vec3 allowed = airspace.allowed(turned, position);
  const Vec3 side = across(allowed, course);
  return dot(side, side) > angle * angle ? turn_slightly(course, unit(side), angle) : allowed;
}

}  // namespace

Rollout::Rollout(const Evader& evader, const Threat* threats, const UrgentThreats& urgent,
                 ThreatLaw first_law, const Airspace& airspace)
    : airspace_(airspace),
      course_(unit(evader.velocity)),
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
  pursuers_[0].law = first_law;
  // Long enough to see the first pass through, even if the evader turns and runs from it.
  constexpr double hit_time_ratio = 2;
  constexpr double extra_angle = 2;  // Radians of the evader's turn.
  constexpr double max_angle = 10;
  horizon_ = std::min(urgent[0].time * hit_time_ratio + extra_angle / turn_rate_, max_angle / turn_rate_);
}

double Rollout::score(const DodgePlan& plan) const {
  constexpr int max_steps = 96;
  constexpr double steps_to_pass = 5;     // A step is at most a fifth of any pursuer's time to go.
  constexpr double max_look_ahead = 100;  // Steps. How glancing a hit is shows only at its closest point.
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
    const Vec3 next_course = next_course_of(course, position, plan.axis_at(time), turn_rate_ * dt, airspace_);
    const Vec3 next_position = position + (course + next_course) * (speed_ * dt / 2);

    for (std::size_t i = 0; i < pursuer_count_; ++i) {
      Pursuer& pursuer = pursuers[i];
      if (time > pursuer.lifetime) continue;
      const Vec3 offset = position - pursuer.position;
      steer_pursuer(pursuer, offset, (course + next_course) * (speed_ / 2), times_to_go[i], dt);
      const auto nearest =
          closest_approach(offset, next_position - pursuer.position - offset, max_look_ahead);
      // A pursuer that is not closing says nothing about this plan.
      if (!(nearest.time > 0)) continue;
      const Vec3 gap = nearest.time < 1 ? nearest.offset : next_position - pursuer.position;
      least_gap = std::min(least_gap, std::sqrt(dot(gap, gap)) - pursuer.hit_radius);
      if (least_gap > 0) continue;
      const double glance =
          std::min(length(nearest.offset) / std::max(pursuer.hit_radius, 1 / max_input), 1.0);
      return (glance + std::min((time + dt) / horizon_, 1.0)) / 2 - 1;
    }
    position = next_position;
    course = next_course;
    time += dt;
  }
  return least_gap;
}

}  // namespace skua::evade_detail
