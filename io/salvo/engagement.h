// A salvo problem as a file or a request states it, with compass bearings in degrees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/documents/table.h"
#include "skua/salvo.h"

namespace skua::io {

/// A battle that keeps its own arrays.
struct Engagement {
  std::string title;
  std::vector<Launcher> launchers;
  std::vector<std::string> launcher_names;
  std::vector<SalvoTarget> targets;
  std::vector<std::string> target_names;
  std::vector<Island> islands;
  std::vector<Warship> friends;
  std::vector<RunningTorpedo> running;
  std::vector<Voyage> voyages;
  TurnOrder turn_order = TurnOrder::torpedoes_first;
  SalvoSettings settings;
  std::optional<std::vector<SalvoShot>> shots;  ///< A player's own, to be judged instead of planning.

  [[nodiscard]] Battle battle() const;
};

Engagement read_engagement(Table& root);
Engagement load_engagement(const std::string& file);

/// Refuses, at a place, to play the battle out so many times that it would be over the limit on work.
void check_playings(const Engagement& engagement, double count, const Place& place);

Warship read_warship(Table& table);

/// Reads `turn_order`, `islands` and `running`.
void read_sea(Table& root, Engagement& engagement);

const Choices<Captain>& captain_choices();
const Choices<SalvoMethod>& salvo_method_choices();

/// Compass degrees (0 is +y, 90 is +x) as the library's angle, and back, from 0 up to 360.
double from_compass(double bearing);
double to_compass(double angle);

}  // namespace skua::io
