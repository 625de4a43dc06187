// Ordinary arguments for one function, and where each part of them lies, so that any can be spoilt.
#pragma once

#include <cstring>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "tests/calls/api.h"
#include "tests/support/draws.h"

namespace skua::test::calls {

/// A part of an argument.
struct Place {
  std::string path;
  std::byte* at = nullptr;
  std::size_t size = 0;
  int length_power = 0;
  bool is_passed_over = false;  ///< If it is not a number, the function goes on without it.

  template <typename Value>
  [[nodiscard]] Value get() const {
    Value value;
    std::memcpy(&value, at, sizeof value);
    return value;
  }

  template <typename Value>
  void set(Value value) const {
    std::memcpy(at, &value, sizeof value);
  }

  [[nodiscard]] double number() const { return size == sizeof(float) ? get<float>() : get<double>(); }
  void set_number(double value) const;
  [[nodiscard]] Vec3 vector() const;
  void set_vector(Vec3 value) const;
};

struct Places {
  std::vector<Place> numbers;   ///< Doubles and floats, alone or in vectors.
  std::vector<Place> vectors;   ///< Of doubles.
  std::vector<Place> wholes;    ///< Of 32 bits, that may take any value.
  std::vector<Place> choices;   ///< Enums, and the sizes of C structs.
  std::vector<Place> flags;     ///< Bools.
  std::vector<Place> counts;    ///< Of arrays; they may shrink but not grow.
  std::vector<Place> pointers;  ///< To arrays, and in C to structs.
  std::vector<Place> memories;  ///< Whole.
  std::vector<Place> outputs;   ///< The numbers of arrays and columns that the function writes.
};

/// What came of a call.
struct Outcome {
  bool has_status = false;
  bool is_invalid = false;
  std::vector<double> numbers;  ///< All that came out.
  std::string broken_promise;   ///< Empty if there is none.
};

class Scene {
 public:
  /// The arguments are likely to be valid, and may not be.
  Scene(const Function& function, uint64_t seed);
  Scene(const Scene&) = delete;

  [[nodiscard]] const Function& function() const { return function_; }
  [[nodiscard]] const Places& places() const { return places_; }
  [[nodiscard]] bool has_state() const;
  [[nodiscard]] std::string arguments_text() const;

  /// The grid that the function reads, if it does.
  [[nodiscard]] std::span<double> grid() { return writer_ != nullptr ? scratch_ : std::span<double>(); }

  /// Until mended: lends this many doubles too few.
  void stint_scratch(int32_t lack) { scratch_lack_ = lack; }

  /// Until mended: a function that only reads a memory or a grid finds it as it was left.
  void rest_writer() { is_writer_resting_ = true; }

  /// Until rewound: a memory or a grid was tampered with.
  void note_damage() { was_damaged_ = true; }
  [[nodiscard]] bool was_damaged() const { return was_damaged_; }

  /// Runs the writer, if there is one, and lends the scratch. Returns the address of each argument.
  void* const* prepare_arguments();

  Outcome call();

  /// Makes the present arguments and state those to go back to.
  void keep();

  /// Brings back the arguments, but leaves the caller's state as it is.
  void mend();

  /// Brings back both.
  void rewind();

 private:
  struct Block {
    std::vector<std::byte> bytes;  ///< Of just the size, so that a step past either end is caught.
    std::vector<std::byte> kept;
    bool is_state = false;
  };
  struct Site;

  std::byte* new_block(std::size_t size, bool is_state);
  std::byte* add_arguments(const Function& function);
  void draw(const Site& site);
  void draw_slot(const Slot& slot, Site site, std::byte* count);
  void draw_array(const Slot& slot, const Site& site, std::byte* count);
  void draw_column(const Site& site);
  void draw_vector(const Site& site);
  double draw_number(const Site& site, double usual);
  void lend_scratch(const Function& function, void* const* arguments);

  const Function& function_;
  const Function* writer_ = nullptr;
  Draws draws_;
  bool is_flat_ = false;
  int32_t item_count_ = 0;
  std::deque<Block> blocks_;
  std::map<std::string, std::byte*> shared_;
  Places places_;
  std::byte* arguments_ = nullptr;
  std::byte* writer_arguments_ = nullptr;
  /// One of each size that has been lent. Each lasts, since rewind() may bring back a pointer to it.
  std::map<int32_t, std::vector<double>> scratches_;
  std::span<double> scratch_;
  int32_t scratch_lack_ = 0;
  bool is_writer_resting_ = false;
  bool was_damaged_ = false;
};

}  // namespace skua::test::calls
