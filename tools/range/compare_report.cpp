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
  std::optional<double> (*of)(const Standing&);
};

std::vector<Criterion> criteria_of(const Comparison& comparison) {
  using Figure = std::optional<double>;
  std::vector<Criterion> criteria;
  if (comparison.tally)
    criteria.push_back({"hits", "hits a run", true, [](const Standing& s) { return Figure(s.score.hits); }});
  criteria.push_back(
      {"hit_rate", "hit rate", true, [](const Standing& s) { return Figure(s.score.hit_rate()); }});
  criteria.push_back(
      {"time_to_hit", "median time", false, [](const Standing& s) { return s.score.median_time; }});
  if (!comparison.held_hit_rate) return criteria;
  criteria.push_back({"least_speed", "least speed", false, [](const Standing& s) { return s.least_speed; }});
  criteria.push_back({"least_turn_rate", "least turn rate", false, [](const Standing& s) {
                        return s.least_turn_rate ? Figure(in_degrees(*s.least_turn_rate)) : Figure();
                      }});
  return criteria;
}

std::optional<double> rank_of(const Standing& standing, const Criterion& criterion,
                              const Comparison& comparison) {
  const auto own = criterion.of(standing);
  if (!standing.capped || !own) return std::nullopt;
  return 1 +
         std::count_if(comparison.standings.begin(), comparison.standings.end(), [&](const Standing& other) {
           const auto figure = criterion.of(other);
           return other.capped && figure && (criterion.more_is_better ? *figure > *own : *figure < *own);
         });
}

io::Value value_of(std::optional<double> figure) { return figure ? io::Value(*figure) : io::Value(); }

io::Value standing_report(const Standing& standing, const Comparison& comparison) {
  io::Value report = io::Value::table({{"law", standing.law}, {"settings", standing.settings}});
  for (const Criterion& criterion : criteria_of(comparison)) {
    report.set(criterion.key, value_of(criterion.of(standing)));
    report.set(std::string(criterion.key) + "_rank", value_of(rank_of(standing, criterion, comparison)));
  }
  report.set("hit_rate_low", standing.score.interval().low);
  report.set("hit_rate_high", standing.score.interval().high);
  if (comparison.tally) report.set("hits_error", standing.score.hits_error);
  report.set("duels", standing.score.duels);
  return report;
}

std::string cell_for(const Standing& standing, const Criterion& criterion, const Comparison& comparison) {
  const auto figure = criterion.of(standing);
  if (!figure) return "-    ";
  const std::string key = criterion.key;
  std::string text = key == "hit_rate" ? io::percent_text(*figure) : io::rounded_text(*figure, 3);
  if (key == "hits") text = io::fixed_text(*figure, 2) + " ± " + io::fixed_text(standing.score.hits_error, 2);
  if (key == "time_to_hit") text = io::fixed_text(*figure, 2) + " s";
  const auto rank = rank_of(standing, criterion, comparison);
  return text + (rank ? " (" + io::number_text(*rank) + ")" : "    ");
}

}  // namespace

std::string comparison_table(const Comparison& comparison) {
  const auto criteria = criteria_of(comparison);
  const bool tuned = std::any_of(comparison.standings.begin(), comparison.standings.end(),
                                 [](const Standing& standing) { return !standing.settings.empty(); });
  io::TextRows rows{{"law"}};
  for (const Standing& standing : comparison.standings)
    rows.push_back({standing.law + (standing.capped ? "" : " *")});
  const auto add_column = [&](const std::string& heading,
                              const std::function<std::string(const Standing&)>& cell) {
    rows[0].push_back(heading);
    for (std::size_t i = 1; i < rows.size(); ++i) rows[i].push_back(cell(comparison.standings[i - 1]));
  };
  for (const Criterion& criterion : criteria) {
    add_column(criterion.heading,
               [&](const Standing& standing) { return cell_for(standing, criterion, comparison); });
    if (std::string(criterion.key) != "hit_rate") continue;
    add_column("95% interval", [](const Standing& standing) {
      const sim::Span interval = standing.score.interval();
      return io::fixed_text(interval.low * 100, 1) + " to " + io::fixed_text(interval.high * 100, 1);
    });
  }
  if (tuned) add_column("tuned to", [](const Standing& standing) { return standing.settings; });
  std::string text = comparison.title.empty() ? "" : io::printable(comparison.title) + "\n";
  text += comparison.duels + "\n\n" + io::text_table(rows) +
          "\nRanks are in brackets. * ignores the turn rate, so is not ranked.\n";
  if (comparison.held_hit_rate) {
    text += "The least speed and turn rate hold a hit rate of " +
            io::percent_text(*comparison.held_hit_rate) +
            "; - means none from 0.25 to 4 times the scenario's.\n";
  }
  return text;
}

std::string comparison_csv(const Comparison& comparison) {
  std::string csv = io::joined(standing_report(comparison.standings[0], comparison).keys, ",") + "\n";
  for (const Standing& standing : comparison.standings) {
    std::vector<std::string> cells;
    for (const io::Value& item : standing_report(standing, comparison).items) {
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
    for (std::size_t i = 0; i < comparison.standings.size(); ++i) {
      const Standing& standing = comparison.standings[i];
      const double top = -static_cast<double>(i);
      const double figure = criterion.of(standing).value_or(0);
      plot.area({{0, top}, {figure, top}, {figure, top - 0.5}, {0, top - 0.5}},
                {.series = standing.law == "auto" ? 0 : -1, .width = 1});
      plot.label({0, top - 0.08},
                 standing.law + ": " + std::string(io::trimmed(cell_for(standing, criterion, comparison))));
      const sim::Span interval = standing.score.interval();
      if (key == "hit_rate")
        plot.line({{interval.low, top - 0.25}, {interval.high, top - 0.25}}, {.series = 6, .solid = true});
    }
  }
  return to_svg(plots);
}

io::Value comparison_report(const Comparison& comparison) {
  io::Value laws = io::Value::list();
  for (const Standing& standing : comparison.standings) laws.push(standing_report(standing, comparison));
  return io::Value::table({{"description", comparison.duels},
                           {"held_hit_rate", value_of(comparison.held_hit_rate)},
                           {"laws", laws}});
}

}  // namespace skua::tools
