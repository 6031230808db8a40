import CoreDomain
import CorePresentation

/// What `--send` and `--answer` say about single files of an import.
///
///     --send amex-05.csv=Amex --answer amex-05.csv:invert --answer giro.csv:date-order=dmy
///
/// A file goes by its path, or by as much of the path's end as the user cares to type.
struct FileOptions {
    /// What follows a file's name in one option.
    struct Entry<Value> {
        let file: StatementFile
        let value: Value
    }

    let accounts: [Entry<String>]
    let answers: [Entry<StatementAnswer>]

    init(sends: [String], answers typedAnswers: [String], among files: [StatementFile]) throws {
        accounts = try sends.flatMap { typed in
            try Self.entries(in: typed, partedBy: "=", among: files, usage: "--send FILE=ACCOUNT")
        }
        let texts = try typedAnswers.flatMap { typed in
            try Self.entries(in: typed, partedBy: ":", among: files, usage: "--answer FILE:OPTION")
        }
        answers = try texts.map { text in
            Entry(file: text.file, value: try StatementAnswer(optionForOneFile: text.value))
        }
    }

    /// The account that the file itself is sent to, or else that of a file like it.
    func account(for file: StatementFile) -> String? {
        let own = accounts.last { $0.file.name == file.name }
        return (own ?? accounts.last { $0.file.signature == file.signature })?.value
    }

    /// A name may have the separator in it, so each place is tried until one leaves a file's name.
    private static func entries(
        in typed: String,
        partedBy separator: Character,
        among files: [StatementFile],
        usage: String
    ) throws -> [Entry<String>] {
        for index in typed.indices where typed[index] == separator {
            let name = typed[..<index].trimmed
            let value = typed[index...].dropFirst().trimmed
            let named = files.filter { $0.isCalled(name) }
            if !named.isEmpty, !value.isEmpty {
                return named.map { Entry(file: $0, value: value) }
            }
        }
        throw UsageError(
            "'\(typed)' does not fit \(usage). Start with the name of one of the files."
        )
    }
}

extension StatementFile {
    /// What the options should call it: its folders are needed only if it has a namesake.
    func name(among files: [StatementFile]) -> String {
        files.count { $0.isCalled(shortName) } > 1 ? name : shortName
    }

    fileprivate func isCalled(_ typed: String) -> Bool {
        name == typed || name.hasSuffix("/" + typed)
    }
}
