#pragma once

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace croupier::phones {

// What a phone asks to see, with what has been chosen there so far. A button replaces it, or sets the fields
// that it gives a value. The page only hands it back, so nothing in one that was read can be trusted.
struct Ask {
    // `Offer` asks for what the offer of that name still lacks.
    enum class Sheet { Offer, Account, Pay, Beggar, Card, Square, Raise, Entries, Entry, Others, Result };

    std::optional<Sheet> sheet{};
    std::optional<QString> offer{};
    // How many lines of a long list to show.
    std::optional<int> lines{};

    // A payment, or a statement. Accounts go by their index, and the mode is a PayMode.
    std::optional<int> account{};
    std::optional<int> with{};
    std::optional<int> mode{};
    std::optional<double> amount{};
    std::optional<bool> unpaid{};
    std::optional<bool> taxRegister{};

    // A council's card, what each seat gives for it, and the seat whose part is being typed. A part that is
    // set to nothing starts afresh.
    std::optional<QString> policy{};
    QMap<int, std::optional<int>> given{};
    std::optional<int> typing{};

    std::optional<int> stake{};

    // An entry of the phone's own: the row that is open, and the new values by their rows' paths.
    std::optional<int> number{};
    std::optional<bool> retract{};
    std::optional<QString> row{};
    QMap<QString, QJsonValue> edits{};

    // A display: the report's section, and whether the screen is nearly square.
    std::optional<int> section{};
    std::optional<bool> tall{};

    // What a keypad or a field writes to.
    static constexpr auto amountKey = "amount";
    static QString givenKey(int seat) { return QString("given %1").arg(seat); }
    static QString editKey(const QString& path) { return "set " + path; }
    // One of several numbers that share a keypad: that of the index in `typing`.
    static QString cellKey() { return editKey("cell {typing}"); }
    [[nodiscard]] QJsonValue cell(qsizetype index) const {
        return edits.value(QString("cell %1").arg(index));
    }

    static Ask aboutOffer(const QString& name) { return {.sheet = Sheet::Offer, .offer = name}; }
    [[nodiscard]] bool isAboutOffer(const QString& name) const {
        return sheet == Sheet::Offer && offer == name;
    }

    // A field of the wrong type is left out.
    static Ask read(const QJsonObject& json);
    [[nodiscard]] QJsonObject json() const;
    // It tells one sheet from another on the page. Empty for none.
    [[nodiscard]] QString sheetName() const;
    bool operator==(const Ask&) const = default;
};

} // namespace croupier::phones
