// A handful of burns are each flown ahead, turn included, against the straight paths of the most pressing
// obstacles. The one that keeps clear and differs least from the plan is taken.
#include "skua/avoid.h"

#include <algorithm>
#include <array>
#include <span>

#include "avoid/lagging.h"
#include "math/memory.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace avoid_detail {
namespace {

constexpr std::size_t stretches = 10;
constexpr std::size_t most_hazards = 20;
using Track = std::array<Vec3, stretches + 1>;

struct AvoidState {
  static constexpr uint64_t current_tag = 0x61766f6964000001;
  uint64_t tag = current_tag;
  uint64_t dodging = 0;
  Vec3 velocity;  ///< That the dodge is making for.
  double until_search = 0;
  double risk = 0;
};

/// An obstacle's path, seen from the ship if that were to coast.
struct Hazard {
  Track track;
  double contact;
  double margin;
  double sure_until;  ///< A contact foreseen later than this is one that the other ship may yet avoid.
  double urgency;     ///< The least gap, less what the ship could cover by then; lower is more pressing.
  int32_t index;
};

struct Risk {
  double cost = 0;
  double worst = 0;
  int32_t obstacle = -1;
  double impact = -1;  ///< Seconds to the first contact; negative for none.
};

double margin_for(const Avoider& ship, double radius, const AvoidSettings& settings) {
  return settings.clearance > 0 ? settings.clearance : ship.radius + radius / 20;
}

/// Seconds to push sideways by a whole obstacle.
double sidestep_time(const Avoider& ship, double radius, const AvoidSettings& settings) {
  const double width = ship.radius + radius + margin_for(ship, radius, settings);
  return ship.acceleration > 0 ? std::sqrt(2 * width / ship.acceleration) : 0;
}

/// Time to turn and step aside with some to spare, and in a crowd that leaves no way through, to slow down.
double horizon_for(const Avoider& ship, double radius, double closing, const AvoidSettings& settings) {
  const double dodging = 2 * ship.flip_time + 3 * sidestep_time(ship, radius, settings);
  const double slowing = ship.acceleration > 0 ? std::min(closing / (2 * ship.acceleration), 3 * dodging) : 0;
  return (dodging + slowing) * settings.foresight;
}

/// How far a burn has moved the ship from its coasting path.
Vec3 moved_by(const Burn& burn, double time) {
  const double since = time - burn.start;
  if (since <= 0 || burn.duration <= 0) return {};
  return burn.change *
         (since < burn.duration ? since * since / (2 * burn.duration) : since - burn.duration / 2);
}

/// The share of a straight stretch at which it is nearest to the origin.
double nearest_share(Vec3 from, Vec3 to) {
  const Vec3 along = to - from;
  const double closing = -dot(from, along);
  return closing <= 0 ? 0 : closing >= dot(along, along) ? 1 : closing / dot(along, along);
}

class Outlook {
 public:
  Outlook(const Avoider& ship, double lag, std::span<const Obstacle> obstacles, double dt,
          const AvoidSettings& settings)
      : ship_(ship), lag_(lag), heading_(unit(ship.heading)) {
    double largest = 0;
    for (const Obstacle& obstacle : obstacles) {
      if (!is_usable(obstacle)) continue;
      const double horizon =
          horizon_for(ship, obstacle.radius, length(obstacle.velocity - ship.velocity), settings) + 3 * dt;
      if (!could_matter(obstacle, horizon, settings)) continue;
      largest = std::max(largest, obstacle.radius);
      horizon_ = std::max(horizon_, horizon);
    }
    if (horizon_ == 0) return;
    sidestep_ = sidestep_time(ship, largest, settings);
    // Stretches are short at first, where an error of the path matters most.
    for (std::size_t k = 0; k <= stretches; ++k) {
      times_[k] = horizon_ * static_cast<double>(k * (k + 4)) / (stretches * (stretches + 4));
    }
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
      if (is_usable(obstacles[i]) && could_matter(obstacles[i], horizon_, settings)) {
        admit(obstacles[i], static_cast<int32_t>(i), settings);
      }
    }
  }

  [[nodiscard]] bool is_empty() const { return count_ == 0; }
  [[nodiscard]] double sidestep() const { return sidestep_; }

