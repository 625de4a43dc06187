// A threat hits if its straight path does, or if it can turn and the default homing law would get it there in
// its lifetime. Otherwise it misses, by the closest approach of the two straight paths.
#include "evade/threats.h"

#include <algorithm>

#include "math/closest_approach.h"
#include "skua/homing.h"
#include "skua/spatial.h"
#include "skua/vector.h"

namespace skua {
namespace evade_detail {

Warning assess_threat(const Evader& evader, const Threat& threat, int32_t index) {
  if (!is_valid_threat(threat)) return {Status::invalid};
  const double hit_radius = evader.radius + threat.radius;
  const double lifetime = lifetime_of(threat);
  const Touch touch = first_touch({threat.position, threat.velocity, threat.radius},
                                  {evader.position, evader.velocity, evader.radius}, lifetime);
  if (touch.status == Status::ok) return {Status::ok, index, touch.time};

  if (threat.turn_rate > 0) {
    const double speed = length(threat.velocity);
    HomingMemory fresh;
    const Steer steer = home({threat.position, threat.velocity, speed, threat.turn_rate},
                             {evader.position, evader.velocity, hit_radius}, fresh, 0);
    const double time = std::max(steer.time_to_go - hit_radius / speed, 0.0);
    if (steer.status <= Status::limited && time <= lifetime) return {Status::ok, index, time};
  }

  const auto nearest =
      closest_approach(evader.position - threat.position, evader.velocity - threat.velocity, lifetime);
  return {Status::unreachable, index, nearest.time, std::max(length(nearest.offset) - hit_radius, 0.0)};
}

}  // namespace evade_detail

Warning first_threat(const Evader& evader, const Threat* threats, int32_t threat_count) {
  using namespace evade_detail;
  if (!is_valid_evader(evader) || !is_valid_array(threats, threat_count)) return {Status::invalid};
  Warning first{Status::invalid};
  for (int32_t i = 0; i < threat_count; ++i) {
    const Warning warning = assess_threat(evader, threats[i], i);
    if (is_more_urgent(warning, first)) first = warning;
  }
  return first.threat >= 0 ? first : Warning{Status::unreachable};
}

}  // namespace skua
