#include "tools/range/trials.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>

#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/words.h"
#include "sim/dogfights.h"

namespace skua::tools {
namespace {

struct DuelResult {
  int32_t hits = 0;
  double first_hit = 0;
};

DuelResult fly_duel(const sim::Scenario& duel, Progress& progress) {
  constexpr int64_t steps_between_reports = 1 << 14;  // For a duel that is itself long.
  const sim::Projectile& spec = duel.projectiles[0];
  sim::World world(duel);
  double reported = 0;
  while (!world.finished() && (world.body(spec.body).alive || world.time() <= spec.launch + duel.step)) {
    world.advance();
    if (world.steps_taken() % steps_between_reports != 0) continue;
    const double share = static_cast<double>(steps_between_reports) / static_cast<double>(world.step_count());
    progress.add(share);
    reported += share;
  }
  progress.add(1 - reported);
  DuelResult result;
  for (const sim::Event& event : world.events()) {
    const bool counts = event.kind == "hit" && event.body == spec.body &&
                        world.body(event.other).kind != sim::BodyKind::decoy;
    if (counts && result.hits++ == 0) result.first_hit = event.time - spec.launch;
  }
  return result;
}

DuelResult fly_dogfight(const sim::Scenario& fight, Progress& progress) {
  const std::optional<double> time = sim::time_of_win(fight);
  progress.add(1);
  return {time ? 1 : 0, time.value_or(0)};
}

Score score_of(const std::vector<DuelResult>& results) {
  Score score{.duels = static_cast<int32_t>(results.size())};
  std::vector<double> times;
  double squares = 0;
  for (const DuelResult& result : results) {
    if (result.hits > 0) times.push_back(result.first_hit);
    score.hits += result.hits;
    squares += static_cast<double>(result.hits) * result.hits;
  }
  score.won = static_cast<int32_t>(times.size());
  score.hits /= score.duels;
  score.hits_error = std::sqrt(std::max(squares / score.duels - score.hits * score.hits, 0.0) /
                               std::max(score.duels - 1, 1));
  std::sort(times.begin(), times.end());
  // The median is over all duels, with a miss counted as an infinite time.
  const std::size_t middle = (results.size() - 1) / 2;
  if (middle < times.size()) score.median_time = times[middle];
  return score;
}

}  // namespace

// With rate p over n duels and w = z^2 / n, the ends are (p + w/2 -+ sqrt(p (1 - p) w + w^2/4)) / (1 + w).
sim::Span Score::interval() const {
  constexpr double z = 1.959964;  // 95% of a normal distribution is within this many standard deviations.
  const double rate = hit_rate();
  const double weight = z * z / duels;
  const double half_width = std::sqrt(rate * (1 - rate) * weight + weight * weight / 4);
  return {std::max((rate + weight / 2 - half_width) / (1 + weight), 0.0),
          std::min((rate + weight / 2 + half_width) / (1 + weight), 1.0)};
}

Trials::Trials(const sim::Scenario& scenario, const std::string& file, const TrialOptions& options)
    : scattered_(!scenario.ranges),
      count_(options.duels.value_or(scenario.ranges.value_or(sim::DuelRanges{}).duels)),
      seed_(options.seed.value_or(scenario.seed)),
      threads_(options.threads) {
  if (const auto ship = sim::dogfighter(scenario)) {
    constexpr int32_t default_dogfights = 200;  // Each takes far longer than a projectile's duel.
    fighter_ = scenario.bodies[scenario.fleet.ships[*ship].body].name;
    count_ = options.duels.value_or(default_dogfights);
  } else if (sim::duel_target(scenario) == sim::no_body) {
    throw io::Error({file},
                    "a duel needs a [[projectile]] and a [[target]], or a [[ship]] with a gun and an enemy "
                    "with hit_points");
  }
  const double steps = (scenario.duration / scenario.step + 1) * sim::work_a_step(scenario);
  if (steps * count_ > io::limits::work) {
    throw io::Error({file}, "duels times steps times the work of a step is over the limit of " +
                                io::rounded_text(io::limits::work));
  }
}

Score Trials::run_duels(const sim::Scenario& scenario, int32_t enough_hits, int32_t max_misses,
                        Progress& progress) const {
  sim::DuelRanges ranges;
  if (!fighter_) ranges = scenario.ranges ? *scenario.ranges : sim::scatter_about(scenario);
  std::vector<DuelResult> results(static_cast<std::size_t>(count_));
  std::atomic<int32_t> next = 0;
  std::atomic<int32_t> hits = 0;
  std::atomic<int32_t> misses = 0;
  const auto work = [&] {
    for (int32_t i = next++; i < count_ && hits < enough_hits && misses <= max_misses; i = next++) {
      results[i] = fighter_ ? fly_dogfight(sim::draw_dogfight(scenario, seed_, i), progress)
                            : fly_duel(sim::draw_duel(scenario, ranges, seed_, i), progress);
      ++(results[i].hits > 0 ? hits : misses);
    }
  };
  std::vector<std::future<void>> workers;
  for (unsigned i = 1; i < threads_; ++i) workers.push_back(std::async(std::launch::async, work));
  work();
  for (auto& worker : workers) worker.get();
  return score_of(results);
}

Score Trials::score(const sim::Scenario& scenario, Progress& progress) const {
  return run_duels(scenario, count_, count_, progress);
}

Score Trials::score(const sim::Scenario& scenario) const {
  Progress unwatched({}, 0);
  return score(scenario, unwatched);
}

bool Trials::reaches(const sim::Scenario& scenario, double hit_rate, Progress& progress) const {
  constexpr double rounding_margin = 1e-9;  // Keeps 0.07 * 100 from rounding up to 8.
  const auto needed = static_cast<int32_t>(std::ceil(hit_rate * count_ - rounding_margin));
  return run_duels(scenario, needed, count_ - needed, progress).won >= needed;
}

std::string Trials::description() const {
  const std::string duels = std::to_string(count_) + " duels (seed " + std::to_string(seed_) + ")";
  if (fighter_) {
    return duels + " for " + io::printable(*fighter_) +
           ", scattered about the scenario:\nthe distances between ships by 30%, and any heading and course.";
  }
  if (!scattered_) return duels + " drawn from the scenario's [range].";
  return duels +
         " scattered about the scenario, which has no [range]:\n"
         "distance by 30%, target speed by 20%, launch heading and target course by 30 degrees.";
}

}  // namespace skua::tools
