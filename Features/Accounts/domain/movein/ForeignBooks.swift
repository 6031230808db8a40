import CoreDomain

/// Whole books as another program kept them, ready to be moved in.
struct ForeignBooks: Equatable, Sendable {
    /// The program or format that they came from.
    enum Source: String, Sendable {
        case ynab, actual, mint, qif, journal, json
    }

    let source: Source
    /// These are not saved, and records refer to them by name.
    var accounts: [Account] = []
    var records: [ForeignRecord] = []
    var extras = ExportedExtras()
    var notes: [MoveInNote] = []
    /// Set if the file allows several readings. The records follow the first.
    var ambiguity: Ambiguity?

    mutating func note(_ subject: MoveInNote.Subject, at place: MoveInNote.Place) {
        notes.append(MoveInNote(place: place, subject: subject))
    }

    /// Refuses books that have no account, or whose sums could overflow.
    func check() throws(AccountsError) {
        guard !accounts.isEmpty else {
            throw .moveIn(.nothingToMove(firstNote: notes.first(where: \.isLeftOut)))
        }

        var turnover = 0.0
        for part in records.lazy.flatMap(\.parts) {
            turnover += Double(part.amount.magnitude)
        }
        guard turnover < Double(Money.limit) else { throw .tooLarge }
    }
}

/// One line of an account's register in another program. Its parts add up to its amount.
struct ForeignRecord: Equatable, Sendable {
    /// Some of the amount, in minor units, and what it was for.
    struct Part: Equatable, Sendable {
        let amount: Int
        let purpose: Purpose
    }

    /// What a part was for. Programs mark a transfer in three ways.
    enum Purpose: Equatable, Sendable {
        case category(String?)
        /// After its account's first day, it stays a transaction with this category.
        case openingBalance(category: String?)
        /// The file names the other account, whose own side has to be found. If there is none, the
        /// part keeps the category.
        case transfer(account: String, category: String?)
        /// The file gives both sides the same number.
        case numberedTransfer(Int)
        /// Only its category says that it is a transfer. It keeps that if it has no other side.
        case likelyTransfer(category: String)

        /// What the file gives as the category, whatever else the part may be.
        var category: String? {
            let name: String? =
                switch self {
                case .category(let name), .openingBalance(let name), .transfer(_, let name): name
                case .likelyTransfer(let name): name
                case .numberedTransfer: nil
                }
            guard let name, !Name.meansNoCategory(name) else { return nil }
            return name
        }

        var isOpeningBalance: Bool {
            if case .openingBalance = self { true } else { false }
        }
    }

    let place: MoveInNote.Place
    let account: String
    let date: CalendarDay
    let payee: String
    var originalPayee = ""
    var note = ""
    var status = Transaction.Status.cleared
    var parts: [Part] = []
    /// The id that it has in the app's own export.
    var exportedID: Int?
    private(set) var tags: [String] = []

    var amount: Int { parts.reduce(0) { sum, part in sum + part.amount } }

    /// A name that cannot be a tag, or that is one too many, goes into the note instead.
    mutating func addTags(_ names: [String]) {
        for name in names {
            if let checked = try? Tag.checked(tags + [name]) {
                tags = checked
            } else {
                note += note.isEmpty ? name : "; \(name)"
            }
        }
    }
}
