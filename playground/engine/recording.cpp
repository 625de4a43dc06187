#include "playground/engine/recording.h"

#include "sim/arc.h"
#include "skua/vector.h"

namespace skua::playground {
namespace {

/// Relative. It is well above the rounding that a long turn gathers, and far below what a pilot would notice.
constexpr double leg_tolerance = 1e-9;

std::vector<double> numbers_of(std::vector<double> times, std::initializer_list<Vec3> vectors) {
  for (const Vec3 v : vectors) times.insert(times.end(), {v.x, v.y, v.z});
  return times;
}

}  // namespace

bool Recording::Leg::passes_through(const Sample& sample) const {
  const double age = sample.time - start.time;
  const double speed = length(start.velocity);
  const sim::Arc arc = sim::arc_of(unit(start.velocity), angular_velocity * age);
  const Vec3 position = start.position + arc.chord * (speed * age) + acceleration * (age * age / 2);
  const Vec3 velocity = arc.end * speed + acceleration * age;
  return length(position - sample.position) <= leg_tolerance * (length(position) + speed * age) &&
         length(velocity - sample.velocity) <= leg_tolerance * (length(velocity) + speed);
}

/// A leg's turn or acceleration is that of its first step. It lasts until a sample falls off it.
void Recording::add_sample(const Sample& sample) {
  if (!legs_.empty() && !last_leg_is_fitted_) {
    Leg& leg = legs_.back();
    const Vec3 before = leg.start.velocity;
    const double dt = sample.time - leg.start.time;
    if (std::fabs(length(before) - length(sample.velocity)) < leg_tolerance * length(before)) {
      leg.angular_velocity = turn_between(unit(before), unit(sample.velocity)) / dt;
    } else {
      leg.acceleration = (sample.velocity - before) / dt;
    }
  }
  last_leg_is_fitted_ = !legs_.empty() && legs_.back().passes_through(sample);
  if (!last_leg_is_fitted_) legs_.push_back({sample});
}

void Recording::add_step(const sim::World& world, sim::BodyIndex index, double start_time) {
  const sim::Body& body = world.body(index);
  if (!body.shown) return;
  if (legs_.empty())
    add_sample(
        {start_time, body.step_start, body.velocity - body.acceleration * (world.time() - start_time)});
  add_sample({world.time(), body.position, body.velocity});
  end_time_ = world.time();
  is_gone_ = !body.alive;
  const sim::Observer* observer = world.observer(index);
  if (observer == nullptr) return;
  const sim::Observer::Snapshot& latest = observer->latest();
  if (snapshots_.empty() || snapshots_.back()[1] != latest.sent) {
    snapshots_.push_back(
        numbers_of({start_time, latest.sent}, {latest.position, latest.velocity, latest.acceleration}));
  }
}

io::Value Recording::value() const {
  if (legs_.empty()) return {};
  io::Value legs = io::Value::list();
  for (const auto& [start, angular_velocity, acceleration] : legs_)
    legs.push(numbers_of({start.time}, {start.position, start.velocity, angular_velocity, acceleration}));
  io::Value value =
      io::Value::table({{"appears", legs_.front().start.time}, {"legs", legs}, {"snapshots", snapshots_}});
  if (is_gone_) value.set("gone", end_time_);
  return value;
}

}  // namespace skua::playground
