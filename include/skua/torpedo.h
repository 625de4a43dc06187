// Optional stages around a homing law: deliberate flaws ("feel"), terrain avoidance, roll, path previews and
// volleys.
#pragma once

#include <cstdint>

#include "skua/homing.h"
#include "skua/shape.h"

namespace skua {

/// A projectile's deliberate flaws, and how its speed and turn rate vary in flight. The defaults change
/// nothing.
struct FeelSettings {
  uint64_t seed = 0;           ///< The same seed makes the same mistakes; give each projectile its own.
  double reaction_delay = 0;   ///< Seconds to notice a target, and each change in its motion.
  double reaction_spread = 0;  ///< The seed moves the delay by up to this fraction of it either way, 0 to 1.
  double lead_share = 1;       ///< 0 chases the target, 1 leads it fully, more overshoots; 0 or more.
  double error_distance = 0;   ///< The standard deviation on each axis across its path, a distance.
  double error_time = 2;       ///< Seconds in which the error drifts to a new value; above 0.
  double weave = 0;         ///< How far its course sweeps to each side, radians, up to 1; fades at the end.
  double weave_period = 2;  ///< Seconds for a sweep there and back; above 0.
  Vec3 plane_normal = {};   ///< In a 2D game, keeps error and weave in its plane; otherwise zero.
  Curve turn_by_distance = {};   ///< Maps distance to the target to a factor on the turn rate.
  Curve turn_by_age = {};        ///< Maps seconds since the first call to a factor on the turn rate.
  Curve speed_by_distance = {};  ///< Maps distance to the target to a factor on the speed.
  Curve speed_by_age = {};       ///< Maps seconds since the first call to a factor on the speed.
};

/// A projectile's age and what it has seen. Zero is fresh.
struct FeelMemory {
  uint64_t opaque[112] = {};  ///< Private.
};

/// The chaser and target to pass to `home` or `home_batch` in place of the true ones.
struct Felt {
  Status status = Status::ok;  ///< limited until it has noticed the target.
  Chaser chaser = {};          ///< With its speed and turn rate scaled.
  HomingTarget target = {};    ///< With the delay, lead, error and weave applied.
};

/// Applies the flaws to a chaser and its target. Call it every tick, with the unscaled speed and turn rate.
Felt apply_feel(const Chaser& chaser, const HomingTarget& target, FeelMemory& memory, double dt,
                const FeelSettings& settings = {});

/// An obstacle for `keep_clear_of_terrain`.
struct Sphere {
  Vec3 position = {};  ///< In a wrapped world, the copy from wrap_near.
  double radius = 0;   ///< 0 or more.
};

/// What a projectile must not fly into. Heights are measured along HomingSettings::world_up.
struct Terrain {
  bool has_floor = false;           ///< Whether `floor` counts.
  bool has_ceiling = false;         ///< Whether `ceiling` counts.
  double floor = 0;                 ///< The least height.
  double ceiling = 0;               ///< The greatest height.
  double clearance = 0;             ///< The distance to keep from all of it, 0 or more.
  const Sphere* spheres = nullptr;  ///< Those nearby; each one costs time.
  int32_t sphere_count = 0;         ///< 0 or more.
};

/// Changes a law's steer by as little as is needed to keep the chaser out of the terrain. The status is
/// limited when it was changed, and unreachable when even the hardest turn may not be enough. Spheres that
/// are not numbers are ignored.
Steer keep_clear_of_terrain(const Chaser& chaser, const Steer& steer, const Terrain& terrain, double dt,
                            const HomingSettings& settings = {});

/// Shapes, and ground from a height field, for `keep_clear_of_level`. Either may be empty.
struct Level {
  const Shape* shapes = nullptr;  ///< Those nearby; each one costs time. Invalid ones are skipped.
  int32_t shape_count = 0;        ///< 0 or more.
  /// Of the ground above `origin`, along HomingSettings::world_up, row by row. An invalid height is a hole.
  const double* heights = nullptr;
  int32_t height_count = 0;  ///< A whole number of rows. In 2D, one row.
  int32_t columns = 1;       ///< The heights in a row; 1 or more.
  Vec3 origin = {};          ///< Where the first height is measured.
  Vec3 column_step = {};     ///< From one height to the next in its row.
  Vec3 row_step = {};        ///< From one row to the next; zero for one row.
  double clearance = 0;      ///< The distance to keep from all of it, 0 or more.
  bool skim = false;         ///< It flies as low as the clearance allows, until it nears its target.
};

/// As `keep_clear_of_terrain`, for a level. It follows a surface that hides the target, and gives up the
/// clearance on its final run, so that it can hit a target on the ground.
Steer keep_clear_of_level(const Chaser& chaser, const Steer& steer, const Level& level, double dt,
                          const HomingSettings& settings = {});

/// Circles a target at a range, as a shark does; call it in place of `home` until it is time to strike. The
/// status is limited if it needs a wider circle, and unreachable if the target is the faster.
Steer circle_target(const Chaser& chaser, const HomingTarget& target, double range, double dt,
                    const HomingSettings& settings = {});

/// A body's roll after a step.
struct Upright {
  Status status = Status::ok;  ///< limited while it rolls as fast as it can.
  Vec3 up = {};                ///< Unit, at right angles to the heading.
  Vec3 angular_velocity = {};  ///< About the heading; add it to the steer's.
};

/// Rolls a body's up towards the world's at no more than a rate in radians a second (0 for at once).
/// Pointing straight up or down, it keeps its roll.
Upright hold_upright(Vec3 heading, Vec3 up, Vec3 world_up, double roll_rate, double dt);

/// Writes where the chaser will be at even times from now to `duration` seconds, if the target holds its
/// velocity, for a warning line. It needs two points or more. ok when they end at a hit, and otherwise
/// limited.
Preview preview_homing(const Chaser& chaser, const HomingTarget& target, const HomingMemory& memory,
                       double duration, Vec3* points, int32_t point_count,
                       const HomingSettings& settings = {});

/// One projectile's place in a volley.
struct VolleySlot {
  int32_t index = 0;  ///< From 0 to count - 1.
  int32_t count = 1;  ///< Of projectiles in the volley.
  double spread = 0;  ///< The angle between the middle heading and the outermost ones, radians.
};

/// A slot's launch heading: on a cone about the middle one, or a fan in 2D.
Vec3 volley_heading(Vec3 middle, const VolleySlot& slot, const HomingSettings& settings = {});

/// Changes a law's steer so that the chaser swings wide and arrives in `time_to_go` seconds, not sooner. With
/// a `cone` it keeps its target in sight, which limits how much it can delay.
Steer arrive_together(const Chaser& chaser, const HomingTarget& target, const Steer& steer,
                      const VolleySlot& slot, double time_to_go, double dt,
                      const HomingSettings& settings = {});

struct Felt2D {
  Status status = Status::ok;  ///< limited until it has noticed the target.
  Chaser2D chaser = {};        ///< With its speed and turn rate scaled.
  HomingTarget2D target = {};  ///< With the delay, lead, error and weave applied.
};

/// `apply_feel` in 2D.
Felt2D apply_feel_2d(const Chaser2D& chaser, const HomingTarget2D& target, FeelMemory& memory, double dt,
                     const FeelSettings& settings = {});

/// `keep_clear_of_terrain` in 2D. Spheres have z = 0, and a floor needs a `world_up` in the plane.
Steer2D keep_clear_of_terrain_2d(const Chaser2D& chaser, const Steer2D& steer, const Terrain& terrain,
                                 double dt, const HomingSettings& settings = {});

/// `keep_clear_of_level` in 2D. Heights and `skim` need a `world_up` in the plane.
Steer2D keep_clear_of_level_2d(const Chaser2D& chaser, const Steer2D& steer, const Level& level, double dt,
                               const HomingSettings& settings = {});

/// `circle_target` in 2D.
Steer2D circle_target_2d(const Chaser2D& chaser, const HomingTarget2D& target, double range, double dt,
                         const HomingSettings& settings = {});

/// `preview_homing` in 2D.
Preview preview_homing_2d(const Chaser2D& chaser, const HomingTarget2D& target, const HomingMemory& memory,
                          double duration, Vec2* points, int32_t point_count,
                          const HomingSettings& settings = {});

/// `arrive_together` in 2D.
Steer2D arrive_together_2d(const Chaser2D& chaser, const HomingTarget2D& target, const Steer2D& steer,
                           const VolleySlot& slot, double time_to_go, double dt,
                           const HomingSettings& settings = {});

/// A slot's launch angle in a fan about the middle one, from -pi to pi.
double volley_angle_2d(double middle, const VolleySlot& slot);

}  // namespace skua
