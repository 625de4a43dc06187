// Plans spreads of straight-running torpedoes against ships that manoeuvre, on a flat sea. It also gives the
// odds of any spread, moves ships and torpedoes, and steers a ship that is being fired at.
//
// A "voyage" is one path that a target may take. Plans and odds come from sampling many voyages.
//
// Time is counted in turns, or in any one unit when the turn order is `real_time`. Angles run from +x towards
// +y. Arrays of structs list every default, since GCC 12 otherwise refuses to brace-initialise their owner.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// What moves first within a turn.
enum class TurnOrder : int32_t {
  torpedoes_first,  ///< Torpedoes move and are tested for hits; then the ship changes speed, turns and moves.
  ship_first,       ///< The ship moves; then torpedoes move and are tested against its new position.
  real_time,        ///< Both move at once.
};

/// A ship's state and limits. Its hull is a rectangle centred on its position.
struct Warship {
  Vec2 position = {};       ///< Of its centre.
  double angle = 0;         ///< Its heading, radians.
  double speed = 0;         ///< Units a turn, 0 or more.
  double max_speed = 0;     ///< Units a turn; 0 for its present speed.
  double acceleration = 0;  ///< Speed gained in a turn at full throttle, 0 or more.
  double deceleration = 0;  ///< Speed lost in a turn at full astern, 0 or more.
  double turn_rate = 0;     ///< Radians a turn at full rudder, 0 or more.
  double length = 0;        ///< Of the hull, above 0.
  double beam = 0;          ///< The hull's width, above 0.
};

/// A ship's controls.
struct Helm {
  double rudder = 0;    ///< A fraction of the turn rate, -1 to 1; above 0 increases the ship's angle.
  double throttle = 0;  ///< A fraction of the acceleration, or below 0 of the deceleration, -1 to 1.
};

/// A torpedo in the water.
struct RunningTorpedo {
  Vec2 position = {};          ///< Now.
  double angle = 0;            ///< Its course, radians.
  double speed = 0;            ///< Units a turn, above 0.
  double range = 0;            ///< The distance that it can still run, 0 or more.
  double arming_distance = 0;  ///< The distance that it must still run before it can hit, 0 or more.
};

/// A circle of land, which stops torpedoes and ships.
struct Island {
  Vec2 position = {};  ///< Of its centre.
  double radius = 0;   ///< 0 or more.
};

/// A range of directions in the world, not relative to a ship.
struct BearingArc {
  double start = 0;  ///< Radians.
  double width = 0;  ///< From the start, towards greater angles: 0 to 2 pi.
};

/// One torpedo mount. A ship may have several.
struct Launcher {
  Vec2 position = {};     ///< Where its torpedoes start.
  double speed = 0;       ///< Of its torpedoes, units a turn; above 0.
  double range = 0;       ///< Of its torpedoes, above 0; unless in real time, at most 256 times `speed`.
  int32_t torpedoes = 0;  ///< Loaded, 0 to 1024; at most 16 in a fan.
  int32_t arc_count = 0;  ///< How many of `arcs` apply, 0 to 4; 0 for all round.
  BearingArc arcs[4] = {{}, {}, {}, {}};  ///< The bearings that it can fire on.
  double arming_distance = 0;             ///< The distance that a torpedo runs before it can hit, 0 or more.
  double fan = 0;  ///< If above 0, all its torpedoes fire at once, this many radians apart; up to 2 pi.
};

/// The model of how a target will manoeuvre.
enum class Captain : int32_t {
  evasive,  ///< May hold course and speed; otherwise holds a random rudder and throttle.
  steady,   ///< Holds course and speed.
  zigzag,   ///< Holds a random throttle, and reverses half to full rudder after each leg.
  combing,  ///< As evasive until it sees a torpedo; then turns parallel to the nearest one's track.
};

/// How dangerous a target is, which sets how many torpedoes a Doctrine allows for it.
enum class ThreatLevel : int32_t {
  minimal,    ///< The base count for its displacement.
  low,        ///< The base count times its mobility.
  high,       ///< Twice as many as for `low`.
  very_high,  ///< No limit.
};

