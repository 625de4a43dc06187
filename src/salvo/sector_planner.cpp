#include "salvo/sector_planner.h"

#include <array>

#include "salvo/launcher.h"

namespace skua::salvo_detail {
namespace {

/// The parts of a sector that lie within a launcher's arcs, as angles from the sector's start.
class FirableParts {
 public:
  struct Part {
    double start = 0;
    double end = 0;

    [[nodiscard]] double width() const { return end - start; }
  };

  FirableParts(const Launcher& launcher, const BearingArc& sector) {
    if (launcher.arc_count == 0) parts_[count_++] = {0, sector.width};
    for (const BearingArc& arc : as_span(launcher.arcs, launcher.arc_count)) {
      const double start = wrap_angle(arc.start - sector.start - pi) + pi;  // From 0 to 2 pi.
      const double end = start + std::min(arc.width, 2 * pi);
      add({start, std::min(end, sector.width)});
      add({0, std::min(end - 2 * pi, sector.width)});  // Where the arc wraps round into the sector again.
    }
  }

  [[nodiscard]] bool empty() const { return count_ == 0; }

  /// The bearing at a fraction of the parts' total width.
  [[nodiscard]] double bearing_at(double sector_start, double fraction) const {
    double total_width = 0;
    for (std::size_t i = 0; i < count_; ++i) total_width += parts_[i].width();
    double along = total_width * fraction;
    std::size_t i = 0;
    for (; i + 1 < count_ && along > parts_[i].width(); ++i) along -= parts_[i].width();
    return sector_start + parts_[i].start + along;
  }

 private:
  void add(Part part) {
    if (part.start <= part.end) parts_[count_++] = part;
  }

