#pragma once

#include "app/gatherings/plan.h"

// What a game provides so that several of its tables can be dealt and run together.
namespace croupier {

// A part of a table, such as a side.
struct CardPart {
    VIEW_TYPE(CardPart, cardPart);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, drawing);
    VIEW_FIELD(QString, figure);
    VIEW_FIELD(QString, people);
};

// One table at a glance.
struct TableCard {
    VIEW_TYPE(TableCard, tableCard);
    VIEW_FIELD(QString, gameId);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, stage);
    VIEW_FIELD(QString, prompt);
    VIEW_FIELD(QList<croupier::CardPart>, parts);
    VIEW_FIELD(QString, footnote);
    // What calls for the organiser.
    VIEW_FIELD(QList<QString>, signs);
    // The seconds without an entry that are to be expected just now, as while the table debates.
    int debateSeconds = 0;
};

// One of the things that somebody can be at a table.
struct PostName {
    QString name{};
    // Posts with the same heading are shown together, under it.
    QString heading{};
    // For the game's own screen.
    QString colour{};
    QString caption{};
};

// A part that people take without a seat of their own. A preference of the table lists them.
struct Duty {
    QString key{};
    QString name{};
    // Otherwise it takes a latecomer only while it has nobody.
    bool takesMore = false;
};

// The options of a set-up, as a way of dealing wants them.
struct Terms {
    QJsonObject options{};
    QStringList featured{};
    QStringList hidden{};
};

struct GameGathering : GamePart {
    // Those that a plan's `way` can be. The first is offered first.
    [[nodiscard]] virtual QStringList ways() const = 0;
    // `chosen` is false for options that were kept with that way.
    [[nodiscard]] virtual Terms terms(const QString& way, QJsonObject options, bool chosen) const = 0;
    // A place for each. With 0 tables, as many as suit them.
    [[nodiscard]] virtual QList<Place> deal(const QString& way, int people, int tables) const = 0;
    [[nodiscard]] virtual QList<PostName> posts(const Plan& plan) const = 0;
    // For one more.
    [[nodiscard]] virtual Place vacancy(const Plan& plan) const = 0;
    // What would spoil that table's game, if anything.
    [[nodiscard]] virtual QString remark(const Plan& plan, int table) const = 0;
    // Its title, if it has one, stands for the table's name.
    [[nodiscard]] virtual Result<Header> header(const Plan& plan, int table, QJsonObject options) const = 0;

    // The clock that the bell is set on.
    [[nodiscard]] virtual QString bellClock() const = 0;
    // How much of the game that leaves time for.
    [[nodiscard]] virtual QString pace(const Position& position, int minutes) const = 0;
    // Without its id, its title and its stage.
    [[nodiscard]] virtual TableCard card(const Session& session) const = 0;
    [[nodiscard]] virtual QList<Duty> duties(const Session& session) const = 0;
    [[nodiscard]] virtual QList<Seat> present(const Position& position) const = 0;
    [[nodiscard]] virtual QJsonObject arrival(const Position& position, const QString& name) const = 0;
};

inline const GameGathering& gatheringOf(const Session& session) {
    return *moduleOf(session).setup.gathering();
}

// Its title, without its class's name.
QString tableName(const Header& header);
TableCard cardOf(const Session& session);

} // namespace croupier
