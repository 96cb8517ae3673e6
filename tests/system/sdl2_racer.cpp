// Stands in for an SDL2 racing game. Says what its first joystick is, then obeys lines on its standard input:
//   force LEVEL, stop, autocenter PERCENT, gain PERCENT
#include <SDL.h>

#include <cstdio>
#include <iostream>
#include <string>

namespace {

class Forces {
 public:
  explicit Forces(SDL_Haptic* wheel) : wheel_(wheel) {}

  // Returns SDL's result, which is negative for a failure.
  int obey(const std::string& command) {
    if (command == "stop") return SDL_HapticStopEffect(wheel_, effect_);
    int amount = 0;
    std::cin >> amount;
    if (command == "autocenter") return SDL_HapticSetAutocenter(wheel_, amount);
    if (command == "gain") return SDL_HapticSetGain(wheel_, amount);
    return push(static_cast<Sint16>(amount));
  }

 private:
  int push(Sint16 level) {
    SDL_HapticEffect effect{};
    effect.constant.type = SDL_HAPTIC_CONSTANT;
    effect.constant.direction = {SDL_HAPTIC_CARTESIAN, {1, 0, 0}};
    effect.constant.length = SDL_HAPTIC_INFINITY;
    effect.constant.level = level;
    if (effect_ < 0) {
      effect_ = SDL_HapticNewEffect(wheel_, &effect);
    } else if (SDL_HapticUpdateEffect(wheel_, effect_, &effect) < 0) {
      return -1;
    }
    return SDL_HapticRunEffect(wheel_, effect_, 1);
  }

  SDL_Haptic* wheel_;
  int effect_ = -1;
};

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_Init(SDL_INIT_JOYSTICK | SDL_INIT_HAPTIC) != 0) return 1;
  SDL_Joystick* joystick = SDL_JoystickOpen(0);
  SDL_Haptic* haptic = SDL_HapticOpenFromJoystick(joystick);
  if (haptic == nullptr) {
    std::printf("%s\n", SDL_GetError());
    return 1;
  }
  std::printf("%d found: %s, %d slots, %s\n", SDL_NumJoysticks(),
              SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL ? "a wheel" : "no wheel",
              SDL_HapticNumEffects(haptic),
              (SDL_HapticQuery(haptic) & SDL_HAPTIC_SPRING) != 0 ? "springs" : "no springs");
  Forces forces(haptic);
  for (std::string command; std::cin >> command;)
    std::printf("%s %s\n", command.c_str(), forces.obey(command) < 0 ? SDL_GetError() : "done");
}
