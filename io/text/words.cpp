#include "io/text/words.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace skua::io {
namespace {

/// Insertions, deletions, changes and swaps of neighbours.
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

/// Both ranges of control characters, and the two at the end of the first plane that XML forbids.
bool is_control(std::string_view text) {
  const std::string_view two = text.substr(0, 2);
  return static_cast<unsigned char>(text[0]) < 0x20 || text[0] == 0x7f ||
         (two >= "\xc2\x80" && two <= "\xc2\x9f") || text.starts_with("\xef\xbf\xbe") ||
         text.starts_with("\xef\xbf\xbf");
}

}  // namespace

std::string number_text(double number) { return fmt::format(FMT_COMPILE("{}"), number + 0.0); }

std::string rounded_text(double number, int digits) {
  const bool whole_digits_suffice = std::fabs(number) >= std::pow(10, digits - 1) && std::fabs(number) < 1e9;
  return whole_digits_suffice ? fixed_text(number, 0) : fmt::format("{:.{}g}", number + 0.0, digits);
}

std::string fixed_text(double number, int decimals) { return fmt::format("{:.{}f}", number + 0.0, decimals); }

std::string percent_text(double part) { return fixed_text(part * 100, 1) + "%"; }

std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string whole(text);
  char* end = nullptr;
  const double number = std::strtod(whole.c_str(), &end);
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

std::string joined(const std::vector<std::string>& words, std::string_view between) {
  return fmt::format("{}", fmt::join(words, between));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  return '"' + printable(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

std::size_t character_bytes(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U; };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (std::size_t i = 1; i < size; ++i) {
    if ((byte(i) & 0xc0U) != 0x80) return 0;
  }
  const unsigned opening = lead << 8U | byte(1);
  const bool overlong = (lead == 0xe0 && opening < 0xe0a0) || (lead == 0xf0 && opening < 0xf090);
  const bool no_character = (lead == 0xed && opening >= 0xeda0) || opening >= 0xf490;
  return overlong || no_character ? 0 : size;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t size = is_control(text) ? 0 : character_bytes(text);
    result += size == 0 ? fmt::format("\\x{:02x}", lead) : std::string(text.substr(0, size));
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return result;
}

std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t longest_worth_comparing = 64;
  if (word.size() > longest_worth_comparing) return std::nullopt;
  const std::string plain = lower_case(word);
  std::optional<std::string> nearest;
  std::size_t least = word.size() < 4 ? 2 : 3;
  for (const std::string& candidate : known) {
    if (candidate.size() >= word.size() + least || word.size() >= candidate.size() + least) continue;
    const std::size_t distance = edit_distance(plain, lower_case(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t most_worth_listing = 64;
  if (const auto nearest = nearest_word(word, known)) return "; did you mean " + in_quotes(*nearest) + "?";
  return known.empty() || known.size() > most_worth_listing ? "" : "; the choices are " + joined(known);
}

}  // namespace skua::io
