// Root finding on hit_rate(value) - wanted. Values are tried outwards from the current one until two
// neighbours bracket the root, and false position then narrows the bracket. Every value is scored on the same
// duels. That search is first made on an eighth of them, so that the whole series is flown only near the
// root.
#include "tools/range/tune.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "io/scenario/scenario.h"
#include "io/text/words.h"
#include "sim/dogfights.h"

namespace skua::tools {
namespace {

// At a hit rate of 50%, this many duels have a standard error of 0.8 percentage points.
constexpr int32_t default_duels = 4000;
// A dogfight takes far longer, so fewer are flown, for a standard error of 1.6 points.
constexpr int32_t default_tuning_dogfights = 1000;
// The search stops at this error in the hit rate. Less would be lost in that standard error.
constexpr double search_tolerance = 0.007;
// The rough search has this many times fewer duels, and stops at half of its own standard error. With under
// 100 duels it would be too rough to help.
constexpr int32_t rough_divisor = 8;
constexpr double rough_tolerance = 0.01;
constexpr int32_t min_duels_for_rough_search = 100 * rough_divisor;
// How many values a search usually scores, for the time left.
constexpr double usual_tries = 6;
constexpr double usual_tries_near_root = 2.5;
// A result within this of the wanted hit rate counts as a success.
constexpr double success_tolerance = 0.02;

/// A numeric key of a document, which may not be written there yet.
class Setting {
 public:
  Setting(const io::Value& document, const std::string& key, const sim::Scenario& scenario)
      : document_(document) {
    if (std::count(key.begin(), key.end(), '.') >= io::limits::nesting) {
      throw io::Error({"", 0, "--vary"}, io::limits::too_deep());
    }
    for (std::size_t start = 0; start <= key.size(); start += path_.back().size() + 1) {
      path_.push_back(key.substr(start, key.find('.', start) - start));
    }
    if (const auto ship = sim::dogfighter(scenario)) {
      if ((path_[0] != "ship" && path_[0] != "world") || path_.size() == 1)
        path_.insert(path_.begin(), "ship");
      if (path_[0] == "ship") index_ = *ship;
      return;
    }
    const bool names_table =
        path_[0] == "projectile" || path_[0] == "target" || path_[0] == "range" || path_[0] == "world";
    if (!names_table || path_.size() == 1) path_.insert(path_.begin(), "projectile");
    // Targets come first among a scenario's bodies, in the file's order.
    if (path_[0] == "target") index_ = sim::duel_target(scenario);
  }

  [[nodiscard]] std::optional<double> current_value() const {
    io::Value copy = document_;
    const io::Value* value = table_in(copy).find(path_.back());
    return value != nullptr && value->kind == io::Value::Kind::number ? std::optional(value->number)
                                                                      : std::nullopt;
  }

  [[nodiscard]] io::Value document_with(double number) const {
    io::Value copy = document_;
    table_in(copy).set(path_.back(), number);
    return copy;
  }

  [[nodiscard]] std::string lines_for(double number) const {
    io::Value copy = document_;
    const int line = table_in(copy).line;
    const std::vector<std::string> tables(path_.begin(), path_.end() - 1);
    const std::string assignment = path_.back() + " = " + io::number_text(number) + "\n";
    if (line > 0)
      return "# in the " + io::joined(tables, ".") + " table on line " + std::to_string(line) + "\n" +
             assignment;
    return "# after the " + path_[0] + "'s own keys\n[" + io::joined(tables, ".") + "]\n" + assignment;
  }

 private:
  io::Value& table_in(io::Value& document) const {
    io::Value* table = &document;
    for (std::size_t i = 0; i + 1 < path_.size(); ++i) {
      io::Value* inner = table->find(path_[i]);
      table = inner != nullptr ? inner : &table->set(path_[i], io::Value::table());
      if (i == 0 && table->kind == io::Value::Kind::list && index_ < table->items.size())
        table = &table->items[index_];
      if (table->kind != io::Value::Kind::table)
        throw io::Error({"", 0, "--vary"}, io::in_quotes(path_[i]) + " is not a table");
    }
    return *table;
  }

