#pragma once

#include <QRect>

struct xcb_connection_t;

// What the overlay asks of X11 beyond Qt. It only asks, and listens for nothing, so none of this wakes it.
namespace stickmap::overlay {

// Qt aborts where there is none.
bool has_display();

// Qt's connection.
xcb_connection_t* display();

// False if the display has an overlay already. The claim ends with the process.
bool claim_display();

// The monitor that shows most of the active window, or else the primary one.
QRect active_monitor();

}  // namespace stickmap::overlay
