// The climb from the ground. The ship rises until it is clear, and then leans over: just enough of its thrust
// goes upwards to hold a shallow climb, and the rest builds speed along the ground. As that speed grows it
// bears more and more of the ship's weight. The engine stops when the apoapsis reaches the goal, and the
// orbit order takes over.
#include "navigation/orders.h"
#include "navigation/planet_tree.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

class Ascent {
 public:
  Ascent(const OrderInput& input, const OrbitGoal& goal)
      : input_(input),
        goal_(goal),
        planet_(input.planet()),
        relative_(input.ship.state - state_of(planet_)),
        radius_(length(relative_.position)),
        up_(relative_.position / radius_),
        level_(across(relative_.velocity, up_)),
        gravity_(planet_.mu / radius_ / radius_),
        circular_speed_(std::sqrt(planet_.mu / radius_)) {}

  [[nodiscard]] bool is_over() const {
    constexpr double clear_radii = 1.03;  // Above the height at which the orbit order would pull up.
    constexpr double near_goal = 0.995;
    const double clear =
        std::max(clear_radii * planet_.radius, planet_.radius + planet_.air_height) + input_.ship.radius;
    return radius_ > near_goal * goal_.radius || (radius_ > clear && is_fast_enough());
  }

  [[nodiscard]] bool is_possible() const {
    constexpr double min_goal_ratio = 1.005;
    const double lowest = std::max(rescue_radius(planet_, input_.ship),
                                   planet_.radius + planet_.air_height + input_.ship.radius);
    return can_land(input_.ship.acceleration, gravity_) && goal_.radius > min_goal_ratio * lowest &&
           cost().delta_v <= input_.ship.fuel;
  }

  /// Of the whole way to the goal's orbit, apart from the air's drag.
  [[nodiscard]] Cost cost() const {
    const Hohmann up = hohmann(planet_.mu, radius_, goal_.radius);
    const double engine = input_.ship.acceleration;
    const double to_gain = std::max(circular_speed_ + up.first_burn - dot(level_, east()), 0.0);
    const double burn =
        to_gain * gravity_loss_factor(gravity_ / engine * std::min(to_gain / circular_speed_, 1.0));
    const double turn = circular_speed_ * std::fabs(dot(unit(goal_.normal), up_));
    const double to_ellipse =
        hohmann(planet_.mu, goal_.radius, std::max(goal_.apoapsis, goal_.radius)).first_burn;
    return {burn + length(Vec2{up.second_burn, turn}) + to_ellipse, burn / engine + up.time};
  }

  [[nodiscard]] Steering steer() const {
    if (is_fast_enough()) return {.facing = unit(relative_.velocity), .to_go = cost()};
    const ShipModel& ship = input_.ship;
    const double tick = std::max(input_.dt, ship.hold_time) + ship.engine_lag;
    double throttle = std::min(speed_to_gain() / (ship.acceleration * tick), 1.0);
    // Until it has leant over, a strong engine at full thrust would only throw the ship upwards.
    constexpr double max_lift = 2;  // In gravities.
    const double lift = ship.acceleration * dot(ship.heading, up_) * (1 - input_.settings.hurry);
    if (lift > max_lift * gravity_) throttle = std::min(throttle, max_lift * gravity_ / lift);
    // Through thick air, the cheapest speed is that at which the drag equals the weight.
    if (drag() > gravity_) throttle = std::min(throttle, 2 * gravity_ / ship.acceleration);
    return {.phase = OrbitPhase::burning, .facing = facing(), .throttle = throttle, .to_go = cost()};
  }

 private:
  /// Unit and level: the way to fly.
  [[nodiscard]] Vec3 east() const {
    constexpr double min_speed = 1e-6;  // As a fraction of the circular speed. Less is rounding error.
    const Vec3 usual = length(level_) > min_speed * circular_speed_
                           ? unit(level_)
                           : any_across(up_, input_.ship.plane_normal);
    return unit(cross(goal_.normal, up_), usual);
  }

  [[nodiscard]] double drag() const {
    Planet air = planet_;
    air.mu = 0;
    return length(GravityField(&air, 1).acceleration(input_.ship.state, 0));
  }

