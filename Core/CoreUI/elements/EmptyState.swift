/// A message in the middle of the area, in place of content that is empty, loading or failed.
///
///     EmptyState("There are no notes yet.", advice: "Press a to add one.")
public struct EmptyState: Element {
    /// Longer lines are hard to read, so the message wraps here even on a wide screen.
    private static let widestLine = 66

    private let paragraphs: [Paragraph]

    /// `advice` says what to press next.
    public init(_ message: String, advice: String = "") {
        paragraphs = [Paragraph(message), Paragraph(advice, .muted)]
    }

    init(failure: String) {
        paragraphs = [Paragraph("This could not be shown.", .bad), Paragraph(failure)]
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// Draws a third of the way down, which the eye takes for the middle.
    public func draw(on area: Area) {
        let message = VStack {
            for paragraph in paragraphs {
                Centered { paragraph }
            }
        }
        let width = min(area.width, Self.widestLine)
        let height = message.size(within: width).height ?? 0

        let leftMargin = (area.width - width) / 2
        let topMargin = max(0, area.height - height) / 3
        message.draw(on: area.part(x: leftMargin, y: topMargin, width: width))
    }
}
