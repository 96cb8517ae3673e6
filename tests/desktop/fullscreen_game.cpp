// Stands in for a full-screen game: draws a still landscape with no dark pixel, and prints the input that reaches it.
//   X  opens a small window that far from the left instead
#include <SDL.h>

#include <cmath>
#include <cstdio>

namespace {

void draw_landscape(SDL_Window* window) {
  SDL_Surface* surface = SDL_GetWindowSurface(window);
  if (surface == nullptr) return;
  const auto fill = [&](SDL_Rect area, int red, int green, int blue) {
    SDL_FillRect(surface, &area, SDL_MapRGB(surface->format, red, green, blue));
  };
  const int width = surface->w;
  const int height = surface->h;
  for (int y = 0; y < height; ++y) fill({0, y, width, 1}, 70 + 170 * y / height, 140 + 100 * y / height, 240);
  for (int x = 0; x < width; ++x) {
    const double along = 1.0 * x / width;
    fill({x, static_cast<int>(height * (0.5 + 0.12 * std::sin(11 * along))), 1, height}, 120, 130, 190);
    fill({x, static_cast<int>(height * (0.72 + 0.06 * std::cos(7 * along))), 1, height}, 80, 160, 90);
  }
  SDL_UpdateWindowSurface(window);
}

void follow_window(SDL_Window* window, const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_EXPOSED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED) draw_landscape(window);
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) std::puts("focus gained");
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) std::puts("focus lost");
}

}  // namespace

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
  SDL_Window* window = argc > 1 ? SDL_CreateWindow("game", SDL_atoi(argv[1]), 50, 320, 240, 0)
                                : SDL_CreateWindow("game", 0, 0, 320, 240, SDL_WINDOW_FULLSCREEN_DESKTOP);
  if (window == nullptr) return 1;
  SDL_ShowCursor(SDL_DISABLE);
  draw_landscape(window);
  for (SDL_Event event; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
    if (event.type == SDL_WINDOWEVENT) follow_window(window, event.window);
    if (event.type == SDL_MOUSEBUTTONDOWN) std::puts("click");
    if (event.type == SDL_KEYDOWN) std::printf("key %s\n", SDL_GetScancodeName(event.key.keysym.scancode));
  }
  return 0;
}
