#include "pilot/leg.h"

namespace skua::pilot_detail {
namespace {

struct Meeting {
  double time = 0;
  Vec3 miss;  ///< What the burn has to make up by then.
  bool found = false;
};

// The ship can be anywhere in a ball that grows round its coasting path, and meets the goal when that ball
// first holds it. The gap cannot shrink faster than a known parabola, so stepping to that parabola's root
// never skips the earliest meeting.
Meeting first_meeting(const Relative& now, Vec3 pull, double thrust, double wait, double reach) {
  const double curvature = thrust + length(pull);
  Meeting nearest;
  double least_gap = max_double;
  double time = 0;
  for (int step = 0; step < 40; ++step) {
    const Vec3 miss = now.offset - now.velocity * time - pull * (time * time / 2);
    const double burn = std::max(time - wait, 0.0);
    const double distance = length(miss);
    const double gap = distance - thrust * burn * burn / 2 - reach;
    if (gap <= (distance + reach) * 1e-4) return {time, miss, true};
    if (gap < least_gap) nearest = {time, miss, false};
    least_gap = std::min(least_gap, gap);
    const double closing = dot(miss, now.velocity + pull * time) / distance + thrust * burn;
    const double root = std::sqrt(closing * closing + 2 * curvature * gap);
    time += closing > 0 ? 2 * gap / (closing + root) : (root - closing) / curvature;
  }
  return nearest;
}

}  // namespace

bool ram(const Airframe& frame, const Leg& leg, const Relative& relative, Manoeuvre& result) {
  const Craft& craft = frame.craft;
  const Vec3 pull = relative.pull - relative.velocity * craft.drag;
  const double thrust = craft.acceleration / lorentz_factor(craft, craft.velocity);
  Meeting meeting = first_meeting(relative, pull, thrust, 0, leg.tolerance / 2);
  // Allow for the turn, unless it is slight and that would put the meeting off to a later pass.
  double wait = frame.time_to_face(unit(meeting.miss, frame.heading)) * 0.7;
  const Meeting later =
      wait > frame.dt ? first_meeting(relative, pull, thrust, wait, leg.tolerance / 2) : meeting;
  if (later.found &&
      (later.time < meeting.time * 1.3 + wait || angle_between(frame.heading, meeting.miss) > 0.5))
    meeting = later;
  wait = std::min(wait, meeting.time);

  const Vec3 facing = unit(meeting.miss, frame.heading);
  const Vec3 change = facing * (thrust * (meeting.time - wait)) + pull * meeting.time;
  const Vec3 end = relative.velocity + change;
  const double limit = std::min(speed_limit(frame, leg, unit(end, facing)), leg.end_speed);
  if (length(end) > limit || (!meeting.found && limit < max_input)) return false;
  result = frame.push(facing * craft.acceleration,
                      craft.acceleration * std::max(meeting.time, frame.flip_time / 4));
  result.status = meeting.found ? Status::ok : Status::unreachable;
  result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
  result.time_to_go = meeting.time;
  result.first_burn = {wait, meeting.time - wait, change};
  return true;
}

}  // namespace skua::pilot_detail
