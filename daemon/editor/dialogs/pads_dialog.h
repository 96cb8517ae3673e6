#pragma once

#include <QWidget>

#include "editor/service/session.h"

namespace stickmap::editor {

// The pads in the order of their players, to reorder, tell apart and calibrate.
void show_pads(QWidget* parent, Session& session);

// `index` is the pad's place in the status.
void calibrate_pad(QWidget* parent, const Path& socket, std::size_t index);

}  // namespace stickmap::editor
