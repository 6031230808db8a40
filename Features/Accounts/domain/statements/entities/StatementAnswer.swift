import CoreDomain

/// Settles one thing that a file leaves open.
enum StatementAnswer: Equatable, Sendable {
    enum Topic: String, Sendable {
        case sourceAccount, columns, moneyOut, dateOrder, decimalMark, signs, lookalikes
    }

    enum DecimalMark: String, CaseIterable, Sendable {
        case point, comma
    }

    /// Stands for every account of a file, when given as the source account.
    static let everyAccount = "all"

    /// Says that no word of the file means money out.
    static let noWord = "none"

    case sourceAccount(String)
    /// The word that marks money out, where amounts have no signs.
    case moneyOut(String)
    case columns(ColumnChoice)
    case dateOrder(DateOrder)
    case decimalMark(DecimalMark)
    case invert(Bool)
    case lookalikes(Lookalikes)

    var topic: Topic {
        switch self {
        case .sourceAccount: .sourceAccount
        case .columns: .columns
        case .moneyOut: .moneyOut
        case .dateOrder: .dateOrder
        case .decimalMark: .decimalMark
        case .invert: .signs
        case .lookalikes: .lookalikes
        }
    }
}

extension StatementAnswer {
    init(_ topic: Topic, typed: String) throws(AccountsError) {
        let word = typed.trimmed.lowercased()
        let answer: StatementAnswer? =
            switch topic {
            case .sourceAccount: .sourceAccount(typed.trimmed)
            case .moneyOut: .moneyOut(typed.trimmed)
            case .columns: .columns(try ColumnChoice(typed: typed))
            case .dateOrder: DateOrder(rawValue: word).map(Self.dateOrder)
            case .decimalMark: DecimalMark(rawValue: word).map(Self.decimalMark)
            case .signs: Bool(word).map(Self.invert)
            case .lookalikes: Lookalikes(rawValue: word).map(Self.lookalikes)
            }
        guard let answer else { throw .statement(.invalidAnswer(topic, typed)) }
        self = answer
    }

    /// As it is typed.
    var text: String {
        switch self {
        case .sourceAccount(let word), .moneyOut(let word): word
        case .columns(let choice): choice.description
        case .dateOrder(let order): order.rawValue
        case .decimalMark(let mark): mark.rawValue
        case .invert(let isInverted): String(isInverted)
        case .lookalikes(let verdict): verdict.rawValue
        }
    }
}

/// At most one answer on each topic.
struct StatementAnswers: Equatable, Sendable {
    private(set) var all: [StatementAnswer] = []
    private(set) var sourceAccount: String?
    private(set) var columns: ColumnChoice?
    private(set) var moneyOut: String?
    private(set) var dateOrder: DateOrder?
    private(set) var decimalMark: StatementAnswer.DecimalMark?
    private(set) var invert: Bool?
    private(set) var lookalikes: Lookalikes?

    init(_ answers: [StatementAnswer] = []) { for answer in answers { add(answer) } }

    mutating func add(_ answer: StatementAnswer) {
        all = all.filter { $0.topic != answer.topic } + [answer]
        switch answer {
        case .sourceAccount(let id): sourceAccount = id
        case .columns(let choice): columns = choice
        case .moneyOut(let word): moneyOut = word
        case .dateOrder(let order): dateOrder = order
        case .decimalMark(let mark): decimalMark = mark
        case .invert(let isInverted): invert = isInverted
        case .lookalikes(let verdict): lookalikes = verdict
        }
    }
}
