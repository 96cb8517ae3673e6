#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace stickmap {

// A set of small enum values. Unlike std::bitset it is constexpr, ordered and quick to walk.
template <typename Flag, std::size_t Size>
class FlagSet {
 public:
  constexpr FlagSet() = default;
  constexpr FlagSet(std::initializer_list<Flag> flags) {
    for (const Flag flag : flags) set(flag);
  }

  static constexpr FlagSet range(Flag first, std::size_t count) {
    FlagSet result;
    for (std::size_t i = 0; i < count; ++i) result.set(static_cast<Flag>(static_cast<std::size_t>(first) + i));
    return result;
  }

  constexpr bool has(Flag flag) const { return bits(flag, 1) != 0; }
  constexpr void set(Flag flag) { add_bits(flag, 1); }
  constexpr void reset(Flag flag) { words_[word_of(flag)] &= ~(std::uint64_t{1} << bit_of(flag)); }
  constexpr void set(Flag flag, bool on) { on ? set(flag) : reset(flag); }

  // A run of neighboring flags as an integer. The run must not straddle a multiple of 64.
  constexpr std::uint32_t bits(Flag first, unsigned count) const {
    return static_cast<std::uint32_t>((words_[word_of(first)] >> bit_of(first)) & ((std::uint64_t{1} << count) - 1));
  }
  constexpr void add_bits(Flag first, std::uint32_t run) {
    words_[word_of(first)] |= std::uint64_t{run} << bit_of(first);
  }

  constexpr bool any() const {
    std::uint64_t all = 0;
    each_word([&](std::size_t i) { all |= words_[i]; });
    return all != 0;
  }
  constexpr bool none() const { return !any(); }
  constexpr bool contains(const FlagSet& other) const { return (other - *this).none(); }
  constexpr bool meets(const FlagSet& other) const { return (*this & other).any(); }
  constexpr int count() const {
    int total = 0;
    each_word([&](std::size_t i) { total += std::popcount(words_[i]); });
    return total;
  }

  constexpr std::size_t count_below(Flag flag) const {
    int total = std::popcount(words_[word_of(flag)] & ((std::uint64_t{1} << bit_of(flag)) - 1));
    for (std::size_t i = 0; i < word_of(flag); ++i) total += std::popcount(words_[i]);
    return static_cast<std::size_t>(total);
  }
  // The set must not be empty.
  constexpr Flag first() const {
    std::size_t i = 0;
    while (i + 1 < kWords && words_[i] == 0) ++i;
    return static_cast<Flag>(i * 64 + static_cast<std::size_t>(std::countr_zero(words_[i])));
  }

  // Visits in ascending order.
  constexpr void for_each(auto visit) const {
    for (std::size_t i = 0; i < kWords; ++i)
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1)
        visit(static_cast<Flag>(i * 64 + static_cast<std::size_t>(std::countr_zero(word))));
  }

  constexpr FlagSet& operator|=(const FlagSet& other) {
    each_word([&](std::size_t i) { words_[i] |= other.words_[i]; });
    return *this;
  }
  constexpr FlagSet& operator&=(const FlagSet& other) {
    each_word([&](std::size_t i) { words_[i] &= other.words_[i]; });
    return *this;
  }
  constexpr FlagSet& operator-=(const FlagSet& other) {
    each_word([&](std::size_t i) { words_[i] &= ~other.words_[i]; });
    return *this;
  }
  // Called out of line, these would pass their sets through memory.
  [[gnu::always_inline]] friend constexpr FlagSet operator|(FlagSet left, const FlagSet& right) {
    return left |= right;
  }
  [[gnu::always_inline]] friend constexpr FlagSet operator&(FlagSet left, const FlagSet& right) {
    return left &= right;
  }
  [[gnu::always_inline]] friend constexpr FlagSet operator-(FlagSet left, const FlagSet& right) {
    return left -= right;
  }

  constexpr bool operator==(const FlagSet& other) const {
    std::uint64_t difference = 0;
    each_word([&](std::size_t i) { difference |= words_[i] ^ other.words_[i]; });
    return difference == 0;
  }
  constexpr bool operator<(const FlagSet& other) const { return words_ < other.words_; }

 private:
  static constexpr std::size_t kWords = (Size + 63) / 64;

  static constexpr std::size_t word_of(Flag flag) { return kWords > 1 ? static_cast<std::size_t>(flag) / 64 : 0; }
  static constexpr std::size_t bit_of(Flag flag) { return static_cast<std::size_t>(flag) % 64; }

  // -O2 would leave these short loops rolled.
  [[gnu::always_inline]] static constexpr void each_word(auto visit) {
#pragma GCC unroll 12
    for (std::size_t i = 0; i < kWords; ++i) visit(i);
  }

  std::array<std::uint64_t, kWords> words_{};
};

// The enum value `steps` places after `first`.
template <typename Enum>
constexpr Enum after(Enum first, auto steps) {
  return static_cast<Enum>(static_cast<int>(first) + static_cast<int>(steps));
}

template <typename Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

}  // namespace stickmap
