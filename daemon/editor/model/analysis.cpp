#include "editor/model/analysis.h"

#include "config/edit_tree.h"

namespace stickmap::editor {

Analysis analyze(const Path& path, const std::string& text, const Places& places) {
  Analysis analysis{.file = {path, {.own = {path.string(), text}}}};
  try {
    analysis.lines = tree_of(analysis.file.text.own);
  } catch (const Failure&) {
    // The check below says the same, with its place.
    analysis.lines = nullptr;
  }
  try {
    analysis.file = ProfileFile::with_text(path, text, places);
    CheckedProfile checked = check_profile(analysis.file.text);
    analysis.profile = std::make_shared<const Profile>(std::move(checked.profile));
    analysis.warnings = std::move(checked.warnings);
  } catch (const ConfigError& error) {
    analysis.errors = error.problems();
    for (Diagnostic& problem : analysis.errors)
      if (!problem.place.file && error.file_name() != path.string())
        problem.place.file = std::make_shared<const std::string>(error.file_name());
  } catch (const Failure& failure) {
    analysis.errors = {{.message = failure.what()}};
  }
  return analysis;
}

}  // namespace stickmap::editor
