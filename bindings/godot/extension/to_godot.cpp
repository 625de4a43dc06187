#include "to_godot.h"

#include <skua/math.h>

#include <cstring>

#include "instance.h"
#include "types.h"

namespace skua::godot {
namespace {

template <typename Value>
Value value_at(const void* at) {
  Value value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <typename Native>
void assign(void* native, Native value) {
  *static_cast<Native*>(native) = value;
}

}  // namespace

void write_value(const Slot& slot, const void* value, void* native) {
  switch (slot.kind) {
    case Kind::boolean:
      return assign<GDExtensionBool>(native, value_at<bool>(value) ? 1 : 0);
    case Kind::int32:
    case Kind::enumerator:
      return assign<int64_t>(native, value_at<int32_t>(value));
    case Kind::uint32:
      return assign<int64_t>(native, value_at<uint32_t>(value));
    case Kind::uint64:
      return assign(native, value_at<int64_t>(value));
    case Kind::float64:
      return assign(native, value_at<double>(value));
    case Kind::axes: {
      const auto* axes = static_cast<const bool*>(value);
      return assign<int64_t>(native, (axes[0] ? 1 : 0) | (axes[1] ? 2 : 0) | (axes[2] ? 4 : 0));
    }
    case Kind::vec2:
      return assign(native, to<Vector2>(value_at<Vec2>(value)));
    case Kind::vec3:
      return assign(native, to<Vector3>(value_at<Vec3>(value)));
    case Kind::quat: {
      const auto q = value_at<Quat>(value);
      const auto axis = to<Vector3>(vec3(q));
      return assign(native, Quaternion{axis.x, axis.y, axis.z, static_cast<float>(q.w)});
    }
    case Kind::text: {
      const char* text = value_at<const char*>(value);
      return Variant(GDEXTENSION_VARIANT_TYPE_STRING, String(text == nullptr ? "" : text).native())
          .store(GDEXTENSION_VARIANT_TYPE_STRING, native);
    }
    case Kind::structure:
      return new_object(*slot.structure, value).store(GDEXTENSION_VARIANT_TYPE_OBJECT, native);
    default:
      return;
  }
}

void write_list(const Slot& slot, const void* items, int32_t count, void* array) {
  const std::size_t size = item_size_of(slot);
  void* packed = slot.kind == Kind::structure ? nullptr : writable_packed_items(variant_type_of(slot), array);
  if (count == 0 || packed == items) return;
  for (int32_t i = 0; i < count; ++i) {
    const char* item = static_cast<const char*>(items) + size * static_cast<std::size_t>(i);
    if (slot.kind == Kind::vec2) {
      write_value(slot, item, static_cast<Vector2*>(packed) + i);
    } else if (slot.kind == Kind::vec3) {
      write_value(slot, item, static_cast<Vector3*>(packed) + i);
    } else if (slot.kind != Kind::structure) {
      std::memcpy(static_cast<char*>(packed) + size * static_cast<std::size_t>(i), item, size);
    } else if (Instance* instance = Instance::of(array_item(array, i).object(), *slot.structure)) {
      instance->assign(item);
    } else {
      *static_cast<Variant*>(engine.array_operator_index(array, i)) = new_object(*slot.structure, item);
    }
  }
}

Variant new_object(const Structure& structure, const void* value) {
  Object* object = Instance::create(structure);
  Instance::of(object, structure)->assign(value);
  return Variant::of_object(object);
}

Variant new_list(const Slot& slot, const void* items, int32_t count) {
  const VariantType type = variant_type_of(slot);
  Variant list = Variant::of_type(type);
  if (slot.kind == Kind::structure) {
    const Variant no_script;
    engine.array_set_typed(list.native(), GDEXTENSION_VARIANT_TYPE_OBJECT,
                           StringName(slot.structure->name).native(), &no_script);
  }
  resize_array(type, list.native(), count);
  write_list(slot, items, count, list.native());
  return list;
}

}  // namespace skua::godot
