#pragma once

namespace croupier {

// Where somebody goes when people are dealt into tables. Both count from 0; the game numbers its own posts.
struct Place {
    int table = 0;
    int post = 0;

    bool operator==(const Place&) const = default;
};

} // namespace croupier
