// The orders that get a ship somewhere.
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

enum DockStep : uint64_t { to_mouth, down_corridor, berthed };

/// The least gap between a ship that burns one way and all that the pursuer could reach.
double gap_running(const Airframe& frame, Vec3 offset, const Goal& pursuer, Vec3 way) {
  constexpr int moments = 24;
  const Craft& craft = frame.craft;
  const Vec3 velocity = pursuer.velocity - craft.velocity;
  const double chase = std::min(length(pursuer.acceleration - craft.gravity), craft.acceleration * 0.8);
  const double span = std::min(3 * length(offset) / length(velocity),
                               frame.flip_time + 3 * length(velocity) / craft.acceleration);
  const double turn = frame.time_to_face(way);
  const double longest_burn =
      std::max(speed_limit(frame, {}, way) - dot(craft.velocity, way), 0.0) / craft.acceleration;
  double least = length(offset);
  Vec3 from = offset;
  for (int moment = 1; moment <= moments; ++moment) {
    const double time = span * moment / moments;
    const double burn = std::clamp(time - turn, 0.0, longest_burn);
    const Vec3 to = offset + velocity * time - way * (craft.acceleration * burn * (time - turn - burn / 2));
    const double share =
        to == from ? 0 : std::clamp(-dot(from, to - from) / dot(to - from, to - from), 0.0, 1.0);
    const double then = time - (1 - share) * span / moments;
    least = std::min(least, length(from + (to - from) * share) - chase * then * then / 2);
    from = to;
  }
  return least;
}

/// Straight away, unless the pursuer is coming so fast that breaking to the side leaves a wider gap.
Vec3 way_of_escape(const Airframe& frame, Vec3 offset, const Goal& pursuer) {
  const Vec3 away = -unit(offset);
  const Vec3 drift = across(frame.craft.velocity - pursuer.velocity, away);
  const Vec3 side = unit(drift, unit(across(frame.heading, away), any_across(away, frame.normal)));
  Vec3 best = away;
  double widest = -max_double;
  for (int step = 0; step <= 8; ++step) {
    const Vec2 turn = direction_at(degrees(14) * step);
    const Vec3 way = away * turn.x + side * turn.y;
    const double gap = gap_running(frame, offset, pursuer, way) - length(offset) * step / 200;
    if (gap > widest) best = way;
    widest = std::max(widest, gap);
  }
  return best;
}

/// What a steady pull does to a ship that would dock.
enum class Burden {
  none,      ///< It can rest at the mouth, nose first.
  bearable,  ///< Its engine is too busy for that, but the nose comes round on the way in.
  too_great  ///< Its engine cannot both hold it up and point along the corridor.
};

Burden burden_of(const Airframe& frame, const Goal& station, Vec3 out, const DockSettings& settings) {
  constexpr double last_moments_tilt = 0.1;
  const Vec3 pull = relative_to(frame, {.goal = station}).pull;
  const double fall_in_a_flip = length(pull) * frame.flip_time * frame.flip_time / 2;
  if (frame.strafe > 1.5 * length(pull) || fall_in_a_flip < settings.distance / 400) return Burden::none;
  const bool holds_it_up = angle_between(frame.pose_for({1, 0, 0}, -out).facing, -pull) <=
                           settings.angle_tolerance + last_moments_tilt;
  return holds_it_up || fall_in_a_flip < settings.distance / 25 ? Burden::bearable : Burden::too_great;
}

