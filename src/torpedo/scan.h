// What a seeker sees among the game's contacts in one tick: range and cone tests, target choice, and the
// fuse.
#pragma once

#include <optional>
#include <span>

#include "skua/seeker.h"
#include "torpedo/decoys.h"

namespace skua::torpedo_detail {

struct Detonation {
  uint32_t contact_id = 0;
  double time = 0;  ///< Seconds into the step.
};

class Scanner {
 public:
  /// Keeps references to its arguments.
  Scanner(const Chaser& chaser, const Launch& launch, std::span<const Contact> contacts,
          const SeekerSettings& settings, const DecoyRecord& decoys);

  /// Null if no contact has that id.
  [[nodiscard]] const Contact* find(uint32_t id) const;

  /// Whether it is a visible enemy within the range and the cone, and not a decoy that it ignores.
  [[nodiscard]] bool sees(const Contact& contact) const;

  /// The contact that `hold_lock` holds it to, seen or not; null if there is none among the contacts.
  [[nodiscard]] const Contact* held_contact() const;

  /// The contact to hunt, or null if it sees none. `current` may be null, and is otherwise favoured by
  /// `loyalty`. A decoy that fools it comes before all else, and then a held contact.
  [[nodiscard]] const Contact* best_contact(const Contact* current) const;

  /// The first enemy whose closest approach falls within this step and within the fuse's radius. Waiting for
  /// the closest approach means that the fuse never spoils a direct hit.
  [[nodiscard]] std::optional<Detonation> check_fuse(double dt) const;

 private:
  [[nodiscard]] bool is_enemy(const Contact& contact) const;
  [[nodiscard]] bool in_cone(Vec3 offset) const;
  [[nodiscard]] const Contact* cheapest(const Contact* current, bool decoys_only) const;
  [[nodiscard]] double cost_of(const Contact& contact) const;

  const Chaser& chaser_;
  const Launch& launch_;
  std::span<const Contact> contacts_;
  const SeekerSettings& settings_;
  const DecoyRecord& decoys_;
  Vec3 heading_;       ///< Unit.
  double min_cosine_;  ///< Of the angle off the heading; below -1 if it sees all round.
};

}  // namespace skua::torpedo_detail
