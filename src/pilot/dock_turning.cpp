// Docking with a station that spins. The ship first flies to where the mouth will be by the time that it gets
// there. Its small thrusters then take over, and fly it in axes that turn with the station, where the
// corridor stands still.
//
// At an offset r from the centre, a ship with the velocity v has u = v - spin x r in those axes. To keep u,
// it must thrust against the centrifugal and Coriolis accelerations:
//
//   load = spin x (spin x r) + 2 spin x u.
//
// That is fed forward, and the rest of the thrust steers u to the speed from which the ship can still stop.
#include "pilot/dock.h"
#include "pilot/long_step.h"
#include "pilot/tank.h"

namespace skua::pilot_detail {
namespace {

/// The thrust that is left in the weakest direction, with the nose to the berth, after the loads at both ends
/// of the corridor. It is 0 or less if the thrusters cannot bear them.
double spare_thrust(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                    const DockSettings& settings) {
  constexpr double load_margin = 1.2;
  const Craft& craft = ship.craft;
  const Vec3 pull = relative_motion(ship, {.goal = station}).gravity;
  const Vec3 facing = ship.pose_for(nose_side, -corridor.axis).facing;
  double spare = max_input;
  for (const Vec3 point : {corridor.berth, corridor.mouth()}) {
    const Vec3 load = (turning_load(corridor, point, settings) - pull) * load_margin;
    const double forward = dot(load, facing);
    spare = std::min({spare, craft.side_acceleration - length(across(load, facing)),
                      craft.acceleration - forward, craft.reverse_acceleration + std::min(forward, 0.0)});
  }
  return spare;
}

/// A rough time to the mouth: stop, and then fly there from rest to rest.
double time_to_mouth(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                     const DockSettings& settings) {
  constexpr double flips = 2;
  const RelativeMotion now = relative_motion(ship, {.goal = station});
  const double thrust = ship.craft.acceleration;
  const double stop_time = length(now.velocity) / thrust;
  const double distance = length(now.offset - now.velocity * (stop_time / 2));
  Leg leg{.goal = station, .max_speed = settings.closing_speed};
  fit_to_tank(ship, now, leg);
  const double peak = std::min(std::sqrt(distance * thrust), leg.max_speed > 0 ? leg.max_speed : max_input);
  const double catch_up_time = length(cross(corridor.spin, corridor.mouth())) / ship.strafe_acceleration;
  return stop_time + distance / peak + peak / thrust + flips * ship.flip_time + catch_up_time;
}

/// The ship in the turning axes.
struct TurningMotion {
  Vec3 position;  ///< From the station's centre.
  Vec3 velocity;
  Vec3 load;  ///< The thrust that keeps that velocity through this tick.
  RelativeMotion in_world;
  Vec3 reach;  ///< From the centre, to where half a tick's coast would take it.
};

// The load is taken over the whole tick, by turning the axes, so that it also holds for a long one.
TurningMotion turning_motion(const ShipModel& ship, const Goal& station, Vec3 spin) {
  const RelativeMotion now = relative_motion(ship, {.goal = station});
  const Vec3 position = -now.offset;
  const Vec3 velocity = now.velocity - cross(spin, position);
  const Vec3 next =
      rotate(rotation(spin * ship.step), velocity + cross(spin, position + velocity * ship.step));
  return {position, velocity,
          (next - now.velocity) / ship.step - now.gravity + now.velocity * ship.craft.drag, now,
          position + now.velocity * (ship.step / 2)};
}

class CorridorFollower {
 public:
  CorridorFollower(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                   const DockSettings& settings)
      : ship_(ship),
        corridor_(corridor),
        settings_(settings),
        now_(turning_motion(ship, station, corridor.spin)),
        hull_radius_(station.radius > 0 ? station.radius + ship.craft.radius : 0),
        braking_(spare_thrust(ship, station, corridor, settings) * braking_fraction),
        is_long_(has_long_steps(ship, settings.distance)),
        response_(is_long_ ? ship.dt : response_ticks * ship.dt + ship.craft.engine_lag),
        stop_point_(is_long_ ? stretched(now_.reach, -1) : now_.position + now_.velocity * (ship.step / 2)) {}

  [[nodiscard]] Manoeuvre fly(uint64_t step) const {
    const Vec3 wanted = step == chasing_mouth ? velocity_to_mouth() : velocity_in_corridor(step);
    const Vec3 thrust = is_long_ ? deadbeat_thrust(wanted) : smooth_thrust(wanted);
    const Pose pose = ship_.pose_for(nose_side, -corridor_.after(ship_.step).axis);
    Manoeuvre result = ship_.strafe(pose, thrust);
    result.phase = step == chasing_mouth ? PilotPhase::boosting : PilotPhase::docking;

    const Vec3 to_mouth = step == chasing_mouth ? corridor_.mouth() - now_.position : Vec3{};
    const double run = length(now_.position + to_mouth - corridor_.berth);
    result.time_to_go = 2 * std::sqrt(length(to_mouth) / braking_) + run / settings_.speed;
    result.delta_v = length(wanted - now_.velocity) + length(now_.load) * result.time_to_go;
    return result;
  }

