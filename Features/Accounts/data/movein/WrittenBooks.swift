/// Books whose cells are found, but whose dates and amounts are still text.
struct WrittenBooks {
    /// One line of an account's register.
    struct Record {
        let line: Int
        var account: String
        var date = ""
        var payee = ""
        var originalPayee = ""
        var notes: [String] = []
        var tags: [String] = []
        var status = Transaction.Status.cleared
        /// What the parts should add up to, or empty text if the file does not say.
        var total = ""
        var parts: [Part] = []
    }

    /// Some of a record's amount: what came in, less what went out.
    struct Part {
        var moneyIn = ""
        var moneyOut = ""
        var purpose = ForeignRecord.Purpose.category(nil)

        var hasAmount: Bool { !moneyIn.isEmpty || !moneyOut.isEmpty }
    }

    let source: ForeignBooks.Source
    var records: [Record] = []
    /// The kinds of account that the file states, by name.
    var kinds: [String: Account.Kind] = [:]
    var notes: [MoveInNote] = []
    /// The mark that the program always writes. A spreadsheet may since have changed it, so it only
    /// settles what the amounts leave open.
    var usualDecimalMark: DecimalMark?

    mutating func note(_ subject: MoveInNote.Subject, on line: Int?) {
        notes.append(MoveInNote(place: MoveInNote.Place(line: line), subject: subject))
    }
}
