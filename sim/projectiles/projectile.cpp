// Flies projectiles as a game would: seeker, feel, one homing batch, volley and terrain, then motion and
// impacts.
#include "sim/projectiles/projectile.h"

#include <algorithm>
#include <tuple>

#include "sim/arc.h"
#include "sim/projectiles/queries.h"
#include "sim/projectiles/sharing.h"
#include "sim/scenario.h"

namespace skua::sim {
namespace {

/// Every setting, to compare. The binding stops compiling when one is added.
auto fields_of(const HomingSettings& settings) {
  const auto& [law, normal, up, max_speed, acceleration, min_speed, deceleration, turn_acceleration,
               angular_drag, sideways_drag, cone, softness, least_closing, terminal_distance, filter_time,
               gain, turn_early, tracking_distance, turning, command_delay] = settings;
  const auto& [keys, key_count, before, after] = turning;
  return std::tie(law, normal.x, normal.y, normal.z, up.x, up.y, up.z, max_speed, acceleration, min_speed,
                  deceleration, turn_acceleration, angular_drag, sideways_drag, cone, softness, least_closing,
                  terminal_distance, filter_time, gain, turn_early, tracking_distance, keys, key_count,
                  before, after, command_delay);
}

class ProjectileSystem : public System {
 public:
  explicit ProjectileSystem(World& world) : queries_(world) {
    for (const Projectile& spec : world.scenario().projectiles) {
      ProjectileState& flight = flights_.emplace_back();
      flight.spec = &spec;
      flight.speed = spec.speed;
      flight.given_target = spec.target;
      flight.commands = {world.scenario().conditions.delay, {}};
      if (spec.feel) flight.feel_memory = std::make_unique<FeelMemory>();
      if (spec.engine) flight.engine = std::make_unique<EngineState>(*spec.engine);
      world.body(spec.body).alive = false;
      launch_when_due(world, flight);
    }
    chasers_.resize(flights_.size());
    guided_headings_.resize(flights_.size());
    targets_.resize(flights_.size());
    steers_.resize(flights_.size());
    memories_.resize(flights_.size());
  }

  void decide(World& world) override {
    if (flights_.empty()) return;
    queries_.before_deciding(world);
    share_targets(world, flights_);
    for (std::size_t i = 0; i < flights_.size(); ++i) {
      launch_when_due(world, flights_[i]);
      flights_[i].guided = false;
      if (world.body(flights_[i].spec->body).alive) prepare_inputs(world, i);
      guided_headings_[i] = flights_[i].guided && !flights_[i].engine ? chasers_[i].heading : Vec3{};
    }
    if (world.on_steering) world.on_steering(true);
    steer_in_batches(world.step());
    if (world.on_steering) world.on_steering(false);
    for (std::size_t i = 0; i < flights_.size(); ++i) {
      if (world.body(flights_[i].spec->body).alive) adjust_steer(world, i);
    }
  }

  void move(World& world) override {
    for (std::size_t i = 0; i < flights_.size(); ++i) {
      if (world.body(flights_[i].spec->body).alive) fly(world, flights_[i], steers_[i]);
    }
  }

  void settle(World& world) override {
    if (flights_.empty()) return;
    queries_.after_moving(world);
    for (ProjectileState& flight : flights_) {
      if (world.body(flight.spec->body).alive) check_hit_or_expiry(world, flight);
    }
  }

  void mark(const World& world, std::vector<Mark>& marks) const override {
    for (std::size_t i = 0; i < flights_.size(); ++i) {
      const ProjectileState& flight = flights_[i];
      const Projectile& spec = *flight.spec;
      if (!world.body(spec.body).alive) continue;
      if (flight.guided) marks.push_back({spec.body, "aim", {steers_[i].aim_point}, {steers_[i].time_to_go}});
      if (chasers_[i].turn_rate > 0) {
        marks.push_back(
            {spec.body, "turn", {flight.angular_velocity}, {steers_[i].speed / chasers_[i].turn_rate}});
      }
      if (spec.seeker) marks.push_back({spec.body, "cone", {}, {spec.seeker->cone, spec.seeker->range}});
      if (spec.seeker) marks.push_back({spec.body, "state", {}, {}, seeker_phase_name(flight.seeking.phase)});
    }
  }

