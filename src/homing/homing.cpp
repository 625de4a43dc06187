// Single calls: the kernel, one lane wide.
#include "skua/homing.h"

#include <cstring>

#include "homing/rules.h"
#include "homing/tuning.h"
#include "math/validate.h"

namespace skua::one_lane {

#include "homing/kernel/kernel.inc"

static_assert(sizeof(Mind) == sizeof(float) * 4 * mind_quads && sizeof(Mind) <= sizeof(HomingMemory));

SKUA_INLINE Lanes3 narrowed(Vec3 v) { return {narrowed(v.x), narrowed(v.y), narrowed(v.z)}; }
SKUA_INLINE Vec3 widened(Lanes3 v) { return {v.x, v.y, v.z}; }

SKUA_INLINE Chase chase_of(const Chaser& chaser, const HomingTarget& target, const Rules& rules) {
  using skua::operator-;
  return chase_of(
      {narrowed(target.position - chaser.position), narrowed(chaser.heading), narrowed(chaser.speed),
       narrowed(chaser.turn_rate), narrowed(chaser.velocity), narrowed(chaser.angular_velocity),
       narrowed(target.velocity), narrowed(target.radius), narrowed(target.half_axis)},
      rules);
}

SKUA_INLINE Steer steer_of(const Command& command, const Chase& chase, Vec3 position, const Rules& rules) {
  using skua::operator+;
  return {static_cast<Status>(static_cast<int32_t>(command.status)),
          widened(command.heading),
          speed_of(command, chase),
          widened(displacement_of(command, chase, rules)),
          widened(spin_of(command, chase)),
          widened(spin_change_of(command, chase, rules)),
          widened(acceleration_of(command, chase, rules)),
          has_failed(command) ? Vec3{} : position + widened(command.aim),
          command.time_to_go};
}

SKUA_INLINE Command command_remembering(const Chase& chase, HomingMemory& memory, const Rules& rules) {
  const HomingLaw law = rules.settings.law;
  Mind mind;
  std::memcpy(&mind, &memory, sizeof mind);
  if (!(mind.tag == tag_of(law))) mind = {.tag = tag_of(law)};
  Wish wish;
  if (law == HomingLaw::automatic) {
    const Tracked tracked = automatic_wish(chase, mind, rules);
    wish = tracked.needs_search ? searched_wish(chase, mind, rules) : tracked.wish;
  } else {
    wish = classic_wish(chase, mind, rules);
  }
  const Command command = command_for(chase, wish, rules);
  if (rules.dt > 0) {
    if (has_failed(command)) mind = {};
    if (law == HomingLaw::automatic) std::memcpy(static_cast<void*>(&memory), &mind, sizeof mind);
    if (law == HomingLaw::intercept)
      std::memcpy(static_cast<void*>(&memory), &mind, sizeof(float) * 4 * quads_used(law));
  }
  return command;
}

}  // namespace skua::one_lane

namespace skua {

Steer home(const Chaser& chaser, const HomingTarget& target, HomingMemory& memory, double dt,
           const HomingSettings& settings) {
  const homing_detail::Rules rules(settings, dt);
  const one_lane::Chase chase = one_lane::chase_of(chaser, target, rules);
  return one_lane::steer_of(one_lane::command_remembering(chase, memory, rules), chase, chaser.position,
                            rules);
}

Steer steer_by(const Chaser& chaser, Vec3 angular_velocity, double dt, const HomingSettings& settings) {
  const homing_detail::Rules rules(settings, dt);
  const one_lane::Chase chase = one_lane::chase_of(chaser, {.position = chaser.position}, rules);
  const one_lane::Wish wish =
      wish_to_spin(chase, one_lane::narrowed(angular_velocity), chase.heading, 1, rules);
  return one_lane::steer_of(command_for(chase, wish, rules), chase, chaser.position, rules);
}

}  // namespace skua
