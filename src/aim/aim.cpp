// aim: finds the time of the hit (solver.h), and then the barrel direction that gives it.
#include "skua/aim.h"

#include <algorithm>
#include <cmath>

#include "aim/solver.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

/// The other side of a right triangle, or 0 if there is none.
double other_leg(double hypotenuse, double side) {
  return std::sqrt(std::max(hypotenuse - std::fabs(side), 0.0)) * std::sqrt(hypotenuse + std::fabs(side));
}

struct Barrel {
  Vec3 direction;
  bool on_line = true;  ///< False if no direction puts the muzzle's line through the point.
};

// Parallax correction: the direction whose line through the muzzle passes through a point, given from the
// pivot. Seen from above, the muzzle's side offset and the line of fire are the legs of a right triangle
// whose hypotenuse runs to the point, which gives the yaw. The same triangle in the vertical plane of fire
// gives the pitch.
Barrel barrel_towards(const Shooter& shooter, Vec3 offset, Vec3 fallback) {
  if (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) return {unit(offset, fallback)};
  const Vec3 up = unit(shooter.up);
  const Vec3 level = across(offset, up);
  const Vec3 bearing = unit(level, any_across(up));
  const double ahead = other_leg(length(level), shooter.muzzle_side);
  const Vec3 forward = unit(bearing * ahead - cross(up, bearing) * shooter.muzzle_side, bearing);

  const Vec2 in_vertical_plane{ahead, dot(offset, up)};
  const Vec2 sight = unit(in_vertical_plane, {1, 0});
  const Vec2 pitch = sight * other_leg(length(in_vertical_plane), shooter.muzzle_up) +
                     Vec2{sight.y, -sight.x} * shooter.muzzle_up;
  // Pitching past the vertical would turn the gun on its back, and its muzzle to the other side.
  return {unit(forward * pitch.x + up * pitch.y, fallback),
          length(level) >= std::fabs(shooter.muzzle_side) && pitch.x > 0};
}

/// Names the cause of a miss by asking whether the shot would hit without gravity and drag.
MissReason cause_of_miss(const Shooter& shooter, const Shot& shot, const AimTarget& target, Vec3 gravity) {
  if (gravity == Vec3{} && shot.drag == 0) return MissReason::outrun;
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
    hit.reason = cause_of_miss(shooter, shot, target, settings.gravity);
  }
  const MissMeasure measure =
      hit.reason == MissReason::falls_short ? MissMeasure::speed_ratio : MissMeasure::distance;
  return {hit.reason, solver.time_of_least_miss(measure)};
}

}  // namespace
}  // namespace aim_detail

AimResult aim(const Shooter& shooter, const Shot& shot, const AimTarget& target,
              const AimSettings& settings) {
  using namespace aim_detail;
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
    const InterceptSolver solver(shooter, shot, target, settings.gravity);
    const HitTime hit = hit_or_best_try(solver, shooter, shot, target, settings);
    const Vec3 aim_offset = solver.at(hit.time).offset;
    const Vec3 point = target.position + predict_target(target, hit.time).displacement;
    result.reason = MissReason::unresolved;  // stands if the prediction has overflowed
    if (length(aim_offset) + length(point) + hit.time < max_double) {
      result.reason = hit.reason;
      result.time = hit.time;
      result.point = point;
      offset = aim_offset;
    }
  }

  const Barrel barrel = result.reason == MissReason::too_close ? Barrel{straight_at}
                                                               : barrel_towards(shooter, offset, straight_at);
  if (!barrel.on_line && result.reason == MissReason::none) result.reason = MissReason::blind_spot;
  result.status = result.reason == MissReason::none ? Status::ok : Status::unreachable;
  set_direction(shooter, shot, barrel.direction, result);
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
