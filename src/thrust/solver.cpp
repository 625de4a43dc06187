#include "thrust/solver.h"

#include <functional>
#include <new>
#include <optional>

#include "math/validate.h"

namespace skua::thrust_detail {
namespace {

constexpr double tolerance_share = 1e-13;

/// Shifts a fan's profits together until its forces add up to its total, and holds its open columns.
void balance(Fan& fan, bool release) {
  double shift = 0;
  if (release) {
    shift = -max_double;
    for (Column& column : fan.columns()) {
      column.held = false;
      shift = std::max(shift, column.profit - fan.total / column.weight);
    }
  }
  // Each pass sheds the excess. After the first, columns only ever drop out.
  std::size_t open_before = 0;
  for (std::size_t pass = 0; pass <= fan.count + 2; ++pass) {
    double weight = 0;
    double force = 0;
    std::size_t open = 0;
    fan.mean = {};
    for (Column& column : fan.columns()) {
      column.profit -= shift;
      if (column.profit <= 0 && !column.held) continue;
      weight += column.weight;
      force += column.weight * column.profit;
      add_times(fan.mean, column.push, column.weight);
      ++open;
    }
    if (open == 0) break;
    fan.mean = times(fan.mean, 1 / weight);
    shift = (force - fan.total) / weight;
    if (open == open_before && std::fabs(force - fan.total) <= fan.total * 1e-14) break;
    open_before = open;
  }
  for (Column& column : fan.columns()) column.held = column.held || column.profit > 0;
}

std::span<Column> lone_columns(const Problem& problem) {
  if (problem.fans.empty()) return problem.columns;
  return problem.columns.first(static_cast<std::size_t>(problem.fans[0].first - problem.columns.data()));
}

template <typename Visit>
void for_each_held(const Problem& problem, const Visit& visit) {
  for (const Column& column : lone_columns(problem)) {
    if (column.held) visit(times(column.push, problem.cared), column.weight);
  }
  for (const Fan& fan : problem.fans) {
    if (std::count_if(fan.first, fan.first + fan.count, std::mem_fn(&Column::held)) < 2) continue;
    for (const Column& column : fan.columns()) {
      if (!column.held) continue;
      Six offset = column.push;
      add_times(offset, fan.mean, -1);
      visit(times(offset, problem.cared), column.weight);
    }
  }
}

/// The directions that the held columns span, whatever their strength.
Factors span_of(const Problem& problem) {
  SixBySix matrix{};
  for_each_held(problem, [&](const Six& push, double) { add_outer(matrix, push, 1); });
  return Factors(matrix);
}

/// Newton's step among the flat directions, where only the rows' softness curves the function.
Six soft_flat_step(const Factors& factors, const Six& softness, const Six& missing) {
  SixBySix flat{};
  for (std::size_t k = factors.rank(); k < 6; ++k) {
    Six& direction = flat[factors.row(k)];
    direction[factors.row(k)] = 1;
    direction = factors.backward(direction);
  }
  SixBySix matrix;
  for (std::size_t row = 0; row < 6; ++row) {
    const Six softened = times(flat[row], softness);
    for (std::size_t other = 0; other < 6; ++other) matrix[row][other] = inner(softened, flat[other]);
  }
  const Factors soft(matrix);
  return soft.finish(soft.forward(missing));
}

struct Step {
  Six direction;
  bool is_newton;
  std::size_t rank;
};

/// What the partly open columns cannot give comes first: the prices move, leaving those columns as they
/// are, until another one opens. If the last such step gained nothing, Newton's takes a turn.
Step choose_step(const Problem& problem, const Six& shortfall, double tolerance, const Step& last,
                 std::optional<Factors>& kept) {
  SixBySix curvature{};
  double lightest = max_double;
  double heaviest = 0;
  for_each_held(problem, [&](const Six& push, double weight) {
    add_outer(curvature, push, weight);
    lightest = std::min(lightest, weight);
    heaviest = std::max(heaviest, weight);
  });
  for (std::size_t row = 0; row < 6; ++row) curvature[row][row] += problem.softness[row];
  const Factors& factors = kept.emplace(curvature);
  if (factors.rank() == 6) return {factors.finish(factors.forward(shortfall)), true, 6};

  const bool is_soft = largest_part(problem.softness) > 0;
  const auto flat_step = [&](const Factors& span) -> std::optional<Step> {
    const Six reduced = span.forward(shortfall);
    Six missing{};
    for (std::size_t k = span.rank(); k < 6; ++k) missing[span.row(k)] = reduced[span.row(k)];
    const bool stalled = !last.is_newton && span.rank() <= last.rank;
    if (largest_part(missing) <= tolerance / 2 || stalled) return std::nullopt;
    if (is_soft) missing = soft_flat_step(span, problem.softness, missing);
    return Step{span.backward(missing), false, span.rank()};
  };
  // Beside a very strong column, a weak one's part in the curvature is too blurred to steer by.
  if (heaviest > lightest * 1e5 || is_soft) {
    const Factors span = span_of(problem);
    if (const auto step = flat_step(span)) return *step;
    if (factors.rank() >= span.rank()) return {factors.finish(factors.forward(shortfall)), true, 0};
  }
  if (const auto step = flat_step(factors)) return *step;
  return {factors.finish(factors.forward(shortfall)), true, 0};
}

/// Sets the slopes. True if a whole step leaves every column that is not held on its side of its band.
bool set_slopes(const Problem& problem, const Six& direction) {
  bool smooth = true;
  const auto set = [&, direction](Column& column, double offset) {
    column.slope = inner(column.push, direction) - offset;
    const double after = column.profit + column.slope;
    smooth = smooth && (column.held || std::max(column.profit, after) <= 0 ||
                        std::min(column.profit, after) >= column.band);
  };
  for (Column& column : lone_columns(problem)) set(column, 0);
  for (const Fan& fan : problem.fans) {
    const double offset = inner(fan.mean, direction);
    for (Column& column : fan.columns()) set(column, offset);
  }
  return smooth;
}

/// A distant ramp's length is rounded, so its rate is set from that length to keep its whole rise exact.
void add_ramp(Ramp*& next, double start, double length, double rise) {
  const double end = std::max(start + length, start * (1 + 1e-15));
  if (end > start && rise > 0) *next++ = {start, end, rise / (end - start)};
}

bool is_open_ahead(const Column& column, bool holding) {
  return column.ahead > 0 || (holding && column.held);
}

double mean_slope(const Fan& fan, bool holding) {
  double weight = 0;
  double sum = 0;
  for (const Column& column : fan.columns()) {
    if (!is_open_ahead(column, holding)) continue;
    weight += column.weight;
    sum += column.weight * column.slope;
  }
  return weight > 0 ? sum / weight : 0;
}

/// Follows a fan along the step, from one column's opening or closing to the next. Against the fan's shift
/// a profit is concave, so each column opens and closes at most once.
void add_fan_ramps(const Fan& fan, bool holding, Ramp*& next) {
  for (Column& column : fan.columns()) column.ahead = column.profit;
  double start = 0;
  for (std::size_t event = 0; event + 1 < 2 * fan.count; ++event) {
    const double mean = mean_slope(fan, holding);
    double rate = 0;
    double length = 1e100;
    Column* changing = nullptr;
    for (Column& column : fan.columns()) {
      const double slope = column.slope - mean;
      const bool is_open = is_open_ahead(column, holding);
      if (is_open) rate += column.weight * slope * slope;
      const bool nears_edge = !(holding && column.held) && (is_open ? slope < 0 : slope > 0);
      if (nears_edge && std::fabs(column.ahead) < length * std::fabs(slope)) {
        length = -column.ahead / slope;
        changing = &column;
      }
    }
    add_ramp(next, start, length, rate * length);
    if (changing == nullptr) break;
    start += length;
    const bool opens = changing->ahead <= 0;
    for (Column& column : fan.columns()) column.ahead += (column.slope - mean) * length;
    changing->ahead = opens ? 1e-200 : 0;
  }
}

/// Held columns have no edges ahead: they add to `steady_rate`.
std::span<Ramp> ramps_ahead(const Problem& problem, bool holding, double& steady_rate) {
  Ramp* next = problem.ramps;
  for (const Column& column : lone_columns(problem)) {
    if (column.held) {
      steady_rate += column.weight * column.slope * column.slope;
      continue;
    }
    const double to_end = column.slope > 0 ? column.band - column.profit : column.profit;
    const double speed = std::fabs(column.slope);
    if (to_end <= 0 || speed < 1e-150) continue;
    const double pace = 1 / speed;
    add_ramp(next, (to_end - column.band) * pace, column.band * pace, column.weight * column.band * speed);
  }
  for (const Fan& fan : problem.fans) add_fan_ramps(fan, holding, next);
  return {problem.ramps, static_cast<std::size_t>(next - problem.ramps)};
}

/// How far to go until the ramps, and a steady rate beside them, have risen by `needed`; negative if they
/// never do. A bracket closes on the answer as in quickselect, so the work is linear in the ramps.
double distance_to_rise(std::span<Ramp> ramps, double rate, double needed) {
  double low = 0;
  double high = max_double;
  // The answer is usually on the first ramp to end.
  double trial = high;
  for (const Ramp& ramp : ramps) trial = std::min(trial, ramp.end);
  for (int pass = 0; pass < 200 && !ramps.empty(); ++pass) {
    double rise = rate * (trial - low);
    for (const Ramp& ramp : ramps) rise += ramp.rate * std::max(std::min(trial, ramp.end) - ramp.start, 0.0);
    if (rise >= needed) {
      high = trial;
    } else {
      low = trial;
      needed -= rise;
    }
    std::size_t kept = 0;
    for (Ramp ramp : ramps) {
      ramp.start = std::max(ramp.start, low);
      if (ramp.end <= low || ramp.start >= high) continue;
      if (ramp.start == low && ramp.end >= high) {
        rate += ramp.rate;
      } else {
        ramps[kept++] = ramp;
      }
    }
    ramps = ramps.first(kept);
    if (kept > 0) trial = ramps[kept / 2].end < high ? ramps[kept / 2].end : ramps[kept / 2].start;
  }
  if (rate > 0) return std::min(low + needed / rate, high);
  return high < max_double ? high : -1;
}

struct Shortfall {
  Six rows;
  Six rows_less_held;
  double size;       ///< Of all that was added up, which sets the rounding.
  double overdraft;  ///< The force of held columns beyond their bounds.
};

/// Holds the columns that are within their bands, after letting all go if told to, and adds up the pushes.
Shortfall hold_and_sum(const Problem& problem, const Six& prices, bool release) {
  Six full = problem.target;
  Six partial = times(times(prices, problem.softness), -1);
  double size = problem.size;
  double overdraft = 0;
  const auto add_held = [&](const Column& column) {
    const double force = column.weight * column.profit;
    overdraft += std::fabs(force - column.force());
    add_times(partial, column.push, -force);
    size += std::fabs(column.force());
  };
  for (Column& column : lone_columns(problem)) {
    const bool is_full = column.profit >= column.band;
    column.held = (column.profit > 0 && !is_full) || (column.held && !release);
    if (column.held) {
      add_held(column);
    } else if (is_full) {
      add_times(full, column.push, -column.weight * column.band);
      size += column.weight * column.band;
    }
  }
  for (Fan& fan : problem.fans) {
    balance(fan, release);
    for (const Column& column : fan.columns()) {
      if (column.held) add_held(column);
    }
  }
  add_times(partial, full, 1);
  return {times(partial, problem.cared), full, size, overdraft};
}

/// After a whole Newton step, only the held columns can have changed, and only rounding is left to mend.
/// True if that ends the search.
bool polish(const Problem& problem, const Factors& factors, const Shortfall& before, Six& prices) {
  std::array<Column*, 16> held;
  std::size_t count = 0;
  for (Column& column : problem.columns) {
    if (!column.held) continue;
    if (count == held.size() || !column.is_partly_open()) return false;
    held[count++] = &column;
  }
  for (int pass = 0; pass < 3; ++pass) {
    Six rows = before.rows_less_held;
    add_times(rows, times(prices, problem.softness), -1);
    for (const Column* column : std::span(held.data(), count))
      add_times(rows, column->push, -column->force());
    rows = times(rows, problem.cared);
    if (largest_part(rows) <= before.size * tolerance_share) return true;
    // So small a step is within the rounding of the other columns' profits.
    const Six direction = factors.finish(factors.forward(rows));
    if (!(largest_part(direction) <= largest_part(prices) * 1e-14)) break;
    add_times(prices, direction, 1);
    for (Column* column : std::span(held.data(), count)) column->profit += inner(column->push, direction);
  }
  return false;
}

/// The distance along a direction to the lowest point; negative if it falls for ever.
double search_line(const Problem& problem, const Shortfall& shortfall, const Six& direction,
                   bool holding_fans) {
  // Stopping a rounding error short keeps a target on the very edge of the ship's reach within it.
  const double descent = inner(shortfall.rows, direction);
  const double rounding = (shortfall.size + shortfall.overdraft) * 2e-15 * largest_part(direction);
  double rate = inner(times(direction, problem.softness), direction);
  const std::span<Ramp> ramps = ramps_ahead(problem, holding_fans, rate);
  return distance_to_rise(ramps, rate, std::max(descent - rounding, descent / 2));
}

void set_profits(const Problem& problem, const Six prices) {
  for (Column& column : problem.columns) {
    column.profit = inner(column.push, prices) - column.cost;
    column.held = false;
  }
}

class Descent {
 public:
  Descent(const Problem& problem, Six& prices)
      : problem_(problem), prices_(prices), release_(!problem.holds_first) {
    if (problem.holds_first) problem.columns[0].held = true;
  }

