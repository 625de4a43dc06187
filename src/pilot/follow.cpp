// follow(): keeps a slot in a formation, in one of two ways.
//
// Behind a leader that flies steadily, the slot can be predicted, and the ship flies a leg to it. Behind one
// that a player flies, each plan would be out of date before its first turn had ended, and the ship would
// spend its time facing backwards. There it uses a PD controller with feedforward, of time scale T:
//
//   wanted = position_gain offset / T^2 + velocity_gain velocity_error / T + the leader's acceleration.
//
// It faces that, plus a bias towards the leader's nose. So it makes small corrections by tilting and by
// easing its throttle, and turns round only for large ones.
#include "avoid/margins.h"
#include "math/closest_approach.h"
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

struct FormationGoal {
  Goal leader;
  Goal slot;
  Quat frame;         ///< Unit.
  double time_scale;  ///< Seconds: T above.
};

/// About the time to turn side on and cross a part of the formation.
double formation_time_scale(const ShipModel& ship, Vec3 offset) {
  // Smaller shares keep the slot more closely, but turn more.
  constexpr double crossing_share = 0.6;
  constexpr double flip_share = 0.35;
  constexpr double min_ticks = 10;
  const double crossing_time =
      std::sqrt(2 * length(offset) / std::max(ship.craft.acceleration, 1 / max_input));
  return std::max(crossing_share * crossing_time + flip_share * ship.flip_time, min_ticks * ship.dt) +
         ship.craft.engine_lag;
}

/// The thrust that would keep the ship moving as the leader does.
Vec3 matching_thrust(const Craft& craft, const Goal& leader) {
  return leader.acceleration - craft.gravity + leader.velocity * craft.drag;
}

void observe_leader(LeaderHistory& history, const ShipModel& ship, const FormationGoal& formation) {
  // In time scales. A longer memory of unrest is calmer, but slower to close up once the leader is steady.
  constexpr double unrest_memory = 6;
  constexpr double forward_memory = 10;
  // As a fraction of the ship's acceleration, so that one jolt is not remembered for minutes.
  constexpr double max_effort = 1;
  const Quat to_frame = inverse(formation.frame);
  const double acceleration = std::max(ship.craft.acceleration, 1 / max_input);
  const Vec3 thrust = matching_thrust(ship.craft, formation.leader) / acceleration;
  const Vec3 swing =
      (formation.slot.velocity - formation.leader.velocity) / (acceleration * formation.time_scale);
  const Vec3 effort = clamp_length(rotate(to_frame, thrust + swing), max_effort);
  if (history.is_started == 0 || !all_valid(history.mean_effort.value(), history.forward.value()) ||
      !all_non_negative(double{history.unrest}))
    history = {.mean_effort = FloatVec3(effort), .is_started = 1};

  const double share = ship.step / formation.time_scale;
  const Vec3 surprise = effort - history.mean_effort.value();
  history.mean_effort = FloatVec3(history.mean_effort.value() + surprise * share);
  history.unrest = to_float(std::max(history.unrest * (1 - share / unrest_memory), length(surprise)));
  const Vec3 forward = history.forward.value();
  const double weight = std::min(length(thrust), 1.0) * share / forward_memory;
  history.forward = FloatVec3(forward + (rotate(to_frame, unit(thrust)) - forward) * weight);
}

/// How the ship keeps its slot. It is kept in PilotState::step.
enum FollowStep : uint32_t { by_plan, by_feedback };

/// Whether the leader is between the ship and its slot. The controller cannot go round it, but a leg can.
bool is_leader_in_way(const ShipModel& ship, const FormationGoal& formation) {
  const Vec3 to_leader = ship.offset_to(formation.leader.position);
  const auto nearest = closest_approach(to_leader, -ship.offset_to(formation.slot.position), 1);
  const double radii = ship.craft.radius + formation.leader.radius;
  return nearest.time > 0 && nearest.time < 1 && length(nearest.offset) < radii + ship.craft.radius &&
         length(to_leader) < length(formation.slot.position - formation.leader.position) + radii;
}

