// The orders that turn a side of the ship to an enemy.
#include <span>

#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

enum BroadsideStep : uint64_t { closing_in, bearing, mending };

/// How the ship stands to the range that it should hold.
struct Standoff {
  Vec3 line;       ///< Unit, to the enemy.
  Vec3 sideways;   ///< The ship's relative velocity across the line.
  double closing;  ///< And along it.
  double band;     ///< How far the range may stray.
  double error;    ///< The range less that wanted.
  double stray;    ///< The error at which a turn and a burn would stop it growing.
  double pace;     ///< Seconds: about what a correction takes.

  Standoff(const Airframe& frame, const Goal& enemy, const BroadsideSettings& settings) {
    const Vec3 offset = frame.offset_to(enemy.position);
    const Vec3 velocity = frame.craft.velocity - enemy.velocity;
    const double thrust = std::max(frame.craft.acceleration, 1 / max_input);
    line = unit(offset, frame.heading);
    sideways = across(velocity, line);
    closing = dot(velocity, line);
    band = settings.range * settings.tolerance;
    error = length(offset) - settings.range;
    const double time = frame.flip_time * 0.4 + std::fabs(closing) / (2 * thrust);
    stray =
        length(offset - velocity * time - (frame.craft.gravity - enemy.acceleration) * (time * time / 2)) -
        settings.range;
    pace = frame.flip_time + std::sqrt(band / thrust);
  }

  /// The change of velocity that heads gently back for the middle of the band.
  [[nodiscard]] Vec3 mend() const { return line * (error / (3.5 * pace) - closing) - sideways * 0.4; }

  /// The least change of closing speed that keeps the ship well within the band for a while.
  [[nodiscard]] double need() const {
    return std::clamp(closing, (error - 0.7 * band) / (1.1 * pace), (error + 0.7 * band) / (1.1 * pace)) -
           closing;
  }
};

uint64_t next_step(uint64_t step, const Standoff& now, double thrust, double flip_time) {
  const bool inside = std::fabs(now.error) < now.band;
  const bool stays = std::fabs(now.stray) < now.band * 0.92;
  if (step == closing_in)
    return inside && stays && std::fabs(now.closing) < now.band / (2 * now.pace) ? bearing : step;
  if (std::fabs(now.error) > now.band * 1.5) return closing_in;
  if (step == bearing) return stays || dot(now.mend(), now.line) * now.stray <= 0 ? step : mending;
  return length(now.mend()) < thrust * flip_time / 20 + now.band / (30 * now.pace) ? bearing : step;
}

// Swung to the edge of its arc, the engine pushes a little along the line and much across it. That is free
// until the ship goes round so fast that it is flung outwards.
Manoeuvre hold_in_arc(const Airframe& frame, const Standoff& now, const WeaponArc& arc, double range) {
  const Craft& craft = frame.craft;
  Airframe::Pose pose = frame.pose_for(arc.direction, now.line);
  const double need = now.need();
  const double lean = std::clamp((now.error - now.closing * now.pace) * 5 / now.band, -1.0, 1.0);
  const Quat swing =
      rotation(at_most(turn_between(pose.facing, lean > 0 ? now.line : -now.line, frame.normal),
                       arc.cone * 0.85 * std::fabs(lean)));
  pose = {rotate(swing, pose.facing), rotate(swing, pose.up)};

  const double along = dot(frame.heading, now.line);
  const double round = dot(now.sideways, unit(across(frame.heading, now.line)));
  const double fastest = std::sqrt(0.15 * craft.acceleration * std::fabs(along) * range);
  const double radial = need * 2.5 / now.pace;
  double push = along * need > 0 && round < fastest ? std::min(radial / along, craft.acceleration) : 0;
  if (round < 0 && along * need >= 0)
    push = std::max(push, std::min(-round / (2 * now.pace), craft.acceleration));
  const Vec3 aside = across(now.line * radial - now.sideways / (2 * now.pace), frame.heading);
  Manoeuvre result = frame.steer(pose, frame.heading * push + at_most(aside, craft.side_acceleration), pi);
  result.phase = PilotPhase::holding;
  result.first_burn = {0, now.pace / 4, result.thrust * (now.pace / 4)};
  return result;
}

bool is_direction(Vec3 v) { return is_valid(v) && all_positive(length(v)); }

