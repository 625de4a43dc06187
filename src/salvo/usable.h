// Whether arguments are within the ranges that the header states.
#pragma once

#include <algorithm>

#include "skua/salvo.h"

namespace skua::salvo_detail {

bool is_usable(TurnOrder turn_order);
bool is_usable(const Warship& ship);
bool is_usable(const RunningTorpedo& torpedo);
bool is_usable(const Island& island);
bool is_usable(const Launcher& launcher);
bool is_usable(const SalvoTarget& target);
bool is_usable(const Voyage& voyage);
bool is_usable(const Battle& battle);
bool is_usable(const SalvoSettings& settings);

inline bool is_array(const void* items, int32_t count) {
  return count == 0 || (count > 0 && items != nullptr);
}

template <typename Item>
bool are_usable(const Item* items, int32_t count, int32_t most = 1024) {
  return is_array(items, count) && count <= most &&
         std::all_of(items, items + count, [](const Item& item) { return is_usable(item); });
}

}  // namespace skua::salvo_detail
