// wander(), flock() and circle(), after Craig Reynolds's steering behaviours. Each works out the velocity
// that it wants, and how that is changing, for track_velocity().
#include "skua/steering.h"

#include "math/human_error.h"
#include "pilot/tick.h"
#include "pilot/track_velocity.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The lower of a speed that was asked for, where 0 means any, and of what the ship can hold with some to
/// spare.
double cruising_speed(const ShipModel& ship, double asked, double limit) {
  constexpr double top_speed_share = 0.8;
  const double most = std::min(limit, speed_limit(ship, {}, ship.heading) * top_speed_share);
  return asked > 0 ? std::min(asked, most) : most;
}

/// Reynolds's three rules, over the neighbours. Nearer ones count for more.
struct FlockView {
  Vec3 centre;      ///< Cohesion: the offset to their mean position.
  Vec3 velocity;    ///< Alignment: their mean velocity.
  Vec3 separation;  ///< The sum of the moves that would put each at the spacing.
};

FlockView view_flock(const Tick& tick, std::span<const Obstacle> neighbours, double spacing) {
  const ShipModel& ship = tick.ship;
  FlockView view{.velocity = ship.craft.velocity};
  double total_weight = 1;  // The ship itself.
  for (const Obstacle& neighbour : neighbours) {
    if (!all_valid(neighbour.position, neighbour.velocity)) continue;
    const Vec3 offset = ship.offset_to(tick.ahead({neighbour.position, neighbour.velocity}).position);
    const double distance = length(offset);
    const double weight = 1 / (1 + distance / (2 * spacing));
    total_weight += weight;
    view.centre += offset * weight;
    view.velocity += neighbour.velocity * weight;
    view.separation -= unit(offset) * std::max(spacing - distance, 0.0);
  }
  return {view.centre / total_weight, view.velocity / total_weight, view.separation};
}

}  // namespace
}  // namespace pilot_detail

// The course turns by smooth noise. As the edge comes near, that gives way to a hard turn towards the centre.
Manoeuvre wander(const Craft& craft, Vec3 centre, PilotMemory& memory, double dt,
                 const WanderSettings& settings) {
  using namespace pilot_detail;
  // Of the spare thrust: for the random turns, as a standard deviation, and for turning back.
  constexpr double random_share = 0.15;
  constexpr double return_share = 0.6;
  constexpr double turn_range_share = 0.3;   // The most of the range that a turn back may take.
  constexpr double min_curve_responses = 5;  // Response times for which a curve lasts.
  if (!is_valid_craft(craft, dt) || !is_valid(centre) || !all_positive(settings.range) ||
      !all_non_negative(settings.speed))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const ShipModel& ship = tick.ship;
  const double response = steering_response(ship);
  const double thrust = net_thrust(ship.craft);
  // A quarter turn goes forward by speed^2 / acceleration, as a stop at half of that acceleration does.
  const double speed = cruising_speed(
      ship, settings.speed,
      stopping_speed(settings.range * turn_range_share, 2 * response, thrust * return_share / 2, 0));
  // The course turns by at most about a radian in two response times, so that the engine can follow it.
  const double turning = std::min(thrust * return_share, speed / (2 * response));
  const double turn_distance = speed * (speed / turning + response);

  const bool is_under_way = length(ship.craft.velocity) > speed / 4;
  const Vec3 course = is_under_way ? unit(ship.craft.velocity, ship.heading) : ship.heading;
  const double curve_time = std::max(min_curve_responses * response, 2 * speed / turning);
  const Vec2 noise = smooth_noise(settings.seed, tick.step_time() / curve_time);
  const Vec3 left = any_across(course, ship.plane_normal);
  const Vec3 random_turn = (left * noise.x + cross(course, left) * noise.y) * (random_share / return_share);

  const Vec3 to_centre = ship.offset_to(centre);
  const double reach = length(course * turn_distance - to_centre) + turn_distance;
  const double outward = std::clamp(1 - dot(course, unit(to_centre)), 0.0, 1.0);
  const double urgency = std::clamp(2 * (reach - settings.range) / turn_distance + 1, 0.0, 1.0);
  const Vec3 turn_back = unit(across(to_centre, course), left) * std::sqrt(outward);
  const Vec3 turn = random_turn * (1 - urgency) + turn_back * urgency;
  return tick.finish(track_velocity(ship, course * speed, turn * turning));
}

