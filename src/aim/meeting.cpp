#include "aim/meeting.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "math/validate.h"
#include "skua/vector.h"

namespace skua::aim_detail {
namespace {

constexpr double few_roundings = 4 * std::numeric_limits<double>::epsilon();
constexpr double never = max_double;

/// When gap + rate t + curvature t² / 2 first comes down to zero, for a gap above zero.
double time_to_close(double gap, double rate, double curvature) {
  const double discriminant = rate * rate - 2 * curvature * gap;
  if (rate < 0) return discriminant >= 0 ? 2 * gap / (std::sqrt(discriminant) - rate) : never;
  return curvature < 0 ? (rate + std::sqrt(discriminant)) / -curvature : never;
}

}  // namespace

Meeting::Meeting(const Shooter& shooter, const Shot& shot, const AimTarget& target, Vec3 gravity)
    : shooter_(shooter),
      shot_(shot),
      target_(target),
      gravity_(gravity),
      offset_(target.position - shooter.position),
      inherited_(shooter.velocity * shot.inherit_share),
      distance_(length(offset_)),
      off_axis_(shooter.muzzle_side == 0 ? std::fabs(shooter.muzzle_up)
                                         : length(Vec2{shooter.muzzle_side, shooter.muzzle_up})) {}

Meeting::Moment Meeting::at(double time) const {
  const Drag drag = drag_after(shot_.drag, time);
  const Travel travel = travel_after(target_, time);
  const Reach reach = reach_after(shooter_, shot_, drag, time);
  const Vec3 offset = offset_ + (travel.moved - inherited_ * drag.coasted - gravity_ * drag.pushed);
  return {time,
          offset,
          travel.velocity - inherited_ * drag.fade - gravity_ * drag.coasted,
          travel.circling_velocity,
          length(offset),
          off_axis_ == 0 ? reach.distance : length(Vec2{reach.distance, off_axis_}),
          reach,
          drag.fade};
}

/// A graze that the rounding of the inputs could turn either way counts as a hit.
double Meeting::rounding(const Moment& now) const {
  const Vec3 far = shooter_.position;
  return few_roundings * (distance_ + now.radius + std::fabs(far.x) + std::fabs(far.y) + std::fabs(far.z));
}

// With nothing to bend either path the meeting is the root of a quadratic, here in units of the starting
// distance and the greater speed, and in the form that stays exact when the speeds are equal.
Found Meeting::straight_line() const {
  // Later than this many crossings of the starting distance, a meeting is an artefact of rounding.
  constexpr double horizon = 1e7;
  const Vec3 velocity = target_.velocity - inherited_;
  const double target_speed = length(velocity);
  const double pace = std::max(target_speed, shot_.speed);
  const double speed = shot_.speed / pace;
  const double barrel = shooter_.muzzle_forward / distance_;
  const double aside = off_axis_ / distance_;
  const double lag = (target_speed - shot_.speed) / pace;

  const double excess = std::fabs(lag) > few_roundings ? lag * (target_speed / pace + speed) : 0;
  const double opening = dot(offset_, velocity) / distance_ / pace - barrel * speed;
  const double time = time_to_close(1 - barrel * barrel - aside * aside, 2 * opening, 2 * excess);
  if (time < horizon) return {MissReason::none, time * distance_ / pace};
  if (excess > 0 && opening < 0) {
    const Moment graze = at(-opening / excess * distance_ / pace);
    if (-opening < excess * horizon && graze.distance - graze.radius <= rounding(graze)) {
      return {MissReason::none, graze.time};
    }
  }
  return {MissReason::outrun};
}

// A stretch of time, forwards or backwards, in which there is certainly no meeting. The target's distance is
// at least its offset along today's line of sight, which a parabola bounds from below; another bounds the
// sphere's radius from above. Near a meeting this is Newton's step, and it can never jump one.
double Meeting::safe_step(const Moment& now, double way) const {
  const Vec3 sight = now.offset / now.distance;
  const double gap = now.distance - now.radius;

  // Gravity and the inherited velocity bend the centre's path by an amount that fades under drag.
  const double bend = -dot(sight, gravity_ - inherited_ * shot_.drag);
  const double far_fade = way > 0 && shot_.drag > 0 ? 0 : 1;
  const double curvature = dot(sight, target_.acceleration) + std::min(bend * now.fade, bend * far_fade);

  const double to_burnout = shot_.acceleration > 0 && shot_.burn_time > 0 ? shot_.burn_time - now.time : 0;
  const double limit = to_burnout * way > 0 ? to_burnout * way : never;
  const bool burning = shot_.burn_time == 0 || to_burnout > 0 || (to_burnout == 0 && way < 0);
  const double net_push = (shot_.acceleration - shot_.drag * shot_.speed) * (way > 0 ? now.fade : 1);
  const double push = burning ? (shot_.drag > 0 ? std::max(net_push, 0.0) : net_push) : 0;

  const double turn_rate = length(target_.angular_velocity);
  const auto step_with = [&](double growth) {
    const double rate = way * (dot(sight, now.velocity) - growth * now.reach.speed);
    const double net_curvature = curvature - growth * push;
    if (turn_rate == 0) return time_to_close(gap, rate, net_curvature);
    const Vec3 axis = target_.angular_velocity / turn_rate;
    const double swing = length(now.circling_velocity) * length(across(sight, axis));
    const double step = time_to_close(gap, rate, net_curvature - swing * turn_rate);
    // While the whole circle is clear of the sphere, its turns need not be followed one by one.
    const double clear = gap + (dot(sight, cross(axis, now.circling_velocity)) - swing) / turn_rate;
    if (!(clear > 0)) return step;
    return std::max(step,
                    time_to_close(clear, rate - way * dot(sight, now.circling_velocity), net_curvature));
  };
  if (off_axis_ == 0) return std::min(limit, step_with(1));

  // An off-axis muzzle makes the radius grow ever more nearly as fast as the reach: take the far end's rate.
  const double hoped = std::min(limit, step_with(now.reach.distance / now.radius));
  if (hoped == never) return step_with(1);
  const Moment far = at(std::max(now.time + way * hoped, 0.0));
  return std::min(hoped, step_with(far.reach.distance / far.radius));
}

Found Meeting::march(double time, double way) const {
  constexpr int most_steps = 256;
  for (int i = 0; i < most_steps; ++i) {
    const Moment now = at(time);
    const double gap = now.distance - now.radius;
    // Further out than this, rounding is a visible share of the starting distance.
    if (!(now.distance < 1e12 * distance_) && way > 0) return {MissReason::outrun};
    if (gap <= few_roundings * now.radius) return {MissReason::none, time};
    const double step = safe_step(now, way);
    const bool touching = gap <= rounding(now);
    if (touching && !(step < 1e-6 * time)) return {MissReason::none, time};
    if (!(step < never)) return {MissReason::outrun};
    const double next = std::max(time + way * step, 0.0);
    // A step this short is Newton's, whose error is its square. One cut short by burnout is not.
    if (touching || (step <= 1e-9 * time && gap <= 1e-8 * now.radius)) return {MissReason::none, next};
    time = next;
  }
  return {MissReason::unresolved};
}

Found Meeting::earliest() const {
  const bool straight = shot_.drag == 0 && shot_.acceleration == 0 && target_.acceleration == gravity_ &&
                        target_.angular_velocity == Vec3{};
  return straight ? straight_line() : march(0, 1);
}

Found Meeting::latest(double first) const {
  double time = std::max(first, 1.5 * shot_.speed / length(gravity_));
  for (int doublings = 0; doublings < 48; ++doublings) {
    time *= 2;
    const Moment now = at(time);
    if (now.distance > now.radius && safe_step(now, 1) == never) {
      const Found last = march(time, -1);
      // Where the two arcs merge, rounding can let the march slip past both.
      return last.reason == MissReason::outrun || last.time < first ? Found{MissReason::none, first} : last;
    }
  }
  return {MissReason::none, first};
}

double Meeting::nearest(bool as_share) const {
  const auto miss = [&](double time) {
    const Moment now = at(time);
    return as_share ? now.distance / now.radius : now.distance - now.radius;
  };
  // Try times from far below to well above that of a plain shot at a still target, then narrow down.
  const double pace = shot_.speed + std::sqrt(shot_.acceleration * distance_);
  const double fall = as_share ? std::sqrt(length(gravity_) * distance_) : 0;
  const double longest = 16 * distance_ / std::max(pace, fall);
  double best = 0;
  double least = miss(0);
  double tried = longest;
  constexpr double spacing = 1.5;
  for (int i = 0; i < 20; ++i, tried /= spacing) {
    if (const double value = miss(tried); value < least) {
      least = value;
      best = tried;
    }
  }
  if (best == 0) return 0;

  constexpr double golden = 0.3819660112501051;
  double low = best / spacing;
  double high = std::min(best * spacing, longest);
  for (int i = 0; i < 24; ++i) {
    const bool above = high - best > best - low;
    const double probe = best + ((above ? high : low) - best) * golden;
    if (const double value = miss(probe); value < least) {
      (above ? low : high) = best;
      least = value;
      best = probe;
    } else {
      (above ? high : low) = probe;
    }
  }
  return best;
}

}  // namespace skua::aim_detail
