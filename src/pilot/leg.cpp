// A leg is flown as turn, burn, turn, brake. The first burn is solved again each tick; once the ship is on
// course and must turn round, a braking law takes over that stops it on the point.
#include "pilot/leg.h"

namespace skua::pilot_detail {
namespace {

/// Braking is planned on this share of the thrust; the rest steers.
constexpr double braking_share = 0.96;

/// The acceleration along a unit direction of a thrust that also cancels the pull across it.
double net_along(Vec3 direction, double thrust, Vec3 pull) {
  const Vec3 aside = across(pull, direction);
  return std::max(dot(pull, direction) + std::sqrt(std::max(thrust * thrust - dot(aside, aside), 0.0)),
                  thrust / 50);
}

struct Plan {
  Vec3 impulse;  ///< Of the first burn's thrust.
  Vec3 cruise;   ///< The relative velocity after it.
  double brake_start = 0;
  double brake_time = 0;
  bool capped = false;

  [[nodiscard]] double total() const { return brake_start + brake_time; }
};

class Flight {
 public:
  Flight(const Airframe& frame, const Leg& leg, LegState& state)
      : frame_(frame),
        craft_(frame.craft),
        leg_(leg),
        state_(state),
        now_(relative_to(frame, leg)),
        excess_(now_.velocity),
        speed_(length(now_.velocity)),
        pull_(length(now_.pull)),
        stops_(leg.end_speed == 0) {
    if (craft_.light_speed > 0) allow_for_light_speed();
    // Against a steady pull the engine never rests, and the ship steers by tilting.
    hovers_ = pull_ * frame.flip_time >
              std::min(leg.tolerance / (4 * frame.flip_time), stops_ ? leg.slow / 2 : max_input);
    response_ = frame.dt + frame.spooling(speed_ + pull_ * craft_.engine_lag, craft_.acceleration) +
                (hovers_ ? 2 * frame.dt + frame.turn_time(0.6) : 0);
    if (!can_use(state.drive)) state.drive = flip;
  }

  Manoeuvre fly() {
    Manoeuvre result;
    if (stops_ ? settle(result) : pass(result)) return result;
    if (state_.stage == Stage::braking && brake(result)) return result;
    Plan plan = choose_drive();
    if (brake(result)) return result;
    return boost(plan);
  }

 private:
  // Thrust changes the velocity times its Lorentz factor at an even rate, which gives the impulse and the
  // distance of a stop in closed form.
  void allow_for_light_speed() {
    const double light = craft_.light_speed;
    const double carried = lorentz_factor(craft_, leg_.goal.velocity);
    sluggish_ = lorentz_factor(craft_, craft_.velocity);
    excess_ = craft_.velocity * sluggish_ - leg_.goal.velocity * carried;
    const double work = light * light * (sluggish_ - carried) - dot(leg_.goal.velocity, excess_);
    braking_fade_ =
        speed_ > light * 1e-4 ? std::max(2 * work / (speed_ * speed_), 1.0) : carried * carried * carried;
    braking_fade_ *= 1 + (carried - 1) / 2;
  }

  [[nodiscard]] bool can_use(Drive drive) const {
    if (drive == sidle) return frame_.strafe > 1.5 * pull_;
    return drive == flip || (drive == reverse && craft_.reverse_acceleration > 1.5 * pull_);
  }
  [[nodiscard]] double boost_thrust(Drive drive) const {
    return drive == sidle ? frame_.strafe : craft_.acceleration;
  }
  [[nodiscard]] double brake_thrust(Drive drive) const {
    return drive == reverse ? craft_.reverse_acceleration : boost_thrust(drive);
  }

  /// The deceleration along a unit course, on a share of the thrust.
  [[nodiscard]] double braking_on(Vec3 course, Drive drive, double share) const {
    return net_along(-course, brake_thrust(drive) * share / braking_fade_, now_.pull);
  }
  [[nodiscard]] Vec3 facing_for_brake(Vec3 thrust, Drive drive) const {
    return unit(drive == reverse ? -thrust : thrust, frame_.heading);
  }
  [[nodiscard]] double wait_to_face(Vec3 direction, Drive drive) const {
    return drive == sidle ? 0 : frame_.time_to_face(direction);
  }
  [[nodiscard]] double braking_distance(double speed, double braking) const {
    return speed * speed / (2 * braking + craft_.drag * speed);
  }
  /// How far a unit of velocity carries a coasting ship.
  [[nodiscard]] double drift(double time) const {
    const double fade = craft_.drag * time;
    return time * (1 + fade / 2) / (1 + fade + fade * fade / 2);
  }