/// Picks a target's mobility from DoctrineTables::type_mobility.
enum class ShipType : int32_t {
  merchant,    ///< By default the least mobile.
  battleship,  ///< More mobile than a merchant.
  cruiser,     ///< More mobile than a battleship.
  destroyer,   ///< By default the most mobile.
};

/// An enemy ship, and what is known about it.
struct SalvoTarget {
  Warship ship = {};                      ///< Now.
  Captain captain = Captain::evasive;     ///< Ignored if the battle has voyages for this target.
  ThreatLevel threat = ThreatLevel::low;  ///< For a doctrine.
  ShipType type = ShipType::cruiser;      ///< For a doctrine.
  bool engines_damaged = false;           ///< Lowers its mobility, for a doctrine.
  bool steering_damaged = false;          ///< Lowers its mobility, for a doctrine.
  double displacement = 0;                ///< In the unit of the doctrine's table, 0 or more.
  double buoyancy = 1;                    ///< The fraction left, 0 to 1; for a doctrine.
  double value = 1;                       ///< Its importance relative to other targets, above 0.
  double steady_share = 0.25;             ///< The chance that `evasive` or `combing` holds course: 0 to 1.
  double sight = 0;                       ///< The mean distance to see a torpedo; 0 for 8 ship lengths.
  double leg_time = 2;                    ///< The mean time between a zigzag's turns; above 0.
};

struct VoyagePoint {
  double time = 0;     ///< Turns from now; above 0, and later than the point before.
  Vec2 position = {};  ///< Of the ship's centre.
  double angle = 0;    ///< Its heading, radians.
};

/// One path that a target may take, from the game's own model of it. The ship moves in straight lines from
/// where it is through each point, and keeps the last line's velocity after the last point.
struct Voyage {
  int32_t target = 0;       ///< An index into the battle's targets.
  int32_t point_count = 0;  ///< 1 to 16.
  double weight = 1;        ///< Its likelihood relative to the target's other voyages, above 0.
  /// In order of time.
  VoyagePoint points[16] = {{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}};
};

/// Everything that a plan depends on. It points into arrays that the caller owns.
struct Battle {
  const Launcher* launchers = nullptr;      ///< Every mount of the attacking fleet.
  int32_t launcher_count = 0;               ///< 0 to 1024.
  const SalvoTarget* targets = nullptr;     ///< The enemy.
  int32_t target_count = 0;                 ///< 1 to 64.
  const Island* islands = nullptr;          ///< Land.
  int32_t island_count = 0;                 ///< 0 to 1024.
  const Warship* friends = nullptr;         ///< Ships not to hit; assumed to hold course and speed.
  int32_t friend_count = 0;                 ///< 0 to 1024.
  const RunningTorpedo* running = nullptr;  ///< The attacker's torpedoes already in the water.
  int32_t running_count = 0;                ///< 0 to 1024.
  const Voyage* voyages = nullptr;          ///< They replace the `captain` of each target that has any.
  int32_t voyage_count = 0;                 ///< 0 to 65536.
  TurnOrder turn_order = TurnOrder::torpedoes_first;  ///< What moves first in the game.
};

enum class SalvoMethod : int32_t {
  coverage,  ///< The bearings that together hit the most sampled voyages.
  sectors,   ///< The classic method: random bearings within four sectors.
};

/// A rule for how many torpedoes a target is worth. A fan fires whole, so it may go over the limit.
enum class Doctrine : int32_t {
  none,  ///< No limit.
  hard,  ///< By its threat, size and mobility, with fewer for a ship that is sinking.
  easy,  ///< The same with a random threat level, and ignoring buoyancy.
};

/// The numbers behind a doctrine. Each is 0 or more.
struct DoctrineTables {
  double displacements[4] = {2000, 6000, 15000, 35000};  ///< The thresholds between size classes.
  double base_counts[5] = {1, 2, 3, 4, 6};               ///< Torpedoes by size class, lightest first.
  double type_mobility[4] = {1, 1.25, 1.5, 2};           ///< Multiplies the base count, by ShipType.
  double damaged_engines = 0.75;                         ///< Multiplies the mobility.
  double damaged_steering = 0.75;                        ///< Multiplies the mobility.
  double low_buoyancy = 0.7;                             ///< Below this, the base count falls in proportion.
};