  // Energy and angular momentum are the same here and at the apoapsis a. For a path at the angle p above
  // level, that gives speed² (1 - (r cos p / a)²) = 2 mu (1 / r - 1 / a).
  [[nodiscard]] double speed_to_gain() const {
    const double speed = length(relative_.velocity);
    const double ratio = radius_ / goal_.radius;
    // A path that is not rising yet is counted as level.
    const double cosine = dot(relative_.velocity, up_) > 0 ? length(level_) / speed : 1;
    return circular_speed_ * std::sqrt(2 * (1 - ratio) / (1 - ratio * ratio * cosine * cosine)) - speed;
  }

  [[nodiscard]] bool is_fast_enough() const {
    constexpr double tolerance = 1e-4;  // As a fraction of the circular speed.
    return !(speed_to_gain() > tolerance * circular_speed_) && dot(relative_.velocity, up_) > 0;
  }

  /// The most radians from upright: none on the pad, and little until the air thins.
  [[nodiscard]] double allowed_tilt() const {
    // The height that clears the pad: in the ship's radii, plus a fraction of the planet's.
    constexpr double ship_radii = 3;
    constexpr double planet_share = 3e-4;
    const double height = std::max(radius_ - planet_.radius - input_.ship.radius, 0.0);
    double share = height / (ship_radii * input_.ship.radius + planet_share * radius_);
    const bool is_air_thick = planet_.air_drag * circular_speed_ * circular_speed_ > gravity_;
    if (is_air_thick && height < planet_.air_height)
      share = std::min(share, std::sqrt(height / planet_.air_height));
    return pi / 2 * std::min(share, 1.0);
  }

  [[nodiscard]] Vec3 facing() const {
    constexpr double climb_slope = 0.06;  // A steeper climb wastes fuel, and a flatter one skims the ground.
    constexpr double min_climb = 0.03;    // As a fraction of the circular speed.
    constexpr double response_radians =
        0.05;  // Of a circular orbit: the time in which the climb is corrected.

    const ShipModel& ship = input_.ship;
    const double response = std::max(ship.turn_time, response_radians * radius_ / circular_speed_);
    const double climb = std::max(min_climb * circular_speed_, climb_slope * length(level_));
    const double lift =
        gravity_ - dot(level_, level_) / radius_ + (climb - dot(relative_.velocity, up_)) / response;
    const double cosine = std::clamp(lift / ship.acceleration, 0.0, 1.0);
    const double tilt = std::min(atan2(std::sqrt(1 - cosine * cosine), cosine), allowed_tilt());
    // Aiming beyond the circular speed removes a sideways velocity gradually, over the whole climb.
    const Vec3 forward = unit(east() * (2 * circular_speed_) - level_, east());
    return up_ * cos(tilt) + forward * sin(tilt);
  }

  const OrderInput& input_;
  const OrbitGoal& goal_;
  const Planet& planet_;
  OrbitState relative_;
  double radius_;  ///< The ship's distance from the centre.
  Vec3 up_;
  Vec3 level_;  ///< The level part of its velocity.
  double gravity_;
  double circular_speed_;
};

}  // namespace

std::optional<Steering> steer_ascent(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state) {
  const bool is_climbing = state.order.kind == OrderKind::launch && state.order.planet == input.planet_index;
  if (!is_climbing) {
    const bool has_climbed = state.order.kind == OrderKind::orbit || state.order.kind == OrderKind::transfer;
    const bool is_grounded = is_on_ground(input.ship, input.planet());
    if (!is_grounded && (has_climbed || is_safe(input.ship, input.planet(), Safety::orbit))) return {};
  }
  const Ascent ascent(input, goal);
  if (!is_climbing) {
    const double reach = PlanetTree(input.planets).reach_of(input.planet_index);
    if (!ascent.is_possible() || std::max(goal.radius, goal.apoapsis) > widest_orbit * reach)
      return is_on_ground(input.ship, input.planet()) ? std::optional(steer_refusal(input, state))
                                                      : std::nullopt;
    state.start_order({.kind = OrderKind::launch, .planet = input.planet_index});
  }
  return ascent.is_over() ? std::nullopt : std::optional(ascent.steer());
}

}  // namespace skua::navigation_detail