/// A place that keeps its offset in a turning frame.
Goal place_by(const Goal& leader, Vec3 offset, Vec3 spin) {
  return {leader.position + offset, leader.velocity + cross(spin, offset),
          leader.acceleration + cross(spin, cross(spin, offset))};
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre intercept(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                    const ApproachSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(goal) || !is_valid_approach(settings))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  Leg leg{.goal = goal,
          .tolerance = std::max(settings.distance, craft.radius + goal.radius),
          .cap = settings.closing_speed,
          .end_speed = max_input,
          .heading = unit(settings.heading)};
  if (settings.clearance > 0) {
    // A fly-by: the leg ends beside the goal, on the side that the ship is already passing.
    const Vec3 offset = tick.frame.offset_to(goal.position);
    const Vec3 course = unit(craft.velocity - goal.velocity, unit(offset, tick.frame.heading));
    const Vec3 line = unit(offset, course);
    const Vec3 aside = across(course, line);
    const Vec3 side = length(aside) > 1e-6 ? unit(aside) : any_across(line, tick.frame.normal);
    leg.tolerance = std::max(settings.distance, settings.clearance / 4);
    const double gap = craft.radius + goal.radius + settings.clearance + leg.tolerance;
    const double sine = std::min(gap / length(offset), 1.0);
    leg.goal.position += (side * std::sqrt(1 - sine * sine) - line * sine) * gap;
  }
  return tick.finish(tick.fly(leg, settings.method));
}

Manoeuvre rendezvous(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                     const ApproachSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(goal) || !is_valid_approach(settings))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const Leg leg = leg_to_stop(goal, craft.radius + goal.radius, settings);
  Manoeuvre result = tick.fly(leg, settings.method);
  if (leg.standoff > 0 && settings.method == PilotMethod::planned) {
    result = tick.go_round(result, goal, settings.clearance + leg.tolerance / 5);
  }
  return tick.finish(result);
}

Manoeuvre arrive(const Craft& craft, Vec3 point, PilotMemory& memory, double dt,
                 const ApproachSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid(point) || !is_valid_approach(settings))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  return tick.finish(tick.fly(leg_to_stop({.position = point}, 0, settings), settings.method));
}

Manoeuvre follow(const Craft& craft, const Goal& leader, Vec3 offset, Quat frame, Vec3 frame_angular_velocity,
                 PilotMemory& memory, double dt, const ApproachSettings& settings) {
  using namespace pilot_detail;
  const double size = length(Vec2{length(vec3(frame)), frame.w});
  if (!is_valid_craft(craft, dt) || !is_valid_goal(leader) || !is_valid_approach(settings) ||
      !all_valid(offset, frame, frame_angular_velocity) || !all_positive(size)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const Quat turn{frame.x / size, frame.y / size, frame.z / size, frame.w / size};
  ApproachSettings to_place = settings;
  to_place.clearance = 0;
  Manoeuvre result =
      tick.fly(leg_to_stop(place_by(leader, rotate(turn, offset), frame_angular_velocity), 0, to_place));
  const double room = length(offset) - craft.radius - leader.radius;
  if (room > 0)
    result = tick.go_round(
        result, leader, std::min(room / 2, std::max(settings.clearance, craft.radius + leader.radius / 20)));
  return tick.finish(result);
}

Manoeuvre flee(const Craft& craft, const Goal& pursuer, PilotMemory& memory, double dt,
               const FleeSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(pursuer) || !all_non_negative(settings.distance))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const Airframe& frame = tick.frame;
  const Vec3 offset = frame.offset_to(pursuer.position);
  const Vec3 line = unit(offset, -frame.heading);
  const Vec3 velocity = pursuer.velocity - craft.velocity;
  const double closing = -dot(velocity, line);
  const bool far_enough = settings.distance > 0 && length(offset) >= settings.distance;
  if (far_enough && closing <= 0) {
    Manoeuvre result = frame.coast();
    result.arrived = true;
    return tick.finish(result);
  }
  const double top = speed_limit(frame, {}, -line);
  const bool outrun = closing > 0 && (craft.acceleration == 0 || length(pursuer.velocity) > top);
  const Vec3 away = closing > 0 && craft.acceleration > 0 ? way_of_escape(frame, offset, pursuer) : -line;
  const double time =
      frame.flip_time + (craft.acceleration > 0 ? std::sqrt(length(offset) / craft.acceleration) : 0);
  Manoeuvre result =
      frame.push(unit(away * craft.acceleration - across(craft.gravity, away), away) * craft.acceleration,
                 craft.acceleration * time * 10);
  result.status = outrun ? Status::unreachable : Status::ok;
  result.phase = PilotPhase::boosting;
  result.arrived = far_enough;
  result.first_burn = {frame.time_to_face(away), time,
                       at_most(craft.velocity + away * (craft.acceleration * time), top) - craft.velocity};
  if (!far_enough && !outrun && settings.distance > 0 && craft.acceleration > 0) {
    const double left = settings.distance - length(offset);
    const double unhindered =
        (closing + std::sqrt(closing * closing + 2 * craft.acceleration * left)) / craft.acceleration;
    result.time_to_go = result.first_burn.start + std::max(unhindered, left / top);
  }
  return tick.finish(result);
}

