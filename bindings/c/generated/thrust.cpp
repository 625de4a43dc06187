// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "thrust_fields.h"

namespace c = skua::c_detail;

SkuaThruster skua_thruster_defaults() { return c::defaults<SkuaThruster>(); }
SkuaThruster2D skua_thruster_2d_defaults() { return c::defaults<SkuaThruster2D>(); }
SkuaLayout skua_layout_defaults() { return c::defaults<SkuaLayout>(); }
SkuaLayout2D skua_layout_2d_defaults() { return c::defaults<SkuaLayout2D>(); }
SkuaFiring skua_firing_defaults() { return c::defaults<SkuaFiring>(); }
SkuaFiring2D skua_firing_2d_defaults() { return c::defaults<SkuaFiring2D>(); }
void skua_allocation_settings_init(SkuaAllocationSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaAllocation skua_allocation_defaults() { return c::defaults<SkuaAllocation>(); }
SkuaAllocation2D skua_allocation_2d_defaults() { return c::defaults<SkuaAllocation2D>(); }
SkuaMostThrust skua_most_thrust_defaults() { return c::defaults<SkuaMostThrust>(); }

int32_t skua_thrust_scratch_count(const SkuaLayout* layout) {
  if (!c::all(layout != nullptr))
    return 0;
  return c::to_c<int32_t>(skua::thrust_scratch_count(c::to_cpp(*layout)));
}

int32_t skua_thrust_scratch_count_2d(const SkuaLayout2D* layout) {
  if (!c::all(layout != nullptr))
    return 0;
  return c::to_c<int32_t>(skua::thrust_scratch_count_2d(c::to_cpp(*layout)));
}

SkuaAllocation skua_allocate(const SkuaLayout* layout, SkuaVec3 force, SkuaVec3 torque,
    SkuaFiring* firings, int32_t firing_count, double* scratch, int32_t scratch_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings) {
  if (!c::all(layout != nullptr, c::is_array(firings, firing_count), c::is_array(scratch, scratch_count),
      memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAllocation>();
  return c::to_c<SkuaAllocation>(skua::allocate(c::to_cpp(*layout), c::to_cpp(force), c::to_cpp(torque),
      c::in_place(firings), firing_count, scratch, scratch_count, *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaAllocation2D skua_allocate_2d(const SkuaLayout2D* layout, SkuaVec2 force, double torque,
    SkuaFiring2D* firings, int32_t firing_count, double* scratch, int32_t scratch_count,
    SkuaAllocationMemory* memory, double dt, const SkuaAllocationSettings* settings) {
  if (!c::all(layout != nullptr, c::is_array(firings, firing_count), c::is_array(scratch, scratch_count),
      memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAllocation2D>();
  return c::to_c<SkuaAllocation2D>(skua::allocate_2d(c::to_cpp(*layout), c::to_cpp(force), torque,
      c::in_place(firings), firing_count, scratch, scratch_count, *c::in_place(memory), dt,
      c::grown(settings)));
}

int32_t skua_prepared_layout_count(const SkuaLayout* layout) {
  if (!c::all(layout != nullptr))
    return 0;
  return c::to_c<int32_t>(skua::prepared_layout_count(c::to_cpp(*layout)));
}

int32_t skua_prepared_layout_count_2d(const SkuaLayout2D* layout) {
  if (!c::all(layout != nullptr))
    return 0;
  return c::to_c<int32_t>(skua::prepared_layout_count_2d(c::to_cpp(*layout)));
}

SkuaStatus skua_prepare_layout(const SkuaLayout* layout, double* prepared, int32_t prepared_count) {
  if (!c::all(layout != nullptr, c::is_array(prepared, prepared_count)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::prepare_layout(c::to_cpp(*layout), prepared, prepared_count));
}

SkuaStatus skua_prepare_layout_2d(const SkuaLayout2D* layout, double* prepared, int32_t prepared_count) {
  if (!c::all(layout != nullptr, c::is_array(prepared, prepared_count)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::prepare_layout_2d(c::to_cpp(*layout), prepared, prepared_count));
}

SkuaAllocation skua_allocate_prepared(double* prepared, int32_t prepared_count, SkuaVec3 force,
    SkuaVec3 torque, SkuaFiring* firings, int32_t firing_count, SkuaAllocationMemory* memory, double dt,
    const SkuaAllocationSettings* settings) {
  if (!c::all(c::is_array(prepared, prepared_count), c::is_array(firings, firing_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaAllocation>();
  return c::to_c<SkuaAllocation>(skua::allocate_prepared(prepared, prepared_count, c::to_cpp(force),
      c::to_cpp(torque), c::in_place(firings), firing_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaAllocation2D skua_allocate_prepared_2d(double* prepared, int32_t prepared_count, SkuaVec2 force,
    double torque, SkuaFiring2D* firings, int32_t firing_count, SkuaAllocationMemory* memory, double dt,
    const SkuaAllocationSettings* settings) {
  if (!c::all(c::is_array(prepared, prepared_count), c::is_array(firings, firing_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaAllocation2D>();
  return c::to_c<SkuaAllocation2D>(skua::allocate_prepared_2d(prepared, prepared_count, c::to_cpp(force),
      torque, c::in_place(firings), firing_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaMostThrust skua_most_thrust(const SkuaLayout* layout, SkuaVec3 force, SkuaVec3 torque,
    double* scratch, int32_t scratch_count) {
  if (!c::all(layout != nullptr, c::is_array(scratch, scratch_count)))
    return c::refusal<SkuaMostThrust>();
  return c::to_c<SkuaMostThrust>(skua::most_thrust(c::to_cpp(*layout), c::to_cpp(force), c::to_cpp(torque),
      scratch, scratch_count));
}

SkuaMostThrust skua_most_thrust_2d(const SkuaLayout2D* layout, SkuaVec2 force, double torque,
    double* scratch, int32_t scratch_count) {
  if (!c::all(layout != nullptr, c::is_array(scratch, scratch_count)))
    return c::refusal<SkuaMostThrust>();
  return c::to_c<SkuaMostThrust>(skua::most_thrust_2d(c::to_cpp(*layout), c::to_cpp(force), torque, scratch,
      scratch_count));
}

SkuaShipLimits skua_measure_limits(const SkuaLayout* layout, double* scratch, int32_t scratch_count) {
  if (!c::all(layout != nullptr, c::is_array(scratch, scratch_count)))
    return c::refusal<SkuaShipLimits>();
  return c::to_c<SkuaShipLimits>(skua::measure_limits(c::to_cpp(*layout), scratch, scratch_count));
}

SkuaShipLimits skua_measure_limits_2d(const SkuaLayout2D* layout, double* scratch, int32_t scratch_count) {
  if (!c::all(layout != nullptr, c::is_array(scratch, scratch_count)))
    return c::refusal<SkuaShipLimits>();
  return c::to_c<SkuaShipLimits>(skua::measure_limits_2d(c::to_cpp(*layout), scratch, scratch_count));
}
// NOLINTEND
