// What every order does before and after its own part.
#pragma once

#include "math/memory.h"
#include "pilot/leg.h"

namespace skua::pilot_detail {

/// One tick of an order: the ship, and its memory taken out and put back.
class Tick {
 public:
  /// The craft must be sound.
  Tick(const Craft& craft, PilotMemory& memory, double dt);

  /// Flies a leg, and keeps it for preview_flight(). `arrived` is set from the leg's own measures.
  Manoeuvre fly(const Leg& leg, PilotMethod method = PilotMethod::planned);

  /// Dodges one body, keeping a gap from its hull.
  Manoeuvre go_round(const Manoeuvre& order, const Goal& body, double gap);

  /// Starts the next leg afresh.
  void move_on(uint64_t step);

  Manoeuvre finish(const Manoeuvre& manoeuvre);

  Airframe frame;
  PilotState state;

 private:
  PilotMemory& memory_;
};

/// Whether the ship comes within the leg's tolerance of its end in this tick.
bool passes_end(const Airframe& frame, const Leg& leg);

/// The leg that stops near a goal, further than the distance at which it would make contact.
Leg leg_to_stop(const Goal& goal, double contact, const ApproachSettings& settings);

}  // namespace skua::pilot_detail
