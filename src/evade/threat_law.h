// Learns how a missile steers, from how it has turned so far.
//
// Three laws cover the missiles of most games. Pursuit points at the evader, so its nose stays on the line of
// sight. Proportional navigation turns at N times the rate w of that line, so a least-squares fit of its
// turn,
//
//   N = sum(turn . w) / sum(w . w),
//
// explains nearly all of it. Anything else is taken to lead the evader as hard as it can, which is the worst
// case.
#pragma once

#include "skua/evade.h"

namespace skua::evade_detail {

struct ThreatLaw {
  enum class Kind { lead, pursuit, navigation };
  Kind kind = Kind::lead;
  double gain = 0;  ///< N above.
};

class LawObserver {
 public:
  /// Call it once a tick with the same missile. It starts afresh if this is another one.
  void observe(const Evader& evader, const Threat& threat, double dt);
  /// Whether this is the missile that has been observed, `elapsed` seconds after the last time.
  [[nodiscard]] bool recognises(const Threat& threat, double elapsed) const;
  [[nodiscard]] ThreatLaw law() const;
  [[nodiscard]] bool is_valid() const;

 private:
  Vec3 position_;
  Vec3 heading_;     ///< Unit, or zero before the first observation.
  Vec3 sight_rate_;  ///< w above.
  // Sums over time, which fade.
  double rate_squared_ = 0;
  double turn_by_rate_ = 0;
  double turn_squared_ = 0;
  double pursuit_evidence_ = 0;  ///< Seconds for which it has pointed at the evader when a lead would not.
};

}  // namespace skua::evade_detail
