import CoreDomain

/// A bitmap, shrunk to fit the room that is left, with two pixels to a cell.
///
///     Picture(state.poster)
///
/// It only decorates, so a plain frame goes without.
public struct Picture: Element {
    /// With fewer rows than this, nothing could be made out.
    private static let leastHeight = 6

    private let bitmap: Bitmap

    /// The bitmap's pixels are taken to be square.
    public init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// Draws from the top left, and keeps the picture's proportions.
    public func draw(on area: Area) {
        let widthForHeight = area.height * 2 * bitmap.width / bitmap.height
        let width = min(bitmap.width, area.width, widthForHeight)
        let height = width * bitmap.height / bitmap.width / 2
        guard height >= Self.leastHeight else { return }

        for y in 0..<height {
            let upperRows = Self.share(2 * y, of: 2 * height, in: bitmap.height)
            let lowerRows = Self.share(2 * y + 1, of: 2 * height, in: bitmap.height)
            for x in 0..<width {
                let columns = Self.share(x, of: width, in: bitmap.width)
                let pixels = Canvas.Pixels(
                    upper: bitmap.averageColour(columns: columns, rows: upperRows),
                    lower: bitmap.averageColour(columns: columns, rows: lowerRows)
                )
                area.paint(pixels, x: x, y: y)
            }
        }
    }

    /// The pixels that one of `count` equal parts of a side covers. `count` is at most `length`.
    private static func share(_ index: Int, of count: Int, in length: Int) -> Range<Int> {
        (index * length / count)..<((index + 1) * length / count)
    }
}
