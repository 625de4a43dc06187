#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "skua/math.h"

namespace skua::sim {

enum class BodyKind { target, projectile, ship, planet, obstacle, decoy };

/// The kind's word, which is also its table's name in a scenario.
const char* kind_name(BodyKind kind);

/// Bodies are known by their index in the scenario, which never changes.
using BodyIndex = std::size_t;
inline constexpr BodyIndex no_body = SIZE_MAX;

struct Body {
  std::string name;
  BodyKind kind = BodyKind::target;
  Vec3 position;
  Vec3 velocity;
  Vec3 heading;  ///< Unit, or zero for a body with none.
  /// How a scripted body spins: axis times radians a second. It turns the body's ports and landing sites, and
  /// whatever is latched to it.
  Vec3 spin;
  double radius = 0;
  double length = 0;  ///< Of a capsule hull along the heading, tip to tip; 0 for a sphere.
  int32_t team = 0;
  double signature = 1;    ///< How strongly it shows to a seeker.
  int32_t hit_points = 0;  ///< Hits left until it is destroyed; 0 for no end.

  Vec3 step_start;    ///< Where it was when this step began.
  Vec3 acceleration;  ///< From the change of velocity over the last step.
  double throttle = 0;
  bool alive = true;
  bool shown = true;  ///< Alive at some time in the last step, so it has a row in the trace.
};

/// Of its hull, as in Capsule.
Vec3 half_axis_of(const Body& body);

}  // namespace skua::sim
