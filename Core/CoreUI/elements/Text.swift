import CorePresentation

/// One line of text, cut short with `…` if need be.
///
/// Join pieces of different styles with `+`:
///
///     Text("Balance ", .muted) + Text(state.balance, .strong)
public struct Text: Element {
    /// A piece of the line in one style.
    private struct Span {
        let text: String
        let style: Style
    }

    private var spans: [Span]
    private let alignment: Alignment

    /// Centred or right-aligned text takes the whole width that it is given.
    public init(_ text: String, _ style: Style = .plain, alignment: Alignment = .left) {
        self.spans = [Span(text: text.printable(), style: style)]
        self.alignment = alignment
    }

    /// Both pieces on one line, aligned as the first is.
    public static func + (lhs: Text, rhs: Text) -> Text {
        var joined = lhs
        joined.spans += rhs.spans
        return joined
    }

    /// The number of cells that the whole text takes.
    var width: Int {
        spans.reduce(0) { total, span in total + span.text.cellWidth }
    }

    /// One row.
    public func size(within room: Int) -> Size {
        guard alignment == .left else { return Size(height: 1) }
        return Size(width: min(room, width), height: 1)
    }

    /// Draws as much as fits.
    public func draw(on area: Area) {
        let fullWidth = width
        // Text that is too wide leaves the last cell for the ellipsis.
        let textArea = fullWidth > area.width ? area.part(width: area.width - 1) : area

        var x = startColumn(forWidth: fullWidth, in: area)
        for span in spans {
            let spanEnd = x + span.text.cellWidth
            x = textArea.write(span.text, span.style, x: x)
            if x < spanEnd {
                area.write("…", span.style, x: x)
                return
            }
        }
    }

    private func startColumn(forWidth width: Int, in area: Area) -> Int {
        // Centring is decoration, which a plain frame leaves out.
        if area.isPlain, alignment == .center {
            return 0
        }
        return alignment.offset(of: width, in: area.width)
    }
}