  /// A burn that would be shorter is throttled down. That matters in a cruise, which is one long correction.
  [[nodiscard]] double shortest_burn(const Plan& plan, Drive drive) const {
    // A hovering engine that spools cannot follow sharp corrections, and the ship would rock for ever.
    const double calm = hovers_ && craft_.engine_lag > 0 ? 0.3 : 0;
    const double share = plan.capped ? 1 : std::min(pull_ / craft_.acceleration + calm, 1.0);
    return std::max(frame_.dt + frame_.spooling(length(plan.impulse), boost_thrust(drive)),
                    response_ * share);
  }

  /// Thrust from a ship that does not turn for it.
  [[nodiscard]] Manoeuvre sidle_with(Vec3 thrust) const {
    if (leg_.heading != Vec3{}) return frame_.steer(frame_.pose_for({1, 0, 0}, leg_.heading), thrust, -1);
    return frame_.steer(frame_.coast().facing, thrust, -1);
  }

  // After the first burn the ship heads straight for the end, at the speed from which it can just turn and
  // brake. Given the three durations, that fixes the burn; the burn gives better durations.
  Plan plan_for(Drive drive) {
    Timing& timing = state_.timings[drive];
    const double thrust = boost_thrust(drive) / sluggish_;
    const int most_passes = timing.burn > 0 ? 8 : 40;
    timing.burn = std::max(timing.burn - frame_.dt, frame_.dt);
    Plan plan;
    for (int pass = 0; pass < most_passes; ++pass) {
      const Vec3 end_facing = try_timing(timing, drive, plan);
      const double size = length(plan.impulse);
      const Vec3 facing = size > 0 ? plan.impulse / size : frame_.heading;
      const double burn_error = std::max(size / thrust, shortest_burn(plan, drive)) - timing.burn;
      const double first_error = wait_to_face(facing, drive) - timing.first_turn;
      const double second_error =
          (drive == sidle ? 0 : frame_.turn_time(rough_angle(facing, end_facing))) - timing.second_turn;
      // The direction of a short burn swings widely with the turns' times, so those must move slowly.
      const double damping = std::max(timing.burn / (timing.burn + frame_.flip_time), 0.1);
      timing.burn += burn_error * 0.7;
      timing.first_turn += first_error * damping;
      timing.second_turn += second_error * damping;
      if (std::fabs(burn_error) + std::fabs(first_error) + std::fabs(second_error) <
          timing.burn / 50 + frame_.dt / 2)
        break;
    }
    return plan;
  }

