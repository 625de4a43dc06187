// Which planet goes round which. A game does not say so; it is read from their motion.
#pragma once

#include <optional>

#include "navigation/navigator_state.h"

namespace skua::navigation_detail {

inline Vec3 acceleration_of(const Planet& planet) { return cross(planet.angular_velocity, planet.velocity); }

/// The acceleration that disturbs an orbit round `planet`: the pull of the other planets on a ship, less the
/// planet's own acceleration. `planet` must be an element of `planets`.
Vec3 perturbation_at(std::span<const Planet> planets, const Planet& planet, const OrbitState& state);

/// About the most that it is anywhere at a radius.
double greatest_tide(std::span<const Planet> planets, const Planet& planet, double radius);

/// The radius of a moon's Hill sphere, within which its own gravity outweighs its parent's tide.
double hill_radius(const Planet& moon, const Planet& parent);

/// In Hill radii. A wider orbit round a moon is soon pulled away by its parent.
inline constexpr double widest_orbit = 0.5;

/// The functions take and return indices into the planets.
class PlanetTree {
 public:
  explicit PlanetTree(std::span<const Planet> planets);

  /// The planet whose gravity alone explains this one's motion, or -1.
  [[nodiscard]] int64_t parent_of(int64_t index) const { return parents_[static_cast<std::size_t>(index)]; }
  [[nodiscard]] int64_t root_of(int64_t index) const;
  [[nodiscard]] bool is_one_system() const;
  /// Its Hill radius; max_double for a planet with no parent.
  [[nodiscard]] double reach_of(int64_t index) const;

  /// The planet that a ship is going round. A moon that it is only passing does not count, unless that is on
  /// the way to `goal`.
  [[nodiscard]] int64_t home_of(const OrbitState& ship, int64_t goal) const;

  /// Nothing if the two are the same, or in different systems.
  [[nodiscard]] std::optional<Hop> first_hop(int64_t home, int64_t goal) const;

  /// The child of `ancestor` that `index` is or belongs to, or -1.
  [[nodiscard]] int64_t branch_of(int64_t ancestor, int64_t index) const;

 private:
  [[nodiscard]] const Planet& at(int64_t index) const { return planets_[static_cast<std::size_t>(index)]; }

  std::span<const Planet> planets_;
  std::array<int64_t, max_planets> parents_{};
};

}  // namespace skua::navigation_detail
