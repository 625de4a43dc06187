#include "attitude/validate.h"

#include <algorithm>
#include <iterator>

#include "attitude/dynamics.h"
#include "math/validate.h"

namespace skua {
namespace attitude_detail {
namespace {

/// Sylvester's criterion: each leading minor of the tensor is positive.
bool is_valid_inertia(Vec3 diagonal, Vec3 products) {
  const auto [xx, yy, zz] = diagonal;
  const auto [xy, xz, yz] = products;
  const double determinant = xx * yy * zz + 2 * xy * xz * yz - xx * yz * yz - yy * xz * xz - zz * xy * xy;
  return all_positive(xx, yy, zz) && is_valid(products) && xx * yy > xy * xy && determinant > 0;
}

bool is_valid_envelope(const Envelope& envelope) {
  return all_non_negative(envelope.positive.x, envelope.positive.y, envelope.positive.z, envelope.negative.x,
                          envelope.negative.y, envelope.negative.z) &&
         std::all_of(std::begin(envelope.together), std::end(envelope.together),
                     [](double share) { return is_valid(share); });
}

}  // namespace
}  // namespace attitude_detail

bool is_valid_attitude(Quat attitude) {
  return is_valid(attitude) && all_positive(attitude_detail::norm(attitude));
}

bool is_valid_body(const RigidBody& body) {
  return all_positive(body.mass) && attitude_detail::is_valid_inertia(body.inertia, body.inertia_products) &&
         is_valid_attitude(body.attitude) && all_valid(body.velocity, body.angular_velocity);
}

bool is_valid_limits(const ShipLimits& limits) {
  return attitude_detail::is_valid_envelope(limits.force) &&
         attitude_detail::is_valid_envelope(limits.torque) &&
         all_non_negative(limits.turn_lag, limits.engine_lag, limits.stray_force.x, limits.stray_force.y,
                          limits.stray_force.z);
}

}  // namespace skua
