// Writes recorded proofs as one certificate in the VIPR format (Cheung, Gleixner and Steffy, 2017).
// docs/proofs.md describes the file. Nothing here is trusted: a checker reads what it writes.
#pragma once

#include "exact/proof/proof.hpp"

#include <string>

namespace kcf::vipr {

// Some of a problem's items. No two parts share one.
struct Part {
    const kernel::Proof *proof;
    std::vector<int> names; // the file's number for each item
    BucketOrder order;
};

// What a cost of 1 is worth in the file.
struct Worth {
    Cost numerator = 1;
    Cost denominator = 1;
};

// `score` is that of a ranking that orders each part as given, and treats every other pair in its
// cheapest way. The text is appended to `comments`. Empty if it needs more memory than the limit.
std::string write(std::string comments, const std::vector<Part> &parts, Cost score, Worth worth,
                  double memory_limit);

} // namespace kcf::vipr
