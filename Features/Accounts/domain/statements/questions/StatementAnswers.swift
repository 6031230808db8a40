import CoreDomain

/// The answers about one statement, with at most one on each topic.
struct StatementAnswers: Equatable, Sendable {
    private(set) var all: [StatementAnswer] = []
    private(set) var encoding: String?
    private(set) var sheet: String?
    private(set) var sourceAccount: String?
    private(set) var columns: ColumnChoice?
    private(set) var moneyOut: String?
    private(set) var words = WordMeanings()
    private(set) var ignoresBalance = false
    private(set) var dateOrder: DateOrder?
    private(set) var decimalMark: DecimalMark?
    private(set) var invert: Bool?
    private(set) var lookalikes: Lookalikes?

    init(_ answers: [StatementAnswer] = []) {
        for answer in answers {
            add(answer)
        }
    }

    subscript(topic: StatementAnswer.Topic) -> StatementAnswer? {
        all.first { $0.topic == topic }
    }

    /// Replaces any answer on the same topic.
    mutating func add(_ answer: StatementAnswer) {
        all.removeAll { $0.topic == answer.topic }
        all.append(answer)

        switch answer {
        case .encoding(let name):
            encoding = name
        case .sheet(let name):
            sheet = name
        case .sourceAccount(let id):
            sourceAccount = id
        case .columns(let choice):
            columns = choice
        case .moneyOut(let word):
            moneyOut = word
        case .words(let meanings):
            words = meanings
        case .ignoreBalance:
            ignoresBalance = true
        case .dateOrder(let order):
            dateOrder = order
        case .decimalMark(let mark):
            decimalMark = mark
        case .invert(let isInverted):
            invert = isInverted
        case .lookalikes(let verdict):
            lookalikes = verdict
        }
    }
}
