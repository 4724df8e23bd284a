#pragma once

#include "core/session/rules.h"

#include <QHash>
#include <QMap>

// A game is a struct that names its types (Player, Options, State, Entry, Outcome), its `id` and its
// `seats`. Beside them stand the free functions start, apply, finished, scores, clocks and stateJson.
namespace croupier {

template <class One, class... Others>
concept OneOf = (std::is_same_v<One, Others> || ...);

template <class Game>
struct Setup {
    QList<typename Game::Player> players{};
    typename Game::Options options{};

    static auto fields() {
        using namespace json;
        return std::tuple{
            required("players", &Setup::players,
                     ListOf<Object<typename Game::Player>>{{}, Game::seats.min, Game::seats.max}),
            defaulted("options", &Setup::options, Object<typename Game::Options>{})};
    }
};

// A state, and what the entry that led to it brought about.
template <class State, class Outcome>
struct Step {
    State state{};
    Outcome outcome{};
};

template <class... Entries>
QJsonObject entryJson(const std::variant<Entries...>& entry) {
    return std::visit(
        []<class One>(const One& held) {
            QJsonObject object = json::Object<One>::write(held);
            object.insert("do", One::id);
            return object;
        },
        entry);
}

namespace detail {
// Outside any class, so that a member of the same name cannot hide the game's free function.
bool isFinished(const auto& state) {
    return finished(state);
}
QList<Score> scoresOf(const auto& state) {
    return scores(state);
}
QList<ClockSpec> clocksOf(const auto& state) {
    return clocks(state);
}
} // namespace detail

template <class Game>
class PositionOf final : public Position {
public:
    using GameMove = typename Game::GameMove;
    using GameStep = Step<typename Game::State, typename Game::Outcome>;

    PositionOf(GameStep step, GameMove entry) : m_step(std::move(step)), m_entry(std::move(entry)) {}
    static const PositionOf& from(const Position& position) {
        return dynamic_cast<const PositionOf&>(position);
    }

    [[nodiscard]] const typename Game::State& state() const { return m_step.state; }
    // Neither means anything in the opening position.
    [[nodiscard]] const typename Game::Outcome& outcome() const { return m_step.outcome; }
    [[nodiscard]] const GameMove& entry() const { return m_entry; }

    [[nodiscard]] Result<PositionPtr> after(const Move& move, int number) const override {
        const auto& entry = std::any_cast<const GameMove&>(move);
        Result<GameStep> step = apply(state(), entry, number);
        if (!step)
            return step.error();
        return PositionPtr(std::make_shared<const PositionOf>(std::move(*step), entry));
    }
    [[nodiscard]] bool finished() const override { return detail::isFinished(state()); }
    [[nodiscard]] QList<Score> scores() const override { return detail::scoresOf(state()); }
    [[nodiscard]] Ranking ranking() const override {
        if constexpr (requires { rankingOf(state()); })
            return rankingOf(state());
        if constexpr (requires { state().namedWinner; })
            return Ranking::byScore(scores(), state().namedWinner);
        return Ranking::byScore(scores());
    }
    [[nodiscard]] QList<ClockSpec> clocks() const override { return detail::clocksOf(state()); }
    [[nodiscard]] QJsonObject json() const override { return stateJson(state()); }
    [[nodiscard]] QList<Latecomer> latecomers() const override {
        if constexpr (requires { state().latecomers; })
            return state().latecomers;
        return {};
    }

private:
    GameStep m_step;
    GameMove m_entry;
};

template <class Game>
class RulesOf final : public Rules {
public:
    using GameMove = typename Game::GameMove;

    RulesOf() { enrol(static_cast<const GameMove*>(nullptr)); }

    [[nodiscard]] QString id() const override { return Game::id; }
    [[nodiscard]] SeatRange seats() const override { return Game::seats; }

    [[nodiscard]] Result<Opening> open(const QJsonObject& header) const override {
        Setup<Game> setup;
        if (Objection objection = json::Object<Setup<Game>>::errorReading(header, setup))
            return *objection;
        Result<typename Game::State> state = start(setup);
        if (!state)
            return state.error();
        typename PositionOf<Game>::GameStep step{std::move(*state), {}};
        return Opening{std::make_shared<const PositionOf<Game>>(std::move(step), GameMove()),
                       json::Object<Setup<Game>>::write(setup)};
    }

    [[nodiscard]] Result<Move> read(const QJsonObject& entry) const override {
        const QString name = entry.value(QLatin1String("do")).toString();
        if (const Reader reader = m_readers.value(name))
            return reader(entry);
        return Refusal{.reason = Fault::UnknownEntry, .text = name};
    }
    [[nodiscard]] QJsonObject write(const Move& move) const override {
        return entryJson(std::any_cast<const GameMove&>(move));
    }

    [[nodiscard]] QJsonObject defaultOptions() const override { return OptionsCodec::write({}); }
    [[nodiscard]] Shape playerShape() const override { return json::Object<typename Game::Player>::shape(); }
    [[nodiscard]] Shape optionsShape() const override { return OptionsCodec::shape(); }
    [[nodiscard]] const QMap<QString, Shape>& entryShapes() const override { return m_shapes; }

private:
    using OptionsCodec = json::Object<typename Game::Options>;
    using Reader = Result<Move> (*)(const QJsonObject&);

    template <class One>
    static Result<Move> readAs(const QJsonObject& object) {
        One entry{};
        if (Objection objection = json::Object<One>::errorReading(object, entry))
            return *objection;
        return Move(GameMove(std::move(entry)));
    }

    template <class... All>
    void enrol(const std::variant<All...>* /*unused*/) {
        (m_readers.insert(All::id, &readAs<All>), ...);
        (m_shapes.insert(All::id, json::Object<All>::shape()), ...);
    }

    QHash<QString, Reader> m_readers;
    QMap<QString, Shape> m_shapes;
};

// A player of whom the rules need nothing but a name.
struct NamedPlayer {
    QString name{};
    static auto fields() { return std::tuple{json::required("name", &NamedPlayer::name, json::Text{})}; }
};

inline Objection checkSeat(Seat seat, qsizetype seats) {
    if (seat && seat.number <= seats)
        return {};
    return Refusal{.reason = Fault::NoSuchSeat, .text = QString::number(seat.number)};
}

} // namespace croupier
