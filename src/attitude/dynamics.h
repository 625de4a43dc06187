// Rigid-body dynamics within a ship's limits. Vectors are in the body's axes, and a "spin" is an angular
// velocity.
#pragma once

#include "envelope/fit.h"
#include "skua/attitude.h"
#include "skua/vector.h"

namespace skua::attitude_detail {

inline double norm(Quat q) { return std::sqrt(dot(vec3(q), vec3(q)) + q.w * q.w); }

inline Quat normalised(Quat q) {
  const double size = norm(q);
  return {q.x / size, q.y / size, q.z / size, q.w / size};
}

inline Quat world_to_body(const RigidBody& body) { return inverse(normalised(body.attitude)); }

/// The inertia tensor times a vector.
inline Vec3 times_inertia(const RigidBody& body, Vec3 v) {
  const Vec3 products = body.inertia_products;
  return {body.inertia.x * v.x + products.x * v.y + products.y * v.z,
          products.x * v.x + body.inertia.y * v.y + products.z * v.z,
          products.y * v.x + products.z * v.y + body.inertia.z * v.z};
}

/// A force or a torque that is within an envelope.
struct Saturated {
  Vec3 value;
  Status status;  ///< ok if it is all that was wanted.
};

inline Saturated saturate(const Envelope& envelope, Vec3 wanted) {
  constexpr double rounding_share = 1e-9;
  const Vec3 given = fit_to_envelope(envelope, wanted);
  return {given, length(given - wanted) > length(wanted) * rounding_share ? Status::limited : Status::ok};
}

/// The torque that changes the spin to `wanted` in `response_time` seconds, by Euler's equation:
///
///   torque = I dw/dt + w x (I w).
///
/// The second, gyroscopic term only maintains the present spin. It is served first, with up to half of the
/// envelope, and the first term gets what is left.
inline Saturated torque_for_spin(const RigidBody& body, const Envelope& envelope, Vec3 spin, Vec3 wanted,
                                 double response_time) {
  constexpr double max_gyroscopic_share = 0.5;
  const Vec3 needed = cross(spin, times_inertia(body, spin));
  const Vec3 gyroscopic = fit_to_envelope(envelope, needed / max_gyroscopic_share) * max_gyroscopic_share;
  const double spare_share = 1 - envelope_load(envelope, gyroscopic);
  const Saturated change =
      saturate(envelope, times_inertia(body, wanted - spin) / response_time / spare_share);
  return {gyroscopic + change.value * spare_share, change.status};
}

}  // namespace skua::attitude_detail
