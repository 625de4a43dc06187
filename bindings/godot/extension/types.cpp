#include "types.h"

#include <skua/batch.h>
#include <skua/curve.h>
#include <skua/math.h>

namespace skua::godot {
namespace {

struct KindTraits {
  std::size_t size;
  VariantType single;
  VariantType list = GDEXTENSION_VARIANT_TYPE_ARRAY;
};

KindTraits traits_of(Kind kind) {
  switch (kind) {
    case Kind::boolean:
      return {sizeof(bool), GDEXTENSION_VARIANT_TYPE_BOOL};
    case Kind::byte:
      return {1, GDEXTENSION_VARIANT_TYPE_INT, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY};
    case Kind::int32:
    case Kind::uint32:
    case Kind::enumerator:
      return {sizeof(int32_t), GDEXTENSION_VARIANT_TYPE_INT, GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY};
    case Kind::uint64:
      return {sizeof(uint64_t), GDEXTENSION_VARIANT_TYPE_INT};
    case Kind::float32:
      return {sizeof(float), GDEXTENSION_VARIANT_TYPE_FLOAT, GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY};
    case Kind::float64:
      return {sizeof(double), GDEXTENSION_VARIANT_TYPE_FLOAT, GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY};
    case Kind::axes:
      return {sizeof(bool[3]), GDEXTENSION_VARIANT_TYPE_INT};
    case Kind::vec2:
      return {sizeof(Vec2), GDEXTENSION_VARIANT_TYPE_VECTOR2, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY};
    case Kind::vec3:
      return {sizeof(Vec3), GDEXTENSION_VARIANT_TYPE_VECTOR3, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY};
    case Kind::quat:
      return {sizeof(Quat), GDEXTENSION_VARIANT_TYPE_QUATERNION};
    case Kind::text:
      return {sizeof(const char*), GDEXTENSION_VARIANT_TYPE_STRING};
    case Kind::structure:
      return {0, GDEXTENSION_VARIANT_TYPE_OBJECT};
    case Kind::curve:
      return {sizeof(Curve), GDEXTENSION_VARIANT_TYPE_OBJECT};
    case Kind::column:
      return {sizeof(Column), GDEXTENSION_VARIANT_TYPE_NIL};
    case Kind::none:
      break;
  }
  return {0, GDEXTENSION_VARIANT_TYPE_NIL};
}

}  // namespace

VariantType variant_type_of(const Slot& slot) {
  return slot.is_list ? traits_of(slot.kind).list : traits_of(slot.kind).single;
}

std::string class_name_of(const Slot& slot) {
  if (slot.kind == Kind::enumerator) return std::string(library_class) + "." + slot.enumeration->name;
  if (slot.kind == Kind::structure) return slot.structure->name;
  return slot.kind == Kind::curve ? "Curve" : "";
}

std::size_t item_size_of(const Slot& slot) {
  return slot.kind == Kind::structure ? slot.structure->size : traits_of(slot.kind).size;
}

}  // namespace skua::godot
