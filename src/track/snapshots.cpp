#include "track/snapshots.h"

#include <algorithm>

#include "math/validate.h"

namespace skua::track_detail {
namespace {

/// Seconds. The longest wait for a snapshot while their usual interval is unknown, and the least for a held
/// one.
constexpr double default_timeout = 0.5;
/// In usual intervals. Allows for a few lost packets.
constexpr double timeout_intervals = 4;
/// The weight of each new sample in the mean interval, and of one that is far shorter than the mean.
constexpr double learning_rate = 0.15;
constexpr double fast_learning_rate = 0.5;

/// Whether a position has moved by velocity x time, to within the rounding of a game that works in floats.
bool is_carried(Vec3 from, Vec3 to, Vec3 velocity, double time) {
  constexpr double float_rounding = 3e-7;
  constexpr double step_tolerance = 1e-4;
  const double tolerance = length(to) * float_rounding + length(velocity) * time * step_tolerance;
  return length(to - from - velocity * time) <= tolerance;
}

}  // namespace

void SnapshotClock::start(const Sighting& sighting, double dt) {
  steps.start(sighting.position, dt);
  last_velocity = sighting.velocity;
  age = sighting.age;
  wait = still_carrying = held_ticks = 0;
}

double SnapshotClock::timeout() const {
  return usual_interval > 0 ? usual_interval * timeout_intervals : default_timeout;
}

bool SnapshotClock::has_stalled() const {
  return held_ticks > 0 && usual_interval > 0 && wait > std::max(timeout(), default_timeout);
}

void SnapshotClock::learn_interval() {
  // One long wait, as while the target flew straight, must not pass for the interval between snapshots.
  const double interval = held_ticks > 0 ? wait : std::min(wait, timeout());
  const double rate = interval < usual_interval / timeout_intervals ? fast_learning_rate : learning_rate;
  usual_interval += (interval - usual_interval) * (usual_interval == 0 ? 1 : rate);
}

double SnapshotClock::carried_latency(const Sighting& sighting, Vec3 carried_position) const {
  const Vec3 change = sighting.velocity - last_velocity;
  const Vec3 jump = sighting.position - carried_position;
  if (!(dot(change, change) > 0)) return 0;
  const double since_midpoint = dot(jump, change) / dot(change, change);
  // A change of manoeuvre between the snapshots upsets the formula, so keep at least half the usual interval.
  const double latest = std::max(age - usual_interval / 2, 0.0);
  return std::clamp(since_midpoint - usual_interval / 2, 0.0, latest);
}

std::optional<Measurement> SnapshotClock::advance(const Sighting& sighting, double dt,
                                                  Vec3 expected_velocity) {
  const Vec3 last_position = steps.last_position;
  // The jump at a carried snapshot's arrival is not travel.
  const bool jumped = still_carrying > 0 && sighting.velocity != last_velocity;
  const Vec3 velocity = sighting.no_velocity ? expected_velocity : (sighting.velocity + last_velocity) / 2;
  const double elapsed = steps.advance(sighting.position, jumped ? Vec3{} : velocity, dt);
  age += elapsed;
  wait += elapsed;

  const bool same_velocity = sighting.velocity == last_velocity;
  const bool same = same_velocity && sighting.position == last_position;
  const bool held = same && (sighting.no_velocity || sighting.velocity != Vec3{});
  const bool carried = !held && same_velocity && !sighting.no_velocity &&
                       is_carried(last_position, sighting.position, last_velocity, elapsed);
  double new_age = sighting.age;
  if (!held && !carried) {
    learn_interval();
    if (still_carrying > 0 && sighting.age == 0)
      new_age = carried_latency(sighting, last_position + last_velocity * elapsed);
    wait = 0;
  }
  // A long frame can bring snapshots in a few ticks running, without the game having stopped carrying them.
  constexpr double max_snapshots_running = 3;
  still_carrying = carried ? max_snapshots_running : std::max(still_carrying - 1, 0.0);
  held_ticks = held ? held_ticks + 1 : 0;
  last_velocity = sighting.velocity;

  // An unchanged velocity that outlasts the wait for a snapshot is news too: the target has stopped turning.
  constexpr double overdue_intervals = 1.75;
  const bool overdue = wait > (usual_interval > 0 ? usual_interval * overdue_intervals : default_timeout);
  if (held || (carried && !overdue)) return std::nullopt;
  // A snapshot that is no newer than the last has arrived out of order.
  if (!all_positive(age - new_age)) return std::nullopt;
  const Measurement measurement{sighting.position - sighting.velocity * (new_age - sighting.age),
                                sighting.velocity, age - new_age};
  age = new_age;
  return measurement;
}

}  // namespace skua::track_detail
