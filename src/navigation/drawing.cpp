// Reads a plan back as burns and a path.
#include "math/memory.h"
#include "navigation/navigator.h"

namespace skua {
namespace navigation_detail {
namespace {

/// Follows a plan forward from the ship as it is: along conics, or under every planet's pull and air.
class PlanWalk {
 public:
  PlanWalk(const OrbitState& ship, const GravityField& sky, const NavigatorState& state, OrbitPlan& plan)
      : sky_(sky),
        state_(state),
        plan_(plan),
        planet_(sky.planets()[static_cast<std::size_t>(state.planet)]),
        track_{ship},
        next_(plan.status == Status::ok ? state.next : state.route.count) {}

  Vec3 position_at(double time) {
    for (; next_ < state_.route.count && state_.route.at(next_).time - state_.clock <= time; ++next_) {
      const Impulse& burn = state_.route.at(next_);
      const Vec3 change = state_.change_of(next_);
      const double when = std::max(burn.time - state_.clock, 0.0);
      coast_to(when);
      track_.state.velocity += change;
      if (state_.route.on_conics != 0) {
        const OrbitState after =
            propagate(burn.after, planet_.mu, state_.clock + when - burn.time) + centre();
        if (is_finite(after)) track_.state = after;
      }
      plan_.delta_v += length(change);
      if (!(change == Vec3{})) plan_.burns[plan_.burn_count++] = {when, track_.state.position, change};
    }
    coast_to(time);
    return track_.state.position;
  }

 private:
  [[nodiscard]] OrbitState centre() const { return {planet_.position, planet_.velocity}; }

  void coast_to(double time) {
    if (state_.route.on_conics == 0 || plan_.status != Status::ok) {
      track_.steps = std::max(track_.steps - 1, 0);
      sky_.advance(track_, time, 4096);
    } else if (const OrbitState next = propagate(track_.state - centre(), planet_.mu, time - track_.time);
               is_finite(next)) {
      track_ = {next + centre(), time};
    }
  }

  const GravityField& sky_;
  const NavigatorState& state_;
  OrbitPlan& plan_;
  const Planet& planet_;
  Trajectory track_;
  int64_t next_;
};

OrbitPhase phase_of(const NavigatorState& state) {
  using Stage = NavigatorState::Stage;
  if (state.stage == Stage::holding) return OrbitPhase::done;
  if (state.stage == Stage::rescuing) return OrbitPhase::rescuing;
  if (state.stage == Stage::flying) return state.burning_for > 0 ? OrbitPhase::burning : OrbitPhase::coasting;
  return state.stage == Stage::resting ? OrbitPhase::coasting : OrbitPhase::planning;
}

template <typename Point, typename Convert>
OrbitPlan read_plan(const OrbitState& ship, const Planet* planets, int32_t planet_count,
                    const OrbitMemory& memory, Point* points, int32_t point_count, const Convert& convert) {
  const auto state = load_state<NavigatorState>(memory);
  if (!is_valid_state(ship) || !is_valid_planet_list(planets, planet_count) || !state.fits(planet_count) ||
      point_count < 0 || (points == nullptr && point_count > 0)) {
    return {};
  }
  const bool flying = state.stage == NavigatorState::Stage::flying;
  OrbitPlan plan{flying ? Status::ok : Status::limited, phase_of(state)};
  if (flying) plan.time_to_go = std::max(state.route.end_time - state.clock, 0.0);

  // Past the last burn onto an orbit, a lap of that orbit is shown too.
  const Planet& planet = planets[state.planet];
  const bool ends_on_conic = flying && state.route.on_conics != 0 && state.route.count > 0;
  const OrbitState last = ends_on_conic ? state.route.at(state.route.count - 1).after
                                        : ship - OrbitState{planet.position, planet.velocity};
  const double lap =
      std::min(conic_of(last, planet.mu).period(), 12 * dynamical_time(planet.mu, length(last.position)));
  const double shown = plan.time_to_go + ((ends_on_conic || !flying) && all_non_negative(lap) ? lap : 0);

  const GravityField sky(planets, planet_count, 0.06);
  PlanWalk walk(ship, sky, state, plan);
  for (int32_t i = 0; i < point_count; ++i)
    points[i] = convert(walk.position_at(shown * i / std::max(point_count - 1, 1)));
  walk.position_at(shown);
  return plan;
}

}  // namespace
}  // namespace navigation_detail

OrbitPlan preview_orbit(const Craft& craft, const Planet* planets, int32_t planet_count,
                        const OrbitMemory& memory, Vec3* points, int32_t point_count) {
  return navigation_detail::read_plan({craft.position, craft.velocity}, planets, planet_count, memory, points,
                                      point_count, vec3<Vec3>);
}

OrbitPlan preview_orbit_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                           const OrbitMemory& memory, Vec2* points, int32_t point_count) {
  const auto flat = to_3d(planets, planet_count);
  return navigation_detail::read_plan({vec3(craft.position), vec3(craft.velocity)}, flat.planets.data(),
                                      flat.count, memory, points, point_count, vec2<Vec3>);
}

}  // namespace skua
