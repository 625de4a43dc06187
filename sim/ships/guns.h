// Ships' fixed guns, and their shots in flight.
#pragma once

#include <map>
#include <vector>

#include "sim/world.h"
#include "skua/aim.h"

namespace skua::sim {

struct Gun {
  Shot shot;  ///< Only its speed, lifetime and inherit_share are used: it flies straight.
  double reload = 0.2;
  Vec3 direction{1, 0, 0};  ///< Unit, as (nose, left, up).
  int32_t ammunition = 0;   ///< 0 for no limit.
};

/// A shot in flight. It is too short-lived to be a body.
struct Round {
  BodyIndex shooter;
  Vec3 position;
  Vec3 velocity;
  double time_left;
};

/// Whether a fighter would attack a body: a ship or a target that is not on its team. Team 0 has no friends.
bool is_enemy(const std::vector<Body>& bodies, BodyIndex ship, BodyIndex other);

/// The seed of a ship's attack orders.
uint64_t pilot_seed(const World& world, BodyIndex ship);

class Gunfire {
 public:
  /// Fires along the gun as it points at the start of the step, if it is loaded.
  void fire(const World& world, BodyIndex shooter, const Gun& gun, Vec3 up);
  /// Flies the rounds through the step just moved. Each takes a hit point from the first body that it meets.
  void settle(World& world);

  [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }
  /// A "shots" mark, with each round's position and velocity in `points`.
  void mark(BodyIndex shooter, std::vector<Mark>& marks) const;
  void total(BodyIndex shooter, std::vector<Total>& totals) const;

 private:
  struct Record {
    double loaded_at = 0;
    int32_t shots = 0;
    int32_t hits = 0;
  };

  std::vector<Round> rounds_;
  std::map<BodyIndex, Record> records_;
};

}  // namespace skua::sim
