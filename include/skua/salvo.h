// Spreads of straight-running torpedoes against ships that manoeuvre, on a flat sea.
//
// Time is counted in turns, or in any one unit when the turn order is `real_time`. Angles run from +x towards
// +y. Arrays of structs list every default, since GCC 12 otherwise refuses to brace-initialise their owner.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// What moves first within a turn.
enum class TurnOrder : int32_t {
  torpedoes_first,  ///< They run against the ship where she lies; then she changes speed, turns and moves.
  ship_first,       ///< She moves; then they run against her where she has stopped.
  real_time,        ///< Both at once.
};

/// A ship's state and limits. Her hull is a rectangle about her position.
struct Warship {
  Vec2 position = {};       ///< Of her centre.
  double angle = 0;         ///< Radians.
  double speed = 0;         ///< Units a turn, 0 or more.
  double max_speed = 0;     ///< Units a turn; 0 for her present speed.
  double acceleration = 0;  ///< Speed gained in a turn at full throttle, 0 or more.
  double deceleration = 0;  ///< Speed lost in a turn at full astern, 0 or more.
  double turn_rate = 0;     ///< Radians a turn at full rudder, 0 or more.
  double length = 0;        ///< Above 0.
  double beam = 0;          ///< Above 0.
};

struct Helm {
  double rudder = 0;    ///< Share of the turn rate, -1 to 1; above 0 raises her angle.
  double throttle = 0;  ///< Share of the acceleration, or below 0 of the deceleration, -1 to 1.
};

/// A torpedo in the water.
struct RunningTorpedo {
  Vec2 position = {};          ///< Now.
  double angle = 0;            ///< Its course, radians.
  double speed = 0;            ///< Units a turn, above 0.
  double range = 0;            ///< The distance that it has left, 0 or more.
  double arming_distance = 0;  ///< The distance for which it is still harmless, 0 or more.
};

/// Land: it stops torpedoes and ships.
struct Island {
  Vec2 position = {};  ///< Of its centre.
  double radius = 0;   ///< 0 or more.
};

/// A span of bearings in the world.
struct BearingArc {
  double start = 0;  ///< Radians.
  double width = 0;  ///< From the start, towards greater angles: 0 to 2 pi.
};

/// One torpedo mount.
struct Launcher {
  Vec2 position = {};                     ///< Where its torpedoes start.
  double speed = 0;                       ///< Of its torpedoes, units a turn; above 0.
  double range = 0;                       ///< Above 0; unless in real time, at most 256 turns' run.
  int32_t torpedoes = 0;                  ///< Loaded, 0 to 1024; at most 16 in a fan.
  int32_t arc_count = 0;                  ///< How many of `arcs` apply, 0 to 4; 0 for all round.
  BearingArc arcs[4] = {{}, {}, {}, {}};  ///< Where it can train.
  double arming_distance = 0;             ///< The distance for which a torpedo is harmless, 0 or more.
  double fan = 0;  ///< If above 0, all leave at once, this many radians apart, about one bearing.
};

/// What a target's captain is expected to do.
enum class Captain : int32_t {
  evasive,  ///< Some hold course and speed; the rest hold a rudder and a throttle drawn evenly.
  steady,   ///< Holds course and speed.
  zigzag,   ///< Holds a throttle, and reverses a firm rudder after each leg.
  combing,  ///< As evasive until a wake is in sight; then turns along the nearest, bow or stern on.
};

/// How much a target is feared, for a doctrine.
enum class ThreatLevel : int32_t {
  minimal,    ///< The base count.
  low,        ///< The base, adjusted for her mobility.
  high,       ///< Twice that.
  very_high,  ///< Everything.
};

/// How nimble a type of ship is, for a doctrine.
enum class ShipType : int32_t {
  merchant,    ///< Slow to answer.
  battleship,  ///< Heavy.
  cruiser,     ///< Handy.
  destroyer,   ///< Nimble.
};

struct SalvoTarget {
  Warship ship = {};                      ///< Now.
  Captain captain = Captain::evasive;     ///< Unless the battle holds voyages for her.
  ThreatLevel threat = ThreatLevel::low;  ///< For a doctrine.
  ShipType type = ShipType::cruiser;      ///< For a doctrine.
  bool engines_damaged = false;           ///< Visibly; for a doctrine.
  bool steering_damaged = false;          ///< Visibly; for a doctrine.
  double displacement = 0;                ///< In the unit of the doctrine's table, 0 or more.
  double buoyancy = 1;                    ///< The share that she has left, 0 to 1; for a doctrine.
  double value = 1;                       ///< Her worth against the other targets, above 0.
  double steady_share = 0.25;             ///< Of evasive and combing captains, those who hold on: 0 to 1.
  double sight = 0;                       ///< How far the average captain sees a wake; 0 for 8 ship lengths.
  double leg_time = 2;                    ///< The average leg of a zigzag, in turns; above 0.
};

struct VoyagePoint {
  double time = 0;     ///< Turns from now; above 0 and above that of the point before.
  Vec2 position = {};  ///< Of her centre.
  double angle = 0;    ///< Radians.
};

