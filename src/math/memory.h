// Copies a topic's private state to and from the opaque Memory struct that the caller keeps.
//
// A State has no padding, starts with `uint64_t tag = current_tag`, and is fresh when value-initialised.
// Change `current_tag` whenever its layout changes, so that a memory saved by another version starts afresh.
#pragma once

#include <cstring>
#include <type_traits>

namespace skua {

/// The stored state, or a fresh one if the memory is zeroed or holds another kind of state.
template <typename State, typename Memory>
State load_state(const Memory& memory) {
  static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= sizeof(Memory));
  State state;
  std::memcpy(static_cast<void*>(&state), &memory, sizeof state);
  return state.tag == State::current_tag ? state : State{};
}

template <typename State, typename Memory>
void store_state(const State& state, Memory& memory) {
  static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= sizeof(Memory));
  std::memcpy(static_cast<void*>(&memory), &state, sizeof state);
}

}  // namespace skua