 private:
  /// Of the spare thrust. The rest covers the lag of the controller, and the Coriolis load at speed.
  static constexpr double braking_fraction = 0.7;
  static constexpr double response_ticks = 3;

  /// The correction is cut to what every thruster can give, so that the strong ones do not skew it.
  [[nodiscard]] Vec3 smooth_thrust(Vec3 wanted) const {
    const Vec3 correction = clamp_length((wanted - now_.velocity) / response_, ship_.strafe_acceleration);
    return now_.load + rotate(rotation(corridor_.spin * (ship_.step / 2)), correction);
  }

  // In long ticks the axes turn by a large angle a in each, and a ship that keeps its place in them flies a
  // polygon. Its `reach` is then a corner of that: half a tick ahead, and 1 / cos(a / 2) times as far from
  // the spin's axis. A tick's burn to the velocity w moves the reach by w dt, so the burn follows exactly.

  /// From a place in the turning axes to its reach, or with a `sign` of -1 back again.
  [[nodiscard]] Vec3 stretched(Vec3 point, double sign) const {
    const Vec3 half_turn = corridor_.spin * (ship_.step / 2);
    const double cosine = cos(length(half_turn));
    const Vec3 outward = across(point, unit(half_turn));
    return rotate(rotation(half_turn * sign), point + outward * ((sign > 0 ? 1 / cosine : cosine) - 1));
  }

  [[nodiscard]] Vec3 deadbeat_thrust(Vec3 wanted) const {
    const Vec3 reach =
        rotate(rotation(corridor_.spin * ship_.step), stretched(stop_point_ + wanted * ship_.step, 1));
    return thrust_for_change(ship_, now_.in_world,
                             (reach - now_.reach) / ship_.step - now_.in_world.velocity);
  }

  /// The speed from which the ship can stop within a distance. The outer loop is slower than the inner one,
  /// which damps the pair; long ticks need no damping, since each burn is exact.
  [[nodiscard]] double closing_speed(double distance) const {
    constexpr double outer_loop_ratio = 3;
    return stopping_speed(distance, is_long_ ? response_ : outer_loop_ratio * response_, braking_, 0);
  }

  [[nodiscard]] Vec3 velocity_to_mouth() const {
    constexpr double cornering_fraction = 0.5;  // Of the braking thrust, for the curve round the hull.
    const Vec3 mouth = corridor_.mouth();
    const Vec3 aim = point_round_sphere(stop_point_, mouth, hull_radius_, ship_.plane_normal);
    double speed = closing_speed(length(aim - stop_point_) + (is_long_ ? 0 : length(mouth - aim)));
    if (aim != mouth)
      speed = std::min(
          speed, std::sqrt(braking_ * cornering_fraction * std::min(length(mouth), length(now_.position))));
    if (settings_.closing_speed > 0) speed = std::min(speed, settings_.closing_speed);
    return unit(aim - stop_point_) * speed;
  }

  /// It stops on the berth. Between its stop points the ship strays sideways by sin(a / 2) of the half tick's
  /// travel, which must fit in the corridor.
  [[nodiscard]] double long_tick_speed(double ahead) const {
    constexpr double width_share = 0.7;
    const double width = width_share * (settings_.distance + std::max(ahead, 0.0) * corridor_slope);
    const double skew = sin(length(corridor_.spin) * ship_.step / 2) + corridor_slope;
    return std::min(closing_speed(std::fabs(ahead)) * (ahead < 0 ? -1 : 1), 2 * width / (skew * ship_.step));
  }

  [[nodiscard]] Vec3 velocity_in_corridor(uint64_t step) const {
    constexpr double sideways_speed_share = 0.3;  // Of the docking speed. With the run in, that is under 1.
    const Vec3 to_berth = corridor_.berth - stop_point_;
    const double top_speed = settings_.speed * corridor_speed_share;
    if (step == at_berth) return unit(to_berth) * std::min(closing_speed(length(to_berth)), top_speed);
    const Vec3 lateral = across(to_berth, corridor_.axis);
    const double ahead = -dot(to_berth, corridor_.axis);
    const double speed = is_long_ ? std::min(long_tick_speed(ahead), top_speed) : top_speed;
    return corridor_.axis * -speed +
           unit(lateral) * std::min(closing_speed(length(lateral)), settings_.speed * sideways_speed_share);
  }

