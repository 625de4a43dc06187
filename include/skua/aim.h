// Where to point a gun so that an unguided shot meets its target.
#pragma once

#include <cstdint>

#include "skua/batch.h"
#include "skua/math.h"

namespace skua {

/// Which of the paths under gravity to take. Without gravity both mean the earliest hit.
enum class Trajectory : int32_t {
  low,   ///< The earliest hit.
  high,  ///< The latest: a lob.
};

/// Why a shot cannot hit. Each reason also says what the direction in the result then means.
enum class MissReason : int32_t {
  none,          ///< It hits.
  outrun,        ///< The target gets away. The direction passes nearest to it.
  falls_short,   ///< Gravity or drag stops the shot. The direction needs the least extra speed.
  out_of_range,  ///< The shot ends first. The direction would hit if it flew on.
  too_close,     ///< The target is nearer to the pivot than the muzzle is. The direction is straight at it.
  blind_spot,    ///< The target is so nearly overhead that a muzzle set to one side cannot point at it.
  unresolved,    ///< The search ran out of steps, as for a target circling far faster than the shot flies.
  bad_input,     ///< An argument is out of range or not a number.
};

/// The gun. Its muzzle may be offset from its pivot, and rotates about the pivot as it aims.
struct Shooter {
  Vec3 position = {};         ///< Of the gun's pivot.
  Vec3 velocity = {};         ///< Units a second.
  double muzzle_forward = 0;  ///< Along the barrel from the pivot, 0 or more.
  double muzzle_side = 0;     ///< From the pivot along cross(up, barrel).
  double muzzle_up = 0;       ///< From the pivot along the gun's own up, which tilts with the barrel.
  Vec3 up = {0, 0, 1};        ///< The yaw axis, which orients `muzzle_side`, `muzzle_up` and a weave.
};

/// What is fired.
struct Shot {
  double speed = 0;          ///< At the muzzle, units a second; may be 0 only for a shot that accelerates.
  double range = 0;          ///< How far its own speed and motor would carry it without drag; 0 for no limit.
  double lifetime = 0;       ///< The longest flight, seconds; 0 for no limit.
  double inherit_share = 1;  ///< The fraction of the shooter's velocity that it keeps, 0 to 1.
  double drag = 0;           ///< Linear, on its whole velocity, 1/s, 0 or more.
  double acceleration = 0;   ///< Of its motor, along the launch direction, units/s², 0 or more.
  double burn_time = 0;      ///< How long the motor runs, seconds; 0 for no limit.
  bool instant = false;      ///< Hitscan, like an infinite speed: it arrives at once; only `range` applies.
};

/// What is fired at. It is expected to keep its acceleration and its turn.
struct AimTarget {
  Vec3 position = {};          ///< Now.
  Vec3 velocity = {};          ///< Units a second.
  Vec3 acceleration = {};      ///< Fixed in the world, units/s². Include gravity if the target falls.
  Vec3 angular_velocity = {};  ///< How its velocity turns: axis times radians a second.
};

struct AimSettings {
  Vec3 gravity = {};                        ///< Acts on the shot only, units/s².
  Trajectory trajectory = Trajectory::low;  ///< Direct fire or a lob.
  /// The engine's physics tick, seconds; 0 for smooth motion. In each tick the shot gains gravity and thrust,
  /// has its velocity scaled by 1 - drag * step, and then moves.
  double step = 0;
  double quadratic_drag = 0;  ///< The shot's deceleration over its speed squared, 1/unit, 0 or more.
};

struct AimResult {
  Status status = Status::invalid;            ///< `ok`, `unreachable` or `invalid`.
  MissReason reason = MissReason::bad_input;  ///< Why, unless `ok`.
  Vec3 direction = {1, 0, 0};                 ///< For the barrel; always a unit vector.
  double time = 0;                            ///< Of flight to the hit or the nearest miss, seconds.
  Vec3 point = {};                            ///< Where the target is at that time.
  Vec3 muzzle = {};                           ///< Where the shot starts.
  Vec3 velocity = {};                         ///< The shot's starting velocity; zero for hitscan.
};

/// The direction in which to fire now, so that the shot meets the moving target.
AimResult aim(const Shooter& shooter, const Shot& shot, const AimTarget& target,
              const AimSettings& settings = {});

/// The fields of Shooter and AimTarget for many guns.
struct AimInputs {
  Column position = {};             ///< Vectors; required.
  Column velocity = {};             ///< Vectors.
  Column muzzle_forward = {};       ///< Numbers.
  Column speed = {};                ///< Numbers, in place of the shot's. Leave it out if all have that.
  Column target_position = {};      ///< Vectors; required.
  Column target_velocity = {};      ///< Vectors.
  Column target_acceleration = {};  ///< Vectors.
};

/// The fields of AimResult that the game wants. Each may be the same column as an input.
struct AimOutputs {
  Column status = {};     ///< Numbers: each Status's value.
  Column direction = {};  ///< Vectors.
  Column time = {};       ///< Numbers.
  Column point = {};      ///< Vectors.
};

/// `aim` for `row_count` guns, with the same bits as single calls. Straight shots use SIMD. Returns invalid
/// if any gun was; if a required column is missing, nothing is written.
Status aim_batch(const AimInputs& inputs, const AimOutputs& outputs, int32_t row_count, const Shot& shot,
                 const AimSettings& settings = {});

/// As `aim`, for a barrel fixed at `elevation` radians above the level, whose charge varies: the result's
/// `velocity` has the speed that hits. The shot's `speed` is the greatest allowed, or 0 for no limit. The gun
/// yaws about gravity, which must not be zero. Hitscan is invalid, and `trajectory` is ignored.
AimResult aim_charge(const Shooter& shooter, const Shot& shot, const AimTarget& target, double elevation,
                     const AimSettings& settings);

/// Fills `points` with a shot's path at even times from the muzzle to `duration` seconds, for a warning line.
/// A single point is the path's end. `limited` when range or lifetime cut the path short. A hitscan shot's
/// points run to its range.
Preview preview_shot(const Shooter& shooter, const Shot& shot, Vec3 direction, double duration, Vec3* points,
                     int32_t point_count, const AimSettings& settings = {});

/// The reason as lower-case words joined by underscores.
const char* miss_reason_name(MissReason reason);

/// A gun that yaws and pitches. Yaw runs from `forward` towards cross(up, forward), pitch towards `up`.
struct Turret {
  Vec3 forward = {1, 0, 0};    ///< Where yaw 0 points now; it turns with the hull.
  Vec3 up = {0, 0, 1};         ///< The yaw axis now; not along `forward`.
  double yaw = 0;              ///< Now, radians.
  double pitch = 0;            ///< Now, radians.
  double yaw_rate = 0;         ///< Radians a second; 0 for no limit.
  double pitch_rate = 0;       ///< Radians a second; 0 for no limit.
  double min_yaw = -pi;        ///< The arc's start, radians. An arc that faces backwards is pi/2 to 3 pi/2.
  double max_yaw = pi;         ///< Its end, not below the start; a whole turn or more means no stops.
  double min_pitch = -pi / 2;  ///< Radians, from -pi/2.
  double max_pitch = pi / 2;   ///< Radians, from `min_pitch` to pi/2.
  double angle_tolerance = pi / 360;  ///< How near counts as on target, radians, 0 or more.
};

struct TurretStep {
  Status status = Status::invalid;  ///< `ok` on target, `limited` on its way, `unreachable` outside the arcs.
  double yaw = 0;              ///< After the step, radians; in the range that `min_yaw` and `max_yaw` use.
  double pitch = 0;            ///< After the step, radians.
  Vec3 direction = {1, 0, 0};  ///< Of the barrel after the step.
  bool on_target = false;      ///< Within the tolerance: fire.
  double time_to_go = 0;       ///< Until it stops slewing, if the direction stays the same, seconds.
};

/// Turns a turret towards a direction for `dt` seconds, never through the sector outside its yaw limits.
TurretStep slew_turret(const Turret& turret, Vec3 direction, double dt);

/// The flaws that make a gunner beatable. With the defaults it aims perfectly.
struct GunnerSettings {
  uint64_t seed = 0;           ///< The same seed makes the same mistakes; give each gunner its own.
  double reaction_delay = 0;   ///< Seconds to notice a target, and each change in its motion.
  double reaction_spread = 0;  ///< The seed moves the delay by up to this fraction of it either way, 0 to 1.
  double lead_share = 1;       ///< 0 aims at the target, 1 leads it fully, more overshoots; 0 or more.
  double error_angle = 0;      ///< The standard deviation on each axis, radians, 0 or more.
  double error_time = 0.5;     ///< Seconds in which the error drifts to a new value; above 0.
  double weave = 0;            ///< How far the aim sweeps to each side, about the shooter's up, radians.
  double weave_period = 2;     ///< Seconds for a sweep there and back; above 0.
  Vec3 plane_normal = {};      ///< In a 2D game, keeps error and weave in its plane; otherwise zero.
  /// Seconds from this call until the shot is fired, as over a network; 0 or more.
  double command_delay = 0;
};

/// One per gunner. Zero it when the gunner takes a new target.
struct GunnerMemory {
  uint64_t opaque[128] = {};  ///< Private.
};

/// As `aim`, by a gunner with flaws; call it every tick. The status is `limited` until the gunner has
/// reacted: hold fire. `time` and `point` are the hit that the gunner expects.
AimResult aim_gunner(const Shooter& shooter, const Shot& shot, const AimTarget& target, GunnerMemory& memory,
                     double dt, const GunnerSettings& gunner = {}, const AimSettings& settings = {});

struct Shooter2D {
  Vec2 position = {};         ///< Of the gun's pivot.
  Vec2 velocity = {};         ///< Units a second.
  double muzzle_forward = 0;  ///< Along the barrel from the pivot, 0 or more.
  double muzzle_side = 0;     ///< From the pivot towards +y when the barrel is along +x.
};

struct AimTarget2D {
  Vec2 position = {};           ///< Now.
  Vec2 velocity = {};           ///< Units a second.
  Vec2 acceleration = {};       ///< Fixed in the world, units/s².
  double angular_velocity = 0;  ///< How its velocity turns, radians a second.
};

struct AimSettings2D {
  Vec2 gravity = {};                        ///< Acts on the shot only, units/s².
  Trajectory trajectory = Trajectory::low;  ///< Direct fire or a lob.
  double step = 0;                          ///< The engine's physics tick, as in 3D; 0 for smooth motion.
  double quadratic_drag = 0;  ///< The shot's deceleration over its speed squared, 1/unit, 0 or more.
};

struct AimResult2D {
  Status status = Status::invalid;            ///< As in 3D.
  MissReason reason = MissReason::bad_input;  ///< Why, unless `ok`.
  Vec2 direction = {1, 0};                    ///< For the barrel; always a unit vector.
  double angle = 0;                           ///< The same in radians, -pi to pi.
  double time = 0;                            ///< Of flight to the hit or the nearest miss, seconds.
  Vec2 point = {};                            ///< Where the target is at that time.
  Vec2 muzzle = {};                           ///< Where the shot starts.
  Vec2 velocity = {};                         ///< The shot's starting velocity; zero for hitscan.
};

struct Turret2D {
  double hull_angle = 0;              ///< The hull's angle in the world now, radians.
  double yaw = 0;                     ///< The barrel's angle from the hull's now, radians.
  double yaw_rate = 0;                ///< Radians a second; 0 for no limit.
  double min_yaw = -pi;               ///< The arc's start, radians.
  double max_yaw = pi;                ///< Its end, not below the start; a whole turn or more means no stops.
  double angle_tolerance = pi / 360;  ///< How near counts as on target, radians, 0 or more.
};

struct TurretStep2D {
  Status status = Status::invalid;  ///< `ok` on target, `limited` on its way, `unreachable` outside the arc.
  double yaw = 0;                   ///< From the hull after the step, radians.
  Vec2 direction = {1, 0};          ///< Of the barrel in the world after the step.
  bool on_target = false;           ///< Within the tolerance: fire.
  double time_to_go = 0;            ///< Until it stops slewing, if the direction stays the same, seconds.
};

/// `aim` in 2D.
AimResult2D aim_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                   const AimSettings2D& settings = {});

/// `aim_charge` in 2D, seen from the side.
AimResult2D aim_charge_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                          double elevation, const AimSettings2D& settings);

/// `preview_shot` in 2D.
Preview preview_shot_2d(const Shooter2D& shooter, const Shot& shot, Vec2 direction, double duration,
                        Vec2* points, int32_t point_count, const AimSettings2D& settings = {});

/// `slew_turret` in 2D.
TurretStep2D slew_turret_2d(const Turret2D& turret, Vec2 direction, double dt);

/// `aim_gunner` in 2D; `plane_normal` is ignored.
AimResult2D aim_gunner_2d(const Shooter2D& shooter, const Shot& shot, const AimTarget2D& target,
                          GunnerMemory& memory, double dt, const GunnerSettings& gunner = {},
                          const AimSettings2D& settings = {});

}  // namespace skua
