#include "methods.h"

#include <skua/math.h>

#include <cstring>
#include <deque>
#include <string_view>

#include "from_godot.h"
#include "instance.h"
#include "to_godot.h"
#include "types.h"

namespace skua::godot {
namespace {

/// More than any function has.
constexpr std::size_t max_parameters = 12;

struct Method {
  std::string name;  ///< With its class, for errors.
  Slot result;
  std::span<const Slot> parameters;
  GDExtensionClassMethodPtrCall run;
  const Function* function = nullptr;
  const Slot* field = nullptr;
};

/// Godot keeps a pointer to each.
std::deque<Method> methods;

/// What a call gives when its arguments cannot be read: the default result, with the status invalid.
void write_invalid(const Slot& slot, void* result) {
  constexpr Status invalid = Status::invalid;
  if (slot.kind == Kind::structure) slot.structure->construct(result);
  const Slot& first = slot.kind == Kind::structure ? slot.structure->fields[0] : slot;
  if (first.kind == Kind::enumerator && std::string_view(first.enumeration->name) == "Status")
    std::memcpy(result, &invalid, sizeof invalid);
}

void run_function(void* data, void* instance, const void* const* natives, void* native_result) {
  const Method& method = *static_cast<Method*>(data);
  Reader reader;
  Argument arguments[max_parameters];
  for (std::size_t i = 0; i < method.parameters.size(); ++i) {
    arguments[i] = reader.read_argument(method.parameters[i], natives[i]);
    // In a batch, a list of memories or a count follows the columns, and says how many rows there are.
    if (method.parameters[i].is_list) reader.require_rows(arguments[i].count, "memories");
    if (method.parameters[i].kind == Kind::int32 && !method.parameters[i].is_list)
      reader.require_rows(arguments[i].as<int32_t>(), "rows");
  }
  void* result = reader.allocate(item_size_of(method.result));
  if (reader.failed()) {
    report_error(method.name + ": " + reader.error());
    write_invalid(method.result, result);
  } else {
    method.function->call(instance == nullptr ? nullptr : static_cast<Instance*>(instance)->value(),
                          arguments, result);
    for (std::size_t i = 0; i < method.parameters.size(); ++i) {
      const Slot& parameter = method.parameters[i];
      if (parameter.is_list && parameter.is_output)
        write_list(parameter, arguments[i].data, arguments[i].count, const_cast<void*>(natives[i]));
    }
  }
  write_value(method.result, result, native_result);
}

void run_getter(void* data, void* instance, const void* const* /*natives*/, void* result) {
  static_cast<Instance*>(instance)->get(*static_cast<Method*>(data)->field, result);
}

void run_setter(void* data, void* instance, const void* const* natives, void* /*result*/) {
  static_cast<Instance*>(instance)->set(*static_cast<Method*>(data)->field, natives[0]);
}

void run_into_variant(const Method& method, void* instance, const void* const* natives, Variant& result) {
  void* data = const_cast<Method*>(&method);
  const VariantType type = variant_type_of(method.result);
  if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
    Object* reference = nullptr;
    method.run(data, instance, natives, &reference);
    if (reference != nullptr) result = Variant::of_object(reference);
    engine.ref_set_object(&reference, nullptr);
  } else if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
    method.run(data, instance, natives, &result);
  } else {
    result = Variant::of_type(type);
    method.run(data, instance, natives, result.native());
  }
}

/// A call whose argument types the script's compiler did not know. It checks them, and makes the typed call.
void run_with_variants(void* data, void* instance, const GDExtensionConstVariantPtr* variants,
                       GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Method& method = *static_cast<Method*>(data);
  const auto most = static_cast<int32_t>(method.parameters.size());
  if (count > most) {
    *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, most};
    return;
  }
  Variant converted[max_parameters];
  Object* objects[max_parameters] = {};
  const void* natives[max_parameters] = {};
  for (int32_t i = 0; i < most; ++i) {
    const Slot& parameter = method.parameters[static_cast<std::size_t>(i)];
    const VariantType type = variant_type_of(parameter);
    if (i >= count && (!parameter.is_optional || parameter.is_list || method.field != nullptr)) {
      *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, i + 1};
      return;
    }
    const Variant* given = i < count ? static_cast<const Variant*>(variants[i]) : &converted[i];
    if (type != GDEXTENSION_VARIANT_TYPE_NIL && given->type() != type) {
      // The library would fill in a converted copy, which the script would never see.
      if ((parameter.is_output && parameter.is_list) ||
          engine.variant_can_convert_strict(given->type(), type) == 0) {
        *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, static_cast<int32_t>(type)};
        return;
      }
      converted[i] = Variant::of_type(type, given);
      given = &converted[i];
    }
    objects[i] = given->object();
    natives[i] = type == GDEXTENSION_VARIANT_TYPE_OBJECT ? &objects[i] : given->native();
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) natives[i] = given;
  }
  run_into_variant(method, instance, natives, *static_cast<Variant*>(result));
}

