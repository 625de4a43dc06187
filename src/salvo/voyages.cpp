#include "salvo/voyages.h"

#include <limits>

#include "salvo/validate.h"

namespace skua {
namespace salvo_detail {
namespace {

/// The helm that a captain holds until a zigzag or a wake changes it.
Helm initial_helm(const SalvoTarget& target, const VoyageSample& sample) {
  const double throttle = 2 * sample.throttle - 1;
  if (target.captain == Captain::zigzag) {
    // Between half and full rudder, to either side.
    return {2 * sample.rudder < 1 ? sample.rudder - 1 : sample.rudder, throttle};
  }
  const bool holds_course =
      target.captain == Captain::steady || sample.rudder < target.steady_share || target.steady_share == 1;
  if (holds_course) return {};
  // The rest of the sample's range is stretched over rudders from -1 to 1.
  return {2 * (sample.rudder - target.steady_share) / (1 - target.steady_share) - 1, throttle};
}

/// The direction of the nearest torpedo in sight that has not yet passed the ship, or zero.
template <typename Tracks>
Vec2 nearest_wake(const Tracks& wakes, int32_t steps_run, Vec2 position, double sight) {
  double nearest_squared = sight * sight;
  Vec2 nearest_direction;
  for (const TorpedoTrack& wake : wakes) {
    const double distance_run = wake.step_length * steps_run;
    if (steps_run == 0 || distance_run >= wake.range) continue;
    const Vec2 direction = wake.direction == Vec2{} ? unit(position - wake.start) : wake.direction;
    const Vec2 offset = position - (wake.start + direction * distance_run);
    if (dot(offset, direction) > 0 && dot(offset, offset) < nearest_squared) {
      nearest_squared = dot(offset, offset);
      nearest_direction = direction;
    }
  }
  return nearest_direction;
}

/// The rudder that turns a ship parallel to a wake, bow or stern on, whichever is nearer.
double combing_rudder(Vec2 heading, Vec2 wake, double max_turn_per_step) {
  const double angle = angle_from(heading, dot(heading, wake) < 0 ? -wake : wake);
  return std::fabs(angle) < max_turn_per_step ? angle / max_turn_per_step : std::copysign(1.0, angle);
}

/// A range of torpedoes as tracks, each made as it is read, so that draw_voyage() needs no scratch.
struct LazyTracks {
  struct Iterator {
    const RunningTorpedo* torpedo;
    const LazyTracks* owner;
    TorpedoTrack operator*() const { return track_of(*torpedo, owner->islands, owner->dt); }
    void operator++() { ++torpedo; }
    bool operator!=(const Iterator& other) const { return torpedo != other.torpedo; }
  };

  [[nodiscard]] Iterator begin() const { return {torpedoes.data(), this}; }
  [[nodiscard]] Iterator end() const { return {torpedoes.data() + torpedoes.size(), this}; }

