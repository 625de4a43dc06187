#include "tools/range/compare.h"

#include <algorithm>
#include <cmath>

#include "io/scenario/projectiles.h"
#include "io/text/words.h"

namespace skua::tools {
namespace {

struct Entry {
  std::string law;
  std::string settings_text;
  HomingSettings settings;
};

std::vector<Entry> entries_for(const HomingSettings& given) {
  std::vector<Entry> entries;
  for (const auto& [name, law] : io::homing_laws()) {
    HomingSettings settings = given;
    settings.law = law;
    settings.turn_early = false;
    entries.push_back({name, "", settings});
    settings.turn_early = true;
    if (law == HomingLaw::zem) entries.push_back({"zem, turn_early", "", settings});
  }
  return entries;
}

/// The entry as given, and then with other settings that its law listens to.
std::vector<Entry> variants_of(const Entry& entry, double speed) {
  std::vector<Entry> variants{entry};
  const auto vary = [&](const std::string& key, double HomingSettings::*field,
                        const std::vector<double>& values, double scale = 1) {
    const std::vector<Entry> so_far = variants;
    for (Entry variant : so_far) {
      const std::string earlier = variant.settings_text.empty() ? "" : variant.settings_text + ", ";
      for (const double value : values) {
        variant.settings.*field = value * scale;
        variant.settings_text = earlier + key + " = " + io::rounded_text(value);
        variants.push_back(variant);
      }
    }
  };
  const HomingLaw law = entry.settings.law;
  if (law == HomingLaw::pursuit) vary("softness", &HomingSettings::softness, {2, 5.73}, degrees(1));
  if (law == HomingLaw::lead) vary("least_closing", &HomingSettings::least_closing, {0.25, 0.75, 1, 1.5});
  if (law == HomingLaw::intercept || law == HomingLaw::zem)
    vary("least_closing", &HomingSettings::least_closing, {0.5});
  if (law == HomingLaw::intercept)
    vary("terminal_distance", &HomingSettings::terminal_distance, {speed / 4, speed * 3, speed * 10});
  if (law == HomingLaw::pn || law == HomingLaw::zem) vary("gain", &HomingSettings::gain, {1, 3, 10, 30});
  return variants;
}

sim::Scenario flown_by(const Entry& entry, sim::Scenario scenario) {
  scenario.projectiles[0].homing = entry.settings;
  return scenario;
}

bool is_better(const Score& a, const Score& b) {
  return a.hits != b.hits ? a.hits > b.hits : a.median_time.value_or(1e300) < b.median_time.value_or(1e300);
}

/// The least factor, from a quarter to four, that holds. More is not always better, since a faster projectile
/// turns wider, so it climbs from the bottom before it halves the gap.
std::optional<double> least_factor(const std::function<bool(double)>& holds) {
  constexpr double rung = 1.189207115002721;
  double high = 0.25;
  for (int climbed = 0; !holds(high); ++climbed) {
    if (climbed == 16) return std::nullopt;
    high *= rung;
  }
  double low = high / rung;
  for (int halving = 0; halving < 4 && high > 0.25; ++halving) {
    const double middle = (low + high) / 2;
    (holds(middle) ? high : low) = middle;
  }
  return high;
}

void find_least_limits(const Trials& trials, const sim::Scenario& scenario, double hit_rate,
                       Standing& standing) {
  const auto speed = least_factor([&](double factor) {
    sim::Scenario changed = scenario;
    sim::Projectile& spec = changed.projectiles[0];
    for (double* field : {&spec.speed, &spec.homing.max_speed, &spec.homing.min_speed}) *field *= factor;
    return trials.holds(changed, hit_rate);
  });
  const auto turn_rate = least_factor([&](double factor) {
    sim::Scenario changed = scenario;
    changed.projectiles[0].turn_rate *= factor;
    changed.projectiles[0].homing.turn_acceleration *= factor;
    return trials.holds(changed, hit_rate);
  });
  const sim::Projectile& spec = scenario.projectiles[0];
  if (speed) standing.least_speed = std::max(spec.speed, spec.homing.max_speed) * *speed;
  if (turn_rate) standing.least_turn_rate = spec.turn_rate * *turn_rate;
}

}  // namespace

Comparison compare(const sim::Scenario& scenario, const std::string& file, const CompareOptions& options) {
  const Trials trials(scenario, file, options);
  sim::Scenario base = scenario;
  sim::Projectile& spec = base.projectiles[0];
  spec.rest = options.rest.value_or(spec.rest);
  Comparison comparison{scenario.title, trials.description(), spec.rest > 0};
  const bool finds_limits = !options.quick && !comparison.tally;
  std::vector<Entry> entries = entries_for(spec.homing);
  constexpr double limits_work = 8;
  const double all_work = static_cast<double>(entries.size()) * (finds_limits ? 1 + limits_work : 1);
  double work_done = 0;
  const auto did = [&](double work) {
    work_done += work;
    if (options.progress) options.progress(work_done / all_work);
  };

  double best_classic = 0;
  for (Entry& entry : entries) {
    const std::vector<Entry> variants = options.tuned ? variants_of(entry, spec.speed) : std::vector{entry};
    std::optional<Score> best;
    for (const Entry& variant : variants) {
      const Score score = trials.score(flown_by(variant, base));
      if (!best || is_better(score, *best)) {
        best = score;
        entry = variant;
      }
      did(1 / static_cast<double>(variants.size()));
    }
    const bool capped = entry.settings.law != HomingLaw::curve;
    comparison.standings.push_back({entry.law, entry.settings_text, capped, *best});
    if (capped && entry.settings.law != HomingLaw::automatic)
      best_classic = std::max(best_classic, best->hit_rate());
  }
  if (finds_limits)
    comparison.held_hit_rate = options.hit_rate.value_or(best_classic > 0 ? best_classic : 0.5);
  for (std::size_t i = 0; finds_limits && i < entries.size(); ++i) {
    Standing& standing = comparison.standings[i];
    if (standing.capped)
      find_least_limits(trials, flown_by(entries[i], base), *comparison.held_hit_rate, standing);
    did(limits_work);
  }
  std::stable_sort(comparison.standings.begin(), comparison.standings.end(),
                   [](const Standing& a, const Standing& b) {
                     return a.capped != b.capped ? a.capped : is_better(a.score, b.score);
                   });
  return comparison;
}

}  // namespace skua::tools
