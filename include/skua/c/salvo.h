// Generated from the C++ headers by ./dev bindings. Do not edit.
// Plans spreads of straight-running torpedoes against ships that manoeuvre, on a flat sea. It also gives the
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_SALVO_H
#define SKUA_C_SALVO_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What moves first within a turn.
typedef int32_t SkuaTurnOrder;
enum {
  /// Torpedoes move and are tested for hits; then the ship changes speed, turns and moves.
  SKUA_TURN_ORDER_TORPEDOES_FIRST = 0,
  /// The ship moves; then torpedoes move and are tested against its new position.
  SKUA_TURN_ORDER_SHIP_FIRST = 1,
  SKUA_TURN_ORDER_REAL_TIME = 2,  ///< Both move at once.
};

/// The model of how a target will manoeuvre.
typedef int32_t SkuaCaptain;
enum {
  SKUA_CAPTAIN_EVASIVE = 0,  ///< May hold course and speed; otherwise holds a random rudder and throttle.
  SKUA_CAPTAIN_STEADY = 1,  ///< Holds course and speed.
  SKUA_CAPTAIN_ZIGZAG = 2,  ///< Holds a random throttle, and reverses half to full rudder after each leg.
  /// As evasive until it sees a torpedo; then turns parallel to the nearest one's track.
  SKUA_CAPTAIN_COMBING = 3,
};

/// How dangerous a target is, which sets how many torpedoes a Doctrine allows for it.
typedef int32_t SkuaThreatLevel;
enum {
  SKUA_THREAT_LEVEL_MINIMAL = 0,  ///< The base count for its displacement.
  SKUA_THREAT_LEVEL_LOW = 1,  ///< The base count times its mobility.
  SKUA_THREAT_LEVEL_HIGH = 2,  ///< Twice as many as for `low`.
  SKUA_THREAT_LEVEL_VERY_HIGH = 3,  ///< No limit.
};

/// Picks a target's mobility from DoctrineTables::type_mobility.
typedef int32_t SkuaShipType;
enum {
  SKUA_SHIP_TYPE_MERCHANT = 0,  ///< By default the least mobile.
  SKUA_SHIP_TYPE_BATTLESHIP = 1,  ///< More mobile than a merchant.
  SKUA_SHIP_TYPE_CRUISER = 2,  ///< More mobile than a battleship.
  SKUA_SHIP_TYPE_DESTROYER = 3,  ///< By default the most mobile.
};

typedef int32_t SkuaSalvoMethod;
enum {
  SKUA_SALVO_METHOD_COVERAGE = 0,  ///< The bearings that together hit the most sampled voyages.
  SKUA_SALVO_METHOD_SECTORS = 1,  ///< The classic method: random bearings within four sectors.
};

/// A rule for how many torpedoes a target is worth. A fan fires whole, so it may go over the limit.
typedef int32_t SkuaDoctrine;
enum {
  SKUA_DOCTRINE_NONE = 0,  ///< No limit.
  SKUA_DOCTRINE_HARD = 1,  ///< By its threat, size and mobility, with fewer for a ship that is sinking.
  SKUA_DOCTRINE_EASY = 2,  ///< The same with a random threat level, and ignoring buoyancy.
};

/// Why a plan fires nothing, or less than was asked.
typedef int32_t SkuaHoldReason;
enum {
  SKUA_HOLD_REASON_NONE = 0,  ///< Nothing is held back.
  SKUA_HOLD_REASON_NO_TORPEDOES = 1,  ///< None is loaded, or the count is less than a whole fan.
  SKUA_HOLD_REASON_TOO_SLOW = 2,  ///< The target outruns the torpedoes.
  SKUA_HOLD_REASON_OUT_OF_RANGE = 3,  ///< The torpedoes would run out of range first.
  SKUA_HOLD_REASON_TOO_CLOSE = 4,  ///< The torpedoes would not have armed yet.
  SKUA_HOLD_REASON_ISLAND = 5,  ///< Land is in the way.
  SKUA_HOLD_REASON_OUT_OF_ARC = 6,  ///< No launcher's arcs include a useful bearing.
  SKUA_HOLD_REASON_FRIEND_IN_LINE = 7,  ///< Every useful bearing endangers a friend.
  SKUA_HOLD_REASON_POOR_ODDS = 8,  ///< The asked chance or hits cannot be reached.
  SKUA_HOLD_REASON_ALREADY_COVERED = 9,  ///< The running torpedoes already give the asked chance or hits.
  SKUA_HOLD_REASON_BAD_INPUT = 10,  ///< An argument is out of range, or an array is too small.
};

