#include "navigation/orders.h"

namespace skua::navigation_detail {
namespace {

class SlingshotOrder final : public Navigator {
 public:
  SlingshotOrder(const Tick& tick, const SlingshotGoal& goal, NavigatorState& state)
      : Navigator(tick, state), goal_(goal) {}

  /// Whether the goal is passed within this tick.
  [[nodiscard]] bool arrives() const {
    const Vec3 offset = goal_.position - tick_.vessel.state.position;
    const Vec3 way = (tick_.vessel.state.velocity - goal_.velocity) * tick_.dt;
    const double share = dot(way, way) > 0 ? std::clamp(dot(offset, way) / dot(way, way), 0.0, 1.0) : 0;
    return length(offset - way * share) <= goal_.distance;
  }

 private:
  [[nodiscard]] bool is_met(bool holding) const override { return holding; }
  [[nodiscard]] bool is_hopeless() const override {
    return state_.age + tick_.vessel.turn_time >= goal_.deadline;
  }

  bool begin() override {
    state_.start = tick_.vessel.state;
    state_.target = {goal_.position, goal_.velocity};
    return true;
  }

  // The sketch finds fast fly-bys that an even spread would miss; the even spread finds the slow ones by a
  // heavy planet, for which conics are no guide.
  [[nodiscard]] Families families() const override {
    const auto planets = static_cast<int64_t>(tick_.planets.size());
    return {Family{3, 3000, 4500, 4}, Family{6, 150, 1000, 50 * planets}, Family{6, 700, 2400, 50 * planets},
            Family{2, 300, 700, 25 * planets}};
  }

  [[nodiscard]] bool is_sketching() const override { return state_.family == 0; }

  /// The planets as they were when planning began, each grown by the ship's size and clearance.
  void look_back() {
    const double since = state_.clock;
    double strongest = 0;
    tour_ = {state_.start,
             nullptr,
             &planets_[static_cast<std::size_t>(tick_.planet_index)],
             nullptr,
             state_.target,
             goal_.angular_velocity,
             goal_.deadline - (state_.age - since),
             1.15,
             state_.lead + 10 * tick_.dt,
             tick_.vessel.acceleration};
    for (std::size_t i = 0; i < tick_.planets.size(); ++i) {
      Planet& planet = planets_[i] = tick_.planets[i];
      const OrbitState then = planet_at(planet, -since);
      planet = {then.position, planet.mu,
                planet.radius + planet.air_height + tick_.vessel.radius + tick_.settings.headroom,
                then.velocity, planet.angular_velocity};
      const double distance = length(state_.start.position - planet.position);
      if (planet.radius > 0)
        tour_.least_height = std::min(tour_.least_height, 0.98 * distance / planet.radius);
      if (const double pull = planet.mu / distance / distance; &planet != tour_.swing && pull > strongest) {
        strongest = pull;
        tour_.sun = &planet;
      }
    }
    const double usual_speed = length(state_.target.position - state_.start.position) / tour_.deadline;
    tour_.time_price = time_price(2 * pi * usual_speed / tour_.deadline);
    looked_back_ = true;
  }

  Route route(const Genes& genes, bool& /*too_low*/) override {
    if (!looked_back_) look_back();
    const GravityField sky(planets_.data(), static_cast<int32_t>(tick_.planets.size()), 0.15);
    tour_.sky = &sky;
    Route route = no_route;
    if (tour_.deadline > tour_.lead) {
      route = is_sketching()      ? flyby_sketch(tour_, genes)
              : state_.family < 3 ? flyby_route(tour_, state_.family == 1 ? &state_.sketch : nullptr, genes)
                                  : direct_route(tour_, genes);
    }
    tour_.sky = nullptr;
    route.end_time += 2 * tick_.dt;
    return route;
  }

  [[nodiscard]] bool has_strayed() const override {
    const Vec3 expected = predict_turning(state_.target, goal_.angular_velocity, state_.clock).position;
    return length(goal_.position - expected) >
           std::max(goal_.distance / 2, 0.02 * length(goal_.position - tick_.vessel.state.position));
  }

  [[nodiscard]] bool rethinks_after(double /*duration*/) const override { return false; }

  const SlingshotGoal& goal_;
  std::array<Planet, max_planets> planets_;
  Tour tour_;
  bool looked_back_ = false;
};

}  // namespace

Steering steer_slingshot(const Tick& tick, const SlingshotGoal& goal, NavigatorState& state) {
  SlingshotOrder order(tick, goal, state);
  const double mark = order_mark(tick, {5, goal.distance, goal.deadline});
  if (state.order_mark != mark) state = {.order_mark = mark, .planet = tick.planet_index};
  if (order.arrives()) state.mode = 1;
  if (state.mode == 1 && state.stage != NavigatorState::Stage::rescuing)
    state.stage = NavigatorState::Stage::holding;
  return order.steer(mark);
}

}  // namespace skua::navigation_detail
