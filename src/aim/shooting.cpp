#include "aim/shooting.h"

#include <optional>

#include "aim/barrel.h"
#include "aim/golden_section.h"

namespace skua::aim_detail {
namespace {

constexpr double time_ratio = 1.25;     ///< Between one time of the series and the next.
constexpr int max_times = 64;           ///< Which spans a factor of a million.
constexpr double precision = 1e-10;     ///< The gap to stop at, as a fraction of the distances involved.
constexpr double max_error = 1e-6;      ///< Likewise, the gap that still counts as a hit.
constexpr int max_bearing_rounds = 12;  ///< Each gains the ratio of the range to the muzzle's offset.

/// The best launch for one time of flight.
struct Trial {
  double time = 0;
  Vec3 offset;     ///< To the target, from where a shot with no speed or motor of its own would be.
  Vec3 direction;  ///< Of the barrel.
  double speed = 0;
  double reach = 0;         ///< How far the barrel's line has carried the shot.
  double gap = max_double;  ///< Above 0 before the first hit; max_double if the flight failed.
  double unsettled = 0;     ///< How far the last change of launch moved the shot.
  double wide = 0;          ///< How far to one side of the target a fixed barrel still points.

  [[nodiscard]] bool failed() const { return gap == max_double; }
};

/// Two trials on either side of a hit.
struct Bracket {
  Trial outside;
  Trial inside;
};

class ShootingSolver {
 public:
  /// With an elevation it varies the speed, and otherwise the direction.
  ShootingSolver(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                 const AimSettings& settings, std::optional<double> elevation)
      : shooter_(shooter),
        shot_(shot),
        target_(target),
        settings_(settings),
        inherited_(shooter.velocity * shot.inherit_share),
        distance_(length(target.position - shooter.position)) {
    if (elevation) slope_ = direction_at(*elevation);
    start_ = launch_for(0, {});
    if (start_.gap < 0 && slope_) {
      gap_sign_ = -1;
      start_.gap = -start_.gap;
    }
    // The first guess at a charge is the one that carries so far at 45 degrees in a vacuum.
    if (slope_) start_.speed = std::min(std::sqrt(length(settings.gravity) * distance_), shot.speed);
    launch_ = start_.direction * start_.speed;
  }

  [[nodiscard]] const Trial& start() const { return start_; }
  [[nodiscard]] const Trial& nearest_miss() const { return nearest_; }
  [[nodiscard]] bool out_of_steps() const { return steps_left_ <= 0; }

  /// The first hit. If there is none, `nearest_miss` has the least gap, or the least gap for its reach.
  std::optional<Bracket> bracket_first(double first_time, bool by_ratio) {
    const auto miss_of = [&](const Trial& trial) {
      if (!by_ratio || trial.failed()) return trial.gap;
      return trial.reach > 0 ? trial.gap / trial.reach : max_double;
    };
    nearest_ = start_;
    Trial last = start_;
    double time = first_time;
    for (int i = 0; i < max_times; ++i, time *= time_ratio) {
      const Trial trial = try_time(time);
      if (trial.gap <= 0) return Bracket{last, trial};
      if (miss_of(trial) < miss_of(nearest_)) nearest_ = trial;
      if (is_hopeless(last, trial)) break;
      last = trial;
    }
    if (nearest_.time == 0) return {};

    // Near the limit of range, both hits can lie between two times of the series.
    const double best_time = nearest_.time;
    launch_ = nearest_.direction * nearest_.speed;
    const Trial before = try_time(best_time / time_ratio);
    const auto miss_at = [&](double probe) {
      const Trial trial = try_time(probe, true);
      if (miss_of(trial) < miss_of(nearest_)) nearest_ = trial;
      return miss_of(trial);
    };
    nearest_ = try_time(best_time, true);
    golden_section(miss_at, best_time / time_ratio, best_time * time_ratio, best_time, miss_of(nearest_));
    if (nearest_.failed()) nearest_ = start_;
    if (nearest_.gap > 0) return {};
    return Bracket{before.gap > 0 ? before : start_, nearest_};
  }

  /// The last hit, which is the lob. If the target never gets out of reach, the first again.
  Bracket bracket_last(const Bracket& first) {
    Bracket found = first;
    Trial last = first.inside;
    for (int i = 0; i < max_times; ++i) {
      const Trial trial = try_time(last.time * time_ratio);
      if (last.gap <= 0 && trial.gap > 0 && !trial.failed()) found = {trial, last};
      if (is_hopeless(last, trial)) break;
      last = trial;
    }
    return found;
  }

