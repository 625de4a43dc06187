// A rolling-horizon (1+1) evolution strategy. The plan's steps are fixed in time, so what was found on
// earlier ticks stays good, and a few changes on each review add up to a wide search. Each change rewrites
// one run of steps. Directions are drawn in axes that the fight itself gives, so no world axis is special.
#include "combat/attack_plan.h"

#include <algorithm>

#include "math/validate.h"

namespace skua::attack_detail {
namespace {

bool is_sound_action(const Action& action) {
  return dot(action.direction, action.direction) < 2 && action.throttle >= -1 && action.throttle <= 1;
}

class Mutator {
 public:
  Mutator(const Fight& fight, Random& random) : fight_(fight), random_(random) {
    const Craft& craft = fight.craft;
    const EnemyPoint& enemy = fight.enemies[0][0];
    sight_ = unit(across(enemy.position, craft.plane_normal), craft.heading);
    const Vec3 fallback = unit(across(craft.heading, sight_), any_across(sight_));
    side_ = craft.plane_normal != Vec3{} ? cross(craft.plane_normal, sight_)
                                         : unit(across(craft.velocity - enemy.velocity, sight_), fallback);
    if (craft.plane_normal == Vec3{}) lift_ = cross(sight_, side_);
  }

  /// Changes a run of steps. Early steps are picked most, since they are about to be flown.
  void mutate(Actions& actions) {
    // The chance of each kind of change, summed in order.
    constexpr double aim_share = 0.25;
    constexpr double swerve_share = 0.55;
    constexpr double throttle_share = 0.65;
    constexpr double nudge_share = 0.8;
    constexpr double travel_share = 0.2;  // Apart from those: of turning for the burn, if one is wanted.
    constexpr double nudge_angle = 0.5;   // Radians, at most.
    const std::size_t count = fight_.step_count;
    const double early = share();
    const auto first = static_cast<std::size_t>(early * early * static_cast<double>(count));
    const std::size_t end = std::min(first + 1 + pick(count), count);
    Action* const run = &actions[first];
    const auto fill = [&](Action action) { std::fill_n(run, end - first, action); };

    const double kind = share();
    const Vec3 burn = fight_.priorities.burn;
    if (burn != Vec3{} && share() < travel_share) {
      fill({unit(burn), throttle(), 0});
    } else if (kind < aim_share) {
      fill({fight_.craft.side_acceleration > 0 ? direction() : Vec3{}, throttle(), 1});
    } else if (kind < swerve_share || (kind >= throttle_share && kind < nudge_share && run->aims != 0)) {
      fill({direction(), 1, 0});
    } else if (kind < throttle_share) {
      const int32_t changed = run->throttle == 1 ? idle_throttle() : 1;
      std::for_each_n(run, end - first, [&](Action& action) { action.throttle = changed; });
    } else if (kind < nudge_share) {
      const Action old = *run;
      const double angle = nudge_angle * share();
      const Action nudged{unit(old.direction + direction() * angle, sight_), old.throttle, 0};
      std::replace(actions.begin(), actions.end(), old, nudged);
    } else {
      move_boundary(actions, first);
    }
    std::fill(actions.begin() + static_cast<std::ptrdiff_t>(count), actions.end(), actions[count - 1]);
  }

 private:
  double share() { return random_share(random_); }
  std::size_t pick(std::size_t count) {
    return static_cast<std::size_t>(share() * static_cast<double>(count));
  }

  int32_t idle_throttle() { return fight_.craft.reverse_acceleration > 0 && share() < 0.5 ? -1 : 0; }
  int32_t throttle() {
    constexpr double full_share = 0.7;
    return share() < full_share ? 1 : idle_throttle();
  }

  Vec3 direction() {
    const double forward = 2 * share() - 1;
    const double sideways = 2 * share() - 1;
    const double upwards = 2 * share() - 1;
    return unit(sight_ * forward + side_ * sideways + lift_ * upwards, sight_);
  }

  /// Makes the next change of action come a step sooner or later.
  void move_boundary(Actions& actions, std::size_t from) {
    for (std::size_t i = from; i + 1 < fight_.step_count; ++i) {
      if (actions[i] == actions[i + 1]) continue;
      const bool sooner = share() < 0.5;
      actions[sooner ? i : i + 1] = actions[sooner ? i + 1 : i];
      return;
    }
  }

  const Fight& fight_;
  Random& random_;
  Vec3 sight_;
  Vec3 side_;
  Vec3 lift_;  ///< Zero in a flat game.
};

}  // namespace

void advance_plan(Plan& plan, double steps) {
  plan.phase += steps;
  if (!(plan.phase >= 0 && plan.phase < max_plan_steps) || !is_valid(plan.next_review) ||
      !std::all_of(plan.actions.begin(), plan.actions.end(), is_sound_action)) {
    plan = {.random = plan.random};
  }
  // A sliver of a step is not worth planning for.
  constexpr double max_phase = 0.999;
  while (plan.phase > max_phase) {
    std::copy(plan.actions.begin() + 1, plan.actions.end(), plan.actions.begin());
    plan.phase = std::max(plan.phase - 1, 0.0);
  }
}

void improve_plan(Plan& plan, const Fight& fight, int tries) {
  constexpr double tie = 1e-9;  // A change must gain more than rounding could.
  Mutator mutator(fight, plan.random);
  double best = plan_cost(fight, plan.actions);
  for (int i = 0; i < tries; ++i) {
    Actions changed = plan.actions;
    mutator.mutate(changed);
    if (changed == plan.actions) continue;
    const double cost = plan_cost(fight, changed);
    if (!(cost < best - tie)) continue;
    best = cost;
    plan.actions = changed;
  }
}

}  // namespace skua::attack_detail
