// keep_clear_of_level(): a safety filter. A turn is safe if, after holding it for a moment, the chaser still
// has an escape: a hard turn to one side, and then a straight run, that keeps the clearance. A law's turn
// that is not safe is blended with the hard turn of the best escape, by bisection, until it is.
//
// A chaser that is pressed towards a surface so rides along it at the clearance. That makes it follow a wall
// that hides its target, and it is how it skims the ground.
#include <array>
#include <span>

#include "torpedo/level_gap.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {
namespace {

/// An escape turns on this many times the true turning radius, which leaves some turn rate for errors.
constexpr double escape_radius_margin = 1.3;

class EscapeSearch {
 public:
  EscapeSearch(const Chaser& chaser, const Steer& steer, const Level& level, double dt,
               const HomingSettings& settings);

  /// The turn to make, as the rate of change of the heading, and its status.
  [[nodiscard]] std::pair<Vec3, Status> filter(Vec3 wanted) const;
  /// Whether the aim point is near, ahead and in sight. The clearance must not keep it from a target.
  [[nodiscard]] bool is_on_final_run(Vec3 aim_point) const;
  /// A turn, with its climb or dive replaced by a shallow dive until it is time to go for the aim point.
  [[nodiscard]] Vec3 pressed_down(Vec3 turn, Vec3 aim_point) const;

 private:
  struct Flight {
    LevelGap::Point point;
    Vec3 heading;
    double margin;  ///< The least so far of the gap, less the gap that is needed.
  };

  [[nodiscard]] Flight flown(const Flight& start, Vec3 turn, double time) const;
  [[nodiscard]] double escape_margin(Vec3 turn, Vec3 side) const;

