// Routes among several planets. Conics about the sun only suggest each burn; the path is then followed under
// every planet's pull, since a game's planets are far too heavy for conics to be patched together.
#include <optional>

#include "navigation/route.h"

namespace skua::navigation_detail {
namespace {

/// A burn that was only estimated tends to cost this share more when it is flown.
constexpr double doubt = 0.3;

struct Leg {
  Vec3 departure;
  Vec3 arrival;
};

/// The velocities that would carry a ship to a place on time, if only the sun pulled.
std::optional<Leg> sunlit_leg(const Tour& tour, const Trajectory& from, Vec3 place, double time) {
  if (tour.sun == nullptr) {
    const Vec3 velocity = (place - from.state.position) / (time - from.time);
    return Leg{velocity, velocity};
  }
  const OrbitState sun_before = planet_at(*tour.sun, from.time);
  const OrbitState sun_after = planet_at(*tour.sun, time);
  const OrbitState start = from.state - sun_before;
  const Vec3 end = place - sun_after.position;
  const Vec3 normal = conic_of(start, tour.sun->mu, unit(cross(start.position, end))).normal;
  const Transfer path = transfer({tour.sun->mu, start.position, end, time - from.time, normal});
  if (path.status != Status::ok) return {};
  return Leg{path.departures[0] + sun_before.velocity, path.arrivals[0] + sun_after.velocity};
}

OrbitState sunlit_coast(const Tour& tour, const Trajectory& from, double time) {
  if (tour.sun == nullptr) return predict_turning(from.state, {}, time - from.time);
  return planet_at(*tour.sun, time) +
         propagate(from.state - planet_at(*tour.sun, from.time), tour.sun->mu, time - from.time);
}

/// Adds a burn and two corrections, all for one place and time.
void add_leg(const Tour& tour, double time, Vec3 change, Vec3 place, double arrival, Route& route) {
  route.add({time, change, {place}, arrival});
  for (const double share : {0.3, 0.8}) route.add({time + (arrival - time) * share, {}, {place}, arrival});
  const double duration = length(change) / tour.acceleration;
  route.cost +=
      length(change) * (1 + 4 * std::max(tour.lead + duration / 2 - time, 0.0) / (duration + tour.lead));
  route.flaw += std::max(duration / (arrival - time) - 0.4, 0.0);
}

// What the other planets add to the path as it stands is taken off the goal. That is exact when no burn is
// needed, which is just where the search is heading.
Route finished(const Tour& tour, Route route, const Trajectory& from, Vec3 given, double arrival) {
  Trajectory track = from;
  if (!tour.sky->advance(track, arrival, most_route_steps)) return no_route;
  const Vec3 goal = predict_turning(tour.goal, tour.goal_turn, arrival).position;
  const auto leg = sunlit_leg(
      tour, from, goal - (track.state.position - sunlit_coast(tour, from, arrival).position), arrival);
  if (!leg) return no_route;
  const Vec3 change = leg->departure - from.state.velocity;
  add_leg(tour, from.time, given + change, goal, arrival, route);
  if (tour.sun != nullptr && tour.sun->radius > 0) {
    const OrbitState leaving =
        OrbitState{from.state.position, leg->departure} - planet_at(*tour.sun, from.time);
    const OrbitState arriving = OrbitState{goal, leg->arrival} - planet_at(*tour.sun, arrival);
    const double lowest =
        conic_of(leaving, tour.sun->mu).min_radius_between(leaving, arriving, arrival - from.time);
    route.flaw += std::max(1 - lowest / tour.sun->radius, 0.0);
  }
  route.flaw += std::max(tour.least_height - track.min_radius_ratio, 0.0);
  route.cost += tour.time_price * arrival + doubt * length(change);
  route.end_time = arrival;
  return route;
}

double share_of_rest(const Tour& tour, double from, double gene) {
  return from + (tour.deadline - from) * (0.02 + 0.98 * gene);
}

struct Schedule {
  double departure = 0;
  double meeting = 0;
  double arrival = 0;
};

Schedule schedule_of(const Tour& tour, const Genes& genes) {
  const double departure = tour.lead + (tour.deadline - tour.lead) * 0.6 * genes[0];
  const double meeting = share_of_rest(tour, departure, 0.8 * genes[1] * genes[1]);
  return {departure, meeting, share_of_rest(tour, meeting, 1 - genes[2] * genes[2])};
}

/// A fly-by as conics: the velocities with which it leaves, and with which it comes to and goes from the
/// planet.
struct Bend {
  Vec3 change;
  Vec3 coming;
  Vec3 going;
};

std::optional<Bend> bend_of(const Tour& tour, const Trajectory& from, const Schedule& schedule) {
  const OrbitState planet = planet_at(*tour.swing, schedule.meeting);
  const auto first = sunlit_leg(tour, from, planet.position, schedule.meeting);
  if (!first) return {};
  const Vec3 goal = predict_turning(tour.goal, tour.goal_turn, schedule.arrival).position;
  const auto second =
      sunlit_leg(tour, {{planet.position, first->arrival}, schedule.meeting}, goal, schedule.arrival);
  if (!second) return {};
  return Bend{first->departure - from.state.velocity, first->arrival - planet.velocity,
              second->departure - planet.velocity};
}

/// The most that the planet can turn a path of this speed, passing no lower than it may.
double greatest_turn(const Tour& tour, double speed) {
  const double eccentricity =
      1 + 1.1 * tour.least_height * tour.swing->radius * speed * speed / tour.swing->mu;
  return 2 * atan2(1, std::sqrt(eccentricity * eccentricity - 1));
}

}  // namespace

Route flyby_sketch(const Tour& tour, const Genes& genes) {
  const Schedule schedule = schedule_of(tour, genes);
  const auto bend =
      bend_of(tour, {sunlit_coast(tour, {tour.start}, schedule.departure), schedule.departure}, schedule);
  if (!bend) return no_route;
  const double speed = length(bend->coming);
  const double unturned =
      std::max(angle_between(bend->coming, bend->going) - greatest_turn(tour, speed), 0.0);
  const double mismatch = length(direction_at(unturned) * speed - Vec2{length(bend->going), 0});
  return {.cost = length(bend->change) + (1 + doubt) * mismatch + tour.time_price * schedule.arrival};
}

Route flyby_route(const Tour& tour, const Genes* sketch, const Genes& genes) {
  const Vec3 from_sun = tour.sun != nullptr ? tour.start.position - tour.sun->position : Vec3{};
  const double pace = tour.sun != nullptr ? dynamical_time(tour.sun->mu, length(from_sun)) : tour.deadline;
  const auto near_sketch = [&](std::size_t index, double width, double gene) {
    return sketch == nullptr ? gene : std::clamp((*sketch)[index] + width * (2 * gene - 1), 0.0, 1.0);
  };
  const Schedule schedule =
      schedule_of(tour, {near_sketch(0, std::min(0.8 * pace / tour.deadline, 0.1), genes[0]),
                         near_sketch(1, 0.08, genes[1]), near_sketch(2, 0.3, genes[3])});
  const auto [departure, meeting, arrival] = schedule;
  Trajectory track{tour.start};
  if (!tour.sky->advance(track, departure, most_route_steps)) return no_route;
  const auto bend = bend_of(tour, track, schedule);
  if (!bend) return no_route;

  // Aim to pass on the side away from the turn, about as wide as makes that turn; with no sketch, on either
  // side.
  const Planet& swing = *tour.swing;
  const OrbitState planet = planet_at(swing, meeting);
  const double speed = length(bend->coming);
  const Vec3 way = unit(bend->coming);
  const Vec3 side = unit(across(bend->going, way), any_across(way));
  const Vec3 above = cross(way, side);
  const Vec2 half_turn =
      direction_at(std::min(angle_between(bend->coming, bend->going), greatest_turn(tour, speed)) / 2);
  const double width =
      std::min(swing.mu / speed / speed * (sketch != nullptr ? half_turn.x / half_turn.y : 2.5) +
                   (sketch != nullptr ? 0 : 3 * swing.radius),
               length(planet.position - track.state.position) / 3);
  const bool flat = std::fabs(dot(above, unit(planet.velocity))) +
                        std::fabs(dot(above, unit(track.state.position - planet.position))) <
                    1e-9;
  const Vec3 offset =
      (above * (flat ? 0 : genes[5] - 0.5) - side * (sketch != nullptr ? 2 * genes[2] : 4 * genes[2] - 2)) *
      width;
  const auto leg = sunlit_leg(tour, track, planet.position + offset, meeting);
  if (!leg) return no_route;

  const Vec3 change = leg->departure - track.state.velocity;
  track.state.velocity = leg->departure;

  // The first leg is aimed at where the path really comes nearest. A place beyond that would be reached by
  // many different bends, and could not be steered for.
  const double second_burn = meeting + (arrival - meeting) * (0.1 + 0.6 * genes[4]);
  Trajectory nearest;
  double least = max_double;
  while (track.time < second_burn) {
    if (track.steps >= most_route_steps || !tour.sky->step(track, second_burn)) return no_route;
    if (const double distance = length(track.state.position - planet_at(swing, track.time).position);
        distance < least) {
      least = distance;
      nearest = track;
    }
  }
  Route route;
  add_leg(tour, departure, change, nearest.state.position, nearest.time, route);
  // The bend magnifies every error, which is cheapest to mend soon after it.
  if (nearest.time < second_burn)
    route.add({nearest.time + 0.2 * (second_burn - nearest.time), {}, {track.state.position}, second_burn});
  return finished(tour, route, track, {}, arrival);
}

Route direct_route(const Tour& tour, const Genes& genes) {
  const double departure = tour.lead + (tour.deadline - tour.lead) * 0.8 * genes[0];
  const double arrival = share_of_rest(tour, departure, genes[1]);
  Trajectory track{tour.start};
  if (!tour.sky->advance(track, departure, most_route_steps)) return no_route;
  const auto leg =
      sunlit_leg(tour, track, predict_turning(tour.goal, tour.goal_turn, arrival).position, arrival);
  if (!leg) return no_route;
  const Vec3 change = leg->departure - track.state.velocity;
  track.state.velocity = leg->departure;
  return finished(tour, {}, track, change, arrival);
}

}  // namespace skua::navigation_detail
