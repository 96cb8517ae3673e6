// Runs at build time: writes SDL's built-in mappings as a string literal, so that the service need not link SDL.
#include <SDL.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

namespace {

// SDL loads a row that goes by Nintendo's labels or one that goes by position, never both.
bool add_rows(std::vector<std::string>& rows, const char* use_labels) {
  SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, use_labels, SDL_HINT_OVERRIDE);
  // The builder's own mappings must not get in.
  for (const char* hint : {SDL_HINT_GAMECONTROLLERCONFIG, SDL_HINT_GAMECONTROLLERCONFIG_FILE})
    SDL_SetHintWithPriority(hint, "", SDL_HINT_OVERRIDE);
  if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) return false;
  for (int i = 0; i < SDL_GameControllerNumMappings(); ++i) {
    char* row = SDL_GameControllerMappingForIndex(i);
    if (row != nullptr && std::ranges::find(rows, row) == rows.end()) rows.emplace_back(row);
    SDL_free(row);
  }
  SDL_Quit();
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> rows;
  if (argc != 2 || !add_rows(rows, "1") || !add_rows(rows, "0")) {
    std::cerr << "cannot export SDL's mappings: " << SDL_GetError() << '\n';
    return 1;
  }
  std::ofstream out(argv[1]);
  for (const std::string& row : rows) out << std::quoted(row) << " \"\\n\"\n";
  out << "\"\"" << std::endl;
  return out ? 0 : 1;
}
