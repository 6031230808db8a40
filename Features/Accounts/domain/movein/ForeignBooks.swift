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
    var rules: [Rule] = []
    var budgets: [Budget] = []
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
        case openingBalance
        /// The file names the other account, whose own side has to be found.
        case transfer(account: String)
        /// The file gives both sides the same number.
        case numberedTransfer(Int)
        /// Only its category says that it is a transfer. It keeps that if it has no other side.
        case likelyTransfer(category: String)
    }

    let place: MoveInNote.Place
    let account: String
    let date: CalendarDay
    let payee: String
    var originalPayee = ""
    var note = ""
    var status = Transaction.Status.cleared
    var parts: [Part] = []

    var amount: Int { parts.reduce(0) { sum, part in sum + part.amount } }
}
