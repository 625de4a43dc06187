#pragma once

#include "io/scenario/roster.h"
#include "sim/scenario.h"

namespace skua::io {

/// How steeply a "swing" motion climbs and dives unless told otherwise, in degrees.
inline constexpr double default_swing_slope = 20;

/// Reads how targets, decoys, obstacles and planets move.
void read_scripts(Roster& roster, sim::Scenario& scenario);

/// The names of the kinds of motion that a `motion` table may have.
const Choices<sim::Motion::Kind>& motion_kinds();

/// A CSV of t, x, y and optionally z, from decoded text or from a file that a key names.
std::vector<sim::TrackPoint> parse_track(std::string_view text, const std::string& file);
sim::Motion read_track(Table& keys, std::string_view key, const std::string& file);

}  // namespace skua::io