/// The classic method's four sectors. Each spans the bearings of the target at the time of the hit.
typedef int32_t SkuaSector;
enum {
  SKUA_SECTOR_STEADY = 0,  ///< If it holds course and speed.
  SKUA_SECTOR_TURNING = 1,  ///< If it holds any rudder, from full left to full right.
  SKUA_SECTOR_ACCELERATING = 2,  ///< The same at full throttle.
  SKUA_SECTOR_DECELERATING = 3,  ///< The same at full astern.
  SKUA_SECTOR_NONE = 4,  ///< A shot that was not chosen by sector.
};

/// A ship's state and limits. Its hull is a rectangle centred on its position.
typedef struct SkuaWarship {
  SkuaVec2 position;  ///< Of its centre.
  double angle;  ///< Its heading, radians.
  double speed;  ///< Units a turn, 0 or more.
  double max_speed;  ///< Units a turn; 0 for its present speed.
  double acceleration;  ///< Speed gained in a turn at full throttle, 0 or more.
  double deceleration;  ///< Speed lost in a turn at full astern, 0 or more.
  double turn_rate;  ///< Radians a turn at full rudder, 0 or more.
  double length;  ///< Of the hull, above 0.
  double beam;  ///< The hull's width, above 0.
} SkuaWarship;
SKUA_API SkuaWarship skua_warship_defaults(void);

/// A ship's controls.
typedef struct SkuaHelm {
  double rudder;  ///< A fraction of the turn rate, -1 to 1; above 0 increases the ship's angle.
  double throttle;  ///< A fraction of the acceleration, or below 0 of the deceleration, -1 to 1.
} SkuaHelm;
SKUA_API SkuaHelm skua_helm_defaults(void);

/// A torpedo in the water.
typedef struct SkuaRunningTorpedo {
  SkuaVec2 position;  ///< Now.
  double angle;  ///< Its course, radians.
  double speed;  ///< Units a turn, above 0.
  double range;  ///< The distance that it can still run, 0 or more.
  double arming_distance;  ///< The distance that it must still run before it can hit, 0 or more.
} SkuaRunningTorpedo;
SKUA_API SkuaRunningTorpedo skua_running_torpedo_defaults(void);

/// A circle of land, which stops torpedoes and ships.
typedef struct SkuaIsland {
  SkuaVec2 position;  ///< Of its centre.
  double radius;  ///< 0 or more.
} SkuaIsland;
SKUA_API SkuaIsland skua_island_defaults(void);

/// A range of directions in the world, not relative to a ship.
typedef struct SkuaBearingArc {
  double start;  ///< Radians.
  double width;  ///< From the start, towards greater angles: 0 to 2 pi.
} SkuaBearingArc;
SKUA_API SkuaBearingArc skua_bearing_arc_defaults(void);

/// One torpedo mount. A ship may have several.
typedef struct SkuaLauncher {
  SkuaVec2 position;  ///< Where its torpedoes start.
  double speed;  ///< Of its torpedoes, units a turn; above 0.
  double range;  ///< Of its torpedoes, above 0; unless in real time, at most 256 times `speed`.
  int32_t torpedoes;  ///< Loaded, 0 to 1024; at most 16 in a fan.
  int32_t arc_count;  ///< How many of `arcs` apply, 0 to 4; 0 for all round.
  SkuaBearingArc arcs[4];  ///< The bearings that it can fire on.
  double arming_distance;  ///< The distance that a torpedo runs before it can hit, 0 or more.
  double fan;  ///< If above 0, all its torpedoes fire at once, this many radians apart; up to 2 pi.
} SkuaLauncher;
SKUA_API SkuaLauncher skua_launcher_defaults(void);

