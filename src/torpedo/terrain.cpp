// Terrain avoidance by collision cones. Each hazard forbids a cone of headings: those from which even the
// hardest turn would hit it. The law's turn is changed only as much as keeps the heading outside each cone.
//
// Let R be the turning radius, and let the heading make the angle a with the direction to the hazard.
//
// A sphere of radius r, at distance d: the circle that turns away from it has its centre at a squared
// distance of d² + R² + 2 d R sin a from the sphere's. It just clears the sphere when that is (r + R)², so
// the cone has
//
//   sin a = (r² + 2 r R - d²) / (2 R d)
//
// A plane, at height h: pulling out of a dive at the angle b loses R (1 - cos b) = 2 R sin²(b / 2) of height,
// so the steepest safe dive has sin(b / 2) = sqrt(h / 2R), and a = pi / 2 - b.
#include <algorithm>

#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

/// R is this many times the true turning radius, which leaves some turn rate for a second hazard.
constexpr double radius_margin = 1.25;

/// The least clearance. With none, a chaser levels out exactly on a surface, and the smallest error wrecks
/// it.
constexpr double min_clearance_radii = 0.002;  ///< In units of R,
constexpr double min_clearance_sags = 2;  ///< plus this many times what one step's turn moves it sideways.

constexpr double max_sag_turn = 0.3;  ///< Radians in a step; more counts as this much.

/// In units of R. A sphere whose surface is further off than this is ignored, even if it hides the aim point.
constexpr double sphere_look_ahead = 3;

/// In times to turn one radian. The most that a body is taken to drift before its turn takes hold.
constexpr double max_turn_delay = 4;

/// Radians. A heading this far inside a cone is beyond the margins above, and the status is `unreachable`.
constexpr double too_late_angle = 0.3;

inline double clamped_asin(double sine) {
  const double clamped = std::clamp(sine, -1.0, 1.0);
  return atan2(clamped, std::sqrt(1 - clamped * clamped));
}

/// The headings that one hazard forbids.
struct ForbiddenCone {
  Vec3 axis;              ///< Unit, towards the hazard.
  double angle;           ///< Keep the heading at least this far from the axis.
  Vec3 escape;            ///< Unit and perpendicular to the heading: the direction to turn towards.
  double collision_sine;  ///< sin a from the formulas above. `angle` may be wider, to start the turn early.
};

/// Starts from a law's turn, and changes it for each hazard in turn.
class TerrainAvoider {
 public:
  TerrainAvoider(const Chaser& chaser, const Steer& steer, const Terrain& terrain, double dt,
                 const HomingSettings& settings)
      : terrain_(terrain),
        aim_point_(steer.aim_point),
        heading_(unit(chaser.heading)),
        up_(unit(settings.world_up)),
        level_normal_(level_normal(settings)),
        planar_(is_planar(settings)),
        turn_rate_(chaser.turn_rate),
        heading_rate_(cross(steer.angular_velocity, heading_)) {
    const double spin_up = spin_up_time(chaser, settings);
    const bool slips = !(chaser.velocity == Vec3{});
    const double slip_time = slips ? 1 / std::max(settings.sideways_drag, turn_rate_ / max_turn_delay) : 0;
    // A turn that acts late is corrected over twice its delay, since any faster would oscillate.
    const double lag = dt + 2 * settings.command_delay;
    response_time_ = lag + spin_up;
    radius_ = std::min(std::max(chaser.speed, steer.speed) / turn_rate_, max_input) * radius_margin;
    const double turn_delay = std::min(response_time_ + spin_up + slip_time, max_turn_delay / turn_rate_);
    turn_start_ = chaser.position + velocity_of(chaser) * turn_delay;
    const double step_turn = std::min(turn_rate_ * lag, max_sag_turn);
    clearance_ = std::max(terrain.clearance,
                          radius_ * (min_clearance_radii + min_clearance_sags * step_turn * step_turn / 2));
  }

  void avoid_sphere(const Sphere& sphere) {
    const Vec3 offset = sphere.position - turn_start_;
    const double distance = length(offset);
    const double size = sphere.radius + clearance_;
    if (distance > size + sphere_look_ahead * radius_) return;
    const Vec3 axis = unit(offset, heading_);
    const double collision_sine =
        (size * size + 2 * size * radius_ - distance * distance) / (2 * radius_ * distance);
    // If the chaser must go round the sphere anyway, it heads for the tangent now, and not at the last
    // moment.
    const double tangent_sine = distance > size ? size / distance : 1;
    const double sine =
        distance <= size || hides_aim_point(sphere.position, size) ? tangent_sine : collision_sine;
    if (sine > 0)
      avoid({axis, clamped_asin(sine), side_to_pass(sphere.position, size, axis), collision_sine});
  }

