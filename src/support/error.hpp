// The one exception type that kcf throws on purpose. The C boundary turns it into a status.
#pragma once

#include <stdexcept>
#include <string>

namespace kcf {

// The values are those of the KCF_ERROR_ constants.
enum class Fault {
    argument = 1,
    input = 2,
    option = 3,
    scheme = 4,
    limit = 5,
    stopped = 7,
    internal = 8
};

// A message names an option between backquotes, and a label through quoted().
class Error : public std::runtime_error {
public:
    Error(Fault fault, const std::string &message) : std::runtime_error(message), fault_(fault) {}
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

} // namespace kcf