  /// Fills in the plan for given durations, and returns the facing that follows the second turn.
  Vec3 try_timing(const Timing& timing, Drive drive, Plan& plan) const {
    const Vec3 pull = now_.pull;
    const double turn = timing.first_turn;
    // A ship that must arrive on a heading keeps time in hand to trim its course, and then to turn.
    const bool glides_in = leg_.end_speed == max_input;
    const bool turns_at_end = leg_.heading != Vec3{} && drive != sidle;
    const double flip = drift(glides_in ? (turns_at_end ? 1.5 * frame_.flip_time : 0) : timing.second_turn);
    const Vec3 start_velocity = now_.velocity * (1 - craft_.drag * drift(turn)) + pull * drift(turn);
    const double early = timing.burn / (2 + craft_.drag * timing.burn);
    const double late = timing.burn - early;
    const Vec3 level =
        now_.offset - now_.velocity * drift(turn) - pull * (turn * drift(turn) / 2) - start_velocity * early;
    const Vec3 to_go = level + pull * (flip * (late + flip / 2));
    const double distance = length(to_go);
    Vec3 course = distance > 0 ? to_go / distance : frame_.heading;

    const double braking = braking_on(course, drive, braking_share);
    const double delay =
        late + flip + frame_.dt + frame_.spooling(std::sqrt(distance * braking), brake_thrust(drive));
    const double beyond = glides_in ? 0 : braking_distance(leg_.end_speed, braking);
    double speed =
        glides_in ? distance / delay : stopping_speed(distance + beyond, delay, braking, craft_.drag);
    speed = std::max(speed, glides_in ? dot(start_velocity, course) : leg_.end_speed);
    const double limit = speed_limit(frame_, leg_, course);
    plan.capped = speed >= limit;
    if (plan.capped) {
      course = unit(level, course);
      speed = std::max(speed_limit(frame_, leg_, course), limit / 2);
    }
    plan.cruise = course * speed - (plan.capped ? Vec3{} : pull * flip);
    plan.impulse = plan.cruise - start_velocity - pull * timing.burn +
                   (start_velocity * early + plan.cruise * late) * craft_.drag;

    const double end_speed = std::min(leg_.end_speed, speed);
    plan.brake_time = (speed - end_speed) / (braking + craft_.drag * speed / 2);
    const double cruising =
        speed > 0 ? (distance - (speed + end_speed) / 2 * plan.brake_time) / speed - late : max_input;
    plan.brake_start = turn + timing.burn + std::max(cruising, 0.0);
    if (glides_in) return unit(plan.impulse);
    return facing_for_brake(course * -braking - pull, drive);
  }

  Plan choose_drive() {
    const double loyalty = state_.timings[state_.drive].burn > 0 ? 0.9 : 1;
    Plan best = plan_for(state_.drive);
    const Drive before = state_.drive;
    double best_time = best.total() * loyalty + finishing_turn(before, best);
    for (const Drive drive : {flip, reverse, sidle}) {
      if (drive == before || !can_use(drive)) continue;
      const Plan plan = plan_for(drive);
      if (!(plan.total() + finishing_turn(drive, plan) < best_time)) continue;
      best = plan;
      best_time = plan.total() + finishing_turn(drive, plan);
      state_.drive = drive;
    }
    return best;
  }

  [[nodiscard]] double finishing_turn(Drive drive, const Plan& plan) const {
    if (leg_.heading == Vec3{} || drive == sidle || !stops_) return 0;
    return frame_.turn_time(rough_angle(facing_for_brake(-plan.cruise, drive), leg_.heading));
  }

  Manoeuvre boost(const Plan& plan) {
    const Drive drive = state_.drive;
    const Timing& timing = state_.timings[drive];
    Vec3 impulse = plan.impulse;
    const double change = length(impulse);
    const double cruise = length(plan.cruise);
    // At its top speed a ship does not turn for every small error.
    const double astray = cruise > 0 ? change / cruise : 1;
    const bool was_cruising = state_.stage == Stage::cruising;
    const bool on_course = stops_
                               ? astray < (was_cruising ? 0.03 : 0.002)
                               : astray * length(now_.offset) < leg_.tolerance * (was_cruising ? 0.5 : 0.1);
    const bool cruises = plan.capped && on_course && !hovers_ && craft_.drag == 0 && craft_.light_speed == 0;
    state_.stage = cruises ? Stage::cruising : Stage::boosting;
    // Thrust past a speed cap does no harm, so a chaser at its cap steers by tilting, not by turning side on.
    const Vec3 world_cruise = plan.cruise + leg_.goal.velocity;
    if (!stops_ && drive != sidle && craft_.max_speed > 0 &&
        length(world_cruise) > craft_.max_speed * 0.999) {
      impulse += unit(world_cruise) * (craft_.acceleration * (frame_.turn_time(0.5) + frame_.dt));
    }
    const Vec3 thrust =
        cruises ? Vec3{}
                : at_most(impulse * (sluggish_ * sluggish_ * sluggish_ / shortest_burn(plan, drive)),
                          boost_thrust(drive));
    Manoeuvre result = drive == sidle ? sidle_with(thrust)
                       : cruises      ? frame_.coast()
                                 : frame_.push(thrust, hovers_ ? change + pull_ * frame_.flip_time : change);
    result.phase = result.thrust == Vec3{} ? PilotPhase::coasting : PilotPhase::boosting;
    result.time_to_go = plan.total();
    result.first_burn = {timing.first_turn, timing.burn, plan.cruise - now_.velocity};
    if (leg_.end_speed < cruise)
      result.second_burn = {plan.brake_start, plan.brake_time, plan.cruise * (leg_.end_speed / cruise - 1)};
    return result;
  }

