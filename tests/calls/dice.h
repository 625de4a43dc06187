// Turns bytes, a fuzzer's or a seed's, into choices. When the bytes run out, each choice is the first.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace skua::test::calls {

class Dice {
 public:
  explicit Dice(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool spent() const { return bytes_.empty(); }

  std::size_t byte() {
    if (spent()) return 0;
    const auto first = static_cast<uint8_t>(bytes_.front());
    bytes_.remove_prefix(1);
    return first;
  }

  std::size_t below(std::size_t count) {
    const std::size_t low = byte();
    return (low + 256 * byte()) % count;
  }

  const auto& one_of(const auto& items) { return items[below(std::size(items))]; }

 private:
  std::string_view bytes_;
};

}  // namespace skua::test::calls
