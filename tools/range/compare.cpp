#include "tools/range/compare.h"

#include <algorithm>
#include <cmath>

#include "io/scenario/projectiles.h"
#include "io/text/words.h"

namespace skua::tools {
namespace {

struct Candidate {
  std::string law;
  std::string settings_text;
  HomingSettings settings;
};

std::vector<Candidate> all_laws(const HomingSettings& given) {
  std::vector<Candidate> candidates;
  for (const auto& [name, law] : io::homing_laws()) {
    HomingSettings settings = given;
    settings.law = law;
    settings.turn_early = false;
    candidates.push_back({name, "", settings});
    settings.turn_early = true;
    if (law == HomingLaw::zem) candidates.push_back({"zem, turn_early", "", settings});
  }
  return candidates;
}

/// A grid search: the candidate as given, and with each combination of the settings that its law uses. The
/// values are a coarse sample of each setting's useful range. Distances are in seconds of flight at `speed`.
std::vector<Candidate> variants_of(const Candidate& candidate, double speed) {
  std::vector<Candidate> variants{candidate};
  const auto vary = [&](const std::string& key, double HomingSettings::*field,
                        const std::vector<double>& values, double scale = 1) {
    const std::vector<Candidate> so_far = variants;
    for (Candidate variant : so_far) {
      const std::string earlier = variant.settings_text.empty() ? "" : variant.settings_text + ", ";
      for (const double value : values) {
        variant.settings.*field = value * scale;
        variant.settings_text = earlier + key + " = " + io::rounded_text(value);
        variants.push_back(variant);
      }
    }
  };
  const HomingLaw law = candidate.settings.law;
  if (law == HomingLaw::pursuit) vary("softness", &HomingSettings::softness, {2, 5.73}, degrees(1));
  if (law == HomingLaw::lead) vary("least_closing", &HomingSettings::least_closing, {0.25, 0.75, 1, 1.5});
  if (law == HomingLaw::intercept || law == HomingLaw::zem)
    vary("least_closing", &HomingSettings::least_closing, {0.5});
  if (law == HomingLaw::intercept)
    vary("terminal_distance", &HomingSettings::terminal_distance, {speed / 4, speed * 3, speed * 10});
  if (law == HomingLaw::pn || law == HomingLaw::zem) vary("gain", &HomingSettings::gain, {1, 3, 10, 30});
  return variants;
}

sim::Scenario with_law(const Candidate& candidate, sim::Scenario scenario) {
  scenario.projectiles[0].homing = candidate.settings;
  return scenario;
}

bool is_better(const Score& a, const Score& b) {
  return a.hits != b.hits ? a.hits > b.hits : a.median_time.value_or(1e300) < b.median_time.value_or(1e300);
}

/// The least factor from 1/4 to 4 for which `passes` is true. A larger one is not always better, since a
/// faster projectile turns wider. So this scans upwards in geometric steps, and then bisects the first step
/// that passes.
std::optional<double> least_factor(const std::function<bool(double)>& passes) {
  constexpr double min_factor = 0.25;
  constexpr double step_ratio = 1.189207115002721;  // 2^(1/4)
  constexpr int max_steps = 16;                     // min_factor * step_ratio^16 = 4
  constexpr int bisections = 4;                     // Narrows a step of 19% to about 1%.
  double high = min_factor;
  for (int step = 0; !passes(high); ++step) {
    if (step == max_steps) return std::nullopt;
    high *= step_ratio;
  }
  double low = high / step_ratio;
  for (int i = 0; i < bisections && high > min_factor; ++i) {
    const double middle = (low + high) / 2;
    (passes(middle) ? high : low) = middle;
  }
  return high;
}

void find_least_limits(const Trials& trials, const sim::Scenario& scenario, double hit_rate,
                       Progress& progress, LawResult& result) {
  const auto speed = least_factor([&](double factor) {
    sim::Scenario changed = scenario;
    sim::Projectile& spec = changed.projectiles[0];
    for (double* field : {&spec.speed, &spec.homing.max_speed, &spec.homing.min_speed}) *field *= factor;
    return trials.reaches(changed, hit_rate, progress);
  });
  const auto turn_rate = least_factor([&](double factor) {
    sim::Scenario changed = scenario;
    changed.projectiles[0].turn_rate *= factor;
    changed.projectiles[0].homing.turn_acceleration *= factor;
    return trials.reaches(changed, hit_rate, progress);
  });
  const sim::Projectile& spec = scenario.projectiles[0];
  if (speed) result.least_speed = std::max(spec.speed, spec.homing.max_speed) * *speed;
  if (turn_rate) result.least_turn_rate = spec.turn_rate * *turn_rate;
}

struct ScoredCandidate {
  Candidate candidate;
  Score score;
};

ScoredCandidate best_of(const std::vector<Candidate>& variants, const Trials& trials,
                        const sim::Scenario& scenario, Progress& progress) {
  ScoredCandidate best;
  for (const Candidate& variant : variants) {
    progress.begin_part(trials.count());
    const Score score = trials.score(with_law(variant, scenario), progress);
    if (&variant == variants.data() || is_better(score, best.score)) best = {variant, score};
  }
  return best;
}

bool ranks_higher(const LawResult& a, const LawResult& b) {
  if (a.obeys_turn_rate != b.obeys_turn_rate) return a.obeys_turn_rate;
  return is_better(a.score, b.score);
}

}  // namespace

Comparison compare(const sim::Scenario& scenario, const std::string& file, const CompareOptions& options) {
  constexpr double limit_search_series = 14;  // About how many times find_least_limits flies all the duels.
  constexpr double fallback_hit_rate = 0.5;   // Required of the least limits when no classic law ever hits.

  const Trials trials(scenario, file, options);
  sim::Scenario base = scenario;
  sim::Projectile& spec = base.projectiles[0];
  spec.rest = options.rest.value_or(spec.rest);
  Comparison comparison{scenario.title, trials.description(), spec.rest > 0};
  const bool finds_limits = !options.quick && !comparison.counts_hits;
  std::vector<Candidate> candidates = all_laws(spec.homing);
  const auto tried_for = [&](const Candidate& candidate) {
    return options.tuned ? variants_of(candidate, spec.speed) : std::vector{candidate};
  };
  double series = 0;
  for (const Candidate& candidate : candidates) {
    const bool has_limits = finds_limits && candidate.settings.law != HomingLaw::curve;
    series += static_cast<double>(tried_for(candidate).size()) + (has_limits ? limit_search_series : 0);
  }
  Progress progress(options.progress, series * trials.count());

  double best_classic_rate = 0;
  for (Candidate& candidate : candidates) {
    const ScoredCandidate best = best_of(tried_for(candidate), trials, base, progress);
    candidate = best.candidate;
    const bool obeys_turn_rate = candidate.settings.law != HomingLaw::curve;
    comparison.results.push_back({candidate.law, candidate.settings_text, obeys_turn_rate, best.score});
    if (obeys_turn_rate && candidate.settings.law != HomingLaw::automatic)
      best_classic_rate = std::max(best_classic_rate, best.score.hit_rate());
  }
  if (finds_limits) {
    const double hit_rate =
        options.hit_rate.value_or(best_classic_rate > 0 ? best_classic_rate : fallback_hit_rate);
    comparison.required_hit_rate = hit_rate;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      LawResult& result = comparison.results[i];
      if (!result.obeys_turn_rate) continue;
      progress.begin_part(limit_search_series * trials.count());
      find_least_limits(trials, with_law(candidates[i], base), hit_rate, progress, result);
    }
  }
  std::stable_sort(comparison.results.begin(), comparison.results.end(), ranks_higher);
  return comparison;
}

}  // namespace skua::tools
