// Docking under time warp. The ship stops at the mouth as long_step.h describes. One burn then sends it down
// the corridor, at a speed that brings it to the berth just as a tick ends.
#include "pilot/dock.h"
#include "pilot/long_step.h"
#include "pilot/tank.h"

namespace skua::pilot_detail {
namespace {

/// Whether the ship is on the berth at the end of some tick, if it does nothing.
bool coasts_in(const ShipModel& ship, const RelativeMotion& now, const DockSettings& settings) {
  constexpr double distance_share = 0.9;
  constexpr double min_speed_share = 0.7;
  const double speed = length(now.velocity);
  const double time = std::round(dot(now.offset, now.velocity) / (speed * speed * ship.step)) * ship.step;
  const Vec3 pull = now.gravity - now.velocity * ship.craft.drag;
  return speed > min_speed_share * settings.speed && speed <= settings.speed && time > 0 &&
         length(now.offset - (now.velocity + pull * (time / 2)) * time) < distance_share * settings.distance;
}

Manoeuvre run_in(const ShipModel& ship, const Goal& berth, Vec3 axis, bool stops,
                 const DockSettings& settings) {
  const RelativeMotion now = relative_motion(ship, {.goal = berth});
  const Vec3 to_berth = now.offset - now.velocity * (ship.step / 2);
  const double distance = length(to_berth);
  const double speed = speed_to_end_on_berth(distance, settings.speed * corridor_speed_share, ship.step);
  const Vec3 change = (stops ? Vec3{} : unit(to_berth) * speed) - now.velocity;
  const Vec3 thrust = thrust_for_change(ship, now, change);
  const double time = speed > 0 && !stops ? distance / speed + ship.step / 2 : ship.step;

  // An error is not worth a turn unless it would take the ship half the docking distance off the berth.
  const bool is_on_course =
      length(thrust) * ship.step * time < settings.distance / 2 || (!stops && coasts_in(ship, now, settings));
  const bool can_strafe = length(thrust) <= ship.strafe_acceleration;
  Manoeuvre result = is_on_course || can_strafe ? ship.strafe(ship.pose_for(nose_side, -axis), thrust)
                                                : ship.steer(unit(thrust), thrust, long_step_firing_cone);
  result.phase = PilotPhase::docking;
  result.time_to_go = stops ? 0 : time;
  result.delta_v = length(change);
  if (fuel_left(ship.craft) == 0 && !is_on_course) result.status = Status::unreachable;
  return result;
}

}  // namespace

// A burn that lasts one tick covers half a tick at the new speed, so a whole number of ticks must be left.
double speed_to_end_on_berth(double distance, double max_speed, double dt) {
  constexpr double half = 0.5;
  const double ticks = std::max(std::ceil(distance / (max_speed * dt) - half), 0.0);
  return distance / ((ticks + half) * dt);
}

Manoeuvre dock_in_long_steps(Tick& tick, const Goal& station, const Corridor& corridor,
                             const DockSettings& settings) {
  const ShipModel& ship = tick.ship;
  const Goal later = tick.ahead(station);
  const DockProgress progress = dock_progress(ship, later, corridor, settings);
  const bool goes_in = tick.state.step == down_corridor ? progress.in_corridor : progress.stopped_at_mouth;
  const bool stays = progress.docked || (tick.state.step == at_berth && progress.near_berth);
  tick.start_step(stays ? at_berth : goes_in ? down_corridor : to_mouth);
  if (tick.state.step != to_mouth)
    return run_in(ship, attached_point(later, corridor.berth, corridor.spin), corridor.axis, stays, settings);

  Leg leg{.goal = attached_point(later, corridor.mouth(), corridor.spin),
          .tolerance = settings.distance,
          .speed_tolerance = settings.speed * stopped_speed_share,
          .max_speed = settings.closing_speed,
          .heading = -corridor.axis};
  const RelativeMotion now = relative_motion(ship, leg);
  if (!fit_to_tank(ship, now, leg)) {
    Manoeuvre refusal = ship.coast();
    refusal.status = Status::unreachable;
    return refusal;
  }
  const double hull_radius = station.radius > 0 ? station.radius + ship.craft.radius : 0;
  Manoeuvre result = fly_long_steps(ship, leg, {-corridor.mouth(), hull_radius});
  result.delta_v = planned_fuel(ship, now, result);
  result.time_to_go += corridor.length / settings.speed;
  return result;
}

}  // namespace skua::pilot_detail