  // Brakes evenly to the end, and steers out the sideways miss in the time that is left. False if the ship
  // is off course, cannot stop in time, or has time for another burn.
  bool brake(Manoeuvre& result) {
    if (!(speed_ > leg_.end_speed)) return false;
    const Drive drive = state_.drive;
    const bool committed = state_.stage == Stage::braking;
    const Vec3 course = now_.velocity / speed_;
    const double ahead = dot(now_.offset, course);
    const Vec3 miss = now_.offset - course * ahead;
    const double braking = braking_on(course, drive, braking_share);
    const Vec3 brake_facing = facing_for_brake(course * -braking - now_.pull, drive);
    const double room = ahead + braking_distance(leg_.end_speed, braking);
    const double needed = braking_distance(speed_, braking);
    const double leeway = leg_.tolerance * (committed ? 0.8 : 0.4);
    if (ahead <= 0 || length(miss) > leeway + std::min(needed, ahead) * (committed ? 0.3 : 0.08))
      return false;

    const Vec3 boost_facing =
        unit(course * net_along(course, boost_thrust(drive), now_.pull) - now_.pull, course);
    const double turn_back = drive == sidle ? 0 : frame_.turn_time(rough_angle(boost_facing, brake_facing));
    const double spooling = frame_.spooling(speed_ - leg_.end_speed, brake_thrust(drive));
    const double another_burn = wait_to_face(boost_facing, drive) + turn_back + 2 * (frame_.dt + spooling);
    if (room > needed * (committed ? 1.1 : 1) + reach_after(another_burn, course, braking) +
                   (committed ? speed_ * frame_.dt : 0))
      return false;
    const double turn = wait_to_face(brake_facing, drive);
    const double hardest = braking_on(course, drive, 1);
    if (braking_distance(speed_, hardest) + reach_after(turn, course, hardest) >
        room * (committed ? 1.2 : 1.02) + leeway)
      return false;

    const double wait = std::max(room - needed, 0.0) / speed_;
    const double duration = 2 * std::min(needed - room + ahead, ahead) / (speed_ + leg_.end_speed);
    // An engine that spools must ease off before the end, so it aims a little short.
    const double aim = std::max(room - speed_ * spooling / 10, room / 2);
    const double even =
        std::min(speed_ * (speed_ / aim - craft_.drag) / 2, speed_ / (frame_.dt + (stops_ ? spooling : 0)));
    const bool waits = wait > frame_.dt + spooling && (!hovers_ || pull_ * wait < speed_ / 20);
    const double slowing = waits ? braking : even;
    const double time_left = std::max(duration, frame_.dt) + (waits ? 0 : wait);
    const Vec3 to_mend = miss - at_most(miss, leg_.tolerance / 5);
    const double most_tilt = drive == sidle ? 0.4 : std::min(time_left / frame_.flip_time, 0.4);
    const Vec3 aside = at_most(to_mend * (5 / (time_left * time_left)),
                               std::max(slowing, pull_) * most_tilt + craft_.side_acceleration * 0.3);
    const Vec3 thrust = (aside - unit(excess_) * slowing) * braking_fade_ - now_.pull;
    const Vec3 fired = waits ? Vec3{} : thrust;
    if (drive == sidle) {
      result = sidle_with(fired);
    } else {
      // Side thrusters steer without a tilt.
      const Vec3 tilted = thrust - at_most(aside, craft_.side_acceleration * 0.3);
      const double slack = std::sqrt(0.1 * pi * time_left / frame_.flip_time);
      result =
          frame_.steer(facing_for_brake(tilted, drive), fired, std::clamp(slack, 0.1, hovers_ ? 1.0 : 0.5));
    }
    result.phase = PilotPhase::braking;
    result.time_to_go = std::max(wait, turn) + duration;
    result.first_burn = {std::max(wait, turn), duration,
                         course * (leg_.end_speed - speed_) + miss / time_left};
    result.second_burn = {result.time_to_go, frame_.dt, miss / -time_left};
    state_.stage = Stage::braking;
    state_.timings = {};
    return true;
  }