/// One thing that a target may do, in the game's own model of her captain. She goes evenly from where she is
/// through each point, and carries on from the last as she came to it.
struct Voyage {
  int32_t target = 0;       ///< An index into the battle's targets.
  int32_t point_count = 0;  ///< 1 to 16.
  double weight = 1;        ///< How likely it is against her other voyages, above 0.
  VoyagePoint points[16] = {{}, {}, {}, {}, {}, {}, {}, {},
                            {}, {}, {}, {}, {}, {}, {}, {}};  ///< In order of time.
};

/// A view of the sea, over arrays that the caller keeps.
struct Battle {
  const Launcher* launchers = nullptr;      ///< Every mount of the attacking fleet.
  int32_t launcher_count = 0;               ///< 0 to 1024.
  const SalvoTarget* targets = nullptr;     ///< The enemy.
  int32_t target_count = 0;                 ///< 1 to 64.
  const Island* islands = nullptr;          ///< Land.
  int32_t island_count = 0;                 ///< 0 to 1024.
  const Warship* friends = nullptr;         ///< Not to be hit; each is expected to hold course and speed.
  int32_t friend_count = 0;                 ///< 0 to 1024.
  const RunningTorpedo* running = nullptr;  ///< Already in the water.
  int32_t running_count = 0;                ///< 0 to 1024.
  const Voyage* voyages = nullptr;          ///< They replace the `captain` of each target that has any.
  int32_t voyage_count = 0;                 ///< 0 to 65536.
  TurnOrder turn_order = TurnOrder::torpedoes_first;  ///< The game's rule.
};

enum class SalvoMethod : int32_t {
  coverage,  ///< The bearings that together catch the most of what the targets may do.
  sectors,   ///< The classic: random bearings within four sectors.
};

/// Who decides how many torpedoes a target is worth.
enum class Doctrine : int32_t {
  none,  ///< Nobody: there is no limit.
  hard,  ///< By threat, with fewer for a ship that sits low in the water.
  easy,  ///< As if the threat were drawn at random.
};

/// The numbers behind a doctrine. Each is 0 or more.
struct DoctrineTables {
  double displacements[4] = {2000, 6000, 15000, 35000};  ///< Where each next base count starts.
  double base_counts[5] = {1, 2, 3, 4, 6};               ///< Torpedoes, from the lightest ship up.
  double type_mobility[4] = {1, 1.25, 1.5, 2};           ///< Multiplies the base, by ShipType.
  double damaged_engines = 0.75;                         ///< Multiplies the mobility.
  double damaged_steering = 0.75;                        ///< Multiplies the mobility.
  double low_buoyancy = 0.7;                             ///< Below this the base falls in proportion.
};

struct SalvoSettings {
  uint64_t seed = 0;                           ///< The same seed gives the same plan everywhere.
  SalvoMethod method = SalvoMethod::coverage;  ///< How bearings are chosen.
  int32_t count = 0;                           ///< The most torpedoes to fire in all; 0 for no limit.
  double chance = 0;           ///< Fire the fewest that give each target this chance of a hit, 0 to 1.
  double hits = 0;             ///< Fire the fewest that give each target these expected hits, 0 or more.
  double skill = 1;            ///< The difficulty dial, 0 to 1: below 1 each mount misjudges its bearing.
  double clearance = 0;        ///< How wide of a friend's hull a torpedo must pass, 0 or more.
  int32_t sample_count = 512;  ///< Voyages to plan on, 16 to 4096; odds are measured on twice as many others.
  Doctrine doctrine = Doctrine::none;  ///< Limits the torpedoes for each target.
  DoctrineTables tables = {};          ///< For the doctrine.
};

/// Why nothing, or less than was asked, is fired.
enum class HoldReason : int32_t {
  none,             ///< Nothing is held back.
  no_torpedoes,     ///< None is loaded, or the count is less than a whole fan.
  too_slow,         ///< The target outruns the torpedoes.
  out_of_range,     ///< They would run out first.
  too_close,        ///< They would not have armed.
  island,           ///< Land is in the way.
  out_of_arc,       ///< No mount bears.
  friend_in_line,   ///< Every useful bearing endangers a friend.
  poor_odds,        ///< The asked chance or hits cannot be reached.
  already_covered,  ///< The torpedoes in the water reach them.
  bad_input,        ///< An argument is out of range, or an array is too small.
};

/// The classic method's four sectors.
enum class Sector : int32_t {
  steady,        ///< She holds course and speed.
  turning,       ///< From hard left to hard right.
  accelerating,  ///< The same at full throttle.
  decelerating,  ///< The same at full astern.
  none,          ///< A shot that was not chosen by sector.
};

/// One torpedo to fire.
struct SalvoShot {
  int32_t launcher = 0;          ///< An index into the battle's launchers.
  int32_t target = 0;            ///< The target that it is meant for.
  double angle = 0;              ///< Its course, radians.
  Sector sector = Sector::none;  ///< Where the classic method put it.
};

