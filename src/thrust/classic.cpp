// With the thrusters' wrenches as the columns of a matrix A, the pseudo-inverse method repeats
//
//   throttles = clamp(throttles + A^T (A A^T)^+ (wanted - A throttles)).
//
// A A^T is symmetric and 6 by 6, so its pseudo-inverse comes from Jacobi's eigenvalue algorithm.
#include "thrust/classic.h"

#include <new>

#include "thrust/layout.h"

namespace skua::thrust_detail {
namespace {

/// Sets a firing to the nearest throttle that the thruster can reach in this tick.
void set_throttle(const Thruster& thruster, double throttle, double dt, Firing& firing) {
  const double strength = max_force(thruster);
  throttle = strength > 0 && is_valid(throttle) ? std::clamp(throttle, thruster.min, 1.0) : 0;
  if (thruster.spool_time > 0 && dt > 0 && strength > 0) {
    const double last = last_throttle(thruster, firing);
    throttle = std::clamp(throttle, last - dt / thruster.spool_time, last + dt / thruster.spool_time);
  }
  firing.throttle = throttle;
  firing.force = unit(thruster.direction) * (throttle * strength);
}

Vec6 full_wrench(const Thruster& thruster, Vec3 centre) {
  const Vec3 force = unit(thruster.direction) * max_force(thruster);
  return make_wrench(force, cross(thruster.position - centre, force));
}

/// Rotates rows and columns p and q of a symmetric matrix so that entry (p, q) becomes 0, and rotates the
/// eigenvectors to match.
void jacobi_rotation(Mat6& matrix, Mat6& eigenvectors, std::size_t p, std::size_t q) {
  constexpr double negligible_ratio = 1e-18;  // To the diagonal; a rotation would change nothing.
  if (std::fabs(matrix[p][q]) <= negligible_ratio * (matrix[p][p] + matrix[q][q]) || matrix[p][q] == 0)
    return;
  const double cot_double_angle = (matrix[q][q] - matrix[p][p]) / (2 * matrix[p][q]);
  const double tangent = (cot_double_angle < 0 ? -1 : 1) /
                         (std::fabs(cot_double_angle) + std::sqrt(1 + cot_double_angle * cot_double_angle));
  const double cosine = 1 / std::sqrt(1 + tangent * tangent);
  const auto rotate_pair = [&](double& first, double& second) {
    const double old_first = first;
    first = cosine * (first - tangent * second);
    second = cosine * (second + tangent * old_first);
  };
  for (std::size_t k = 0; k < 6; ++k) rotate_pair(matrix[p][k], matrix[q][k]);
  for (std::size_t k = 0; k < 6; ++k) rotate_pair(matrix[k][p], matrix[k][q]);
  for (std::size_t k = 0; k < 6; ++k) rotate_pair(eigenvectors[p][k], eigenvectors[q][k]);
}

Mat6 pseudo_inverse(Mat6 matrix) {
  constexpr int sweeps = 10;                      // Convergence is quadratic, so this is ample.
  constexpr double min_eigenvalue_share = 1e-14;  // Of the trace. A smaller eigenvalue is rounding error.
  Mat6 eigenvectors{};
  for (std::size_t k = 0; k < 6; ++k) eigenvectors[k][k] = 1;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (std::size_t p = 0; p < 6; ++p) {
      for (std::size_t q = p + 1; q < 6; ++q) jacobi_rotation(matrix, eigenvectors, p, q);
    }
  }
  double trace = 0;
  for (std::size_t k = 0; k < 6; ++k) trace += matrix[k][k];
  Mat6 inverse{};
  for (std::size_t k = 0; k < 6; ++k) {
    if (matrix[k][k] > trace * min_eigenvalue_share)
      add_outer_product(inverse, scaled(eigenvectors[k], 1 / matrix[k][k]), eigenvectors[k]);
  }
  return inverse;
}

struct PinvColumn {
  Vec6 wrench;  ///< At throttle 1, divided by a scale that keeps A A^T from overflowing.
  double throttle;
};

/// The iteration at the top of the file. `target` is divided by `scale`, as the columns are.
PinvResult iterate_pinv(const Layout& layout, std::span<PinvColumn> columns, const Vec6& target,
                        double scale) {
  // The limits that PinvEnding documents.
  constexpr int32_t max_rounds = 100;
  constexpr double error_tolerance = 1e-4;
  constexpr double change_tolerance = 1e-6;
  Mat6 gram{};
  for (const PinvColumn& column : columns) add_outer_product(gram, column.wrench, column.wrench);
  const Mat6 inverse = pseudo_inverse(gram);

  Vec6 error = target;
  for (int32_t round = 1; round <= max_rounds; ++round) {
    Vec6 correction;
    for (std::size_t row = 0; row < 6; ++row) correction[row] = dot(inverse[row], error);
    error = target;
    double total_change = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      PinvColumn& column = columns[i];
      const double throttle =
          std::clamp(column.throttle + dot(column.wrench, correction), layout.thrusters[i].min, 1.0);
      total_change += std::fabs(throttle - column.throttle);
      column.throttle = throttle;
      add_scaled(error, column.wrench, -throttle);
    }
    double total_error = 0;
    for (const double part : error) total_error += std::fabs(part) * scale;
    if (total_error < error_tolerance) return {PinvEnding::converged, round};
    if (total_change < change_tolerance) return {PinvEnding::unchanging, round};
  }
  return {PinvEnding::unconverged, max_rounds};
}

}  // namespace

void allocate_by_dot(const Layout& layout, const Vec6& wanted, const Vec6& row_mask, Firing* firings,
                     double dt) {
  // A thruster that points more nearly through the centre gives no torque.
  constexpr double min_sine = 1e-12;
  for (int32_t i = 0; i < layout.thruster_count; ++i) {
    const Thruster& thruster = layout.thrusters[i];
    const Vec3 direction = unit(thruster.direction);
    const Vec3 torque_axis = cross(unit(thruster.position - layout.centre), direction);
    const Vec6 axes = make_wrench(direction, length(torque_axis) > min_sine ? unit(torque_axis) : Vec3{});
    set_throttle(thruster, dot(axes, multiply(wanted, row_mask)), dt, firings[i]);
  }
}

PinvResult allocate_by_pinv(const Layout& layout, const Vec6& wanted, const Vec6& row_mask, Firing* firings,
                            double* scratch, double dt) {
  const auto count = static_cast<std::size_t>(layout.thruster_count);
  const std::span columns(new (scratch) PinvColumn[count], count);
  double scale = 1 / max_input;
  for (std::size_t i = 0; i < count; ++i) {
    columns[i] = {multiply(full_wrench(layout.thrusters[i], layout.centre), row_mask), 0};
    scale = std::max(scale, max_abs(columns[i].wrench));
  }
  for (PinvColumn& column : columns) column.wrench = scaled(column.wrench, 1 / scale);
  const PinvResult result =
      iterate_pinv(layout, columns, scaled(multiply(wanted, row_mask), 1 / scale), scale);
  for (std::size_t i = 0; i < count; ++i)
    set_throttle(layout.thrusters[i], columns[i].throttle, dt, firings[i]);
  return result;
}

}  // namespace skua::thrust_detail
