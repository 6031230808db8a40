extension WrittenStatement {
    /// One transaction. Its four amounts add up, and those that the file lacks are empty.
    struct Row {
        var line: Int
        var date: String
        /// An amount that carries its own sign.
        var signedAmount: String
        var moneyOut: String
        var moneyIn: String
        var balance: String
        var payee: String
        var note: String
        var splits: [Split] = []
        /// The cells of its line in a CSV file.
        var cells: [String]
        /// Set only where the payee alone does not identify the row.
        var fingerprint: Fingerprint?
        var status = Transaction.Status.cleared
        private var box: Box?

        init(
            line: Int,
            date: String = "",
            signedAmount: String = "",
            moneyOut: String = "",
            moneyIn: String = "",
            fee: String = "",
            balance: String = "",
            currency: String = "",
            payee: String = "",
            note: String = "",
            category: String = "",
            bankID: String = "",
            correction: BankStatement.Correction? = nil,
            cells: [String] = [],
            exchangeRate: String = ""
        ) {
            self.line = line
            self.date = date
            self.signedAmount = signedAmount
            self.moneyOut = moneyOut
            self.moneyIn = moneyIn
            self.balance = balance
            self.payee = payee
            self.note = note
            self.cells = cells
            self.fee = fee
            self.currency = currency
            self.category = category
            self.bankID = bankID
            self.correction = correction
            self.exchangeRate = exchangeRate
        }

        /// The first of the four amounts that is filled, or empty text.
        var firstAmount: String {
            if !signedAmount.isEmpty {
                return signedAmount
            }
            if !moneyOut.isEmpty {
                return moneyOut
            }
            return moneyIn.isEmpty ? fee : moneyIn
        }
    }
}

/// The fields that most files leave empty. They are stored apart, and only for a row that has
/// one, which nearly halves the memory of the others.
extension WrittenStatement.Row {
    var fee: String {
        get { box?.extras.fee ?? "" }
        set { if newValue != fee { extras.fee = newValue } }
    }

    var currency: String {
        get { box?.extras.currency ?? "" }
        set { if newValue != currency { extras.currency = newValue } }
    }

    var category: String {
        get { box?.extras.category ?? "" }
        set { if newValue != category { extras.category = newValue } }
    }

    var bankID: String {
        get { box?.extras.bankID ?? "" }
        set { if newValue != bankID { extras.bankID = newValue } }
    }

    var correction: BankStatement.Correction? {
        get { box?.extras.correction }
        set { if newValue != correction { extras.correction = newValue } }
    }

    /// The bank's whole text, where the payee is only a part of it.
    var originalPayee: String {
        get { box?.extras.originalPayee ?? "" }
        set { if newValue != originalPayee { extras.originalPayee = newValue } }
    }

    var doubt: WrittenStatement.Doubt? {
        get { box?.extras.doubt }
        set { if newValue != doubt { extras.doubt = newValue } }
    }

    /// What one unit of its currency is worth in the statement's, if the file says so.
    var exchangeRate: String {
        get { box?.extras.exchangeRate ?? "" }
        set { if newValue != exchangeRate { extras.exchangeRate = newValue } }
    }

    private var extras: Extras {
        get { box?.extras ?? Extras() }
        set { box = Box(newValue) }
    }

    private struct Extras {
        var fee = ""
        var currency = ""
        var category = ""
        var bankID = ""
        var correction: BankStatement.Correction?
        var originalPayee = ""
        var doubt: WrittenStatement.Doubt?
        var exchangeRate = ""
    }

    /// It never changes, so copies of a row can share it.
    private final class Box: Sendable {
        let extras: Extras

        init(_ extras: Extras) {
            self.extras = extras
        }
    }
}
