#pragma once

#include "app/ground/reports/paper.h"

#include <QBuffer>

namespace croupier {

// What a PDF will hold, in parts that are each quick to paint.
struct Document {
    using Part = std::function<void(Paper&)>;

    QString title{};
    QPageSize size = Paper::usualSize();
    QList<Part> parts{};

    void add(const Section& section);
};

// Paints a document, a part at a time. It needs a QGuiApplication.
class Printing {
public:
    explicit Printing(const Document& document);

    // Returns how far it has got, which is 1 at the end.
    double advance();
    // Paints whatever is left.
    QByteArray pdf();

private:
    QList<Document::Part> m_parts;
    qsizetype m_painted = 0;
    QBuffer m_buffer;
    std::optional<Paper> m_paper;
};

} // namespace croupier
