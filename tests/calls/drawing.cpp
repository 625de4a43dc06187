// How a scene draws its arguments.
#include <algorithm>

#include "skua/batch.h"
#include "tests/calls/ordinary.h"
#include "tests/calls/scene.h"

namespace skua::test::calls {
namespace {

/// Enough for the widest vectors, and some left over.
constexpr int32_t batch_rows = 35;

/// Arrays of these say in their headers what becomes of an item that is not a number.
bool is_passed_over(const Function& function, const Type& item) {
  for (const std::string_view name :
       {"Obstacle", "Opponent", "Threat", "Contact", "Danger", "Sphere", "CurveKey", "Firing", "Attacker",
        "AssignTarget", "Assignment", "Shape", "Probe"})
    if (item.name.starts_with(name)) return true;
  const bool is_height = function.name.starts_with("keep_clear_of_level") && item.kind == Kind::real;
  return is_height || function.name.starts_with("build_grid");
}

bool is_firing(const Type& type) { return type.name.starts_with("Firing"); }

bool is_axis(std::string_view name) {
  return name.ends_with("normal") || name.ends_with(".up") || name == "CircleSettings.axis" ||
         name.ends_with("angular_velocity");
}

}  // namespace

/// A value to draw.
struct Scene::Site {
  const Type* type = nullptr;
  std::byte* at = nullptr;
  std::string path;
  std::string name;  ///< As ordinary_for() takes it.
  int index = 0;     ///< In the nearest array.
  bool may_be_zero = false;
  bool is_input = true;
  bool is_output = false;
  bool is_passed_over = false;

  [[nodiscard]] Place place(std::size_t size) const {
    const Ordinary* ordinary = ordinary_for(name);
    return {path, at, size, ordinary != nullptr ? ordinary->length_power : 0, is_passed_over};
  }

  [[nodiscard]] Site item(int number, std::size_t stride) const {
    Site site = *this;
    site.at += number * stride;
    site.path += "[" + std::to_string(number) + "]";
    site.index = number;
    return site;
  }

