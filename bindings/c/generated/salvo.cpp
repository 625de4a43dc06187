// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "salvo_fields.h"

namespace c = skua::c_detail;

SkuaWarship skua_warship_defaults() { return c::defaults<SkuaWarship>(); }
SkuaHelm skua_helm_defaults() { return c::defaults<SkuaHelm>(); }
SkuaRunningTorpedo skua_running_torpedo_defaults() { return c::defaults<SkuaRunningTorpedo>(); }
SkuaIsland skua_island_defaults() { return c::defaults<SkuaIsland>(); }
SkuaBearingArc skua_bearing_arc_defaults() { return c::defaults<SkuaBearingArc>(); }
SkuaLauncher skua_launcher_defaults() { return c::defaults<SkuaLauncher>(); }
SkuaSalvoTarget skua_salvo_target_defaults() { return c::defaults<SkuaSalvoTarget>(); }
SkuaVoyagePoint skua_voyage_point_defaults() { return c::defaults<SkuaVoyagePoint>(); }
SkuaVoyage skua_voyage_defaults() { return c::defaults<SkuaVoyage>(); }
SkuaBattle skua_battle_defaults() { return c::defaults<SkuaBattle>(); }
SkuaDoctrineTables skua_doctrine_tables_defaults() { return c::defaults<SkuaDoctrineTables>(); }
void skua_salvo_settings_init(SkuaSalvoSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaSalvoShot skua_salvo_shot_defaults() { return c::defaults<SkuaSalvoShot>(); }
SkuaSalvoOdds skua_salvo_odds_defaults() { return c::defaults<SkuaSalvoOdds>(); }
SkuaSalvoPlan skua_salvo_plan_defaults() { return c::defaults<SkuaSalvoPlan>(); }
SkuaSalvoSectors skua_salvo_sectors_defaults() { return c::defaults<SkuaSalvoSectors>(); }
SkuaTorpedoTurn skua_torpedo_turn_defaults() { return c::defaults<SkuaTorpedoTurn>(); }
SkuaSalvoClock skua_salvo_clock_defaults() { return c::defaults<SkuaSalvoClock>(); }
void skua_comb_settings_init(SkuaCombSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaCombResult skua_comb_result_defaults() { return c::defaults<SkuaCombResult>(); }

int32_t skua_salvo_scratch_count(const SkuaBattle* battle, const SkuaSalvoSettings* settings) {
  if (!c::all(battle != nullptr, c::has_known_size(settings)))
    return 0;
  return c::to_c<int32_t>(skua::salvo_scratch_count(c::to_cpp(*battle), c::grown(settings)));
}

SkuaSalvoPlan skua_plan_salvo(const SkuaBattle* battle, SkuaSalvoShot* shots, int32_t shot_count,
    double* scratch, int32_t scratch_count, const SkuaSalvoSettings* settings) {
  if (!c::all(battle != nullptr, c::is_array(shots, shot_count), c::is_array(scratch, scratch_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaSalvoPlan>();
  return c::to_c<SkuaSalvoPlan>(skua::plan_salvo(c::to_cpp(*battle), c::in_place(shots), shot_count,
      scratch, scratch_count, c::grown(settings)));
}

SkuaSalvoOdds skua_salvo_odds(const SkuaBattle* battle, const SkuaSalvoShot* shots, int32_t shot_count,
    SkuaSalvoOdds* each, int32_t each_count, double* scratch, int32_t scratch_count,
    const SkuaSalvoSettings* settings) {
  if (!c::all(battle != nullptr, c::is_array(shots, shot_count), c::is_array(each, each_count),
      c::is_array(scratch, scratch_count), c::has_known_size(settings)))
    return c::refusal<SkuaSalvoOdds>();
  return c::to_c<SkuaSalvoOdds>(skua::salvo_odds(c::to_cpp(*battle), c::in_place(shots), shot_count,
      c::in_place(each), each_count, scratch, scratch_count, c::grown(settings)));
}

SkuaSalvoSectors skua_salvo_sectors(const SkuaLauncher* launcher, const SkuaWarship* ship,
    SkuaTurnOrder turn_order) {
  if (!c::all(launcher != nullptr, ship != nullptr))
    return c::refusal<SkuaSalvoSectors>();
  return c::to_c<SkuaSalvoSectors>(skua::salvo_sectors(c::to_cpp(*launcher), c::to_cpp(*ship),
      static_cast<skua::TurnOrder>(turn_order)));
}

SkuaWarship skua_sail_warship(const SkuaWarship* ship, const SkuaHelm* helm, SkuaTurnOrder turn_order,
    double dt) {
  if (!c::all(ship != nullptr, helm != nullptr))
    return c::refusal<SkuaWarship>();
  return c::to_c<SkuaWarship>(skua::sail_warship(c::to_cpp(*ship), c::to_cpp(*helm),
      static_cast<skua::TurnOrder>(turn_order), dt));
}

SkuaTorpedoTurn skua_run_torpedo(const SkuaRunningTorpedo* torpedo, const SkuaWarship* before,
    const SkuaWarship* after, const SkuaIsland* islands, int32_t island_count, SkuaTurnOrder turn_order,
    double dt) {
  if (!c::all(torpedo != nullptr, before != nullptr, after != nullptr, c::is_array(islands, island_count)))
    return c::refusal<SkuaTorpedoTurn>();
  return c::to_c<SkuaTorpedoTurn>(skua::run_torpedo(c::to_cpp(*torpedo), c::to_cpp(*before),
      c::to_cpp(*after), c::in_place(islands), island_count, static_cast<skua::TurnOrder>(turn_order), dt));
}

SkuaSalvoClock skua_salvo_clock(const SkuaBattle* battle) {
  if (!c::all(battle != nullptr))
    return c::refusal<SkuaSalvoClock>();
  return c::to_c<SkuaSalvoClock>(skua::salvo_clock(c::to_cpp(*battle)));
}

SkuaStatus skua_draw_voyage(const SkuaBattle* battle, int32_t target, const SkuaRunningTorpedo* torpedoes,
    int32_t torpedo_count, SkuaWarship* states, int32_t state_count, SkuaRandom* random) {
  if (!c::all(battle != nullptr, c::is_array(torpedoes, torpedo_count), c::is_array(states, state_count),
      random != nullptr))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::draw_voyage(c::to_cpp(*battle), target, c::in_place(torpedoes),
      torpedo_count, c::in_place(states), state_count, *c::in_place(random)));
}

SkuaCombResult skua_comb_torpedoes(const SkuaWarship* ship, const SkuaRunningTorpedo* torpedoes,
    int32_t torpedo_count, const SkuaIsland* islands, int32_t island_count,
    const SkuaCombSettings* settings) {
  if (!c::all(ship != nullptr, c::is_array(torpedoes, torpedo_count), c::is_array(islands, island_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaCombResult>();
  return c::to_c<SkuaCombResult>(skua::comb_torpedoes(c::to_cpp(*ship), c::in_place(torpedoes),
      torpedo_count, c::in_place(islands), island_count, c::grown(settings)));
}

const char* skua_hold_reason_name(SkuaHoldReason reason) {
  return c::to_c<const char*>(skua::hold_reason_name(static_cast<skua::HoldReason>(reason)));
}
// NOLINTEND
