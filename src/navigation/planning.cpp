// The Navigator's search for a route, sliced over ticks. It searches each family of routes in turn, and keeps
// the best route of all. A slice is a count of trials, not a time, so every machine finishes on the same
// tick.
#include "navigation/navigator.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

/// A route that breaks a constraint ranks below every route that does not.
bool is_better(const Route& route, const Route& other) {
  return route.violation != other.violation ? route.violation < other.violation : route.cost < other.cost;
}

/// The first family from `index` on that has any trials, or max_families.
int64_t next_family(const FamilySearches& families, int64_t index) {
  while (index < max_families && families[static_cast<std::size_t>(index)].trial_count == 0) ++index;
  return index;
}

}  // namespace

bool Navigator::is_plan_outdated() const {
  // Wide, because the turn time includes one tick, and a game's ticks may vary a lot in length.
  constexpr double max_ratio = 100;

  const bool has_plan =
      state_.stage == Stage::planning || state_.stage == Stage::flying || state_.stage == Stage::waiting;
  if (!has_plan) return false;
  const auto is_similar = [](double now, double then) {
    return now < max_ratio * then && then < max_ratio * now;
  };
  const PlanAssumptions& assumed = state_.assumptions;
  // A plan still holds when the game warps time, however much that adds to the turn time.
  const double turn_time = input_.ship.turn_time;
  const bool turns_alike =
      assumed.turn_time < max_ratio * turn_time && turn_time - input_.dt < max_ratio * assumed.turn_time;
  return !(is_similar(input_.ship.acceleration, assumed.acceleration) && turns_alike &&
           is_similar(mu_, assumed.mu));
}

int64_t Navigator::whole_work() const {
  int64_t sum = 0;
  for (const FamilySearch& family : families()) sum += family.trial_count * family.work_per_trial;
  return sum;
}

// A ship with time in hand spreads its search evenly over that time, so that a whole fleet can be given
// orders on one tick. The slice stays in proportion to `work`, so a large one still plans in a single tick.
int64_t Navigator::choose_slice() const {
  constexpr double max_angle = 0.15;  // Radians of its path that the ship may coast while it plans.

  const double work = input_.settings.work;
  const double radian_time = std::min(time_scale_, length(relative_.position) / length(relative_.velocity));
  const double ticks =
      std::min(max_angle * radian_time / input_.dt, patient_ticks()) * (1 - input_.settings.hurry);
  const double share = static_cast<double>(whole_work()) / (OrbitSettings{}.work * ticks);
  if (!(share < 1) || !is_safe(input_.ship, input_.planet(), Safety::orbit)) return input_.settings.work;
  return static_cast<int64_t>(std::round(work * share));
}

int64_t Navigator::trials_per_tick(const FamilySearch& family) const {
  return std::max<int64_t>(std::min<int64_t>(state_.slice, input_.settings.work) / family.work_per_trial, 1);
}

void Navigator::start_planning() {
  constexpr int64_t spare_ticks = 2;  // Between the end of the search and the turn for the first burn.

  state_.assumptions = {input_.ship.acceleration, input_.ship.turn_time, mu_};
  state_.stage = Stage::planning;
  state_.clock = 0;
  state_.start = relative_;
  state_.family = 0;
  state_.optimiser = {};
  state_.route = no_route;
  state_.next_burn = 0;
  state_.targeting_count = 0;
  state_.burn_elapsed = 0;
  if (const std::optional<double> coast_time = prepare_search()) {
    state_.stage = Stage::flying;
    state_.lead_time = *coast_time;
    state_.route = {.end_time = *coast_time};
    return;
  }
  state_.slice = choose_slice();
  // Each family starts on a new tick.
  int64_t ticks = spare_ticks;
  for (const FamilySearch& family : families()) {
    const int64_t per_tick = trials_per_tick(family);
    ticks += (family.trial_count + per_tick - 1) / per_tick;
  }
  state_.lead_time = static_cast<double>(ticks) * input_.dt + input_.ship.turn_time;
}

void Navigator::continue_planning() {
  const FamilySearches searches = families();
  const bool is_one_slice = state_.slice >= whole_work();

  state_.family = next_family(searches, state_.family);
  while (state_.family < max_families) {
    const FamilySearch family = families()[static_cast<std::size_t>(state_.family)];
    run_trials(family);
    if (state_.optimiser.trial_count() < family.trial_count) return;
    finish_family();
    state_.family = next_family(searches, state_.family + 1);
    // Each family starts on a new tick, unless one tick may do the whole search.
    if (!is_one_slice) break;
  }
  if (state_.family == max_families) finish_planning();
}

/// Makes the tank a constraint. The last of it is dear, so that a ship in a hurry keeps some for corrections.
Route Navigator::within_tank(Route route) const {
  constexpr double loss_margin = 1.01;  // A real burn takes a little more than its impulse.
  constexpr double free_share = 0.85;
  constexpr double reserve_price = 100;

  const double tank = input_.ship.fuel;
  if (tank == max_input) return route;
  double fuel = route.later.delta_v + input_.later.delta_v;
  for (int64_t i = 0; i < route.count; ++i) fuel += length(route.at(i).delta_v);
  route.cost += reserve_price * input_.settings.hurry * std::max(fuel - free_share * tank, 0.0);
  if (fuel * loss_margin > tank) route.violation += 1 - tank / (fuel * loss_margin);
  return route;
}

void Navigator::run_trials(const FamilySearch& family) {
  // A penalty method. The penalty is this many times the problem's typical speeds, and so far above any real
  // delta-v: the search removes violations first, and only then saves fuel.
  constexpr double penalty_factor = 100;
  const double penalty =
      penalty_factor * (length(state_.start.velocity) + length(relative_.position) / time_scale_ +
                        input_.ship.acceleration * time_scale_);

  Optimiser& optimiser = state_.optimiser;
  for (int64_t budget = trials_per_tick(family); budget > 0 && optimiser.trial_count() < family.trial_count;
       --budget) {
    if (family.iterate) {
      try_route({});
      optimiser.count_trial();
    } else if (family.bisect) {
      const Parameters parameters = optimiser.propose_midpoint();
      try_route(parameters);
      optimiser.report_side(parameters, was_too_low());
    } else {
      const Parameters parameters = optimiser.propose(family.parameter_count, family.sample_count);
      const Route route = within_tank(try_route(parameters));
      optimiser.report(parameters, route.violation > 0 ? penalty * (1 + route.violation) : route.cost,
                       family.sample_count);
    }
  }
}

void Navigator::finish_family() {
  const Parameters& best = state_.optimiser.best();
  if (is_estimating()) {
    state_.estimate = best;
  } else if (const Route route = within_tank(try_route(best)); is_better(route, state_.route)) {
    state_.route = route;
  }
  state_.optimiser = {};
}

void Navigator::finish_planning() {
  if (!accept_route()) {
    state_.stage = Stage::fresh;
  } else if (state_.route.violation == 0 && state_.route.cost < max_double) {
    state_.stage = Stage::flying;
  } else {
    set_stage_or_rescue(Stage::waiting);
  }
}

}  // namespace skua::navigation_detail
