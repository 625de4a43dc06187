// The classic method, after "Dev blog #6. Torpedo firing AI"; docs/salvo.md lists its six steps.
#include <array>

#include "math/validate.h"
#include "salvo/planners.h"
#include "salvo/usable.h"
#include "skua/aim.h"

namespace skua {
namespace salvo_detail {
namespace {

/// Where she lies in a step, having held one helm from the start.
Berth berth_in(const Warship& ship, const Helm& helm, const Clock& clock, int32_t step) {
  Helmsman helmsman(ship, clock);
  Pose pose = pose_of(ship);
  for (int32_t i = 0; i < step; ++i) pose = helmsman.step(pose, helm);
  return berth_between(pose, helmsman.step(pose, helm), clock.turn_order);
}

/// The first step in which the torpedo can meet her if she holds on; failing that, the one in which she
/// jumps over it. -1 if its run ends first.
int32_t meeting_step(const Launcher& launcher, const Warship& ship, const Clock& clock, Vec2 reference) {
  Helmsman helmsman(ship, clock);
  Pose pose = pose_of(ship);
  for (int32_t step = 0; step < clock.steps; ++step) {
    const Pose next = helmsman.step(pose, {});
    const Berth berth = berth_between(pose, next, clock.turn_order);
    const double reach = std::min(launcher.speed * (step + 1), launcher.range);
    if (length(berth.centre - launcher.position) <= reach) return step;
    if (!silhouette(launcher, reference, clock, step, berth, hull_of(ship)).empty()) return step;
    pose = next;
  }
  return -1;
}

/// The part of a sector that lies in an arc, as angles from the sector's start. It may be in two pieces.
std::array<Vec2, 2> overlaps(const BearingArc& sector, const BearingArc& arc) {
  const double start = wrap_angle(arc.start - sector.start - pi) + pi;
  const double width = std::min(arc.width, 2 * pi);
  return {Vec2{start, std::min(start + width, sector.width)},
          Vec2{0, std::min(start + width - 2 * pi, sector.width)}};
}

}  // namespace

int32_t doctrine_count(const Battle& battle, int32_t target, const SalvoSettings& settings) {
  constexpr int32_t everything = 1 << 24;
  if (settings.doctrine == Doctrine::none) return everything;
  const SalvoTarget& enemy = battle.targets[target];
  const DoctrineTables& tables = settings.tables;
  double base =
      tables.base_counts[std::count_if(std::begin(tables.displacements), std::end(tables.displacements),
                                       [&](double step) { return enemy.displacement >= step; })];
  ThreatLevel threat = enemy.threat;
  if (settings.doctrine == Doctrine::easy) {
    Random random{settings.seed + 0x51ed270b * (static_cast<uint64_t>(target) + 1)};
    threat = static_cast<ThreatLevel>(static_cast<int32_t>(4 * random_share(random)));
  } else if (enemy.buoyancy < tables.low_buoyancy) {
    base *= enemy.buoyancy / tables.low_buoyancy;
  }
  const double mobility = tables.type_mobility[static_cast<int32_t>(enemy.type)] *
                          (enemy.engines_damaged ? tables.damaged_engines : 1) *
                          (enemy.steering_damaged ? tables.damaged_steering : 1);
  const auto whole = [&](double count) {
    return static_cast<int32_t>(std::clamp<double>(std::floor(count + 0.5), 1, everything));
  };
  const std::array steps{whole(base), whole(base * mobility), 2 * whole(base * mobility), everything};
  return steps[static_cast<std::size_t>(threat)];
}

SectorPlanner::SectorPlanner(const Battle& battle, const SalvoSettings& settings, Arena& arena)
    : battle_(battle),
      settings_(settings),
      clock_(clock_for(battle)),
      mounts_(arena.take<Mount>(battle.launcher_count)) {}

/// Each mount takes the target that it can hit soonest, among those that it bears on.
void SectorPlanner::choose_targets() {
  for (int32_t index = 0; index < battle_.launcher_count; ++index) {
    const Launcher& launcher = battle_.launchers[index];
    Mount& mount = mounts_[static_cast<std::size_t>(index)];
    for (int32_t target = 0; target < battle_.target_count && launcher.torpedoes > 0; ++target) {
      const Mount tried{salvo_sectors(launcher, battle_.targets[target].ship, clock_.turn_order), target};
      obstacle_ = std::max(obstacle_, tried.view.reason);
      if (tried.view.status != Status::ok || (mount.target >= 0 && tried.view.time >= mount.view.time))
        continue;
      for (const Sector sector : {Sector::turning, Sector::accelerating, Sector::decelerating}) {
        if (double angle = 0; draw_bearing(launcher, tried, sector, angle)) mount = tried;
      }
    }
  }
}

/// A bearing drawn evenly from the part of a sector that the mount bears on, clear of land and friends.
bool SectorPlanner::draw_bearing(const Launcher& launcher, const Mount& mount, Sector sector, double& angle) {
  const BearingArc& span = mount.view.sectors[static_cast<int32_t>(sector)];
  std::array<Vec2, 8> pieces{Vec2{0, span.width}};
  std::size_t count = launcher.arc_count == 0 ? 1 : 0;
  for (const BearingArc& arc : view(launcher.arcs, launcher.arc_count)) {
    for (const Vec2 piece : overlaps(span, arc)) {
      if (piece.x <= piece.y) pieces[count++] = piece;
    }
  }
  if (count == 0) obstacle_ = std::max(obstacle_, HoldReason::out_of_arc);
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) total += pieces[i].y - pieces[i].x;

