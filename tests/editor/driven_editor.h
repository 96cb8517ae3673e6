#pragma once

#include "core/text.h"
#include "desktop/x11_desktop.h"

namespace stickmap::test {

// The editor on a desktop, worked by real clicks and keys.
class DrivenEditor {
 public:
  // `command` ends in probed-editor and its arguments.
  DrivenEditor(X11Desktop& desktop, const std::string& command) : process(desktop.start(command)), desktop_(desktop) {
    if (!eventually([&] { return !ask("where profiles").empty(); }, 4 * kPatience))
      throw Failure("the editor did not start: " + process.output());
  }

  std::string ask(const std::string& question) {
    const std::size_t from = process.output().size();
    process.type(question + "\n");
    // Longer than the usual patience, for its start on an emulated machine.
    if (!eventually([&] { return process.says(">>\n"); }, 3 * kPatience))
      throw Failure("the editor does not answer: " + process.output());
    const std::size_t begin = process.output().find("<<", from) + 2;
    return process.output().substr(begin, process.output().find(">>\n", begin) - begin);
  }

  bool shows(const std::string& widget) {
    return eventually([&] { return !ask("where " + widget).empty(); });
  }
  bool says(const std::string& widget, const std::string& text) {
    return eventually([&] { return ask("says " + widget).find(text) != std::string::npos; });
  }
  bool listens() {
    return eventually([&] { return ask("listens") == "yes"; });
  }

  // As "x y".
  std::string place_of(const std::string& widget) {
    if (!shows(widget)) throw Failure("the editor does not show " + widget);
    return ask("where " + widget);
  }

  void xdotool(const std::string& arguments) {
    if (const Result result = desktop_.run("xdotool " + arguments); result.status != 0) throw Failure(result.output);
  }
  void click(const std::string& widget) { xdotool("mousemove " + place_of(widget) + " click 1"); }
  void key(const std::string& keys) { xdotool("key " + keys); }

  Process& process;

 private:
  X11Desktop& desktop_;
};

}  // namespace stickmap::test
