#pragma once

#include "math/validate.h"
#include "skua/evade.h"

namespace skua::evade_detail {

inline bool is_usable(const Evader& evader, const Threat* threats, int32_t threat_count) {
  return all_valid(evader.position, evader.velocity) && all_non_negative(evader.turn_rate, evader.radius) &&
         (threat_count == 0 || (threat_count > 0 && threats != nullptr));
}

/// What one threat will do to an evader that holds its course; invalid if it is not a number.
Warning warning_of(const Evader& evader, const Threat& threat, int32_t index);

/// Hits come before misses, sooner hits before later, and nearer misses before wider.
inline bool matters_more(const Warning& a, const Warning& b) {
  if (a.status != b.status) return a.status < b.status;
  return a.status == Status::ok ? a.time < b.time : a.gap < b.gap;
}

}  // namespace skua::evade_detail
