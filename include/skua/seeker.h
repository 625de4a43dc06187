// A seeker picks a torpedo's target: it scans, locks on, searches when it loses the lock, and sets off the
// fuse.
#pragma once

#include <cstdint>

#include "skua/homing.h"

namespace skua {

/// Something that a seeker might hunt: a ship or a decoy.
struct Contact {
  uint32_t id = 0;       ///< The game's own, not 0, and the same from tick to tick.
  int32_t team = 0;      ///< 0 for no team: any seeker may attack it.
  Vec3 position = {};    ///< In a wrapped world, the copy from wrap_near.
  Vec3 velocity = {};    ///< Units a second.
  double radius = 0;     ///< How near the centres must come for a hit.
  Vec3 half_axis = {};   ///< Of a long hull, as in HomingTarget.
  double signature = 1;  ///< How strong its signal is; high for a decoy, and 0 is invisible.
  bool visible = true;   ///< False when the game finds its line of sight blocked.
};

/// Who fired the torpedo.
struct Launch {
  uint32_t shooter_id = 0;  ///< A contact that it never attacks; 0 for none.
  int32_t team = 0;         ///< It never attacks its own team; 0 for no team.
  uint32_t target_id = 0;   ///< A contact that it starts out hunting; 0 for none.
};

/// Which of several contacts a seeker hunts.
enum class SeekerChoice : int32_t {
  nearest,    ///< The least distance.
  central,    ///< The least angle off its nose.
  strongest,  ///< The greatest signature over distance squared.
};

/// How a seeker looks for a target that it has lost.
enum class SearchPattern : int32_t {
  circle,  ///< Its tightest circle.
  snake,  ///< From side to side along the way that the target went; also along its launch heading in transit.
  spiral,  ///< Outwards from its tightest circle.
};

/// What a seeker is doing.
enum class SeekerPhase : int32_t {
  transit,    ///< Runs on its launch heading, having seen nothing yet.
  hunting,    ///< Sees its target.
  lost,       ///< Heads for where it last saw its target.
  circling,   ///< Searches from there, in its pattern, until it sees something.
  detonated,  ///< Its proximity fuse went off. Final.
  spent,      ///< Its lifetime is over. Final.
};

/// What one kind of seeker can sense, and how long it lives.
struct SeekerSettings {
  double arming_time = 1;                       ///< Seconds from launch until it is armed.
  double transit_time = 0;                      ///< Seconds from launch until its first scan.
  double lifetime = 0;                          ///< Seconds until it is spent; 0 for no limit.
  double scan_interval = 0.5;                   ///< Seconds between scans for a target; 0 for every tick.
  double range = 0;                             ///< How far it sees; 0 for no limit.
  double cone = 0;                              ///< How far off its nose it sees, radians; 0 for all round.
  SeekerChoice choice = SeekerChoice::nearest;  ///< Among the contacts that it sees.
  double loyalty = 0.3;    ///< Another contact must be better by this fraction to take the lock; 0 or more.
  double coast_time = 0;   ///< Seconds for which it keeps hunting by dead reckoning after losing sight.
  double fuse_radius = 0;  ///< Goes off when it passes within this of an enemy's radius; 0 for no fuse.
  Vec3 circle_axis = {};   ///< It circles about this, such as the world's up; zero for that of its last turn.
  /// It hunts Launch::target_id whenever it sees it, even if the game changes that id. While that is among
  /// the contacts, only a decoy can take the lock.
  bool hold_lock = false;
  SearchPattern search = SearchPattern::circle;  ///< Once it has reached a lost target's last position.
  double snake_angle = pi / 6;                   ///< How far a snake swings to each side, radians, 0 or more.
  double snake_period = 6;                       ///< Seconds for a swing there and back; above 0.
  double spiral_spacing = 0;  ///< Between a spiral's laps; 0 for `range`, or else its turning circle's width.
  double decoy_signature = 0;     ///< A contact this strong is a decoy, with the chances below; 0 for none.
  double fooled_chance = 1;       ///< That a decoy takes the lock, 0 to 1. Otherwise that decoy is ignored.
  double see_through_chance = 0;  ///< In each second of chasing a decoy, that it drops it for good, 0 to 1.
  uint64_t seed = 0;              ///< The same seed falls for the same decoys; give each seeker its own.
};

/// A seeker's state. Zero is a torpedo just launched.
struct SeekerMemory {
  uint64_t opaque[40] = {};  ///< Private.
};

/// A seeker's decisions for this tick.
struct Seeking {
  Status status = Status::ok;                ///< limited while it is alive and not hunting.
  SeekerPhase phase = SeekerPhase::transit;  ///< After this call.
  bool changed = false;        ///< The phase or the target is new: an event, and time to reset HomingMemory.
  bool armed = false;          ///< Whether a collision should count as a hit.
  bool scans_next = false;     ///< The next call needs every contact in range, not just the target.
  uint32_t target_id = 0;      ///< The contact that it hunts, last hunted or detonated on; 0 for none.
  HomingTarget target = {};    ///< While hunting, for home; afterwards, where it was last seen.
  Vec3 angular_velocity = {};  ///< While not hunting, for steer_by.
  double fuse_time = 0;        ///< On detonating: seconds into this step.
};

/// Advances a seeker by a step of dt seconds. A target that is not among the contacts has died or gone. A
/// proximity fuse tests only the contacts given. Contacts that are not numbers are ignored.
Seeking seek(const Chaser& chaser, const Launch& launch, const Contact* contacts, int32_t contact_count,
             SeekerMemory& memory, double dt, const SeekerSettings& settings = {});

struct Seeking2D {
  Status status = Status::ok;                ///< limited while it is alive and not hunting.
  SeekerPhase phase = SeekerPhase::transit;  ///< After this call.
  bool changed = false;         ///< The phase or the target is new: an event, and time to reset HomingMemory.
  bool armed = false;           ///< Whether a collision should count as a hit.
  bool scans_next = false;      ///< The next call needs every contact in range, not just the target.
  uint32_t target_id = 0;       ///< The contact that it hunts, last hunted or detonated on; 0 for none.
  HomingTarget2D target = {};   ///< While hunting, for home_2d; afterwards, where it was last seen.
  double angular_velocity = 0;  ///< While not hunting, for steer_by_2d.
  double fuse_time = 0;         ///< On detonating: seconds into this step.
};

/// `seek` in 2D. The contacts have z = 0, and `circle_axis` is taken to be z.
Seeking2D seek_2d(const Chaser2D& chaser, const Launch& launch, const Contact* contacts,
                  int32_t contact_count, SeekerMemory& memory, double dt,
                  const SeekerSettings& settings = {});

}  // namespace skua
