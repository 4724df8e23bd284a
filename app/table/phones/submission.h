#pragma once

#include "app/ground/parts/ask.h"

namespace croupier::phones {

// An entry as a page sends it. Nothing in it can be trusted.
struct Submission {
    // The phone's own choice, and the same for each retry.
    QString id;
    // How many entries the game had in the view on which it was made.
    int seen = -1;
    QJsonObject entry;
    // The time of play when it was begun.
    qint64 begun = 0;
    // How often its user has sent it again after a refusal.
    int attempt = 0;
    // What refusals have shown them since, as numbers of entries: what it would do at that point, and all
    // the entries like it up to that point.
    std::optional<int> agreed{};
    std::optional<int> compared{};
    // A link outlives its game, and so may an entry that a phone still holds.
    bool forAnotherGame = false;

    [[nodiscard]] bool isRequest() const { return entry["ask"].toBool(); }
    // The point at which its user last saw what it does.
    [[nodiscard]] int shown() const { return agreed.value_or(seen); }
    // The host answers each attempt once.
    [[nodiscard]] QString attemptId() const { return id + u' ' + QString::number(attempt); }
};

// Why it was not entered, and the way on.
struct Rebuff {
    QString reason;
    // What to add to it in order to send it again. None if that could not help.
    std::optional<QJsonObject> retry = QJsonObject();
    // Another entry may record the same event, and only its user can tell.
    bool echo = false;
    // The sheet from which the host can be asked.
    Ask opens{};
};

} // namespace croupier::phones
