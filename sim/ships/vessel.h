// One ship during a run: its state, and the fields that its order reads and sets.
#pragma once

#include "sim/conditions.h"
#include "sim/ships/actuators.h"
#include "sim/ships/fleet.h"
#include "sim/ships/thruster_body.h"
#include "sim/ships/traffic.h"

namespace skua::sim {

/// How far a body has spun between time 0 and a time.
Quat spun_by(const Body& body, double time);

class Vessel {
 public:
  Vessel(const Ship& description, World& world, const Gunfire& all_gunfire, Traffic& all_traffic);

  /// A body as a goal, as the ship sees it. In a wrapped world, this is its copy nearest to the ship.
  [[nodiscard]] Goal goal(const World& world, BodyIndex other) const;
  /// Sets `effort` from a stick, for a ship with thrusters. Returns a manoeuvre that does nothing.
  Manoeuvre follow_stick_input(const Stick& stick, double dt);
  /// Until its next order, the ship moves and turns with another body.
  void latch(const World& world, BodyIndex other);
  /// Sets the ship down at a position, where it stays until its thrust lifts it off. `ground` is the body
  /// that it then moves and turns with, or no_body for ground that stands still.
  void set_down(World& world, BodyIndex ground, Vec3 position, Vec3 up);
  [[nodiscard]] bool is_grounded() const { return latch_ && latch_->up != Vec3{}; }

  void decide(World& world, bool world_is_flat);
  /// Applies keep_clear() to the manoeuvre. It is called after decide(), if `avoids` is set.
  void keep_clear_of(World& world, const std::vector<BodyIndex>& others);
  void move(World& world);
  void mark(const World& world, std::vector<Mark>& marks) const;
  void total(std::vector<Total>& totals) const;

  const Ship& ship;
  const Gunfire& gunfire;
  Traffic& traffic;
  Craft craft;         ///< As it is now, gravity included.
  PilotMemory memory;  ///< Fresh for each order.
  Manoeuvre manoeuvre;
  std::optional<ThrusterBody> thruster_body;  ///< For a ship with thrusters.

  // An order may set these. They are reset before each call of it.
  bool avoids = false;
  bool fires = false;
  BodyIndex ignored = no_body;        ///< The order's target, which keep_clear() leaves out.
  std::optional<Effort> effort;       ///< For the thrusters, in place of what the manoeuvre would ask.
  bool keeps_aloft = false;           ///< Whether keep_aloft() is applied to the order.
  std::optional<Goal> destination;    ///< Where the order is going, for keep_aloft().
  bool stays_at_destination = false;  ///< Whether the order stops there.
  /// Draws in place of the pilot's path, for an order whose marks are too costly to make at every step.
  std::function<void(const World&, const Vessel&, std::vector<Mark>&)> draw;
  std::vector<Mark> order_marks;  ///< Marks of the order's own. A "path" among them replaces the pilot's.

 private:
  /// Its vectors are in the axes of the body, as those were at time 0.
  struct Latch {
    BodyIndex body = no_body;
    Vec3 offset;  ///< From the body's centre.
    Vec3 up;      ///< Of the ground that the ship stands on; zero for a dock.
  };

  void update_craft(World& world, bool world_is_flat);
  void reset_order_fields(const World& world);
  [[nodiscard]] Manoeuvre apply_commands(const World& world);
  void move_with_latch(World& world, Vec3 heading);
  [[nodiscard]] bool lifts_off(const World& world, const Manoeuvre& applied) const;
  void correct_for_gravity(const World& world, Body& body) const;
  void mark_path(Vec3 position, std::vector<Mark>& marks) const;
  void mark_thrusters(const ThrusterBody& source, Vec3 position, std::vector<Mark>& marks) const;
  void start_due_order(World& world);
  void start(Order order);
  const std::vector<Shape>& sense_walls(const World& world);
  void apply_keep_aloft(World& world);
  void report(World& world, const Manoeuvre& before);

  Order order_;
  std::size_t next_order_ = 0;
  CommandDelay<ActuatorCommand> commands_;
  CommandDelay<Effort> efforts_;  ///< In place of those, for a ship with thrusters.
  AvoidMemory avoidance_;
  WallSensor wall_sensor_;
  bool has_reported_stuck_ = false;
  AloftMemory aloft_;
  std::optional<Latch> latch_;
  bool has_arrived_ = false;
  bool has_reported_failure_ = false;
  double next_warning_ = 0;
  double delta_v_ = 0;
  double steps_since_arrival_ = 0;
  double steps_on_station_ = 0;
};

}  // namespace skua::sim
