// What becomes of the user's files.
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>

#include "editor/editor_test.h"
#include "editor/model/shown_text.h"
#include "import/import.h"

namespace stickmap::test {
namespace {

class Files : public EditorTest {
 protected:
  void bind_south(int code) {
    click("south");
    press_keys({code});
  }

  // Looks at every bound control and every tab, and then saves a copy.
  void expect_to_survive_a_visit(const std::string& original) {
    open(original);
    const Json lines = window->document().lines();
    for (const auto& line : lines.items())
      if (button_named(line.key()) || stick_named(line.key())) choose({line.key()});
    for (const int tab : {1, 2, 0}) show_tab(tab);
    std::filesystem::remove(own("mine"));
    trigger("save");
    EXPECT_EQ(text_of(own("mine")), original);
    EXPECT_FALSE(window->document().history().can_undo());
  }

  void name_it(const QString& name, const QString& button) {
    find<QLineEdit>("Name").setText(name);
    click(button);
  }
};

TEST_F(Files, OpeningAndSavingAShippedOrOddProfileChangesNoByte) {
  for (const Path& file : profiles_in(source_folder() / "profiles")) expect_to_survive_a_visit(text_of(file));
  expect_to_survive_a_visit("\xef\xbb\xbfSouth\t=  'Z'  #\xc2\xa0é\r\nleft_stick={to='WASD',deadzone='25 %'}\n# end");
}

TEST_F(Files, OpeningAndSavingAnImportedProfileChangesNoByte) {
  SKIP_WITHOUT_CORPUS();
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_folder())) {
    const Path extension = entry.path().extension();
    if (extension != ".amgp" && extension != ".lyt" && extension != ".vdf") continue;
    std::string toml;
    try {
      toml = import_file(text_of(entry.path()), "file").toml;
    } catch (const Failure&) {
      continue;
    }
    expect_to_survive_a_visit(toml);
    ++count;
  }
  EXPECT_GT(count, 10);
  RecordProperty("profiles", count);
}

TEST_F(Files, TypingKeepsTheOtherLinesBytesAndUndoCoversBothViews) {
  const std::string original = "\xef\xbb\xbf#\xc2\xa0one\r\nsouth = 'z'\r\n";
  open(original);
  bind_south(KEY_X);
  show_tab(editor::Workspace::kText);
  auto& box = find<QPlainTextEdit>("text");
  box.moveCursor(QTextCursor::End);
  box.insertPlainText("east = \"spcae\"\n");
  EXPECT_EQ(text(), "\xef\xbb\xbf#\xc2\xa0one\r\nsouth = \"x\"\r\neast = \"spcae\"\r\n");
  EXPECT_THAT(find<QListWidget>("problems").item(0)->text().toStdString(), HasSubstr("line 3"));
  trigger("undo");
  trigger("undo");
  EXPECT_EQ(text(), original);
  EXPECT_THAT(box.toPlainText().toStdString(), testing::EndsWith("south = 'z'\n"));
  trigger("redo");
  EXPECT_THAT(box.toPlainText().toStdString(), testing::EndsWith("south = \"x\"\n"));
}

TEST(ShownText, OnlyTheTypedLinesChange) {
  const std::string text = "a\xff\r\nb\nc\r\n";
  const QString shown = editor::shown_text(text);
  EXPECT_EQ(editor::text_after_typing(text, QString(shown).replace("b", "B\nD")), "a\xff\r\nB\r\nD\nc\r\n");
  EXPECT_EQ(editor::text_after_typing(text, QString(shown).remove("b\n")), "a\xff\r\nc\r\n");
  EXPECT_EQ(editor::text_after_typing(text, ""), "");
}

TEST_F(Files, AChangeOnDiskIsPickedUpButNeverOverUnsavedWork) {
  open("south = 'a'\n");
  write_file(own("mine"), "south = 'b'\n", Existing::replace);
  ASSERT_TRUE(soon([&] { return text() == "south = 'b'\n"; }));
  bind_south(KEY_C);
  write_file(own("mine"), "south = 'd'\n", Existing::replace);
  ASSERT_TRUE(soon([] { return find_widget("Load the file") != nullptr; }));
  EXPECT_EQ(text(), "south = \"c\"\n");
  answering([&] { trigger("save"); }, [&] { click("Cancel"); });
  EXPECT_EQ(text_of(own("mine")), "south = 'd'\n");
  click("Load the file");
  EXPECT_EQ(text(), "south = 'd'\n");
  trigger("undo");
  trigger("save");
  EXPECT_EQ(text_of(own("mine")), "south = \"c\"\n");
}

