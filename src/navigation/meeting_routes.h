// Routes that end beside a station: anything that coasts round the same planet.
#pragma once

#include "navigation/conic_routes.h"

namespace skua::navigation_detail {

/// Where a rendezvous ends: a little ahead of the station or behind it, on the station's own orbit.
struct HoldPoint {
  enum class Range {
    far,     ///< The transfer may take laps.
    near,    ///< The final approach.
    inside,  ///< Already within the asked distance: a correction too short for gravity to bend much.
  };

  OrbitState station;
  double standoff = 0;         ///< The distance along the orbit: ahead if positive.
  double keep_out_radius = 0;  ///< The distance from the station that the route must keep; 0 not to check.
  double max_speed = 0;        ///< Of arrival, relative to the station; 0 for no limit.
  Range range = Range::far;

  [[nodiscard]] OrbitState state_at(double mu, double time) const;
  [[nodiscard]] HoldPoint on_other_side() const {
    return {station, -standoff, keep_out_radius, max_speed, range};
  }
};

/// A Lambert transfer straight to a hold point. The parameters are the departure time, the time of flight
/// and, from far away, the number of revolutions.
Route lambert_route(const ConicProblem& problem, const HoldPoint& hold, const Parameters& parameters);

/// Takes a route whose last burn is onto the target's orbit, and splits that burn in two. Between the halves
/// the ship flies whole laps of a phasing orbit, whose period brings it back just as the target arrives.
Route add_phasing_laps(const ConicProblem& problem, const Route& route, const OrbitState& target);

}  // namespace skua::navigation_detail
