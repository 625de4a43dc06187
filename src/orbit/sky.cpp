#include "orbit/sky.h"

#include <algorithm>

namespace skua {
namespace orbit_detail {
namespace {

/// The share of its speed through the air that a ship loses in a unit of distance.
double air_resistance(const Planet& planet, double distance) {
  const double altitude = std::max(distance - planet.radius, 0.0);
  return altitude < planet.air_height ? planet.air_drag * exp(-altitude / air_scale_of(planet)) : 0;
}

Vec3 pull_of(const Planet& planet, const OrbitState& relative, double distance, double dt = 0) {
  // Inside the ground the pull fades to nothing at the centre, as in a solid ball.
  const double reach = std::max(distance, planet.radius);
  const Vec3 gravity = reach > 0 ? relative.position / reach * (-planet.mu / reach / reach) : Vec3{};
  if (planet.air_height == 0) return gravity;
  const Vec3 airflow = relative.velocity + gravity * (dt / 2);
  const double rate = air_resistance(planet, distance) * length(airflow);
  return gravity - airflow * (rate / (1 + rate * dt));
}

/// The time in which a ship's surroundings near one planet change markedly.
double pace_near(const Planet& planet, double distance, double speed, double fineness) {
  double time = std::min(distance / speed, planet.mu > 0 ? radian_time(planet.mu, distance) : max_double);
  if (planet.air_height > 0) {
    const double above_air = distance - planet.radius - planet.air_height;
    const double thin_layer = 8 * air_scale_of(planet) / speed;
    time = std::min(time, std::max(above_air / speed / fineness, thin_layer));
    if (above_air < 0) time = std::min(time, 2 / (air_resistance(planet, distance) * speed));
  }
  return time;
}

/// As Sky::advance, but a track whose last step ended underground is taken back to where it went in.
bool advance_to_ground(const Sky& sky, Track& track, double until) {
  constexpr int32_t most_steps = 4096;
  if (track.planet >= 0) return false;
  const bool arrived = sky.advance(track, until, most_steps);
  const std::span<const Planet> planets = sky.planets();
  for (std::size_t i = 0; i < planets.size() && track.time > 0; ++i) {
    const OrbitState relative = track.state - planet_at(planets[i], track.time);
    const double radius = planets[i].radius;
    if (!(length(relative.position) < radius)) continue;
    track.planet = static_cast<int32_t>(i);
    const Vec3 way = unit(relative.velocity);
    const double aside = length(across(relative.position, way));
    const double depth = dot(relative.position, way) + std::sqrt(radius - aside) * std::sqrt(radius + aside);
    const double back = std::min(depth / length(relative.velocity), track.time);
    const OrbitState entry{track.state.position - track.state.velocity * back,
                           track.state.velocity - sky.pull(track.state, track.time) * back};
    if (is_finite(entry)) track = {.state = entry, .time = track.time - back, .planet = track.planet};
    return false;
  }
  return arrived;
}

template <typename Point, typename Convert>
Coast predict(const OrbitState& state, const Planet* planets, int32_t planet_count, double duration,
              Point* points, int32_t point_count, const Convert& convert) {
  if (!is_usable(state) || !are_usable(planets, planet_count) || !all_non_negative(duration) ||
      point_count < 0 || (points == nullptr && point_count > 0)) {
    return {};
  }
  const Sky sky(planets, planet_count, 0.04);
  Track track{state};
  for (int32_t i = 0; i < point_count; ++i) {
    const bool arrived =
        advance_to_ground(sky, track, point_count > 1 ? duration * (i / (point_count - 1.0)) : duration);
    if (arrived && i > 0) --track.steps;
    points[i] = convert(track.state.position);
  }
  return {advance_to_ground(sky, track, duration) ? Status::ok : Status::limited, track.state, track.time,
          track.planet};
}

}  // namespace

bool are_usable(const Planet* planets, int32_t planet_count) {
  if (planet_count < 0 || planet_count > most_planets || (planets == nullptr && planet_count > 0))
    return false;
  return std::all_of(planets, planets + planet_count, [](const Planet& planet) {
    return all_valid(planet.position, planet.velocity, planet.angular_velocity) &&
           all_non_negative(planet.mu, planet.radius, planet.air_height, planet.air_scale, planet.air_drag);
  });
}

OrbitState carried(const OrbitState& state, Vec3 angular_velocity, double time) {
  if (time == 0 || angular_velocity == Vec3{})
    return {state.position + state.velocity * time, state.velocity};
  const double rate = length(angular_velocity);
  const Vec3 axis = angular_velocity / rate;
  const Vec3 ahead = across(state.velocity, axis);
  const Vec3 inward = cross(axis, ahead);
  const Vec2 half = direction_at(rate * time / 2);
  const double sine = 2 * half.x * half.y;
  const double versine = 2 * half.y * half.y;
  return {
      state.position + (state.velocity - ahead) * time + ahead * (sine / rate) + inward * (versine / rate),
      state.velocity - ahead * versine + inward * sine};
}

Vec3 Sky::pull(const OrbitState& state, double time) const {
  Vec3 sum;
  for (const Planet& planet : planets_) {
    const OrbitState relative = state - planet_at(planet, time);
    sum += pull_of(planet, relative, length(relative.position));
  }
  return sum;
}

Vec3 Sky::mean_pull(const OrbitState& state, double dt) const {
  const OrbitState midway{state.position + state.velocity * (dt / 2), state.velocity};
  Vec3 sum;
  for (const Planet& planet : planets_) {
    const OrbitState relative = midway - planet_at(planet, dt / 2);
    sum += pull_of(planet, relative, length(relative.position), dt);
  }
  return sum;
}

bool Sky::step(Track& track, double until, Vec3 thrust) const {
  const OrbitState now = track.state;
  double dt = until - track.time;
  Vec3 first = thrust;
  for (std::size_t i = 0; i < planets_.size(); ++i) {
    const Planet& planet = planets_[i];
    const OrbitState relative = now - planet_at(planet, track.time);
    const double distance = length(relative.position);
    const double speed = length(relative.velocity);
    first += pull_of(planet, relative, distance);
    if (planet.radius > 0) track.least_height = std::min(track.least_height, distance / planet.radius);
    if (distance < planet.radius) track.planet = static_cast<int32_t>(i);
    track.peak_braking = std::max(track.peak_braking, air_resistance(planet, distance) * speed * speed);
    dt = std::min(dt, fineness_ * pace_near(planet, distance, speed, fineness_));
  }
  if (track.planet >= 0) return false;

  const auto moved = [&](Vec3 velocity, Vec3 acceleration, double time) {
    return OrbitState{now.position + velocity * time, now.velocity + acceleration * time};
  };
  const OrbitState early = moved(now.velocity, first, dt / 2);
  const Vec3 second = thrust + pull(early, track.time + dt / 2);
  const OrbitState late = moved(early.velocity, second, dt / 2);
  const Vec3 third = thrust + pull(late, track.time + dt / 2);
  const OrbitState end = moved(late.velocity, third, dt);
  const Vec3 fourth = thrust + pull(end, track.time + dt);
  const OrbitState next = moved((now.velocity + (early.velocity + late.velocity) * 2 + end.velocity) / 6,
                                (first + (second + third) * 2 + fourth) / 6, dt);
  ++track.steps;
  if (!is_finite(next)) return false;
  track.state = next;
  track.time = dt == until - track.time ? until : track.time + dt;
  return true;
}

bool Sky::advance(Track& track, double until, int32_t most_steps, Vec3 thrust) const {
  while (track.time < until) {
    if (track.steps >= most_steps || !step(track, until, thrust)) return false;
  }
  return track.planet < 0;
}

FlatPlanets::FlatPlanets(const Planet2D* flat, int32_t flat_count)
    : count(flat_count <= most_planets && (flat != nullptr || flat_count == 0) ? flat_count : -1) {
  for (int32_t i = 0; i < count; ++i) {
    const Planet2D& planet = flat[i];
    planets[static_cast<std::size_t>(i)] = {
        vec3(planet.position),           planet.mu,         planet.radius,    vec3(planet.velocity),
        {0, 0, planet.angular_velocity}, planet.air_height, planet.air_scale, planet.air_drag};
  }
}

}  // namespace orbit_detail

Vec3 planet_pull(const OrbitState& state, const Planet* planets, int32_t planet_count) {
  using namespace orbit_detail;
  if (!is_usable(state) || !are_usable(planets, planet_count)) return {};
  const Vec3 pull = Sky(planets, planet_count, 0).pull(state, 0);
  return length(pull) < max_double ? pull : Vec3{};
}

Coast predict_coast(const OrbitState& state, const Planet* planets, int32_t planet_count, double duration,
                    Vec3* points, int32_t point_count) {
  return orbit_detail::predict(state, planets, planet_count, duration, points, point_count, vec3<Vec3>);
}

Coast2D predict_coast_2d(const OrbitState2D& state, const Planet2D* planets, int32_t planet_count,
                         double duration, Vec2* points, int32_t point_count) {
  using namespace orbit_detail;
  const FlatPlanets flat(planets, planet_count);
  const Coast end =
      predict(in_space(state), flat.planets.data(), flat.count, duration, points, point_count, vec2<Vec3>);
  return {end.status, in_plane(end.state), end.time, end.planet};
}

}  // namespace skua
