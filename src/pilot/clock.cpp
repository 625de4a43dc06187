#include "pilot/clock.h"

#include <cmath>
#include <optional>

#include "math/validate.h"
#include "skua/vector.h"

namespace skua::pilot_detail {
namespace {

/// A rate tells the time only if it is this many ticks' worth of full acceleration. Integrators differ by up
/// to half of one.
constexpr double min_rate_ticks = 4;

struct Measurement {
  double seconds;
  double relative_error;  ///< The most that the game's integrator and rounding account for.
};

/// From how far the ship has moved along its earlier rate, as a dot product with that.
std::optional<Measurement> time_to_cover(double progress, Vec3 before, Vec3 after, double min_rate) {
  constexpr double rounding_error = 0.05;
  constexpr double integrator_error = 0.6;  // Of the rate's relative change.
  const double rate_squared = dot(before, before + after) / 2;
  if (!(rate_squared > min_rate * min_rate)) return std::nullopt;
  return Measurement{progress / rate_squared,
                     rounding_error + integrator_error * length(after - before) / std::sqrt(rate_squared)};
}

std::optional<Measurement> time_by_motion(const GameClock& clock, const Craft& craft, double tick) {
  if (const auto moved = time_to_cover(dot(craft.position, clock.velocity) - clock.progress, clock.velocity,
                                       craft.velocity, min_rate_ticks * thrust_scale(craft) * tick))
    return moved;
  // Radians in a tick. A smaller turn is lost in the stored heading, and a larger one is unlike its sine.
  constexpr double min_turn = 0.005;
  constexpr double max_turn = 0.3;
  if (craft.turn_acceleration == 0) return std::nullopt;
  const Vec3 heading = PackedVec3(unit(craft.heading)).value();
  const Vec3 spin = across(clock.turn_state.value(), heading);
  if (length(spin) * tick > max_turn) return std::nullopt;
  return time_to_cover(dot(cross(clock.heading.value(), heading), spin), spin,
                       across(craft.angular_velocity, heading),
                       std::max(min_rate_ticks * craft.turn_acceleration * tick, min_turn / tick));
}

/// Returns whether the ship has just been found to have its own steps.
bool vote_on_steps(GameClock& clock, bool matches_dt) {
  // One mismatch may be a collision, and two in a row decide. Matches count for less, since fixed steps often
  // equal the frame by chance.
  constexpr double mismatch_weight = 0.3;
  constexpr double match_weight = 0.03;
  constexpr double share_to_start = 0.5;
  constexpr double share_to_keep = 0.05;
  const double share = clock.mismatch;
  clock.mismatch = to_float(matches_dt ? share * (1 - match_weight) : share + (1 - share) * mismatch_weight);
  const bool had_own_steps = clock.has_own_steps != 0;
  clock.has_own_steps = clock.mismatch > (had_own_steps ? share_to_keep : share_to_start) ? 1 : 0;
  return clock.has_own_steps != 0 && !had_own_steps;
}

/// For an interval that could not be measured.
Interval interval_from_dt(const GameClock& clock, double dt) {
  constexpr double min_vote = 0.02;
  constexpr double max_difference = 0.1;  // Between two frames that are so alike that either will do.
  if (clock.has_own_steps != 0) return {clock.mean_tick};
  const bool is_sure =
      std::fabs(clock.dt_is_past) > min_vote || std::fabs(dt - clock.last_dt) < max_difference * dt;
  return {clock.dt_is_past > 0 ? dt : clock.last_dt, is_sure};
}

}  // namespace

bool GameClock::is_valid() const {
  return skua::is_valid(double{dt_is_past}) &&
         all_non_negative(double{last_dt}, double{mean_tick}, double{deviation}, double{mismatch});
}

Interval GameClock::measure(const Craft& craft, double dt) {
  constexpr double vote_weight = 0.1;
  constexpr double min_tick_share = 0.01;  // In less of a tick than this, the ship has not been moved.
  constexpr double max_ticks = 10;         // A longer time, or a negative one, is a teleport.
  if (last_dt == 0) return {};
  const double tick = std::max({dt, double{last_dt}, double{mean_tick}});
  const auto measured = time_by_motion(*this, craft, tick);
  if (!measured || !(measured->seconds > -min_tick_share * tick && measured->seconds < max_ticks * tick))
    return interval_from_dt(*this, dt);

  // Under time warp, one tick may be a thousand times as long as the next.
  const double shortest = std::min(dt, double{last_dt});
  const double seconds = measured->seconds > min_tick_share * shortest ? measured->seconds : 0;
  const double from_last = std::fabs(seconds - last_dt);
  const double from_this = std::fabs(seconds - dt);
  const bool matches_dt = std::min(from_last, from_this) < measured->relative_error * seconds;
  const bool has_reset = vote_on_steps(*this, matches_dt);
  if (!matches_dt || has_own_steps != 0) return {seconds, true, has_reset};
  dt_is_past = to_float(dt_is_past + ((from_last - from_this) / tick - dt_is_past) * vote_weight);
  return interval_from_dt(*this, dt);
}

void GameClock::record(const Craft& craft, double dt, const Interval& interval) {
  constexpr double smoothing = 1.0 / 16;  // The weight of one tick in the means.
  constexpr double max_ratio = 12;        // A larger change is a change of the game's speed.
  const double step = to_float(has_own_steps != 0 ? interval.seconds : dt);
  if (step > 0) {
    const double mean = mean_tick;
    const bool restarts = interval.has_reset || step > mean * max_ratio || mean > step * max_ratio;
    mean_tick = to_float(restarts ? step : mean + (step - mean) * smoothing);
    deviation = restarts ? 0 : to_float(deviation + (std::fabs(step - mean) - deviation) * smoothing);
  }
  is_stalled = interval.is_sure && interval.seconds == 0 ? 1 : 0;
  last_dt = to_float(dt);
  velocity = craft.velocity;
  progress = dot(craft.position, craft.velocity);
  const Vec3 direction = unit(craft.heading);
  heading = PackedVec3(direction);
  turn_state = FloatVec3(craft.turn_acceleration > 0 ? craft.angular_velocity : direction);
}

double GameClock::long_step() const {
  constexpr double deviations = 2;
  return deviation > 0 || has_own_steps != 0 ? mean_tick + deviations * deviation : 0;
}

}  // namespace skua::pilot_detail
