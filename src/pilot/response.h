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

#include "skua/pilot.h"

namespace skua::pilot_detail {

/// The longest delay that can be learned or predicted in full. The room in a PilotMemory sets it.
inline constexpr std::size_t max_delay_ticks = 12;

// An effect outside these multiples of its command is taken to have some other cause.
inline constexpr double min_gain = 0.25;
inline constexpr double max_gain = 3;

/// Until a ship has shown its thrust or its turn, it counts on only this fraction of it to avoid a collision.
inline constexpr double untested_share = 0.6;

/// A vector in fixed point, with parts from -4 to 4.
class PackedVec3 {
 public:
  PackedVec3() = default;
  explicit PackedVec3(Vec3 v) : x_(pack(v.x)), y_(pack(v.y)), z_(pack(v.z)) {}
  [[nodiscard]] Vec3 value() const { return Vec3{x_ / scale, y_ / scale, z_ / scale}; }

 private:
  static constexpr double scale = 8192;
  static int16_t pack(double part) {
    constexpr double limit = INT16_MAX;
    const double scaled = part * scale + (part < 0 ? -0.5 : 0.5);
    return static_cast<int16_t>(scaled > -limit ? std::min(scaled, limit) : -limit);
  }
  int16_t x_ = 0, y_ = 0, z_ = 0;
};

/// Rounds a number, and keeps it within a float's range.
inline float to_float(double number) {
  constexpr double max_float = 1e38;
  return static_cast<float>(std::clamp(number, -max_float, max_float));
}

/// A vector in half of the room.
class FloatVec3 {
 public:
  FloatVec3() = default;
  explicit FloatVec3(Vec3 v) : x_(to_float(v.x)), y_(to_float(v.y)), z_(to_float(v.z)) {}
  [[nodiscard]] Vec3 value() const { return {x_, y_, z_}; }

 private:
  float x_ = 0, y_ = 0, z_ = 0;
};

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

  /// The mean, or exactly 1 if it is within the error of measuring it.
  [[nodiscard]] double value() const {
    constexpr double resolution = 0.01;
    return mean > 1 - resolution && mean < 1 + resolution ? 1 : static_cast<double>(mean);
  }
  [[nodiscard]] bool is_known() const { return weight >= 1; }
};

/// What is kept between ticks. It is fresh when value-initialised, and has no padding.
struct Response {
  // The ship on the last tick.
  Vec3 velocity;
  double progress = 0;   ///< Its position . `velocity`, from which the time since can be told.
  FloatVec3 turn_state;  ///< Its angular velocity; its heading, if it has no turn_acceleration.
  Actuation effect;      ///< What it did in the tick before that.

  // The game's clock, in seconds.
  float last_dt = 0;  ///< 0 before the first tick.
  float mean_dt = 0;
  float dt_deviation = 0;  ///< The mean distance of dt from mean_dt.
  float dt_is_past = 0;  ///< A vote from -1 to 1. Above 0, dt is the tick just gone and not the one to come.

  Gain thrust;
  Gain turn;
  float thrust_steady_time = 0;  ///< Seconds since the thrust that is acting last changed much.
  float turn_steady_time = 0;

  std::array<Actuation, max_delay_ticks + 2> commands;   ///< The latest first.
  std::array<uint16_t, max_delay_ticks + 1> evidence{};  ///< For each delay in ticks, in fixed point.
  uint16_t delay_ticks = 0;                              ///< The one that has the most.
  uint32_t unused = 0;
};

/// The acceleration that commands are recorded in units of.
inline double thrust_scale(const Craft& craft) {
  return std::max({craft.acceleration, craft.reverse_acceleration, craft.side_acceleration, 1 / max_input});
}

/// Seconds until a command takes effect: the craft's command_delay, or else what has been learned.
inline double command_delay(const Response& response, const Craft& craft) {
  return craft.command_delay > 0 ? craft.command_delay : response.delay_ticks * double{response.mean_dt};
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
