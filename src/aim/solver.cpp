#include "aim/solver.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

#include "aim/golden_section.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua::aim_detail {
namespace {

/// The relative error of a few floating-point operations.
constexpr double few_epsilons = 4 * std::numeric_limits<double>::epsilon();
constexpr double never = max_double;

/// The first root of gap + rate t + curvature t² / 2, for a gap above 0. Each branch uses the form of the
/// quadratic formula that does not cancel, so a curvature of 0 (equal speeds) needs no special case.
double first_root(double gap, double rate, double curvature) {
  const double discriminant = rate * rate - 2 * curvature * gap;
  if (rate < 0) return discriminant >= 0 ? 2 * gap / (std::sqrt(discriminant) - rate) : never;
  return curvature < 0 ? (rate + std::sqrt(discriminant)) / -curvature : never;
}

/// An upper bound on the sphere's radial acceleration, and for how long it holds.
struct MotorBound {
  double acceleration = 0;
  double duration = never;
};

MotorBound motor_bound(const Shot& shot, const InterceptSolver::Sample& now, double direction) {
  const double to_burnout = shot.acceleration > 0 && shot.burn_time > 0 ? shot.burn_time - now.time : 0;
  const double duration = to_burnout * direction > 0 ? to_burnout * direction : never;
  const bool burning = shot.burn_time == 0 || to_burnout > 0 || (to_burnout == 0 && direction < 0);
  if (!burning) return {0, duration};
  // The net acceleration decays under drag, so it is largest now going forwards, and at launch going
  // backwards.
  const double net = (shot.acceleration - shot.drag * shot.speed) * (direction > 0 ? now.decay : 1);
  return {shot.drag > 0 ? std::max(net, 0.0) : net, duration};
}

}  // namespace

InterceptSolver::InterceptSolver(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                                 Vec3 gravity)
    : shooter_(shooter),
      shot_(shot),
      target_(target),
      gravity_(gravity),
      offset_(target.position - shooter.position),
      inherited_(shooter.velocity * shot.inherit_share),
      distance_(length(offset_)),
      off_axis_(shooter.muzzle_side == 0 ? std::fabs(shooter.muzzle_up)
                                         : length(Vec2{shooter.muzzle_side, shooter.muzzle_up})) {
  assert(distance_ > 0);
}

InterceptSolver::Sample InterceptSolver::at(double time) const {
  const DragFactors drag = drag_factors(shot_.drag, time);
  const TargetMotion motion = predict_target(target_, time);
  const Reach reach = reach_after(shooter_, shot_, drag, time);
  const Vec3 offset =
      offset_ + (motion.displacement - inherited_ * drag.first_integral - gravity_ * drag.second_integral);
  return {time,
          offset,
          motion.velocity - inherited_ * drag.decay - gravity_ * drag.first_integral,
          motion.circling_velocity,
          length(offset),
          off_axis_ == 0 ? reach.distance : length(Vec2{reach.distance, off_axis_}),
          reach,
          drag.decay};
}

/// A gap smaller than this could be due to the rounding of the inputs, and counts as a hit.
double InterceptSolver::rounding_error(const Sample& now) const {
  const Vec3 origin = shooter_.position;
  return few_epsilons *
         (distance_ + now.radius + std::fabs(origin.x) + std::fabs(origin.y) + std::fabs(origin.z));
}

// With the target at offset + velocity t, the shot's speed s, and the muzzle m forward and n off the axis:
//
//   |offset + velocity t|² = (m + s t)² + n²
//   (|velocity|² - s²) t² + 2 (offset . velocity - m s) t + (|offset|² - m² - n²) = 0
//
// That is a t² + 2 b t + c = 0, solved here in units of the starting distance and the greater of the two
// speeds.
HitTime InterceptSolver::solve_quadratic() const {
  constexpr double max_time = 1e7;  // in those units; a later root is an artefact of rounding
  const Vec3 velocity = target_.velocity - inherited_;
  const double target_speed = length(velocity);
  const double speed_unit = std::max(target_speed, shot_.speed);
  const double shot_speed = shot_.speed / speed_unit;
  const double muzzle_forward = shooter_.muzzle_forward / distance_;
  const double off_axis = off_axis_ / distance_;
  const double speed_difference = (target_speed - shot_.speed) / speed_unit;

  const bool equal_speeds = !(std::fabs(speed_difference) > few_epsilons);
  const double a = equal_speeds ? 0 : speed_difference * (target_speed / speed_unit + shot_speed);
  const double b = dot(offset_, velocity) / distance_ / speed_unit - muzzle_forward * shot_speed;
  const double c = 1 - muzzle_forward * muzzle_forward - off_axis * off_axis;
  const double time = first_root(c, 2 * b, 2 * a);
  if (time < max_time) return {MissReason::none, time * distance_ / speed_unit};

  // Rounding can lose a double root, so test the parabola's lowest point.
  if (a > 0 && b < 0) {
    const Sample lowest = at(-b / a * distance_ / speed_unit);
    if (-b < a * max_time && lowest.gap() <= rounding_error(lowest)) return {MissReason::none, lowest.time};
  }
  return {MissReason::outrun};
}

