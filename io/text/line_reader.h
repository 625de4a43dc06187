#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace skua::io {

/// Decoded lines from a stream, each handed over as soon as it ends. Empty ones are left out.
class LineReader {
 public:
  explicit LineReader(std::FILE* stream) : stream_(stream) {}

  /// The next line, or nothing at the end. A bad line throws io::Error, and the one after can still be read.
  std::optional<std::string> next();

 private:
  enum class Encoding { bytes, utf16_little, utf16_big };

  /// The first two bytes tell UTF-16, by its mark or by a zero.
  void read_start();
  int next_byte();
  int next_unit();

  std::FILE* stream_;
  Encoding encoding_ = Encoding::bytes;
  std::vector<int> held_;  ///< Read ahead, last first.
  bool started_ = false;
  bool skipping_ = false;  ///< The rest of a line that was refused.
};

}  // namespace skua::io
