#pragma once

#include <optional>
#include <string>
#include <vector>

#include "system/places.h"

namespace stickmap::cli {

// What was typed. Each command reads the members that it declares in main.cpp.
struct Arguments {
  Places places;
  bool json = false;
  bool force = false;
  // As typed: from 1.
  std::optional<int> player;
  std::optional<int> pad;
  std::vector<int> players;

  std::string profile;
  std::vector<std::string> profiles;
  std::vector<std::string> recordings;
  std::vector<std::string> command;
  std::vector<std::string> changes;
  std::string name;
  std::string file;
  std::string output;
  std::string targets;
  std::string motion;
  std::string path;
  std::string value;
  std::string strong;
  std::string weak;
  std::string length;
  bool layout = false;
  bool reset = false;
  bool save = false;
  bool as_text = false;
  bool markdown = false;
  bool names_only = false;

  Existing existing() const { return force ? Existing::replace : Existing::keep; }
};

// For arguments that are wrong in a way that the parser cannot see.
struct WrongUsage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Each returns the exit status, or throws Failure.
int status(const Arguments& arguments);
int use(const Arguments& arguments);
int off(const Arguments& arguments);
int run(const Arguments& arguments);
int watch(const Arguments& arguments);
int get(const Arguments& arguments);
int set(const Arguments& arguments);
int monitor(const Arguments& arguments);
int swap(const Arguments& arguments);
int rumble(const Arguments& arguments);
int shake(const Arguments& arguments);
int record(const Arguments& arguments);
int calibrate(const Arguments& arguments);
int new_profile(const Arguments& arguments);
int edit(const Arguments& arguments);
int profiles(const Arguments& arguments);
int show(const Arguments& arguments);
int check(const Arguments& arguments);
int replay(const Arguments& arguments);
int plot(const Arguments& arguments);
int import_profile(const Arguments& arguments);
int doctor(const Arguments& arguments);
int schema(const Arguments& arguments);

}  // namespace stickmap::cli
