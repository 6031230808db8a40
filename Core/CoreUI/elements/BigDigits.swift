/// A time in the largest digits that fit. It shows nothing in a room too small, so give the time as text too.
public struct BigDigits: Element {
    /// Five rows of dots for each character, from the top.
    private static let font: [Character: [Substring]] = [
        "0": "### #.# #.# #.# ###", "1": "##. .#. .#. .#. ###", "2": "### ..# ### #.. ###",
        "3": "### ..# ### ..# ###",
        "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###", "6": "### #.. ### #.# ###",
        "7": "### ..# ..# ..# ..#",
        "8": "### #.# ### #.# ###", "9": "### #.# ### ..# ###", ":": ". # . # .", ".": ". . . . #",
        " ": ". . . . .",
        "d": "..# ..# ### #.# ###",
    ].mapValues { $0.split(separator: " ") }

    private let dots: [[Bool]]
    private let style: Style

    /// Knows the digits, `:`, `.`, `d` and the space.
    public init(_ text: String, _ style: Style = .plain) {
        let glyphs = text.compactMap { Self.font[$0] }
        dots = (0..<5).map { row in
            Array(
                glyphs.map { $0[row].utf8.map { $0 == UInt8(ascii: "#") } }.joined(separator: [
                    false
                ])
            )
        }
        self.style = style
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size { Size() }

    /// Draws at the bottom of the area, so that text below stays close.
    public func draw(on area: Area) {
        let columns = max(1, dots[0].count)
        let scale = min(4, area.width / columns, area.height * 2 / 5)
        guard scale > 0 else { return }
        // A cell is twice as high as it is wide, so each holds two square dots.
        let height = (5 * scale + 1) / 2
        for y in 0..<height {
            let (upper, lower) = (2 * y / scale, (2 * y + 1) / scale)
            for x in dots[0].indices {
                let (top, bottom) = (dots[upper][x], lower < 5 && dots[lower][x])
                guard top || bottom else { continue }
                area.decorate(
                    top && bottom ? "█" : top ? "▀" : "▄",
                    count: scale,
                    style,
                    x: (area.width - columns * scale) / 2 + x * scale,
                    y: area.height - height + y
                )
            }
        }
    }
}
