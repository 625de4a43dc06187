// A proportional controller with feedforward:
//
//   thrust = (wanted velocity - velocity) / response time + wanted acceleration - gravity + drag * velocity.
#include "pilot/track_velocity.h"

namespace skua::pilot_detail {

double steering_response(const ShipModel& ship) {
  constexpr double flip_share = 0.6;
  constexpr double min_ticks = 4;
  return flip_share * ship.flip_time + min_ticks * ship.dt + ship.craft.engine_lag;
}

double net_thrust(const Craft& craft) {
  return std::max(craft.acceleration - length(craft.gravity), 1 / max_input);
}

Manoeuvre track_velocity(const ShipModel& ship, Vec3 velocity, Vec3 acceleration) {
  // Of its acceleration. While it needs less thrust than this, the ship looks where it is going.
  constexpr double forward_bias = 0.02;
  constexpr double firing_cone = 0.5;  // Radians.
  const Craft& craft = ship.craft;
  const double response = steering_response(ship);
  const Vec3 error = across(velocity - craft.velocity, ship.plane_normal);
  const Vec3 turning = across(acceleration, ship.plane_normal);
  const Vec3 holding = craft.velocity * craft.drag - craft.gravity;
  const Vec3 thrust =
      clamp_length(clamp_length(error / response + turning, net_thrust(craft)) + holding, craft.acceleration);
  const Vec3 forward = unit(across(velocity, ship.plane_normal));
  Manoeuvre result =
      ship.strafes_well() && length(thrust) < ship.strafe_acceleration
          ? ship.strafe(ship.pose_for(nose_side, unit(forward, ship.heading)), thrust)
          : ship.steer(unit(thrust + forward * (craft.acceleration * forward_bias), ship.heading), thrust,
                       firing_cone);
  result.status = length(craft.gravity) < craft.acceleration ? Status::ok : Status::unreachable;
  result.phase = result.thrust == Vec3{} ? PilotPhase::coasting : PilotPhase::boosting;
  // For keep_clear(): the controller is taken to carry on for two response times.
  const Vec3 change = error + turning * (2 * response);
  result.first_burn = {0, std::max(2 * response, length(change) / net_thrust(craft)), change};
  return result;
}

}  // namespace skua::pilot_detail