  bool run(int32_t& rounds) {
    const std::size_t most_rounds = 400 + 100 * std::min<std::size_t>(problem_.fans.size(), 30);
    for (std::size_t round = 0; round < most_rounds; ++round) {
      const Shortfall shortfall = hold_and_sum(problem_, prices_, release_);
      // If rounding is all that holds a solution back, further rounds cannot help it.
      const double tolerance = shortfall.size * tolerance_share * (round < most_rounds / 2 ? 1 : 1e4);
      release_ = largest_part(shortfall.rows) <= tolerance;
      if (release_ && shortfall.overdraft <= tolerance) return true;
      ++rounds;
      if (release_) continue;

      step_ = choose_step(problem_, shortfall.rows, tolerance, step_, factors_);
      release_ = set_slopes(problem_, step_.direction) && step_.is_newton;
      if (release_) swing_bar_ = 1 + swing_bar_ / 2;
      const double distance = release_ ? 1 : search(shortfall, tolerance);
      const bool is_soft = largest_part(problem_.softness) > 0;
      if (distance >= 0 && distance * largest_part(step_.direction) < (is_soft ? 3e13 : 1e10)) {
        add_times(prices_, step_.direction, distance);
        for (Column& column : problem_.columns) column.profit += column.slope * distance;
        if (release_ && problem_.fans.empty() && polish(problem_, *factors_, shortfall, prices_)) return true;
      } else if (is_soft || !soften()) {
        return false;
      }
    }
    return false;
  }

