// The ways in which a real game differs from the library's model. The library is told of none of them.
#pragma once

#include <cstdint>
#include <vector>

namespace skua::sim {

struct Conditions {
  int32_t delay = 0;        ///< Steps before a command takes effect.
  double power = 1;         ///< True thrust and turn, over what the library is told.
  double frame_jitter = 0;  ///< Each step is longer or shorter by up to this fraction of it.

  // What projectiles and ships know of other bodies.
  double snapshot_interval = 0;  ///< Seconds between snapshots; 0 for one every step.
  double latency = 0;            ///< Seconds for a snapshot to arrive, on average.
  double latency_jitter = 0;     ///< Seconds more or less.
  bool dead_reckoning = false;   ///< A snapshot is carried forward to the present, and not held as it came.
  double position_noise = 0;     ///< The standard deviation on each axis.
  double velocity_noise = 0;
  bool track = false;  ///< What is seen goes through skua::track.

  [[nodiscard]] bool sees_exactly() const {
    return snapshot_interval == 0 && latency == 0 && position_noise == 0 && velocity_noise == 0 && !track;
  }
};

/// Hands each command back a number of steps later.
template <typename Command>
class CommandDelay {
 public:
  CommandDelay() = default;
  /// `idle` is what takes effect until the first command does.
  CommandDelay(int32_t steps, const Command& idle) : queue_(static_cast<std::size_t>(steps), idle) {}

  Command pass(Command command) {
    if (queue_.empty()) return command;
    std::swap(command, queue_[next_]);
    next_ = (next_ + 1) % queue_.size();
    return command;
  }

 private:
  std::vector<Command> queue_;
  std::size_t next_ = 0;
};

}  // namespace skua::sim
