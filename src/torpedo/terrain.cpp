// Each hazard forbids a cone of headings: those from which the hardest turn could no longer miss it. The
// steer is changed only as much as keeps the heading outside every cone.
#include <algorithm>

#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

/// Planning on a wider circle than the chaser can fly leaves turn to spare for a second hazard.
constexpr double circle_margin = 1.25;

inline double angle_with_sine(double sine) {
  const double held = std::clamp(sine, -1.0, 1.0);
  return atan2(held, std::sqrt(1 - held * held));
}

class Swerve {
 public:
  Swerve(const Chaser& chaser, const Steer& steer, const Terrain& terrain, double dt,
         const HomingSettings& settings)
      : terrain_(terrain),
        aim_(steer.aim_point),
        heading_(unit(chaser.heading)),
        up_(unit(settings.world_up)),
        normal_(level_normal(settings)),
        flat_(is_flat(settings)),
        turn_rate_(chaser.turn_rate),
        swerve_(cross(steer.angular_velocity, heading_)) {
    const double spin_up = settings.turn_acceleration > 0 ? turn_rate_ / settings.turn_acceleration : 0;
    const double slip = chaser.velocity == Vec3{} ? 0 : 1 / std::max(settings.sideways_drag, turn_rate_ / 4);
    response_time_ = dt + spin_up;
    radius_ = std::min(std::max(chaser.speed, steer.speed) / turn_rate_, max_input) * circle_margin;
    // A turn takes hold only after the body has spun up and stopped slipping.
    from_ = chaser.position + velocity_of(chaser) * std::min(response_time_ + spin_up + slip, 4 / turn_rate_);
  }

  void keep_off(const Sphere& sphere) {
    const Vec3 offset = sphere.position - from_;
    const double distance = length(offset);
    const double size = sphere.radius + terrain_.clearance;
    if (distance > size + 3 * radius_) return;
    const Vec3 axis = unit(offset, heading_);
    // When the sphere hides the aim the chaser sets out round it early; otherwise at the last moment.
    const double tangent = distance > size ? size / distance : 1;
    const double last_moment =
        (size * size + 2 * size * radius_ - distance * distance) / (2 * radius_ * distance);
    const double sine = distance <= size || hides_aim(sphere.position, size) ? tangent : last_moment;
    if (sine > 0)
      keep_outside(axis, angle_with_sine(sine), way_round(sphere.position, size, axis), last_moment);
  }

  /// `down` points at the surface, which lies at a distance along it.
  void keep_off(Vec3 down, double surface) {
    const double height = surface - dot(from_, down) - terrain_.clearance;
    if (height >= radius_) return;
    const double steepest = std::sqrt(std::fabs(height) / radius_ / 2);
    // From the wrong side it climbs back, more gently as it nears the surface.
    const double angle = pi / 2 - 2 * angle_with_sine(height > 0 ? steepest : -std::min(steepest, 0.5));
    keep_outside(down, angle, unit(-across(down, heading_), any_across(heading_, normal_)),
                 sin(std::min(angle, pi / 2)));
  }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] Vec3 angular_velocity() const { return cross(heading_, swerve_); }

 private:
  [[nodiscard]] bool hides_aim(Vec3 centre, double size) const {
    const Vec3 way = unit(aim_ - from_);
    const double along = dot(centre - from_, way);
    return along > 0 && along < length(aim_ - from_) && length(across(centre - from_, way)) < size;
  }

  /// The nearer side, unless passing there would go through the floor or ceiling.
  [[nodiscard]] Vec3 way_round(Vec3 centre, double size, Vec3 axis) const {
    const Vec3 nearer = unit(-across(axis, heading_), any_across(heading_, normal_));
    const double height = dot(centre, up_) + dot(nearer, up_) * size;
    const double room = terrain_.clearance + size * 0.2;
    const double climb = dot(nearer, up_);
    const bool pinched = (terrain_.has_floor && climb < 0 && height < terrain_.floor + room) ||
                         (terrain_.has_ceiling && climb > 0 && height > terrain_.ceiling - room);
    if (!pinched) return nearer;
    if (flat_) return -nearer;
    const Vec3 level = any_across(heading_, normal_);
    return dot(level, nearer) < 0 ? -level : level;
  }

  void keep_outside(Vec3 axis, double least_angle, Vec3 escape, double last_moment_sine) {
    const double angle = angle_between(heading_, axis);
    const double needed = std::min((least_angle - angle) / response_time_, turn_rate_);
    if (dot(swerve_, escape) >= needed) return;
    const Vec3 rest = across(swerve_, escape);
    const double spare =
        turn_rate_ * std::sqrt(std::max(1 - (needed / turn_rate_) * (needed / turn_rate_), 0.0));
    swerve_ = escape * needed + unit(rest) * std::min(length(rest), spare);
    constexpr double hopeless_angle = 0.3;
    const bool too_late = angle + hopeless_angle < angle_with_sine(last_moment_sine);
    status_ = std::max(status_, too_late ? Status::unreachable : Status::limited);
  }

  const Terrain& terrain_;
  Vec3 aim_;
  Vec3 heading_;
  Vec3 up_;
  Vec3 normal_;
  bool flat_;
  double turn_rate_;
  Vec3 swerve_;  ///< How fast the heading changes.
  double response_time_;
  double radius_;
  Vec3 from_;
  Status status_ = Status::ok;
};

