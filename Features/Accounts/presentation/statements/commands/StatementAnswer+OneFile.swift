import CorePresentation

/// An answer as `--answer` takes it: the usual option without its dashes, and with `=` before any
/// value, as in `invert` or `date-order=dmy`.
extension StatementAnswer {
    private static let flags: [StatementAnswer] = [.invert(true), .invert(false), .ignoreBalance]
    private static let topicsByOption: KeyValuePairs<String, Topic> = [
        "encoding": .encoding,
        "sheet": .sheet,
        "source-account": .sourceAccount,
        "money-out": .moneyOut,
        "words": .words,
        "columns": .columns,
        "date-order": .dateOrder,
        "decimal-mark": .decimalMark,
    ]

    init(optionForOneFile typed: String) throws {
        let option = typed.trimmingPrefix("--")
        if let flag = Self.flags.first(where: { $0.optionForOneFile == option }) {
            self = flag
            return
        }

        let sides = option.split(separator: "=", maxSplits: 1).map(String.init)
        guard sides.count == 2,
            let topic = Self.topicsByOption.first(where: { $0.key == sides[0] })?.value
        else {
            let choices =
                Self.flags.map(\.optionForOneFile) + Self.topicsByOption.map { "\($0.key)=…" }
            throw UsageError(
                "--answer: '\(typed)' is no answer. Choose from \(choices.joined(separator: ", "))."
            )
        }
        do {
            try self.init(topic, typed: sides[1])
        } catch {
            throw UsageError("--answer: \(error.message)")
        }
    }

    var optionForOneFile: String {
        let name = String(option.trimmingPrefix("--").prefix { $0 != " " })
        return Self.flags.contains(self) ? name : "\(name)=\(text)"
    }
}
