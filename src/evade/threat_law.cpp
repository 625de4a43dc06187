#include "evade/threat_law.h"

#include <algorithm>

#include "math/validate.h"

namespace skua::evade_detail {

bool LawObserver::recognises(const Threat& threat, double elapsed) const {
  constexpr double max_steps = 4;  // Allows for uneven frames.
  return heading_ != Vec3{} &&
         length(threat.position - position_) <= length(threat.velocity) * elapsed * max_steps;
}

bool LawObserver::is_valid() const {
  return all_valid(position_, heading_, sight_rate_, rate_squared_, turn_by_rate_, turn_squared_,
                   pursuit_evidence_);
}

void LawObserver::observe(const Evader& evader, const Threat& threat, double dt) {
  constexpr double memory_time = 3;    // Seconds in which old evidence fades.
  constexpr double saturation = 0.95;  // Of its turn rate. A turn at the limit says nothing of the gain.
  constexpr double min_lead = 0.03;    // Radians. With less, pursuit and a lead are the same.
  constexpr double on_line = 0.2;      // Of that lead.
  if (!(dt > 0)) return;
  const Vec3 offset = evader.position - threat.position;
  const Vec3 line = unit(offset);
  const Vec3 heading = unit(threat.velocity);
  const double speed = length(threat.velocity);
  if (!recognises(threat, dt) || !all_positive(speed, length(offset))) {
    *this = {};
  } else {
    const Vec3 turn = cross(heading_, heading) / dt;
    const double kept = memory_time / (memory_time + dt);
    const bool is_free = length(turn) < threat.turn_rate * saturation;
    if (is_free) {
      rate_squared_ = rate_squared_ * kept + dot(sight_rate_, sight_rate_) * dt;
      turn_by_rate_ = turn_by_rate_ * kept + dot(turn, sight_rate_) * dt;
      turn_squared_ = turn_squared_ * kept + dot(turn, turn) * dt;
    }
    const double lead = length(across(evader.velocity, line)) / speed;
    if (is_free && lead > min_lead) {
      const bool points_at_evader = length(heading - line) < lead * on_line;
      pursuit_evidence_ = points_at_evader ? pursuit_evidence_ + dt : 0;
    }
  }
  position_ = threat.position;
  heading_ = heading;
  sight_rate_ = cross(line, evader.velocity - threat.velocity) / std::max(length(offset), 1 / max_input);
  if (!is_valid()) *this = {};
}

ThreatLaw LawObserver::law() const {
  constexpr double min_explained = 0.9;  // Of the turn's mean square.
  constexpr double min_gain = 1.5;       // Pursuit turns at the line's own rate, a gain of 1.
  constexpr double max_gain = 12;        // Beyond this, it is as good as a lead.
  constexpr double min_pursuit_time = 0.15;
  if (rate_squared_ > 0 && turn_by_rate_ * turn_by_rate_ > min_explained * rate_squared_ * turn_squared_) {
    const double gain = turn_by_rate_ / rate_squared_;
    if (gain > min_gain && gain < max_gain) return {ThreatLaw::Kind::navigation, gain};
  }
  return {pursuit_evidence_ > min_pursuit_time ? ThreatLaw::Kind::pursuit : ThreatLaw::Kind::lead};
}

}  // namespace skua::evade_detail
