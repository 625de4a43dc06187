// The missiles of a SkuaSwarm. A loop over thousands of them is too slow in GDScript, so they are kept here,
// in the arrays that home_batch() reads.
#pragma once

#include <skua/homing.h>

#include <span>
#include <vector>

#include "engine.h"

namespace skua::godot {

class MissileBatch {
 public:
  struct Hit {
    int32_t target;
    Vec3 point;
  };

  /// `missile` gives the position, heading, speed and turn rate. `target` indexes the list given to step().
  void launch(const Chaser& missile, int32_t target, double lifetime);
  /// Sends every missile that chases one target after another.
  void retarget(int32_t from, int32_t to);
  /// Steers and moves every missile, and removes those that hit or expire. One whose target is not in the
  /// list flies straight on.
  void step(std::span<const HomingTarget> targets, double dt, const HomingSettings& settings);
  /// Fills a MultiMesh's buffer. `forward` is the mesh's own forward axis. The MultiMesh is at `origin`, and
  /// `to_local` turns the world's axes into its own.
  void write_transforms(std::span<float> buffer, Vec3 forward, Vec3 origin, Quat to_local, bool is_2d) const;

  int32_t count() const { return static_cast<int32_t>(missiles_.size()); }
  /// Those of the last step.
  const std::vector<Hit>& hits() const { return hits_; }

 private:
  struct Missile {
    int32_t target;
    float turn_rate;
    double time_left;
  };

  void gather_targets(std::span<const HomingTarget> targets);
  bool hits_target(std::size_t index, const HomingTarget& target, double dt);
  void remove(std::size_t index);

  std::vector<Missile> missiles_;
  std::vector<HomingMemory> memories_;
  // home_batch() is fastest on packed floats.
  std::vector<Vector3> positions_, headings_;
  std::vector<float> speeds_;
  // These are written afresh in each step.
  std::vector<Vector3> target_positions_, target_velocities_, displacements_;
  std::vector<float> target_radii_, turn_rates_;
  std::vector<Hit> hits_;
};

}  // namespace skua::godot
