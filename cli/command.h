// What the subcommands share.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string_view>

#include "io/text/output_file.h"

namespace skua::cli {

/// Adds a subcommand to the program, with its options, a footer of examples and a callback. The callback
/// reports a failure by throwing io::Error.
using CommandSetup = void (*)(CLI::App& program);

/// Each file in cli/ adds its own: `const bool run_added = add_command(20, set_up_run);`. The help lists
/// them by rank.
bool add_command(int rank, CommandSetup setup);

/// Writes to standard output and flushes; throws when that fails.
void print(std::string_view text);

/// Refuses outputs that would take the place of the input or of each other.
void check_outputs(const std::string& input, std::initializer_list<std::optional<std::string>> outputs);

/// Prints a result and puts its files in place, or leaves every one as it was.
void print_and_commit(std::string_view text, std::initializer_list<std::optional<io::OutputFile>*> outputs);

}  // namespace skua::cli
