// aim_batch: copies a block of rows into arrays of doubles, solves those as straight shots two at a time, and
// passes each row that is not one to `aim`.
#include <array>

#include "aim/straight.h"
#include "lanes/cells.h"

namespace skua {
namespace aim_detail {
namespace {

constexpr int32_t double_lanes = sizeof(DoubleW) / sizeof(double);
constexpr int32_t block_rows = 32;

/// A block of a column's numbers, or of one axis of its vectors.
struct Numbers {
  std::array<double, block_rows> rows;

  [[nodiscard]] SKUA_INLINE DoubleW wide(int32_t row) const {
    return cells::load<DoubleW>(reinterpret_cast<const char*>(&rows[row]));
  }
  SKUA_INLINE void set_wide(int32_t row, DoubleW value) {
    cells::store(value, reinterpret_cast<char*>(&rows[row]));
  }
};

struct Vectors {
  Numbers x, y, z;

  [[nodiscard]] SKUA_INLINE Triple<DoubleW> wide(int32_t row) const {
    return {x.wide(row), y.wide(row), z.wide(row)};
  }
  [[nodiscard]] Vec3 at(int32_t row) const { return {x.rows[row], y.rows[row], z.rows[row]}; }
  SKUA_INLINE void set_wide(int32_t row, const Triple<DoubleW>& value) {
    x.set_wide(row, value.x);
    y.set_wide(row, value.y);
    z.set_wide(row, value.z);
  }
  void set(int32_t row, Vec3 value) {
    x.rows[row] = value.x;
    y.rows[row] = value.y;
    z.rows[row] = value.z;
  }
};

/// The rows that one block covers.
struct RowRange {
  int32_t first;
  int32_t count;
};

template <typename Number, typename... Axes>
void gather_as(const Column& column, RowRange range, Axes&... axes) {
  const int64_t stride = column.stride;
  const int64_t axis_stride = cells::axis_stride(column);
  const char* from = cells::address(column, range.first);
  for (int32_t row = 0; row < range.count; ++row) {
    int64_t axis = 0;
    ((axes.rows[row] = cells::load<Number>(from + row * stride + axis++ * axis_stride)), ...);
  }
}

template <typename... Axes>
void gather_axes(const Column& column, RowRange range, Axes&... axes) {
  // A value that all rows share is still there from the first block.
  if (column.data == nullptr || (column.stride == 0 && range.first > 0)) return;
  cells::is_float(column) ? gather_as<float>(column, range, axes...)
                          : gather_as<double>(column, range, axes...);
}

void gather_vectors(const Column& column, RowRange range, Vectors& to) {
  column.axis_count == 2 ? gather_axes(column, range, to.x, to.y)
                         : gather_axes(column, range, to.x, to.y, to.z);
}

template <typename Number, typename... Axes>
void scatter_as(const Column& column, RowRange range, const Axes&... axes) {
  const int64_t stride = column.stride;
  const int64_t axis_stride = cells::axis_stride(column);
  char* to = cells::address(column, range.first);
  for (int32_t row = 0; row < range.count; ++row) {
    int64_t axis = 0;
    (cells::store(static_cast<Number>(axes.rows[row]), to + row * stride + axis++ * axis_stride), ...);
  }
}

/// Only for numbers that fit in a float.
template <typename... Axes>
void scatter_axes(const Column& column, RowRange range, const Axes&... axes) {
  if (column.data == nullptr) return;
  cells::is_float(column) ? scatter_as<float>(column, range, axes...)
                          : scatter_as<double>(column, range, axes...);
}

class AimBlock {
 public:
  AimBlock(const Shot& shot, const AimSettings& settings)
      : shot_(shot), settings_(settings), is_straight_(flies_straight(shot, settings)) {
    speed_.rows.fill(shot.speed);
  }

  void read(const AimInputs& in, RowRange range) {
    gather_vectors(in.position, range, position_);
    gather_vectors(in.velocity, range, velocity_);
    gather_vectors(in.target_position, range, target_position_);
    gather_vectors(in.target_velocity, range, target_velocity_);
    gather_vectors(in.target_acceleration, range, target_acceleration_);
    has_velocities_ = in.velocity.data != nullptr;
    has_accelerations_ = in.target_acceleration.data != nullptr;
    gather_axes(in.muzzle_forward, range, muzzle_forward_);
    gather_axes(in.speed, range, speed_);
  }

  /// False if any row is invalid.
  bool solve(int32_t count) {
    const bool are_all_straight = is_straight_ && (has_velocities_ ? solve_all_as_straight<true>(count)
                                                                   : solve_all_as_straight<false>(count));
    const bool has_limit = shot_.range != 0 || shot_.lifetime != 0;
    status_.rows.fill(static_cast<double>(Status::ok));
    if (are_all_straight && !has_limit && !has_accelerations_) return true;
    bool are_valid = true;
    for (int32_t row = 0; row < count; ++row) {
      if (has_accelerations_ && target_acceleration_.at(row) != Vec3{}) applies_[row] = 0;
      if (applies_[row] == 0) {
        const Status status = solve_alone(row);
        status_.rows[row] = static_cast<double>(status);
        are_valid = are_valid && status != Status::invalid;
      } else if (has_limit && !is_in_range(shot_, speed_.rows[row], time_.rows[row])) {
        status_.rows[row] = static_cast<double>(Status::unreachable);
      }
    }
    return are_valid;
  }

