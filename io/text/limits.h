// How much input is accepted. Each is far above real use, and docs/files.md lists them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace skua::io::limits {

inline constexpr std::size_t file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t document_bytes = std::size_t{16} << 20U;  ///< TOML and JSON, held as trees.
inline constexpr std::size_t line_bytes = std::size_t{4} << 20U;
inline constexpr std::size_t lines = 4'000'000;
inline constexpr std::size_t values = 2'000'000;  ///< The numbers, strings, lists and tables of a document.
inline constexpr std::size_t rows = 1'000'000;    ///< Of a CSV.
inline constexpr std::size_t columns = 16'384;
inline constexpr std::size_t curve_keys = 100'000;
/// Totals for the files that one document refers to. A file counts each time that it is read.
inline constexpr std::size_t named_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t named_entries = 4'000'000;
inline constexpr std::size_t name_bytes = 200;
inline constexpr int nesting = 32;
inline constexpr std::size_t bodies = 100'000;
inline constexpr std::size_t thrusters = 4096;
inline constexpr std::size_t list_entries = 1024;  ///< Of the lists that are searched at every step.
inline constexpr std::size_t reply_points = 500'000;
inline constexpr double steps = 1e8;
inline constexpr double work = 2e9;         ///< Steps times the work per step; see docs/files.md.
inline constexpr double magnitude = 1e100;  ///< Of any number.

/// "over the limit of 100000 bodies"
inline std::string over(std::size_t limit, std::string_view things) {
  return "over the limit of " + std::to_string(limit) + " " + std::string(things);
}

inline std::string over_bytes(std::size_t limit) { return over(limit >> 20U, "MiB"); }

inline std::string too_deep() { return "nested deeper than the limit of " + std::to_string(nesting); }

}  // namespace skua::io::limits
