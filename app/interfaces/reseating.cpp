#include "app/interfaces/reseating.h"

#include <QCoreApplication>

namespace croupier {

Offer reseatOffer(const Viewpoint& viewpoint, const Circle& circle, const Move& sample) {
    Blank first{"player"};
    for (const Seat seat : circle.seats)
        first.choices.append({seat.number, viewpoint.moment.names[seat], {}, seat.number});
    return viewpoint.offer(
        {"reseat", QCoreApplication::translate("Wording", "Change places"), {}, {first, {"other"}}}, sample);
}

QString reseatSentence(const Reseat& entry, const Names& names) {
    return QCoreApplication::translate("Wording", "%1 and %2 swap places")
        .arg(names[entry.player], names[entry.other]);
}

} // namespace croupier
