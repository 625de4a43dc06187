// Whether arguments are within the ranges that skua/salvo.h states.
#pragma once

#include <algorithm>

#include "math/validate.h"
#include "skua/salvo.h"

namespace skua::salvo_detail {

/// For launchers, islands, friends and running torpedoes.
inline constexpr int32_t max_list_count = 1024;
inline constexpr int32_t max_sample_count = 4096;

inline bool is_valid_turn_order(TurnOrder turn_order) {
  return is_valid_enum(turn_order, TurnOrder::real_time);
}
bool is_valid_warship(const Warship& ship);
bool is_valid_torpedo(const RunningTorpedo& torpedo);
bool is_valid_island(const Island& island);
bool is_valid_launcher(const Launcher& launcher);
bool is_valid_battle(const Battle& battle);
bool is_valid_salvo_settings(const SalvoSettings& settings);

template <typename Item, typename Check>
bool is_valid_list(const Item* items, int32_t count, const Check& is_valid_item,
                   int32_t max_count = max_list_count) {
  return is_valid_array(items, count) && count <= max_count &&
         std::all_of(items, items + count, [&](const Item& item) { return is_valid_item(item); });
}

}  // namespace skua::salvo_detail
