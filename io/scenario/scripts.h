#pragma once

#include "io/scenario/roster.h"
#include "sim/scenario.h"

namespace skua::io {

/// Reads how targets, decoys, obstacles and planets move.
void read_scripts(Roster& roster, sim::Scenario& scenario);

/// The words for the kinds of motion that a `motion` table may have.
const Choices<sim::Motion::Kind>& motion_kinds();

/// A CSV of t, x, y and perhaps z, from decoded text or from a file that a key names.
std::vector<sim::TrackPoint> parse_track(std::string_view text, const std::string& file);
sim::Motion read_track(Table& keys, std::string_view key, const std::string& file);

}  // namespace skua::io
