/// Where text stands in a line that is wider.
public enum Alignment: Sendable {
    case left, center, right

    /// The number of blank cells before text of that width.
    func offset(of width: Int, in availableWidth: Int) -> Int {
        let spareWidth = max(0, availableWidth - width)
        return switch self {
        case .left: 0
        case .center: spareWidth / 2
        case .right: spareWidth
        }
    }
}
