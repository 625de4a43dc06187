// Evading projectiles: which one will hit first, and how to turn to make it miss.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// The body that dodges. It flies like an aircraft: it keeps its speed, and turns its velocity.
struct Evader {
  Vec3 position = {};    ///< Of its centre.
  Vec3 velocity = {};    ///< Length per second.
  double turn_rate = 0;  ///< The most radians per second; 0 if it cannot turn.
  double radius = 0;     ///< Of its bounding sphere; 0 or more.
};

/// An incoming projectile.
struct Threat {
  Vec3 position = {};    ///< In a world that wraps, pass it through wrap_near() first.
  Vec3 velocity = {};    ///< Length per second.
  double turn_rate = 0;  ///< The most radians per second; 0 for a shot that flies straight.
  double radius = 0;     ///< Of its body or its blast; 0 or more.
  double time_left = 0;  ///< Seconds until it expires; 0 for no limit.
};

/// What a threat will do if the evader holds its course.
struct Warning {
  Status status = Status::ok;  ///< ok if it will hit; unreachable if no threat will.
  int32_t threat = -1;         ///< Its index; -1 if there are no valid threats.
  double time = 0;             ///< Seconds until the hit, or until the closest approach.
  double gap = 0;              ///< Between the two surfaces at that time; 0 for a hit.
};

/// Finds the threat that will hit first if the evader holds its course, or else the one that will come
/// nearest. A threat that can turn is assumed to be homing on the evader. Invalid threats are skipped.
Warning first_threat(const Evader& evader, const Threat* threats, int32_t threat_count);

/// How an evader dodges.
struct DodgeSettings {
  Vec3 plane_normal = {};      ///< Of a flat game, to keep the dodge in its plane; zero in a 3D game.
  double plan_interval = 0.2;  ///< Seconds between plans; 0 or more. Longer is cheaper, but easier to hit.
  Vec3 world_up = {};          ///< Heights and pitch are measured along this. The limits below need it.
  bool has_floor = false;      ///< Whether `floor` counts.
  bool has_ceiling = false;    ///< Whether `ceiling` counts.
  double floor = 0;            ///< The least height of its hull.
  double ceiling = 0;          ///< The greatest height of its hull.
  double max_pitch = 0;        ///< The steepest climb or dive, radians; 0 for no limit.
  double decoy_time = 1.5;  ///< Seconds before a hit that it cannot escape, to call for a decoy; 0 or more.
};

/// The evader's present plan. Keep one for each evader; zero is fresh.
struct DodgeMemory {
  uint64_t opaque[32] = {};  ///< Private.
};

/// What the evader should do for the next step.
struct Dodge {
  Status status = Status::ok;  ///< ok if it expects to escape; limited if it can only delay the hit.
  Vec3 angular_velocity = {};  ///< Axis times radians per second; zero if it need not turn.
  Vec3 velocity = {};          ///< The evader's velocity at the end of the step.
  int32_t threat = -1;         ///< The index of the threat that would hit first; -1 for none.
};

/// Chooses the turn that best escapes the threats. It learns how the most urgent one steers, simulates turns,
/// reversals and late breaks against the first three, and takes the one that they miss by most. If no threat
/// would hit, it holds its course as far as its limits allow. A fresh memory may put off its first plan by up
/// to `plan_interval`, so that evaders which start together do not all plan on the same ticks.
Dodge dodge(const Evader& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory, double dt,
            const DodgeSettings& settings = {});

/// Whether to drop a decoy now, after this tick's call to dodge() or dodge_2d(). It is true for one tick,
/// when a homing threat that cannot be escaped is within `decoy_time` of hitting, and then not again for that
/// long.
bool should_drop_decoy(const DodgeMemory& memory);

/// An Evader in a flat game.
struct Evader2D {
  Vec2 position = {};    ///< Of its centre.
  Vec2 velocity = {};    ///< Length per second.
  double turn_rate = 0;  ///< The most radians per second; 0 if it cannot turn.
  double radius = 0;     ///< Of its bounding circle; 0 or more.
};

/// A Dodge in a flat game.
struct Dodge2D {
  Status status = Status::ok;   ///< ok if it expects to escape; limited if it can only delay the hit.
  double angular_velocity = 0;  ///< Radians per second; 0 if it need not turn.
  Vec2 velocity = {};           ///< The evader's velocity at the end of the step.
  int32_t threat = -1;          ///< The index of the threat that would hit first; -1 for none.
};

/// The same functions in a flat game. The threats have z = 0.
Warning first_threat_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count);
Dodge2D dodge_2d(const Evader2D& evader, const Threat* threats, int32_t threat_count, DodgeMemory& memory,
                 double dt, const DodgeSettings& settings = {});

}  // namespace skua
