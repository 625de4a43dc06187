#include "skua/aim.h"

#include <algorithm>
#include <cmath>

#include "aim/meeting.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

/// The other side of a right triangle, or 0 if there is none.
double leg(double hypotenuse, double side) {
  return std::sqrt(std::max(hypotenuse - std::fabs(side), 0.0)) * std::sqrt(hypotenuse + std::fabs(side));
}

struct Barrel {
  Vec3 direction;
  bool bears = true;
};

// The direction whose line, moved out to the muzzle, passes through an offset from the pivot. Yaw makes up
// for the muzzle's side offset; pitch, in the plane that this leaves, for its height.
Barrel barrel_towards(const Shooter& shooter, Vec3 offset, Vec3 fallback) {
  if (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) return {unit(offset, fallback)};
  const Vec3 up = unit(shooter.up);
  const Vec3 level = across(offset, up);
  const Vec3 bearing = unit(level, any_across(up));
  const double ahead = leg(length(level), shooter.muzzle_side);
  const Vec3 forward = unit(bearing * ahead - cross(up, bearing) * shooter.muzzle_side, bearing);

  const Vec2 upright{ahead, dot(offset, up)};
  const Vec2 sight = unit(upright, {1, 0});
  const Vec2 pitch =
      sight * leg(length(upright), shooter.muzzle_up) + Vec2{sight.y, -sight.x} * shooter.muzzle_up;
  // Pitching past the vertical would turn the gun on its back, and its muzzle to the other side.
  return {unit(forward * pitch.x + up * pitch.y, fallback),
          length(level) >= std::fabs(shooter.muzzle_side) && pitch.x > 0};
}

/// Names the cause of a miss by asking whether the shot would hit without gravity and drag.
MissReason cause_of_miss(const Shooter& shooter, const Shot& shot, const AimTarget& target, Vec3 gravity) {
  if (gravity == Vec3{} && shot.drag == 0) return MissReason::outrun;
  Shot unhindered = shot;
  unhindered.drag = 0;
  const bool hits = Meeting(shooter, unhindered, target, {}).earliest().reason == MissReason::none;
  return hits ? MissReason::falls_short : MissReason::outrun;
}

Found find_time(const Meeting& meeting, const Shooter& shooter, const Shot& shot, const AimTarget& target,
                const AimSettings& settings) {
  Found found = meeting.earliest();
  if (found.reason == MissReason::none && settings.trajectory == Trajectory::high &&
      !(settings.gravity == Vec3{})) {
    found = meeting.latest(found.time);
  }
  if (found.reason == MissReason::none) {
    return {found.time > longest_flight(shot) ? MissReason::out_of_range : MissReason::none, found.time};
  }
  if (found.reason == MissReason::outrun) {
    found.reason = cause_of_miss(shooter, shot, target, settings.gravity);
  }
  return {found.reason, meeting.nearest(found.reason == MissReason::falls_short)};
}

}  // namespace
}  // namespace aim_detail

AimResult aim(const Shooter& shooter, const Shot& shot, const AimTarget& target,
              const AimSettings& settings) {
  using namespace aim_detail;
  if (!is_usable(shooter, shot, settings) || !is_usable(target)) return {};

  Vec3 offset = target.position - shooter.position;
  const double distance = length(offset);
  const Vec3 muzzle{shooter.muzzle_forward, shooter.muzzle_side, shooter.muzzle_up};
  const double muzzle_distance = muzzle == Vec3{} ? 0 : length(muzzle);
  const Vec3 straight_at = unit(offset, {1, 0, 0});

  AimResult result{.reason = MissReason::none, .point = target.position};
  if (distance < muzzle_distance) {
    result.reason = MissReason::too_close;
  } else if (is_beam(shot)) {
    const double flown = leg(distance, length(Vec2{muzzle.y, muzzle.z})) - muzzle.x;
    if (shot.range > 0 && flown > shot.range) result.reason = MissReason::out_of_range;
  } else if (distance > muzzle_distance) {
    const Meeting meeting(shooter, shot, target, settings.gravity);
    const Found found = find_time(meeting, shooter, shot, target, settings);
    const Vec3 met_at = meeting.at(found.time).offset;
    const Vec3 point = target.position + travel_after(target, found.time).moved;
    result.reason = MissReason::unresolved;
    if (length(met_at) + length(point) + found.time < max_double) {
      result.reason = found.reason;
      result.time = found.time;
      result.point = point;
      offset = met_at;
    }
  }

  const Barrel barrel = result.reason == MissReason::too_close ? Barrel{straight_at}
                                                               : barrel_towards(shooter, offset, straight_at);
  if (!barrel.bears && result.reason == MissReason::none) result.reason = MissReason::blind_spot;
  result.status = result.reason == MissReason::none ? Status::ok : Status::unreachable;
  point_barrel(shooter, shot, barrel.direction, result);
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
