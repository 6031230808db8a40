/// A small picture, as rows of coloured pixels.
///
///     let red = Bitmap.Colour(red: 255, green: 0, blue: 0)
///     let flag = Bitmap(rows: [[red, red], [.black, .black]])
public struct Bitmap: Equatable, Sendable {
    /// The colour of one pixel, with each part from 0 to 255.
    public struct Colour: Equatable, Sendable {
        /// No light at all.
        public static let black = Colour(red: 0, green: 0, blue: 0)

        package let red: UInt8
        package let green: UInt8
        package let blue: UInt8

        /// Takes the three parts.
        public init(red: UInt8, green: UInt8, blue: UInt8) {
            self.red = red
            self.green = green
            self.blue = blue
        }
    }

    /// The pixels from the top left. All rows are equally long, and none is empty.
    public let rows: [[Colour]]

    /// Fails unless the rows form a rectangle of at least one pixel.
    public init?(rows: [[Colour]]) {
        guard let width = rows.first?.count, width > 0, rows.allSatisfy({ $0.count == width })
        else { return nil }
        self.rows = rows
    }

    package var width: Int { rows[0].count }
    package var height: Int { rows.count }

    /// The average colour of a rectangle, which must have a pixel and lie inside the picture.
    package func averageColour(columns: Range<Int>, rows rowRange: Range<Int>) -> Colour {
        let pixels = rows[rowRange].flatMap { $0[columns] }
        func average(_ part: (Colour) -> UInt8) -> UInt8 {
            UInt8(pixels.reduce(0) { sum, pixel in sum + Int(part(pixel)) } / pixels.count)
        }
        return Colour(red: average(\.red), green: average(\.green), blue: average(\.blue))
    }
}
