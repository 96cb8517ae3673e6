// Stands in for an SDL2 game: lists its pads, then prints what the first one does, and rumbles it at each B.
//   --list  only lists them
//   --all   opens every pad as it comes, and prints each one's buttons after its vendor
#include <SDL.h>

#include <cstdio>
#include <string_view>

namespace {

int follow_all_pads() {
  for (SDL_Event event; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
      std::printf("added %04x\n", SDL_GameControllerGetVendor(SDL_GameControllerOpen(event.cdevice.which)));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      std::printf("removed\n");
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
      std::printf("%04x %s %s\n", SDL_GameControllerGetVendor(SDL_GameControllerFromInstanceID(event.cbutton.which)),
                  SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                  event.type == SDL_CONTROLLERBUTTONDOWN ? "down" : "up");
    }
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) return 1;
  if (argc > 1 && argv[1] == std::string_view("--all")) return follow_all_pads();
  for (int i = 0; i < SDL_NumJoysticks(); ++i)
    std::printf("pad %04x:%04x %s\n", SDL_JoystickGetDeviceVendor(i), SDL_JoystickGetDeviceProduct(i),
                SDL_GameControllerTypeForIndex(i) == SDL_CONTROLLER_TYPE_XBOX360 ? "xbox360" : "other");
  if (argc > 1) return 0;
  SDL_GameController* pad = SDL_GameControllerOpen(0);
  SDL_GameControllerUpdate();
  std::printf("ready\n");
  for (SDL_Event event; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
    if (event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > 30000)
      std::printf("%s %c\n", SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis)),
                  event.caxis.value < 0 ? '-' : '+');
    if (event.type != SDL_CONTROLLERBUTTONDOWN) continue;
    std::printf("%s down\n",
                SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)));
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_B) SDL_GameControllerRumble(pad, 0xc000, 0x4000, 5000);
  }
}