FollowStep next_follow_step(const Tick& tick, const FormationGoal& formation, const Leg& leg) {
  // The gaps between these are hysteresis. The unrest is a fraction of the ship's acceleration, and the
  // distance is in units of what that covers in T^2. From further off, a planned leg is much quicker.
  constexpr double unrest_to_start = 0.2;
  constexpr double unrest_to_keep = 0.1;
  constexpr double distance_to_start = 1.5;
  constexpr double distance_to_keep = 3;
  const ShipModel& ship = tick.ship;
  if (ship.craft.acceleration == 0 || ship.craft.turn_acceleration == cannot_turn) return by_plan;
  if (leg.max_speed > 0 && length(ship.craft.velocity - formation.leader.velocity) > leg.max_speed)
    return by_plan;
  if (is_leader_in_way(ship, formation)) return by_plan;
  const bool keeps = tick.state.step == by_feedback;
  const double reach = ship.craft.acceleration * formation.time_scale * formation.time_scale;
  const bool is_near = length(ship.offset_to(formation.slot.position)) <
                       reach * (keeps ? distance_to_keep : distance_to_start);
  return is_near && tick.state.leader.unrest > (keeps ? unrest_to_keep : unrest_to_start) ? by_feedback
                                                                                          : by_plan;
}

/// `wanted` in the formula above.
Vec3 wanted_thrust(const ShipModel& ship, const Goal& leader, const Goal& slot, double time_scale,
                   double unrest) {
  constexpr double position_gain = 1.5;  // With the next, a little under critical damping.
  constexpr double velocity_gain = 2.2;
  // The slot swings whenever the leader turns. If the leader is restless that soon stops again, and to match
  // its speed would waste two turns.
  constexpr double min_swing_share = 0.1;
  constexpr double full_unrest = 0.5;
  const double swing_share = std::clamp(2 * (1 - unrest / full_unrest), min_swing_share, 1.0);
  const Vec3 velocity_error =
      leader.velocity + (slot.velocity - leader.velocity) * swing_share - ship.craft.velocity;
  return ship.offset_to(slot.position) * (position_gain / (time_scale * time_scale)) +
         velocity_error * (velocity_gain / time_scale) + matching_thrust(ship.craft, leader);
}

/// The way that the leader's nose points; unit, or zero if it has neither moved nor thrust.
Vec3 leader_forward(const Tick& tick, const FormationGoal& formation) {
  // The leader's course says less about its nose than its thrust does.
  constexpr double course_weight = 0.03;
  constexpr double min_cosine = 0.9;  // A frame within 26 degrees of the course faces along it.
  const Vec3 course = unit(formation.leader.velocity);
  Vec3 thrust = tick.state.leader.forward.value();
  // In a frame that faces along the course, a backward thrust was only braking. To lean that way would hold
  // the ship back from its slot for good.
  if (dot(rotate(formation.frame, {1, 0, 0}), course) > min_cosine) thrust.x = std::max(thrust.x, 0.0);
  const Vec3 forward = rotate(formation.frame, thrust) + course * course_weight;
  return unit(across(forward, tick.ship.plane_normal));
}

/// The way to face. The bias is up to twice as large against a thrust that points backwards.
Vec3 biased_facing(const ShipModel& ship, Vec3 wanted, Vec3 forward, double unrest) {
  // As fractions of the ship's acceleration. More turns less, but lets the ship stray further.
  constexpr double bias_per_unrest = 0.5;
  constexpr double max_bias = 0.22;
  const double bias =
      ship.craft.acceleration * std::min(unrest * bias_per_unrest, max_bias) + ship.strafe_acceleration;
  return unit(wanted + forward * (bias + std::clamp(-dot(wanted, forward), 0.0, bias)), ship.heading);
}