/// An enemy ship, and what is known about it.
typedef struct SkuaSalvoTarget {
  SkuaWarship ship;  ///< Now.
  SkuaCaptain captain;  ///< Ignored if the battle has voyages for this target.
  SkuaThreatLevel threat;  ///< For a doctrine.
  SkuaShipType type;  ///< For a doctrine.
  bool engines_damaged;  ///< Lowers its mobility, for a doctrine.
  bool steering_damaged;  ///< Lowers its mobility, for a doctrine.
  uint8_t padding0[2];
  double displacement;  ///< In the unit of the doctrine's table, 0 or more.
  double buoyancy;  ///< The fraction left, 0 to 1; for a doctrine.
  double value;  ///< Its importance relative to other targets, above 0.
  double steady_share;  ///< The chance that `evasive` or `combing` holds course: 0 to 1.
  double sight;  ///< The mean distance to see a torpedo; 0 for 8 ship lengths.
  double leg_time;  ///< The mean time between a zigzag's turns; above 0.
} SkuaSalvoTarget;
SKUA_API SkuaSalvoTarget skua_salvo_target_defaults(void);

typedef struct SkuaVoyagePoint {
  double time;  ///< Turns from now; above 0, and later than the point before.
  SkuaVec2 position;  ///< Of the ship's centre.
  double angle;  ///< Its heading, radians.
} SkuaVoyagePoint;
SKUA_API SkuaVoyagePoint skua_voyage_point_defaults(void);

/// One path that a target may take, from the game's own model of it. The ship moves in straight lines from
/// where it is through each point, and keeps the last line's velocity after the last point.
typedef struct SkuaVoyage {
  int32_t target;  ///< An index into the battle's targets.
  int32_t point_count;  ///< 1 to 16.
  double weight;  ///< Its likelihood relative to the target's other voyages, above 0.
  SkuaVoyagePoint points[16];  ///< In order of time.
} SkuaVoyage;
SKUA_API SkuaVoyage skua_voyage_defaults(void);

/// Everything that a plan depends on. It points into arrays that the caller owns.
typedef struct SkuaBattle {
  const SkuaLauncher* launchers;  ///< Every mount of the attacking fleet.
  int32_t launcher_count;  ///< 0 to 1024.
  uint8_t padding0[4];
  const SkuaSalvoTarget* targets;  ///< The enemy.
  int32_t target_count;  ///< 1 to 64.
  uint8_t padding1[4];
  const SkuaIsland* islands;  ///< Land.
  int32_t island_count;  ///< 0 to 1024.
  uint8_t padding2[4];
  const SkuaWarship* friends;  ///< Ships not to hit; assumed to hold course and speed.
  int32_t friend_count;  ///< 0 to 1024.
  uint8_t padding3[4];
  const SkuaRunningTorpedo* running;  ///< The attacker's torpedoes already in the water.
  int32_t running_count;  ///< 0 to 1024.
  uint8_t padding4[4];
  const SkuaVoyage* voyages;  ///< They replace the `captain` of each target that has any.
  int32_t voyage_count;  ///< 0 to 65536.
  SkuaTurnOrder turn_order;  ///< What moves first in the game.
} SkuaBattle;
SKUA_API SkuaBattle skua_battle_defaults(void);

/// The numbers behind a doctrine. Each is 0 or more.
typedef struct SkuaDoctrineTables {
  double displacements[4];  ///< The thresholds between size classes.
  double base_counts[5];  ///< Torpedoes by size class, lightest first.
  double type_mobility[4];  ///< Multiplies the base count, by ShipType.
  double damaged_engines;  ///< Multiplies the mobility.
  double damaged_steering;  ///< Multiplies the mobility.
  double low_buoyancy;  ///< Below this, the base count falls in proportion.
} SkuaDoctrineTables;
SKUA_API SkuaDoctrineTables skua_doctrine_tables_defaults(void);