  LevelGap gap_;
  Vec3 position_;
  Vec3 heading_;
  Vec3 up_;
  Vec3 plane_normal_;
  Vec3 level_normal_;
  Vec3 slip_;  ///< How far it will slide from its heading's line.
  double speed_;
  double turn_rate_;
  double radius_;     ///< Of an escape's turn.
  double hold_time_;  ///< The moment for which a turn is held.
  double delay_;      ///< Seconds before a turn takes hold.
  double clearance_;
  double present_gap_;
};

EscapeSearch::EscapeSearch(const Chaser& chaser, const Steer& steer, const Level& level, double dt,
                           const HomingSettings& settings)
    : gap_(level, unit(settings.world_up)),
      position_(chaser.position),
      heading_(unit(chaser.heading)),
      up_(unit(settings.world_up)),
      plane_normal_(unit(settings.plane_normal)),
      level_normal_(level_normal(settings)),
      speed_(std::max(chaser.speed, steer.speed)),
      turn_rate_(chaser.turn_rate),
      radius_(std::min(speed_ / turn_rate_, max_input) * escape_radius_margin) {
  constexpr double smoothing_angle = 0.2;       // Radians of hard turn. A shorter hold would jerk.
  constexpr double max_delay_angle = 4;         // Radians of hard turn.
  constexpr double min_clearance_radii = 0.03;  // With none, the smallest error would wreck it.
  const bool slips = chaser.velocity != Vec3{};
  const double slip_time = slips ? 1 / std::max(settings.sideways_drag, turn_rate_ / max_delay_angle) : 0;
  slip_ = (velocity_of(chaser) - heading_ * chaser.speed) * slip_time;
  delay_ = std::min(settings.command_delay + spin_up_time(chaser, settings) + slip_time,
                    max_delay_angle / turn_rate_);
  hold_time_ = dt + delay_ + smoothing_angle / turn_rate_;
  clearance_ = std::max(level.clearance, radius_ * min_clearance_radii);
  present_gap_ = gap_.along({position_, 0}, {position_, 0}, clearance_);
}

/// Flies one chord of a turn. A chaser that starts too near needs only to draw away gently.
EscapeSearch::Flight EscapeSearch::flown(const Flight& start, Vec3 turn, double time) const {
  constexpr double recovery_slope = 0.1;
  const Vec3 heading = rotate(rotation(cross(start.heading, turn) * time), start.heading);
  const LevelGap::Point end{start.point.position + unit(start.heading + heading) * (speed_ * time),
                            start.point.time + time};
  const double needed = std::min(clearance_, present_gap_ + recovery_slope * speed_ * start.point.time);
  return {end, heading, std::min(start.margin, gap_.along(start.point, end, clearance_) - needed)};
}

/// The best margin among the escapes to one side, after holding `turn`. It stops at the first that is safe.
double EscapeSearch::escape_margin(Vec3 turn, Vec3 side) const {
  constexpr int chord_count = 8;     // Of a half circle.
  constexpr double run_radii = 2.5;  // Long enough that it could turn right round at the start of the run.
  const Vec3 axis = cross(heading_, side);
  Flight flight = flown({{position_, 0}, heading_, max_double}, turn, hold_time_);
  flight.point.position += slip_;
  if (delay_ > 0) flight = flown(flight, {}, delay_);
  double best = -max_double;
  for (int chord = 0; chord <= chord_count && flight.margin > best && best < 0; ++chord) {
    best = std::max(best, flown(flight, {}, run_radii * radius_ / speed_).margin);
    flight = flown(flight, unit(cross(axis, flight.heading)) * (speed_ / radius_),
                   pi / chord_count * radius_ / speed_);
  }
  return best;
}

std::pair<Vec3, Status> EscapeSearch::filter(Vec3 wanted) const {
  constexpr int bisections = 5;
  const Vec3 left = any_across(heading_, level_normal_);
  const Vec3 over = cross(heading_, left);
  const Vec3 nearer = dot(wanted, left) < 0 ? -left : left;
  const std::array all_sides{over, nearer, -nearer, -over};
  const auto sides =
      plane_normal_ == Vec3{} ? std::span<const Vec3>(all_sides) : std::span(all_sides).subspan(1, 2);
  Vec3 best_side = sides.front();
  double best_margin = -max_double;
  for (const Vec3 side : sides) {
    if (escape_margin(wanted, side) >= 0) return {wanted, Status::ok};
  }
  for (const Vec3 side : sides) {
    const double margin = escape_margin(side * turn_rate_, side);
    if (margin <= best_margin) continue;
    best_side = side;
    best_margin = margin;
    if (margin >= 0) break;
  }
  const Vec3 hard_turn = best_side * turn_rate_;
  if (best_margin < 0) return {hard_turn, best_margin < -clearance_ ? Status::unreachable : Status::limited};

  Vec3 unsafe = wanted;
  Vec3 safe = hard_turn;
  for (int i = 0; i < bisections; ++i) {
    const Vec3 middle = (unsafe + safe) / 2;
    (escape_margin(middle, best_side) >= 0 ? safe : unsafe) = middle;
  }
  return {safe, Status::limited};
}

bool EscapeSearch::is_on_final_run(Vec3 aim_point) const {
  constexpr double max_radii = 3;
  constexpr double max_angle = 0.3;   // Radians.
  constexpr double seen_share = 0.9;  // Of the way. The target itself may stand on a surface.
  const Vec3 line = aim_point - position_;
  return length(line) < max_radii * radius_ + speed_ * hold_time_ &&
         angle_between(heading_, line) < max_angle &&
         gap_.along({position_, 0}, {position_ + line * seen_share, length(line) * seen_share / speed_},
                    clearance_) > 0;
}

Vec3 EscapeSearch::pressed_down(Vec3 turn, Vec3 aim_point) const {
  constexpr double dive_sine = 0.35;
  constexpr double run_in_radii = 3;
  constexpr double run_per_rise = 1.5;  // It climbs to a high target at about 35 degrees.
  const Vec3 line = aim_point - position_;
  const Vec3 climb = unit(across(up_, heading_));
  if (length(across(line, up_)) < run_in_radii * radius_ + run_per_rise * std::fabs(dot(line, up_)))
    return turn;
  const double rate =
      std::clamp(-(dot(heading_, up_) + dive_sine) / (2 * hold_time_), -turn_rate_ / 2, turn_rate_ / 2);
  const Vec3 pressed = across(turn, climb) + climb * rate;
  return unit(pressed) * std::min(length(pressed), turn_rate_);
}

}  // namespace
}  // namespace torpedo_detail

Steer keep_clear_of_level(const Chaser& chaser, const Steer& steer, const Level& level, double dt,
                          const HomingSettings& settings) {
  using namespace torpedo_detail;
  if (!is_valid_chaser(chaser) || !is_valid_steer(steer) || !is_valid_level(level, settings) ||
      !all_non_negative(dt))
    return invalid_steer(chaser, dt, settings);
  if (dt == 0 || !all_positive(chaser.turn_rate, chaser.speed)) return steer;
  const EscapeSearch search(chaser, steer, level, dt, settings);
  if (search.is_on_final_run(steer.aim_point)) return steer;

  const Vec3 heading = unit(chaser.heading);
  const Vec3 own = cross(steer.angular_velocity, heading);
  const auto [turn, status] = search.filter(level.skim ? search.pressed_down(own, steer.aim_point) : own);
  if (turn == own) return steer;
  Steer changed = with_turn(chaser, steer, cross(heading, turn), dt, settings);
  if (changed.status != Status::invalid) changed.status = status == Status::ok ? steer.status : status;
  return changed;
}

}  // namespace skua
