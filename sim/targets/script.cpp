#include "sim/targets/script.h"

#include "sim/scenario.h"
#include "sim/targets/script_player.h"
#include "skua/evade.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

class ScriptSystem : public System {
 public:
  explicit ScriptSystem(World& world) {
    for (const Script& script : world.scenario().scripts) {
      players_.emplace_back(script, world);
      world.body(script.body).alive = false;
      waiting_.push_back(players_.size() - 1);
      if (script.motion.kind == Motion::Kind::dodge)
        dodgers_.push_back({players_.size() - 1, {}, {world.scenario().conditions.delay, {}}});
    }
    appeared_.resize(players_.size());
    spawn_due_bodies(world);
  }

  void decide(World& world) override {
    spawn_due_bodies(world);
    for (Dodger& dodger : dodgers_) steer(world, dodger);
  }

  void move(World& world) override {
    for (ScriptPlayer& player : players_) {
      if (world.body(player.script().body).alive) player.move(world);
    }
  }

  void settle(World& world) override {
    for (std::size_t i = 0; i < players_.size(); ++i) {
      const Script& script = players_[i].script();
      const double end = appeared_[i] + script.lifetime;
      if (script.lifetime == 0 || end > world.time() + world.step() || !world.body(script.body).alive)
        continue;
      world.body(script.body).alive = false;
      world.report({end, "gone", script.body});
    }
  }

 private:
  struct Dodger {
    std::size_t player;
    DodgeMemory memory;
    CommandDelay<Vec3> commands;
  };

  /// Its threats are every projectile that is locked on to it, and every seeker that is not its own side's.
  void steer(const World& world, Dodger& dodger) {
    ScriptPlayer& player = players_[dodger.player];
    const Script& script = player.script();
    const Body& body = world.body(script.body);
    if (!body.alive) return;
    threats_.clear();
    for (const Projectile& spec : world.scenario().projectiles) {
      const Body& other = world.seen(spec.body);
      const bool hostile = spec.shooter != script.body && (other.team == 0 || other.team != body.team);
      if (!other.alive || !(spec.seeker ? hostile : spec.target == script.body)) continue;
      threats_.push_back({world.near(other.position, body.position), other.velocity, spec.turn_rate,
                          other.radius + (spec.seeker ? spec.seeker->fuse_radius : 0),
                          spec.lifetime > 0 ? spec.launch + spec.lifetime - world.time() : 0});
    }
    const Evader evader{body.position, body.velocity, script.motion.turn_rate, body.radius};
    const Scenario& scenario = world.scenario();
    const DodgeSettings settings{.plane_normal = script.motion.flat ? player.axis() : Vec3{},
                                 .plan_interval = script.motion.plan_interval,
                                 .world_up = unit(scenario.up, player.axis()),
                                 .has_floor = scenario.floor.has_value(),
                                 .has_ceiling = scenario.ceiling.has_value(),
                                 .floor = scenario.floor.value_or(0),
                                 .ceiling = scenario.ceiling.value_or(0),
                                 .max_pitch = script.motion.slope};
    const Dodge turn = dodge(evader, threats_.data(), static_cast<int32_t>(threats_.size()), dodger.memory,
                             world.step(), settings);
    if (should_drop_decoy(dodger.memory)) callers_.push_back(script.body);
    player.steer(dodger.commands.pass(turn.angular_velocity) * world.scenario().conditions.power);
  }

  void spawn_due_bodies(World& world) {
    std::erase_if(waiting_, [&](std::size_t index) {
      const Script& script = players_[index].script();
      if (script.appears > world.time() + world.step() / 2) return false;
      if (script.on_call && std::erase(callers_, script.dropped_by) == 0) return false;
      appeared_[index] = script.on_call ? world.time() : script.appears;
      Body& body = world.body(script.body);
      body.alive = true;
      if (script.dropped_by != no_body) body.position += world.body(script.dropped_by).position;
      players_[index].start(world);
      if (appeared_[index] > 0) world.report({world.time(), "appeared", script.body, script.dropped_by});
      return true;
    });
    callers_.clear();
  }

  std::vector<ScriptPlayer> players_;
  std::vector<std::size_t> waiting_;
  std::vector<double> appeared_;    ///< When each player did.
  std::vector<BodyIndex> callers_;  ///< The dodgers that called for a decoy in the last step.
  std::vector<Dodger> dodgers_;
  std::vector<Threat> threats_;
};

}  // namespace

std::unique_ptr<System> make_script_system(World& world) { return std::make_unique<ScriptSystem>(world); }

}  // namespace skua::sim
