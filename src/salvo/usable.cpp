#include "salvo/usable.h"

#include "math/validate.h"
#include "salvo/sea.h"

namespace skua::salvo_detail {
namespace {

template <typename Value>
bool is_up_to(Value value, Value last) {
  return value >= Value{} && value <= last;
}

template <std::size_t count>
bool is_table(const double (&values)[count]) {
  return std::all_of(values, values + count, [](double value) { return all_non_negative(value); });
}

}  // namespace

bool is_usable(TurnOrder turn_order) { return is_up_to(turn_order, TurnOrder::real_time); }

bool is_usable(const Warship& ship) {
  return all_valid(ship.position, ship.angle) && all_positive(ship.length, ship.beam) &&
         all_non_negative(ship.speed, ship.max_speed, ship.acceleration, ship.deceleration, ship.turn_rate);
}

bool is_usable(const RunningTorpedo& torpedo) {
  return all_valid(torpedo.position, torpedo.angle) && all_positive(torpedo.speed) &&
         all_non_negative(torpedo.range, torpedo.arming_distance);
}

bool is_usable(const Island& island) { return is_valid(island.position) && all_non_negative(island.radius); }

bool is_usable(const Launcher& launcher) {
  const auto is_arc = [](const BearingArc& arc) {
    return is_valid(arc.start) && all_non_negative(arc.width);
  };
  return is_valid(launcher.position) && all_positive(launcher.speed, launcher.range) &&
         all_non_negative(launcher.arming_distance) && is_up_to(launcher.fan, 2 * pi) &&
         is_up_to(launcher.torpedoes, launcher.fan > 0 ? most_in_fan : 1024) &&
         is_up_to(launcher.arc_count, 4) &&
         std::all_of(launcher.arcs, launcher.arcs + launcher.arc_count, is_arc);
}

bool is_usable(const SalvoTarget& target) {
  return is_usable(target.ship) && is_up_to(target.captain, Captain::combing) &&
         is_up_to(target.threat, ThreatLevel::very_high) && is_up_to(target.type, ShipType::destroyer) &&
         all_non_negative(target.displacement, target.sight) && is_up_to(target.buoyancy, 1.0) &&
         is_up_to(target.steady_share, 1.0) && all_positive(target.value, target.leg_time);
}

bool is_usable(const Voyage& voyage) {
  if (voyage.point_count < 1 || voyage.point_count > 16 || !all_positive(voyage.weight)) return false;
  double time = 0;
  for (const VoyagePoint& point : view(voyage.points, voyage.point_count)) {
    if (!all_positive(point.time - time) || !all_valid(point.position, point.angle)) return false;
    time = point.time;
  }
  return true;
}

bool is_usable(const Battle& battle) {
  const auto has_target = [&](const Voyage& voyage) {
    return is_up_to(voyage.target, battle.target_count - 1);
  };
  return is_usable(battle.turn_order) && are_usable(battle.launchers, battle.launcher_count) &&
         battle.target_count > 0 && are_usable(battle.targets, battle.target_count, 64) &&
         are_usable(battle.islands, battle.island_count) && are_usable(battle.friends, battle.friend_count) &&
         are_usable(battle.running, battle.running_count) &&
         are_usable(battle.voyages, battle.voyage_count, 65536) &&
         std::all_of(battle.voyages, battle.voyages + battle.voyage_count, has_target) &&
         clock_for(battle).steps > 0;
}

bool is_usable(const SalvoSettings& settings) {
  const DoctrineTables& tables = settings.tables;
  return is_up_to(settings.method, SalvoMethod::sectors) && is_up_to(settings.doctrine, Doctrine::easy) &&
         settings.count >= 0 && settings.sample_count >= 16 && settings.sample_count <= 4096 &&
         is_up_to(settings.chance, 1.0) && is_up_to(settings.skill, 1.0) && is_table(tables.displacements) &&
         is_table(tables.base_counts) && is_table(tables.type_mobility) &&
         all_non_negative(settings.hits, settings.clearance, tables.damaged_engines, tables.damaged_steering,
                          tables.low_buoyancy);
}

}  // namespace skua::salvo_detail
