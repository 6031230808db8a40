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
        let frame = navigator.frame(width: Self.width, height: Self.height, isPlain: true)
        text = Self.closingUpBlankLines(frame.lines).joined(separator: "\n")
        isPartial = frame.viewport.canScroll
    }

    private static func closingUpBlankLines(_ lines: [String]) -> [String] {
        var kept: [String] = []
        for line in lines {
            let followsText = kept.last?.isEmpty == false
            if !line.isEmpty || followsText {
                kept.append(line)
            }
        }
        return kept
    }
}
