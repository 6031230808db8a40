import CoreFiles

/// A statement that is text. It is read in the encoding that the user names, or else in the one
/// that is detected. If that gives nonsense, the user is asked.
struct EncodedStatement: Sendable {
    private let input: InputFile
    private let detected: StatementFile
    /// The encodings to offer. There are none unless the detected one is in doubt.
    private let candidates: [String]

    /// `input` must be in memory, and hold `bytes`.
    init(_ input: InputFile, bytes: [UInt8]) throws {
        // Most files are their own text already, and are then held in memory only once.
        let decoded = try input.utf8()
        let text = decoded == bytes ? bytes : decoded
        self.input = input
        detected = try StatementFile(text: text, name: input.name)

        // The CSV reader knows some code pages by their headings, and needs no answer for them.
        let isInDoubt =
            EncodingDoubt.isNonsense(text, decodedFrom: bytes)
            && (try? CSVSample(text)).flatMap(CodePage.init(suggestedBy:)) == nil
        candidates = isInDoubt ? EncodingDoubt.encodings(fitting: bytes) : []
    }

    var file: StatementFile {
        var file = StatementFile(layout: detected.layout, reader: read)
        file.accountNumber = detected.accountNumber
        return file
    }

    private func read(in currency: Currency, answers: StatementAnswers) throws -> BankStatement {
        if let name = answers.encoding {
            var statement = try decoded(from: name).read(in: currency, answers: answers)
            statement.hasNamedEncoding = true
            return statement
        }

        // An encoding in which the file is no statement is not worth offering.
        var firstReading: BankStatement?
        var offered: [StatementAnswer] = []
        for name in candidates {
            if let reading = try? decoded(from: name).read(in: currency, answers: answers) {
                firstReading = firstReading ?? reading
                offered.append(.encoding(name))
            }
        }
        guard var statement = firstReading else {
            return try detected.read(in: currency, answers: answers)
        }
        statement.ambiguities.insert(Ambiguity(answers: offered), at: 0)
        return statement
    }

    private func decoded(from name: String) throws -> StatementFile {
        guard let encoding = CharacterEncoding(name: name) else {
            throw AccountsError.statement(.unknownEncoding(name))
        }
        return try StatementFile(text: input.decoded(from: encoding).utf8(), name: input.name)
    }
}
