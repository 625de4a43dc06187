// broadside(): holds a range from an enemy while a weapon arc bears on it.
//
// With its side to the enemy, a ship cannot push along the line of sight, except by the little that yawing
// within the arc allows. So the order is a state machine. It flies a leg into the band of allowed ranges,
// holds the range as well as it can with the arc bearing, and turns away for a burn only when it is about to
// drift out of the band.
#include <span>

#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

enum BroadsideStep : uint64_t { closing_in, bearing, correcting };

/// The ship's motion relative to the range that it should hold.
struct RangeState {
  Vec3 line_of_sight;      ///< Unit, to the enemy.
  Vec3 lateral_velocity;   ///< The ship's relative velocity across that line.
  double closing_speed;    ///< And along it.
  double band;             ///< How far the range may be from that wanted, either way.
  double error;            ///< The range, less that wanted.
  double predicted_error;  ///< The error at which a turn and a burn that start now would stop it growing.
  double time_scale;       ///< Seconds: about what a correction takes. The gains below are in this unit.
};

RangeState range_state(const ShipModel& ship, const Goal& enemy, const BroadsideSettings& settings) {
  constexpr double turn_flips = 0.4;  // The turn from side on to a burn is a little under half a flip.
  const Vec3 offset = ship.offset_to(enemy.position);
  const Vec3 velocity = ship.craft.velocity - enemy.velocity;
  const Vec3 gravity = ship.craft.gravity - enemy.acceleration;
  const double acceleration = std::max(ship.craft.acceleration, 1 / max_input);
  const Vec3 line_of_sight = unit(offset, ship.heading);
  const double closing_speed = dot(velocity, line_of_sight);
  const double band = settings.range * settings.tolerance;
  const double time = ship.flip_time * turn_flips + std::fabs(closing_speed) / (2 * acceleration);
  return {.line_of_sight = line_of_sight,
          .lateral_velocity = across(velocity, line_of_sight),
          .closing_speed = closing_speed,
          .band = band,
          .error = length(offset) - settings.range,
          .predicted_error = length(offset - velocity * time - gravity * (time * time / 2)) - settings.range,
          .time_scale = ship.flip_time + std::sqrt(band / acceleration)};
}

/// The change of velocity that heads gently back to the middle of the band.
Vec3 range_correction(const RangeState& now) {
  constexpr double return_time = 3.5;      // Time scales. A slow return leaves longer until the next burn.
  constexpr double lateral_damping = 0.4;  // The fraction of the circling speed that it also removes.
  return now.line_of_sight * (now.error / (return_time * now.time_scale) - now.closing_speed) -
         now.lateral_velocity * lateral_damping;
}

/// The least change of closing speed that keeps the ship well inside the band for a while.
double needed_speed_change(const RangeState& now) {
  constexpr double inner_band_share = 0.7;
  constexpr double look_ahead = 1.1;  // Time scales.
  const double inner_band = inner_band_share * now.band;
  const double time = look_ahead * now.time_scale;
  return std::clamp(now.closing_speed, (now.error - inner_band) / time, (now.error + inner_band) / time) -
         now.closing_speed;
}

/// A correction ends when what is left is too small to be worth staying turned away for.
bool is_corrected(const ShipModel& ship, const RangeState& now) {
  constexpr double burn_divisor = 20;  // A burn of a twentieth of a flip time,
  constexpr double drift_time = 30;    // plus a drift that takes this many time scales to cross the band.
  return length(range_correction(now)) <
         ship.craft.acceleration * ship.flip_time / burn_divisor + now.band / (drift_time * now.time_scale);
}

uint64_t next_broadside_step(uint64_t step, const ShipModel& ship, const RangeState& now) {
  constexpr double safe_band_share = 0.92;  // Leaves a margin for errors in the prediction.
  constexpr double lost_band_share = 1.5;   // This far out, it flies a new leg in.
  constexpr double min_crossing_time = 2;   // Time scales to cross the band, for it to count as slow.
  if (ship.craft.acceleration == 0) return bearing;
  const bool stays_in_band = std::fabs(now.predicted_error) < now.band * safe_band_share;
  if (step == closing_in) {
    const bool is_slow = std::fabs(now.closing_speed) < now.band / (min_crossing_time * now.time_scale);
    return std::fabs(now.error) < now.band && stays_in_band && is_slow ? bearing : closing_in;
  }
  if (std::fabs(now.error) > now.band * lost_band_share) return closing_in;
  if (step == bearing) {
    const bool burn_is_useless = dot(range_correction(now), now.line_of_sight) * now.predicted_error <= 0;
    return stays_in_band || burn_is_useless ? bearing : correcting;
  }
  return is_corrected(ship, now) ? bearing : step;
}

Leg leg_into_band(const Craft& craft, const Goal& enemy, const RangeState& now, double range) {
  constexpr double drift_time = 8;  // It counts as stopped if crossing the band takes this many time scales.
  // The enemy is taken to fall with the ship. Its own thrust changes too often to be worth leading.
  return {.goal = {enemy.position, enemy.velocity, craft.gravity},
          .standoff = range,
          .tolerance = now.band / 2,
          .speed_tolerance = now.band / (drift_time * now.time_scale)};
}

Manoeuvre correct_range(const ShipModel& ship, const RangeState& now) {
  constexpr double burn_size_ratio = 3;  // Widens the firing cone: ending soon matters more than precision.
  const Vec3 change = range_correction(now);
  Manoeuvre result = ship.burn(ship.thrust_for(change), length(change) * burn_size_ratio);
  result.phase = PilotPhase::boosting;
  result.first_burn = {ship.time_to_face(result.facing), length(change) / ship.craft.acceleration, change};
  return result;
}

