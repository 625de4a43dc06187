// Bodies that follow a script and feel no force: targets, decoys, obstacles and planets.
#pragma once

#include <memory>
#include <vector>

#include "sim/world.h"

namespace skua::sim {

struct TrackPoint {
  double time = 0;
  Vec3 position;
};

/// From its time on: shares, from -1 to 1, of the turn rate about the axis and towards it.
struct HelmOrder {
  double time = 0;
  double turn = 0;
  double climb = 0;
};

struct Motion {
  enum class Kind { straight, track, circle, zigzag, jink, swing, helm, dodge };

  Kind kind = Kind::straight;
  Vec3 acceleration;                                     ///< straight
  std::shared_ptr<const std::vector<TrackPoint>> track;  ///< track: in order of time, at least one
  double high_speed = 0;                                 ///< track: the speed that a tenth of its rows exceed
  double turn_rate = 0;                                  ///< Radians a second.
  Vec3 axis;                                             ///< Of the turn; zero for the world's up, or z.
  double period = 4;           ///< zigzag: left and right again. jink: twice the mean time between changes.
  bool flat = true;            ///< jink, dodge: turns only about the axis.
  uint64_t seed = 0;           ///< jink
  double plan_interval = 0.2;  ///< dodge
  double depth = 0;            ///< swing: how far it goes each way along the axis
  double slope = 0;            ///< swing, helm: radians. dodge: the steepest, or 0 for any
  std::vector<HelmOrder> orders;  ///< helm: in order of time
};

struct Script {
  BodyIndex body = no_body;
  Motion motion;
  double appears = 0;              ///< Seconds.
  double lifetime = 0;             ///< Seconds after it appears; 0 for no end.
  BodyIndex dropped_by = no_body;  ///< It appears at its position counted from this body.
  bool on_call = false;  ///< It waits, after `appears`, until that body is dodging and calls for a decoy.
};

Motion motion_along(std::vector<TrackPoint> track);

/// Where a track is at a time: linear between its points, and held beyond its ends.
Vec3 track_position(const std::vector<TrackPoint>& track, double time);

std::unique_ptr<System> make_script_system(World& world);

}  // namespace skua::sim
