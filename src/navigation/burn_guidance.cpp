// Flies a route's impulses with a real engine. Each burn is centred on its planned time, and ends when its
// delta-v has been made, not when a timer runs out.
//
// A conic burn uses velocity-to-be-gained guidance: each tick it thrusts along the velocity that the planned
// orbit needs here, less the ship's own. A targeted burn is refined beforehand by differential correction:
// Newton's method on the predicted miss, with a Jacobian from finite differences.
#include "navigation/least_squares.h"
#include "navigation/navigator.h"

namespace skua::navigation_detail {
namespace {

/// How far off its direction a burn may fire, in radians. Velocity-to-be-gained guidance corrects its own
/// errors, so it can start early. The last few ticks of any burn, and all of a targeted one, cannot.
constexpr double coarse_pointing = 0.15;
constexpr double fine_pointing = 0.02;

struct BurnLength {
  double needed = 0;   ///< Seconds at full thrust for the whole delta-v.
  double per_lap = 0;  ///< max_burn_time() at the burn's radius.

  [[nodiscard]] bool is_too_long() const { return needed > per_lap; }
};

/// How long a conic burn may run before it is cut off and the route is planned again.
double burn_time_limit(const BurnLength& burn, bool comes_back, double turn_time) {
  constexpr double overrun_factor = 2;  // Gravity and turning make a burn longer than its impulse.
  constexpr double spare_turns = 3;  // Half turns, since the direction of a short burn can swing right round.

  // A weak engine makes part of its burn on each lap, as long as there will be another lap.
  if (burn.is_too_long() && comes_back) return burn.per_lap;
  const double limit = overrun_factor * burn.needed + burn.per_lap;
  return burn.is_too_long() ? limit : limit + spare_turns * turn_time;
}

}  // namespace

Steering Navigator::fly_route() {
  if (state_.next_burn >= state_.route.count) {
    if (state_.clock >= state_.route.end_time) state_.stage = Stage::fresh;
    return {};
  }
  const bool burning = state_.burn_elapsed > 0;
  if (!burning && is_off_route()) {
    state_.stage = Stage::fresh;
    return {};
  }
  const Impulse& burn = state_.route.at(state_.next_burn);
  if (burn.is_fixed != 0) return fly_fixed_burn(burn);
  return burn.is_targeted() ? fly_targeted_burn(burn) : fly_conic_burn(burn);
}

void Navigator::finish_burn() {
  if (replans_after_burn(state_.burn_elapsed)) state_.stage = Stage::fresh;
  ++state_.next_burn;
  state_.targeting_count = 0;
  state_.burn_elapsed = 0;
}

/// Ends the burn before its delta-v is made, and so plans again.
Steering Navigator::abort_burn() {
  finish_burn();
  state_.stage = Stage::fresh;
  return {};
}

/// Turns to `delta_v`, fires when pointing well enough, and finishes the burn on the tick that completes it.
/// It makes no more than `max_change` in this tick.
Steering Navigator::thrust_along(Vec3 delta_v, double max_pointing_error, double max_change) {
  constexpr double fine_pointing_ticks = 3;
  // With an engine that spools, or uneven ticks, a burn only approaches its delta-v. So it stops at this
  // fraction of one tick's worth. A small conic burn, which has a time limit, goes on to this fraction of
  // itself.
  constexpr double spooling_cutoff = 0.05;

  const ShipModel& ship = input_.ship;
  const double delta_v_per_tick = ship.acceleration * input_.dt;
  const double remaining = length(delta_v);
  Steering steering{OrbitPhase::burning, unit(delta_v, ship.heading)};
  state_.burn_elapsed += input_.dt;
  const double allowed_error =
      remaining > fine_pointing_ticks * delta_v_per_tick ? max_pointing_error : fine_pointing;
  // A long tick's burn swings by more than that from one tick to the next, so this tick's turn is counted.
  const bool is_aligned =
      angle_between(ship.heading, steering.facing) <= allowed_error ||
      angle_between(turn_and_burn(*input_.craft, steering.facing, 0, input_.dt, ship.hold_time).heading,
                    steering.facing) <= allowed_error;
  if (!is_aligned) return steering;

  // The throttle comes down no faster than the engine can follow, and allows for a long tick.
  // The ticks that late commands will act in are not known yet either.
  const double tick = ship.hold_time > 0 ? std::max(input_.dt, ship.hold_time) + input_.delay : input_.dt;
  steering.throttle = std::min(remaining / (ship.acceleration * (tick + ship.engine_lag)), 1.0);
  steering.throttle = std::min(steering.throttle, max_change / delta_v_per_tick);
  state_.learned.expected_delta_v = steering.facing * (steering.throttle * delta_v_per_tick);
  state_.remaining_delta_v = delta_v - state_.learned.expected_delta_v;
  const bool tapers = ship.engine_lag > 0 || ship.hold_time > 0;
  const Impulse& burn = state_.route.at(state_.next_burn);
  const double size = burn.is_fixed != 0 || burn.is_targeted() ? max_input : length(burn.delta_v);
  const double cutoff = tapers ? spooling_cutoff * std::min(delta_v_per_tick, size) : delta_v_per_tick;
  if (remaining <= std::min(cutoff, max_change)) finish_burn();
  return steering;
}

// The required velocity has the direction of the planned orbit at the point that the ship is level with, and
// the speed that gives the planned energy at the ship's real radius. The period is then right, so the error
// that is left does not grow from lap to lap.
Vec3 Navigator::velocity_to_gain(const Impulse& burn) const {
  // Limits on the energy correction, for a ship that is far from the planned path.
  constexpr double min_speed_ratio = 0.8;
  constexpr double max_speed_ratio = 1.25;
  // Relative to the circular speed squared. It keeps `time_ahead` bounded where the planned orbit is very
  // slow.
  constexpr double min_speed_squared = 0.25;

  // A tick's thrust acts like an impulse at the tick's middle, which matters when ticks are long.
  const OrbitState ship = propagate(relative_, mu_, input_.dt / 2);
  const OrbitState planned = propagate(burn.after, mu_, state_.clock + input_.dt / 2 - burn.time);
  const double radius = length(planned.position);
  const double speed_squared = dot(planned.velocity, planned.velocity);
  const double circular_speed_squared = mu_ / radius;
  const double time_ahead = dot(ship.position - planned.position, planned.velocity) /
                            std::max(speed_squared, circular_speed_squared * min_speed_squared);
  // The ship is level with where the plan will be in `time_ahead`. By then gravity, -mu r / |r|³, has turned
  // the planned velocity.
  const Vec3 velocity =
      planned.velocity - planned.position * (time_ahead * circular_speed_squared / radius / radius);
  // The energy v² / 2 - mu / r is the same at both radii.
  const double speed =
      std::sqrt(std::max(speed_squared + 2 * (mu_ / length(ship.position) - circular_speed_squared), 0.0));
  return velocity * std::clamp(speed / length(velocity), min_speed_ratio, max_speed_ratio) - ship.velocity;
}

Steering Navigator::fly_conic_burn(const Impulse& burn) {
  // In burn radii. From further out, the next lap is too long to wait for.
  constexpr double max_return_apoapsis = 20;
  // In present radii. A long braking burn stops here, and the rest is planned from the orbit that it has
  // made.
  constexpr double captured_apoapsis = 3;

  const ShipModel& ship = input_.ship;
  const double radius = length(burn.after.position);
  const BurnLength duration{length(burn.delta_v) / ship.acceleration,
                            max_burn_time(mu_, radius, input_.settings.hurry)};
  // The tick in which the burn begins makes only its own share of it. That centres the burn on its time, and
  // not up to half a tick off. A burn that is shorter than a tick is spread over that long.
  const double spread = std::max(std::min(duration.needed, duration.per_lap), input_.dt);
  const double time_to_start = burn.time - spread / 2 - input_.dt - state_.clock;
  const bool is_first_tick = state_.burn_elapsed == 0;
  if (is_first_tick) state_.remaining_delta_v = burn.delta_v;
  if (time_to_start > ship.turn_time) return {OrbitPhase::coasting, unit(burn.delta_v)};
  if (time_to_start > 0) {
    // Face the delta-v that will really be needed, which for a small burn can be far from the planned one.
    const Vec3 expected = burn.after.velocity - propagate(relative_, mu_, burn.time - state_.clock).velocity;
    return {OrbitPhase::coasting, unit(expected, ship.heading)};
  }

  const Vec3 delta_v = velocity_to_gain(burn);
  if (is_first_tick && -time_to_start < input_.dt && length(delta_v) > negligible_delta_v()) {
    const double change = std::min(length(delta_v) / spread, ship.acceleration) * -time_to_start;
    return thrust_along(delta_v, coarse_pointing, change);
  }
  if (!(length(delta_v) > negligible_delta_v())) {
    finish_burn();
    return {};
  }

  const Conic present = conic_of(relative_, mu_);
  const Conic planned = conic_of(burn.after, mu_);
  const bool comes_back = present.apoapsis() < max_return_apoapsis * radius;
  const bool is_capture = !comes_back && planned.closed() && planned.inverse_axis > present.inverse_axis;
  if (is_capture && duration.is_too_long()) {
    // There is no second pass, so brake straight against the motion, which sheds energy fastest.
    if (present.apoapsis() < captured_apoapsis * length(relative_.position)) return abort_burn();
    return thrust_along(unit(-relative_.velocity) * length(delta_v), coarse_pointing);
  }
  if (state_.burn_elapsed > burn_time_limit(duration, comes_back, ship.turn_time)) return abort_burn();
  return thrust_along(delta_v, coarse_pointing);
}

Steering Navigator::fly_fixed_burn(const Impulse& burn) {
  if (state_.burn_elapsed == 0) {
    state_.remaining_delta_v = burn.delta_v;
    const double duration = length(burn.delta_v) / input_.ship.acceleration;
    if (state_.clock < burn.time - duration / 2 - input_.dt / 2)
      return {OrbitPhase::coasting, unit(burn.delta_v)};
  }
  return thrust_along(state_.remaining_delta_v, fine_pointing);
}

/// From where the ship will be at the burn's target time to the target, if the burn makes `delta_v` with the
/// real engine, under every planet's gravity.
Vec3 Navigator::predict_miss(const Impulse& burn, Vec3 delta_v) const {
  constexpr double step_angle = 0.08;  // Radians: finer than the search's, since this decides the real burn.

  const GravityField field(input_.planets, step_angle);
  const double acceleration = input_.ship.acceleration;
  const double duration = length(delta_v) / acceleration;
  const double start_time = std::max(burn.time - duration / 2 - state_.clock, 0.0);
  const double end_time = burn.target_time - state_.clock;
  Propagation ship{input_.ship.state};
  field.advance(ship, start_time, max_route_steps);
  field.advance(ship, start_time + duration, max_route_steps, unit(delta_v) * acceleration);
  field.advance(ship, end_time, max_route_steps);
  // A path that ended early, on the ground or out of steps, is continued in a straight line.
  return burn.after.position - ship.state.position - ship.state.velocity * (end_time - ship.time);
}

/// One Newton iteration. It tries the step that the last iteration found, and halves it if the miss grew.
void Navigator::refine_targeting(const Impulse& burn) {
  // As fractions of the leg's mean speed.
  constexpr double finite_difference = 1e-5;
  constexpr double max_step = 0.2;  // A trust region: the miss is far from linear near a planet.
  constexpr double max_planar_sine = 1e-9;
  // Relative to the Jacobian's size, squared. It keeps the step small along a direction with no effect, such
  // as out of the plane when the target is half an orbit ahead.
  constexpr double damping = 1e-7;

  const Vec3 delta_v = state_.remaining_delta_v + state_.targeting_step;
  const Vec3 miss = predict_miss(burn, delta_v);
  if (state_.targeting_count > 0 && !(length(miss) < state_.targeting_miss)) {
    state_.targeting_step = state_.targeting_step / 2;
    return;
  }
  state_.remaining_delta_v = delta_v;
  state_.targeting_miss = length(miss);

  const OrbitState& ship = input_.ship.state;
  const double mean_speed = length(burn.after.position - ship.position) / (burn.target_time - burn.time);
  const double nudge = finite_difference * mean_speed;
  const std::array jacobian{(miss - predict_miss(burn, delta_v + Vec3{nudge, 0, 0})) / nudge,
                            (miss - predict_miss(burn, delta_v + Vec3{0, nudge, 0})) / nudge,
                            (miss - predict_miss(burn, delta_v + Vec3{0, 0, nudge})) / nudge};
  Vec3 step = solve_damped_least_squares(jacobian, miss, std::sqrt(damping) * size_of(jacobian));
  // A nudge out of a flat game's plane has a second-order effect within it, which must not pull the burn out.
  const Vec3 normal = unit(cross(ship.velocity, relative_.position));
  if (std::fabs(dot(normal, miss)) <= max_planar_sine * length(miss)) step = across(step, normal);
  const double step_size = length(step);
  state_.targeting_step =
      step_size < max_double ? step * std::min(1.0, max_step * mean_speed / step_size) : Vec3{};
}

Steering Navigator::fly_targeted_burn(const Impulse& burn) {
  constexpr int64_t iteration_count = 8;  // One a tick, each of up to four integrations.
  constexpr double max_miss = 0.05;       // As a fraction of the distance to go. With more, plan again.

  const ShipModel& ship = input_.ship;
  if (state_.targeting_count == 0) {
    state_.remaining_delta_v = burn.delta_v;
    state_.targeting_step = {};
  }
  if (state_.burn_elapsed != 0) return thrust_along(state_.remaining_delta_v, fine_pointing);

  const double duration = length(state_.remaining_delta_v) / ship.acceleration;
  const double time_to_start = burn.time - duration / 2 - input_.dt / 2 - state_.clock;
  // Targeting may lengthen the burn or reverse it, so it starts well before the turn.
  const double targeting_lead = 2 * ship.turn_time + duration / 2 + (iteration_count + 1) * input_.dt;
  if (state_.targeting_count < iteration_count && time_to_start < targeting_lead) {
    refine_targeting(burn);
    ++state_.targeting_count;
    const bool converged =
        state_.targeting_miss < max_miss * length(burn.after.position - ship.state.position);
    if (state_.targeting_count == iteration_count && !converged) state_.stage = Stage::fresh;
  }
  if (time_to_start > 0 || state_.targeting_count < iteration_count || state_.stage != Stage::flying) {
    return {OrbitPhase::coasting, unit(state_.remaining_delta_v)};
  }
  return thrust_along(state_.remaining_delta_v, fine_pointing);
}

}  // namespace skua::navigation_detail