  std::span<const RunningTorpedo> torpedoes;
  std::span<const Island> islands;
  double dt;
};

}  // namespace

VoyageGenerator::VoyageGenerator(const Battle& battle, int32_t target, const Clock& clock)
    : battle_(&battle), target_(target), clock_(clock), start_(pose_of(battle.targets[target].ship)) {
  for (const Voyage& voyage : as_span(battle.voyages, battle.voyage_count)) {
    if (voyage.target == target) total_weight_ += voyage.weight;
  }
}

const Voyage* VoyageGenerator::pick_custom_voyage(double fraction) {
  if (total_weight_ == 0) return nullptr;
  const double wanted_weight = fraction * total_weight_;
  if (wanted_weight < weight_before_last_pick_) {
    last_pick_ = 0;
    weight_before_last_pick_ = 0;
  }
  double weight = weight_before_last_pick_;
  for (int32_t i = last_pick_; i < battle_->voyage_count && weight <= wanted_weight; ++i) {
    if (battle_->voyages[i].target != target_) continue;
    last_pick_ = i;
    weight_before_last_pick_ = weight;
    weight += battle_->voyages[i].weight;
  }
  assert(battle_->voyages[last_pick_].target == target_);
  return &battle_->voyages[last_pick_];
}

template <typename Tracks, typename Visit>
void VoyageGenerator::follow_captain(const VoyageSample& sample, const Tracks& wakes, int32_t steps,
                                     const Visit& visit) const {
  constexpr double default_sight_in_lengths = 8;
  constexpr double min_timing_scale = 0.5;  // Captains vary from half to one and a half times the average.
  // A zigzag starts half-way through a leg, so it keeps its mean course.
  constexpr double first_leg_phase = 0.5;

  const Battle& battle = *battle_;
  const SalvoTarget& target = battle.targets[target_];
  const Clock clock = clock_;
  const Helm held_helm = initial_helm(target, sample);
  const double timing_scale = min_timing_scale + sample.timing;
  const double sight =
      (target.sight > 0 ? target.sight : default_sight_in_lengths * target.ship.length) * timing_scale;
  // Torpedoes that move first have already run this step when the captain gives an order.
  const int32_t torpedo_head_start = clock.turn_order == TurnOrder::torpedoes_first ? 1 : 0;

  const bool is_stuck = cannot_move(target.ship);
  ShipStepper stepper(target.ship, clock);
  Pose pose = start_;
  bool has_seen_wake = false;
  for (int32_t step = 0; step < steps; ++step) {
    Helm helm = held_helm;
    if (target.captain == Captain::zigzag) {
      const double legs = step * clock.dt / (target.leg_time * timing_scale) + first_leg_phase;
      if (std::fmod(legs, 2) >= 1) helm.rudder = -helm.rudder;
    } else if (target.captain == Captain::combing) {
      const Vec2 wake = nearest_wake(wakes, step + torpedo_head_start, pose.position, sight);
      if (!(wake == Vec2{})) {
        has_seen_wake = true;
        helm.rudder = combing_rudder(pose.heading, wake, target.ship.turn_rate * clock.dt);
      } else if (has_seen_wake) {
        helm.rudder = 0;
      }
    }
    Pose next = is_stuck ? pose : stepper.step(pose, helm);
    if (battle.island_count > 0 && runs_aground(pose.position, next.position, islands_of(battle))) {
      next = {.position = pose.position, .heading = next.heading, .speed = 0};
    }
    visit(step, pose, next);
    pose = next;
  }
}

/// Interpolates linearly. Past the last point, the position is extrapolated and the angle is held.
template <typename Visit>
void VoyageGenerator::follow_points(const Voyage& voyage, int32_t steps, const Visit& visit) const {
  const Warship& ship = battle_->targets[target_].ship;
  Pose pose = start_;
  VoyagePoint from{0, ship.position, ship.angle};
  int32_t next_point = 0;
  for (int32_t step = 0; step < steps; ++step) {
    const double time = (step + 1) * clock_.dt;
    while (next_point + 1 < voyage.point_count && voyage.points[next_point].time < time)
      from = voyage.points[next_point++];
    const VoyagePoint& to = voyage.points[next_point];
    const double fraction = (time - from.time) / (to.time - from.time);
    const Vec2 segment = to.position - from.position;
    const Pose next{from.position + segment * fraction,
                    direction_at(from.angle + wrap_angle(to.angle - from.angle) * std::min(fraction, 1.0)),
                    length(segment) / (to.time - from.time)};
    visit(step, pose, next);
    pose = next;
  }
}

template <typename Tracks, typename Visit>
void VoyageGenerator::simulate(const VoyageSample& sample, const Tracks& wakes, int32_t steps,
                               const Visit& visit) {
  if (const Voyage* voyage = pick_custom_voyage(sample.rudder)) {
    follow_points(*voyage, steps, visit);
  } else {
    follow_captain(sample, wakes, steps, visit);
  }
}

void VoyageGenerator::write_placements(const VoyageSample& sample, std::span<const TorpedoTrack> wakes,
                                       std::span<HullPlacement> placements) {
  simulate(sample, wakes, clock_.steps, [&](int32_t step, const Pose& before, const Pose& after) {
    at(placements, step) = placement_between(before, after, clock_.turn_order);
  });
}

void VoyageGenerator::write_states(const VoyageSample& sample, std::span<const RunningTorpedo> torpedoes,
                                   std::span<Warship> states) {
  if (states.empty()) return;
  std::fill(states.begin(), states.end(), battle_->targets[target_].ship);
  const LazyTracks wakes{torpedoes, islands_of(*battle_), clock_.dt};
  const int32_t steps = static_cast<int32_t>(states.size()) - 1;
  simulate(sample, wakes, steps, [&](int32_t step, const Pose& /*before*/, const Pose& after) {
    Warship& state = at(states, step + 1);
    state.max_speed = top_speed(state);
    state.position = after.position;
    state.angle = angle_of(after.heading);
    state.speed = after.speed;
  });
}

}  // namespace salvo_detail

Status draw_voyage(const Battle& battle, int32_t target, const RunningTorpedo* torpedoes,
                   int32_t torpedo_count, Warship* states, int32_t state_count, Random& random) {
  using namespace salvo_detail;
  if (!is_valid_battle(battle) || target < 0 || target >= battle.target_count ||
      !is_valid_list(torpedoes, torpedo_count, is_valid_torpedo, std::numeric_limits<int32_t>::max()) ||
      !is_valid_array(states, state_count)) {
    return Status::invalid;
  }
  const VoyageSample sample{random_share(random), random_share(random), random_share(random)};
  VoyageGenerator(battle, target, clock_for(battle))
      .write_states(sample, as_span(torpedoes, torpedo_count), as_span(states, state_count));
  return Status::ok;
}

}  // namespace skua
