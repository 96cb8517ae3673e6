#include "cli/connection.h"
#include "cli/profile_source.h"
#include "cli/terminal.h"
#include "client/candidates.h"
#include "profile/needs.h"

namespace stickmap::cli {
namespace {

Json as_json(const std::vector<Diagnostic>& found, const std::string& own_file) {
  Json list = Json::array();
  for (const auto& [place, message, hint] : found)
    list.push_back({{"file", place.file ? *place.file : own_file},
                    {"line", place.line},
                    {"column", place.column},
                    {"message", message},
                    {"hint", hint}});
  return list;
}

class Checker {
 public:
  explicit Checker(const Arguments& arguments) : arguments_(arguments) {}

  Json check(const std::string& profile) {
    Json result{
        {"profile", profile}, {"ok", true}, {"summary", ""}, {"errors", Json::array()}, {"warnings", Json::array()}};
    try {
      result.update(check_file(profile));
    } catch (const Failure& failure) {
      const auto* in_file = dynamic_cast<const ConfigError*>(&failure);
      result["ok"] = false;
      result["errors"] = in_file != nullptr ? as_json(in_file->problems(), in_file->file_name())
                                            : as_json({{.message = failure.what()}}, profile);
      if (!arguments_.json) complain(failure.what());
    }
    return result;
  }

 private:
  Json check_file(const std::string& profile) {
    const ProfileFile file = ProfileFile::find(profile, arguments_.places);
    CheckedProfile checked = check_profile(file.text);
    if (!checked.profile.match.empty())
      for (const Tie& tie : others().ties_of({file, Match(checked.profile.match)}))
        checked.warnings.push_back({.message = tie.message(), .hint = std::string(Tie::kHint)});
    const std::string warnings = report_of(checked.warnings, "warning", file.text.own.text, file.text.own.name);
    const std::string emits = summary(needs_of(checked.profile));
    if (!arguments_.json) {
      if (!warnings.empty()) say_to(stderr, warnings);
      say(printable(profile) + ": ok; " + emits);
    }
    return {{"summary", emits}, {"warnings", as_json(checked.warnings, file.text.own.name)}};
  }

  const Candidates& others() {
    if (!others_) others_.emplace(Candidates::own(arguments_.places)).reload();
    return *others_;
  }

  const Arguments& arguments_;
  std::optional<Candidates> others_;
};

}  // namespace

int check(const Arguments& arguments) {
  Checker checker(arguments);
  Json results = Json::array();
  for (const std::string& profile : arguments.profiles) results.push_back(checker.check(profile));
  if (arguments.json) print_json(results);
  return std::ranges::all_of(results, [](const Json& result) { return result["ok"] == true; }) ? 0 : 1;
}

}  // namespace stickmap::cli
