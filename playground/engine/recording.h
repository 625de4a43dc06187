// How a body moved in a run, in few enough numbers to print in a program.
#pragma once

#include <vector>

#include "io/documents/value.h"
#include "sim/world.h"

namespace skua::playground {

class Recording {
 public:
  /// Call it after each step, with the time at which that step began.
  void add_step(const sim::World& world, sim::BodyIndex index, double start_time);

  /// `appears` and, if it went, `gone`, in seconds; `legs`, each a time, position, velocity, angular velocity
  /// and acceleration; and the `snapshots` of it, each a time of arrival and of sending, position, velocity
  /// and acceleration.
  [[nodiscard]] io::Value value() const;

 private:
  struct Sample {
    double time;
    Vec3 position;
    Vec3 velocity;
  };
  /// A stretch flown at one rate of turn, or with one acceleration.
  struct Leg {
    Sample start;
    Vec3 angular_velocity;
    Vec3 acceleration;

    [[nodiscard]] bool passes_through(const Sample& sample) const;
  };

  void add_sample(const Sample& sample);

  std::vector<Leg> legs_;
  bool last_leg_is_fitted_ = false;
  double end_time_ = 0;
  bool is_gone_ = false;
  std::vector<std::vector<double>> snapshots_;
};

}  // namespace skua::playground
