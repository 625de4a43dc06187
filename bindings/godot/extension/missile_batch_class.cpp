// MissileBatch as the class SkuaMissileBatch. Only the SkuaSwarm node uses it, and it may change.
#include "missile_batch.h"
#include "schema.h"

namespace skua::godot::schema {
namespace {

MissileBatch& batch(void* self) { return *static_cast<MissileBatch*>(self); }

MissileBatch::Hit hit_at(void* self, const Argument& index) {
  const auto position = static_cast<std::size_t>(index.as<int32_t>());
  return position < batch(self).hits().size() ? batch(self).hits()[position] : MissileBatch::Hit{-1, {}};
}

const Slot launch_parameters[] = {
    {"missile", Kind::structure, &chaser_class}, {"target", Kind::int32}, {"lifetime", Kind::float64}};
const Slot retarget_parameters[] = {{"from", Kind::int32}, {"to", Kind::int32}};
const Slot step_parameters[] = {
    {.name = "targets", .kind = Kind::structure, .structure = &homing_target_class, .is_list = true},
    {"dt", Kind::float64},
    {.name = "settings", .kind = Kind::structure, .structure = &homing_settings_class, .is_optional = true}};
const Slot transform_parameters[] = {
    {.name = "buffer", .kind = Kind::float32, .is_list = true, .is_output = true},
    {"forward", Kind::vec3},
    {"origin", Kind::vec3},
    {"to_local", Kind::quat},
    {"is_2d", Kind::boolean}};
const Slot hit_parameters[] = {{"index", Kind::int32}};

const Function batch_methods[] = {
    {"launch",
     {},
     launch_parameters,
     [](void* self, const Argument* a, void*) {
       batch(self).launch(a[0].as<Chaser>(), a[1].as<int32_t>(), a[2].as<double>());
     }},
    {"retarget",
     {},
     retarget_parameters,
     [](void* self, const Argument* a, void*) {
       batch(self).retarget(a[0].as<int32_t>(), a[1].as<int32_t>());
     }},
    {"step",
     {.kind = Kind::int32},
     step_parameters,
     [](void* self, const Argument* a, void* hit_count) {
       batch(self).step({a[0].items<HomingTarget>(), static_cast<std::size_t>(a[0].count)}, a[1].as<double>(),
                        a[2].as<HomingSettings>());
       new (hit_count) auto(static_cast<int32_t>(batch(self).hits().size()));
     }},
    {"write_transforms",
     {},
     transform_parameters,
     [](void* self, const Argument* a, void*) {
       batch(self).write_transforms({a[0].items<float>(), static_cast<std::size_t>(a[0].count)},
                                    a[1].as<Vec3>(), a[2].as<Vec3>(), a[3].as<Quat>(), a[4].as<bool>());
     }},
    {"get_count",
     {.kind = Kind::int32},
     {},
     [](void* self, const Argument*, void* result) { new (result) auto(batch(self).count()); }},
    {"get_hit_target",
     {.kind = Kind::int32},
     hit_parameters,
     [](void* self, const Argument* a, void* result) { new (result) auto(hit_at(self, a[0]).target); }},
    {"get_hit_point",
     {.kind = Kind::vec3},
     hit_parameters,
     [](void* self, const Argument* a, void* result) { new (result) auto(hit_at(self, a[0]).point); }},
};

}  // namespace

const Structure missile_batch_class{
    "SkuaMissileBatch",    false, sizeof(MissileBatch), construct<MissileBatch>,
    destroy<MissileBatch>, {},    batch_methods};

}  // namespace skua::godot::schema
