// arrange_formation(): turns the formation after its leader, decides when to deal the places again, and sets
// the leader's pace.
#include "skua/formation.h"

#include <algorithm>
#include <span>
#include <utility>

#include "formation/matching.h"
#include "formation/places.h"
#include "math/memory.h"
#include "math/validate.h"

namespace skua {
namespace formation_detail {
namespace {

/// Dealing takes a time that grows as the cube of this.
constexpr int32_t max_wingmen = 500;

struct FormationState {
  static constexpr uint64_t current_tag = 0x666f726d00000001;
  uint64_t tag = current_tag;
  Vec3 forward;  ///< Unit; zero before the first call.
  Vec3 up;       ///< Unit.
  double pace = 0;
  // As they were when the places were last dealt.
  double spacing = 0;
  FormationShape shape = FormationShape::wedge;
  int32_t count = 0;
};

bool is_valid_wingman(const Wingman& wingman) {
  return all_valid(wingman.position, wingman.velocity) &&
         all_non_negative(wingman.acceleration, wingman.max_speed);
}

/// The rotation that takes x to `forward` and z to `up`.
Quat frame_of(Vec3 forward, Vec3 up) {
  const Quat turn = rotation(turn_between({1, 0, 0}, forward, {0, 0, 1}));
  const Vec3 turned_up = rotate(turn, {0, 0, 1});
  return rotation(forward * atan2(dot(cross(turned_up, up), forward), dot(turned_up, up))) * turn;
}

/// About the speed that a wingman gains or loses in moving up by a part of a spacing.
double shuffle_speed(const Wingman& wingman, double spacing) {
  const double speed = std::sqrt(wingman.acceleration * spacing) / 2;
  return wingman.max_speed > 0 ? std::min(speed, wingman.max_speed / 2) : speed;
}

/// Radians a second. A place at a distance r that turns at the rate w needs a speed of w r and an
/// acceleration of w^2 r, on top of the leader's.
double max_turn_rate(std::span<const Wingman> wingmen, const FormationSettings& settings) {
  constexpr double spare_share = 0.25;  // Of a wingman's speed and of its acceleration.
  const auto count = static_cast<int32_t>(wingmen.size());
  const double reach =
      length(place_offset(settings.shape, settings.spacing, std::max(count - 1, 0), count + 1));
  double rate = max_input;
  for (const Wingman& wingman : wingmen) {
    if (wingman.acceleration == 0) continue;
    rate = std::min(rate, std::sqrt(spare_share * wingman.acceleration / reach));
    if (wingman.max_speed > 0) rate = std::min(rate, spare_share * wingman.max_speed / reach);
  }
  return rate;
}

/// Whether the wingmen hold each place once. It uses the scratch.
bool holds_each_place(std::span<const Wingman> wingmen, std::span<double> is_taken) {
  std::fill_n(is_taken.begin(), wingmen.size(), 0);
  return std::all_of(wingmen.begin(), wingmen.end(), [&](const Wingman& wingman) {
    const auto place = static_cast<std::size_t>(wingman.place);
    return place < wingmen.size() && std::exchange(is_taken[place], 1) == 0;
  });
}

void deal_places(Vec3 leader, Quat frame, std::span<Wingman> wingmen, std::span<double> scratch,
                 const FormationSettings& settings) {
  const auto count = static_cast<int32_t>(wingmen.size());
  double scale = settings.spacing;
  for (const Wingman& wingman : wingmen) scale = std::max(scale, length(wingman.position - leader));
  Matching matching(wingmen.size(), scratch);
  for (std::size_t i = 0; i < wingmen.size(); ++i) {
    matching.set_points(
        i, rotate(inverse(frame), (wingmen[i].position - leader) / scale),
        place_offset(settings.shape, settings.spacing / scale, static_cast<int32_t>(i), count));
  }
  matching.solve();
  for (std::size_t place = 0; place < wingmen.size(); ++place)
    wingmen[matching.ship_at(place)].place = static_cast<int32_t>(place);
}

/// The leader may go a little faster than a wingman that is in its place, and must go slower than one that
/// has dropped well behind. So a fleet speeds up no faster than its weakest engine.
double pace_for(const Wingman& wingman, double lag, Vec3 forward, double spacing) {
  constexpr double top_speed_share = 0.85;  // The rest is for catching up.
  constexpr double max_lag_spacings = 1.5;  // At this lag, the leader goes no faster than the wingman.
  const double allowance = shuffle_speed(wingman, spacing);
  const double lead = allowance * std::clamp(2 * (1 - lag / (max_lag_spacings * spacing)), -1.0, 2.0);
  const double pace = std::max(dot(wingman.velocity, forward) + lead, allowance);
  return wingman.max_speed > 0 ? std::min(pace, wingman.max_speed * top_speed_share) : pace;
}

}  // namespace
}  // namespace formation_detail

int32_t formation_scratch_count(int32_t wingman_count) {
  using namespace formation_detail;
  if (wingman_count < 0 || wingman_count > max_wingmen) return 0;
  return static_cast<int32_t>(Matching::array_count) * (wingman_count + 1);
}

Formation arrange_formation(Vec3 position, Vec3 velocity, Vec3 heading, Wingman* wingmen,
                            int32_t wingman_count, double* scratch, int32_t scratch_count,
                            FormationMemory& memory, double dt, const FormationSettings& settings) {
  using namespace formation_detail;
  // If the leader's course is further round than this, the formation faces it at once and deals the places
  // again. To swing round would send the outer wingmen the long way, and across the leader's path.
  constexpr double reversal_angle = degrees(100);
  constexpr double easing_angle = 0.4;      // Radians from the course at which its turn starts to slow.
  constexpr double min_course_share = 0.2;  // Of a shuffle speed. A slower leader is only drifting.
  constexpr double pace_hysteresis = 0.15;  // A leader with one engine has to turn round to slow down.
  const int32_t needed = formation_scratch_count(wingman_count);
  if (!all_valid(position, velocity) || !is_valid_direction(heading) ||
      !is_valid_direction(settings.world_up) || !all_positive(settings.spacing) ||
      !is_valid_enum(settings.shape, FormationShape::sphere) || !all_non_negative(dt) ||
      !is_valid_array(wingmen, wingman_count) || needed == 0 || scratch == nullptr ||
      scratch_count < needed || !std::all_of(wingmen, wingmen + wingman_count, is_valid_wingman))
    return {.status = Status::invalid};
  const std::span<Wingman> fleet(wingmen, static_cast<std::size_t>(wingman_count));
  const std::span<double> work(scratch, static_cast<std::size_t>(needed));
  const Vec3 world_up = unit(settings.world_up);
  auto state = load_state<FormationState>(memory);
  if (!is_valid_direction(state.forward) || !is_valid(state.up) || !all_non_negative(state.pace))
    state = {.forward = unit(heading), .up = world_up, .count = -1};

  const double rate = max_turn_rate(fleet, settings);
  double min_speed = 0;
  for (const Wingman& wingman : fleet)
    min_speed = std::max(min_speed, shuffle_speed(wingman, settings.spacing) * min_course_share);
  const Vec3 course = length(velocity) > min_speed ? unit(velocity, state.forward) : state.forward;
  const Vec3 error = turn_between(unit(state.forward), unit(course), state.up);
  const bool reverses = length(error) > reversal_angle || state.count < 0;
  const double share = std::min(rate / std::max(length(error), easing_angle), dt > 0 ? 1 / dt : 0);
  const Vec3 spin = reverses ? Vec3{} : error * share;
  state.forward = unit(reverses ? course : rotate(rotation(spin * dt), state.forward), {1, 0, 0});
  // It rolls level at the same rate, so that it does not flip as the leader's course passes the vertical.
  const Vec3 carried_up = rotate(rotation(spin * dt), state.up) + world_up * std::min(rate * dt, 1.0);
  const Vec3 level_up = unit(across(carried_up, state.forward), any_across(state.forward));
  state.up = unit(across(level_up, state.forward), any_across(state.forward));
  Formation result{.frame = frame_of(state.forward, state.up), .frame_angular_velocity = spin};

  if (reverses || state.count != wingman_count || state.shape != settings.shape ||
      state.spacing != settings.spacing || !holds_each_place(fleet, work))
    deal_places(position, result.frame, fleet, work, settings);
  state.count = wingman_count;
  state.shape = settings.shape;
  state.spacing = settings.spacing;

  double pace = max_input;
  for (Wingman& wingman : fleet) {
    wingman.offset = place_offset(settings.shape, settings.spacing, wingman.place, wingman_count);
    const Vec3 to_place = position + rotate(result.frame, wingman.offset) - wingman.position;
    if (length(to_place) > settings.spacing) result.status = Status::limited;
    // A wingman with no engine is not waited for.
    if (wingman.acceleration > 0)
      pace = std::min(pace, pace_for(wingman, dot(to_place, state.forward), state.forward, settings.spacing));
  }
  if (pace > state.pace || pace < state.pace * (1 - pace_hysteresis)) state.pace = pace;
  result.pace = state.pace;
  store_state(state, memory);
  return result;
}

}  // namespace skua
