#include "thrust/simplex.h"

#include <cassert>
#include <optional>

namespace skua::thrust_detail {
namespace {

/// A smaller pivot would leave the basis nearly singular. Wrenches are about 1 in the solver's units.
constexpr double min_pivot = 1e-7;

Side opposite(Side side) { return side == Side::off ? Side::saturated : Side::off; }

double full_force(const Column& column) { return column.gain * column.band; }

class DualSimplex {
 public:
  DualSimplex(const Problem& problem, Vec6& duals) : problem_(problem), duals_(duals) {}

  VertexResult run();

 private:
  /// How far the force at a place in the basis is above its upper bound or, if negative, below its lower.
  struct Violation {
    std::size_t place = 0;
    double excess = 0;
  };
  enum class Pricing { optimal, flipped, tied };

  bool find_basis();
  bool add_to_basis(Column& column);
  void replace(std::size_t place, Column& column, const Vec6& coordinates);
  [[nodiscard]] Vec6 coordinates_of(const Vec6& wrench) const;
  [[nodiscard]] Vec6 inverse_row(std::size_t place) const;
  [[nodiscard]] Violation worst_violation(const Vec6& forces) const;
  std::optional<VertexOutcome> pivot(Violation violation);
  Pricing reprice(const Vec6& forces);
  [[nodiscard]] bool meets_target() const;
  void set_side(Column& column, Side side);
  [[nodiscard]] double tolerance() const { return scale_ * residual_tolerance; }

