#include "io/text/words.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace skua::io {
namespace {

/// The optimal string alignment distance: the fewest insertions, deletions, substitutions and swaps of
/// neighbours that turn a into b. cost[i][j] is that distance for the first i letters of a and the first j of
/// b.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

/// The C0 and C1 control characters, and the two non-characters that XML forbids.
bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7f && c <= 0x9f) || c == 0xfffe || c == 0xffff; }

void append_hex_escapes(std::string_view bytes, std::string& out) {
  for (const char byte : bytes) out += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

}  // namespace

// Adding 0.0 turns -0 into 0, here and below.
std::string number_text(double number) { return fmt::format(FMT_COMPILE("{}"), number + 0.0); }

std::string rounded_text(double number, int digits) {
  const bool whole_digits_suffice = std::fabs(number) >= std::pow(10, digits - 1) && std::fabs(number) < 1e9;
  return whole_digits_suffice ? fixed_text(number, 0) : fmt::format("{:.{}g}", number + 0.0, digits);
}

std::string fixed_text(double number, int decimals) { return fmt::format("{:.{}f}", number + 0.0, decimals); }

std::string percent_text(double fraction) { return fixed_text(fraction * 100, 1) + "%"; }

std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  return fmt::format("{}", fmt::join(words, separator));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t max_bytes = 60;
  return '"' + printable(text.substr(0, max_bytes)) + (text.size() > max_bytes ? "...\"" : "\"");
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view valid = text.substr(0, utf8::find_invalid(text));
    for (const char32_t c : utf8::utf8to32(valid)) {
      if (is_control(c)) {
        append_hex_escapes(utf8::utf32to8(std::u32string(1, c)), result);
      } else {
        utf8::append(c, result);
      }
    }
    const std::string_view invalid_byte = text.substr(valid.size(), 1);
    append_hex_escapes(invalid_byte, result);
    text.remove_prefix(valid.size() + invalid_byte.size());
  }
  return result;
}

std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t max_word_bytes = 64;
  if (word.size() > max_word_bytes) return std::nullopt;
  const std::string lower = lower_case(word);
  std::optional<std::string> nearest;
  // A match may be two edits away, or one for a short word.
  std::size_t distance_to_beat = word.size() < 4 ? 2 : 3;
  for (const std::string& candidate : known) {
    if (candidate.size() >= word.size() + distance_to_beat ||
        word.size() >= candidate.size() + distance_to_beat)
      continue;
    const std::size_t distance = edit_distance(lower, lower_case(candidate));
    if (distance < distance_to_beat) {
      distance_to_beat = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t max_listed = 64;
  if (const auto nearest = nearest_word(word, known)) return "; did you mean " + in_quotes(*nearest) + "?";
  return known.empty() || known.size() > max_listed ? "" : "; the choices are " + joined(known);
}

}  // namespace skua::io
