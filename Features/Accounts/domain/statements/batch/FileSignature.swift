/// What a statement file shares with the same account's other statements.
struct FileSignature: Hashable, Sendable {
    let layout: String
    let accountNumber: String?
    /// The file's name without what changes from month to month.
    let nameStem: String
}

/// Says that an account has had a file with this signature.
struct KnownSource: Equatable, Sendable {
    let accountID: Account.ID
    let signature: FileSignature
}

extension StatementFile {
    /// Banks often put the last four digits of a card in a file's name.
    private static let cardDigitCount = 4

    var signature: FileSignature {
        FileSignature(layout: layout, accountNumber: accountNumber, nameStem: nameStem)
    }

    /// The name without its folders.
    var shortName: String {
        name.split(separator: "/").last.map(String.init) ?? name
    }

    /// Keeps the words and a card's digits: `Chase4411_Activity_20260501 (2).CSV` gives
    /// "chase activity csv 4411".
    private var nameStem: String {
        let words = shortName.lowercased().split { !$0.isLetter }
        let numbers = shortName.split { !$0.isNumber }
        let cardDigits = numbers.filter { number in
            let mayBeYear = number.hasPrefix("19") || number.hasPrefix("20")
            return number.count == Self.cardDigitCount && !mayBeYear
        }
        return (words + cardDigits).joined(separator: " ")
    }
}
