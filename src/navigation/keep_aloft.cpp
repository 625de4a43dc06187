// Open-space orders assume uniform gravity and know nothing of the ground. keep_aloft() overrides one where
// that would go wrong. From the most urgent down, it:
//   1. pulls up, if the ship is about to hit the ground (rescue.h);
//   2. coasts in a safe orbit, if the goal is underground or the engine could not hold the ship there;
//   3. spirals outwards, if gravity here is too strong for the engine to steer against;
//   4. flies round a planet that blocks the straight line to the goal.
#include <optional>

#include "math/closest_approach.h"
#include "math/memory.h"
#include "navigation/rescue.h"
#include "pilot/response.h"
#include "skua/navigation.h"

namespace skua {
namespace navigation_detail {
namespace {

struct AloftState {
  static constexpr uint64_t current_tag = 0x616c6f6674000002;
  uint64_t tag = current_tag;
  int64_t rescue_planet = -1;  ///< The index of the planet that the ship is pulling up from, or -1.
  int64_t detour_planet = -1;  ///< The index of the planet that it is flying round, or -1.
  int64_t climbing = 0;        ///< 1 while it spirals out of strong gravity.
  double thrust_gain = 0;      ///< As the order last measured it undisturbed; 0 until known.
  double turn_gain = 0;
  /// The effort that the order must make by itself before its gains are believed, in ticks of full throttle.
  double effort_to_trust = 0;
};

/// An AloftMemory has no room to learn how the ship responds, so it takes that from the order. But an order
/// that is being overridden mistakes that for a weak or strong engine, until it has flown by itself again.
void learn_from_order(const Manoeuvre& order, AloftState& state) {
  if (state.effort_to_trust > 0) return;
  if (all_positive(order.thrust_gain)) state.thrust_gain = order.thrust_gain;
  if (all_positive(order.turn_gain)) state.turn_gain = order.turn_gain;
}

void count_effort(const Manoeuvre& order, bool is_overridden, AloftState& state) {
  constexpr double effort_to_relearn = 60;  // Three times the memory of the order's running means.
  const double effort = order.throttle * order.throttle;
  state.effort_to_trust =
      is_overridden ? effort_to_relearn : std::min(state.effort_to_trust - effort, effort_to_relearn);
}

double known_gain_or_one(double gain) {
  return gain > 0 ? std::clamp(gain, pilot_detail::min_gain, pilot_detail::max_gain) : 1;
}

/// An order that has been misled into thinking its engine weak may give up, until it has learned better.
Manoeuvre passed_through(Manoeuvre order, const AloftState& state) {
  const bool is_misled = state.effort_to_trust > 0 && order.thrust_gain > 0 &&
                         order.thrust_gain < known_gain_or_one(state.thrust_gain);
  if (is_misled && order.status == Status::unreachable) order.status = Status::limited;
  return order;
}

/// The ship with the thrust, turn and delay that it has shown.
Craft shown_craft(const Craft& craft, const Manoeuvre& order, const AloftState& state, double dt) {
  Craft shown = pilot_detail::with_gains(craft, known_gain_or_one(state.thrust_gain),
                                         known_gain_or_one(state.turn_gain));
  if (craft.command_delay > 0) return shown;
  shown.command_delay = std::max(order.command_delay,
                                 state.thrust_gain > 0 ? 0 : std::min(untested_delay_ticks * dt, max_input));
  return shown;
}

Vec3 limit_length(Vec3 v, double max_length) { return unit(v) * std::min(length(v), max_length); }

class AloftGuard {
 public:
  AloftGuard(const Craft& craft, double dt, double hold_time, const Goal& goal, const GravityField& field,
             const AloftSettings& settings, AloftState& state)
      : craft_(craft),
        dt_(dt),
        ship_(model_of(craft, dt)),
        goal_(goal),
        field_(field),
        settings_(settings),
        state_(state),
        gravity_(field.acceleration(ship_.state, 0)),
        thrust_at_goal_(length(field.acceleration({goal.position, goal.velocity}, 0) - goal.acceleration)) {
    ship_.hold_time = hold_time;
    ship_.is_tested = state.thrust_gain > 0;
  }