inline bool is_usable(const Terrain& terrain, const HomingSettings& settings) {
  const bool has_bounds = terrain.has_floor || terrain.has_ceiling;
  return all_valid(terrain.floor, terrain.ceiling, settings.world_up, settings.plane_normal) &&
         all_non_negative(terrain.clearance, settings.max_speed) &&
         (terrain.sphere_count == 0 || (terrain.sphere_count > 0 && terrain.spheres != nullptr)) &&
         (!has_bounds || !(settings.world_up == Vec3{}));
}

}  // namespace torpedo_detail

Steer keep_clear_of_terrain(const Chaser& chaser, const Steer& steer, const Terrain& terrain, double dt,
                            const HomingSettings& settings) {
  using namespace torpedo_detail;
  if (!is_usable(chaser) || !is_usable(steer) || !is_usable(terrain, settings) || !all_non_negative(dt)) {
    return failed_steer(chaser, dt, settings);
  }
  if (dt == 0 || !all_positive(chaser.turn_rate, chaser.speed)) return steer;
  Swerve swerve(chaser, steer, terrain, dt, settings);
  for (int32_t i = 0; i < terrain.sphere_count; ++i) {
    const Sphere& sphere = terrain.spheres[i];
    if (is_valid(sphere.position) && all_positive(sphere.radius + terrain.clearance)) swerve.keep_off(sphere);
  }
  if (terrain.has_ceiling) swerve.keep_off(unit(settings.world_up), terrain.ceiling);
  if (terrain.has_floor) swerve.keep_off(-unit(settings.world_up), -terrain.floor);
  if (swerve.status() == Status::ok) return steer;
  Steer changed = overruled(chaser, steer, swerve.angular_velocity(), dt, settings);
  if (changed.status != Status::invalid) changed.status = swerve.status();
  return changed;
}

Upright hold_upright(Vec3 heading, Vec3 up, Vec3 world_up, double roll_rate, double dt) {
  const Vec3 nose = is_valid(heading) ? unit(heading) : Vec3{};
  if (nose == Vec3{} || !all_valid(up, world_up) || !all_non_negative(roll_rate, dt)) {
    return {Status::invalid, any_across(unit(nose, {1, 0, 0}))};
  }
  const Vec3 level = across(unit(world_up), nose);
  const Vec3 now = unit(across(unit(up), nose), unit(level, any_across(nose)));
  const bool vertical = dot(level, level) < 1e-12;
  const double angle = vertical ? 0 : atan2(dot(cross(now, level), nose), dot(now, level));
  const double roll = roll_rate > 0 ? std::clamp(angle, -roll_rate * dt, roll_rate * dt) : angle;
  return {roll == angle ? Status::ok : Status::limited, rotate(rotation(nose * roll), now),
          all_positive(dt) ? nose * (roll / dt) : Vec3{}};
}

}  // namespace skua
