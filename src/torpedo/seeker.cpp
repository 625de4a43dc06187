#include "skua/seeker.h"

#include <algorithm>

#include "math/memory.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

struct SeekerMind {
  static constexpr uint64_t current_tag = 0x7365656b65720001;
  uint64_t tag = current_tag;
  SeekerPhase state = SeekerPhase::transit;
  uint32_t target = 0;
  double age = 0;
  double next_scan = 0;
  uint64_t scan_announced = 1;
  double unseen = 0;  ///< Seconds since it saw its target.
  Vec3 launch_heading;
  Vec3 circle_axis;
  HomingTarget last_seen;
};

/// One tick of one seeker.
class Seeker {
 public:
  Seeker(const Chaser& chaser, const Launch& launch, const Contact* contacts, int32_t contact_count,
         double dt, const SeekerSettings& settings)
      : chaser_(chaser),
        launch_(launch),
        begin_(contacts),
        end_(contacts + contact_count),
        dt_(dt),
        settings_(settings),
        heading_(unit(chaser.heading)),
        least_cosine_(settings.cone > 0 && settings.cone < pi ? cos(settings.cone) : -2) {}

  void start(SeekerMind& mind) const {
    mind.launch_heading = heading_;
    mind.next_scan = settings_.transit_time;
    mind.target = launch_.target_id;
  }

  /// Whether a moment falls in this step or before, rounding to the nearer step.
  [[nodiscard]] bool is_due(double moment, double age) const { return age + dt_ / 2 >= moment; }

  void look(SeekerMind& mind) const {
    if (!is_due(settings_.transit_time, mind.age)) return;
    const bool follows = mind.state == SeekerPhase::hunting || mind.state == SeekerPhase::transit;
    const Contact* present = follows ? find(mind.target) : nullptr;
    const Contact* seen = present != nullptr && sees(*present) ? present : nullptr;
    if (mind.scan_announced != 0) {
      mind.next_scan = std::max(mind.next_scan + settings_.scan_interval, mind.age);
      seen = best_contact(seen);
    }
    if (seen != nullptr) {
      mind.state = SeekerPhase::hunting;
      mind.target = seen->id;
      mind.unseen = 0;
      mind.last_seen = {seen->position, seen->velocity, seen->radius, seen->half_axis};
    } else if (mind.state == SeekerPhase::hunting) {
      mind.unseen += dt_;
      if (present == nullptr || mind.unseen > settings_.coast_time) mind.state = SeekerPhase::lost;
      // Only a death brings the next scan forward: at the cone's edge that would flicker.
      if (present == nullptr) mind.next_scan = mind.age;
    }
  }

  [[nodiscard]] Vec3 search_spin(SeekerMind& mind) const {
    if (mind.state == SeekerPhase::transit)
      return spin_towards(chaser_, mind.launch_heading, settings_.circle_axis, dt_);
    const Vec3 offset = mind.last_seen.position - chaser_.position;
    // It has arrived once the place falls astern and is too near to turn onto.
    const bool arrived =
        dot(offset, heading_) <= 0 && length(offset) * chaser_.turn_rate <= 2 * chaser_.speed;
    if (mind.state == SeekerPhase::lost && !arrived)
      return spin_towards(chaser_, offset, settings_.circle_axis, dt_);
    const Vec3 up = unit(settings_.circle_axis);
    if (mind.state == SeekerPhase::lost) {
      mind.state = SeekerPhase::circling;
      const Vec3 went =
          unit(offset + mind.last_seen.velocity * (chaser_.turn_rate > 0 ? 1 / chaser_.turn_rate : 0));
      mind.circle_axis = unit(cross(heading_, went), cross(heading_, any_across(heading_, up)));
      if (!(up == Vec3{})) mind.circle_axis = dot(mind.circle_axis, up) < 0 ? -up : up;
    }
    const Vec3 levelling = spin_towards(chaser_, across(heading_, mind.circle_axis), {}, dt_);
    return unit(mind.circle_axis * chaser_.turn_rate + levelling) * chaser_.turn_rate;
  }

  /// The fuse waits for the nearest point of the pass, so that it never spoils a direct hit.
  void try_fuse(SeekerMind& mind, Seeking& result) const {
    for (const Contact* contact = begin_; contact != end_; ++contact) {
      if (!is_enemy(*contact)) continue;
      const Vec3 offset = offset_to_hull(*contact);
      const Vec3 closing = velocity_of(chaser_) - contact->velocity;
      const double speed = length(closing);
      const double run = std::max(dot(offset, unit(closing)), 0.0);
      if (run > speed * dt_ || length(offset - unit(closing) * run) > contact->radius + settings_.fuse_radius)
        continue;
      const double time = run > 0 ? run / speed : 0;
      if (mind.state == SeekerPhase::detonated && time >= result.fuse_time) continue;
      mind.state = SeekerPhase::detonated;
      mind.target = contact->id;
      result.fuse_time = time;
    }
  }

 private:
  /// To the nearest point of its core.
  [[nodiscard]] Vec3 offset_to_hull(const Contact& contact) const {
    const Vec3 offset = contact.position - chaser_.position;
    const Vec3 axis = unit(contact.half_axis);
    const double reach = length(contact.half_axis);
    return offset - axis * std::clamp(dot(offset, axis), -reach, reach);
  }

  [[nodiscard]] const Contact* find(uint32_t id) const {
    const Contact* found =
        std::find_if(begin_, end_, [id](const Contact& contact) { return contact.id == id; });
    return found != end_ ? found : nullptr;
  }