  void total(const World& /*world*/, std::vector<Total>& totals) const override {
    for (const ProjectileState& flight : flights_) {
      if (flight.spec->rest > 0)
        totals.push_back({flight.spec->body, "hits", static_cast<double>(flight.hits)});
    }
  }

 private:
  static void launch_when_due(World& world, ProjectileState& flight) {
    const Projectile& spec = *flight.spec;
    if (flight.launched || spec.launch > world.time() + world.step() / 2) return;
    flight.launched = true;
    Body& body = world.body(spec.body);
    body.alive = true;
    if (spec.shooter != no_body) body.position += world.body(spec.shooter).position;
    if (body.heading == Vec3{} && spec.target != no_body) {
      body.heading = unit(world.near(world.body(spec.target).position, body.position) - body.position);
    }
    body.heading = unit(body.heading, {1, 0, 0});
    if (spec.volley) body.heading = volley_heading(body.heading, spec.volley->slot, spec.homing);
    body.velocity = body.heading * spec.speed;
    if (spec.launch > 0) world.report({world.time(), "launch", spec.body, spec.shooter});
  }

  void prepare_inputs(World& world, std::size_t i) {
    ProjectileState& flight = flights_[i];
    const Projectile& spec = *flight.spec;
    const Body& body = world.body(spec.body);
    Chaser& chaser = chasers_[i];
    chaser = {body.position,
              body.heading,
              flight.speed,
              spec.turn_rate,
              spec.slips ? body.velocity : Vec3{},
              flight.angular_velocity};
    if (spec.seeker) {
      run_seeker(world, i);
    } else if (const Body& target = world.seen(spec.target); target.alive) {
      flight.guided = true;
      targets_[i] = {world.near(target.position, body.position), target.velocity, target.radius + body.radius,
                     half_axis_of(target)};
    }
    if (flight.rests(world)) {
      // Whatever its law, it only turns on the spot to face the target, and then attacks afresh.
      const Vec3 facing = unit(targets_[i].position - body.position, body.heading);
      constexpr double turn_gain = 5;  // turn rates for each radian of error
      flight.seeking.angular_velocity =
          turn_between(body.heading, facing, spec.homing.world_up) * (spec.turn_rate * turn_gain);
      flight.guided = false;
      memories_[i] = {};
    }
    if (spec.feel && flight.guided) {
      FeelSettings feel = *spec.feel;
      feel.seed = own_seed(world, spec, feel.seed);
      const Felt felt = apply_feel(chaser, targets_[i], *flight.feel_memory, world.step(), feel);
      chaser = felt.chaser;
      targets_[i] = felt.target;
    }
  }

  void run_seeker(World& world, std::size_t i) {
    ProjectileState& flight = flights_[i];
    const Projectile& spec = *flight.spec;
    const auto id_of = [](BodyIndex index) { return static_cast<uint32_t>(index + 1); };
    const auto& contacts = queries_.contacts_for(world, flight, chasers_[i]);
    const bool was_armed = flight.seeking.armed;
    SeekerSettings seeker = *spec.seeker;
    seeker.seed = own_seed(world, spec, seeker.seed);
    flight.seeking = seek(
        chasers_[i], {id_of(spec.shooter), world.body(spec.body).team, id_of(flight.given_target)},
        contacts.data(), static_cast<int32_t>(contacts.size()), flight.seeker_memory, world.step(), seeker);
    const Seeking& seeking = flight.seeking;
    flight.guided = seeking.phase == SeekerPhase::hunting;
    targets_[i] = seeking.target;
    if (seeking.armed && !was_armed) world.report({world.time(), "armed", spec.body});
    if (!seeking.changed || seeking.phase == SeekerPhase::detonated) return;
    memories_[i] = {};
    if (flight.engine) flight.engine->forget_target();
    world.report({world.time(), seeker_phase_name(seeking.phase), spec.body, flight.target()});
  }