  constexpr int most_draws = 8;
  for (int draw = 0; draw < most_draws && count > 0; ++draw) {
    double along = total * random_share(random_);
    std::size_t i = 0;
    for (; i + 1 < count && along > pieces[i].y - pieces[i].x; ++i) along -= pieces[i].y - pieces[i].x;
    angle = nearest_bearing(launcher, span.start + pieces[i].x + along);
    const Run run = run_of(fired(launcher, angle), view(battle_.islands, battle_.island_count), clock_.dt);
    const bool blocked = run.range < std::min(length(mount.view.point - launcher.position), launcher.range);
    if (!blocked && is_safe_volley(battle_, clock_, launcher, angle, settings_.clearance)) return true;
    obstacle_ = std::max(obstacle_, blocked ? HoldReason::island : HoldReason::friend_in_line);
  }
  return false;
}

/// Fires from the next mount that bears on the sector, and returns how many torpedoes left it.
int32_t SectorPlanner::fire_one(int32_t target, Sector sector, std::span<SalvoShot> shots) {
  for (int32_t tried = 0; tried < battle_.launcher_count; ++tried) {
    const int32_t index = (next_mount_ + tried) % battle_.launcher_count;
    const Launcher& launcher = battle_.launchers[index];
    Mount& mount = mounts_[static_cast<std::size_t>(index)];
    if (mount.target != target || mount.left == 0 || volley_size(launcher) > std::ssize(shots)) continue;
    // She has no time to manoeuvre before a hit in the torpedoes' first move.
    const bool at_once = mount.view.turn == 1 && clock_.turn_order == TurnOrder::torpedoes_first;
    SalvoShot shot{index, target, 0, at_once ? Sector::steady : sector};
    if (!draw_bearing(launcher, mount, shot.sector, shot.angle)) continue;
    next_mount_ = index + 1;
    mount.left -= volley_size(launcher);
    return write_volley(battle_, shot, shots);
  }
  return 0;
}

int32_t SectorPlanner::fire_at(int32_t target, int32_t count, std::span<SalvoShot> shots) {
  random_ = {settings_.seed + static_cast<uint64_t>(target)};
  next_mount_ = 0;
  for (int32_t i = 0; i < battle_.launcher_count; ++i) {
    mounts_[static_cast<std::size_t>(i)].left = battle_.launchers[i].torpedoes;
  }
  const Warship& ship = battle_.targets[target].ship;
  const std::array groups{Sector::turning, Sector::decelerating, Sector::accelerating};
  const std::size_t group_count = ship.speed >= max_speed(ship) ? 2 : 3;

  int32_t written = 0;
  for (std::size_t volley = 0; written < count; ++volley) {
    const auto rest = shots.subspan(static_cast<std::size_t>(written));
    int32_t added = volley == 0 ? fire_one(target, Sector::steady, rest) : 0;
    // Groups are dealt in turn, and slip by one each round so that no mount keeps to one sector.
    const std::size_t group = volley + volley / group_count;
    for (std::size_t i = 0; i < group_count && added == 0; ++i) {
      added = fire_one(target, groups[(group + i) % group_count], rest);
    }
    if (added == 0) added = fire_one(target, Sector::steady, rest);
    if (added == 0) break;
    written += added;
  }
  return written;
}

Firing SectorPlanner::plan(Oddsmaker& oddsmaker, std::span<SalvoShot> shots) {
  random_ = {~settings_.seed};
  choose_targets();
  Firing firing;
  bool granted_more = false;
  for (int32_t target = 0; target < battle_.target_count; ++target) {
    const auto rest = shots.subspan(static_cast<std::size_t>(firing.shot_count));
    const int32_t granted =
        std::min(doctrine_count(battle_, target, settings_), static_cast<int32_t>(rest.size()));
    const int32_t most = fire_at(target, granted, rest);
    granted_more = granted_more || most < granted;
    if (!has_goal(settings_)) {
      firing.shot_count += most;
      continue;
    }
    // The same seed fires the same first shots, so the fewest that meet the goal can be found by halving.
    const auto meets = [&](int32_t count) {
      const int32_t total = firing.shot_count + fire_at(target, count, rest);
      oddsmaker.measure(shots.first(static_cast<std::size_t>(total)));
      return meets_goal(oddsmaker.against(target), settings_);
    };
    if (!meets(most)) {
      firing.reason = std::max(firing.reason, most > 0 ? HoldReason::poor_odds : obstacle_);
      firing.best_chance = std::max(firing.best_chance, oddsmaker.against(target).chance);
      continue;
    }
    int32_t enough = most;
    for (int32_t too_few = -1; enough - too_few > 1;) {
      const int32_t middle = (enough + too_few + 1) / 2;
      (meets(middle) ? enough : too_few) = middle;
    }
    firing.shot_count += fire_at(target, enough, rest);
  }
  const bool held_back = granted_more && firing.shot_count < std::ssize(shots);
  if (!has_goal(settings_) && held_back &&
      (firing.shot_count == 0 || obstacle_ != HoldReason::no_torpedoes)) {
    firing.reason = obstacle_;
  }
  return firing;
}

}  // namespace salvo_detail

