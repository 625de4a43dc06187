// Deadbeat control. Thrust is constant through a tick, so a ship at p with the velocity v that burns to a
// stop in this tick ends at its "stop point"
//
//   q = p + v dt / 2.
//
// If it burns to a velocity w instead, and stops n ticks later, it ends at q + n w dt. A flip takes n ticks,
// so the burn to make is w = (end - q) / (n dt), as far as the engine allows. With n = 1, any leg takes two
// ticks.
#include "pilot/long_step.h"

#include <array>

#include "math/closest_approach.h"

namespace skua::pilot_detail {
namespace {

/// A ship with inertia needs a few more ticks than its flip, to settle on a facing.
constexpr int max_turn_ticks = 10;

int ticks_for(const ShipModel& ship, double time) {
  constexpr double rounding = 1e-6;
  const double ticks = std::ceil(time / ship.step - rounding);
  return ticks < max_turn_ticks ? static_cast<int>(std::max(ticks, 1.0)) : max_turn_ticks;
}

double least_radius(Vec3 from, Vec3 to) { return length(closest_approach(from, to - from, 1).offset); }

/// A burn after some ticks of turning. Positions are from the centre of the keep-out ball.
struct TickBurn {
  Vec3 start;     ///< The ship's position as the burn starts.
  Vec3 before;    ///< Its velocity then.
  Vec3 after;     ///< The velocity to burn to.
  double travel;  ///< The distance from its stop point to the leg's end.
};

class LongStepPlanner {
 public:
  LongStepPlanner(const ShipModel& ship, const Leg& leg, const KeepOut& keep_out)
      : ship_(ship),
        leg_(leg),
        keep_out_(keep_out),
        now_(relative_motion(ship, {.goal = leg.goal})),
        position_(-now_.offset - keep_out.centre),
        flip_ticks_(ticks_for(ship, ship.flip_time)) {}

  [[nodiscard]] Manoeuvre fly() const {
    // The first burn that the ship can turn to in time.
    int wait = 0;
    TickBurn burn = plan_burn(0);
    while (wait + 1 < flip_ticks_ && !can_make(burn, wait)) burn = plan_burn(++wait);

    const Vec3 thrust = thrust_of(burn);
    Manoeuvre result;
    if (is_negligible(thrust) || (wait == 0 && length(thrust) <= ship_.strafe_acceleration)) {
      const Pose pose =
          leg_.has_heading() ? ship_.pose_for(nose_side, leg_.heading) : Pose{ship_.coast().facing};
      result = ship_.strafe(pose, wait == 0 ? thrust : Vec3{});
    } else {
      const Vec3 applied = wait == 0 ? clamp_length(thrust, ship_.craft.acceleration) : Vec3{};
      result = ship_.steer(unit(thrust), applied, long_step_firing_cone);
    }
    describe(burn, wait, result);
    return result;
  }

 private:
  [[nodiscard]] Vec3 thrust_of(const TickBurn& burn) const {
    return thrust_for_change(ship_, {{}, burn.before, now_.gravity}, burn.after - burn.before);
  }

  [[nodiscard]] bool is_negligible(Vec3 thrust) const {
    constexpr double negligible_share = 1e-3;  // Of the tolerances, in one tick.
    const double change = length(thrust) * ship_.step;
    return change < negligible_share * std::min(leg_.speed_tolerance, leg_.tolerance / ship_.step);
  }

  [[nodiscard]] bool can_make(const TickBurn& burn, int wait) const {
    const Vec3 thrust = thrust_of(burn);
    if (is_negligible(thrust) || length(thrust) <= ship_.strafe_acceleration) return true;
    return angle_between(ship_.heading, thrust) < long_step_firing_cone ||
           ticks_for(ship_, ship_.time_to_face(unit(thrust))) <= wait + 1;
  }

  /// The speed from which a flip and then a stop, of one tick or several, cover a distance.
  [[nodiscard]] double speed_for(double distance) const {
    constexpr double thrust_share = 0.8;  // Whole ticks brake less evenly than the formula has it.
    const double braking = std::max(ship_.craft.acceleration - length(now_.gravity), 1 / max_input) *
                           thrust_share * ship_.trusted_thrust;
    const double flip = flip_ticks_ * ship_.step;
    return std::min(distance / flip, stopping_speed(distance, flip - ship_.step / 2, braking, 0));
  }

  [[nodiscard]] TickBurn plan_burn(int wait) const {
    const double time = wait * ship_.step;
    TickBurn burn{.start = position_ + (now_.velocity + now_.gravity * (time / 2)) * time,
                  .before = now_.velocity + now_.gravity * time};
    const Vec3 stop_point = burn.start + burn.before * (ship_.step / 2);
    const Vec3 end = leg_.standoff > 0 ? unit(stop_point, ship_.heading) * leg_.standoff : -keep_out_.centre;
    burn.travel = length(end - stop_point);
    if (burn.travel > leg_.tolerance / 2) {
      const Vec3 way = point_round_sphere(stop_point, end, keep_out_.radius, ship_.plane_normal) - stop_point;
      const double limit = std::max(speed_limit(ship_, leg_, unit(way)), 0.0);
      burn.after = unit(way) * std::min(speed_for(length(way)), limit);
    }
    return keep_out_.radius > 0 ? kept_out(burn) : burn;
  }

