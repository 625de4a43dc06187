#include "salvo/captain.h"

#include "math/validate.h"
#include "salvo/usable.h"

namespace skua {
namespace salvo_detail {
namespace {

/// A captain's standing orders.
Helm first_helm(const SalvoTarget& target, const Whim& whim) {
  const double throttle = 2 * whim.throttle - 1;
  if (target.captain == Captain::zigzag) return {whim.rudder < 0.5 ? whim.rudder - 1 : whim.rudder, throttle};
  if (target.captain == Captain::steady || whim.rudder < target.steady_share || target.steady_share == 1)
    return {};
  return {2 * (whim.rudder - target.steady_share) / (1 - target.steady_share) - 1, throttle};
}

/// The course of the nearest wake in sight that has not yet passed her, or zero.
template <typename Runs>
Vec2 nearest_wake(const Runs& wakes, int32_t steps_run, Vec2 position, double sight) {
  double nearest = sight * sight;
  Vec2 found;
  for (const Run& wake : wakes) {
    const double gone = wake.stride * steps_run;
    if (steps_run == 0 || gone >= wake.range) continue;
    const Vec2 course = wake.course == Vec2{} ? unit(position - wake.start) : wake.course;
    const Vec2 offset = position - (wake.start + course * gone);
    if (dot(offset, course) > 0 && dot(offset, offset) < nearest) {
      nearest = dot(offset, offset);
      found = course;
    }
  }
  return found;
}

/// The rudder that brings her bow or stern on to a wake, whichever is sooner.
double combing_rudder(const Pose& pose, Vec2 wake, double full_turn) {
  const Vec2 along = dot(pose.ahead, wake) < 0 ? -wake : wake;
  const double angle = atan2(cross(pose.ahead, along), dot(pose.ahead, along));
  return std::fabs(angle) < full_turn ? angle / full_turn : std::copysign(1.0, angle);
}

template <typename Runs, typename Visit>
void sail_by_model(const Battle& battle, const SalvoTarget& target, const Clock& clock, Pose pose,
                   const Whim& whim, const Runs& wakes, int32_t steps, const Visit& visit) {
  const Helm standing = first_helm(target, whim);
  const double temper = 0.5 + whim.timing;
  const double sight = (target.sight > 0 ? target.sight : 8 * target.ship.length) * temper;
  // Torpedoes that move first have already run when she gives her order.
  const int32_t head_start = clock.turn_order == TurnOrder::torpedoes_first ? 1 : 0;
  Helmsman helmsman(target.ship, clock);
  bool alarmed = false;
  for (int32_t step = 0; step < steps; ++step) {
    Helm helm = standing;
    if (target.captain == Captain::zigzag) {
      const double legs = step * clock.dt / (target.leg_time * temper) + 0.5;
      if (std::fmod(legs, 2) >= 1) helm.rudder = -helm.rudder;
    } else if (target.captain == Captain::combing) {
      const Vec2 wake = nearest_wake(wakes, step + head_start, pose.position, sight);
      if (!(wake == Vec2{})) {
        alarmed = true;
        helm.rudder = combing_rudder(pose, wake, target.ship.turn_rate * clock.dt);
      } else if (alarmed) {
        helm.rudder = 0;
      }
    }
    Pose next = helmsman.step(pose, helm);
    if (battle.island_count > 0 &&
        is_aground(pose.position, next.position, view(battle.islands, battle.island_count))) {
      next = {pose.position, next.ahead};
    }
    visit(step, pose, next);
    pose = next;
  }
}

template <typename Visit>
void sail_by_points(const Voyage& voyage, const Warship& ship, const Clock& clock, Pose pose, int32_t steps,
                    const Visit& visit) {
  VoyagePoint from{0, ship.position, ship.angle};
  int32_t leg = 0;
  for (int32_t step = 0; step < steps; ++step) {
    const double time = (step + 1) * clock.dt;
    while (leg + 1 < voyage.point_count && voyage.points[leg].time < time) from = voyage.points[leg++];
    const VoyagePoint& to = voyage.points[leg];
    const double share = (time - from.time) / (to.time - from.time);
    const Vec2 way = to.position - from.position;
    const Pose next{from.position + way * share,
                    direction_at(from.angle + wrap_angle(to.angle - from.angle) * std::min(share, 1.0)),
                    length(way) / (to.time - from.time)};
    visit(step, pose, next);
    pose = next;
  }
}

/// Torpedoes as runs, made as they are read, so that drawing one voyage needs no scratch.
class RunsOf {
 public:
  struct Cursor {
    const RunningTorpedo* torpedo;
    const RunsOf* owner;
    Run operator*() const { return run_of(*torpedo, owner->islands_, owner->dt_); }
    void operator++() { ++torpedo; }
    bool operator!=(const Cursor& other) const { return torpedo != other.torpedo; }
  };

