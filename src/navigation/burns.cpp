// Flies a route's instant burns with a real engine. Each is centred on its time, and steered by what is still
// missing rather than by the clock.
#include "navigation/navigator.h"

namespace skua::navigation_detail {
namespace {

/// The change whose effects, given for each axis, come nearest to a wanted one. A little damping keeps it
/// small along an axis that has no effect, as out of the plane half an orbit ahead.
Vec3 least_squares(const std::array<Vec3, 3>& effects, Vec3 wanted) {
  const double scale = length({length(effects[0]), length(effects[1]), length(effects[2])});
  const auto project = [&](Vec3 v) {
    return Vec3{dot(effects[0] / scale, v / scale), dot(effects[1] / scale, v / scale),
                dot(effects[2] / scale, v / scale)};
  };
  constexpr double damping = 1e-7;
  const Vec3 x = project(effects[0]) + Vec3{damping, 0, 0};
  const Vec3 y = project(effects[1]) + Vec3{0, damping, 0};
  const Vec3 z = project(effects[2]) + Vec3{0, 0, damping};
  const Vec3 goal = project(wanted);
  return Vec3{dot(goal, cross(y, z)), dot(goal, cross(z, x)), dot(goal, cross(x, y))} / dot(x, cross(y, z));
}

}  // namespace

Steering Navigator::fly() {
  if (state_.next < state_.route.count) {
    const Impulse burn = state_.route.at(state_.next);
    if (state_.burning_for > 0 || !has_strayed())
      return burn.aim_time > 0 ? fly_aimed_burn(burn) : fly_conic_burn(burn);
    state_.stage = Stage::fresh;
  } else if (state_.clock >= state_.route.end_time) {
    state_.stage = Stage::fresh;
  }
  return {};
}

void Navigator::end_burn(bool cut_short) {
  if (cut_short || rethinks_after(state_.burning_for)) state_.stage = Stage::fresh;
  ++state_.next;
  state_.aimings = 0;
  state_.burning_for = 0;
}

/// Fires once the heading is within `slack` of the gain, and ends the burn with the tick that completes it.
Steering Navigator::thrust_along(Vec3 gain, double slack) {
  const Vessel& vessel = tick_.vessel;
  const double full = vessel.acceleration * tick_.dt;
  const double size = length(gain);
  Steering steering{OrbitPhase::burning, unit(gain, vessel.heading)};
  state_.burning_for += tick_.dt;
  if (angle_between(vessel.heading, steering.facing) <= (size > 3 * full ? slack : 0.02)) {
    // An engine that spools is eased off no faster than it can follow, until next to nothing is left.
    steering.throttle = std::min(size / (full + vessel.acceleration * vessel.engine_lag), 1.0);
    state_.left = gain - steering.facing * (steering.throttle * full);
    if (size <= full * (vessel.engine_lag > 0 ? 0.05 : 1)) end_burn(false);
  }
  return steering;
}

// The planned velocity at the point of the planned path that the ship is abreast of, at the speed that gives
// the planned energy. The period is then right, so what error is left does not grow from lap to lap.
Vec3 Navigator::velocity_to_gain(const Impulse& burn) const {
  const OrbitState planned = propagate(burn.after, mu_, state_.clock - burn.time);
  const double radius = length(planned.position);
  const double squared = dot(planned.velocity, planned.velocity);
  const double circular = mu_ / radius;
  const double ahead =
      dot(here_.position - planned.position, planned.velocity) / std::max(squared, circular / 4);
  const Vec3 velocity = planned.velocity - planned.position * (ahead * circular / radius / radius);
  const double speed = std::sqrt(std::max(squared + 2 * (mu_ / length(here_.position) - circular), 0.0));
  return velocity * std::clamp(speed / length(velocity), 0.8, 1.25) - here_.velocity;
}

Steering Navigator::fly_conic_burn(const Impulse& burn) {
  const Vessel& vessel = tick_.vessel;
  const double radius = length(burn.after.position);
  const double longest = Setting{.mu = mu_, .hurry = tick_.settings.hurry}.longest_burn(radius);
  const double duration = length(burn.change) / vessel.acceleration;
  const double until_start = burn.time - std::min(duration, longest) / 2 - tick_.dt / 2 - state_.clock;
  if (state_.burning_for == 0) state_.left = burn.change;
  if (until_start > vessel.turn_time) return {OrbitPhase::coasting, unit(burn.change)};

  Vec3 gain = velocity_to_gain(burn);
  if (until_start > 0) {
    // What will be missing when the time comes, so that even a small burn starts with the nose right.
    const Vec3 expected = burn.after.velocity - propagate(here_, mu_, burn.time - state_.clock).velocity;
    return {OrbitPhase::coasting, unit(expected, vessel.heading)};
  }
  const double negligible = 2e-5 * length(here_.position) / pace_;
  if (!(length(gain) > negligible)) {
    end_burn(false);
    return {};
  }

  // A weak engine does its burn a piece on each lap; but while the ship would not come round again, it brakes
  // or drives on.
  const Conic present = conic_of(here_, mu_);
  const bool comes_round = present.apoapsis() < 20 * radius;
  const Conic planned = conic_of(burn.after, mu_);
  if (!comes_round && duration > longest && planned.inverse_axis > present.inverse_axis && planned.closed()) {
    gain = unit(-here_.velocity) * length(gain);
    if (present.apoapsis() < 3 * length(here_.position)) end_burn(true);
  } else if (state_.burning_for > (comes_round && duration > longest ? longest : 2 * duration + longest) +
                                      3 * vessel.turn_time * (duration > longest ? 0 : 1)) {
    end_burn(true);
  }
  return state_.stage == Stage::flying ? thrust_along(gain, 0.15) : Steering{};
}

/// One step of Newton's method on the place that the burn is aimed at, with the real engine and under every
/// planet's pull. A step that made things worse is half taken back. Returns the least miss so far.
double Navigator::aim_burn(const Impulse& burn) {
  const GravityField sky(tick_.planets.data(), static_cast<int32_t>(tick_.planets.size()), 0.08);
  const double acceleration = tick_.vessel.acceleration;
  const auto miss_with = [&](Vec3 change) {
    const double duration = length(change) / acceleration;
    const double start = std::max(burn.time - duration / 2 - state_.clock, 0.0);
    Trajectory track{tick_.vessel.state};
    sky.advance(track, start, most_route_steps);
    sky.advance(track, start + duration, most_route_steps, unit(change) * acceleration);
    sky.advance(track, burn.aim_time - state_.clock, most_route_steps);
    // A path that ends early, on the ground, is predict_turning straight on.
    return burn.after.position - track.state.position -
           track.state.velocity * (burn.aim_time - state_.clock - track.time);
  };
  const Vec3 tried = state_.left + state_.aim_step;
  const Vec3 miss = miss_with(tried);
  if (state_.aimings > 0 && !(length(miss) < state_.aim_miss)) {
    state_.aim_step = state_.aim_step / 2;
    return state_.aim_miss;
  }
  state_.left = tried;
  state_.aim_miss = length(miss);

  const double speed =
      length(burn.after.position - tick_.vessel.state.position) / (burn.aim_time - burn.time);
  const double nudge = 1e-5 * speed;
  const std::array effects{(miss - miss_with(tried + Vec3{nudge, 0, 0})) / nudge,
                           (miss - miss_with(tried + Vec3{0, nudge, 0})) / nudge,
                           (miss - miss_with(tried + Vec3{0, 0, nudge})) / nudge};
  Vec3 step = least_squares(effects, miss);
  // A nudge out of a flat game's plane has a second-order effect within it, which must not pull the burn out.
  const Vec3 normal = unit(cross(tick_.vessel.state.velocity, here_.position));
  if (std::fabs(dot(normal, miss)) <= 1e-9 * length(miss)) step = across(step, normal);
  state_.aim_step = length(step) < max_double ? step * std::min(1.0, 0.2 * speed / length(step)) : Vec3{};
  return state_.aim_miss;
}

Steering Navigator::fly_aimed_burn(const Impulse& burn) {
  constexpr int64_t most_aimings = 8;
  const Vessel& vessel = tick_.vessel;
  if (state_.aimings == 0) {
    state_.left = burn.change;
    state_.aim_step = {};
  }
  const double duration = length(state_.left) / vessel.acceleration;
  const double until_start = burn.time - duration / 2 - tick_.dt / 2 - state_.clock;
  if (state_.burning_for == 0) {
    // A burn may turn out longer than planned, so aiming starts well before the turn.
    const double notice = 2 * vessel.turn_time + duration / 2 + (most_aimings + 1) * tick_.dt;
    if (state_.aimings < most_aimings && until_start < notice) {
      const double miss = aim_burn(burn);
      const bool lost = !(miss < 0.05 * length(burn.after.position - vessel.state.position));
      if (++state_.aimings == most_aimings && lost) state_.stage = Stage::fresh;
    }
    if (until_start > 0 || state_.aimings < most_aimings || state_.stage != Stage::flying) {
      return {OrbitPhase::coasting, unit(state_.left)};
    }
  }
  return thrust_along(state_.left, 0.02);
}

}  // namespace skua::navigation_detail
