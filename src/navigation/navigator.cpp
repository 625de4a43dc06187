#include "navigation/navigator.h"

#include "navigation/approach.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

/// A route with a flaw ranks below every route without.
bool is_better(const Route& route, const Route& other) {
  return route.flaw != other.flaw ? route.flaw < other.flaw : route.cost < other.cost;
}

}  // namespace

Navigator::Navigator(const Tick& tick, NavigatorState& state)
    : tick_(tick),
      state_(state),
      here_(tick.about_planet(tick.vessel.state)),
      mu_(tick.planet().mu),
      pace_(dynamical_time(mu_, length(here_.position))) {}

double Navigator::open_space() const {
  return tick_.planet().radius + tick_.planet().air_height + tick_.vessel.radius;
}

double Navigator::tolerance() const {
  const Vec3 disturbance = disturbance_at(tick_.planets, tick_.planet(), tick_.vessel.state);
  const double drift = 6 * length(disturbance) * pace_ * pace_ / length(here_.position);
  return std::max({tick_.settings.tolerance, 0.6 * tick_.dt / pace_, std::min(drift, 0.1)});
}

// Without hurry a lap is worth a hundredth of the orbit's speed. With it, a second is worth half a second's
// burn.
double Navigator::time_price(double gravity) const {
  const double patient = gravity * 0.01 / (2 * pi);
  return patient * exp(tick_.settings.hurry * log(std::max(tick_.vessel.acceleration / 2 / patient, 1.0)));
}

Setting Navigator::setting(double distance, double lowest_goal) const {
  const double wanted =
      std::max(open_space(), tick_.planet().radius * 1.05 + tick_.vessel.radius) + tick_.settings.headroom;
  // A path that is already lower than is wanted, yet clear, may be followed.
  const double periapsis = conic_of(state_.start, mu_).periapsis();
  const double floor = std::min({wanted, periapsis > open_space() ? periapsis * 0.999 : wanted,
                                 lowest_goal * 0.995, length(state_.start.position) * 0.995});
  return {state_.start,
          mu_,
          tick_.vessel.plane,
          floor,
          state_.lead,
          tick_.vessel.acceleration,
          tick_.vessel.turn_time,
          tick_.settings.hurry,
          time_price(mu_ / distance / distance)};
}

bool Navigator::has_strayed() const {
  const bool first_leg = state_.next == 0;
  const Impulse& last = state_.route.at(first_leg ? 0 : state_.next - 1);
  const OrbitState expected =
      propagate(first_leg ? state_.start : last.after, mu_, state_.clock - (first_leg ? 0 : last.time));
  return !(length(here_.position - expected.position) < 0.06 * length(expected.position));
}

bool Navigator::rethinks_after(double duration) const { return duration > 0.3 * pace_; }

std::array<double, 3> Navigator::premises() const {
  return {tick_.vessel.acceleration, tick_.vessel.turn_time, mu_};
}

// The margin is wide, since the turn time follows the length of the tick.
bool Navigator::is_plan_outdated() const {
  if (state_.stage != Stage::planning && state_.stage != Stage::flying && state_.stage != Stage::resting)
    return false;
  const auto is_alike = [](double now, double then) { return now < 100 * then && then < 100 * now; };
  const auto present = premises();
  return !std::equal(present.begin(), present.end(), state_.premises.begin(), is_alike);
}

void Navigator::start_planning() {
  state_.premises = premises();
  state_.stage = Stage::planning;
  state_.clock = 0;
  state_.start = here_;
  state_.family = 0;
  state_.search = {};
  state_.route = no_route;
  state_.next = 0;
  state_.aimings = 0;
  state_.burning_for = 0;
  if (!begin()) {
    state_.stage = Stage::flying;
    state_.route = {.end_time = state_.lead};
    return;
  }
  // Each family starts on a new tick, and a tick always makes at least one trial.
  int64_t ticks = 2;
  for (const Family& family : families()) {
    const int64_t each_tick = std::max<int64_t>(tick_.settings.work / family.work_each, 1);
    ticks += (family.trial_count + each_tick - 1) / each_tick;
  }
  state_.lead = static_cast<double>(ticks) * tick_.dt + tick_.vessel.turn_time;
}

void Navigator::keep_best_of_family() {
  bool too_low = false;
  const Route best = route(state_.search.best(), too_low);
  if (is_sketching()) {
    state_.sketch = state_.search.best();
  } else if (is_better(best, state_.route)) {
    state_.route = best;
  }
  state_.search = {};
}

