#include "navigation/prediction.h"

#include <utility>

#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

/// The planets' pull over the last `elapsed` seconds, taken at their midpoint.
Vec3 past_pull(std::span<const Planet> planets, const Craft& craft, double elapsed) {
  return GravityField(planets).acceleration({craft.position - craft.velocity * (elapsed / 2), craft.velocity},
                                            -elapsed / 2);
}

/// Over a tick, Verlet's method moves a ship by its mean velocity, and a physics engine by its new one. The
/// two differ along the change of velocity, which in orbit is across the path, so an error in `elapsed` does
/// no harm.
void observe_stagger(std::span<const Planet> planets, const Craft& craft, double elapsed, Learned& learned) {
  constexpr double max_stagger = 0.5;
  constexpr double smoothing = 0.25;

  const Planet& planet = planets[static_cast<std::size_t>(dominant_planet(planets, craft.position))];
  const OrbitState now = OrbitState{craft.position, craft.velocity} - state_of(planet);
  const OrbitState before = std::exchange(learned.last_state, now);
  const Vec3 change = now.velocity - before.velocity;
  const Vec3 excess = (now.position - before.position) / elapsed - (now.velocity + before.velocity) / 2;
  const double stagger = std::fabs(dot(excess, change)) / dot(change, change);
  if (elapsed > 0 && is_valid(stagger))
    learned.stagger +=
        (std::min(stagger, max_stagger) - learned.stagger) * (learned.stagger == 0 ? 1 : smoothing);
  if (!all_fractions(learned.stagger)) learned.stagger = 0;
}

}  // namespace

Prediction::Prediction(const Craft& craft, std::span<const Planet> planets, double dt, NavigatorState& state)
    : craft_(craft), planets_(planets), dt_(dt), state_(state) {
  pilot_detail::Response& response = state.learned.response;
  pilot_detail::GameClock clock = response.clock.is_valid() ? response.clock : pilot_detail::GameClock{};
  const double elapsed = clock.measure(craft, dt).seconds;
  observe_stagger(planets, craft, elapsed, state.learned);

  // Gravity turns as the ship goes round, by enough to be taken for the thrust of a weak engine. So it is
  // worked out here for each interval, and the craft's own is not used.
  Craft falling = craft;
  const auto set_gravity = [&](Vec3 pull) { falling.gravity = is_valid(pull) ? pull : Vec3{}; };
  set_gravity(past_pull(planets, craft, elapsed));
  pilot_detail::observe_response(response, falling, dt);
  delay_ = pilot_detail::command_delay(response, craft);
  if (delay_ > 0)
    set_gravity(GravityField(planets).mean_acceleration({craft.position, craft.velocity}, delay_));
  predicted_ = pilot_detail::predict_craft(response, falling);
  if (delay_ > 0) {
    for (std::size_t i = 0; i < planets.size(); ++i) {
      const OrbitState later = planet_at(planets[i], delay_);
      moved_planets_[i] = planets[i];
      moved_planets_[i].position = later.position;
      moved_planets_[i].velocity = later.velocity;
    }
    planets_ = {moved_planets_.data(), planets.size()};
  }
  if (clock.last_dt > 0) catch_up(elapsed + delay_ - state.learned.delay, clock.last_dt);
  state.learned.delay = delay_;
  state.learned.velocity = predicted_.velocity;
  state.learned.expected_delta_v = {};
}

/// The last tick counted on `counted` seconds passing, and on the delta-v that it commanded.
void Prediction::catch_up(double elapsed, double counted) {
  constexpr double float_precision = 1e-6;  // The last dt is kept as a float.
  const double error = elapsed - counted;
  if (std::fabs(error) > float_precision * counted && std::fabs(elapsed) < max_clock_step &&
      counted < max_clock_step) {
    state_.clock += error;
    state_.order_age += error;
  }
  const Vec3 gained =
      predicted_.velocity - state_.learned.velocity - past_pull(planets_, predicted_, elapsed) * elapsed;
  if (state_.burn_elapsed > 0 && all_valid(gained, state_.learned.expected_delta_v))
    state_.remaining_delta_v += state_.learned.expected_delta_v - gained;
}

OrderInput Prediction::input(int32_t planet_index, const OrbitSettings& settings) const {
  const pilot_detail::Response& response = state_.learned.response;
  ShipModel ship = model_of(predicted_, dt_);
  ship.hold_time = response.clock.long_step();
  ship.is_tested = response.thrust.is_known();
  return {ship, planets_, planet_index, dt_, settings, delay_, &predicted_};
}

Manoeuvre Prediction::issue(const Manoeuvre& manoeuvre) {
  return pilot_detail::issue_command(state_.learned.response, craft_, predicted_, manoeuvre, dt_);
}

}  // namespace skua::navigation_detail
