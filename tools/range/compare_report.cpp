#include <algorithm>

#include "io/drawing/plot.h"
#include "io/drawing/text_table.h"
#include "io/text/csv.h"
#include "io/text/words.h"
#include "skua/vector.h"
#include "tools/range/compare.h"

namespace skua::tools {
namespace {

/// One thing that laws are ranked by.
struct Criterion {
  const char* key;
  const char* heading;
  bool more_is_better;
  std::optional<double> (*of)(const LawResult&);
};

std::vector<Criterion> criteria_of(const Comparison& comparison) {
  using Metric = std::optional<double>;
  std::vector<Criterion> criteria;
  if (comparison.counts_hits)
    criteria.push_back(
        {"hits", "hits per duel", true, [](const LawResult& s) { return Metric(s.score.hits); }});
  criteria.push_back(
      {"hit_rate", "hit rate", true, [](const LawResult& s) { return Metric(s.score.hit_rate()); }});
  criteria.push_back(
      {"time_to_hit", "median time", false, [](const LawResult& s) { return s.score.median_time; }});
  if (!comparison.required_hit_rate) return criteria;
  criteria.push_back({"least_speed", "least speed", false, [](const LawResult& s) { return s.least_speed; }});
  criteria.push_back({"least_turn_rate", "least turn rate", false, [](const LawResult& s) {
                        return s.least_turn_rate ? Metric(in_degrees(*s.least_turn_rate)) : Metric();
                      }});
  return criteria;
}

std::optional<double> rank_of(const LawResult& result, const Criterion& criterion,
                              const Comparison& comparison) {
  const auto own = criterion.of(result);
  if (!result.obeys_turn_rate || !own) return std::nullopt;
  return 1 + std::count_if(comparison.results.begin(), comparison.results.end(), [&](const LawResult& other) {
           const auto value = criterion.of(other);
           return other.obeys_turn_rate && value &&
                  (criterion.more_is_better ? *value > *own : *value < *own);
         });
}

io::Value value_of(std::optional<double> value) { return value ? io::Value(*value) : io::Value(); }

io::Value law_report(const LawResult& result, const Comparison& comparison) {
  io::Value report = io::Value::table({{"law", result.law}, {"settings", result.settings}});
  for (const Criterion& criterion : criteria_of(comparison)) {
    report.set(criterion.key, value_of(criterion.of(result)));
    report.set(std::string(criterion.key) + "_rank", value_of(rank_of(result, criterion, comparison)));
  }
  report.set("hit_rate_low", result.score.interval().low);
  report.set("hit_rate_high", result.score.interval().high);
  if (comparison.counts_hits) report.set("hits_error", result.score.hits_error);
  report.set("duels", result.score.duels);
  return report;
}

std::string cell_for(const LawResult& result, const Criterion& criterion, const Comparison& comparison) {
  const auto value = criterion.of(result);
  if (!value) return "-    ";
  const std::string key = criterion.key;
  std::string text = key == "hit_rate" ? io::percent_text(*value) : io::rounded_text(*value, 3);
  if (key == "hits") text = io::fixed_text(*value, 2) + " ± " + io::fixed_text(result.score.hits_error, 2);
  if (key == "time_to_hit") text = io::fixed_text(*value, 2) + " s";
  const auto rank = rank_of(result, criterion, comparison);
  return text + (rank ? " (" + io::number_text(*rank) + ")" : "    ");
}

}  // namespace

std::string comparison_table(const Comparison& comparison) {
  const auto criteria = criteria_of(comparison);
  const bool tuned = std::any_of(comparison.results.begin(), comparison.results.end(),
                                 [](const LawResult& result) { return !result.settings.empty(); });
  io::TextRows rows{{"law"}};
  for (const LawResult& result : comparison.results)
    rows.push_back({result.law + (result.obeys_turn_rate ? "" : " *")});
  const auto add_column = [&](const std::string& heading,
                              const std::function<std::string(const LawResult&)>& cell) {
    rows[0].push_back(heading);
    for (std::size_t i = 1; i < rows.size(); ++i) rows[i].push_back(cell(comparison.results[i - 1]));
  };
  for (const Criterion& criterion : criteria) {
    add_column(criterion.heading,
               [&](const LawResult& result) { return cell_for(result, criterion, comparison); });
    if (std::string(criterion.key) != "hit_rate") continue;
    add_column("95% interval", [](const LawResult& result) {
      const sim::Span interval = result.score.interval();
      return io::fixed_text(interval.low * 100, 1) + " to " + io::fixed_text(interval.high * 100, 1);
    });
  }
  if (tuned) add_column("tuned to", [](const LawResult& result) { return result.settings; });
  std::string text = comparison.title.empty() ? "" : io::printable(comparison.title) + "\n";
  text += comparison.duels + "\n\n" + io::text_table(rows) +
          "\nRanks are in brackets. A law marked * ignores the turn rate and is not ranked.\n";
  if (comparison.required_hit_rate) {
    text += "Least speed and least turn rate: the lowest that still give a hit rate of " +
            io::percent_text(*comparison.required_hit_rate) +
            ".\nA dash means that no value from 0.25 to 4 times the scenario's does.\n";
  }
  return text;
}

std::string comparison_csv(const Comparison& comparison) {
  std::string csv = io::joined(law_report(comparison.results[0], comparison).keys, ",") + "\n";
  for (const LawResult& result : comparison.results) {
    std::vector<std::string> cells;
    for (const io::Value& item : law_report(result, comparison).items) {
      cells.push_back(item.kind == io::Value::Kind::number ? io::number_text(item.number)
                                                           : io::csv_cell(item.text));
    }
    csv += io::joined(cells, ",") + "\n";
  }
  return csv;
}

std::string comparison_svg(const Comparison& comparison) {
  std::vector<io::Plot> plots;
  for (const Criterion& criterion : criteria_of(comparison)) {
    const std::string key = criterion.key;
    io::Plot& plot = plots.emplace_back(
        std::string(criterion.heading) + (criterion.more_is_better ? ": more is better" : ": less is better"),
        criterion.heading, "", io::Plot::Scale::bars);
    for (std::size_t i = 0; i < comparison.results.size(); ++i) {
      const LawResult& result = comparison.results[i];
      const double top = -static_cast<double>(i);
      const double value = criterion.of(result).value_or(0);
      plot.area({{0, top}, {value, top}, {value, top - 0.5}, {0, top - 0.5}},
                {.series = result.law == "auto" ? 0 : -1, .width = 1});
      plot.label({0, top - 0.08},
                 result.law + ": " + std::string(io::trimmed(cell_for(result, criterion, comparison))));
      const sim::Span interval = result.score.interval();
      if (key == "hit_rate")
        plot.line({{interval.low, top - 0.25}, {interval.high, top - 0.25}},
                  {.series = io::black_series, .solid = true});
    }
  }
  return to_svg(plots);
}

io::Value comparison_report(const Comparison& comparison) {
  io::Value laws = io::Value::list();
  for (const LawResult& result : comparison.results) laws.push(law_report(result, comparison));
  return io::Value::table({{"description", comparison.duels},
                           {"held_hit_rate", value_of(comparison.required_hit_rate)},
                           {"laws", laws}});
}

}  // namespace skua::tools
