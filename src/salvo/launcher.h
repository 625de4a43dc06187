// What a launcher fires, and on which bearings it may. A volley is all that leaves it on one bearing: one
// torpedo, or a whole fan.
#pragma once

#include "salvo/hit_test.h"

namespace skua::salvo_detail {

inline RunningTorpedo torpedo_from(const Launcher& launcher, double angle) {
  return {launcher.position, angle, launcher.speed, launcher.range, launcher.arming_distance};
}

inline int32_t volley_size(const Launcher& launcher) { return launcher.fan > 0 ? launcher.torpedoes : 1; }

/// The angle from a volley's bearing to one of its torpedoes.
inline double fan_offset(const Launcher& launcher, int32_t index) {
  return launcher.fan * (index - (volley_size(launcher) - 1) / 2.0);
}

/// Writes the shots of the volley whose middle is `centre`, and returns how many there are.
int32_t write_volley(const Battle& battle, const SalvoShot& centre, std::span<SalvoShot> shots);

/// The bearing within the launcher's arcs that is nearest to an angle.
double clamp_to_arcs(const Launcher& launcher, double angle);

/// Whether a torpedo, armed or not, comes within `clearance` of a friend that holds its course and speed.
bool endangers_friend(const Battle& battle, const Clock& clock, const RunningTorpedo& torpedo,
                      double clearance);

/// Whether no torpedo of a volley endangers a friend.
bool is_safe_volley(const Battle& battle, const Clock& clock, const Launcher& launcher, double angle,
                    double clearance);

}  // namespace skua::salvo_detail
