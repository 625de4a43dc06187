#include <algorithm>

#include "aim/motion.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {

Vec3 preview_point(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration, int32_t index,
                   int32_t count, const AimSettings& settings) {
  const double share = count > 1 ? static_cast<double>(index) / (count - 1) : 1;
  const Vec3 barrel = unit(direction);
  const Vec3 muzzle = shooter.position + muzzle_offset(shooter, barrel);
  if (is_beam(shot)) return muzzle + barrel * (shot.range * share);
  const double time = std::min(duration, longest_flight(shot)) * share;
  const Drag drag = drag_after(shot.drag, time);
  return muzzle + barrel * reach_after({}, shot, drag, time).distance +
         shooter.velocity * (shot.inherit_share * drag.coasted) + settings.gravity * drag.pushed;
}

Status preview_status(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration,
                      const AimSettings& settings) {
  if (!is_usable(shooter, shot, settings) || !all_positive(length(direction)) ||
      !all_non_negative(duration)) {
    return Status::invalid;
  }
  if (is_beam(shot)) return shot.range > 0 ? Status::ok : Status::invalid;
  return duration > longest_flight(shot) ? Status::limited : Status::ok;
}

}  // namespace aim_detail

Preview preview_shot(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration, Vec3* points,
                     int32_t point_count, const AimSettings& settings) {
  if (point_count < 0 || (points == nullptr && point_count > 0)) return {Status::invalid};
  const Status status = aim_detail::preview_status(shooter, shot, direction, duration, settings);
  for (int32_t i = 0; i < point_count; ++i) {
    points[i] = status == Status::invalid
                    ? Vec3{}
                    : aim_detail::preview_point(shooter, shot, direction, duration, i, point_count, settings);
  }
  return {status, status == Status::invalid ? 0 : point_count};
}

}  // namespace skua
