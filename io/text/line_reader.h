#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace skua::io {

/// Reads decoded lines from a stream, and returns each as soon as it ends. Empty lines are skipped.
class LineReader {
 public:
  explicit LineReader(std::FILE* stream) : stream_(stream) {}

  /// The next line, or nothing at the end. A bad line throws io::Error, and the one after can still be read.
  std::optional<std::string> next();

 private:
  enum class Encoding { bytes, utf16_little, utf16_big };

  /// UTF-16 is recognised from the first two bytes: a byte-order mark, or a zero.
  void detect_encoding();
  int next_byte();
  /// The next byte or UTF-16 code unit, or EOF.
  int next_unit();

  std::FILE* stream_;
  Encoding encoding_ = Encoding::bytes;
  std::vector<int> lookahead_;  ///< Bytes that were read ahead, in reverse order.
  bool started_ = false;
  bool skipping_ = false;  ///< Discarding the rest of a line that was too long.
};

}  // namespace skua::io
