// aim: finds the time of the hit (solver.h), and then the barrel direction that gives it. The
// usual case has a shortcut (straight.h).
#include "skua/aim.h"

#include <algorithm>
#include <cmath>

#include "aim/barrel.h"
#include "aim/shooting.h"
#include "aim/solver.h"
#include "aim/straight.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

/// Names the cause of a miss by asking whether the shot would hit without gravity and drag.
MissReason cause_of_miss(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                         const AimSettings& settings) {
  if (settings.gravity == Vec3{} && shot.drag == 0 && settings.quadratic_drag == 0) return MissReason::outrun;
  Shot ideal = shot;
  ideal.drag = 0;
  const bool hits = InterceptSolver(shooter, ideal, target, {}).earliest().reason == MissReason::none;
  return hits ? MissReason::falls_short : MissReason::outrun;
}

HitTime hit_or_best_try(const InterceptSolver& solver, const Shooter& shooter, const Shot& shot,
                        const AimTarget& target, const AimSettings& settings) {
  HitTime hit = solver.earliest();
  if (hit.reason == MissReason::none && settings.trajectory == Trajectory::high &&
      !(settings.gravity == Vec3{})) {
    hit = solver.latest(hit.time);
  }
  if (hit.reason == MissReason::none) {
    return {hit.time > max_flight_time(shot) ? MissReason::out_of_range : MissReason::none, hit.time};
  }
  if (hit.reason == MissReason::outrun) {
    hit.reason = cause_of_miss(shooter, shot, target, settings);
  }
  const MissMeasure measure =
      hit.reason == MissReason::falls_short ? MissMeasure::speed_ratio : MissMeasure::distance;
  return {hit.reason, solver.time_of_least_miss(measure)};
}

Solution solve(const Shooter& shooter, const Shot& shot, const AimTarget& target,
               const AimSettings& settings) {
  if (needs_integration(settings)) {
    return shoot_for_direction(shooter, shot, target, settings,
                               cause_of_miss(shooter, shot, target, settings));
  }
  const InterceptSolver solver(shooter, shot, target, settings.gravity);
  const HitTime hit = hit_or_best_try(solver, shooter, shot, target, settings);
  return {hit.reason, hit.time, solver.at(hit.time).offset};
}

AimResult aim_any_shot(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                       const AimSettings& settings) {
  if (!is_valid_gun(shooter, shot, settings) || !is_valid_target(target)) return {};

  Vec3 offset = target.position - shooter.position;
  const double distance = length(offset);
  const Vec3 muzzle{shooter.muzzle_forward, shooter.muzzle_side, shooter.muzzle_up};
  const double muzzle_distance = muzzle == Vec3{} ? 0 : length(muzzle);
  const Vec3 straight_at = unit(offset, {1, 0, 0});

  AimResult result{.reason = MissReason::none, .point = target.position};
  if (distance < muzzle_distance) {
    result.reason = MissReason::too_close;
  } else if (is_beam(shot)) {
    const double flown = other_leg(distance, length(Vec2{muzzle.y, muzzle.z})) - muzzle.x;
    if (shot.range > 0 && flown > shot.range) result.reason = MissReason::out_of_range;
  } else if (distance > muzzle_distance) {
    const Solution hit = solve(shooter, shot, target, settings);
    const Vec3 point = target.position + predict_target(target, hit.time).displacement;
    result.reason = MissReason::unresolved;  // stands if the prediction has overflowed
    if (length(hit.offset) + length(point) + hit.time < max_double) {
      result.reason = hit.reason;
      result.time = hit.time;
      result.point = point;
      offset = hit.offset;
    }
  }

  const Barrel barrel = result.reason == MissReason::too_close ? Barrel{straight_at}
                                                               : barrel_towards(shooter, offset, straight_at);
  if (!barrel.on_line && result.reason == MissReason::none) result.reason = MissReason::blind_spot;
  result.status = result.reason == MissReason::none ? Status::ok : Status::unreachable;
  set_direction(shooter, shot, barrel.direction, result);
  return result;
}

Triple<double> triple_of(Vec3 v) { return {v.x, v.y, v.z}; }

}  // namespace
}  // namespace aim_detail

AimResult aim(const Shooter& shooter, const Shot& shot, const AimTarget& target,
              const AimSettings& settings) {
  using namespace aim_detail;
  const Vec3& push = target.acceleration;
  const Vec3& turn = target.angular_velocity;
  if (!(are_zero(shooter.muzzle_side, shooter.muzzle_up, push.x, push.y, push.z, turn.x, turn.y, turn.z) &&
        is_valid(shooter.up) && flies_straight(shot, settings)))
    return aim_any_shot(shooter, shot, target, settings);

  Quadratic<double> terms;
  set_quadratic(terms, {triple_of(shooter.position), triple_of(shooter.velocity)},
                {triple_of(target.position), triple_of(target.velocity)}, shooter.muzzle_forward, shot.speed,
                shot.inherit_share);
  if (terms.applies == 0) return aim_any_shot(shooter, shot, target, settings);
  const auto [time, found] =
      solve_straight(terms, std::sqrt(terms.discriminant), shooter.muzzle_forward, shot.speed);
  const bool hits = is_in_range(shot, shot.speed, time);
  const Vec3 direction{found.x, found.y, found.z};
  return {.status = hits ? Status::ok : Status::unreachable,
          .reason = hits ? MissReason::none : MissReason::out_of_range,
          .direction = direction,
          .time = time,
          .point = target.position + target.velocity * time,
          .muzzle = shooter.position + direction * shooter.muzzle_forward,
          .velocity = shooter.velocity * shot.inherit_share + direction * shot.speed};
}

AimResult aim_charge(const Shooter& shooter, const Shot& shot, const AimTarget& target, double elevation,
                     const AimSettings& settings) {
  using namespace aim_detail;
  Shot charged = shot;
  if (shot.speed == 0) charged.speed = max_input;
  if (!is_valid_gun(shooter, charged, settings) || !is_valid_target(target) || is_beam(shot) ||
      !is_valid_direction(settings.gravity) || !(std::fabs(elevation) <= pi / 2)) {
    return {};
  }
  const Solution hit = shoot_for_speed(shooter, charged, target, settings, elevation);
  AimResult result{.status = hit.reason == MissReason::none ? Status::ok : Status::unreachable,
                   .reason = hit.reason,
                   .time = hit.time,
                   .point = target.position + predict_target(target, hit.time).displacement};
  charged.speed = hit.speed;
  set_direction(shooter, charged, hit.offset, result);
  return result;
}

const char* miss_reason_name(MissReason reason) {
  switch (reason) {
    case MissReason::none:
      return "none";
    case MissReason::outrun:
      return "outrun";
    case MissReason::falls_short:
      return "falls_short";
    case MissReason::out_of_range:
      return "out_of_range";
    case MissReason::too_close:
      return "too_close";
    case MissReason::blind_spot:
      return "blind_spot";
    case MissReason::unresolved:
      return "unresolved";
    default:
      return "bad_input";
  }
}

}  // namespace skua
