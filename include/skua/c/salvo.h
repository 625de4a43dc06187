// Generated from the C++ headers by ./dev bindings. Do not edit.
// Spreads of straight-running torpedoes against ships that manoeuvre, on a flat sea.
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
  /// They run against the ship where she lies; then she changes speed, turns and moves.
  SKUA_TURN_ORDER_TORPEDOES_FIRST = 0,
  SKUA_TURN_ORDER_SHIP_FIRST = 1,  ///< She moves; then they run against her where she has stopped.
  SKUA_TURN_ORDER_REAL_TIME = 2,  ///< Both at once.
};

/// What a target's captain is expected to do.
typedef int32_t SkuaCaptain;
enum {
  /// Some hold course and speed; the rest hold a rudder and a throttle drawn evenly.
  SKUA_CAPTAIN_EVASIVE = 0,
  SKUA_CAPTAIN_STEADY = 1,  ///< Holds course and speed.
  SKUA_CAPTAIN_ZIGZAG = 2,  ///< Holds a throttle, and reverses a firm rudder after each leg.
  /// As evasive until a wake is in sight; then turns along the nearest, bow or stern on.
  SKUA_CAPTAIN_COMBING = 3,
};

/// How much a target is feared, for a doctrine.
typedef int32_t SkuaThreatLevel;
enum {
  SKUA_THREAT_LEVEL_MINIMAL = 0,  ///< The base count.
  SKUA_THREAT_LEVEL_LOW = 1,  ///< The base, adjusted for her mobility.
  SKUA_THREAT_LEVEL_HIGH = 2,  ///< Twice that.
  SKUA_THREAT_LEVEL_VERY_HIGH = 3,  ///< Everything.
};

/// How nimble a type of ship is, for a doctrine.
typedef int32_t SkuaShipType;
enum {
  SKUA_SHIP_TYPE_MERCHANT = 0,  ///< Slow to answer.
  SKUA_SHIP_TYPE_BATTLESHIP = 1,  ///< Heavy.
  SKUA_SHIP_TYPE_CRUISER = 2,  ///< Handy.
  SKUA_SHIP_TYPE_DESTROYER = 3,  ///< Nimble.
};

typedef int32_t SkuaSalvoMethod;
enum {
  /// The bearings that together catch the most of what the targets may do.
  SKUA_SALVO_METHOD_COVERAGE = 0,
  SKUA_SALVO_METHOD_SECTORS = 1,  ///< The classic: random bearings within four sectors.
};

/// Who decides how many torpedoes a target is worth.
typedef int32_t SkuaDoctrine;
enum {
  SKUA_DOCTRINE_NONE = 0,  ///< Nobody: there is no limit.
  SKUA_DOCTRINE_HARD = 1,  ///< By threat, with fewer for a ship that sits low in the water.
  SKUA_DOCTRINE_EASY = 2,  ///< As if the threat were drawn at random.
};

/// Why nothing, or less than was asked, is fired.
typedef int32_t SkuaHoldReason;
enum {
  SKUA_HOLD_REASON_NONE = 0,  ///< Nothing is held back.
  SKUA_HOLD_REASON_NO_TORPEDOES = 1,  ///< None is loaded, or the count is less than a whole fan.
  SKUA_HOLD_REASON_TOO_SLOW = 2,  ///< The target outruns the torpedoes.
  SKUA_HOLD_REASON_OUT_OF_RANGE = 3,  ///< They would run out first.
  SKUA_HOLD_REASON_TOO_CLOSE = 4,  ///< They would not have armed.
  SKUA_HOLD_REASON_ISLAND = 5,  ///< Land is in the way.
  SKUA_HOLD_REASON_OUT_OF_ARC = 6,  ///< No mount bears.
  SKUA_HOLD_REASON_FRIEND_IN_LINE = 7,  ///< Every useful bearing endangers a friend.
  SKUA_HOLD_REASON_POOR_ODDS = 8,  ///< The asked chance or hits cannot be reached.
  SKUA_HOLD_REASON_ALREADY_COVERED = 9,  ///< The torpedoes in the water reach them.
  SKUA_HOLD_REASON_BAD_INPUT = 10,  ///< An argument is out of range, or an array is too small.
};

/// The classic method's four sectors.
typedef int32_t SkuaSector;
enum {
  SKUA_SECTOR_STEADY = 0,  ///< She holds course and speed.
  SKUA_SECTOR_TURNING = 1,  ///< From hard left to hard right.
  SKUA_SECTOR_ACCELERATING = 2,  ///< The same at full throttle.
  SKUA_SECTOR_DECELERATING = 3,  ///< The same at full astern.
  SKUA_SECTOR_NONE = 4,  ///< A shot that was not chosen by sector.
};

