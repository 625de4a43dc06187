#include "tests/calls/spoil.h"

#include <array>
#include <cstdio>
#include <limits>

namespace skua::test::calls {
namespace {

using Limits = std::numeric_limits<double>;

/// Around the ends of doubles and floats, of their squares and cubes, and of what the library accepts.
constexpr std::array factors{1e300, 1e-300, 1e150,  1e-150, 9e99, 2e-100, 1e97, 1e-97,
                             1e60,  1e-60,  1e37,   1e-37,  1e28, 1e-28,  1e18, 1e-18,
                             1e9,   1e-9,   1e-320, 1e4,    1e-4, 30.0,   0.03};
constexpr std::array specials{Limits::quiet_NaN(),
                              Limits::infinity(),
                              Limits::max(),
                              Limits::denorm_min(),
                              Limits::min(),
                              0.0,
                              0.0,
                              1.0,
                              pi,
                              pi / 2};

std::string shown(double value) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%g", value);
  return digits.data();
}

double hard_number(Dice& dice) {
  const double size = dice.byte() % 2 == 0 ? dice.one_of(specials) : dice.one_of(factors);
  return dice.byte() % 4 == 3 ? -size : size;
}

std::string replace_number(Scene& scene, Dice& dice) {
  if (scene.places().numbers.empty()) return {};
  const Place& place = dice.one_of(scene.places().numbers);
  place.set_number(hard_number(dice));
  return place.path + " = " + shown(place.number());
}

std::string replace_step(Scene& scene, Dice& dice) {
  for (const Place& place : scene.places().numbers) {
    if (place.path != "dt") continue;
    place.set_number(dice.byte() % 4 == 0 ? 0 : dice.one_of(factors));
    return "dt = " + shown(place.number());
  }
  return replace_number(scene, dice);
}

std::string scale_world(Scene& scene, Dice& dice) {
  const double factor = dice.one_of(factors);
  for (const Place& place : scene.places().numbers)
    if (place.number() != 0) place.set_number(place.number() * std::pow(factor, place.length_power));
  return "lengths times " + shown(factor);
}

/// Scales a vector, a struct, an argument or everything.
std::string scale_part(Scene& scene, Dice& dice) {
  if (scene.places().numbers.empty()) return {};
  std::string start = dice.one_of(scene.places().numbers).path;
  for (std::size_t up = dice.byte() % 4 == 3 ? 2 : 1; up > 0; --up) {
    const std::size_t last = start.find_last_of(".[");
    start.resize(last == std::string::npos ? 0 : last);
  }
  const double factor = dice.byte() % 8 == 0 ? 0 : dice.one_of(factors);
  for (const Place& place : scene.places().numbers)
    if (place.path.starts_with(start)) place.set_number(place.number() * factor);
  return start + "* times " + shown(factor);
}

/// Coincident points, and parallel or opposite directions.
std::string align_vectors(Scene& scene, Dice& dice) {
  if (scene.places().vectors.empty()) return {};
  const Place& changed = dice.one_of(scene.places().vectors);
  const Place& model = dice.one_of(scene.places().vectors);
  const double factor = dice.one_of(std::array{1.0, -1.0, 1 + 1e-15, -3.0, 0.0});
  changed.set_vector(model.vector() * factor);
  return changed.path + " = " + model.path + " times " + shown(factor);
}

/// Every position the same, or every velocity, and so on.
std::string make_namesakes_alike(Scene& scene, Dice& dice) {
  if (scene.places().numbers.empty()) return {};
  const auto field_of = [](const Place& place) {
    return std::string_view(place.path).substr(place.path.rfind('.') + 1);
  };
  const bool of_vectors = dice.byte() % 4 != 0 && !scene.places().vectors.empty();
  const std::vector<Place>& places = of_vectors ? scene.places().vectors : scene.places().numbers;
  const Place& model = dice.one_of(places);
  for (const Place& place : places)
    if (field_of(place) == field_of(model) && place.size == model.size)
      std::memmove(place.at, model.at, model.size);
  return "all like " + model.path;
}

/// Every vector along one axis, so that each is parallel or opposite to each other.
std::string put_on_a_line(Scene& scene, Dice& dice) {
  const Vec3 line = dice.one_of(std::array<Vec3, 4>{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.6, 0.8, 0}}});
  const bool spares_up = dice.byte() % 2 == 0;
  for (const Place& place : scene.places().vectors) {
    if (place.path.ends_with("inertia") || (spares_up && place.path.ends_with("up"))) continue;
    place.set_vector(line * std::copysign(length(place.vector()), place.vector().x));
  }
  const double angle = angle_of(vec2(line)) - (dice.byte() % 2 == 0 ? pi : 0);
  for (const Place& place : scene.places().numbers)
    if (place.path.ends_with(".angle")) place.set_number(angle);
  return "all on one line";
}

