// String helpers: formatting and parsing numbers, quoting, and spelling suggestions.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skua::io {

/// The shortest text that reads back as the same number.
std::string number_text(double number);

/// A number rounded to `digits` significant digits. One below 1e9 keeps all its digits before the point.
std::string rounded_text(double number, int digits = 4);

/// A number with a fixed count of decimals.
std::string fixed_text(double number, int decimals);

/// A fraction from 0 to 1 as "97.5%".
std::string percent_text(double fraction);

/// The whole text as a finite decimal number with a point, if it is one.
std::optional<double> parse_number(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string joined(const std::vector<std::string>& words, std::string_view separator = ", ");

/// The user's text in quotes for a message, cut short when long.
std::string in_quotes(std::string_view text);

/// Escapes control characters and invalid UTF-8 as \xNN, so that the text is safe in a terminal or in XML.
std::string printable(std::string_view text);

/// The known word that `word` is probably a misspelling of, if any.
std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& known);

/// "; did you mean ...?" or, failing that, a list of the known words.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace skua::io
