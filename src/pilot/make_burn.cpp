// make_burn(): turn to a change of velocity, and make it.
#include "pilot/ship_model.h"

namespace skua {

Manoeuvre make_burn(const Craft& craft, Vec3 change, double dt) {
  if (!is_valid_craft(craft, dt) || !is_valid(change)) return invalid_manoeuvre(craft);
  const pilot_detail::ShipModel ship(craft, dt);
  const double size = length(change);
  Manoeuvre result = size > 0 ? ship.burn(ship.thrust_for(change), size) : ship.coast();
  if (size == 0) {
    result.arrived = true;
  } else if (craft.acceleration == 0) {
    result.status = Status::unreachable;
  } else {
    result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
    result.first_burn = {ship.time_to_face(unit(change)), size / craft.acceleration, change};
    result.time_to_go = result.first_burn.start + result.first_burn.duration;
  }
  return sanitise_manoeuvre(craft, result);
}

}  // namespace skua
