#include "sim/ships/frame.h"

#include "skua/vector.h"

namespace skua::sim {
namespace {

struct Tensor {
  Vec3 x;
  Vec3 y;
  Vec3 z;

  explicit Tensor(const RigidBody& body)
      : x{body.inertia.x, body.inertia_products.x, body.inertia_products.y},
        y{body.inertia_products.x, body.inertia.y, body.inertia_products.z},
        z{body.inertia_products.y, body.inertia_products.z, body.inertia.z} {}

  [[nodiscard]] Vec3 times(Vec3 v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
  [[nodiscard]] Vec3 divide(Vec3 v) const {
    return (cross(y, z) * v.x + cross(z, x) * v.y + cross(x, y) * v.z) / dot(x, cross(y, z));
  }
};

/// `dot` is asked as a stick asks: in shares of the most along each axis.
Vec3 as_stick(const Envelope& envelope, Vec3 wanted) {
  const auto share = [](double part, double positive, double negative) {
    const double limit = part > 0 ? positive : negative;
    return limit > 0 ? part / limit : 0;
  };
  return {share(wanted.x, envelope.positive.x, envelope.negative.x),
          share(wanted.y, envelope.positive.y, envelope.negative.y),
          share(wanted.z, envelope.positive.z, envelope.negative.z)};
}

}  // namespace

Frame::Frame(Hull built, Quat attitude, Vec3 spin)
    : hull(std::move(built)), firings(hull.thrusters.size()), scratch_(hull.scratch()) {
  hull.body.attitude = attitude;
  hull.body.angular_velocity = spin;
  measure();
}

void Frame::measure() {
  limits = measure_limits(hull.layout(), scratch_.data(), static_cast<int32_t>(scratch_.size()));
}

void Frame::take_damage(World& world, BodyIndex ship) {
  const auto failed = std::erase_if(hull.failures, [&](const Failure& failure) {
    if (failure.time > world.time() + world.step() / 2) return false;
    hull.thrusters[failure.thruster].health = failure.health;
    world.report({world.time(), "failure", ship, no_body, "thruster " + hull.names[failure.thruster]});
    return true;
  });
  if (failed > 0) measure();
}

Vec3 Frame::fire(const Effort& effort, double dt) {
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

  // Angular momentum is kept in the world, and the body turns at the spin that it has midway through the
  // step.
  RigidBody& body = hull.body;
  const Tensor inertia(body);
  const auto spin_of = [&](Quat attitude, Vec3 momentum) {
    return rotate(attitude, inertia.divide(rotate(inverse(attitude), momentum)));
  };
  const Vec3 momentum =
      rotate(body.attitude, inertia.times(rotate(inverse(body.attitude), body.angular_velocity)));
  const Quat midway = rotation(body.angular_velocity * (dt / 2)) * body.attitude;
  const Vec3 gained = rotate(midway, torque) * dt;
  const Quat turned = rotation(spin_of(midway, momentum + gained / 2) * dt) * body.attitude;
  const double size = length(Vec2{length(vec3(turned)), turned.w});
  const Quat attitude{turned.x / size, turned.y / size, turned.z / size, turned.w / size};
  const Vec3 spin = spin_of(attitude, momentum + gained);
  if (length(spin) < 1e100) {
    body.attitude = attitude;
    body.angular_velocity = spin;
  }
  return rotate(midway, force) / body.mass;
}

}  // namespace skua::sim
