// How a list of names comes into a set-up.
#include "app/shell/setup/new_game.h"

#include "app/interfaces/refusals.h"
#include "db/classes.h"

#include <QRegularExpression>

namespace croupier {

bool NewGame::needsNoPreview(const Result<lists::NameList, QString>& list) const {
    return list && list->plain && list->rows.size() <= freeSeats();
}

bool NewGame::preview(const Result<lists::NameList, QString>& list) {
    if (list)
        m_list.show(*list);
    else
        emit refused(list.error());
    return bool(list);
}

bool NewGame::previewIfList(const QString& text) {
    if (!lists::looksLikeAList(text))
        return false;
    const Result<lists::NameList, QString> list = lists::readText(text);
    if (!needsNoPreview(list))
        preview(list);
    return !needsNoPreview(list);
}

bool NewGame::previewIfPasted(const QString& text) {
    static const QRegularExpression neverTyped("[\r\n\t]");
    return (text.trimmed().contains(neverTyped) || text.size() > lists::mostBytes) && previewIfList(text);
}

void NewGame::preview(const UserFile& file) {
    preview(readListFile(file, m_database.path()));
}

bool NewGame::makeClass(bool ofTheList) {
    try {
        m_classId =
            classes::create(m_database, game(), tr("My class"), ofTheList ? m_list.wanted() : seated());
    } catch (const StorageError& error) {
        emit refused(wording::notSaved(error));
        return false;
    }
    dropDraft();
    emit changed();
    return true;
}

} // namespace croupier
