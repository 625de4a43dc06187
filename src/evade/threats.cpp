#include "evade/threats.h"

#include <algorithm>

#include "skua/homing.h"
#include "skua/spatial.h"
#include "skua/vector.h"

namespace skua {
namespace evade_detail {

Warning warning_of(const Evader& evader, const Threat& threat, int32_t index) {
  if (!all_valid(threat.position, threat.velocity) ||
      !all_non_negative(threat.turn_rate, threat.radius, threat.time_left)) {
    return {Status::invalid};
  }
  const double reach = evader.radius + threat.radius;
  const double life = threat.time_left > 0 ? threat.time_left : max_input;
  const Touch touch = first_touch({threat.position, threat.velocity, threat.radius},
                                  {evader.position, evader.velocity, evader.radius}, life);
  if (touch.status == Status::ok) return {Status::ok, index, touch.time};
  const double speed = length(threat.velocity);
  if (threat.turn_rate > 0) {
    HomingMemory fresh;
    const Steer steer = home({threat.position, threat.velocity, speed, threat.turn_rate},
                             {evader.position, evader.velocity, reach}, fresh, 0);
    const double time = std::max(steer.time_to_go - reach / speed, 0.0);
    if (steer.status <= Status::limited && time <= life) return {Status::ok, index, time};
  }
  const Vec3 offset = evader.position - threat.position;
  const Vec3 closing = threat.velocity - evader.velocity;
  const double run = std::clamp(dot(offset, unit(closing)), 0.0, length(closing) * life);
  return {Status::unreachable, index, run > 0 ? std::min(run / length(closing), life) : 0,
          std::max(length(offset - unit(closing) * run) - reach, 0.0)};
}

}  // namespace evade_detail

Warning first_threat(const Evader& evader, const Threat* threats, int32_t threat_count) {
  using namespace evade_detail;
  if (!is_usable(evader, threats, threat_count)) return {Status::invalid};
  Warning first{Status::invalid};
  for (int32_t i = 0; i < threat_count; ++i) {
    const Warning warning = warning_of(evader, threats[i], i);
    if (matters_more(warning, first)) first = warning;
  }
  return first.threat >= 0 ? first : Warning{Status::unreachable};
}

}  // namespace skua
