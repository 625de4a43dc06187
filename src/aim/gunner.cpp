// aim_gunner: `aim` at a delayed, extrapolated target, with a partial lead and a drifting error.
#include <algorithm>
#include <cmath>

#include "aim/motion.h"
#include "math/human_error.h"
#include "math/memory.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

struct GunnerState {
  static constexpr uint64_t current_tag = 0x67756e6e65720002;
  uint64_t tag = current_tag;
  DelayLine<AimTarget> history;
};

bool is_valid_gunner(const GunnerSettings& gunner) {
  return all_non_negative(gunner.reaction_delay, gunner.reaction_spread, gunner.lead_share,
                          gunner.error_angle, gunner.weave, gunner.command_delay) &&
         gunner.reaction_spread <= 1 && all_positive(gunner.error_time, gunner.weave_period) &&
         is_valid(gunner.plane_normal);
}

/// Dead reckoning: where the target would be at `ahead` seconds from now, had it kept the motion that it had
/// a delay ago.
AimTarget extrapolated_target(const GunnerState& state, double delay, double ahead) {
  const auto& sample = state.history.delayed(delay);
  AimTarget target = sample.target;
  const TargetMotion motion = predict_target(target, state.history.clock - sample.time + ahead);
  target.position += motion.displacement;
  target.velocity = motion.velocity;
  return target;
}

/// A stand-in target that needs only a share of the real one's lead. The lead is measured relative to the
/// inherited velocity, so a gunner who flies in formation with the target needs none.
AimTarget with_partial_lead(const AimTarget& target, const AimResult& hit, Vec3 inherited, double share) {
  const Vec3 mean_velocity = predict_target(target, hit.time).displacement / hit.time;
  return {target.position, inherited + (mean_velocity - inherited) * share};
}

Vec3 with_aim_error(Vec3 direction, Vec3 up, double clock, const SeededTraits& traits,
                    const GunnerSettings& gunner) {
  Vec2 error = smooth_noise(traits.noise_seed, clock / gunner.error_time) * gunner.error_angle;
  error.x += gunner.weave * sin(2 * pi * (clock / gunner.weave_period + traits.weave_phase));
  const bool planar = !(gunner.plane_normal == Vec3{});
  const Vec3 side = any_across(direction, unit(planar ? gunner.plane_normal : up));
  const Vec3 deflection = side * error.x + cross(direction, side) * (planar ? 0 : error.y);
  return unit(direction * cos(length(deflection)) + unit(deflection) * sin(length(deflection)), direction);
}

}  // namespace
}  // namespace aim_detail

AimResult aim_gunner(const Shooter& shooter, const Shot& shot, const AimTarget& target, GunnerMemory& memory,
                     double dt, const GunnerSettings& gunner, const AimSettings& settings) {
  using namespace aim_detail;
  if (!is_valid_gun(shooter, shot, settings) || !is_valid_target(target) || !is_valid_gunner(gunner) ||
      !all_non_negative(dt)) {
    return {};
  }
  const SeededTraits traits = seeded_traits(gunner.seed, gunner.reaction_delay, gunner.reaction_spread);
  const double delay = traits.reaction_delay;
  auto state = load_state<GunnerState>(memory);
  state.history.record(target, dt, delay);
  store_state(state, memory);

  AimTarget perceived = extrapolated_target(state, delay, gunner.command_delay);
  // The gun moves on too before the shot leaves it. Only the offset between the two matters.
  const Vec3 gun_travel = shooter.velocity * gunner.command_delay;
  perceived.position -= gun_travel;
  if (!is_valid_target(perceived)) perceived = target;
  AimResult result = aim(shooter, shot, perceived, settings);
  if (result.status == Status::invalid) return result;
  Vec3 direction = result.direction;
  if (gunner.lead_share != 1 && result.time > 0) {
    const AimTarget led =
        with_partial_lead(perceived, result, shooter.velocity * shot.inherit_share, gunner.lead_share);
    const AimResult partial = aim(shooter, shot, led, settings);
    if (partial.status != Status::invalid) direction = partial.direction;
  }
  if (gunner.error_angle > 0 || gunner.weave > 0) {
    direction = with_aim_error(direction, shooter.up, state.history.clock, traits, gunner);
  }
  set_direction(shooter, shot, direction, result);
  result.muzzle += gun_travel;
  result.point += gun_travel;
  if (result.status == Status::ok && state.history.clock < delay) result.status = Status::limited;
  return result;
}

}  // namespace skua
