#pragma once

#include <QListWidget>

#include "editor/model/document.h"
#include "editor/service/session.h"

namespace stickmap::editor {

// Every profile by its folder, with a mark on those that are on.
class ProfileList : public QListWidget {
 public:
  ProfileList(Document& document, Session& session, const std::function<void(const Path&)>& on_choice);

  void refresh();

 private:
  struct Row {
    QString text;
    // Empty for a heading.
    Path file;
    bool is_on = false;
    bool is_replaced = false;
    bool operator==(const Row&) const = default;
  };

  std::vector<Row> rows() const;
  void add(const Row& row);

  const Document& document_;
  const Session& session_;
  std::vector<Row> rows_;
  FileFollower folders_;
};

}  // namespace stickmap::editor
