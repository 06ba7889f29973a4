// What the program asks of the operating system.
#pragma once

namespace cli {

// Makes the standard streams carry UTF-8 bytes unchanged.
void prepare_streams();

// Whether standard error is a terminal that can redraw a line.
bool can_draw_progress();

// The cores that this process may run on.
int available_cores();

} // namespace cli