  RunsOf(std::span<const RunningTorpedo> torpedoes, std::span<const Island> islands, double dt)
      : torpedoes_(torpedoes), islands_(islands), dt_(dt) {}
  [[nodiscard]] Cursor begin() const { return {torpedoes_.data(), this}; }
  [[nodiscard]] Cursor end() const { return {torpedoes_.data() + torpedoes_.size(), this}; }

 private:
  std::span<const RunningTorpedo> torpedoes_;
  std::span<const Island> islands_;
  double dt_;
};

}  // namespace

Voyages::Voyages(const Battle& battle, int32_t target, const Clock& clock)
    : battle_(&battle), target_(target), clock_(clock), start_(pose_of(battle.targets[target].ship)) {
  for (const Voyage& voyage : view(battle.voyages, battle.voyage_count)) {
    if (voyage.target == target) total_weight_ += voyage.weight;
  }
}

const Voyage* Voyages::pick_voyage(double share) {
  if (total_weight_ == 0) return nullptr;
  const double wanted = share * total_weight_;
  if (wanted < weight_before_) {
    cursor_ = 0;
    weight_before_ = 0;
  }
  double weight = weight_before_;
  for (int32_t i = cursor_; i < battle_->voyage_count && weight <= wanted; ++i) {
    if (battle_->voyages[i].target != target_) continue;
    cursor_ = i;
    weight_before_ = weight;
    weight += battle_->voyages[i].weight;
  }
  return &battle_->voyages[cursor_];
}

template <typename Runs, typename Visit>
void Voyages::visit_steps(const Whim& whim, const Runs& wakes, int32_t steps, const Visit& visit) {
  const SalvoTarget& target = battle_->targets[target_];
  if (const Voyage* voyage = pick_voyage(whim.rudder)) {
    sail_by_points(*voyage, target.ship, clock_, start_, steps, visit);
  } else {
    sail_by_model(*battle_, target, clock_, start_, whim, wakes, steps, visit);
  }
}

void Voyages::sail(const Whim& whim, Wakes wakes, std::span<Berth> berths) {
  visit_steps(whim, wakes, clock_.steps, [&](int32_t step, const Pose& before, const Pose& after) {
    berths[static_cast<std::size_t>(step)] = berth_between(before, after, clock_.turn_order);
  });
}

void Voyages::sail(const Whim& whim, std::span<const RunningTorpedo> torpedoes, std::span<Warship> states) {
  if (states.empty()) return;
  std::fill(states.begin(), states.end(), battle_->targets[target_].ship);
  const RunsOf wakes(torpedoes, view(battle_->islands, battle_->island_count), clock_.dt);
  visit_steps(whim, wakes, static_cast<int32_t>(states.size()) - 1,
              [&](int32_t step, const Pose& /*before*/, const Pose& after) {
                Warship& state = states[static_cast<std::size_t>(step) + 1];
                state.max_speed = max_speed(state);
                state.position = after.position;
                state.angle = angle_of(after.ahead);
                state.speed = after.speed;
              });
}

}  // namespace salvo_detail

Status draw_voyage(const Battle& battle, int32_t target, const RunningTorpedo* torpedoes,
                   int32_t torpedo_count, Warship* states, int32_t state_count, Random& random) {
  using namespace salvo_detail;
  if (!is_usable(battle) || target < 0 || target >= battle.target_count ||
      !are_usable(torpedoes, torpedo_count, INT32_MAX) || !is_array(states, state_count)) {
    return Status::invalid;
  }
  const Whim whim{random_share(random), random_share(random), random_share(random)};
  Voyages(battle, target, clock_for(battle))
      .sail(whim, view(torpedoes, torpedo_count), view(states, state_count));
  return Status::ok;
}

}  // namespace skua
