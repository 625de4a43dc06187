// The seeker's state machine:
//
//   transit -> hunting -> lost -> circling      a scan that sees an enemy leads from any of these to hunting
//   any of those -> detonated or spent          both final
#include "skua/seeker.h"

#include <algorithm>

#include "math/memory.h"
#include "math/phase.h"
#include "torpedo/scan.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {
namespace {

struct SeekerState {
  static constexpr uint64_t current_tag = 0x7365656b65720001;
  uint64_t tag = current_tag;
  SeekerPhase phase = SeekerPhase::transit;
  uint32_t target_id = 0;
  double age = 0;
  double next_scan = 0;         ///< The age at which it is due.
  uint64_t scan_announced = 1;  ///< The last result had `scans_next` set, so this call has every contact.
  double time_unseen = 0;       ///< Since it last saw its target.
  Vec3 launch_heading;  ///< Zero until the first call. A snake search replaces it with its own course.
  Vec3 circle_axis;
  HomingTarget last_seen;
  double search_time = 0;  ///< Since its pattern began.
  DecoyRecord decoys;
};

bool is_valid_seeker(const SeekerSettings& s) {
  return all_non_negative(s.arming_time, s.transit_time, s.lifetime, s.scan_interval, s.range, s.cone,
                          s.loyalty, s.coast_time, s.fuse_radius, s.snake_angle, s.spiral_spacing,
                          s.decoy_signature) &&
         all_fractions(s.fooled_chance, s.see_through_chance) && all_positive(s.snake_period) &&
         is_valid_enum(s.search, SearchPattern::spiral) && is_valid(s.circle_axis) &&
         is_valid_enum(s.choice, SeekerChoice::strongest);
}

bool is_valid_state(const SeekerState& state) {
  return is_valid_enum(state.phase, SeekerPhase::spent) &&
         all_non_negative(state.age, state.next_scan, state.time_unseen, state.search_time) &&
         all_valid(state.launch_heading, state.circle_axis) && is_valid_target(state.last_seen);
}

bool is_alive(const SeekerState& state) { return state.phase < SeekerPhase::detonated; }

/// Whether the seeker has reached an age, rounded to the nearest step.
bool has_reached(const SeekerState& state, double age, double dt) { return state.age + dt / 2 >= age; }

/// Follows the present target in every tick, and looks for a better one in a tick that scans.
void update_target(SeekerState& state, const Scanner& scanner, double dt, const SeekerSettings& settings) {
  const bool has_lock = state.phase == SeekerPhase::hunting || state.phase == SeekerPhase::transit;
  const Contact* listed = has_lock ? scanner.find(state.target_id) : nullptr;
  const Contact* seen = listed != nullptr && scanner.sees(*listed) ? listed : nullptr;
  if (seen != nullptr && is_decoy(*seen, settings)) {
    if (state.decoys.sees_through(seen->id, dt, settings)) seen = listed = nullptr;
  } else if (const Contact* held = scanner.held_contact();
             has_lock && held != nullptr && scanner.sees(*held)) {
    seen = held;
  }
  if (state.scan_announced != 0) {
    // The second scan comes early, so that seekers which are launched together do not go on scanning
    // together.
    const double share = state.next_scan == settings.transit_time ? 1 - phase_of_seed(settings.seed) : 1;
    state.next_scan = std::max(state.next_scan + share * settings.scan_interval, state.age);
    seen = scanner.best_contact(seen);
  }
  if (seen != nullptr) {
    state.phase = SeekerPhase::hunting;
    state.target_id = seen->id;
    state.time_unseen = 0;
    state.last_seen = {seen->position, seen->velocity, seen->radius, seen->half_axis};
  } else if (state.phase == SeekerPhase::hunting) {
    const bool target_died = listed == nullptr;
    state.time_unseen += dt;
    if (target_died || state.time_unseen > settings.coast_time) state.phase = SeekerPhase::lost;
    // Merely losing sight does not bring the scan forward: at the cone's edge, the lock would flicker.
    if (target_died) state.next_scan = state.age;
  }
}

/// The angular velocity that points the chaser along a direction, with no overshoot.
Vec3 turn_towards(const Chaser& chaser, Vec3 direction, Vec3 up, double dt) {
  constexpr double easing_angle = 0.2;  // radians; slowing within this suits a body turned by torque too
  const Vec3 turn = turn_between(unit(chaser.heading), unit(direction, unit(chaser.heading)), unit(up));
  const double rate = chaser.turn_rate * std::min(length(turn) / easing_angle, 1.0);
  // The command may act a few steps late, so the turn is never closed faster than is stable with that delay.
  constexpr double late_steps = 8;
  constexpr double max_allowance = 0.15;  // seconds; long steps mean time warp, and not a long delay
  const double min_time = std::max(dt, std::min(dt * late_steps, max_allowance));
  return unit(turn) * (rate * min_time > length(turn) ? length(turn) / min_time : rate);
}

/// The axis that circles towards where the target was heading: the given axis or its opposite, if there is
/// one.
Vec3 choose_circle_axis(const Chaser& chaser, const HomingTarget& last_seen, Vec3 given_axis) {
  const Vec3 heading = unit(chaser.heading);
  const Vec3 up = unit(given_axis);
  const double turn_time = chaser.turn_rate > 0 ? 1 / chaser.turn_rate : 0;
  const Vec3 to_target = unit(last_seen.position - chaser.position + last_seen.velocity * turn_time);
  const Vec3 axis = unit(cross(heading, to_target), cross(heading, any_across(heading, up)));
  if (up == Vec3{}) return axis;
  return dot(axis, up) < 0 ? -up : up;
}

/// Follows a course that swings to each side of `launch_heading` as a sine.
Vec3 snake_turn(const SeekerState& state, const Chaser& chaser, double dt, const SeekerSettings& settings) {
  const Vec3 course = unit(state.launch_heading);
  const double swing =
      std::min(settings.snake_angle, pi) * sin(2 * pi * state.search_time / settings.snake_period);
  const Vec3 side = any_across(course, unit(settings.circle_axis));
  return turn_towards(chaser, course * cos(swing) + side * sin(swing), settings.circle_axis, dt);
}

// The involute of a circle, whose laps are evenly spaced. Its turning radius R grows by the spacing s in each
// lap, which takes 2 pi R / v. So R' = s v / (2 pi R), and R² = R0² + s v t / pi.
double spiral_turn_rate(const SeekerState& state, const Chaser& chaser, const SeekerSettings& settings) {
  if (!all_positive(chaser.speed, chaser.turn_rate)) return chaser.turn_rate;
  const double tightest = chaser.speed / chaser.turn_rate;
  const double default_spacing = settings.range > 0 ? settings.range : 2 * tightest;
  const double spacing = settings.spiral_spacing > 0 ? settings.spiral_spacing : default_spacing;
  const double growth = spacing / tightest * chaser.turn_rate * state.search_time / pi;  // R² / R0² - 1
  return growth > 0 ? chaser.turn_rate / std::sqrt(1 + growth) : chaser.turn_rate;
}

/// The way that a lost target was going, level if there is an axis; or straight on if it stood still.
Vec3 snake_course(const Chaser& chaser, const HomingTarget& last_seen, Vec3 given_axis) {
  const Vec3 up = unit(given_axis);
  const Vec3 heading = unit(chaser.heading);
  return unit(across(last_seen.velocity, up), unit(across(heading, up), heading));
}

/// The angular velocity for a seeker that is not hunting.
Vec3 search_turn(SeekerState& state, const Chaser& chaser, double dt, const SeekerSettings& settings) {
  const bool snakes = settings.search == SearchPattern::snake;
  if (state.phase == SeekerPhase::transit && !(snakes && has_reached(state, settings.transit_time, dt)))
    return turn_towards(chaser, state.launch_heading, settings.circle_axis, dt);
  const Vec3 heading = unit(chaser.heading);
  if (state.phase == SeekerPhase::lost) {
    // It has reached the last known position once that is behind it and within its turning circle's diameter.
    const Vec3 offset = state.last_seen.position - chaser.position;
    const bool arrived = dot(offset, heading) <= 0 && length(offset) * chaser.turn_rate <= 2 * chaser.speed;
    if (!arrived) return turn_towards(chaser, offset, settings.circle_axis, dt);
    state.phase = SeekerPhase::circling;
    state.circle_axis = choose_circle_axis(chaser, state.last_seen, settings.circle_axis);
    state.search_time = 0;
    if (snakes) state.launch_heading = snake_course(chaser, state.last_seen, settings.circle_axis);
  }
  if (settings.search != SearchPattern::circle) state.search_time += std::min(dt, max_clock_step);
  if (snakes) return snake_turn(state, chaser, dt, settings);
  const double rate =
      settings.search == SearchPattern::spiral ? spiral_turn_rate(state, chaser, settings) : chaser.turn_rate;
  const Vec3 levelling = turn_towards(chaser, across(heading, state.circle_axis), {}, dt);
  return unit(state.circle_axis * chaser.turn_rate + levelling) * rate;
}

}  // namespace
}  // namespace torpedo_detail

