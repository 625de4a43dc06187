// A salvo problem as a file or a request states it, with compass bearings in degrees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/documents/table.h"
#include "skua/salvo.h"

namespace skua::io {

/// A Battle that owns its arrays, with its settings and names.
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
  std::optional<std::vector<SalvoShot>> shots;  ///< If given, their odds are reported and nothing is planned.

  [[nodiscard]] Battle battle() const;
};

Engagement read_engagement(Table& root);
Engagement load_engagement(const std::string& file);

/// Throws an error at `place` if simulating the battle `count` times would exceed the limit on work.
void check_playout_work(const Engagement& engagement, double count, const Place& place);

Warship read_warship(Table& table);

/// Reads `turn_order`, `islands` and `running`.
void read_surroundings(Table& root, Engagement& engagement);

const Choices<Captain>& captain_choices();
const Choices<SalvoMethod>& salvo_method_choices();

/// Convert between compass degrees (0 is +y, 90 is +x) and the library's radians. to_compass() gives 0 up to
/// 360.
double from_compass(double bearing);
double to_compass(double angle);

}  // namespace skua::io