  const ShipModel& ship_;
  const Corridor& corridor_;
  const DockSettings& settings_;
  TurningMotion now_;
  double hull_radius_;
  double braking_;
  bool is_long_;
  double response_;  ///< Seconds in which an error of velocity is removed.
  Vec3 stop_point_;  ///< Where the ship would be if it stopped in this tick.
};

/// Whether the ship is near the circle that the mouth sweeps, and could stop there on its small thrusters.
bool is_ready_to_chase(const ShipModel& ship, const Goal& station, const Corridor& corridor) {
  constexpr double max_range = 1.3;  // In distances of the mouth from the centre.
  const RelativeMotion now = relative_motion(ship, {.goal = station});
  const double distance = length(now.offset);
  const double gap =
      std::min(std::max(distance - station.radius - ship.craft.radius, corridor.length / 4), corridor.length);
  const double speed =
      std::min(length(now.velocity), length(now.velocity + cross(corridor.spin, now.offset)));
  return distance < max_range * length(corridor.mouth()) &&
         speed * (speed / ship.strafe_acceleration + 2 * ship.dt) < gap;
}

uint64_t next_turning_step(uint64_t step, const DockProgress& progress) {
  if (progress.docked) return at_berth;
  if (step != down_corridor && step != at_berth)
    return progress.stopped_at_mouth && progress.lined_up ? down_corridor : chasing_mouth;
  if (progress.near_berth) return progress.in_corridor ? step : at_berth;
  return progress.in_corridor && step == down_corridor ? down_corridor : chasing_mouth;
}

}  // namespace

bool is_swept_round(const Corridor& corridor, const DockSettings& settings) {
  constexpr double negligible_share = 0.1;  // Of the docking distance, in the time of the run in.
  const double speed =
      std::max(length(cross(corridor.spin, corridor.berth)), length(cross(corridor.spin, corridor.mouth())));
  return speed * corridor.length / settings.speed > negligible_share * settings.distance;
}

Vec3 turning_load(const Corridor& corridor, Vec3 point, const DockSettings& settings) {
  const Vec3 velocity = corridor.axis * -(settings.speed * corridor_speed_share);
  return cross(corridor.spin, cross(corridor.spin, point) + velocity * 2);
}

double corridor_fuel(const Corridor& corridor, const DockSettings& settings) {
  const double run_time = corridor.length / (settings.speed * corridor_speed_share);
  return settings.speed + length(cross(corridor.spin, corridor.mouth())) +
         length(turning_load(corridor, corridor.mouth(), settings)) * run_time;
}

bool can_follow_corridor(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                         const DockSettings& settings) {
  // Gravity is judged only near the station, since a planet's is different further off.
  constexpr double near_range = 2;               // In distances of the mouth from the centre.
  constexpr double max_tick_turn = degrees(60);  // Any more, and each tick's chord cuts through the hull.
  if (length(corridor.spin) * ship.step > max_tick_turn) return false;
  Goal judged = station;
  if (length(ship.offset_to(station.position)) > near_range * length(corridor.mouth()))
    judged.acceleration = ship.craft.gravity;
  return ship.strafe_acceleration > 0 && spare_thrust(ship, judged, corridor, settings) > 0;
}

// A goal that moved with each new estimate would spoil the leg's plan. So the place is chosen once, and kept
// as the mouth's angle about the spin's axis, in steps from 1 to 65,535. 0 means not chosen yet.
Corridor corridor_to_meet(Tick& tick, const Goal& station, const Corridor& corridor,
                          const DockSettings& settings) {
  constexpr double steps_per_radian = 65534 / (2 * pi);
  const Vec3 spin_axis = unit(corridor.spin);
  const Vec3 zero = any_across(spin_axis);
  const Vec3 mouth = corridor.mouth();
  const double phase = atan2(dot(mouth, cross(spin_axis, zero)), dot(mouth, zero));
  if (tick.state.mouth_phase == 0) {
    const double lead = length(corridor.spin) * time_to_mouth(tick.ship, station, corridor, settings);
    const double later = wrap_angle(phase + (is_valid(lead) ? lead : 0));
    tick.state.mouth_phase = static_cast<uint16_t>(is_valid(later) ? 1 + (later + pi) * steps_per_radian : 1);
  }
  Corridor still =
      corridor.turned(spin_axis * ((tick.state.mouth_phase - 1) / steps_per_radian - pi - phase));
  still.spin = {};
  return still;
}

std::optional<Manoeuvre> try_follow_corridor(Tick& tick, const Goal& station, const Corridor& corridor,
                                             const DockSettings& settings) {
  constexpr double lost_range = 2;  // In distances of the mouth from the centre.
  const Goal later = tick.ahead(station);
  const bool was_following = tick.state.step != to_mouth && tick.state.step != to_corner;
  const bool follows =
      was_following ? length(tick.ship.offset_to(later.position)) < lost_range * length(corridor.mouth())
                    : is_ready_to_chase(tick.ship, later, corridor);
  if (!follows) {
    if (was_following) tick.start_step(to_mouth);
    return std::nullopt;
  }
  tick.state.mouth_phase = 0;
  DockProgress progress = dock_progress(tick.ship, later, corridor, settings);
  // On its polygon, a ship is never quite at rest in the turning axes.
  if (has_long_steps(tick.ship, settings.distance))
    progress.stopped_at_mouth =
        length(tick.ship.offset_to(later.position + corridor.mouth())) <= settings.distance;
  tick.start_step(next_turning_step(tick.state.step, progress));
  Manoeuvre result = CorridorFollower(tick.ship, later, corridor, settings).fly(tick.state.step);
  if (fuel_left(tick.ship.craft) == 0) result.status = Status::unreachable;
  return result;
}

}  // namespace skua::pilot_detail