typedef struct SkuaSalvoSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  uint64_t seed;  ///< The same seed gives the same plan everywhere.
  SkuaSalvoMethod method;  ///< How bearings are chosen.
  int32_t count;  ///< The most torpedoes to fire in all; 0 for no limit.
  double chance;  ///< Fire the fewest that give each target this chance of a hit, 0 to 1; 0 is off.
  double hits;  ///< Fire the fewest that give each target this many expected hits; 0 is off.
  double skill;  ///< 0 to 1. Below 1, each launcher gets a random aiming error.
  double clearance;  ///< The gap to keep between a torpedo and a friend's hull, 0 or more.
  int32_t sample_count;  ///< Voyages to plan on, 16 to 4096. The odds use twice as many others.
  SkuaDoctrine doctrine;  ///< Limits the torpedoes for each target.
  SkuaDoctrineTables tables;  ///< For the doctrine.
} SkuaSalvoSettings;
SKUA_API void skua_salvo_settings_init(SkuaSalvoSettings* value, uint32_t size);
static inline SkuaSalvoSettings skua_salvo_settings_defaults(void) {
  SkuaSalvoSettings value;
  skua_salvo_settings_init(&value, sizeof value);
  return value;
}

/// One torpedo to fire.
typedef struct SkuaSalvoShot {
  int32_t launcher;  ///< An index into the battle's launchers.
  int32_t target;  ///< The target that it is meant for.
  double angle;  ///< Its course, radians.
  SkuaSector sector;  ///< The sector that the classic method chose it from.
  uint8_t padding0[4];
} SkuaSalvoShot;
SKUA_API SkuaSalvoShot skua_salvo_shot_defaults(void);

/// What a set of shots, with the torpedoes already in the water, is likely to do.
typedef struct SkuaSalvoOdds {
  SkuaStatus status;  ///< `ok`; `limited` if a shot is outside its arcs or endangers a friend.
  uint8_t padding0[4];
  double chance;  ///< Of at least one hit, 0 to 1.
  double expected_hits;  ///< The mean number of hits.
} SkuaSalvoOdds;
SKUA_API SkuaSalvoOdds skua_salvo_odds_defaults(void);

typedef struct SkuaSalvoPlan {
  SkuaStatus status;  ///< `limited` if some fire is held back, `unreachable` if all of it is.
  SkuaHoldReason reason;  ///< Why fire is held back.
  int32_t shot_count;  ///< How many shots were written.
  uint8_t padding0[4];
  double chance;  ///< Of at least one hit on any target, 0 to 1.
  double expected_hits;  ///< On all targets together.
  double best_chance;  ///< With `poor_odds`: the chance that firing anyway would have given.
} SkuaSalvoPlan;
SKUA_API SkuaSalvoPlan skua_salvo_plan_defaults(void);

/// The classic firing solution for one launcher and one ship.
typedef struct SkuaSalvoSectors {
  SkuaStatus status;  ///< `ok`, `unreachable` or `invalid`.
  SkuaHoldReason reason;  ///< If `unreachable`: too slow, out of range or too close.
  double triangle_angle;  ///< The lead bearing that hits in real time, radians.
  double time;  ///< The time to that hit, in turns.
  int32_t turn;  ///< The turn of the hit, counting from 1; 0 in real time.
  uint8_t padding0[4];
  SkuaVec2 point;  ///< Where the ship is then, if it holds course and speed.
  SkuaBearingArc sectors[4];  ///< Indexed by Sector.
} SkuaSalvoSectors;
SKUA_API SkuaSalvoSectors skua_salvo_sectors_defaults(void);

typedef struct SkuaTorpedoTurn {
  SkuaStatus status;  ///< `ok` or `invalid`.
  bool hit;  ///< It hit the hull while armed.
  uint8_t padding0[3];
  double distance;  ///< How far it ran in this turn.
  SkuaRunningTorpedo torpedo;  ///< At the hit, or else at the turn's end. Its range is 0 once it is spent.
} SkuaTorpedoTurn;
SKUA_API SkuaTorpedoTurn skua_torpedo_turn_defaults(void);

/// The time steps in which a battle is simulated.
typedef struct SkuaSalvoClock {
  SkuaStatus status;  ///< `ok` or `invalid`.
  int32_t step_count;  ///< Until the last torpedo is spent.
  double dt;  ///< 1, or in real time 1/32 of the longest torpedo run.
} SkuaSalvoClock;
SKUA_API SkuaSalvoClock skua_salvo_clock_defaults(void);

