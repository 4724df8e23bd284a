#include "app/interfaces/offer.h"

#include "app/interfaces/refusals.h"
#include "core/session/record.h"

namespace croupier {
namespace {

// An undefined value takes the field away.
QJsonObject withField(QJsonObject entry, const QString& path, const QJsonValue& value) {
    const QString key = path.section(u'.', 0, 0);
    entry.insert(key,
                 key == path ? value : withField(entry.value(key).toObject(), path.section(u'.', 1), value));
    return entry;
}

} // namespace

Consent Blank::doubtAbout(qint64 amount) const {
    if (!likely || (amount >= likely->first && amount <= likely->second))
        return {};
    return {doubt.question.arg(wording::number(amount)), doubt.warning, doubt.no, doubt.yes};
}

Offer Offer::given(const QVariant& value) const {
    Offer filled = *this;
    // QML has several kinds of list. To Qt a text is one too.
    const bool isList = value.typeId() != QMetaType::QString && value.canConvert<QVariantList>();
    const QVariant plain = isList ? QVariant(value.toList()) : value;
    if (next().likely)
        filled.consent = next().doubtAbout(value.toLongLong());
    if (!complete())
        filled.entry = withField(entry, filled.blanks.takeFirst().path, QJsonValue::fromVariant(plain));
    return filled;
}

Offer Offer::skipped() const {
    Offer bare = *this;
    while (!bare.complete())
        bare.entry = withField(bare.entry, bare.blanks.takeFirst().path, QJsonValue::Undefined);
    return bare;
}

Offer Offer::agreed() const {
    Offer settled = *this;
    settled.consent = {};
    return settled;
}

Offer Offer::onlyIf(bool wanted) const {
    Offer kept = *this;
    kept.shown = shown && wanted;
    kept.live = live && wanted;
    return kept;
}

Moment::Moment(const Session& whole, int entries)
    : session(&whole), count(entries),
      position(whole.positionAt(entries)), names{playerNames(whole.header(), *position)},
      preferences(preferencesOf(whole)) {}

Offer Viewpoint::offer(Offer draft, const Move& sample) const {
    const Session& session = *moment.session;
    if (!phones::permits(role, session, {.move = sample}))
        return {};
    const Result<PositionPtr> next = moment.position->after(sample, moment.count + 1);
    draft.shown = true;
    draft.live = bool(next);
    draft.whyNot = next ? QString() : wording::refusal(next.error(), &moduleOf(session), &session);
    draft.entry = session.rules().write(sample);
    return draft;
}

// Trying it would replay all that follows, so the rules hear of it only when it is taken.
Offer Viewpoint::amendment(Offer draft, int number, const Move& sample) const {
    const Action amend{.kind = Action::Kind::Amend, .changes = {{number, sample}}};
    if (!phones::permits(role, *moment.session, amend))
        return {};
    draft.shown = draft.live = true;
    draft.entry = writeAction(amend, moment.session->rules());
    return draft;
}

Offer Viewpoint::choice(const Offer& draft, const QList<std::pair<Pick, Move>>& candidates) const {
    Offer likeliest;
    QList<Pick> picks;
    for (const auto& [pick, move] : candidates) {
        const Offer one = offer(draft, move);
        if (one.live)
            picks.append(pick);
        if (!likeliest.shown || (one.live && !likeliest.live))
            likeliest = one;
    }
    if (likeliest.shown)
        likeliest.blanks.first().choices = picks;
    return likeliest;
}

} // namespace croupier
