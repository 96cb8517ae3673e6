#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/replies.h"

namespace stickmap::overlay {

struct Note {
  enum class Mood : std::uint8_t { plain, good, bad };

  // A note takes the place of an earlier one on the same subject.
  std::string subject;
  std::string title;
  std::string detail;
  Mood mood = Mood::plain;
};

// What a player should hear of the change from one status to the next. Throws Json::exception if either is no status.
std::vector<Note> notes_between(const Status& before, const Status& after);

// The first line of an error, without the folders of the file that it names.
std::string short_error(std::string_view error);

}  // namespace stickmap::overlay