void Navigator::plan() {
  const Families all = families();
  const auto current = [&]() -> const Family& { return all[static_cast<std::size_t>(state_.family)]; };
  const auto skip_empty = [&] {
    while (state_.family < std::ssize(all) && current().trial_count == 0) ++state_.family;
    return state_.family < std::ssize(all);
  };
  if (skip_empty()) {
    const Family& family = current();
    Search& search = state_.search;
    // Far above any fuel, so that the search mends flaws first.
    const double flaw_price = 100 * (length(state_.start.velocity) + length(here_.position) / pace_ +
                                     tick_.vessel.acceleration * pace_);
    for (int64_t left = std::max<int64_t>(tick_.settings.work / family.work_each, 1);
         left > 0 && search.trials() < family.trial_count; --left) {
      const bool halving = family.gene_count == 0;
      const Genes genes =
          halving ? search.propose_middle() : search.propose(family.gene_count, family.spread_count);
      bool too_low = false;
      const Route tried = route(genes, too_low);
      if (halving) {
        search.report_side(genes, too_low);
      } else {
        search.report(genes, tried.flaw > 0 ? flaw_price * (1 + tried.flaw) : tried.cost,
                      family.spread_count);
      }
    }
    if (search.trials() < family.trial_count) return;
    keep_best_of_family();
    ++state_.family;
    if (skip_empty()) return;
  }
  if (!accept()) {
    state_.stage = Stage::fresh;
  } else if (state_.route.flaw == 0 && state_.route.cost < max_double) {
    state_.stage = Stage::flying;
  } else {
    state_.danger = tick_.planet_index;
    state_.stage = is_safe(tick_.vessel, tick_.planet(), Safety::orbit) ? Stage::resting : Stage::rescuing;
  }
}

/// Waits in an orbit, after making one if the ship is falling.
Steering Navigator::give_up() {
  state_.danger = tick_.planet_index;
  state_.stage = is_safe(tick_.vessel, tick_.planet(), Safety::orbit) ? Stage::fresh : Stage::rescuing;
  return {.reachable = false};
}

Steering Navigator::carry_on() {
  if (is_plan_outdated()) state_.stage = Stage::fresh;
  if (state_.stage == Stage::resting && state_.clock > state_.lead + pace_) state_.stage = Stage::fresh;
  if (state_.stage == Stage::fresh || state_.stage == Stage::holding) {
    if (is_met(state_.stage == Stage::holding)) {
      state_.stage = Stage::holding;
      state_.route = {};
      return {.phase = OrbitPhase::done, .arrived = true};
    }
    if (is_hopeless() || tick_.vessel.acceleration == 0) return give_up();
    start_planning();
  }
  if (state_.stage == Stage::planning) plan();
  if (state_.stage == Stage::flying) return fly();
  return state_.stage == Stage::resting ? Steering{.reachable = false} : Steering{OrbitPhase::planning};
}

Steering Navigator::steer(double order_mark) {
  if (state_.order_mark != order_mark || state_.planet != tick_.planet_index ||
      !state_.fits(std::ssize(tick_.planets))) {
    state_ = {.order_mark = order_mark, .planet = tick_.planet_index};
  }

  const auto danger = [&]() -> const Planet& {
    return tick_.planets[static_cast<std::size_t>(state_.danger)];
  };
  if (state_.stage == Stage::rescuing && is_safe(tick_.vessel, danger(), Safety::orbit))
    state_.stage = Stage::fresh;
  Steering steering;
  if (state_.stage != Stage::rescuing) {
    steering = carry_on();
    const Vec3 thrust = tick_.vessel.heading * (steering.throttle * tick_.vessel.acceleration);
    if (const int32_t planet = last_chance(tick_.vessel, tick_.planets, thrust, 2 * tick_.dt, Safety::orbit);
        planet >= 0) {
      state_.stage = Stage::rescuing;
      state_.danger = planet;
    }
  }
  if (state_.stage == Stage::rescuing) {
    const Rescue rescue = rescue_from(tick_.vessel, danger(), Safety::orbit);
    steering = {.phase = OrbitPhase::rescuing,
                .facing = rescue.facing,
                .throttle = 1,
                .reachable = rescue.survives && !is_hopeless(),
                .doomed = !rescue.survives};
    state_.route = no_route;
    state_.next = 0;
  }
  if (state_.stage == Stage::flying)
    steering.time_to_go = std::max(state_.route.end_time - state_.clock, 0.0);
  state_.clock += std::min(tick_.dt, max_clock_step);
  state_.age += std::min(tick_.dt, max_clock_step);
  return steering;
}

}  // namespace skua::navigation_detail