  /// The burn that makes a change of velocity as soon as the ship has turned to it.
  [[nodiscard]] Burn burn_for(Vec3 change) const {
    const double size = length(change);
    if (!(size > 0 && ship_.acceleration > 0)) return {};
    return {ship_.flip_time * angle_between(heading_, change) / pi, size / ship_.acceleration, change};
  }

  /// Adds up how deep the ship goes into each margin, the sooner the worse. Stops early past `enough`.
  [[nodiscard]] Risk risk_of(const Burn& first, const Burn& second, double widen, double enough) const {
    Track own;
    for (std::size_t k = 0; k <= stretches; ++k)
      own[k] = moved_by(first, times_[k]) + moved_by(second, times_[k]);
    Risk risk;
    for (std::size_t i = 0; i < count_ && risk.cost < enough; ++i) add_risk(hazards_[i], own, widen, risk);
    return risk;
  }

 private:
  [[nodiscard]] bool is_usable(const Obstacle& obstacle) const {
    return all_valid(obstacle.position, obstacle.velocity, obstacle.acceleration) &&
           all_non_negative(obstacle.radius, obstacle.agility) && obstacle.radius + ship_.radius > 0;
  }

  [[nodiscard]] bool could_matter(const Obstacle& obstacle, double horizon,
                                  const AvoidSettings& settings) const {
    const Vec3 from = obstacle.position - ship_.position;
    const Vec3 to = from + (obstacle.velocity - ship_.velocity) * horizon;
    const Vec3 nearest = from + (to - from) * nearest_share(from, to);
    const double reach = ship_.radius + obstacle.radius + 2 * margin_for(ship_, obstacle.radius, settings) +
                         (ship_.acceleration + length(obstacle.acceleration)) * horizon * horizon / 2;
    return dot(nearest, nearest) < reach * reach;
  }

  /// Keeps the hazards in order of urgency, dropping the least pressing.
  void admit(const Obstacle& obstacle, int32_t index, const AvoidSettings& settings) {
    Hazard hazard;
    hazard.contact = ship_.radius + obstacle.radius;
    // Another ship may swerve while this one turns, which matters only if they pass at speed.
    const double passing = length(obstacle.velocity - ship_.velocity);
    const double swerve = obstacle.agility > 0
                              ? std::clamp(obstacle.agility * ship_.flip_time / 2, passing / 16, passing / 4)
                              : 0;
    // A burn that comes early or late puts the ship off its path, which again matters only at speed.
    const double astray = std::min(passing / 4, ship_.acceleration * sidestep_) * lag_;
    hazard.margin = margin_for(ship_, obstacle.radius, settings) + swerve * ship_.flip_time + astray;
    hazard.sure_until = obstacle.agility > 0 ? ship_.flip_time + sidestep_ : horizon_;
    hazard.urgency = max_double;
    hazard.index = index;
    const double lasts = 2 * std::max(ship_.flip_time, sidestep_);
    const Burn push{0, lasts, obstacle.acceleration * lasts};
    for (std::size_t k = 0; k <= stretches; ++k) {
      const double time = times_[k];
      hazard.track[k] = obstacle.position - ship_.position + (obstacle.velocity - ship_.velocity) * time +
                        moved_by(push, time);
      if (k == 0) continue;
      const Vec3 from = hazard.track[k - 1] - moved_by(ship_.first_burn, times_[k - 1]) / 2;
      const Vec3 to = hazard.track[k] - moved_by(ship_.first_burn, time) / 2;
      const double gap = length(from + (to - from) * nearest_share(from, to)) - hazard.contact;
      hazard.urgency = std::min(hazard.urgency, gap + ship_.acceleration * sidestep_ * time / 2);
    }
    if (count_ == most_hazards && !(hazard.urgency < hazards_[count_ - 1].urgency)) return;
    count_ = std::min(count_ + 1, most_hazards);
    std::size_t place = count_ - 1;
    for (; place > 0 && hazard.urgency < hazards_[place - 1].urgency; --place)
      hazards_[place] = hazards_[place - 1];
    hazards_[place] = hazard;
  }

