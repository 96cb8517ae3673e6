#include "hardware/hand.h"

namespace stickmap::test {

void put_sony_fingers(Bytes& bytes, std::size_t offset, const Touch& touch, int rows) {
  const auto packed = [&](const std::optional<Vec2>& finger) -> long {
    constexpr long kNoFinger = 0x80;
    if (!finger) return kNoFinger;
    return nearest((1 + finger->x) / 2 * 1919) << 8 | nearest((1 - finger->y) / 2 * (rows - 1)) << 20;
  };
  put(bytes, offset, 4, packed(touch.finger));
  put(bytes, offset + 4, 4, packed(touch.second_finger));
}

void put_valve_trackpads(Bytes& bytes, const Touch& touch) {
  constexpr std::uint8_t kRightClick = 1 << 2;
  constexpr std::uint8_t kLeftTouch = 1 << 3;
  constexpr std::uint8_t kRightTouch = 1 << 4;
  if (touch.click) bytes[10] |= kRightClick;
  if (touch.second_finger) bytes[10] |= kLeftTouch;
  if (touch.finger) bytes[10] |= kRightTouch;
  const Vec2 left = touch.second_finger.value_or(Vec2{}) * 32767;
  const Vec2 right = touch.finger.value_or(Vec2{}) * 32767;
  put_words(bytes, 16, {nearest(left.x), nearest(left.y), nearest(right.x), nearest(right.y)});
}

}  // namespace stickmap::test
