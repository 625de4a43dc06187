// home and steer_by: the kernel (kernel/kernel.inc) on a single lane.
#include "skua/homing.h"

#include <cstring>

#include "homing/params.h"
#include "homing/tuning.h"
#include "math/validate.h"

namespace skua::scalar {

#include "homing/kernel/kernel.inc"

static_assert(sizeof(HomingState) == sizeof(float) * 4 * state_quads &&
              sizeof(HomingState) <= sizeof(HomingMemory));

SKUA_INLINE Vec3W to_float(Vec3 v) { return {to_float(v.x), to_float(v.y), to_float(v.z)}; }
SKUA_INLINE Vec3 to_double(Vec3W v) { return {v.x, v.y, v.z}; }

SKUA_INLINE Chase make_chase(const Chaser& chaser, const HomingTarget& target, const Params& params) {
  using skua::operator-;
  return make_chase(
      {to_float(target.position - chaser.position), to_float(chaser.heading), to_float(chaser.speed),
       to_float(chaser.turn_rate), to_float(chaser.velocity), to_float(chaser.angular_velocity),
       to_float(target.velocity), to_float(target.radius), to_float(target.half_axis)},
      params);
}

SKUA_INLINE Steer make_steer(const Motion& motion, const Chase& chase, Vec3 position, const Params& params) {
  using skua::operator+;
  return {static_cast<Status>(static_cast<int32_t>(motion.status)),
          to_double(motion.heading),
          speed_of(motion, chase),
          to_double(displacement_of(motion, chase, params)),
          to_double(angular_velocity_of(motion, chase)),
          to_double(angular_acceleration_of(motion, chase, params)),
          to_double(acceleration_of(motion, chase, params)),
          is_invalid(motion) ? Vec3{} : position + to_double(motion.aim),
          motion.time_to_go};
}

/// Runs the chosen law, and updates the memory unless the step is of no time.
SKUA_INLINE Motion run_law(Chase& chase, HomingMemory& memory, const Params& params) {
  const HomingLaw law = params.settings.law;
  HomingState state;
  std::memcpy(&state, &memory, sizeof state);
  if (!(state.tag == tag_of(law))) state = {.tag = tag_of(law)};
  TurnCommand command;
  if (law == HomingLaw::automatic) {
    const AutomaticResult result = automatic_command(chase, state, params);
    command = result.needs_search ? search_and_command(chase, state, params) : result.command;
  } else {
    command = classic_command(chase, state, params);
  }
  const Motion motion = apply_limits(chase, command, params);
  if (params.dt > 0) {
    if (law == HomingLaw::automatic) record_command(chase, motion, state.response, params);
    if (is_invalid(motion)) state = {};
    if (law == HomingLaw::automatic) std::memcpy(static_cast<void*>(&memory), &state, sizeof state);
    if (law == HomingLaw::intercept)
      std::memcpy(static_cast<void*>(&memory), &state, sizeof(float) * 4 * intercept_law_quads);
  }
  return motion;
}

}  // namespace skua::scalar

namespace skua {

Steer home(const Chaser& chaser, const HomingTarget& target, HomingMemory& memory, double dt,
           const HomingSettings& settings) {
  const homing_detail::Params params(settings, dt);
  scalar::Chase chase = scalar::make_chase(chaser, target, params);
  const scalar::Motion motion = scalar::run_law(chase, memory, params);
  return scalar::make_steer(motion, chase, chaser.position, params);
}

Steer steer_by(const Chaser& chaser, Vec3 angular_velocity, double dt, const HomingSettings& settings) {
  const homing_detail::Params params(settings, dt);
  const scalar::Chase chase = scalar::make_chase(chaser, {.position = chaser.position}, params);
  const scalar::TurnCommand command =
      command_from_angular_velocity(chase, scalar::to_float(angular_velocity), chase.heading, 1, params);
  return scalar::make_steer(apply_limits(chase, command, params), chase, chaser.position, params);
}

}  // namespace skua
