#include "io/text/line_reader.h"

#include <utility>

#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/text_file.h"

namespace skua::io {

std::optional<std::string> LineReader::next() {
  if (!started_) detect_encoding();
  std::string bytes;
  for (int unit = next_unit(); unit != EOF; unit = next_unit()) {
    if (unit == '\n' || unit == '\r') {
      if (std::exchange(skipping_, false) || bytes.empty()) continue;
      break;
    }
    if (skipping_) continue;
    // UTF-16 is collected in little-endian order, whichever order it came in.
    bytes += static_cast<char>(unit);
    if (encoding_ != Encoding::bytes) bytes += static_cast<char>(unit / 256);
    if (bytes.size() > limits::line_bytes * (encoding_ == Encoding::bytes ? 1 : 2)) {
      skipping_ = true;
      throw Error({}, "the line is " + limits::over_bytes(limits::line_bytes));
    }
  }
  if (bytes.empty()) return std::nullopt;
  return decode_text(encoding_ == Encoding::bytes ? bytes : "\xff\xfe" + bytes, "");
}

void LineReader::detect_encoding() {
  started_ = true;
  const int first = std::getc(stream_);
  const int second = first == EOF ? EOF : std::getc(stream_);
  lookahead_ = {second, first};
  if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) encoding_ = Encoding::utf16_little;
  if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) encoding_ = Encoding::utf16_big;
}

int LineReader::next_byte() {
  if (lookahead_.empty()) return std::getc(stream_);
  const int byte = lookahead_.back();
  lookahead_.pop_back();
  return byte;
}

int LineReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::bytes || first == EOF) return first;
  const int second = next_byte();
  if (second == EOF) return EOF;
  return encoding_ == Encoding::utf16_little ? second * 256 + first : first * 256 + second;
}

}  // namespace skua::io
