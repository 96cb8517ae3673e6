#pragma once

#include "cli/commands.h"
#include "client/connection.h"

namespace stickmap::cli {

// A request, with the player and pad that were chosen on the command line.
Json request(std::string_view command, const Arguments& arguments, const Json& members = Json::object());

// Ends every latch, turbo and macro.
void let_go(Connection& service);

void print_json(const Json& json);

// Blocks these signals and makes them readable.
Fd catch_signals(std::initializer_list<int> signals);

}  // namespace stickmap::cli
