// A lopsided ship flies straight in Bullet, before and after it loses a thruster, and then turns to an
// attitude.
#include <btBulletDynamicsCommon.h>
#include <skua/attitude.h>
#include <skua/thrust.h>

#include <algorithm>
#include <vector>

#include "straight_run.h"

namespace {

constexpr double mass = 240;

btVector3 to_bullet(skua::Vec3 v) {
  return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}
skua::Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

class Flight {
 public:
  explicit Flight(const std::vector<skua::Thruster>& thrusters)
      : layout{thrusters.data(), static_cast<int32_t>(thrusters.size())},
        scratch(skua::thrust_scratch_count(layout)),
        firings_(thrusters.size()) {
    world_.setGravity({0, 0, 0});
    body_.setActivationState(DISABLE_DEACTIVATION);
    world_.addRigidBody(&body_);
  }
  Flight(const Flight&) = delete;
  Flight& operator=(const Flight&) = delete;
  ~Flight() { world_.removeRigidBody(&body_); }

  void step(skua::Vec3 force, skua::Vec3 torque, skua::AllocationMode mode = {}) {
    skua::allocate(layout, force, torque, firings_.data(), layout.thruster_count, scratch.data(),
                   static_cast<int32_t>(scratch.size()), memory_, tick, {.mode = mode});
    const btMatrix3x3& turn = body_.getWorldTransform().getBasis();
    for (int32_t i = 0; i < layout.thruster_count; ++i) {
      body_.applyForce(turn * to_bullet(firings_[i].force), turn * to_bullet(layout.thrusters[i].position));
    }
    world_.stepSimulation(tick, 0);
  }

  [[nodiscard]] skua::RigidBody state() const {
    const btQuaternion q = body_.getOrientation();
    return {.mass = mass,
            .inertia = from_bullet(body_.getLocalInertia()),
            .attitude = {q.x(), q.y(), q.z(), q.w()},
            .velocity = from_bullet(body_.getLinearVelocity()),
            .angular_velocity = from_bullet(body_.getAngularVelocity())};
  }

  skua::Layout layout;
  std::vector<double> scratch;

 private:
  std::vector<skua::Firing> firings_;
  skua::AllocationMemory memory_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btBoxShape hull_{{3, 2, 1}};
  btRigidBody body_{mass, nullptr, &hull_, {400, 800, 1040}};
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

double angle_from(skua::Quat attitude, skua::Quat goal) {
  const skua::Quat change = inverse(goal) * attitude;
  return 2 * skua::atan2(length(skua::vec3(change)), std::fabs(change.w));
}

bool trial(const char* title, const std::vector<skua::Thruster>& thrusters) {
  return compare_modes(title, {thrusters.data(), static_cast<int32_t>(thrusters.size())},
                       [&](skua::AllocationMode mode) {
                         Flight flight(thrusters);
                         Run run;
                         for (int step = 0; step < ticks; ++step) {
                           flight.step({mode == skua::AllocationMode::dot ? 1.0 : 2800.0, 0, 0}, {}, mode);
                           run.worst_turn = std::max(run.worst_turn, angle_from(flight.state().attitude, {}));
                         }
                         run.forward_force = flight.state().velocity.x * mass / (ticks * tick);
                         return run;
                       });
}

bool turns_to_attitude(const std::vector<skua::Thruster>& thrusters) {
  Flight flight(thrusters);
  const skua::Quat goal = skua::rotation({0.5, -1, 2.5});
  // [turn]
  const skua::ShipLimits limits =
      skua::measure_limits(flight.layout, flight.scratch.data(), static_cast<int32_t>(flight.scratch.size()));
  for (int step = 0; step < ticks; ++step) {
    const skua::Effort effort = skua::turn_to(flight.state(), limits, goal, {}, tick);
    flight.step(effort.force, effort.torque);
  }
  // [/turn]
  const double error = skua::in_degrees(angle_from(flight.state().attitude, goal));
  std::printf("Told to turn about, it ends %.4f degrees from the mark\n", error);
  return error < 0.01;
}

}  // namespace

int main() {
  std::vector<skua::Thruster> thrusters{
      {{-3, 1.5, 0.5}, {1, 0, 0}, 1600}, {{-3, -1, 0.5}, {1, 0, 0}, 500},  {{-3, -2, -1}, {1, 0, 0}, 300},
      {{-3, 0, -1}, {1, 0, 0}, 400},     {{3, 0, 0}, {0, 1, 0}, 150, -1},  {{-2, 0, 0}, {0, 1, 0}, 150, -1},
      {{3, 0, 0}, {0, 0, 1}, 150, -1},   {{-2, 2, 0}, {0, 0, 1}, 100, -1}, {{-2, -2, 0}, {0, 0, 1}, 100, -1},
  };
  const bool whole = trial("Whole", thrusters);
  thrusters[1].health = 0;
  const bool damaged = trial("With one engine shot off", thrusters);
  return whole && damaged && turns_to_attitude(thrusters) ? 0 : 1;
}
