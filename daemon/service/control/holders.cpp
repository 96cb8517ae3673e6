#include "service/control/holders.h"

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "service/control/profile_memory.h"
#include "service/log.h"

namespace stickmap {
namespace {

std::size_t size_of(const std::vector<Override>& changes) {
  std::size_t size = 0;
  for (const auto& [path, value] : changes) size += path.size() + value.size();
  return size;
}

std::size_t size_of(const ProfileText& text) {
  std::size_t size = text.own.text.size();
  for (const SourceFile& parent : text.parents) size += parent.name.size() + parent.text.size();
  return size;
}

}  // namespace

void Holder::load(ProfileText new_text, std::vector<Override> new_overrides) {
  new_text.own.name = origin.empty() ? name : origin;
  profile = keep_within_limit(parse_profile(new_text, new_overrides), size_of(new_text) + size_of(new_overrides));
  text = std::move(new_text);
  overrides = std::move(new_overrides);
  if (overrides.empty()) overridden_by.clear();
  needs = needs_of(*profile);
}

void Holder::set(Override change, uid_t by) {
  change.path = fold_name(change.path);
  std::vector<Override> changes = overrides;
  std::erase_if(
      changes, [&](const Override& old) { return old.path == change.path || old.path.starts_with(change.path + "."); });
  changes.push_back(std::move(change));
  if (size_of(changes) > kMaxProfileBytes)
    throw Failure("the changes are larger than the limit of 256 KiB; put them in the profile's file");
  load(text, std::move(changes));
  overridden_by.insert(by);
}

bool Holder::reload(const std::function<ProfileText()>& read_save) {
  try {
    ProfileText saved = read_save();
    refuse_emptied_files(text, saved);
    // The file is the new truth, so `set` changes end with it.
    if (saved.own.text != text.own.text || saved.parents != text.parents) {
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
  Change change{.added = ++last_id_, .before = {.suspended_by = here_.suspended_by}};
  std::ranges::copy_if(all(), std::back_inserter(change.before.holders), stands_in_for);
  all().remove_if(stands_in_for);
  holder.id = change.added;
  if (holder.kind == HoldKind::by_default) {
    all().push_front(std::move(holder));
  } else {
    all().push_back(std::move(holder));
    here_.suspended_by.reset();
  }
  return change;
}

void Holders::undo(Change change) {
  // A later change has the last word.
  if (all().remove_if([&](const Holder& holder) { return holder.id == change.added; }) == 0) return;
  if (change.added == last_id_ && !suspended()) here_.suspended_by = change.before.suspended_by;
  merge(change.before.holders);
}

void Holders::merge(std::list<Holder>& holders) {
  const auto rank = [](const Holder& holder) { return holder.kind == HoldKind::by_default ? 0 : holder.id; };
  all().merge(holders, [&](const Holder& one, const Holder& other) { return rank(one) < rank(other); });
}

bool Holders::remove_if(const std::function<bool(const Holder&)>& ends) {
  std::size_t removed = all().remove_if(ends);
  for (auto& [user, group] : away_) removed += group.holders.remove_if(ends);
  return removed > 0;
}

void Holders::switch_off(uid_t by) {
  all().remove_if([](const Holder& holder) { return holder.kind == HoldKind::use; });
  here_.suspended_by = by;
}

bool Holders::set_aside(uid_t user) {
  Group& group = away_[user];
  const auto is_theirs = [&](const Holder& holder) { return holder.belongs_to(user); };
  std::ranges::copy_if(all(), std::back_inserter(group.holders), is_theirs);
  all().remove_if(is_theirs);
  if (here_.suspended_by == user) std::swap(here_.suspended_by, group.suspended_by);
  for (Holder& holder : all())
    if (holder.overridden_by.contains(user)) holder.load(holder.text);
  return !group.holders.empty();
}

void Holders::bring_back(uid_t user) {
  Group& group = away_[user];
  merge(group.holders);
  if (group.suspended_by) here_.suspended_by = group.suspended_by;
  away_.erase(user);
}

std::vector<uid_t> Holders::users_away() const {
  std::vector<uid_t> users;
  for (const auto& [user, group] : away_) users.push_back(user);
  return users;
}

Holder* Holders::active(int player) {
  const std::vector<Holder*> holders = in_play(player);
  return holders.empty() ? nullptr : holders.front();
}

std::vector<Holder*> Holders::in_play(int player) {
  std::vector<Holder*> found;
  if (suspended()) return found;
  const auto covers = [&](const Holder& holder) { return holder.player.value_or(player) == player; };
  const bool running =
      std::ranges::any_of(all(), [&](const Holder& holder) { return holder.kind == HoldKind::run && covers(holder); });
  for (Holder& holder : all()) {
    if (!covers(holder) || (running && holder.kind == HoldKind::watch)) continue;
    if (!holder.stands_aside()) found.clear();
    found.insert(found.begin(), &holder);
  }
  return found;
}

Holder* Holders::held_by(std::uint64_t client) {
  const auto in_group = [&](Group& group) {
    const auto found = std::ranges::find(group.holders, client, &Holder::client);
    return found != group.holders.end() ? &*found : nullptr;
  };
  for (auto& [user, group] : away_)
    if (Holder* holder = in_group(group)) return holder;
  return in_group(here_);
}

bool Holders::is_held_by(std::uint64_t client) const {
  return any_of([&](const Holder& holder) { return holder.client == client; });
}

bool Holders::has_a_game() const {
  return any_of([](const Holder& holder) { return holder.kind == HoldKind::run || holder.kind == HoldKind::watch; });
}

bool Holders::are_none() const {
  return !any_of([](const Holder& /*holder*/) { return true; });
}

void Holders::restore(Group here, std::map<uid_t, Group> away) {
  here_ = std::move(here);
  away_ = std::move(away);
  for_each([&](const Holder& holder) { last_id_ = std::max(last_id_, holder.id); });
}

void Holders::for_each(const std::function<void(const Holder&)>& visit) const {
  std::ranges::for_each(here_.holders, visit);
  for (const auto& [user, group] : away_) std::ranges::for_each(group.holders, visit);
}

bool Holders::any_of(const std::function<bool(const Holder&)>& fits) const {
  bool found = false;
  for_each([&](const Holder& holder) { found = found || fits(holder); });
  return found;
}

}  // namespace stickmap