  /// What to do instead of the order, if anything.
  std::optional<Manoeuvre> guard(const Manoeuvre& order) {
    const bool impossible = is_goal_impossible();
    const bool climbing = must_climb();
    state_.climbing = static_cast<int64_t>(climbing);

    std::optional<Manoeuvre> manoeuvre;
    const Safety safety = impossible || climbing ? Safety::orbit : Safety::hover;
    if (safety == Safety::orbit) {
      const int64_t dominant = dominant_planet(field_.planets(), ship_.state.position);
      manoeuvre = impossible ? turn_and_burn(craft_, {}, 0, dt_, ship_.hold_time) : spiral_out_from(dominant);
      if (state_.rescue_planet < 0 && !is_safe(ship_, planet_of(dominant), safety))
        state_.rescue_planet = dominant;
    } else {
      state_.detour_planet = find_blocking_planet();
      if (state_.detour_planet >= 0) manoeuvre = fly_round(state_.detour_planet);
    }

    update_rescue(manoeuvre ? manoeuvre->thrust : order.thrust, safety);
    if (state_.rescue_planet >= 0) {
      const Rescue rescue = plan_rescue(ship_, planet_of(state_.rescue_planet), safety);
      manoeuvre = avoid(state_.rescue_planet, rescue.facing, 1);
      manoeuvre->collision_warning = !rescue.survives;
    }
    if (manoeuvre && (impossible || manoeuvre->collision_warning)) manoeuvre->status = Status::unreachable;
    return manoeuvre;
  }

 private:
  [[nodiscard]] const Planet& planet_of(int64_t index) const {
    return field_.planets()[static_cast<std::size_t>(index)];
  }

  [[nodiscard]] bool is_goal_impossible() const {
    constexpr double max_holding_throttle = 0.95;  // Any more leaves nothing to steer with.

    const auto planets = field_.planets();
    const bool underground = std::any_of(planets.begin(), planets.end(), [&](const Planet& planet) {
      return length(goal_.position - planet.position) < planet.radius;
    });
    return underground || (settings_.stop && thrust_at_goal_ > max_holding_throttle * ship_.acceleration);
  }

  [[nodiscard]] bool must_climb() const {
    // Gravity as a fraction of the engine's thrust. The gap between the two stops the ship from dithering.
    constexpr double start_climbing = 0.8;
    constexpr double stop_climbing = 0.4;
    // A ship that is to stop at its goal must accept the gravity there, and a little more on the way.
    constexpr double goal_margin = 1.1;

    if (goal_.position == ship_.state.position) return false;
    // If the goal is falling too, only the difference has to be cancelled.
    const double needed = std::min(length(gravity_), length(gravity_ - goal_.acceleration));
    const double engine_limit = (state_.climbing != 0 ? stop_climbing : start_climbing) * ship_.acceleration;
    return needed > std::max(engine_limit, settings_.stop ? goal_margin * thrust_at_goal_ : 0);
  }

  void update_rescue(Vec3 thrust, Safety safety) {
    const bool still_in_danger =
        state_.rescue_planet >= 0 && !is_safe(ship_, planet_of(state_.rescue_planet), safety);
    if (!still_in_danger)
      state_.rescue_planet = find_imminent_impact(ship_, field_.planets(), thrust, dt_, safety);
  }

  /// A burn that replaces the order because of a planet.
  [[nodiscard]] Manoeuvre avoid(int64_t planet_index, Vec3 facing, double throttle) const {
    Manoeuvre manoeuvre = turn_and_burn(craft_, unit(facing, ship_.heading), throttle, dt_, ship_.hold_time);
    manoeuvre.status = Status::limited;
    manoeuvre.phase = PilotPhase::avoiding;
    manoeuvre.obstacle = static_cast<int32_t>(planet_index);
    return manoeuvre;
  }

  /// Thrust along the velocity gains orbital energy fastest.
  [[nodiscard]] Manoeuvre spiral_out_from(int64_t planet_index) const {
    return avoid(planet_index, unit(ship_.state.velocity - planet_of(planet_index).velocity, ship_.heading),
                 1);
  }

