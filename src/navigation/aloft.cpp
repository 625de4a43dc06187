// Open-space orders take gravity to be the same everywhere and know nothing of the ground. This steps in
// where that would go wrong.
#include "math/memory.h"
#include "navigation/bridge.h"
#include "navigation/rescue.h"
#include "skua/navigation.h"

namespace skua {
namespace navigation_detail {
namespace {

struct AloftState {
  static constexpr uint64_t current_tag = 0x616c6f6674000001;
  uint64_t tag = current_tag;
  int64_t rescue = -1;    ///< The planet that it is pulling up from.
  int64_t rounding = -1;  ///< The planet that it is going round.
  int64_t climbing = 0;   ///< Out of gravity too strong for its engine.
};

class Guard {
 public:
  Guard(const Craft& craft, double dt, const Goal& goal, const GravityField& sky,
        const AloftSettings& settings, AloftState& state)
      : craft_(craft),
        dt_(dt),
        vessel_(vessel_of(craft, dt)),
        goal_(goal),
        sky_(sky),
        settings_(settings),
        state_(state),
        gravity_(sky.acceleration(vessel_.state, 0)) {}

  Manoeuvre watch(const Manoeuvre& order) {
    const double load_at_goal =
        length(sky_.acceleration({goal_.position, goal_.velocity}, 0) - goal_.acceleration);
    const bool hopeless =
        is_underground(goal_.position) || (settings_.stop && load_at_goal > 0.95 * vessel_.acceleration);
    // Near a goal that falls too, only the difference in pull has to be fought.
    const double load = std::min(length(gravity_), length(gravity_ - goal_.acceleration));
    const double bearable = std::max((state_.climbing != 0 ? 0.4 : 0.8) * vessel_.acceleration,
                                     settings_.stop ? 1.1 * load_at_goal : 0);
    const bool goes_somewhere = !(goal_.position == vessel_.state.position);
    state_.climbing = static_cast<int64_t>(goes_somewhere && load > bearable);

    const Safety safety = hopeless || state_.climbing != 0 ? Safety::orbit : Safety::hover;
    Manoeuvre wanted = order;
    if (safety == Safety::orbit) {
      wanted = hopeless ? drift(craft_, dt_) : climb();
      if (state_.rescue < 0 && !is_safe(vessel_, planet(strongest()), safety)) state_.rescue = strongest();
    } else if (find_planet_in_the_way()) {
      wanted = go_round(planet(state_.rounding));
    }
    if (state_.rescue >= 0 && is_safe(vessel_, planet(state_.rescue), safety)) state_.rescue = -1;
    if (state_.rescue < 0)
      state_.rescue = last_chance(vessel_, sky_.planets(), wanted.thrust, 2 * dt_, safety);
    if (state_.rescue >= 0) {
      const Rescue rescue = rescue_from(vessel_, planet(state_.rescue), safety);
      wanted = set_aside(burn(rescue.facing, 1), state_.rescue);
      wanted.collision_warning = !rescue.survives;
    }
    if (hopeless || wanted.collision_warning) wanted.status = Status::unreachable;
    return wanted;
  }

 private:
  [[nodiscard]] const Planet& planet(int64_t index) const {
    return sky_.planets()[static_cast<std::size_t>(index)];
  }

  [[nodiscard]] bool is_underground(Vec3 point) const {
    return std::any_of(sky_.planets().begin(), sky_.planets().end(),
                       [&](const Planet& each) { return length(point - each.position) < each.radius; });
  }

  [[nodiscard]] int64_t strongest() const {
    const auto pull = [&](const Planet& each) {
      const Vec3 offset = each.position - vessel_.state.position;
      return each.mu / dot(offset, offset);
    };
    return std::max_element(sky_.planets().begin(), sky_.planets().end(),
                            [&](const Planet& a, const Planet& b) { return pull(a) < pull(b); }) -
           sky_.planets().begin();
  }

  [[nodiscard]] Manoeuvre burn(Vec3 facing, double throttle) const {
    return drive(craft_, facing, throttle, dt_);
  }

  static Vec3 capped(Vec3 v, double size) { return unit(v) * std::min(length(v), size); }

  static Manoeuvre set_aside(Manoeuvre manoeuvre, int64_t planet) {
    manoeuvre.status = Status::limited;
    manoeuvre.phase = PilotPhase::avoiding;
    manoeuvre.obstacle = static_cast<int32_t>(planet);
    return manoeuvre;
  }

  /// Spirals out along its motion.
  [[nodiscard]] Manoeuvre climb() const {
    return set_aside(burn(unit(vessel_.state.velocity - planet(strongest()).velocity, vessel_.heading), 1),
                     strongest());
  }

