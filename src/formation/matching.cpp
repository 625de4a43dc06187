// The Hungarian algorithm finds the matching with the least sum of squared distances. Squares share the
// travel out, so that a column closes a gap by all moving up, and not by its last ship passing the others.
// They also give the same matching however far the whole fleet has fallen behind.
//
// In a plane, two such paths can still cross. By the triangle inequality, to swap the ends of two paths that
// cross makes them shorter in all, so a run of such swaps ends, with no crossing left.
#include "formation/matching.h"

#include <utility>

#include "math/validate.h"

namespace skua::formation_detail {

void Matching::set_points(std::size_t index, Vec3 ship, Vec3 place) {
  std::size_t array = ships;
  for (const double part : {ship.x, ship.y, ship.z, place.x, place.y, place.z}) at(array++, index) = part;
}

std::size_t Matching::ship_at(std::size_t place) const { return static_cast<std::size_t>(at(owner, place)); }

/// Dijkstra's search for the cheapest chain of ships that move over to make room. Costs are reduced by the
/// dual values, which keeps them from being negative. The search starts from a spare place, numbered
/// `count_`.
void Matching::add_ship(std::size_t ship) {
  for (std::size_t place = 0; place <= count_; ++place) {
    at(slack, place) = max_double;
    at(visited, place) = 0;
  }
  std::size_t reached = count_;
  at(owner, reached) = static_cast<double>(ship);
  while (at(owner, reached) >= 0) {
    at(visited, reached) = 1;
    const std::size_t mover = ship_at(reached);
    std::size_t next = count_;
    for (std::size_t place = 0; place < count_; ++place) {
      if (at(visited, place) != 0) continue;
      const Vec3 path = point(places, place) - point(ships, mover);
      const double reduced_cost = dot(path, path) - at(ship_dual, mover) - at(place_dual, place);
      if (reduced_cost < at(slack, place)) {
        at(slack, place) = reduced_cost;
        at(parent, place) = static_cast<double>(reached);
      }
      if (next == count_ || at(slack, place) < at(slack, next)) next = place;
    }
    const double step = at(slack, next);
    for (std::size_t place = 0; place <= count_; ++place) {
      if (at(visited, place) != 0) {
        at(ship_dual, ship_at(place)) += step;
        at(place_dual, place) -= step;
      } else {
        at(slack, place) -= step;
      }
    }
    reached = next;
  }
  while (reached != count_) {
    const auto previous = static_cast<std::size_t>(at(parent, reached));
    at(owner, reached) = at(owner, previous);
    reached = previous;
  }
}

/// Solves first + a s = second + b t. Paths that are nearly parallel, or only touch at an end, do not count.
bool Matching::paths_cross(std::size_t first_place, std::size_t second_place) const {
  constexpr double tolerance = 1e-6;
  const Vec3 first = point(ships, ship_at(first_place));
  const Vec3 second = point(ships, ship_at(second_place));
  const Vec3 a = point(places, first_place) - first;
  const Vec3 b = point(places, second_place) - second;
  const Vec3 normal = cross(a, b);
  const double normal_squared = dot(normal, normal);
  if (!(normal_squared > tolerance * tolerance * dot(a, a) * dot(b, b))) return false;
  const double s = dot(cross(second - first, b), normal) / normal_squared;
  const double t = dot(cross(second - first, a), normal) / normal_squared;
  const auto is_inside = [](double share) { return share > tolerance && share < 1 - tolerance; };
  return is_inside(s) && is_inside(t) && length(first + a * s - second - b * t) < tolerance * length(a);
}

void Matching::uncross() {
  bool has_swapped = true;
  for (std::size_t pass = 0; pass < count_ && has_swapped; ++pass) {
    has_swapped = false;
    for (std::size_t first = 0; first < count_; ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        if (!paths_cross(first, second)) continue;
        std::swap(at(owner, first), at(owner, second));
        has_swapped = true;
      }
    }
  }
}

void Matching::solve() {
  for (std::size_t i = 0; i <= count_; ++i) {
    at(owner, i) = -1;
    at(ship_dual, i) = at(place_dual, i) = 0;
  }
  for (std::size_t ship = 0; ship < count_; ++ship) add_ship(ship);
  uncross();
}

}  // namespace skua::formation_detail
