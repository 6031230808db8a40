import CoreFeature
import CoreUI

/// The open screen as plain mode prints it.
@MainActor
struct PlainPage {
    private static let width = 100

    /// At this height most screens need no scrolling.
    private static let height = 100

    let text: String

    /// Whether a list or a long text has rows that the page leaves out.
    let isPartial: Bool

    init(navigator: Navigator) {
        var lines = Self.lines(of: navigator, height: Self.height)

        // A plain frame has no scroll bar, so a page that is well filled is compared with a
        // higher one. It is then drawn again, because keys scroll by the last frame's height.
        if lines.count > Self.height / 2 {
            let higherLines = Self.lines(of: navigator, height: 2 * Self.height)
            lines = Self.lines(of: navigator, height: Self.height)
            isPartial = higherLines.count > lines.count + 1
        } else {
            isPartial = false
        }
        text = lines.joined(separator: "\n")
    }

    /// The lines of a frame, with each run of blank lines closed up to one.
    private static func lines(of navigator: Navigator, height: Int) -> [String] {
        var lines: [String] = []
        for line in navigator.frame(width: width, height: height, isPlain: true).lines {
            let followsText = lines.last?.isEmpty == false
            if !line.isEmpty || followsText {
                lines.append(line)
            }
        }
        return lines
    }
}
