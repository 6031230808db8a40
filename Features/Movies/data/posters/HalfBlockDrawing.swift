import CoreDomain

/// Reads text that is drawn in coloured half blocks. Only the colours come out, and no escape code.
///
///     ESC[38;2;255;0;0;48;2;0;0;255m▀    is a red pixel above a blue one
struct HalfBlockDrawing {
    /// The numbers of the escape code that sets colours.
    private enum Code: Int {
        case reset = 0
        case inverted = 7
        case notInverted = 27
        case foreground = 38
        case background = 48
    }

    private static let escape: Unicode.Scalar = "\u{1B}"
    /// A colour is a 2, which stands for true colour, and then its red, green and blue.
    private static let numbersInColour = 4

    private var foreground = Bitmap.Colour.black
    private var background = Bitmap.Colour.black
    private var isInverted = false
    private var upperRow: [Bitmap.Colour] = []
    private var lowerRow: [Bitmap.Colour] = []
    private var rows: [[Bitmap.Colour]] = []

    /// Returns `nil` unless the lines are equally long.
    static func bitmap(from text: String) -> Bitmap? {
        var drawing = HalfBlockDrawing()
        var unread = text.unicodeScalars[...]
        while let scalar = unread.popFirst() {
            switch scalar {
            case escape:
                drawing.readEscapeCode(from: &unread)
            case "\n":
                drawing.endLine()
            case " ", "▀", "▄", "█":
                drawing.addCell(scalar)
            default:
                continue
            }
        }
        drawing.endLine()
        return Bitmap(rows: drawing.rows)
    }

    private mutating func addCell(_ block: Unicode.Scalar) {
        let ink = isInverted ? background : foreground
        let paper = isInverted ? foreground : background
        upperRow.append(block == "▀" || block == "█" ? ink : paper)
        lowerRow.append(block == "▄" || block == "█" ? ink : paper)
    }

    private mutating func endLine() {
        guard !upperRow.isEmpty else { return }
        rows += [upperRow, lowerRow]
        upperRow = []
        lowerRow = []
    }

    /// A code is `[`, some parameters and a letter. Only `m` sets colours.
    private mutating func readEscapeCode(from unread: inout Substring.UnicodeScalarView) {
        guard unread.popFirst() == "[" else { return }
        let parameters = unread.prefix { $0 < "@" }
        unread = unread[parameters.endIndex...]
        guard unread.popFirst() == "m" else { return }

        let numbers = parameters.split(separator: ";").compactMap { Int(String($0)) }
        setColours(numbers.isEmpty ? [Code.reset.rawValue] : numbers[...])
    }

    private mutating func setColours(_ allNumbers: ArraySlice<Int>) {
        var numbers = allNumbers
        while let number = numbers.popFirst() {
            switch Code(rawValue: number) {
            case .reset:
                foreground = .black
                background = .black
                isInverted = false
            case .inverted, .notInverted:
                isInverted = number == Code.inverted.rawValue
            case .foreground:
                foreground = Self.takeColour(from: &numbers)
            case .background:
                background = Self.takeColour(from: &numbers)
            case nil:
                continue
            }
        }
    }

    private static func takeColour(from numbers: inout ArraySlice<Int>) -> Bitmap.Colour {
        let parts = numbers.prefix(numbersInColour).map(UInt8.init(clamping:))
        numbers = numbers.dropFirst(numbersInColour)
        guard parts.count == numbersInColour else { return .black }
        return Bitmap.Colour(red: parts[1], green: parts[2], blue: parts[3])
    }
}
