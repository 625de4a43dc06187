// The parts of Godot's C interface that the extension uses, and owners for Godot's opaque values.
#pragma once

#include <gdextension_interface.h>

#include <cstdint>
#include <string>

namespace skua::godot {

// Each function's name, and the end of its type's name.
#define SKUA_GODOT_FUNCTIONS(X)                                                                      \
  X(array_operator_index, ArrayOperatorIndex)                                                        \
  X(array_operator_index_const, ArrayOperatorIndexConst)                                             \
  X(array_set_typed, ArraySetTyped)                                                                  \
  X(classdb_construct_object2, ClassdbConstructObject2)                                              \
  X(classdb_get_method_bind, ClassdbGetMethodBind)                                                   \
  X(classdb_register_extension_class4, ClassdbRegisterExtensionClass4)                               \
  X(classdb_register_extension_class_integer_constant, ClassdbRegisterExtensionClassIntegerConstant) \
  X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod)                    \
  X(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty)                \
  X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)                             \
  X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)                                \
  X(get_variant_to_type_constructor, GetVariantToTypeConstructor)                                    \
  X(object_get_instance_binding, ObjectGetInstanceBinding)                                           \
  X(object_get_instance_from_id, ObjectGetInstanceFromId)                                            \
  X(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                                             \
  X(object_set_instance, ObjectSetInstance)                                                          \
  X(object_set_instance_binding, ObjectSetInstanceBinding)                                           \
  X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)                                  \
  X(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst)                       \
  X(packed_float32_array_operator_index, PackedFloat32ArrayOperatorIndex)                            \
  X(packed_float32_array_operator_index_const, PackedFloat32ArrayOperatorIndexConst)                 \
  X(packed_float64_array_operator_index, PackedFloat64ArrayOperatorIndex)                            \
  X(packed_float64_array_operator_index_const, PackedFloat64ArrayOperatorIndexConst)                 \
  X(packed_int32_array_operator_index, PackedInt32ArrayOperatorIndex)                                \
  X(packed_int32_array_operator_index_const, PackedInt32ArrayOperatorIndexConst)                     \
  X(packed_vector2_array_operator_index, PackedVector2ArrayOperatorIndex)                            \
  X(packed_vector2_array_operator_index_const, PackedVector2ArrayOperatorIndexConst)                 \
  X(packed_vector3_array_operator_index, PackedVector3ArrayOperatorIndex)                            \
  X(packed_vector3_array_operator_index_const, PackedVector3ArrayOperatorIndexConst)                 \
  X(print_error, PrintError)                                                                         \
  X(ref_set_object, RefSetObject)                                                                    \
  X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                                     \
  X(string_new_with_utf8_chars, StringNewWithUtf8Chars)                                              \
  X(variant_can_convert_strict, VariantCanConvertStrict)                                             \
  X(variant_construct, VariantConstruct)                                                             \
  X(variant_destroy, VariantDestroy)                                                                 \
  X(variant_get_named, VariantGetNamed)                                                              \
  X(variant_get_object_instance_id, VariantGetObjectInstanceId)                                      \
  X(variant_get_ptr_builtin_method, VariantGetPtrBuiltinMethod)                                      \
  X(variant_get_ptr_destructor, VariantGetPtrDestructor)                                             \
  X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                                   \
  X(variant_get_type, VariantGetType)                                                                \
  X(variant_new_copy, VariantNewCopy)

struct Engine {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the name is being declared
#define SKUA_DECLARE(name, type) GDExtensionInterface##type name = nullptr;
  SKUA_GODOT_FUNCTIONS(SKUA_DECLARE)
#undef SKUA_DECLARE
  GDExtensionClassLibraryPtr library = nullptr;
  GDExtensionInterfaceGetProcAddress find = nullptr;
};

extern Engine engine;

/// Fills in `engine`. False if this Godot lacks one of the functions.
bool load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

using VariantType = GDExtensionVariantType;
using Object = void;

/// Godot's vectors, in a build with single precision.
struct Vector2 {
  float x, y;
};
struct Vector3 {
  float x, y, z;
};
struct Quaternion {
  float x, y, z, w;
};

/// A String or a StringName: each is one pointer.
template <VariantType type>
class Text {
 public:
  explicit Text(const char* text) {
    const bool is_name = type == GDEXTENSION_VARIANT_TYPE_STRING_NAME;
    (is_name ? engine.string_name_new_with_utf8_chars : engine.string_new_with_utf8_chars)(&data_, text);
  }
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text() { engine.variant_get_ptr_destructor(type)(&data_); }
  void* native() { return &data_; }

 private:
  void* data_ = nullptr;
};
using String = Text<GDEXTENSION_VARIANT_TYPE_STRING>;
using StringName = Text<GDEXTENSION_VARIANT_TYPE_STRING_NAME>;

/// Laid out as Godot's own, so a pointer to one of those may be cast to this. All zeros is null.
///
/// A "native" pointer is one to the value inside, as Godot passes to a ptrcall: a double for a float, an
/// int64_t for an int, an Object* for an object, and so on.
class Variant {
 public:
  Variant() = default;
  /// A copy of a native value. For the type NIL, that is a Variant.
  Variant(VariantType type, const void* native);
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant& operator=(const Variant& other);
  ~Variant();

  /// A type's default value, or `from` converted to the type.
  static Variant of_type(VariantType type, const Variant* from = nullptr);
  static Variant of_object(Object* object) { return {GDEXTENSION_VARIANT_TYPE_OBJECT, &object}; }

  VariantType type() const { return engine.variant_get_type(this); }
  bool is_null() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }
  void* native() const;
  /// Null unless this holds an object that is still alive.
  Object* object() const;
  /// Null if there is no such property.
  Variant property(const char* name) const;
  /// Assigns this to a native value of the given type.
  void store(VariantType type, void* native) const;

 private:
  uint64_t opaque_[3] = {};
};

/// These take an Array or any packed array.
int64_t array_size(VariantType type, const void* array);
void resize_array(VariantType type, void* array, int64_t size);

/// The first item of a packed array; null if it is empty. The second form makes the items safe to write.
const void* packed_items(VariantType type, const void* array);
void* writable_packed_items(VariantType type, void* array);

const Variant& array_item(const void* array, int64_t index);

/// Prints to Godot's debugger, as push_error() does.
void report_error(const std::string& message);

}  // namespace skua::godot
