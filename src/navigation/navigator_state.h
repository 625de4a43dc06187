// What an OrbitMemory holds. Every field is a multiple of 8 bytes wide, so there is no padding.
#pragma once

#include "navigation/descent.h"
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
  OrbitState last_state;  ///< Of the real ship, relative to the planet that pulled it hardest.
  /// How far apart in time the game's integrator keeps a position and its velocity, in ticks: 0 for Verlet's,
  /// and a half for a physics engine's.
  double stagger = 0;
};

/// One stretch of a voyage among planets, as indices into them. `hub` is the one that the coast goes round.
/// It is `from` on the way out to a moon, `to` on the way back from one, and otherwise their common parent.
struct Hop {
  int64_t from = 0;
  int64_t to = 0;
  int64_t hub = 0;

  bool operator==(const Hop&) const = default;
};

/// A transfer's progress.
struct TransferState {
  Hop hop;
  int64_t goal = 0;         ///< The planet that the whole voyage ends at.
  int64_t is_cruising = 0;  ///< 1 once the departure burn has been made.
  // On the clock of `order_age`.
  double departure_time = 0;
  double arrival_time = 0;
  /// On the route's clock: when the ship is at the state's `target`, a little before its departure.
  double parked_time = 0;
};

enum class LandingPhase : int64_t { in_orbit, braking, descending };

/// A landing's or a hover's progress.
struct LandingState {
  LandingPhase phase = LandingPhase::in_orbit;
  OrbitState ignition;      ///< As planned, relative to the planet.
  Vec3 facing;              ///< For the start of the braking burn.
  Vec3 touchdown;           ///< From the planet's centre, for drawing.
  double braking_time = 0;  ///< Seconds of the braking burn that are left.
  double allowed_miss = 0;  ///< At the ignition, as a fraction of the braking distance; 0 on the first plan.
  double hover_radius = 0;
  DescentState descent;
};

struct NavigatorState {
  static constexpr uint64_t current_tag = 0x6e61766967000004;

  uint64_t tag = current_tag;
  Learned learned;
  OrderKey order;       ///< As it was first given.
  OrderKey last_order;  ///< As it was given on the last tick.
  Stage stage = Stage::fresh;
  int64_t mode = 0;           ///< Each kind of order gives this its own meaning.
  int64_t rescue_planet = 0;  ///< The index of the planet that the ship is pulling up from.
  int64_t was_refused = 0;    ///< 1 if the last search found no route. It stands while the next one runs.
  double order_age = 0;       ///< Seconds since the order was first given.
  double clock = 0;           ///< Seconds since planning began. A route's times are on this clock.
  double lead_time = 0;       ///< When the search will be over and the ship turned for its first burn.
  PlanAssumptions assumptions;

  // The search.
  OrbitState start;  ///< The ship when planning began: relative to the planet; for a slingshot, in the world.
  OrbitState target;   ///< The same for the station, or the slingshot's goal.
  int64_t slice = 0;   ///< The work of each tick.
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

  TransferState transfer;
  LandingState landing;

  // For crossing open space to the planet.
  PilotMemory pilot;
  AloftMemory aloft;

  void start_order(const OrderKey& key) { *this = {.learned = learned, .order = key, .last_order = key}; }

  /// The part of a burn that is still to be made.
  [[nodiscard]] Vec3 delta_v_to_go(int64_t index) const {
    const bool in_progress = index == next_burn && (targeting_count > 0 || burn_elapsed > 0);
    return in_progress ? remaining_delta_v : route.at(index).delta_v;
  }

  /// Of the route that is being flown.
  [[nodiscard]] Cost cost_to_go() const {
    Cost cost{0, std::max(route.end_time - clock, 0.0)};
    for (int64_t i = next_burn; i < route.count; ++i) cost.delta_v += length(delta_v_to_go(i));
    return cost + route.later;
  }

  /// A memory may have been kept while the list of planets changed, or have been corrupted.
  [[nodiscard]] bool has_valid_indices(int64_t planet_count) const {
    const auto is_index = [](int64_t index, int64_t count) { return index >= 0 && index < count; };
    return is_index(order.planet, planet_count) && is_index(rescue_planet, planet_count) &&
           is_index(family, max_families + 1) && is_index(route.count, std::ssize(route.burns) + 1) &&
           is_index(next_burn, route.count + 1) && is_index(transfer.hop.from, planet_count) &&
           is_index(transfer.hop.to, planet_count) && is_index(transfer.hop.hub, planet_count);
  }
};

}  // namespace skua::navigation_detail
