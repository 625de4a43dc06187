// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "spatial_fields.h"

namespace c = skua::c_detail;

SkuaCapsule skua_capsule_defaults() { return c::defaults<SkuaCapsule>(); }
SkuaTouch skua_touch_defaults() { return c::defaults<SkuaTouch>(); }
SkuaCapsule2D skua_capsule_2d_defaults() { return c::defaults<SkuaCapsule2D>(); }
SkuaTouch2D skua_touch_2d_defaults() { return c::defaults<SkuaTouch2D>(); }

SkuaTouch skua_first_touch(const SkuaCapsule* first, const SkuaCapsule* second, double duration) {
  if (!c::all(first != nullptr, second != nullptr))
    return c::refusal<SkuaTouch>();
  return c::to_c<SkuaTouch>(skua::first_touch(c::to_cpp(*first), c::to_cpp(*second), duration));
}

SkuaVec3 skua_wrap_near(SkuaVec3 point, SkuaVec3 near_to, SkuaVec3 world_size) {
  return c::to_c<SkuaVec3>(skua::wrap_near(c::to_cpp(point), c::to_cpp(near_to), c::to_cpp(world_size)));
}

int32_t skua_grid_scratch_count(int32_t point_count) {
  return c::to_c<int32_t>(skua::grid_scratch_count(point_count));
}

SkuaStatus skua_build_grid(const SkuaVec3* points, int32_t point_count, double cell_size,
    SkuaVec3 world_size, double* scratch, int32_t scratch_count) {
  if (!c::all(c::is_array(points, point_count), c::is_array(scratch, scratch_count)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::build_grid(c::in_place(points), point_count, cell_size,
      c::to_cpp(world_size), scratch, scratch_count));
}

int32_t skua_find_near(const double* grid, int32_t grid_count, SkuaVec3 position, double radius,
    int32_t* found, int32_t found_count) {
  if (!c::all(c::is_array(grid, grid_count), c::is_array(found, found_count)))
    return 0;
  return c::to_c<int32_t>(skua::find_near(grid, grid_count, c::to_cpp(position), radius, found, found_count));
}

SkuaTouch2D skua_first_touch_2d(const SkuaCapsule2D* first, const SkuaCapsule2D* second, double duration) {
  if (!c::all(first != nullptr, second != nullptr))
    return c::refusal<SkuaTouch2D>();
  return c::to_c<SkuaTouch2D>(skua::first_touch_2d(c::to_cpp(*first), c::to_cpp(*second), duration));
}

SkuaVec2 skua_wrap_near_2d(SkuaVec2 point, SkuaVec2 near_to, SkuaVec2 world_size) {
  return c::to_c<SkuaVec2>(skua::wrap_near_2d(c::to_cpp(point), c::to_cpp(near_to), c::to_cpp(world_size)));
}
// NOLINTEND
