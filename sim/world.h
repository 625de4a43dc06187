// The simulator behind the command and the playground. It uses the library as any game would.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sim/body.h"
#include "sim/observer.h"
#include "skua/spatial.h"

namespace skua::sim {

struct Scenario;
class World;

struct Event {
  double time = 0;
  std::string kind;
  BodyIndex body = no_body;
  BodyIndex other = no_body;
  std::string detail;  ///< A few words for people; often empty.
};

/// A debug drawing of what a body plans: kind "path" is a line through the points, "aim" a
/// point, "state" a label. The playground knows the others.
struct Mark {
  BodyIndex body = no_body;
  std::string kind;
  std::vector<Vec3> points;
  std::vector<double> numbers;
  std::string label;
};

/// A total for a body at the end of a run, such as its fuel.
struct Total {
  BodyIndex body = no_body;
  std::string name;
  double value = 0;
};

/// Runs some kind of body. In a step every system decides, then each moves (scripts, ships, projectiles,
/// in that order), then each resolves contacts. Throughout, World::time() is that of the step's start.
class System {
 public:
  virtual ~System() = default;
  /// Chooses from the world as it is at the start of the step, changing no body's motion.
  virtual void decide(World& world) = 0;
  virtual void move(World& world) = 0;
  /// Finds what touched during the step.
  virtual void settle(World& /*world*/) {}
  virtual void mark(const World& /*world*/, std::vector<Mark>& /*marks*/) const {}
  virtual void total(const World& /*world*/, std::vector<Total>& /*totals*/) const {}
};

class World {
 public:
  /// The scenario must outlive the world.
  explicit World(const Scenario& scenario);
  explicit World(Scenario&&) = delete;

  void advance();
  void run_to_end();
  [[nodiscard]] bool finished() const { return steps_taken_ >= step_count_; }
  [[nodiscard]] int64_t steps_taken() const { return steps_taken_; }
  [[nodiscard]] int64_t step_count() const { return step_count_; }

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] double time() const { return time_; }
  /// Of the step that is about to be taken, or is under way.
  [[nodiscard]] double step() const { return step_; }
  [[nodiscard]] const std::vector<Body>& bodies() const { return bodies_; }
  [[nodiscard]] const Body& body(BodyIndex index) const { return bodies_[index]; }
  Body& body(BodyIndex index) { return bodies_[index]; }
  /// A body as projectiles and ships see it under the scenario's conditions. Only for use while deciding.
  [[nodiscard]] const Body& seen(BodyIndex index) const;

  /// What the others know of a body, or null if none has looked at it.
  [[nodiscard]] const Observer* observer(BodyIndex index) const;
  /// Numbers the bodies for their random streams. Decoys come last, so adding one changes no other's luck.
  [[nodiscard]] uint64_t random_stream(BodyIndex index) const { return random_streams_[index]; }

  /// The copy of a point that is nearest to another, in a world that may wrap.
  [[nodiscard]] Vec3 near(Vec3 point, Vec3 near_to) const;
  /// A body's hull as it crosses the step just moved, starting from its copy nearest to a point.
  [[nodiscard]] Capsule sweep(BodyIndex index, Vec3 near_to) const;

  /// Throws std::length_error when a run has made too many to keep.
  void report(Event event);
  /// In order of time.
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  /// For a caller that takes the events as they come, so that a long run never reaches the limit.
  void forget_events() { events_.clear(); }
  [[nodiscard]] std::vector<Mark> marks() const;
  [[nodiscard]] std::vector<Total> totals() const;
  /// Of the bits of every body's state: equal on two machines when their runs agree.
  [[nodiscard]] uint64_t hash() const;

  /// Called with true before the homing batches of a step and with false after, for whoever times them.
  std::function<void(bool)> on_steering;

 private:
  [[nodiscard]] double time_after(int64_t steps) const;
  void set_clock();

  const Scenario& scenario_;
  double time_ = 0;
  double step_;
  int64_t step_count_;
  int64_t steps_taken_ = 0;
  std::vector<Body> bodies_;
  std::vector<uint64_t> random_streams_;
  std::vector<Event> events_;
  std::vector<std::unique_ptr<System>> systems_;
  /// Each is made when its body is first looked at.
  mutable std::vector<std::unique_ptr<Observer>> observers_;
};

}  // namespace skua::sim
