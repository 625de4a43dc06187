#include "torpedo/scan.h"

#include <algorithm>

#include "math/closest_approach.h"
#include "torpedo/steering.h"

namespace skua::torpedo_detail {

Scanner::Scanner(const Chaser& chaser, const Launch& launch, std::span<const Contact> contacts,
                 const SeekerSettings& settings, const DecoyRecord& decoys)
    : chaser_(chaser),
      launch_(launch),
      contacts_(contacts),
      settings_(settings),
      decoys_(decoys),
      heading_(unit(chaser.heading)),
      min_cosine_(settings.cone > 0 && settings.cone < pi ? cos(settings.cone) : -2) {}

const Contact* Scanner::find(uint32_t id) const {
  const auto found = std::find_if(contacts_.begin(), contacts_.end(),
                                  [id](const Contact& contact) { return contact.id == id; });
  return found != contacts_.end() ? &*found : nullptr;
}

bool Scanner::is_enemy(const Contact& contact) const {
  return contact.id != 0 && contact.id != launch_.shooter_id &&
         (launch_.team == 0 || contact.team != launch_.team) &&
         is_valid_target({contact.position, contact.velocity, contact.radius, contact.half_axis});
}

bool Scanner::in_cone(Vec3 offset) const { return dot(offset, heading_) >= length(offset) * min_cosine_; }

bool Scanner::sees(const Contact& contact) const {
  if (!contact.visible || !all_positive(contact.signature) || !is_enemy(contact)) return false;
  if (is_decoy(contact, settings_) && !decoys_.is_fooled_by(contact.id, settings_)) return false;
  const Vec3 offset = contact.position - chaser_.position;
  const double distance = length(offset);
  if (settings_.range > 0 && distance > settings_.range) return false;
  return distance <= contact.radius || in_cone(offset) || in_cone(offset + contact.half_axis) ||
         in_cone(offset - contact.half_axis);
}

/// Lower is better.
double Scanner::cost_of(const Contact& contact) const {
  // Radians. `loyalty` is a ratio of costs, which would mean nothing between two angles that are both nearly
  // 0.
  constexpr double angle_bias = 0.05;
  const Vec3 offset = contact.position - chaser_.position;
  if (settings_.choice == SeekerChoice::central) return angle_bias + angle_between(heading_, offset);
  if (settings_.choice == SeekerChoice::nearest) return length(offset);
  return dot(offset, offset) / contact.signature;
}

const Contact* Scanner::held_contact() const {
  const Contact* given = settings_.hold_lock ? find(launch_.target_id) : nullptr;
  return given != nullptr && is_enemy(*given) ? given : nullptr;
}

const Contact* Scanner::best_contact(const Contact* current) const {
  if (settings_.decoy_signature > 0) {
    const bool on_decoy = current != nullptr && is_decoy(*current, settings_);
    if (const Contact* decoy = cheapest(on_decoy ? current : nullptr, true)) return decoy;
  }
  if (const Contact* held = held_contact()) return sees(*held) ? held : current;
  return cheapest(current, false);
}

const Contact* Scanner::cheapest(const Contact* current, bool decoys_only) const {
  const Contact* best = current;
  double best_cost = current != nullptr ? cost_of(*current) / (1 + settings_.loyalty) : 0;
  for (const Contact& contact : contacts_) {
    if (&contact == current || (decoys_only && !is_decoy(contact, settings_))) continue;
    // Most contacts are ruled out by their cost, which is the quicker test.
    const double cost = cost_of(contact);
    if ((best != nullptr && cost > best_cost) || !sees(contact)) continue;
    // Ties go to the current target and then to the lower id, so the order of the contacts does not matter.
    if (best == nullptr || cost < best_cost ||
        (cost == best_cost && best != current && contact.id < best->id)) {
      best = &contact;
      best_cost = cost;
    }
  }
  return best;
}

std::optional<Detonation> Scanner::check_fuse(double dt) const {
  std::optional<Detonation> first;
  for (const Contact& contact : contacts_) {
    if (!is_enemy(contact)) continue;
    const Vec3 to_stern = contact.position - contact.half_axis - chaser_.position;
    const Vec3 to_hull = closest_approach(to_stern, contact.half_axis * 2, 1).offset;
    const auto pass = closest_approach(to_hull, contact.velocity - velocity_of(chaser_), max_double);
    if (pass.time > dt || length(pass.offset) > contact.radius + settings_.fuse_radius) continue;
    if (!first || pass.time < first->time) first = {contact.id, pass.time};
  }
  return first;
}

}  // namespace skua::torpedo_detail