  void note_number(Places& places, std::size_t size) const {
    if (is_input) places.numbers.push_back(place(size));
    if (is_output) places.outputs.push_back(place(size));
  }
};

Scene::Scene(const Function& function, uint64_t seed) : function_(function), draws_(seed) {
  is_flat_ = draws_.chance(0.25) || function.name.ends_with("_2d");
  item_count_ = 1 + draws_.below(3);
  arguments_ = add_arguments(function);
  if (function.writers.empty()) return;
  writer_ = function.writers[draws_.below(static_cast<int>(function.writers.size()))];
  writer_arguments_ = add_arguments(*writer_);
}

std::byte* Scene::new_block(std::size_t size, bool is_state) {
  return blocks_.emplace_back(Block{std::vector<std::byte>(size), {}, is_state}).bytes.data();
}

/// Returns a list of their addresses. A function and its writer share those of the same name and type.
std::byte* Scene::add_arguments(const Function& function) {
  const std::span<const Slot> slots = function.parameters;
  std::byte* list = new_block(slots.size() * sizeof(void*), false);
  for (std::size_t i = 0; i < slots.size(); i += slots[i].passing == Passing::array ? 2 : 1) {
    const Slot& slot = slots[i];
    const bool is_array = slot.passing == Passing::array;
    const bool is_scratch = is_array && slot.type->kind == Kind::real;
    const bool is_state = slot.passing == Passing::reference && (!slot.is_const || slot.type->is_memory());
    const std::string name(is_scratch ? "scratch" : slot.name);
    std::byte*& value = shared_[name + " " + std::string(slot.type->name)];
    if (value == nullptr) {
      value = new_block(is_array ? 2 * sizeof(void*) : slot.type->size, is_state);
      const Site site{.at = value,
                      .path = name,
                      .name = std::string(function.name) + "." + name,
                      .is_passed_over = &function != &function_};
      if (name == "row_count") {
        places_.counts.emplace_back(Place{name, value}).set(batch_rows);
      } else if (!is_scratch) {
        draw_slot(slot, site, is_array ? value + sizeof(void*) : nullptr);
      }
    }
    const Place address{name, list + i * sizeof(void*)};
    address.set(value);
    if (is_array) Place{name, address.at + sizeof(void*)}.set(value + sizeof(void*));
    if (function.is_c && slot.passing == Passing::reference) places_.pointers.push_back(address);
  }
  return list;
}

void Scene::draw_slot(const Slot& slot, Site site, std::byte* count) {
  site.type = slot.type;
  site.may_be_zero = slot.may_be_zero;
  if (slot.passing == Passing::array) return draw_array(slot, site, count);
  if (slot.length == 0) return draw(site);
  for (int i = 0; i < static_cast<int>(slot.length); ++i) draw(site.item(i, slot.type->size));
}

void Scene::draw_array(const Slot& slot, const Site& site, std::byte* count) {
  const Type& type = *slot.type;
  int32_t length = slot.is_const ? item_count_ : 40;
  if (type.name.starts_with("Thruster") || is_firing(type)) length = 3 * item_count_;
  if (type.name.ends_with("Odds") || type.name == "Assignment") length = item_count_;
  if (type.is_memory()) length = batch_rows;
  Site first = site;
  first.at = new_block(length * type.size, type.is_memory() || is_firing(type) || type.name == "Assignment");
  first.is_input = slot.is_const || type.name == "Assignment" || type.is_memory() || is_firing(type);
  first.is_output = !slot.is_const;
  first.is_passed_over = site.is_passed_over || is_passed_over(function_, type);
  places_.pointers.emplace_back(Place{site.path, site.at}).set(first.at);
  places_.counts.emplace_back(Place{"the count of " + site.path, count}).set(length);
  for (int i = 0; i < length; ++i) draw(first.item(i, type.size));
}

/// Every column has room for vectors; one of numbers uses their x.
void Scene::draw_column(const Site& site) {
  const bool is_narrow = draws_.chance(0.3);
  const std::size_t size = is_narrow ? sizeof(float) : sizeof(double);
  Site first = site;
  first.at = new_block(size * 3 * batch_rows, false);
  first.is_output = site.name.find("Outputs") != std::string::npos;
  first.is_input = !first.is_output;
  for (int i = 0; i < 3 * batch_rows; ++i) {
    const Site cell = first.item(i, size);
    cell.note_number(places_, size);
    if (cell.is_input)
      cell.place(size).set_number(draw_number(cell, 0) * (i % 3 != 0 && draws_.chance(0.5) ? -1 : 1));
  }
  site.place(0).set(Column{first.at, static_cast<int64_t>(3 * size), 0,
                           is_narrow ? NumberType::float32 : NumberType::float64, is_flat_ ? 2 : 0});
  places_.pointers.push_back({site.path, site.at + offsetof(Column, data)});
  places_.choices.push_back({site.path + ".type", site.at + offsetof(Column, type)});
  places_.choices.push_back({site.path + ".axis_count", site.at + offsetof(Column, axis_count)});
}

double Scene::draw_number(const Site& site, double usual) {
  if (!site.is_input || site.is_output) return usual;
  const Ordinary* known = ordinary_for(site.name);
  if (known == nullptr && usual != 0) return usual * (draws_.chance(0.5) ? 1 : draws_.between(0.5, 1));
  const Ordinary ordinary = known != nullptr ? *known : Ordinary{};
  if (draws_.chance(ordinary.zero_share) || (site.may_be_zero && usual == 0 && draws_.chance(0.4))) return 0;
  return draws_.between(ordinary.low, ordinary.high) + (ordinary.ascends ? site.index : 0);
}

void Scene::draw_vector(const Site& site) {
  const Place place = site.place(site.type->size);
  const bool is_planar = is_flat_ || site.type->name == "Vec2";
  if (site.type->name == "Quat") {
    place.set(draws_.attitude());
  } else if (site.name.ends_with("inertia") || site.name.ends_with("size") ||
             site.name.ends_with("stray_force") || site.name.starts_with("Envelope")) {
    place.set_vector({draw_number(site, 0), draw_number(site, 0), draw_number(site, 0)});
  } else {
    const Vec3 direction = is_flat_ && is_axis(site.name) && site.type->name == "Vec3"
                               ? Vec3{0, 0, 1}
                               : draws_.direction(is_planar);
    const bool is_unit = length(place.vector()) == 1;
    place.set_vector(direction * (is_unit ? 1 : draw_number(site, 0)));
  }
  if (site.is_input) places_.vectors.push_back(place);
  for (const Slot& axis : site.type->fields) {
    Site part = site;
    part.at += axis.offset;
    part.path += "." + std::string(axis.name);
    part.note_number(places_, sizeof(double));
  }
}

void Scene::draw(const Site& site) {
  const Type& type = *site.type;
  const Place place = site.place(type.size);
  const bool is_outermost = site.path.find('.') == std::string::npos || site.path.ends_with(']');
  if (type.kind == Kind::record && is_outermost) type.set_defaults(site.at);
  if (type.is_memory()) return places_.memories.push_back(place);
  if (type.is_vector()) return draw_vector(site);
  if (type.name == "Column") return draw_column(site);
  for (std::size_t i = 0; i < type.fields.size(); i += type.fields[i].passing == Passing::array ? 2 : 1) {
    const Slot& slot = type.fields[i];
    Site field = site;
    field.at += slot.offset;
    field.path += "." + std::string(slot.name);
    field.name = std::string(type.name) + "." + std::string(slot.name);
    draw_slot(slot, field, slot.passing == Passing::array ? site.at + type.fields[i + 1].offset : nullptr);
  }
  if (type.kind == Kind::real) {
    place.set(draw_number(site, place.get<double>()));
    site.note_number(places_, sizeof(double));
  }
  if (!site.is_input) return;
  if (type.kind == Kind::wide) place.set(static_cast<uint64_t>(draws_.below(1 << 30)));
  if (type.kind == Kind::flag) places_.flags.emplace_back(place).set(draws_.chance(0.7) == place.get<bool>());
  if (type.kind == Kind::choice) {
    const bool is_usual = draws_.chance(0.3) || type.name == "Status";
    places_.choices.emplace_back(place).set<int32_t>(is_usual ? 0 : draws_.below(type.choice_count));
  }
  if (type.kind == Kind::whole && site.name.ends_with(".size")) return places_.choices.push_back(place);
  if (type.kind == Kind::whole) {
    places_.wholes.push_back(place);
    if (const Ordinary* known = ordinary_for(site.name); known != nullptr && known->length_power == 0) {
      place.set(static_cast<int32_t>(draws_.between(known->low, known->high)) +
                (known->ascends ? site.index : 0));
    } else if (place.get<int32_t>() == 0) {
      place.set<int32_t>(draws_.below(item_count_));
    }
  }
}

}  // namespace skua::test::calls
