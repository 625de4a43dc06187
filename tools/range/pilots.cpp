#include "tools/range/pilots.h"

#include <algorithm>

#include "io/drawing/plot.h"
#include "io/drawing/text_table.h"
#include "io/ships/guns.h"
#include "io/text/csv.h"
#include "io/text/words.h"
#include "sim/dogfights.h"

namespace skua::tools {
namespace {

io::Value pilot_report(const PilotResult& result) {
  const Score& score = result.score;
  return io::Value::table({{"style", result.style},
                           {"skill", result.skill},
                           {"win_rate", score.hit_rate()},
                           {"win_rate_low", score.interval().low},
                           {"win_rate_high", score.interval().high},
                           {"time_to_win", score.median_time ? io::Value(*score.median_time) : io::Value()},
                           {"duels", score.duels}});
}

}  // namespace

PilotRanking rank_pilots(const sim::Scenario& scenario, const std::string& file,
                         const TrialOptions& options) {
  const Trials trials(scenario, file, options);
  const std::size_t ship = sim::dogfighter(scenario).value_or(0);
  const AttackSettings own = scenario.fleet.ships[ship].pilot;
  PilotRanking ranking{scenario.title, trials.description()};
  std::vector<CombatStyle> styles;
  for (const auto& [name, style] : io::combat_styles()) {
    std::vector<double> skills{own.skill};
    for (const double skill : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      if (style == own.style && skill != own.skill) skills.push_back(skill);
    }
    for (const double skill : skills) ranking.results.push_back({name, skill});
    styles.resize(ranking.results.size(), style);
  }
  Progress progress(options.progress, static_cast<double>(styles.size()) * trials.count());
  for (std::size_t i = 0; i < styles.size(); ++i) {
    progress.begin_part(trials.count());
    sim::Scenario changed = scenario;
    changed.fleet.ships[ship].pilot.style = styles[i];
    changed.fleet.ships[ship].pilot.skill = ranking.results[i].skill;
    ranking.results[i].score = trials.score(changed, progress);
  }
  std::stable_sort(ranking.results.begin(), ranking.results.end(),
                   [](const PilotResult& a, const PilotResult& b) { return a.score.won > b.score.won; });
  return ranking;
}

std::string ranking_table(const PilotRanking& ranking) {
  io::TextRows rows{{"style", "skill", "win rate", "95% interval", "median time"}};
  for (const auto& [style, skill, score] : ranking.results) {
    const sim::Span interval = score.interval();
    rows.push_back({style, io::fixed_text(skill, 2), io::percent_text(score.hit_rate()),
                    io::fixed_text(interval.low * 100, 1) + " to " + io::fixed_text(interval.high * 100, 1),
                    score.median_time ? io::fixed_text(*score.median_time, 2) + " s" : "-"});
  }
  const std::string title = ranking.title.empty() ? "" : io::printable(ranking.title) + "\n";
  return title + ranking.duels + "\n\n" + io::text_table(rows);
}

std::string ranking_csv(const PilotRanking& ranking) {
  std::string csv = io::joined(pilot_report({.score = {.duels = 1}}).keys, ",") + "\n";
  for (const PilotResult& result : ranking.results) {
    std::vector<std::string> cells;
    for (const io::Value& item : pilot_report(result).items)
      cells.push_back(item.kind == io::Value::Kind::number ? io::number_text(item.number)
                                                           : io::csv_cell(item.text));
    csv += io::joined(cells, ",") + "\n";
  }
  return csv;
}

std::string ranking_svg(const PilotRanking& ranking) {
  std::vector<io::Plot> plots;
  io::Plot& plot = plots.emplace_back("win rate: more is better", "win rate", "", io::Plot::Scale::bars);
  double top = 0;
  for (const auto& [style, skill, score] : ranking.results) {
    const double rate = score.hit_rate();
    plot.area({{0, top}, {rate, top}, {rate, top - 0.5}, {0, top - 0.5}}, {.series = -1, .width = 1});
    plot.label({0, top - 0.08}, style + ", skill " + io::rounded_text(skill) + ": " + io::percent_text(rate));
    plot.line({{score.interval().low, top - 0.25}, {score.interval().high, top - 0.25}},
              {.series = io::black_series, .solid = true});
    top -= 1;
  }
  return to_svg(plots);
}

io::Value ranking_report(const PilotRanking& ranking) {
  io::Value pilots = io::Value::list();
  for (const PilotResult& result : ranking.results) pilots.push(pilot_report(result));
  return io::Value::table({{"description", ranking.duels}, {"pilots", pilots}});
}

}  // namespace skua::tools
