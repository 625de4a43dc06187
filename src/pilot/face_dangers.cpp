// face_dangers(): turns the strongest side of the ship to the weighted mean direction of the dangers.
#include <span>

#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The mean direction of the dangers, or zero if there are none. If they cancel to under half of the weight
/// of the worst one, the mean says little, and this is the direction of that one.
Vec3 danger_direction(const ShipModel& ship, std::span<const Danger> dangers) {
  constexpr double tie_ratio = 1 + 1e-9;  // The first of equal dangers wins, whatever the rounding.
  Vec3 sum;
  Vec3 worst;
  for (const Danger& danger : dangers) {
    if (!is_valid(danger.position) || !all_positive(danger.weight)) continue;
    const Vec3 weighted = unit(across(ship.offset_to(danger.position), ship.plane_normal)) * danger.weight;
    sum += weighted;
    if (length(weighted) > length(worst) * tie_ratio) worst = weighted;
  }
  return unit(length(sum) < length(worst) / 2 ? worst : sum);
}

/// `chosen_face` is the index of the face in use plus 1, or 0 for none.
std::size_t best_face(const ShipModel& ship, std::span<const Face> faces, Vec3 direction,
                      uint64_t chosen_face) {
  // Another face must be 20% stronger to be worth a turn, or two shields under fire would swap on every tick.
  constexpr double hysteresis = 1.2;
  constexpr double alignment_divisor = 100;  // Up to 1% for pointing the right way already, to break ties.
  std::size_t best = 0;
  double best_score = -1;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const double alignment = 1 + dot(ship.to_world(faces[i].direction), direction) / alignment_divisor;
    const double score = faces[i].strength * alignment * (chosen_face == i + 1 ? hysteresis : 1);
    if (score > best_score) {
      best = i;
      best_score = score;
    }
  }
  return best;
}

bool is_valid_face(const Face& face) {
  return is_valid_direction(face.direction) && all_non_negative(face.strength);
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre face_dangers(const Craft& craft, const Face* faces, int32_t face_count, const Danger* dangers,
                       int32_t danger_count, PilotMemory& memory, double dt) {
  using namespace pilot_detail;
  constexpr double arrived_angle = degrees(5);
  if (!is_valid_craft(craft, dt) || faces == nullptr || face_count < 1 ||
      !std::all_of(faces, faces + face_count, is_valid_face) || !is_valid_array(dangers, danger_count)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const ShipModel& ship = tick.ship;
  const Vec3 direction = danger_direction(ship, {dangers, static_cast<std::size_t>(danger_count)});
  if (direction == Vec3{}) return tick.finish(ship.coast());

  const std::size_t index =
      best_face(ship, {faces, static_cast<std::size_t>(face_count)}, direction, tick.state.step);
  tick.start_step(index + 1);
  const Vec3 side = faces[index].direction;
  const double angle = angle_between(ship.to_world(side), direction);
  Manoeuvre result = ship.turn_to(ship.pose_for(side, direction));
  result.phase = PilotPhase::holding;
  result.index = static_cast<int32_t>(index);
  result.arrived = angle < arrived_angle;
  result.time_to_go = result.arrived ? 0 : ship.turn_time(angle);
  return tick.finish(result);
}

}  // namespace skua
