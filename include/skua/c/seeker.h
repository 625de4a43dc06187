// Generated from the C++ headers by ./dev bindings. Do not edit.
// A seeker picks a torpedo's target: it scans, locks on, searches when it loses the lock, and sets off the
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_SEEKER_H
#define SKUA_C_SEEKER_H

#include <skua/c/homing.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Which of several contacts a seeker hunts.
typedef int32_t SkuaSeekerChoice;
enum {
  SKUA_SEEKER_CHOICE_NEAREST = 0,  ///< The least distance.
  SKUA_SEEKER_CHOICE_CENTRAL = 1,  ///< The least angle off its nose.
  SKUA_SEEKER_CHOICE_STRONGEST = 2,  ///< The greatest signature over distance squared.
};

/// How a seeker looks for a target that it has lost.
typedef int32_t SkuaSearchPattern;
enum {
  SKUA_SEARCH_PATTERN_CIRCLE = 0,  ///< Its tightest circle.
  /// From side to side along the way that the target went; also along its launch heading in transit.
  SKUA_SEARCH_PATTERN_SNAKE = 1,
  SKUA_SEARCH_PATTERN_SPIRAL = 2,  ///< Outwards from its tightest circle.
};

/// What a seeker is doing.
typedef int32_t SkuaSeekerPhase;
enum {
  SKUA_SEEKER_PHASE_TRANSIT = 0,  ///< Runs on its launch heading, having seen nothing yet.
  SKUA_SEEKER_PHASE_HUNTING = 1,  ///< Sees its target.
  SKUA_SEEKER_PHASE_LOST = 2,  ///< Heads for where it last saw its target.
  SKUA_SEEKER_PHASE_CIRCLING = 3,  ///< Searches from there, in its pattern, until it sees something.
  SKUA_SEEKER_PHASE_DETONATED = 4,  ///< Its proximity fuse went off. Final.
  SKUA_SEEKER_PHASE_SPENT = 5,  ///< Its lifetime is over. Final.
};

/// Something that a seeker might hunt: a ship or a decoy.
typedef struct SkuaContact {
  uint32_t id;  ///< The game's own, not 0, and the same from tick to tick.
  int32_t team;  ///< 0 for no team: any seeker may attack it.
  SkuaVec3 position;  ///< In a wrapped world, the copy from wrap_near.
  SkuaVec3 velocity;  ///< Units a second.
  double radius;  ///< How near the centres must come for a hit.
  SkuaVec3 half_axis;  ///< Of a long hull, as in HomingTarget.
  double signature;  ///< How strong its signal is; high for a decoy, and 0 is invisible.
  bool visible;  ///< False when the game finds its line of sight blocked.
  uint8_t padding0[7];
} SkuaContact;
SKUA_API SkuaContact skua_contact_defaults(void);

/// Who fired the torpedo.
typedef struct SkuaLaunch {
  uint32_t shooter_id;  ///< A contact that it never attacks; 0 for none.
  int32_t team;  ///< It never attacks its own team; 0 for no team.
  uint32_t target_id;  ///< A contact that it starts out hunting; 0 for none.
} SkuaLaunch;
SKUA_API SkuaLaunch skua_launch_defaults(void);

