// Vertically, this is the suicide burn: the ship falls freely until it meets the curve
//
//   height = (sink² - touchdown_speed²) / (2 braking),
//
// and then follows that down. Level motion is corrected in one of two ways. While a long fall is left, one
// short burn aims the fall at the site. Otherwise the engine stays on and the ship steers by leaning, and it
// sinks no faster than lets it be over the site, slow and upright before it touches.
//
// Leaning at the turn rate w changes the level acceleration at the jerk j = gravity w. Under a limit on jerk,
// the quickest approach has speed ~ (j distance²)^(1/3), and removes an error e of speed with the
// acceleration sqrt(j e).
#include "navigation/descent.h"

#include "navigation/route.h"
#include "orbit/gravity_field.h"

namespace skua::navigation_detail {
namespace {

/// The speed that a delay and then a steady deceleration stop within a distance, with the sign of that
/// distance.
double speed_to_stop_in(double distance, double delay, double deceleration) {
  const double room = std::fabs(distance);
  return std::copysign(2 * room / (delay + std::sqrt(delay * delay + 2 * room / deceleration)), distance);
}

double tangent(double angle) { return sin(angle) / cos(angle); }

/// A fall and the burn that ends it, in seconds.
struct FreeFall {
  double fall_time;
  double burn_time;
};

class Descent {
 public:
  Descent(const pilot_detail::ShipModel& ship, const GroundMotion& motion, const DescentGoal& goal,
          DescentState& state)
      : ship_(ship),
        motion_(motion),
        goal_(goal),
        settings_(goal.settings),
        state_(state),
        engine_(ship.craft.acceleration),
        up_(motion.up),
        sink_(-dot(motion.velocity, up_)),
        weight_(-dot(motion.pull, up_)),
        drift_(across(motion.velocity, up_)),
        to_site_(goal.hovers || state.is_diverted != 0 ? Vec3{} : motion.to_site),
        tilt_(angle_between(ship.heading, up_)),
        tick_(ship.dt + ship.craft.engine_lag),
        final_sink_(goal.hovers ? 0 : touchdown_speed(ship, settings_)),
        braking_(std::max(planned_thrust(trusted_thrust(), motion.gravity) - motion.gravity,
                          min_braking * motion.gravity)),
        max_tilt_(settings_.max_tilt > 0 ? std::min(settings_.max_tilt, max_lean) : max_lean),
        leaning_(lean_acceleration()),
        jerk_(std::max(weight_, motion.gravity / 2) * pilot_detail::typical_tilt /
              ship.turn_time(pilot_detail::typical_tilt)),
        response_(2 * tick_ + ship.turn_time(small_tilt)),
        fall_(plan_fall()) {}

  Manoeuvre fly() {
    const bool is_warped = has_warped_ticks();
    const std::optional<Manoeuvre> falling = is_warped ? std::nullopt : try_free_fall();
    if (!falling) state_.is_trimming = 0;
    Manoeuvre result = falling ? *falling : is_warped ? fly_warped() : fly_powered();
    if (result.first_burn.duration == 0)
      result.first_burn = {falling ? fall_.fall_time : 0, fall_.burn_time, -motion_.velocity};
    return result;
  }

  [[nodiscard]] Cost estimate() const {
    const double time = std::max(fall_.fall_time + fall_.burn_time, level_time());
    const Vec3 cruise = to_site_ / std::max(time, tick_);
    return {length(Vec2{std::max(motion_.mean_gravity * time + sink_, 0.0),
                        length(cruise - drift_) + 2 * length(cruise)}),
            time};
  }

 private:
  /// Radians. Leaning further gives little more sideways, and takes too long to undo.
  static constexpr double max_lean = degrees(65);
  /// Radians: a correction of this size sets the response time of the level loop.
  static constexpr double small_tilt = 0.1;
  /// As a fraction of gravity. It keeps the formulas finite for a ship that cannot hold itself up.
  static constexpr double min_braking = 1e-3;
  /// The outer loop is this many times slower than the inner one, which about critically damps the pair.
  static constexpr double outer_loop_ratio = 3;

  /// An engine that has not fired yet may be weaker than stated. It is lit early, and so shows its thrust in
  /// time.
  [[nodiscard]] double trusted_thrust() const {
    constexpr double thrust_share = 0.65;
    constexpr double spare_share = 0.15;
    if (goal_.is_tested) return engine_;
    return std::max(thrust_share * engine_, motion_.gravity + spare_share * (engine_ - motion_.gravity));
  }

