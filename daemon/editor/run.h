#pragma once

namespace stickmap::editor {

// The whole program. It is not in main.cpp, so that Qt's headers are compiled only once.
int run(int argc, char** argv);

}  // namespace stickmap::editor
