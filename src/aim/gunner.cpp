#include <algorithm>
#include <cmath>

#include "aim/motion.h"
#include "math/lapses.h"
#include "math/memory.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

struct GunnerState {
  static constexpr uint64_t current_tag = 0x67756e6e65720001;
  uint64_t tag = current_tag;
  Sightings<AimTarget> sightings;
};

bool is_usable(const GunnerSettings& gunner) {
  return all_non_negative(gunner.reaction_delay, gunner.reaction_spread, gunner.lead_share,
                          gunner.error_angle, gunner.weave) &&
         gunner.reaction_spread <= 1 && all_positive(gunner.error_time, gunner.weave_period) &&
         is_valid(gunner.plane_normal);
}

/// Where the target would be now, had it carried on as it was a delay ago.
AimTarget believed_target(const GunnerState& state, double delay) {
  const auto& known = state.sightings.known(delay);
  AimTarget target = known.target;
  const Travel travel = travel_after(target, state.sightings.clock - known.time);
  target.position += travel.moved;
  target.velocity = travel.velocity;
  return target;
}

/// A target that gets to a share of the lead by the time of the hit. The lead is measured against the
/// inherited velocity, so that flying in formation needs none.
AimTarget partly_led(const AimTarget& target, const AimResult& hit, Vec3 inherited, double share) {
  const Vec3 mean_velocity = travel_after(target, hit.time).moved / hit.time;
  return {target.position, inherited + (mean_velocity - inherited) * share};
}

Vec3 disturbed(Vec3 direction, Vec3 up, double clock, const Character& character,
               const GunnerSettings& gunner) {
  Vec2 error = drifting_error(character.error_stream, clock / gunner.error_time) * gunner.error_angle;
  error.x += gunner.weave * sin(2 * pi * (clock / gunner.weave_period + character.weave_start));
  const bool flat = !(gunner.plane_normal == Vec3{});
  const Vec3 side = any_across(direction, unit(flat ? gunner.plane_normal : up));
  const Vec3 swerve = side * error.x + cross(direction, side) * (flat ? 0 : error.y);
  return unit(direction * cos(length(swerve)) + unit(swerve) * sin(length(swerve)), direction);
}

}  // namespace
}  // namespace aim_detail

AimResult aim_gunner(const Shooter& shooter, const Shot& shot, const AimTarget& target, GunnerMemory& memory,
                     double dt, const GunnerSettings& gunner, const AimSettings& settings) {
  using namespace aim_detail;
  if (!is_usable(shooter, shot, settings) || !is_usable(target) || !is_usable(gunner) ||
      !all_non_negative(dt)) {
    return {};
  }
  const Character character = character_of(gunner.seed, gunner.reaction_delay, gunner.reaction_spread);
  const double delay = character.delay;
  auto state = load_state<GunnerState>(memory);
  state.sightings.watch(target, dt, delay);
  store_state(state, memory);

  AimTarget believed = believed_target(state, delay);
  if (!is_usable(believed)) believed = target;
  AimResult result = aim(shooter, shot, believed, settings);
  if (result.status == Status::invalid) return result;
  Vec3 direction = result.direction;
  if (gunner.lead_share != 1 && result.time > 0) {
    const AimTarget led =
        partly_led(believed, result, shooter.velocity * shot.inherit_share, gunner.lead_share);
    const AimResult partial = aim(shooter, shot, led, settings);
    if (partial.status != Status::invalid) direction = partial.direction;
  }
  if (gunner.error_angle > 0 || gunner.weave > 0) {
    direction = disturbed(direction, shooter.up, state.sightings.clock, character, gunner);
  }
  point_barrel(shooter, shot, direction, result);
  if (result.status == Status::ok && state.sightings.clock < delay) result.status = Status::limited;
  return result;
}

}  // namespace skua
