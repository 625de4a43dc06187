// The two methods that games usually write, as their authors meant them. Gimbals stay centred.
#include <new>

#include "math/validate.h"
#include "thrust/rig.h"

namespace skua::thrust_detail {
namespace {

void fire(const Thruster& thruster, double throttle, double dt, Firing& firing) {
  const double strength = thruster.max * thruster.health;
  throttle = strength > 0 && is_valid(throttle) ? std::clamp(throttle, thruster.min, 1.0) : 0;
  if (thruster.spool_time > 0 && dt > 0 && strength > 0) {
    const double last = last_throttle(thruster, firing);
    throttle = std::clamp(throttle, last - dt / thruster.spool_time, last + dt / thruster.spool_time);
  }
  firing.throttle = throttle;
  firing.force = unit(thruster.direction) * (throttle * strength);
}

Six full_push(const Layout& layout, int32_t index) {
  const Thruster& thruster = layout.thrusters[index];
  const Vec3 force = unit(thruster.direction) * (thruster.max * thruster.health);
  return join(force, cross(thruster.position - layout.centre, force));
}

/// Turns rows p and q of a symmetric matrix, and of the axes, so that the entry between them vanishes.
void jacobi_rotation(SixBySix& matrix, SixBySix& axes, std::size_t p, std::size_t q) {
  if (std::fabs(matrix[p][q]) <= 1e-18 * (matrix[p][p] + matrix[q][q]) || matrix[p][q] == 0) return;
  const double ratio = (matrix[q][q] - matrix[p][p]) / (2 * matrix[p][q]);
  const double tangent = (ratio < 0 ? -1 : 1) / (std::fabs(ratio) + std::sqrt(1 + ratio * ratio));
  const double cosine = 1 / std::sqrt(1 + tangent * tangent);
  const auto turn = [&](double& first, double& second) {
    const double before = first;
    first = cosine * (first - tangent * second);
    second = cosine * (second + tangent * before);
  };
  for (std::size_t k = 0; k < 6; ++k) turn(matrix[p][k], matrix[q][k]);
  for (std::size_t k = 0; k < 6; ++k) turn(matrix[k][p], matrix[k][q]);
  for (std::size_t k = 0; k < 6; ++k) turn(axes[p][k], axes[q][k]);
}

SixBySix pseudo_inverse(SixBySix matrix) {
  SixBySix axes{};
  for (std::size_t k = 0; k < 6; ++k) axes[k][k] = 1;
  for (int sweep = 0; sweep < 10; ++sweep) {
    for (std::size_t p = 0; p < 6; ++p) {
      for (std::size_t q = p + 1; q < 6; ++q) jacobi_rotation(matrix, axes, p, q);
    }
  }
  double trace = 0;
  for (std::size_t k = 0; k < 6; ++k) trace += matrix[k][k];
  SixBySix inverse{};
  for (std::size_t k = 0; k < 6; ++k) {
    if (matrix[k][k] > trace * 1e-14) add_outer(inverse, axes[k], 1 / matrix[k][k]);
  }
  return inverse;
}

}  // namespace

void allocate_by_dot(const Layout& layout, const Six& wanted, const Six& cared, Firing* firings, double dt) {
  for (int32_t i = 0; i < layout.thruster_count; ++i) {
    const Thruster& thruster = layout.thrusters[i];
    const Vec3 direction = unit(thruster.direction);
    const Vec3 axis = cross(unit(thruster.position - layout.centre), direction);
    const Six push = join(direction, length(axis) > 1e-12 ? unit(axis) : Vec3{});
    fire(thruster, inner(push, times(wanted, cared)), dt, firings[i]);
  }
}

PinvEnding allocate_by_pinv(const Layout& layout, const Six& wanted, const Six& cared, Firing* firings,
                            double* scratch, double dt, int32_t& rounds) {
  struct Entry {
    Six push;
    double throttle;
  };
  auto* entries = new (scratch) Entry[static_cast<std::size_t>(layout.thruster_count)];
  double largest = 1 / max_input;
  for (int32_t i = 0; i < layout.thruster_count; ++i) {
    entries[i] = {times(full_push(layout, i), cared), 0};
    largest = std::max(largest, largest_part(entries[i].push));
  }
  SixBySix gram{};
  for (int32_t i = 0; i < layout.thruster_count; ++i) {
    entries[i].push = times(entries[i].push, 1 / largest);
    add_outer(gram, entries[i].push, 1);
  }
  const SixBySix inverse = pseudo_inverse(gram);

  PinvEnding ending = PinvEnding::unconverged;
  const Six target = times(times(wanted, cared), 1 / largest);
  Six error = target;
  for (rounds = 0; rounds < 100 && ending == PinvEnding::unconverged; ++rounds) {
    Six prices;
    for (std::size_t row = 0; row < 6; ++row) prices[row] = inner(inverse[row], error);
    error = target;
    double change = 0;
    for (int32_t i = 0; i < layout.thruster_count; ++i) {
      Entry& entry = entries[i];
      const double next =
          std::clamp(entry.throttle + inner(entry.push, prices), layout.thrusters[i].min, 1.0);
      change += std::fabs(next - entry.throttle);
      entry.throttle = next;
      add_times(error, entry.push, -next);
    }
    double summed_error = 0;
    for (const double part : error) summed_error += std::fabs(part) * largest;
    if (change < 1e-6) ending = PinvEnding::unchanging;
    if (summed_error < 1e-4) ending = PinvEnding::converged;
  }
  for (int32_t i = 0; i < layout.thruster_count; ++i)
    fire(layout.thrusters[i], entries[i].throttle, dt, firings[i]);
  return ending;
}

}  // namespace skua::thrust_detail
