// A ship with a turn_coupling c gains the speed c w when it starts or stops a turn at the rate w. So it turns
// slowly, to keep that within a part of the speed tolerance. A flip takes pi / w, and so moves it by about
// pi c whatever the rate, which sets the least distance that it can keep to.
//
// It cannot trim away a small error, since the turn for that would add a larger one. So its last burn must be
// right. It boosts, flips early, and steers out its miss by tilting a gentle braking burn. Then it lines up
// with its course, and stops in one straight burn with no turn left to end.
#include "pilot/coupling.h"

#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// Radians a second: the rate at which starting a turn adds a quarter of the speed tolerance.
double gentle_turn_rate(const Craft& craft, const Leg& leg) {
  constexpr double speed_tolerance_share = 0.25;
  return leg.speed_tolerance * speed_tolerance_share / craft.turn_coupling;
}

/// The speed to boost to. It leaves time for a flip, and for steering after it.
double boost_speed(const LegModel& model) {
  constexpr double flips = 1.7;
  // The push of the flip must not swamp the speed, even if the ship then flies past and has to come back.
  constexpr double min_pushes = 2;
  const double distance = length(model.relative.offset);
  const double speed =
      stopping_speed(distance, flips * model.ship.flip_time, model.craft.acceleration / 2, 0);
  const double min_speed = min_pushes * model.craft.turn_coupling * model.ship.turn_rate;
  return std::min(std::max(speed + distance * model.craft.drag / 2, min_speed),
                  std::max(speed_limit(model.ship, model.leg, unit(model.relative.offset)), 0.0));
}

/// The end of the leg, along and across the ship's course.
struct Course {
  Vec3 direction;
  double ahead;
  Vec3 miss;
};

Course course_of(const LegModel& model) {
  const Vec3 direction = unit(model.relative.velocity, -model.ship.heading);
  const double ahead = dot(model.relative.offset, direction);
  return {direction, ahead, model.relative.offset - direction * ahead};
}

/// The conditions for braking rather than boosting.
struct CourseLimits {
  double miss_slope;       ///< The miss that tilting can steer out, for each unit of distance ahead.
  double tolerance_share;  ///< Of the leg's tolerance: the miss that needs no steering.
  double speed_share;      ///< Of the boost speed.
};

// The gap between these is hysteresis: to give up on braking costs two flips.
constexpr CourseLimits to_join_course{.miss_slope = 0.08, .tolerance_share = 0.4, .speed_share = 0.8};
constexpr CourseLimits to_stay_on_course{.miss_slope = 0.7, .tolerance_share = 1, .speed_share = 0.1};

LegStage next_coupled_stage(const LegModel& model, const Course& course, LegStage stage) {
  constexpr double stopped_share = 0.05;  // Of the speed tolerance.
  const Leg& leg = model.leg;
  const bool is_braking = stage == LegStage::braking;
  if (length(model.relative.offset) <= leg.tolerance) {
    // Every turn is a risk, so a ship that has stopped stays as it is for as long as it is near enough.
    if (model.speed <= leg.speed_tolerance * (stage == LegStage::resting ? 1 : stopped_share))
      return LegStage::resting;
    if (is_braking) return stage;
  }
  const CourseLimits& limits = is_braking ? to_stay_on_course : to_join_course;
  const double max_miss = course.ahead * limits.miss_slope + leg.tolerance * limits.tolerance_share;
  const bool is_on_course = course.ahead > 0 && length(course.miss) < max_miss &&
                            model.speed > boost_speed(model) * limits.speed_share;
  return is_on_course ? LegStage::braking : LegStage::boosting;
}

/// Radians from its facing within which the engine fires. A last burn cannot wait for a slow turn.
constexpr double coupled_firing_cone = 0.15;
constexpr double last_burn_cone = 0.7;

/// Fires only along the heading, and only when that is near the thrust's direction.
Manoeuvre turn_then_fire(const LegModel& model, Vec3 facing, double thrust, double firing_cone) {
  const Vec3 heading = model.ship.heading;
  const bool is_lined_up = fast_angle_between(heading, facing) < firing_cone;
  return model.ship.steer(facing, heading * (is_lined_up ? thrust * dot(facing, heading) : 0), pi);
}

Manoeuvre boost_coupled(const LegModel& model) {
  const Vec3 cruise = unit(model.relative.offset) * boost_speed(model);
  const Vec3 change = cruise - model.relative.velocity;
  Manoeuvre result = turn_then_fire(model, unit(change, model.ship.heading),
                                    length(model.ship.thrust_for(change)), coupled_firing_cone);
  const double flip = model.ship.flip_time;
  result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
  result.first_burn = {model.ship.time_to_face(result.facing), length(change) / model.craft.acceleration,
                       change};
  const double cruise_time = length(model.relative.offset) / std::max(length(cruise), 1 / max_input);
  result.second_burn = {result.first_burn.start + result.first_burn.duration + flip,
                        2 * std::max(cruise_time - flip, model.ship.dt), -cruise};
  result.time_to_go = result.second_burn.start + result.second_burn.duration;
  return result;
}

