// The defender tries helms on a grid, each with the rudder centred after some time, and scores each by how
// widely every torpedo passes.
#include <array>

#include "math/validate.h"
#include "salvo/sea.h"
#include "salvo/usable.h"

namespace skua {
namespace salvo_detail {
namespace {

/// The widest gap between a torpedo's stretch and a hull along the three axes that can part them; below zero
/// if they overlap.
double passing_gap(const Run& run, int32_t step, const Berth& berth, const Hull& hull) {
  const double begun = run.stride * step;
  const double enter = std::max(run.arming - begun, 0.0);
  const double leave = std::min(run.range - begun, run.stride);
  if (enter >= leave) return max_double;
  const Vec2 way = run.course - berth.drift / run.stride;
  const Vec2 middle = run.start + run.course * begun - berth.centre + way * ((enter + leave) / 2);
  const Vec2 centre{dot(berth.ahead, middle), cross(berth.ahead, middle)};
  const Vec2 half = Vec2{dot(berth.ahead, way), cross(berth.ahead, way)} * ((leave - enter) / 2);
  const Vec2 line = unit(half, {1, 0});
  return std::max({std::fabs(centre.x) - std::fabs(half.x) - hull.half_length,
                   std::fabs(centre.y) - std::fabs(half.y) - hull.half_beam,
                   std::fabs(cross(line, centre)) - std::fabs(line.y) * hull.half_length -
                       std::fabs(line.x) * hull.half_beam});
}

class Defender {
 public:
  Defender(const Warship& ship, std::span<const RunningTorpedo> torpedoes, std::span<const Island> islands,
           const Clock& clock, double doubt)
      : ship_(ship),
        torpedoes_(torpedoes),
        islands_(islands),
        clock_(clock),
        hull_(hull_of(ship)),
        doubt_(doubt) {
    for (std::size_t i = 0; i < std::min(torpedoes.size(), runs_.size()); ++i) {
      runs_[i] = run_of(torpedoes[i], islands, clock.dt);
    }
  }

  void consider(const Helm& helm, int32_t held_steps) {
    Helmsman helmsman(ship_, clock_);
    Pose pose = pose_of(ship_);
    bool aground = false;
    for (int32_t step = 0; step < clock_.steps; ++step) {
      const Pose next = helmsman.step(pose, {step < held_steps ? helm.rudder : 0, helm.throttle});
      // Land beyond the first half of the torpedoes' run can be steered round afterwards.
      aground = aground || (2 * step < clock_.steps && is_aground(pose.position, next.position, islands_));
      berths_[static_cast<std::size_t>(step)] = berth_between(pose, next, clock_.turn_order);
      pose = next;
    }

    CombResult tried{Status::ok, helm, helm.rudder == 0 ? 0 : held_steps * clock_.dt, 1};
    const double effort =
        1e-4 * (std::fabs(helm.rudder) * (1 + held_steps / (1.0 * clock_.steps)) + std::fabs(helm.throttle));
    const auto score = [&] { return tried.survival - effort - tried.hits - (aground ? 1e4 : 0); };
    for (std::size_t i = 0; i < torpedoes_.size() && score() > best_score_; ++i) {
      const Run run = i < runs_.size() ? runs_[i] : run_of(torpedoes_[i], islands_, clock_.dt);
      double gap = max_double;
      for (int32_t step = 0; step < clock_.steps; ++step) {
        gap = std::min(gap, passing_gap(run, step, berths_[static_cast<std::size_t>(step)], hull_));
      }
      tried.hits += static_cast<int32_t>(gap <= 0);
      // The logistic curve with this slope is within 0.01 of the bell curve's integral.
      tried.survival /= 1 + exp(-1.702 * gap / doubt_);
    }
    if (score() <= best_score_) return;
    if (aground || tried.hits > 0) tried.status = Status::unreachable;
    best_score_ = score();
    best_ = tried;
  }

  [[nodiscard]] const CombResult& best() const { return best_; }

 private:
  const Warship& ship_;
  std::span<const RunningTorpedo> torpedoes_;
  std::span<const Island> islands_;
  Clock clock_;
  Hull hull_;
  double doubt_;
  std::array<Run, 32> runs_;  ///< Of the first torpedoes; any more are worked out each time.
  std::array<Berth, most_turns> berths_;
  CombResult best_;
  double best_score_ = -max_double;
};

}  // namespace
}  // namespace salvo_detail

CombResult comb_torpedoes(const Warship& ship, const RunningTorpedo* torpedoes, int32_t torpedo_count,
                          const Island* islands, int32_t island_count, const CombSettings& settings) {
  using namespace salvo_detail;
  if (!is_usable(ship) || !are_usable(torpedoes, torpedo_count) || !are_usable(islands, island_count) ||
      !is_usable(settings.turn_order) || !all_non_negative(settings.doubt)) {
    return {};
  }
  const Clock clock =
      clock_for({.running = torpedoes, .running_count = torpedo_count, .turn_order = settings.turn_order});
  if (clock.steps == 0) return {};

  Defender defender(ship, view(torpedoes, torpedo_count), view(islands, island_count), clock,
                    settings.doubt > 0 ? settings.doubt : ship.beam / 2);
  defender.consider({}, 0);
  for (int32_t held = clock.steps; held > 0; held = held / 2) {
    for (int rudder = -8; rudder <= 8; ++rudder) {
      for (int throttle = -3; throttle <= 3; ++throttle)
        defender.consider({rudder / 8.0, throttle / 3.0}, held);
    }
  }
  return defender.best();
}

}  // namespace skua