  [[nodiscard]] double lean_acceleration() const {
    constexpr double spare_share = 0.8;
    const double gravity = motion_.gravity;
    const double spare = std::sqrt(std::max(engine_ * engine_ - gravity * gravity, 0.0));
    return std::max(std::min(gravity * tangent(max_tilt_), spare_share * spare), min_braking * gravity);
  }

  // A fall from the height h at the sink s meets the curve at the speed w: h + (s² - w²) / 2g = w² / 2
  // braking.
  [[nodiscard]] FreeFall plan_fall() const {
    const double gravity = motion_.mean_gravity;
    const double drop = std::max(motion_.height + sink_ * sink_ / (2 * gravity), 0.0);
    const double speed = std::max(std::sqrt(2 * drop * gravity * braking_ / (gravity + braking_)), sink_);
    return {(speed - sink_) / gravity, speed / braking_};
  }

  /// Whether it is under the level of a deck, and so must climb before it goes nearer.
  [[nodiscard]] bool is_below_site() const {
    return !goal_.hovers && motion_.height < -(settings_.distance + ship_.craft.radius);
  }

  /// The height of the glide slope, where the ship is or where its drift will take it.
  [[nodiscard]] double floor_height() const {
    if (is_below_site()) return state_.cruise_height;
    const double away = std::max(-dot(drift_, unit(to_site_)), 0.0);
    const double outside = length(to_site_) + away * away / (2 * leaning_) - settings_.distance;
    return std::min(tangent(settings_.glide_slope) * std::max(outside, 0.0), state_.cruise_height);
  }

  // Free fall.

  /// Nothing if the fall is too short, or too far to one side, to get by with a burn at each end.
  std::optional<Manoeuvre> try_free_fall() {
    constexpr double burn_share = 0.3;  // Of the braking burn: how far into it the drift is taken to last.
    constexpr double max_drift =
        0.25;  // In gravities: the most that the braking burn is left to take off it.
    constexpr double miss_share = 0.3;  // Of the landing distance: a miss that needs no trim.
    constexpr double steerable = 0.01;  // In gravities, times the burn's time squared: likewise.
    constexpr double finished = 0.1;    // Of that miss: where a trim ends.

    const double spare_time = fall_.fall_time - ship_.turn_time(pilot_detail::typical_tilt) - 2 * tick_;
    if (!(spare_time > 0) || !(least_lift() <= 0) || motion_.height < floor_height()) return {};
    const double time = fall_.fall_time + burn_share * fall_.burn_time;
    const Vec3 cruise = to_site_ / time;
    if (length(cruise) > max_drift * motion_.gravity * fall_.burn_time) return {};

    const Vec3 change = cruise - drift_ - across(motion_.pull, up_) * (goal_.hovers ? 0 : time / 2);
    const double allowed = std::max(miss_share * settings_.distance,
                                    steerable * motion_.gravity * fall_.burn_time * fall_.burn_time);
    if (length(change) * time <= allowed * (state_.is_trimming != 0 ? finished : 1)) {
      state_.is_trimming = 0;
      return ship_.turn_to({up_});
    }
    const double tilt = settings_.max_tilt > 0 ? settings_.max_tilt : pi / 2;
    const Vec3 facing = unit(change) * sin(tilt) + up_ * cos(tilt);
    const double size = length(change) / sin(tilt);
    const Burn burn{ship_.time_to_face(facing), size / engine_, facing * size};
    if (burn.start + burn.duration + ship_.turn_time(tilt) > spare_time) return {};
    state_.is_trimming = 1;
    constexpr double firing_cone = 0.02;  // Radians.
    Manoeuvre result = ship_.steer(facing, ship_.thrust_for(burn.change), firing_cone);
    result.phase = PilotPhase::boosting;
    result.first_burn = burn;
    return result;
  }

  // Under power.

