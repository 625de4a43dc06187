// Entering, changing and leaving an orbit, with the engine alone or with the air's help.
#include <optional>

#include "navigation/orders.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

class OrbitOrder : public Navigator {
 public:
  OrbitOrder(const Tick& tick, const OrbitGoal& goal, NavigatorState& state)
      : Navigator(tick, state), goal_(goal), apoapsis_(std::max(goal.apoapsis, goal.radius)) {}

 protected:
  ~OrbitOrder() = default;

  [[nodiscard]] Shape shape_from(const OrbitState& state) const {
    const Vec3 normal = unit(goal_.normal, conic_of(state, mu_, tick_.vessel.plane).normal);
    const double eccentricity = (apoapsis_ - goal_.radius) / (apoapsis_ + goal_.radius);
    return {normal, unit(across(goal_.periapsis_direction, normal)), goal_.radius * (1 + eccentricity),
            eccentricity};
  }

  [[nodiscard]] bool is_met(bool holding) const override {
    const Conic present = conic_of(here_, mu_, tick_.vessel.plane);
    const Shape shape = shape_from(here_);
    const Vec3 axis = shape.periapsis_direction == Vec3{} ? unit(present.eccentricity, shape.normal)
                                                          : shape.periapsis_direction;
    const double error =
        std::max({std::fabs(present.inverse_axis * (apoapsis_ + goal_.radius) / 2 - 1),
                  length(present.eccentricity - axis * shape.eccentricity) / (1 - shape.eccentricity),
                  length(present.normal - shape.normal)});
    return error <= tolerance() * (holding ? 2.5 : 1) && present.periapsis() > open_space();
  }

  [[nodiscard]] bool is_hopeless() const override {
    return goal_.radius * (1 - 2 * tick_.settings.tolerance) <=
           std::max(open_space(), guard_floor(tick_.planet(), tick_.vessel));
  }

  [[nodiscard]] Families families() const override {
    const Vec3 tilt =
        cross(conic_of(state_.start, mu_, tick_.vessel.plane).normal, shape_from(state_.start).normal);
    return {Family{4, 500, 2500}, Family{4, 200, length(tilt) > 1e-6 ? 1000 : 0}};
  }

  Route route(const Genes& genes, bool& /*too_low*/) override {
    if (!terms_) terms_ = {setting(apoapsis_, goal_.radius), shape_from(state_.start)};
    const auto& [terms, shape] = *terms_;
    return judged(terms, (state_.family == 0 ? two_burn_route : node_route)(terms, shape, genes));
  }

  const OrbitGoal& goal_;
  double apoapsis_;

 private:
  std::optional<std::pair<Setting, Shape>> terms_;
};

class PlainOrbitOrder final : public OrbitOrder {
 public:
  using OrbitOrder::OrbitOrder;
};

/// Dips into the air until the apoapsis is down, and leaves the rest to the orbit order.
class AerobrakeOrder final : public OrbitOrder {
 public:
  AerobrakeOrder(const Tick& tick, const OrbitGoal& goal, double braking_limit, NavigatorState& state)
      : OrbitOrder(tick, goal, state), braking_limit_(braking_limit > 0 ? braking_limit : max_double) {}

 private:
  static constexpr int64_t by_air = 0;
  static constexpr int64_t by_engine = 1;
  static constexpr int64_t capturing =
      2;  ///< One burn, just after a pass that has left the ship too fast to come back.

  [[nodiscard]] double air_top() const { return tick_.planet().radius + tick_.planet().air_height; }

  bool begin() override {
    if (state_.mode == by_engine) return true;
    state_.mode = by_air;
    const Planet& planet = tick_.planet();
    const Conic present = conic_of(here_, mu_, tick_.vessel.plane);
    const bool rising = dot(here_.position, here_.velocity) > 0;
    const bool leaving =
        rising && !(present.apoapsis() < std::max(20 * apoapsis_, 3 * length(here_.position)));
    const bool has_air = planet.air_height > 0 && planet.air_drag > 0;
    if (has_air && leaving && length(here_.position) > air_top()) {
      state_.mode = capturing;
      return true;
    }
    if (!has_air || present.apoapsis() < 1.15 * apoapsis_) {
      // Near the bottom of a pass the air is still at work.
      if (has_air && length(here_.position) < air_top() && present.apoapsis() > air_top()) return coast_on();
      state_.mode = by_engine;
      return true;
    }
    const double soon = tick_.vessel.turn_time + 8 * tick_.dt;
    const bool in_air =
        std::min(length(here_.position), length(propagate(here_, mu_, soon).position)) <= air_top();
    return in_air ? coast_on() : true;
  }

  bool coast_on() {
    state_.lead = pace_ / 20;
    return false;
  }

