#include "editor/service/preview.h"

#include <unistd.h>

namespace stickmap::editor {
namespace {

Json request_with(const char* command, Json members) {
  members["command"] = command;
  return members;
}

}  // namespace

bool is_from(const HolderStatus& holder, const Path& file) {
  // The editor's own hold has no origin, so that no save is forwarded to it.
  if (!holder.origin) return holder.holder == "run" && file == user_profiles() / (holder.name + ".toml");
  std::error_code missing;
  return *holder.origin == file || std::filesystem::equivalent(*holder.origin, file, missing);
}

Preview::Preview(Document& document, Session& session) : document_(document), session_(session) {
  pace_.setSingleShot(true);
  pace_.callOnTimeout([this] { update(); });
  document.opened.listen(this, [this] { take_back(); });
  document.analyzed.listen(this, [this] { schedule(); });
  session.changed.listen(this, [this] { schedule(); });
}

Preview::~Preview() {
  take_back();
  session_.finish_asking();
}

void Preview::schedule() {
  constexpr int kPaceMs = 25;
  if (!pace_.isActive()) pace_.start(kPaceMs);
}

bool Preview::is_on() const {
  return is_holding_ || std::ranges::any_of(session_.status().holders, [&](const HolderStatus& holder) {
           return holder.is_active() && (is_from(holder, document_.path()) || is_from(holder, document_.opened_as()));
         });
}

void Preview::switch_on() {
  const Path& file = is_present(document_.path()) ? document_.path() : document_.opened_as();
  const ProfileFile saved = ProfileFile::at(file, document_.places());
  saved.parse();
  holders_.clear();
  session_.ask(request_with("use", saved.as_text()));
}

std::vector<std::string> Preview::reloadable_holders() const {
  std::vector<std::string> kinds;
  for (const HolderStatus& holder : session_.status().holders)
    if (holder.client_file && holder.uid == getuid() && is_from(holder, document_.path()))
      kinds.push_back(holder.holder + *holder.origin);
  return kinds;
}

// The service reads a shipped profile by itself, so a change to one goes on top of it.
const HolderStatus* Preview::holder_of_original() const {
  if (session_.status().off) return nullptr;
  const HolderStatus* newest = nullptr;
  for (const HolderStatus& holder : session_.status().holders)
    if ((is_holding_ || holder.is_active()) && is_from(holder, document_.opened_as())) newest = &holder;
  return newest;
}

void Preview::update() {
  if (!session_.is_connected()) is_holding_ = false;
  const std::vector<std::string> holders = reloadable_holders();
  // One that has just come has the saved text.
  if (holders != holders_ && !is_holding_) sent_.reset();
  holders_ = holders;
  const bool differs = document_.is_modified() || document_.path() != document_.opened_as();
  const HolderStatus* original = holders.empty() && differs ? holder_of_original() : nullptr;
  if (is_holding_ && original == nullptr) take_back();

  const Analysis& analysis = document_.analysis();
  const bool has_news = sent_ ? sent_->text != analysis.file.text : differs;
  if (!analysis.profile || !has_news || (holders.empty() && original == nullptr)) return;
  sent_ = analysis.file;
  is_holding_ = original != nullptr;
  Json request = sent_->as_save();
  if (is_holding_) {
    request.erase("origin");
    request.update({{"name", sent_->name()}, {"hold", "run"}});
    if (original->player) request["player"] = *original->player;
  }
  session_.ask(request_with(is_holding_ ? "use" : "reload", request));
}

void Preview::follow_save() {
  // It may have come before the change was sent.
  if (!sent_ && !holders_.empty()) sent_ = ProfileFile{document_.path()};
  const HolderStatus* original = reloadable_holders().empty() ? holder_of_original() : nullptr;
  if (original == nullptr || original->holder != "use" || !document_.analysis().profile) return schedule();
  Json request = request_with("use", document_.analysis().file.as_text());
  if (original->player) request["player"] = *original->player;
  session_.ask(request);
}

void Preview::take_back() {
  const std::optional<ProfileFile> sent = std::exchange(sent_, std::nullopt);
  if (is_holding_) {
    is_holding_ = false;
    return session_.ask({{"command", "release"}});
  }
  if (!sent) return;
  try {
    const ProfileFile saved = ProfileFile::at(sent->path, document_.places());
    if (saved.text != sent->text) session_.ask(request_with("reload", saved.as_save()));
  } catch (const Failure&) {
    // With its file gone, the profile stays as it is, as after any broken save.
  }
}

}  // namespace stickmap::editor
