#include "app/games/cities/debrief/debriefing.h"

#include "app/games/cities/debrief/questions.h"

#include <QQmlEngine>

namespace croupier::cities {

Debriefing::Debriefing(Shell& shell, QString name, QList<Session> games, int scope,
                       QList<QPointer<Sharing>> displays)
    : m_shell(shell), m_name(std::move(name)), m_games(std::move(games)), m_displays(std::move(displays)),
      m_scope(scope) {
    QQmlEngine::setObjectOwnership(this, QQmlEngine::JavaScriptOwnership);
    shell.guarded([&] {
        m_rivals = classes::deals(shell.store().database());
        m_own = ownQuestions(shell.store().database());
    });
    const ClassTable& own = m_games.constFirst().header().inClass;
    m_rivals.removeIf([&](const classes::Deal& deal) {
        return deal.schoolClass.game != Game::id ||
               (deal.schoolClass.id == own.classId && deal.dealt == own.dealt);
    });
    connect(this, &Debriefing::asked, this, &Debriefing::publish);
    connect(shell.settings(), &Settings::languageChanged, this, &Debriefing::publish);
    publish();
}

QString Debriefing::title() const {
    return m_scope == 0 || (m_games.size() == 1 && !m_name.isEmpty())
               ? m_name
               : croupier::titleOf(m_games[m_scope - 1]);
}

QList<Pick> Debriefing::scopes() const {
    QList<Pick> all{{0, Tr::tr("The whole class")}};
    for (const Session& game : m_games)
        all.append({static_cast<int>(all.size()), croupier::titleOf(game)});
    return m_games.size() > 1 ? all : QList<Pick>();
}

QList<Pick> Debriefing::rivals() const {
    QList<Pick> all{{0, Tr::tr("No other class")}};
    for (const classes::Deal& deal : m_rivals)
        all.append({static_cast<int>(all.size()), deal.schoolClass.name,
                    wording::date(QDateTime::fromMSecsSinceEpoch(deal.dealt),
                                  m_shell.platform()->localTime().date())});
    return m_rivals.isEmpty() ? QList<Pick>() : all;
}

bool Debriefing::projected() const {
    return std::ranges::any_of(m_displays, [](const Sharing* sharing) { return sharing && sharing->on(); });
}

void Debriefing::project(const Section& section) const {
    for (Sharing* sharing : m_displays)
        if (sharing)
            sharing->showOnDisplay(section);
}

void Debriefing::printTo(const UserFile& file) const {
    m_shell.jobs()->start(Tr::tr("Saving"),
                          tasks::print(handoutOf(title(), Figures(inScope()), m_own), file));
}

QStringList Debriefing::notes() const {
    QStringList all;
    for (const Question& question : questionsFor(nullptr, m_own))
        all.append(question.note);
    return all;
}

bool Debriefing::keepQuestion(const QString& text, bool kept) {
    if (const Objection objection = checkName(text, {})) {
        emit m_shell.failed(Tr::tr("A question has from 1 to %1 characters.").arg(limits::textLength));
        return false;
    }
    m_shell.guarded([&] {
        cities::keepQuestion(m_shell.store().database(), text.trimmed(), kept);
        m_own = ownQuestions(m_shell.store().database());
    });
    publish();
    return m_own.contains(text.trimmed()) == kept;
}

QList<const Session*> Debriefing::inScope() const {
    const QList<const Session*> sessions = addressesOf(m_games);
    return m_scope == 0 ? sessions : sessions.mid(m_scope - 1, 1);
}

void Debriefing::publish() {
    const Figures ours(inScope(), m_hidesNames);
    m_sections = debriefSections(ours, m_own);
    m_replayable = ours.onPaper() < ours.tables.size();
    const classes::Deal rival = m_rivals.value(m_rival - 1);
    std::list<StoredGame> loaded;
    QList<const Session*> theirs;
    for (const QString& id : rival.tables)
        if (std::optional<StoredGame> game = m_shell.load(id); game && &game->session.rules() == &rules())
            theirs.append(&loaded.emplace_back(std::move(*game)).session);
    if (!theirs.isEmpty()) {
        // An earlier deal of the same class goes by its date.
        const Pick named = rivals()[m_rival];
        m_sections.insert(
            1, sideBySide(title(), ours, named.name == m_name ? named.detail : named.name, Figures(theirs)));
    }
    emit changed();
}

} // namespace croupier::cities