  const io::Value& document_;
  std::vector<std::string> path_;
  std::size_t index_ = 0;
};

/// The values to try until the root is bracketed. With `between`: its ends, and then ever finer points
/// inside. Without: outwards from the current value, alternately below and above, and further if there is
/// none to go by.
std::vector<double> bracketing_values(std::optional<double> current,
                                      const std::optional<sim::Span>& between) {
  std::vector<double> values;
  if (between) {
    for (const double eighth : {0, 8, 4, 2, 6, 1, 3, 5, 7})
      values.push_back(between->low + (between->high - between->low) * eighth / 8);
    return values;
  }
  const bool has_scale = current && *current != 0;
  const double start = has_scale ? *current : 1;
  values.push_back(start);
  for (const double factor : {2, 4, 8, 32, 128, 1024}) {
    if (has_scale && factor > 32) break;
    values.insert(values.end(), {start / factor, start * factor});
  }
  return values;
}

class Search {
 public:
  Search(const Setting& setting, const std::string& file, const Trials& trials, const TuneOptions& options,
         Progress& progress)
      : setting_(setting), file_(file), trials_(trials), options_(options), progress_(progress) {}

  /// Tries `values` until the root is bracketed, and then narrows the bracket.
  void find_root(const std::vector<double>& values, double tolerance) {
    constexpr int max_refinements = 12;
    for (const double value : values) {
      if (!bracket() && !is_within(tolerance)) try_value(value);
    }
    for (int i = 0; i < max_refinements && bracket() && !is_within(tolerance); ++i)
      try_value(false_position(*bracket()));
  }

  /// Newton's method from another search's root, with that search's slope, within the values that it tried.
  void start_from(const Search& rough, double tolerance) {
    constexpr int max_steps = 3;
    double value = rough.nearest().first;
    tried_earlier_ = rough.tried();
    try_value(value);
    const std::optional<double> slope = rough.slope();
    for (int i = 0; i < max_steps && slope && !scores_.empty() && !bracket() && !is_within(tolerance); ++i) {
      value -= rate_error(nearest().second) / *slope;
      try_value(std::clamp(value, rough.tried().low, rough.tried().high));
    }
  }

  /// Scores a value, rounded to the four digits that will be printed. Skips one that the scenario refuses.
  void try_value(double exact) {
    const double value = *io::parse_number(io::rounded_text(exact));
    if (scores_.count(value) > 0) return;
    try {
      scores_[value] = trials_.score(io::read_scenario(setting_.document_with(value), file_), progress_);
    } catch (const io::Error& error) {
      if (!first_error_) first_error_ = error;
    }
  }

  /// The first two neighbouring values on either side of the wanted rate.
  [[nodiscard]] std::optional<sim::Span> bracket() const {
    const auto straddles = [&](const auto& a, const auto& b) {
      return rate_error(a.second) * rate_error(b.second) < 0;
    };
    const auto found = std::adjacent_find(scores_.begin(), scores_.end(), straddles);
    return found != scores_.end() ? std::optional(sim::Span{found->first, std::next(found)->first})
                                  : std::nullopt;
  }

  /// Where a straight line across the bracket meets the wanted rate.
  [[nodiscard]] double false_position(sim::Span bracket) const {
    // Keeping this fraction away from both ends makes the bracket shrink even if one end never moves.
    constexpr double margin = 0.15;
    const double low = rate_error(scores_.at(bracket.low));
    const double high = rate_error(scores_.at(bracket.high));
    return bracket.low + (bracket.high - bracket.low) * std::clamp(low / (low - high), margin, 1 - margin);
  }

  [[nodiscard]] const std::pair<const double, Score>& nearest() const {
    if (scores_.empty()) throw io::Error(*first_error_);
    return *std::min_element(scores_.begin(), scores_.end(), [&](const auto& a, const auto& b) {
      return std::fabs(rate_error(a.second)) < std::fabs(rate_error(b.second));
    });
  }

  [[nodiscard]] bool is_within(double tolerance) const {
    return !scores_.empty() && std::fabs(rate_error(nearest().second)) <= tolerance;
  }
  /// Including those of the search that it started from.
  [[nodiscard]] sim::Span tried() const {
    const sim::Span own{scores_.begin()->first, scores_.rbegin()->first};
    const sim::Span earlier = tried_earlier_.value_or(own);
    return {std::min(own.low, earlier.low), std::max(own.high, earlier.high)};
  }

 private:
  /// Of the hit rate, from the best value to the nearest one whose rate differs by more than noise.
  [[nodiscard]] std::optional<double> slope() const {
    constexpr double min_rise = 0.025;
    const auto& [best, best_score] = nearest();
    std::optional<double> found;
    double shortest = 0;
    for (const auto& [value, score] : scores_) {
      const double rise = score.hit_rate() - best_score.hit_rate();
      if (std::fabs(rise) < min_rise || (found && std::fabs(value - best) >= shortest)) continue;
      shortest = std::fabs(value - best);
      found = rise / (value - best);
    }
    return found;
  }

