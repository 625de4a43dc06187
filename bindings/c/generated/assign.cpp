// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "assign_fields.h"

namespace c = skua::c_detail;

SkuaAttacker skua_attacker_defaults() { return c::defaults<SkuaAttacker>(); }
SkuaAssignTarget skua_assign_target_defaults() { return c::defaults<SkuaAssignTarget>(); }
SkuaAssignment skua_assignment_defaults() { return c::defaults<SkuaAssignment>(); }
void skua_assign_settings_init(SkuaAssignSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaAssignResult skua_assign_result_defaults() { return c::defaults<SkuaAssignResult>(); }

int32_t skua_assign_scratch_count(int32_t attacker_count, int32_t target_count) {
  return c::to_c<int32_t>(skua::assign_scratch_count(attacker_count, target_count));
}

SkuaAssignResult skua_assign_targets(const SkuaAttacker* attackers, int32_t attacker_count,
    const SkuaAssignTarget* targets, int32_t target_count, SkuaAssignment* assignments,
    int32_t assignment_count, double* scratch, int32_t scratch_count, const SkuaAssignSettings* settings) {
  if (!c::all(c::is_array(attackers, attacker_count), c::is_array(targets, target_count),
      c::is_array(assignments, assignment_count), c::is_array(scratch, scratch_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaAssignResult>();
  return c::to_c<SkuaAssignResult>(skua::assign_targets(c::in_place(attackers), attacker_count,
      c::in_place(targets), target_count, c::in_place(assignments), assignment_count, scratch,
      scratch_count, c::grown(settings)));
}
// NOLINTEND
