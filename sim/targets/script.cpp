#include "sim/targets/script.h"

#include "sim/scenario.h"
#include "sim/targets/runner.h"
#include "skua/evade.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

class ScriptSystem : public System {
 public:
  explicit ScriptSystem(World& world) {
    for (const Script& script : world.scenario().scripts) {
      runners_.emplace_back(script, world);
      world.body(script.body).alive = false;
      waiting_.push_back(runners_.size() - 1);
      if (script.motion.kind == Motion::Kind::dodge) dodgers_.push_back({runners_.size() - 1});
    }
    bring_in(world);
  }

  void decide(World& world) override {
    bring_in(world);
    for (Avoider& dodger : dodgers_) steer(world, dodger);
  }

  void move(World& world) override {
    for (Runner& runner : runners_) {
      if (world.body(runner.script().body).alive) runner.move(world);
    }
  }

  void settle(World& world) override {
    for (const Runner& runner : runners_) {
      const Script& script = runner.script();
      const double end = script.appears + script.lifetime;
      if (script.lifetime == 0 || end > world.time() + world.step() || !world.body(script.body).alive)
        continue;
      world.body(script.body).alive = false;
      world.report({end, "gone", script.body});
    }
  }

 private:
  struct Avoider {
    std::size_t runner;
    DodgeMemory memory;
  };

  /// It fears whatever is locked on to it, and every seeker that is not its own side's.
  void steer(const World& world, Avoider& dodger) {
    Runner& runner = runners_[dodger.runner];
    const Script& script = runner.script();
    const Body& body = world.body(script.body);
    if (!body.alive) return;
    threats_.clear();
    for (const Projectile& spec : world.scenario().projectiles) {
      const Body& other = world.body(spec.body);
      const bool hostile = spec.shooter != script.body && (other.team == 0 || other.team != body.team);
      if (!other.alive || !(spec.seeker ? hostile : spec.target == script.body)) continue;
      threats_.push_back({world.near(other.position, body.position), other.velocity, spec.turn_rate,
                          other.radius + (spec.seeker ? spec.seeker->fuse_radius : 0),
                          spec.lifetime > 0 ? spec.launch + spec.lifetime - world.time() : 0});
    }
    const Evader evader{body.position, body.velocity, script.motion.turn_rate, body.radius};
    runner.steer(dodge(evader, threats_.data(), static_cast<int32_t>(threats_.size()), dodger.memory,
                       world.step(),
                       {script.motion.flat ? runner.axis() : Vec3{}, script.motion.plan_interval})
                     .angular_velocity);
  }

  void bring_in(World& world) {
    std::erase_if(waiting_, [&](std::size_t index) {
      const Script& script = runners_[index].script();
      if (script.appears > world.time() + world.step() / 2) return false;
      Body& body = world.body(script.body);
      body.alive = true;
      if (script.dropped_by != no_body) body.position += world.body(script.dropped_by).position;
      runners_[index].start(world);
      if (script.appears > 0) world.report({world.time(), "appeared", script.body, script.dropped_by});
      return true;
    });
  }

  std::vector<Runner> runners_;
  std::vector<std::size_t> waiting_;
  std::vector<Avoider> dodgers_;
  std::vector<Threat> threats_;
};

}  // namespace

std::unique_ptr<System> make_script_system(World& world) { return std::make_unique<ScriptSystem>(world); }

}  // namespace skua::sim