  /// The radius of the circle on which to fly round a planet.
  [[nodiscard]] double detour_radius(const Planet& planet) const {
    constexpr double min_radius_ratio = 1.25;  // Leaves room to overshoot the circle without a rescue.
    constexpr double max_gravity = 0.6;  // As a fraction of the engine's thrust: under `start_climbing`.

    const double clear_radius =
        std::max(min_radius_ratio * planet.radius, planet.radius + planet.air_height) + ship_.radius +
        settings_.headroom;
    return std::max(clear_radius, std::sqrt(planet.mu / (max_gravity * ship_.acceleration)));
  }

  /// The index of the first planet that the straight line to the goal passes too close to, or -1.
  [[nodiscard]] int64_t find_blocking_planet() const {
    // As fractions of the detour's altitude, or of the ship's or the goal's if lower. A detour that has begun
    // goes on until the line is well clear.
    constexpr double start_detour = 0.5;
    constexpr double end_detour = 0.9;

    const Vec3 start = ship_.state.position;
    const Vec3 line = goal_.position - start;
    int64_t blocking = -1;
    double earliest = 1;
    for (int64_t i = 0; i < std::ssize(field_.planets()); ++i) {
      const Planet& planet = planet_of(i);
      const auto nearest = closest_approach(start - planet.position, line, 1);
      if (!(nearest.time > 0 && nearest.time < earliest) || planet.radius == 0) continue;
      const double lower_end =
          std::min(length(start - planet.position), length(goal_.position - planet.position));
      const double altitude = std::min(detour_radius(planet), lower_end) - planet.radius;
      const double min_distance =
          planet.radius + altitude * (i == state_.detour_planet ? end_detour : start_detour);
      if (length(nearest.offset) >= min_distance) continue;
      earliest = nearest.time;
      blocking = i;
    }
    return blocking;
  }

  /// The ship's place relative to the circle that it is flying round.
  struct Detour {
    OrbitState relative;  ///< To the planet.
    double distance = 0;  ///< From its centre.
    double radius = 0;    ///< Of the circle.
    Vec3 up;
    Vec3 forward;  ///< Horizontal, the way round that the ship is to go.
  };

  [[nodiscard]] Detour detour_round(const Planet& planet) const {
    constexpr double min_preference = 1e-9;  // Below this, the two ways round are a tie.

    const OrbitState relative = ship_.state - state_of(planet);
    const double distance = length(relative.position);
    const Vec3 up = relative.position / distance;
    const double radius = detour_radius(planet);
    // Go round on the goal's side. With the goal straight behind the planet, the present motion decides.
    const Vec3 preference = across(unit(goal_.position - planet.position), up) +
                            across(relative.velocity, up) * (ship_.turn_time / radius);
    const Vec3 forward =
        length(preference) > min_preference ? unit(preference) : any_across(up, ship_.plane_normal);
    return {relative, distance, radius, up, forward};
  }

  /// From outside the circle, along the tangent to it. From inside, forward and up.
  static Vec3 detour_direction(const Detour& detour) {
    constexpr double climb_gain = 3;  // The slope for each radius of depth, up to 45 degrees.

    const double sine = std::min(detour.radius / detour.distance, 1.0);
    const double vertical =
        detour.distance > detour.radius
            ? -std::sqrt(1 - sine * sine)
            : std::min(climb_gain * (detour.radius - detour.distance) / detour.radius, 1.0);
    return unit(detour.forward * sine + detour.up * vertical);
  }

  /// Slow enough both to follow the circle and to stop at the goal, each braking over half the distance there
  /// is.
  [[nodiscard]] double detour_speed(const Detour& detour, double mu) const {
    // Fractions of the thrust that is left after cancelling gravity on the circle.
    constexpr double braking_fraction = 0.5;
    constexpr double cornering_fraction = 0.25;

    const double gravity = mu / detour.radius / detour.radius;
    const double spare_thrust = ship_.acceleration - gravity;
    const double braking = spare_thrust * braking_fraction;
    // On the circle, speed² / radius is gravity plus the cornering thrust.
    const double to_circle =
        std::sqrt(std::max(detour.distance * detour.distance - detour.radius * detour.radius, 0.0));
    const double cornering_speed =
        std::sqrt((gravity + spare_thrust * cornering_fraction) * detour.radius + braking * to_circle);
    // The ship turns, then brakes: speed * turn_time + speed² / (2 braking) = to_goal / 2.
    const double to_goal = length(goal_.position - ship_.state.position);
    const double turn_allowance = braking * ship_.turn_time;
    const double stopping_speed =
        std::sqrt(turn_allowance * turn_allowance + braking * to_goal) - turn_allowance;

    const double speed = std::min(cornering_speed, stopping_speed);
    return craft_.max_speed > 0 ? std::min(speed, craft_.max_speed) : speed;
  }