  void add_risk(const Hazard& hazard, const Track& own, double widen, Risk& risk) const {
    const double margin = hazard.margin * widen;
    const double safe = hazard.contact + margin;
    double cost = 0;
    for (std::size_t k = 0; k < stretches; ++k) {
      const Vec3 from = hazard.track[k] - own[k];
      const Vec3 to = hazard.track[k + 1] - own[k + 1];
      const double share = nearest_share(from, to);
      const Vec3 nearest = from + (to - from) * share;
      // Drawing apart is never a fault, however near.
      if (share == 0 || !(dot(nearest, nearest) < safe * safe)) continue;
      const double apart = length(nearest);
      const double time = times_[k] + (times_[k + 1] - times_[k]) * share;
      const double depth = std::min((safe - apart) / margin, 1.0) + std::max(1 - apart / hazard.contact, 0.0);
      const double soon = 1.05 - time / horizon_;
      cost = std::max(cost, depth * depth * soon * soon * soon);
      if (apart < hazard.contact && time <= hazard.sure_until && (risk.impact < 0 || time < risk.impact))
        risk.impact = time;
    }
    risk.cost += cost;
    if (cost > risk.worst) {
      risk.worst = cost;
      risk.obstacle = hazard.index;
    }
  }

  const Avoider& ship_;
  double lag_;
  Vec3 heading_;
  double horizon_ = 0;
  double sidestep_ = 0;
  std::array<double, stretches + 1> times_{};
  std::array<Hazard, most_hazards> hazards_;
  std::size_t count_ = 0;
};

/// What starts in a coordinate plane stays in it.
Vec3 plane_of(const Avoider& ship, const Obstacle& threat) {
  if (ship.plane_normal != Vec3{}) return unit(ship.plane_normal);
  for (const Vec3 axis : {Vec3{0, 0, 1}, Vec3{0, 1, 0}, Vec3{1, 0, 0}}) {
    const std::array all{ship.velocity, ship.heading, ship.first_burn.change, threat.position - ship.position,
                         threat.velocity};
    if (std::all_of(all.begin(), all.end(), [&](Vec3 v) { return dot(v, axis) == 0; })) return axis;
  }
  return {};
}

/// Tries changes of velocity, and keeps the one with the least risk and departure from the plan.
class Search {
 public:
  Search(const Avoider& ship, const Outlook& outlook, const Obstacle& threat)
      : ship_(ship),
        normal_(plane_of(ship, threat)),
        outlook_(outlook),
        unit_change_(ship.acceleration * outlook.sidestep()) {
    const Vec3 planned = ship.first_burn.change;
    wanted_ = unit(planned) * std::min(length(planned), 3 * unit_change_);
    ahead_ = unit(across(ship.velocity - threat.velocity, normal_), unit(ship.heading));
    right_ = -any_across(ahead_, normal_);
  }

  void consider(Vec3 change, double favour = 0) {
    const Vec3 after = ship_.velocity + change;
    if (ship_.max_speed > 0 && length(after) > ship_.max_speed)
      change = unit(after) * ship_.max_speed - ship_.velocity;
    const Burn burn = outlook_.burn_for(change);
    const double departure =
        unit_change_ > 0 ? (length(change - wanted_) - 0.8 * dot(change, right_)) / unit_change_ : 0;
    const double turning = ship_.flip_time > 0 ? burn.start / ship_.flip_time : 0;
    const double reluctance = (departure + turning / 2 - favour) * 5e-3;
    if (!(reluctance < best_score_)) return;
    const Risk risk = outlook_.risk_of(burn, {}, 1.1, best_score_ - reluctance);
    if (!(risk.cost + reluctance < best_score_)) return;
    best_score_ = risk.cost + reluctance;
    change_ = burn.change;
    risk_ = risk;
  }

  void consider_all() {
    consider({});
    for (const double share : {1.0, 0.5, 0.2}) consider(wanted_ * share);
    for (const double size : {0.15, 0.5, 1.0, 2.5}) {
      consider(unit(ship_.heading) * (size * unit_change_));
      consider(ahead_ * (-size * unit_change_));
      consider_ring(size * unit_change_);
    }
  }

  [[nodiscard]] Vec3 change() const { return change_; }
  [[nodiscard]] const Risk& risk() const { return risk_; }

 private:
  void consider_ring(double size) {
    const Vec3 over = cross(ahead_, right_);
    const std::array sides{right_, -right_, over, -over};
    for (const Vec3 side : std::span(sides).first(normal_ == Vec3{} ? 4 : 2)) {
      consider(side * size);
      consider((side + ahead_) * (size * 0.7));
      consider((side - ahead_) * (size * 0.7));
      consider(wanted_ + side * size);
    }
  }