  const Problem& problem_;
  Vec6& duals_;
  std::array<Column*, 6> basis_{};  ///< Null for a slack.
  Mat6 inverse_ = identity;         ///< The columns of B^-1.
  /// 1 for each slack that add_to_basis() may replace. The slack of a row that does not matter takes any
  /// force.
  Vec6 open_slacks_ = problem_.row_mask;
  Vec6 free_target_{};  ///< The target, less what the saturated columns give.
  double scale_ = 0;    ///< The size of all that was added up in it, which sets the rounding error.
};

VertexResult DualSimplex::run() {
  constexpr int32_t max_steps = 40;  // A cold start takes about ten. Many more means that it is cycling.
  // Beyond this, the answer may turn on a game's rounding, which only Newton's method forgives.
  constexpr double max_dual = 1e9;
  if (!find_basis()) return {VertexOutcome::near};
  int32_t pivots = 0;
  for (int32_t step = 0; step < max_steps; ++step) {
    const Vec6 forces = coordinates_of(free_target_);
    if (const Violation violation = worst_violation(forces); std::fabs(violation.excess) > tolerance()) {
      if (const auto failure = pivot(violation)) return {*failure, pivots};
      ++pivots;
    } else if (const Pricing pricing = reprice(forces); pricing != Pricing::flipped) {
      if (!(max_abs(duals_) < max_dual)) break;
      const bool is_solved = pricing == Pricing::optimal && meets_target();
      return {is_solved ? VertexOutcome::solved : VertexOutcome::near, pivots};
    }
  }
  return {VertexOutcome::lost, pivots};
}

/// The basis is the columns that are free at the starting duals. False if they are not independent.
inline bool DualSimplex::find_basis() {
  std::array<Column*, max_simplex_columns> free_columns;
  std::size_t count = 0;
  const Vec6 duals = duals_;
  Vec6 free_target = problem_.target;
  double scale = problem_.scale;
  if (problem_.first_column_is_free) {
    Column& first = problem_.columns[0];
    first.reduced_cost = dot(first.wrench, duals) - first.cost;
    first.side = Side::basic;
    free_columns[count++] = &first;
  }
  for (Column& column : problem_.columns.subspan(count)) {
    const double reduced_cost = dot(column.wrench, duals) - column.cost;
    column.reduced_cost = reduced_cost;
    if (reduced_cost <= 0) {
      column.side = Side::off;
    } else if (reduced_cost < column.band) {
      column.side = Side::basic;
      free_columns[count++] = &column;
    } else {
      column.side = Side::saturated;
      add_scaled(free_target, column.wrench, -full_force(column));
      scale += full_force(column);
    }
  }
  free_target_ = free_target;
  scale_ = scale;
  return count <= basis_.size() && std::all_of(free_columns.begin(), free_columns.begin() + count,
                                               [&](Column* column) { return add_to_basis(*column); });
}

/// In place of the slack that gives the largest pivot.
inline bool DualSimplex::add_to_basis(Column& column) {
  const Vec6 coordinates = coordinates_of(column.wrench);
  const Vec6 sizes = multiply(multiply(coordinates, coordinates), open_slacks_);
  const std::size_t best = largest_row(sizes);
  if (!(sizes[best] > min_pivot * min_pivot)) return false;
  replace(best, column, coordinates);
  open_slacks_ = subtract(open_slacks_, identity[best]);
  return true;
}

/// One step of Gauss-Jordan elimination. `coordinates` are the column's, in the old basis.
inline void DualSimplex::replace(std::size_t place, Column& column, const Vec6& coordinates) {
  const Vec6 factors = scaled(subtract(coordinates, identity[place]), -1 / coordinates[place]);
  add_outer_product(inverse_, factors, inverse_row(place));
  basis_[place] = &column;
}

/// B^-1 times a wrench.
inline Vec6 DualSimplex::coordinates_of(const Vec6& wrench) const { return combine(inverse_, wrench); }

inline Vec6 DualSimplex::inverse_row(std::size_t place) const {
  return make_vec6(inverse_[0][place], inverse_[1][place], inverse_[2][place], inverse_[3][place],
                   inverse_[4][place], inverse_[5][place]);
}

inline DualSimplex::Violation DualSimplex::worst_violation(const Vec6& forces) const {
  Violation worst;
  for (std::size_t place = 0; place < 6; ++place) {
    const double limit = basis_[place] != nullptr ? full_force(*basis_[place]) : 0;
    const double excess =
        (forces[place] - std::min(std::max(forces[place], 0.0), limit)) * problem_.row_mask[place];
    if (std::fabs(excess) > std::fabs(worst.excess)) worst = {place, excess};
  }
  return worst;
}

/// Takes the violating column out of the basis, at the bound that it broke. It fails if none can enter.
inline std::optional<VertexOutcome> DualSimplex::pivot(Violation violation) {
  const double sign = violation.excess > 0 ? 1 : -1;
  const Vec6 direction = scaled(inverse_row(violation.place), sign);

  // The columns that move towards their bands, and how far the duals go before each gets there.
  static constexpr std::array<double, 3> towards_band{1, 0, -1};  // By side.
  std::array<Column*, max_simplex_columns> nearing;
  std::size_t count = 0;
  for (Column& column : problem_.columns) {
    column.slope = dot(column.wrench, direction);
    nearing[count] = &column;
    count += column.slope * towards_band[static_cast<std::size_t>(column.side)] > min_pivot ? 1 : 0;
  }
  std::array<double, max_simplex_columns> distances;
  for (std::size_t k = 0; k < count; ++k) {
    const Column& column = *nearing[k];
    distances[k] =
        (std::min(std::max(column.reduced_cost, 0.0), column.band) - column.reduced_cost) / column.slope;
  }

  double excess = std::fabs(violation.excess) - tolerance();
  for (; count > 0; --count) {
    std::size_t first = 0;
    double distance = distances[0];
    for (std::size_t k = 1; k < count; ++k) {
      first = distances[k] < distance ? k : first;
      distance = std::min(distance, distances[k]);
    }
    Column& met = *nearing[first];
    excess -= std::fabs(met.slope) * full_force(met);
    if (excess > 0) {
      set_side(met, opposite(met.side));
      nearing[first] = nearing[count - 1];
      distances[first] = distances[count - 1];
      continue;
    }
    distance = std::max(distance, 0.0);
    add_scaled(duals_, direction, distance);
    for (Column& column : problem_.columns) column.reduced_cost += column.slope * distance;
    if (Column* leaving = basis_[violation.place]) set_side(*leaving, sign > 0 ? Side::saturated : Side::off);
    set_side(met, Side::basic);
    replace(violation.place, met, coordinates_of(met.wrench));
    return std::nullopt;
  }
  // Every column that could help is used up. The margin covers those whose slope was too small to count.
  constexpr double margin = 1e-3;
  return excess > margin * (1 + norm(direction) * scale_) ? VertexOutcome::infeasible : VertexOutcome::lost;
}

/// Moves the duals to where the basic columns have these forces, and checks the other columns there.
inline DualSimplex::Pricing DualSimplex::reprice(const Vec6& forces) {
  Vec6 wanted{};
  const auto change_at = [&](std::size_t place) {
    if (basis_[place] == nullptr) return 0.0;
    wanted[place] = forces[place] / basis_[place]->gain;
    return wanted[place] - basis_[place]->reduced_cost;
  };
  const Vec6 changes =
      make_vec6(change_at(0), change_at(1), change_at(2), change_at(3), change_at(4), change_at(5));
  const Vec6 step =
      make_vec6(dot(inverse_[0], changes), dot(inverse_[1], changes), dot(inverse_[2], changes),
                dot(inverse_[3], changes), dot(inverse_[4], changes), dot(inverse_[5], changes));
  add_scaled(duals_, step, 1);

  Pricing pricing = Pricing::optimal;
  for (Column& column : problem_.columns) {
    if (column.side == Side::basic) continue;
    column.reduced_cost += dot(column.wrench, step);
    if (column.side == Side::off ? column.reduced_cost <= 0 : column.reduced_cost >= column.band) continue;
    if (column.is_within_bounds()) return Pricing::tied;
    set_side(column, opposite(column.side));
    pricing = Pricing::flipped;
  }
  for (std::size_t place = 0; place < 6; ++place)
    if (basis_[place] != nullptr) basis_[place]->reduced_cost = wanted[place];
  return pricing;
}

/// Guards against the rounding error in B^-1.
inline bool DualSimplex::meets_target() const {
  Vec6 residual = free_target_;
  for (const Column* column : basis_)
    if (column != nullptr) add_scaled(residual, column->wrench, -column->force());
  return max_abs(multiply(residual, problem_.row_mask)) <= tolerance();
}

inline void DualSimplex::set_side(Column& column, Side side) {
  if (side == Side::saturated || column.side == Side::saturated) {
    const double added = side == Side::saturated ? full_force(column) : -full_force(column);
    add_scaled(free_target_, column.wrench, -added);
    scale_ += added;
  }
  column.side = side;
}

}  // namespace

VertexResult find_vertex(const Problem& problem, Vec6& duals) {
  assert(problem.fans.empty() && !problem.is_soft() && problem.columns.size() <= max_simplex_columns);
  return DualSimplex(problem, duals).run();
}

}  // namespace skua::thrust_detail
