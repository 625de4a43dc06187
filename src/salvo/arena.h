// A bump allocator over the scratch array that the caller supplies.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace skua::salvo_detail {

/// With no scratch it only counts, so the constructors that lay out the arrays also measure them.
class Arena {
 public:
  explicit Arena(double* scratch = nullptr) : scratch_(scratch) {}

  /// An array of default-initialised items. It is empty when only counting.
  template <typename Item>
  std::span<Item> allocate(int64_t count) {
    static_assert(std::is_trivially_destructible_v<Item> && alignof(Item) <= alignof(double));
    assert(count >= 0);
    constexpr int64_t word_size = sizeof(double);
    const int64_t start = doubles_used_;
    doubles_used_ += (count * static_cast<int64_t>(sizeof(Item)) + word_size - 1) / word_size;
    if (scratch_ == nullptr || count == 0) return {};
    auto* items = static_cast<Item*>(static_cast<void*>(scratch_ + start));
    std::uninitialized_default_construct_n(items, count);
    return {std::launder(items), static_cast<std::size_t>(count)};
  }

  [[nodiscard]] int64_t doubles_used() const { return doubles_used_; }

 private:
  double* scratch_;
  int64_t doubles_used_ = 0;
};

}  // namespace skua::salvo_detail
