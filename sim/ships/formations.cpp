#include "sim/ships/formations.h"

#include "skua/vector.h"

namespace skua::sim {

void Formations::arrange(const World& world) {
  std::erase_if(groups_, [](const auto& entry) { return entry.second.joining.empty(); });
  for (auto& [leader_index, group] : groups_) {
    const Body& leader = world.body(leader_index);
    group.placed = std::exchange(group.joining, {});
    std::vector<Wingman> wingmen;
    for (const auto& [ship, wingman] : group.placed) {
      wingmen.push_back(wingman);
      wingmen.back().position = world.near(world.body(ship).position, leader.position);
      wingmen.back().velocity = world.body(ship).velocity;
    }
    const auto count = static_cast<int32_t>(wingmen.size());
    std::vector<double> scratch(static_cast<std::size_t>(formation_scratch_count(count)));
    group.formation = arrange_formation(
        leader.position, leader.velocity, unit(leader.heading, {1, 0, 0}), wingmen.data(), count,
        scratch.data(), static_cast<int32_t>(scratch.size()), group.memory, world.step(), group.settings);
    auto arranged = wingmen.begin();
    for (auto& entry : group.placed) entry.second = *arranged++;
  }
}

std::optional<Formations::Place> Formations::join(BodyIndex leader, BodyIndex ship, const Craft& craft,
                                                  const FormationSettings& settings) {
  Group& group = groups_[leader];
  group.settings = settings;
  const auto placed = group.placed.find(ship);
  const bool has_place = placed != group.placed.end();
  group.joining[ship] = {.acceleration = craft.acceleration,
                         .max_speed = craft.max_speed,
                         .place = has_place ? placed->second.place : -1};
  return has_place ? std::optional(Place{placed->second.offset, group.formation}) : std::nullopt;
}

ApproachSettings Formations::paced(BodyIndex ship, ApproachSettings approach) const {
  const auto group = groups_.find(ship);
  const double pace = group == groups_.end() ? 0 : group->second.formation.pace;
  if (pace > 0 && (approach.closing_speed == 0 || pace < approach.closing_speed))
    approach.closing_speed = pace;
  return approach;
}

}  // namespace skua::sim