struct SalvoSettings {
  uint64_t seed = 0;                           ///< The same seed gives the same plan everywhere.
  SalvoMethod method = SalvoMethod::coverage;  ///< How bearings are chosen.
  int32_t count = 0;                           ///< The most torpedoes to fire in all; 0 for no limit.
  double chance = 0;     ///< Fire the fewest that give each target this chance of a hit, 0 to 1; 0 is off.
  double hits = 0;       ///< Fire the fewest that give each target this many expected hits; 0 is off.
  double skill = 1;      ///< 0 to 1. Below 1, each launcher gets a random aiming error.
  double clearance = 0;  ///< The gap to keep between a torpedo and a friend's hull, 0 or more.
  int32_t sample_count = 512;          ///< Voyages to plan on, 16 to 4096. The odds use twice as many others.
  Doctrine doctrine = Doctrine::none;  ///< Limits the torpedoes for each target.
  DoctrineTables tables = {};          ///< For the doctrine.
};

/// Why a plan fires nothing, or less than was asked.
enum class HoldReason : int32_t {
  none,             ///< Nothing is held back.
  no_torpedoes,     ///< None is loaded, or the count is less than a whole fan.
  too_slow,         ///< The target outruns the torpedoes.
  out_of_range,     ///< The torpedoes would run out of range first.
  too_close,        ///< The torpedoes would not have armed yet.
  island,           ///< Land is in the way.
  out_of_arc,       ///< No launcher's arcs include a useful bearing.
  friend_in_line,   ///< Every useful bearing endangers a friend.
  poor_odds,        ///< The asked chance or hits cannot be reached.
  already_covered,  ///< The running torpedoes already give the asked chance or hits.
  bad_input,        ///< An argument is out of range, or an array is too small.
};

/// The classic method's four sectors. Each spans the bearings of the target at the time of the hit.
enum class Sector : int32_t {
  steady,        ///< If it holds course and speed.
  turning,       ///< If it holds any rudder, from full left to full right.
  accelerating,  ///< The same at full throttle.
  decelerating,  ///< The same at full astern.
  none,          ///< A shot that was not chosen by sector.
};

/// One torpedo to fire.
struct SalvoShot {
  int32_t launcher = 0;          ///< An index into the battle's launchers.
  int32_t target = 0;            ///< The target that it is meant for.
  double angle = 0;              ///< Its course, radians.
  Sector sector = Sector::none;  ///< The sector that the classic method chose it from.
};

/// What a set of shots, with the torpedoes already in the water, is likely to do.
struct SalvoOdds {
  Status status = Status::invalid;  ///< `ok`; `limited` if a shot is outside its arcs or endangers a friend.
  double chance = 0;                ///< Of at least one hit, 0 to 1.
  double expected_hits = 0;         ///< The mean number of hits.
};

struct SalvoPlan {
  Status status = Status::invalid;  ///< `limited` if some fire is held back, `unreachable` if all of it is.
  HoldReason reason = HoldReason::bad_input;  ///< Why fire is held back.
  int32_t shot_count = 0;                     ///< How many shots were written.
  double chance = 0;                          ///< Of at least one hit on any target, 0 to 1.
  double expected_hits = 0;                   ///< On all targets together.
  double best_chance = 0;  ///< With `poor_odds`: the chance that firing anyway would have given.
};

/// How many doubles of scratch `plan_salvo` needs. It is also enough for `salvo_odds`, with no more shots
/// than are loaded. 0 if the battle or the settings are invalid, or the count would not fit in 32 bits.
int32_t salvo_scratch_count(const Battle& battle, const SalvoSettings& settings = {});

/// Chooses how many torpedoes to fire, from which launchers and on which bearings. `shots` needs room for
/// every loaded torpedo, or for the settings' `count` if that is fewer.
SalvoPlan plan_salvo(const Battle& battle, SalvoShot* shots, int32_t shot_count, double* scratch,
                     int32_t scratch_count, const SalvoSettings& settings = {});

