// Memory for cells of any one type, aligned for vectors and not initialised.
#pragma once

#include <memory>

namespace kcf {

class Cells {
public:
    Cells() = default;
    explicit Cells(std::size_t bytes);

    template <class Cell>
    Cell *as() const {
        return static_cast<Cell *>(aligned_);
    }
    bool empty() const { return memory_ == nullptr; }

private:
    struct Release {
        void operator()(void *memory) const { ::operator delete(memory); }
    };
    std::unique_ptr<void, Release> memory_;
    void *aligned_ = nullptr;
};

} // namespace kcf