  /// How much further the ship stops if it coasts for a while first.
  [[nodiscard]] double reach_after(double time, Vec3 course, double braking) const {
    const double carried = drift(time);
    const double along = dot(now_.pull, course);
    const double later = std::max(speed_ * (1 - craft_.drag * carried) + std::max(along, 0.0) * carried, 0.0);
    return speed_ * carried + std::max(along, 0.0) * time * carried / 2 + braking_distance(later, braking) -
           braking_distance(speed_, braking);
  }

  // Where simply stopping ends near enough, nothing more is planned: that is what keeps a ship from hunting.
  bool settle(Manoeuvre& result) {
    const bool settled = state_.stage == Stage::settling || state_.stage == Stage::resting;
    if (length(now_.offset) >
        leg_.tolerance + speed_ * (frame_.flip_time + response_ + speed_ / brake_thrust(state_.drive)) +
            pull_ * response_ * response_ * 2) {
      return false;
    }
    const Vec3 course = unit(now_.velocity, frame_.heading);
    const Drive drive = quickest_stop(course);
    const double braking = braking_on(course, drive, braking_share);
    const double response =
        drive == sidle ? 2 * frame_.dt + frame_.spooling(speed_, frame_.strafe)
                       : std::max(response_, frame_.dt + frame_.spooling(speed_, brake_thrust(drive)));
    const double turn = hovers_ ? 0 : wait_to_face(facing_for_brake(-course, drive), drive);
    const Vec3 left = now_.offset - course * (braking_distance(speed_, braking) +
                                              speed_ * (drift(turn) + response - frame_.dt));
    const bool near = length(left) <= leg_.tolerance * (settled ? 0.9 : 0.5);
    const bool tilts = hovers_ && drive != sidle;
    const double distance = length(now_.offset);
    const double homing_speed =
        std::min(distance / (4 * response),
                 leg_.slow * 0.6 + std::max(distance - leg_.tolerance, 0.0) / (3 * response));
    const Vec3 homing = unit(now_.offset) * (homing_speed / response);
    const bool within_tilt =
        tilts && length(homing) < pull_ * (settled ? 0.5 : 0.25) && speed_ / response < pull_;
    const bool too_fast = hovers_ && !settled && speed_ > 2 * pull_ * response && speed_ > leg_.slow;
    if ((!near && !within_tilt) || (too_fast && state_.stage == Stage::braking)) return false;

    Vec3 thrust = excess_ / -response;
    if (hovers_) thrust += at_most(homing, pull_ / 2) - now_.pull;
    const double still = leg_.heading == Vec3{} || drive == sidle
                             ? leg_.slow * 1e-4
                             : std::min(leg_.slow / 20, leg_.tolerance / (50 * frame_.flip_time));
    const bool rests = !hovers_ && speed_ < still * (state_.stage == Stage::resting ? 1 : 0.1);
    if (rests || drive == sidle) {
      result = sidle_with(rests ? Vec3{} : at_most(thrust, frame_.strafe));
    } else {
      result = frame_.steer(facing_for_brake(thrust, drive), at_most(thrust, brake_thrust(drive)),
                            hovers_ ? 0.8 : 0.1);
    }
    result.phase = speed_ > leg_.slow ? PilotPhase::braking : PilotPhase::holding;
    result.time_to_go = speed_ > leg_.slow ? turn + speed_ / braking : 0;
    result.first_burn = {turn, std::max(speed_ / braking, frame_.dt), -now_.velocity};
    state_.stage = rests ? Stage::resting : Stage::settling;
    state_.timings = {};
    return true;
  }

