// Missiles as rigid bodies in Box2D and Bullet, with each engine's own damping. The engine takes fixed steps
// under uneven frames, and the missile is steered once a frame, so its torque is held for however many steps
// then fall due.
#include <box2d/box2d.h>
#include <btBulletDynamicsCommon.h>
#include <gtest/gtest.h>

#include "skua/homing.h"
#include "skua/spatial.h"
#include "tests/support/draws.h"

namespace skua::test {
namespace {

constexpr double physics_step = 1.0 / 100;
constexpr double missile_speed = 50;
constexpr HomingSettings body_settings{.turn_acceleration = 12, .angular_drag = 1, .sideways_drag = 4};

/// Both bodies have a mass and an inertia of 1. Thrust along the nose balances the linear damping.
class Box2DMissile {
 public:
  Box2DMissile() {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.linearVelocity = {missile_speed, 0};
    definition.linearDamping = body_settings.sideways_drag;
    definition.angularDamping = body_settings.angular_drag;
    body_ = world_.CreateBody(&definition);
    const b2MassData mass{1, {0, 0}, 1};
    body_->SetMassData(&mass);
  }

  [[nodiscard]] Chaser chaser() const {
    return {vec3(body_->GetPosition()),       vec3(direction_at(body_->GetAngle())), missile_speed, 1.5,
            vec3(body_->GetLinearVelocity()), {0, 0, body_->GetAngularVelocity()}};
  }

  void step(Vec3 torque) {
    body_->ApplyTorque(static_cast<float>(torque.z), true);
    body_->ApplyForceToCenter(
        to<b2Vec2>(vec2(chaser().heading) * (missile_speed * body_settings.sideways_drag)), true);
    world_.Step(physics_step, 1, 1);
  }

 private:
  b2World world_{{0, 0}};
  b2Body* body_;
};

class BulletMissile {
 public:
  BulletMissile() {
    world_.setGravity({0, 0, 0});
    body_.setDamping(btScalar(1 - exp(-body_settings.sideways_drag)),
                     btScalar(1 - exp(-body_settings.angular_drag)));
    body_.setLinearVelocity({missile_speed, 0, 0});
    world_.addRigidBody(&body_);
  }

  [[nodiscard]] Chaser chaser() const {
    return {from(body_.getCenterOfMassPosition()),
            from(body_.getWorldTransform().getBasis().getColumn(0)),
            missile_speed,
            1.5,
            from(body_.getLinearVelocity()),
            from(body_.getAngularVelocity())};
  }

  void step(Vec3 torque) {
    body_.applyTorque({btScalar(torque.x), btScalar(torque.y), btScalar(torque.z)});
    body_.applyCentralForce(body_.getWorldTransform().getBasis().getColumn(0) *
                            btScalar(missile_speed * body_settings.sideways_drag));
    world_.stepSimulation(physics_step, 0);
  }

 private:
  static Vec3 from(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btSphereShape shape_{1};
  btRigidBody body_{1, nullptr, &shape_, {1, 1, 1}};
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

template <typename Missile>
bool hits_a_circling_target(uint64_t seed, bool flat) {
  Draws draws(seed);
  HomingTarget target{draws.vector(60, 250, flat), draws.vector(10, 30, flat), 2};
  const Vec3 target_turn{0, 0, draws.between(-0.8, 0.8)};
  Missile missile;
  HomingMemory memory;
  double owed = 0;
  for (double time = 0; time < 20;) {
    const double dt = draws.between(1.0 / 90, 1.0 / 30);
    const Steer steer = home(missile.chaser(), target, memory, dt, body_settings);
    time += dt;
    for (owed += dt; owed >= physics_step; owed -= physics_step) {
      const Chaser now = missile.chaser();
      if (first_touch({now.position, now.velocity}, {target.position, target.velocity, target.radius},
                      physics_step)
              .status == Status::ok)
        return true;
      missile.step(steer.angular_acceleration);
      target.position += target.velocity * physics_step;
      target.velocity = rotate(rotation(target_turn * physics_step), target.velocity);
    }
  }
  return false;
}

TEST(MissileEngines, HitsInBox2DAndBullet) {
  constexpr int flights = 40;
  int in_box2d = 0;
  int in_bullet = 0;
  for (uint64_t seed = 0; seed < flights; ++seed) {
    in_box2d += hits_a_circling_target<Box2DMissile>(seed, true) ? 1 : 0;
    in_bullet += hits_a_circling_target<BulletMissile>(seed, false) ? 1 : 0;
  }
  std::printf("rigid missiles that hit, of %d: %d in Box2D, %d in Bullet\n", flights, in_box2d, in_bullet);
  EXPECT_GE(in_box2d, flights - 2);
  EXPECT_GE(in_bullet, flights - 2);
}

}  // namespace
}  // namespace skua::test
