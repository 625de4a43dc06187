#pragma once

#include <deque>

#include "sim/body.h"
#include "skua/track.h"

namespace skua::sim {

class World;

/// What the others know of one body under the scenario's conditions: its snapshots, their noise, and its
/// track.
class Observer {
 public:
  struct Snapshot {
    double sent = 0;
    double arrives = 0;
    Vec3 position;
    Vec3 velocity;
    Vec3 acceleration;
  };

  Observer(const World& world, BodyIndex index);

  /// The body with its position, velocity and acceleration as they appear in this step.
  const Body& view(const World& world);
  /// The last one to have arrived.
  [[nodiscard]] const Snapshot& latest() const { return latest_; }

 private:
  Snapshot take_snapshot(const World& world);
  Vec3 noise(const World& world, double deviation);

  BodyIndex index_;
  Random random_;
  std::deque<Snapshot> in_transit_;
  Snapshot latest_;
  double next_snapshot_ = 0;
  TrackMemory track_memory_;
  Body view_;
  double view_time_ = -1;
};

}  // namespace skua::sim
