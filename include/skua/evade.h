// For the hunted: what will arrive first, and how to get out of its way.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// The one who dodges. It keeps its speed and turns its velocity.
struct Evader {
  Vec3 position = {};    ///< In the game's units.
  Vec3 velocity = {};    ///< Per second.
  double turn_rate = 0;  ///< Radians a second at most.
  double radius = 0;     ///< Of a sphere round its hull.
};

/// A projectile on its way.
struct Threat {
  Vec3 position = {};    ///< In a wrapped world, the copy from wrap_near.
  Vec3 velocity = {};    ///< Per second.
  double turn_rate = 0;  ///< Radians a second that it can turn; 0 for a shot that flies straight.
  double radius = 0;     ///< Of its body or blast.
  double time_left = 0;  ///< Seconds until it is spent; 0 for no limit.
};

/// The threat that matters most if the evader holds its course: the first to hit, or else the nearest miss.
struct Warning {
  Status status = Status::ok;  ///< ok when it will hit, unreachable when nothing will.
  int32_t threat = -1;         ///< Its index; -1 when there are none.
  double time = 0;             ///< Seconds until it hits or is nearest.
  double gap = 0;              ///< Between the two surfaces then; 0 for a hit.
};

/// Threats that are not numbers are passed over.
Warning first_threat(const Evader& evader, const Threat* threats, int32_t threat_count);

/// How an evader dodges.
struct DodgeSettings {
  Vec3 plane_normal = {};      ///< In a flat game, keeps the dodge in its plane; otherwise zero.
  double plan_interval = 0.2;  ///< Seconds between plans; longer is cheaper and easier to hit.
};

/// An evader's plan. Zero is fresh.
struct DodgeMemory {
  uint64_t opaque[32] = {};  ///< Private.
};

/// What the evader should do for the next step.
struct Dodge {
  Status status = Status::ok;  ///< ok when it expects to escape; limited when it can only put off the hit.
  Vec3 angular_velocity = {};  ///< Axis times radians a second; zero when it need not turn.
  Vec3 velocity = {};          ///< At the end of the step.
  int32_t threat = -1;         ///< The index of the threat that it fears most; -1 for none.
};

/// Plays out turns and reversals against the three threats that come soonest, each leading it as hard as it
/// can turn, and takes the one that they miss by most.
Dodge dodge(const Evader& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory, double dt,
            const DodgeSettings& settings = {});

struct Evader2D {
  Vec2 position = {};    ///< In the game's units.
  Vec2 velocity = {};    ///< Per second.
  double turn_rate = 0;  ///< Radians a second at most.
  double radius = 0;     ///< Of a circle round its hull.
};

struct Dodge2D {
  Status status = Status::ok;   ///< ok when it expects to escape; limited when it can only put off the hit.
  double angular_velocity = 0;  ///< Radians a second; 0 when it need not turn.
  Vec2 velocity = {};           ///< At the end of the step.
  int32_t threat = -1;          ///< The index of the threat that it fears most; -1 for none.
};

/// The same functions in a flat game. The threats have z = 0.
Warning first_threat_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count);
Dodge2D dodge_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory,
                 double dt, const DodgeSettings& settings = {});

}  // namespace skua