  std::array<Part, 8> parts_;  ///< Two for each of a launcher's four arcs.
  std::size_t count_ = 0;
};

}  // namespace

SectorPlanner::SectorPlanner(const Battle& battle, const SalvoSettings& settings, Arena& arena)
    : battle_(battle),
      settings_(settings),
      clock_(clock_for(battle)),
      assignments_(arena.allocate<Assignment>(battle.launcher_count)) {}

/// Each launcher takes the target that it can hit soonest, among those that it can fire at.
void SectorPlanner::assign_targets() {
  for (int32_t index = 0; index < battle_.launcher_count; ++index) {
    const Launcher& launcher = battle_.launchers[index];
    if (launcher.torpedoes == 0) continue;
    Assignment& assignment = at(assignments_, index);
    for (int32_t target = 0; target < battle_.target_count; ++target) {
      const SalvoSectors solution = salvo_sectors(launcher, battle_.targets[target].ship, clock_.turn_order);
      note_hold_reason(solution.reason);
      const bool has_sooner_target = assignment.target >= 0 && solution.time >= assignment.solution.time;
      if (solution.status != Status::ok || has_sooner_target) continue;
      for (const Sector sector : {Sector::turning, Sector::accelerating, Sector::decelerating}) {
        if (random_bearing(launcher, solution, sector)) assignment = {solution, target};
      }
    }
  }
}

/// Rejection sampling: a uniform bearing within the sector and the arcs, which is clear of islands and
/// friends.
std::optional<double> SectorPlanner::random_bearing(const Launcher& launcher, const SalvoSectors& solution,
                                                    Sector sector) {
  constexpr int max_draws = 8;  // A sector that is half blocked is then given up one time in 256.

  const BearingArc& arc = solution.sectors[static_cast<int32_t>(sector)];
  const FirableParts parts(launcher, arc);
  if (parts.empty()) {
    note_hold_reason(HoldReason::out_of_arc);
    return {};
  }
  const double needed_range = std::min(length(solution.point - launcher.position), launcher.range);
  for (int draw = 0; draw < max_draws; ++draw) {
    const double angle = clamp_to_arcs(launcher, parts.bearing_at(arc.start, random_share(random_)));
    const bool blocked =
        track_of(torpedo_from(launcher, angle), islands_of(battle_), clock_.dt).range < needed_range;
    if (!blocked && is_safe_volley(battle_, clock_, launcher, angle, settings_.clearance)) return angle;
    note_hold_reason(blocked ? HoldReason::island : HoldReason::friend_in_line);
  }
  return {};
}

/// Fires into a sector from the next launcher that can. Returns how many torpedoes it fired.
int32_t SectorPlanner::fire_volley(int32_t target, Sector sector, std::span<SalvoShot> shots) {
  for (int32_t tried = 0; tried < battle_.launcher_count; ++tried) {
    const int32_t index = (next_launcher_ + tried) % battle_.launcher_count;
    const Launcher& launcher = battle_.launchers[index];
    Assignment& assignment = at(assignments_, index);
    if (assignment.target != target || assignment.torpedoes_left == 0 ||
        volley_size(launcher) > std::ssize(shots))
      continue;

    const bool hits_before_target_moves =
        cannot_move(battle_.targets[target].ship) ||
        (assignment.solution.turn == 1 && clock_.turn_order == TurnOrder::torpedoes_first);
    const Sector used_sector = hits_before_target_moves ? Sector::steady : sector;
    const std::optional<double> angle = random_bearing(launcher, assignment.solution, used_sector);
    if (!angle) continue;
    next_launcher_ = index + 1;
    assignment.torpedoes_left -= volley_size(launcher);
    return write_volley(battle_, {index, target, *angle, used_sector}, shots);
  }
  return 0;
}

/// Writes volleys at one target until `count` torpedoes are fired or none can be, and returns how many were.
/// It starts afresh each time, so a smaller count gives the first shots of a larger one.
int32_t SectorPlanner::fire_at(int32_t target, int32_t count, std::span<SalvoShot> shots) {
  random_ = {settings_.seed + static_cast<uint64_t>(target) + redraw_offset_};
  next_launcher_ = 0;
  for (int32_t i = 0; i < battle_.launcher_count; ++i)
    at(assignments_, i).torpedoes_left = battle_.launchers[i].torpedoes;

  const Warship& ship = battle_.targets[target].ship;
  const std::array groups{Sector::turning, Sector::decelerating, Sector::accelerating};
  const bool can_accelerate = ship.speed < top_speed(ship);
  const std::size_t group_count = can_accelerate ? 3 : 2;

  int32_t total = 0;
  for (std::size_t volley = 0; total < count; ++volley) {
    const auto room = shots.subspan(static_cast<std::size_t>(total));
    int32_t fired = volley == 0 ? fire_volley(target, Sector::steady, room) : 0;
    // The groups take turns, and shift by one each round so that no launcher keeps to one sector.
    const std::size_t group = volley + volley / group_count;
    for (std::size_t i = 0; i < group_count && fired == 0; ++i) {
      fired = fire_volley(target, groups[(group + i) % group_count], room);
    }
    if (fired == 0) fired = fire_volley(target, Sector::steady, room);
    if (fired == 0) break;
    total += fired;
  }
  return total;
}

/// As `fire_at`, but a spread that hits no sampled voyage is drawn again, and in the end is not fired.
int32_t SectorPlanner::fire_with_a_chance(int32_t target, int32_t count, OddsEstimator& estimator,
                                          std::span<SalvoShot> shots) {
  constexpr uint64_t max_draws = 8;  // A spread that is hopeless half the time is then held one time in 256.
  constexpr uint64_t stream_spacing = uint64_t{1} << 32U;

  const double hits_without = battle_.running_count > 0 ? estimator.measure({}).expected_hits : 0;
  for (uint64_t draw = 0; draw < max_draws; ++draw) {
    redraw_offset_ = draw * stream_spacing;
    const int32_t fired = fire_at(target, count, shots);
    if (fired == 0 ||
        estimator.measure(shots.first(static_cast<std::size_t>(fired))).expected_hits > hits_without)
      return fired;
  }
  note_hold_reason(HoldReason::poor_odds);
  return 0;
}

/// Appends the fewest shots that meet the goal against one target, found by bisection; or none if `max_count`
/// does not meet it.
void SectorPlanner::fire_fewest_at(int32_t target, int32_t max_count, OddsEstimator& estimator,
                                   std::span<SalvoShot> shots, PlannerResult& result) {
  const auto room = shots.subspan(static_cast<std::size_t>(result.shot_count));
  const auto is_enough = [&](int32_t count) {
    const int32_t total = result.shot_count + fire_at(target, count, room);
    estimator.measure(shots.first(static_cast<std::size_t>(total)));
    return meets_goal(estimator.against(target), settings_);
  };
  if (!is_enough(max_count)) {
    result.reason = later_reason(result.reason, max_count > 0 ? HoldReason::poor_odds : hold_reason_);
    result.best_chance = std::max(result.best_chance, estimator.against(target).chance);
    return;
  }
  int32_t too_few = -1;
  int32_t enough = max_count;
  while (enough - too_few > 1) {
    const int32_t middle = (enough + too_few + 1) / 2;
    (is_enough(middle) ? enough : too_few) = middle;
  }
  result.shot_count += fire_at(target, enough, room);
}

PlannerResult SectorPlanner::plan(OddsEstimator& estimator, std::span<SalvoShot> shots) {
  random_ = {~settings_.seed};
  assign_targets();
  PlannerResult result;
  bool fired_under_limit = false;
  for (int32_t target = 0; target < battle_.target_count; ++target) {
    const auto room = shots.subspan(static_cast<std::size_t>(result.shot_count));
    const int32_t limit =
        std::min(doctrine_limit(battle_, target, settings_), static_cast<int32_t>(room.size()));
    const int32_t fired = has_goal(settings_) ? fire_at(target, limit, room)
                                              : fire_with_a_chance(target, limit, estimator, room);
    fired_under_limit = fired_under_limit || fired < limit;
    if (has_goal(settings_)) {
      fire_fewest_at(target, fired, estimator, shots, result);
    } else {
      result.shot_count += fired;
    }
  }
  if (has_goal(settings_)) return result;

  const bool held_back = fired_under_limit && result.shot_count < std::ssize(shots);
  const bool only_ran_out = result.shot_count > 0 && hold_reason_ == HoldReason::no_torpedoes;
  if (held_back && !only_ran_out) result.reason = hold_reason_;
  return result;
}

}  // namespace skua::salvo_detail