  [[nodiscard]] bool is_enemy(const Contact& contact) const {
    return contact.id != 0 && contact.id != launch_.shooter_id &&
           (launch_.team == 0 || contact.team != launch_.team) &&
           is_usable(HomingTarget{contact.position, contact.velocity, contact.radius, contact.half_axis});
  }

  [[nodiscard]] bool in_cone(Vec3 offset) const {
    return dot(offset, heading_) >= length(offset) * least_cosine_;
  }

  [[nodiscard]] bool sees(const Contact& contact) const {
    if (!contact.visible || !all_positive(contact.signature) || !is_enemy(contact)) return false;
    const Vec3 offset = contact.position - chaser_.position;
    const double distance = length(offset);
    return (settings_.range == 0 || distance <= settings_.range) &&
           (distance <= contact.radius || in_cone(offset) || in_cone(offset + contact.half_axis) ||
            in_cone(offset - contact.half_axis));
  }

  /// Lower is better.
  [[nodiscard]] double cost_of(const Contact& contact) const {
    // Without this floor the share `loyalty` would mean nothing between two contacts both nearly dead ahead.
    constexpr double least_angle = 0.05;
    const Vec3 offset = contact.position - chaser_.position;
    if (settings_.choice == SeekerChoice::central) return least_angle + angle_between(heading_, offset);
    return settings_.choice == SeekerChoice::nearest ? length(offset)
                                                     : dot(offset, offset) / contact.signature;
  }

  /// Ties go to the lower id, so the order of the contacts does not matter.
  [[nodiscard]] const Contact* best_contact(const Contact* current) const {
    const Contact* best = current;
    double least = current != nullptr ? cost_of(*current) / (1 + settings_.loyalty) : 0;
    for (const Contact* contact = begin_; contact != end_; ++contact) {
      if (contact == current || !sees(*contact)) continue;
      const double cost = cost_of(*contact);
      if (best == nullptr || cost < least || (cost == least && best != current && contact->id < best->id)) {
        best = contact;
        least = cost;
      }
    }
    return best;
  }

  const Chaser& chaser_;
  const Launch& launch_;
  const Contact* begin_;
  const Contact* end_;
  double dt_;
  const SeekerSettings& settings_;
  Vec3 heading_;
  double least_cosine_;
};

inline bool is_usable(const SeekerSettings& s) {
  return all_non_negative(s.arming_time, s.transit_time, s.lifetime, s.scan_interval, s.range, s.cone,
                          s.loyalty, s.coast_time, s.fuse_radius) &&
         is_valid(s.circle_axis) && s.choice >= SeekerChoice::nearest && s.choice <= SeekerChoice::strongest;
}

inline bool is_usable(const SeekerMind& mind) {
  return mind.state >= SeekerPhase::transit && mind.state <= SeekerPhase::spent &&
         all_non_negative(mind.age, mind.next_scan, mind.unseen) &&
         all_valid(mind.launch_heading, mind.circle_axis) && is_usable(mind.last_seen);
}

inline bool is_alive(const SeekerMind& mind) { return mind.state < SeekerPhase::detonated; }

}  // namespace torpedo_detail

Seeking seek(const Chaser& chaser, const Launch& launch, const Contact* contacts, int32_t contact_count,
             SeekerMemory& memory, double dt, const SeekerSettings& settings) {
  using namespace torpedo_detail;
  auto mind = load_state<SeekerMind>(memory);
  if (!is_usable(mind)) mind = {};
  if (!is_usable(chaser) || !is_usable(settings) || !all_non_negative(dt) || contact_count < 0 ||
      (contacts == nullptr && contact_count > 0)) {
    return {.status = Status::invalid,
            .phase = mind.state,
            .scans_next = true,
            .target_id = mind.target,
            .target = mind.last_seen};
  }
  const Seeker seeker(chaser, launch, contacts, contact_count, dt, settings);
  if (mind.launch_heading == Vec3{}) seeker.start(mind);
  const SeekerPhase state_before = mind.state;
  const uint32_t target_before = mind.target;
  Seeking result;
  if (is_alive(mind) && settings.lifetime > 0 && seeker.is_due(settings.lifetime, mind.age))
    mind.state = SeekerPhase::spent;
  if (is_alive(mind)) {
    result.armed = seeker.is_due(settings.arming_time, mind.age);
    seeker.look(mind);
    if (mind.state != SeekerPhase::hunting) result.angular_velocity = seeker.search_spin(mind);
    if (result.armed && settings.fuse_radius > 0) seeker.try_fuse(mind, result);
  }
  mind.age += std::min(dt, max_clock_step);
  // The settings may have changed since the scan was put off.
  mind.next_scan =
      std::min(mind.next_scan, std::max(settings.transit_time, mind.age + 2 * settings.scan_interval));
  // The scan waits for the tick after the one that announces it, however long that tick is.
  result.scans_next = seeker.is_due(mind.next_scan, mind.age);
  mind.scan_announced = result.scans_next ? 1 : 0;
  store_state(mind, memory);

  const bool hunts = mind.state == SeekerPhase::hunting;
  result.status = hunts || !is_alive(mind) ? Status::ok : Status::limited;
  result.phase = mind.state;
  result.changed = mind.state != state_before || mind.target != target_before;
  result.target_id = mind.target;
  result.target = mind.last_seen;
  if (hunts) result.target.position += mind.last_seen.velocity * mind.unseen;
  return result;
}

}  // namespace skua