  /// One batch for each run of projectiles with the same settings. Those in it that are not guided keep
  /// their rows, and their answers go unused: that is cheaper than packing the rest together.
  void steer_in_batches(double step) {
    for (std::size_t first = 0; first < flights_.size(); ++first) {
      if (!flights_[first].guided) continue;
      const HomingSettings& settings = flights_[first].spec->homing;
      std::size_t last = first;
      constexpr std::size_t max_gap = 8;  // unguided rows in a row; a longer gap starts a new batch
      for (std::size_t next = first + 1; next < flights_.size() && next <= last + max_gap; ++next) {
        if (!flights_[next].guided) continue;
        if (fields_of(settings) != fields_of(flights_[next].spec->homing)) break;
        last = next;
      }
      steer_batch(first, last + 1 - first, step, settings);
      first = last;
    }
  }

  void steer_batch(std::size_t first, std::size_t count, double step, const HomingSettings& settings) {
    const Chaser& chaser = chasers_[first];
    const HomingTarget& target = targets_[first];
    Steer& steer = steers_[first];
    // A duel has one projectile. The answer is the same, without a batch's setting up.
    if (count == 1) {
      steer = home(chaser, target, memories_[first], step, settings);
      return;
    }
    home_batch({column(&chaser.position, sizeof chaser), column(&guided_headings_[first]),
                column(&chaser.speed, sizeof chaser), column(&chaser.turn_rate, sizeof chaser),
                column(&chaser.velocity, sizeof chaser), column(&chaser.angular_velocity, sizeof chaser),
                column(&target.position, sizeof target), column(&target.velocity, sizeof target),
                column(&target.radius, sizeof target), column(&target.half_axis, sizeof target)},
               {.speed = column(&steer.speed, sizeof steer),
                .angular_velocity = column(&steer.angular_velocity, sizeof steer),
                .angular_acceleration = column(&steer.angular_acceleration, sizeof steer),
                .aim_point = column(&steer.aim_point, sizeof steer),
                .time_to_go = column(&steer.time_to_go, sizeof steer)},
               &memories_[first], static_cast<int32_t>(count), step, settings);
  }

  void adjust_steer(const World& world, std::size_t i) {
    ProjectileState& flight = flights_[i];
    const Projectile& spec = *flight.spec;
    const Chaser& chaser = chasers_[i];
    Steer& steer = steers_[i];
    flight.throttle = 0;
    if (!flight.guided) {
      steer = steer_by(chaser, flight.seeking.angular_velocity, world.step(), spec.homing);
    } else if (flight.engine) {
      const Manoeuvre controls = flight.engine->home(chaser, targets_[i], spec.homing, world.step());
      flight.throttle = controls.throttle;
      steer = {.speed = chaser.speed,
               .angular_velocity = controls.angular_velocity,
               .angular_acceleration = (controls.angular_velocity - chaser.angular_velocity) / world.step(),
               .aim_point = targets_[i].position + targets_[i].velocity * controls.time_to_go,
               .time_to_go = controls.time_to_go};
    } else if (world.time() < spec.launch + spec.circle_time) {
      steer = circle_target(chaser, targets_[i], spec.circle_range, world.step(), spec.homing);
      memories_[i] = {};
    } else if (spec.volley && spec.volley->arrival > 0) {
      const double time_left = spec.launch + spec.volley->arrival - world.time();
      steer = arrive_together(chaser, targets_[i], steer, spec.volley->slot, time_left, world.step(),
                              spec.homing);
    }
    if (!spec.keeps_clear || flight.engine) return;
    if (!world.scenario().scenery.is_empty()) {
      const Level level = queries_.level_for(world, flight, chaser, steer.aim_point);
      steer = keep_clear_of_level(chaser, steer, level, world.step(), spec.homing);
    }
    const Terrain terrain = queries_.terrain_for(world, flight, chaser);
    if (terrain.has_floor || terrain.has_ceiling || terrain.sphere_count > 0) {
      steer = keep_clear_of_terrain(chaser, steer, terrain, world.step(), spec.homing);
    }
  }

