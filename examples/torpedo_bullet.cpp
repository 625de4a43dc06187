// A whole torpedo as a Bullet rigid body: turned by torque, slipping sideways, and holding itself upright.
#include <btBulletDynamicsCommon.h>
#include <skua/seeker.h>
#include <skua/torpedo.h>
#include <skua/vector.h>

#include <cstdio>

namespace {

constexpr double dt = 1.0 / 60;
constexpr double speed = 25;
constexpr skua::Vec3 up{0, 1, 0};

skua::Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
btVector3 to_bullet(skua::Vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }

struct Torpedo {
  btSphereShape shape{1};
  btRigidBody body{1, nullptr, &shape, {1, 1, 1}};
  skua::SeekerMemory seeker;
  skua::HomingMemory homing;

  [[nodiscard]] skua::Vec3 axis(int index) const {
    return from_bullet(body.getWorldTransform().getBasis().getColumn(index));
  }

  void guide(const skua::Contact* contacts, int32_t contact_count) {
    const skua::Chaser chaser{from_bullet(body.getCenterOfMassPosition()),
                              axis(0),
                              speed,
                              skua::degrees(35),
                              from_bullet(body.getLinearVelocity()),
                              from_bullet(body.getAngularVelocity())};
    // [torpedo]
    const skua::HomingSettings settings{.world_up = up,
                                        .turn_acceleration = 2,
                                        .angular_drag = 1,
                                        .sideways_drag = 2,
                                        .cone = skua::degrees(70)};
    const skua::Seeking seeking = skua::seek(chaser, {.team = 1}, contacts, contact_count, seeker, dt,
                                             {.range = 250, .cone = settings.cone, .circle_axis = up});
    if (seeking.changed) homing = {};
    skua::Steer steer = seeking.phase == skua::SeekerPhase::hunting
                            ? skua::home(chaser, seeking.target, homing, dt, settings)
                            : skua::steer_by(chaser, seeking.angular_velocity, dt, settings);
    steer = skua::keep_clear_of_terrain(chaser, steer, {.has_floor = true, .floor = -90, .clearance = 2}, dt,
                                        settings);
    const skua::Upright roll = skua::hold_upright(chaser.heading, axis(1), up, 1, dt);
    // [/torpedo]
    const skua::Vec3 roll_torque =
        (roll.angular_velocity - chaser.heading * dot(chaser.angular_velocity, chaser.heading)) * 20;
    body.applyTorque(to_bullet(steer.angular_acceleration + roll_torque));
    body.applyCentralForce(to_bullet(chaser.heading * (speed * settings.sideways_drag)));
  }
};

}  // namespace

int main() {
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  Torpedo torpedo;
  btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
  world.setGravity({0, 0, 0});
  // Bullet's damping is the share lost in a whole second, not a rate.
  torpedo.body.setDamping(btScalar(1 - skua::exp(-2)), btScalar(1 - skua::exp(-1)));
  torpedo.body.setLinearVelocity({speed, 0, 0});
  torpedo.body.setCenterOfMassTransform(btTransform(btQuaternion({1, 0, 0}, 2)));
  world.addRigidBody(&torpedo.body);

  skua::Contact submarine{
      .id = 7, .team = 2, .position = {320, -70, 120}, .velocity = {-4, 0, -9}, .radius = 2};
  for (int tick = 0; tick < 30 * 60; ++tick) {
    torpedo.guide(&submarine, 1);
    world.stepSimulation(btScalar(dt), 0);
    submarine.velocity = rotate(skua::rotation(up * (0.1 * dt)), submarine.velocity);
    submarine.position += submarine.velocity * dt;
    if (length(from_bullet(torpedo.body.getCenterOfMassPosition()) - submarine.position) > submarine.radius)
      continue;
    const double bank = skua::in_degrees(angle_between(torpedo.axis(1), across(up, torpedo.axis(0))));
    std::printf("Hit after %.1f s, banked %.1f degrees\n", tick * dt, bank);
    return bank < 10 ? 0 : 1;
  }
  return 1;
}
