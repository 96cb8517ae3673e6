#pragma once

#include <sys/types.h>

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "config/profile_file.h"
#include "protocol/request.h"

namespace stickmap {

// Someone's reason for a profile to be active.
struct Holder {
  HoldKind kind = HoldKind::use;
  // Nothing for every player.
  std::optional<int> player;
  uid_t uid = 0;
  // The connection that it ends with, or 0.
  std::uint64_t client = 0;
  std::string name;
  // The file that the text came from. The service opens and watches it only if it found it itself.
  std::string origin;
  bool own_file = false;

  std::string text;
  std::vector<Override> overrides;
  std::set<uid_t> overridden_by;
  std::shared_ptr<const Profile> profile;
  std::string summary;
  // Why the last save was not taken.
  std::string broken_save;
  std::uint64_t id = 0;

  // The one swap behind `use`, reload and `set`: on any error it throws, and nothing has changed.
  void load(std::string new_text, std::vector<Override> new_overrides = {});
  void set(Override change, uid_t by);
  // Keeps the last good profile if the save is broken, and says whether it was taken.
  bool reload(const std::function<std::string()>& read_save);
};

// The newest holder wins, except that `watch` never displaces `run`. When one ends, the one before returns.
class Holders {
 public:
  // What it takes to undo an `add`.
  struct Change {
    std::uint64_t added = 0;
    std::list<Holder> replaced;
    std::optional<uid_t> suspended_by;
  };

  // Replaces the holder that it stands in for, if there is one.
  Change add(Holder holder);
  void undo(Change change);
  void remove_if(const std::function<bool(const Holder&)>& ends);
  // Ends every `use`, and suspends the rest until the next holder comes.
  void switch_off(uid_t by);
  void lift_suspension_by(uid_t uid);

  // Null if there is none.
  Holder* active(int player);
  std::list<Holder>& all() { return holders_; }
  bool suspended() const { return suspended_by_.has_value(); }

 private:
  std::list<Holder> holders_;
  std::optional<uid_t> suspended_by_;
  std::uint64_t last_id_ = 0;
};

}  // namespace stickmap
