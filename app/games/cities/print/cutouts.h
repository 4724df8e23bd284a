#pragma once

#include "app/ground/reports/document.h"
#include "core/cities/options.h"

// The pages of the kit that are cut into pieces.
namespace croupier::cities {

// Above the page's drawing; and whose pictures they are, below it.
void printCaption(QPainter& painter, const QRectF& page, const QString& text);
void printCutLine(QPainter& painter, const QRectF& piece);

// Two of each.
QList<Document::Part> cardSheets(const QList<Policy>& cards, QSizeF size, QSize perPage,
                                 const QString& caption);
void printPawns(Paper& paper);
QList<Document::Part> banknoteSheets();

} // namespace croupier::cities
