#include "navigation/planet_tree.h"

namespace skua::navigation_detail {
namespace {

/// A parent is heavier than its moon, so following parents always ends.
int64_t find_parent(std::span<const Planet> planets, const Planet& moon) {
  // As a fraction of the parent's gravity. It allows for a moon whose motion is only roughly Keplerian.
  constexpr double max_mismatch = 0.05;

  for (const Planet& other : planets) {
    if (!(other.mu > moon.mu && moon.mu > 0)) continue;
    const Vec3 gravity = GravityField(&other, 1).acceleration(state_of(moon), 0);
    // A Planet gives only the part of its acceleration that turns it, so only that part is compared.
    const Vec3 mismatch =
        across(acceleration_of(moon) - acceleration_of(other) - gravity, unit(moon.velocity));
    if (acceleration_of(moon) != Vec3{} && length(mismatch) < max_mismatch * length(gravity))
      return &other - planets.data();
  }
  return -1;
}

}  // namespace

Vec3 perturbation_at(std::span<const Planet> planets, const Planet& planet, const OrbitState& state) {
  Vec3 sum = -acceleration_of(planet);
  for (const Planet& other : planets) {
    if (&other != &planet) sum += GravityField(&other, 1).acceleration(state, 0);
  }
  return sum;
}

// Along the line to another planet at a distance d, its pull changes by 2 mu / d³ for each unit of length.
double greatest_tide(std::span<const Planet> planets, const Planet& planet, double radius) {
  double tide = length(perturbation_at(planets, planet, state_of(planet)));
  for (const Planet& other : planets) {
    const double distance = length(other.position - planet.position);
    if (distance > radius) tide += 2 * (other.mu / distance / distance) * (radius / distance);
  }
  return tide;
}

double hill_radius(const Planet& moon, const Planet& parent) {
  return length(moon.position - parent.position) * cube_root(moon.mu / (3 * parent.mu));
}

PlanetTree::PlanetTree(std::span<const Planet> planets) : planets_(planets) {
  for (std::size_t i = 0; i < planets.size(); ++i) parents_[i] = find_parent(planets, planets[i]);
}

int64_t PlanetTree::root_of(int64_t index) const {
  while (parent_of(index) >= 0) index = parent_of(index);
  return index;
}

bool PlanetTree::is_one_system() const {
  return std::count(parents_.begin(), parents_.begin() + std::ssize(planets_), -1) == 1;
}

double PlanetTree::reach_of(int64_t index) const {
  return parent_of(index) < 0 ? max_double : hill_radius(at(index), at(parent_of(index)));
}

int64_t PlanetTree::branch_of(int64_t ancestor, int64_t index) const {
  while (index >= 0 && parent_of(index) != ancestor) index = parent_of(index);
  return index;
}

int64_t PlanetTree::home_of(const OrbitState& ship, int64_t goal) const {
  int64_t moon = -1;
  int64_t root = root_of(goal);
  double strongest = 0;
  for (int64_t i = 0; i < std::ssize(planets_); ++i) {
    const OrbitState relative = ship - state_of(at(i));
    const double distance = length(relative.position);
    if (parent_of(i) < 0) {
      const double gravity = at(i).mu / distance / distance;
      if (gravity > strongest) root = i;
      strongest = std::max(strongest, gravity);
    } else if (const double reach = reach_of(i); distance < reach && (moon < 0 || reach < reach_of(moon))) {
      const bool is_on_the_way = i == goal || branch_of(i, goal) >= 0;
      if (is_on_the_way || conic_of(relative, at(i).mu).apoapsis() < reach) moon = i;
    }
  }
  return moon >= 0 ? moon : root;
}

std::optional<Hop> PlanetTree::first_hop(int64_t home, int64_t goal) const {
  if (home == goal || root_of(home) != root_of(goal)) return {};
  if (const int64_t moon = branch_of(home, goal); moon >= 0) return Hop{home, moon, home};
  const int64_t parent = parent_of(home);
  const int64_t sibling = branch_of(parent, goal);
  return Hop{home, sibling >= 0 ? sibling : parent, parent};
}

}  // namespace skua::navigation_detail
