// assign_targets(): the weapon-target assignment problem, solved by local search from the last tick's answer.
//
// A target has H hit points beyond the damage that is on its way. Attackers that could destroy those in one
// hit each leave it alive with the chance 1 - hit_chance. The others each take off their mean damage. So it
// keeps
//
//   left = max(H - sum of hit_chance damage, 0) x product of (1 - hit_chance)
//
// and the worth destroyed is worth (H - left) / hit_points. From that is taken a cost for each attacker,
// which is what it would destroy alone, times max_time_cost t / (t + patience). So quick hits are preferred,
// and a slow shot that would add little is not fired.
//
// The problem is NP-hard. The search tries two kinds of change, and makes any that raises the total: one
// attacker moves, or it takes another's place while that one takes its own or moves on.
#include "skua/assign.h"

#include <new>
#include <span>

#include "assign/reach.h"

namespace skua {
namespace assign_detail {
namespace {

/// Of what an attacker would destroy alone. Under 1, so that even a very slow hit is better than none.
constexpr double max_time_cost = 0.25;
/// A sure hit counts as this, so that its factor in the product can be divided out again.
constexpr double max_hit_chance = 1 - 1e-9;
constexpr int64_t max_pairs = 1'000'000;
/// A call looks at about this many pairs. A small fight gets several passes, and a big one a part of a pass.
constexpr int64_t work_limit = 1500;
constexpr int64_t max_passes = 8;
/// The most calls that an attacker sits out, however big the fight.
constexpr int64_t max_rest = 15;

/// A target under its present attackers.
struct Damage {
  double unit_worth = 0;  ///< worth / hit_points; 0 for an invalid target.
  double lethal = 0;      ///< H above.
  double points = 0;      ///< H less the sum, which may be negative.
  double survival = 1;    ///< The product.

  [[nodiscard]] double left() const { return std::max(points, 0.0) * survival; }
};

/// An attacker's place in the search. Indices are doubles, as these live in the caller's scratch.
struct Member {
  Reach reach;
  double is_due = 0;  ///< 1 if it looks for a better target in this call.
  double damage = 0;
  double chance = 0;
  double target = -1;
  double old_target = -1;  ///< That of the last tick.
  Damage without;          ///< Its target's state if it left.
  double value = 0;        ///< What the total would lose if it left, with its loyalty.
  double spare_target = -1;
  double spare_gain = 0;  ///< Its best gain from any other target.
};

template <typename Item>
constexpr int64_t doubles_in = sizeof(Item) / sizeof(double);

double worth_added(const Member& member, const Damage& target) {
  const double points = std::max(target.points, 0.0);
  const double removed = member.damage >= target.lethal ? member.chance * points
                                                        : std::min(member.chance * member.damage, points);
  return target.unit_worth * target.survival * removed;
}

Damage with(const Member& member, Damage target) {
  if (member.damage >= target.lethal) {
    target.survival *= 1 - member.chance;
  } else {
    target.points -= member.chance * member.damage;
  }
  return target;
}

Damage without(const Member& member, Damage target) {
  if (member.damage >= target.lethal) {
    target.survival /= 1 - member.chance;
  } else {
    target.points += member.chance * member.damage;
  }
  return target;
}

bool is_valid_attacker(const Attacker& a) {
  return all_valid(a.position, a.arc_axis) && is_valid_direction(a.heading) && all_positive(a.damage) &&
         all_fractions(a.hit_chance) && all_non_negative(a.turn_rate, a.speed, a.range, a.ready_time, a.cone);
}

Damage unattacked(const AssignTarget& t) {
  const bool is_valid_target = t.id != 0 && all_valid(t.position, t.velocity) && all_positive(t.hit_points) &&
                               all_non_negative(t.worth, t.incoming_damage, t.time_left);
  if (!is_valid_target) return {};
  const double points = std::max(t.hit_points - t.incoming_damage, 0.0);
  return {t.worth / t.hit_points, points, points};
}

class Search {
 public:
  Search(std::span<const Attacker> attackers, std::span<const AssignTarget> targets, double* scratch,
         const AssignSettings& settings)
      : members_(new (scratch) Member[attackers.size()], attackers.size()),
        targets_(new (scratch + attackers.size() * doubles_in<Member>) Damage[targets.size()],
                 targets.size()),
        costs_(scratch + attackers.size() * doubles_in<Member> + targets.size() * doubles_in<Damage>),
        given_targets_(targets),
        settings_(settings) {
    std::transform(targets.begin(), targets.end(), targets_.begin(), unattacked);
    std::fill_n(costs_, attackers.size() * targets.size(), -1.0);
    for (std::size_t i = 0; i < attackers.size(); ++i) {
      if (!is_valid_attacker(attackers[i])) continue;
      members_[i] = {.reach = Reach(attackers[i]),
                     .damage = attackers[i].damage,
                     .chance = std::min(attackers[i].hit_chance, max_hit_chance)};
    }
  }