/// A ship with no inertia to its turns would follow every jitter of its leader. So it closes a small angle by
/// an exponential decay, which is a low-pass filter that needs no memory.
Vec3 smoothed_facing(const ShipModel& ship, Vec3 facing) {
  constexpr double smoothed_angle = 0.3;  // Radians. Beyond this it turns at its full rate.
  if (ship.craft.turn_acceleration > 0) return facing;
  const Vec3 turn = turn_between(ship.heading, facing, ship.plane_normal);
  const double share = ship.turn_rate * ship.step / smoothed_angle;
  if (length(turn) > smoothed_angle || share >= 1) return facing;
  return unit(rotate(rotation(turn * share), ship.heading));
}

/// The wanted thrust, with the engine eased off while much of it is in a direction that the ship cannot push.
Vec3 eased_thrust(const ShipModel& ship, Vec3 wanted) {
  constexpr double sideways_penalty = 0.5;  // With no side thrusters, the engine is off beyond 63 degrees.
  const double unmet = std::max(length(across(wanted, ship.heading)) - ship.craft.side_acceleration, 0.0);
  return wanted - ship.heading * std::min(std::max(dot(wanted, ship.heading), 0.0), unmet * sideways_penalty);
}

Manoeuvre fly_by_feedback(const Tick& tick, const FormationGoal& formation) {
  const ShipModel& ship = tick.ship;
  const Craft& craft = ship.craft;
  const Vec3 wanted = wanted_thrust(ship, tick.ahead(formation.leader), tick.ahead(formation.slot),
                                    formation.time_scale, tick.state.leader.unrest);
  const Vec3 facing = smoothed_facing(
      ship, biased_facing(ship, wanted, leader_forward(tick, formation), tick.state.leader.unrest));
  // The thrust is worked out for the present heading, so it fires wherever the turn has got to.
  Manoeuvre result = ship.steer(facing, eased_thrust(ship, wanted), pi);
  result.phase = PilotPhase::holding;
  // For keep_clear(): the controller is taken to make its present thrust for one response time.
  const double duration = formation.time_scale / 2;
  result.first_burn = {0, duration, (result.thrust + craft.gravity - craft.velocity * craft.drag) * duration};
  return result;
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre follow(const Craft& craft, const Goal& leader, Vec3 offset, Quat frame, Vec3 frame_angular_velocity,
                 PilotMemory& memory, double dt, const ApproachSettings& settings) {
  using namespace pilot_detail;
  const double norm = length(Vec2{length(vec3(frame)), frame.w});
  if (!is_valid_craft(craft, dt) || !is_valid_goal(leader) || !is_valid_approach(settings) ||
      !all_valid(offset, frame, frame_angular_velocity) || !all_positive(norm)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const Quat unit_frame{frame.x / norm, frame.y / norm, frame.z / norm, frame.w / norm};
  const FormationGoal formation{leader,
                                attached_point(leader, rotate(unit_frame, offset), frame_angular_velocity),
                                unit_frame, formation_time_scale(tick.ship, offset)};
  observe_leader(tick.state.leader, tick.ship, formation);
  Leg leg = leg_to_stop(formation.slot, 0, settings);
  if (!leg.has_heading()) leg.heading = leader_forward(tick, formation);
  const FollowStep step = next_follow_step(tick, formation, leg);
  if (step != tick.state.step) tick.start_step(step);

  Manoeuvre result = step == by_plan ? tick.fly(leg) : tick.judge(leg, fly_by_feedback(tick, formation));

  // The clearance from the leader is at most half of the gap at the slot, so that the slot itself is clear.
  const double gap_at_slot = length(offset) - craft.radius - leader.radius;
  if (gap_at_slot > 0) {
    const double clearance =
        std::max(settings.clearance, avoid_detail::default_clearance(craft.radius, leader.radius));
    result = tick.keep_clear_of(leader, std::min(gap_at_slot / 2, clearance), result);
  }
  return tick.finish(result);
}

}  // namespace skua