Manoeuvre dock(const Craft& craft, const Goal& station, Vec3 berth, Vec3 axis, PilotMemory& memory, double dt,
               const DockSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(station) || !all_valid(berth, axis) ||
      !all_positive(length(axis), settings.speed, settings.distance, settings.angle_tolerance) ||
      !all_non_negative(settings.corridor, settings.closing_speed, settings.clearance)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const Airframe& frame = tick.frame;
  const Vec3 out = unit(axis);
  const double gap = std::max(settings.clearance, craft.radius + station.radius / 20);
  const double corridor = settings.corridor > 0
                              ? settings.corridor
                              : std::max(craft.radius + station.radius - dot(berth, out), 0.0) + 2 * gap +
                                    4 * settings.distance + settings.speed * frame.flip_time;
  const Vec3 from_berth = -frame.offset_to(station.position + berth);
  const double along = dot(from_berth, out);
  const double astray = length(across(from_berth, out));
  const double speed = length(craft.velocity - station.velocity);
  const bool lined_up = angle_between(frame.in_world({1, 0, 0}), -out) <= settings.angle_tolerance;
  const bool at_berth = length(from_berth) <= settings.distance && speed <= settings.speed && lined_up;
  const bool in_corridor =
      along > -settings.distance && astray <= settings.distance + std::max(along, 0.0) / 8;
  const bool at_mouth = in_corridor && along > corridor / 2 && along < corridor + settings.distance * 2;
  const bool waits = at_mouth && speed <= settings.speed / 4 && astray <= settings.distance;
  const Burden burden = burden_of(frame, station, out, settings);
  uint64_t step = tick.state.step;
  if (step == to_mouth && waits && (lined_up || burden == Burden::bearable)) step = down_corridor;
  if (step != to_mouth && length(from_berth) > settings.distance * 2 && (!in_corridor || step == berthed))
    step = to_mouth;
  if (at_berth) step = berthed;
  if (step != tick.state.step) tick.move_on(step);

  Leg leg{.goal = place_by(station, berth, {}),
          .tolerance = settings.distance,
          .slow = settings.speed / 4,
          .heading = -out};
  if (step == to_mouth) {
    leg.goal.position += out * corridor;
    leg.cap = settings.closing_speed;
  } else {
    leg.cap = settings.speed * 0.9;
    leg.end_speed = step == berthed ? 0 : max_input;
  }
  Manoeuvre result = tick.fly(leg);
  if (step == to_mouth) {
    const double room = length(berth + out * corridor) - craft.radius - station.radius;
    if (room > 0) result = tick.go_round(result, station, std::min(gap, room / 2));
    // Only the pull at the station counts: further off, a planet's differs.
    if (at_mouth && burden == Burden::too_great) result.status = std::max(result.status, Status::unreachable);
    result.time_to_go =
        result.status == Status::unreachable ? 0 : result.time_to_go + corridor / settings.speed;
  } else {
    result.phase = PilotPhase::docking;
  }
  result.arrived = at_berth;
  return tick.finish(result);
}

}  // namespace skua
