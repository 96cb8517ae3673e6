#pragma once

#include <sys/types.h>

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "config/profile_file.h"
#include "profile/needs.h"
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

  ProfileText text;
  std::vector<Override> overrides;
  std::set<uid_t> overridden_by;
  std::shared_ptr<const Profile> profile;
  Needs needs;
  // Why the last save was not taken.
  std::string broken_save;
  std::uint64_t id = 0;
  GameWindow window;
  // The game lost the focus to a click of the pad's own, so the player may have nothing else to click back with.
  bool was_clicked_away = false;

  // Its game is in the background, so it keeps its devices but presses nothing.
  bool stands_aside() const { return !window.focused && profile->focus; }
  // The default profile is nobody's.
  bool belongs_to(std::optional<uid_t> user) const { return uid == user && kind != HoldKind::by_default; }
  // The one swap behind `use`, reload and `set`: on any error it throws, and nothing has changed.
  void load(ProfileText new_text, std::vector<Override> new_overrides = {});
  void set(Override change, uid_t by);
  // Keeps the last good profile if the save is broken, and says whether it was taken.
  bool reload(const std::function<ProfileText()>& read_save);
};

// The newest holder wins, except that `watch` never displaces `run`. When one ends, the one before returns.
class Holders {
 public:
  struct Group {
    // The oldest first.
    std::list<Holder> holders;
    // Who said `off`.
    std::optional<uid_t> suspended_by;
  };
  // What it takes to undo an `add`.
  struct Change {
    std::uint64_t added = 0;
    Group before;
  };

  // Replaces the holder that it stands in for, if there is one.
  Change add(Holder holder);
  void undo(Change change);
  // Also among those that are set aside. Says whether there was any.
  bool remove_if(const std::function<bool(const Holder&)>& ends);
  // Ends every `use`, and suspends the rest until the next holder comes.
  void switch_off(uid_t by);

  // A user's holders and their `off` wait apart while another has the seat. Their changes to others' profiles end.
  // Says whether they have any holder.
  bool set_aside(uid_t user);
  void bring_back(uid_t user);
  void forget(uid_t user) { away_.erase(user); }
  std::vector<uid_t> users_away() const;

  // Null if there is none.
  Holder* active(int player);
  // The active one, and for as long as each stands aside, the next beneath it.
  std::vector<Holder*> in_play(int player);
  // Also among those that are set aside. Null if the client holds none.
  Holder* held_by(std::uint64_t client);
  // Without those that are set aside.
  std::list<Holder>& all() { return here_.holders; }
  bool suspended() const { return here_.suspended_by.has_value(); }
  // These three count those that are set aside too.
  bool is_held_by(std::uint64_t client) const;
  bool has_a_game() const;
  bool are_none() const;

  const Group& here() const { return here_; }
  const std::map<uid_t, Group>& away() const { return away_; }
  void restore(Group here, std::map<uid_t, Group> away);

 private:
  void for_each(const std::function<void(const Holder&)>& visit) const;
  bool any_of(const std::function<bool(const Holder&)>& fits) const;
  void merge(std::list<Holder>& holders);

  Group here_;
  std::map<uid_t, Group> away_;
  std::uint64_t last_id_ = 0;
};

}  // namespace stickmap