  /// `towards` is the plane's unit normal that points into it, and the plane lies at `level` along that.
  void avoid_plane(Vec3 towards, double level) {
    constexpr double max_recovery_sine = 0.5;  // of half the angle, so it climbs back at up to 60 degrees
    const double height = level - dot(turn_start_, towards) - clearance_;
    if (height >= radius_) return;
    const double half_dive_sine = std::sqrt(std::fabs(height) / radius_ / 2);
    // On the wrong side the dive is negative: it climbs back, more gently as it nears the plane.
    const double dive =
        2 * clamped_asin(height > 0 ? half_dive_sine : -std::min(half_dive_sine, max_recovery_sine));
    const double angle = pi / 2 - dive;
    avoid({towards, angle, away_from(towards), sin(std::min(angle, pi / 2))});
  }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] Vec3 angular_velocity() const { return cross(heading_, heading_rate_); }

 private:
  [[nodiscard]] Vec3 away_from(Vec3 axis) const {
    return unit(-across(axis, heading_), any_across(heading_, level_normal_));
  }

  [[nodiscard]] bool hides_aim_point(Vec3 centre, double size) const {
    const Vec3 to_aim = unit(aim_point_ - turn_start_);
    const double along = dot(centre - turn_start_, to_aim);
    return along > 0 && along < length(aim_point_ - turn_start_) &&
           length(across(centre - turn_start_, to_aim)) < size;
  }

  /// The nearer side of a sphere, unless the floor or the ceiling leaves no room there.
  [[nodiscard]] Vec3 side_to_pass(Vec3 centre, double size, Vec3 axis) const {
    constexpr double min_gap_fraction = 0.2;  // of the sphere's size
    const Vec3 nearer = away_from(axis);
    const double climb = dot(nearer, up_);
    const double passing_height = dot(centre, up_) + climb * size;
    const double min_gap = clearance_ + size * min_gap_fraction;
    const bool blocked = (terrain_.has_floor && climb < 0 && passing_height < terrain_.floor + min_gap) ||
                         (terrain_.has_ceiling && climb > 0 && passing_height > terrain_.ceiling - min_gap);
    if (!blocked) return nearer;
    if (planar_) return -nearer;
    const Vec3 level = any_across(heading_, level_normal_);
    return dot(level, nearer) < 0 ? -level : level;
  }

  /// Gives the escape the turn rate that it needs, and leaves the rest of the turn whatever rate is left.
  void avoid(const ForbiddenCone& cone) {
    const double angle = angle_between(heading_, cone.axis);
    // Negative outside the cone, where it limits how fast the heading may approach.
    const double min_rate = std::min((cone.angle - angle) / response_time_, turn_rate_);
    if (dot(heading_rate_, cone.escape) >= min_rate) return;
    const Vec3 remainder = across(heading_rate_, cone.escape);
    const double used = min_rate / turn_rate_;
    const double spare_rate = turn_rate_ * std::sqrt(std::max(1 - used * used, 0.0));
    heading_rate_ = cone.escape * min_rate + unit(remainder) * std::min(length(remainder), spare_rate);
    const bool too_late = angle + too_late_angle < clamped_asin(cone.collision_sine);
    status_ = std::max(status_, too_late ? Status::unreachable : Status::limited);
  }

  const Terrain& terrain_;
  Vec3 aim_point_;
  Vec3 heading_;
  Vec3 up_;
  Vec3 level_normal_;
  bool planar_;
  double turn_rate_;
  Vec3 heading_rate_;     ///< The turn so far, as the heading's derivative.
  double response_time_;  ///< Seconds in which to get back outside a cone.
  double radius_;         ///< R.
  double clearance_;
  Vec3 turn_start_;  ///< Where the chaser will be once it has spun up and stopped slipping.
  Status status_ = Status::ok;
};

inline bool is_valid_terrain(const Terrain& terrain, const HomingSettings& settings) {
  const bool has_bounds = terrain.has_floor || terrain.has_ceiling;
  return all_valid(terrain.floor, terrain.ceiling, settings.world_up, settings.plane_normal) &&
         all_non_negative(terrain.clearance, settings.max_speed, settings.command_delay) &&
         is_valid_array(terrain.spheres, terrain.sphere_count) &&
         (!has_bounds || !(settings.world_up == Vec3{}));
}

}  // namespace torpedo_detail

Steer keep_clear_of_terrain(const Chaser& chaser, const Steer& steer, const Terrain& terrain, double dt,
                            const HomingSettings& settings) {
  using namespace torpedo_detail;
  if (!is_valid_chaser(chaser) || !is_valid_steer(steer) || !is_valid_terrain(terrain, settings) ||
      !all_non_negative(dt)) {
    return invalid_steer(chaser, dt, settings);
  }
  if (dt == 0 || !all_positive(chaser.turn_rate, chaser.speed)) return steer;
  TerrainAvoider avoider(chaser, steer, terrain, dt, settings);
  for (int32_t i = 0; i < terrain.sphere_count; ++i) {
    const Sphere& sphere = terrain.spheres[i];
    if (is_valid(sphere.position) && all_positive(sphere.radius + terrain.clearance))
      avoider.avoid_sphere(sphere);
  }
  if (terrain.has_ceiling) avoider.avoid_plane(unit(settings.world_up), terrain.ceiling);
  if (terrain.has_floor) avoider.avoid_plane(-unit(settings.world_up), -terrain.floor);
  if (avoider.status() == Status::ok) return steer;
  Steer changed = with_turn(chaser, steer, avoider.angular_velocity(), dt, settings);
  if (changed.status != Status::invalid) changed.status = avoider.status();
  return changed;
}

}  // namespace skua
