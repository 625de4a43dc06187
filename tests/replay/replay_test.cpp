// Rollback as a game does it, through every feature that keeps state.
#include <gtest/gtest.h>

#include "skua/aim.h"
#include "skua/evade.h"
#include "skua/seeker.h"
#include "skua/torpedo.h"
#include "skua/track.h"
#include "tests/determinism/workload.h"
#include "tests/navigation/flight.h"
#include "tests/salvo/battles.h"
#include "tests/support/chase.h"
#include "tests/support/ships.h"

namespace skua::test {
namespace {

constexpr double replay_step = 0.05;

/// `tick` is a mutable lambda that holds all of its state by value, so a copy of it is a saved game. It takes
/// a player's input. From each of several moments, a mispredicted future must leave no trace on the true one.
template <typename Tick>
void expect_replays(Tick tick) {
  const auto play = [](Tick& game, double input) {
    Hash hash;
    for (int step = 0; step < 37; ++step) game(hash, input);
    return hash.value();
  };
  for (int moment = 0; moment < 4; ++moment) {
    const Tick saved = tick;
    const uint64_t first = play(tick, 1);
    Tick mispredicted = saved;
    EXPECT_NE(play(mispredicted, -1), first) << "the input must matter";
    Tick restored = saved;
    EXPECT_EQ(play(restored, 1), first) << "from moment " << moment;
  }
}

TEST(Replay, Gunner) {
  expect_replays([memory = GunnerMemory{}, target = AimTarget{{200, 0, 0}, {0, 20, 0}}](
                     Hash& hash, double input) mutable {
    target.velocity.z += input;
    target.position += target.velocity * replay_step;
    hash.add(
        aim_gunner({}, {300}, target, memory, replay_step, {7, 0.3, 0.5, 0.8, 0.02, 0.5, 0.1}).direction);
  });
}

TEST(Replay, Track) {
  expect_replays(
      [memory = TrackMemory{}, seen = Sighting{.no_velocity = true}](Hash& hash, double input) mutable {
        seen.position += Vec3{1, input, 0};
        hash.add(track(seen, memory, replay_step).velocity);
      });
}

TEST(Replay, EveryHomingLaw) {
  for (const HomingLaw law : every_law) {
    expect_replays([chase = chase_of({900, 300, 0}, {0, 40, 0}, law)](Hash& hash, double input) mutable {
      chase.target_spin = {0, 0.2, input};
      chase.step(replay_step);
      hash.add(chase.chaser.position, chase.steer.aim_point);
    });
  }
}

TEST(Replay, Batch) {
  constexpr int32_t count = 35;
  std::array<Chaser, count> swarm;
  Draws draws(1);
  for (Chaser& chaser : swarm) chaser = {draws.vector(400, 900), draws.direction(), 50, 1};
  expect_replays([swarm, memories = std::array<HomingMemory, count>{}, target = HomingTarget{}](
                     Hash& hash, double input) mutable {
    const auto of = [](const auto& field) { return column(&field, sizeof(Chaser)); };
    target.velocity.y += input;
    target.position += target.velocity * replay_step;
    home_batch({.position = of(swarm[0].position),
                .heading = of(swarm[0].heading),
                .speed = of(swarm[0].speed),
                .turn_rate = of(swarm[0].turn_rate),
                .target_position = column(&target.position, 0),
                .target_velocity = column(&target.velocity, 0)},
               {.heading = of(swarm[0].heading)}, memories.data(), count, replay_step);
    for (Chaser& chaser : swarm) hash.add(chaser.position += chaser.heading * (chaser.speed * replay_step));
  });
}

TEST(Replay, SeekerFeelAndDodge) {
  expect_replays([chase = chase_of({600, 100, -40}, {-10, 40, 0}), seeker = SeekerMemory{},
                  feel = FeelMemory{}, dodger = DodgeMemory{}](Hash& hash, double input) mutable {
    const Contact contact{1, 0, chase.target.position, chase.target.velocity, 2};
    const Seeking seeking = seek(chase.chaser, {}, &contact, 1, seeker, replay_step, {.cone = 1.3});
    const Felt felt =
        apply_feel(chase.chaser, seeking.target, feel, replay_step, {7, 0.2, 0.5, 0.9, 2, 1, 0.2});
    chase.follow(home(felt.chaser, felt.target, chase.memory, replay_step), replay_step);
    const Threat threat{chase.chaser.position, chase.chaser.heading * 100, chase.chaser.turn_rate};
    chase.target_spin =
        dodge({chase.target.position, chase.target.velocity, 1, 2}, &threat, 1, dodger, replay_step)
            .angular_velocity;
    chase.target.velocity.z += input;
    hash.add(chase.chaser.position, chase.target.position, seeking.angular_velocity);
  });
}

TEST(Replay, ThrustersThatSpoolAndPulse) {
  Draws draws(4);
  std::vector<Thruster> thrusters = draw_thrusters(draws, 16, false, false);
  thrusters[0].spool_time = 0.4;
  thrusters[1].on_off = true;
  thrusters[2].gimbal = 0.3;
  expect_replays([ship = BuiltShip(thrusters), draws](Hash& hash, double input) mutable {
    // Scratch is not part of a saved game.
    std::fill(ship.scratch.begin(), ship.scratch.end(), draws.between(0, 1) * input);
    ship.ask(Wrench{draws.vector(0, 3) * input, draws.vector(0, 3)}, {}, replay_step);
    for (const Firing& firing : ship.firings) hash.add(firing.throttle, firing.force);
  });
}

Manoeuvre pilot_order(int order, const Craft& craft, const Goal& goal, PilotMemory& memory) {
  const std::array points{Vec3{100, 0, 0}, Vec3{100, 200, 30}};
  const WeaponArc beam{{0, 1, 0}};
  const Face shield{{0, 1, 1}, 1};
  const Danger danger{goal.position};
  switch (order) {
    case 0:
      return rendezvous(craft, goal, memory, replay_step);
    case 1:
      return intercept(craft, goal, memory, replay_step);
    case 2:
      return arrive(craft, {}, memory, replay_step);
    case 3:
      return follow(craft, goal, {-20, 20, 0}, {}, {}, memory, replay_step);
    case 4:
      return fly_route(craft, points.data(), 2, memory, replay_step);
    case 5:
      return flee(craft, goal, memory, replay_step);
    case 6:
      return dock(craft, goal, {8, 0, 0}, {1, 0, 0}, memory, replay_step);
    case 7:
      return broadside(craft, goal, &beam, 1, memory, replay_step);
    default:
      return face_dangers(craft, &shield, 1, &danger, 1, memory, replay_step);
  }
}

TEST(Replay, EveryPilotOrderWithAvoidance) {
  for (int order = 0; order < 9; ++order) {
    expect_replays([order, craft = Craft{{300, 40, 0}, {-30, 0, 0}, {0, 1, 0}, 20, 2}, pilot = PilotMemory{},
                    lookout = AvoidMemory{}](Hash& hash, double input) mutable {
      const Obstacle rock{.position = {150, 30, 0}, .radius = 25};
      craft.velocity.z += input * 0.01;
      const Manoeuvre wanted = pilot_order(order, craft, {{}, {}, {}, 4}, pilot);
      craft = move_craft(craft, keep_clear(craft, wanted, &rock, 1, lookout, replay_step), replay_step);
      hash.add(craft.position, craft.heading);
    });
  }
}

Manoeuvre orbit_order(int order, Flight& f, AloftMemory& aloft) {
  const Planet* planets = f.planets.data();
  switch (order) {
    case 0:
      return enter_orbit(f.ship, planets, f.count(), {0, 800, 2000}, f.memory, f.dt);
    case 1:
      return aerobrake(f.ship, planets, f.count(), {0, 800}, 20, f.memory, f.dt);
    case 2:
      return leave_orbit(f.ship, planets, f.count(), {0, 50}, f.memory, f.dt);
    case 3:
      return meet_in_orbit(f.ship, planets, f.count(), {0, f.station.position, f.station.velocity}, f.memory,
                           f.dt);
    case 4:
      return slingshot(f.ship, planets, f.count(), {1, {0, 14000, 0}, {}, {}, 10, 600}, f.memory, f.dt);
    default:
      return keep_aloft(f.ship, {}, {{-1000, 0, 0}}, planets, f.count(), aloft, f.dt);
  }
}

TEST(Replay, EveryOrbitOrder) {
  for (int order = 0; order < 6; ++order) {
    expect_replays([order, flight = order == 1 ? incoming_flight(80) : solar_flight(4),
                    aloft = AloftMemory{}](Hash& hash, double input) mutable {
      flight.ship.velocity.z += input * 0.01;
      flight.fly(flight.time + flight.dt / 2, [&](Flight& f) { return orbit_order(order, f, aloft); });
      hash.add(flight.ship.position, flight.ship.heading);
    });
  }
}

TEST(Replay, DrawnVoyages) {
  Draws draws(1);
  expect_replays([launchers = draw_attackers(draws, 3, 3), target = draw_target(draws), random = Random{1}](
                     Hash& hash, double input) mutable {
    target.ship.position.x += input;
    std::array<Warship, 6> states;
    draw_voyage({launchers.data(), 3, &target, 1}, 0, nullptr, 0, states.data(), 6, random);
    hash.add(states[5].position);
  });
}

}  // namespace
}  // namespace skua::test
