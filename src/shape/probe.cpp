// probe_level(): a small local map, made from ray casts as a robot makes one from a range finder.
//
// Each hit becomes a patch: a flat rectangle on the surface, or a line segment in a flat game. A hit that
// lies in the plane of a nearby patch makes that one grow instead, so a flat wall soon takes a single patch.
// A patch may also come to cover a doorway or overhang a corner, so it is cut back from any later probe that
// passes through it.
//
// A patch is a box with no thickness along its own z, and in a flat game none along its y either.
#include <algorithm>
#include <span>

#include "math/memory.h"
#include "math/validate.h"
#include "shape/distance.h"

namespace skua {
namespace shape_detail {
namespace {

struct ProbeState {
  static constexpr uint64_t current_tag = 0x70726f6265000001;
  uint64_t tag = current_tag;
  uint64_t probe_count = 0;  ///< Ever written.
};

/// Half of the width of the smallest patch. That is twice the hull's width, or a fiftieth of the range.
double min_patch_size(const ProbeSettings& settings) {
  constexpr double range_divisor = 100;
  return std::max(2 * settings.radius, settings.range / range_divisor);
}

Vec3 in_patch_axes(const Shape& patch, Vec3 point) {
  return rotate(inverse(patch.attitude), point - patch.position);
}

/// Moves one edge of a patch outwards by `growth`: that on the side of `towards`, along one of its own axes.
void move_edge(Shape& patch, double Vec3::*axis, double towards, double growth) {
  Vec3 shift;
  shift.*axis = (towards < 0 ? -growth : growth) / 2;
  patch.position += rotate(patch.attitude, shift);
  patch.half_size.*axis += growth / 2;
}

/// Cuts a patch back to just short of a point in its own axes, from the edge that loses the least area.
void cut_back(Shape& patch, Vec3 point, const ProbeSettings& settings) {
  constexpr double margin_share = 0.2;   // Of the smallest patch.
  constexpr double removal_share = 0.3;  // Likewise.
  const Vec3 half = patch.half_size;
  const double margin = min_patch_size(settings) * margin_share;
  const Vec2 cut{half.x - std::fabs(point.x) + margin, half.y - std::fabs(point.y) + margin};
  const bool cuts_x = cut.x * half.y <= cut.y * half.x;
  const auto axis = cuts_x ? &Vec3::x : &Vec3::y;
  move_edge(patch, axis, point.*axis, cuts_x ? -cut.x : -cut.y);
  if (patch.half_size.*axis < min_patch_size(settings) * removal_share) patch = {};
}

/// Cuts back the patches that lie across the part of a probe that met nothing.
void carve(const Probe& probe, std::span<Shape> patches, const ProbeSettings& settings) {
  constexpr double crossing_tolerance = 1e-3;  // Of a patch's size.
  constexpr double trusted_share = 0.9;        // Of the way to a hit. The rest is near the surface itself.
  const Vec3 line = probe.to - probe.from;
  const Vec3 clear =
      probe.hit ? unit(line) * (dot(probe.point - probe.from, unit(line)) * trusted_share) : line;
  for (Shape& patch : patches) {
    if (!is_valid_shape(patch)) continue;
    const NearestPass pass = nearest_pass(patch, probe.from - patch.position, clear);
    if (pass.share > 0 && pass.distance <= patch.half_size.x * crossing_tolerance)
      cut_back(patch, in_patch_axes(patch, probe.from + clear * pass.share), settings);
  }
}

/// A new patch is wider the further off it was seen, so that a few of them close a distant wall.
Shape patch_for(const Probe& probe, const ProbeSettings& settings) {
  constexpr double size_per_distance = 0.12;  // About the angle between probes in half a second's sweep.
  const Vec3 plane_normal = unit(settings.plane_normal);
  const Vec3 back = unit(probe.from - probe.to);
  const Vec3 normal = unit(across(probe.normal, plane_normal), back);
  const double distance = std::min(length(probe.point - probe.from), settings.range);
  const double size = std::max(min_patch_size(settings), distance * size_per_distance);
  const bool is_flat = plane_normal != Vec3{};
  const Vec3 turn = is_flat ? turn_between({1, 0, 0}, unit(cross(plane_normal, normal), {1, 0, 0}))
                            : turn_between({0, 0, 1}, normal);
  return {.kind = ShapeKind::box,
          .position = probe.point,
          .velocity = probe.velocity,
          .half_size = {size, is_flat ? 0 : size, 0},
          .attitude = rotation(turn)};
}

/// Whether a new patch lies on an old one, or near it and in its plane. The old one then grows to cover it.
bool absorb(const Shape& patch, Shape& old, const ProbeSettings& settings) {
  constexpr double tolerance_share = 0.05;  // Of the new patch's size.
  constexpr double reach_sizes = 2;
  constexpr double min_cosine = 0.995;
  const double size = patch.half_size.x;
  const double gap = separation(old, patch.position - old.position).distance;
  if (gap > size * reach_sizes) return false;
  const bool is_flat = patch.half_size.y == 0;
  const Vec3 point = in_patch_axes(old, patch.position);
  const Vec3 axis = is_flat ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
  const double cosine = dot(rotate(old.attitude, axis), rotate(patch.attitude, axis));
  const double off_plane = length(Vec2{is_flat ? point.y : 0, point.z});
  if (std::fabs(cosine) < min_cosine || off_plane > size * tolerance_share)
    return gap < size * tolerance_share;

  const double margin = min_patch_size(settings) / 2;
  move_edge(old, &Vec3::x, point.x, std::max(std::fabs(point.x) + margin - old.half_size.x, 0.0));
  if (!is_flat)
    move_edge(old, &Vec3::y, point.y, std::max(std::fabs(point.y) + margin - old.half_size.y, 0.0));
  return true;
}

/// Adds a patch in place of an empty or the furthest one, unless an old one absorbs it.
void add_patch(const Shape& patch, Vec3 position, std::span<Shape> patches, const ProbeSettings& settings) {
  Shape* furthest = nullptr;
  double furthest_distance = length(patch.position - position);
  for (Shape& old : patches) {
    const bool is_empty = !is_valid_shape(old);
    if (!is_empty && absorb(patch, old, settings)) {
      old.velocity = patch.velocity;
      return;
    }
    const double distance = is_empty ? max_double : separation(old, position - old.position).distance;
    if (distance > furthest_distance) {
      furthest = &old;
      furthest_distance = distance;
    }
  }
  if (furthest != nullptr) *furthest = patch;
}

/// The direction of the probe with a given number. They take turns to look along the course, along the wanted
/// way, in a wide fan ahead, and all round. Each sweeps its cone by a low-discrepancy sequence, the multiples
/// of two irrational numbers, which covers it evenly however few have been cast.
Vec3 probe_direction(uint64_t number, Vec3 course, Vec3 wanted, Vec3 plane_normal) {
  constexpr double cones[] = {degrees(6), degrees(12), degrees(60), pi};
  constexpr uint64_t cone_count = std::size(cones);
  constexpr uint64_t period = 1 << 20;  // Keeps the multiples precise.
  const uint64_t round = number / cone_count % period;
  const double first = std::fmod(static_cast<double>(round) * 0.6180339887498949, 1.0);
  const double second = std::fmod(static_cast<double>(round) * 0.4142135623730951, 1.0);
  const double cone = cones[number % cone_count];
  const Vec3 axis = number % cone_count == 1 ? wanted : course;
  const Vec3 side = any_across(axis, plane_normal);
  if (plane_normal != Vec3{}) {
    const Vec2 turn = direction_at(cone * (2 * first - 1));
    return axis * turn.x + side * turn.y;
  }
  // Equal steps in the cosine cover equal areas of the sphere.
  const double cosine = 1 - first * (1 - cos(cone));
  const Vec2 roll = direction_at(2 * pi * second) * std::sqrt(std::max(1 - cosine * cosine, 0.0));
  return axis * cosine + side * roll.x + cross(axis, side) * roll.y;
}

}  // namespace
}  // namespace shape_detail

Status probe_level(Vec3 position, Vec3 velocity, Vec3 wanted, Probe* probes, int32_t probe_count,
                   Shape* shapes, int32_t shape_count, ProbeMemory& memory, double dt,
                   const ProbeSettings& settings) {
  using namespace shape_detail;
  if (!all_valid(position, velocity, wanted, settings.plane_normal) ||
      !all_non_negative(dt, settings.radius) || !all_positive(settings.range) ||
      !is_valid_array(probes, probe_count) || !is_valid_array(shapes, shape_count))
    return Status::invalid;
  const std::span<Shape> patches(shapes, static_cast<std::size_t>(shape_count));
  const Vec3 plane_normal = unit(settings.plane_normal);
  const Vec3 wanted_in_plane = unit(across(wanted, plane_normal));
  const Vec3 course = unit(across(velocity, plane_normal), unit(wanted_in_plane, any_across(plane_normal)));
  auto state = load_state<ProbeState>(memory);
  for (Probe& probe : std::span(probes, static_cast<std::size_t>(probe_count))) {
    const bool has_valid_hit = all_valid(probe.point, probe.normal, probe.velocity);
    if (all_valid(probe.from, probe.to) && probe.to != probe.from && (!probe.hit || has_valid_hit)) {
      carve(probe, patches, settings);
      if (probe.hit) add_patch(patch_for(probe, settings), position, patches, settings);
    }
    const Vec3 direction =
        probe_direction(state.probe_count++, course, unit(wanted_in_plane, course), plane_normal);
    probe = {.from = position, .to = position + direction * settings.range, .radius = settings.radius};
  }
  for (Shape& patch : patches) {
    patch.position += patch.velocity * dt;
    if (!is_valid_shape(patch)) patch = {};
  }
  store_state(state, memory);
  return Status::ok;
}

}  // namespace skua