std::string replace_whole(Scene& scene, Dice& dice) {
  const Places& places = scene.places();
  const auto replace = [&](const std::vector<Place>& list, auto value_for) -> std::string {
    if (list.empty()) return {};
    const Place& place = dice.one_of(list);
    place.set(value_for(place));
    return place.path + " = " +
           (&list == &places.flags ? "its opposite" : std::to_string(place.get<int32_t>()));
  };
  constexpr std::array wild{-1, INT32_MIN, INT32_MAX, 99, 1001};
  switch (dice.byte() % 4) {
    case 0:
      return replace(places.wholes, [&](const Place&) {
        return dice.byte() % 2 == 0 ? dice.one_of(wild) : static_cast<int32_t>(dice.below(18));
      });
    case 1:
      return replace(places.choices, [&](const Place&) { return dice.one_of(wild); });
    case 2:
      return replace(places.flags, [](const Place& place) { return !place.get<bool>(); });
    default:
      return replace(places.counts, [&](const Place& place) {
        const int32_t count = place.get<int32_t>();
        return std::min(count, dice.one_of(std::array{0, 1, std::max(count, 0) - 1, -1, INT32_MIN}));
      });
  }
}

std::string withhold(Scene& scene, Dice& dice) {
  if (scene.function().scratch_counter != nullptr && dice.byte() % 2 == 0) {
    scene.stint_scratch(dice.byte() % 2 == 0 ? 1 : 1 << 30);
    return "too little scratch";
  }
  if (scene.places().pointers.empty()) return {};
  const Place& place = dice.one_of(scene.places().pointers);
  place.set<void*>(nullptr);
  return place.path + " = null";
}

/// Fills a memory or a grid with noise, as one that was never cleared is; or damages a word of it.
std::string damage_state(Scene& scene, Dice& dice) {
  std::span<std::byte> bytes = std::as_writable_bytes(scene.grid());
  if (!scene.places().memories.empty()) {
    const Place& memory = dice.one_of(scene.places().memories);
    bytes = {memory.at, memory.size};
  }
  if (bytes.empty()) return {};
  scene.rest_writer();
  scene.note_damage();
  Random noise{dice.byte()};
  const std::size_t kind = dice.byte() % 4;
  if (kind < 2) {
    for (std::byte& byte : bytes.subspan(8 * kind)) byte = static_cast<std::byte>(random_share(noise) * 256);
    return kind == 0 ? "state of noise" : "state of noise behind its tag";
  }
  const std::size_t word = dice.below(bytes.size() / 8);
  const Place place{{}, &bytes[8 * word], sizeof(double)};
  place.set(hard_number(dice));
  if (kind == 3) place.set(dice.one_of(std::array<int64_t, 4>{-1, INT32_MAX, 1000, 0x3000'0000'3000}));
  return "word " + std::to_string(word) +
         " of the state = " + (kind == 3 ? std::to_string(place.get<int64_t>()) : shown(place.number()));
}

}  // namespace

std::string spoil(Scene& scene, Dice& dice) {
  static constexpr std::array ways{replace_number, replace_number,       replace_number, replace_number,
                                   replace_step,   scale_world,          scale_part,     scale_part,
                                   align_vectors,  make_namesakes_alike, put_on_a_line,  replace_whole,
                                   withhold,       damage_state};
  return dice.one_of(ways)(scene, dice);
}

}  // namespace skua::test::calls
