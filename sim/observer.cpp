#include "sim/observer.h"

#include <algorithm>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {

Observer::Observer(const World& world, BodyIndex index)
    : index_(index),
      random_{~(world.scenario().seed * 0x9e3779b97f4a7c15U + (world.random_stream(index) << 32U))},
      view_(world.body(index)) {
  latest_ = take_snapshot(world);
}

Vec3 Observer::noise(const World& world, double deviation) {
  if (deviation == 0) return {};
  const Vec3 error{random_normal(random_), random_normal(random_), random_normal(random_)};
  return across(error, world.scenario().plane_normal) * deviation;
}

Observer::Snapshot Observer::take_snapshot(const World& world) {
  const Conditions& conditions = world.scenario().conditions;
  const Body& body = world.body(index_);
  const double latency = conditions.latency + conditions.latency_jitter * (2 * random_share(random_) - 1);
  // Half a step early, so that an interval of whole steps is not lost to rounding.
  next_snapshot_ = world.time() + conditions.snapshot_interval - world.step() / 2;
  // Positions stay continuous across the edges of a wrapped world, as a tracker needs.
  return {world.time(), world.time() + latency,
          world.near(body.position, view_.position) + noise(world, conditions.position_noise),
          body.velocity + noise(world, conditions.velocity_noise), body.acceleration};
}

const Body& Observer::view(const World& world) {
  const double now = world.time();
  if (view_time_ == now) return view_;
  const Conditions& conditions = world.scenario().conditions;
  if (now > latest_.sent && now >= next_snapshot_) in_transit_.push_back(take_snapshot(world));
  for (; !in_transit_.empty() && in_transit_.front().arrives <= now; in_transit_.pop_front())
    latest_ = in_transit_.front();

  view_ = world.body(index_);
  view_.position = latest_.position + latest_.velocity * (conditions.dead_reckoning ? now - latest_.sent : 0);
  view_.velocity = latest_.velocity;
  view_.acceleration = latest_.acceleration;
  if (conditions.track) {
    // Nothing in a held snapshot shows its latency, so a game would pass the age from the packet's timestamp.
    const double age = conditions.latency > 0 && !conditions.dead_reckoning ? now - latest_.sent : 0;
    const double dt = view_time_ < 0 ? world.step() : now - view_time_;
    const Track estimate = track({view_.position, view_.velocity, age}, track_memory_, dt);
    view_.position = estimate.position;
    view_.velocity = estimate.velocity;
    view_.acceleration = estimate.acceleration;
  }
  view_time_ = now;
  return view_;
}

}  // namespace skua::sim
