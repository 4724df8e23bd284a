#include "app/ground/reports/document.h"

namespace croupier {

void Document::add(const Section& section) {
    constexpr qsizetype rowsToAPart = 20;
    parts.append([section](Paper& paper) { paper.opening(section); });
    for (qsizetype first = 0; first < section.grid.rows.size(); first += rowsToAPart)
        parts.append([grid = section.grid, first](Paper& paper) { paper.rows(grid, first, rowsToAPart); });
}

Printing::Printing(const Document& document) : m_parts(document.parts) {
    m_buffer.open(QIODevice::WriteOnly);
    m_paper.emplace(m_buffer, document.title, document.size);
}

double Printing::advance() {
    m_parts[m_painted++](*m_paper);
    return static_cast<double>(m_painted) / static_cast<double>(m_parts.size());
}

QByteArray Printing::pdf() {
    while (m_painted < m_parts.size())
        advance();
    m_paper.reset();
    return m_buffer.data();
}

} // namespace croupier
