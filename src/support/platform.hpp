// What the library asks of the operating system.
#pragma once

namespace kcf {

// The cores that this process may run on, which taskset or a batch system may have narrowed.
int available_cores();

} // namespace kcf
