// Memory for cells of any one type, aligned for vectors and not initialised.
#pragma once

#include <memory>
#include <new>

namespace kcf {

class Cells {
public:
    Cells() = default;
    explicit Cells(std::size_t bytes);

    template <class Cell>
    Cell *as() const {
        return static_cast<Cell *>(memory_.get());
    }
    bool empty() const { return memory_ == nullptr; }

private:
    static constexpr std::align_val_t alignment{64};
    struct Release {
        void operator()(void *memory) const { ::operator delete(memory, alignment); }
    };
    std::unique_ptr<void, Release> memory_;
};

} // namespace kcf
