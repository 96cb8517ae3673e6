#pragma once

#include "cli/commands.h"
#include "client/connection.h"

namespace stickmap::cli {

inline constexpr std::string_view kLacksOverlay =
    "no overlay is running, so the profile's on-screen keyboard, help or list of profiles will not open; install "
    "stickmap-desktop, and start stickmap-overlay or log in again";

// A request, with the player and pad that were chosen on the command line.
Json request(std::string_view command, const Arguments& arguments, const Json& members = Json::object());

// Ends every latch, turbo and macro.
void let_go(Connection& service);

void print_json(const Json& json);

// Blocks these signals and makes them readable.
Fd catch_signals(std::initializer_list<int> signals);

}  // namespace stickmap::cli
