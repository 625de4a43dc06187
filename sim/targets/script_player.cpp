#include "sim/targets/script_player.h"

#include <algorithm>
#include <limits>

#include "sim/arc.h"
#include "sim/scenario.h"

namespace skua::sim {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

std::vector<TrackPoint>::const_iterator point_after(const std::vector<TrackPoint>& track, double time) {
  return std::upper_bound(track.begin(), track.end(), time,
                          [](double when, const TrackPoint& point) { return when < point.time; });
}

/// The velocity with which the track arrives at a time, so that nothing of its future shows.
Vec3 track_velocity(const std::vector<TrackPoint>& track, double time) {
  const auto after = point_after(track, std::max(time * (1 - 1e-9), 0.0));
  if (after == track.begin() || after == track.end()) return {};
  return (after->position - (after - 1)->position) / (after->time - (after - 1)->time);
}

}  // namespace

Motion motion_along(std::vector<TrackPoint> track) {
  std::vector<double> speeds{0};
  for (std::size_t i = 1; i < track.size(); ++i) {
    speeds.push_back(length(track[i].position - track[i - 1].position) / (track[i].time - track[i - 1].time));
  }
  const auto percentile = speeds.begin() + static_cast<std::ptrdiff_t>(speeds.size() * 9 / 10);
  std::nth_element(speeds.begin(), percentile, speeds.end());
  return {.kind = Motion::Kind::track,
          .track = std::make_shared<std::vector<TrackPoint>>(std::move(track)),
          .high_speed = *percentile};
}

Vec3 track_position(const std::vector<TrackPoint>& track, double time) {
  const auto after = point_after(track, time);
  if (after == track.begin()) return after->position;
  const TrackPoint& before = *(after - 1);
  if (after == track.end()) return before.position;
  return before.position +
         (after->position - before.position) * ((time - before.time) / (after->time - before.time));
}

ScriptPlayer::ScriptPlayer(const Script& script, World& world)
    : script_(&script),
      random_{world.scenario().seed * 0x9e3779b97f4a7c15U +
              (script.motion.seed != 0 ? script.motion.seed : world.random_stream(script.body) << 32U)} {}

void ScriptPlayer::start(World& world) {
  const Motion& motion = script_->motion;
  Body& body = world.body(script_->body);
  if (motion.kind == Motion::Kind::track) {
    body.position = track_position(*motion.track, 0);
    body.velocity = track_velocity(*motion.track, 0);
  }
  body.heading = unit(body.velocity, body.heading);
  body.acceleration = motion.acceleration;
  axis_ = unit(motion.axis, unit(world.scenario().up, {0, 0, 1}));
  if (motion.axis == Vec3{} && cross(axis_, body.heading) == Vec3{}) axis_ = any_across(axis_);
  // A ship tells a planet's orbit from its acceleration, so that must be right before the first step.
  if (body.kind == BodyKind::planet && motion.kind == Motion::Kind::circle)
    body.acceleration = cross(axis_ * motion.turn_rate, body.velocity);
  middle_height_ = dot(body.position, axis_);
}

void ScriptPlayer::move(World& world) {
  const Motion& motion = script_->motion;
  Body& body = world.body(script_->body);
  const double step = world.step();
  if (motion.kind == Motion::Kind::track) {
    follow_track(world, body);
  } else if (motion.kind == Motion::Kind::straight) {
    body.position += (body.velocity + motion.acceleration * (step / 2)) * step;
    body.velocity += motion.acceleration * step;
  } else {
    fly_turns(body, step);
  }
  body.heading = unit(body.velocity, body.heading);
}

void ScriptPlayer::follow_track(World& world, Body& body) {
  const auto& track = *script_->motion.track;
  // Even steps are counted, since their sum would gather rounding errors.
  const bool even = world.scenario().conditions.frame_jitter == 0;
  age_ = even ? static_cast<double>(++changes_) * world.step() : age_ + world.step();
  body.position = world.near(track_position(track, age_), body.position);
  body.velocity = track_velocity(track, age_);
}

/// A change of turn falls at its own moment within a step, so the path is the same at any step.
void ScriptPlayer::fly_turns(Body& body, double duration) {
  constexpr int max_changes_per_step = 16;  // bounds the work in a very long step
  const double end = age_ + duration;
  const double speed = length(body.velocity);
  // A player may have added orders since the last step.
  const auto& orders = script_->motion.orders;
  if (changes_ > 0 && changes_ <= orders.size()) next_change_ = orders[changes_ - 1].time;
  for (int change = 1; age_ < end; ++change) {
    if (age_ >= next_change_) change_turn(body);
    const double until = change < max_changes_per_step ? std::clamp(next_change_, age_, end) : end;
    const Arc arc = arc_of(body.heading, angular_velocity(body, until - age_) * (until - age_));
    body.position += arc.chord * (speed * (until - age_));
    body.heading = arc.end;
    body.velocity = arc.end * speed;
    age_ = until;
  }
}

void ScriptPlayer::change_turn(const Body& body) {
  const Motion& motion = script_->motion;
  const std::size_t change = changes_++;
  next_change_ = never;
  if (motion.kind == Motion::Kind::zigzag) {
    // The first leg is half as long, so that the zigzag is centred on the starting course.
    angular_velocity_ = axis_ * (change % 2 == 0 ? motion.turn_rate : -motion.turn_rate);
    next_change_ = motion.period * (0.25 + 0.5 * static_cast<double>(change));
  } else if (motion.kind == Motion::Kind::jink) {
    const Vec3 random_direction{random_normal(random_), random_normal(random_), random_normal(random_)};
    const Vec3 about =
        motion.flat ? axis_ * (random_direction.x < 0 ? -1 : 1) : unit(cross(body.heading, random_direction));
    angular_velocity_ = about * (motion.turn_rate * random_share(random_));
    next_change_ = age_ + motion.period / 2 * (1 + 4 * random_share(random_)) / 3;
  } else if (motion.kind == Motion::Kind::helm) {
    if (change > 0) angular_velocity_ = axis_ * (motion.orders[change - 1].turn * motion.turn_rate);
    if (change > 0) climb_ = motion.orders[change - 1].climb;
    if (change < motion.orders.size()) next_change_ = motion.orders[change].time;
  } else if (motion.kind != Motion::Kind::dodge) {
    angular_velocity_ = axis_ * motion.turn_rate;
    climb_ = motion.kind == Motion::Kind::swing ? -1 : 0;
  }
}

Vec3 ScriptPlayer::angular_velocity(const Body& body, double duration) {
  const Motion& motion = script_->motion;
  const bool swings = motion.kind == Motion::Kind::swing;
  if (!(swings || motion.kind == Motion::Kind::helm) || !(duration > 0)) return angular_velocity_;
  const double height = dot(body.position, axis_) - middle_height_;
  if (swings && height * climb_ >= motion.depth) climb_ = -climb_;
  const double pitch = pi / 2 - angle_between(body.heading, axis_);
  const double rate = std::fabs(motion.turn_rate);
  const double pitch_rate = std::clamp((climb_ * motion.slope - pitch) / duration, -rate, rate);
  return angular_velocity_ + unit(cross(body.heading, axis_)) * pitch_rate;
}

}  // namespace skua::sim
