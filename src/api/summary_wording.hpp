// What the parts of a summary share: reading fields, and joining words and numbers into sentences.
#pragma once

#include "api/result.hpp"

#include <array>
#include <cmath>

namespace kcf {

struct Rounded {
    double value;
    int digits;
};

struct Percent {
    double share;
    int digits = 3;
};

// Such as "1 item" and "3 items".
struct Counted {
    double count;
    std::string_view noun;
};

// Labels in a sentence: the first few in quotes, then how many more there are.
class Names {
public:
    Names() = default;
    explicit Names(const Texts &labels);

    void add(const char *label);
    int count() const { return count_; }
    std::string joined(std::string_view last_link = " and ") const;

private:
    static constexpr int most_named = 15;

    std::array<const char *, most_named> labels_{};
    int count_ = 0;
};

class Wording {
public:
    explicit Wording(const Fields &fields);

    bool has(std::string_view name) const { return fields_.find(name) != nullptr; }

    // An absent field reads as empty, or as NaN.
    const std::vector<double> &numbers(std::string_view name) const;
    const Texts &texts(std::string_view name) const;
    double number(std::string_view name) const;
    std::string_view text(std::string_view name) const;
    bool flag(std::string_view name) const { return number(name) == 1; }

    // Adds to the sentence in hand.
    template <class... Parts>
    void add(const Parts &...parts) {
        (append(parts), ...);
    }

    // The same, and ends it.
    template <class... Parts>
    void say(const Parts &...parts) {
        add(parts...);
        sentences_.push_back(sentence_);
        sentence_.clear();
    }

    // Makes a field a column of the table, if it holds a known number.
    void show(std::string_view name);

    void move_into(Fields &fields) &&;

private:
    void append(std::string_view words) { sentence_ += words; }
    void append(double value);
    void append(Rounded number);
    void append(Percent percent);
    void append(Counted counted);

    const Fields &fields_;
    std::string sentence_;
    Texts sentences_;
    Texts shown_;
};

// What equally good rankings leave open: first place, the top k, and how far the ranges are known.
void describe_ranks(Wording &words);

// Each of these is for one call's own fields.
void describe_distances(Wording &words);
void describe_medians(Wording &words);
void describe_pair(Wording &words);
void describe_resamples(Wording &words);
void describe_partition(Wording &words);
void describe_properties(Wording &words);

} // namespace kcf
