#include "io/salvo/engagement.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "io/documents/names.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

// The limits that skua/salvo.h states.
constexpr double max_run_turns = 256;
constexpr double max_loaded = 1024;
constexpr double max_in_fan = 16;
constexpr std::size_t max_salvo_targets = 64;
constexpr std::size_t max_voyages = 65536;

template <typename Item>
int32_t count_of(const std::vector<Item>& items) {
  return static_cast<int32_t>(items.size());
}

/// Checks the time that a torpedo runs for, range / speed.
void check_run_time(Table& table, TurnOrder order, double range, double speed) {
  const double max_time = order == TurnOrder::real_time ? limits::magnitude : max_run_turns;
  if (range / speed > max_time)
    table.fail("range", "may be at most " + number_text(max_time) + " times the speed");
  if (range > 0 && range / speed < positive.low) table.fail("range", "is too short for the speed");
}

/// Clockwise from start to end, in compass degrees. [90, 90] is one fixed bearing, and [90, 450] is all
/// round.
BearingArc compass_arc(double start, double end) {
  double width = std::fmod(end - start, 360);
  if (width < 0 || (width == 0 && end != start)) width += 360;
  return {from_compass(end), degrees(width)};
}

Launcher read_launcher(Table& table, TurnOrder order) {
  Launcher launcher{table.flat_vector("position"), table.number("speed", positive),
                    table.number("range", positive)};
  check_run_time(table, order, launcher.range, launcher.speed);
  table.read("arming_distance", launcher.arming_distance, not_negative);
  table.read_angle("fan", launcher.fan, {0, 180});
  launcher.torpedoes = table.whole("torpedoes", {0, launcher.fan > 0 ? max_in_fan : max_loaded});
  std::vector<std::vector<double>> arcs;
  if (table.has("arcs")) {
    arcs = table.rows("arcs", 2, 2);
    if (arcs.empty()) table.fail("arcs", "needs at least one arc; leave it out for all round");
  }
  if (table.has("arc")) {
    if (arcs.emplace_back(table.numbers("arc")).size() != 2) table.fail("arc", "must be [start, end]");
  }
  if (arcs.size() > std::size(launcher.arcs)) table.fail("arcs", "a mount may have at most 4 arcs");
  for (const auto& arc : arcs) launcher.arcs[launcher.arc_count++] = compass_arc(arc[0], arc[1]);
  return launcher;
}

SalvoTarget read_salvo_target(Table& table) {
  SalvoTarget target{read_warship(table)};
  table.read("captain", target.captain, captain_choices());
  table.read("steady_share", target.steady_share, share);
  table.read("sight", target.sight, not_negative);
  table.read("leg_time", target.leg_time, positive);
  table.read("value", target.value, positive);
  table.read("displacement", target.displacement, not_negative);
  table.read("buoyancy", target.buoyancy, share);
  table.read("engines_damaged", target.engines_damaged);
  table.read("steering_damaged", target.steering_damaged);
  table.read("threat", target.threat,
             Choices<ThreatLevel>{{"minimal", ThreatLevel::minimal},
                                  {"low", ThreatLevel::low},
                                  {"high", ThreatLevel::high},
                                  {"very_high", ThreatLevel::very_high}});
  table.read("type", target.type,
             Choices<ShipType>{{"merchant", ShipType::merchant},
                               {"battleship", ShipType::battleship},
                               {"cruiser", ShipType::cruiser},
                               {"destroyer", ShipType::destroyer}});
  return target;
}

/// A path of [time, x, y, heading], or a held rudder (above 0 is to starboard) and throttle.
Voyage read_voyage(Table& table, int32_t target, const Engagement& engagement, const SalvoClock& clock) {
  Voyage voyage{target};
  table.read("weight", voyage.weight, positive);
  constexpr int32_t max_points = std::size(voyage.points);
  if (table.has("path")) {
    const auto rows = table.rows("path", 4, 4);
    if (rows.empty() || rows.size() > max_points) table.fail("path", "needs 1 to 16 points");
    double time = 0;
    for (const auto& row : rows) {
      if (row[0] - time < positive.low)
        throw Error(table.place("path", static_cast<std::size_t>(voyage.point_count)),
                    "times must be above 0 and rise");
      time = row[0];
      voyage.points[voyage.point_count++] = {time, {row[1], row[2]}, from_compass(row[3])};
    }
    return voyage;
  }
  Helm helm;
  table.read("rudder", helm.rudder, {-1, 1});
  table.read("throttle", helm.throttle, {-1, 1});
  helm.rudder = -helm.rudder;
  Warship ship = engagement.targets[static_cast<std::size_t>(target)].ship;
  // A Voyage has few points, so only every so many steps are kept.
  const int32_t stride = (clock.step_count + max_points - 1) / max_points;
  for (int32_t step = 1; step <= clock.step_count; ++step) {
    ship = sail_warship(ship, helm, engagement.turn_order, clock.dt);
    if (step % stride == 0 || step == clock.step_count) {
      voyage.points[voyage.point_count++] = {step * clock.dt, ship.position, ship.angle};
    }
  }
  return voyage;
}

