#include "salvo/validate.h"

#include <iterator>

#include "salvo/motion.h"

namespace skua::salvo_detail {
namespace {

bool is_valid_arc(const BearingArc& arc) { return is_valid(arc.start) && all_non_negative(arc.width); }

bool is_valid_salvo_target(const SalvoTarget& target) {
  return is_valid_warship(target.ship) && is_valid_enum(target.captain, Captain::combing) &&
         is_valid_enum(target.threat, ThreatLevel::very_high) &&
         is_valid_enum(target.type, ShipType::destroyer) &&
         all_non_negative(target.displacement, target.sight) &&
         all_fractions(target.buoyancy, target.steady_share) && all_positive(target.value, target.leg_time);
}

bool is_valid_voyage(const Voyage& voyage, int32_t target_count) {
  if (voyage.target < 0 || voyage.target >= target_count || voyage.point_count < 1 ||
      voyage.point_count > std::ssize(voyage.points) || !all_positive(voyage.weight)) {
    return false;
  }
  double previous_time = 0;
  for (const VoyagePoint& point : as_span(voyage.points, voyage.point_count)) {
    if (!all_positive(point.time - previous_time) || !all_valid(point.position, point.angle)) return false;
    previous_time = point.time;
  }
  return true;
}

bool is_valid_doctrine_tables(const DoctrineTables& tables) {
  const auto is_valid_table = [](std::span<const double> values) {
    return std::all_of(values.begin(), values.end(), [](double value) { return all_non_negative(value); });
  };
  return is_valid_table(tables.displacements) && is_valid_table(tables.base_counts) &&
         is_valid_table(tables.type_mobility) &&
         all_non_negative(tables.damaged_engines, tables.damaged_steering, tables.low_buoyancy);
}

}  // namespace

bool is_valid_warship(const Warship& ship) {
  return all_valid(ship.position, ship.angle) && all_positive(ship.length, ship.beam) &&
         all_non_negative(ship.speed, ship.max_speed, ship.acceleration, ship.deceleration, ship.turn_rate);
}

bool is_valid_torpedo(const RunningTorpedo& torpedo) {
  return all_valid(torpedo.position, torpedo.angle) && all_positive(torpedo.speed) &&
         all_non_negative(torpedo.range, torpedo.arming_distance);
}

bool is_valid_island(const Island& island) {
  return is_valid(island.position) && all_non_negative(island.radius);
}

bool is_valid_launcher(const Launcher& launcher) {
  constexpr int32_t max_loaded = 1024;
  constexpr int32_t max_in_fan = 16;
  return is_valid(launcher.position) && all_positive(launcher.speed, launcher.range) &&
         all_non_negative(launcher.arming_distance, launcher.fan) && launcher.fan <= 2 * pi &&
         launcher.torpedoes >= 0 && launcher.torpedoes <= (launcher.fan > 0 ? max_in_fan : max_loaded) &&
         is_valid_list(launcher.arcs, launcher.arc_count, is_valid_arc,
                       static_cast<int32_t>(std::size(launcher.arcs)));
}

bool is_valid_battle(const Battle& battle) {
  constexpr int32_t max_targets = 64;
  constexpr int32_t max_voyages = 65536;
  const auto is_valid_for_battle = [&](const Voyage& voyage) {
    return is_valid_voyage(voyage, battle.target_count);
  };
  return is_valid_turn_order(battle.turn_order) && battle.target_count > 0 &&
         is_valid_list(battle.launchers, battle.launcher_count, is_valid_launcher) &&
         is_valid_list(battle.targets, battle.target_count, is_valid_salvo_target, max_targets) &&
         is_valid_list(battle.islands, battle.island_count, is_valid_island) &&
         is_valid_list(battle.friends, battle.friend_count, is_valid_warship) &&
         is_valid_list(battle.running, battle.running_count, is_valid_torpedo) &&
         is_valid_list(battle.voyages, battle.voyage_count, is_valid_for_battle, max_voyages) &&
         clock_for(battle).steps > 0;
}

bool is_valid_salvo_settings(const SalvoSettings& settings) {
  constexpr int32_t min_sample_count = 16;
  return is_valid_enum(settings.method, SalvoMethod::sectors) &&
         is_valid_enum(settings.doctrine, Doctrine::easy) && settings.count >= 0 &&
         settings.sample_count >= min_sample_count && settings.sample_count <= max_sample_count &&
         all_fractions(settings.chance, settings.skill) &&
         all_non_negative(settings.hits, settings.clearance) && is_valid_doctrine_tables(settings.tables);
}

}  // namespace skua::salvo_detail