/// A ship's state and limits. Her hull is a rectangle about her position.
typedef struct SkuaWarship {
  SkuaVec2 position;  ///< Of her centre.
  double angle;  ///< Radians.
  double speed;  ///< Units a turn, 0 or more.
  double max_speed;  ///< Units a turn; 0 for her present speed.
  double acceleration;  ///< Speed gained in a turn at full throttle, 0 or more.
  double deceleration;  ///< Speed lost in a turn at full astern, 0 or more.
  double turn_rate;  ///< Radians a turn at full rudder, 0 or more.
  double length;  ///< Above 0.
  double beam;  ///< Above 0.
} SkuaWarship;
SKUA_API SkuaWarship skua_warship_defaults(void);

typedef struct SkuaHelm {
  double rudder;  ///< Share of the turn rate, -1 to 1; above 0 raises her angle.
  double throttle;  ///< Share of the acceleration, or below 0 of the deceleration, -1 to 1.
} SkuaHelm;
SKUA_API SkuaHelm skua_helm_defaults(void);

/// A torpedo in the water.
typedef struct SkuaRunningTorpedo {
  SkuaVec2 position;  ///< Now.
  double angle;  ///< Its course, radians.
  double speed;  ///< Units a turn, above 0.
  double range;  ///< The distance that it has left, 0 or more.
  double arming_distance;  ///< The distance for which it is still harmless, 0 or more.
} SkuaRunningTorpedo;
SKUA_API SkuaRunningTorpedo skua_running_torpedo_defaults(void);

/// Land: it stops torpedoes and ships.
typedef struct SkuaIsland {
  SkuaVec2 position;  ///< Of its centre.
  double radius;  ///< 0 or more.
} SkuaIsland;
SKUA_API SkuaIsland skua_island_defaults(void);

/// A span of bearings in the world.
typedef struct SkuaBearingArc {
  double start;  ///< Radians.
  double width;  ///< From the start, towards greater angles: 0 to 2 pi.
} SkuaBearingArc;
SKUA_API SkuaBearingArc skua_bearing_arc_defaults(void);

/// One torpedo mount.
typedef struct SkuaLauncher {
  SkuaVec2 position;  ///< Where its torpedoes start.
  double speed;  ///< Of its torpedoes, units a turn; above 0.
  double range;  ///< Above 0; unless in real time, at most 256 turns' run.
  int32_t torpedoes;  ///< Loaded, 0 to 1024; at most 16 in a fan.
  int32_t arc_count;  ///< How many of `arcs` apply, 0 to 4; 0 for all round.
  SkuaBearingArc arcs[4];  ///< Where it can train.
  double arming_distance;  ///< The distance for which a torpedo is harmless, 0 or more.
  double fan;  ///< If above 0, all leave at once, this many radians apart, about one bearing.
} SkuaLauncher;
SKUA_API SkuaLauncher skua_launcher_defaults(void);

typedef struct SkuaSalvoTarget {
  SkuaWarship ship;  ///< Now.
  SkuaCaptain captain;  ///< Unless the battle holds voyages for her.
  SkuaThreatLevel threat;  ///< For a doctrine.
  SkuaShipType type;  ///< For a doctrine.
  bool engines_damaged;  ///< Visibly; for a doctrine.
  bool steering_damaged;  ///< Visibly; for a doctrine.
  uint8_t padding0[2];
  double displacement;  ///< In the unit of the doctrine's table, 0 or more.
  double buoyancy;  ///< The share that she has left, 0 to 1; for a doctrine.
  double value;  ///< Her worth against the other targets, above 0.
  double steady_share;  ///< Of evasive and combing captains, those who hold on: 0 to 1.
  double sight;  ///< How far the average captain sees a wake; 0 for 8 ship lengths.
  double leg_time;  ///< The average leg of a zigzag, in turns; above 0.
} SkuaSalvoTarget;
SKUA_API SkuaSalvoTarget skua_salvo_target_defaults(void);

typedef struct SkuaVoyagePoint {
  double time;  ///< Turns from now; above 0 and above that of the point before.
  SkuaVec2 position;  ///< Of her centre.
  double angle;  ///< Radians.
} SkuaVoyagePoint;
SKUA_API SkuaVoyagePoint skua_voyage_point_defaults(void);

