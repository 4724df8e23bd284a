import QtQuick
import Croupier
import Croupier.App

// What the dictionary makes of a built rule, on its card.
Finding {
    required property var summary

    overCard: true
    tone: summary.faulty ? "fault" : summary.narrowest ? "good" : "plain"
    words: Texts.joined([summary.size, summary.verdict], " · ")
}
