#include "missile_batch.h"

#include <skua/spatial.h>
#include <skua/vector.h>

#include <algorithm>
#include <limits>

namespace skua::godot {
namespace {

const HomingTarget* target_at(std::span<const HomingTarget> targets, int32_t index) {
  const auto position = static_cast<std::size_t>(index);
  return index >= 0 && position < targets.size() ? &targets[position] : nullptr;
}

Vector3 cross_floats(Vector3 a, Vector3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// A row of a 3D MultiMesh's buffer: the shortest rotation from `from` to `to`, and a position. With
/// v = from x to and c = from . to, Rodrigues' formula is R = c I + [v]x + v v' / (1 + c).
void write_transform_3d(Vector3 from, Vector3 to, Vector3 half_turn_axis, Vector3 position, float* out) {
  constexpr float min_divisor = 1e-4F;  // Nearer than this to a half turn, v is rounding noise.
  const float c = from.x * to.x + from.y * to.y + from.z * to.z;
  const bool is_half_turn = 1 + c < min_divisor;
  const Vector3 v = is_half_turn ? Vector3{} : cross_floats(from, to);
  const Vector3 u = is_half_turn ? half_turn_axis : v;
  const float k = is_half_turn ? 2 : 1 / (1 + c);
  const float rows[] = {c + k * u.x * u.x,   k * u.x * u.y - v.z, k * u.x * u.z + v.y, position.x,
                        k * u.x * u.y + v.z, c + k * u.y * u.y,   k * u.y * u.z - v.x, position.y,
                        k * u.x * u.z - v.y, k * u.y * u.z + v.x, c + k * u.z * u.z,   position.z};
  std::copy(std::begin(rows), std::end(rows), out);
}

void write_transform_2d(Vector3 from, Vector3 to, Vector3 position, float* out) {
  const float cosine = from.x * to.x + from.y * to.y;
  const float sine = from.x * to.y - from.y * to.x;
  const float rows[] = {cosine, -sine, 0, position.x, sine, cosine, 0, position.y};
  std::copy(std::begin(rows), std::end(rows), out);
}

}  // namespace

void MissileBatch::launch(const Chaser& missile, int32_t target, double lifetime) {
  const double time_left = lifetime > 0 ? lifetime : std::numeric_limits<double>::max();
  missiles_.push_back({target, static_cast<float>(missile.turn_rate), time_left});
  memories_.emplace_back();
  positions_.push_back(to<Vector3>(missile.position));
  headings_.push_back(to<Vector3>(unit(missile.heading, {1, 0, 0})));
  speeds_.push_back(static_cast<float>(missile.speed));
}

void MissileBatch::retarget(int32_t from, int32_t to) {
  for (std::size_t i = 0; i < missiles_.size(); ++i) {
    if (missiles_[i].target != from) continue;
    missiles_[i].target = to;
    memories_[i] = {};
  }
}

void MissileBatch::gather_targets(std::span<const HomingTarget> targets) {
  const std::size_t count = missiles_.size();
  for (auto* vectors : {&target_positions_, &target_velocities_, &displacements_}) vectors->resize(count);
  for (auto* numbers : {&target_radii_, &turn_rates_}) numbers->resize(count);
  constexpr HomingTarget none;
  for (std::size_t i = 0; i < count; ++i) {
    const HomingTarget* found = target_at(targets, missiles_[i].target);
    const HomingTarget& target = found == nullptr ? none : *found;
    target_positions_[i] = to<Vector3>(target.position);
    target_velocities_[i] = to<Vector3>(target.velocity);
    target_radii_[i] = static_cast<float>(target.radius);
    turn_rates_[i] = found == nullptr ? 0 : missiles_[i].turn_rate;
  }
}

bool MissileBatch::hits_target(std::size_t index, const HomingTarget& target, double dt) {
  const Vec3 position = vec3(positions_[index]);
  const Vec3 offset = target.position - position;
  const Vec3 motion = vec3(displacements_[index]) - target.velocity * dt;
  // A touch needs |offset| <= |motion| + radius, and (a + b)² <= 2 (a² + b²). That rules out nearly all.
  if (dot(offset, offset) > 2 * (dot(motion, motion) + target.radius * target.radius)) return false;
  const Touch touch = first_touch({position, vec3(displacements_[index]) / dt},
                                  {target.position, target.velocity, target.radius}, dt);
  if (touch.status == Status::ok) hits_.push_back({missiles_[index].target, touch.point});
  return touch.status == Status::ok;
}

void MissileBatch::remove(std::size_t index) {
  const auto replace_with_last = [&](auto&... lists) {
    ((lists[index] = lists.back(), lists.pop_back()), ...);
  };
  replace_with_last(missiles_, memories_, positions_, headings_, speeds_);
}

void MissileBatch::step(std::span<const HomingTarget> targets, double dt, const HomingSettings& settings) {
  hits_.clear();
  if (missiles_.empty() || !(dt > 0)) return;
  gather_targets(targets);
  const Column heading = column(headings_.data());
  const Column speed = column(speeds_.data());
  home_batch({.position = column(positions_.data()),
              .heading = heading,
              .speed = speed,
              .turn_rate = column(turn_rates_.data()),
              .target_position = column(target_positions_.data()),
              .target_velocity = column(target_velocities_.data()),
              .target_radius = column(target_radii_.data())},
             {.heading = heading, .speed = speed, .displacement = column(displacements_.data())},
             memories_.data(), count(), dt, settings);
  // Backwards, so that the missile that takes a removed one's place has moved already.
  for (std::size_t i = missiles_.size(); i-- > 0;) {
    const HomingTarget* target = target_at(targets, missiles_[i].target);
    missiles_[i].time_left -= dt;
    if ((target != nullptr && hits_target(i, *target, dt)) || missiles_[i].time_left <= 0) {
      remove(i);
      continue;
    }
    positions_[i].x += displacements_[i].x;
    positions_[i].y += displacements_[i].y;
    positions_[i].z += displacements_[i].z;
  }
}

void MissileBatch::write_transforms(std::span<float> buffer, Vec3 forward, Vec3 origin, Quat to_local,
                                    bool is_2d) const {
  const std::size_t stride = is_2d ? 8 : 12;
  const Vec3 axis = unit(forward, {1, 0, 0});
  const auto from = to<Vector3>(axis);
  const auto half_turn_axis = to<Vector3>(any_across(axis));
  const bool is_turned = vec3(to_local) != Vec3{};
  const auto local = [&](Vec3 v) { return to<Vector3>(is_turned ? rotate(to_local, v) : v); };
  const std::size_t count = std::min(missiles_.size(), buffer.size() / stride);
  for (std::size_t i = 0; i < count; ++i) {
    const Vector3 heading = local(vec3(headings_[i]));
    const Vector3 position = local(vec3(positions_[i]) - origin);
    if (is_2d) {
      write_transform_2d(from, heading, position, &buffer[i * stride]);
    } else {
      write_transform_3d(from, heading, half_turn_axis, position, &buffer[i * stride]);
    }
  }
}

}  // namespace skua::godot