void read_targets(Table& root, Engagement& engagement) {
  std::vector<Table> tables = root.tables("target", max_salvo_targets);
  Names names("target");
  if (tables.empty()) root.fail("target", "is needed");
  for (Table& table : tables) {
    engagement.target_names.push_back(names.read(table, std::to_string(engagement.targets.size())));
    engagement.targets.push_back(read_salvo_target(table));
  }
  const SalvoClock clock = salvo_clock(engagement.battle());
  for (int32_t target = 0; target < count_of(tables); ++target) {
    for (Table& table :
         tables[static_cast<std::size_t>(target)].tables("voyages", max_voyages / tables.size())) {
      engagement.voyages.push_back(read_voyage(table, target, engagement, clock));
    }
  }
}

void read_doctrine_row(Table& table, std::string_view key, std::span<double> row) {
  if (!table.has(key)) return;
  const std::vector<double> numbers = table.numbers(key, not_negative);
  if (numbers.size() != row.size()) table.fail(key, "needs " + std::to_string(row.size()) + " numbers");
  std::copy(numbers.begin(), numbers.end(), row.begin());
}

SalvoSettings read_salvo_settings(Table& root) {
  SalvoSettings settings;
  root.read("seed", settings.seed);
  root.read("method", settings.method, salvo_method_choices());
  root.read("count", settings.count, {1});
  root.read("chance", settings.chance, share);
  root.read("hits", settings.hits, not_negative);
  root.read("skill", settings.skill, share);
  root.read("clearance", settings.clearance, not_negative);
  root.read("sample_count", settings.sample_count, {16, 4096});
  root.read("doctrine", settings.doctrine,
            Choices<Doctrine>{{"none", Doctrine::none}, {"hard", Doctrine::hard}, {"easy", Doctrine::easy}});
  if (auto table = root.optional_table("tables")) {
    DoctrineTables& tables = settings.tables;
    read_doctrine_row(*table, "displacements", tables.displacements);
    read_doctrine_row(*table, "base_counts", tables.base_counts);
    read_doctrine_row(*table, "type_mobility", tables.type_mobility);
    table->read("damaged_engines", tables.damaged_engines, not_negative);
    table->read("damaged_steering", tables.damaged_steering, not_negative);
    table->read("low_buoyancy", tables.low_buoyancy, share);
  }
  return settings;
}

std::vector<SalvoShot> read_given_shots(Table& root, std::vector<Launcher> launchers) {
  std::vector<SalvoShot> shots;
  for (Table& table : root.tables("shots")) {
    const int32_t index = table.whole("launcher", {0, count_of(launchers) - 1.0});
    if (launchers[static_cast<std::size_t>(index)].torpedoes-- == 0)
      table.fail("launcher", "has no torpedo left");
    shots.push_back({index, 0, from_compass(table.number("azimuth"))});
  }
  return shots;
}

}  // namespace

Battle Engagement::battle() const {
  return {launchers.data(),  count_of(launchers), targets.data(),    count_of(targets), islands.data(),
          count_of(islands), friends.data(),      count_of(friends), running.data(),    count_of(running),
          voyages.data(),    count_of(voyages),   turn_order};
}

Warship read_warship(Table& table) {
  Warship ship{table.flat_vector("position"), from_compass(table.number("heading"))};
  table.read("speed", ship.speed, not_negative);
  table.read("max_speed", ship.max_speed, not_negative);
  table.read("acceleration", ship.acceleration, not_negative);
  table.read("deceleration", ship.deceleration, not_negative);
  table.read_angle("turn_rate", ship.turn_rate, not_negative);
  ship.length = table.number("length", positive);
  ship.beam = table.number("beam", positive);
  return ship;
}

