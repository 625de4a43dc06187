#include <vector>

#include "skua/evade.h"
#include "skua/seeker.h"
#include "skua/torpedo.h"
#include "tests/determinism/workload.h"
#include "tests/support/chase.h"
#include "tests/support/draws.h"

namespace skua::test {

/// Batches at each width in turn, so that a machine's widest vectors are held to the same hash as one lane.
const bool homing_workload = add_workload("homing", [](Hash& hash) {
  for (const HomingLaw law : every_law) {
    Draws draws(1);
    std::vector<Chase> chases(37);
    for (Chase& chase : chases) {
      chase.target = {draws.vector(30, 300), draws.vector(0, 80), 2,
                      draws.chance(0.2) ? draws.vector(0, 9) : Vec3{}};
      chase.target_spin = draws.vector(0, 1.5);
    }
    std::vector<HomingMemory> memories(chases.size());
    const auto of = [](const auto& field) { return column(&field, sizeof(Chase)); };
    const Chase& first = chases[0];
    for (int tick = 0; tick < 120; ++tick) {
      const HomingSettings settings{
          .law = law, .max_speed = 120, .acceleration = 30, .turn_acceleration = tick < 60 ? 0.0 : 9};
      home_batch({of(first.chaser.position),
                  of(first.chaser.heading),
                  of(first.chaser.speed),
                  of(first.chaser.turn_rate),
                  {},
                  of(first.chaser.angular_velocity),
                  of(first.target.position),
                  of(first.target.velocity),
                  of(first.target.radius),
                  of(first.target.half_axis),
                  16 >> tick % 4},
                 {{},
                  of(first.steer.heading),
                  of(first.steer.speed),
                  of(first.steer.displacement),
                  of(first.steer.angular_velocity),
                  {},
                  {},
                  of(first.steer.aim_point)},
                 memories.data(), static_cast<int32_t>(chases.size()), 0.04, settings);
      for (Chase& chase : chases) {
        chase.follow(chase.steer, 0.04);
        if (tick % 25 == 0) chase.target_spin = -chase.target_spin;
        hash.add(chase.chaser.position, chase.steer.aim_point);
      }
    }
  }
});

const bool flat_homing_workload = add_workload("homing_2d", [](Hash& hash) {
  Chaser2D chaser{.speed = 60, .turn_rate = 1.5};
  HomingTarget2D target{.position = {-200, 150}, .radius = 2};
  HomingMemory memory;
  for (int tick = 0; tick < 200; ++tick) {
    target.velocity = direction_at(0.02 * tick) * 25;
    const Steer2D steer = home_2d(chaser, target, memory, 0.04);
    chaser.angle = steer.angle;
    hash.add(chaser.position += steer.displacement, steer.time_to_go);
    target.position += target.velocity * 0.04;
  }
});

const bool flat_torpedo_workload = add_workload("torpedo_2d", [](Hash& hash) {
  constexpr double dt = 0.05;
  Chaser2D chaser{.angle = volley_angle_2d(0, {1, 5, 0.4}), .speed = 100, .turn_rate = 1.5};
  Evader2D evader{{400, 100}, {-10, 40}, 1, 2};
  const Sphere rock{{200, 60, 0}, 40};
  HomingMemory memory;
  SeekerMemory seeker;
  FeelMemory feel;
  DodgeMemory dodger;
  for (int tick = 0; tick < 120; ++tick) {
    const Contact contact{1, 0, vec3(evader.position), vec3(evader.velocity), 2};
    const Seeking2D seeking = seek_2d(chaser, {}, &contact, 1, seeker, dt, {.cone = 1.3});
    const Felt2D felt = apply_feel_2d(chaser, seeking.target, feel, dt, {7, 0.2, 0.5, 0.9, 2, 1, 0.2});
    Steer2D steer = seeking.phase == SeekerPhase::hunting ? home_2d(felt.chaser, felt.target, memory, dt)
                                                          : steer_by_2d(chaser, seeking.angular_velocity, dt);
    steer = arrive_together_2d(chaser, felt.target, steer, {1, 5}, 5 - tick * dt, dt);
    steer = keep_clear_of_terrain_2d(chaser, steer, {.spheres = &rock, .sphere_count = 1}, dt);
    const Vec2 velocity = steer.heading * chaser.speed;
    const Threat threat{vec3(chaser.position), vec3(velocity), chaser.turn_rate};
    const Touch2D touch =
        first_touch_2d({chaser.position, velocity}, {evader.position, evader.velocity, 20}, 1);
    Vec2 preview[3];
    preview_homing_2d(chaser, felt.target, memory, 0.2, preview, 3);
    hash.add(preview[2], touch.time, first_threat_2d(evader, &threat, 1).time);
    evader.velocity = dodge_2d(evader, &threat, 1, dodger, dt).velocity;
    evader.position = wrap_near_2d(evader.position + evader.velocity * dt, chaser.position, {900, 700});
    chaser.angle = steer.angle;
    hash.add(chaser.position += steer.displacement, evader.position);
  }
});

const bool torpedo_workload = add_workload("torpedo", [](Hash& hash) {
  constexpr double dt = 0.05;
  Chase chase = chase_of({400, 100, -40}, {-10, 40, 0});
  chase.settings.world_up = {0, 0, 1};
  const Sphere rock{{200, 60, -20}, 40};
  SeekerMemory seeker;
  FeelMemory feel;
  DodgeMemory dodger;
  Upright roll{.up = {0, 1, 0}};
  chase.chaser.heading = volley_heading({1, 0, 0}, {1, 5, 0.4});
  for (int tick = 0; tick < 240; ++tick) {
    const Contact contact{1, 0, chase.target.position, chase.target.velocity, 2};
    const Seeking seeking =
        seek(chase.chaser, {}, &contact, 1, seeker, dt, {.cone = 1.3, .circle_axis = {0, 0, 1}});
    const Felt felt = apply_feel(chase.chaser, seeking.target, feel, dt, {7, 0.2, 0.5, 0.9, 2, 1, 0.2});
    Steer steer = seeking.phase == SeekerPhase::hunting
                      ? home(felt.chaser, felt.target, chase.memory, dt)
                      : steer_by(chase.chaser, seeking.angular_velocity, dt);
    steer = arrive_together(chase.chaser, felt.target, steer, {1, 5}, 5 - chase.time, dt);
    chase.follow(
        keep_clear_of_terrain(chase.chaser, steer, {true, true, -90, 70, 1, &rock, 1}, dt, chase.settings),
        dt);
    const Threat threat{chase.chaser.position, chase.chaser.heading * 100, chase.chaser.turn_rate};
    const Evader evader{chase.target.position, chase.target.velocity, 1, 2};
    chase.target_spin = dodge(evader, &threat, 1, dodger, dt).angular_velocity;
    roll = hold_upright(chase.chaser.heading, roll.up, {0, 0, 1}, 1, dt);
    Vec3 preview[3];
    preview_homing(chase.chaser, chase.target, chase.memory, 0.2, preview, 3);
    hash.add(chase.chaser.position, chase.target_spin, roll.up, preview[2],
             first_threat(evader, &threat, 1).time);
  }
});

}  // namespace skua::test
