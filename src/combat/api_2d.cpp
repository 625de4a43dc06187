// The 2D functions, as the 3D ones in the plane z = 0.
#include "combat/attack.h"
#include "math/validate.h"
#include "pilot/convert_2d.h"
#include "skua/vector.h"

namespace skua {

/// An invalid angle gives an invalid heading, which the 3D functions reject.
static Opponent to_3d(const Opponent2D& opponent) {
  const Vec2 heading = is_valid(opponent.angle) ? direction_at(opponent.angle) : Vec2{opponent.angle, 0};
  return {vec3(opponent.position), vec3(opponent.velocity), vec3(heading), opponent.radius};
}

static Attack2D to_2d(const Attack& result) {
  return {result.status,     to_2d(result.manoeuvre), result.fire,
          result.hit_chance, result.blocked,          result.retreating};
}

Attack2D attack_2d(const Craft2D& craft, const Shot& gun, const Opponent2D& opponent, const Threat* shots,
                   int32_t shot_count, CombatMemory& memory, double dt, const AttackSettings& settings) {
  return to_2d(attack(to_3d(craft), gun, to_3d(opponent), shots, shot_count, memory, dt, settings));
}

Attack2D attack_among_2d(const Craft2D& craft, const Shot& gun, const Opponent2D* opponents,
                         int32_t opponent_count, const Obstacle* friends, int32_t friend_count,
                         const Threat* shots, int32_t shot_count, CombatMemory& memory, double dt,
                         const AttackSettings& settings) {
  const auto read = [](const void* items, int32_t index) {
    return to_3d(static_cast<const Opponent2D*>(items)[index]);
  };
  const attack_detail::Surroundings around{
      {opponents, opponent_count, read}, friends, friend_count, shots, shot_count};
  return to_2d(attack_detail::fly_attack(to_3d(craft), gun, around, memory, dt, settings));
}

}  // namespace skua
