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
    }

    let source: ForeignBooks.Source
    var records: [Record] = []
    /// The kinds of account that the file states, by name.
    var kinds: [String: Account.Kind] = [:]
    var notes: [MoveInNote] = []
    /// Set where the program always writes the same mark.
    var decimalMark: DecimalMark?

    mutating func note(_ subject: MoveInNote.Subject, on line: Int?) {
        notes.append(MoveInNote(place: MoveInNote.Place(line: line), subject: subject))
    }
}