Seeking seek(const Chaser& chaser, const Launch& launch, const Contact* contacts, int32_t contact_count,
             SeekerMemory& memory, double dt, const SeekerSettings& settings) {
  using namespace torpedo_detail;
  auto state = load_state<SeekerState>(memory);
  if (!is_valid_state(state)) state = {};
  if (!is_valid_chaser(chaser) || !is_valid_seeker(settings) || !all_non_negative(dt) ||
      !is_valid_array(contacts, contact_count)) {
    return {.status = Status::invalid,
            .phase = state.phase,
            .scans_next = true,
            .target_id = state.target_id,
            .target = state.last_seen};
  }
  if (state.launch_heading == Vec3{}) {
    state.launch_heading = unit(chaser.heading);
    state.next_scan = settings.transit_time;
    state.target_id = launch.target_id;
  }
  const SeekerPhase phase_before = state.phase;
  const uint32_t target_before = state.target_id;

  Seeking result;
  if (is_alive(state) && settings.lifetime > 0 && has_reached(state, settings.lifetime, dt))
    state.phase = SeekerPhase::spent;
  if (is_alive(state)) {
    const Scanner scanner(chaser, launch, {contacts, static_cast<std::size_t>(contact_count)}, settings,
                          state.decoys);
    result.armed = has_reached(state, settings.arming_time, dt);
    if (has_reached(state, settings.transit_time, dt)) update_target(state, scanner, dt, settings);
    if (state.phase != SeekerPhase::hunting)
      result.angular_velocity = search_turn(state, chaser, dt, settings);
    const bool fuse_live = result.armed && settings.fuse_radius > 0;
    if (const auto detonation = fuse_live ? scanner.check_fuse(dt) : std::nullopt) {
      state.phase = SeekerPhase::detonated;
      state.target_id = detonation->contact_id;
      result.fuse_time = detonation->time;
    }
  }

  state.age += std::min(dt, max_clock_step);
  // The game may have shortened the interval since the scan was scheduled.
  state.next_scan =
      std::min(state.next_scan, std::max(settings.transit_time, state.age + 2 * settings.scan_interval));
  // A scan runs in the tick after the one that announces it, so that the game can gather the contacts.
  result.scans_next = has_reached(state, state.next_scan, dt);
  state.scan_announced = result.scans_next ? 1 : 0;
  store_state(state, memory);

  const bool hunting = state.phase == SeekerPhase::hunting;
  result.status = hunting || !is_alive(state) ? Status::ok : Status::limited;
  result.phase = state.phase;
  result.changed = state.phase != phase_before || state.target_id != target_before;
  result.target_id = state.target_id;
  result.target = state.last_seen;
  if (hunting) result.target.position += state.last_seen.velocity * state.time_unseen;
  return result;
}

}  // namespace skua
