// Picks each hop of a transfer, and says when it is over.
#include "navigation/transfer.h"

#include "navigation/orders.h"
#include "navigation/planet_tree.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

class Refusal final : public Navigator {
 public:
  using Navigator::Navigator;

 private:
  [[nodiscard]] bool is_met(bool /*was_met*/) const override { return false; }
  [[nodiscard]] bool is_impossible() const override { return true; }
  [[nodiscard]] FamilySearches families() const override { return {}; }
  Route try_route(const Parameters& /*parameters*/) override { return no_route; }
};

double distance_between(const Planet& a, const Planet& b) { return length(a.position - b.position); }

HopPlan plan_hop(const OrderInput& input, const PlanetTree& tree, const Hop& hop, const OrbitGoal& arrival) {
  // The pass is a conic from this many periapses out, but no further than this share of the planet's reach.
  constexpr double conic_periapses = 2.5;
  constexpr double min_conic_periapses = 1.2;
  constexpr double conic_reach_share = 0.35;
  // As a fraction of a moon's distance: the highest periapsis to fall to from it.
  constexpr double max_fall_periapsis = 0.4;

  const auto at = [&](int64_t index) -> const Planet& {
    return input.planets[static_cast<std::size_t>(index)];
  };
  HopPlan plan{at(hop.from), at(hop.to), at(hop.hub), {.planet = &at(hop.to)}};
  Aim& aim = plan.aim;
  const double reach =
      plan.ends_at_hub() ? distance_between(plan.from, plan.hub) : hill_radius(plan.to, plan.hub);
  if (hop.to == input.planet_index) {
    aim.periapsis = arrival.radius;
    aim.apoapsis = std::max(arrival.apoapsis, arrival.radius);
  } else if (const int64_t next = tree.branch_of(hop.to, input.planet_index); next >= 0) {
    // On the way to one of its moons, the ship passes inside that moon's orbit.
    aim.periapsis = (distance_between(at(next), plan.to) + plan.to.radius + plan.to.air_height) / 2;
  } else {
    aim.periapsis = reach;
  }
  aim.conic_radius = std::max(std::min(conic_periapses * aim.periapsis, conic_reach_share * reach),
                              min_conic_periapses * aim.periapsis);
  plan.only_escapes = plan.ends_at_hub() && aim.periapsis > max_fall_periapsis * reach;
  if (!plan.ends_at_hub()) {
    const Vec3 orbit_normal =
        unit(cross(plan.to.position - plan.hub.position, plan.to.velocity - plan.hub.velocity));
    aim.normal = hop.to == input.planet_index ? unit(arrival.normal, orbit_normal) : orbit_normal;
  }
  return plan;
}

/// Whether the order at the far end should take over from the cruise.
bool is_hop_over(const OrderInput& input, const HopPlan& hop, const NavigatorState& state) {
  constexpr double escaped_reaches = 1.5;  // In Hill radii of the moon that it leaves.
  constexpr double planning_work = 30000;  // More than the search of any order that follows.
  constexpr double spare_ticks = 6;

  const Vec3 position = input.ship.state.position;
  const double time_left = state.transfer.arrival_time - state.order_age;
  if (hop.only_escapes) {
    return length(position - hop.from.position) > escaped_reaches * hill_radius(hop.from, hop.hub) ||
           !(time_left > 0);
  }
  const OrbitState relative = input.ship.state - state_of(hop.to);
  const double burn_time =
      hop.aim.capture_delta_v(-hop.to.mu * conic_of(relative, hop.to.mu).inverse_axis / 2) /
      input.ship.acceleration;
  const double lead_time =
      (planning_work / input.settings.work + spare_ticks) * input.dt + input.ship.turn_time + burn_time / 2;
  // Further out than the planet's reach, the next order could not plan, however little time is left.
  const bool is_in_reach = hop.ends_at_hub() || length(relative.position) < hill_radius(hop.to, hop.hub);
  return length(relative.position) < hop.aim.conic_radius || !(time_left > (is_in_reach ? lead_time : 0));
}

/// Starts the cruise once the departure burn has been made, or a weak engine's last part of it has freed the
/// ship.
void check_departure(const std::optional<Hop>& next_hop, NavigatorState& state) {
  TransferState& transfer = state.transfer;
  const bool has_burnt = state.stage == Stage::flying && state.next_burn >= state.route.count;
  const bool is_free = state.stage == Stage::fresh && state.next_burn > 0 && next_hop != transfer.hop;
  if (transfer.is_cruising != 0 || !(has_burnt || is_free)) return;
  transfer.is_cruising = 1;
  transfer.departure_time = state.order_age;
  state.stage = Stage::fresh;
}

}  // namespace

Steering steer_refusal(const OrderInput& input, NavigatorState& state) {
  const int64_t home = PlanetTree(input.planets).home_of(input.ship.state, input.planet_index);
  const OrderInput at_home = input.round(home);
  if (is_on_ground(input.ship, at_home.planet()) || !(at_home.planet().mu > 0)) return {.reachable = false};
  take_order(at_home, {.kind = OrderKind::refusal}, state);
  return Refusal(at_home, state).steer();
}

std::optional<Steering> steer_between_planets(const OrderInput& input, const OrbitGoal& arrival,
                                              NavigatorState& state) {
  if (input.planets.size() < 2) return {};
  const int64_t goal = input.planet_index;
  const PlanetTree tree(input.planets);
  if (std::max(arrival.radius, arrival.apoapsis) > widest_orbit * tree.reach_of(goal))
    return steer_refusal(input, state);
  std::optional<Hop> hop = tree.first_hop(tree.home_of(input.ship.state, goal), goal);

  if (state.order.kind == OrderKind::transfer && state.transfer.goal == goal &&
      state.has_valid_indices(std::ssize(input.planets))) {
    check_departure(hop, state);
    const Hop present = state.transfer.hop;
    if (state.transfer.is_cruising != 0) {
      const HopPlan plan = plan_hop(input, tree, present, arrival);
      if (!is_hop_over(input, plan, state)) return steer_cruise(input.round(present.from), plan, state);
      state.order.kind = OrderKind::none;
    } else if (state.stage == Stage::flying && state.burn_elapsed > 0) {
      hop = present;
    }
  }
  if (!hop) return {};
  if (!(arrival.radius > rescue_radius(input.planet(), input.ship))) return steer_refusal(input, state);

  const OrderInput at_start = input.round(hop->from);
  const OrderKey key{.kind = OrderKind::transfer, .planet = hop->from, .hurry = input.settings.hurry};
  if (state.order.kind != key.kind || state.transfer.hop != hop || state.transfer.goal != goal)
    state.start_order(key);
  take_order(at_start, key, state);
  state.transfer.hop = *hop;
  state.transfer.goal = goal;
  return steer_departure(at_start, plan_hop(input, tree, *hop, arrival), state);
}

}  // namespace skua::navigation_detail
