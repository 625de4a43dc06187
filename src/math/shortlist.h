// The best few of a long list, by insertion sort.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace skua {

/// Keeps the items with the least keys, in order.
template <typename Item, std::size_t Capacity>
struct Shortlist {
  std::array<Item, Capacity> items{};
  std::array<double, Capacity> keys{};
  std::size_t count = 0;

  void offer(const Item& item, double key) {
    if (count == Capacity && !(key < keys[Capacity - 1])) return;
    count = std::min(count + 1, Capacity);
    std::size_t place = count - 1;
    for (; place > 0 && key < keys[place - 1]; --place) {
      items[place] = items[place - 1];
      keys[place] = keys[place - 1];
    }
    items[place] = item;
    keys[place] = key;
  }
};

}  // namespace skua