typedef struct SkuaCombSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaTurnOrder turn_order;  ///< What moves first in the game.
  double doubt;  ///< The standard deviation of a torpedo's sideways position; 0 for half the ship's beam.
} SkuaCombSettings;
SKUA_API void skua_comb_settings_init(SkuaCombSettings* value, uint32_t size);
static inline SkuaCombSettings skua_comb_settings_defaults(void) {
  SkuaCombSettings value;
  skua_comb_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaCombResult {
  SkuaStatus status;  ///< `ok`, or `unreachable` if every helm tried is hit or runs aground.
  uint8_t padding0[4];
  SkuaHelm helm;  ///< The controls to apply now.
  double hold_time;  ///< Turns until the rudder should be centred, if not asking again.
  double survival;  ///< The chance that no torpedo hits, given `doubt`: 0 to 1.
  int32_t hits;  ///< How many hit if they run exactly as given.
  uint8_t padding1[4];
} SkuaCombResult;
SKUA_API SkuaCombResult skua_comb_result_defaults(void);

/// How many doubles of scratch `plan_salvo` needs. It is also enough for `salvo_odds`, with no more shots
/// than are loaded. 0 if the battle or the settings are invalid, or the count would not fit in 32 bits.
SKUA_API int32_t skua_salvo_scratch_count(const SkuaBattle* battle, const SkuaSalvoSettings* settings);

/// Chooses how many torpedoes to fire, from which launchers and on which bearings. `shots` needs room for
/// every loaded torpedo, or for the settings' `count` if that is fewer.
SKUA_API SkuaSalvoPlan skua_plan_salvo(const SkuaBattle* battle, SkuaSalvoShot* shots, int32_t shot_count,
    double* scratch, int32_t scratch_count, const SkuaSalvoSettings* settings);

/// The odds of any shots, such as a player's. `each`, which may be empty, receives the odds against each of
/// the first `each_count` targets. A torpedo stops at the first target or island that it hits.
SKUA_API SkuaSalvoOdds skua_salvo_odds(const SkuaBattle* battle, const SkuaSalvoShot* shots,
    int32_t shot_count, SkuaSalvoOdds* each, int32_t each_count, double* scratch, int32_t scratch_count,
    const SkuaSalvoSettings* settings);

/// Solves the torpedo triangle and finds the four sectors. It ignores the launcher's arcs.
SKUA_API SkuaSalvoSectors skua_salvo_sectors(const SkuaLauncher* launcher, const SkuaWarship* ship,
    SkuaTurnOrder turn_order);

/// The ship after `dt` turns. It changes speed, turns and moves, in that order, or all at once in real time.
/// Invalid input gives a ship of zeros.
SKUA_API SkuaWarship skua_sail_warship(const SkuaWarship* ship, const SkuaHelm* helm,
    SkuaTurnOrder turn_order, double dt);

/// Moves a torpedo for one turn of length `dt`, and tests it against a ship that goes from `before` to
/// `after` in that turn.
SKUA_API SkuaTorpedoTurn skua_run_torpedo(const SkuaRunningTorpedo* torpedo, const SkuaWarship* before,
    const SkuaWarship* after, const SkuaIsland* islands, int32_t island_count, SkuaTurnOrder turn_order,
    double dt);

SKUA_API SkuaSalvoClock skua_salvo_clock(const SkuaBattle* battle);

/// Picks one random voyage of a target, to display or to simulate. `states` receives the ship now and after
/// each step of salvo_clock(). A combing captain reacts to `torpedoes`, which should include the battle's
/// running ones.
SKUA_API SkuaStatus skua_draw_voyage(const SkuaBattle* battle, int32_t target,
    const SkuaRunningTorpedo* torpedoes, int32_t torpedo_count, SkuaWarship* states, int32_t state_count,
    SkuaRandom* random);

/// Steers a ship that is being fired at. It returns the rudder and throttle most likely to avoid all the
/// torpedoes and islands, and the gentlest of those if there is a tie. Call it again each turn.
SKUA_API SkuaCombResult skua_comb_torpedoes(const SkuaWarship* ship, const SkuaRunningTorpedo* torpedoes,
    int32_t torpedo_count, const SkuaIsland* islands, int32_t island_count,
    const SkuaCombSettings* settings);

/// The reason as lower-case words joined by underscores.
SKUA_API const char* skua_hold_reason_name(SkuaHoldReason reason);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
