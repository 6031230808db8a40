/// A time in the largest digits that fit.
///
/// It draws nothing in an area that is too small, so show the time as text too.
///
///     BigDigits("12:05.3", .accent)
///     Text("12:05.3", alignment: .center)
public struct BigDigits: Element {
    /// Larger digits are harder to take in at a glance.
    private static let largestScale = 4

    /// A cell is twice as high as it is wide, so it holds two square pixels.
    private static let pixelsPerCell = 2

    private let dots: [[Bool]]
    private let style: Style

    /// Knows the digits, `:`, `.`, `d` and the space.
    public init(_ text: String, _ style: Style = .plain) {
        self.dots = DigitFont.dots(for: text)
        self.style = style
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// Draws at the bottom of the area, so that text below stays close.
    public func draw(on area: Area) {
        // Each dot of the font becomes a square of pixels, `scale` on each side.
        let columnCount = max(1, dots[0].count)
        let scaleForWidth = area.width / columnCount
        let scaleForHeight = area.height * Self.pixelsPerCell / DigitFont.height
        let scale = min(Self.largestScale, scaleForWidth, scaleForHeight)
        guard scale > 0 else { return }

        let height = (DigitFont.height * scale + 1) / Self.pixelsPerCell
        let left = (area.width - columnCount * scale) / 2
        let top = area.height - height
        for y in 0..<height {
            for column in dots[0].indices {
                guard let block = block(column: column, y: y, scale: scale) else { continue }
                area.decorate(block, count: scale, style, x: left + column * scale, y: top + y)
            }
        }
    }

    /// The character that shows a cell's two pixels, or `nil` if both are dark.
    private func block(column: Int, y: Int, scale: Int) -> Character? {
        let upperPixel = y * Self.pixelsPerCell
        let upperRow = upperPixel / scale
        let lowerRow = (upperPixel + 1) / scale
        let isUpperLit = dots[upperRow][column]
        let isLowerLit = lowerRow < DigitFont.height && dots[lowerRow][column]

        return switch (isUpperLit, isLowerLit) {
        case (true, true): "█"
        case (true, false): "▀"
        case (false, true): "▄"
        case (false, false): nil
        }
    }
}
