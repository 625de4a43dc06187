#include "orbit/conic.h"

#include <algorithm>

namespace skua {
namespace orbit_detail {
namespace {

/// (1 - cos x) / x² and (x - sin x) / x³ for z = x², carried on to negative z, where they turn hyperbolic.
struct Stumpff {
  double second = 0;
  double third = 0;
};

Stumpff stumpff(double z) {
  int quarterings = 0;
  for (; std::fabs(z) > 0.25 && quarterings < 12; ++quarterings) z /= 4;
  constexpr auto series = [](double x, int first) {
    double sum = 1;
    for (int n = first + 12; n > first; n -= 2) sum = 1 - x * sum * (1.0 / (n * (n - 1)));
    return sum;
  };
  Stumpff result{series(z, 2) / 2, series(z, 3) / 6};
  for (; quarterings > 0; --quarterings, z *= 4) {
    const double zeroth = 1 - z * result.second;
    const double first = 1 - z * result.third;
    result = {first * first / 2, (result.second + zeroth * result.third) / 4};
  }
  return result;
}

double arcsinh_over(double x) {
  if (x < 1e-4) return 1 - x * x / 6;
  // Dividing by what the sum really holds makes up for its rounding.
  const double excess = x + x * (x / (1 + length(Vec2{1, x})));
  const double sum = 1 + excess;
  return log(sum) * (excess / (sum - 1)) / x;
}

}  // namespace

Conic conic_of(const OrbitState& state, double mu, Vec3 plane) {
  const double radius = length(state.position);
  const Vec3 outward = state.position / radius;
  const Vec3 velocity = state.velocity * std::sqrt(radius / mu);
  Vec3 spin = cross(outward, velocity);
  if (dot(spin, spin) <= 1e-28 * dot(velocity, velocity)) spin = {};
  const Vec3 normal =
      spin == Vec3{} ? cross(outward, any_across(outward, plane)) : unit(across(spin, outward));
  return {mu, normal, cross(velocity, spin) - outward, radius * dot(spin, spin),
          (2 - dot(velocity, velocity)) / radius};
}

// Kepler's equation from the periapsis, in the universal anomaly, which runs smoothly from ellipse to
// hyperbola. A rounder ellipse gives it by the direction, and a longer conic by the distance and climb.
double Conic::time_past_periapsis(const OrbitState& state) const {
  const double e = length(eccentricity);
  const double radius = length(state.position);
  const double climb = dot(state.position, state.velocity) / std::sqrt(mu);
  const double root = std::sqrt(std::fabs(inverse_axis));
  double universal = 0;
  if (e < 0.5) {
    const Vec3 axis = unit(eccentricity);
    const double sine = dot(cross(axis, state.position), normal) * std::sqrt(1 - e * e);
    universal = atan2(sine, e * radius + dot(axis, state.position)) / root;
  } else if (closed()) {
    universal = atan2(climb * root, 1 - radius * inverse_axis) / root;
  } else {
    universal = climb / e * arcsinh_over(std::fabs(climb) * root / e);
  }
  const double square = universal * universal;
  return universal * (periapsis() + e * square * stumpff(inverse_axis * square).third) / std::sqrt(mu);
}

double Conic::time_between(const OrbitState& from, const OrbitState& to) const {
  const bool circle = dot(eccentricity, eccentricity) < 1e-24;
  const double time =
      circle ? atan2(dot(cross(from.position, to.position), normal), dot(from.position, to.position)) *
                   radian_time(mu, semi_latus)
             : time_past_periapsis(to) - time_past_periapsis(from);
  return time < 0 && closed() ? time + period() : time;
}

double Conic::lowest_between(const OrbitState& from, const OrbitState& to, double time) const {
  const bool starts_falling = dot(from.position, from.velocity) < 0;
  const bool ends_rising = dot(to.position, to.velocity) > 0;
  const bool passes =
      (starts_falling && ends_rising) || (starts_falling != ends_rising && time > period() / 2);
  return passes || time >= period() ? periapsis() : std::min(length(from.position), length(to.position));
}

// In units of the starting radius and its circular speed. Time only grows with the universal anomaly, so
// Laguerre's steps can be kept within a bracket.
OrbitState propagate(const OrbitState& state, double mu, double time) {
  const double radius = length(state.position);
  const double unit_time = radian_time(mu, radius);
  const double way = time < 0 ? -1 : 1;
  const Vec3 outward = state.position / radius;
  const Vec3 velocity = state.velocity * (way * unit_time / radius);
  const double inverse_axis = 2 - dot(velocity, velocity);
  const double climb = dot(outward, velocity);
  const double root = std::sqrt(std::fabs(inverse_axis));

  double wanted = std::fabs(time) / unit_time;
  double high = max_double;
  if (inverse_axis > 0) {
    high = 2 * pi / root;
    if (wanted * inverse_axis > high) wanted = std::fmod(wanted, high / inverse_axis);
  }
  double universal = wanted < 1 ? wanted : std::max(cube_root(wanted), wanted * inverse_axis);
  if (inverse_axis < 0 && root * universal > 1)
    universal = std::min(universal, log(3 + 2 * wanted * root * root * root) / root);
  if (universal >= high) universal = high / 2;

  double low = 0;
  double first = 0;
  double second = 0;
  double distance = 1;
  bool settled = false;
  for (int i = 0; i < 100; ++i) {
    const double square = universal * universal;
    const Stumpff c = stumpff(inverse_axis * square);
    const double third = square * universal * c.third;
    second = square * c.second;
    first = universal - inverse_axis * third;
    distance = 1 + climb * first + (1 - inverse_axis) * second;
    const double error = first + climb * second + third - wanted;
    if (settled || error == 0) break;
    (error < 0 ? low : high) = universal;
    const double bend = climb * (1 - inverse_axis * second) + (1 - inverse_axis) * first;
    const double step =
        5 * error / (distance + std::sqrt(std::fabs(16 * distance * distance - 20 * error * bend)));
    settled = std::fabs(step) <= 1e-7 * universal;
    universal -= step;
    if (!settled && !(universal > low && universal < high))
      universal = high < max_double ? (low + high) / 2 : 2 * low;
  }
  return {(outward * (1 - second) + velocity * (first + climb * second)) * radius,
          (velocity * (distance - second) - outward * first) * (way * radius / unit_time / distance)};
}

}  // namespace orbit_detail

OrbitElements orbit_elements(const OrbitState& state, double mu) {
  using namespace orbit_detail;
  if (!is_usable(state) || !all_positive(mu, length(state.position))) return {};
  Conic conic = conic_of(state, mu);
  // Below this the eccentricity is rounding, and its direction would spin from call to call.
  if (length(conic.eccentricity) < 1e-12) conic.eccentricity = {};
  const Vec3 outward = unit(state.position);
  const Vec3 normal = conic.normal;
  const Vec3 axis = unit(across(conic.eccentricity, normal), outward);
  const Vec3 node = length(vec2(normal)) > 1e-12 ? unit(cross({0, 0, 1}, normal)) : Vec3{1, 0, 0};
  const OrbitElements elements{conic.semi_latus > 0 ? Status::ok : Status::limited,
                               conic.periapsis(),
                               length(conic.eccentricity),
                               atan2(dot(cross(axis, outward), normal), dot(axis, outward)),
                               normal,
                               axis,
                               conic.closed(),
                               conic.closed() ? conic.apoapsis() : 0,
                               conic.closed() ? conic.period() : 0,
                               -mu * conic.inverse_axis / 2,
                               conic.time_past_periapsis(state),
                               atan2(length(vec2(normal)), normal.z),
                               angle_of(vec2(node)),
                               atan2(dot(cross(node, axis), normal), dot(node, axis))};
  const double size = elements.periapsis + elements.eccentricity + elements.apoapsis + elements.period +
                      std::fabs(elements.energy) + std::fabs(elements.time_past_periapsis);
  return size < max_double ? elements : OrbitElements{};
}

Coast orbit_state(const OrbitElements& elements, double mu) {
  using namespace orbit_detail;
  if (!all_positive(mu, elements.periapsis) || !all_non_negative(elements.eccentricity) ||
      !all_valid(elements.anomaly, elements.normal, elements.periapsis_direction)) {
    return {};
  }
  const Vec3 normal = unit(elements.normal);
  const Vec3 axis = unit(across(elements.periapsis_direction, normal));
  const double cosine = cos(elements.anomaly);
  if (cross(normal, axis) == Vec3{} || !(1 + elements.eccentricity * cosine > 0)) return {};
  const Conic conic{mu, normal, axis * elements.eccentricity,
                    elements.periapsis * (1 + elements.eccentricity)};
  const OrbitState state = conic.towards(axis * cosine + cross(normal, axis) * sin(elements.anomaly));
  return is_finite(state) ? Coast{Status::ok, state} : Coast{};
}

Coast coast(const OrbitState& state, double mu, double time) {
  using namespace orbit_detail;
  if (!is_usable(state) || !all_positive(mu, length(state.position)) || !is_valid(time)) return {};
  const OrbitState end = propagate(state, mu, time);
  return is_finite(end) ? Coast{Status::ok, end, time} : Coast{Status::limited, state};
}

}  // namespace skua
