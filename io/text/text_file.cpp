#include "io/text/text_file.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

/// utfcpp throws at half a surrogate pair, which should not cost the user the whole file.
void replace_unpaired_surrogates(std::u16string& units) {
  const auto is_lead = [](char16_t unit) { return unit >= 0xd800 && unit < 0xdc00; };
  const auto is_trail = [](char16_t unit) { return unit >= 0xdc00 && unit < 0xe000; };
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (is_lead(units[i]) && is_trail(units[i + 1])) {
      ++i;
    } else if (is_lead(units[i]) || is_trail(units[i])) {
      units[i] = u'\ufffd';
    }
  }
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
  if (bytes.size() % 2 != 0) throw Error({file}, "the UTF-16 text is cut short; save it again as UTF-8");
  std::u16string units;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    const unsigned first = static_cast<unsigned char>(bytes[i]);
    const unsigned second = static_cast<unsigned char>(bytes[i + 1]);
    units += static_cast<char16_t>(big_endian ? first << 8U | second : second << 8U | first);
  }
  replace_unpaired_surrogates(units);
  return utf8::utf16to8(units);
}

std::string from_windows_1252(std::string_view bytes) {
  // The code page matches the first 256 characters of Unicode, except from 0x80 to 0x9f.
  constexpr std::u32string_view from_0x80 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    utf8::append(code >= 0x80 && code < 0xa0 ? from_0x80[code - 0x80] : code, text);
  }
  return text;
}

/// UTF-16 is recognised by its byte-order mark, or by a zero in one of the first two bytes.
std::string as_utf8(std::string_view bytes, const std::string& file) {
  const bool zero_first = bytes.size() > 1 && bytes[0] == '\0';
  const bool zero_second = bytes.size() > 1 && bytes[1] == '\0';
  if (bytes.starts_with("\xff\xfe") || (zero_second && !zero_first)) return from_utf16(bytes, false, file);
  if (bytes.starts_with("\xfe\xff") || (zero_first && !zero_second)) return from_utf16(bytes, true, file);
  return utf8::is_valid(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
  std::string text = as_utf8(bytes, file);
  // In place: drops the byte-order mark, and turns "\r\n" and "\r" into "\n".
  const std::size_t start = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
  std::size_t length = 0;
  std::size_t line_start = 0;
  int line = 1;
  for (std::size_t i = start; i < text.size(); ++i) {
    if (text[i] == '\0') throw Error({file, line}, "this is not a text file");
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[length] = text[i] == '\r' ? '\n' : text[i];
    if (text[length++] == '\n') {
      if (static_cast<std::size_t>(line++) > limits::lines)
        throw Error({file}, "the file is " + limits::over(limits::lines, "lines"));
      line_start = length;
    } else if (length - line_start > limits::line_bytes) {
      throw Error({file, line}, "the line is " + limits::over_bytes(limits::line_bytes));
    }
  }
  text.resize(length);
  return text;
}

std::string read_text_file(const std::string& file) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"), std::fclose);
  const auto failure = [&] { return Error({file}, std::string("cannot be read: ") + std::strerror(errno)); };
  if (!stream) throw failure();
  std::string bytes;
  std::array<char, 1U << 14U> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), stream.get())) {
    if (bytes.size() + size > limits::file_bytes)
      throw Error({file}, "the file is " + limits::over_bytes(limits::file_bytes));
    bytes.append(block.data(), size);
  }
  if (std::ferror(stream.get()) != 0) throw failure();
  std::string text = decode_text(bytes, file);
  if (trimmed(text).empty()) throw Error({file}, "the file is empty");
  return text;
}

std::string path_beside(const std::string& file, const std::string& path) {
  std::string portable = path;
  std::replace(portable.begin(), portable.end(), '\\', '/');
  return (std::filesystem::path(file).parent_path() / portable).string();
}

std::string extension_of(const std::string& file) {
  return lower_case(std::filesystem::path(file).extension().string());
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace skua::io
