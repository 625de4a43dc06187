#include "tests/twins/mapping.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "skua/formation.h"
#include "skua/vector.h"

namespace skua::test::calls {
namespace {

template <typename Value>
Value& as(void* at) {
  return *static_cast<Value*>(at);
}

/// A 2D name, and what 3D calls the same thing. The 3D periapsis_angle is measured from the node, so is not
/// it.
constexpr std::pair<std::string_view, std::string_view> other_names[] = {
    {"angle", "heading"},       {"angle", "attitude"},   {"angle", "direction"},
    {"facing_angle", "facing"}, {"nose_angle", "nose"},  {"hull_angle", "forward"},
    {"frame_angle", "frame"},   {"clockwise", "normal"}, {"periapsis_angle", "periapsis_direction"}};

/// Whether a 2D number stands for a direction or an orientation, and not for a rotation about z.
bool is_angle(const Slot& in_2d) { return in_2d.name.ends_with("angle") || in_2d.name == "middle"; }

/// Fields that every 2D function takes to be the z axis.
bool is_plane_axis(const Type& type, const Slot& field) {
  return field.name == "plane_normal" || field.name == "circle_axis" || field.name == "hinge" ||
         (field.name == "up" && type.name == "Craft") ||
         (field.name == "world_up" && type.name == "FormationSettings") ||
         (field.name == "normal" && type.name == "ArcadeOrbit");
}

Typed field_of(std::span<const Slot> fields, const Slot& field, void* record) {
  auto* bytes = static_cast<std::byte*>(record);
  const bool is_array = field.passing == Passing::array;
  return {&field, bytes + field.offset,
          is_array ? as<int32_t>(bytes + fields[&field - fields.data() + 1].offset) : 0};
}

/// The items of a pointer's array or of a fixed array, or the value itself.
std::pair<std::byte*, std::size_t> items_of(const Typed& value) {
  if (value.slot->passing == Passing::array) return {as<std::byte*>(value.at), value.count};
  return {static_cast<std::byte*>(value.at), std::max<std::size_t>(value.slot->length, 1)};
}

std::string difference(double in_2d, double in_3d, const std::string& path) {
  return in_2d == in_3d ? ""
                        : "\n  " + path + ": " + testing::PrintToString(in_2d) + " in 2D, " +
                              testing::PrintToString(in_3d) + " in 3D";
}

std::string item_differences(const Slot& in_2d, std::byte* a, const Slot& in_3d, std::byte* b,
                             const std::string& path) {
  const Type& type = *in_2d.type;
  if (in_3d.type->name == "Vec3" && type.kind == Kind::flag)
    return difference(as<bool>(a), as<Vec3>(b).z < 0, path);
  if (in_3d.type->name == "Vec3" && type.kind == Kind::real) {
    if (!is_angle(in_2d)) return difference(as<double>(a), as<Vec3>(b).z, path);
    // An angle that is handed back unchanged has not been through a vector, and so has not been rounded.
    const double angle = angle_of(vec2(as<Vec3>(b)));
    return std::fabs(wrap_angle(as<double>(a) - angle)) < 1e-14 ? "" : difference(as<double>(a), angle, path);
  }
  if (in_3d.type->name == "Quat")
    return difference(as<double>(a), angle_of(vec2(rotate(as<Quat>(b), {1, 0, 0}))), path);
  if (type.kind == Kind::real) return difference(as<double>(a), as<double>(b), path);
  if (type.kind != Kind::record || type.is_memory())
    return std::memcmp(a, b, type.size) == 0 ? "" : "\n  " + path + " differs";

  std::string found;
  for (const Slot& field : type.fields) {
    const Slot* other = counterpart_of(field, in_3d.type->fields);
    const std::string field_path = path + "." + std::string(field.name);
    found += other == nullptr ? "\n  " + field_path + " has no 3D counterpart"
                              : differences(field_of(type.fields, field, a),
                                            field_of(in_3d.type->fields, *other, b), field_path);
  }
  return found;
}

}  // namespace

const Slot* counterpart_of(const Slot& in_2d, std::span<const Slot> candidates) {
  for (const auto& [name_2d, name_3d] : other_names)
    for (const Slot& candidate : candidates)
      if (in_2d.name == name_2d && candidate.name == name_3d) return &candidate;
  for (const Slot& candidate : candidates)
    if (candidate.name == in_2d.name) return &candidate;
  return nullptr;
}

void Lifter::lift(const Typed& in_2d, const Typed& in_3d) {
  const auto [from, count] = items_of(in_2d);
  const std::size_t size = in_3d.slot->type->size;
  if (in_3d.slot->passing == Passing::array) as<void*>(in_3d.at) = allocate(count * size);
  std::byte* to = items_of(in_3d).first;
  for (std::size_t i = 0; i < count; ++i)
    lift_item(*in_2d.slot, from + i * in_2d.slot->type->size, *in_3d.slot, to + i * size);
}

void Lifter::lift_item(const Slot& in_2d, std::byte* from, const Slot& in_3d, std::byte* to) {
  const Type& type = *in_2d.type;
  if (type.kind == Kind::flag && in_3d.type->name == "Vec3") {
    as<Vec3>(to) = {0, 0, as<bool>(from) ? -1.0 : 1.0};
  } else if (type.kind == Kind::real && in_3d.type->name == "Quat") {
    as<Quat>(to) = rotation({0, 0, as<double>(from)});
  } else if (type.kind == Kind::real && in_3d.type->name == "Vec3") {
    const double number = as<double>(from);
    const double about_x_and_y = in_2d.name == "inertia" ? number : 0;
    as<Vec3>(to) = is_angle(in_2d) ? vec3(direction_at(number)) : Vec3{about_x_and_y, about_x_and_y, number};
  } else if (type.name == "FormationShape" && as<FormationShape>(from) == FormationShape::sphere) {
    as<FormationShape>(to) = FormationShape::ring;
  } else if (type.kind != Kind::record) {
    std::memcpy(to, from, type.size);
  } else {
    in_3d.type->set_defaults(to);
    for (const Slot& field : type.fields) {
      const Slot* other = counterpart_of(field, in_3d.type->fields);
      ASSERT_NE(other, nullptr) << type.name << "." << field.name << " has no 3D counterpart";
      lift(field_of(type.fields, field, from), field_of(in_3d.type->fields, *other, to));
    }
    for (const Slot& field : in_3d.type->fields)
      if (is_plane_axis(*in_3d.type, field)) as<Vec3>(to + field.offset) = {0, 0, 1};
  }
}

std::string differences(const Typed& in_2d, const Typed& in_3d, const std::string& path) {
  const auto [a, count] = items_of(in_2d);
  std::byte* b = items_of(in_3d).first;
  std::string found;
  for (std::size_t i = 0; i < count; ++i) {
    found += item_differences(*in_2d.slot, a + i * in_2d.slot->type->size, *in_3d.slot,
                              b + i * in_3d.slot->type->size,
                              count > 1 ? path + "[" + std::to_string(i) + "]" : path);
  }
  return found;
}

}  // namespace skua::test::calls