  /// The upward thrust that puts the ship on the suicide burn's curve by the end of the tick, and that keeps
  /// it above the glide slope. It is 0 or less while the ship may fall.
  [[nodiscard]] double least_lift() const {
    constexpr double steady_ticks = 2;     // At the touchdown speed, before it touches.
    constexpr double climb_braking = 0.4;  // In gravities: what stops a climb.

    // A ship that leans too far to brake must turn first.
    const double braking_thrust = std::min(motion_.gravity + braking_, engine_);
    const double usable_tilt =
        atan2(std::sqrt(engine_ * engine_ - braking_thrust * braking_thrust), braking_thrust);
    const double turn_time = ship_.turn_time(std::max(tilt_ - usable_tilt, 0.0));
    const double gained = std::max(weight_ - engine_ * std::max(cos(tilt_), 0.0), 0.0) * turn_time;
    const double sink = sink_ + gained;
    const double height = motion_.height - std::max(sink_ + gained / 2, 0.0) * turn_time - sink * tick_ / 2;

    const double delay = tick_ + ship_.craft.engine_lag;
    const auto sink_to_stop = [&](double room) {
      return speed_to_stop_in(room, 2 * delay, room > 0 ? braking_ : climb_braking * motion_.gravity);
    };
    const double room = std::max(height - final_sink_ * tick_ * steady_ticks, 0.0);
    double allowed = goal_.hovers
                         ? sink_to_stop(height)
                         : final_sink_ + speed_to_stop_in(room, delay + final_sink_ / braking_, braking_);
    if (const double floor = floor_height(); floor > 0) {
      const double closing = floor < state_.cruise_height ? std::max(dot(drift_, unit(to_site_)), 0.0) : 0;
      allowed = std::min(allowed, sink_to_stop(height - floor) + closing * tangent(settings_.glide_slope));
    }
    return weight_ + (sink - allowed) / tick_;
  }

  [[nodiscard]] double approach_speed(double distance) const {
    constexpr double jerk_factor = 0.7;    // At this, the inner loop lags the profile by 15%.
    constexpr double braking_share = 0.6;  // Of the level acceleration.
    if (!(distance > 0)) return 0;
    const double speed =
        std::min(jerk_factor * orbit_detail::cube_root(jerk_ * distance * distance),
                 speed_to_stop_in(distance, outer_loop_ratio * response_, braking_share * leaning_));
    return goal_.top_speed > 0 ? std::min(speed, goal_.top_speed) : speed;
  }

  /// How far the ship is outside the inner half of the landing distance.
  [[nodiscard]] double excess_distance() const {
    return std::max(length(to_site_) - settings_.distance / 2, 0.0);
  }

  [[nodiscard]] Vec3 wanted_drift() const {
    constexpr double creep_share = 0.25;  // Of the touchdown speed: how fast it centres itself over the site.
    if (is_below_site()) return {};
    const double distance = length(to_site_);
    return unit(to_site_) * std::min(approach_speed(distance),
                                     approach_speed(excess_distance()) + creep_share * settings_.speed);
  }

  /// About how many seconds the ship needs to be over the site, slow and upright. It is 0 once it is.
  [[nodiscard]] double level_time() const {
    constexpr double slow_share = 0.45;    // Of the touchdown speed.
    constexpr double upright_share = 0.9;  // Of the angle tolerance.
    const double excess =
        std::max(excess_distance(), length(to_site_ - drift_ * response_) - settings_.distance);
    const double too_fast = std::max(length(drift_) - slow_share * settings_.speed, 0.0);
    const double to_stop = too_fast / leaning_ + 2 * std::sqrt(too_fast / jerk_);
    const double to_cross =
        excess > 0 ? 2 * excess / length(Vec2{approach_speed(excess), length(wanted_drift())}) : 0;
    return std::max(to_stop, to_cross) +
           ship_.turn_time(std::max(tilt_ - upright_share * settings_.angle_tolerance, 0.0));
  }

  /// Near the ground, the ship leans no more than it can undo before it touches.
  [[nodiscard]] double allowed_tilt() const {
    constexpr double tolerance_share = 0.7;
    if (goal_.hovers) return max_tilt_;
    const double time = std::max(motion_.height / std::max(sink_, final_sink_) - 2 * tick_, 0.0);
    return std::min(max_tilt_, tolerance_share * settings_.angle_tolerance + pi * time / ship_.flip_time);
  }

  [[nodiscard]] Manoeuvre fly_powered() const {
    constexpr double steering_lift = 0.5;  // In gravities: the least thrust to steer by.

    const Vec3 error = wanted_drift() - drift_;
    const double correction =
        std::min({length(error) / response_, std::sqrt(jerk_ * length(error)), leaning_});
    const double must_lift = std::clamp(least_lift(), 0.0, engine_);
    const double slope = tangent(allowed_tilt());
    Vec3 level = pilot_detail::clamp_length(unit(error) * correction - across(motion_.pull, up_),
                                            std::sqrt(engine_ * engine_ - must_lift * must_lift));
    double lift = must_lift;
    if (const double time = level_time(); time > 0) {
      // A steady deceleration over that time covers half of what the present sink would.
      const double allowed_sink = 2 * std::max(motion_.height, 0.0) / time - final_sink_;
      const double to_wait = weight_ + (sink_ - allowed_sink) / (outer_loop_ratio * response_) +
                             std::max(sink_, 0.0) / std::max(time, response_);
      const double to_steer =
          std::min(std::max(length(level) / slope, steering_lift * weight_), motion_.gravity);
      const double most = std::sqrt(std::max(engine_ * engine_ - dot(level, level), 0.0));
      lift = std::max(lift, std::min(std::max(to_wait, to_steer), most));
    }
    const double facing_lift = std::max(lift, steering_lift * motion_.gravity);
    level = pilot_detail::clamp_length(level, facing_lift * slope);
    Manoeuvre result = hold_up_and_steer(ship_, up_, unit(up_ * facing_lift + level, up_),
                                         up_ * lift + level * (lift / facing_lift), must_lift);
    result.phase = PilotPhase::braking;
    return result;
  }

