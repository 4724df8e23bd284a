#include "app/table/phones/attendant.h"

#include "app/ground/parts/patch.h"
#include "app/ground/parts/texts.h"
#include "app/ground/wording/language.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace croupier::phones {
namespace {

// How long comparing two of these takes says nothing about a token.
QByteArray digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

QJsonObject unknownLink(const QString& language) {
    const InLanguage speaking(language);
    return {{"closed", Tr::tr("This link no longer works: it was revoked, or another game is being shared. "
                              "Ask the host for a new code.")}};
}

QJsonObject openedElsewhere(const QString& language) {
    const InLanguage speaking(language);
    return {{"closed", Tr::tr("This link is open in too many other places.")}, {"displaced", true}};
}

// What a page's language button leads to.
QJsonObject languageAfter(const QString& language) {
    const QString code = languages().at((languages().indexOf(language) + 1) % languages().size());
    return {{"code", code}, {"name", languageName(code)}};
}

} // namespace

Attendant::Attendant(const OpenGame& game, Database& database, const Platform& platform, Clerk::Enter enter,
                     SeasonSource season)
    : m_game(game), m_platform(platform), m_season(std::move(season)),
      m_clerk(game, database, platform, std::move(enter)), m_clocksShown(game.clocks()) {
    connect(&m_beat, &QTimer::timeout, this, &Attendant::beat);
    m_beat.start(std::chrono::seconds(2));
}

void Attendant::setTokens(const QMap<QString, QString>& tokens) {
    m_tokens = tokens;
    for (const Guest& guest : std::list(m_guests))
        if (tokens[guest.role.id()] != guest.token)
            dismiss(guest.line, unknownLink(guest.language));
    emit tokensChanged();
}

std::optional<Role> Attendant::roleFor(const QString& token) const {
    const QByteArray digest = digestOf(token);
    for (auto known = m_tokens.begin(); known != m_tokens.end(); ++known)
        if (digestOf(*known) == digest)
            return Role::fromId(known.key());
    return {};
}

int Attendant::linesOf(const Role& role) const {
    return static_cast<int>(std::count_if(m_guests.begin(), m_guests.end(),
                                          [&](const Guest& guest) { return guest.role == role; }));
}

void Attendant::turnAway(Line* line, const QString& language) {
    line->send(jsonLine(unknownLink(language)));
    line->hangUp();
}

void Attendant::noteAttempt(const QString& token) {
    if (!m_revoked.contains(token))
        return;
    m_triedWithOldCode.insert(m_revoked[token]);
    emit presenceChanged();
}

void Attendant::hangUpAll(const QJsonObject& farewell) {
    while (!m_guests.empty())
        dismiss(m_guests.front().line, farewell);
}

void Attendant::welcome(Line* line, const QString& token, const QString& language) {
    const Role role = roleFor(token).value_or(Role::display());
    if (!spend(role)) {
        dismiss(line);
        return;
    }
    // The oldest gives way: it is most often this very phone, from before it lost the network.
    if (linesOf(role) >= (role == Role::display() ? linesForTheDisplay : linesPerRole)) {
        const auto oldest = std::find_if(m_guests.begin(), m_guests.end(),
                                         [&](const Guest& guest) { return guest.role == role; });
        dismiss(oldest->line, openedElsewhere(oldest->language));
    }
    m_triedWithOldCode.remove(role.id());
    m_guests.push_back({line, role, token, language});
    connect(line, &Line::received, this, [this, line](const QByteArray& text) { receive(line, text); });
    connect(line, &Line::lost, this, [this, line] { dismiss(line); });
    {
        const InLanguage speaking(language);
        line->send(jsonLine({{"language", language},
                             {"nextLanguage", languageAfter(language)},
                             {"phrases", pagePhrases()},
                             {"table", m_clerk.tableId()}}));
    }
    show(m_guests.back());
    emit presenceChanged();
}

