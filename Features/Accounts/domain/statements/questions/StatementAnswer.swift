import CoreDomain

/// The sign between an amount's whole units and its decimals.
enum DecimalMark: String, CaseIterable, Sendable {
    case point, comma
}

/// Settles one point on which a statement allows several readings.
enum StatementAnswer: Equatable, Sendable {
    /// What an answer is about. The raw values are stored.
    enum Topic: String, Sendable {
        case encoding, sheet
        case sourceAccount, columns, moneyOut, dateOrder, decimalMark, signs, lookalikes
        case words, balance
    }

    /// As the source account, it stands for every account of a file.
    static let everyAccount = "all"
    /// As the word for money out, it says that the file has no such word.
    static let noWord = "none"

    /// The name that `iconv` has for the file's encoding.
    case encoding(String)
    /// Which of a workbook's sheets to take.
    case sheet(String)
    /// Which of a file's accounts to take.
    case sourceAccount(String)
    /// The word that marks money out, where amounts have no signs.
    case moneyOut(String)
    /// What the other words of a column of directions or statuses mean.
    case words(WordMeanings)
    /// Says to import the rows although they do not add up to the file's balances.
    case ignoreBalance
    case columns(ColumnChoice)
    case dateOrder(DateOrder)
    case decimalMark(DecimalMark)
    /// Whether to reverse every sign.
    case invert(Bool)
    case lookalikes(Lookalikes)

    var topic: Topic {
        switch self {
        case .encoding: .encoding
        case .sheet: .sheet
        case .sourceAccount: .sourceAccount
        case .columns: .columns
        case .moneyOut: .moneyOut
        case .words: .words
        case .ignoreBalance: .balance
        case .dateOrder: .dateOrder
        case .decimalMark: .decimalMark
        case .invert: .signs
        case .lookalikes: .lookalikes
        }
    }
}

extension StatementAnswer {
    /// Reads the text that `text` gives.
    init(_ topic: Topic, typed: String) throws(AccountsError) {
        let word = typed.trimmed.lowercased()
        let answer: StatementAnswer? =
            switch topic {
            case .encoding: .encoding(typed.trimmed.uppercased())
            case .sheet: .sheet(typed.trimmed)
            case .sourceAccount: .sourceAccount(typed.trimmed)
            case .moneyOut: .moneyOut(typed.trimmed)
            case .words: .words(try WordMeanings(typed: typed))
            case .balance: word == Self.ignoreBalance.text ? .ignoreBalance : nil
            case .columns: .columns(try ColumnChoice(typed: typed))
            case .dateOrder: DateOrder(rawValue: word).map(Self.dateOrder)
            case .decimalMark: DecimalMark(rawValue: word).map(Self.decimalMark)
            case .signs: Bool(word).map(Self.invert)
            case .lookalikes: Lookalikes(rawValue: word).map(Self.lookalikes)
            }
        guard let answer else { throw .statement(.invalidAnswer(topic, typed)) }
        self = answer
    }

    /// The answer as it is typed and stored.
    var text: String {
        switch self {
        case .encoding(let name), .sheet(let name): name
        case .sourceAccount(let word), .moneyOut(let word): word
        case .words(let meanings): meanings.description
        case .ignoreBalance: "ignore"
        case .columns(let choice): choice.description
        case .dateOrder(let order): order.rawValue
        case .decimalMark(let mark): mark.rawValue
        case .invert(let isInverted): String(isInverted)
        case .lookalikes(let verdict): verdict.rawValue
        }
    }
}
