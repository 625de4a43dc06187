#include "math/lapses.h"
#include "math/memory.h"
#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

struct FeelState {
  static constexpr uint64_t current_tag = 0x6665656c00000001;
  uint64_t tag = current_tag;
  Sightings<HomingTarget> sightings;
};

inline bool is_usable(const FeelSettings& s) {
  return all_non_negative(s.reaction_delay, s.reaction_spread, s.lead_share, s.error_distance, s.weave) &&
         s.reaction_spread <= 1 && s.weave <= 1 && all_positive(s.error_time, s.weave_period) &&
         is_valid(s.plane_normal);
}

/// A law needs some speed, so a factor never quite reaches 0.
inline double factor_from(const Curve& curve, double at) {
  return curve.key_count > 0 ? std::clamp(evaluate_curve(curve, at), 1e-6, 1e6) : 1;
}

/// How far from the target the projectile believes it to be.
inline Vec3 misjudgement(const Chaser& chaser, Vec3 offset, double age, const Character& character,
                         const FeelSettings& settings) {
  Vec2 error = drifting_error(character.error_stream, age / settings.error_time) * settings.error_distance;
  // The weave dies away over the last period of the flight, so that it costs few hits.
  const double distance = length(offset);
  const double last_stretch = chaser.speed * settings.weave_period;
  const double strength = last_stretch > 0 ? std::clamp(distance / last_stretch - 0.5, 0.0, 1.0) : 0;
  const double phase = age / settings.weave_period + character.weave_start;
  const double angle = settings.weave * strength * sin(2 * pi * phase);
  error.x += distance * sin(angle);
  const Vec3 sight = unit(offset, unit(chaser.heading));
  const Vec3 side = any_across(sight, unit(settings.plane_normal));
  const bool flat = !(settings.plane_normal == Vec3{});
  return side * error.x + cross(sight, side) * (flat ? 0 : error.y) + offset * (cos(angle) - 1);
}

}  // namespace torpedo_detail

Felt apply_feel(const Chaser& chaser, const HomingTarget& target, FeelMemory& memory, double dt,
                const FeelSettings& settings) {
  using namespace torpedo_detail;
  if (!is_usable(chaser) || !is_usable(target) || !is_usable(settings) || !all_non_negative(dt)) {
    return {Status::invalid, is_usable(chaser) ? chaser : Chaser{},
            is_usable(target) ? target : HomingTarget{}};
  }
  const Character character = character_of(settings.seed, settings.reaction_delay, settings.reaction_spread);
  auto state = load_state<FeelState>(memory);
  state.sightings.watch(target, dt, character.delay);
  store_state(state, memory);

  const double age = state.sightings.clock;
  const auto& known = state.sightings.known(character.delay);
  Felt felt{Status::ok, chaser, target};
  felt.target.position = known.target.position + known.target.velocity * (age - known.time);
  felt.target.velocity = known.target.velocity * settings.lead_share;
  if (!is_usable(felt.target)) felt.target = target;
  if (settings.error_distance > 0 || settings.weave > 0) {
    felt.target.position +=
        misjudgement(chaser, felt.target.position - chaser.position, age, character, settings);
  }
  const double distance = length(target.position - chaser.position);
  felt.chaser.turn_rate *=
      factor_from(settings.turn_by_distance, distance) * factor_from(settings.turn_by_age, age);
  felt.chaser.speed *=
      factor_from(settings.speed_by_distance, distance) * factor_from(settings.speed_by_age, age);
  if (age < character.delay) {
    felt.status = Status::limited;
    felt.chaser.turn_rate = 0;
  }
  return felt;
}

}  // namespace skua