  void write(const AimOutputs& out, RowRange range) const {
    scatter_axes(out.status, range, status_);
    out.direction.axis_count == 2
        ? scatter_axes(out.direction, range, direction_.x, direction_.y)
        : scatter_axes(out.direction, range, direction_.x, direction_.y, direction_.z);
    for (int32_t row = 0; out.time.data != nullptr && row < range.count; ++row)
      cells::write(out.time, range.first + row, time_.rows[row]);
    for (int32_t row = 0; out.point.data != nullptr && row < range.count; ++row)
      cells::write(out.point, range.first + row, point_at(row));
  }

 private:
  /// True if every row is a straight shot, but for its target's acceleration.
  template <bool guns_move>
  bool solve_all_as_straight(int32_t count) {
    const double inherit_share = guns_move ? shot_.inherit_share : 0;
    int64_t all_apply = 1;
    // Short loops let the processor overlap more rows while it waits for each root and division.
    std::array<Quadratic<DoubleW>, block_rows / double_lanes> terms;
    const int32_t groups = (count + double_lanes - 1) / double_lanes;
    for (int32_t group = 0, row = 0; group < groups; ++group, row += double_lanes) {
      set_quadratic(terms[group], {position_.wide(row), guns_move ? velocity_.wide(row) : Triple<DoubleW>{}},
                    {target_position_.wide(row), target_velocity_.wide(row)}, muzzle_forward_.wide(row),
                    speed_.wide(row), inherit_share);
      static_assert(sizeof terms[group].applies == sizeof(int64_t) * double_lanes);
      cells::store(terms[group].applies, reinterpret_cast<char*>(&applies_[row]));
    }
    Numbers roots;
    for (int32_t group = 0, row = 0; group < groups; ++group, row += double_lanes)
      roots.set_wide(row, sqrt_of_each(terms[group].discriminant));
    for (int32_t group = 0, row = 0; group < groups; ++group, row += double_lanes) {
      const StraightAim<DoubleW> found =
          solve_straight(terms[group], roots.wide(row), muzzle_forward_.wide(row), speed_.wide(row));
      time_.set_wide(row, found.time);
      direction_.set_wide(row, found.direction);
      for (int32_t lane = 0; lane < double_lanes; ++lane) all_apply &= applies_[row + lane];
    }
    return all_apply != 0;
  }

  Status solve_alone(int32_t row) {
    Shot shot = shot_;
    shot.speed = speed_.rows[row];
    const AimResult result =
        aim({position_.at(row), velocity_.at(row), muzzle_forward_.rows[row]}, shot,
            {target_position_.at(row), target_velocity_.at(row), target_acceleration_.at(row)}, settings_);
    time_.rows[row] = result.time;
    direction_.set(row, result.direction);
    point_.set(row, result.point);
    return result.status;
  }

  [[nodiscard]] Vec3 point_at(int32_t row) const {
    if (applies_[row] == 0) return point_.at(row);
    return target_position_.at(row) + target_velocity_.at(row) * time_.rows[row];
  }

  const Shot& shot_;
  const AimSettings& settings_;
  bool is_straight_;
  bool has_velocities_ = false;
  bool has_accelerations_ = false;
  Vectors position_{}, velocity_{}, target_position_{}, target_velocity_{}, target_acceleration_{};
  Numbers muzzle_forward_{}, speed_{};
  std::array<int64_t, block_rows> applies_{};
  Numbers status_{}, time_{};
  Vectors direction_{}, point_{};
};

}  // namespace
}  // namespace aim_detail

Status aim_batch(const AimInputs& inputs, const AimOutputs& outputs, int32_t row_count, const Shot& shot,
                 const AimSettings& settings) {
  using namespace aim_detail;
  if (row_count == 0) return Status::ok;
  if (row_count < 0 || inputs.position.data == nullptr || inputs.target_position.data == nullptr ||
      !cells::are_valid_columns(inputs.position, inputs.velocity, inputs.muzzle_forward, inputs.speed,
                                inputs.target_position, inputs.target_velocity, inputs.target_acceleration,
                                outputs.status, outputs.direction, outputs.time, outputs.point)) {
    return Status::invalid;
  }
  AimBlock block(shot, settings);
  Status status = Status::ok;
  for (int32_t first = 0; first < row_count;) {
    const RowRange range{first, std::min(block_rows, row_count - first)};
    block.read(inputs, range);
    if (!block.solve(range.count)) status = Status::invalid;
    block.write(outputs, range);
    first += range.count;
  }
  return status;
}

}  // namespace skua