/// One thing that a target may do, in the game's own model of her captain. She goes evenly from where she is
/// through each point, and carries on from the last as she came to it.
typedef struct SkuaVoyage {
  int32_t target;  ///< An index into the battle's targets.
  int32_t point_count;  ///< 1 to 16.
  double weight;  ///< How likely it is against her other voyages, above 0.
  SkuaVoyagePoint points[16];  ///< In order of time.
} SkuaVoyage;
SKUA_API SkuaVoyage skua_voyage_defaults(void);

/// A view of the sea, over arrays that the caller keeps.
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
  const SkuaWarship* friends;  ///< Not to be hit; each is expected to hold course and speed.
  int32_t friend_count;  ///< 0 to 1024.
  uint8_t padding3[4];
  const SkuaRunningTorpedo* running;  ///< Already in the water.
  int32_t running_count;  ///< 0 to 1024.
  uint8_t padding4[4];
  const SkuaVoyage* voyages;  ///< They replace the `captain` of each target that has any.
  int32_t voyage_count;  ///< 0 to 65536.
  SkuaTurnOrder turn_order;  ///< The game's rule.
} SkuaBattle;
SKUA_API SkuaBattle skua_battle_defaults(void);

/// The numbers behind a doctrine. Each is 0 or more.
typedef struct SkuaDoctrineTables {
  double displacements[4];  ///< Where each next base count starts.
  double base_counts[5];  ///< Torpedoes, from the lightest ship up.
  double type_mobility[4];  ///< Multiplies the base, by ShipType.
  double damaged_engines;  ///< Multiplies the mobility.
  double damaged_steering;  ///< Multiplies the mobility.
  double low_buoyancy;  ///< Below this the base falls in proportion.
} SkuaDoctrineTables;
SKUA_API SkuaDoctrineTables skua_doctrine_tables_defaults(void);

typedef struct SkuaSalvoSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  uint64_t seed;  ///< The same seed gives the same plan everywhere.
  SkuaSalvoMethod method;  ///< How bearings are chosen.
  int32_t count;  ///< The most torpedoes to fire in all; 0 for no limit.
  double chance;  ///< Fire the fewest that give each target this chance of a hit, 0 to 1.
  double hits;  ///< Fire the fewest that give each target these expected hits, 0 or more.
  double skill;  ///< The difficulty dial, 0 to 1: below 1 each mount misjudges its bearing.
  double clearance;  ///< How wide of a friend's hull a torpedo must pass, 0 or more.
  int32_t sample_count;  ///< Voyages to plan on, 16 to 4096; odds are measured on twice as many others.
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
  SkuaSector sector;  ///< Where the classic method put it.
  uint8_t padding0[4];
} SkuaSalvoShot;
SKUA_API SkuaSalvoShot skua_salvo_shot_defaults(void);

/// What a set of shots, with the torpedoes already in the water, is likely to do.
typedef struct SkuaSalvoOdds {
  SkuaStatus status;  ///< `ok`; `limited` if a shot is outside its arcs or endangers a friend.
  uint8_t padding0[4];
  double chance;  ///< Of at least one hit, 0 to 1.
  double expected_hits;  ///< On average.
} SkuaSalvoOdds;
SKUA_API SkuaSalvoOdds skua_salvo_odds_defaults(void);

typedef struct SkuaSalvoPlan {
  SkuaStatus status;  ///< `limited` if a part is held back, `unreachable` if all of it is.
  SkuaHoldReason reason;  ///< Why.
  int32_t shot_count;  ///< How many shots were written.
  uint8_t padding0[4];
  double chance;  ///< Of at least one hit on any target, 0 to 1.
  double expected_hits;  ///< On all targets together.
  double best_chance;  ///< With `poor_odds`: what firing anyway would have given.
} SkuaSalvoPlan;
SKUA_API SkuaSalvoPlan skua_salvo_plan_defaults(void);

/// The first three steps of the classic method, for one mount and one ship.
typedef struct SkuaSalvoSectors {
  SkuaStatus status;  ///< `ok`, `unreachable` or `invalid`.
  SkuaHoldReason reason;  ///< Why the triangle fails.
  double triangle_angle;  ///< The bearing that would hit in real time, radians.
  double time;  ///< That of the triangle's hit, in turns.
  int32_t turn;  ///< The turn of the hit, from 1; 0 in real time.
  uint8_t padding0[4];
  SkuaVec2 point;  ///< Where she is at the hit, if she holds on.
  SkuaBearingArc sectors[4];  ///< By Sector.
} SkuaSalvoSectors;
SKUA_API SkuaSalvoSectors skua_salvo_sectors_defaults(void);