/// The odds of any shots, such as a player's. `each`, which may be empty, receives the odds against each of
/// the first `each_count` targets. A torpedo stops at the first target or island that it hits.
SalvoOdds salvo_odds(const Battle& battle, const SalvoShot* shots, int32_t shot_count, SalvoOdds* each,
                     int32_t each_count, double* scratch, int32_t scratch_count,
                     const SalvoSettings& settings = {});

/// The classic firing solution for one launcher and one ship.
struct SalvoSectors {
  Status status = Status::invalid;            ///< `ok`, `unreachable` or `invalid`.
  HoldReason reason = HoldReason::bad_input;  ///< If `unreachable`: too slow, out of range or too close.
  double triangle_angle = 0;                  ///< The lead bearing that hits in real time, radians.
  double time = 0;                            ///< The time to that hit, in turns.
  int32_t turn = 0;                           ///< The turn of the hit, counting from 1; 0 in real time.
  Vec2 point = {};                            ///< Where the ship is then, if it holds course and speed.
  BearingArc sectors[4] = {{}, {}, {}, {}};   ///< Indexed by Sector.
};

/// Solves the torpedo triangle and finds the four sectors. It ignores the launcher's arcs.
SalvoSectors salvo_sectors(const Launcher& launcher, const Warship& ship, TurnOrder turn_order);

/// The ship after `dt` turns. It changes speed, turns and moves, in that order, or all at once in real time.
/// Invalid input gives a ship of zeros.
Warship sail_warship(const Warship& ship, const Helm& helm, TurnOrder turn_order, double dt);

struct TorpedoTurn {
  Status status = Status::invalid;  ///< `ok` or `invalid`.
  bool hit = false;                 ///< It hit the hull while armed.
  double distance = 0;              ///< How far it ran in this turn.
  RunningTorpedo torpedo = {};  ///< At the hit, or else at the turn's end. Its range is 0 once it is spent.
};

/// Moves a torpedo for one turn of length `dt`, and tests it against a ship that goes from `before` to
/// `after` in that turn.
TorpedoTurn run_torpedo(const RunningTorpedo& torpedo, const Warship& before, const Warship& after,
                        const Island* islands, int32_t island_count, TurnOrder turn_order, double dt);

/// The time steps in which a battle is simulated.
struct SalvoClock {
  Status status = Status::invalid;  ///< `ok` or `invalid`.
  int32_t step_count = 0;           ///< Until the last torpedo is spent.
  double dt = 0;                    ///< 1, or in real time 1/32 of the longest torpedo run.
};

SalvoClock salvo_clock(const Battle& battle);

/// Picks one random voyage of a target, to display or to simulate. `states` receives the ship now and after
/// each step of salvo_clock(). A combing captain reacts to `torpedoes`, which should include the battle's
/// running ones.
Status draw_voyage(const Battle& battle, int32_t target, const RunningTorpedo* torpedoes,
                   int32_t torpedo_count, Warship* states, int32_t state_count, Random& random);

struct CombSettings {
  TurnOrder turn_order = TurnOrder::torpedoes_first;  ///< What moves first in the game.
  double doubt = 0;  ///< The standard deviation of a torpedo's sideways position; 0 for half the ship's beam.
};

struct CombResult {
  Status status = Status::invalid;  ///< `ok`, or `unreachable` if every helm tried is hit or runs aground.
  Helm helm = {};                   ///< The controls to apply now.
  double hold_time = 0;             ///< Turns until the rudder should be centred, if not asking again.
  double survival = 0;              ///< The chance that no torpedo hits, given `doubt`: 0 to 1.
  int32_t hits = 0;                 ///< How many hit if they run exactly as given.
};

/// Steers a ship that is being fired at. It returns the rudder and throttle most likely to avoid all the
/// torpedoes and islands, and the gentlest of those if there is a tie. Call it again each turn.
CombResult comb_torpedoes(const Warship& ship, const RunningTorpedo* torpedoes, int32_t torpedo_count,
                          const Island* islands, int32_t island_count, const CombSettings& settings = {});

/// The reason as lower-case words joined by underscores.
const char* hold_reason_name(HoldReason reason);

}  // namespace skua
