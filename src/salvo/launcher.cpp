#include "salvo/launcher.h"

namespace skua::salvo_detail {
namespace {

bool is_on_deck(const Warship& ship, const Pose& pose, Vec2 point) {
  constexpr double margin = 1.001;  // A launcher placed exactly on the ship's side counts, despite rounding.
  const Vec2 local = to_local(pose.heading, point - pose.position);
  return std::fabs(local.x) <= ship.length / 2 * margin && std::fabs(local.y) <= ship.beam / 2 * margin;
}

}  // namespace

int32_t write_volley(const Battle& battle, const SalvoShot& centre, std::span<SalvoShot> shots) {
  const Launcher& launcher = battle.launchers[centre.launcher];
  for (int32_t i = 0; i < volley_size(launcher); ++i) {
    at(shots, i) = {centre.launcher, centre.target, wrap_angle(centre.angle + fan_offset(launcher, i)),
                    centre.sector};
  }
  return volley_size(launcher);
}

double clamp_to_arcs(const Launcher& launcher, double angle) {
  double min_change = launcher.arc_count > 0 ? 2 * pi : 0;
  for (const BearingArc& arc : as_span(launcher.arcs, launcher.arc_count)) {
    const double half_width = arc.width / 2;
    const double from_middle = wrap_angle(angle - (arc.start + half_width));
    const double change = std::clamp(from_middle, -half_width, half_width) - from_middle;
    if (std::fabs(change) < std::fabs(min_change)) min_change = change;
  }
  return angle + min_change;
}

bool endangers_friend(const Battle& battle, const Clock& clock, const RunningTorpedo& torpedo,
                      double clearance) {
  if (battle.friend_count == 0) return false;
  TorpedoTrack track = track_of(torpedo, islands_of(battle), clock.dt);
  track.arming_distance = 0;
  for (const Warship& ship : as_span(battle.friends, battle.friend_count)) {
    Pose pose = pose_of(ship);
    if (is_on_deck(ship, pose, track.start)) continue;  // This is the ship that fires it.
    const HullBox hull = hull_of(ship, clearance);
    ShipStepper stepper(ship, clock);
    for (int32_t step = 0; step < clock.steps; ++step) {
      const Pose next = stepper.step(pose, {});
      if (hit_distance(track, step, placement_between(pose, next, clock.turn_order), hull) != no_hit)
        return true;
      pose = next;
    }
  }
  return false;
}

bool is_safe_volley(const Battle& battle, const Clock& clock, const Launcher& launcher, double angle,
                    double clearance) {
  for (int32_t i = 0; i < volley_size(launcher); ++i) {
    if (endangers_friend(battle, clock, torpedo_from(launcher, angle + fan_offset(launcher, i)), clearance))
      return false;
  }
  return true;
}

}  // namespace skua::salvo_detail
