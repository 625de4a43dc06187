// The pilot flies a rigid body in Box2D and Bullet, with each engine's own damping. The engine takes fixed
// steps under uneven frames, and the pilot runs once a frame. So a command is held for several steps, or is
// replaced before any step has used it.
#include <box2d/box2d.h>
#include <btBulletDynamicsCommon.h>
#include <gtest/gtest.h>

#include "tests/conditions/ship_game.h"

namespace skua::test {
namespace {

constexpr double ship_physics_step = 1.0 / 50;
constexpr double ship_mass = 100;
constexpr double ship_inertia = 400;

struct Damping {
  double linear;  ///< 1/s.
  double angular;
};

struct BodyState {
  Vec3 position;
  RigidBody body;
};

class Box2DShip {
 public:
  static constexpr bool is_flat = true;

  explicit Box2DShip(Damping damping) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.linearDamping = static_cast<float>(damping.linear);
    definition.angularDamping = static_cast<float>(damping.angular);
    body_ = world_.CreateBody(&definition);
    const b2MassData mass{ship_mass, {0, 0}, ship_inertia};
    body_->SetMassData(&mass);
  }

  [[nodiscard]] BodyState state() const {
    BodyState now{vec3(body_->GetPosition()), {}};
    now.body.attitude = rotation({0, 0, body_->GetAngle()});
    now.body.velocity = vec3(body_->GetLinearVelocity());
    now.body.angular_velocity = {0, 0, body_->GetAngularVelocity()};
    return now;
  }

  void step(const Effort& effort) {
    body_->ApplyForceToCenter(body_->GetWorldVector(to<b2Vec2>(vec2(effort.force))), true);
    body_->ApplyTorque(static_cast<float>(effort.torque.z), true);
    world_.Step(ship_physics_step, 1, 1);
  }

 private:
  b2World world_{{0, 0}};
  b2Body* body_;
};

class BulletShip {
 public:
  static constexpr bool is_flat = false;

  explicit BulletShip(Damping damping) {
    world_.setGravity({0, 0, 0});
    body_.setDamping(btScalar(1 - exp(-damping.linear)), btScalar(1 - exp(-damping.angular)));
    body_.setActivationState(DISABLE_DEACTIVATION);
    world_.addRigidBody(&body_);
  }

  [[nodiscard]] BodyState state() const {
    const btQuaternion q = body_.getOrientation();
    BodyState now{from(body_.getCenterOfMassPosition()), {}};
    now.body.attitude = {q.x(), q.y(), q.z(), q.w()};
    now.body.velocity = from(body_.getLinearVelocity());
    now.body.angular_velocity = from(body_.getAngularVelocity());
    return now;
  }

  void step(const Effort& effort) {
    body_.applyCentralForce(to_world(effort.force));
    body_.applyTorque(to_world(effort.torque));
    world_.stepSimulation(ship_physics_step, 0);
  }

 private:
  static Vec3 from(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
  [[nodiscard]] btVector3 to_world(Vec3 v) const {
    return body_.getWorldTransform().getBasis() * btVector3{btScalar(v.x), btScalar(v.y), btScalar(v.z)};
  }

  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btSphereShape shape_{1};
  btRigidBody body_{ship_mass, nullptr, &shape_, {ship_inertia, ship_inertia, ship_inertia}};
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

struct EngineCase {
  const char* name;
  double mean_frame;  ///< Seconds.
  Damping damping;
  bool drag_is_told;
  bool docks;
};

struct EngineFlight {
  bool has_finished = false;
  double time = 0;
  Restlessness restlessness;
};

template <typename Ship>
EngineFlight fly_in_engine(const EngineCase& game, uint64_t seed) {
  constexpr double berth = 24;
  Draws draws(seed);
  ShipLimits limits;
  limits.force.positive.x = ship_mass * draws.between(8, 16);  // Box2D caps a body at 2 a step.
  const double torque = ship_inertia * draws.between(2, 8);
  limits.torque.positive = limits.torque.negative =
      Ship::is_flat ? Vec3{0, 0, torque} : Vec3{1, 1, 1} * torque;
  const Goal station{.position = draws.vector(100, 400, Ship::is_flat), .radius = 20};
  const Vec3 axis = draws.direction(Ship::is_flat);

  Ship ship(game.damping);
  PilotMemory memory;
  EngineFlight flight;
  Effort effort;
  for (double owed = 0; flight.time < 120;) {
    const double dt = game.mean_frame * draws.between(0.5, 1.5);
    flight.time += dt;
    for (owed += dt; owed >= ship_physics_step; owed -= ship_physics_step) ship.step(effort);

    auto [position, body] = ship.state();
    body.mass = ship_mass;
    body.inertia = {ship_inertia, ship_inertia, ship_inertia};
    Craft craft = craft_of(body, limits, position, {1, 0, 0});
    craft.radius = 2;
    craft.drag = game.drag_is_told ? game.damping.linear : 0;
    const Manoeuvre order =
        game.docks ? dock(craft, station, axis * berth, axis, memory, dt, {.speed = 2, .distance = 1})
                   : rendezvous(craft, station, memory, dt, {.distance = 32, .speed = 1});
    effort = effort_for(body, limits, craft, order, dt);
    flight.restlessness.add(effort.force.x / limits.force.positive.x, effort.torque / torque);

    const Vec3 offset = position - station.position;
    flight.has_finished = game.docks ? length(offset - axis * berth) < 1 && length(body.velocity) < 2 &&
                                           angle_between(craft.heading, -axis) < degrees(10)
                                     : length(offset) < 32 && length(body.velocity) < 1;
    if (flight.has_finished || length(offset) < station.radius + craft.radius) break;
  }
  return flight;
}

template <typename Ship>
void expect_calm_flights(const char* engine) {
  constexpr std::size_t flights = 20;
  constexpr Damping light{0.05, 0.1};
  constexpr Damping heavy{0.3, 1};
  for (const bool docks : {false, true}) {
    for (const EngineCase& game : {EngineCase{"30 fps, heavy damping", 1.0 / 30, heavy, true, docks},
                                   EngineCase{"60 fps, light damping untold", 1.0 / 60, light, false, docks},
                                   EngineCase{"144 fps, light damping", 1.0 / 144, light, true, docks}}) {
      std::vector<double> times;
      double seconds = 0;
      double flickers = 0;
      double reversals = 0;
      for (uint64_t seed = 0; seed < flights; ++seed) {
        const EngineFlight flight = fly_in_engine<Ship>(game, seed);
        if (flight.has_finished) times.push_back(flight.time);
        seconds += flight.time;
        flickers += flight.restlessness.flickers;
        reversals += flight.restlessness.reversals;
      }
      std::printf("%-10s %zu of %zu in %4.1f s, %.2f flickers and %.2f torque reversals a second: %s, %s\n",
                  docks ? "dock" : "rendezvous", times.size(), flights, median_of(times), flickers / seconds,
                  reversals / seconds, engine, game.name);
      EXPECT_EQ(times.size(), flights) << game.name;
      EXPECT_LT(flickers / seconds, 1) << game.name;
      EXPECT_LT(reversals / seconds, 1.7) << game.name;
    }
  }
}

TEST(ShipEngines, MeetsAndDocksInBox2D) { expect_calm_flights<Box2DShip>("Box2D"); }
TEST(ShipEngines, MeetsAndDocksInBullet) { expect_calm_flights<BulletShip>("Bullet"); }

}  // namespace
}  // namespace skua::test
