#include "engine.h"

#include <utility>

namespace skua::godot {

Engine engine;

namespace {

/// Godot finds a built-in method by the hash of its signature, which is the same for every kind of array.
constexpr GDExtensionInt size_hash = 3173160232;
constexpr GDExtensionInt resize_hash = 848867239;

GDExtensionPtrBuiltInMethod size_methods[GDEXTENSION_VARIANT_TYPE_VARIANT_MAX];

}  // namespace

bool load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
  engine.library = library;
  engine.find = find;
  bool is_complete = true;
#define SKUA_LOAD(name, type)                                              \
  engine.name = reinterpret_cast<GDExtensionInterface##type>(find(#name)); \
  is_complete = is_complete && engine.name != nullptr;
  SKUA_GODOT_FUNCTIONS(SKUA_LOAD)
#undef SKUA_LOAD
  if (!is_complete) return false;
  for (int type = GDEXTENSION_VARIANT_TYPE_ARRAY; type <= GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY;
       ++type) {
    size_methods[type] = engine.variant_get_ptr_builtin_method(static_cast<VariantType>(type),
                                                               StringName("size").native(), size_hash);
  }
  return true;
}

Variant::Variant(VariantType type, const void* native) {
  if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
    engine.variant_new_copy(this, native);
  } else {
    engine.get_variant_from_type_constructor(type)(this, const_cast<void*>(native));
  }
}

Variant& Variant::operator=(const Variant& other) {
  Variant copy(other);
  std::swap(opaque_, copy.opaque_);
  return *this;
}

Variant::~Variant() { engine.variant_destroy(this); }

Variant Variant::of_type(VariantType type, const Variant* from) {
  Variant result;
  GDExtensionCallError error{};
  const GDExtensionConstVariantPtr arguments[] = {from};
  engine.variant_construct(type, &result, arguments, from == nullptr ? 0 : 1, &error);
  return result;
}

void* Variant::native() const {
  return is_null() ? nullptr : engine.variant_get_ptr_internal_getter(type())(const_cast<Variant*>(this));
}

Object* Variant::object() const {
  if (type() != GDEXTENSION_VARIANT_TYPE_OBJECT) return nullptr;
  return engine.object_get_instance_from_id(engine.variant_get_object_instance_id(this));
}

Variant Variant::property(const char* name) const {
  Variant result;
  GDExtensionBool is_valid = 0;
  engine.variant_get_named(this, StringName(name).native(), &result, &is_valid);
  return result;
}

void Variant::store(VariantType type, void* native) const {
  if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
    *static_cast<Variant*>(native) = *this;
  } else if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
    engine.ref_set_object(native, object());
  } else {
    if (const GDExtensionPtrDestructor destroy = engine.variant_get_ptr_destructor(type)) destroy(native);
    engine.get_variant_to_type_constructor(type)(native, const_cast<Variant*>(this));
  }
}

int64_t array_size(VariantType type, const void* array) {
  int64_t size = 0;
  size_methods[type](const_cast<void*>(array), nullptr, &size, 0);
  return size;
}

void resize_array(VariantType type, void* array, int64_t size) {
  const GDExtensionConstTypePtr arguments[] = {&size};
  int64_t error = 0;
  engine.variant_get_ptr_builtin_method(type, StringName("resize").native(), resize_hash)(array, arguments,
                                                                                          &error, 1);
}

const void* packed_items(VariantType type, const void* array) {
  if (array_size(type, array) == 0) return nullptr;
  switch (type) {
    case GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY:
      return engine.packed_byte_array_operator_index_const(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY:
      return engine.packed_int32_array_operator_index_const(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY:
      return engine.packed_float32_array_operator_index_const(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY:
      return engine.packed_float64_array_operator_index_const(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY:
      return engine.packed_vector2_array_operator_index_const(array, 0);
    default:
      return engine.packed_vector3_array_operator_index_const(array, 0);
  }
}

void* writable_packed_items(VariantType type, void* array) {
  if (array_size(type, array) == 0) return nullptr;
  switch (type) {
    case GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY:
      return engine.packed_byte_array_operator_index(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY:
      return engine.packed_int32_array_operator_index(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY:
      return engine.packed_float32_array_operator_index(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY:
      return engine.packed_float64_array_operator_index(array, 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY:
      return engine.packed_vector2_array_operator_index(array, 0);
    default:
      return engine.packed_vector3_array_operator_index(array, 0);
  }
}

const Variant& array_item(const void* array, int64_t index) {
  return *static_cast<const Variant*>(engine.array_operator_index_const(array, index));
}

void report_error(const std::string& message) {
  engine.print_error(message.c_str(), "Skua", "addons/skua", 0, 0);
}

}  // namespace skua::godot
