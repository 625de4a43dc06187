#include "pilot/tick.h"

#include "avoid/lagging.h"

namespace skua {
namespace pilot_detail {
namespace {

/// Whether the ship has the thrust, and the speed, ever to finish the leg.
bool can_finish(const Airframe& frame, const Leg& leg, const Relative& now) {
  const Craft& craft = frame.craft;
  if (craft.acceleration == 0) return false;
  if (leg.end_speed > 0) return speed_limit(frame, leg, unit(now.offset, frame.heading)) > 0;
  const double speed = length(leg.goal.velocity);
  return length(now.pull) < craft.acceleration &&
         !(craft.max_speed > 0 && speed > craft.max_speed + leg.slow) &&
         !(craft.light_speed > 0 && speed >= craft.light_speed);
}

PilotState recall_pilot(const PilotMemory& memory) {
  auto state = load_state<PilotState>(memory);
  bool sound = state.flight.drive < drive_count;
  for (const Timing& timing : state.flight.timings)
    sound = sound && all_valid(timing.first_turn, timing.burn, timing.second_turn);
  if (!sound) state.flight = {};
  return state;
}

Manoeuvre fly_by(const Airframe& frame, const Leg& leg, PilotState& state) {
  const Relative now = relative_to(frame, leg);
  const bool arrived = leg.end_speed > 0
                           ? passes_end(frame, leg)
                           : length(now.offset) <= leg.tolerance && length(now.velocity) <= leg.slow;
  if (frame.craft.turn_acceleration == cannot_turn && frame.strafe == 0) {
    Manoeuvre adrift = frame.coast();
    adrift.arrived = arrived;
    adrift.status = arrived ? Status::ok : Status::unreachable;
    return adrift;
  }
  const bool possible = can_finish(frame, leg, now);
  Leg flown = leg;
  if (!possible) {
    // The best try is a chase of where the goal is going to be, as if it could be caught there.
    const double ahead =
        std::min(length(now.offset) / std::max(length(leg.goal.velocity), 1 / max_input), max_input);
    flown = {.goal = {leg.goal.position + leg.goal.velocity * ahead},
             .tolerance = leg.tolerance,
             .end_speed = max_input};
  }
  // A ship that has arrived makes its corrections slowly enough to stay so.
  if (arrived && leg.end_speed == 0) flown.cap = leg.slow * 0.7;
  Manoeuvre result =
      state.classic != 0 ? fly_classic(frame, flown, state.flight) : fly_leg(frame, flown, state.flight);
  result.arrived = arrived;
  if (!possible) result.status = Status::unreachable;
  if (arrived) result.status = Status::ok;
  if (arrived || result.status == Status::unreachable) result.time_to_go = 0;
  return result;
}

Avoider avoider_of(const Airframe& frame, const Manoeuvre& order) {
  const Craft& craft = frame.craft;
  const bool sidles = frame.sidles_well();
  const double thrust = (sidles ? frame.strafe : craft.acceleration) / lorentz_factor(craft, craft.velocity);
  const double spent = length(craft.gravity - craft.velocity * craft.drag);
  return {craft.position,
          craft.velocity,
          frame.heading,
          craft.radius,
          std::max(thrust - spent, thrust / 2),
          (sidles ? 0 : frame.flip_time) + frame.dt + craft.engine_lag,
          craft.max_speed,
          frame.normal,
          order.first_burn,
          order.second_burn};
}

Manoeuvre dodge(const Airframe& frame, const Manoeuvre& order, const Obstacle* obstacles, int32_t count,
                AvoidMemory& memory, const AvoidSettings& settings, double lag) {
  const Craft& craft = frame.craft;
  const Avoider dodger = avoider_of(frame, order);
  const Avoidance avoidance =
      avoid_detail::avoid_lagging(dodger, lag, obstacles, count, memory, frame.dt, settings);
  if (avoidance.status == Status::ok) return order;
  if (avoidance.status == Status::invalid) return invalid_manoeuvre(craft);

  const Vec3 upkeep = craft.velocity * craft.drag - craft.gravity;
  const double response = frame.dt + frame.spooling(length(avoidance.change), craft.acceleration) +
                          (upkeep == Vec3{} ? 0 : frame.turn_time(0.5));
  const Vec3 thrust =
      at_most(at_most(avoidance.change / response, craft.acceleration * 2) + upkeep, craft.acceleration);
  const double change = length(avoidance.change + upkeep * frame.flip_time);
  // With nothing left to burn, the ship gets ready for the order's own next burn.
  const bool waits = change <= craft.acceleration * frame.flip_time * 1e-3;
  Manoeuvre result = waits ? frame.steer(order.facing, {}, 0) : frame.push(thrust, change);
  result.status = std::max(order.status, Status::limited);
  result.phase = PilotPhase::avoiding;
  result.arrived = order.arrived;
  result.time_to_go = order.time_to_go;
  result.index = order.index;
  result.obstacle = avoidance.obstacle;
  result.collision_warning = avoidance.status == Status::unreachable || order.collision_warning;
  if (!waits)
    result.first_burn = {frame.time_to_face(result.facing), length(avoidance.change) / dodger.acceleration,
                         avoidance.change};
  return result;
}

}  // namespace

bool passes_end(const Airframe& frame, const Leg& leg) {
  const Relative now = relative_to(frame, leg);
  const double squared_speed = dot(now.velocity, now.velocity);
  const double time =
      squared_speed > 0 ? std::clamp(dot(now.offset, now.velocity) / squared_speed, 0.0, frame.dt) : 0;
  return length(now.offset - now.velocity * time) <= leg.tolerance;
}

// Between touching and too far there is a shell. The leg ends in its middle.
Leg leg_to_stop(const Goal& goal, double contact, const ApproachSettings& settings) {
  const double nearest = contact + settings.clearance;
  const double farthest = settings.distance > nearest ? settings.distance : nearest * 1.25;
  return {.goal = goal,
          .standoff = nearest > 0 ? (nearest + farthest) / 2 : 0,
          .tolerance = nearest > 0 ? (farthest - nearest) / 2 : farthest,
          .slow = settings.speed,
          .cap = settings.closing_speed,
          .heading = unit(settings.heading)};
}

Tick::Tick(const Craft& craft, PilotMemory& memory, double dt)
    : frame(craft, dt), state(recall_pilot(memory)), memory_(memory) {
  state.leg.tolerance = 0;
}

Manoeuvre Tick::fly(const Leg& leg, PilotMethod method) {
  state.leg = leg;
  state.classic = method == PilotMethod::classic ? 1 : 0;
  return fly_by(frame, leg, state);
}

Manoeuvre Tick::go_round(const Manoeuvre& order, const Goal& body, double gap) {
  const Obstacle obstacle{frame.craft.position + frame.offset_to(body.position), body.velocity,
                          body.acceleration, body.radius};
  // No room is left for lag: the order is meant to end close by, and would be dodged again and again.
  Manoeuvre result = dodge(frame, sanitise_manoeuvre(frame.craft, order), &obstacle, 1, state.avoidance,
                           {.clearance = gap}, 0);
  result.obstacle = -1;
  return result;
}

void Tick::move_on(uint64_t step) {
  state.step = step;
  state.flight = {};
}

Manoeuvre Tick::finish(const Manoeuvre& manoeuvre) {
  const Manoeuvre result = sanitise_manoeuvre(frame.craft, manoeuvre);
  state.dt = frame.dt;
  state.time_to_go = result.time_to_go;
  store_state(state, memory_);
  return result;
}

}  // namespace pilot_detail

Manoeuvre keep_clear(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                     int32_t obstacle_count, AvoidMemory& memory, double dt, const AvoidSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_manoeuvre(order)) return invalid_manoeuvre(craft);
  return sanitise_manoeuvre(
      craft, dodge(Airframe(craft, dt), sanitise_manoeuvre(craft, order), obstacles, obstacle_count, memory,
                   settings, std::max(craft.turn_lag, craft.engine_lag)));
}

