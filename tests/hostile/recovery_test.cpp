// A memory that has seen one wild number still does its job.
#include <gtest/gtest.h>

#include "skua/aim.h"
#include "skua/evade.h"
#include "skua/landing.h"
#include "skua/seeker.h"
#include "skua/thrust.h"
#include "skua/torpedo.h"
#include "skua/vector.h"
#include "tests/hostile/glitch.h"

namespace skua::test {
namespace {

/// A missile after a target that circles.
struct Hunt {
  Chaser chaser{.heading = {0, 1, 0}, .speed = 60, .turn_rate = 1.5};
  HomingTarget target{.position = {200, 30, 10}, .velocity = {0, 25, 0}, .radius = 2};
  HomingSettings settings;
  HomingMemory memory;
  double dt = 0.04;

  /// Whether it hits within half a minute. `steer` takes the tick.
  bool hits(const std::function<Steer(int)>& steer) {
    for (int tick = 0; tick * dt < 30; ++tick) {
      const Steer step = steer(tick);
      chaser.heading = step.heading;
      chaser.position += step.displacement;
      target.position += target.velocity * dt;
      target.velocity += cross({0, 0, 0.2 * dt}, target.velocity);
      if (length(target.position - chaser.position) < target.radius) return true;
    }
    return false;
  }
};

TEST(Recovery, AMissileStillHits) {
  for (const HomingLaw law : {HomingLaw::automatic, HomingLaw::intercept}) {
    expect_recovery({0, 20}, 1, [&](Glitch& glitch) {
      Hunt hunt{.settings = {.law = law}};
      return hunt.hits([&](int tick) {
        glitch.strike(tick, "home", hunt.chaser, hunt.target, hunt.memory, hunt.dt, hunt.settings);
        return home(hunt.chaser, hunt.target, hunt.memory, hunt.dt, hunt.settings);
      });
    });
  }
}

TEST(Recovery, AMissileThatSeesLateStillHits) {
  expect_recovery({0, 20}, 1, [](Glitch& glitch) {
    Hunt hunt;
    FeelSettings feel{.reaction_delay = 0.2};
    FeelMemory memory;
    return hunt.hits([&](int tick) {
      glitch.strike(tick, "apply_feel", hunt.chaser, hunt.target, memory, hunt.dt, feel);
      const Felt felt = apply_feel(hunt.chaser, hunt.target, memory, hunt.dt, feel);
      return home(felt.chaser, felt.target, hunt.memory, hunt.dt);
    });
  });
}

// Its lifetime and its fuse are left out: a tick that ends either is meant to be final.
TEST(Recovery, ASeekerStillFindsItsTarget) {
  expect_recovery({0, 20}, 1, [](Glitch& glitch) {
    Hunt hunt;
    SeekerSettings settings{.transit_time = 1};
    SeekerMemory memory;
    bool was_ended = false;
    const bool hit = hunt.hits([&](int tick) {
      Contact contact{
          .id = 1, .position = hunt.target.position, .velocity = hunt.target.velocity, .radius = 2};
      glitch.strike(tick, "seek", hunt.chaser, Launch{}, &contact, 1, memory, hunt.dt, settings);
      const Seeking seeking = seek(hunt.chaser, {}, &contact, 1, memory, hunt.dt, settings);
      was_ended = seeking.phase >= SeekerPhase::detonated;
      return seeking.phase == SeekerPhase::hunting ? home(hunt.chaser, seeking.target, hunt.memory, hunt.dt)
                                                   : steer_by(hunt.chaser, seeking.angular_velocity, hunt.dt);
    });
    return hit ||
           (was_ended && (glitch.place.ends_with("lifetime") || glitch.place.ends_with("fuse_radius")));
  });
}

TEST(Recovery, AGunnerStillFollowsATurningTarget) {
  expect_recovery({0, 20}, 1, [](Glitch& glitch) {
    Shooter shooter;
    Shot shot{.speed = 100};
    AimTarget target{.position = {100, 0, 0}, .velocity = {0, 20, 0}};
    GunnerSettings gunner{.reaction_delay = 0.3};
    AimSettings settings;
    GunnerMemory memory;
    double dt = 0.1;
    AimResult aimed;
    for (int tick = 0; tick < 40; ++tick) {
      if (tick == 30) target.velocity = -target.velocity;
      target.position += target.velocity * dt;
      glitch.strike(tick, "aim_gunner", shooter, shot, target, memory, dt, gunner, settings);
      aimed = aim_gunner(shooter, shot, target, memory, dt, gunner, settings);
    }
    return aimed.status == Status::ok &&
           length(aimed.direction - aim(shooter, shot, target).direction) < 1e-6;
  });
}

TEST(Recovery, AnEvaderStillDodges) {
  expect_recovery({0, 5}, 1, [](Glitch& glitch) {
    Evader evader{.velocity = {20, 0, 0}, .turn_rate = 1, .radius = 2};
    Threat threat{.position = {100, 900, 0}, .radius = 1};
    DodgeSettings settings;
    DodgeMemory memory;
    double dt = 0.05;
    for (int tick = 0; tick < 80; ++tick) {
      if (tick == 10) threat = {evader.position + evader.velocity * 8, evader.velocity * -2, 0, 1};
      glitch.strike(tick, "dodge", evader, &threat, 1, memory, dt, settings);
      evader.velocity = dodge(evader, &threat, 1, memory, dt, settings).velocity;
      evader.position += evader.velocity * dt;
      threat.position += threat.velocity * dt;
      if (length(threat.position - evader.position) < evader.radius + threat.radius) return false;
    }
    return true;
  });
}

/// Whether a ship arrives within a time. `order` takes the tick.
bool arrives(Craft& craft, double dt, double time, const std::function<Manoeuvre(int)>& order) {
  for (int tick = 0; tick * dt < time; ++tick) {
    const Manoeuvre manoeuvre = order(tick);
    if (manoeuvre.arrived) return true;
    craft = move_craft(craft, manoeuvre, dt);
  }
  return false;
}

TEST(Recovery, AShipStillArrives) {
  expect_recovery({0, 20}, 3, [](Glitch& glitch) {
    Craft craft{.acceleration = 10, .turn_rate = 2, .radius = 1};
    Goal goal{.position = {30, 90, 10}, .radius = 3};
    ApproachSettings settings{.distance = 8};
    PilotMemory memory;
    double dt = 0.1;
    return arrives(craft, dt, 30, [&](int tick) {
      glitch.strike(tick, "rendezvous", craft, goal, memory, dt, settings);
      return rendezvous(craft, goal, memory, dt, settings);
    });
  });
}

TEST(Recovery, AShipStillPassesARock) {
  expect_recovery({0, 20}, 3, [](Glitch& glitch) {
    Craft craft{.acceleration = 10, .turn_rate = 2, .radius = 1};
    Obstacle rock{.position = {60, 1, 0}, .radius = 10};
    AvoidSettings settings;
    PilotMemory pilot;
    AvoidMemory memory;
    double dt = 0.1;
    bool touched = false;
    const bool arrived = arrives(craft, dt, 30, [&](int tick) {
      touched = touched || length(craft.position - rock.position) < craft.radius + rock.radius;
      Manoeuvre order = arrive(craft, {120, 0, 0}, pilot, dt);
      glitch.strike(tick, "keep_clear", craft, order, &rock, 1, memory, dt, settings);
      return keep_clear(craft, order, &rock, 1, memory, dt, settings);
    });
    return arrived && !touched;
  });
}

// While it plans, while it waits for a burn, and in one.
TEST(Recovery, AShipStillReachesItsOrbit) {
  expect_recovery({0, 2, 12, 25}, 23, [](Glitch& glitch) {
    Planet planet{.mu = 1e7, .radius = 500};
    Craft craft{.position = {1000, 0, 0}, .velocity = {0, 100, 0}, .acceleration = 10, .turn_rate = 1.5};
    OrbitGoal goal{.radius = 1400};
    OrbitSettings settings{.tolerance = 0.02};
    OrbitMemory memory;
    double dt = 0.2;
    return arrives(craft, dt, 300, [&](int tick) {
      craft.gravity = gravity_for(craft, &planet, 1, dt);
      glitch.strike(tick, "enter_orbit", craft, &planet, 1, goal, memory, dt, settings);
      return enter_orbit(craft, &planet, 1, goal, memory, dt, settings);
    });
  });
}

TEST(Recovery, AShipStillLandsOnItsPad) {
  expect_recovery({0, 20}, 7, [](Glitch& glitch) {
    Craft craft{.position = {20, 80, 0},
                .heading = {0, 1, 0},
                .acceleration = 8,
                .turn_rate = 2,
                .gravity = {0, -3, 0}};
    Goal pad;
    LandingSettings settings;
    PilotMemory memory;
    double dt = 0.1;
    return arrives(craft, dt, 40,
                   [&](int tick) {
                     glitch.strike(tick, "land", craft, pad, memory, dt, settings);
                     return land(craft, pad, memory, dt, settings);
                   }) &&
           length(craft.position) <= settings.distance;
  });
}

// On its way up, while it plans, and while it brakes.
TEST(Recovery, AShipStillLaunchesAndLands) {
  expect_recovery({5, 110, 200}, 41, [](Glitch& glitch) {
    Planet planet{.mu = 2.5e6, .radius = 500};
    Craft craft{.position = {502, 0, 0}, .acceleration = 25, .turn_rate = 1.5, .radius = 2};
    OrbitGoal goal{.radius = 600};
    OrbitSettings orbit_settings{.tolerance = 0.02};
    LandingSite site{.direction = {0, -1, 0}};
    LandingSettings settings;
    OrbitMemory memory;
    double dt = 0.2;
    return arrives(craft, dt, 200, [&](int tick) {
      craft.gravity = gravity_for(craft, &planet, 1, dt);
      if (tick < 108) {
        glitch.strike(tick, "launch", craft, &planet, 1, goal, memory, dt, orbit_settings);
        Manoeuvre climb = launch(craft, &planet, 1, goal, memory, dt, orbit_settings);
        climb.arrived = false;
        return climb;
      }
      glitch.strike(tick, "land_on_planet", craft, &planet, 1, site, memory, dt, settings);
      return land_on_planet(craft, &planet, 1, site, memory, dt, settings);
    });
  });
}

TEST(Recovery, AShipThatLosesItsEngineInOrbitSaysSo) {
  const Planet planet{.mu = 1e7, .radius = 500};
  Craft craft{.position = {1000, 0, 0}, .velocity = {0, 100, 0}, .acceleration = 10, .turn_rate = 1.5};
  OrbitMemory memory;
  const auto order = [&] { return leave_orbit(craft, &planet, 1, {.speed = 20}, memory, 0.1); };
  for (int tick = 0; tick < 20; ++tick) order();
  ASSERT_GT(order().first_burn.duration, 0);
  craft.acceleration = 0;
  EXPECT_EQ(order().status, Status::unreachable);
}

TEST(Recovery, AnInvalidCraftKeepsItsFiniteNumbers) {
  const Craft moved = move_craft({.position = {1, NAN, 3}, .velocity = {4, 0, 0}, .drag = INFINITY}, {}, 1);
  EXPECT_TRUE(moved.position == (Vec3{1, 0, 3}) && moved.velocity == (Vec3{4, 0, 0}) && moved.drag == 0);
  EXPECT_EQ(move_craft_2d({.position = {1, 2}, .velocity = {NAN, 5}}, {}, 1).position.y, 2);
}

TEST(Recovery, PulsedAndSpooledThrustersStillGiveTheForce) {
  for (const bool pulses : {false, true}) {
    expect_recovery({0, 5}, 1, [&](Glitch& glitch) {
      Thruster thruster{.direction = {1, 0, 0}, .max = 10, .spool_time = pulses ? 0 : 0.5, .on_off = pulses};
      Layout layout{&thruster, 1};
      std::vector<double> scratch(std::size_t{4} * thrust_scratch_count(layout));
      const auto scratch_count = static_cast<int32_t>(scratch.size());
      Vec3 force{4, 0, 0};
      Firing firing;
      AllocationSettings settings;
      AllocationMemory memory;
      double dt = 0.1;
      double given = 0;
      for (int tick = 0; tick < 50; ++tick) {
        glitch.strike(tick, "allocate", layout, force, Vec3{}, &firing, 1, scratch.data(), scratch_count,
                      memory, dt, settings);
        allocate(layout, force, {}, &firing, 1, scratch.data(), scratch_count, memory, dt);
        if (tick >= 30) given += firing.force.x / 20;
      }
      return std::fabs(given - force.x) < 0.6;
    });
  }
}

}  // namespace
}  // namespace skua::test