void Attendant::receive(Line* line, const QByteArray& text) {
    const auto guest =
        std::find_if(m_guests.begin(), m_guests.end(), [&](const Guest& each) { return each.line == line; });
    const QJsonObject message = spend(guest->role) ? QJsonDocument::fromJson(text).object() : QJsonObject();
    if (message["entry"].isObject()) {
        answer(*guest, m_clerk.read(message));
    } else if (message["ask"].isObject()) {
        guest->asked = Ask::read(message["ask"].toObject());
        guest->question = message["question"].toInt();
        show(*guest);
    } else {
        // An honest page comes back by itself, and sends again what had no answer.
        dismiss(line);
    }
}

void Attendant::answer(Guest& guest, const Submission& submission) {
    // An entry may end this very guest's role, so the guest is not used after one.
    const Guest sender = guest;
    const QJsonObject answer = m_clerk.answer(sender.role, submission, sender.language);
    sender.line->send(jsonLine(answer));
    if (Clerk::isProvisional(answer)) {
        guest.requests.insert(submission.id, submission);
        emit requested();
    }
}

void Attendant::tellAnswers(Guest& guest) {
    for (const Submission& request : guest.requests.values()) {
        const QJsonObject answer = m_clerk.answer(guest.role, request, guest.language);
        if (Clerk::isProvisional(answer))
            continue;
        guest.line->send(jsonLine(answer));
        guest.requests.remove(request.id);
    }
}

void Attendant::publish() {
    m_moments.clear();
    m_clocksShown = m_game.clocks();
    // The display's pictures take longest, so nobody waits behind them.
    for (const bool display : {false, true})
        for (Guest& guest : m_guests)
            if ((guest.role == Role::display()) == display)
                show(guest);
    for (Guest& guest : m_guests)
        tellAnswers(guest);
}

void Attendant::present(const Section& section) {
    if (std::exchange(m_presented, section) != section)
        publish();
}

void Attendant::followClocks() {
    if (std::exchange(m_clocksShown, m_game.clocks()) != m_game.clocks())
        beat();
}

void Attendant::show(Guest& guest) {
    const InLanguage speaking(guest.language);
    const CachedMoment& moment = m_moments.try_emplace(guest.language, m_game.session()).first->second;
    const auto make = [&] {
        return guest.role == Role::display() && m_presented != Section()
                   ? viewOf(m_presented, m_game.session())
                   : viewFor({moment, guest.role, guest.asked, m_platform.attended()}, m_season);
    };
    const QJsonObject view = guest.asked == Ask() ? moment.once("role " + guest.role.id(), make) : make();
    QJsonObject envelope = clocksFor(m_game.clocks(), m_platform.now());
    envelope.insert("seen", m_game.session().size());
    envelope.insert("question", guest.question);
    if (guest.views == 0) {
        envelope.insert("view", view);
    } else {
        envelope.insert("patch", patchBetween(guest.view, view).toObject());
        envelope.insert("after", guest.views);
    }
    guest.view = view;
    ++guest.views;
    guest.line->send(jsonLine(envelope));
}

void Attendant::beat() {
    const QByteArray message = jsonLine(clocksFor(m_game.clocks(), m_platform.now()));
    for (const Guest& guest : m_guests)
        guest.line->send(message);
}

// The allowance is the role's, so that opening another line gains nothing.
bool Attendant::spend(const Role& role) {
    Allowance& allowance = m_allowances[role.id()];
    const qint64 now = m_platform.now().sinceBoot;
    const double earned =
        static_cast<double>(now - std::exchange(allowance.at, now)) * messagesPerSecond / 1000;
    allowance.messages = std::min<double>(messagesAtOnce, allowance.messages + earned);
    if (allowance.messages < 1)
        return false;
    --allowance.messages;
    return true;
}

void Attendant::dismiss(Line* line, const QJsonObject& farewell) {
    line->disconnect(this);
    if (!farewell.isEmpty())
        line->send(jsonLine(farewell));
    line->hangUp();
    if (m_guests.remove_if([&](const Guest& guest) { return guest.line == line; }) > 0)
        emit presenceChanged();
}

} // namespace croupier::phones