  // Under time warp, where the ship can lean any way within a tick. This is the deadbeat control of
  // pilot/long_step.h: each burn sends the ship from where it could stop to nearly where it should.

  [[nodiscard]] bool has_warped_ticks() const {
    constexpr double min_fall = 2;  // In landing distances: how far the ship would drop in one tick.
    return ship_.turn_time(max_lean) + ship_.craft.engine_lag <= ship_.dt &&
           motion_.gravity * ship_.dt * ship_.dt / 2 > min_fall * settings_.distance;
  }

  [[nodiscard]] Manoeuvre fly_warped() const {
    constexpr double way_share = 0.93;  // What is left over covers the change in gravity along the way.
    constexpr double braking_share = 0.9;
    // The height to stop at, as a fraction of the landing distance or of a gentle tick's sink.
    constexpr double rest_share = 0.3;

    const double dt = ship_.dt;
    const auto speed_for = [&](double way, double braking) {
      const double most = way_share * std::fabs(way) / dt;
      return std::clamp(speed_to_stop_in(way, dt / 2, braking_share * braking), -most, most);
    };
    // Gravity turns under a steady thrust. Over a tick, that jerk moves the ship by a further -jerk dt³ / 12.
    constexpr double jerk_divisor = 12;
    const Vec3 drift = drift_ + motion_.up_rate * (motion_.gravity * dt * dt / jerk_divisor);
    const Vec3 way = is_below_site() ? Vec3{} : to_site_ - drift * (dt / 2);
    const double speed =
        std::min(speed_for(length(way), leaning_), goal_.top_speed > 0 ? goal_.top_speed : max_input);
    Vec3 level =
        pilot_detail::clamp_length((unit(way) * speed - drift) / dt - across(motion_.pull, up_), leaning_);

    const double rest = goal_.hovers ? 0 : rest_share * std::min(settings_.distance, settings_.speed * dt);
    const double room = motion_.height - std::max(rest, floor_height());
    const double drop = room - sink_ * dt / 2;
    // A ship that is rising stops first, or it would bounce for ever.
    const double sink =
        drop > 0 ? (sink_ < 0 ? 0 : speed_for(drop, braking_)) : speed_for(drop, motion_.gravity);
    double lift = weight_ + (sink_ - sink) / dt;
    // The lowest point may come within the tick.
    if (sink_ > 0 && drop < 0 && motion_.height > 0)
      lift = std::max(lift, weight_ + sink_ * sink_ / (2 * std::max(room, motion_.height / 2)));
    const double slope = tangent(max_tilt_);
    lift = std::clamp(std::max(lift, std::min(length(level) / slope, weight_)), 0.0, engine_);
    level =
        pilot_detail::clamp_length(level, std::min(lift * slope, std::sqrt(engine_ * engine_ - lift * lift)));
    const Vec3 thrust = up_ * lift + level;
    Manoeuvre result = hold_up_and_steer(ship_, up_, unit(thrust, up_), thrust, lift);
    result.phase = PilotPhase::braking;
    return result;
  }

