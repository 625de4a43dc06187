// Puts an encounter and its plans into the units of the kernel.
#include "evade/rollout.h"

#include <algorithm>
#include <cassert>

#include "evade/threats.h"
#include "skua/vector.h"

namespace skua::evade_detail {
namespace {

/// Outside these limits a number is too small to matter, or far beyond the horizon. Within them, the kernel's
/// products neither overflow nor reach the denormals.
float to_kernel(double number) {
  constexpr double least = 1e-9;
  constexpr double most = 1e6;
  return std::fabs(number) > least ? static_cast<float>(std::clamp(number, -most, most)) : 0;
}

Rollouts::Vector to_kernel(Vec3 v) { return {to_kernel(v.x), to_kernel(v.y), to_kernel(v.z)}; }

/// Seconds: long enough to see the first pass through, even if the evader turns and runs from it.
double horizon_of(double time_to_hit, double turn_rate) {
  constexpr double hit_time_ratio = 2;
  constexpr double extra_angle = 2;  // Radians of the evader's turn.
  constexpr double max_angle = 10;
  return std::min(time_to_hit * hit_time_ratio + extra_angle / turn_rate, max_angle / turn_rate);
}

Rollouts::Limits limits_of(const Airspace& airspace, double length_unit) {
  if (!airspace.has_limits) return {};
  return {.apply = true,
          .up = to_kernel(airspace.up),
          .level = to_kernel(any_across(airspace.up)),
          .room_above = to_kernel(airspace.room_above / length_unit),
          .room_below = to_kernel(airspace.room_below / length_unit),
          .max_sine = to_kernel(airspace.max_sine),
          .curvature = to_kernel(airspace.curvature * length_unit)};
}

}  // namespace

PlanColumn score_plans(const DodgePlans& plans, const Evader& evader, const Threat* threats,
                       const UrgentThreats& urgent, ThreatLaw first_law, const Airspace& airspace) {
  assert(evader.turn_rate > 0 && urgent[0].threat >= 0);
  double top_rate = evader.turn_rate;
  double top_speed = length(evader.velocity);
  for (const Warning& warning : urgent) {
    if (warning.threat < 0) continue;
    top_rate = std::max(top_rate, threats[warning.threat].turn_rate);
    top_speed = std::max(top_speed, length(threats[warning.threat].velocity));
  }
  const double length_unit = top_speed / top_rate;

  Rollouts rollouts{.course = to_kernel(unit(evader.velocity)),
                    .speed = to_kernel(length(evader.velocity) / top_speed),
                    .turn_rate = to_kernel(evader.turn_rate / top_rate),
                    .horizon = to_kernel(horizon_of(urgent[0].time, evader.turn_rate) * top_rate),
                    .limits = limits_of(airspace, length_unit)};
  for (const Warning& warning : urgent) {
    if (warning.threat < 0) continue;
    const Threat& threat = threats[warning.threat];
    rollouts.pursuers[rollouts.pursuer_count++] = {
        .offset = to_kernel((evader.position - threat.position) / length_unit),
        .heading = to_kernel(unit(threat.velocity)),
        .speed = to_kernel(length(threat.velocity) / top_speed),
        .turn_rate = to_kernel(threat.turn_rate / top_rate),
        .hit_radius = to_kernel((evader.radius + threat.radius) / length_unit),
        .lifetime = to_kernel(lifetime_of(threat) * top_rate)};
  }
  rollouts.pursuers[0].law = first_law.kind;
  rollouts.pursuers[0].gain = to_kernel(first_law.gain);

  for (std::size_t i = 0; i < plan_count; ++i) {
    const Rollouts::Vector axis = to_kernel(plans[i].axis);
    for (std::size_t k = 0; k < axis.size(); ++k) rollouts.axis[k][i] = axis[k];
    rollouts.start_time[i] = to_kernel(plans[i].start_time * top_rate);
    rollouts.switch_time[i] = to_kernel(plans[i].switch_time * top_rate);
  }
  return run_rollouts(rollouts);
}

}  // namespace skua::evade_detail
