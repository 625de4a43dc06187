// A game that moves one ship, and is not quite as the pilot is told.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "sim/conditions.h"
#include "sim/ships/actuators.h"
#include "skua/pilot.h"
#include "tests/support/draws.h"

namespace skua::test {

struct GameKind {
  std::string name;
  int32_t delay = 0;  ///< Ticks.
  double power = 1;
  double frame_jitter = 0;
  bool dt_is_past = false;  ///< The pilot is given the last frame's length, and not the next one's.
  double step = 1.0 / 60;
};

/// Counts what a player sees as restless: an engine that goes on or off, and a turn that changes side.
class Restlessness {
 public:
  void add(double throttle, Vec3 turn_share) {
    if (is_lit_ ? throttle < 0.05 : throttle > 0.2) {
      is_lit_ = !is_lit_;
      ++flickers;
    }
    if (length(turn_share) < 0.2) return;
    reversals += dot(turn_share, last_turn_) < 0 ? 1 : 0;
    last_turn_ = turn_share;
  }

  double flickers = 0;
  double reversals = 0;

 private:
  bool is_lit_ = false;
  Vec3 last_turn_;
};

class ShipGame {
 public:
  ShipGame(const GameKind& kind, const Craft& ship, uint64_t seed)
      : craft(ship), dt(kind.step), kind_(kind), frames_(seed), commands_(kind.delay, {}), step_(kind.step) {}

  /// Takes a manoeuvre that was worked out for `dt`, and runs one frame. Returns that frame's true length.
  double advance(const Manoeuvre& manoeuvre) {
    const double step = step_;
    const Manoeuvre applied =
        sim::actuate(craft, commands_.pass(sim::command_for(craft, manoeuvre, dt)), kind_.power, step);
    craft = move_craft(craft, applied, step);
    restlessness.add(applied.throttle, craft.angular_velocity / craft.turn_rate);
    time += step;
    step_ = kind_.step * (1 + frames_.between(-1, 1) * kind_.frame_jitter);
    dt = kind_.dt_is_past ? step : step_;
    return step;
  }

  /// The true length of the next frame.
  [[nodiscard]] double next_step() const { return step_; }

  Craft craft;
  double dt;  ///< To tell the pilot.
  double time = 0;
  PilotMemory memory;
  Restlessness restlessness;

 private:
  GameKind kind_;
  Draws frames_;
  sim::CommandDelay<sim::ActuatorCommand> commands_;
  double step_;
};

/// A ship with one rear engine, at rest at the origin. Half of them have inertia to their turns.
inline Craft draw_rear_engined(Draws& draws, bool flat) {
  Craft ship{.heading = draws.direction(flat),
             .acceleration = draws.between(8, 80),
             .turn_rate = degrees(draws.between(50, 200)),
             .radius = 2,
             .plane_normal = {0, 0, flat ? 1.0 : 0.0}};
  if (draws.chance(0.5)) ship.turn_acceleration = ship.turn_rate * draws.between(1, 5);
  return ship;
}

inline double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.empty() ? 0 : values[values.size() / 2];
}

inline std::vector<GameKind> game_kinds() {
  return {{"clean"},
          {.name = "1 tick late", .delay = 1},
          {.name = "3 ticks late", .delay = 3},
          {.name = "8 ticks late", .delay = 8},
          {.name = "power 0.65", .power = 0.65},
          {.name = "power 1.4", .power = 1.4},
          {.name = "uneven frames", .frame_jitter = 0.7},
          {"30 Hz, uneven, 2 late, power 0.8", 2, 0.8, 0.6, true, 1.0 / 30}};
}

}  // namespace skua::test