/// A pose in which the arc bears, yawed so that the engine pushes partly the way that the range needs.
Pose leaning_pose(const ShipModel& ship, const RangeState& now, const WeaponArc& arc) {
  constexpr double lean_gain = 5;          // It leans fully for a coming error of a fifth of the band.
  constexpr double max_cone_share = 0.85;  // Keeps the enemy inside the arc's edge.
  const Pose centred = ship.pose_for(arc.direction, now.line_of_sight);
  const double coming_error = now.error - now.closing_speed * now.time_scale;
  const double lean = std::clamp(coming_error * lean_gain / now.band, -1.0, 1.0);
  const Vec3 full_turn =
      turn_between(centred.facing, lean > 0 ? now.line_of_sight : -now.line_of_sight, ship.plane_normal);
  const Quat yaw = rotation(clamp_length(full_turn, arc.cone * max_cone_share * std::fabs(lean)));
  return {rotate(yaw, centred.facing), rotate(yaw, centred.up)};
}

// A leaning engine pushes a little along the line of sight and a lot across it. That is harmless until the
// ship circles so fast that the centrifugal acceleration, speed^2 / range, rivals the push along the line.
Vec3 bearing_thrust(const ShipModel& ship, const RangeState& now, double range) {
  constexpr double max_centrifugal_share = 0.15;  // Of the most push along the line.
  constexpr double radial_gain = 2.5;             // Per time scale.
  constexpr double lateral_damping_time = 2;      // Time scales.
  const Craft& craft = ship.craft;
  const double speed_change = needed_speed_change(now);
  const double radial_acceleration = speed_change * radial_gain / now.time_scale;
  const double damping_time = lateral_damping_time * now.time_scale;
  const double radial_share = dot(ship.heading, now.line_of_sight);
  const double circling_speed = dot(now.lateral_velocity, unit(across(ship.heading, now.line_of_sight)));
  const double max_circling_speed =
      std::sqrt(max_centrifugal_share * craft.acceleration * std::fabs(radial_share) * range);

  double forward = 0;
  if (radial_share * speed_change > 0 && circling_speed < max_circling_speed)
    forward = std::min(radial_acceleration / radial_share, craft.acceleration);
  // A ship that circles tail first can slow that down, if doing so does not hurt the range.
  if (circling_speed < 0 && radial_share * speed_change >= 0)
    forward = std::max(forward, std::min(-circling_speed / damping_time, craft.acceleration));
  const Vec3 wanted = now.line_of_sight * radial_acceleration - now.lateral_velocity / damping_time;
  return ship.heading * forward + clamp_length(across(wanted, ship.heading), craft.side_acceleration);
}

Manoeuvre keep_bearing(const ShipModel& ship, const RangeState& now, const WeaponArc& arc, double range) {
  // Time scales for which keep_clear() takes this thrust to last.
  constexpr double reported_burn_time = 0.25;
  // The thrust is worked out for the present heading, so it fires wherever the turn has got to.
  Manoeuvre result = ship.steer_to_pose(leaning_pose(ship, now, arc), bearing_thrust(ship, now, range), pi);
  const double duration = now.time_scale * reported_burn_time;
  result.phase = PilotPhase::holding;
  result.first_burn = {0, duration, result.thrust * duration};
  return result;
}

struct NearestArc {
  std::size_t index = 0;
  double angle_outside = max_double;  ///< Radians from its edge to the enemy; 0 or less if it bears.
};

NearestArc nearest_arc(const ShipModel& ship, std::span<const WeaponArc> arcs, Vec3 line_of_sight) {
  constexpr double tie_angle = 1e-9;  // Radians. The first of equal arcs wins, whatever the rounding.
  NearestArc nearest;
  for (std::size_t i = 0; i < arcs.size(); ++i) {
    const double outside = angle_between(ship.to_world(arcs[i].direction), line_of_sight) - arcs[i].cone;
    if (outside < nearest.angle_outside - tie_angle) nearest.index = i;
    nearest.angle_outside = std::min(nearest.angle_outside, outside);
  }
  return nearest;
}

bool is_valid_arc(const WeaponArc& arc) {
  return is_valid_direction(arc.direction) && all_positive(arc.cone) && arc.cone <= pi;
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre broadside(const Craft& craft, const Goal& enemy, const WeaponArc* arcs, int32_t arc_count,
                    PilotMemory& memory, double dt, const BroadsideSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(enemy) || arcs == nullptr || arc_count < 1 ||
      !std::all_of(arcs, arcs + arc_count, is_valid_arc) ||
      !all_positive(settings.range, settings.tolerance) || settings.tolerance >= 1) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const ShipModel& ship = tick.ship;
  const RangeState now = range_state(ship, tick.ahead(enemy), settings);
  const NearestArc arc = nearest_arc(ship, {arcs, static_cast<std::size_t>(arc_count)}, now.line_of_sight);
  const uint64_t step = next_broadside_step(tick.state.step, ship, now);
  if (step != tick.state.step) tick.start_step(step);

  Manoeuvre result;
  if (step == closing_in) {
    result = tick.fly(leg_into_band(craft, enemy, now, settings.range));
  } else if (step == correcting) {
    result = correct_range(ship, now);
  } else {
    result = keep_bearing(ship, now, arcs[arc.index], settings.range);
  }
  const bool in_range = std::fabs(now.error) <= now.band;
  if (!in_range && craft.acceleration == 0) result.status = Status::unreachable;
  result.index = static_cast<int32_t>(arc.index);
  result.arrived = in_range && arc.angle_outside <= 0;
  return tick.finish(result);
}

}  // namespace skua
