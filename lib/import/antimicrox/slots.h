#pragma once

#include <pugixml.hpp>

#include "import/draft.h"

namespace stickmap {

inline constexpr int kAntiMicroXSets = 8;

// AntiMicroX changes the set when the button is let go.
void switch_on_release(ButtonBinding& binding, int set);

// What one of AntiMicroX's buttons does, apart from its own choice of set.
Press read_antimicrox_button(pugi::xml_node button, Draft& draft);

// The number in a child element, kept within bounds.
double number_in(pugi::xml_node parent, const char* child, double otherwise, double least, double most);
std::string text_in(pugi::xml_node parent, const char* child);

}  // namespace stickmap