  /// The least distance from the ball's centre, through the burn and on to the stop after it.
  [[nodiscard]] double nearest_pass(const TickBurn& burn) const {
    const Vec3 change = clamp_length(burn.after - burn.before, ship_.craft.acceleration * ship_.step);
    const Vec3 velocity = burn.before + change;
    const Vec3 next = burn.start + (burn.before + velocity) * (ship_.step / 2);
    const double flip = ship_.step * (flip_ticks_ - 1);
    const bool is_braking = length(change) < length(burn.after - burn.before) && dot(change, velocity) < 0;
    const double stop_time = std::max(ship_.step, length(velocity) / ship_.craft.acceleration);
    return std::min(least_radius(burn.start, next),
                    least_radius(next, next + velocity * ((is_braking ? 0 : flip) + stop_time / 2)));
  }

  /// A burn that would cut through the ball is replaced by a stop, or failing that by a swerve or a retreat.
  [[nodiscard]] TickBurn kept_out(const TickBurn& wanted) const {
    const double allowed = std::min(keep_out_.radius, length(wanted.start));
    const Vec3 course = unit(wanted.before, unit(wanted.after, ship_.heading));
    const Vec3 side = unit(across(wanted.start, course), any_across(course, ship_.plane_normal));
    const Vec3 swerve = side * (keep_out_.radius / ship_.step);
    constexpr double wide = 4;
    const std::array choices{wanted.after, Vec3{}, swerve, swerve * wide, swerve * wide - wanted.before};
    TickBurn best = wanted;
    for (const Vec3 velocity : choices) {
      TickBurn burn = wanted;
      burn.after = velocity;
      if (nearest_pass(burn) >= allowed) return burn;
      if (nearest_pass(burn) > nearest_pass(best)) best = burn;
    }
    return best;
  }

  void describe(const TickBurn& burn, int wait, Manoeuvre& result) const {
    const double speed = length(burn.after);
    const double start = wait * ship_.step;
    const double burn_time =
        std::max(length(burn.after - burn.before) / ship_.craft.acceleration, ship_.step);
    const double stop_time = std::max(speed / ship_.craft.acceleration, ship_.step);
    const double cruise_time =
        speed > 0 ? std::max(burn.travel / speed - (burn_time + stop_time) / 2, 0.0) : 0;
    result.first_burn = {start, burn_time, burn.after - burn.before};
    if (speed > 0) result.second_burn = {start + burn_time + cruise_time, stop_time, -burn.after};
    result.time_to_go = start + burn_time + (speed > 0 ? cruise_time + stop_time : 0);
    if (speed == 0 && length(burn.before) <= leg_.speed_tolerance) {
      result.phase = PilotPhase::holding;
    } else if (result.thrust != Vec3{}) {
      result.phase = dot(result.thrust, burn.before) < 0 ? PilotPhase::braking : PilotPhase::boosting;
    }
  }

  const ShipModel& ship_;
  const Leg& leg_;
  const KeepOut& keep_out_;
  RelativeMotion now_;
  Vec3 position_;  ///< From the centre of the keep-out ball.
  int flip_ticks_;
};

}  // namespace

bool has_long_steps(const ShipModel& ship, double tolerance) {
  constexpr double max_flip_ticks = 7;
  constexpr double min_tolerances = 2;  // That one tick of full thrust moves the ship by.
  const Craft& craft = ship.craft;
  const double spin_up_time = craft.turn_acceleration > 0 ? 2 * std::sqrt(pi / craft.turn_acceleration) : 0;
  return std::max(pi / ship.turn_rate, spin_up_time) <= max_flip_ticks * ship.step &&
         craft.acceleration * ship.step * ship.step / 2 > min_tolerances * tolerance;
}

// As in move_craft(): v(dt) = v e^(-drag dt) + (thrust + gravity) (1 - e^(-drag dt)) / drag.
Vec3 thrust_for_change(const ShipModel& ship, const RelativeMotion& now, Vec3 change) {
  constexpr double negligible_decay = 1e-8;
  const double drag = ship.craft.drag;
  const double effective_dt =
      drag * ship.step > negligible_decay ? (1 - exp(-drag * ship.step)) / drag : ship.step;
  return change / effective_dt + now.velocity * drag - now.gravity;
}

Vec3 point_round_sphere(Vec3 from, Vec3 to, double radius, Vec3 plane_normal) {
  // Heights above the ball, as fractions of the end's: the least that counts as clear, and the tangent's.
  constexpr double clear_share = 0.3;
  constexpr double tangent_share = 0.5;
  const double end_radius = length(to);
  const double start_radius = length(from);
  const double gap = end_radius - radius;
  if (radius == 0 || !(gap > 0) ||
      least_radius(from, to) >= std::min(radius + gap * clear_share, start_radius))
    return to;
  const double tangent_radius = radius + gap * tangent_share;
  const auto angle_to_tangent = [&](double distance) {
    return atan2(std::sqrt(std::max(distance * distance - tangent_radius * tangent_radius, 0.0)),
                 tangent_radius);
  };
  const Vec3 outward = unit(from, to / end_radius);
  const Vec3 turn = clamp_length(turn_between(outward, to / end_radius, plane_normal),
                                 angle_to_tangent(start_radius) + angle_to_tangent(end_radius));
  return rotate(rotation(turn), outward) * end_radius;
}

Manoeuvre fly_long_steps(const ShipModel& ship, const Leg& leg, const KeepOut& keep_out) {
  return LongStepPlanner(ship, leg, keep_out).fly();
}

}  // namespace skua::pilot_detail
