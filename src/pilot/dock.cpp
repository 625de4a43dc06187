// dock(): a state machine of legs. The ship stops at the mouth of the corridor and lines up, coasts
// down the corridor nose first, and holds at the berth. If it strays, it goes back to the mouth. Under
// gravity or drag, a ship that starts behind the station first flies to a corner beside it.
//
// dock_turning.cpp takes over near a station that spins, and dock_long_step.cpp under time warp.
#include "pilot/dock.h"

#include "avoid/margins.h"
#include "math/closest_approach.h"
#include "pilot/long_step.h"

namespace skua {
namespace pilot_detail {
namespace {

/// Long enough to put the mouth well outside the station's clearance, with room to turn on the way in.
double default_corridor_length(const ShipModel& ship, double buried_length, double clearance,
                               const DockSettings& settings) {
  constexpr double clearances = 2;
  constexpr double tolerances = 4;
  return std::max(buried_length, 0.0) + clearances * clearance + tolerances * settings.distance +
         settings.speed * ship.flip_time;
}

/// What gravity at the station does to a ship that must point its nose along the corridor.
enum class GravityEffect {
  none,       ///< It can rest at the mouth, lined up.
  carried,    ///< Its side thrusters hold it up while it is lined up.
  tolerable,  ///< It needs its engine to hover at the mouth, but can line up on the way in.
  too_strong  ///< It cannot both hold itself up and point along the corridor.
};

/// The way for the nose to point. If the side thrusters cannot bear the ship with its nose straight down the
/// corridor, it leans towards hovering by most of the angle that still counts as lined up.
Vec3 docking_heading(const ShipModel& ship, Vec3 gravity, Vec3 axis, const DockSettings& settings) {
  constexpr double max_lean_share = 0.8;
  if (ship.craft.side_acceleration == 0 || gravity == Vec3{}) return -axis;
  const Vec3 facing = ship.pose_for(nose_side, -axis).facing;
  if (can_hover_facing(ship.craft, gravity, facing)) return -axis;
  const Quat lean = rotation(clamp_length(turn_between(facing, unit(-gravity), ship.plane_normal),
                                          settings.angle_tolerance * max_lean_share));
  return can_hover_facing(ship.craft, gravity, rotate(lean, facing)) ? rotate(lean, -axis) : -axis;
}

GravityEffect gravity_effect(const ShipModel& ship, Vec3 gravity, Vec3 heading,
                             const DockSettings& settings) {
  // The distance that the ship falls during a flip is compared with 1/400 and 1/25 of the docking tolerance.
  // At those, it would fall through the whole tolerance in 20 and in 5 flip times.
  constexpr double negligible_fall_divisor = 400;
  constexpr double tolerable_fall_divisor = 25;
  constexpr double final_tilt = 0.1;  // Radians that it can tilt away from hovering, for the last moments.
  const double fall = length(gravity) * ship.flip_time * ship.flip_time / 2;
  if (fall < settings.distance / negligible_fall_divisor) return GravityEffect::none;

  const Vec3 docked_facing = ship.pose_for(nose_side, heading).facing;
  if (can_hover_facing(ship.craft, gravity, docked_facing)) return GravityEffect::carried;
  const bool hovers_lined_up = ship.craft.side_acceleration == 0 && angle_between(docked_facing, -gravity) <=
                                                                        settings.angle_tolerance + final_tilt;
  if (hovers_lined_up || fall < settings.distance / tolerable_fall_divisor) return GravityEffect::tolerable;
  return GravityEffect::too_strong;
}

uint64_t next_dock_step(uint64_t step, const DockProgress& progress, GravityEffect gravity) {
  if (progress.docked) return at_berth;
  if (step == to_mouth || step == to_corner) {
    const bool may_enter = progress.stopped_at_mouth && gravity != GravityEffect::too_strong &&
                           ((progress.lined_up && progress.steady) || gravity == GravityEffect::tolerable);
    return may_enter ? down_corridor : to_mouth;
  }
  const bool has_strayed = !progress.near_berth && (!progress.in_corridor || step == at_berth);
  return has_strayed ? to_mouth : step;
}

Leg docking_leg(uint64_t step, const Goal& station, const Corridor& corridor, Vec3 heading,
                const DockSettings& settings) {
  Leg leg{
      .goal = attached_point(station, step == to_mouth ? corridor.mouth() : corridor.berth, corridor.spin),
      .tolerance = settings.distance,
      .speed_tolerance = settings.speed * stopped_speed_share,
      .heading = heading};
  if (step == to_mouth) {
    leg.max_speed = settings.closing_speed;
  } else {
    leg.max_speed = settings.speed * corridor_speed_share;
    leg.end_speed = step == at_berth ? 0 : any_speed;
  }
  return leg;
}

/// The ship and the mouth, measured from the station's centre.
struct Surroundings {
  Vec3 ship;
  Vec3 mouth;
  double hull_radius;  ///< The distance at which the hulls touch.