/// The mean direction of the dangers, or that of the worst where they cancel out; zero if there are none.
Vec3 danger_direction(const Airframe& frame, std::span<const Danger> dangers) {
  Vec3 sum;
  Vec3 worst;
  for (const Danger& danger : dangers) {
    if (!is_valid(danger.position) || !all_positive(danger.weight)) continue;
    const Vec3 pull = unit(across(frame.offset_to(danger.position), frame.normal)) * danger.weight;
    sum += pull;
    if (length(pull) > length(worst) * (1 + 1e-9)) worst = pull;
  }
  return unit(length(sum) < length(worst) / 2 ? worst : sum);
}

}  // namespace
}  // namespace pilot_detail

// An engine that points along the side cannot push at the enemy, so the range is kept as far as it can be by
// what the arc's width allows. Only when the range is about to be lost does the ship turn away for a burn.
Manoeuvre broadside(const Craft& craft, const Goal& enemy, const WeaponArc* arcs, int32_t arc_count,
                    PilotMemory& memory, double dt, const BroadsideSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(enemy) || arcs == nullptr || arc_count < 1 ||
      !all_positive(settings.range, settings.tolerance) || settings.tolerance >= 1) {
    return invalid_manoeuvre(craft);
  }
  const std::span<const WeaponArc> all(arcs, static_cast<std::size_t>(arc_count));
  for (const WeaponArc& arc : all) {
    if (!is_direction(arc.direction) || !all_positive(arc.cone) || arc.cone > pi)
      return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const Airframe& frame = tick.frame;
  const Standoff now(frame, enemy, settings);
  const uint64_t step =
      craft.acceleration > 0 ? next_step(tick.state.step, now, craft.acceleration, frame.flip_time) : bearing;
  if (step != tick.state.step) tick.move_on(step);

  std::size_t nearest = 0;
  double least_blind = max_double;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const double blind = angle_between(frame.in_world(all[i].direction), now.line) - all[i].cone;
    if (blind < least_blind - 1e-9) nearest = i;
    least_blind = std::min(least_blind, blind);
  }
  Manoeuvre result;
  if (step == closing_in) {
    const Goal steady{enemy.position, enemy.velocity, craft.gravity};
    result = tick.fly({.goal = steady,
                       .standoff = settings.range,
                       .tolerance = now.band / 2,
                       .slow = now.band / (8 * now.pace)});
  } else if (step == mending) {
    const Vec3 change = now.mend();
    result = frame.push(
        at_most(change / (dt + frame.spooling(length(change), craft.acceleration)), craft.acceleration),
        length(change) * 3);
    result.phase = PilotPhase::boosting;
    result.first_burn = {frame.time_to_face(result.facing), length(change) / craft.acceleration, change};
  } else {
    result = hold_in_arc(frame, now, all[nearest], settings.range);
  }
  const bool in_range = std::fabs(now.error) <= now.band;
  if (!in_range && craft.acceleration == 0) result.status = Status::unreachable;
  result.index = static_cast<int32_t>(nearest);
  result.arrived = in_range && least_blind <= 0;
  return tick.finish(result);
}

Manoeuvre face_dangers(const Craft& craft, const Face* faces, int32_t face_count, const Danger* dangers,
                       int32_t danger_count, PilotMemory& memory, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || faces == nullptr || face_count < 1 || danger_count < 0 ||
      (dangers == nullptr && danger_count > 0)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const Airframe& frame = tick.frame;
  const Vec3 direction = danger_direction(frame, {dangers, static_cast<std::size_t>(danger_count)});
  // A face must be clearly stronger to be worth a turn, or two shields under fire would swap every tick.
  int32_t chosen = 0;
  double best = -1;
  for (int32_t i = 0; i < face_count; ++i) {
    if (!is_direction(faces[i].direction) || !all_non_negative(faces[i].strength))
      return invalid_manoeuvre(craft);
    const double nearness = 1 + dot(frame.in_world(faces[i].direction), direction) / 100;
    const double worth =
        faces[i].strength * nearness * (tick.state.choice == static_cast<uint64_t>(i) + 1 ? 1.2 : 1);
    if (worth > best) chosen = i;
    best = std::max(best, worth);
  }
  if (direction == Vec3{}) return tick.finish(frame.coast());
  tick.state.choice = static_cast<uint64_t>(chosen) + 1;
  Manoeuvre result = frame.steer(frame.pose_for(faces[chosen].direction, direction), {}, 0);
  const double angle = angle_between(frame.in_world(faces[chosen].direction), direction);
  result.phase = PilotPhase::holding;
  result.index = chosen;
  result.arrived = angle < degrees(5);
  result.time_to_go = result.arrived ? 0 : frame.turn_time(angle);
  return tick.finish(result);
}

}  // namespace skua
