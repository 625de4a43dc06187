// A torpedo's life: running out, scanning, hunting, losing sight, searching, and its end.
#pragma once

#include <cstdint>

#include "skua/homing.h"

namespace skua {

/// Something that a seeker might hunt: a ship or a decoy.
struct Contact {
  uint32_t id = 0;       ///< The game's own, not 0, and the same from tick to tick.
  int32_t team = 0;      ///< 0 is nobody's friend.
  Vec3 position = {};    ///< In a wrapped world, the copy from wrap_near.
  Vec3 velocity = {};    ///< Per second.
  double radius = 0;     ///< How near the centres must come for a hit.
  Vec3 half_axis = {};   ///< Of a long hull, as in HomingTarget.
  double signature = 1;  ///< How strongly it shows; a decoy's is high, and 0 does not show.
  bool visible = true;   ///< False when the game finds its line of sight blocked.
};

/// Who fired the torpedo.
struct Launch {
  uint32_t shooter_id = 0;  ///< A contact that it never attacks; 0 for none.
  int32_t team = 0;         ///< It never attacks its own team; 0 has no friends.
  uint32_t target_id = 0;   ///< A contact that it starts out hunting; 0 for none.
};

/// Which of several contacts a seeker hunts.
enum class SeekerChoice : int32_t {
  nearest,    ///< The least distance.
  central,    ///< The least angle off its nose.
  strongest,  ///< The greatest signature over distance squared.
};

/// What a seeker is doing.
enum class SeekerPhase : int32_t {
  transit,    ///< Runs on its launch heading, having seen nothing yet.
  hunting,    ///< Sees its target.
  lost,       ///< Makes for where it last saw it.
  circling,   ///< Circles there until it sees something.
  detonated,  ///< Its proximity fuse went off. Final.
  spent,      ///< Its run time is over. Final.
};

/// What one kind of seeker can sense, and how long it lives.
struct SeekerSettings {
  double arming_time = 1;                       ///< Seconds for which it is harmless.
  double transit_time = 0;                      ///< Seconds for which it runs out blind.
  double lifetime = 0;                          ///< Seconds until it is spent; 0 for no limit.
  double scan_interval = 0.5;                   ///< Seconds between looks for a target; 0 looks every tick.
  double range = 0;                             ///< How far it sees; 0 for no limit.
  double cone = 0;                              ///< How far off its nose it sees, radians; 0 for all round.
  SeekerChoice choice = SeekerChoice::nearest;  ///< Among the contacts that it sees.
  double loyalty = 0.3;    ///< Another contact must be better by this share to draw it away; 0 or more.
  double coast_time = 0;   ///< Seconds for which it hunts on by dead reckoning after losing sight.
  double fuse_radius = 0;  ///< Goes off when it passes within this of an enemy's radius; 0 for no fuse.
  Vec3 circle_axis = {};   ///< It circles about this, such as the world's up; zero for that of its last turn.
};

/// A seeker's state. Zero is a torpedo just launched.
struct SeekerMemory {
  uint64_t opaque[40] = {};  ///< Private.
};

/// What a seeker makes of this tick.
struct Seeking {
  Status status = Status::ok;                ///< limited while it is alive and not hunting.
  SeekerPhase phase = SeekerPhase::transit;  ///< From now on.
  bool changed = false;        ///< The phase or the target is new: an event, and time to reset HomingMemory.
  bool armed = false;          ///< Whether touching something counts.
  bool scans_next = false;     ///< The next call needs every contact in range, not just the target.
  uint32_t target_id = 0;      ///< Of what it hunts, last hunted or went off at; 0 for none.
  HomingTarget target = {};    ///< While hunting, for home; afterwards, where it was last seen.
  Vec3 angular_velocity = {};  ///< While not hunting, for steer_by.
  double fuse_time = 0;        ///< On detonating: seconds into this step.
};

/// Moves a seeker on by a step of dt seconds. A target that is not among the contacts has died or gone. A
/// proximity fuse feels only the contacts given. Contacts that are not numbers are passed over.
Seeking seek(const Chaser& chaser, const Launch& launch, const Contact* contacts, int32_t contact_count,
             SeekerMemory& memory, double dt, const SeekerSettings& settings = {});

struct Seeking2D {
  Status status = Status::ok;                ///< limited while it is alive and not hunting.
  SeekerPhase phase = SeekerPhase::transit;  ///< From now on.
  bool changed = false;         ///< The phase or the target is new: an event, and time to reset HomingMemory.
  bool armed = false;           ///< Whether touching something counts.
  bool scans_next = false;      ///< The next call needs every contact in range, not just the target.
  uint32_t target_id = 0;       ///< Of what it hunts, last hunted or went off at; 0 for none.
  HomingTarget2D target = {};   ///< While hunting, for home_2d; afterwards, where it was last seen.
  double angular_velocity = 0;  ///< While not hunting, for steer_by_2d.
  double fuse_time = 0;         ///< On detonating: seconds into this step.
};

/// seek, in a flat game. The contacts have z = 0, and `circle_axis` is taken to be z.
Seeking2D seek_2d(const Chaser2D& chaser, const Launch& launch, const Contact* contacts,
                  int32_t contact_count, SeekerMemory& memory, double dt,
                  const SeekerSettings& settings = {});

}  // namespace skua
