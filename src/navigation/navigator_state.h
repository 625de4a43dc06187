// What an OrbitMemory holds. Every field is a multiple of 8 bytes wide, so there is no padding.
#pragma once

#include "navigation/order_key.h"
#include "navigation/route.h"
#include "pilot/response.h"
#include "skua/navigation.h"

namespace skua::navigation_detail {

/// The most families of routes that one order searches, one after another.
inline constexpr int64_t max_families = 4;

enum class Stage : int64_t {
  fresh,     ///< Check whether the order is met, and start planning if not.
  planning,  ///< Coasting while the search runs.
  flying,    ///< Following the route.
  holding,   ///< The order is met.
  waiting,   ///< No route was found; coasting for a while before trying again.
  rescuing,  ///< Pulling up from the ground.
};

/// What a route's timing depends on, other than the ship's position and velocity.
struct PlanAssumptions {
  double acceleration = 0;
  double turn_time = 0;
  double mu = 0;
};

/// What is known of the ship, which lasts from one order to the next.
struct Learned {
  pilot_detail::Response response;
  // On the last tick.
  double delay = 0;       ///< Seconds by which the ship was predicted.
  Vec3 velocity;          ///< Of the predicted ship.
  Vec3 expected_delta_v;  ///< Of the burn that it was told to make.
};

struct NavigatorState {
  static constexpr uint64_t current_tag = 0x6e61766967000003;

  uint64_t tag = current_tag;
  Learned learned;
  OrderKey order;       ///< As it was first given.
  OrderKey last_order;  ///< As it was given on the last tick.
  Stage stage = Stage::fresh;
  int64_t mode = 0;           ///< Each kind of order gives this its own meaning.
  int64_t rescue_planet = 0;  ///< The index of the planet that the ship is pulling up from.
  double order_age = 0;       ///< Seconds since the order was first given.
  double clock = 0;           ///< Seconds since planning began. A route's times are on this clock.
  double lead_time = 0;       ///< When the search will be over and the ship turned for its first burn.
  PlanAssumptions assumptions;

  // The search.
  OrbitState start;  ///< The ship when planning began: relative to the planet; for a slingshot, in the world.
  OrbitState target;   ///< The same for the station, or the slingshot's goal.
  int64_t family = 0;  ///< The index of the family being searched; max_families when all are done.
  Optimiser optimiser;
  Parameters estimate{};   ///< The best of a family that only estimates, for a later family to start from.
  Route route = no_route;  ///< The best so far, and then the one being flown.

  // The burn that is next or under way.
  int64_t next_burn = 0;
  int64_t targeting_count = 0;  ///< The Newton iterations made on a targeted burn.
  double burn_elapsed = 0;      ///< Seconds since it began; 0 before.
  Vec3 remaining_delta_v;
  Vec3 targeting_step;        ///< What the next iteration tries adding to `remaining_delta_v`.
  double targeting_miss = 0;  ///< The miss distance with `remaining_delta_v`.

  // For crossing open space to the planet.
  PilotMemory pilot;
  AloftMemory aloft;

  void start_order(const OrderKey& key) { *this = {.learned = learned, .order = key, .last_order = key}; }

  /// The part of a burn that is still to be made.
  [[nodiscard]] Vec3 delta_v_to_go(int64_t index) const {
    const bool in_progress = index == next_burn && (targeting_count > 0 || burn_elapsed > 0);
    return in_progress ? remaining_delta_v : route.at(index).delta_v;
  }

  /// A memory may have been kept while the list of planets changed, or have been corrupted.
  [[nodiscard]] bool has_valid_indices(int64_t planet_count) const {
    const auto is_index = [](int64_t index, int64_t count) { return index >= 0 && index < count; };
    return is_index(order.planet, planet_count) && is_index(rescue_planet, planet_count) &&
           is_index(family, max_families + 1) && is_index(route.count, std::ssize(route.burns) + 1) &&
           is_index(next_burn, route.count + 1);
  }
};

}  // namespace skua::navigation_detail
