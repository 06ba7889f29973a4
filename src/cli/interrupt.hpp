// Ctrl-C. Until there is a result to save, it ends the program as usual.
#pragma once

namespace cli {

// From now on Ctrl-C only sets the flag, which the progress callback turns into a cancel.
void catch_interrupts();

bool interrupted();

} // namespace cli