  /// The distance from a planet's centre at which to go round it: clear of the ground and the air, and where
  /// the engine has thrust to spare.
  [[nodiscard]] double berth(const Planet& each) const {
    const double clear =
        std::max(1.25 * each.radius, each.radius + each.air_height) + vessel_.radius + settings_.headroom;
    return std::max(clear, std::sqrt(each.mu / (0.6 * vessel_.acceleration)));
  }

  /// The nearest planet that the straight way comes too close to. Once it is going round one, it keeps on
  /// until the way is well clear.
  bool find_planet_in_the_way() {
    const Vec3 from = vessel_.state.position;
    const Vec3 way = goal_.position - from;
    const int64_t before = state_.rounding;
    state_.rounding = -1;
    double soonest = 1;
    for (int64_t i = 0; i < std::ssize(sky_.planets()); ++i) {
      const Planet& each = planet(i);
      const double share = dot(each.position - from, way) / dot(way, way);
      if (!(share > 0 && share < soonest) || each.radius == 0) continue;
      const double ends = std::min(length(from - each.position), length(goal_.position - each.position));
      const double too_close =
          each.radius + (std::min(berth(each), ends) - each.radius) * (i == before ? 0.9 : 0.5);
      if (length(from + way * share - each.position) >= too_close) continue;
      soonest = share;
      state_.rounding = i;
    }
    return state_.rounding >= 0;
  }

  // Heads for the edge of a circle round the planet, no faster than it can take the bend and stop at the
  // goal.
  [[nodiscard]] Manoeuvre go_round(const Planet& each) const {
    const OrbitState relative = vessel_.state - OrbitState{each.position, each.velocity};
    const double distance = length(relative.position);
    const Vec3 up = relative.position / distance;
    const double circle = berth(each);
    const Vec3 to_goal = goal_.position - each.position;
    // With the goal straight behind the planet, it keeps to the side that it is already moving to.
    const Vec3 lean =
        across(unit(to_goal), up) + across(relative.velocity, up) * (vessel_.turn_time / circle);
    const Vec3 side = length(lean) > 1e-9 ? unit(lean) : any_across(up, vessel_.plane);
    const double sine = std::min(circle / distance, 1.0);
    const double rise =
        distance > circle ? -std::sqrt(1 - sine * sine) : std::min(3 * (circle - distance) / circle, 1.0);
    const Vec3 way = unit(side * sine + up * rise);

    const double spare = vessel_.acceleration - each.mu / circle / circle;
    const double to_edge = std::sqrt(std::max(distance * distance - circle * circle, 0.0));
    const double left = length(goal_.position - vessel_.state.position);
    const double braking = spare / 2;
    const double delay = braking * vessel_.turn_time;
    double speed = std::min(std::sqrt((each.mu / circle / circle + spare / 4) * circle + braking * to_edge),
                            std::sqrt(delay * delay + braking * left) - delay);
    if (craft_.max_speed > 0) speed = std::min(speed, craft_.max_speed);

    const Vec3 change = way * speed - relative.velocity;
    const double level = dot(relative.velocity, side);
    const Vec3 bend = up * (distance < 1.1 * circle ? -level * level / distance : 0);
    const Vec3 hold = capped(bend - gravity_ + vessel_.state.velocity * craft_.drag, vessel_.acceleration);
    const Vec3 thrust =
        hold + capped(change / (vessel_.turn_time + 2 * dt_), vessel_.acceleration - length(hold) / 2);
    return set_aside(burn(thrust, std::min(length(thrust) / vessel_.acceleration, 1.0)), state_.rounding);
  }

  const Craft& craft_;
  double dt_;
  Vessel vessel_;
  const Goal& goal_;
  const GravityField& sky_;
  const AloftSettings& settings_;
  AloftState& state_;
  Vec3 gravity_;
};

}  // namespace
}  // namespace navigation_detail

Manoeuvre keep_aloft(const Craft& craft, const Manoeuvre& order, const Goal& goal, const Planet* planets,
                     int32_t planet_count, AloftMemory& memory, double dt, const AloftSettings& settings) {
  using namespace navigation_detail;
  if (drift(craft, dt).status == Status::invalid || !is_valid_planet_list(planets, planet_count) ||
      !all_non_negative(settings.headroom) ||
      !all_valid(goal.position, goal.velocity, goal.acceleration, order.thrust)) {
    return refusal(craft);
  }
  if (planet_count == 0 || craft.acceleration == 0) return checked(craft, order);
  auto state = load_state<AloftState>(memory);
  if (state.rescue >= planet_count) state = {};
  const GravityField sky(planets, planet_count, 0);
  const Manoeuvre result = Guard(craft, dt, goal, sky, settings, state).watch(order);
  store_state(state, memory);
  return checked(craft, result);
}

}  // namespace skua
