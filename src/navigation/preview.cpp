// Reads the route in an OrbitMemory back as a list of burns and a path to draw.
#include "math/memory.h"
#include "math/points.h"
#include "navigation/navigator_state.h"
#include "navigation/rescue.h"
#include "orbit/convert_2d.h"

namespace skua {
namespace navigation_detail {
namespace {

// These cover about 40 circular laps, accurately enough to draw.
constexpr double preview_step_angle = 0.06;
constexpr int32_t max_preview_steps = 4096;

/// Follows the route forward from the ship's present state, and adds each burn that it passes to an
/// OrbitPlan.
class RouteFollower {
 public:
  RouteFollower(const OrbitState& ship, const GravityField& field, const NavigatorState& state,
                OrbitPlan& plan)
      : field_(field),
        state_(state),
        plan_(plan),
        planet_(field.planets()[static_cast<std::size_t>(state.order.planet)]),
        on_conics_(state.stage == Stage::flying && state.route.on_conics != 0),
        ship_{ship},
        next_burn_(state.stage == Stage::flying ? state.next_burn : state.route.count) {}

  /// Moves on to a time in seconds from now, and returns the position there. Times must not decrease.
  Vec3 advance_to(double time) {
    while (next_burn_ < state_.route.count && state_.route.at(next_burn_).time - state_.clock <= time) {
      apply_burn(next_burn_++);
    }
    coast_to(time);
    return ship_.state.position;
  }

 private:
  void apply_burn(int64_t index) {
    const Impulse& burn = state_.route.at(index);
    const Vec3 delta_v = state_.delta_v_to_go(index);
    const double time = std::max(burn.time - state_.clock, 0.0);
    coast_to(time);
    ship_.state.velocity += delta_v;
    if (on_conics_) {
      // Guidance will steer the ship onto the planned conic, so that is the one to draw.
      const OrbitState planned =
          propagate(burn.after, planet_.mu, state_.clock + time - burn.time) + state_of(planet_);
      if (is_finite(planned)) ship_.state = planned;
    }
    plan_.delta_v += length(delta_v);
    if (!(delta_v == Vec3{})) plan_.burns[plan_.burn_count++] = {time, ship_.state.position, delta_v};
  }

  void coast_to(double time) {
    if (on_conics_) {
      const OrbitState next = propagate(ship_.state - state_of(planet_), planet_.mu, time - ship_.time);
      if (is_finite(next)) ship_ = {next + state_of(planet_), time};
      return;
    }
    // The step that is cut short to land on a point does not count towards the limit.
    ship_.steps = std::max(ship_.steps - 1, 0);
    field_.advance(ship_, time, max_preview_steps);
  }

