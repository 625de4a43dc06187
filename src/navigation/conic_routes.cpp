#include "navigation/route.h"

namespace skua::navigation_detail {
namespace {

/// A time for the first burn: within one lap, or on an open path until well past the periapsis.
double departure_time(const Setting& setting, double gene) {
  const Conic conic = conic_of(setting.start, setting.mu, setting.plane);
  const double pace = dynamical_time(setting.mu, length(setting.start.position));
  if (conic.period() < 250 * pace) return setting.lead + gene * conic.period();
  return setting.lead + gene * (2 * std::max(-conic.time_past_periapsis(setting.start), 0.0) + 2 * pace);
}

/// The shape as a conic. A free periapsis is put where the gene says, from the point of arrival.
Conic conic_for(const Setting& setting, const Shape& shape, Vec3 arrival, double gene) {
  Vec3 axis = shape.periapsis_direction;
  if (axis == Vec3{} && shape.eccentricity > 0) {
    const Vec2 turn = direction_at((2.5 * gene - 0.75) * pi);
    axis = arrival * turn.x + cross(shape.normal, arrival) * turn.y;
  }
  return {setting.mu, shape.normal, axis * shape.eccentricity, shape.semi_latus_rectum,
          (1 - shape.eccentricity * shape.eccentricity) / shape.semi_latus_rectum};
}

// Every conic through two points has the same eccentricity along their chord, so the part across it picks
// one, in closed form, and stays sound when the points are half a turn apart.
Route joined(const Setting& setting, double time, const OrbitState& from, const OrbitState& to, Vec3 normal,
             double gene) {
  const double start_radius = length(from.position);
  const double end_radius = length(to.position);
  const Vec3 chord = to.position - from.position;
  const double span = length(chord);
  const double lean = 2 * gene - 1;
  const Vec3 eccentricity = (chord * ((start_radius - end_radius) / span) +
                             cross(normal, chord) * (0.5 * lean / (1.05 - std::fabs(lean)))) /
                            span;
  const double semi_latus_rectum = start_radius + dot(eccentricity, from.position);
  if (!(semi_latus_rectum > 0)) return no_route;
  const Conic path{setting.mu, normal, eccentricity, semi_latus_rectum,
                   (1 - dot(eccentricity, eccentricity)) / semi_latus_rectum};
  const OrbitState leaving{from.position, path.state_towards(from.position / start_radius).velocity};
  const OrbitState arriving{to.position, path.state_towards(to.position / end_radius).velocity};
  const double flight = path.time_between(leaving, arriving);
  if (!(flight > 0)) return no_route;
  Route route;
  route.add({time, leaving.velocity - from.velocity, leaving});
  route.add({time + flight, to.velocity - arriving.velocity, to});
  return route;
}

/// The velocity of a given speed that lies on the way from one to another, or else is nearest to an end.
Vec3 between_at_speed(Vec3 from, Vec3 to, double speed) {
  const double start = length(from);
  const double end = length(to);
  if ((speed - start) * (speed - end) >= 0) {
    return std::fabs(speed - start) < std::fabs(speed - end) ? from * (speed / start) : to * (speed / end);
  }
  const Vec3 way = unit(to - from);
  const double along = dot(from, way);
  const double root = std::sqrt(std::max(along * along + (speed - start) * (speed + start), 0.0));
  return from + way * ((speed > start ? root : -root) - along);
}

}  // namespace

Route two_burn_route(const Setting& setting, const Shape& shape, const Genes& genes) {
  const double time = departure_time(setting, genes[0]);
  const OrbitState from = propagate(setting.start, setting.mu, time);
  const Vec3 outward = unit(from.position);
  const Vec3 level = unit(across(outward, shape.normal), any_across(shape.normal));
  const Vec2 turn = direction_at(2 * pi * (0.003 + 0.994 * genes[1]));
  const Vec3 arrival = level * turn.x + cross(shape.normal, level) * turn.y;

  const Vec3 spin = cross(outward, from.velocity);
  const Vec3 sense = length(spin) > 1e-9 * length(from.velocity) ? unit(spin) : shape.normal;
  const Vec3 square = cross(outward, arrival);
  const Vec3 normal = length(square) > 1e-9 ? unit(square) * (dot(square, sense) < 0 ? -1 : 1) : sense;
  return joined(setting, time, from, conic_for(setting, shape, arrival, genes[3]).state_towards(arrival),
                normal, genes[2]);
}

Route node_route(const Setting& setting, const Shape& shape, const Genes& genes) {
  const Conic present = conic_of(setting.start, setting.mu, setting.plane);
  const Vec3 node = unit(cross(present.normal, shape.normal)) * (genes[0] < 0.5 ? 1 : -1);
  if (node == Vec3{} || !(present.semi_latus_rectum > 0 && 1 + dot(present.eccentricity, node) > 0))
    return no_route;
  const OrbitState from = present.state_towards(node);
  const double wait = present.time_between(propagate(setting.start, setting.mu, setting.lead), from);
  if (!(wait >= 0)) return no_route;
  const Vec3 normal = rotate(rotation(turn_between(present.normal, shape.normal) * genes[1]), present.normal);
  return joined(setting, setting.lead + wait, from,
                conic_for(setting, shape, -node, genes[3]).state_towards(-node), normal, genes[2]);
}

// A lap whose period lies between those of the two orbits costs nothing: its burn is part of the last one.
Route with_phasing(const Setting& setting, const Route& route, const OrbitState& target) {
  if (route.flaw > 0) return route;
  const Impulse& last = route.at(route.count - 1);
  const Conic orbit = conic_of(target, setting.mu);
  const double period = orbit.period();
  const double radius = length(last.after.position);
  const Vec3 arriving = last.after.velocity - last.change;
  // How long after the ship the target passes this place.
  const double lag = std::remainder(orbit.time_between(target, last.after) - last.time, period);

  constexpr int most_laps = 6;
  Route best = no_route;
  double least = max_double;
  for (int laps = 1; laps <= most_laps; ++laps) {
    for (const double shift : {lag, lag - std::copysign(period, lag)}) {
      const double duration = laps * period + shift;
      const double radian = duration / laps / (2 * pi);
      const double square = setting.mu * (2 / radius - 1 / cube_root(setting.mu * radian * radian));
      if (!(square > 0)) continue;
      const OrbitState lap{last.after.position,
                           between_at_speed(arriving, last.after.velocity, std::sqrt(square))};
      const double cost = length(lap.velocity - arriving) + length(last.after.velocity - lap.velocity) +
                          setting.time_price * duration;
      if (cost >= least || conic_of(lap, setting.mu).periapsis() < setting.floor) continue;
      least = cost;
      best = route;
      --best.count;
      best.add({last.time, lap.velocity - arriving, lap});
      best.add({last.time + duration, last.after.velocity - lap.velocity, last.after});
    }
  }
  return best;
}

OrbitState Berth::at(double mu, double time) const {
  const OrbitState state = propagate(target, mu, time);
  return standoff == 0 ? state : propagate(state, mu, standoff / length(state.velocity));
}

Route meeting_route(const Setting& setting, const Berth& berth, const Genes& genes) {
  const double pace =
      dynamical_time(setting.mu, std::max(length(setting.start.position), length(berth.target.position)));
  const double time = berth.near ? setting.lead + genes[0] * pace / 4 : departure_time(setting, genes[0]);
  const double longest = berth.brief ? 0.7 : berth.near ? 3 : 16;
  const double flight = pace * longest * (0.001 + genes[1] * genes[1]);
  const int branch = berth.near ? 0 : std::max(static_cast<int>(genes[2] * 7.99) - 3, 0);
  const OrbitState from = propagate(setting.start, setting.mu, time);
  const OrbitState to = berth.at(setting.mu, time + flight);
  const Transfer paths =
      transfer({setting.mu, from.position, to.position, flight,
                conic_of(berth.target, setting.mu, setting.plane).normal, (branch + 1) / 2});
  if (paths.status != Status::ok) return no_route;
  const int path = branch > 0 ? branch % 2 : 0;
  const OrbitState leaving{from.position, paths.departures[path]};
  Route route;
  route.add({time, leaving.velocity - from.velocity, leaving});
  route.add({time + flight, to.velocity - paths.arrivals[path], to});

  if (berth.speed_limit > 0) route.cost += 20 * std::max(length(route.at(1).change) - berth.speed_limit, 0.0);
  if (berth.keep_out > 0) {
    constexpr int pieces = 6;
    Vec3 before = from.position - propagate(berth.target, setting.mu, time).position;
    for (int i = 1; i <= pieces; ++i) {
      const double gone = flight * i / pieces;
      const Vec3 after = propagate(leaving, setting.mu, gone).position -
                         propagate(berth.target, setting.mu, time + gone).position;
      const Vec3 way = after - before;
      const double nearest = length(before + way * std::clamp(-dot(before, way) / dot(way, way), 0.0, 1.0));
      route.flaw = std::max(route.flaw, 1 - nearest / berth.keep_out);
      before = after;
    }
  }
  return route;
}

Route escape_route(const Setting& setting, double speed, Vec3 direction, const Genes& genes) {
  const double time = departure_time(setting, genes[0]);
  const OrbitState from = propagate(setting.start, setting.mu, time);
  const double radius = length(from.position);
  const Vec3 outward = from.position / radius;
  Vec3 velocity = unit(from.velocity, outward) * std::sqrt(speed * speed + 2 * setting.mu / radius);
  if (!(direction == Vec3{})) {
    // Battin's velocity for the hyperbola from a point to an asymptote.
    const double mean = std::sqrt(speed * speed / 4 + setting.mu / (radius * (1 + dot(direction, outward))));
    velocity = direction * (mean + speed / 2) + outward * (mean - speed / 2);
  }
  Route route;
  route.add({time, velocity - from.velocity, {from.position, velocity}});
  if (dot(outward, velocity) < 0) {
    route.flaw = std::max(1 - conic_of(route.at(0).after, setting.mu).periapsis() / setting.floor, 0.0);
  }
  return route;
}

Route capture_route(const Setting& setting, double apoapsis) {
  Impulse burn;
  for (int pass = 0; pass < 2; ++pass) {
    const double time = setting.lead + (pass > 0 ? setting.burn_time(burn) / 2 : 0);
    const OrbitState from = propagate(setting.start, setting.mu, time);
    const double radius = length(from.position);
    const Vec3 velocity =
        unit(from.velocity) * std::sqrt(2 * setting.mu * (1 / radius - 1 / std::max(apoapsis, 2 * radius)));
    burn = {time, velocity - from.velocity, {from.position, velocity}};
  }
  return {{burn}, 1, 1, burn.time};
}

Route judged(const Setting& setting, Route route) {
  OrbitState leg = setting.start;
  double leg_start = 0;
  double free_from = setting.lead;
  for (int64_t i = 0; i < route.count; ++i) {
    const Impulse& burn = route.at(i);
    const OrbitState arriving{burn.after.position, burn.after.velocity - burn.change};
    const double lowest =
        conic_of(leg, setting.mu, setting.plane).min_radius_between(leg, arriving, burn.time - leg_start);
    route.flaw += std::max(1 - lowest / setting.floor, 0.0);
    // A burn that starts before the ship is ready is flown late, and costs more to put right.
    const double half = setting.burn_time(burn) / 2;
    const double late = std::max(free_from - (burn.time - half), 0.0);
    route.cost += length(burn.change) * (1 + 4 * late / (half + setting.turn_time + setting.lead));
    free_from = burn.time + half + setting.turn_time;
    leg = burn.after;
    leg_start = burn.time;
  }
  route.end_time = leg_start;
  route.on_conics = 1;
  route.cost += setting.time_price * route.end_time;
  return route;
}

AirPass air_pass(const Setting& setting, const Planet& planet, double apoapsis, double braking_limit,
                 const Genes& genes) {
  const double top = planet.radius + planet.air_height;
  const double deepest = planet.radius + planet.air_height / 50;
  const double periapsis = deepest + (top - deepest) * genes[0];

  // The trim is cheapest far out: at once on the way in, and otherwise at the apoapsis.
  const Conic present = conic_of(setting.start, setting.mu, setting.plane);
  const double past = present.time_past_periapsis(setting.start);
  const double time = std::max(setting.lead, past > 0 ? present.period() / 2 - past : 0);
  const OrbitState from = propagate(setting.start, setting.mu, time);
  const double radius = length(from.position);
  if (!(radius > top)) return {no_route};
  const Vec3 outward = from.position / radius;
  const double climb = dot(from.velocity, outward);
  const double ratio = radius / periapsis;
  const double onward =
      std::sqrt((climb * climb + 2 * setting.mu / radius * (ratio - 1)) / (ratio * ratio - 1));
  const OrbitState after{from.position, outward * climb + cross(present.normal, outward) * onward};

  const Planet still{{}, planet.mu,         planet.radius,    {},
                     {}, planet.air_height, planet.air_scale, planet.air_drag};
  const GravityField sky(&still, 1, 0.08);
  Trajectory track{after, time};
  const auto has_left = [&] {
    const double distance = length(track.state.position);
    return dot(track.state.position, track.state.velocity) > 0 && distance > top &&
           (track.min_radius_ratio * planet.radius < radius - (radius - top) / 2);
  };
  while (!has_left() && track.steps < most_route_steps && sky.step(track, max_double)) {
  }
  const Conic leaving = conic_of(track.state, setting.mu);
  AirPass pass{{},
               !has_left() || leaving.apoapsis() < apoapsis || track.peak_drag > braking_limit,
               track.peak_drag,
               leaving.inverse_axis};
  pass.route.add({time, after.velocity - from.velocity, after});
  pass.route.end_time = track.time;
  return pass;
}

}  // namespace skua::navigation_detail