  [[nodiscard]] Families families() const override {
    return state_.mode == by_engine ? OrbitOrder::families()
                                    : Families{Family{0, 0, state_.mode == by_air ? 18 : 1, 150}};
  }

  Route route(const Genes& genes, bool& too_low) override {
    if (state_.mode == by_engine) return OrbitOrder::route(genes, too_low);
    if (state_.mode == capturing) return capture_route(setting(apoapsis_, goal_.radius), 5 * apoapsis_);
    // A little is kept in hand for the game's own stepping.
    pass_ = air_pass(setting(apoapsis_, goal_.radius), tick_.planet(), 1.02 * apoapsis_,
                     0.96 * braking_limit_, genes);
    too_low = pass_.too_deep;
    return pass_.route;
  }

  /// Air that would do almost none of the work is not worth waiting for.
  bool accept() override {
    if (state_.mode != by_air) return true;
    if (state_.route.flaw > 0) return false;
    const double before = conic_of(state_.route.at(0).after, mu_).inverse_axis;
    if (pass_.inverse_axis - before > 0.03 * (2 / (apoapsis_ + air_top()) - before) && !pass_.too_deep)
      return true;
    state_.mode = by_engine;
    return false;
  }

  [[nodiscard]] bool rethinks_after(double duration) const override {
    return state_.mode == by_engine ? OrbitOrder::rethinks_after(duration) : duration > 0;
  }

  double braking_limit_;
  AirPass pass_;
};

class LeaveOrder final : public Navigator {
 public:
  LeaveOrder(const Tick& tick, const DepartureGoal& departure, NavigatorState& state)
      : Navigator(tick, state), speed_(departure.speed), direction_(unit(departure.direction)) {}

 private:
  /// Just enough to escape would creep away for ever, so there is always a little to spare.
  [[nodiscard]] double speed_from(const OrbitState& state) const {
    return std::max(speed_, 0.1 * std::sqrt(mu_ / length(state.position)));
  }

  // Once it is met the ship is on its own: far out, other planets matter more than this one.
  [[nodiscard]] bool is_met(bool holding) const override {
    if (holding) return true;
    const Conic path = conic_of(here_, mu_, tick_.vessel.plane);
    const bool clear = dot(here_.position, here_.velocity) > 0 || path.periapsis() > open_space();
    if (path.closed() || !clear) return false;
    const double speed = std::sqrt(-mu_ * path.inverse_axis);
    if (direction_ == Vec3{}) return speed >= speed_ * (1 - 5 * tolerance());
    const double e = length(path.eccentricity);
    const Vec3 onward = cross(path.normal, path.eccentricity) * std::sqrt(std::max(e * e - 1, 0.0));
    const Vec3 asymptote = unit(onward - path.eccentricity);
    return length(asymptote * speed - direction_ * speed_from(here_)) <= 5 * tolerance() * speed_from(here_);
  }

  [[nodiscard]] Families families() const override { return {Family{1, 200, 500}}; }

  Route route(const Genes& genes, bool& /*too_low*/) override {
    const Setting terms = setting(length(state_.start.position), max_double);
    return judged(terms, escape_route(terms, speed_from(state_.start), direction_, genes));
  }

  double speed_;
  Vec3 direction_;
};

double goal_mark(const Tick& tick, double kind, const OrbitGoal& goal) {
  return order_mark(tick,
                    {kind, goal.radius, goal.apoapsis, goal.normal.x, goal.normal.y, goal.normal.z,
                     goal.periapsis_direction.x, goal.periapsis_direction.y, goal.periapsis_direction.z});
}

}  // namespace

double order_mark(const Tick& tick, std::initializer_list<double> numbers) {
  double mark = tick.settings.hurry;
  for (const double number : numbers) {
    int exponent = 0;
    mark = mark * 1.618033988749895 + std::frexp(number, &exponent);
    mark += exponent * 0.7310585786300049;
  }
  return mark;
}

Steering steer_to_orbit(const Tick& tick, const OrbitGoal& goal, NavigatorState& state) {
  return PlainOrbitOrder(tick, goal, state).steer(goal_mark(tick, 1, goal));
}

Steering steer_aerobrake(const Tick& tick, const OrbitGoal& goal, double braking_limit,
                         NavigatorState& state) {
  return AerobrakeOrder(tick, goal, braking_limit, state)
      .steer(order_mark(tick, {goal_mark(tick, 2, goal), braking_limit}));
}

Steering steer_to_leave(const Tick& tick, const DepartureGoal& departure, NavigatorState& state) {
  const Vec3 direction = departure.direction;
  return LeaveOrder(tick, departure, state)
      .steer(order_mark(tick, {3, departure.speed, direction.x, direction.y, direction.z}));
}

}  // namespace skua::navigation_detail