/// A slot as Godot describes one. It owns the strings that `info` points to.
class Description {
 public:
  explicit Description(const Slot& slot, bool is_saved = false)
      : name_(slot.name),
        class_name_(slot.is_list ? "" : class_name_of(slot).c_str()),
        hint_text_(hint_text_of(slot).c_str()),
        info{variant_type_of(slot), name_.native(),      class_name_.native(),
             hint_of(slot),         hint_text_.native(), usage_of(slot, is_saved)} {}

 private:
  // Values of Godot's PropertyHint and PropertyUsageFlags, which its C interface does not declare.
  enum Hint : uint32_t { no_hint = 0, range = 1, names = 2, flags = 6, resource_type = 17, array_type = 31 };
  enum Usage : uint32_t { saved_and_shown = 6, class_is_enum = 1 << 16, nil_is_variant = 1 << 17 };

  static Hint hint_of(const Slot& slot) {
    if (slot.is_list) return slot.kind == Kind::structure ? array_type : no_hint;
    if (slot.kind == Kind::curve || (slot.kind == Kind::structure && slot.structure->is_resource))
      return resource_type;
    if (slot.kind == Kind::axes) return flags;
    if (*slot.hint == '\0') return no_hint;
    return slot.kind == Kind::enumerator ? names : range;
  }
  static std::string hint_text_of(const Slot& slot) {
    const Hint hint = hint_of(slot);
    if (hint == array_type || hint == resource_type) return class_name_of(slot);
    return hint == flags ? "X,Y,Z" : slot.hint;
  }
  static uint32_t usage_of(const Slot& slot, bool is_saved) {
    return (is_saved ? saved_and_shown : 0U) | (slot.kind == Kind::enumerator ? class_is_enum : 0U) |
           (slot.kind == Kind::column ? nil_is_variant : 0U);
  }

  StringName name_;
  StringName class_name_;
  String hint_text_;

 public:
  GDExtensionPropertyInfo info;
};

GDExtensionClassMethodArgumentMetadata metadata_of(const Slot& slot) {
  return slot.kind == Kind::float64 && !slot.is_list ? GDEXTENSION_METHOD_ARGUMENT_METADATA_REAL_IS_DOUBLE
                                                     : GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE;
}

void register_method(const char* class_name, const std::string& name, Method method, uint32_t flags) {
  method.name = std::string(class_name) + "." + name;
  Method& kept = methods.emplace_back(std::move(method));
  std::deque<Description> descriptions;
  std::vector<GDExtensionPropertyInfo> parameters;
  std::vector<GDExtensionClassMethodArgumentMetadata> metadata;
  Variant null;
  std::vector<GDExtensionVariantPtr> defaults;
  for (const Slot& parameter : kept.parameters) {
    parameters.push_back(descriptions.emplace_back(parameter).info);
    metadata.push_back(metadata_of(parameter));
    if (kept.function != nullptr && parameter.is_optional && !parameter.is_list) defaults.push_back(&null);
  }
  Description result(kept.result);
  StringName method_name(name.c_str());
  const GDExtensionClassMethodInfo info{
      .name = method_name.native(),
      .method_userdata = &kept,
      .call_func = run_with_variants,
      .ptrcall_func = kept.run,
      .method_flags = flags,
      .has_return_value = static_cast<GDExtensionBool>(kept.result.kind != Kind::none),
      .return_value_info = &result.info,
      .return_value_metadata = metadata_of(kept.result),
      .argument_count = static_cast<uint32_t>(parameters.size()),
      .arguments_info = parameters.data(),
      .arguments_metadata = metadata.data(),
      .default_argument_count = static_cast<uint32_t>(defaults.size()),
      .default_arguments = defaults.data()};
  engine.classdb_register_extension_class_method(engine.library, StringName(class_name).native(), &info);
}

}  // namespace

void register_function(const char* class_name, const Function& function, bool is_static) {
  register_method(class_name, function.name,
                  {.result = function.result,
                   .parameters = function.parameters,
                   .run = run_function,
                   .function = &function},
                  is_static ? GDEXTENSION_METHOD_FLAG_STATIC : GDEXTENSION_METHOD_FLAG_NORMAL);
}

void register_property(const Structure& structure, const Slot& field) {
  const std::string setter = std::string("set_") + field.name;
  const std::string getter = std::string("get_") + field.name;
  register_method(structure.name, setter, {.parameters = {&field, 1}, .run = run_setter, .field = &field},
                  GDEXTENSION_METHOD_FLAG_NORMAL);
  register_method(structure.name, getter, {.result = field, .run = run_getter, .field = &field},
                  GDEXTENSION_METHOD_FLAG_CONST);
  const Description description(field, structure.is_resource);
  engine.classdb_register_extension_class_property(engine.library, StringName(structure.name).native(),
                                                   &description.info, StringName(setter.c_str()).native(),
                                                   StringName(getter.c_str()).native());
}

}  // namespace skua::godot