/// What a set of shots, with the torpedoes already in the water, is likely to do.
struct SalvoOdds {
  Status status = Status::invalid;  ///< `ok`; `limited` if a shot is outside its arcs or endangers a friend.
  double chance = 0;                ///< Of at least one hit, 0 to 1.
  double expected_hits = 0;         ///< On average.
};

struct SalvoPlan {
  Status status = Status::invalid;  ///< `limited` if a part is held back, `unreachable` if all of it is.
  HoldReason reason = HoldReason::bad_input;  ///< Why.
  int32_t shot_count = 0;                     ///< How many shots were written.
  double chance = 0;                          ///< Of at least one hit on any target, 0 to 1.
  double expected_hits = 0;                   ///< On all targets together.
  double best_chance = 0;                     ///< With `poor_odds`: what firing anyway would have given.
};

/// How many doubles of scratch `plan_salvo` needs, and `salvo_odds` for no more shots than are loaded.
/// 0 if the battle or the settings are invalid, or too large to count.
int32_t salvo_scratch_count(const Battle& battle, const SalvoSettings& settings = {});

/// Chooses what to fire. `shots` needs room for every loaded torpedo, or for the settings' `count`.
SalvoPlan plan_salvo(const Battle& battle, SalvoShot* shots, int32_t shot_count, double* scratch,
                     int32_t scratch_count, const SalvoSettings& settings = {});

/// The odds of any shots, such as a player's. `each` gets the odds against the first `each_count` targets,
/// and may be empty. A torpedo stops at the first ship or island that it meets.
SalvoOdds salvo_odds(const Battle& battle, const SalvoShot* shots, int32_t shot_count, SalvoOdds* each,
                     int32_t each_count, double* scratch, int32_t scratch_count,
                     const SalvoSettings& settings = {});

/// The first three steps of the classic method, for one mount and one ship.
struct SalvoSectors {
  Status status = Status::invalid;            ///< `ok`, `unreachable` or `invalid`.
  HoldReason reason = HoldReason::bad_input;  ///< Why the triangle fails.
  double triangle_angle = 0;                  ///< The bearing that would hit in real time, radians.
  double time = 0;                            ///< That of the triangle's hit, in turns.
  int32_t turn = 0;                           ///< The turn of the hit, from 1; 0 in real time.
  Vec2 point = {};                            ///< Where she is at the hit, if she holds on.
  BearingArc sectors[4] = {{}, {}, {}, {}};   ///< By Sector.
};

SalvoSectors salvo_sectors(const Launcher& launcher, const Warship& ship, TurnOrder turn_order);

/// The ship after `dt` turns: she changes speed, turns and moves, in that order or all at once in real time.
/// Invalid input gives a ship of zeros.
Warship sail_warship(const Warship& ship, const Helm& helm, TurnOrder turn_order, double dt);

struct TorpedoTurn {
  Status status = Status::invalid;  ///< `ok` or `invalid`.
  bool hit = false;                 ///< It met her hull, armed.
  double distance = 0;              ///< How far it ran in this turn.
  RunningTorpedo torpedo = {};      ///< At the hit, or else at the turn's end; spent when its range is 0.
};

/// The hit test for one turn of length `dt`, in which a ship goes from `before` to `after`.
TorpedoTurn run_torpedo(const RunningTorpedo& torpedo, const Warship& before, const Warship& after,
                        const Island* islands, int32_t island_count, TurnOrder turn_order, double dt);

/// The steps in which a battle is played out.
struct SalvoClock {
  Status status = Status::invalid;  ///< `ok` or `invalid`.
  int32_t step_count = 0;           ///< Until the last torpedo is spent.
  double dt = 0;                    ///< 1, or in real time a 32nd of the longest run.
};

SalvoClock salvo_clock(const Battle& battle);

/// Draws one voyage of a target, to show or to play out: her state now and after each step of the clock.
/// A combing captain reacts to `torpedoes`, which should include the battle's running ones.
Status draw_voyage(const Battle& battle, int32_t target, const RunningTorpedo* torpedoes,
                   int32_t torpedo_count, Warship* states, int32_t state_count, Random& random);

struct CombSettings {
  TurnOrder turn_order = TurnOrder::torpedoes_first;  ///< The game's rule.
  double doubt = 0;  ///< The deviation of where a torpedo is believed to pass; 0 for half her beam.
};

struct CombResult {
  Status status = Status::invalid;  ///< `ok`, or `unreachable` if every helm is hit or runs aground.
  Helm helm = {};                   ///< To give now.
  double hold_time = 0;             ///< Turns until the rudder is to be centred; asking each turn is better.
  double survival = 0;              ///< The chance that no torpedo hits, given the doubt: 0 to 1.
  int32_t hits = 0;                 ///< Torpedoes that hit if they are just where they are believed to be.
};

/// For the defender: the rudder and throttle most likely to survive, and the gentlest of those.
CombResult comb_torpedoes(const Warship& ship, const RunningTorpedo* torpedoes, int32_t torpedo_count,
                          const Island* islands, int32_t island_count, const CombSettings& settings = {});

/// The reason as lower-case words joined by underscores.
const char* hold_reason_name(HoldReason reason);

}  // namespace skua
