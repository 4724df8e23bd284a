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
    function test_aDimmedButtonCanBeRead_data() {
        return [{ tag: "dark" }, { tag: "light" }];
    }
    function test_aDimmedButtonCanBeRead(row) {
        Theme.dark = row.tag === "dark";
        for (let kind = Button.Outline; kind <= Button.BareOnCard; ++kind) {
            for (const surface of kind < Button.Tinted ? ["felt", "rail", "panel"] : ["card", "cardLit"]) {
                ground.color = Theme[surface];
                sample.kind = kind;
                sample.whyNot = "";
                const live = grabImage(ground);
                sample.whyNot = "Not now";
                const drawn = grabImage(ground);
                verify(!drawn.equals(live));
                // Across the stems of its letters, against the face of the button.
                let best = 1;
                for (let x = 10; x < 150; ++x)
                    best = Math.max(best, contrast(drawn.pixel(x, 30), drawn.pixel(10, 30)));
                verify(best >= 4.5, "kind " + kind + " on " + surface + ": " + best);
            }
        }
    }
    function test_figuresAreTabular() {
        compare(ones.implicitWidth, eights.implicitWidth);
        compare(ones.fontInfo.family, "Lato");
    }

    readonly property QtObject theme: Theme

    name: "Theme"
    width: 160
    height: 60
    visible: true
    when: windowShown

    Label {
        id: ones
        text: "1111"
    }
    Label {
        id: eights
        text: "8080"
    }
    Rectangle {
        id: ground
        anchors.fill: parent

        Button {
            id: sample
            anchors.fill: parent
            size: Theme.textTitle
            text: "HIH"
        }
    }
}
