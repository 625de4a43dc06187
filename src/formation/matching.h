// Matches ships to places, so that their straight paths are short and do not cross.
#pragma once

#include <span>

#include "skua/math.h"

namespace skua::formation_detail {

/// Points and a matching, in the caller's scratch. Indices are stored as doubles, which hold them exactly.
class Matching {
 public:
  /// Doubles of scratch for each ship, and for one more.
  static constexpr std::size_t array_count = 12;

  Matching(std::size_t count, std::span<double> scratch) : count_(count), scratch_(scratch) {}

  /// Sets one ship's position, and one place's. They should be about 1 in size, so that squares are safe.
  void set_points(std::size_t index, Vec3 ship, Vec3 place);

  void solve();

  /// After solve(), the ship that takes a place.
  [[nodiscard]] std::size_t ship_at(std::size_t place) const;

 private:
  /// The arrays. The first three and the next three hold the x, y and z of the ships and of the places.
  enum Array : std::size_t {
    ships = 0,
    places = 3,
    owner = 6,
    ship_dual,
    place_dual,
    slack,
    parent,
    visited
  };

  [[nodiscard]] double& at(std::size_t array, std::size_t index) const {
    return scratch_[array * (count_ + 1) + index];
  }
  [[nodiscard]] Vec3 point(Array array, std::size_t index) const {
    return {at(array, index), at(array + 1, index), at(array + 2, index)};
  }
  void add_ship(std::size_t ship);
  [[nodiscard]] bool paths_cross(std::size_t first_place, std::size_t second_place) const;
  void uncross();

  std::size_t count_;
  std::span<double> scratch_;
};

}  // namespace skua::formation_detail
