// Formations: the places round a leader, which wingman takes which, and how fast the leader may go.
//
// Call arrange_formation() once a tick for each formation, and then follow() for each wingman.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

enum class FormationShape : int32_t {
  wedge,   ///< A V, with the leader at its tip.
  line,    ///< Side by side, with the leader in the middle.
  column,  ///< One behind another, with the leader in front.
  ring,    ///< A level circle round the leader.
  sphere,  ///< All round the leader. In 2D it is a ring.
};

/// One ship of a formation. Set the first four fields on each tick, and keep the last two. In 2D, z is 0.
struct Wingman {
  Vec3 position = {};               ///< In a wrapped world, the copy nearest to the leader.
  Vec3 velocity = {};               ///< Length per second.
  double acceleration = 1;          ///< From its main engine; 0 or more.
  double max_speed = 0;             ///< 0 for no limit.
  int32_t place = -1;               ///< The index of its place, or -1 for a new wingman.
  Vec3 offset = {};                 ///< Of that place from the leader, as (forward, left, up), for follow().
  uint64_t : 64, : 64, : 64, : 64;  // Room to grow, since C shares arrays of these.
};

struct FormationSettings {
  FormationShape shape = FormationShape::wedge;  ///< It may be changed on any tick.
  double spacing = 30;                           ///< Between the centres of neighbours; above 0.
  Vec3 world_up = {0, 0, 1};  ///< The formation keeps level with this; any length but 0. Not used in 2D.
};

/// What to pass to follow(), and to the leader's own order.
struct Formation {
  Status status = Status::ok;        ///< limited while a wingman is more than a spacing from its place.
  Quat frame = {};                   ///< Rotates (forward, left, up) into the world's axes.
  Vec3 frame_angular_velocity = {};  ///< Axis times radians per second.
  double pace = 0;  ///< The leader's speed that every wingman can keep up with; use it as a `closing_speed`.
};

/// A Formation in a flat game.
struct Formation2D {
  Status status = Status::ok;         ///< limited while a wingman is more than a spacing from its place.
  double frame_angle = 0;             ///< Radians: the way that the formation faces.
  double frame_angular_velocity = 0;  ///< Radians per second.
  double pace = 0;  ///< The leader's speed that every wingman can keep up with; use it as a `closing_speed`.
};

/// What a formation remembers between ticks. Zero is fresh.
struct FormationMemory {
  uint64_t opaque[24] = {};
};

/// The number of doubles of scratch that arrange_formation() needs, in 2D too; 0 for over 500 wingmen.
int32_t formation_scratch_count(int32_t wingman_count);

/// Gives each wingman a place, so that their paths there are short and do not cross. It deals the places
/// again when a wingman joins or is left out, the settings change, or the leader reverses. The formation
/// faces along the leader's velocity, and turns no faster than its wingmen can follow. It starts facing along
/// `heading`.
Formation arrange_formation(Vec3 position, Vec3 velocity, Vec3 heading, Wingman* wingmen,
                            int32_t wingman_count, double* scratch, int32_t scratch_count,
                            FormationMemory& memory, double dt, const FormationSettings& settings = {});
Formation2D arrange_formation_2d(Vec2 position, Vec2 velocity, double angle, Wingman* wingmen,
                                 int32_t wingman_count, double* scratch, int32_t scratch_count,
                                 FormationMemory& memory, double dt, const FormationSettings& settings = {});

}  // namespace skua
