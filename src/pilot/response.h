// Learns how a ship really responds to its commands: how late they act, how strong its thrust and its turn
// are, and how uneven its ticks are. An order uses it in three steps on each tick:
//
//   observe_response()   compares the ship's last tick with the commands that it was sent
//   predict_craft()      gives the ship as it will be when a new command acts (a Smith predictor)
//   issue_command()      converts a manoeuvre for that ship into one for the game's, and records it
//
// For a ship that does just as it is told, at a steady dt, the last two change nothing.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "pilot/clock.h"

namespace skua::pilot_detail {

/// The longest delay that can be learned or predicted in full. The room in a PilotMemory sets it.
inline constexpr std::size_t max_delay_ticks = 12;

// An effect outside these multiples of its command is taken to have some other cause.
inline constexpr double min_gain = 0.25;
inline constexpr double max_gain = 3;

/// Until a ship has shown its thrust or its turn, it counts on only this fraction of it to avoid a collision.
inline constexpr double untested_share = 0.6;

/// One tick's command, or its effect, in world axes.
struct Actuation {
  PackedVec3 thrust;  ///< As a fraction of thrust_scale().
  /// The angular acceleration, as a fraction of the turn_acceleration. For a ship with none, the facing.
  PackedVec3 turn;
};

/// A running mean of the effect of commands, over the effect that the Craft's figures promise.
struct Gain {
  float mean = 1;
  float weight = 0;  ///< Of the samples in the mean. A tick at full effort weighs 1.

  /// The mean, or exactly 1 if it is within the error of measuring it. Until it is known, it counts in part.
  [[nodiscard]] double value() const {
    constexpr double resolution = 0.01;
    const double estimate = is_known() ? mean : 1 + (mean - 1.0) * weight;
    return estimate > 1 - resolution && estimate < 1 + resolution ? 1 : estimate;
  }
  [[nodiscard]] bool is_known() const { return weight >= 1; }
};

/// What is kept between ticks. It is fresh when value-initialised, and has no padding.
struct Response {
  GameClock clock;
  Actuation effect;  ///< What the ship did in the last tick.

  Gain thrust;
  Gain turn;
  float thrust_steady_time = 0;  ///< Seconds since the thrust that is acting last changed much.
  float turn_steady_time = 0;

  std::array<Actuation, max_delay_ticks + 2> commands;   ///< The latest first.
  std::array<uint16_t, max_delay_ticks + 1> evidence{};  ///< For each delay in ticks, in fixed point.
  uint16_t delay_ticks = 0;                              ///< The one that has the most.
};

/// Seconds until a command takes effect: the craft's command_delay, or else what has been learned.
inline double command_delay(const Response& response, const Craft& craft) {
  return craft.command_delay > 0 ? craft.command_delay
                                 : response.delay_ticks * double{response.clock.mean_tick};
}

/// Call it first on each tick, with a valid craft. It resets a corrupt `response`.
void observe_response(Response& response, const Craft& craft, double dt);

/// The ship with the thrust and turn that it has shown, after command_delay() seconds. Its own command_delay
/// is the part of the delay that the prediction cannot be trusted to remove.
Craft predict_craft(const Response& response, const Craft& craft);

/// Call it last on each tick, with a valid manoeuvre for the `predicted` ship. Returns the one for the game.
Manoeuvre issue_command(Response& response, const Craft& craft, const Craft& predicted,
                        const Manoeuvre& manoeuvre, double dt);

/// A ship with the thrust and turn that it has shown. A turn is never planned on more than the Craft allows,
/// which may be a limit that the game has chosen.
Craft with_gains(Craft craft, double thrust_gain, double turn_gain);

/// Converts the controls of a manoeuvre for a `modelled` ship, which has the true thrust and turn, into those
/// for the game's. The manoeuvre's command_delay must be set.
void convert_controls(Manoeuvre& manoeuvre, const Craft& craft, const Craft& modelled, double thrust_gain,
                      double dt);

/// A goal some seconds later, if it keeps its acceleration.
inline Goal goal_after(const Goal& goal, double time) {
  return {goal.position + (goal.velocity + goal.acceleration * (time / 2)) * time,
          goal.velocity + goal.acceleration * time, goal.acceleration, goal.radius};
}

}  // namespace skua::pilot_detail
