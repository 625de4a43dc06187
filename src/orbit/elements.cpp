// Converts between a state and the classical orbital elements.
#include "orbit/conic.h"

namespace skua {
namespace orbit_detail {
namespace {

/// A smaller eccentricity, or sine of the inclination, is only rounding. The direction of the periapsis or of
/// the node would then jump from call to call, so a fixed convention is used instead.
constexpr double min_element_size = 1e-12;

Vec3 ascending_node(Vec3 normal) {
  return length(vec2(normal)) > min_element_size ? unit(cross({0, 0, 1}, normal)) : Vec3{1, 0, 0};
}

bool has_finite_elements(const OrbitElements& elements) {
  const double sum = elements.periapsis + elements.eccentricity + elements.apoapsis + elements.period +
                     std::fabs(elements.energy) + std::fabs(elements.time_past_periapsis);
  return sum < max_double;
}

}  // namespace
}  // namespace orbit_detail

OrbitElements orbit_elements(const OrbitState& state, double mu) {
  using namespace orbit_detail;
  if (!is_valid_state(state) || !all_positive(mu, length(state.position))) return {};
  Conic conic = conic_of(state, mu);
  if (length(conic.eccentricity) < min_element_size) conic.eccentricity = {};
  const Vec3 outward = unit(state.position);
  const Vec3 normal = conic.normal;
  const Vec3 apse_line = unit(across(conic.eccentricity, normal), outward);
  const Vec3 node = ascending_node(normal);
  const OrbitElements elements{.status = conic.semi_latus_rectum > 0 ? Status::ok : Status::limited,
                               .periapsis = conic.periapsis(),
                               .eccentricity = length(conic.eccentricity),
                               .anomaly = signed_angle(apse_line, outward, normal),
                               .normal = normal,
                               .periapsis_direction = apse_line,
                               .closed = conic.closed(),
                               .apoapsis = conic.closed() ? conic.apoapsis() : 0,
                               .period = conic.closed() ? conic.period() : 0,
                               .energy = -mu * conic.inverse_axis / 2,
                               .time_past_periapsis = conic.time_past_periapsis(state),
                               .inclination = atan2(length(vec2(normal)), normal.z),
                               .node = angle_of(vec2(node)),
                               .periapsis_angle = signed_angle(node, apse_line, normal)};
  return has_finite_elements(elements) ? elements : OrbitElements{};
}

Coast orbit_state(const OrbitElements& elements, double mu) {
  using namespace orbit_detail;
  if (!all_positive(mu, elements.periapsis) || !all_non_negative(elements.eccentricity) ||
      !all_valid(elements.anomaly, elements.normal, elements.periapsis_direction)) {
    return {};
  }
  const Vec3 normal = unit(elements.normal);
  const Vec3 apse_line = unit(across(elements.periapsis_direction, normal));
  const double cosine = cos(elements.anomaly);
  const bool has_plane = !(cross(normal, apse_line) == Vec3{});
  const bool reaches_anomaly = 1 + elements.eccentricity * cosine > 0;
  if (!has_plane || !reaches_anomaly) return {};

  const Conic conic{.mu = mu,
                    .normal = normal,
                    .eccentricity = apse_line * elements.eccentricity,
                    .semi_latus_rectum = elements.periapsis * (1 + elements.eccentricity)};
  const OrbitState state =
      conic.state_towards(apse_line * cosine + cross(normal, apse_line) * sin(elements.anomaly));
  return is_finite(state) ? Coast{Status::ok, state} : Coast{};
}

}  // namespace skua
