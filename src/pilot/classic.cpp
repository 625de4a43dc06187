// The arrival-time iteration of "Space Navigation" (2008): guess when you arrive, see where the target is by
// then, work out how long getting there takes, and guess again.
#include "pilot/leg.h"

namespace skua::pilot_detail {

Manoeuvre fly_classic(const Airframe& frame, const Leg& leg, LegState& state) {
  const Craft& craft = frame.craft;
  const double thrust = craft.acceleration / lorentz_factor(craft, craft.velocity);
  if (thrust == 0) return frame.coast();
  const Relative now = relative_to(frame, leg);
  double top = craft.max_speed > 0 ? craft.max_speed : max_input;
  if (craft.drag > 0) top = std::min(top, craft.acceleration / craft.drag);
  const bool capped = top < max_input;
  const double cut_off = capped ? std::max(3.0, top / thrust / 2) : max_input;
  const bool matches = leg.end_speed == 0;

  // Matching velocities starts when the goal is as far as turning round and burning carries the ship.
  const double speed = length(now.velocity);
  const Vec3 back = unit(-now.velocity, frame.heading);
  const Vec3 after_matching =
      now.offset - now.velocity * (frame.time_to_face(back) + speed / (2 * thrust) + frame.dt);
  const bool overshoots = dot(after_matching, now.velocity) <= 0 && dot(now.offset, now.velocity) > 0;
  const bool goes_on = state.stage == Stage::braking && speed > leg.slow / 10;
  if (matches && (overshoots || goes_on || length(after_matching) < leg.tolerance / 2)) {
    state.stage = Stage::braking;
    Manoeuvre result = speed > leg.slow / 100
                           ? frame.steer(back, at_most(-now.velocity / frame.dt, craft.acceleration), 0.1)
                           : frame.coast();
    result.phase = PilotPhase::braking;
    result.time_to_go = frame.time_to_face(back) + speed / thrust;
    return result;
  }
  state.stage = Stage::boosting;

  const auto closing_time = [&](double distance) {
    const bool reaches_top = distance > top * top / (2 * thrust);
    return reaches_top ? distance / top + top / (2 * thrust) : std::sqrt(2 * distance / thrust);
  };
  const double first_guess = closing_time(length(now.offset));
  double guess = first_guess;
  Vec3 aim = now.offset;
  Status status = Status::ok;
  for (int round = 0; round < 30; ++round) {
    aim = now.offset + leg.goal.velocity * guess - craft.velocity * std::min(guess, cut_off);
    if (!capped) aim -= now.pull * (guess * guess / 2);
    const double needed = frame.time_to_face(unit(aim, frame.heading)) + closing_time(length(aim));
    if (std::fabs(needed - guess) < guess / 100) break;
    guess += (needed - guess) / 2;
    if (guess > 100 * (first_guess + frame.flip_time + speed / thrust)) {
      status = Status::unreachable;
      aim = now.offset;
      break;
    }
  }
  const Vec3 facing = unit(aim, frame.heading);
  Manoeuvre result = frame.steer(facing, facing * craft.acceleration, 0.3);
  result.status = status;
  result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
  result.time_to_go = guess;
  return result;
}

}  // namespace skua::pilot_detail