 private:
  /// Holding a fan's columns bars the gimbal from swinging far, so a longer step lets them go. The bar for
  /// that rises each time, or this too could zigzag.
  double search(const Shortfall& shortfall, double tolerance) {
    const double held = search_line(problem_, shortfall, step_.direction, true);
    if (problem_.fans.empty() || shortfall.overdraft > tolerance) return held;
    const double unheld = search_line(problem_, shortfall, step_.direction, false);
    if (unheld >= 0 && unheld <= held * swing_bar_) return held;
    release_ = step_.is_newton = true;
    swing_bar_ *= 1.2;
    return unheld;
  }

  /// Runaway prices mean a target that is out of reach, perhaps only by the rounding of a game's floats. A
  /// trace of softness forgives that much: a millionth of the request, at prices of 1e12.
  bool soften() {
    problem_.softness.fill(problem_.size * 1e-18);
    step_.is_newton = true;
    return problem_.size > 0;
  }

  Problem problem_;
  Six& prices_;
  bool release_;
  Step step_{{}, true, 0};
  double swing_bar_ = 1;
  std::optional<Factors> factors_;
};

/// Of many columns, few are near enough to their bands to change in one tick. This solves a copy of those
/// alone, in the room of the ramps, and so leaves the whole problem little to do.
void warm_up(Problem& problem, Six& prices, int32_t& rounds) {
  const std::size_t room = problem.columns.size() / 3;
  static_assert(sizeof(Column) + sizeof(Ramp) <= 6 * sizeof(Ramp));
  double mean_gap = 0;
  for (const Column& column : problem.columns.subspan(1)) mean_gap += std::fabs(column.profit);
  mean_gap /= static_cast<double>(problem.columns.size());

  Problem part = problem;
  auto* near = new (problem.ramps + room) Column[room];
  std::size_t count = 0;
  for (const Column& column : problem.columns) {
    const bool is_near = std::fabs(column.profit) < mean_gap / 5 || count == 0;
    if (is_near && count < room) {
      near[count++] = column;
    } else if (column.profit > 0) {
      add_times(part.target, column.push, -column.force());
      part.size += column.force();
    }
  }
  part.columns = {near, count};
  Six better = prices;
  if (!Descent(part, better).run(rounds) || largest_part(better) > 1e9) return;
  prices = better;
  problem.holds_first = false;
  set_profits(problem, prices);
}

}  // namespace

bool solve(Problem problem, Six& prices, int32_t& rounds) {
  prices = times(prices, problem.cared);
  set_profits(problem, prices);
  if (problem.columns.size() > 96 && problem.fans.empty() && prices != Six{})
    warm_up(problem, prices, rounds);
  return Descent(problem, prices).run(rounds);
}

}  // namespace skua::thrust_detail