typedef struct SkuaTorpedoTurn {
  SkuaStatus status;  ///< `ok` or `invalid`.
  bool hit;  ///< It met her hull, armed.
  uint8_t padding0[3];
  double distance;  ///< How far it ran in this turn.
  SkuaRunningTorpedo torpedo;  ///< At the hit, or else at the turn's end; spent when its range is 0.
} SkuaTorpedoTurn;
SKUA_API SkuaTorpedoTurn skua_torpedo_turn_defaults(void);

/// The steps in which a battle is played out.
typedef struct SkuaSalvoClock {
  SkuaStatus status;  ///< `ok` or `invalid`.
  int32_t step_count;  ///< Until the last torpedo is spent.
  double dt;  ///< 1, or in real time a 32nd of the longest run.
} SkuaSalvoClock;
SKUA_API SkuaSalvoClock skua_salvo_clock_defaults(void);

typedef struct SkuaCombSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaTurnOrder turn_order;  ///< The game's rule.
  double doubt;  ///< The deviation of where a torpedo is believed to pass; 0 for half her beam.
} SkuaCombSettings;
SKUA_API void skua_comb_settings_init(SkuaCombSettings* value, uint32_t size);
static inline SkuaCombSettings skua_comb_settings_defaults(void) {
  SkuaCombSettings value;
  skua_comb_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaCombResult {
  SkuaStatus status;  ///< `ok`, or `unreachable` if every helm is hit or runs aground.
  uint8_t padding0[4];
  SkuaHelm helm;  ///< To give now.
  double hold_time;  ///< Turns until the rudder is to be centred; asking each turn is better.
  double survival;  ///< The chance that no torpedo hits, given the doubt: 0 to 1.
  int32_t hits;  ///< Torpedoes that hit if they are just where they are believed to be.
  uint8_t padding1[4];
} SkuaCombResult;
SKUA_API SkuaCombResult skua_comb_result_defaults(void);

/// How many doubles of scratch `plan_salvo` needs, and `salvo_odds` for no more shots than are loaded. 0 if
/// the battle or the settings are invalid, or too large to count.
SKUA_API int32_t skua_salvo_scratch_count(const SkuaBattle* battle, const SkuaSalvoSettings* settings);

/// Chooses what to fire. `shots` needs room for every loaded torpedo, or for the settings' `count`.
SKUA_API SkuaSalvoPlan skua_plan_salvo(const SkuaBattle* battle, SkuaSalvoShot* shots, int32_t shot_count,
    double* scratch, int32_t scratch_count, const SkuaSalvoSettings* settings);

/// The odds of any shots, such as a player's. `each` gets the odds against the first `each_count` targets,
/// and may be empty. A torpedo stops at the first ship or island that it meets.
SKUA_API SkuaSalvoOdds skua_salvo_odds(const SkuaBattle* battle, const SkuaSalvoShot* shots,
    int32_t shot_count, SkuaSalvoOdds* each, int32_t each_count, double* scratch, int32_t scratch_count,
    const SkuaSalvoSettings* settings);

SKUA_API SkuaSalvoSectors skua_salvo_sectors(const SkuaLauncher* launcher, const SkuaWarship* ship,
    SkuaTurnOrder turn_order);

/// The ship after `dt` turns: she changes speed, turns and moves, in that order or all at once in real time.
/// Invalid input gives a ship of zeros.
SKUA_API SkuaWarship skua_sail_warship(const SkuaWarship* ship, const SkuaHelm* helm,
    SkuaTurnOrder turn_order, double dt);

/// The hit test for one turn of length `dt`, in which a ship goes from `before` to `after`.
SKUA_API SkuaTorpedoTurn skua_run_torpedo(const SkuaRunningTorpedo* torpedo, const SkuaWarship* before,
    const SkuaWarship* after, const SkuaIsland* islands, int32_t island_count, SkuaTurnOrder turn_order,
    double dt);

SKUA_API SkuaSalvoClock skua_salvo_clock(const SkuaBattle* battle);

/// Draws one voyage of a target, to show or to play out: her state now and after each step of the clock. A
/// combing captain reacts to `torpedoes`, which should include the battle's running ones.
SKUA_API SkuaStatus skua_draw_voyage(const SkuaBattle* battle, int32_t target,
    const SkuaRunningTorpedo* torpedoes, int32_t torpedo_count, SkuaWarship* states, int32_t state_count,
    SkuaRandom* random);

/// For the defender: the rudder and throttle most likely to survive, and the gentlest of those.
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