// A length of time in which there is certainly no hit. The distance is at least the offset's component along
// the present line of sight, which a parabola bounds from below. Another parabola bounds the radius from
// above.
double InterceptSolver::safe_step(const Sample& now, double direction) const {
  const Vec3 sight = now.offset / now.distance;
  const double gap = now.gap();

  // The centre's acceleration decays under drag, so its extremes are now and at the far end: at infinity or
  // launch.
  const double centre_curvature = -dot(sight, gravity_ - inherited_ * shot_.drag);
  const double far_decay = direction > 0 && shot_.drag > 0 ? 0 : 1;
  const double curvature =
      dot(sight, target_.acceleration) + std::min(centre_curvature * now.decay, centre_curvature * far_decay);
  const MotorBound motor = motor_bound(shot_, now, direction);
  const double turn_rate = length(target_.angular_velocity);

  // `growth` is how much the radius grows for each unit of reach.
  const auto step_for = [&](double growth) {
    const double rate = direction * (dot(sight, now.velocity) - growth * now.reach.speed);
    const double net_curvature = curvature - growth * motor.acceleration;
    if (turn_rate == 0) return first_root(gap, rate, net_curvature);

    // At worst, all of a turning target's centripetal acceleration closes the gap.
    const Vec3 axis = target_.angular_velocity / turn_rate;
    const double circling_speed = length(now.circling_velocity) * length(across(sight, axis));
    const double step = first_root(gap, rate, net_curvature - circling_speed * turn_rate);

    // While its whole circle is outside the sphere, the gap to that circle allows a step over many turns.
    const double circle_gap =
        gap + (dot(sight, cross(axis, now.circling_velocity)) - circling_speed) / turn_rate;
    if (!(circle_gap > 0)) return step;
    const double circle_rate = rate - direction * dot(sight, now.circling_velocity);
    return std::max(step, first_root(circle_gap, circle_rate, net_curvature));
  };
  if (off_axis_ == 0) return std::min(motor.duration, step_for(1));

  // With the muzzle off the axis, growth = reach / radius changes with time. Check it at both ends of the
  // step.
  const double tentative = std::min(motor.duration, step_for(now.reach.distance / now.radius));
  if (tentative == never) return step_for(1);
  const Sample far_end = at(std::max(now.time + direction * tentative, 0.0));
  return std::min(tentative, step_for(far_end.reach.distance / far_end.radius));
}

HitTime InterceptSolver::advance(double time, double direction) const {
  constexpr int max_steps = 256;
  // Further out than this many starting distances, rounding is a visible part of the starting distance.
  constexpr double max_distance_ratio = 1e12;
  // As a fraction of the time. Once the gap is within rounding, only a step this small is still taken.
  constexpr double max_polishing_step = 1e-6;
  // Newton's error is about the square of its step, so below both of these one more step is exact. The gap is
  // checked too because a step may be short only for ending at the motor's burnout.
  constexpr double converged_step = 1e-9;  // of the time
  constexpr double converged_gap = 1e-8;   // of the radius

  for (int i = 0; i < max_steps; ++i) {
    const Sample now = at(time);
    const double gap = now.gap();
    if (!(now.distance < max_distance_ratio * distance_) && direction > 0) return {MissReason::outrun};
    if (gap <= few_epsilons * now.radius) return {MissReason::none, time};

    const double step = safe_step(now, direction);
    const bool touching = gap <= rounding_error(now);
    if (touching && !(step < max_polishing_step * time)) return {MissReason::none, time};
    if (!(step < never)) return {MissReason::outrun};

    const double next = std::max(time + direction * step, 0.0);
    const bool converged = step <= converged_step * time && gap <= converged_gap * now.radius;
    if (touching || converged) return {MissReason::none, next};
    time = next;
  }
  return {MissReason::unresolved};
}

HitTime InterceptSolver::earliest() const {
  const bool straight = shot_.drag == 0 && shot_.acceleration == 0 && target_.acceleration == gravity_ &&
                        target_.angular_velocity == Vec3{};
  return straight ? solve_quadratic() : advance(0, 1);
}

// Doubles the time until no later hit is possible, and advances backwards from there.
HitTime InterceptSolver::latest(double first) const {
  constexpr int max_doublings = 48;
  // A shot fired straight up lands after 2 speed / gravity, so the first doubling of this is usually late
  // enough.
  constexpr double start_factor = 1.5;
  double time = std::max(first, start_factor * shot_.speed / length(gravity_));
  for (int i = 0; i < max_doublings; ++i) {
    time *= 2;
    const Sample now = at(time);
    if (now.distance > now.radius && safe_step(now, 1) == never) {
      const HitTime last = advance(time, -1);
      // At the limit of range the two hits merge, and rounding can let the search slip past both.
      return last.reason == MissReason::outrun || last.time < first ? HitTime{MissReason::none, first} : last;
    }
  }
  return {MissReason::none, first};
}

// Samples times in a geometric series, and refines the best by golden-section search.
double InterceptSolver::time_of_least_miss(MissMeasure measure) const {
  // The samples run from 16 times down to under 1/100 of the time that a plain shot takes to a still target.
  constexpr double max_time_factor = 16;
  constexpr double sample_ratio = 1.5;
  constexpr int sample_count = 20;

  const bool by_ratio = measure == MissMeasure::speed_ratio;
  const auto miss_at = [&](double time) {
    const Sample now = at(time);
    return by_ratio ? now.distance / now.radius : now.gap();
  };
  const double shot_speed = shot_.speed + std::sqrt(shot_.acceleration * distance_);
  const double lob_speed = by_ratio ? std::sqrt(length(gravity_) * distance_) : 0;
  const double max_time = max_time_factor * distance_ / std::max(shot_speed, lob_speed);

  double best = 0;
  double least = miss_at(0);
  double time = max_time;
  for (int i = 0; i < sample_count; ++i, time /= sample_ratio) {
    if (const double miss = miss_at(time); miss < least) {
      least = miss;
      best = time;
    }
  }
  if (best == 0) return 0;
  return golden_section(miss_at, best / sample_ratio, std::min(best * sample_ratio, max_time), best, least);
}

}  // namespace skua::aim_detail