  /// Gives an attacker the target that it had, if that is still of use. Returns whether it is.
  bool resume(std::size_t i, std::size_t j) {
    if (j >= targets_.size() || !(gain(i, j, targets_[j]) > 0)) return false;
    members_[i].old_target = static_cast<double>(j);
    join(i, members_[i].old_target);
    return true;
  }

  void make_due(std::size_t i) { members_[i].is_due = 1; }

  [[nodiscard]] int64_t pairs() const {
    return static_cast<int64_t>(members_.size() * std::max(members_.size(), targets_.size()));
  }

  /// `is_mostly_new` skips the second kind of change, which costs most when every attacker is due at once.
  void improve(bool is_mostly_new) {
    const bool may_replace = pairs() <= work_limit || (!is_mostly_new && pairs() <= max_pairs);
    for (int64_t pass = 0; pass < max_passes && (pass == 0 || pass * pairs() < work_limit); ++pass) {
      bool changed = false;
      for (std::size_t i = 0; i < members_.size(); ++i)
        changed = (members_[i].is_due != 0 && move(i)) || changed;
      for (std::size_t i = 0; i < members_.size(); ++i) refresh(i);
      for (std::size_t i = 0; i < members_.size() && may_replace; ++i)
        changed = (members_[i].is_due != 0 && replace_another(i)) || changed;
      if (!changed) break;
    }
  }

  [[nodiscard]] double time_to_hit(std::size_t i, const AssignTarget& target) const {
    return members_[i].reach.time_to_hit(target);
  }

  [[nodiscard]] int32_t target_of(std::size_t i) const { return static_cast<int32_t>(members_[i].target); }

  [[nodiscard]] AssignResult result() const {
    AssignResult total{Status::ok};
    for (const Damage& target : targets_) {
      const double destroyed = target.unit_worth * (target.lethal - target.left());
      total.expected_worth += std::max(destroyed, 0.0);
      constexpr double rounding = 1e-6;
      if (target.unit_worth > 0 && target.left() > target.lethal * (1 - rounding))
        total.status = Status::limited;
    }
    return total;
  }

 private:
  /// Worked out when first needed: most pairs can be ruled out without it.
  double cost(std::size_t i, std::size_t j) {
    double& known = costs_[i * targets_.size() + j];
    if (known >= 0) return known;
    const Damage& target = targets_[j];
    const double alone = worth_added(members_[i], {target.unit_worth, target.lethal, target.lethal});
    const double time = alone > 0 ? time_to_hit(i, given_targets_[j]) : -1;
    known = time >= 0 ? alone * max_time_cost * time / (time + settings_.patience) : max_double;
    return known;
  }

  /// What the total gains if attacker i joins target j, whose state is as given.
  double gain(std::size_t i, std::size_t j, const Damage& target) {
    return worth_added(members_[i], target) - cost(i, j);
  }

  void join(std::size_t i, double target) {
    members_[i].target = target;
    if (target >= 0) targets_[index(target)] = with(members_[i], targets_[index(target)]);
  }

  void leave(std::size_t i) {
    const double target = members_[i].target;
    if (target >= 0) targets_[index(target)] = without(members_[i], targets_[index(target)]);
    members_[i].target = -1;
  }

  void refresh(std::size_t i) {
    Member& member = members_[i];
    member.value = 0;
    if (member.target < 0) return;
    member.without = without(member, targets_[index(member.target)]);
    member.value = gain(i, index(member.target), member.without) *
                   (member.target == member.old_target ? 1 + settings_.loyalty : 1);
  }

  /// Moves an attacker to the target where it adds most, or to none, and notes its second choice.
  bool move(std::size_t i) {
    Member& member = members_[i];
    const double before = member.target;
    refresh(i);
    leave(i);
    double best = member.value > 0 ? before : -1;
    double best_gain = std::max(member.value, 0.0);
    double spare = -1;
    double spare_gain = 0;
    for (std::size_t j = 0; j < targets_.size(); ++j) {
      const double added = worth_added(member, targets_[j]);
      if (!(added > spare_gain)) continue;
      const double here = added - cost(i, j);
      if (!(here > spare_gain) || static_cast<double>(j) == before) continue;
      const bool is_best = here > best_gain;
      spare = is_best ? best : static_cast<double>(j);
      spare_gain = is_best ? best_gain : here;
      if (is_best) {
        best = static_cast<double>(j);
        best_gain = here;
      }
    }
    member.spare_target = spare;
    member.spare_gain = spare_gain;
    join(i, best);
    return best != before;
  }

  bool replace_another(std::size_t i) {
    const Member& member = members_[i];
    for (std::size_t k = 0; k < members_.size(); ++k) {
      const Member& other = members_[k];
      if (other.target < 0 || other.target == member.target) continue;
      const double most_swapped = member.target < 0 ? 0 : worth_added(other, member.without);
      const double most_taken = worth_added(member, other.without) - member.value - other.value;
      if (!(most_taken + std::max(most_swapped, other.spare_gain) > 0)) continue;
      const double taken = most_taken - cost(i, index(other.target));
      if (!(taken + std::max(most_swapped, other.spare_gain) > 0)) continue;
      const double swapped = member.target < 0 ? 0 : gain(k, index(member.target), member.without);
      if (taken + std::max(swapped, other.spare_gain) > 0 &&
          try_replacing(i, k, swapped > other.spare_gain ? member.target : other.spare_target)) {
        return true;
      }
    }
    return false;
  }

