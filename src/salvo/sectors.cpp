// The classic method's firing solution, after "Dev blog #6. Torpedo firing AI": steps 1 to 3 in
// docs/salvo.md. Solve the torpedo triangle, find the step of the hit, and bound where the hull can be in
// that step.
#include <array>

#include "salvo/bearings.h"
#include "salvo/validate.h"
#include "skua/aim.h"

namespace skua {
namespace salvo_detail {
namespace {

/// Where a ship is in a step, if it holds one helm from the start.
HullPlacement placement_in_step(const Warship& ship, const Helm& helm, const Clock& clock, int32_t step) {
  ShipStepper stepper(ship, clock);
  Pose pose = pose_of(ship);
  for (int32_t i = 0; i < step; ++i) pose = stepper.step(pose, helm);
  return placement_between(pose, stepper.step(pose, helm), clock.turn_order);
}

/// In a turn-based game, the first step in which a torpedo can hit a ship that holds its course, or in which
/// the ship jumps past it. -1 if the torpedo runs out first.
int32_t find_hit_step(const Launcher& launcher, const Warship& ship, const Clock& clock, Vec2 reference) {
  ShipStepper stepper(ship, clock);
  Pose pose = pose_of(ship);
  for (int32_t step = 0; step < clock.steps; ++step) {
    const Pose next = stepper.step(pose, {});
    const HullPlacement placement = placement_between(pose, next, clock.turn_order);
    const double distance_run = std::min(launcher.speed * (step + 1), launcher.range);
    if (length(placement.centre - launcher.position) <= distance_run) return step;
    if (!hit_bearings(launcher, reference, clock, step, placement, hull_of(ship)).empty()) return step;
    pose = next;
  }
  return -1;
}

/// One launcher and one ship, in the step of the hit.
struct SectorGeometry {
  const Launcher& launcher;
  const Warship& ship;
  Clock clock;
  int32_t step;
  HullBox hull;
  Vec2 reference;  ///< Towards where the ship is then, if it holds its course.

  [[nodiscard]] BearingArc to_arc(const BearingInterval& bearings) const {
    return {wrap_angle(angle_of(reference) + bearings.low), std::min(bearings.high - bearings.low, 2 * pi)};
  }

  /// Only the part of the hull that the torpedo reaches in the step, so that every bearing in it hits.
  [[nodiscard]] BearingArc steady_sector(const HullPlacement& steady) const {
    BearingInterval bearings = hit_bearings(launcher, reference, clock, step, steady, hull);
    if (bearings.empty() && clock.turn_order == TurnOrder::real_time) {
      // The hit is at the boundary between two steps, and rounding has put it in the earlier.
      bearings = hit_bearings(launcher, reference, clock, step - 1,
                              placement_in_step(ship, {}, clock, step - 1), hull);
    }
    return to_arc(bearings.empty() ? hull_bearings(launcher.position, reference, steady, hull) : bearings);
  }

  /// Bounds the whole hull for any rudder, at one throttle.
  [[nodiscard]] BearingArc turning_sector(double throttle) const {
    // Over a long run the widest bearing may come from less than full rudder.
    constexpr std::array rudders{-1.0, -0.5, 0.0, 0.5, 1.0};

    BearingInterval bounds{max_double, -max_double};
    for (const double rudder : rudders) {
      const HullPlacement placement = placement_in_step(ship, {rudder, throttle}, clock, step);
      const BearingInterval bearings = hull_bearings(launcher.position, reference, placement, hull);
      bounds = {std::min(bounds.low, bearings.low), std::max(bounds.high, bearings.high)};
    }
    return to_arc(bounds);
  }
};

}  // namespace
}  // namespace salvo_detail

SalvoSectors salvo_sectors(const Launcher& launcher, const Warship& ship, TurnOrder turn_order) {
  using namespace salvo_detail;
  constexpr int32_t real_time_steps_to_hit = 16;  // More follow a turning ship more closely, and cost more.

  if (!is_valid_launcher(launcher) || !is_valid_warship(ship) || !is_valid_turn_order(turn_order)) return {};
  Clock clock = clock_for(turn_order, launcher.range / launcher.speed);
  if (clock.steps == 0) return {};

  const Vec2 velocity = direction_at(ship.angle) * std::min(ship.speed, top_speed(ship));
  const AimResult2D triangle =
      aim_2d({launcher.position}, {launcher.speed, launcher.range}, {ship.position, velocity});
  if (triangle.status == Status::invalid) return {};
  SalvoSectors result{.triangle_angle = triangle.angle, .time = triangle.time, .point = triangle.point};
  const auto unreachable = [&](HoldReason reason) {
    result.status = Status::unreachable;
    result.reason = reason;
    return result;
  };
  if (triangle.status != Status::ok) {
    return unreachable(triangle.reason == MissReason::out_of_range ? HoldReason::out_of_range
                                                                   : HoldReason::too_slow);
  }

  int32_t step = real_time_steps_to_hit;
  if (turn_order == TurnOrder::real_time) {
    clock.dt = triangle.time / step;
  } else {
    step = find_hit_step(launcher, ship, clock, triangle.direction);
    if (step < 0) return unreachable(HoldReason::out_of_range);
    result.turn = step + 1;
  }
  const HullPlacement steady = placement_in_step(ship, {}, clock, step);
  const Vec2 to_hit = steady.centre - launcher.position;
  result.point = steady.centre;
  if (length(to_hit) < launcher.arming_distance) return unreachable(HoldReason::too_close);

  const SectorGeometry geometry{launcher, ship, clock, step, hull_of(ship), unit(to_hit, triangle.direction)};
  result.sectors[static_cast<int32_t>(Sector::steady)] = geometry.steady_sector(steady);
  result.sectors[static_cast<int32_t>(Sector::turning)] = geometry.turning_sector(0);
  result.sectors[static_cast<int32_t>(Sector::accelerating)] = geometry.turning_sector(1);
  result.sectors[static_cast<int32_t>(Sector::decelerating)] = geometry.turning_sector(-1);
  if (cannot_move(ship)) {
    for (BearingArc& sector : result.sectors) sector = result.sectors[static_cast<int32_t>(Sector::steady)];
  }
  result.status = Status::ok;
  result.reason = HoldReason::none;
  return result;
}

}  // namespace skua
