#include "sim/ships/thruster_body.h"

#include "skua/vector.h"

namespace skua::sim {
namespace {

struct InertiaTensor {
  Vec3 x;
  Vec3 y;
  Vec3 z;

  explicit InertiaTensor(const RigidBody& body)
      : x{body.inertia.x, body.inertia_products.x, body.inertia_products.y},
        y{body.inertia_products.x, body.inertia.y, body.inertia_products.z},
        z{body.inertia_products.y, body.inertia_products.z, body.inertia.z} {}

  [[nodiscard]] Vec3 times(Vec3 v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
  [[nodiscard]] Vec3 inverse_times(Vec3 v) const {
    return (cross(y, z) * v.x + cross(z, x) * v.y + cross(x, y) * v.z) / dot(x, cross(y, z));
  }
};

/// AllocationMode::dot takes stick values: a fraction of the limit on each axis.
Vec3 as_stick(const Envelope& envelope, Vec3 wanted) {
  const auto share = [](double part, double positive, double negative) {
    const double limit = part > 0 ? positive : negative;
    return limit > 0 ? part / limit : 0;
  };
  return {share(wanted.x, envelope.positive.x, envelope.negative.x),
          share(wanted.y, envelope.positive.y, envelope.negative.y),
          share(wanted.z, envelope.positive.z, envelope.negative.z)};
}

/// Turns a body under a torque in its own axes, by the midpoint method on its angular momentum in world axes.
/// Returns its attitude at the middle of the step.
Quat integrate_rotation(RigidBody& body, Vec3 torque, double dt) {
  const InertiaTensor inertia(body);
  const auto spin_of = [&](Quat attitude, Vec3 momentum) {
    return rotate(attitude, inertia.inverse_times(rotate(inverse(attitude), momentum)));
  };
  const Vec3 momentum =
      rotate(body.attitude, inertia.times(rotate(inverse(body.attitude), body.angular_velocity)));
  const Quat midway = rotation(body.angular_velocity * (dt / 2)) * body.attitude;
  const Vec3 impulse = rotate(midway, torque) * dt;
  const Quat turned = rotation(spin_of(midway, momentum + impulse / 2) * dt) * body.attitude;
  const double norm = length(Vec2{length(vec3(turned)), turned.w});
  const Quat attitude{turned.x / norm, turned.y / norm, turned.z / norm, turned.w / norm};
  const Vec3 spin = spin_of(attitude, momentum + impulse);
  if (length(spin) < max_ship_speed) {
    body.attitude = attitude;
    body.angular_velocity = spin;
  }
  return midway;
}

}  // namespace

ThrusterBody::ThrusterBody(Hull initial_hull, Quat attitude, Vec3 angular_velocity)
    : hull(std::move(initial_hull)), firings(hull.thrusters.size()), scratch_(hull.scratch()) {
  hull.body.attitude = attitude;
  hull.body.angular_velocity = angular_velocity;
  update_limits();
}

void ThrusterBody::update_limits() {
  limits = measure_limits(hull.layout(), scratch_.data(), static_cast<int32_t>(scratch_.size()));
}

void ThrusterBody::take_damage(World& world, BodyIndex ship) {
  const auto failed = std::erase_if(hull.failures, [&](const Failure& failure) {
    if (failure.time > world.time() + world.step() / 2) return false;
    hull.thrusters[failure.thruster].health = failure.health;
    world.report({world.time(), "failure", ship, no_body, "thruster " + hull.names[failure.thruster]});
    return true;
  });
  if (failed > 0) update_limits();
}

Vec3 ThrusterBody::fire(const Effort& effort, double dt, double power) {
  const bool by_stick = hull.allocation.mode == AllocationMode::dot;
  allocate(hull.layout(), by_stick ? as_stick(limits.force, effort.force) : effort.force,
           by_stick ? as_stick(limits.torque, effort.torque) : effort.torque, firings.data(),
           static_cast<int32_t>(firings.size()), scratch_.data(), static_cast<int32_t>(scratch_.size()),
           memory_, dt, hull.allocation);
  Vec3 force;
  Vec3 torque;
  for (std::size_t i = 0; i < firings.size(); ++i) {
    force += firings[i].force;
    torque += cross(hull.thrusters[i].position - hull.centre, firings[i].force);
    fuel += length(firings[i].force) * hull.thrusters[i].cost * dt;
  }
  const Quat midway = integrate_rotation(hull.body, torque * power, dt);
  return rotate(midway, force * power) / hull.body.mass;
}

}  // namespace skua::sim
