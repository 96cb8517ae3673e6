#include "cli/games/offers.h"

#include "cli/terminal.h"
#include "client/user_keyboard.h"

namespace stickmap::cli {
namespace {

// An empty file that says the offer has been made.
Path marker_of(const ProfileFile& shipped) {
  const Path state = environment("XDG_STATE_HOME");
  return (state.is_absolute() ? state : Path(environment("HOME")) / ".local/state") / "stickmap/offered" /
         shipped.name();
}

}  // namespace

Offers::Offers(Places places) : places_(std::move(places)), shipped_(Candidates::shipped(places_)) {
  shipped_.reload();
}

void Offers::consider(const Process& process) {
  const Candidate* candidate = shipped_.for_process(process);
  if (candidate == nullptr) return;
  const ProfileFile& shipped = candidate->file;
  if (!tried_.insert(shipped.name()).second || is_present(marker_of(shipped))) return;
  try {
    const bool is_replaced = find_profile(shipped.name(), profile_folders(places_)) != shipped.path;
    if (is_replaced) return;
    const auto question =
        questions_.ask(fmt::format("Play {} with your pad?", candidate->match.fitting_name(process)),
                       fmt::format("stickmap has a profile for it: {0}.\nTo take it later: stickmap new {1} --from {1}",
                                   shipped.parse().description, shipped.name()),
                       "Use it");
    if (!question) return;
    waiting_.emplace(*question, shipped);
    write_file(marker_of(shipped), "", Existing::replace);
  } catch (const Failure& failure) {
    complain(failure.what());
  }
}

void Offers::take_answers() {
  for (const std::uint32_t question : questions_.take_yeses())
    if (const auto offer = waiting_.extract(question)) accept(offer.mapped());
}

void Offers::accept(const ProfileFile& shipped) const {
  const Path path = user_profiles() / shipped.path.filename();
  try {
    write_file(path, with_user_keyboard(ProfileFile::with_text(path, text_that_extends(shipped), places_)),
               Existing::keep);
    say("Wrote " + path.string());
  } catch (const Failure& failure) {
    tell_player("cannot save the profile", failure.what());
  }
}

}  // namespace stickmap::cli
