#include "app/ground/quick/boxes/extent.h"

namespace croupier {
namespace {

// Each round fills at least one track, or uses up what is spare.
void grow(QList<qreal>& sizes, const QList<Extent>& tracks, qreal spare, bool pastTheMaximum) {
    const auto weight = [&](qsizetype index) {
        return pastTheMaximum || sizes[index] < tracks[index].max ? std::max(1.0, tracks[index].preferred)
                                                                  : 0;
    };
    for (qsizetype round = 0; round < tracks.size() && spare > 0.01; ++round) {
        qreal weights = 0;
        for (qsizetype index = 0; index < tracks.size(); ++index)
            weights += weight(index);
        const qreal each = weights > 0 ? spare / weights : 0;
        for (qsizetype index = 0; index < tracks.size(); ++index) {
            const qreal wanted = each * weight(index);
            const qreal taken = pastTheMaximum ? wanted : std::min(wanted, tracks[index].max - sizes[index]);
            sizes[index] += taken;
            spare -= taken;
        }
    }
}

} // namespace

Extent total(const QList<Extent>& tracks, qreal spacing) {
    const qreal gaps = tracks.isEmpty() ? 0 : spacing * static_cast<qreal>(tracks.size() - 1);
    Extent sum{gaps, gaps, gaps};
    for (const Extent& track : tracks)
        sum = {sum.min + track.min, sum.preferred + track.preferred, sum.max + track.max};
    return sum;
}

QList<qreal> share(const QList<Extent>& tracks, qreal room) {
    const Extent sum = total(tracks, 0);
    const qreal slack = sum.preferred - sum.min;
    const qreal kept = slack > 0 ? std::clamp((room - sum.min) / slack, 0.0, 1.0) : 1;
    QList<qreal> sizes;
    for (const Extent& track : tracks)
        sizes.append(track.min + ((track.preferred - track.min) * kept));
    grow(sizes, tracks, std::min(room, sum.max) - sum.preferred, false);
    grow(sizes, tracks, room - sum.max, true);
    return sizes;
}

} // namespace croupier
