import CoreDomain

/// The value of one of the server's numeric strings, in minor units. Nothing is rounded.
///
///     ServerAmount("-10.000", in: dollars)  // .exact(-1000)
///     ServerAmount("-10.005", in: dollars)  // .between(-1001 ... -1000)
enum ServerAmount: Equatable {
    case exact(Int)
    case between(ClosedRange<Int>)
    case unreadable

    init(_ text: String, in currency: Currency) {
        let number = text.trimmed
        guard let parts = number.wholeMatch(of: /(?<whole>[^.]*[0-9]|[-+]?)\.(?<decimals>[0-9]+)/)
        else {
            self = Self.minorUnits(of: number, in: currency).map(Self.exact) ?? .unreadable
            return
        }

        let whole = parts.output.whole
        let decimals = parts.output.decimals
        let heldDecimals = decimals.prefix(currency.decimals)
        let isExact = decimals.dropFirst(currency.decimals).allSatisfy { $0 == "0" }
        // The extra zero keeps the text a number where the currency has no decimals.
        guard let held = Self.minorUnits(of: "\(whole).\(heldDecimals)0", in: currency) else {
            self = .unreadable
            return
        }

        if isExact {
            self = .exact(held)
        } else if whole.hasPrefix("-") {
            self = .between((held - 1)...held)
        } else {
            self = .between(held...(held + 1))
        }
    }

    private static func minorUnits(of text: String, in currency: Currency) -> Int? {
        WrittenAmount(text)?.minorUnits(.point, currency)
    }
}
