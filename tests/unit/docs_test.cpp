#include <gtest/gtest.h>

#include "config/explain.h"
#include "config/profile_file.h"
#include "config/schema.h"
#include "config/service_config.h"
#include "protocol/request.h"
#include "support/doc_examples.h"
#include "support/process.h"
#include "system/places.h"

namespace stickmap::test {
namespace {

std::vector<Example> examples_in_docs() {
  std::vector<Path> pages = list_folder(source_folder() / "docs");
  pages.push_back(source_folder() / "README.md");
  std::vector<Example> examples;
  for (const Path& page : pages)
    if (page.extension() == ".md") std::ranges::copy(examples_in(page), std::back_inserter(examples));
  return examples;
}

// With --help in front, the command and its options are checked and nothing is done.
void expect_known_command(std::string_view line) {
  const auto typed = words(line.substr(0, line.find(" -- ")));
  if (typed.size() < 2 || typed[0] != "stickmap") return;
  const Result help = shell("stickmap " + std::string(typed[1]) + " --help");
  EXPECT_NE(help.output.find("Usage: stickmap " + std::string(typed[1])), std::string::npos) << line;
  for (const std::string_view word : typed)
    EXPECT_TRUE(!word.starts_with("--") || help.output.find(word) != std::string::npos) << line;
}

// "$ COMMAND" lines are run in docs/examples, and must print what follows them.
void expect_transcript(const std::string& text) {
  std::string script = "cd '" + (source_folder() / "docs/examples").string() + "'\n";
  std::string expected;
  for (const std::string_view line : split(trim(text), '\n'))
    (line.starts_with("$ ") ? script : expected).append(line.substr(line.starts_with("$ ") ? 2 : 0)).append("\n");
  EXPECT_EQ(shell(script).output, expected);
}

TEST(Docs, EveryExampleWorks) {
  const auto examples = examples_in_docs();
  EXPECT_GT(examples.size(), 30);
  for (const auto& [page, language, text] : examples) {
    SCOPED_TRACE(page.string() + "\n" + text);
    if (language == "toml" && text.starts_with("# /etc/stickmap/stickmap.toml")) {
      parse_service_config(text, "example");
    } else if (language == "toml") {
      EXPECT_TRUE(check_profile(as_a_users_file(text)).warnings.empty());
    } else if (language == "json") {
      for (const std::string_view line : split(trim(text), '\n')) {
        if (line.starts_with("{\"ms\"")) {
          parse_timed_targets(line);
        } else {
          parse_request(line);
        }
      }
    } else if (language == "sh") {
      for (const std::string_view line : split(text, '\n')) expect_known_command(line);
    } else if (language == "console") {
      expect_transcript(text);
    } else {
      EXPECT_EQ(language, "text") << "pictures are `text`; anything else must be checked here";
    }
  }
}

TEST(Docs, NoRecipeIsLongerThan25Lines) {
  const auto recipes = examples_in(source_folder() / "docs/recipes.md");
  EXPECT_GE(recipes.size(), 8);
  for (const Example& example : recipes) EXPECT_LE(std::ranges::count(example.text, '\n'), 25) << example.text;
}

TEST(Docs, GeneratedFilesAreCurrent) {
  EXPECT_EQ(text_of(source_folder() / "docs/settings.md"), settings_reference())
      << "run: stickmap schema --markdown >docs/settings.md";
  EXPECT_EQ(text_of(source_folder() / "docs/profile.schema.json"), profile_json_schema())
      << "run: stickmap schema >docs/profile.schema.json";
  const Result plot = shell("cd '" + source_folder().string() +
                            "/docs/examples' && stickmap plot wedges.toml push.evemu -o /dev/stdout");
  EXPECT_EQ(text_of(source_folder() / "docs/wedges.svg"), plot.output);
}

TEST(Docs, EveryShippedProfileLoadsFitsTheSchemaAndIsListed) {
  const std::string library = text_of(source_folder() / "docs/library.md");
  const auto files = profiles_in(source_folder() / "profiles");
  EXPECT_GE(files.size(), 20);
  for (const Path& file : files) {
    const CheckedProfile checked = check_profile(read_profile_text(file, {file.parent_path()}));
    EXPECT_FALSE(checked.profile.description.empty()) << file;
    EXPECT_TRUE(checked.warnings.empty()) << file;
    const std::vector<Explanation> lines = explain(checked.profile).front().lines;
    for (const Explanation& line : lines)
      EXPECT_TRUE(!line.label.empty() || line.does.starts_with("rumble")) << file << " " << line.control;
    EXPECT_NE(library.find("`" + file.stem().string() + "`"), std::string::npos) << file;
  }
  const Result validation =
      shell("cd '" + source_folder().string() +
            "' && /usr/bin/python3 tests/unit/check_schema.py docs/profile.schema.json profiles/*.toml");
  EXPECT_EQ(validation.status, 0) << validation.output;
}

}  // namespace
}  // namespace stickmap::test
