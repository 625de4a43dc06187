#include "skua/aim.h"

#include <cmath>
#include <limits>

#include "skua/vector.h"
#include "tools/solve.h"

namespace skua::tools {
namespace {

struct AimRequest {
  Shooter shooter;
  Shot shot;
  AimTarget target;
  AimSettings settings;
};

Shooter read_shooter(io::Table& table) {
  Shooter shooter;
  table.read("position", shooter.position);
  table.read("velocity", shooter.velocity);
  table.read("muzzle_forward", shooter.muzzle_forward, io::not_negative);
  table.read("muzzle_side", shooter.muzzle_side);
  table.read("muzzle_up", shooter.muzzle_up);
  table.read_direction("up", shooter.up);
  return shooter;
}

Shot read_shot(io::Table& request) {
  Shot shot;
  request.read("instant", shot.instant);
  request.read("acceleration", shot.acceleration, io::not_negative);
  const bool needs_speed = !shot.instant && shot.acceleration < io::positive.low && !request.has("elevation");
  const io::Range speeds{needs_speed ? io::positive.low : 0, std::numeric_limits<double>::max()};
  if (request.has("speed") || needs_speed) shot.speed = request.number("speed", speeds);
  request.read("range", shot.range, io::not_negative);
  request.read("lifetime", shot.lifetime, io::not_negative);
  request.read("inherit_share", shot.inherit_share, io::share);
  request.read("drag", shot.drag, io::not_negative);
  request.read("burn_time", shot.burn_time, io::not_negative);
  return shot;
}

AimTarget read_aim_target(io::Table table) {
  AimTarget target{table.vector("position")};
  table.read("velocity", target.velocity);
  table.read("acceleration", target.acceleration);
  table.read_angular_velocity("angular_velocity", target.angular_velocity);
  return target;
}

/// The request's target is taken to have moved as it does now for the whole `time` since it was first seen.
AimResult aim_as_gunner(io::Table table, const AimRequest& problem) {
  GunnerSettings gunner;
  table.read("seed", gunner.seed);
  table.read("reaction_delay", gunner.reaction_delay, io::not_negative);
  table.read("reaction_spread", gunner.reaction_spread, io::share);
  table.read("lead_share", gunner.lead_share, io::not_negative);
  table.read_angle("error_angle", gunner.error_angle, {0, 180});
  table.read("error_time", gunner.error_time, io::positive);
  table.read_angle("weave", gunner.weave, {0, 180});
  table.read("weave_period", gunner.weave_period, io::positive);
  table.read("command_delay", gunner.command_delay, io::not_negative);
  const auto& [shooter, shot, target, settings] = problem;
  const bool flat = shooter.position.z == 0 && shooter.velocity.z == 0 && target.position.z == 0 &&
                    target.velocity.z == 0 && target.acceleration.z == 0 && settings.gravity.z == 0;
  if (flat) gunner.plane_normal = {0, 0, 1};
  table.read("plane_normal", gunner.plane_normal);
  double time = 0;
  table.read("time", time, io::not_negative);

  // A request has no memory, so one is built here. Without the reaction delay, the first call starts the
  // gunner's clock and the second advances it by `time`. The third, with the delay, only tells whether it has
  // reacted.
  GunnerSettings undelayed = gunner;
  undelayed.reaction_delay = 0;
  GunnerMemory memory;
  aim_gunner(shooter, shot, target, memory, 0, undelayed, settings);
  AimResult result = aim_gunner(shooter, shot, target, memory, time, undelayed, settings);
  if (aim_gunner(shooter, shot, target, memory, 0, gunner, settings).status == Status::limited &&
      result.status == Status::ok) {
    result.status = Status::limited;
  }
  return result;
}

/// Leaves the problem with the charge that it found, for the preview.
AimResult aim_fixed_barrel(io::Table& request, AimRequest& problem) {
  const double elevation = request.angle("elevation", {-90, 90});
  if (request.has("gunner")) request.fail("elevation", "cannot be given with a gunner");
  const AimResult result =
      aim_charge(problem.shooter, problem.shot, problem.target, elevation, problem.settings);
  if (result.status == Status::invalid)
    request.fail("elevation", "needs gravity, and a shot that is not a beam");
  problem.shot.speed = length(result.velocity - problem.shooter.velocity * problem.shot.inherit_share);
  return result;
}

AimResult aim_as_asked(io::Table& request, AimRequest& problem) {
  if (request.has("elevation")) return aim_fixed_barrel(request, problem);
  if (const auto gunner = request.optional_table("gunner")) return aim_as_gunner(*gunner, problem);
  return aim(problem.shooter, problem.shot, problem.target, problem.settings);
}

io::Value slew_reply(io::Table table, const Shooter& shooter, Vec3 direction) {
  Turret turret{.up = shooter.up};
  table.read_direction("forward", turret.forward);
  table.read_angle("yaw", turret.yaw);
  table.read_angle("pitch", turret.pitch, {-90, 90});
  table.read_angle("yaw_rate", turret.yaw_rate, io::not_negative);
  table.read_angle("pitch_rate", turret.pitch_rate, io::not_negative);
  table.read_angle("min_yaw", turret.min_yaw);
  table.read_angle("max_yaw", turret.max_yaw);
  table.read_angle("min_pitch", turret.min_pitch, {-90, 90});
  table.read_angle("max_pitch", turret.max_pitch, {-90, 90});
  table.read_angle("angle_tolerance", turret.angle_tolerance, io::not_negative);
  double step_time = 0;
  table.read("step", step_time, io::not_negative);
  if (turret.max_yaw < turret.min_yaw) table.fail("max_yaw", "must not be below min_yaw");
  if (turret.max_pitch < turret.min_pitch) table.fail("max_pitch", "must not be below min_pitch");
  const TurretStep step = slew_turret(turret, direction, step_time);
  if (step.status == Status::invalid) table.fail("forward", "must not be along the shooter's up");
  return io::Value::table({{"status", step.status},
                           {"yaw", in_degrees(step.yaw)},
                           {"pitch", in_degrees(step.pitch)},
                           {"direction", step.direction},
                           {"on_target", step.on_target},
                           {"time_to_go", step.time_to_go}});
}

std::vector<Vec3> shot_path(const AimRequest& problem, const AimResult& result, int32_t count) {
  Shot shot = problem.shot;
  if (result.time == 0 && shot.range == 0) shot.range = length(result.point - result.muzzle);
  std::vector<Vec3> points(static_cast<std::size_t>(count));
  const Status status = preview_shot(problem.shooter, shot, result.direction, result.time, points.data(),
                                     count, problem.settings)
                            .status;
  if (status == Status::invalid) points.assign(points.size(), result.muzzle);
  return points;
}

io::Value solve_aim(io::Table& request) {
  AimRequest problem;
  if (auto shooter = request.optional_table("shooter")) problem.shooter = read_shooter(*shooter);
  problem.shot = read_shot(request);
  problem.target = read_aim_target(request.table("target"));
  request.read("gravity", problem.settings.gravity);
  request.read("trajectory", problem.settings.trajectory,
               io::Choices<Trajectory>{{"low", Trajectory::low}, {"high", Trajectory::high}});
  request.read("step", problem.settings.step, io::not_negative);
  request.read("quadratic_drag", problem.settings.quadratic_drag, io::not_negative);

  const AimResult result = aim_as_asked(request, problem);
  io::Value reply = io::Value::table({{"status", result.status},
                                      {"direction", result.direction},
                                      {"time", result.time},
                                      {"point", result.point},
                                      {"muzzle", result.muzzle},
                                      {"velocity", result.velocity}});
  if (result.reason != MissReason::none) reply.set("reason", miss_reason_name(result.reason));
  if (const auto turret = request.optional_table("turret")) {
    reply.set("turret", slew_reply(*turret, problem.shooter, result.direction));
  }
  if (int32_t count = 0; request.read("preview", count, {0, 10000})) {
    reply.set("path", shot_path(problem, result, count));
  }
  return reply;
}

const bool aim_added = add_operation("aim", solve_aim);

}  // namespace
}  // namespace skua::tools
