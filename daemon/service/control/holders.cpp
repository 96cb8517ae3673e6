#include "service/control/holders.h"

#include <algorithm>
#include "core/limits.h"
#include "core/text.h"
#include "profile/needs.h"
#include "service/log.h"

namespace stickmap {

void Holder::load(std::string new_text, std::vector<Override> new_overrides) {
  profile = std::make_shared<const Profile>(parse_profile(new_text, origin.empty() ? name : origin, new_overrides));
  text = std::move(new_text);
  overrides = std::move(new_overrides);
  if (overrides.empty()) overridden_by.clear();
  summary = stickmap::summary(needs_of(*profile));
}

void Holder::set(Override change, uid_t by) {
  change.path = fold_name(change.path);
  std::vector<Override> changes = overrides;
  std::erase_if(
      changes, [&](const Override& old) { return old.path == change.path || old.path.starts_with(change.path + "."); });
  changes.push_back(std::move(change));
  std::size_t size = 0;
  for (const auto& [path, value] : changes) size += path.size() + value.size();
  if (size > kMaxProfileBytes)
    throw Failure("the changes are larger than the limit of 256 KiB; put them in the profile's file");
  load(text, std::move(changes));
  overridden_by.insert(by);
}

bool Holder::reload(const std::function<std::string()>& read_save) {
  try {
    std::string saved = read_save();
    // An empty profile is valid, but an empty save is an editor halfway, or a full disk.
    if (saved.empty() && !text.empty()) throw Failure(printable(origin) + ": the file is empty");
    // The file is the new truth, so `set` changes end with it.
    if (saved != text) {
      load(std::move(saved));
      log("reloaded " + in_quotes(name));
    }
    broken_save.clear();
    return true;
  } catch (const Failure& failure) {
    if (std::exchange(broken_save, failure.what()) != failure.what())
      log("kept the last good " + in_quotes(name) + ":\n" + broken_save);
    return false;
  }
}

Holders::Change Holders::add(Holder holder) {
  const auto stands_in_for = [&](const Holder& old) {
    if (holder.client != 0) return old.client == holder.client;
    return old.kind == holder.kind && (!holder.player || old.player == holder.player);
  };
  Change change{.added = ++last_id_, .suspended_by = suspended_by_};
  std::ranges::copy_if(holders_, std::back_inserter(change.replaced), stands_in_for);
  remove_if(stands_in_for);
  holder.id = change.added;
  if (holder.kind == HoldKind::by_default) {
    holders_.push_front(std::move(holder));
  } else {
    holders_.push_back(std::move(holder));
    suspended_by_.reset();
  }
  return change;
}

void Holders::undo(Change change) {
  // A later change has the last word.
  if (holders_.remove_if([&](const Holder& holder) { return holder.id == change.added; }) == 0) return;
  if (change.added == last_id_ && !suspended_by_) suspended_by_ = change.suspended_by;
  const auto age = [](const Holder& holder) { return holder.kind == HoldKind::by_default ? 0 : holder.id; };
  holders_.merge(change.replaced, [&](const Holder& one, const Holder& other) { return age(one) < age(other); });
}

void Holders::remove_if(const std::function<bool(const Holder&)>& ends) { holders_.remove_if(ends); }

void Holders::switch_off(uid_t by) {
  remove_if([](const Holder& holder) { return holder.kind == HoldKind::use; });
  suspended_by_ = by;
}

void Holders::lift_suspension_by(uid_t uid) {
  if (suspended_by_ == uid) suspended_by_.reset();
}

Holder* Holders::active(int player) {
  const auto covers = [&](const Holder& holder) { return holder.player.value_or(player) == player; };
  const bool running = std::ranges::any_of(
      holders_, [&](const Holder& holder) { return holder.kind == HoldKind::run && covers(holder); });
  const auto newest = std::find_if(holders_.rbegin(), holders_.rend(), [&](const Holder& holder) {
    return covers(holder) && !(running && holder.kind == HoldKind::watch);
  });
  return suspended() || newest == holders_.rend() ? nullptr : &*newest;
}

}  // namespace stickmap
