#pragma once

#include "overlay/cards/card.h"
#include "overlay/key_caps.h"
#include "overlay/notes.h"
#include "overlay/profile_list.h"
#include "protocol/screen_event.h"

namespace stickmap::overlay {

Card notes_card(const std::vector<Note>& notes);
Card menu_card(const MenuView& menu);
Card keyboard_card(const KeyboardView& keyboard, const KeyCaps& caps);
Card help_card(const HelpView& help);
Card profiles_card(const ProfileList& list, int moved);

// Says above the card whose it is. Players count from 0.
Card with_player_tag(Card card, int player);

}  // namespace stickmap::overlay
