// A dictionary that numbers labels from 0 as they arrive.
#pragma once

#include "model/ranking.hpp"

#include <optional>
#include <string_view>

namespace kcf {

class Labels {
public:
    int size() const { return count_of(starts_) - 1; }

    // The view is followed by a NUL.
    std::string_view operator[](Item item) const {
        return {text_.data() + starts_[item], starts_[item + 1] - starts_[item] - 1};
    }

    std::optional<Item> find(std::string_view label) const;

    // The label's id, new if need be. Refuses an empty, overlong or non-UTF-8 label.
    Item intern(std::string_view label);

    void truncate(int count) noexcept;

    // The ids in the order of their labels: shorter numbers first, other text by bytes.
    std::vector<Item> sorted() const;

private:
    struct Slot {
        Item item = -1;
        std::uint32_t hash = 0;
    };

    std::size_t slot_of(std::string_view label, std::uint32_t hash) const;
    void grow();

    std::vector<char> text_;
    std::vector<std::size_t> starts_{0};
    std::vector<Slot> slots_;
};

} // namespace kcf
