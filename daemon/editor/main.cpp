#include "editor/run.h"

int main(int argc, char** argv) { return stickmap::editor::run(argc, argv); }