TEST_F(Files, ClosingWithUnsavedChangesAsks) {
  open("south = 'a'\n");
  bind_south(KEY_B);
  answering([&] { EXPECT_FALSE(window->close()); }, [&] { click("Cancel"); });
  EXPECT_EQ(text_of(own("mine")), "south = 'a'\n");
  answering([&] { EXPECT_TRUE(window->close()); }, [&] { click("Save"); });
  EXPECT_EQ(text_of(own("mine")), "south = \"b\"\n");
}

TEST_F(Files, AShippedProfileIsExtendedAndNeverWritten) {
  const Path shipped = shipped_profiles() / "shmup.toml";
  const std::string original = text_of(shipped);
  open_file(shipped);
  bind_south(KEY_Q);
  EXPECT_FALSE(is_present(own("shmup")));
  trigger("save");
  EXPECT_THAT(text_of(own("shmup")), testing::AllOf(HasSubstr("extends = \"shmup\"\n"), HasSubstr("\"q\"")));

  const std::string mine = text_of(own("shmup"));
  open_file(shipped);
  bind_south(KEY_W);
  EXPECT_THAT(find("refusal").accessibleDescription().toStdString(), HasSubstr("has taken the place"));
  trigger("save");
  EXPECT_EQ(text_of(own("shmup")), mine);
  EXPECT_EQ(text_of(shipped), original);
}

TEST_F(Files, DuplicateRenameAndTrashOverwriteNothing) {
  open("south = 'a'\n");
  answering([&] { trigger("duplicate"); }, [&] { name_it("José", "OK"); });
  EXPECT_EQ(text_of(own("José")), "south = 'a'\n");
  answering([&] { trigger("rename"); },
            [&] {
              name_it("MINE", "OK");
              EXPECT_THAT(find<QLabel>("problem").text().toStdString(), HasSubstr("already"));
              name_it("other", "OK");
            });
  EXPECT_THAT(profiles_in(user_profiles()), testing::ElementsAre(own("mine"), own("other")));
  answering([&] { trigger("move to the trash"); }, [&] { click("Move to the trash"); });
  EXPECT_THAT(profiles_in(user_profiles()), testing::ElementsAre(own("mine")));
  EXPECT_EQ(text_of(scratch.folder / "data/Trash/files/other.toml"), "south = 'a'\n");
}

TEST_F(Files, ADroppedFileIsImportedWithItsLossesShown) {
  open_file({});
  const Path file = scratch.write("old game.lyt", "Joystick 1 {\n\tButton 1: key 52\n\tButton 2: key 124\n}\n");
  QMimeData dropped;
  dropped.setUrls({QUrl::fromLocalFile(file.c_str())});
  const auto drop = [&] {
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent event({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(&*window, &enter);
    QApplication::sendEvent(&*window, &event);
  };
  answering(drop, [&] {
    EXPECT_THAT(find<QPlainTextEdit>("losses").toPlainText().toStdString(), HasSubstr("power is never sent"));
    click("Import");
  });
  EXPECT_EQ(window->document().path(), own("old game"));
  EXPECT_THAT(text(), HasSubstr("\"z\""));
}

TEST_F(Files, WithoutAServiceTheBannerSaysHowToStartIt) {
  open("");
  ASSERT_TRUE(soon([] { return find_widget("doctor/Copy the command") != nullptr; }));
  EXPECT_THAT(find("doctor").accessibleDescription().toStdString(), HasSubstr("sudo systemctl start stickmap"));
}

TEST_F(Files, ALongTextIsReadInTheBackgroundAndTheLastChangeWins) {
  open("# " + std::string(100'000, 'x') + "\nsouth = 'a'\n");
  for (const int code : {KEY_B, KEY_C}) bind_south(code);
  EXPECT_TRUE(soon([&] { return find("south").accessibleName() == "South: C"; }));
}

}  // namespace
}  // namespace stickmap::test
