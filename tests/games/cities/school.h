#pragma once

#include "db/classes.h"
#include "tests/support/test_app.h"

#include <QClipboard>
#include <QGuiApplication>

namespace croupier::testing {

// As Pronote exports it: 28 made-up pupils, two of them called Léa.
inline QString schoolExport() {
    const QStringList pupils =
        QString(
            "ANDRE Adam,BLANC Chloé,BOYER Enzo,CARON Jade,COLIN Hugo,DENIS Inès,DUMAS Léa,FAURE Louis,GARCIA Manon,GIRAUD Noé,"
            "HAMON Zoé,JOLY Yanis,LE GOFF Maïwenn,LEROY Tom,MARIE Sarah,MEYER Léa,NOEL Rayan,OLIVIER Emma,PERRIN Paul,PICARD Lina,"
            "RENARD Jules,ROCHE Anaïs,ROUX Gabin,SIMON Nina,TESSIER Ethan,VIDAL Rose,WEBER Sacha,DE LA FAYETTE Marie-Clémentine")
            .split(u',');
    QString text = "Élèves;Né(e) le;Sexe;Adresse E-mail;Projet;Classe\r\n";
    for (const QString& pupil : pupils)
        text += QString(R"("%1";"17/05/2012";"Féminin";"pupil@example.org";"PAP-dyslexie";"4B")").arg(pupil) +
                "\r\n";
    return text;
}

inline void paste(TestApp& app, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    app.press(Qt::Key_V, Qt::ControlModifier);
}

// From the home page to the list's preview.
inline void pasteTheSchoolExport(TestApp& app) {
    app.tapAll({"new-cities", "name"});
    paste(app, schoolExport());
}

// The latest deal's, as they are stored.
inline QList<Session> classTables(TestApp& app) {
    QList<Session> tables;
    for (const QString& id : classes::deals(app.shell().store().database()).value(0).tables)
        tables.append(app.shell().store().load(id)->session);
    return tables;
}

} // namespace croupier::testing