void read_surroundings(Table& root, Engagement& engagement) {
  root.read("turn_order", engagement.turn_order,
            Choices<TurnOrder>{{"torpedoes_first", TurnOrder::torpedoes_first},
                               {"ship_first", TurnOrder::ship_first},
                               {"real_time", TurnOrder::real_time}});
  for (Table& table : root.tables("islands", limits::list_entries)) {
    engagement.islands.push_back({table.flat_vector("position"), table.number("radius", not_negative)});
  }
  for (Table& table : root.tables("running", limits::list_entries)) {
    RunningTorpedo torpedo{table.flat_vector("position"), from_compass(table.number("azimuth")),
                           table.number("speed", positive), table.number("range", not_negative)};
    check_run_time(table, engagement.turn_order, torpedo.range, torpedo.speed);
    table.read("arming_distance", torpedo.arming_distance, not_negative);
    engagement.running.push_back(torpedo);
  }
}

Engagement read_engagement(Table& root) {
  Engagement engagement;
  root.read("title", engagement.title);
  root.has("description");  // Asking marks the key as known.
  read_surroundings(root, engagement);
  if (!root.has("launchers")) root.table("launchers");  // Throws the usual error for a missing key.
  Names names("launcher");
  for (Table& table : root.tables("launchers", limits::list_entries)) {
    engagement.launcher_names.push_back(names.read(table, std::to_string(engagement.launchers.size())));
    engagement.launchers.push_back(read_launcher(table, engagement.turn_order));
  }
  for (Table& table : root.tables("friends", limits::list_entries)) {
    table.has("name");  // Allowed, but not used.
    engagement.friends.push_back(read_warship(table));
  }
  read_targets(root, engagement);
  engagement.settings = read_salvo_settings(root);
  if (root.has("shots")) engagement.shots = read_given_shots(root, engagement.launchers);

  const Battle battle = engagement.battle();
  if (salvo_clock(battle).status != Status::ok)
    root.fail("target", "her voyages go beyond the largest distance");
  constexpr int32_t max_scratch_count = 1 << 24;  // Doubles: 128 MiB.
  const int32_t scratch = salvo_scratch_count(battle, engagement.settings);
  int32_t loaded = 0;
  for (const Launcher& launcher : engagement.launchers) loaded += launcher.torpedoes;
  if (loaded > 2048) root.fail("launchers", "may hold at most 2048 torpedoes in all");
  if (scratch == 0 || scratch > max_scratch_count) {
    root.fail("sample_count", "this many launchers, targets and samples need over 128 MiB; use fewer");
  }
  check_playout_work(engagement, engagement.settings.sample_count, root.place("sample_count"));
  return engagement;
}

void check_playout_work(const Engagement& engagement, double count, const Place& place) {
  double torpedoes = count_of(engagement.running);
  for (const Launcher& launcher : engagement.launchers) torpedoes += launcher.torpedoes;
  constexpr double islands_per_hit_test = 16;  // Testing an island is much cheaper than testing a ship.
  const double work = count * salvo_clock(engagement.battle()).step_count * count_of(engagement.targets) *
                      (1 + torpedoes) * (1 + count_of(engagement.islands) / islands_per_hit_test);
  if (work > limits::work) {
    throw Error(place, "playing so many turns, targets, torpedoes and islands " + rounded_text(count) +
                           " times is over the limit of " + rounded_text(limits::work) + " in work");
  }
}

Engagement load_engagement(const std::string& file) {
  const Value document = read_document(file);
  Table root(document, file);
  check_version(root);
  Engagement engagement = read_engagement(root);
  root.finish();
  return engagement;
}

const Choices<Captain>& captain_choices() {
  static const Choices<Captain> all{{"evasive", Captain::evasive},
                                    {"steady", Captain::steady},
                                    {"zigzag", Captain::zigzag},
                                    {"combing", Captain::combing}};
  return all;
}

const Choices<SalvoMethod>& salvo_method_choices() {
  static const Choices<SalvoMethod> all{{"coverage", SalvoMethod::coverage},
                                        {"sectors", SalvoMethod::sectors}};
  return all;
}

double from_compass(double bearing) { return degrees(90 - std::remainder(bearing, 360)); }

double to_compass(double angle) {
  const double bearing = 90 - in_degrees(wrap_angle(angle));
  return bearing >= 0 ? bearing : std::fmod(bearing + 360, 360);
}

}  // namespace skua::io
