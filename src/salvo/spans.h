// The public interface counts in int32_t, and std::span in size_t.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>

namespace skua::salvo_detail {

template <typename Item>
std::span<Item> as_span(Item* items, int32_t count) {
  return {items, static_cast<std::size_t>(count)};
}

template <typename Item>
Item& at(std::span<Item> items, int32_t index) {
  assert(index >= 0 && static_cast<std::size_t>(index) < items.size());
  return items[static_cast<std::size_t>(index)];
}

}  // namespace skua::salvo_detail
