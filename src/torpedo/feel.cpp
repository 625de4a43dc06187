// apply_feel: degrades what a homing law is told, with a delay, a partial lead, noise and a weave, and scales
// the chaser's speed and turn rate by curves.
#include "math/human_error.h"
#include "math/memory.h"
#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

struct FeelState {
  static constexpr uint64_t current_tag = 0x6665656c00000002;
  uint64_t tag = current_tag;
  DelayLine<HomingTarget> history;
};

inline bool is_valid_feel(const FeelSettings& s) {
  return all_non_negative(s.reaction_delay, s.lead_share, s.error_distance) &&
         all_fractions(s.reaction_spread, s.weave) && all_positive(s.error_time, s.weave_period) &&
         is_valid(s.plane_normal);
}

/// A curve's value as a factor, or 1 if there is no curve.
inline double factor_from(const Curve& curve, double at) {
  constexpr double min_factor = 1e-6;  // a law needs a speed above 0
  constexpr double max_factor = 1e6;
  return curve.key_count > 0 ? std::clamp(evaluate_curve(curve, at), min_factor, max_factor) : 1;
}

/// What to add to the target's position: noise across the line of sight, and that line rotated by the weave.
inline Vec3 position_error(const Chaser& chaser, Vec3 offset, double age, const SeededTraits& traits,
                           const FeelSettings& settings) {
  Vec2 error = smooth_noise(traits.noise_seed, age / settings.error_time) * settings.error_distance;
  // The weave fades out from 1.5 to 0.5 periods before the hit, so that it costs few hits.
  constexpr double straight_periods = 0.5;
  const double distance = length(offset);
  const double wavelength = chaser.speed * settings.weave_period;
  const double strength = wavelength > 0 ? std::clamp(distance / wavelength - straight_periods, 0.0, 1.0) : 0;
  const double phase = age / settings.weave_period + traits.weave_phase;
  const double angle = settings.weave * strength * sin(2 * pi * phase);
  error.x += distance * sin(angle);
  const Vec3 sight = unit(offset, unit(chaser.heading));
  const Vec3 side = any_across(sight, unit(settings.plane_normal));
  const bool planar = !(settings.plane_normal == Vec3{});
  return side * error.x + cross(sight, side) * (planar ? 0 : error.y) + offset * (cos(angle) - 1);
}

}  // namespace torpedo_detail

Felt apply_feel(const Chaser& chaser, const HomingTarget& target, FeelMemory& memory, double dt,
                const FeelSettings& settings) {
  using namespace torpedo_detail;
  if (!is_valid_chaser(chaser) || !is_valid_target(target) || !is_valid_feel(settings) ||
      !all_non_negative(dt)) {
    return {Status::invalid, is_valid_chaser(chaser) ? chaser : Chaser{},
            is_valid_target(target) ? target : HomingTarget{}};
  }
  const SeededTraits traits = seeded_traits(settings.seed, settings.reaction_delay, settings.reaction_spread);
  auto state = load_state<FeelState>(memory);
  state.history.record(target, dt, traits.reaction_delay);
  store_state(state, memory);

  const double age = state.history.clock;
  const auto& sample = state.history.delayed(traits.reaction_delay);
  Felt felt{Status::ok, chaser, target};
  felt.target.position = sample.target.position + sample.target.velocity * (age - sample.time);
  felt.target.velocity = sample.target.velocity * settings.lead_share;
  if (!is_valid_target(felt.target)) felt.target = target;
  if (settings.error_distance > 0 || settings.weave > 0) {
    felt.target.position +=
        position_error(chaser, felt.target.position - chaser.position, age, traits, settings);
  }
  const double distance = length(target.position - chaser.position);
  felt.chaser.turn_rate *=
      factor_from(settings.turn_by_distance, distance) * factor_from(settings.turn_by_age, age);
  felt.chaser.speed *=
      factor_from(settings.speed_by_distance, distance) * factor_from(settings.speed_by_age, age);
  if (age < traits.reaction_delay) {
    felt.status = Status::limited;
    felt.chaser.turn_rate = 0;
  }
  return felt;
}

}  // namespace skua
