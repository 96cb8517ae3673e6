#include "cli/connection.h"
#include "cli/profile_source.h"
#include "cli/terminal.h"
#include "config/explain.h"
#include "profile/needs.h"

namespace stickmap::cli {
namespace {

Json as_json(const std::vector<ExplainedSection>& sections) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json list = Json::array();
  for (const ExplainedSection& section : sections) {
    Json controls = Json::array();
    for (const auto& [control, does, label] : section.lines)
      controls.push_back({{"control", control}, {"label", or_null(label)}, {"does", does}});
    list.push_back({{"player", section.player ? Json(*section.player + 1) : Json()},
                    {"layer", or_null(section.layer)},
                    {"controls", controls}});
  }
  return list;
}

// One long cell must not push every other line aside.
std::size_t column_width(const std::vector<ExplainedSection>& sections, std::string Explanation::*column) {
  constexpr std::size_t kWidest = 32;
  std::size_t width = 0;
  for (const ExplainedSection& section : sections)
    for (const Explanation& line : section.lines) width = std::max(width, characters(line.*column).size());
  return std::min(width, kWidest);
}

void show_table(const std::vector<ExplainedSection>& sections) {
  const std::size_t controls = column_width(sections, &Explanation::control);
  const std::size_t labels = column_width(sections, &Explanation::label);
  for (const ExplainedSection& section : sections) {
    if (section.lines.empty()) continue;
    say("");
    if (!section.title().empty()) say(printable(section.title()), Tone::strong);
    for (const auto& [control, does, label] : section.lines) {
      const std::string label_cell = labels > 0 ? fmt::format("{:<{}}  ", label, labels) : "";
      say(printable(fmt::format("  {:<{}}  {}{}", control, controls, label_cell, does)));
    }
  }
}

}  // namespace

int show(const Arguments& arguments) {
  const ProfileFile file = ProfileFile::find(arguments.profile, arguments.places);
  const Profile profile = file.parse();
  if (arguments.json) {
    print_json(as_json(explain(profile)));
    return 0;
  }
  say(printable(profile.description.empty() ? file.name() : file.name() + ": " + profile.description), Tone::strong);
  say("It " + summary(needs_of(profile)) + ".");
  show_table(explain(profile));
  return 0;
}

}  // namespace stickmap::cli
