// Small jobs on text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skua::io {

/// The shortest text that reads back as the same number.
std::string number_text(double number);

/// A number for people, to a count of significant digits.
std::string rounded_text(double number, int digits = 4);

/// A number with a fixed count of decimals.
std::string fixed_text(double number, int decimals);

/// A share from 0 to 1 as "97.5%".
std::string percent_text(double part);

/// The whole text as a finite decimal number with a point, if it is one.
std::optional<double> parse_number(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string joined(const std::vector<std::string>& words, std::string_view between = ", ");

/// The user's text in quotes for a message, cut short when long.
std::string in_quotes(std::string_view text);

/// Control characters and broken UTF-8 spelt out, so that text cannot steer a terminal or break a page.
std::string printable(std::string_view text);

/// The known word that a word is probably a slip for.
std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& known);

/// "; did you mean ...?" or, failing that, a list of the known words.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace skua::io
