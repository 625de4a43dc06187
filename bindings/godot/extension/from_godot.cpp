#include "from_godot.h"

#include <skua/math.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "instance.h"
#include "types.h"

namespace skua::godot {
namespace {

template <typename Value>
const Value& native_as(const void* native) {
  return *static_cast<const Value*>(native);
}

/// Godot may pass a null object as no pointer at all.
Object* object_in(const void* native) { return native == nullptr ? nullptr : native_as<Object*>(native); }

template <typename Value>
void put(void* to, Value value) {
  std::memcpy(to, &value, sizeof value);
}

template <typename Integer>
bool fits(int64_t number) {
  return number >= std::numeric_limits<Integer>::min() && number <= std::numeric_limits<Integer>::max();
}

}  // namespace

void* Reader::allocate(std::size_t size) { return blocks_.emplace_front(size / sizeof(uint64_t) + 1).data(); }

void Reader::fail(const Slot& slot, const std::string& cause) {
  if (!failed()) error_ = std::string(slot.name) + " " + cause;
}

Argument Reader::read_argument(const Slot& parameter, const void* native) {
  if (parameter.is_list) return read_list(parameter, native);
  if (parameter.kind == Kind::structure && parameter.is_output) {
    if (Instance* instance = Instance::of(object_in(native), *parameter.structure))
      return {instance->value()};
  }
  void* value = allocate(item_size_of(parameter));
  read_value(parameter, native, value);
  return {value};
}

void Reader::read_field(const Slot& field, const void* native, char* value) {
  char* to = value + field.offset;
  if (!field.is_list) return read_value(field, native, to);
  const Argument list = read_list(field, native);
  if (field.length == 0) {
    put(to, list.data);
    put(value + field.count_offset, list.count);
  } else if (list.count > field.length || (field.kind == Kind::byte && list.count != field.length)) {
    fail(field, "has " + std::to_string(list.count) + " items, but holds " + std::to_string(field.length));
  } else if (list.count > 0) {
    std::memcpy(to, list.data, item_size_of(field) * static_cast<std::size_t>(list.count));
  }
}

void Reader::read_value(const Slot& slot, const void* native, void* to) {
  switch (slot.kind) {
    case Kind::boolean:
      return put(to, native_as<GDExtensionBool>(native) != 0);
    case Kind::int32:
    case Kind::enumerator:
    case Kind::uint32: {
      const auto number = native_as<int64_t>(native);
      if (slot.kind == Kind::uint32 ? fits<uint32_t>(number) : fits<int32_t>(number))
        return put(to, static_cast<uint32_t>(number));
      return fail(slot, "cannot hold " + std::to_string(number) + ", as it has 32 bits");
    }
    case Kind::uint64:
      return put(to, native_as<int64_t>(native));
    case Kind::float64:
      return put(to, native_as<double>(native));
    case Kind::axes:
      for (int axis = 0; axis < 3; ++axis)
        static_cast<bool*>(to)[axis] = (native_as<int64_t>(native) >> axis & 1) != 0;
      return;
    case Kind::vec2:
      return put(to, vec2(native_as<Vector2>(native)));
    case Kind::vec3:
      return put(to, vec3(native_as<Vector3>(native)));
    case Kind::quat: {
      const auto& q = native_as<Quaternion>(native);
      return put(to, Quat{q.x, q.y, q.z, q.w});
    }
    case Kind::structure:
      return read_structure(slot, object_in(native), to);
    case Kind::curve:
      return put(to, read_curve(slot, object_in(native)));
    case Kind::column:
      return put(to, read_column(slot, native_as<Variant>(native)));
    default:
      return;
  }
}

void Reader::read_structure(const Slot& slot, Object* object, void* to) {
  const Structure& structure = *slot.structure;
  Instance* instance = Instance::of(object, structure);
  if (instance == nullptr) {
    structure.construct(to);
    if (object != nullptr || !slot.is_optional)
      fail(slot, std::string(slot.is_list ? "must hold only " : "must be a ") + structure.name +
                     (object == nullptr ? ", not null" : ""));
    return;
  }
  std::memcpy(to, instance->value(), structure.size);
  for (const Slot& field : structure.fields) {
    const Variant* held = instance->held(field);
    if (held == nullptr) {
      if (field.kind == Kind::column && !field.is_optional) fail(field, "is required");
      continue;
    }
    Object* held_object = held->object();
    const void* native = held->type() == GDEXTENSION_VARIANT_TYPE_OBJECT ? &held_object : held->native();
    read_field(field, field.kind == Kind::column ? held : native, static_cast<char*>(to));
  }
}

Argument Reader::read_list(const Slot& slot, const void* array) {
  const VariantType type = variant_type_of(slot);
  const auto count = static_cast<int32_t>(std::min<int64_t>(array_size(type, array), INT32_MAX));
  if (slot.kind != Kind::structure && slot.kind != Kind::vec2 && slot.kind != Kind::vec3) {
    // Numbers are laid out alike on both sides.
    void* items = slot.is_output ? writable_packed_items(type, const_cast<void*>(array))
                                 : const_cast<void*>(packed_items(type, array));
    return {items, count};
  }
  const std::size_t size = item_size_of(slot);
  auto* items = static_cast<char*>(allocate(size * static_cast<std::size_t>(count)));
  const void* vectors = slot.kind == Kind::structure ? nullptr : packed_items(type, array);
  for (int32_t i = 0; i < count; ++i) {
    char* to = items + size * static_cast<std::size_t>(i);
    if (slot.kind == Kind::vec2) put(to, vec2(static_cast<const Vector2*>(vectors)[i]));
    if (slot.kind == Kind::vec3) put(to, vec3(static_cast<const Vector3*>(vectors)[i]));
    if (slot.kind == Kind::structure) read_structure(slot, array_item(array, i).object(), to);
  }
  return {items, count};
}

/// Reads the points as Godot saves them: a position, two tangents and two editing modes each.
Curve Reader::read_curve(const Slot& slot, Object* object) {
  if (object == nullptr) return {};
  const Variant data = Variant::of_object(object).property("_data");
  constexpr int64_t items_per_point = 5;
  const bool is_array = data.type() == GDEXTENSION_VARIANT_TYPE_ARRAY;
  const int64_t count = is_array ? array_size(data.type(), data.native()) / items_per_point : 0;
  auto* keys = static_cast<CurveKey*>(allocate(sizeof(CurveKey) * static_cast<std::size_t>(count)));
  bool is_curve = is_array;
  for (int64_t i = 0; i < count && is_curve; ++i) {
    const Variant* point = &array_item(data.native(), i * items_per_point);
    is_curve = point[0].type() == GDEXTENSION_VARIANT_TYPE_VECTOR2 &&
               point[1].type() == GDEXTENSION_VARIANT_TYPE_FLOAT && point[2].type() == point[1].type();
    if (!is_curve) break;
    // A tangent is infinite only beside a vertical segment, which has no width for it to shape.
    const auto slope = [](const Variant& tangent) {
      const auto number = native_as<double>(tangent.native());
      return std::isfinite(number) ? number : 0;
    };
    const auto& position = native_as<Vector2>(point[0].native());
    keys[i] = {position.x, position.y, CurveShape::smooth, slope(point[1]), slope(point[2])};
  }
  if (!is_curve) fail(slot, "must be a Curve");
  return {keys, static_cast<int32_t>(count)};
}

/// A packed array is used in place. For an input, one number or vector is shared by every row.
Column Reader::read_column(const Slot& slot, const Variant& variant) {
  const VariantType type = variant.type();
  const auto column = [&](bool is_array, int32_t axis_count, NumberType number_type) -> Column {
    if (slot.holds_vectors != (axis_count > 1) || (slot.is_output && !is_array)) return {};
    const int64_t number_size = number_type == NumberType::float32 ? sizeof(float) : sizeof(double);
    Column result{variant.native(), 0, 0, number_type, axis_count == 2 ? 2 : 0};
    if (!is_array) return result;
    if (const int64_t rows = array_size(type, variant.native()); rows < fewest_rows_) {
      fewest_rows_ = rows;
      shortest_column_ = &slot;
    }
    void* items = slot.is_output ? writable_packed_items(type, variant.native())
                                 : const_cast<void*>(packed_items(type, variant.native()));
    // An empty array is a column too, of no rows.
    if (items != nullptr) result.data = items;
    result.stride = number_size * axis_count;
    return result;
  };
  Column result;
  switch (type) {
    case GDEXTENSION_VARIANT_TYPE_FLOAT:
      result = column(false, 1, NumberType::float64);
      break;
    case GDEXTENSION_VARIANT_TYPE_VECTOR2:
      result = column(false, 2, NumberType::float32);
      break;
    case GDEXTENSION_VARIANT_TYPE_VECTOR3:
      result = column(false, 3, NumberType::float32);
      break;
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY:
      result = column(true, 1, NumberType::float32);
      break;
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY:
      result = column(true, 1, NumberType::float64);
      break;
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY:
      result = column(true, 2, NumberType::float32);
      break;
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY:
      result = column(true, 3, NumberType::float32);
      break;
    default:
      break;
  }
  if (result.data == nullptr) {
    const std::string item = slot.holds_vectors ? "vector" : "float";
    fail(slot,
         "must be a packed array of " + item + "s" + (slot.is_output ? "" : ", or one " + item + " for all"));
  }
  return result;
}

void Reader::require_rows(int32_t count, const char* noun) {
  if (fewest_rows_ < count)
    fail(*shortest_column_,
         "has " + std::to_string(fewest_rows_) + " items for " + std::to_string(count) + " " + noun);
}

}  // namespace skua::godot
