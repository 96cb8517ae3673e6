#pragma once

#include <functional>

#include "editor/model/fields.h"

namespace stickmap::editor {

enum class Origin : std::uint8_t { own, inherited, by_default };

struct Shown {
  Json value;
  Origin origin = Origin::by_default;
};

// One table of settings, as a form shows and changes it.
class Sheet {
 public:
  explicit Sheet(FormOf form) : form_(form) {}
  virtual ~Sheet() = default;

  FormOf form() const { return form_; }
  virtual Shown get(const Field& field) const = 0;
  // Null takes the setting out.
  virtual void set(const Field& field, const Json& value) = 0;

 protected:
  // With "z" spelled out as { to = "z" }.
  Json as_table(const Json& value) const;
  // The other way.
  Json in_short(const Json& table) const;
  // Also takes out what cannot stand beside the new value, such as a macro beside `to`.
  Json with_setting(Json table, const std::string& name, const Json& value) const;

 private:
  FormOf form_;
};

// A table within a setting, such as the action of a `hold` or one entry of a menu.
class PartSheet : public Sheet {
 public:
  PartSheet(FormOf form, std::function<Json()> read, std::function<void(const Json&)> write)
      : Sheet(form), read_(std::move(read)), write_(std::move(write)) {}

  Shown get(const Field& field) const override;
  void set(const Field& field, const Json& value) override;

 private:
  std::function<Json()> read_;
  std::function<void(const Json&)> write_;
};

}  // namespace stickmap::editor
