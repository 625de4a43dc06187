// A shot's path, for a warning line.
#include <algorithm>

#include "aim/convert_2d.h"
#include "aim/flight.h"
#include "math/points.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

double fraction_at(int32_t index, int32_t point_count) {
  return point_count > 1 ? static_cast<double>(index) / (point_count - 1) : 1;
}

/// The point a fraction of the way through the preview.
Vec3 preview_point(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration, double fraction,
                   Vec3 gravity) {
  const Vec3 barrel = unit(direction);
  const Vec3 muzzle = shooter.position + muzzle_offset(shooter, barrel);
  if (is_beam(shot)) return muzzle + barrel * (shot.range * fraction);
  const double time = std::min(duration, max_flight_time(shot)) * fraction;
  const DragFactors drag = drag_factors(shot.drag, time);
  return muzzle + barrel * reach_after({}, shot, drag, time).distance +
         shooter.velocity * (shot.inherit_share * drag.first_integral) + gravity * drag.second_integral;
}

/// False if the flight is too long to integrate. Its last good point then fills the rest.
template <typename Point>
bool write_integrated(const Shooter& shooter, const Shot& shot, Vec3 barrel, double duration, Point* points,
                      int32_t point_count, const AimSettings& settings) {
  AimResult launch;
  set_direction(shooter, shot, barrel, launch);
  Flight flight(shot, settings, barrel, launch.velocity);
  Vec3 point = launch.muzzle;
  bool flying = true;
  for (int32_t i = 0; i < point_count; ++i) {
    flying = flying && flight.fly_to(duration * fraction_at(i, point_count));
    if (flying) point = launch.muzzle + flight.displacement();
    points[i] = as_point<Point>(point);
  }
  return flying;
}

template <typename Point>
Preview write_preview(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration,
                      Point* points, int32_t point_count, const AimSettings& settings) {
  if (!is_valid_array(points, point_count)) return {Status::invalid};
  const bool endless = is_beam(shot) && !(shot.range > 0);
  if (!is_valid_gun(shooter, shot, settings) || !all_positive(length(direction)) ||
      !all_non_negative(duration) || endless) {
    std::fill_n(points, point_count, Point{});
    return {Status::invalid};
  }
  bool cut_short = !is_beam(shot) && duration > max_flight_time(shot);
  if (needs_integration(settings) && !is_beam(shot)) {
    const double flight_time = std::min(duration, max_flight_time(shot));
    cut_short |=
        !write_integrated(shooter, shot, unit(direction), flight_time, points, point_count, settings);
  } else {
    for (int32_t i = 0; i < point_count; ++i) {
      points[i] = as_point<Point>(
          preview_point(shooter, shot, direction, duration, fraction_at(i, point_count), settings.gravity));
    }
  }
  return {cut_short ? Status::limited : Status::ok, point_count};
}

}  // namespace
}  // namespace aim_detail

Preview preview_shot(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration, Vec3* points,
                     int32_t point_count, const AimSettings& settings) {
  return aim_detail::write_preview(shooter, shot, direction, duration, points, point_count, settings);
}

Preview preview_shot_2d(const Shooter2D& shooter, const Shot& shot, Vec2 direction, double duration,
                        Vec2* points, int32_t point_count, const AimSettings2D& settings) {
  return aim_detail::write_preview(to_3d(shooter), shot, vec3(direction), duration, points, point_count,
                                   to_3d(settings));
}

}  // namespace skua
