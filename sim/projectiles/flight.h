// A projectile in flight, and the jobs that the projectile system hands out.
#pragma once

#include <vector>

#include "sim/projectiles/projectile.h"

namespace skua::sim {

struct Flight {
  const Projectile* spec = nullptr;
  bool launched = false;
  double speed = 0;  ///< Before any curve scales it.
  Vec3 spin;
  double rests_until = 0;
  bool touching = false;  ///< Still against what it last hit, which does not count again.
  int32_t hits = 0;
  Seeking seeking{.scans_next = true};
  SeekerMemory seeker_memory;
  std::unique_ptr<FeelMemory> feel_memory;

  bool guided = false;  ///< Whether its law steers it in this step.
  Vec3 start_heading;

  [[nodiscard]] bool rests(const World& world) const { return world.time() + world.step() / 2 < rests_until; }
  [[nodiscard]] BodyIndex target() const {
    return !spec->seeker ? spec->target : seeking.target_id != 0 ? seeking.target_id - 1 : no_body;
  }
};

/// Finds bodies near a point without looking at them all.
class Neighbourhood {
 public:
  /// Takes the living bodies among some, as they are now. The grid is kept if none has moved.
  void rebuild(const World& world, const std::vector<BodyIndex>& among, double usual_radius);
  /// Every body whose hull may come within a radius of a point, now or in the step just moved.
  const std::vector<BodyIndex>& near(Vec3 centre, double radius);

 private:
  std::vector<BodyIndex> members_;
  std::vector<Vec3> points_;
  std::vector<Vec3> earlier_points_;
  std::vector<double> grid_;
  std::vector<int32_t> found_;
  std::vector<BodyIndex> result_;
  double largest_reach_ = 0;
};

/// The bodies that projectiles sense and strike.
class Surroundings {
 public:
  explicit Surroundings(const World& world);

  void before_deciding(const World& world);
  void after_moving(const World& world);

  /// What a seeker needs to be told of this tick.
  const std::vector<Contact>& contacts_for(const World& world, const Flight& flight, const Chaser& chaser);
  Terrain terrain_for(const World& world, const Flight& flight, const Chaser& chaser);

  struct Strike {
    double time;      ///< Into the step.
    BodyIndex other;  ///< no_body for the floor or ceiling.
    bool is_hit;      ///< Otherwise a crash.
  };
  /// The first thing that a projectile touched in the step just moved.
  std::optional<Strike> first_strike(const World& world, Flight& flight);

 private:
  bool in_sight(const World& world, Vec3 from, Vec3 to);

  std::vector<BodyIndex> huntable_;
  std::vector<BodyIndex> obstacles_;
  double longest_range_ = 0;
  double longest_stride_ = 0;
  bool has_seekers_ = false;
  Neighbourhood for_scans_;
  Neighbourhood for_touches_;
  Neighbourhood of_obstacles_;
  std::vector<Contact> contacts_;
  std::vector<Sphere> spheres_;
};

}  // namespace skua::sim