  const GravityField& field_;
  const NavigatorState& state_;
  OrbitPlan& plan_;
  const Planet& planet_;
  bool on_conics_;
  Propagation ship_;
  int64_t next_burn_;
};

/// Whether the ship has left its route of conics for the last of a landing, or a hover.
bool is_coming_down(const NavigatorState& state) { return state.landing.phase != LandingPhase::in_orbit; }

OrbitPhase phase_of(const NavigatorState& state) {
  if (is_coming_down(state) && state.stage != Stage::holding) return OrbitPhase::burning;
  switch (state.stage) {
    case Stage::holding:
      return OrbitPhase::done;
    case Stage::rescuing:
      return OrbitPhase::rescuing;
    case Stage::flying:
      return state.burn_elapsed > 0 ? OrbitPhase::burning : OrbitPhase::coasting;
    case Stage::waiting:
      return OrbitPhase::coasting;
    default:
      return OrbitPhase::planning;
  }
}

/// How long to draw the orbit through a state: one lap, or the start of a very long or open path.
double lap_time(const OrbitState& relative, double mu) {
  constexpr double max_dynamical_times = 12;  // About two circular laps.
  const double time = std::min(conic_of(relative, mu).period(),
                               max_dynamical_times * dynamical_time(mu, length(relative.position)));
  return all_non_negative(time) ? time : 0;
}

/// How long to draw past the route's end: a lap of the orbit that it ends in, or with no route of the present
/// one.
double time_past_route(const NavigatorState& state, const OrbitState& ship, const Planet& planet) {
  if (is_coming_down(state)) return 0;
  if (state.stage != Stage::flying) return lap_time(ship - state_of(planet), planet.mu);
  const bool ends_on_conic =
      state.route.on_conics != 0 && state.route.count > 0 && state.order.kind != OrderKind::land;
  return ends_on_conic ? lap_time(state.route.last().after, planet.mu) : 0;
}

/// A point on the way down, a share of the time through a steady deceleration from `start` to `end`. Both are
/// from the planet's centre, and the path follows its curve.
Vec3 point_of_descent(Vec3 start, Vec3 end, double time_share) {
  const double share = time_share * (2 - time_share);
  const Vec3 direction = rotate(rotation(turn_between(unit(start), unit(end)) * share), unit(start));
  const Vec3 point = direction * (length(start) + (length(end) - length(start)) * share);
  return is_valid(point) ? point : start;
}

/// `Point` is Vec2 or Vec3. The 2D function cannot call the 3D one, which would need an array of Vec3.
template <typename Point>
OrbitPlan preview_route(const OrbitState& ship, const Planet* planets, int32_t planet_count,
                        const OrbitMemory& memory, Point* points, int32_t point_count) {
  auto state = load_state<NavigatorState>(memory);
  if (!is_valid_state(ship) || !is_valid_planet_list(planets, planet_count) ||
      !state.has_valid_indices(planet_count) || !is_valid_array(points, point_count)) {
    return {};
  }
  if (state.order.kind == OrderKind::none)
    state.order.planet = dominant_planet({planets, static_cast<std::size_t>(planet_count)}, ship.position);
  state.clock -= state.learned.delay;  // It is the clock of the predicted ship.
  const bool flying = state.stage == Stage::flying;
  OrbitPlan plan{.status = flying ? Status::ok : Status::limited, .phase = phase_of(state)};
  const Cost later = flying && all_non_negative(state.route.later.time, state.route.later.delta_v)
                         ? state.route.later
                         : Cost{};
  const double route_time = flying ? std::max(state.route.end_time - state.clock, 0.0) : 0;
  plan.time_to_go = route_time + later.time;
  plan.delta_v = later.delta_v;
  const Planet& planet = planets[state.order.planet];
  const double duration = plan.time_to_go + time_past_route(state, ship, planet);
  const bool ends_on_ground = state.order.kind == OrderKind::land || state.order.kind == OrderKind::hover;
  const double coast_time = flying && ends_on_ground ? route_time : duration;

  const GravityField field(planets, planet_count, preview_step_angle);
  RouteFollower follower(ship, field, state, plan);
  for (int32_t i = 0; i < point_count; ++i) {
    const double time = duration * i / std::max(point_count - 1, 1);
    Vec3 point = follower.advance_to(std::min(time, coast_time));
    if (time > coast_time) {
      point = planet.position + point_of_descent(point - planet.position, state.landing.touchdown,
                                                 (time - coast_time) / (duration - coast_time));
    }
    points[i] = as_point<Point>(point);
  }
  follower.advance_to(coast_time);  // Lists every burn even if there are no points.
  return plan;
}

}  // namespace
}  // namespace navigation_detail

OrbitPlan preview_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const OrbitMemory& memory, Vec3* points, int32_t point_count) {
  return navigation_detail::preview_route({craft.position, craft.velocity}, planets, planet_count, memory,
                                          points, point_count);
}

OrbitPlan preview_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitMemory& memory, Vec2* points, int32_t point_count) {
  const orbit_detail::PlanetList list = to_3d(planets, planet_count);
  return navigation_detail::preview_route({vec3(craft.position), vec3(craft.velocity)}, list.planets.data(),
                                          list.count, memory, points, point_count);
}

}  // namespace skua
