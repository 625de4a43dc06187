#include "sim/world.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

std::vector<uint64_t> number_random_streams(const std::vector<Body>& bodies) {
  std::vector<uint64_t> streams(bodies.size());
  uint64_t next = 0;
  for (const bool decoys : {false, true}) {
    for (BodyIndex index = 0; index < bodies.size(); ++index) {
      if ((bodies[index].kind == BodyKind::decoy) == decoys) streams[index] = next++;
    }
  }
  return streams;
}

}  // namespace

const char* kind_name(BodyKind kind) {
  constexpr const char* names[] = {"target", "projectile", "ship", "planet", "obstacle", "decoy"};
  return names[static_cast<int>(kind)];
}

Vec3 half_axis_of(const Body& body) { return body.heading * std::max(body.length / 2 - body.radius, 0.0); }

World::World(const Scenario& scenario)
    : scenario_(scenario),
      step_(scenario.step),
      step_count_(static_cast<int64_t>(std::ceil(scenario.duration / scenario.step * (1 - 1e-12)))),
      bodies_(scenario.bodies),
      random_streams_(number_random_streams(bodies_)),
      observers_(scenario.conditions.sees_exactly() ? 0 : bodies_.size()) {
  set_clock();
  systems_.push_back(make_script_system(*this));
  systems_.push_back(make_ship_system(*this));
  systems_.push_back(make_projectile_system(*this));
  for (Body& body : bodies_) body.shown = body.alive;
}

void World::advance() {
  const auto earlier_events = static_cast<std::ptrdiff_t>(events_.size());
  // Snapshots keep coming, and a track is kept up, between the looks of a seeker that scans.
  for (BodyIndex index = 0; index < observers_.size(); ++index) {
    if (observers_[index] && bodies_[index].alive) observers_[index]->view(*this);
  }
  for (const auto& system : systems_) system->decide(*this);
  for (Body& body : bodies_) {
    body.shown = body.alive;
    body.step_start = body.position;
    body.acceleration = -body.velocity;
  }
  for (const auto& system : systems_) system->move(*this);
  for (Body& body : bodies_) body.acceleration = (body.acceleration + body.velocity) / step_;
  for (const auto& system : systems_) system->settle(*this);
  for (Body& body : bodies_) body.position = near(body.position, scenario_.wrap / 2);
  if (events_.end() - events_.begin() > earlier_events + 1) {
    std::stable_sort(events_.begin() + earlier_events, events_.end(),
                     [](const Event& a, const Event& b) { return a.time < b.time; });
  }
  ++steps_taken_;
  set_clock();
}

// Uneven frames move each boundary between steps by its own random amount, so the mean step stays the same.
double World::time_after(int64_t steps) const {
  const double jitter = steps > 0 && steps < step_count_ ? scenario_.conditions.frame_jitter : 0;
  if (jitter == 0) return static_cast<double>(steps) * scenario_.step;
  Random random{scenario_.seed * 0xd1342543de82ef95U + (static_cast<uint64_t>(steps) << 20U)};
  return (static_cast<double>(steps) + jitter * (random_share(random) - 0.5)) * scenario_.step;
}

void World::set_clock() {
  time_ = time_after(steps_taken_);
  if (scenario_.conditions.frame_jitter > 0) step_ = time_after(steps_taken_ + 1) - time_;
}

const Body& World::seen(BodyIndex index) const {
  if (observers_.empty() || !bodies_[index].alive) return bodies_[index];
  if (!observers_[index]) observers_[index] = std::make_unique<Observer>(*this, index);
  return observers_[index]->view(*this);
}

const Observer* World::observer(BodyIndex index) const {
  return observers_.empty() ? nullptr : observers_[index].get();
}

void World::report(Event event) {
  constexpr std::size_t max_events = 500'000;
  if (events_.size() == max_events) {
    throw std::length_error("the run is over the limit of " + std::to_string(max_events) + " events");
  }
  events_.push_back(std::move(event));
}

void World::run_to_end() {
  while (!finished()) advance();
}

Vec3 World::near(Vec3 point, Vec3 near_to) const {
  return scenario_.wrap == Vec3{} ? point : wrap_near(point, near_to, scenario_.wrap);
}

Capsule World::sweep(BodyIndex index, Vec3 near_to) const {
  const Body& swept = bodies_[index];
  return {.position = near(swept.step_start, near_to),
          .velocity = (swept.position - swept.step_start) / step_,
          .radius = swept.radius,
          .half_axis = half_axis_of(swept)};
}

std::vector<Mark> World::marks() const {
  std::vector<Mark> all;
  for (const auto& system : systems_) system->mark(*this, all);
  return all;
}

std::vector<Total> World::totals() const {
  std::vector<Total> all;
  for (const auto& system : systems_) system->total(*this, all);
  return all;
}

uint64_t World::hash() const {
  uint64_t mixed = 1;
  for (const Body& body : bodies_) {
    for (const Vec3 v : {body.position, body.velocity, body.heading}) {
      for (const double number : {v.x, v.y, v.z}) {
        uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        mixed = (mixed ^ bits) * 0x9e3779b97f4a7c15U;
        mixed ^= mixed >> 29U;
      }
    }
  }
  return mixed;
}

}  // namespace skua::sim
