import CoreUI

/// One thing that the user did at the terminal.
enum TerminalInput: Equatable {
    case key(Key)
    /// A press of the left button. The cell counts from 0.
    case click(x: Int, y: Int)
    /// A turn of the wheel. A negative number goes up.
    case wheel(notches: Int)

    /// The numbers by which a terminal reports each button.
    private enum Button: Int {
        case left = 0
        case wheelUp = 64
        case wheelDown = 65
    }

    /// Reads a mouse report such as `<0;12;5M`, which has the button, the column and the row. A
    /// release ends in `m`, and means nothing to the app.
    init?(mouseReport report: String) {
        guard report.hasPrefix("<"), report.hasSuffix("M") else { return nil }

        let numbers = report.dropFirst().dropLast().split(separator: ";").compactMap { UInt16($0) }
        guard numbers.count == 3, let button = Button(rawValue: Int(numbers[0])) else { return nil }

        self =
            switch button {
            case .left: .click(x: Int(numbers[1]) - 1, y: Int(numbers[2]) - 1)
            case .wheelUp: .wheel(notches: -1)
            case .wheelDown: .wheel(notches: 1)
            }
    }
}
