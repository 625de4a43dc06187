// Ranking threats by what they will do to an evader that holds its course.
#pragma once

#include "math/validate.h"
#include "skua/evade.h"

namespace skua::evade_detail {

inline bool is_valid_evader(const Evader& evader) {
  return all_valid(evader.position, evader.velocity) && all_non_negative(evader.turn_rate, evader.radius);
}

inline bool is_valid_threat(const Threat& threat) {
  return all_valid(threat.position, threat.velocity) &&
         all_non_negative(threat.turn_rate, threat.radius, threat.time_left);
}

/// Seconds until a threat is spent, or max_input if it never is.
inline double lifetime_of(const Threat& threat) {
  return threat.time_left > 0 ? threat.time_left : max_input;
}

/// The status is ok for a hit, unreachable for a miss, and invalid for an invalid threat.
Warning assess_threat(const Evader& evader, const Threat& threat, int32_t index);

/// Hits come before misses, sooner hits before later, and nearer misses before wider. Invalid comes last.
inline bool is_more_urgent(const Warning& a, const Warning& b) {
  if (a.status != b.status) return a.status < b.status;
  return a.status == Status::ok ? a.time < b.time : a.gap < b.gap;
}

}  // namespace skua::evade_detail