/// Radians a second. A turn at the rate w tips the course by c w / speed, and so moves the facing that it is
/// turning to. That loop is stable only if the turn's response time is well over c / speed.
double stable_turn_rate(const LegModel& model, Vec3 facing) {
  constexpr double responses = 2;
  const double angle = std::max(angle_between(model.ship.heading, facing), gentle_turn_angle);
  return std::max(angle * model.speed / (responses * model.craft.turn_coupling), 1 / max_input);
}

// It steers by tilting the constant deceleration v^2 / (2 ahead), by zero-effort-miss guidance. Once it is on
// course it coasts, lined up, until it must stop.
Manoeuvre brake_coupled(const LegModel& model, const Course& course) {
  constexpr double gain = 4;                 // Tilt for each unit of miss over distance ahead.
  constexpr double max_tilt = 0.6;           // Lateral over axial thrust.
  constexpr double dead_zone_share = 0.2;    // Of the tolerance: a smaller miss is left alone.
  constexpr double lining_up_couplings = 8;  // The distance in which to line up again: four response times.
  constexpr double last_burn_responses = 4;  // It also starts this near the end, for a very strong engine.
  constexpr double last_burn_share = 0.3;  // Of the engine's thrust: the last burn starts when it needs this.
  const double speed = std::max(model.speed, 1 / max_input);
  const double time_left = std::max(2 * course.ahead / speed, 0.0);
  const double response = model.ship.dt + model.ship.spool_time(speed, model.craft.acceleration);
  const double deceleration = speed / std::max(time_left, 2 * response);
  const auto ramp = [](double ratio) { return std::clamp(ratio - 1, 0.0, 1.0); };
  const double steering = ramp(length(course.miss) / (model.leg.tolerance * dead_zone_share)) *
                          ramp(course.ahead / (lining_up_couplings * model.craft.turn_coupling));
  const Vec3 tilt =
      steering > 0 ? clamp_length(course.miss * (gain / course.ahead), max_tilt) * steering : Vec3{};
  const bool stops =
      deceleration > last_burn_share * model.craft.acceleration || time_left < last_burn_responses * response;
  const Vec3 facing = unit(tilt - course.direction);

  Manoeuvre result = turn_then_fire(model, facing, stops ? deceleration : deceleration * steering,
                                    stops ? last_burn_cone : coupled_firing_cone);
  result.turn_rate = stable_turn_rate(model, facing);
  result.phase = PilotPhase::braking;
  result.time_to_go = time_left;
  result.first_burn = {0, std::max(time_left, model.ship.dt), -model.relative.velocity};
  return result;
}

/// It still cancels any speed that it can without a turn. It turns to the leg's heading very slowly.
Manoeuvre rest_coupled(const LegModel& model) {
  constexpr double rate_share = 0.125;
  const Vec3 heading = model.ship.heading;
  const Vec3 thrust =
      model.ship.thrust_for(heading * std::max(-dot(model.relative.velocity, heading), 0.0) / 2);
  const bool turns = model.leg.has_heading();
  Manoeuvre result = model.ship.steer_to_pose(
      turns ? model.ship.pose_for(nose_side, model.leg.heading) : Pose{heading}, thrust, pi);
  result.phase = PilotPhase::holding;
  result.turn_rate = turns ? model.ship.turn_rate * rate_share : 0;
  return result;
}

}  // namespace

bool is_coupled(const ShipModel& ship, const Leg& leg) {
  const Craft& craft = ship.craft;
  if (craft.turn_coupling == 0 || !leg.stops() || craft.acceleration == 0) return false;
  const double rate = gentle_turn_rate(craft, leg);
  const double flip_time = pi / rate;
  const double fall = length(relative_motion(ship, leg).gravity) * flip_time * flip_time / 2;
  // A flip at full torque peaks at twice its mean rate.
  return rate * ship.flip_time < 2 * pi && rate < ship.turn_rate && fall < leg.tolerance;
}

bool is_too_coupled(const ShipModel& ship, const Leg& leg) {
  constexpr double max_tolerance_share = 0.5;  // A flip then moves it by most of the goal's width.
  return ship.craft.turn_coupling > leg.tolerance * max_tolerance_share && is_coupled(ship, leg);
}

Manoeuvre fly_coupled(const ShipModel& ship, const Leg& leg, LegState& state) {
  // It ends each turn gently, so turns are planned on a little less than the rate that it is allowed.
  constexpr double planned_share = 0.85;
  const double rate = gentle_turn_rate(ship.craft, leg);
  ShipModel slowed = ship;
  slowed.turn_rate = rate * planned_share;
  slowed.flip_time = slowed.turn_time(pi);
  const LegModel model(slowed, leg);
  const Course course = course_of(model);
  state = {.stage = next_coupled_stage(model, course, state.stage)};
  Manoeuvre result = state.stage == LegStage::resting   ? rest_coupled(model)
                     : state.stage == LegStage::braking ? brake_coupled(model, course)
                                                        : boost_coupled(model);
  result.turn_rate = result.turn_rate > 0 ? std::min(result.turn_rate, rate) : rate;
  return result;
}

}  // namespace skua::pilot_detail
