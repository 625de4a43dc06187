// How values cross between C and C++. The generated glue lists the fields and calls these.
#pragma once

#include <skua/c/math.h>

#include <cstddef>
#include <cstring>
#include <type_traits>

namespace skua::c_detail {

/// For each C struct: its C++ twin, and a copy of its fields in either direction.
template <typename C>
struct Fields;

template <typename C>
concept Mirrored = requires {
  typename Fields<C>::Cpp;
};

/// Holds the generator's sums, which the other bindings rely on, against the compiler's.
template <typename C>
constexpr bool has_size(size_t with_wide_pointers, size_t with_narrow_pointers) {
  if (alignof(SkuaVec2) != sizeof(double)) return true;
  return sizeof(C) == (sizeof(void*) == 8 ? with_wide_pointers : with_narrow_pointers);
}

template <typename From, typename To>
void cross_over(const From& from, To& to) {
  if constexpr (std::is_array_v<From>) {
    for (size_t i = 0; i < std::extent_v<From>; ++i) cross_over(from[i], to[i]);
  } else if constexpr (Mirrored<From>) {
    Fields<From>::copy(from, to);
  } else if constexpr (Mirrored<To>) {
    Fields<To>::copy(from, to);
    if constexpr (requires { to.size; }) to.size = sizeof(To);
  } else if constexpr (std::is_pointer_v<From>) {
    to = reinterpret_cast<To>(from);
  } else {
    to = static_cast<To>(from);
  }
}

/// Padding comes out as zeros, so that results can be hashed and compared as bytes.
template <typename C>
C to_c(const auto& value) {
  C result{};
  cross_over(value, result);
  return result;
}

template <typename C>
auto to_cpp(const C& value) {
  typename Fields<C>::Cpp result;
  cross_over(value, result);
  return result;
}

/// Arrays and memories are not copied: the glue asserts that both languages lay them out alike.
template <typename C>
auto* in_place(C* items) {
  using Cpp = typename Fields<std::remove_const_t<C>>::Cpp;
  return reinterpret_cast<std::conditional_t<std::is_const_v<C>, const Cpp, Cpp>*>(items);
}

template <typename C>
C defaults() {
  return to_c<C>(typename Fields<C>::Cpp{});
}

/// Writes no more than the caller's own header knows of.
template <typename C>
void write_defaults(C* value, uint32_t size) {
  if (value == nullptr || size < sizeof(value->size)) return;
  C whole = defaults<C>();
  whole.size = size;
  std::memcpy(value, &whole, size < sizeof(C) ? size : sizeof(C));
}

template <typename C>
C refusal() {
  C result = defaults<C>();
  if constexpr (requires { result.status; }) result.status = SKUA_STATUS_INVALID;
  return result;
}

/// False for a struct that skipped its defaults function, or comes from a newer header than this library's.
template <typename C>
bool has_known_size(const C* given) {
  return given == nullptr ||
         (given->size > sizeof(given->size) && given->size <= sizeof(C) && given->size % alignof(C) == 0);
}

/// A struct from an older header is shorter; the fields that it lacks take their defaults.
template <typename C>
typename Fields<C>::Cpp grown(const C* given) {
  if (given == nullptr) return {};
  if (given->size == sizeof(C)) return to_cpp(*given);
  C whole = defaults<C>();
  std::memcpy(&whole, given, given->size);
  return to_cpp(whole);
}

inline bool is_array(const void* items, int32_t count) {
  return count == 0 || (count > 0 && items != nullptr);
}

bool all(auto... conditions) { return (conditions && ...); }

}  // namespace skua::c_detail