  /// The Illinois method: false position, which halves the gap of an end that is kept twice running.
  std::optional<Trial> close_in(const Bracket& bracket) {
    constexpr int max_iterations = 48;
    launch_ = bracket.inside.direction * bracket.inside.speed;
    Trial kept = bracket.outside;
    Trial latest = bracket.inside;
    for (int i = 0; i < max_iterations && error_of(latest) > precision; ++i) {
      const double fraction = latest.gap / (latest.gap - kept.gap);
      const Trial trial = try_time(latest.time + (kept.time - latest.time) * fraction);
      if (trial.failed()) break;
      if ((trial.gap > 0) == (latest.gap > 0)) {
        kept.gap /= 2;
      } else {
        kept = latest;
      }
      latest = trial;
    }
    return error_of(latest) <= max_error ? std::optional(latest) : std::nullopt;
  }

 private:
  [[nodiscard]] double error_of(const Trial& trial) const {
    return (std::fabs(trial.gap) + trial.unsettled) / (distance_ + std::fabs(trial.reach));
  }

  /// Whether every shot has dropped below a target that holds its course, and is dropping further behind.
  [[nodiscard]] bool has_fallen_past(const Trial& last, const Trial& trial) const {
    const bool steady =
        target_.acceleration == Vec3{} && target_.angular_velocity == Vec3{} && shot_.acceleration == 0;
    if (slope_ || !steady) return false;
    const auto depth_of = [&](const Trial& at) {
      return -dot(at.offset, unit(settings_.gravity)) - (length(at.offset) - at.gap);
    };
    return depth_of(trial) > std::max(depth_of(last), 0.0);
  }

  [[nodiscard]] bool is_hopeless(const Trial& last, const Trial& trial) const {
    constexpr double hopeless_distances = 4;  // a gap that has grown this far is taken never to close
    if (trial.failed()) return true;
    return trial.gap > last.gap && (has_fallen_past(last, trial) ||
                                    trial.gap > hopeless_distances * (distance_ + std::fabs(trial.reach)));
  }

  /// The launch that would come nearest to the target at a time, if the factors did not depend on it.
  [[nodiscard]] Trial launch_for(double time, const FlightFactors& factors) const {
    Trial trial{.time = time, .speed = shot_.speed};
    trial.offset = target_.position - shooter_.position + predict_target(target_, time).displacement -
                   inherited_ * factors.launch - settings_.gravity * factors.gravity;
    const double reach_without_charge = shooter_.muzzle_forward + shot_.acceleration * factors.motor;
    if (!slope_) {
      trial.direction = barrel_towards(shooter_, trial.offset, {1, 0, 0}).direction;
      trial.reach = reach_without_charge + shot_.speed * factors.launch;
      trial.gap = length(trial.offset) - length(Vec3{trial.reach, shooter_.muzzle_side, shooter_.muzzle_up});
      return trial;
    }
    // The muzzle's offset turns with the barrel, so a few rounds settle the bearing from it to the target.
    const int rounds = shooter_.muzzle_side == 0 && shooter_.muzzle_up == 0 ? 1 : max_bearing_rounds;
    const Vec3 up = -unit(settings_.gravity);
    Vec3 from_muzzle = trial.offset;
    Vec3 bearing;
    for (int i = 0; i < rounds; ++i) {
      bearing = unit(across(unit(across(from_muzzle, up)), up), any_across(up, {0, 0, 1}));
      trial.direction = unit(bearing * slope_->x + up * slope_->y, up);
      from_muzzle = trial.offset - across(muzzle_offset(shooter_, trial.direction), trial.direction);
    }
    trial.wide = std::fabs(dot(from_muzzle, cross(up, bearing)));
    // In the vertical plane of fire, the charge covers the offset along the barrel. The gap is across it.
    const Vec2 in_plane{dot(from_muzzle, bearing), dot(from_muzzle, up)};
    trial.reach = dot(in_plane, *slope_);
    trial.gap = gap_sign_ * cross(in_plane, *slope_);
    trial.speed = factors.launch > 0 ? (trial.reach - reach_without_charge) / factors.launch : 0;
    return trial;
  }