  const Avoider& ship_;
  Vec3 normal_;
  const Outlook& outlook_;
  double unit_change_;
  Vec3 wanted_;
  Vec3 ahead_;
  Vec3 right_;
  double best_score_ = max_double;
  Vec3 change_;
  Risk risk_;
};

bool is_valid_dodger(const Avoider& ship, const AvoidSettings& settings) {
  const auto is_valid_burn = [](const Burn& burn) {
    return all_non_negative(burn.start, burn.duration) && is_valid(burn.change);
  };
  return all_valid(ship.position, ship.velocity, ship.heading, ship.plane_normal) &&
         all_positive(length(ship.heading), settings.foresight) &&
         all_non_negative(ship.radius, ship.acceleration, ship.flip_time, ship.max_speed,
                          settings.clearance) &&
         is_valid_burn(ship.first_burn) && is_valid_burn(ship.second_burn);
}

}  // namespace

Avoidance avoid_lagging(const Avoider& ship, double lag, const Obstacle* obstacles, int32_t obstacle_count,
                        AvoidMemory& memory, double dt, const AvoidSettings& settings) {
  if (!is_valid_dodger(ship, settings) || !all_positive(dt) || obstacle_count < 0 ||
      (obstacles == nullptr && obstacle_count > 0)) {
    return {.status = Status::invalid};
  }
  auto state = load_state<AvoidState>(memory);
  const bool dodging = state.dodging != 0 && all_valid(state.velocity, state.until_search, state.risk);
  const Outlook outlook(ship, lag, {obstacles, static_cast<std::size_t>(obstacle_count)}, dt, settings);
  // The plan must be a little clearer to go back to than to keep to, or the ship would dither at the edge.
  const Risk planned = outlook.is_empty() ? Risk{}
                                          : outlook.risk_of(ship.first_burn, ship.second_burn,
                                                            dodging ? 1.05 : 0.9, max_double);
  if (planned.obstacle < 0) {
    store_state(AvoidState{}, memory);
    return {};
  }

  Search search(ship, outlook, obstacles[planned.obstacle]);
  if (dodging) search.consider(state.velocity - ship.velocity, 0.3);
  state.until_search -= dt;
  const double interval = (ship.flip_time + outlook.sidestep()) / 16;
  // A wait that was set for a far slower ship, or a far larger obstacle, is not sat out.
  const bool is_due = state.until_search <= 0 || state.until_search > 8 * interval;
  if (!dodging || is_due || search.risk().cost > state.risk * 1.5 + 0.01) {
    search.consider_all();
    state.until_search = interval;
    state.risk = search.risk().cost;
  }
  const Vec3 change = is_valid(search.change()) ? search.change() : Vec3{};
  state.dodging = 1;
  state.velocity = ship.velocity + change;
  store_state(state, memory);
  const Risk& left = search.risk();
  if (left.impact >= 0 && is_valid(left.impact))
    return {Status::unreachable, change, left.obstacle, left.impact};
  return {Status::limited, change, planned.obstacle};
}

}  // namespace avoid_detail

Avoidance avoid(const Avoider& ship, const Obstacle* obstacles, int32_t obstacle_count, AvoidMemory& memory,
                double dt, const AvoidSettings& settings) {
  return avoid_detail::avoid_lagging(ship, 0, obstacles, obstacle_count, memory, dt, settings);
}

double avoid_range(const Avoider& ship, double obstacle_speed, double obstacle_radius,
                   const AvoidSettings& settings) {
  using namespace avoid_detail;
  if (!is_valid_dodger(ship, settings) || !all_non_negative(obstacle_speed, obstacle_radius)) return 0;
  const double horizon = horizon_for(ship, obstacle_radius, length(ship.velocity) + obstacle_speed, settings);
  const double pushed =
      length(moved_by(ship.first_burn, horizon)) + length(moved_by(ship.second_burn, horizon));
  const double range = (length(ship.velocity) + obstacle_speed) * (horizon * 1.05 + ship.flip_time / 4) +
                       pushed + ship.radius + obstacle_radius +
                       2 * margin_for(ship, obstacle_radius, settings);
  return range < max_input ? range : max_input;
}

}  // namespace skua
