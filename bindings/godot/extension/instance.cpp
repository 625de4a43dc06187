#include "instance.h"

#include <cstring>

#include "from_godot.h"
#include "to_godot.h"
#include "types.h"

namespace skua::godot {
namespace {

/// The binding only marks an object as Skua's. Godot frees the instance through its class.
constexpr GDExtensionInstanceBindingCallbacks binding_callbacks{};

void notify_postinitialize(Object* object) {
  constexpr GDExtensionInt notification_hash = 4023243586;
  static const GDExtensionMethodBindPtr notification = engine.classdb_get_method_bind(
      StringName("Object").native(), StringName("notification").native(), notification_hash);
  const int64_t postinitialize = 0;
  const GDExtensionBool reversed = 0;
  const GDExtensionConstTypePtr arguments[] = {&postinitialize, &reversed};
  engine.object_method_bind_ptrcall(notification, object, arguments, nullptr);
}

bool is_held(const Slot& field) {
  if (field.kind == Kind::byte) return false;
  return field.is_list || field.kind == Kind::structure || field.kind == Kind::curve ||
         field.kind == Kind::column;
}

}  // namespace

Object* Instance::create(const Structure& structure, bool notify) {
  Object* object = engine.classdb_construct_object2(StringName(base_class_of(structure)).native());
  auto* instance = new Instance(structure);
  engine.object_set_instance(object, StringName(structure.name).native(), instance);
  engine.object_set_instance_binding(object, engine.library, instance, &binding_callbacks);
  if (notify) notify_postinitialize(object);
  return object;
}

Instance* Instance::of(Object* object, const Structure& structure) {
  if (object == nullptr) return nullptr;
  auto* instance =
      static_cast<Instance*>(engine.object_get_instance_binding(object, engine.library, nullptr));
  return instance != nullptr && &instance->structure_ == &structure ? instance : nullptr;
}

Instance::Instance(const Structure& structure)
    : structure_(structure), words_((structure.size + sizeof(uint64_t) - 1) / sizeof(uint64_t)) {
  structure.construct(value());
}

void Instance::assign(const void* from) {
  std::memcpy(value(), from, structure_.size);
  held_.clear();
}

const Variant* Instance::held(const Slot& field) const {
  if (held_.empty()) return nullptr;
  const Variant& variant = held_[static_cast<std::size_t>(&field - structure_.fields.data())];
  return variant.is_null() ? nullptr : &variant;
}

void Instance::hold(const Slot& field, const Variant& variant) {
  held_.resize(structure_.fields.size());
  held_[static_cast<std::size_t>(&field - structure_.fields.data())] = variant;
}

void Instance::get(const Slot& field, void* native) {
  const char* at = value() + field.offset;
  if (field.kind == Kind::byte)
    return new_list(field, at, field.length).store(variant_type_of(field), native);
  if (!is_held(field)) return write_value(field, at, native);
  if (held(field) == nullptr) {
    // A pointer field has no items until a script gives it some. A Resource within a Resource stays null, as
    // Godot's own do, so that the inspector can offer to make one.
    if (field.is_list) {
      hold(field, new_list(field, at, field.length));
    } else if (field.kind == Kind::structure && !structure_.is_resource) {
      hold(field, new_object(*field.structure, at));
    }
  }
  const Variant* variant = held(field);
  (variant == nullptr ? Variant() : *variant).store(variant_type_of(field), native);
}

void Instance::set(const Slot& field, const void* native) {
  char* at = value() + field.offset;
  if (is_held(field)) {
    if (field.kind == Kind::structure && !field.is_list) field.structure->construct(at);
    const bool is_null = native == nullptr;
    return hold(field, is_null ? Variant() : Variant(variant_type_of(field), native));
  }
  Reader reader;
  reader.read_field(field, native, value());
  if (reader.failed()) report_error(std::string(structure_.name) + ": " + reader.error());
}

}  // namespace skua::godot