  [[nodiscard]] double rate_error(const Score& score) const { return score.hit_rate() - options_.hit_rate; }

  const Setting& setting_;
  const std::string& file_;
  const Trials& trials_;
  const TuneOptions& options_;
  Progress& progress_;
  std::map<double, Score> scores_;
  std::optional<sim::Span> tried_earlier_;
  std::optional<io::Error> first_error_;
};

}  // namespace

Tuning tune(const io::Value& document, const std::string& file, const TuneOptions& options) {
  const sim::Scenario scenario = io::read_scenario(document, file);
  TrialOptions series = options;
  const bool is_dogfight = sim::dogfighter(scenario).has_value();
  series.duels = options.duels.value_or(is_dogfight ? default_tuning_dogfights : default_duels);
  const Trials trials(scenario, file, series);
  const Setting setting(document, options.key, scenario);
  const bool is_skill = is_dogfight && (options.key == "skill" || options.key == "ship.skill");
  const std::optional<sim::Span> between =
      is_skill ? options.between.value_or(sim::Span{0, 1}) : options.between;
  const std::vector<double> values = bracketing_values(setting.current_value(), between);

  const int32_t rough_count =
      trials.count() >= min_duels_for_rough_search ? trials.count() / rough_divisor : 0;
  const double rough_work = usual_tries * rough_count;
  const double full_work = (rough_count > 0 ? usual_tries_near_root : usual_tries) * trials.count();
  Progress progress(options.progress, rough_work + full_work + trials.count());
  Search search(setting, file, trials, options, progress);
  if (rough_count > 0) {
    TrialOptions few = series;
    few.duels = rough_count;
    const Trials rough_trials(scenario, file, few);
    Search rough(setting, file, rough_trials, options, progress);
    progress.begin_part(rough_work);
    rough.find_root(values, rough_tolerance);
    if (options.on_estimate && rough.is_within(success_tolerance)) {
      options.on_estimate("First estimate, from " + std::to_string(rough_count) + " duels: " +
                          io::printable(options.key) + " = " + io::number_text(rough.nearest().first));
    }
    progress.begin_part(full_work);
    search.start_from(rough, search_tolerance);
  } else {
    progress.begin_part(full_work);
  }
  search.find_root(values, search_tolerance);
  const auto& [value, found] = search.nearest();
  series.seed = ~trials.seed();
  const sim::Scenario tuned = io::read_scenario(setting.document_with(value), file);
  progress.begin_part(trials.count());
  const Score confirmed = Trials(scenario, file, series).score(tuned, progress);
  return {options.key,
          options.hit_rate,
          search.is_within(std::max(success_tolerance, 1.0 / trials.count())),
          value,
          found,
          confirmed,
          search.tried(),
          trials.description(),
          setting.lines_for(value),
          tuned};
}

std::string tuning_text(const Tuning& tuning) {
  const sim::Span interval = tuning.confirmed.interval();
  const std::string key = io::printable(tuning.key);
  const std::string success = sim::dogfighter(tuning.scenario) ? "win" : "hit";
  const std::string result = key + " = " + io::number_text(tuning.value) + " " + success + "s " +
                             io::percent_text(tuning.found.hit_rate()) + ", and " +
                             io::percent_text(tuning.confirmed.hit_rate()) + " on new duels (95% interval " +
                             io::percent_text(interval.low) + " to " + io::percent_text(interval.high) +
                             ").\n";
  if (tuning.reached) return tuning.duels + "\n" + result + "\n" + tuning.lines;
  return tuning.duels + "\nA " + success + " rate of " + io::percent_text(tuning.wanted) +
         " cannot be reached with " + key + " from " + io::number_text(tuning.tried.low) + " to " +
         io::number_text(tuning.tried.high) + ". The closest result:\n" + result;
}

io::Value tuning_report(const Tuning& tuning) {
  return io::Value::table({{"status", tuning.reached ? Status::ok : Status::unreachable},
                           {"key", tuning.key},
                           {"value", tuning.value},
                           {"hit_rate", tuning.found.hit_rate()},
                           {"confirmed_hit_rate", tuning.confirmed.hit_rate()},
                           {"tried", Vec2{tuning.tried.low, tuning.tried.high}},
                           {"description", tuning.duels},
                           {"lines", tuning.lines}});
}

}  // namespace skua::tools
