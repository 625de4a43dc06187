// What the ways of docking share: the corridor, and how far along it the ship has come.
#pragma once

#include <optional>

#include "pilot/tick.h"

namespace skua::pilot_detail {

enum DockStep : uint64_t {
  to_mouth,
  down_corridor,
  at_berth,
  to_corner,
  chasing_mouth,  ///< Near a station that spins, on the small thrusters.
};

/// The ship counts as stopped, at the mouth or the berth, below this fraction of the docking speed.
inline constexpr double stopped_speed_share = 0.25;

/// The corridor is flown at this fraction of the docking speed, so that the ship arrives within it.
inline constexpr double corridor_speed_share = 0.9;

/// The corridor's radius grows by this for each unit of length.
inline constexpr double corridor_slope = 0.125;

/// In world axes, from the station's centre.
struct Corridor {
  Vec3 berth;
  Vec3 axis;  ///< Unit, from the berth out to the mouth.
  double length;
  Vec3 spin;  ///< The station's angular velocity.

  [[nodiscard]] Vec3 mouth() const { return berth + axis * length; }
  [[nodiscard]] Corridor turned(Vec3 turn) const {
    if (turn == Vec3{}) return *this;
    const Quat by = rotation(turn);
    return {rotate(by, berth), rotate(by, axis), length, spin};
  }
  [[nodiscard]] Corridor after(double time) const { return turned(spin * time); }
};

/// Where the ship is in the docking procedure.
struct DockProgress {
  bool lined_up;          ///< Its nose points along the corridor.
  bool in_corridor;       ///< Which is a narrow cone that opens from the berth.
  bool near_mouth;        ///< In the outer half of the corridor.
  bool stopped_at_mouth;  ///< And on its axis.
  bool steady;            ///< It could stop turning within half the angle that counts as lined up.
  bool near_berth;
  bool docked;
};

/// The ship, the station and the corridor must all be at the same time.
DockProgress dock_progress(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                           const DockSettings& settings);

// Below, a station is as it is now, and a corridor as it is at the time of the tick's ship.

// dock_long_step.cpp

Manoeuvre dock_in_long_steps(Tick& tick, const Goal& station, const Corridor& corridor,
                             const DockSettings& settings);

/// The speed to have after this tick so as to reach the berth just as a tick ends, and not step past it.
/// `distance` is to the berth from where the ship would stop in this tick.
double speed_to_end_on_berth(double distance, double max_speed, double dt);

// dock_turning.cpp

/// Whether the spin moves the corridor enough to matter. It does not move a port on the spin's own axis.
bool is_swept_round(const Corridor& corridor, const DockSettings& settings);

/// The thrust that the spin asks of a ship as it flies down the corridor, at a point of it.
Vec3 turning_load(const Corridor& corridor, Vec3 point, const DockSettings& settings);

/// The change of speed from rest beside the mouth to the berth.
double corridor_fuel(const Corridor& corridor, const DockSettings& settings);

/// Whether the ship's thrusters can keep it in the turning corridor, with its nose to the berth.
bool can_follow_corridor(const ShipModel& ship, const Goal& station, const Corridor& corridor,
                         const DockSettings& settings);

/// The corridor, held still where it will be when the ship gets to it.
Corridor corridor_to_meet(Tick& tick, const Goal& station, const Corridor& corridor,
                          const DockSettings& settings);

/// The controls near the station. Nothing while the ship is too far away or too fast for its small thrusters.
std::optional<Manoeuvre> try_follow_corridor(Tick& tick, const Goal& station, const Corridor& corridor,
                                             const DockSettings& settings);

}  // namespace skua::pilot_detail