/// What one kind of seeker can sense, and how long it lives.
typedef struct SkuaSeekerSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double arming_time;  ///< Seconds from launch until it is armed.
  double transit_time;  ///< Seconds from launch until its first scan.
  double lifetime;  ///< Seconds until it is spent; 0 for no limit.
  double scan_interval;  ///< Seconds between scans for a target; 0 for every tick.
  double range;  ///< How far it sees; 0 for no limit.
  double cone;  ///< How far off its nose it sees, radians; 0 for all round.
  SkuaSeekerChoice choice;  ///< Among the contacts that it sees.
  uint8_t padding1[4];
  double loyalty;  ///< Another contact must be better by this fraction to take the lock; 0 or more.
  double coast_time;  ///< Seconds for which it keeps hunting by dead reckoning after losing sight.
  double fuse_radius;  ///< Goes off when it passes within this of an enemy's radius; 0 for no fuse.
  SkuaVec3 circle_axis;  ///< It circles about this, such as the world's up; zero for that of its last turn.
  /// It hunts Launch::target_id whenever it sees it, even if the game changes that id. While that is among
  /// the contacts, only a decoy can take the lock.
  bool hold_lock;
  uint8_t padding2[3];
  SkuaSearchPattern search;  ///< Once it has reached a lost target's last position.
  double snake_angle;  ///< How far a snake swings to each side, radians, 0 or more.
  double snake_period;  ///< Seconds for a swing there and back; above 0.
  double spiral_spacing;  ///< Between a spiral's laps; 0 for `range`, or else its turning circle's width.
  double decoy_signature;  ///< A contact this strong is a decoy, with the chances below; 0 for none.
  double fooled_chance;  ///< That a decoy takes the lock, 0 to 1. Otherwise that decoy is ignored.
  double see_through_chance;  ///< In each second of chasing a decoy, that it drops it for good, 0 to 1.
  uint64_t seed;  ///< The same seed falls for the same decoys; give each seeker its own.
} SkuaSeekerSettings;
SKUA_API void skua_seeker_settings_init(SkuaSeekerSettings* value, uint32_t size);
static inline SkuaSeekerSettings skua_seeker_settings_defaults(void) {
  SkuaSeekerSettings value;
  skua_seeker_settings_init(&value, sizeof value);
  return value;
}

/// A seeker's state. Zero is a torpedo just launched.
typedef struct SkuaSeekerMemory {
  uint64_t opaque[40];  ///< Private.
} SkuaSeekerMemory;

/// A seeker's decisions for this tick.
typedef struct SkuaSeeking {
  SkuaStatus status;  ///< limited while it is alive and not hunting.
  SkuaSeekerPhase phase;  ///< After this call.
  bool changed;  ///< The phase or the target is new: an event, and time to reset HomingMemory.
  bool armed;  ///< Whether a collision should count as a hit.
  bool scans_next;  ///< The next call needs every contact in range, not just the target.
  uint8_t padding0[1];
  uint32_t target_id;  ///< The contact that it hunts, last hunted or detonated on; 0 for none.
  SkuaHomingTarget target;  ///< While hunting, for home; afterwards, where it was last seen.
  SkuaVec3 angular_velocity;  ///< While not hunting, for steer_by.
  double fuse_time;  ///< On detonating: seconds into this step.
} SkuaSeeking;
SKUA_API SkuaSeeking skua_seeking_defaults(void);

typedef struct SkuaSeeking2D {
  SkuaStatus status;  ///< limited while it is alive and not hunting.
  SkuaSeekerPhase phase;  ///< After this call.
  bool changed;  ///< The phase or the target is new: an event, and time to reset HomingMemory.
  bool armed;  ///< Whether a collision should count as a hit.
  bool scans_next;  ///< The next call needs every contact in range, not just the target.
  uint8_t padding0[1];
  uint32_t target_id;  ///< The contact that it hunts, last hunted or detonated on; 0 for none.
  SkuaHomingTarget2D target;  ///< While hunting, for home_2d; afterwards, where it was last seen.
  double angular_velocity;  ///< While not hunting, for steer_by_2d.
  double fuse_time;  ///< On detonating: seconds into this step.
} SkuaSeeking2D;
SKUA_API SkuaSeeking2D skua_seeking_2d_defaults(void);

/// Advances a seeker by a step of dt seconds. A target that is not among the contacts has died or gone. A
/// proximity fuse tests only the contacts given. Contacts that are not numbers are ignored.
SKUA_API SkuaSeeking skua_seek(const SkuaChaser* chaser, const SkuaLaunch* launch,
    const SkuaContact* contacts, int32_t contact_count, SkuaSeekerMemory* memory, double dt,
    const SkuaSeekerSettings* settings);

/// `seek` in 2D. The contacts have z = 0, and `circle_axis` is taken to be z.
SKUA_API SkuaSeeking2D skua_seek_2d(const SkuaChaser2D* chaser, const SkuaLaunch* launch,
    const SkuaContact* contacts, int32_t contact_count, SkuaSeekerMemory* memory, double dt,
    const SkuaSeekerSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
