#pragma once

#include "app/games/cities/kit.h"
#include "app/shell/setup/new_game.h"
#include "app/shell/transfers/jobs.h"

#include <QPointer>

namespace croupier {

// Picks and edits the kit of a game of Two Cities that is being set up. Each change is stored at once,
// and the first one to a kit that ships makes a copy of it.
class KitEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame READ newGame WRITE attach NOTIFY changed)
    // Empty for a kit that ships.
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> kits READ kits NOTIFY changed)
    // The value of each card and square is its drawing.
    Q_PROPERTY(QList<croupier::Pick> cards READ cards NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> squares READ squares NOTIFY changed)
    // Empty while Egoland's squares are the same as Equaland's.
    Q_PROPERTY(QList<croupier::Pick> squaresB READ squaresB NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> papers READ papers CONSTANT)
    // The part that is being edited.
    Q_PROPERTY(croupier::Form* form READ form CONSTANT)
    // For the square or the card in the form, whose "picture" takes one of them. Otherwise empty.
    Q_PROPERTY(QList<croupier::Pick> pictures READ pictures NOTIFY picturesChanged)

public:
    explicit KitEditor(QObject* parent = nullptr);

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] QString title() const;
    [[nodiscard]] QList<Pick> kits() const;
    [[nodiscard]] QList<Pick> cards() const;
    [[nodiscard]] QList<Pick> squares() const { return squareRows("track"); }
    [[nodiscard]] QList<Pick> squaresB() const { return squareRows("track_b"); }
    static QList<Pick> papers();
    [[nodiscard]] QList<Pick> pictures() const;
    [[nodiscard]] const QJsonObject& kit() const { return m_kit; }
    Form* form() { return &m_form; }

    // Those that return false have said why, through the set-up's `refused`.
    Q_INVOKABLE void choose(const croupier::Pick& kit);
    Q_INVOKABLE bool saveAs(const QString& name);
    Q_INVOKABLE void remove();

    // An index past the last item starts a new one.
    Q_INVOKABLE void editItem(const QString& list, int index);
    Q_INVOKABLE void editFigures();
    Q_INVOKABLE bool commit();
    // A square is removed from both cities, and added to both, so that their tracks keep one length.
    Q_INVOKABLE bool removeItem();
    Q_INVOKABLE bool moveItem(int by);
    [[nodiscard]] Q_INVOKABLE int itemNumber() const { return m_index + 1; }
    Q_INVOKABLE void splitTracks(bool split);

    Q_INVOKABLE bool importFrom(const croupier::UserFile& file);
    Q_INVOKABLE void exportTo(const croupier::UserFile& file, croupier::Jobs* jobs) const;
    Q_INVOKABLE void printTo(const croupier::UserFile& file, int paper, croupier::Jobs* jobs) const;

signals:
    void changed();
    void picturesChanged();

private:
    void use(const QString& name);
    bool store(QString name, const QJsonObject& kit);
    void keep(const QString& name, const QJsonObject& stored);
    bool change(const QStringList& lists, const std::function<void(QJsonArray&)>& edit);
    [[nodiscard]] QStringList listsInStep() const;
    [[nodiscard]] QList<Pick> squareRows(const char* list) const;
    bool guarded(const std::function<void()>& work);
    bool refuse(const Refusal& refusal);

    QPointer<NewGame> m_newGame;
    QMap<QString, QJsonObject> m_saved;
    QString m_name;
    cities::Shipped m_shipped{};
    QJsonObject m_kit;
    Form m_form;
    // Where the form's value belongs: an item of a list, or the kit itself.
    QString m_list;
    int m_index = 0;
};

} // namespace croupier
