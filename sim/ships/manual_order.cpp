#include "sim/ships/manual_order.h"

#include <algorithm>

#include "sim/ships/vessel.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

Manoeuvre fly_by_hand(const Craft& craft, const ManualControls& controls, double dt) {
  double rate = controls.turn * craft.turn_rate;
  if (craft.turn_acceleration > 0) {
    const double present = dot(craft.angular_velocity, craft.up);
    rate = std::clamp(rate, present - craft.turn_acceleration * dt, present + craft.turn_acceleration * dt);
  }
  const Vec3 heading = unit(craft.heading * cos(rate * dt) + cross(craft.up, craft.heading) * sin(rate * dt));
  const double engine = controls.throttle < 0 ? craft.reverse_acceleration : craft.acceleration;
  return {.phase = controls.throttle != 0 ? PilotPhase::boosting : PilotPhase::coasting,
          .facing = heading,
          .up = craft.up,
          .heading = heading,
          .angular_velocity = craft.up * rate,
          .throttle = controls.throttle,
          .thrust = heading * (controls.throttle * engine)};
}

}  // namespace

Order manual_order(const ManualControls& controls) {
  return [=](World& world, Vessel& vessel) {
    vessel.avoids = false;
    vessel.fires = controls.fire;
    return fly_by_hand(vessel.craft, controls, world.step());
  };
}

}  // namespace skua::sim
