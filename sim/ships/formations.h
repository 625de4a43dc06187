// The formations of a run: one for each leader that has wingmen.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sim/world.h"
#include "skua/formation.h"
#include "skua/pilot.h"

namespace skua::sim {

class Formations {
 public:
  struct Place {
    Vec3 offset;
    Formation formation;
  };

  /// Arranges the wingmen that asked for a place in the last step. Call it before any ship decides.
  void arrange(const World& world);

  /// Asks for a place in the next step, and returns the one for this step. The last wingman's settings count.
  std::optional<Place> join(BodyIndex leader, BodyIndex ship, const Craft& craft,
                            const FormationSettings& settings);

  /// An approach, slowed to the pace of any formation that the ship leads.
  [[nodiscard]] ApproachSettings paced(BodyIndex ship, ApproachSettings approach) const;

 private:
  struct Group {
    std::map<BodyIndex, Wingman> joining;
    std::map<BodyIndex, Wingman> placed;
    FormationSettings settings;
    FormationMemory memory;
    Formation formation;
  };

  std::map<BodyIndex, Group> groups_;
};

}  // namespace skua::sim
