import QtQuick
import QtTest
import Croupier

TestCase {
    // WCAG's relative luminance and contrast ratio.
    function luminance(color) {
        const linear = value => value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
    }
    function contrast(one, other) {
        const both = [luminance(one) + 0.05, luminance(other) + 0.05];
        return Math.max(both[0], both[1]) / Math.min(both[0], both[1]);
    }

    function test_everyInkReadsOnItsSurfaces_data() {
        return [{ tag: "dark" }, { tag: "light" }];
    }
    function test_everyInkReadsOnItsSurfaces(row) {
        Theme.dark = row.tag === "dark";
        const surfaces = {
            felt: ["felt", "feltEdge", "rail", "well", "panel"],
            card: ["card", "cardShade", "cardLit"],
            brass: ["brass"],
            baize: ["baize"],
            alarm: ["alarm"]
        };
        const inks = Object.keys(theme).filter(name => name.endsWith("Ink"));
        verify(inks.length >= 11);
        for (const ink of inks)
            for (const surface of surfaces[ink.match(/^[a-z]+/)[0]])
                verify(contrast(Theme[ink], Theme[surface]) >= 4.5, ink + " on " + surface);
    }
    function test_figuresAreTabular() {
        compare(ones.implicitWidth, eights.implicitWidth);
        compare(ones.fontInfo.family, "Lato");
    }

    readonly property QtObject theme: Theme

    name: "Theme"

    Label {
        id: ones
        text: "1111"
    }
    Label {
        id: eights
        text: "8080"
    }
}