  [[nodiscard]] Drive quickest_stop(Vec3 course) const {
    Drive best = flip;
    double best_time = max_double;
    for (const Drive drive : {sidle, reverse, flip}) {
      if (!can_use(drive)) continue;
      const Vec3 facing = facing_for_brake(hovers_ ? -now_.velocity / response_ - now_.pull : -course, drive);
      // Turning costs a little more than its time, so that the last trickle is left to the side thrusters.
      const double time =
          (drive == sidle ? 0 : wait_to_face(facing, drive) + response_ * 2) + speed_ / brake_thrust(drive);
      if (time < best_time) best = drive;
      best_time = std::min(best_time, time);
    }
    return best;
  }

  /// The ends of a leg that does not stop: turning to a heading on the last stretch, or a plain ram.
  bool pass(Manoeuvre& result) {
    if (leg_.heading == Vec3{}) return ram(frame_, leg_, now_, result);
    if (speed_ == 0 || (state_.drive == sidle && can_use(sidle))) return false;
    const Airframe::Pose pose = frame_.pose_for({1, 0, 0}, leg_.heading);
    const Vec3 course = now_.velocity / speed_;
    const double time = dot(now_.offset, course) / speed_;
    const Vec3 miss = across(now_.offset - now_.pull * (time * time / 2), course);
    const bool fast_enough = time < 1.5 * frame_.flip_time + 3 * frame_.dt || state_.stage == Stage::cruising;
    if (time < 0 || !fast_enough || length(miss) > leg_.tolerance * 0.7) return false;
    result = frame_.steer(pose, {}, 0);
    result.time_to_go = time;
    return true;
  }

  const Airframe& frame_;
  const Craft& craft_;
  const Leg& leg_;
  LegState& state_;
  Relative now_;
  Vec3 excess_;  ///< The impulse that stopping takes away.
  double speed_;
  double pull_;
  bool stops_;
  bool hovers_;
  double response_;          ///< Seconds over which a small error of velocity is made up.
  double sluggish_ = 1;      ///< How much less the thrust does near the speed of light.
  double braking_fade_ = 1;  ///< The same, averaged over the distance of a stop.
};

}  // namespace

Relative relative_to(const Airframe& frame, const Leg& leg) {
  const Craft& craft = frame.craft;
  const Vec3 velocity = craft.velocity - leg.goal.velocity;
  // In a wrapped world, a ship that must stop takes the goal's copy nearest to where it could.
  const bool looks_ahead = craft.world_size != Vec3{} && leg.end_speed == 0 && craft.acceleration > 0;
  const Vec3 ahead =
      looks_ahead
          ? velocity * (length(velocity) / (2 * craft.acceleration) + frame.time_to_face(-unit(velocity)))
          : Vec3{};
  const Vec3 offset = frame.offset_to(leg.goal.position, ahead);
  return {leg.standoff > 0 ? offset - unit(offset, frame.heading) * leg.standoff : offset, velocity,
          craft.gravity - leg.goal.acceleration - leg.goal.velocity * craft.drag};
}

double speed_limit(const Airframe& frame, const Leg& leg, Vec3 direction) {
  const Craft& craft = frame.craft;
  double top = max_input;
  if (craft.max_speed > 0) top = craft.max_speed;
  if (craft.light_speed > 0) top = std::min(top, craft.light_speed);
  if (craft.drag > 0) top = std::min(top, (craft.acceleration + length(craft.gravity)) / craft.drag);
  if (top < max_input) {
    const Vec3 aside = across(leg.goal.velocity, direction);
    const double room = top * top - dot(aside, aside);
    top = room < 0 ? 0 : std::sqrt(room) - dot(leg.goal.velocity, direction);
  }
  return leg.cap > 0 ? std::min(top, leg.cap) : top;
}

// distance = speed * delay + speed^2 / (2 * braking + drag * speed), which is a quadratic in the speed.
double stopping_speed(double distance, double delay, double braking, double drag) {
  const double linear = 2 * braking * delay - distance * drag;
  const double root = std::sqrt(linear * linear + 8 * (1 + delay * drag) * braking * distance);
  return linear > 0 ? 4 * braking * distance / (linear + root) : (root - linear) / (2 * (1 + delay * drag));
}

Manoeuvre fly_leg(const Airframe& frame, const Leg& leg, LegState& state) {
  if (frame.craft.acceleration == 0) return frame.coast();
  return Flight(frame, leg, state).fly();
}

}  // namespace skua::pilot_detail
