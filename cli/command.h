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

/// Throws if an output would overwrite the input or another output.
void check_outputs(const std::string& input, std::initializer_list<std::optional<std::string>> outputs);

/// Prints a result and commits its output files. If a write fails, no file is replaced.
void print_and_commit(std::string_view text, std::initializer_list<std::optional<io::OutputFile>*> outputs);

}  // namespace skua::cli
