#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace stickmap {

// An optional immutable value that is cheap to copy and compares by content. Layers and players inherit
// bindings through it, so a profile's memory stays in proportion to its text.
template <typename Value>
class Shared {
 public:
  Shared() = default;
  explicit Shared(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

  // Owns nothing, so `value` must outlive every copy.
  static Shared borrowed(const Value& value) {
    Shared shared;
    shared.value_ = {std::shared_ptr<void>(), &value};
    return shared;
  }

  explicit operator bool() const { return value_ != nullptr; }
  const Value* get() const { return value_.get(); }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }
  Value copy() const { return value_ ? *value_ : Value{}; }

  bool operator==(const Shared& other) const {
    return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
  }

 private:
  std::shared_ptr<const Value> value_;
};

// An immutable list that is as cheap to copy.
template <typename Value>
class SharedList {
 public:
  SharedList() = default;
  SharedList(std::initializer_list<Value> values) : SharedList(std::vector<Value>(values)) {}
  explicit SharedList(std::vector<Value> values) {
    if (!values.empty()) values_ = Shared(std::move(values));
  }

  bool empty() const { return !values_; }
  std::size_t size() const { return empty() ? 0 : values_->size(); }
  const Value* begin() const { return empty() ? nullptr : values_->data(); }
  const Value* end() const { return begin() + size(); }
  const Shared<std::vector<Value>>& storage() const { return values_; }

  bool operator==(const SharedList&) const = default;

 private:
  Shared<std::vector<Value>> values_;
};

}  // namespace stickmap