  const pilot_detail::ShipModel& ship_;
  const GroundMotion& motion_;
  const DescentGoal& goal_;
  const LandingSettings& settings_;
  DescentState& state_;
  double engine_;  ///< Its full acceleration.
  Vec3 up_;
  double sink_;    ///< The speed downwards.
  double weight_;  ///< The pull downwards.
  Vec3 drift_;     ///< The level velocity.
  Vec3 to_site_;
  double tilt_;  ///< Radians from upright.
  double tick_;  ///< Seconds in which the lift can be corrected.
  double final_sink_;
  double braking_;  ///< The planned deceleration of the suicide burn.
  double max_tilt_;
  double leaning_;  ///< The level acceleration that a hovering ship can count on.
  double jerk_;
  double response_;  ///< Seconds in which a small error of drift is corrected.
  FreeFall fall_;
};

}  // namespace

bool is_valid_landing(const LandingSettings& settings) {
  return all_positive(settings.distance, settings.speed, settings.angle_tolerance) &&
         all_non_negative(settings.max_tilt, settings.glide_slope) && settings.max_tilt <= pi / 2 &&
         settings.glide_slope < pi / 2 && all_fractions(settings.hurry) && settings.work > 0;
}

double touchdown_speed(const pilot_detail::ShipModel& ship, const LandingSettings& settings) {
  constexpr double speed_share = 0.6;     // Leaves room for some drift.
  constexpr double distance_share = 0.4;  // In one tick, so that a long tick cannot step past the ground.
  return std::min(speed_share * settings.speed, distance_share * settings.distance / ship.dt);
}

Manoeuvre hold_up_and_steer(const pilot_detail::ShipModel& ship, Vec3 up, Vec3 facing, Vec3 thrust,
                            double least_lift) {
  // Radians from the facing, between which the engine fades out. Further off, it would push the wrong way.
  constexpr double full_cone = 0.3;
  constexpr double cut_cone = 0.6;
  constexpr double min_upward = 0.2;  // The cosine of the tilt beyond which the engine gives no useful lift.

  Manoeuvre result = ship.turn_to({facing});
  const Craft& craft = ship.craft;
  const Vec3 heading = result.heading;
  const double fade =
      std::clamp((cut_cone - angle_between(heading, facing)) / (cut_cone - full_cone), 0.0, 1.0);
  double push = dot(thrust, heading) * fade;
  if (const double upward = dot(heading, up); upward > min_upward)
    push = std::max(std::min(push, std::max(dot(thrust, up), 0.0) / upward), least_lift / upward);
  push = std::clamp(push, 0.0, craft.acceleration);
  result.throttle = craft.acceleration > 0 ? push / craft.acceleration : 0;
  result.thrust =
      heading * push + pilot_detail::clamp_length(across(thrust, heading), craft.side_acceleration);
  return result;
}

Manoeuvre descend(const pilot_detail::ShipModel& ship, const GroundMotion& motion, const DescentGoal& goal,
                  DescentState& state) {
  const bool is_first = !(state.cruise_height > 0);
  if (is_first) state.cruise_height = std::max({motion.height, goal.safe_height, 2 * goal.settings.distance});
  // An engine that has not fired yet is lit early, but soon shows that it need not have been.
  DescentGoal trusting = goal;
  trusting.is_tested = true;
  const Cost cost = Descent(ship, motion, trusting, state).estimate();
  // The site is given up only at the start. Later, a passing error in the estimate must not send the ship
  // elsewhere.
  const double fuel = pilot_detail::fuel_left(ship.craft);
  if (is_first && (cost.delta_v > fuel || !can_land(ship.craft.acceleration, motion.gravity)))
    state.is_diverted = 1;
  Manoeuvre result = Descent(ship, motion, goal, state).fly();
  if (state.is_diverted != 0 || fuel == 0) {
    result.status = Status::unreachable;
  } else {
    result.time_to_go = cost.time;
    result.delta_v = cost.delta_v;
  }
  return result;
}

Manoeuvre judge_touchdown(Manoeuvre manoeuvre, const Craft& craft, const GroundMotion& motion,
                          const LandingSettings& settings, double dt, DescentState& state) {
  constexpr double touch_share = 0.9;  // Of the most that a gentle landing sinks in a tick.

  const double distance = length(Vec2{length(motion.to_site), motion.height});
  const bool is_at_site = distance <= settings.distance;
  const bool is_gentle = length(motion.velocity) <= settings.speed &&
                         angle_between(craft.heading, motion.up) <= settings.angle_tolerance;
  const bool is_low = std::fabs(motion.height) <= settings.distance;
  const bool may_touch = is_gentle && (is_at_site || (is_low && state.is_diverted != 0));
  const bool was_down = state.has_landed != 0 && is_low && (is_at_site || state.is_diverted != 0);
  state.has_landed = was_down || (may_touch && motion.height <= touch_share * settings.speed * dt) ? 1 : 0;
  if (may_touch || was_down) manoeuvre.phase = PilotPhase::docking;
  if (state.has_landed == 0) return manoeuvre;

  // On the tick in which it touches, the engine still holds it up.
  if (was_down || motion.height <= 0) {
    manoeuvre.throttle = 0;
    manoeuvre.thrust = {};
  }
  manoeuvre.time_to_go = manoeuvre.delta_v = 0;
  manoeuvre.first_burn = {};
  manoeuvre.arrived = is_at_site;
  if (is_at_site) manoeuvre.status = Status::ok;
  return manoeuvre;
}

}  // namespace skua::navigation_detail