  /// Feed-forward for gravity, drag and the curve, plus proportional feedback on the velocity.
  [[nodiscard]] Manoeuvre fly_round(int64_t planet_index) const {
    // Within this many of its radii, the ship is following the circle.
    constexpr double on_circle_ratio = 1.1;

    const Planet& planet = planet_of(planet_index);
    const Detour detour = detour_round(planet);
    const double forward_speed = dot(detour.relative.velocity, detour.forward);
    const bool on_circle = detour.distance < on_circle_ratio * detour.radius;
    const Vec3 centripetal = detour.up * (on_circle ? -forward_speed * forward_speed / detour.distance : 0);
    const Vec3 feed_forward =
        limit_length(centripetal - gravity_ + ship_.state.velocity * craft_.drag, ship_.acceleration);

    const Vec3 velocity_error =
        detour_direction(detour) * detour_speed(detour, planet.mu) - detour.relative.velocity;
    const double response_time = ship_.turn_time + 2 * (std::max(dt_, ship_.hold_time) + ship_.command_delay);
    const Vec3 feedback =
        limit_length(velocity_error / response_time, ship_.acceleration - length(feed_forward) / 2);
    const Vec3 thrust = feed_forward + feedback;
    return avoid(planet_index, thrust, std::min(length(thrust) / ship_.acceleration, 1.0));
  }

  const Craft& craft_;
  double dt_;
  ShipModel ship_;
  const Goal& goal_;
  const GravityField& field_;
  const AloftSettings& settings_;
  AloftState& state_;
  Vec3 gravity_;           ///< On the ship now, with the air's drag.
  double thrust_at_goal_;  ///< The acceleration that the engine must give to stay with the goal.
};

}  // namespace
}  // namespace navigation_detail

Manoeuvre keep_aloft(const Craft& craft, const Manoeuvre& order, const Goal& goal, const Planet* planets,
                     int32_t planet_count, AloftMemory& memory, double dt, const AloftSettings& settings) {
  using namespace navigation_detail;
  if (drift(craft, dt).status == Status::invalid || !is_valid_planet_list(planets, planet_count) ||
      !all_non_negative(settings.headroom, order.command_delay, order.thrust_gain, order.turn_gain,
                        order.hold_time) ||
      !all_valid(goal.position, goal.velocity, goal.acceleration, order.thrust, order.throttle)) {
    return invalid_manoeuvre(craft);
  }
  if (planet_count == 0 || craft.acceleration == 0) return checked_manoeuvre(craft, order);
  auto state = load_state<AloftState>(memory);
  if (state.rescue_planet >= planet_count) state = {};
  const GravityField field(planets, planet_count);
  learn_from_order(order, state);
  const Craft shown = shown_craft(craft, order, state, dt);
  auto instead = AloftGuard(shown, dt, order.hold_time, goal, field, settings, state).guard(order);
  count_effort(order, instead.has_value(), state);
  store_state(state, memory);
  if (!instead) return checked_manoeuvre(craft, passed_through(order, state));

  instead->command_delay = shown.command_delay;
  instead->thrust_gain = all_non_negative(state.thrust_gain) ? state.thrust_gain : 0;
  instead->turn_gain = all_non_negative(state.turn_gain) ? state.turn_gain : 0;
  instead->hold_time = order.hold_time;
  pilot_detail::convert_controls(*instead, craft, shown, known_gain_or_one(state.thrust_gain), dt);
  return checked_manoeuvre(craft, *instead);
}

}  // namespace skua