SalvoSectors salvo_sectors(const Launcher& launcher, const Warship& ship, TurnOrder turn_order) {
  using namespace salvo_detail;
  if (!is_usable(launcher) || !is_usable(ship) || !is_usable(turn_order)) return {};
  Clock clock = clock_for(turn_order, launcher.range / launcher.speed);
  if (clock.steps == 0) return {};

  const Vec2 velocity = direction_at(ship.angle) * std::min(ship.speed, max_speed(ship));
  const AimResult2D triangle =
      aim_2d({launcher.position}, {launcher.speed, launcher.range}, {ship.position, velocity});
  if (triangle.status == Status::invalid) return {};
  SalvoSectors result{Status::unreachable, HoldReason::none, triangle.angle, triangle.time, 0,
                      triangle.point};
  if (triangle.status != Status::ok) {
    result.reason =
        triangle.reason == MissReason::out_of_range ? HoldReason::out_of_range : HoldReason::too_slow;
    return result;
  }

  int32_t step = 16;
  if (turn_order == TurnOrder::real_time) {
    clock.dt = triangle.time / step;
  } else {
    step = meeting_step(launcher, ship, clock, triangle.direction);
    if (step < 0) {
      result.reason = HoldReason::out_of_range;
      return result;
    }
    result.turn = step + 1;
  }
  const Berth steady = berth_in(ship, {}, clock, step);
  const Hull hull = hull_of(ship);
  result.point = steady.centre;
  if (length(steady.centre - launcher.position) < launcher.arming_distance) {
    result.reason = HoldReason::too_close;
    return result;
  }

  const Vec2 reference = unit(steady.centre - launcher.position, triangle.direction);
  const auto as_arc = [&](const Silhouette& seen) {
    return BearingArc{wrap_angle(angle_of(reference) + seen.low), std::min(seen.high - seen.low, 2 * pi)};
  };
  // The first sector is narrowed to the part of her that the torpedo can meet, which always hits.
  const Silhouette whole = outline(launcher.position, reference, steady, hull);
  Silhouette met = silhouette(launcher, reference, clock, step, steady, hull);
  if (turn_order == TurnOrder::real_time && met.empty()) {
    // The hit falls between two steps, and rounding has put it in the earlier.
    met = silhouette(launcher, reference, clock, step - 1, berth_in(ship, {}, clock, step - 1), hull);
  }
  result.sectors[0] = as_arc(met.empty() ? whole : met);
  int32_t sector = 1;
  for (const double throttle : {0.0, 1.0, -1.0}) {
    Silhouette all{max_double, -max_double};
    for (const double rudder : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
      const Silhouette seen =
          outline(launcher.position, reference, berth_in(ship, {rudder, throttle}, clock, step), hull);
      all = {std::min(all.low, seen.low), std::max(all.high, seen.high)};
    }
    result.sectors[sector++] = as_arc(all);
  }
  result.status = Status::ok;
  return result;
}

}  // namespace skua