  /// The estimates above may be stale, so the change is made, measured, and undone if it was no gain.
  bool try_replacing(std::size_t i, std::size_t k, double other_goes_to) {
    constexpr double rounding = 1e-9;
    const double from = members_[i].target;
    const double to = members_[k].target;
    double lost = 0;
    for (const std::size_t each : {i, k}) {
      refresh(each);
      lost += members_[each].value;
      leave(each);
    }
    double gained = gain(i, index(to), targets_[index(to)]);
    join(i, to);
    const double moved =
        other_goes_to < 0 ? 0 : gain(k, index(other_goes_to), targets_[index(other_goes_to)]);
    gained += std::max(moved, 0.0);
    const bool is_better = gained > lost + std::fabs(lost) * rounding;
    if (is_better) {
      join(k, moved > 0 ? other_goes_to : -1);
      members_[k].spare_gain = 0;
    } else {
      leave(i);
      join(i, from);
      join(k, to);
    }
    refresh(i);
    refresh(k);
    return is_better;
  }

  static std::size_t index(double target) { return static_cast<std::size_t>(static_cast<int32_t>(target)); }

  std::span<Member> members_;
  std::span<Damage> targets_;
  double* costs_;  ///< A row for each attacker; max_double where it cannot hit, and -1 until known.
  std::span<const AssignTarget> given_targets_;
  AssignSettings settings_;
};

/// The index of an assignment's target in this tick's list, or the list's size.
std::size_t find_target(const Assignment& assignment, std::span<const AssignTarget> targets) {
  if (assignment.target_id == 0) return targets.size();
  const auto last = static_cast<std::size_t>(assignment.target);
  if (last < targets.size() && targets[last].id == assignment.target_id) return last;
  const auto has_id = [&](const AssignTarget& target) { return target.id == assignment.target_id; };
  return static_cast<std::size_t>(std::find_if(targets.begin(), targets.end(), has_id) - targets.begin());
}

}  // namespace
}  // namespace assign_detail

int32_t assign_scratch_count(int32_t attacker_count, int32_t target_count) {
  using namespace assign_detail;
  const int64_t pairs = int64_t{attacker_count} * target_count;
  if (attacker_count < 0 || target_count < 0 ||
      std::max({pairs, int64_t{attacker_count}, int64_t{target_count}}) > max_pairs) {
    return 0;
  }
  return static_cast<int32_t>(1 + pairs + attacker_count * doubles_in<Member> +
                              target_count * doubles_in<Damage>);
}

AssignResult assign_targets(const Attacker* attackers, int32_t attacker_count, const AssignTarget* targets,
                            int32_t target_count, Assignment* assignments, int32_t assignment_count,
                            double* scratch, int32_t scratch_count, const AssignSettings& settings) {
  using namespace assign_detail;
  if (!is_valid_array(assignments, assignment_count)) return {};
  const int32_t needed = assign_scratch_count(attacker_count, target_count);
  if (!is_valid_array(attackers, attacker_count) || !is_valid_array(targets, target_count) || needed == 0 ||
      scratch == nullptr || scratch_count < needed || assignment_count != attacker_count ||
      !all_positive(settings.patience) || !all_non_negative(settings.loyalty)) {
    std::fill_n(assignments, assignment_count, Assignment{});
    return {};
  }
  const std::span attacker_list(attackers, static_cast<std::size_t>(attacker_count));
  const std::span target_list(targets, static_cast<std::size_t>(target_count));
  Search search(attacker_list, target_list, scratch, settings);
  // In calls. Attackers that are due together are spread over this many, by their index.
  const auto period = static_cast<int32_t>(std::clamp<int64_t>(search.pairs() / work_limit, 0, max_rest) + 1);
  int32_t due_count = 0;
  for (std::size_t i = 0; i < attacker_list.size(); ++i) {
    Assignment& assignment = assignments[i];
    const bool has_lost_target =
        assignment.target_id != 0 && !search.resume(i, find_target(assignment, target_list));
    const bool is_new = has_lost_target || assignment.rest < 1 || assignment.rest > period;
    if (is_new || assignment.rest == 1) {
      search.make_due(i);
      ++due_count;
      assignment.rest = is_new ? 1 + static_cast<int32_t>(i) % period : period;
    } else {
      --assignment.rest;
    }
  }
  search.improve(due_count > attacker_count / 2 + 1);
  for (std::size_t i = 0; i < attacker_list.size(); ++i) {
    const int32_t j = search.target_of(i);
    const int32_t rest = assignments[i].rest;
    assignments[i] = j < 0 ? Assignment{.rest = rest}
                           : Assignment{targets[j].id, j, search.time_to_hit(i, targets[j]), rest};
  }
  return search.result();
}

}  // namespace skua
