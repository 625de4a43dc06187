// toml++, configured the same way in every file that uses it.
#pragma once

#define TOML_HEADER_ONLY 1
#define TOML_MAX_NESTED_VALUES 32  // limits::nesting

// A malformed file can break the parser's assertions, although it goes on to report the syntax error. They
// must neither abort nor, as they would under NDEBUG, become assumptions for the optimiser.
#define TOML_ASSERT(condition) static_cast<void>(0)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