  static void fly(World& world, ProjectileState& flight, const Steer& steer) {
    const Projectile& spec = *flight.spec;
    Body& body = world.body(spec.body);
    const double step = world.step();
    const double power = world.scenario().conditions.power;
    const ProjectileCommand command =
        flight.commands.pass({steer.angular_velocity, steer.angular_acceleration, flight.throttle});
    const Vec3 by_torque =
        (across(flight.angular_velocity, body.heading) + command.angular_acceleration * (step * power)) /
        (1 + spec.homing.angular_drag * step);
    flight.angular_velocity =
        spec.homing.turn_acceleration > 0 ? by_torque : command.angular_velocity * power;
    if (spec.homing.max_speed > 0) flight.speed = steer.speed;
    // The library answers in single precision; a speed that it left alone is kept exactly.
    const bool unchanged = std::fabs(steer.speed - flight.speed) <= flight.speed * 1e-6;
    const double moving_speed = unchanged ? flight.speed : steer.speed;
    const double speed = flight.rests(world) ? 0 : moving_speed;
    const Arc arc = arc_of(body.heading, flight.angular_velocity * step);
    flight.start_heading = body.heading;
    body.heading = arc.end;
    if (flight.engine) {
      flight.engine->fly(body, command.throttle, power, step);
      flight.speed = std::clamp(length(body.velocity), 1e-20, 1e20);
    } else if (spec.slips) {
      const Vec3 driven = arc.chord * speed;
      const Vec3 velocity = driven + (body.velocity - driven) * exp(-spec.homing.sideways_drag * step);
      body.position += (body.velocity + velocity) * (step / 2);
      body.velocity = velocity;
    } else {
      body.position += arc.chord * (speed * step);
      body.velocity = arc.end * speed;
    }
  }

  void check_hit_or_expiry(World& world, ProjectileState& flight) {
    const Projectile& spec = *flight.spec;
    Body& body = world.body(spec.body);
    const double expiry = spec.launch + spec.lifetime;
    const bool expires = spec.lifetime > 0 && expiry <= world.time() + world.step() * (1 + 1e-6);
    auto impact = flight.rests(world) ? std::nullopt : queries_.first_impact(world, flight);
    const bool fused = !impact && flight.seeking.phase == SeekerPhase::detonated;
    if (fused) impact = {flight.seeking.fuse_time, flight.target(), true};
    if (impact && !(expires && world.time() + impact->time > expiry)) {
      const double time = world.time() + impact->time;
      const char* detail = fused ? "proximity fuse" : impact->surface;
      world.report({time, impact->is_hit ? "hit" : "crash", spec.body, impact->other, detail});
      body.alive = impact->is_hit && spec.rest > 0 && !fused && !expires;
      if (impact->is_hit) count_hit(world, flight, impact->other, time);
    } else if (expires) {
      world.report({expiry, "expired", spec.body});
      body.alive = false;
    }
  }

  static void count_hit(World& world, ProjectileState& flight, BodyIndex other, double time) {
    ++flight.hits;
    flight.rests_until = time + flight.spec->rest;
    flight.touching = true;
    Body& struck = world.body(other);
    if (struck.hit_points == 0 || --struck.hit_points > 0) return;
    struck.alive = false;
    world.report({time, "destroyed", other, flight.spec->body});
  }

  std::vector<ProjectileState> flights_;
  // Side by side with the flights, as the columns of a batch.
  std::vector<Chaser> chasers_;
  std::vector<Vec3> guided_headings_;  ///< Zero while unguided: a batch plans nothing for a row with none.
  std::vector<HomingTarget> targets_;
  std::vector<Steer> steers_;
  std::vector<HomingMemory> memories_;
  WorldQueries queries_;
};

}  // namespace

uint64_t own_seed(const World& world, const Projectile& spec, uint64_t seed) {
  return world.scenario().seed * 0x9e3779b97f4a7c15U + (seed << 24U) + world.random_stream(spec.body);
}

const char* seeker_phase_name(SeekerPhase state) {
  constexpr const char* names[] = {"transit", "hunting", "lost", "circling", "detonated", "spent"};
  return names[static_cast<int>(state)];
}

std::unique_ptr<System> make_projectile_system(World& world) {
  return std::make_unique<ProjectileSystem>(world);
}

}  // namespace skua::sim