  /// Fixed-point iteration on the launch velocity, with Anderson's acceleration of depth one. Unless `exact`,
  /// it stops as soon as the gap is roughly known.
  Trial try_time(double time, bool exact = false) {
    constexpr int max_iterations = 24;
    constexpr double rough_share = 0.01;  // of the gap
    Trial trial;
    Vec3 direction = unit(launch_, start_.direction);
    Vec3 last_change;
    Vec3 last_result;
    for (int i = 0; i < max_iterations; ++i) {
      if (out_of_steps()) return {};
      Flight flight(shot_, settings_, direction, inherited_ + launch_);
      const bool flown = flight.fly_to(time);
      steps_left_ -= flight.steps_taken();
      if (!flown) return {};
      const FlightFactors factors = flight.factors();
      trial = launch_for(time, factors);
      if (!all_valid(time, trial.offset, trial.gap, trial.speed)) return {};
      if (settings_.quadratic_drag == 0) break;

      const Vec3 result = trial.direction * std::max(trial.speed, 0.0);
      const Vec3 change = result - launch_;
      trial.unsettled = length(change) * factors.launch +
                        length(trial.direction - direction) * shot_.acceleration * factors.motor;
      const Vec3 difference = change - last_change;
      const bool accelerates = i > 0 && all_positive(dot(difference, difference));
      const double mix = accelerates ? dot(change, difference) / dot(difference, difference) : 0;
      launch_ = result - (result - last_result) * mix;
      direction = trial.direction;
      last_change = change;
      last_result = result;
      const double tolerance = precision / 2 * distance_ + (exact ? 0 : rough_share * std::fabs(trial.gap));
      if (trial.unsettled <= tolerance) break;
    }
    return trial;
  }

  const Shooter& shooter_;
  const Shot& shot_;
  const AimTarget& target_;
  const AimSettings& settings_;
  Vec3 inherited_;
  double distance_;
  std::optional<Vec2> slope_;  ///< The cosine and sine of a fixed elevation.
  double gap_sign_ = 1;        ///< -1 for a target that starts above a fixed barrel's line.
  Trial start_;                ///< At time 0.
  Trial nearest_;
  Vec3 launch_;                   ///< The muzzle velocity to try next.
  int32_t steps_left_ = 1 << 20;  ///< Of integration, which bounds the cost of a call.
};

}  // namespace

Solution shoot_for_direction(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                             const AimSettings& settings, MissReason cause) {
  ShootingSolver solver(shooter, shot, target, settings, {});
  // No hit comes much sooner than if every speed and acceleration closed the gap.
  const double gap = solver.start().gap;
  const double acceleration = shot.acceleration + length(settings.gravity) + length(target.acceleration);
  const double speed = shot.speed + length(target.velocity) + length(shooter.velocity) * shot.inherit_share +
                       std::sqrt(acceleration * std::max(gap, 0.0));
  if (!(gap > 0)) return {MissReason::none, 0, solver.start().offset};
  std::optional<Bracket> bracket = solver.bracket_first(gap / speed, cause == MissReason::falls_short);
  if (!bracket) {
    const Trial& miss = solver.nearest_miss();
    return {solver.out_of_steps() ? MissReason::unresolved : cause, miss.time, miss.offset};
  }
  if (settings.trajectory == Trajectory::high && !(settings.gravity == Vec3{})) {
    bracket = solver.bracket_last(*bracket);
  }
  const std::optional<Trial> hit = solver.close_in(*bracket);
  if (!hit) return {MissReason::unresolved, bracket->inside.time, bracket->inside.offset};
  return {hit->time > max_flight_time(shot) ? MissReason::out_of_range : MissReason::none, hit->time,
          hit->offset};
}

Solution shoot_for_speed(const Shooter& shooter, const Shot& shot, const AimTarget& target,
                         const AimSettings& settings, double elevation) {
  ShootingSolver solver(shooter, shot, target, settings, elevation);
  const Trial start = solver.start();
  const double distance = length(start.offset);
  if (distance <= length(Vec3{shooter.muzzle_forward, shooter.muzzle_side, shooter.muzzle_up})) {
    return {MissReason::too_close, 0, start.direction, start.speed};
  }
  // Half the time in which the shot, in a vacuum, drops from the barrel's line to the target.
  constexpr double min_drop_share = 1e-3;  // of the distance, for a target that starts on that line
  const double drop = std::max(start.gap, min_drop_share * distance);
  const auto bracket = solver.bracket_first(std::sqrt(drop / length(settings.gravity) / 2), false);
  const std::optional<Trial> hit = bracket ? solver.close_in(*bracket) : std::nullopt;
  if (!hit) {
    const bool unresolved = bracket || solver.out_of_steps();
    return {unresolved ? MissReason::unresolved : MissReason::falls_short, 0, start.direction, start.speed};
  }
  Shot charged = shot;
  charged.speed = std::clamp(hit->speed, 0.0, shot.speed);
  MissReason reason = MissReason::none;
  if (hit->speed <= 0) {
    reason = MissReason::too_close;
  } else if (hit->speed > shot.speed) {
    reason = MissReason::falls_short;
  } else if (hit->wide > max_error * distance) {
    reason = MissReason::blind_spot;
  } else if (hit->time > max_flight_time(charged)) {
    reason = MissReason::out_of_range;
  }
  return {reason, hit->time, hit->direction, charged.speed};
}

}  // namespace skua::aim_detail