Manoeuvre flock(const Craft& craft, const Obstacle* neighbours, int32_t neighbour_count, PilotMemory& memory,
                double dt, const FlockSettings& settings) {
  using namespace pilot_detail;
  constexpr double cohesion_weight =
      0.25;  // Against separation. More packs the flock tighter than its spacing.
  constexpr double heading_weight = 0.3;  // Against the flock's own course. More turns it sooner.
  // A position loop round a velocity loop of time T is critically damped at a time of 4 T.
  constexpr double position_responses = 4;
  if (!is_valid_craft(craft, dt) || !is_valid_array(neighbours, neighbour_count) ||
      !all_positive(settings.spacing) || !all_non_negative(settings.speed) || !is_valid(settings.heading))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const ShipModel& ship = tick.ship;
  const double natural_speed = std::sqrt(net_thrust(ship.craft) * settings.spacing);
  const double speed = cruising_speed(ship, settings.speed, settings.speed > 0 ? max_input : natural_speed);
  const FlockView view =
      view_flock(tick, {neighbours, static_cast<std::size_t>(neighbour_count)}, settings.spacing);
  const Vec3 course = unit(view.velocity + unit(settings.heading) * (speed * heading_weight), ship.heading);
  // A large fleet that changes course does so together, no faster than it can change its mean velocity.
  const Vec3 cruise = view.velocity + clamp_length(course * speed - view.velocity, natural_speed / 2);
  const Vec3 shuffle =
      (view.centre * cohesion_weight + view.separation) / (position_responses * steering_response(ship));
  return tick.finish(
      track_velocity(ship, cruise + clamp_length(shuffle, std::min(natural_speed, speed) / 2), {}));
}

// Vector field guidance: along the circle, plus towards it as fast as the ship could stop on it.
Manoeuvre circle(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                 const CircleSettings& settings) {
  using namespace pilot_detail;
  // Of the spare thrust: to hold the circle, and to brake onto it.
  constexpr double centripetal_share = 0.5;
  constexpr double entry_share = 0.35;
  constexpr double tolerance = 0.1;  // Of the range.
  constexpr double braking_responses = 3;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(goal) || !all_positive(settings.range) ||
      !all_non_negative(settings.speed) || !is_valid(settings.axis))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const ShipModel& ship = tick.ship;
  const Goal centre = tick.ahead(goal);
  const double range = settings.range;
  const double response = steering_response(ship);
  const double thrust = net_thrust(ship.craft);
  const Vec3 from_centre = -ship.offset_to(centre.position);
  const Vec3 velocity = ship.craft.velocity - centre.velocity;

  const Vec3 present_axis = cross(unit(from_centre), unit(velocity, ship.heading));
  Vec3 axis = unit(settings.axis, unit(present_axis, any_across(unit(from_centre, ship.heading))));
  if (ship.plane_normal != Vec3{})
    axis = dot(axis, ship.plane_normal) < 0 ? -ship.plane_normal : ship.plane_normal;
  const Vec3 outward = unit(across(from_centre, axis), any_across(axis));
  const Vec3 to_circle = outward * range - from_centre;

  // The engine points at the centre, so it must go round as fast as the ship does.
  const double top_speed = cruising_speed(ship, 0, max_input);
  const double spare_speed = std::max(top_speed - length(centre.velocity), top_speed / 4);
  const double speed = cruising_speed(
      ship, settings.speed,
      std::min({std::sqrt(centripetal_share * thrust * range), range / (2 * response), spare_speed}));
  const double closing =
      std::min(stopping_speed(length(to_circle), braking_responses * response, thrust * entry_share, 0),
               speed_limit(ship, {}, ship.heading));
  const double distance = std::max(length(from_centre), range);
  const double round_speed = speed * range / distance;
  const double present_round_speed = std::min(std::fabs(dot(velocity, cross(axis, outward))), 2 * speed);
  Manoeuvre result =
      track_velocity(ship, centre.velocity + cross(axis, outward) * round_speed + unit(to_circle) * closing,
                     centre.acceleration - outward * (present_round_speed * present_round_speed / distance));
  result.arrived = length(to_circle) < tolerance * range;
  if (result.arrived) result.phase = PilotPhase::holding;
  if (length(centre.velocity) >= speed_limit(ship, {}, ship.heading)) result.status = Status::unreachable;
  return tick.finish(result);
}

}  // namespace skua