  [[nodiscard]] double gap_at_mouth() const { return length(mouth) - hull_radius; }
};

/// Whether the ship can fly the corridor without turning: its side thrusters keep it on the axis, and some
/// thruster pushes it in.
bool can_slide_in(const ShipModel& ship, Vec3 heading) {
  const bool is_engine_backwards = dot(ship.pose_for(nose_side, heading).facing, heading) < 0;
  return ship.craft.side_acceleration > 0 && (!is_engine_backwards || ship.craft.reverse_acceleration > 0);
}

bool can_coast(const ShipModel& ship, GravityEffect gravity) {
  constexpr double max_speed_lost = 0.05;  // To drag during a flip, as a fraction.
  return gravity == GravityEffect::none && ship.craft.drag * ship.flip_time < max_speed_lost;
}

/// Whether the station is within twice the distance that the ship would cover in a flip and a stop.
bool could_hit(const ShipModel& ship, const Goal& station, const Surroundings& around, Vec3 gravity) {
  const double gained = length(gravity) * ship.flip_time;
  const double speed = length(ship.craft.velocity - station.velocity) + gained;
  const double spare = std::max(ship.craft.acceleration - length(gravity), 1 / max_input);
  const double reach = (speed - gained / 2) * ship.flip_time + speed * speed / (2 * spare);
  return length(around.ship) - around.hull_radius < 2 * reach;
}

/// Avoidance steers a ship round the station on the forecast that it keeps its speed while it turns. A ship
/// that gravity or drag will not let coast stops at a corner instead, if the station is in its way.
bool needs_corner(const ShipModel& ship, const Surroundings& around, Vec3 station_velocity,
                  GravityEffect gravity, uint64_t step) {
  // The heights above the hull at which the way is blocked, in gaps at the mouth. The second is hysteresis.
  constexpr double to_start = 0.4;
  constexpr double to_keep = 0.7;
  const double gap = around.gap_at_mouth();
  if (can_coast(ship, gravity) || !(gap > 0)) return false;
  // To change its goal at speed would throw the ship far past the mouth.
  if (step == to_corner && length(ship.craft.velocity - station_velocity) * ship.flip_time > gap) return true;
  const auto nearest = closest_approach(around.ship, around.mouth - around.ship, 1);
  return nearest.time > 0 &&
         length(nearest.offset) < around.hull_radius + gap * (step == to_corner ? to_keep : to_start);
}

/// The corner is that of a square round the station, one of whose sides points at the mouth. The next side
/// leads behind the station, on the ship's side of it.
Leg corner_leg(const ShipModel& ship, const Goal& station, const Surroundings& around,
               const DockSettings& settings) {
  constexpr double tolerance_share = 0.25;  // Of the gap at the mouth.
  constexpr double height_share = 0.9;      // Of that gap: the radius of the circle that the tangents touch.
  const double gap = around.gap_at_mouth();
  const double radius = around.hull_radius + gap * height_share;
  const double distance = length(around.mouth);
  const double to_tangent = atan2(std::sqrt((distance - radius) * (distance + radius)), radius);
  const Vec3 axis = unit(turn_between(unit(around.mouth), unit(around.ship), ship.plane_normal));
  const Vec3 corner =
      rotate(rotation(axis * (to_tangent + pi / 4)), unit(around.mouth)) * (radius * std::sqrt(2.0));
  return {.goal = attached_point(station, corner, {}),
          .tolerance = gap * tolerance_share,
          .speed_tolerance = gap / (2 * ship.flip_time),
          .max_speed = settings.closing_speed};
}

/// For a corridor that stands still, or turns too slowly to matter.
Manoeuvre dock_by_legs(Tick& tick, const Goal& station, const Corridor& corridor,
                       const DockSettings& settings) {
  const DockProgress progress = dock_progress(tick.ship, tick.ahead(station), corridor, settings);
  const Vec3 pull = relative_motion(tick.ship, {.goal = station}).gravity;
  const Vec3 heading = docking_heading(tick.ship, pull, corridor.axis, settings);
  const GravityEffect gravity = gravity_effect(tick.ship, pull, heading, settings);
  if (has_long_steps(tick.ship, settings.distance) && gravity != GravityEffect::too_strong)
    return dock_in_long_steps(tick, station, corridor, settings);

  const Surroundings around{-tick.ship.offset_to(tick.ahead(station).position), corridor.mouth(),
                            tick.ship.craft.radius + station.radius};
  uint64_t step = next_dock_step(tick.state.step, progress, gravity);
  if (step == to_mouth && station.radius > 0 &&
      needs_corner(tick.ship, around, station.velocity, gravity, tick.state.step)) {
    step = to_corner;
  }
  if (step != tick.state.step) tick.start_step(step);
  const bool is_outside = step == to_mouth || step == to_corner;
  const bool slides_in =
      step == down_corridor && gravity == GravityEffect::none && can_slide_in(tick.ship, heading);
  if (slides_in || (gravity == GravityEffect::carried && (!is_outside || progress.stopped_at_mouth)))
    tick.state.leg_state.stage = LegStage::hovering;

  Manoeuvre result = tick.fly(step == to_corner ? corner_leg(tick.ship, station, around, settings)
                                                : docking_leg(step, station, corridor, heading, settings));
  if (!is_outside) {
    result.phase = PilotPhase::docking;
    return result;
  }
  const double gap_at_mouth = around.gap_at_mouth();
  // A ship that takes corners has a clear way already. Avoidance could hold it in a hover for ever.
  const bool needs_guard = can_coast(tick.ship, gravity) || could_hit(tick.ship, station, around, pull);
  // Avoidance is a tick or so late, which in long ticks is more than the usual clearance.
  const double tick_travel = length(tick.ship.craft.velocity - station.velocity) * tick.ship.step;
  if (gap_at_mouth > 0 && needs_guard) {
    const double clearance = std::min(std::max(settings.clearance, tick_travel), gap_at_mouth / 2);
    result = tick.keep_clear_of(station, clearance, result);
  }
  // Gravity is judged only near the station, since a planet's is different further off.
  if (progress.near_mouth && gravity == GravityEffect::too_strong)
    result.status = std::max(result.status, Status::unreachable);
  result.time_to_go =
      result.status == Status::unreachable ? 0 : result.time_to_go + corridor.length / settings.speed;
  return result;
}

/// Stops outside the circle that the mouth sweeps.
Manoeuvre refuse_to_dock(Tick& tick, const Goal& station, const Corridor& corridor,
                         const DockSettings& settings) {
  const double radius = length(corridor.mouth());
  const Leg leg =
      leg_to_stop(station, radius, {.speed = settings.speed, .closing_speed = settings.closing_speed});
  Manoeuvre result = tick.keep_clear_of(station, settings.clearance, tick.fly(leg));
  result.status = Status::unreachable;
  result.time_to_go = result.delta_v = 0;
  return result;
}

Manoeuvre dock_with_spin(Tick& tick, const Goal& station, const Corridor& corridor,
                         const DockSettings& settings) {
  if (!can_follow_corridor(tick.ship, station, corridor, settings)) {
    // Coasting straight in, the ship would leave the corridor's axis by about this much.
    const double run_time = corridor.length / settings.speed;
    const double drift = length(turning_load(corridor, corridor.mouth(), settings)) * run_time * run_time / 2;
    return drift < corridor.length * corridor_slope ? dock_by_legs(tick, station, corridor, settings)
                                                    : refuse_to_dock(tick, station, corridor, settings);
  }
  if (const auto close_in = try_follow_corridor(tick, station, corridor, settings)) return *close_in;
  Manoeuvre result =
      dock_by_legs(tick, station, corridor_to_meet(tick, station, corridor, settings), settings);
  // The corridor that it flies to is not there yet, so it must not go in.
  if (tick.state.step != to_corner) tick.state.step = to_mouth;
  return result;
}

bool is_valid_dock_settings(const DockSettings& settings) {
  return all_positive(settings.speed, settings.distance, settings.angle_tolerance) &&
         all_non_negative(settings.corridor, settings.closing_speed, settings.clearance) &&
         is_valid(settings.angular_velocity);
}

}  // namespace

DockProgress dock_progress(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                           const DockSettings& settings) {
  const double tolerance = settings.distance;
  const double near_distance = tolerance * 2;  // Wider than the tolerance, as hysteresis.
  const Vec3 from_berth = -ship.offset_to(station.position + corridor.berth);
  const double axial = dot(from_berth, corridor.axis);
  const double lateral = length(across(from_berth, corridor.axis));
  const double speed =
      length(ship.craft.velocity - station.velocity - cross(corridor.spin, corridor.berth + from_berth));

  DockProgress progress{};
  progress.lined_up = angle_between(ship.to_world(nose_side), -corridor.axis) <= settings.angle_tolerance;
  progress.in_corridor = axial > -tolerance && lateral <= tolerance + std::max(axial, 0.0) * corridor_slope;
  progress.near_mouth =
      progress.in_corridor && axial > corridor.length / 2 && axial < corridor.length + near_distance;
  progress.stopped_at_mouth =
      progress.near_mouth && speed <= settings.speed * stopped_speed_share && lateral <= tolerance;
  const Vec3 spin = across(ship.craft.angular_velocity - corridor.spin, ship.heading);
  progress.steady = ship.craft.turn_acceleration == 0 ||
                    dot(spin, spin) <= ship.craft.turn_acceleration * settings.angle_tolerance;
  progress.near_berth = length(from_berth) <= near_distance;
  progress.docked = length(from_berth) <= tolerance && speed <= settings.speed && progress.lined_up;
  return progress;
}

}  // namespace pilot_detail

Manoeuvre dock(const Craft& craft, const Goal& station, Vec3 berth, Vec3 axis, PilotMemory& memory, double dt,
               const DockSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(station) || !is_valid(berth) ||
      !is_valid_direction(axis) || !is_valid_dock_settings(settings)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt, station.radius > 0);
  DockSettings filled = settings;
  filled.clearance =
      std::max(settings.clearance, avoid_detail::default_clearance(craft.radius, station.radius));
  Corridor corridor{berth, unit(axis), settings.corridor, settings.angular_velocity};
  if (corridor.length == 0) {
    const double buried_length = craft.radius + station.radius - dot(berth, corridor.axis);
    corridor.length = default_corridor_length(tick.ship, buried_length, filled.clearance, settings);
  }
  const bool is_outside = tick.state.step == to_mouth || tick.state.step == to_corner;
  if (is_outside) tick.ship.later_fuel = corridor_fuel(corridor, settings);

  const Corridor later = corridor.after(tick.delay());
  Manoeuvre result = is_swept_round(corridor, settings) ? dock_with_spin(tick, station, later, filled)
                                                        : dock_by_legs(tick, station, later, filled);
  result.arrived = dock_progress(tick.present(), station, corridor, settings).docked;
  return tick.finish(result);
}

}  // namespace skua