double keep_clear_range(const Craft& craft, const Manoeuvre& order, double obstacle_speed,
                        double obstacle_radius, const AvoidSettings& settings) {
  using namespace pilot_detail;
  constexpr double any_step = 0.05;
  if (!is_valid_craft(craft, any_step)) return 0;
  return avoid_range(avoider_of(Airframe(craft, any_step), order), obstacle_speed, obstacle_radius, settings);
}

Preview preview_flight(const Craft& craft, const PilotMemory& memory, PathPoint* points,
                       int32_t point_count) {
  using namespace pilot_detail;
  PilotState state = recall_pilot(memory);
  Leg leg = state.leg;
  if (points == nullptr || point_count < 2 || !is_valid_craft(craft, 1)) return {Status::invalid};
  if (!is_valid_goal(leg.goal) || !all_positive(state.dt, leg.tolerance, state.time_to_go)) {
    return {Status::limited};
  }
  constexpr int32_t most_ticks = 600;
  const double span = state.time_to_go * 1.5;
  const double dt = std::max(state.dt, span / most_ticks);
  const auto ticks = static_cast<int32_t>(std::ceil(span / dt));
  const int32_t stride = ticks / (point_count - 1) + 1;
  Craft flown = craft;
  leg.goal.position = craft.position +
                      relative_to(Airframe(craft, dt), {.goal = leg.goal, .end_speed = leg.end_speed}).offset;
  flown.world_size = {};
  int32_t count = 0;
  for (int32_t tick = 0; count < point_count; ++tick) {
    const Manoeuvre manoeuvre = sanitise_manoeuvre(flown, fly_by(Airframe(flown, dt), leg, state));
    const bool ends = manoeuvre.arrived || manoeuvre.status == Status::invalid || tick == ticks;
    if (ends || tick % stride == 0) points[count++] = {tick * dt, flown.position, manoeuvre.throttle};
    if (ends) return {manoeuvre.arrived ? Status::ok : Status::limited, count};
    flown = move_craft(flown, manoeuvre, dt);
    leg.goal.position += (leg.goal.velocity + leg.goal.acceleration * (dt / 2)) * dt;
    leg.goal.velocity += leg.goal.acceleration * dt;
  }
  return {Status::limited, count};
}

}  // namespace skua
